"""Soft hyphens, which mark where a word may break, and show only where a line ends at one."""

from bisect import bisect_left

from glazier.text.languages import SOFT_HYPHEN
from glazier.text.paragraph import Paragraph


def wrapped(paragraph: Paragraph, width: float) -> tuple[Paragraph, list[tuple[int, int]]]:
    """The paragraph as it is shown in a width, and its lines. Each character keeps its index."""
    if SOFT_HYPHEN not in paragraph.text:
        return paragraph, paragraph.wrap(width)
    lines = paragraph.wrap(width, _hyphen_width(paragraph))
    breaks = [paragraph.character_at(end) - 1 for _, end in lines if paragraph.breaks_softly_at(end)]
    if not breaks:
        return paragraph, lines
    characters = list(paragraph.text)
    for index in breaks:
        characters[index] = "-"
    shown = Paragraph("".join(characters), paragraph.font_set, paragraph.spans_up_to(len(characters)))

    def glyph_for(glyph: int) -> int:
        return bisect_left(shown.clusters, paragraph.character_at(glyph))

    return shown, [(glyph_for(start), glyph_for(end)) for start, end in lines]


def narrowest(paragraph: Paragraph) -> float:
    """The least width in which it breaks only where it may."""
    return paragraph.longest_word(_hyphen_width(paragraph))


def _hyphen_width(paragraph: Paragraph) -> float:
    if SOFT_HYPHEN not in paragraph.text:
        return 0.0
    return max(Paragraph("-", each).edges[-1] for each in {run.font_set for run in paragraph.runs})
