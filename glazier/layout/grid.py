"""Grids: children fill cells a row at a time, and each row is as tall as its tallest."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, chain
from typing import TYPE_CHECKING, Any, TypeAlias

from glazier import checks
from glazier.core.node import Node
from glazier.core.records import ACROSS, DOWN, Align
from glazier.geometry.rect import Pair
from glazier.layout.measure import (
    Measurer,
    align_offset,
    clamp_height,
    gaps_of,
    offset_within,
    stretched_width,
)
from glazier.layout.sharing import EPSILON, share_out
from glazier.layout.specs import Layout, check_align, measured_by

if TYPE_CHECKING:
    from glazier.layout.measure import LayoutChildren
    from glazier.layout.specs import Cell


Tracks = tuple[tuple[float | None, float], ...]
Slot = tuple[Node, int, int]
"""A child, its first column and how many it spans."""


Sized = tuple[Node, float, float, float]
"""A child, with its left, width and height."""

Track: TypeAlias = float | str


MAX_COLUMNS = 10_000
_AUTO = None, 0.0


def _track(value: Any) -> tuple[float | None, float]:
    """A column as (fixed width, share of the spare width)."""
    if not isinstance(value, str):
        return checks.non_negative(value), 0.0
    word = value.strip().lower()
    if word == "auto":
        return _AUTO
    if word.endswith("fr") and word[:-2].replace(".", "", 1).isdecimal():
        return None, checks.positive(float(word[:-2]))
    raise ValueError(f'expected a width, "auto" or a share such as "1fr", not {value!r}')


def _tracks(value: Any) -> tuple[tuple[float | None, float], ...]:
    listed = isinstance(value, (tuple, list))
    if not 1 <= (len(value) if listed else checks.integer(value)) <= MAX_COLUMNS:
        raise ValueError(f"expected from 1 to {MAX_COLUMNS:,} columns")
    return tuple(map(_track, value)) if listed else ((None, 1.0),) * value


@dataclass(frozen=True)
class Grid(Layout):
    """Places children in cells, a row at a time. Give either `columns` or `min_column_width`."""

    columns: int | Sequence[Track] | None = None
    """A number of equal columns, or each one's width: points, "auto" or a share such as "1fr"."""
    min_column_width: float | None = None
    """Makes as many equal columns of at least this width as fit."""
    justify: Align = "stretch"
    """Where children sit horizontally in their cells."""

    tracks: Tracks = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        super().__post_init__()
        if (self.columns is None) == (self.min_column_width is None):
            raise TypeError("Grid takes either columns or min_column_width, as in Grid(columns=4).")
        self._check("justify", check_align)
        self._check("min_column_width", checks.optional(checks.positive))
        self.__dict__["tracks"] = self._check("columns", checks.optional(_tracks))

    def measure(self, children: LayoutChildren, width: float | None) -> Pair:
        return measured_by(GridLayout(self, children.measurer), children, width)

    def arrange(self, children: LayoutChildren, width: float, height: float) -> Iterable[Cell]:
        return GridLayout(self, children.measurer).place(children.parent, children.nodes, width, height)


def _rows(children: list[Node], columns: int) -> list[list[Slot]]:
    rows: list[list[Slot]] = []
    column = columns
    for child in children:
        span = min(child.values.column_span, columns)
        if column + span > columns:
            rows.append([])
            column = 0
        rows[-1].append((child, column, span))
        column += span
    return rows


def _squeezed(room: float, least: list[float], wanted: list[float]) -> list[float]:
    """Columns or rows that lack room each get their least, and then equal shares of what is left."""
    return share_out(max(room, sum(least)), least, [1.0] * len(least), least, wanted, grows=True)


class GridLayout:
    """The arithmetic of a grid."""

    def __init__(self, given: Grid, measure: Measurer) -> None:
        self.given = given
        self.measure = measure
        self.automatic = measure.automatic

    def width(self, node: Node, children: list[Node], least: bool) -> float:
        spec, gap = self.given, gaps_of(node)[0]
        if spec.min_column_width is not None:
            return (spec.min_column_width + gap) * (1 if least else max(1, len(children))) - gap
        tracks = self._tracks(node, 0.0)
        rows, shares = _rows(children, len(tracks)), [share for _, share in tracks]
        widths, unit = self._content_widths(tracks, rows, gap, least), 0.0
        for child, first, span in chain.from_iterable(rows):
            if share := sum(shares[first : first + span]):
                held = sum(widths[first : first + span]) + gap * (span - 1)
                unit = max(unit, (self.measure.width(child, least=least) - held) / share)
        return sum(widths) + unit * sum(shares) + gap * (len(tracks) - 1)

    def height(self, node: Node, children: list[Node], width: float, least: bool) -> float:
        rows, gap = self._sized_rows(node, children, width), gaps_of(node)[1]
        self.measure.rows[node] = width, rows
        return max(0.0, sum(self._heights(rows, least)) + gap * (len(rows) - 1))

    def place(self, node: Node, children: list[Node], width: float, height: float) -> list[Cell]:
        spec, gap = self.given, gaps_of(node)[1]
        measured_at, rows = self.measure.rows.pop(node, (None, []))
        if measured_at != width:
            rows = self._sized_rows(node, children, width)
        heights, room = self._heights(rows, least=False), height - gap * (len(rows) - 1)
        if sum(heights) > room + EPSILON and not node.overflow & DOWN:
            heights = _squeezed(room, self._heights(rows, least=True), heights)
        placements: list[Cell] = []
        y = 0.0
        for row, tallest in zip(rows, heights, strict=True):
            for child, x, child_width, child_height in row:
                align = (child.values.align_self or spec.align) if self.automatic else "start"
                if child.values.size_scale[1]:
                    child_height = self.measure.height(child, child_width, tallest)
                elif child_height > tallest or (align == "stretch" and child.box.fixed_height is None):
                    child_height = clamp_height(child, tallest)
                top = y + align_offset(align, tallest - child_height)
                placements.append((x, top, child_width, child_height))
            y += tallest + gap
        return placements

    def _heights(self, rows: list[list[Sized]], least: bool) -> list[float]:
        if least and self.automatic:
            measure = self.measure.height
            return [max(measure(child, width, least=True) for child, _, width, _ in row) for row in rows]
        return [max(cell[3] for cell in row) for row in rows]

    def _tracks(self, node: Node, room: float) -> Tracks:
        spec, gap = self.given, gaps_of(node)[0]
        tracks: Tracks = spec.tracks
        if spec.min_column_width is not None:
            fitting = min((room + gap) / max(spec.min_column_width + gap, EPSILON) + 1e-9, MAX_COLUMNS)
            tracks = ((None, 1.0),) * max(1, int(fitting))
        return tracks if self.automatic else tuple((fixed, 0.0) for fixed, _ in tracks)

    def _content_widths(self, tracks: Tracks, rows: list[list[Slot]], gap: float, least: bool) -> list[float]:
        """Those of the fixed and the "auto" columns. The shared ones are left at 0."""
        widths = [fixed or 0.0 for fixed, _ in tracks]
        if _AUTO not in tracks:
            return widths
        for child, first, span in sorted(chain.from_iterable(rows), key=lambda cell: cell[2]):
            spanned = range(first, first + span)
            columns = [i for i in spanned if tracks[i] == _AUTO]
            # As in CSS, a child that spans a shared column does not widen an "auto" one.
            if columns and not any(tracks[i][1] for i in spanned):
                held = sum(widths[first : first + span]) + gap * (span - 1)
                missing = max(0.0, self.measure.width(child, least=least) - held)
                for column in columns:
                    widths[column] += missing / len(columns)
        return widths

    def _sized_rows(self, node: Node, children: list[Node], room: float) -> list[list[Sized]]:
        measure, gap = self.measure, gaps_of(node)[0]
        justify = self.given.justify if self.automatic else "start"
        tracks = self._tracks(node, room)
        rows = _rows(children, len(tracks))
        widths = self._content_widths(tracks, rows, gap, least=False)
        spare = room - sum(widths) - gap * (len(tracks) - 1)
        if spare < 0 and self.automatic:
            narrowest = self._content_widths(tracks, rows, gap, least=True)
            widths = _squeezed(room - gap * (len(tracks) - 1), narrowest, widths)
        unit = max(0.0, spare) / (sum(share for _, share in tracks) or 1.0)
        steps = (width + unit * share + gap for width, (_, share) in zip(widths, tracks, strict=True))
        edges = [0.0, *accumulate(steps)]

        def sized(child: Node, first: int, span: int) -> Sized:
            cell = max(0.0, edges[first + span] - edges[first] - gap)
            stretches = justify == "stretch" and child.box.fixed_width is None
            width = stretched_width(child, cell) if stretches else measure.fitted_width(child, cell)
            x = edges[first] + offset_within(node, ACROSS, justify, cell - width)
            return child, x, width, measure.height(child, width)

        return [[sized(*cell) for cell in row] for row in rows]
