"""The rich text parser."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glazier.geometry.color import Color
from glazier.text.markup import PLAIN, Span, Vocabulary, escape, parse

FRAGMENTS = [
    "<", ">", "/", "=", '"', "&", "&lt;", "&amp;", " ", "\n", "b", "x", "<b>", "</B>", "<i>", "<u>",
    "</color>",
    "<color=", "red", "#f00", "rgb(", "1e999", ",", ")", "<size=", "20", "%", "<link=", "</link>", "<icon=",
]  # fmt: skip
soup = st.lists(st.sampled_from(FRAGMENTS), max_size=14).map("".join)


def pieces(markup, **options):
    text, spans, *_ = parse(markup, Vocabulary(**options))
    starts = [0, *(end for end, _ in spans)]
    return [(text[start:end], span) for start, (end, span) in zip(starts, spans, strict=False)]


@pytest.mark.parametrize(
    "markup",
    [
        "x<y and z", "<color=#f", "<color=#f>", "<color=nonsense>a", "<color>a", "<size=0>a", "<size=99999>a",
        "<size=nan>", "</b>", "<blink>a</blink>", "<b=1>", "<icon=unknown>", "<icon=/etc/passwd>", "<link=>a",
        "a & b &nbsp;", "< b>",
    ],
)  # fmt: skip
def test_a_broken_or_unknown_tag_is_text(markup):
    assert pieces(markup) == [(markup, PLAIN)]


def test_tags_ignore_case_and_may_overlap():
    assert pieces("<B>a<i>b</b>c</I>d") == [
        ("a", Span(bold=True)),
        ("b", Span(bold=True, italic=True)),
        ("c", Span(italic=True)),
        ("d", PLAIN),
    ]


def test_closing_a_colour_brings_back_the_outer_one():
    found = pieces("<color=RED>a<color='#00ff0080'>b</color>c")
    assert [span.color for _, span in found] == [Color(255, 0, 0), Color(0, 255, 0, 128), Color(255, 0, 0)]


def test_alpha_is_dropped_when_it_is_not_supported():
    assert pieces("<color=#00ff0080>b", keeps_alpha=False)[0][1].color == Color(0, 255, 0, 255)


def test_sizes_are_points_or_percentages():
    assert [span.size_in(14) for _, span in pieces("<size=20>a<size=50%>b")] == [20, 7]


@settings(max_examples=300)
@given(soup)
def test_escaped_text_is_literal_between_tags_and_in_them(text):
    shown = text.replace("\n", " ")
    assert pieces(f"<b>[{escape(text)}</b>!") == [(f"[{shown}", Span(bold=True)), ("!", PLAIN)]
    target = f" {text}\u202e\u2069"
    assert pieces(f"<link={escape(target)}>a") == [("a", Span(link=target))]


@settings(max_examples=500)
@given(soup)
def test_spans_always_tile_the_text(markup):
    found = pieces(markup)
    assert "".join(piece for piece, _ in found) == parse(markup, Vocabulary())[0]
    assert all(piece for piece, _ in found)


def test_deep_nesting():
    assert pieces("<b>" * 10_000 + "a" + "</b>" * 10_000 + "b") == [("a", Span(bold=True)), ("b", PLAIN)]
