"""One row of a field on screen, and where its characters are."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from glazier.text.document import grapheme_edges
from glazier.text.paragraph import Paragraph


class Row(NamedTuple):
    """A range of a paragraph's glyphs. Indices are into the paragraph's text; x is from the row's left."""

    paragraph: Paragraph
    start: int
    end: int
    first_index: int
    end_index: int
    """Where the next row starts, so the spaces at which this one broke are counted in."""

    @property
    def width(self) -> float:
        return self.paragraph.edges[self.end] - self.paragraph.edges[self.start]

    def x_of(self, index: int) -> float:
        """Where the caret stands: after the character before it, so that it stays by what was just typed."""
        paragraph = self.paragraph
        index = min(index, paragraph.character_at(self.end))
        glyph = max(bisect_left(paragraph.clusters, index, self.start, self.end) - 1, self.start)
        left = 0.0
        for run, first, last in paragraph.pieces(self.start, self.end):
            width = paragraph.edges[last] - paragraph.edges[first]
            if first <= glyph < last:
                along = _length_to(paragraph, index) - paragraph.edges[first]
                return left + (width - along if run.level & 1 else along)
            left += width
        return 0.0

    def index_at(self, x: float, nearest_edge: bool = True) -> int:
        """The caret place nearest to x, or else the start of the grapheme under it."""
        paragraph, edges = self.paragraph, self.paragraph.edges
        if self.start == self.end:
            return self.first_index
        pieces = paragraph.pieces(self.start, self.end)
        for number, (run, first, last) in enumerate(pieces, 1):
            width = edges[last] - edges[first]
            if x < width or number == len(pieces):
                length = edges[first] + min(max(width - x if run.level & 1 else x, 0), width)
                break
            x -= width
        glyph = min(max(bisect_right(edges, length, first, last) - 1, first), last - 1)
        begin, end = _cluster(paragraph, glyph)
        index = paragraph.clusters[begin]
        stops = grapheme_edges(paragraph.text[index : paragraph.character_at(end)])
        share = (length - edges[begin]) / (edges[end] - edges[begin] or 1) * (len(stops) - 1)
        stop = min(round(share), len(stops) - 1) if nearest_edge else min(int(share), len(stops) - 2)
        return index + stops[max(stop, 0)]

    def stretches(self, start_index: int, end_index: int) -> list[tuple[float, float]]:
        """The left and right of a range of characters. Mixed directions can split it into several."""
        paragraph, edges = self.paragraph, self.paragraph.edges
        low, high = _length_to(paragraph, start_index), _length_to(paragraph, end_index)
        found: list[tuple[float, float]] = []
        left = 0.0
        for run, first, last in paragraph.pieces(self.start, self.end):
            width = edges[last] - edges[first]
            begin, end = max(low - edges[first], 0), min(high - edges[first], width)
            if begin < end:
                begin, end = (
                    (left + width - end, left + width - begin)
                    if run.level & 1
                    else (left + begin, left + end)
                )
                if found and begin - found[-1][1] < 0.01:
                    begin = found.pop()[0]
                found.append((begin, end))
            left += width
        return found


def rows_of(paragraph: Paragraph, width: float) -> list[Row]:
    lines = paragraph.wrap(width)
    indices = [0, *(paragraph.character_at(start) for start, _ in lines[1:]), len(paragraph.text)]
    return [
        Row(paragraph, start, end, *indices[number : number + 2]) for number, (start, end) in enumerate(lines)
    ]


def _cluster(paragraph: Paragraph, glyph: int) -> tuple[int, int]:
    """The glyphs that come from the same characters as this one."""
    clusters = paragraph.clusters
    return bisect_left(clusters, clusters[glyph]), bisect_right(clusters, clusters[glyph])


def _length_to(paragraph: Paragraph, index: int) -> float:
    """How far along the paragraph a character starts. The graphemes of a ligature share it equally."""
    edges = paragraph.edges
    glyph = bisect_right(paragraph.clusters, index) - 1
    if glyph < 0:
        return 0.0
    begin, end = _cluster(paragraph, glyph)
    first = paragraph.clusters[begin]
    if index == first:
        return edges[begin]
    stops = grapheme_edges(paragraph.text[first : paragraph.character_at(end)])
    share = min(bisect_left(stops, index - first) / (len(stops) - 1), 1)
    return edges[begin] + (edges[end] - edges[begin]) * share
