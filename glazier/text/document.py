"""The text of a field, as a list of lines, so that an edit costs its own line and not the whole."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from itertools import accumulate, pairwise
from typing import TypeAlias

from unicode_segmentation_rs import graphemes, split_word_bounds

from glazier.text.markup import LINE_BREAK

Place: TypeAlias = tuple[int, int]
"""A line, and an index into it."""

START: Place = (0, 0)
_NEAR = 256
"""Characters on each side of the caret that are looked at, so that a long line costs no more."""
_CONTROLS = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\ufeff]")


def cleaned(text: str, multiline: bool) -> str:
    """Text as a field holds it: no control characters or lone surrogates, and one kind of line break."""
    if text.isprintable():
        return text
    text = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
    text = _CONTROLS.sub("", LINE_BREAK.sub("\n" if multiline else " ", text))
    return text if multiline else text.replace("\t", " ")


def grapheme_edges(text: str) -> list[int]:
    """Every index at which a caret may stand."""
    return [0, *accumulate(map(len, graphemes(text, True)))]


def truncated(text: str, length: int) -> str:
    """The whole graphemes of `text` that fit in `length` characters."""
    if len(text) <= length:
        return text
    edges = grapheme_edges(text[: max(length, 0) + 1])
    return text[: edges[-2]]


def after(start: Place, text: str) -> Place:
    """Where `text` ends if it begins at `start`."""
    breaks = text.count("\n")
    return (
        (start[0] + breaks, len(text) - text.rindex("\n") - 1) if breaks else (start[0], start[1] + len(text))
    )


class Document:
    def __init__(self, text: str = "") -> None:
        self.lines = text.split("\n")
        self.length = len(text)
        self._joined: str | None = text

    @property
    def text(self) -> str:
        if self._joined is None:
            self._joined = "\n".join(self.lines)
        return self._joined

    @property
    def end(self) -> Place:
        return len(self.lines) - 1, len(self.lines[-1])

    def between(self, start: Place, end: Place) -> str:
        lines = self.lines
        if start[0] == end[0]:
            return lines[start[0]][start[1] : end[1]]
        return "\n".join(
            [lines[start[0]][start[1] :], *lines[start[0] + 1 : end[0]], lines[end[0]][: end[1]]]
        )

    def replace(self, start: Place, end: Place, text: str) -> str:
        """Put `text` in place of a range, and return what was there."""
        removed = self.between(start, end)
        lines = self.lines
        lines[start[0] : end[0] + 1] = (lines[start[0]][: start[1]] + text + lines[end[0]][end[1] :]).split(
            "\n"
        )
        self.length += len(text) - len(removed)
        self._joined = None
        return removed

    def index_of(self, place: Place) -> int:
        return sum(map(len, self.lines[: place[0]])) + place[0] + place[1]

    def place_of(self, index: int) -> Place:
        """The place at an index into the whole text, or the nearest before it where a caret may stand."""
        line, column = after(START, self.text[: max(index, 0)])
        edges = _edges_near(self.lines[line], column)
        return line, edges[bisect_right(edges, column) - 1]

    def step(self, place: Place, forward: bool, by_word: bool = False) -> Place:
        """One grapheme on or back, or to the next word's end or the previous one's start."""
        line, column = place
        text = self.lines[line]
        if forward and column == len(text):
            return (line + 1, 0) if line + 1 < len(self.lines) else place
        if not forward and column == 0:
            return (line - 1, len(self.lines[line - 1])) if line else place
        if by_word:
            words = [(start, end) for start, end in _segments(text, column) if not text[start:end].isspace()]
            edges = [0, *(word[forward] for word in words), len(text)]
        else:
            edges = _edges_near(text, column)
        return line, edges[bisect_right(edges, column) if forward else bisect_left(edges, column) - 1]

    def word_at(self, place: Place) -> tuple[Place, Place]:
        """The word, or the stretch of spaces, that holds the character after a place."""
        line, column = place
        segments = _segments(self.lines[line], column) or [(0, 0)]
        start, end = next((segment for segment in segments if column < segment[1]), segments[-1])
        return (line, start), (line, end)


def _edges_near(text: str, column: int) -> list[int]:
    """The grapheme edges around a column. Only the ends of the list can be wrong."""
    start = max(column - _NEAR, 0)
    while (
        start and "\U0001f1e6" <= text[start - 1] <= "\U0001f1ff"
    ):  # the halves of flags pair from the first
        start -= 1
    return [start + edge for edge in grapheme_edges(text[start : column + _NEAR])]


def _segments(text: str, column: int) -> list[tuple[int, int]]:
    """The words and stretches of spaces around a column."""
    start, end = text.rfind(" ", 0, max(column - _NEAR, 0)) + 1, text.find(" ", column + _NEAR)
    if text[start:column].isspace() or end < 0 or text[column:end].isspace():
        start, end = start * (not text[start:column].isspace()), len(text)
    return list(pairwise(accumulate(map(len, split_word_bounds(text[start:end])), initial=start)))
