"""A typesetter with no glazier around it, and tiny fonts built for the test."""

import pytest

from glazier.core.style import Style
from glazier.scene.stats import Stats
from glazier.text.typesetter import Typesetter


@pytest.fixture
def typesetter():
    return Typesetter(Stats(), frozenset({"rich_text_alpha"}), lambda: None)


@pytest.fixture(scope="session")
def styled():
    def make(**values):
        style = Style()
        vars(style).update(values)
        return style

    return make


@pytest.fixture
def blocks_font(tmp_path):
    """A font of squares, one em wide: "a", "b", their ligature, and U+F8F0, red over blue in COLRv1."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    def box(bottom, top):
        pen = TTGlyphPen(None)
        pen.moveTo((0, bottom))
        for point in ((0, top), (1000, top), (1000, bottom)):
            pen.lineTo(point)
        pen.closePath()
        return pen.glyph()

    def solid(glyph, color):
        return {"Format": 10, "Glyph": glyph, "Paint": {"Format": 2, "PaletteIndex": color, "Alpha": 1.0}}

    glyphs = {name: box(0, 800) for name in (".notdef", "a", "b", "a_b", "badge")}
    glyphs |= {"upper": box(400, 800), "lower": box(0, 400)}
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord("a"): "a", ord("b"): "b", 0xF8F0: "badge"})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Blocks", "styleName": "Regular"})
    font.setupOS2()
    font.setupPost()
    font.addOpenTypeFeatures("feature liga { sub a b by a_b; } liga;")
    font.setupCOLR({"badge": {"Format": 1, "Layers": [solid("upper", 0), solid("lower", 1)]}}, version=1)
    font.setupCPAL([[(1, 0, 0, 1), (0, 0, 1, 1)]])
    path = tmp_path / "blocks.ttf"
    font.save(path)
    return path


@pytest.fixture
def stage(ui):
    """A black frame over the whole window, whose text is white."""
    return ui.root.add(ui.create_frame(size_scale=(1, 1), background_color="black", text_color="white"))


@pytest.fixture
def ink(ui):
    return lambda: ui.screenshot()[..., :3].astype(int)
