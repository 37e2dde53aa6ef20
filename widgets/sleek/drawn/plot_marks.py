"""Draws a series. Few points are figures; many are reduced to the pixels that they cover."""

from itertools import pairwise
from math import ceil, isnan

import numpy as np
from numpy.typing import NDArray

from glazier import LimitError, Pen, limits
from glazier.types import ColorLike
from sleek.drawn.plot_axes import Axis
from sleek.drawn.plot_dots import FAR, Dots
from sleek.drawn.plot_lanes import Lane
from sleek.drawn.series import Floats, Series

_FEW_FIGURES = 200
_MOST_TRAVEL = 12_000
"""Pixels of line, past which a mask is quicker than a stroke."""
_MOST_STROKED = 20_000
"""Points of a line that turns back, past which it is drawn as dots that touch."""


def draw_series(pen: Pen, series: Series, x: Axis, y: Axis, lane: Lane) -> None:
    """The axes begin and end on whole pixels."""
    xs, ys, thickness = series.xs, series.ys, series._thickness()
    if series._is_sorted:
        reach = thickness / 2 if series._kind == "bars" else thickness / x.rate
        first, last = xs.searchsorted(x.low - reach), xs.searchsorted(x.high + reach, "right")
        seen = slice(max(int(first) - 1, 0), last + 1)
        xs, ys = xs[seen], ys[seen]
    if series._kind == "bars":
        color = pen.color(series.color)
        color = color._replace(a=round(color.a * lane.opacity))
        _bars(pen, color, xs + lane.shift if lane.shift else xs, ys, lane.width / 2, x, y)
    else:
        (_line if series._kind == "line" else _scatter)(pen, series, xs, ys, x, y)


def check_room(width: float, height: float, is_mask: bool = False) -> None:
    """Refuse a plot that is larger than any image, before its labels or its mask fill the memory."""
    if width * height > limits.MAX_IMAGE_PIXELS or (is_mask and max(width, height) > limits.MAX_IMAGE_SIDE):
        raise LimitError(
            f"A Plot of {width:,.0f} by {height:,.0f} is too large to draw. The limits are "
            f"{limits.MAX_IMAGE_SIDE:,} pixels on a side and {limits.MAX_IMAGE_PIXELS:,} in all. "
            "Make it smaller, and use x_range and y_range to show a part of the data."
        )


def _on_screen(xs: Floats, ys: Floats, x: Axis, y: Axis) -> Floats:
    return np.column_stack((x.to_points(xs), y.to_points(ys))).clip(-FAR, FAR)


def _in_pixels(pen: Pen, x: Axis, y: Axis) -> tuple[Axis, Axis]:
    """The same axes, from the top left of the area that they span."""
    width, height = (round(abs(axis.end - axis.start) * pen.density) for axis in (x, y))
    return x._replace(start=0, end=width), y._replace(start=height, end=0)


def _by_column(xs: Floats, ys: Floats, across: Axis) -> tuple[Floats, Floats, Floats]:
    """The xs of the edges of the columns of pixels, and the least and greatest y in each, or NaN."""
    edges = across.to_value(np.arange(across.end + 1, dtype=np.float64))
    cuts: NDArray[np.intp] = xs.searchsorted(edges)
    low, high = np.full((2, len(cuts) - 1), np.nan)
    if (filled := cuts[1:] > cuts[:-1]).any():
        low[filled] = np.fmin.reduceat(ys[: cuts[-1]], cuts[:-1][filled])
        high[filled] = np.fmax.reduceat(ys[: cuts[-1]], cuts[:-1][filled])
    return edges, low, high


def _line(pen: Pen, series: Series, xs: Floats, ys: Floats, x: Axis, y: Axis) -> None:
    across, up = _in_pixels(pen, x, y)
    width = series._thickness()
    if series._is_sorted and (
        len(xs) > across.end or np.nansum(abs(np.diff(ys.clip(y.low, y.high)))) * -up.rate > _MOST_TRAVEL
    ):
        edges, low, high = _by_column(xs, ys, across)
        # Only the points beside the edges, since `np.interp` would copy them all.
        after = xs.searchsorted(edges)
        near = np.sort(np.concatenate((after - 1, after))).clip(0, len(xs) - 1)
        crossing = np.interp(edges, xs[near], ys[near], left=np.nan, right=np.nan)
        for side in (crossing[:-1], crossing[1:]):
            low, high = np.fmin(low, side), np.fmax(high, side)
        _columns(pen, series.color, up.to_points(high), up.to_points(low), width * pen.density, x, y)
        return
    if not series._is_sorted and len(xs) > _MOST_STROKED:
        _dots(pen, series, xs, ys, x, y)
        return
    points = _on_screen(xs, ys, x, y)
    if len(xs) > across.end:
        cells = (points * pen.density).round().view(np.complex128)[:, 0]
        points = points[np.concatenate(([True], cells[1:] != cells[:-1]))]
    for gap, end in pairwise([-1, *np.flatnonzero(np.isnan(points[:, 1])).tolist(), len(points)]):
        if end == gap + 2:  # as a line, a lone point would be a speck
            pen.circle(points[end - 1].tolist(), width + 1, fill=series.color)
        elif end > gap + 2:
            pen.polyline(points[gap + 1 : end], stroke=series.color, width=width)


def _columns(
    pen: Pen, color: ColorLike, tops: Floats, bottoms: Floats, width: float, x: Axis, y: Axis
) -> None:
    """Fill each column of pixels between two heights, grown to make a line of some width."""
    height = round((y.start - y.end) * pen.density)
    for _ in range(int(min(width, 64) / 2 - 0.2)):
        tops, bottoms = (
            pick(pick(ends, np.r_[ends[1:], np.nan]), np.r_[np.nan, ends[:-1]])
            for pick, ends in ((np.fmin, tops), (np.fmax, bottoms))
        )
    tops, bottoms = np.fmax((tops - width / 2, bottoms + width / 2), -1).clip(None, height + 1)
    shown = (bottoms > 0) & (tops < height)
    if not shown.any():
        return
    first, last = max(int(tops[shown].min()), 0), min(ceil(bottoms[shown].max()), height)
    check_room(len(tops), last - first, is_mask=True)
    rows = np.arange(first, last, dtype=np.float32)[:, None] * 255
    covered = np.minimum((bottoms * 255).astype(np.float32), rows + 255)
    covered -= np.maximum((tops * 255).astype(np.float32), rows)
    area = (x.start, y.end + first / pen.density, x.end - x.start, (last - first) / pen.density)
    pen.mask(covered.clip(0, 255, out=covered).astype(np.uint8), area, fill=color)


def _bars(pen: Pen, color: ColorLike, xs: Floats, ys: Floats, half: float, x: Axis, y: Axis) -> None:
    if len(xs) > _FEW_FIGURES:
        across, up = _in_pixels(pen, x, y)
        edges, low, high = _by_column(xs, ys, across)
        middles = (edges[1:] + edges[:-1]) / 2
        before = xs.searchsorted(middles - half).clip(0, len(xs) - 1)
        wide = np.where(abs(xs[before] - middles) <= half, ys[before], np.nan)
        low, high = np.minimum(np.fmin(low, wide), 0), np.maximum(np.fmax(high, wide), 0)
        _columns(pen, color, up.to_points(high), up.to_points(low), 0, x, y)
        return
    base, pixel = min(max(y.to_points(0.0), y.end), y.start), 1 / pen.density
    lefts, rights = (x.to_points(xs + side).clip(x.start, x.end).tolist() for side in (-half, half))
    for left, right, top in zip(lefts, rights, y.to_points(ys).clip(y.end, y.start).tolist(), strict=True):
        if right > left and not isnan(top):
            # Bars that touch, as a histogram's do, are parted by a pixel while there is room.
            width = right - left - pixel if right - left > 4 * pixel else max(right - left, pixel)
            pen.rect((left, base, width, top - base), fill=color)


def _scatter(pen: Pen, series: Series, xs: Floats, ys: Floats, x: Axis, y: Axis) -> None:
    if len(xs) > _FEW_FIGURES:
        _dots(pen, series, xs, ys, x, y)
        return
    for point in _on_screen(xs, ys, x, y)[~np.isnan(ys)].tolist():
        pen.circle(point, series._thickness() / 2, fill=series.color)


def _dots(pen: Pen, series: Series, xs: Floats, ys: Floats, x: Axis, y: Axis) -> None:
    across, up = _in_pixels(pen, x, y)
    check_room(across.end, up.start, is_mask=True)
    dots = Dots(across, up, series._thickness() / 2 * pen.density)
    (dots.trace if series._kind == "line" else dots.scatter)(xs, ys)
    pen.mask(dots.coverage(), (x.start, y.end, x.end - x.start, y.start - y.end), fill=series.color)
