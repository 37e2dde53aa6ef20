"""BMFont files and grids, and the font files that are not what they seem."""

import re

import numpy as np
import pytest
from fontTools.ttLib import TTCollection, TTFont, newTable
from PIL import Image

from glazier import AssetError

H = np.array([[1, 0, 1], [1, 1, 1], [1, 0, 1]])
DOT = np.array([[0, 0, 0], [0, 0, 0], [0, 1, 0]])
FNT = """info face="My Pixels" size=-4 bold=0
common lineHeight=4 base=3 pages=1
page id=0 file="my page.png"
chars count=2
char id=72 x=0 y=0 width=3 height=3 xoffset=0 yoffset=0 xadvance=4 page=0
char id=46 x=4 y=0 width=3 height=3 xoffset=0 yoffset=0 xadvance=4 page=0
kerning first=72 second=46 amount=-1
"""


def as_xml(text):
    lines = [re.sub(r"=(-?\d+)", r'="\1"', line) for line in text.splitlines()]
    return '<?xml version="1.0"?>\n<font>' + "".join(f"\n<{line}/>" for line in lines) + "</font>"


def save_page(path, ink=(255, 255, 255, 255), paper=(0, 0, 0, 0)):
    mask = np.pad(np.hstack([H, np.zeros((3, 1)), DOT]), ((0, 1), (0, 1)))
    Image.fromarray(np.where(mask[..., None], ink, paper).astype(np.uint8)).save(path)
    return path


@pytest.fixture
def shown(stage, ink):
    def shown(text, family, size=4):
        stage.destroy_children()
        stage.add(
            stage.ui.create_label(text, font_family=family, font_size=size, text_color="red", position=(9, 9))
        )
        pixels = ink()
        assert {*map(tuple, pixels.reshape(-1, 3)[pixels.any(axis=2).ravel()])} <= {(0, 0, 0), (255, 0, 0)}
        rows, columns = np.nonzero(pixels[..., 0])
        return pixels[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1, 0] // 255

    return shown


@pytest.mark.parametrize(
    "saved", [FNT, as_xml(FNT), "\ufeff" + FNT.replace("\n", " \r\n").replace(" x", "\tX")]
)
def test_a_bmfont_is_kerned_tinted_and_scaled_by_whole_numbers(ui, tmp_path, shown, saved):
    save_page(tmp_path / "my page.png")
    (tmp_path / "a.fnt").write_bytes(saved.encode())
    family = ui.fonts.register(tmp_path / "a.fnt")
    expected = np.hstack([H, DOT[:, :2]])
    assert family == "My Pixels" and np.array_equal(shown("H.", family), expected)
    assert np.array_equal(shown("H.", family, 13), expected.repeat(3, 0).repeat(3, 1))


@pytest.mark.parametrize(
    ("color", "paper"),
    [((0, 0, 0, 255), (9, 9, 9, 0)), ((0, 0, 0, 255), (255,) * 4), ((255,) * 4, (255, 0, 255, 255))],
)
def test_a_grid_on_any_background(ui, tmp_path, shown, color, paper):
    path = save_page(tmp_path / "grid.png", color, paper)
    gap = np.zeros((3, 1))
    assert np.array_equal(
        shown("H.", ui.fonts.register_grid(path, (4, 4), "H.")), np.hstack([H, gap, DOT[:, :2]])
    )
    family = ui.fonts.register_grid(path, (4, 4), "H.", family="Narrow", proportional=True)
    assert np.array_equal(shown(".H", family), np.hstack([DOT[:, 1:], H]))


@pytest.mark.parametrize(
    ("saved", "reason"),
    [
        (FNT.replace("x=4", "x=40"), "line 6: .*outside its page of 8x4"),
        (FNT.replace("x=4", "x=four"), "line 6: x must be a number"),
        (FNT.replace(" xadvance=4", ""), "line 5: 'char' has no 'xadvance'"),
        (FNT.replace("page=0", "page=3"), "line 5: There is no page 3"),
        (FNT.replace("my page", "gone"), "line 3: .*gone.png"),
        (FNT.replace("my page", "../page"), "line 3: A page is a file in"),
        (FNT.replace("count=2", "count=90"), "line 4: .*cut short"),
        (as_xml(FNT)[:-12], r"line \d+: The XML is broken"),
        ('<!DOCTYPE f [<!ENTITY a "b">]><font/>', "entities"),
        ("BMF\3", "binary"),
        ("", "no 'common'"),
    ],
)
def test_a_bad_bmfont_names_the_place(typesetter, tmp_path, saved, reason):
    save_page(tmp_path / "my page.png")
    (tmp_path / "bad.fnt").write_text(saved)
    with pytest.raises(AssetError, match=f"bad.fnt.*{reason}"):
        typesetter.fonts.register(tmp_path / "bad.fnt")


def test_a_grid_that_is_too_small_says_so(typesetter, tmp_path):
    with pytest.raises(AssetError, match=r"grid\.png holds 1 rows of 2 cells"):
        typesetter.fonts.register_grid(save_page(tmp_path / "grid.png"), (4, 4))


def test_a_font_of_embedded_bitmaps_alone_is_refused(ui, blocks_font):
    from fontTools.ttLib.tables._g_l_y_f import Glyph
    from fontTools.ttLib.tables.DefaultTable import DefaultTable

    font = TTFont(blocks_font)
    del font["COLR"]
    for name in font.getGlyphOrder():
        font["glyf"][name] = Glyph()
    font["EBDT"] = DefaultTable("EBDT")
    font["EBDT"].data = b"\0\2\0\0"
    font.save(path := blocks_font.with_name("terminal.otb"))
    with pytest.raises(AssetError, match=r"terminal\.otb has only bitmaps"):
        ui.fonts.register(path)


def test_a_collection_gives_its_first_face_or_the_one_named(ui, blocks_font):
    first, second = TTFont(blocks_font), TTFont(blocks_font)
    second["name"] = newTable("name")
    second["name"].names = []
    for number, name in ((1, "Wide Black"), (16, "Wide")):
        second["name"].setName(name, number, 3, 1, 0x409)
    second["hmtx"]["a"] = (2000, 0)
    collection = TTCollection()
    collection.fonts = [first, second]
    collection.save(path := blocks_font.with_suffix(".ttc"))

    def width(family):
        return ui.root.add(ui.create_label("a", font_family=family, font_size=20)).rect.width

    assert [width(ui.fonts.register(path, name)) for name in ("Game", "wide", None)] == [20, 40, 20]
    assert width("Wide Black") == 40


def test_an_installed_font_is_found_by_its_full_name(ui):
    families = ("Noto Serif Bold", "Noto Serif", "Inter")
    labels = [ui.root.add(ui.create_label("Hamburgefonstiv", font_family=name)) for name in families]
    bold = ui.root.add(ui.create_label("Hamburgefonstiv", font_family="Noto Serif", font_style="bold"))
    assert [label.rect.width == bold.rect.width for label in labels] == [True, False, False]


@pytest.mark.system("linux")
@pytest.mark.parametrize("name", ["notoserif", "Missing, 'Noto Serif', monospace"])
def test_a_family_is_found_as_pygame_and_css_spell_it(ui, name):
    def width(family):
        return ui.root.add(ui.create_label("Hamburgefonstiv", font_family=family)).rect.width

    assert width(name) == width("Noto Serif") != width("Inter")
