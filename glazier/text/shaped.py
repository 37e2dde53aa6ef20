"""An element's text, shaped once, then measured and painted in whatever box it is given."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Iterator, Sequence
from math import ceil, floor
from typing import TYPE_CHECKING, NamedTuple

from glazier.geometry.rect import Rect
from glazier.style.color import SleekColor
from glazier.text.decoration import with_backing
from glazier.text.glyph_painter import Roles, paint_line
from glazier.text.hyphens import narrowest, wrapped
from glazier.text.markup import Parsed
from glazier.text.paragraph import SLACK, Paragraph, with_ellipsis
from glazier.text.script import Script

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


_Range = tuple[Paragraph, int, int, int]
"""A line's paragraph as it is shown, its first glyph and end, and which paragraph of the text that is."""


class Page(NamedTuple):
    """Some lines, from the one that holds a grapheme."""

    start: int
    lines: int


class Line(NamedTuple):
    """A line in its place, in points."""

    paragraph: Paragraph
    start: int
    end: int
    owner: int
    x: float
    top: float
    bottom: float

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2


class _Block(NamedTuple):
    """The lines that the text makes in one width."""

    key: tuple[int, str] | None
    lines: list[_Range]
    tops: list[int]
    """With the bottom of the last line at the end."""
    width: int


class ShapedText:
    """Independent of colour and display scale. `width` and `height` are its size when nothing wraps."""

    __slots__ = (
        "_block",
        "_narrowest",
        "_script",
        "has_effects",
        "height",
        "paragraphs",
        "roles",
        "source",
        "width",
    )

    def __init__(self, paragraphs: Sequence[Paragraph], source: str | Parsed) -> None:
        self.source = source
        self.has_effects = False
        self.roles: Collection[SleekColor] = ()
        """The theme roles that its tags name."""
        if not isinstance(source, str):
            self.has_effects = any(span.effects for _, span in source.spans)
            self.roles = {span.color for _, span in source.spans if isinstance(span.color, SleekColor)}
        self._script: Script | None = None
        self.paragraphs = paragraphs
        self._block: _Block | None = None
        self._narrowest: tuple[int, int] | None = None
        width, height = 0.0, 0
        for paragraph in paragraphs:
            if paragraph.edges[-1] > width:
                width = paragraph.edges[-1]
            is_plain = paragraph.run_ends is None
            height += (
                paragraph.font_set if is_plain else paragraph.tallest(0, len(paragraph.glyphs))
            ).line_height
        self.width = ceil(width - SLACK)
        self.height = height

    @property
    def script(self) -> Script:
        if self._script is None:
            source = self.source
            self._script = Script(Parsed(source, [], [], False) if isinstance(source, str) else source)
        return self._script

    @property
    def has_links(self) -> bool:
        return not isinstance(self.source, str) and any(span.link for _, span in self.source.spans)

    def measure(self, max_width: float | None, style: Style) -> tuple[int, int]:
        """The size in whole points, within `max_width` if it can be. 0 asks for the narrowest that reads."""
        if max_width is None or max_width >= self.width or style.text_overflow == "visible":
            return self.width, self.height
        if _overflow_of(style) == "ellipsis":
            least = ceil(with_ellipsis("", self.paragraphs[0].font_set).edges[-1])
            return min(max(floor(max_width + SLACK), least), self.width), self.height
        if max_width > 0:
            block = self._lay_out(max_width, style)
            return block.width, block.tops[-1]
        if self._narrowest is None:
            block = self._lay_out(ceil(max(map(narrowest, self.paragraphs)) - SLACK), style)
            self._narrowest = block.width, block.tops[-1]
        return self._narrowest

    def paint(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        style: Style,
        density: float,
        window: tuple[float, float] | None = None,
        roles: Roles | None = None,
    ) -> tuple[Primitive, ...]:
        """Primitives in pixels for a box in points. Only lines that meet `window` are painted."""
        across, down = ALIGNMENTS[style.text_alignment]
        out: list[Primitive] = []
        paragraph = self.paragraphs[0]
        if paragraph.font_set.properties.rtl:
            across = 1 - across
        one_line = len(self.paragraphs) == 1 and window is None
        if one_line and self.width > width and (overflow := _overflow_of(style)) != "visible":
            one_line = overflow == "ellipsis" and paragraph.run_ends is None
            if one_line:
                paragraph = paragraph.elided(floor(width + SLACK))
        if one_line:  # nothing to lay out
            x += (width - paragraph.edges[-1]) * across
            y += (height - self.height) * down + self.height / 2
            paint_line(out, paragraph, 0, len(paragraph.glyphs), x, y, style, density, None, roles)
        else:
            for line in self.lines(x, y, width, height, style, window):
                paint_line(out, *line[:3], line.x, line.middle, style, density, None, roles)
        if style.text_effect is not None or style.text_shadow or style.text_outline_width:
            out = with_backing(out, style, density, paragraph.font_set)
        return tuple(out)

    def lines(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        style: Style,
        window: tuple[float, float] | None = None,
        page: Page | None = None,
    ) -> Iterator[Line]:
        """Where the lines are in a box: those of one page if there are pages, and that meet `window`."""
        across, down = ALIGNMENTS[style.text_alignment]
        block = self._lay_out(width, style)
        tops = block.tops
        first, last = self._lines_of(block, page)
        y += (height - tops[last] + tops[first]) * down - tops[first]
        if window is not None:
            margin = self.paragraphs[0].font_set.line_height * _WINDOW_MARGIN
            first = max(bisect_right(tops, window[0] - margin - y) - 1, first)
            last = min(bisect_left(tops, window[1] + margin - y), last)
        for number in range(first, last):
            left = x + _indent(block, number, width, across)
            yield Line(*block.lines[number], left, y + tops[number], y + tops[number + 1])

    def page_range(self, width: float, style: Style, page: Page | None) -> tuple[int, int]:
        """The first grapheme of a page, and the one after its last."""
        block = self._lay_out(width, style)
        first, last = self._lines_of(block, page)
        end = self._start_of(block.lines[last]) if last < len(block.lines) else len(self.script.graphemes)
        return self._start_of(block.lines[first]), end

    def page_height(self, width: float | None, style: Style, lines: int) -> int:
        """The most that so many lines in a row take, so that a box need not change from page to page."""
        tops = self._lay_out(self.width if width is None else width, style).tops
        least = lines * self.paragraphs[0].font_set.line_height
        return max(least, *(tops[min(at + lines, len(tops) - 1)] - top for at, top in enumerate(tops)))

    def link_boxes(self, lines: Iterable[Line]) -> Iterator[tuple[int, Rect]]:
        """Each piece of a link on these lines, with the link's place in `script.links`."""
        links = self.script.links
        for line in lines:
            origin, left, paragraph = self.script.paragraph_starts[line.owner], line.x, line.paragraph
            for run, first, last in paragraph.pieces(line.start, line.end):
                length = paragraph.edges[last] - paragraph.edges[first]
                if run.span.link is not None and first < last:
                    index = origin + paragraph.clusters[first]
                    number = max(bisect_right(links, index, key=lambda link: link.start) - 1, 0)
                    yield number, Rect(left, line.top, length, line.bottom - line.top)
                left += length

    def _start_of(self, line: _Range) -> int:
        paragraph, start, _, owner = line
        index = paragraph.character_at(start) if start else 0
        return self.script.count_before(self.script.paragraph_starts[owner] + index)

    def _lines_of(self, block: _Block, page: Page | None) -> tuple[int, int]:
        count = len(block.lines)
        if page is None:
            return 0, count
        first = max(bisect_right(block.lines, page.start, key=self._start_of) - 1, 0)
        return first, min(first + page.lines, count)

    def _lay_out(self, width: float, style: Style) -> _Block:
        overflow = _overflow_of(style)
        # Whole points, so that a box of the measured width breaks lines where measuring did.
        key = None if width >= self.width or overflow == "visible" else (floor(width + SLACK), overflow)
        if self._block is None or self._block.key != key:
            lines: list[_Range] = []
            for owner, paragraph in enumerate(self.paragraphs):
                if key is not None and overflow == "wrap":
                    shown, ranges = wrapped(paragraph, key[0])
                    lines += [(shown, start, end, owner) for start, end in ranges]
                else:
                    shown = paragraph if key is None else paragraph.elided(key[0])
                    lines.append((shown, 0, len(shown.glyphs), owner))
            tops, widest = [0], 0.0
            for paragraph, start, end, _ in lines:
                tops.append(tops[-1] + paragraph.tallest(start, end).line_height)
                widest = max(widest, paragraph.edges[end] - paragraph.edges[start])
            self._block = _Block(key, lines, tops, ceil(widest - SLACK))
        return self._block


def _overflow_of(style: Style) -> str:
    return "ellipsis" if style.single_line and style.text_overflow == "wrap" else style.text_overflow


def _indent(block: _Block, number: int, width: float, across: float) -> float:
    paragraph, start, end, _ = block.lines[number]
    length = paragraph.edges[end] - paragraph.edges[start]
    if paragraph.font_set.properties.rtl:
        across = 1 - across
    elif paragraph.rtl and not across and len(block.lines) > 1:
        # The block stays on the left, but its lines start where their reader does.
        return block.width - length
    return (width - length) * across
