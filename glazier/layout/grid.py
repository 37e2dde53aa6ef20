"""Grids: children fill cells a row at a time, and each row is as tall as its tallest."""

from itertools import accumulate
from typing import cast

from glazier.layout.measure import Measurer, Placement, align_offset, clamp_height, clamp_width, gaps_of
from glazier.layout.specs import MAX_COLUMNS, Grid
from glazier.tree.node import Node

Tracks = tuple[tuple[float | None, float], ...]
Cell = tuple[Node, int, int]
"""A child, its first column and how many it spans."""


def _rows(children: list[Node], columns: int) -> list[list[Cell]]:
    rows: list[list[Cell]] = []
    column = columns
    for child in children:
        span = min(child.column_span, columns)
        if column + span > columns:
            rows.append([])
            column = 0
        rows[-1].append((child, column, span))
        column += span
    return rows


class GridLayout:
    def __init__(self, measure: Measurer, automatic: bool) -> None:
        self.measure = measure
        self.automatic = automatic

    def width(self, node: Node, children: list[Node], least: bool) -> float:
        spec, gap = cast(Grid, node.layout), gaps_of(node)[0]
        if spec.min_column_width is not None:
            return (spec.min_column_width + gap) * (1 if least else max(1, len(children))) - gap
        tracks = self._tracks(node, 0.0)
        widths = self._content_widths(tracks, _rows(children, len(tracks)), gap, least, shares_too=True)
        unit = max((widths[i] / share for i, (_, share) in enumerate(tracks) if share), default=0.0)
        total = sum(unit * share or width for width, (_, share) in zip(widths, tracks, strict=True))
        return total + gap * (len(tracks) - 1)

    def height(self, node: Node, children: list[Node], width: float, least: bool) -> float:
        rows, gap = self._sized_rows(node, children, width), gaps_of(node)[1]
        return max(0.0, sum(max(cell[4] for cell in row) + gap for row in rows) - gap)

    def place(self, node: Node, children: list[Node], width: float, height: float) -> list[Placement]:
        spec, gap = cast(Grid, node.layout), gaps_of(node)[1]
        placements: list[Placement] = []
        y = 0.0
        for row in self._sized_rows(node, children, width):
            tallest = max(cell[4] for cell in row)
            for child, x, _, child_width, child_height in row:
                align = (child.align_self or spec.align) if self.automatic else "start"
                if align == "stretch" and child.fixed_height is None:
                    child_height = clamp_height(child, tallest)
                top = y + align_offset(align, tallest - child_height)
                placements.append((child, x, top, child_width, child_height))
            y += tallest + gap
        return placements

    def _tracks(self, node: Node, room: float) -> Tracks:
        spec, gap = cast(Grid, node.layout), gaps_of(node)[0]
        tracks: Tracks = spec.__dict__["tracks"]
        if spec.min_column_width is not None:
            fitting = min((room + gap) / (spec.min_column_width + gap) + 1e-9, MAX_COLUMNS)
            tracks = ((None, 1.0),) * max(1, int(fitting))
        return tracks if self.automatic else tuple((fixed, 0.0) for fixed, _ in tracks)

    def _content_widths(
        self, tracks: Tracks, rows: list[list[Cell]], gap: float, least: bool, shares_too: bool
    ) -> list[float]:
        widths = [fixed or 0.0 for fixed, _ in tracks]
        measured = [fixed is None and (shares_too or not share) for fixed, share in tracks]
        if not any(measured):
            return widths
        for child, first, span in sorted((cell for row in rows for cell in row), key=lambda cell: cell[2]):
            spanned = range(first, first + span)
            # As in CSS, a child that spans a shared column does not widen an "auto" one.
            columns = [i for i in spanned if tracks[i][1]] or [i for i in spanned if measured[i]]
            if columns and measured[columns[0]]:
                held = sum(widths[first : first + span]) + gap * (span - 1)
                missing = max(0.0, self.measure.width(child, least=least) - held)
                for column in columns:
                    widths[column] += missing / len(columns)
        return widths

    def _sized_rows(self, node: Node, children: list[Node], room: float) -> list[list[Placement]]:
        measure, gap = self.measure, gaps_of(node)[0]
        justify = cast(Grid, node.layout).justify if self.automatic else "start"
        tracks = self._tracks(node, room)
        rows = _rows(children, len(tracks))
        widths = self._content_widths(tracks, rows, gap, least=False, shares_too=False)
        spare = room - sum(widths) - gap * (len(tracks) - 1)
        if spare < 0 and self.automatic:
            narrowest = self._content_widths(tracks, rows, gap, least=True, shares_too=False)
            squeeze = min(1.0, -spare / max(1e-9, sum(widths) - sum(narrowest)))
            widths = [most - (most - least) * squeeze for most, least in zip(widths, narrowest, strict=True)]
        unit = max(0.0, spare) / (sum(share for _, share in tracks) or 1.0)
        steps = (width + unit * share + gap for width, (_, share) in zip(widths, tracks, strict=True))
        edges = [0.0, *accumulate(steps)]

        def sized(child: Node, first: int, span: int) -> Placement:
            cell = edges[first + span] - edges[first] - gap
            stretches = justify == "stretch" and child.fixed_width is None
            width = clamp_width(child, cell) if stretches else measure.fitted_width(child, cell)
            x = edges[first] + align_offset(justify, cell - width)
            return child, x, 0.0, width, measure.height(child, width)

        return [[sized(*cell) for cell in row] for row in rows]
