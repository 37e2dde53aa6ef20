"""Where the bevel of glass takes each pixel from. Only the bevel bends light, so this is a thin ring."""

from __future__ import annotations

from functools import lru_cache
from math import ceil, floor, inf
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from glazier.geometry.affine import IDENTITY, Affine
from glazier.geometry.rect import PixelBounds, pixels_around
from glazier.raster.glass import Floats
from glazier.raster.melting import melted, whole_pixels
from glazier.raster.shapes import SQUIRCLE_EXTENT, signed_distance
from glazier.scene.glass import optics

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from glazier.scene.glass.clusters import Cluster
    from glazier.scene.primitives import Radii

_STEPS = 256
"""In the table of how far a ray is thrown, from the edge to the flat."""


class Bevel(NamedTuple):
    """Pixels near a pane's edge, counted from some origin."""

    xs: NDArray[np.int32]
    ys: NDArray[np.int32]
    depth: Floats
    normal_x: Floats
    normal_y: Floats

    def where(self, wanted: Any) -> Bevel:
        """Some of them."""
        return Bevel(*(each[wanted] for each in self))

    def moved(self, distance: Any) -> tuple[Floats, Floats]:
        """The places that far out along the normals."""
        return (self.xs + self.normal_x * distance).astype(np.float32), (
            self.ys + self.normal_y * distance
        ).astype(np.float32)


def bevel_of(cluster: Cluster) -> tuple[Bevel, tuple[int, int]]:
    """All that a cluster bends or mirrors, and the pixel of the target that it is counted from."""
    first = cluster.panes[0]
    deepest = max(*(pane.bevel for pane in cluster.panes), first.material.reflection_width * first.unit)
    if len(cluster.panes) > 1:
        surface, deepest = melted(cluster), inf if first.material.zoom > 1 else deepest
        is_near = (surface.field < 1) & (surface.field > -deepest)
        is_near[[0, -1]] = is_near[:, [0, -1]] = False
        points = np.flatnonzero(is_near)
        ys, xs = np.divmod(points.astype(np.int32), np.int32(is_near.shape[1]))
        bevel, box = (
            Bevel(xs, ys, np.maximum(-surface.field.take(points), 0), *surface.normals(points)),
            surface.window,
        )
    else:
        box, radii = whole_pixels(first)
        bevel = _ring(box[2] - box[0], box[3] - box[1], radii, round(first.bevel), ceil(deepest))
    return (bevel, box[:2]) if first.turn is None else _turned(bevel, box, first.turn)


def centres(cluster: Cluster, xs: Any, ys: Any) -> tuple[Any, Any]:
    """What melted panes magnify about, at some pixels of the target. Each has its own centre."""
    surface, turn = melted(cluster), cluster.panes[0].turn or IDENTITY
    (left, top, _, _), (height, width) = surface.window, surface.field.shape
    upright: Any = turn.inverse().apply(xs + 0.5, ys + 0.5)
    points = (upright[1] - top).clip(0, height - 1).astype(np.intp) * width + (upright[0] - left).clip(
        0, width - 1
    ).astype(np.intp)
    x, y = (
        surface.mixed([(pane.box[axis] + pane.box[axis + 2]) / 2 for pane in cluster.panes], points)
        for axis in (0, 1)
    )
    return turn.apply(x, y)


def throws(depth: Floats, bevel: float, thickness: float, index: float) -> Floats:
    """How far inward a ray is thrown at each depth, by Snell's law."""
    sine = optics.STEEPEST_SINE * np.linspace(1, 0, _STEPS + 1) ** 1.5
    table = (thickness * np.tan(np.arcsin(sine) - np.arcsin(sine / max(index, 1)))).astype(np.float32)
    return table.take((depth * (_STEPS / max(bevel, 1e-3))).clip(0, _STEPS).astype(np.intp))  # type: ignore[no-any-return]


@lru_cache(maxsize=8)
def _ring(width: int, height: int, radii: Radii, bevel: int, deepest: int) -> Bevel:
    """It is worked out on a small pane with the same corners, whose middle row and column are repeated."""
    rounder = optics.NORMALS_ROUNDING * bevel / SQUIRCLE_EXTENT
    a, b, c, d = (min(max(radius, rounder), width / 2, height / 2) for radius in radii)
    extent = max(ceil(SQUIRCLE_EXTENT * max(a, b, c, d)), deepest) + 2
    across, down = min(width, 2 * extent + 1), min(height, 2 * extent + 1)
    depth = -signed_distance(across, down, radii, (0, 0, across, down), True)
    slope_y, slope_x = np.gradient(
        signed_distance(across, down, (a, b, c, d), (-1, -1, across + 1, down + 1), True)
    )
    slope = np.hypot(slope_x, slope_y).clip(1e-3)
    rows, columns = np.nonzero((depth > -1) & (depth < deepest))
    rows, ys, (columns,) = _repeated(rows, extent, height - down, [columns])
    columns, xs, (rows, ys) = _repeated(columns, extent, width - across, [rows, ys])
    order = np.argsort(ys, kind="stable")  # rows in turn are much quicker to read and write
    rows, columns = rows[order], columns[order]
    normals = ((each / slope)[rows + 1, columns + 1] for each in (slope_x, slope_y))
    return Bevel(
        xs[order].astype(np.int32), ys[order].astype(np.int32), depth[rows, columns].clip(0), *normals
    )


def _repeated(lines: Any, middle: int, extra: int, others: list[Any]) -> tuple[Any, Any, list[Any]]:
    """Repeat the points on the middle line. Return each one's line, its place, and what goes with it."""
    again = np.flatnonzero(lines == middle) if extra else np.empty(0, np.intp)
    picks = np.concatenate((np.arange(len(lines)), np.repeat(again, extra)))
    places = np.concatenate(
        (lines + extra * (lines > middle), np.tile(np.arange(1, extra + 1) + middle, len(again)))
    )
    return lines[picks], places, [each[picks] for each in others]


def _turned(bevel: Bevel, box: PixelBounds, turn: Affine) -> tuple[Bevel, tuple[int, int]]:
    """Each pixel of the target takes the nearest upright one, so that the ring has no holes."""
    left, top, right, bottom = pixels_around(turn.bounds(box))
    numbers = np.full((box[3] - box[1] + 2, box[2] - box[0] + 2), -1, np.int32)
    numbers[bevel.ys + 1, bevel.xs + 1] = np.arange(len(bevel.xs))
    back: Any = Affine(x=left + 0.5, y=top + 0.5).then(turn.inverse()).moved(1 - box[0], 1 - box[1])
    xs, ys = back.apply(
        np.arange(right - left, dtype=np.float32), np.arange(bottom - top, dtype=np.float32)[:, None]
    )
    found = numbers[
        ys.clip(0, len(numbers) - 1).astype(np.intp), xs.clip(0, numbers.shape[1] - 1).astype(np.intp)
    ]
    ys, xs = np.nonzero(found >= 0)
    near: Any = bevel.where(found[ys, xs])
    normals: Any = turn.linear.apply(near.normal_x, near.normal_y)
    return Bevel(xs.astype(np.int32), ys.astype(np.int32), near.depth, *normals), (floor(left), floor(top))
