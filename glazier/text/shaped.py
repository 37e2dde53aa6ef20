"""An element's text, shaped once, then measured and painted in whatever box it is given."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from math import ceil, floor
from typing import TYPE_CHECKING, NamedTuple

from glazier.text.glyph_painter import paint_line, with_effect
from glazier.text.paragraph import SLACK, Paragraph, with_ellipsis

if TYPE_CHECKING:
    from glazier.core.style import Style, TextAlignment
    from glazier.scene.primitives import Primitive

ALIGNMENTS: dict[TextAlignment, tuple[float, float]] = {
    "top_left": (0, 0), "top": (0.5, 0), "top_right": (1, 0),
    "left": (0, 0.5), "center": (0.5, 0.5), "right": (1, 0.5),
    "bottom_left": (0, 1), "bottom": (0.5, 1), "bottom_right": (1, 1),
}  # fmt: skip
"""The share of the spare width and height that goes before the text."""

_WINDOW_MARGIN = 0.5
"""Of a line's height: accents and descenders reach into the lines around."""


class _Block(NamedTuple):
    """The lines that the text makes in one width."""

    key: tuple[int, str] | None
    lines: list[tuple[Paragraph, int, int]]
    tops: list[int]
    """With the bottom of the last line at the end."""
    width: int


class ShapedText:
    """Independent of colour and display scale. `width` and `height` are its size when nothing wraps."""

    __slots__ = ("_block", "height", "paragraphs", "width")

    def __init__(self, paragraphs: Sequence[Paragraph]) -> None:
        self.paragraphs = paragraphs
        self._block: _Block | None = None
        width, height = 0.0, 0
        for paragraph in paragraphs:
            if paragraph.edges[-1] > width:
                width = paragraph.edges[-1]
            height += paragraph.tallest(0, len(paragraph.glyphs)).line_height
        self.width = ceil(width - SLACK)
        self.height = height

    def measure(self, max_width: float | None, style: Style) -> tuple[int, int]:
        """The size in whole points, within `max_width` if it can be. 0 asks for the narrowest that reads."""
        if max_width is None or max_width >= self.width or style.text_overflow == "visible":
            return self.width, self.height
        if _overflow_of(style) == "ellipsis":
            least = ceil(with_ellipsis("", self.paragraphs[0].font_set).edges[-1])
            return min(max(floor(max_width + SLACK), least), self.width), self.height
        if max_width <= 0:
            max_width = ceil(max(paragraph.longest_word() for paragraph in self.paragraphs) - SLACK)
        block = self._lay_out(max_width, style)
        return block.width, block.tops[-1]

    def paint(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        style: Style,
        density: float,
        window: tuple[float, float] | None = None,
    ) -> tuple[Primitive, ...]:
        """Primitives in pixels for a box in points. Only lines that meet `window` are painted."""
        across, down = ALIGNMENTS[style.text_alignment]
        out: list[Primitive] = []
        paragraph = self.paragraphs[0]
        one_line = len(self.paragraphs) == 1 and window is None
        if one_line and self.width > width:
            one_line = _overflow_of(style) == "ellipsis" and paragraph.run_ends is None
            if one_line:
                paragraph = paragraph.elided(floor(width + SLACK))
        if one_line:  # nothing to lay out
            x += (width - paragraph.edges[-1]) * across
            y += (height - self.height) * down + self.height / 2
            paint_line(out, paragraph, 0, len(paragraph.glyphs), x, y, style, density)
        else:
            block = self._lay_out(width, style)
            lines, tops = block.lines, block.tops
            y += (height - tops[-1]) * down
            first, last = 0, len(lines)
            if window is not None:
                margin = paragraph.font_set.line_height * _WINDOW_MARGIN
                first = max(bisect_right(tops, window[0] - margin - y) - 1, 0)
                last = min(bisect_left(tops, window[1] + margin - y), last)
            for number in range(first, last):
                left = x + _indent(block, number, width, across)
                paint_line(
                    out, *lines[number], left, y + (tops[number] + tops[number + 1]) / 2, style, density
                )
        if style.text_effect is not None:
            out = with_effect(out, style, density, paragraph.font_set.glyph_cache)
        return tuple(out)

    def link_at(self, x: float, y: float, width: float, height: float, style: Style) -> str | None:
        """The target of the link at a point, which is measured from the top left of a box of this size."""
        across, down = ALIGNMENTS[style.text_alignment]
        block = self._lay_out(width, style)
        number = bisect_right(block.tops, y - (height - block.tops[-1]) * down) - 1
        if not 0 <= number < len(block.lines):
            return None
        x -= _indent(block, number, width, across)
        paragraph, start, end = block.lines[number]
        for run, first, last in paragraph.pieces(start, end):
            length = paragraph.edges[last] - paragraph.edges[first]
            if 0 <= x < length:
                return run.span.link
            x -= length
        return None

    def _lay_out(self, width: float, style: Style) -> _Block:
        overflow = _overflow_of(style)
        # Whole points, so that a box of the measured width breaks lines where measuring did.
        key = None if width >= self.width or overflow == "visible" else (floor(width + SLACK), overflow)
        if self._block is None or self._block.key != key:
            lines: list[tuple[Paragraph, int, int]] = []
            for paragraph in self.paragraphs:
                if key is not None and overflow == "wrap":
                    lines += [(paragraph, start, end) for start, end in paragraph.wrap(key[0])]
                else:
                    shown = paragraph if key is None else paragraph.elided(key[0])
                    lines.append((shown, 0, len(shown.glyphs)))
            tops, widest = [0], 0.0
            for paragraph, start, end in lines:
                tops.append(tops[-1] + paragraph.tallest(start, end).line_height)
                widest = max(widest, paragraph.edges[end] - paragraph.edges[start])
            self._block = _Block(key, lines, tops, ceil(widest - SLACK))
        return self._block


def _overflow_of(style: Style) -> str:
    return "ellipsis" if style.single_line and style.text_overflow == "wrap" else style.text_overflow


def _indent(block: _Block, number: int, width: float, across: float) -> float:
    paragraph, start, end = block.lines[number]
    length = paragraph.edges[end] - paragraph.edges[start]
    if paragraph.rtl and not across and len(block.lines) > 1:
        # The block stays on the left, but its lines start where their reader does.
        return block.width - length
    return (width - length) * across
