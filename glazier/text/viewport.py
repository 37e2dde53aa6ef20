"""Which rows of a field's text can be seen, and where its places are. Only those rows are ever shaped."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from math import ceil, floor, inf

from glazier.scene.stats import Stats
from glazier.text.document import Place, grapheme_edges
from glazier.text.editor import Editor
from glazier.text.font_set import FontSet
from glazier.text.paragraph import Paragraph
from glazier.text.rows import Row, Rows
from glazier.text.splice import LONG

MASK = "•"
_MEASURED_LINES = 40
"""A scrollbar is exact for this many lines. Past that, it counts each as one row."""


class Viewport:
    """Lengths are points from the top left of the text's box.

    It is scrolled to a line and a distance into it, so nothing depends on the height of the whole text.
    """

    font_set: FontSet

    def __init__(self, editor: Editor, stats: Stats) -> None:
        self.editor = editor
        self._stats = stats
        self.width = self.height = self.across = 0.0
        self.masked = False
        self.composition = ""
        self.composition_caret = 0
        self.top_line = 0
        self.top_offset = self.left_offset = 0.0
        self.row_end: Place | None = None
        """A place where a line wraps, if the caret is shown there before the break instead of after."""
        self._shaping: tuple[FontSet, float] | None = None
        self._rows: dict[str, Rows] = {}
        self._earlier_rows: dict[str, Rows] = {}

    def resize(self, font_set: FontSet, width: float, height: float, across: float) -> None:
        """Also forgets the shaped lines that have not been asked for since the previous call."""
        self.font_set, self.width, self.height, self.across = font_set, width, height, across
        shaping = font_set, width if self.editor.multiline else inf
        self._earlier_rows = self._rows if shaping == self._shaping else {}
        self._rows, self._shaping = {}, shaping

    def rows(self, line: int) -> Rows:
        text = self._unmasked(line) if self.composition else self.editor.document.lines[line]
        if self.masked:
            text = MASK * (len(grapheme_edges(text)) - 1)
        if text in self._rows:
            return self._rows[text]
        rows = self._earlier_rows.get(text)
        if rows is None:
            self._stats.shaped += 1
            if len(text) > LONG and line == self.editor.caret[0]:
                known = (*self._rows.values(), *self._earlier_rows.values())
                nearest = min(known, key=lambda old: abs(len(old.paragraph.text) - len(text)), default=None)
                rows = nearest and nearest.edited(text)
            rows = rows or Rows(Paragraph(text, self.font_set), self.width if self.editor.multiline else inf)
        self._rows[text] = rows
        return rows

    def shown_index(self, line: int, column: int) -> int:
        """An index into what `rows` shows, for one into the line with any composition in it."""
        return bisect_left(grapheme_edges(self._unmasked(line)), column) if self.masked else column

    def visible(self, above: float, below: float) -> Iterator[tuple[int, Row, float]]:
        """Each row's line and top, for the box and this far around it."""
        step, count = self.font_set.line_height, len(self.editor.document.lines)
        line, offset = self._moved(self.top_line, self.top_offset - above)
        y = self._distance(line)
        number = max(0, floor(offset / step))
        while line < count and y < self.height + below:
            rows = self.rows(line)
            for number in range(number, min(rows.count, ceil((self.height + below - y) / step))):  # noqa: B020
                yield line, rows[number], y + number * step
            line, number, y = line + 1, 0, y + rows.height

    def left_of(self, row: Row) -> float:
        spare = self.width - row.width
        if spare < 0:
            return -self.left_offset
        return floor(spare * (1 - self.across if row.paragraph.rtl else self.across))

    def caret_row(self) -> tuple[int, Row]:
        """Which of its line's rows holds the caret."""
        line, column = self.editor.caret
        rows, index = self.rows(line), self.shown_index(line, column + self.composition_caret)
        if rows.count == 1:
            return 0, rows[0]
        number = bisect_left(rows, index + (self.row_end != (line, column)), key=lambda row: row.first_index)
        number = max(number - 1, 0)
        return number, rows[number]

    def caret_x(self) -> float:
        line, column = self.editor.caret
        row = self.caret_row()[1]
        return self.left_of(row) + row.x_of(self.shown_index(line, column + self.composition_caret))

    def place_at(self, x: float, y: float, nearest_edge: bool = True) -> Place:
        return self._place_in(self.top_line, self.top_offset + y, x, nearest_edge)

    def place_below_caret(self, x: float, rows: int) -> Place:
        offset = (self.caret_row()[0] + rows + 0.5) * self.font_set.line_height
        return self._place_in(self.editor.caret[0], offset, x, True)

    def row_edge(self, end: bool) -> Place:
        line, row = self.editor.caret[0], self.caret_row()[1]
        last = row.end_index == len(row.paragraph.text)
        index = row.first_index if not end else row.end_index if last else row.paragraph.character_at(row.end)
        return self._place_of(line, row, index)

    def scroll_by(self, distance: float) -> bool:
        """Scroll down, as far as there is text. Return whether it moved."""
        before = self.top_line, self.top_offset
        count = len(self.editor.document.lines)
        line, offset = self._moved(min(self.top_line, count - 1), self.top_offset + distance)
        end, reached = self._moved(line, offset + self.height)
        if end == count - 1 and (spare := reached - self._height(end)) > 0:
            line, offset = self._moved(line, offset - spare)
        self.top_line, self.top_offset = line, max(offset, 0.0)
        return (self.top_line, self.top_offset) != before

    def reveal_caret(self) -> None:
        before = self.top_line, self.top_offset, self.left_offset
        line, step = self.editor.caret[0], self.font_set.line_height
        number, row = self.caret_row()
        highest = self._moved(line, (number + 1) * step - self.height)
        self.top_line, self.top_offset = min(
            max((self.top_line, self.top_offset), highest), (line, number * step)
        )
        if row.width > self.width:
            x = self.caret_x() + self.left_offset
            self.left_offset = min(max(self.left_offset, ceil(x - self.width)), floor(x))
        if (self.top_line, self.top_offset, self.left_offset) != before:
            self.settle(at_start=False)

    def settle(self, at_start: bool) -> None:
        """Scroll back from past the end, as after a deletion. One line can be taken to its start too."""
        if self.editor.multiline:
            self.scroll_by(0)
            self.left_offset = 0.0
            return
        self.top_line, self.top_offset = 0, 0.0
        row = self.rows(0)[0]
        limit = max(0, ceil(row.width - self.width))
        self.left_offset = limit * row.paragraph.rtl if at_start else min(self.left_offset, limit)

    def scroll_range(self) -> tuple[float, float]:
        """For a scrollbar: how far it is scrolled, and how far it could be."""
        last = len(self.editor.document.lines) - 1
        top = self._progress(self.top_line, self.top_offset)
        bottom = self._progress(*self._moved(self.top_line, self.top_offset + self.height))
        return top, top + max(0.0, self._total(last + 1) - bottom)

    def scroll_to_fraction(self, fraction: float) -> None:
        count, step = len(self.editor.document.lines), self.font_set.line_height
        wanted = max(fraction, 0) * self.scroll_range()[1] if fraction < 1 else self._total(count)
        self.top_line, self.top_offset = 0, wanted
        if count > _MEASURED_LINES:
            self.top_line = min(int(wanted / step), count - 1)
            self.top_offset = (wanted / step - self.top_line) * self._height(self.top_line)
        self.scroll_by(0)

    def _total(self, lines: int) -> float:
        if len(self.editor.document.lines) > _MEASURED_LINES:
            return lines * self.font_set.line_height
        return sum(map(self._height, range(lines)))

    def _progress(self, line: int, offset: float) -> float:
        if len(self.editor.document.lines) > _MEASURED_LINES:
            offset /= len(self.rows(line))
        return self._total(line) + offset

    def _unmasked(self, line: int) -> str:
        text = self.editor.document.lines[line]
        if self.composition and line == self.editor.caret[0]:
            column = self.editor.caret[1]
            return text[:column] + self.composition + text[column:]
        return text

    def _height(self, line: int) -> int:
        return self.rows(line).height

    def _distance(self, line: int) -> float:
        """From the top of the box to a line at or above it."""
        return -self.top_offset - sum(map(self._height, range(line, self.top_line)))

    def _moved(self, line: int, offset: float) -> tuple[int, float]:
        """The same point, from the top of the line that it is in, or of the first or last."""
        while offset < 0 and line > 0:
            line -= 1
            offset += self.rows(line).height
        last = len(self.editor.document.lines) - 1
        while line < last and offset >= (height := self.rows(line).height):
            line, offset = line + 1, offset - height
        return line, offset

    def _place_in(self, line: int, offset: float, x: float, nearest_edge: bool) -> Place:
        line, offset = self._moved(line, offset) if self.editor.multiline else (0, 0)
        rows = self.rows(line)
        number = floor(offset / self.font_set.line_height)
        row = rows[min(max(number, 0), len(rows) - 1)]
        return self._place_of(line, row, row.index_at(x - self.left_of(row), nearest_edge))

    def _place_of(self, line: int, row: Row, index: int) -> Place:
        place = line, grapheme_edges(self._unmasked(line))[index] if self.masked else index
        self.row_end = place if index == row.end_index else None
        return place
