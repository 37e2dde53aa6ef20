"""Lines, and the outlines of their strokes. Points are complex numbers, in pixels.

Numpy costs more for each call than for each point, so these functions take a whole drawing's lines at once.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, chain, pairwise
from math import floor, pi, sqrt
from typing import Any, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from glazier.errors import LimitError
from glazier.geometry.affine import IDENTITY, Affine

Line: TypeAlias = NDArray[np.complex128]
"""Points joined by straight segments. It is closed if it ends where it began."""
Cubic: TypeAlias = tuple[complex, complex, complex, complex]

FAR = 1e6
"""The rasteriser's fixed-point numbers overflow not far past this."""
MOST_DASHES = 200_000

_FLATNESS = 0.05
"""How far a segment may stray from the curve that it stands for."""
_MOST_STEPS = 2048
_SAME_POINT = 1e-6
_GENTLE = 0.8
"""The tangent of the sharpest turn at which a mitred join passes for a round one."""


def _runs(counts: NDArray[np.intp]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """For runs of these lengths laid end to end: each item's run, and its place in that run."""
    run = np.arange(len(counts)).repeat(counts)
    return run, np.arange(len(run)) - (counts.cumsum() - counts)[run]


def _split(points: Line, ends: NDArray[Any]) -> list[Line]:
    return [points[start:end] for start, end in pairwise([0, *ends.tolist()])]


@lru_cache(maxsize=4)
def _as_complex(transform: Affine) -> tuple[complex, complex, complex]:
    """A transform takes p to first * p + second * conjugate(p) + third."""
    a, b, c, d, x, y = transform
    return complex(a + d, b - c) / 2, complex(a - d, b + c) / 2, complex(x, y)


def moved(line: Line, transform: Affine) -> Line:
    """A transformed copy."""
    if transform == IDENTITY:
        return line.copy()
    turn, skew, shift = _as_complex(transform)
    return line * turn + (line.conj() * skew + shift if skew else shift)


def moved_curves(subpaths: Sequence[Sequence[Cubic]], transform: Affine) -> Sequence[Sequence[Cubic]]:
    """Runs of curves, transformed."""
    if transform == IDENTITY:
        return subpaths
    turn, skew, shift = _as_complex(transform)
    if skew:
        return [
            [cast(Cubic, [p * turn + p.conjugate() * skew + shift for p in curve]) for curve in curves]
            for curves in subpaths
        ]
    return [
        [(a * turn + shift, b * turn + shift, c * turn + shift, d * turn + shift) for a, b, c, d in curves]
        for curves in subpaths
    ]


def flatten(subpaths: Sequence[Sequence[Cubic]]) -> list[Line]:
    """A line that follows each run of curves."""
    if not subpaths:
        return []
    corners = chain.from_iterable(chain.from_iterable(subpaths))
    a, b, c, d = np.fromiter(corners, np.complex128).reshape(-1, 4).T
    first, second = a - 2 * b + c, b - 2 * c + d
    fine = np.sqrt(np.maximum(abs(first), abs(second)) * (0.5 / _FLATNESS))
    # A long curve turns so little at each step that it may stray three times as far.
    steps = np.ceil(np.minimum(fine, 4 + fine * 0.6)).clip(1, _MOST_STEPS)
    last_curves = np.fromiter(map(len, subpaths), np.intp).cumsum() - 1
    counts = steps.astype(np.intp)
    counts[last_curves] += 1
    curve, step = _runs(counts)
    t, points = (step / steps[curve]).astype(np.complex128), (second - first).repeat(counts)
    for term in (3 * first, 3 * (b - a), a):
        points *= t
        points += term.repeat(counts)
    return _split(points, counts.cumsum()[last_curves])


@lru_cache(maxsize=256)
def _unit_arc(steps: int, start: float, sweep: float) -> Line:
    return np.asarray(-1j * np.exp(1j * (start + np.arange(steps + 1) * (sweep / steps))))


def unit_arc(radius: float, start: float, sweep: float) -> Line:
    """Part of the unit circle, in radians clockwise from the top, fine enough to draw at this radius."""
    return _unit_arc(min(3 + int(abs(sweep) * sqrt(radius / (3 * _FLATNESS))), _MOST_STEPS), start, sweep)


def brought_near(line: Line) -> Line:
    """The same line where it is within `FAR` of the origin. The rest runs along that square's edge."""
    for _ in range(2):
        for edge in (-FAR, FAR):
            past = line.real - edge
            at = np.flatnonzero(past[:-1] * past[1:] < 0)
            share = past[at] / (past[at] - past[at + 1])
            line = np.insert(line, at + 1, line[at] + (line[at + 1] - line[at]) * share)
        line = line.imag + 1j * line.real.clip(-FAR, FAR)
    return line


def distances_along(line: Line) -> NDArray[np.float64]:
    """How far along the line each of its points is."""
    return np.concatenate(([0.0], abs(line[1:] - line[:-1]).cumsum()))


def dashes(line: Line, pattern: Sequence[float]) -> list[Line]:
    """The pieces that are drawn, given the lengths of dashes and gaps in turn."""
    along, period = distances_along(line), sum(pattern)
    repeats = int(along[-1] / period) + 1
    if repeats * len(pattern) // 2 > MOST_DASHES:
        raise LimitError(f"A line has at most {MOST_DASHES:,} dashes. Make them longer, or the line shorter.")
    marks = (np.arange(repeats)[:, None] * period + np.cumsum([0, *pattern[:-1]])).reshape(-1, 2)
    starts, ends = marks[marks[:, 0] <= along[-1]].T
    before = along.searchsorted(starts, "right") - 1
    counts = np.maximum(along.searchsorted(ends) - before + 1, 2)
    dash, step = _runs(counts)
    stops = along.take(before[dash] + step, mode="clip").clip(starts[dash], ends[dash])
    return _split(np.interp(stops, along, line), counts.cumsum())


def is_closed(line: Line) -> bool:
    """Whether it ends where it began."""
    return len(line) > 3 and abs(line.item(0) - line.item(-1)) < _SAME_POINT


def opened(loop: Line) -> Line:
    """A closed line cut in the middle of its longest segment, where flat ends meet without a seam."""
    at = int(abs(loop[1:] - loop[:-1]).argmax())
    middle = (loop[at : at + 1] + loop[at + 1 : at + 2]) / 2
    return np.concatenate((middle, loop[at + 1 : -1], loop[: at + 1], middle))


def joined(loops: Sequence[Line]) -> Line:
    """Several outlines as one. The ways between them are gone over once in each direction, and cancel."""
    if len(loops) == 1:
        return loops[0]
    there = [part for loop in loops for part in (loop, loop[:1])]
    return np.concatenate(there + there[-3::-2])


def centred_if_whole(line: Line) -> Line:
    """A line along pixels' edges, put through their middles, where its joins and ends are alike all round."""
    whole = line.round()
    steps = np.diff(whole)
    # One that slopes stays, or it would part from its fill.
    is_on_edges = abs(line - whole).max() < 1e-6 and not (steps.real * steps.imag).any()
    return whole + (0.5 + 0.5j) if is_on_edges else line


def centred_if_a_dot(line: Line) -> Line:
    """A line too short to leave a pixel, put at the middle of one. Among four it might cover half of none."""
    if len(line) > 2 or abs(line.item(0) - line.item(-1)) > 0.5:
        return line
    return line + (complex(floor(line[0].real) + 0.5, floor(line[0].imag) + 0.5) - line.item(0))


def drawn_out(lines: Sequence[Line], extras: Sequence[float]) -> tuple[list[Line], list[bool]]:
    """Each line made longer at both ends by its extra, and whether it is open and turns only gently."""
    points, cuts = np.concatenate(lines), np.array([*accumulate(map(len, lines), initial=0)])
    starts, ends, (leaving, turn) = cuts[:-1], cuts[1:], np.empty((2, len(points)), np.complex128)
    np.subtract(points[1:], points[:-1], leaving[:-1])
    leaving[ends - 1] = leaving[ends - 2]
    np.multiply(leaving[1:], leaving[:-1].conj(), turn[1:])
    turn[starts] = abs(points[starts] - points[ends - 1]) > _SAME_POINT
    are_smooth = np.logical_and.reduceat(turn.real * _GENTLE > abs(turn.imag), starts)
    for at, way in ((starts, -1), (ends - 1, 1)):
        points[at] += leaving[at] * (np.multiply(extras, way) / np.maximum(abs(leaving[at]), _SAME_POINT))
    return _split(points, ends), are_smooth.tolist()


def stroke_outlines(
    strokes: Sequence[tuple[Line, float, bool, float]], hard: bool
) -> tuple[list[Line], list[bool]]:
    """The outline of each stroke: a line, its reach to either side, whether its ends are round, and an inset.

    Joins are round. An outline that is not folded at any corner is drawn in by its inset, and the second list
    says which were. If `hard`, a hair, or stroke of one pixel, is that high or wide however it slopes.
    """
    lines, reaches, round_ends, insets = zip(*strokes, strict=True)
    points, owner = np.concatenate(lines), np.arange(len(lines)).repeat([len(line) for line in lines])
    kept = np.concatenate(([True], (abs(points[1:] - points[:-1]) > _SAME_POINT) | (owner[1:] != owner[:-1])))
    points, sizes = points[kept], np.bincount(owner[kept])

    # Go along each line and back, keeping to one side. Each end is then a corner of half a turn.
    corners = np.maximum(2 * sizes - 2, 2)
    owner, place = _runs(corners)
    ends, half = corners.cumsum(), (corners // 2)[owner]
    starts = ends - corners
    at = points[(sizes.cumsum() - sizes)[owner] + np.minimum(half - abs(half - place), sizes[owner] - 1)]
    following, previous = np.arange(1, len(at) + 1), np.arange(-1, len(at) - 1)
    following[ends - 1], previous[starts] = starts, ends - 1
    leaving = at[following] - at
    length = abs(leaving)
    if len(dots := np.flatnonzero(length == 0)):
        leaving[dots], length[dots] = 1 - 2 * (place[dots] > 0), 1
    leaving *= 1 / length
    arriving = leaving[previous]
    turn = np.angle(leaving * arriving.conj())
    turn[turn < 1e-9 - pi] = pi

    # A gentle corner is one point. A sharp one is an arc on its outside, and is folded through the line's own
    # point on its inside.
    reach = np.array(reaches, np.float64)[owner]
    fineness = np.sqrt(reach * (1 / (6 * _FLATNESS)) + 1)
    if hard:  # a chord that misses a pixel's middle loses all of that pixel
        fineness[reach > 1] *= 2
    arc_steps = np.ceil(turn * fineness).astype(np.intp)
    counts = np.where(arc_steps > 1, np.minimum(arc_steps, _MOST_STEPS) + 1, 1)
    folded = reach * np.tan(turn * -0.5) > np.minimum(length, length[previous])
    is_hair = (reach == 0.5) & hard
    if hard:  # each of a hair's segments has a width of its own, so no two share a point
        counts[is_hair] = np.maximum(counts[is_hair], 2)
        folded |= is_hair & (turn < 0)
    counts[folded] = 3
    flat = ~np.array(round_ends, np.bool_)
    counts[starts[flat]] = counts[(starts + corners // 2)[flat]] = 2
    inset = np.where(np.logical_or.reduceat(folded, starts) | flat, 0, insets)
    reach -= inset[owner]
    single = counts == 1
    reach /= np.where(single, np.cos(turn * 0.5), 1)

    corner, step = _runs(counts)
    angle = ((turn / np.where(single, 2, counts - 1))[corner] * (step + single[corner])).astype(np.float32)
    offset = (arriving * reach)[corner] * (np.sin(angle) - 1j * np.cos(angle))
    last = counts.cumsum()
    if hard:
        squeeze = np.maximum(abs(offset.real), abs(offset.imag)) / abs(offset)
        offset *= np.where(is_hair[corner], squeeze, 1)
    offset[last[folded] - 2] = 0
    return _split(at[corner] + offset, last[ends - 1]), (inset > 0).tolist()
