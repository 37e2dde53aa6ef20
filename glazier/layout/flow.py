"""Rows and columns, by the rules of CSS flexbox. A child with a size of its own never shrinks."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from math import inf
from typing import TYPE_CHECKING

from glazier import checks
from glazier.core.node import Node
from glazier.core.records import ACROSS, DOWN, NO_LIMITS
from glazier.geometry.rect import Pair
from glazier.layout.measure import (
    Measurer,
    align_offset,
    clamp_height,
    clamp_width,
    gaps_of,
    min_width_yields,
    offset_within,
    padding_of,
    stretched_width,
)
from glazier.layout.sharing import EPSILON, share_out, without_noise
from glazier.layout.specs import Justify, Layout, measured_by

if TYPE_CHECKING:
    from glazier.layout.measure import LayoutChildren, Line
    from glazier.layout.specs import Cell


@dataclass(frozen=True, kw_only=True)
class Flow(Layout):
    """What rows and columns share."""

    justify: Justify = "start"
    """How spare room along the line is used."""
    wrap: bool = False
    """Whether children that do not fit start a new line."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self._check("justify", _check_justify)
        self._check("wrap", checks.boolean)


@dataclass(frozen=True, kw_only=True)
class Row(Flow):
    """Places children from left to right."""

    def measure(self, children: LayoutChildren, width: float | None) -> Pair:
        return measured_by(RowLayout(self, children.measurer), children, width)

    def arrange(self, children: LayoutChildren, width: float, height: float) -> Iterable[Cell]:
        return RowLayout(self, children.measurer).place(children.parent, children.nodes, width, height)


@dataclass(frozen=True, kw_only=True)
class Column(Flow):
    """Places children from top to bottom."""

    def measure(self, children: LayoutChildren, width: float | None) -> Pair:
        return measured_by(ColumnLayout(self, children.measurer), children, width)

    def arrange(self, children: LayoutChildren, width: float, height: float) -> Iterable[Cell]:
        return ColumnLayout(self, children.measurer).place(children.parent, children.nodes, width, height)


_check_justify = checks.one_of(Justify)
_STACKED = Flow(align="start")


def _lines(sizes: list[float], gap: float, room: float) -> Iterator[slice]:
    start, used = 0, -gap
    for index, size in enumerate(sizes):
        if index > start and used + gap + size > room + EPSILON:
            yield slice(start, index)
            start, used = index, -gap
        used += gap + size
    yield slice(start, len(sizes))


def _spacing(justify: str, spare: float, count: int) -> tuple[float, float]:
    """The room before the first child, and the extra between children."""
    if spare <= 0 or not justify.startswith("space"):
        return align_offset(justify, spare), 0.0
    if justify == "space_between":
        return 0.0, spare / max(1, count - 1)
    if justify == "space_around":
        return spare / count / 2, spare / count
    return spare / (count + 1), spare / (count + 1)


class _FlowLayout:
    """What the arithmetic of rows and of columns share."""

    def __init__(self, given: Flow, measure: Measurer) -> None:
        self.spec = given if measure.automatic else _STACKED
        self.measure = measure
        self.automatic = measure.automatic

    def align(self, spec: Flow, child: Node) -> str:
        return (self.automatic and child.values.align_self) or spec.align

    def flex(
        self,
        line: list[Node],
        sizes: list[float],
        room: float,
        axis: int,
        base: Callable[[int], float],
        least: Callable[[int], float] | None,
    ) -> float:
        """Grow or shrink `sizes` to fill the room, and return what is left over.

        `base` gives a child's size before its limits, and `least` how far it can shrink.
        """
        spare = room - sum(sizes)
        grows = spare > 0
        weights = [child.values.grow for child in line] if grows else []
        if not self.automatic or abs(spare) < EPSILON or not (any(weights) if grows else least):
            return spare
        limits = [child.box.limits for child in line]
        if grows and limits.count(NO_LIMITS) == len(limits):  # nothing can be stopped by a limit
            share = spare / max(sum(weights), 1)
            sizes[:] = [
                without_noise(size + share * weight) if weight else size
                for size, weight in zip(sizes, weights, strict=True)
            ]
            return room - sum(sizes)
        bases, floors, ceilings = [], [], []
        for index, size in enumerate(sizes):
            own = limits[index]
            bases.append(size if own is NO_LIMITS else base(index))
            ceilings.append(own[2 + axis])
            if grows or least is None:
                floors.append(own[axis])
            else:
                insets = padding_of(line[index])
                padding = insets[1 - axis] + insets[3 - axis]
                weights.append(bases[index] - padding)
                floors.append(min(size, max(least(index), padding)))
        if not (grows or axis) and sum(floors) > room:
            for index, child in enumerate(line):
                if child.box.fixed_width is None and min_width_yields(child):
                    given = max(floors[index] - self.measure.narrowest(child, room), 0.0)
                    floors[index] -= min(given, max(sum(floors) - room, 0.0))
        sizes[:] = share_out(room, bases, weights, floors, ceilings, grows)
        return room - sum(sizes)


class RowLayout(_FlowLayout):
    def width(self, node: Node, children: list[Node], least: bool) -> float:
        widths = [self.measure.width(child, least=least and self.automatic) for child in children]
        if least and self.spec.wrap:
            return max(widths, default=0.0)
        return sum(widths) + gaps_of(node)[0] * max(0, len(widths) - 1)

    def height(self, node: Node, children: list[Node], width: float, least: bool) -> float:
        height, gap = self.measure.height, gaps_of(node)[1]
        lines = self._lines(node, children, width)
        self.measure.rows[node] = width, lines
        least = least and not self.spec.wrap  # the lines of one that wraps keep their heights
        total = -gap
        for line, widths, _ in lines:
            tallest = 0.0
            for child, child_width in zip(line, widths, strict=True):
                if (own := height(child, child_width, None, least)) > tallest:
                    tallest = own
            total += gap + tallest
        return total

    def place(self, node: Node, children: list[Node], width: float, height: float) -> list[Cell]:
        spec, (gap, line_gap) = self.spec, gaps_of(node)
        measure = self.measure.height
        placements: list[Cell] = []
        y = 0.0
        room, lines = self.measure.rows.pop(node, (None, ()))
        for line, widths, spare in lines if room == width else self._lines(node, children, width):
            thickness = height
            if spec.wrap:
                thickness = max(measure(*each, height) for each in zip(line, widths, strict=True))
            x, extra = _spacing(spec.justify, spare, len(line))
            if node.overflow & ACROSS:
                x = max(0.0, x)
            for child, child_width in zip(line, widths, strict=True):
                align = self.align(spec, child)
                if align == "stretch" and child.box.fixed_height is None:
                    child_height = clamp_height(child, thickness)
                    if node.overflow & DOWN:
                        child_height = max(child_height, measure(child, child_width, least=True))
                else:
                    child_height = measure(child, child_width, height)
                top = y + offset_within(node, DOWN, align, thickness - child_height)
                placements.append((x, top, child_width, child_height))
                x += child_width + gap + extra
            y += thickness + line_gap
        return placements

    def _lines(self, node: Node, children: list[Node], room: float) -> list[Line]:
        measure, gap, wraps = self.measure.width, gaps_of(node)[0], self.spec.wrap
        natural = [measure(child, room) for child in children]
        lines = []
        for part in _lines(natural, gap, room) if wraps else (slice(None),):
            line, widths = children[part], natural[part]

            def least(index: int, line: list[Node] = line) -> float:
                return measure(line[index], room, least=True)

            def base(index: int, line: list[Node] = line) -> float:
                return self.measure.unlimited(line[index], None, room)

            shrinks = wraps or not node.overflow & ACROSS
            spare = self.flex(line, widths, room - gap * (len(line) - 1), 0, base, least if shrinks else None)
            lines.append((line, widths, spare))
        return lines


class ColumnLayout(_FlowLayout):
    def width(self, node: Node, children: list[Node], least: bool) -> float:
        measure = self.measure
        widths = [measure.width(child, least=least) for child in children]
        if not (self.spec.wrap and children):
            return max(widths, default=0.0)
        fixed = None if node.values.size_scale[1] else node.box.fixed_height
        room = clamp_height(node, inf if fixed is None else fixed)
        (line_gap, gap), (top, _, bottom, _) = gaps_of(node), padding_of(node)
        heights = [measure.height(*each) for each in zip(children, widths, strict=True)]
        lines = _lines(heights, gap, room - top - bottom)
        return sum(max(widths[part]) + line_gap for part in lines) - line_gap

    def height(self, node: Node, children: list[Node], width: float, least: bool) -> float:
        measure, widths = self.measure.height, self._widths(node, children, width)
        least = least and self.automatic
        heights = [measure(*each, least=least) for each in zip(children, widths, strict=True)]
        return sum(heights) + gaps_of(node)[1] * max(0, len(heights) - 1)

    def place(self, node: Node, children: list[Node], width: float, height: float) -> list[Cell]:
        spec, (line_gap, gap) = self.spec, gaps_of(node)
        measure = self.measure.height
        all_widths = self._widths(node, children, width)
        natural = [measure(*each, height) for each in zip(children, all_widths, strict=True)]
        placements: list[Cell] = []
        x = 0.0
        for part in _lines(natural, gap, height) if spec.wrap else (slice(None),):
            line, widths, heights = children[part], all_widths[part], natural[part]

            def least(index: int, line: list[Node] = line, widths: list[float] = widths) -> float:
                return measure(line[index], widths[index], height, least=True)

            def base(index: int, line: list[Node] = line, widths: list[float] = widths) -> float:
                return self.measure.unlimited(line[index], widths[index], height)

            scrolls, room = node.overflow & DOWN, height - gap * (len(line) - 1)
            spare = self.flex(line, heights, room, 1, base, None if scrolls else least)
            y, extra = _spacing(spec.justify, max(0.0, spare) if scrolls else spare, len(line))
            thickness = max(widths) if spec.wrap else width
            for child, child_width, child_height in zip(line, widths, heights, strict=True):
                align = self.align(spec, child)
                if spec.wrap and align == "stretch" and child.box.fixed_width is None:
                    child_width = clamp_width(child, thickness)
                left = x
                if align != "stretch":
                    left += offset_within(node, ACROSS, align, thickness - child_width)
                placements.append((left, y, child_width, child_height))
                y += child_height + gap + extra
            x += thickness + line_gap
        return placements

    def _widths(self, node: Node, children: list[Node], room: float) -> list[float]:
        spec, measure = self.spec, self.measure
        widths = []
        for child in children:
            if child.box.fixed_width is None and not spec.wrap and self.align(spec, child) == "stretch":
                width = stretched_width(child, room)
                if node.overflow & ACROSS and child.values.layout is not None:
                    width = max(width, measure.width(child, least=True))
            else:
                width = measure.fitted_width(child, room)
            widths.append(width)
        return widths
