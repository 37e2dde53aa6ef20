"""One row of a field on screen, and where its characters are."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from glazier.text.document import grapheme_edges
from glazier.text.paragraph import SLACK, Paragraph
from glazier.text.splice import splice

_ROWS_BETWEEN_CHECKS = 16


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


class Rows:
    """A paragraph's rows in one width. A long one has thousands, so each is made when it is asked for."""

    def __init__(self, paragraph: Paragraph, width: float, lines: NDArray[np.int64] | None = None) -> None:
        self.paragraph, self._width = paragraph, width
        self._lines = np.array(paragraph.wrap(width)) if lines is None else lines
        """The first glyph and the end of each."""
        self.count = len(self._lines)
        self.height = self.count * paragraph.font_set.line_height
        self._made: dict[int, Row] = {}

    def __len__(self) -> int:
        return self.count

    def __getitem__(self, number: int) -> Row:
        row = self._made.get(number)
        if row is None:
            if not 0 <= number < self.count:
                raise IndexError(number)
            paragraph, ((start, end), *rest) = self.paragraph, self._lines[number : number + 2].tolist()
            end_index = paragraph.character_at(rest[0][0]) if rest else len(paragraph.text)
            row = self._made[number] = Row(
                paragraph, start, end, paragraph.character_at(start) if number else 0, end_index
            )
        return row

    def edited(self, text: str) -> Rows | None:
        """The rows of a text that is much like this one's, or `None` if it must be shaped afresh."""
        change = splice(self.paragraph, text)
        if change is None:
            return None
        if change.paragraph.edges[-1] <= self._width + SLACK:
            return Rows(change.paragraph, self._width)
        paragraph, start, end, growth, tab = change
        lines = _rewrapped(self._lines, paragraph, self._width, start, end, growth)
        if tab is not None:
            lines = _rewrapped(lines, paragraph, self._width, tab, tab + 1, 0)
        return Rows(paragraph, self._width, lines)


def _rewrapped(
    old: NDArray[np.int64], paragraph: Paragraph, width: float, start: int, end: int, growth: int
) -> NDArray[np.int64]:
    """The lines, after the glyphs from `start` to `end` changed and those after them moved on by `growth`."""
    starts = old[:, 0]
    first = max(bisect_right(starts, start) - 3, 0)  # a word may now fit on the row before
    lines, rest = list[int](), len(old)
    for count, line in enumerate(paragraph.lines_from(int(starts[first]), width)):
        # Once a row starts where one did before, so do all that follow.
        if count % _ROWS_BETWEEN_CHECKS == 0 and (was := line[0] - growth) > end:
            number = bisect_left(starts, was)
            if number < len(old) and starts[number] == was:
                rest = number
                break
        lines += line
    return np.vstack((old[:first], np.array(lines, np.int64).reshape(-1, 2), old[rest:] + growth))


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
