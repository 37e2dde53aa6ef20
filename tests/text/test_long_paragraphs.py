"""An edit in a long paragraph shapes only what is near it, and gives what shaping it all would."""

from math import inf
from random import Random

import pytest

from glazier.text import bidi
from glazier.text.bidi_edits import levels_after_edit
from glazier.text.paragraph import Paragraph
from glazier.text.rows import Rows

CONTROLS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
WORDS = {
    "latin": ["office", " ", " ", "AVA", "-", "to", "x" * 40, "12.5", "f", "i"],
    "unbroken": ["a", "fi"],
    "arabic": ["مرحبا", " ", "لا", "بِ", "ل", "ا", "."],
    "mixed": ["word", " ", " ", "שלום", "你好", "e\u0301", "👋🏽", "7", "(a)", "é"],
    "east asian": ["漢字", "の", "한", " ", "a", "1", "、"],
    "tabs": ["word", " ", "to ", "AVA", "\t", "\t\t", "x" * 30],
    "rare tabs": [*["word ", "to ", "AVA ", "i"] * 40, "\t"],
    "brackets": [*["word", " ", "שלום ", "(a)", "[ב]", "1", "مرحبا"] * 6, *"()[]"],
    "controls": [*["word", " ", "שלום ", "\u2068ב\u2069", "\t", "1", "(a)"] * 12, *CONTROLS],
}


def facts(rows):
    paragraph = rows.paragraph
    pieces = paragraph.pieces(0, len(paragraph.glyphs))
    return (
        list(paragraph.clusters),
        sorted((at, id(run.font), run.level) for run, first, last in pieces for at in range(first, last)),
        list(paragraph.glyphs),
        {at: offset for at, offset in enumerate(paragraph.offsets or ()) if offset},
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


def check_levels_of_a_random_edit(random):
    kinds = [*"aאب1٣ +$,\t\u0301\u200d()[]", *CONTROLS, "(a)", "[ ]", "\u2068א\u2069", "\u202ba\u202c"]
    weights = [random.choice([0, 0, 1, 1, 8]) + 0.01 for _ in kinds]
    head, removed, added, tail = (
        "".join(random.choices(kinds, weights, k=random.randrange(n))) for n in (40, 3, 3, 40)
    )
    old, new, base = head + removed + tail, head + added + tail, random.choice([None, None, 1])
    start, end = len(head), len(head + added)
    first, last = max(start - random.randrange(4), 0), min(end + random.randrange(4), len(new))
    found = levels_after_edit(old, new, (start, end), (first, last), base)
    (_, was), (rtl, now) = (bidi.resolve(text, base) or (0, [0] * len(text)) for text in (old, new))
    assert (found.rtl, found.levels or [0] * (last - first)) == (rtl, now[first:last]), (old, new)
    start, end = found.reach
    assert (now[:start], now[end:]) == (was[:start], was[end + len(old) - len(new) :]), (old, new)


def test_a_digest_gives_the_levels_that_the_whole_paragraph_does():
    for seed in range(1500):
        check_levels_of_a_random_edit(Random(seed))


@pytest.mark.parametrize(
    ("is_multiline", "text"),
    [
        (False, "The quick brown fox jumps. " * 400),
        (True, "The quick brown fox jumps. " * 400),
        (True, "\u202b(" + "The quick\t(\u2068שלום\u2069) jumps. " * 400 + ")"),
    ],
    ids=["one line", "plain", "tabs and controls"],
)
def test_a_key_shapes_only_what_is_near_it(ui, pilot, monkeypatch, is_multiline, text):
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
