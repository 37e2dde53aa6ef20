"""Cuts a paragraph into runs that HarfBuzz can shape: one font, script, direction and style each."""

from __future__ import annotations

import re
from typing import NamedTuple

from unicode_segmentation_rs import graphemes

from glazier.text import bidi
from glazier.text.font_set import TAB, FontSet, Run
from glazier.text.languages import korean_places, language_of_text
from glazier.text.markup import PLAIN, Spans

_FIRST_SCRIPT = "Latn"
"""Of punctuation and digits with no letter before them, so that they kern as they do in plain ASCII."""
_LONGEST_CAPTION = 64
_MOST_CAPTIONS = 64
_ASCII = re.compile("[ -~]+")
_DIGIT = re.compile("[1-9]")
_CONTROLS = re.compile("[\0-\x08\n-\x1f\x7f-\x9f\u2028\u2029]")
_SURROGATES = re.compile("[\ud800-\udfff]")


def displayable(text: str) -> str:
    """The same length of text, with control characters made invisible and lone surrogates marked."""
    if text.isprintable():
        return text
    return without_surrogates(_CONTROLS.sub("\u2060", text))


def without_surrogates(text: str) -> str:
    return _SURROGATES.sub("\ufffd", text)


class Surroundings(NamedTuple):
    """What a piece of a paragraph cannot tell from its own text."""

    language: str
    rtl: bool
    levels: list[int] | None


class Items(NamedTuple):
    language: str
    rtl: bool
    runs: list[Run]
    ends: list[int]
    """The index at which each run ends."""


def itemize(text: str, font_set: FontSet, spans: Spans | None, within: Surroundings | None) -> Items:
    """Captions that differ only in their digits, as a counter's do, share the result."""
    if spans or within or len(text) > _LONGEST_CAPTION or not font_set.ascii_runs:
        return _itemize(text, font_set, spans, within)
    known, key = font_set.itemized, _DIGIT.sub("0", text)
    if key not in known:
        if len(known) >= _MOST_CAPTIONS:
            del known[next(iter(known))]
        known[key] = _itemize(text, font_set, None, None)
    return known[key]


def _itemize(text: str, font_set: FontSet, spans: Spans | None, within: Surroundings | None) -> Items:
    if within is None:
        base, levels = bidi.resolve(text, 1 if font_set.properties.rtl else None) or (0, None)
        within = Surroundings(language_of_text(text), bool(base), levels)
    font_set, levels = font_set.in_language(within.language), within.levels
    runs: list[Run] = []
    ends: list[int] = []
    index = level = 0
    script = _FIRST_SCRIPT
    korean = korean_places(text) if font_set.properties.language == "ja" else ()
    for span_end, span in spans or [(len(text), PLAIN)]:
        styled = font_set if span is PLAIN else font_set.variant(span)
        font = None
        if span.icon is not None:
            runs.append(Run(styled.font, None, levels[index] if levels else 0, span, styled))
            ends.append(index := span_end)
            continue
        piece = text[index:span_end]
        if script == _FIRST_SCRIPT and not levels and styled.ascii_runs and _ASCII.fullmatch(piece):
            runs.append(Run(styled.font, script, 0, span, styled))
            ends.append(index := span_end)
            continue
        for grapheme in graphemes(piece, True):
            fonts = styled.in_language("ko") if index in korean else styled
            own_font, own_script = fonts.choices.get(grapheme) or fonts.choose(grapheme)
            own_level = levels[index] if levels else 0
            if own_script is None:
                # Shaped as Khmer, say, the parts of an emoji would not join.
                own_script = _FIRST_SCRIPT if script == TAB or own_font.is_color else script
            index += len(grapheme)
            if own_font is font and own_level == level and own_script == script:
                ends[-1] = index
            else:
                font, script, level = own_font, own_script, own_level
                runs.append(Run(font, script, level, span, fonts))
                ends.append(index)
    return Items(within.language, within.rtl, runs, ends)
