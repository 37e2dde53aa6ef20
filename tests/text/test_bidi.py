"""Our bidirectional order, held against python-bidi's."""

import unicodedata

import pytest
from bidi import get_display
from hypothesis import given, settings
from hypothesis import strategies as st

from glazier.text import bidi

LETTERS = "abאבابج12٣٤ +-$%,.:!\t"
BRACKETS = "()[]"
MIRRORS = str.maketrans(BRACKETS, ")(][")
CONTROLS = "\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def displayed(text):
    resolved = bidi.resolve(text)
    if resolved is None:
        return text
    levels = resolved[1]
    return "".join(
        text[i].translate(MIRRORS) if levels[i] & 1 else text[i] for i in bidi.visual_order(levels)
    )


def visible(text):
    """Without controls, and without marks, which python-bidi moves as a shaper would."""
    return "".join(character for character in text if unicodedata.category(character) not in ("Cf", "Mn"))


@settings(max_examples=600)
@given(st.text(LETTERS + BRACKETS + "\u0301", max_size=24))
def test_order_agrees_with_python_bidi(text):
    assert visible(displayed(text)) == visible(get_display(text))


@settings(max_examples=600)
@given(st.sampled_from("aא"), st.text(LETTERS + BRACKETS + CONTROLS, max_size=24))
def test_embeddings_overrides_and_isolates_agree_with_python_bidi(first, rest):
    text = first + rest
    assert visible(displayed(text)) == visible(get_display(text))


def test_left_to_right_text_skips_the_algorithm():
    assert bidi.resolve("Hello, мир 你好 (1)") is None


@pytest.mark.parametrize("opener", ["\u2067", "\u2068", "\u202b", "(", "\u2067a\u2066"])
def test_nesting_past_the_limit_keeps_every_character(opener):
    text = "א" + opener * 300 + "b" + "\u2069)\u202c" * 300
    assert sorted(bidi.visual_order(bidi.resolve(text)[1])) == list(range(len(text)))
    assert max(bidi.resolve(text)[1]) <= bidi.MAX_DEPTH + 1
