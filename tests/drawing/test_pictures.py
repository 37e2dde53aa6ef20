"""SVG, animated sprites, backgrounds, and files that are easily read wrongly."""

import gzip
import io
import struct
import sys
import zlib

import numpy as np
import pygame
import pytest
from PIL import Image

import glazier
from glazier import AssetError, LimitError, Texture

RED, GREEN, BLUE, BLACK = [255, 0, 0], [0, 255, 0], [0, 0, 255], [0, 0, 0]
STRIP = np.array([[RED, GREEN, BLUE]], np.uint8).repeat(8, 0).repeat(8, 1)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">\n<!-- é --><circle cx="5" cy="5" r="4" fill="red"/></svg>'  # noqa: E501


def png(depth, color_type, row, key):
    def chunk(name, data):
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))

    head = struct.pack(">IIBBBBB", 2, 1, depth, color_type, 0, 0, 0)
    parts = (b"IHDR", head), (b"tRNS", key), (b"IDAT", zlib.compress(b"\0" + row)), (b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunk(*part) for part in parts)


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def test_a_transparent_key_holds_at_every_depth(ui, seen):
    files = [
        png(1, 0, b"\x80", b"\0\1"),
        png(2, 0, b"\x80", b"\0\2"),
        png(4, 0, b"\x50", b"\0\5"),
        png(8, 0, b"\5\0", b"\0\5"),
        png(16, 0, b"\x12\x34\0\0", b"\x12\x34"),
        png(16, 2, b"\x12\x34" * 3 + bytes(6), b"\x12\x34" * 3),
    ]
    for row, source in enumerate([*files, Image.open(io.BytesIO(files[2]))]):
        ui.root.add(ui.create_image(source, position=(0, row), background_color="red"))
    assert seen()[:7, :2].tolist() == [[RED, BLACK]] * 7


def test_pillows_wide_modes_mean_what_an_array_would(ui, seen):
    dark = b"P5 1 1 65535 " + struct.pack(">H", 200)
    sources = [Image.new("I", (1, 1), 200), Image.new("I", (1, 1), 51400), Image.new("F", (1, 1), 200), dark]
    for row, source in enumerate(sources):
        ui.root.add(ui.create_image(source, position=(0, row)))
    assert seen()[:4, 0, 0].tolist() == [200, 200, 200, 1]
    with pytest.raises(AssetError, match="from -5"):
        Texture(Image.new("I", (1, 1), -5))


def test_a_background_shows_a_region_once_or_repeated(ui, seen, tmp_path):
    Image.fromarray(STRIP).save(tmp_path / "atlas.png")
    box = ui.root.add(ui.create_frame(size=(20, 40)))
    box.style["background-image"] = f'url("{(tmp_path / "atlas.png").as_posix()}")'
    box.style["background-repeat"] = "no-repeat"
    pixels = seen()
    assert pixels[4, [4, 12, 19, 21]].tolist() == [RED, GREEN, BLUE, BLACK] and not pixels[8:].any()
    box.style["background-region"] = "8 0 8 8"
    box.style["background-scale"] = 2
    assert (seen()[..., 1] == 255).sum() == 16 * 16
    box.style["background-repeat"] = "repeat"
    assert (seen()[:40, :20] == GREEN).all()
    with pytest.raises((glazier.StyleError, ValueError), match="x y width height"):
        box.style["background-region"] = "1 2"


@pytest.mark.parametrize(("corner", "flip"), [("bottom right", 1), ("left top", -1)])
def test_a_gradient_to_a_corner_is_level_across_the_other_two(ui, seen, corner, flip):
    ui.root.add(ui.create_frame(size=(400, 50))).style["background"] = (
        f"linear-gradient(to {corner}, #000, #fff)"
    )
    pixels = seen()[:50, :, 0][::flip, ::flip]
    assert pixels[[0, 0, 49, 49], [0, 399, 0, 399]] == pytest.approx((0, 128, 128, 255), abs=3)


def test_an_svg_is_sharp_at_any_size(ui, seen, tmp_path):
    (path := tmp_path / "dot.svg").write_text(SVG, "utf-8")
    image = ui.root.add(ui.create_image(path))
    assert image.rect[2:] == (20, 10)
    image.size = (400, None)
    row = seen()[100, :, 0]
    assert ((row > 8) & (row < 247)).sum() <= 2 and (row > 128).sum() == 160


def test_an_svg_is_read_however_it_was_saved():
    declared = '<?xml version="1.0" encoding="{}"?>\r\n' + SVG
    for data in (
        SVG.encode("utf-8-sig"),
        declared.format("UTF-16").encode("utf-16"),
        declared.format("ISO-8859-1").encode("latin-1"),
        b"\n  " + declared.format("UTF-8").encode(),
        gzip.compress(SVG.encode()),
        SVG.replace(' xmlns="http://www.w3.org/2000/svg"', "").encode(),
        SVG.replace("viewBox", 'width="100%" height="7.5pt" viewBox').encode(),
    ):
        assert np.array_equal(Texture(data).pixels, Texture(SVG.encode()).pixels)


def test_a_bad_svg_says_why(monkeypatch):
    with pytest.raises(AssetError, match="line 2, column"):
        Texture(SVG.replace("/>", ">").encode())
    with pytest.raises(AssetError, match="viewBox"):
        Texture(SVG.replace("0 0 20 10", "0 0 20").encode())
    with pytest.raises(LimitError, match="2000000"):
        Texture(SVG.replace("0 0 20 10", "0 0 2e6 2e6").encode())
    with pytest.raises(LimitError, match="nested"):
        Texture(b"<svg>" + b"<g>" * 5000 + b"</g>" * 5000 + b"</svg>")
    monkeypatch.setitem(sys.modules, "resvg_py", None)
    with pytest.raises(glazier.NotSupportedError, match=r"glazier-ui\[svg\]"):
        Texture(SVG.encode())


def test_regions_play_in_turn_and_finish(ui, pilot, seen):
    sheet, ends = Texture(STRIP), []
    sprite = ui.create_animated_sprite(
        sheet, frames=sheet.cells(8, 8), frame_rate=10, on_finished=ends.append
    )
    ui.root.add(sprite)
    shown = []
    for _ in range(4):
        shown.append(seen()[4, 4].tolist())
        sprite.frames = sheet.cells(8, 8)
        pilot.advance(0.1)
    assert shown == [RED, GREEN, BLUE, RED] and sprite.rect[2:] == (8, 8)
    sprite.loop = False
    pilot.advance(0.3)
    assert (sprite.frame, sprite.playing, ends) == (2, False, [sprite])
    sprite.playing = True
    assert sprite.frame == 0


@pytest.mark.parametrize("kind", ["GIF", "PNG", "WEBP"])
def test_an_animated_file_keeps_its_own_timing(ui, pilot, seen, kind):
    first, *rest = (Image.new("RGB", (8, 8), tuple(color)) for color in (RED, GREEN, BLUE))
    data = saved(first, kind, save_all=True, append_images=rest, duration=[50, 200, 50], lossless=True)
    sprite = ui.root.add(ui.create_animated_sprite(data))
    shown = []
    for seconds in (0, 0.1, 0.1, 0.07):
        ui.update(seconds)
        shown.append(seen()[4, 4].tolist())
    assert shown == [RED, GREEN, GREEN, BLUE] and sprite.frame_count == 3


@pytest.mark.parametrize("size", [(390, 293), (170, 128)])
def test_a_video_keeps_its_colours_when_made_smaller(ui, seen, size):
    frame = np.zeros((360, 480, 4), np.uint8)
    frame[:120], frame[120:240] = (255, 128, 0, 255), (0, 0, 0, 255)
    video = Texture(frame)
    ui.root.add(ui.create_image(video, size=size, background_color="blue"))
    video.update()
    pixels = seen()[[size[1] // 6, size[1] // 2, size[1] * 5 // 6], : size[0]]
    assert (pixels[0, :, ::2] == (255, 0)).all() and abs(pixels[0, :, 1] - 128).max() <= 2
    assert (pixels[1] == BLACK).all() and (pixels[2] == BLUE).all()


def test_pygames_own_values_are_taken(ui, seen):
    at, size = pygame.Vector2(10, 10), pygame.Vector2(8, 8)
    sprite = ui.create_sprite(STRIP, region=pygame.Rect(8, 0, 8, 8), position=at, size=size, pivot=at * 0)
    sprite.configure(tint=pygame.Color("white"), scale=pygame.Vector2(1, 1), translate=at)
    ui.root.add(sprite).configure(border_color=pygame.Color(1, 1, 1), min_size=size)
    at.x = 99
    assert seen()[24, 24].tolist() == GREEN
    sprite.animate(position=at, tint=pygame.Color("red"), scale=size, duration=0.1)
    ui.update(0.2)
    assert (sprite.position, sprite.tint) == ((99, 10), "red")
    assert ui.root.to_local(at) == (99, 10)


@pytest.mark.parametrize("family", ["", 'font-family="sans-serif"', 'font-family="No Such Font"'])
def test_text_in_an_svg_is_drawn_whatever_fonts_there_are(ui, seen, family):
    text = f'<text y="20" font-size="24" fill="red" {family}>Town</text>'
    ui.root.add(ui.create_image(f'<svg width="80" height="30">{text}</svg>'.encode()))
    assert (seen() == RED).all(axis=2).sum() > 50


def test_an_svg_in_large_text_is_sharp(ui, seen):
    ui.fonts.register_icon("dot", Texture(SVG.encode()))
    ui.root.add(ui.create_label("<icon=dot>", allow_rich_text=True, font_size=100))
    red = seen()[..., 0]
    assert ((red > 40) & (red < 215)).sum() < (red == 255).sum() / 10


@pytest.mark.parametrize(
    ("order", "turn"), [((1, 0, 3, 2), np.fliplr), ((2, 0, 3, 1), lambda a: np.rot90(a, -1))]
)
def test_an_arcade_texture_keeps_its_flip_or_turn(order, turn):
    """Importing arcade would change pyglet's options, so this has only what is read of one."""
    texture = type("Texture", (), {"__module__": "arcade", "_vertex_order": order})()
    texture.image = Image.fromarray(STRIP)
    assert np.array_equal(Texture(texture).pixels[..., :3], turn(STRIP))


def test_new_frames_play_after_a_sprite_has_finished_but_not_after_a_pause(ui, pilot):
    sheet = glazier.Texture(np.zeros((4, 16, 4), np.uint8))
    cells = sheet.cells(4, 4)
    sprite = ui.root.add(ui.create_animated_sprite(sheet, frames=cells[:2], frame_rate=10, loop=False))
    sprite.on_finished.connect(lambda _: sprite.configure(frames=cells[2:], loop=True))
    pilot.advance(0.36)
    assert (sprite.playing, sprite.region) == (True, cells[3])
    sprite.configure(playing=False, frames=cells)
    assert not sprite.playing


def test_a_small_picture_turns_about_its_middle_and_shows_new_pixels_at_an_old_angle(ui, seen):
    pixels = np.zeros((12, 20, 3), np.uint8)
    pixels[:, 10:, 0] = 255
    texture = glazier.Texture(pixels)
    image = ui.root.add(ui.create_image(texture, position=(90, 94)))
    for channel, angle in ((0, 30), (0, 31), (0, 200), (1, 30)):
        texture.update(np.roll(pixels, channel, axis=2))
        image.rotation = angle
        weights = seen()[..., channel]
        ys, xs = np.indices(weights.shape) + 0.5
        middle = np.average(xs, weights=weights), np.average(ys, weights=weights)
        expected = 100 + 5 * np.cos(np.radians(angle)), 100 + 5 * np.sin(np.radians(angle))
        assert middle == pytest.approx(expected, abs=0.25)
