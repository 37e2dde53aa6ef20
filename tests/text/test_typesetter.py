"""Shaping, line breaking and painting, below the level of elements."""

import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glazier.errors import AssetError
from glazier.scene.primitives import GlyphRun
from glazier.text import raster
from glazier.text.document import grapheme_edges
from glazier.text.rows import Rows
from glazier.text.typesetter import CACHE_CHARACTERS

WORDS = [
    "a", "word", "extraordinarily", " ", " ", "  ", "-", "\n", "\t", "مرحبا", "שלום", "123", "क्षत्रिय",
    "你好", "。", "👍🏽", "e\u0301", "(", ")",
    "<b>", "</b>", "<size=30>", "</size>", "\u202e", "\u200b", "\x00", "\ud800",
]  # fmt: skip
prose = st.lists(st.sampled_from(WORDS), max_size=16).map("".join)


def lines_of(shaped, width):
    return [
        paragraph.text[paragraph.character_at(start) : paragraph.character_at(end)]
        for paragraph in shaped.paragraphs
        for start, end in paragraph.wrap(width)
    ]


def glyphs_of(primitives):
    return [placed[0] for item in primitives if isinstance(item, GlyphRun) for placed in item.glyphs]


def painted(typesetter, text, style, density=1):
    shaped = typesetter.shape(text, style, False)
    return shaped.paint(0, 0, shaped.width, shaped.height, style, density, None)


@pytest.mark.parametrize(
    "text", ["Привет", "مرحبا", "שלום", "नमस्ते", "你好", "こんにちは", "안녕", "สวัสดี", "👍🏽"]
)
def test_no_script_is_shown_as_boxes(typesetter, styled, text):
    assert 0 not in typesetter.shape(text, styled(), False).paragraphs[0].glyphs


def test_pairs_are_kerned(typesetter, styled):
    style = styled(font_size=100)
    width = {text: typesetter.shape(text, style, False).width for text in ("A", "V", "AV")}
    assert width["AV"] < width["A"] + width["V"] - 3


def test_arabic_stays_joined_across_a_change_of_colour(typesetter, styled):
    def glyphs(text):
        return list(typesetter.shape(text, styled(), True).paragraphs[0].glyphs)

    assert glyphs("س<color=red>م</color>ع") == glyphs("سمع") != glyphs("س") + glyphs("م") + glyphs("ع")


@pytest.mark.parametrize("emoji", ["👍🏽", "👨‍👩‍👧", "🇯🇵", "❤️", "1️⃣", "⭐"])
def test_an_emoji_sequence_is_one_colour_glyph(typesetter, styled, emoji):
    (glyph,) = glyphs_of(painted(typesetter, emoji, styled()))
    pixels = np.frombuffer(glyph.pixels, np.uint8).reshape(-1, 4)
    assert glyph.is_color
    assert pixels[:, 3].max() == 255
    assert (pixels[:, :3].max(axis=1) <= pixels[:, 3]).all()


def test_an_emoji_joins_after_a_script_with_rules_of_its_own(typesetter, styled):
    glyphs = glyphs_of(painted(typesetter, "ក 👋🏽", styled()))
    assert sum(glyph.is_color for glyph in glyphs) == 1


def test_lines_break_where_unicode_allows(typesetter, styled):
    style = styled(font_size=10)
    assert lines_of(typesetter.shape("well-known  fact\u00a0x", style, False), 34) == [
        "well-",
        "known",
        "fact\u00a0x",
    ]
    assert lines_of(typesetter.shape("你好世。界", style, False), 31) == ["你好", "世。界"]


def test_a_long_word_breaks_between_graphemes(typesetter, styled):
    assert lines_of(typesetter.shape("x\u0301\u0302" * 3, styled(), False), 1) == ["x\u0301\u0302"] * 3


def test_the_narrowest_width_follows_the_overflow(typesetter, styled):
    def width(text, overflow, limit):
        style = styled(text_overflow=overflow)
        return typesetter.shape(text, style, False).measure(limit, style)[0]

    assert width("a longest one", "wrap", 0) == width("longest", "wrap", None)
    assert width("a longest one", "ellipsis", 0) == width("…", "wrap", None)
    assert width("a longest one", "visible", 0) == width("a longest one", "wrap", None)


@settings(max_examples=150)
@given(text=prose, width=st.floats(0, 200), overflow=st.sampled_from(["wrap", "ellipsis", "visible"]))
def test_a_box_of_the_measured_size_holds_the_text(typesetter, styled, text, width, overflow):
    style = styled(text_overflow=overflow)
    shaped = typesetter.shape(text, style, True)
    size = shaped.measure(width, style)
    assert shaped.measure(size[0], style)[1] <= size[1]
    assert shaped.measure(shaped.width, style) == shaped.measure(None, style)
    shaped.paint(0, 0, *size, style, 1.5, None)
    for paragraph in shaped.paragraphs:
        assert paragraph.elided(width).edges[-1] <= width + 1e-5 or paragraph.elided(width).text == "…"
    everything = "".join(paragraph.text for paragraph in shaped.paragraphs)
    assert "".join("".join(lines_of(shaped, width)).split()) == "".join(everything.split())


@given(text=st.text("ab fi-שלוםé👍", max_size=12) | st.text("ab cd", max_size=30), width=st.floats(20, 200))
def test_clicking_where_the_caret_is_leaves_it_there(typesetter, styled, text, width):
    paragraph = typesetter.shape(text, styled(), False).paragraphs[0]
    for row in Rows(paragraph, width):
        for index in grapheme_edges(text):
            if row.first_index <= index <= row.end_index:
                x = row.x_of(index)
                assert row.index_at(x) in grapheme_edges(text)
                if len({run.level for run in paragraph.runs}) == 1:
                    assert row.x_of(row.index_at(x)) == pytest.approx(x)


def test_only_lines_in_the_window_are_painted(typesetter, styled):
    style = styled(text_alignment="top_left")
    shaped = typesetter.shape("line\n" * 1000, style, False)
    runs = shaped.paint(0, 0, 100, shaped.height, style, 1, (10_000, 10_100))
    assert 5 <= len(runs) <= 7
    assert runs[0].y < 10_020 and runs[-1].y > 10_080


@pytest.mark.parametrize("size", [11, 12, 13, 14, 16])
def test_flat_tops_of_small_letters_lie_on_pixel_edges(typesetter, styled, size):
    for letter in "zT":
        (glyph,) = glyphs_of(painted(typesetter, letter, styled(font_size=size)))
        assert max(glyph.pixels[: glyph.width]) > 200


def test_caches_stay_bounded(typesetter, styled, monkeypatch):
    monkeypatch.setattr(raster, "BUDGET_BYTES", 200_000)
    style = styled()
    for number in range(3000):
        painted(typesetter, f"{number} {chr(0x4E00 + number)}", style)
    kept = [bitmap for strike in typesetter.glyph_cache.strikes.values() for bitmap in strike.bitmaps]
    assert 0 < len(kept) < 700
    assert 0 < len(typesetter.font_set(style).shaped) < CACHE_CHARACTERS / 40


def test_a_registered_font_is_used_with_its_ligatures(typesetter, styled, blocks_font):
    assert typesetter.fonts.register(blocks_font) == "Blocks"
    style = styled(font_family=("no such font", "BLOCKS"), font_size=20)
    assert [typesetter.shape(text, style, False).width for text in ("ba", "ab")] == [40, 20]
    (row,) = Rows(typesetter.shape("ab", style, False).paragraphs[0], 100)
    assert (row.x_of(1), row.index_at(11)) == (10, 1)
    assert 0 not in typesetter.shape("abc", style, False).paragraphs[0].glyphs


def test_a_font_without_bold_or_italic_gets_made_up_ones(typesetter, styled):
    def ink(**values):
        return glyphs_of(painted(typesetter, "𐌰", styled(font_size=40, **values)))[0]

    assert sum(ink(font_weight=700).pixels) > 1.15 * sum(ink().pixels)
    assert ink(italic=True).pixels != ink().pixels


def test_broken_font_files_are_refused_by_name(typesetter, blocks_font, tmp_path):
    data = blocks_font.read_bytes()
    broken = {
        "empty.ttf": (b"", "not a TrueType"),
        "notes.ttf": (b"shopping list", "not a TrueType"),
        "web.woff2": (b"wOF2" + data[4:], "WOFF"),
        "half.ttf": (data[: len(data) // 2], "cut short"),
        "stub.ttf": (data[:5], "cut short"),
        "zeros.ttf": (data[:4] + bytes(2000), "damaged"),
        "huge.ttc": (b"ttcf\0\1\0\0\xff\xff\xff\xff", "cut short"),
    }
    for name, (content, reason) in broken.items():
        (tmp_path / name).write_bytes(content)
        with pytest.raises(AssetError, match=f"{re.escape(name)}.*{reason}"):
            typesetter.fonts.register(tmp_path / name)
    with pytest.raises(AssetError, match=r"missing\.ttf"):
        typesetter.fonts.register(tmp_path / "missing.ttf")


@settings(max_examples=100)
@given(damage=st.lists(st.tuples(st.integers(0, 2000), st.integers(0, 255)), min_size=1, max_size=30))
def test_a_damaged_font_is_refused_or_draws(typesetter, styled, blocks_font, damage):
    data = bytearray(blocks_font.read_bytes())
    for place, value in damage:
        data[place % len(data)] = value
    path = blocks_font.with_name("damaged.ttf")
    path.write_bytes(data)
    try:
        typesetter.fonts.register(path, "Damaged")
    except AssetError as error:
        assert "damaged.ttf" in str(error)
        return
    for glyph in glyphs_of(painted(typesetter, "ab b\uf8f0", styled(font_family=("Damaged",)))):
        assert len(glyph.pixels) == glyph.width * glyph.height * (4 if glyph.is_color else 1) > 0
