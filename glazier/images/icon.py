"""Vector icons, rasterised at the size at which they are shown."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import TYPE_CHECKING

from glazier.geometry.affine import Affine
from glazier.scene.primitives import Glyph

if TYPE_CHECKING:
    from glazier.geometry.coverage import Figure
    from glazier.geometry.lines import Cubic

MAX_ICON_SIDE = 2048
"""In pixels. An icon that is asked for larger is rasterised at this size."""
_SMALL_AREA = 128 * 128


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

    def __figures__(self, to_pixels: Affine) -> list[Figure]:
        """What it draws under a transform of its square."""
        from glazier.geometry.coverage import Figure, Stroke
        from glazier.geometry.lines import moved_curves

        stroked, filled = (moved_curves(part, to_pixels) for part in self._parsed())
        line = Stroke(self._stroke * to_pixels.magnification)
        return [Figure(curves=filled), Figure(curves=stroked if self._stroke else (), stroke=line)]

    def _parsed(self) -> tuple[list[list[Cubic]], list[list[Cubic]]]:
        if self._curves is None:
            from glazier.geometry.svg_path import parse_path

            self._curves = parse_path(self._path), parse_path(self._fill)
        return self._curves

    def _render(self, width: int, height: int) -> Glyph:
        from glazier.geometry.coverage import coverage, trace

        side = min(width, height)
        placed = Affine(side / self._size, 0, 0, side / self._size, (width - side) // 2, (height - side) // 2)
        return Glyph(
            width, height, coverage(trace(self.__figures__(placed)), (0, 0, width, height)).tobytes()
        )


_small = lru_cache(maxsize=1024)(Icon._render)
_large = lru_cache(maxsize=8)(Icon._render)
