"""An edit in a long paragraph shapes only what is near it, and gives what shaping it all would."""

from math import inf
from random import Random

import pytest

from glazier.text.paragraph import Paragraph
from glazier.text.rows import Rows

WORDS = {
    "latin": ["office", " ", " ", "AVA", "-", "to", "x" * 40, "12.5", "f", "i"],
    "unbroken": ["a", "fi"],
    "arabic": ["مرحبا", " ", "لا", "بِ", "ل", "ا", "."],
    "mixed": ["word", " ", " ", "שלום", "你好", "e\u0301", "👋🏽", "7", "(a)", "é"],
}


def facts(rows):
    paragraph = rows.paragraph
    runs = paragraph.pieces(0, len(paragraph.glyphs))
    return (
        list(paragraph.clusters),
        [
            (glyph, run.font, run.level)
            for run, first, last in runs
            if not run.level
            for glyph in paragraph.glyphs[first:last]
        ],
        list(paragraph.glyphs),
        paragraph.offsets or {},
        [rows[number][1:] for number in range(len(rows))],
        pytest.approx(list(paragraph.edges), abs=1e-6),
    )


@pytest.mark.parametrize("width", [180, inf])
@pytest.mark.parametrize("kind", WORDS)
def test_a_splice_is_what_shaping_afresh_gives(typesetter, styled, kind, width):
    random, fonts = Random(kind), typesetter.font_set(styled())
    words = random.choices(WORDS[kind], k=330)
    rows, spliced = Rows(Paragraph("".join(words), fonts), width), 0
    for _ in range(25):
        at = random.choice([0, len(words), random.randrange(len(words)), random.randrange(len(words))])
        words[at : at + random.randrange(3)] = random.choices(WORDS[kind], k=random.randrange(3))
        edited, rows = rows.edited("".join(words)), Rows(Paragraph("".join(words), fonts), width)
        if edited is not None:
            assert facts(edited)[:-1] == facts(rows)[:-1] and list(edited.paragraph.edges) == facts(rows)[-1]
            rows, spliced = edited, spliced + 1
    assert spliced > 15


@pytest.mark.parametrize("is_multiline", [True, False])
def test_a_key_shapes_only_what_is_near_it(ui, pilot, monkeypatch, is_multiline):
    text = "The quick brown fox jumps. " * 400
    field = ui.root.add(ui.create_string_field(text, is_multiline=is_multiline))
    field.focus()
    field.select(5000)
    pilot.advance()
    lengths, construct = [], Paragraph.__init__

    def counted(self, text, *arguments, **keywords):
        lengths.append(len(text))
        construct(self, text, *arguments, **keywords)

    monkeypatch.setattr(Paragraph, "__init__", counted)
    pilot.type("two words")
    pilot.key("backspace")
    pilot.key("ctrl+backspace")
    assert field.text == f"{text[:5000]}two {text[5000:]}" and 0 < max(lengths) < 300
