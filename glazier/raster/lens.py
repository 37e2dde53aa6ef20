"""Where the bevel of glass takes each pixel from. Only the bevel bends light, so this is a thin ring."""

from __future__ import annotations

from functools import lru_cache
from math import ceil, inf
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from glazier.geometry.affine import Affine
from glazier.geometry.rect import PixelBounds, pixels_around, union
from glazier.raster.glass import Floats
from glazier.raster.melting import melted, whole_pixels
from glazier.raster.shapes import signed_distance
from glazier.scene.glass import optics

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from glazier.scene.glass.clusters import Cluster
    from glazier.scene.primitives import Radii

_STEPS = 256
"""In the table of how far a ray is thrown, from the edge to the flat."""


class Bevel(NamedTuple):
    """Pixels near a pane's edge, counted from some origin. All are floats, which numpy is quickest on."""

    xs: Floats
    ys: Floats
    depth: Floats
    normal_x: Floats
    normal_y: Floats
    width: Any = 0.0
    """This and the rest are one number, unless panes that differ in it melt together."""
    thickness: Any = 0.0
    centre_x: Any = 0.0
    centre_y: Any = 0.0
    """What it magnifies about, from the middle of the cluster."""

    def where(self, wanted: NDArray[np.intp]) -> Bevel:
        """Those with some numbers."""
        return Bevel(*(each.take(wanted) if isinstance(each, np.ndarray) else each for each in self))

    def refracted(self, zoom: float, *indices: float) -> tuple[Floats, Floats]:
        """The places that the pixels show, in a picture that is magnified. Each index gives a row."""
        steps = (self.depth * (_STEPS / (self.width + 1e-3))).clip(0, _STEPS).astype(np.intp)
        throws = _bending(indices).take(steps, axis=1, mode="wrap")
        throws *= self.thickness * -zoom
        xs, ys = throws * self.normal_x, throws * self.normal_y
        # The picture is magnified about the middle. About any other centre it is the same picture, moved.
        xs += self.xs + (0.5 + (zoom - 1) * self.centre_x)
        ys += self.ys + (0.5 + (zoom - 1) * self.centre_y)
        return xs, ys


def bevel_of(cluster: Cluster, is_sharp: bool) -> tuple[Bevel, tuple[int, int]]:
    """All that a cluster bends or mirrors, and the pixel of the target that it is counted from.

    `is_sharp` says that what shows through it is so little blurred that half a pixel's error would show.
    """
    first, panes = cluster.panes[0], cluster.panes
    deepest = max(*(pane.bevel for pane in panes), first.material.reflection_width * first.unit)
    if len(panes) > 1:
        surface, zooms = melted(cluster), first.material.zoom > 1
        points, distance, *normals = surface.band(1, inf if zooms else deepest)
        box, rows = surface.window, points // surface.field.shape[1]
        values = [[pane.bevel for pane in panes], [pane.thickness for pane in panes]]
        whole = union(pane.box for pane in panes)
        for near, far in ((0, 2), (1, 3)) if zooms else ():
            values.append([(pane.box[near] + pane.box[far] - whole[near] - whole[far]) / 2 for pane in panes])
        bevel = Bevel(
            (points - rows * surface.field.shape[1]).astype(np.float32), rows.astype(np.float32),
            (-distance).clip(0, inf), *normals, *surface.mixed_at(points, *values),
        )  # fmt: skip
    else:
        box, radii = whole_pixels(first)
        bevel = _ring(box[2] - box[0], box[3] - box[1], radii, round(first.bevel), ceil(deepest))
        bevel = bevel._replace(width=first.bevel, thickness=first.thickness)
    return (bevel, box[:2]) if first.turn is None else _turned(bevel, box, first.turn, is_sharp)


@lru_cache(maxsize=16)
def _bending(indices: tuple[float, ...]) -> Floats:
    """By Snell's law, through glass that is 1 thick."""
    sine = optics.STEEPEST_SINE * np.linspace(1, 0, _STEPS + 1) ** optics.BEVEL_CURVE
    return np.array(
        [np.tan(np.arcsin(sine) - np.arcsin(sine / max(each, 1))) for each in indices], np.float32
    )


@lru_cache(maxsize=8)
def _ring(width: int, height: int, radii: Radii, bevel: int, deepest: int) -> Bevel:
    """It is worked out on a small pane with the same corners, whose middle row and column are repeated."""
    rounder = optics.NORMALS_ROUNDING * bevel / optics.SQUIRCLE_EXTENT
    a, b, c, d = (min(max(radius, rounder), width / 2, height / 2) for radius in radii)
    extent = max(ceil(optics.SQUIRCLE_EXTENT * max(a, b, c, d)), deepest) + 2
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
        xs[order].astype(np.float32), ys[order].astype(np.float32), depth[rows, columns].clip(0), *normals
    )


def _repeated(lines: Any, middle: int, extra: int, others: list[Any]) -> tuple[Any, Any, list[Any]]:
    """Repeat the points on the middle line. Return each one's line, its place, and what goes with it."""
    again = np.flatnonzero(lines == middle) if extra else np.empty(0, np.intp)
    picks = np.concatenate((np.arange(len(lines)), np.repeat(again, extra)))
    places = np.concatenate(
        (lines + extra * (lines > middle), np.tile(np.arange(1, extra + 1) + middle, len(again)))
    )
    return lines[picks], places, [each[picks] for each in others]


def _turned(bevel: Bevel, box: PixelBounds, turn: Affine, is_sharp: bool) -> tuple[Bevel, tuple[int, int]]:
    """Each pixel of the target takes the nearest upright one, so that the ring has no holes."""
    left, top, right, bottom = pixels_around(turn.bounds(box))
    numbers = np.full((box[3] - box[1] + 2, box[2] - box[0] + 2), -1, np.int32)
    numbers[bevel.ys.astype(np.intp) + 1, bevel.xs.astype(np.intp) + 1] = np.arange(len(bevel.xs))
    back: Any = Affine(x=left + 0.5, y=top + 0.5).then(turn.inverse()).moved(1 - box[0], 1 - box[1])
    xs, ys = back.apply(
        np.arange(right - left, dtype=np.float32), np.arange(bottom - top, dtype=np.float32)[:, None]
    )
    found = numbers[
        ys.clip(0, len(numbers) - 1).astype(np.intp), xs.clip(0, numbers.shape[1] - 1).astype(np.intp)
    ]
    rows, columns = np.nonzero(found >= 0)
    near: Any = bevel.where(found[rows, columns])
    if is_sharp:
        across, down = xs[rows, columns] - (near.xs + 1.5), ys[rows, columns] - (near.ys + 1.5)
        near = near._replace(depth=(near.depth - across * near.normal_x - down * near.normal_y).clip(0))
    normals: Any = turn.linear.apply(near.normal_x, near.normal_y)
    centre: Any = turn.linear.apply(near.centre_x, near.centre_y)
    places = columns.astype(np.float32), rows.astype(np.float32)
    return Bevel._make((*places, near.depth, *normals, near.width, near.thickness, *centre)), (left, top)
