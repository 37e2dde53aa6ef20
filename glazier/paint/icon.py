"""Vector icons, rasterised at the size at which they are shown."""

from __future__ import annotations

import math
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from glazier.paint.primitives import Glyph

if TYPE_CHECKING:
    from glazier.paint.svg_path import Cubic

MAX_ICON_SIDE = 2048
"""In pixels. An icon that is asked for larger is rasterised at this size."""
_SMALL_AREA = 128 * 128
_SCANLINES = 16


class Icon:
    """A one-colour vector picture on a square of `size` units, as SVG path data.

    `path` is stroked `stroke` units wide, with round caps and joins. `fill` is filled by the non-zero rule.
    The data is parsed when it is first needed, and raises `AssetError` then if it is bad.
    """

    __slots__ = ("_curves", "_fill", "_path", "_size", "_stroke")

    def __init__(self, path: str, *, size: float = 24, stroke: float = 2.0, fill: str = "") -> None:
        for name, data in (("path", path), ("fill", fill)):
            if not isinstance(data, str):
                raise TypeError(f"An icon's {name} is SVG path data such as 'M4 12h16', not {data!r}.")
        if not 0 < size < math.inf:
            raise ValueError(f"An icon's size must be above 0, not {size!r}.")
        if not 0 <= stroke < math.inf:
            raise ValueError(f"An icon's stroke must be 0 or more, not {stroke!r}.")
        self._path, self._fill, self._size, self._stroke = path, fill, size, stroke
        self._curves: tuple[list[list[Cubic]], list[list[Cubic]]] | None = None

    def __repr__(self) -> str:
        return f"Icon({self._path!r}, size={self._size}, stroke={self._stroke}, fill={self._fill!r})"

    @property
    def size(self) -> float:
        """The side of the square that the path data is drawn on, and the icon's natural size in points."""
        return self._size

    def validate(self) -> None:
        """Raise `AssetError` now if the path data is bad."""
        self._parsed()

    def rasterize(self, width_px: int, height_px: int) -> Glyph:
        """The icon's coverage, as large as fits and centred. Recent results are kept."""
        width, height = min(max(width_px, 1), MAX_ICON_SIDE), min(max(height_px, 1), MAX_ICON_SIDE)
        return (_small if width * height <= _SMALL_AREA else _large)(self, width, height)

    def _parsed(self) -> tuple[list[list[Cubic]], list[list[Cubic]]]:
        if self._curves is None:
            from glazier.paint.svg_path import parse_path

            self._curves = parse_path(self._path), parse_path(self._fill)
        return self._curves

    def _render(self, width: int, height: int) -> Glyph:
        from glazier.paint.svg_path import flatten

        side = min(width, height)
        scale, offset = side / self._size, complex((width - side) // 2, (height - side) // 2)
        stroked, filled = ([flatten(curves, scale, offset) for curves in part] for part in self._parsed())
        coverage = _stroke(stroked, self._stroke * scale, width, height)
        if filled:
            coverage = np.maximum(coverage, _fill(filled, width, height))
        return Glyph(width, height, (coverage * 255 + 0.5).astype(np.uint8).tobytes())


_small = lru_cache(maxsize=1024)(Icon._render)
_large = lru_cache(maxsize=8)(Icon._render)


def _stroke(
    lines: list[NDArray[np.complex128]], thickness: float, width: int, height: int
) -> NDArray[np.float32]:
    """Coverage from each pixel's distance to the nearest segment, which rounds caps and joins by itself."""
    distance = np.full((height, width), np.inf, np.float32)
    centres = (np.arange(width) + 0.5 + (np.arange(height)[:, None] + 0.5) * 1j).astype(np.complex64)
    reach = thickness / 2 + 0.5
    for line in lines:
        # A few segments at a time, on the pixels near them.
        for first, last in pairwise([*range(0, len(line) - 1, 8), len(line) - 1]):
            points = line[first : last + 1].astype(np.complex64)
            near = np.s_[
                max(int(points.imag.min() - reach), 0) : max(int(points.imag.max() + reach) + 1, 0),
                max(int(points.real.min() - reach), 0) : max(int(points.real.max() + reach) + 1, 0),
            ]
            along = np.diff(points)[:, None, None]
            away = centres[near] - points[:-1, None, None]
            share = (away * along.conj()).real / np.maximum(abs(along) ** 2, 1e-12)
            nearest = abs(away - share.clip(0, 1) * along).min(axis=0)
            np.minimum(distance[near], nearest, out=distance[near])
    return (reach - distance).clip(0, min(thickness, 1))


def _fill(lines: list[NDArray[np.complex128]], width: int, height: int) -> NDArray[np.float32]:
    """Coverage that is exact along each of several scanlines a pixel."""
    start = np.concatenate(lines)
    end = np.concatenate([np.roll(line, -1) for line in lines])
    rows = height * _SCANLINES
    first, last = (np.ceil(p.imag * _SCANLINES - 0.5).clip(0, rows).astype(np.intp) for p in (start, end))
    counts = abs(last - first)
    edge = np.repeat(np.arange(len(start)), counts)
    row = np.arange(len(edge)) + (np.minimum(first, last) - (np.cumsum(counts) - counts))[edge]
    origin, along = start[edge], (end - start)[edge]
    x = (origin.real + ((row + 0.5) / _SCANLINES - origin.imag) * along.real / along.imag).clip(0, width)
    order = np.lexsort((x, row))
    # Every scanline's windings sum to zero, so one running sum serves them all.
    inside = np.cumsum(np.sign(along.imag)[order]) != 0
    step = np.diff(inside.astype(np.float64), prepend=0) / _SCANLINES
    column, part = np.divmod(x[order], 1)
    cell = row[order] // _SCANLINES * (width + 2) + column.astype(np.intp)
    cells = height * (width + 2)
    change = np.bincount(cell, step * (1 - part), cells) + np.bincount(cell + 1, step * part, cells)
    return change.reshape(height, width + 2).cumsum(axis=1)[:, :width].clip(0, 1).astype(np.float32)
