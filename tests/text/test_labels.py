"""Text as each backend draws it."""

import numpy as np
import pytest

import glazier
from glazier import Column
from glazier.images.icon import Icon
from glazier.images.texture import Texture
from glazier.text import raster
from glazier.text.piles import without_piles


@pytest.fixture
def shot(ui):
    """Draw one label, white on black, and return the pixels."""
    backing = ui.root.add(ui.create_frame(size_scale=(1, 1), background_color="black"))

    def shot(text, **props):
        backing.destroy_children()
        backing.add(ui.create_label(text, **{"position": (10, 10), "text_color": "white", **props}))
        return ui.screenshot()[..., :3].astype(int)

    return shot


def ink_box(pixels):
    rows, columns = np.nonzero(pixels.max(axis=2) > 60)
    return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1


def test_a_players_name_is_never_markup(shot):
    name = "<color=red>x"
    line = shot(f"{glazier.escape(name)}: hello", allow_rich_text=True)
    assert np.array_equal(line, shot(f"{name}: hello"))
    assert np.array_equal(line[..., 0], line[..., 1])


def test_broken_tags_are_literal_and_good_ones_ignore_case(shot):
    for text in ("x<y and z", "<color=#f"):
        assert np.array_equal(shot(text, allow_rich_text=True), shot(text))
    assert np.array_equal(shot("<B>bold</b>", allow_rich_text=True), shot("bold", font_style="bold"))


def test_a_colour_tags_alpha_multiplies_the_labels(shot):
    pixels = shot("<color=#ff000080>H", allow_rich_text=True, font_size=60, text_color="#ffffff80")
    assert pixels.max(axis=(0, 1)) == pytest.approx([64, 0, 0], abs=2)


def test_without_the_capability_a_tags_alpha_is_ignored(backend):
    with glazier.create(backend, size=(80, 90), headless=True, without={"rich_text_alpha"}) as ui:
        ui.root.add(ui.create_label("<color=#ff000020>H", allow_rich_text=True, font_size=60))
        assert (ui.screenshot()[..., :3] == (255, 0, 0)).all(axis=2).any()


def test_the_four_styles_and_six_tiers_differ(shot):
    styles = ("normal", "bold", "italic", "bold_italic")
    assert len({shot("Glazier", font_style=style).tobytes() for style in styles}) == 4
    tiers = ("tiny", "small", "default", "medium", "large", "title")
    widths = [ink_box(shot("Glazier window", font_size=tier))[2] for tier in tiers]
    assert widths == sorted(set(widths))


def test_nine_alignments(shot):
    for row, vertical in enumerate(("top", "", "bottom")):
        for column, horizontal in enumerate(("left", "", "right")):
            alignment = "_".join(filter(None, (vertical, horizontal))) or "center"
            left, top, right, bottom = ink_box(shot("H", size=(200, 200), text_alignment=alignment))
            assert (left + right) / 2 == pytest.approx(15 + 95 * column, abs=1)
            assert (top + bottom) / 2 == pytest.approx(20 + 90 * row, abs=1)


def test_ellipsis_keeps_text_on_one_line_in_its_box(shot):
    cut = shot("A caption that is far too long", size=(90, None), text_overflow="ellipsis")
    assert any(np.array_equal(cut, shot("A caption that"[:n] + "…")) for n in range(8, 14))
    assert 80 < ink_box(cut)[2] <= 100


def test_contrast_contexts_put_a_shadow_or_an_outline_behind(ui):
    backing = ui.root.add(ui.create_frame(size_scale=(1, 1), background_color="white"))
    label = backing.add(ui.create_label("Score", position=(10, 10), text_color="white"))
    darkness = []
    for context in ("panel", "plain", "colorful"):
        label.text_contrast = context
        darkness.append((255 - ui.screenshot()[..., 0].astype(int)).sum())
    assert 0 == darkness[0] < darkness[1] < darkness[2]


def test_bitmap_and_colrv1_emoji_keep_their_colours(ui, shot, blocks_font):
    red, green, blue = shot("🟩", font_size=40, text_color="red")[38, 35]
    assert green > red + 30 and green > blue + 30
    ui.fonts.register(blocks_font)
    pixels = shot("\uf8f0", font_size=40)
    left, top, right, bottom = ink_box(pixels)
    assert (right - left, bottom - top) == (40, 32)
    assert (tuple(pixels[top + 4, 30]), tuple(pixels[bottom - 4, 30])) == ((255, 0, 0), (0, 0, 255))


def test_registering_a_font_reaches_text_that_is_already_shown(ui, blocks_font):
    label = ui.root.add(ui.create_label("aaa", font_family="Mine", font_size=20))
    field = ui.root.add(ui.create_string_field("aaa", font_family="Mine", position=(0, 100)))
    before = ui.screenshot()
    ui.fonts.register(blocks_font, "Mine")
    assert label.rect.width == 60
    assert not np.array_equal(ui.screenshot()[int(field.rect.y) :], before[int(field.rect.y) :])


def test_inline_icons(ui, shot):
    ui.fonts.register_icon("square", Icon("", fill="M0 0H24V24H0Z"))
    gem = Texture(np.full((4, 8, 4), (0, 0, 255, 255), np.uint8))
    ui.fonts.register_icon("Gem", gem)
    pixels = shot("<color=red><icon=square><icon=gem>", allow_rich_text=True, font_size=20)
    assert [(pixels == color).all(axis=2).sum() for color in ((255, 0, 0), (0, 0, 255))] == [24 * 24, 48 * 24]
    gem.update(np.full((4, 4, 4), (0, 255, 0, 255), np.uint8))
    assert (ui.screenshot()[..., :3] == (0, 255, 0)).all(axis=2).sum() == 24 * 24


def test_only_a_link_takes_the_click(ui, pilot):
    clicked = []
    label = ui.create_label("<link=rules>Read this</link> and other words", allow_rich_text=True)
    label.on_link_clicked.connect(lambda _, target: clicked.append(target))
    x, y, width, height = ui.root.add(label).rect
    assert not pilot.click((x + width - 5, y + height / 2))
    assert pilot.drag((x + 5, y + height / 2), (x + width - 5, y + height / 2))
    assert clicked == []
    assert pilot.click((x + 5, y + height / 2))
    assert clicked == ["rules"]


def test_a_new_scale_rasterises_anew_and_shapes_nothing(ui, pilot, shot):
    small = ink_box(shot("Hello"))
    ui.pixels_per_point = 2
    pilot.advance(0)
    assert ui.stats.glyphs_rasterized >= 4
    assert ui.stats.shaped == 0
    large = ui.screenshot()[..., :3].astype(int)
    assert ink_box(large) == pytest.approx([2 * edge for edge in small], abs=2)
    assert (large == 255).all(axis=2).sum() > 100


def test_a_label_of_ten_thousand_lines_draws_only_what_is_seen(ui, pilot):
    label = ui.create_label("\n".join(map(str, range(10_000))) + "\n<color=lime>END", allow_rich_text=True)
    view = ui.root.add(ui.create_scroll_view(label, size=(200, 200), layout=Column()))
    view.scroll_to_bottom()
    pixels = ui.screenshot().astype(int)[170:200, :60]
    assert (pixels[..., 1] - pixels[..., 0] > 150).any()
    assert len(label.__node__.drawing.layer.primitives) < 40


def test_a_long_chat_in_chinese_outlasts_the_caches(ui, pilot, shot, monkeypatch):
    monkeypatch.setattr(raster, "BUDGET_BYTES", 500_000)
    first = shot("你好", font_size=48)
    label = ui.root.add(ui.create_label(font_size=48, size=(400, None)))
    textures = []
    for start in range(0x4E00, 0x4E00 + 6000, 30):
        label.text = "".join(map(chr, range(start, start + 30)))
        pilot.advance(0)
        textures.append(ui.stats.textures)
    label.destroy()
    assert np.array_equal(ui.screenshot()[..., :3], first)
    assert max(textures[100:]) <= max(textures[:100])


@pytest.mark.parametrize(("letter", "mark"), [("a", "\u0301"), ("a", "\u0323"), ("ก", "\u0e49")])
def test_a_pile_of_marks_stays_near_its_line(shot, letter, mark):
    _, top, _, bottom = ink_box(shot(letter + mark * 60, position=(10, 100), font_size=20))
    assert top >= 95 and bottom <= 130  # a quarter of an em around the line


@pytest.mark.parametrize(
    ("letter", "marks", "repeats"),
    [
        ("ཀ", "\u0f90", 5),
        ("ཀ", "\u0f74", 40),
        ("ཀ", "\u0f72", 40),
        ("ก", "\u0e49", 40),
        ("ก", "\u0e34\u0e49", 2),
    ],
)
def test_a_pile_in_tibetan_or_thai_shows_only_its_first_marks(shot, letter, marks, repeats):
    piled, plain = (shot(letter + marks * n + " x", position=(50, 100), font_size=20) for n in (repeats, 1))
    assert np.array_equal(piled, plain)


@pytest.mark.parametrize("word", ["བསྒྲུབས", "ཧཱུྃ", "ཀྵྨྱཱུྃ", "ཧྐྵྨླྺྼྻྂ", "ญี่ปุ่น", "เกี๊ยว", "น้ำ", "မြွှေ", "בְּרֵּ֖אשִׁית", "🏳️‍🌈❤️❤️❤️"])
def test_no_word_is_taken_for_a_pile(word):
    assert without_piles(word) == word


HOSTILE = {
    "controls": "".join(map(chr, range(0xA1))),
    "surrogates": "a\ud800b\udfff",
    "marks": "a" + "\u0301" * 1000,
    "one word": "w" * 100_000,
    "nested": "<b><size=200%>" * 10_000 + "deep",
    "overrides": "\u202e\u2067" * 500 + "abc אבג",
    "huge": "<size=1024>W👍",
    "unassigned": "\U000e01f0\U0010ffff\uffff\ufffc",
}


@pytest.mark.parametrize("name", HOSTILE)
def test_no_string_raises(ui, pilot, name):
    text = HOSTILE[name]
    for overflow in ("wrap", "ellipsis"):
        props = {"text_overflow": overflow, "text_contrast": "colorful", "size": (200, None)}
        assert ui.root.add(ui.create_label(text, allow_rich_text=True, **props)).rect.height > 0
    for multiline in (False, True):
        field = ui.root.add(ui.create_string_field(text, is_multiline=multiline))
        pilot.click(field)
        for chord in ("end", "shift+up", "backspace", "ctrl+a"):
            pilot.key(chord)
        pilot.advance(0)
        assert field.selection == (0, len(field.text))
