"""Cuts a paragraph into runs that HarfBuzz can shape: one font, script, direction and style each."""

from __future__ import annotations

import re

from unicode_segmentation_rs import graphemes

from glazier.text import bidi
from glazier.text.font_set import TAB, FontSet, Run
from glazier.text.markup import PLAIN, Spans

_CONTROLS = re.compile("[\0-\x08\n-\x1f\x7f-\x9f\u2028\u2029]")
_SURROGATES = re.compile("[\ud800-\udfff]")


def displayable(text: str) -> str:
    """The same length of text, with control characters made invisible and lone surrogates marked."""
    if text.isprintable():
        return text
    return without_surrogates(_CONTROLS.sub("\u2060", text))


def without_surrogates(text: str) -> str:
    return _SURROGATES.sub("\ufffd", text)


def itemize(
    text: str, font_set: FontSet, spans: Spans | None, rtl: bool | None
) -> tuple[bool, list[Run], list[int]]:
    """Whether the paragraph reads right to left, its runs, and the index at which each ends."""
    base, levels = bidi.resolve(text, None if rtl is None else int(rtl)) or (0, None)
    runs: list[Run] = []
    ends: list[int] = []
    index = level = 0
    script = None
    for span_end, span in spans or [(len(text), PLAIN)]:
        styled = font_set if span is PLAIN else font_set.variant(span)
        font = None
        if span.icon is not None:
            runs.append(Run(styled.font, None, levels[index] if levels else 0, span, styled))
            ends.append(index := span_end)
            continue
        for grapheme in graphemes(text[index:span_end], True):
            own_font, own_script = (styled.font, TAB) if grapheme == "\t" else styled.choose(grapheme)
            own_level = levels[index] if levels else 0
            if own_script is None and script != TAB:
                own_script = script
            index += len(grapheme)
            if own_font is font and own_level == level and own_script == script:
                ends[-1] = index
            else:
                font, script, level = own_font, own_script, own_level
                runs.append(Run(font, script, level, span, styled))
                ends.append(index)
    return bool(base), runs, ends
