"""Figures as pixels, through aggdraw. Points are complex numbers, in pixels."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import accumulate, compress, islice, repeat
from math import pi
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from glazier.geometry import lines
from glazier.geometry.color import Color
from glazier.geometry.lines import FAR, Cubic, Line
from glazier.geometry.rect import PixelBounds

_SWELL = 0.25
"""aggdraw grows what it fills by this much, unless it also has a pen, which is three times slower."""
_MOST_LENGTH = 200_000.0
"""The rasteriser drops edges once one outline has crossed a few million pixels, so longer strokes are cut."""
_FEW_POINTS = 128
_THIN = 3.0
_TIE = (1 + 2j) / 64
"""Moves a hard edge off the middles of pixels, which would otherwise count as on both sides of it."""


class Stroke(NamedTuple):
    """How a line is drawn."""

    width: float
    round_ends: bool = True
    dash: Sequence[float] = ()


class Figure(NamedTuple):
    """Lines or runs of curves, stroked, or else filled together by the non-zero rule."""

    lines: Sequence[Line] = ()
    curves: Sequence[Sequence[Cubic]] = ()
    stroke: Stroke | None = None


class Area(NamedTuple):
    """What the rasteriser can take as it is: an outline to fill, or a thin line to stroke."""

    figure: int
    """Which of the figures it comes from."""
    points: Line
    bounds: PixelBounds
    is_inset: bool
    width: float
    """Of a line. An outline has none."""


def trace(figures: Sequence[Figure], hard: bool = False) -> list[Area]:
    """The areas that some figures cover, in the same order. `hard` fits them for pixel art."""
    flattened = iter(lines.flatten([curves for figure in figures for curves in figure.curves]))
    parts = [[*given, *islice(flattened, len(curves))] for given, curves, _ in figures]
    if not (every := [line for part in parts for line in part]):
        return []
    if abs(np.concatenate(every).view(np.float64)).max() > FAR:
        parts = [
            [lines.brought_near(line if figure.stroke else np.append(line, line[0])) for line in part]
            for figure, part in zip(figures, parts, strict=True)
        ]
    thin = {} if hard else _thin_strokes(figures, parts)
    if len(thin) == len(figures):
        return [*thin.values()]

    # Each area is a fill's lines, or a count of the stroked lines, which are all outlined at once.
    plan: list[tuple[int, list[Line] | int]] = []
    stroked: list[tuple[Line, float, bool, float]] = []
    for index, ((_, _, stroke), part) in enumerate(zip(figures, parts, strict=True)):
        if index in thin:
            continue
        if stroke is None:
            plan.append((index, part))
            continue
        reach = min((max(round(stroke.width), 1) if hard else stroke.width) / 2, FAR)
        if stroke.dash:
            part = [piece for line in part for piece in lines.dashes(line, stroke.dash)]
        if hard and reach % 1:
            part = [lines.centred_if_a_dot(line) for line in part]
            if stroke.round_ends and not stroke.dash:
                part = [lines.centred_if_whole(line) for line in part]
        for batch in (part,) if len(part) == 1 and len(part[0]) < _FEW_POINTS else _batches(part):
            inset = _SWELL if len(batch) == 1 and reach > 1.5 * _SWELL and not hard else 0.0
            for line in batch:
                if lines.is_closed(line):
                    stroked.append((lines.opened(line), reach, False, 0.0))
                else:
                    stroked.append((line, reach, stroke.round_ends, inset))
            plan.append((index, len(batch)))
    outlines, are_inset = lines.stroke_outlines(stroked, hard) if stroked else ([], [])

    found, done = [], 0
    for index, loops in plan:
        if loops and isinstance(loops, int):
            found.append((index, lines.joined(outlines[done : done + loops]), are_inset[done]))
            done += loops
        elif loops:
            found.append((index, lines.joined(loops), False))
    boxes = _bounds([points for _, points, _ in found], _SWELL)
    areas = [
        Area(index, points, box, inset, 0.0) for (index, points, inset), box in zip(found, boxes, strict=True)
    ]
    return sorted([*areas, *thin.values()], key=itemgetter(0)) if thin else areas


def _thin_strokes(figures: Sequence[Figure], parts: list[list[Line]]) -> dict[int, Area]:
    """The figures that aggdraw can stroke itself, which is quicker than giving it their outlines.

    It has only mitred joins and flat ends. On a thin and smooth line these look round, once the ends are
    drawn out to cover as much as round ones would.
    """
    found = [
        (index, part[0], stroke.width, stroke.width * stroke.round_ends * (pi / 8))
        for index, ((_, _, stroke), part) in enumerate(zip(figures, parts, strict=True))
        if stroke
        and stroke.width <= _THIN
        and not stroke.dash
        and len(part) == 1
        and 1 < len(part[0]) < _FEW_POINTS
    ]
    if not found:
        return {}
    indices, given, widths, extras = zip(*found, strict=True)
    drawn_out, are_smooth = lines.drawn_out(given, extras)
    boxes = _bounds(drawn_out, np.multiply(widths, 0.55))
    areas = zip(indices, drawn_out, boxes, repeat(False), widths)
    return {area[0]: Area._make(area) for area in compress(areas, are_smooth)}


def _batches(part: list[Line]) -> list[list[Line]]:
    """A stroke's lines in groups that the rasteriser can take. Nearly always there is one."""
    if not part or lines.distances_along(np.concatenate(part))[-1] < _MOST_LENGTH:
        return [part]
    batches: list[list[Line]] = [[]]
    room = _MOST_LENGTH
    for line in part:
        along, first = lines.distances_along(line), 0
        while along[-1] - along[first] > room and first < len(line) - 2:
            last = min(max(int(along.searchsorted(along[first] + room)), first + 1), len(line) - 2)
            batches[-1].append(line[first : last + 1])
            batches.append([])
            first, room = last, _MOST_LENGTH
        batches[-1].append(line[first:])
        room -= along[-1] - along[first] + 1
        if room < 0:
            batches.append([])
            room = _MOST_LENGTH
    return batches


def _bounds(outlines: list[Line], reach: float | NDArray[np.float64]) -> list[PixelBounds]:
    if not outlines:
        return []
    axes = np.concatenate(outlines).view(np.float64).reshape(-1, 2).T
    starts = [*accumulate(map(len, outlines[:-1]), initial=0)]
    near, far = (
        np.minimum.reduceat(axes, starts, 1) - reach,
        np.maximum.reduceat(axes, starts, 1) + (1 + reach),
    )
    return list(zip(*np.floor(np.concatenate((near, far))).astype(int).tolist(), strict=True))


def colored(areas: Iterable[tuple[Area, Color]], box: PixelBounds, hard: bool = False) -> NDArray[np.uint8]:
    """Areas laid over each other, as premultiplied pixels of (height, width, 4)."""
    # AGG blends each channel towards the colour, which on premultiplied pixels is source-over.
    return _fill("RGBA", [*areas], box, hard)


def coverage(areas: Iterable[Area], box: PixelBounds, hard: bool = False) -> NDArray[np.uint8]:
    """How much of each pixel some areas cover, from 0 to 255, as (height, width, 1)."""
    return _fill("L", [(area, Color(255, 255, 255)) for area in areas], box, hard)


def _fill(mode: str, areas: list[tuple[Area, Color]], box: PixelBounds, hard: bool) -> NDArray[np.uint8]:
    import aggdraw

    width, height, corner = box[2] - box[0], box[3] - box[1], complex(box[0], box[1]) - _TIE * hard
    surface, no_line = aggdraw.Draw(mode, (width, height), None), aggdraw.Pen((0, 0, 0), 0, 0)
    surface.frombytes(bytes(width * height * len(mode)))  # quicker than its own clearing
    surface.setantialias(not hard)
    tools: dict[tuple[Color, float], Any] = {}
    # Numpy costs more for each call than for each point, so they are all converted at once.
    joined = np.concatenate([area.points for area, _ in areas] or [np.empty(0, complex)]) - corner
    every, end = joined.view(np.float64).tolist(), 0
    for (_, points, _, is_inset, across), color in areas:
        if (tool := tools.get((color, across))) is None:
            made = aggdraw.Pen(color[:3], across, color.a) if across else aggdraw.Brush(color[:3], color.a)
            tool = tools[color, across] = made
        numbers = every[end : (end := end + 2 * len(points))]
        if across:
            surface.line(numbers, tool)
        else:
            surface.polygon(numbers, tool, None if is_inset else no_line)
    return np.frombuffer(surface.tobytes(), np.uint8).reshape(height, width, len(mode))
