"""The plain data that elements paint and backends draw.

Lengths are pixels from their layer's origin, y down, and a pixel is sampled at its centre. Colours are
premultiplied 8-bit sRGB, blended source-over with no conversion to linear light.

An outline has a signed distance d, negative inside, and covers clamp(0.5 - d, 0, 1) of a pixel. A round
corner is a circle. A squircle corner of radius r, on a box whose shorter side is m, is a superellipse of
extent R = min(1.528 r, m / 2) and exponent -1 / log2(1 - 0.2929 r / R), which is a circle when r fills it.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from glazier.geometry.color import Rgba

if TYPE_CHECKING:
    from glazier.scene.texture_data import TextureData

Pixels: TypeAlias = NDArray[np.uint8]
"""An array of (height, width, 4), premultiplied."""
Radii: TypeAlias = tuple[float, float, float, float]
"""Top left, top right, bottom right, bottom left. None exceeds half the shorter side."""

CLEAR: Rgba = (0, 0, 0, 0)
WHITE: Rgba = (255, 255, 255, 255)
SQUARE: Radii = (0.0, 0.0, 0.0, 0.0)


class Ramp(NamedTuple):
    """A gradient fill, in pixels from its shape's top left.

    For p = pixel - start, the position on the ramp is dot(p, reach) / dot(reach, reach), or
    length(p / reach) when it is radial. `stops` are (position, colour), ascending from 0 to 1.
    """

    radial: bool
    start: tuple[float, float]
    reach: tuple[float, float]
    stops: tuple[tuple[float, Rgba], ...]


class Shape(NamedTuple):
    """A filled outline on whole pixels. The border lies over the fill where d > -border_width."""

    x: int
    y: int
    width: int
    height: int
    fill: Rgba | Ramp
    radii: Radii = SQUARE
    border_width: int = 0
    border_color: Rgba = CLEAR
    squircle: bool = False


class Shadow(NamedTuple):
    """The shadow of the given box, drawn only outside it, or only inside it when `inset`.

    With d taken from the box moved by the offset and s = max(sigma, 0.2), its strength is
    smoothstep(-2.2 s, 2.2 s, spread - d), or smoothstep(-2.2 s, 2.2 s, spread + d) when inset.
    """

    x: int
    y: int
    width: int
    height: int
    radii: Radii
    color: Rgba
    offset_x: int
    offset_y: int
    sigma: float
    spread: float
    inset: bool = False
    squircle: bool = False


class Picture(NamedTuple):
    """A region of a texture, times a tint. The engine has already cut a sliced sprite into nine of these.

    Filtering never reads outside `source`, and a picture that is drawn much smaller must not alias.
    """

    x: int
    y: int
    width: int
    height: int
    texture: TextureData
    source: tuple[float, float, float, float]
    """(x, y, width, height) in texels, from the top left."""
    tint: Rgba = WHITE
    nearest: bool = False
    tile: tuple[int, int] | None = None
    """The size at which the source repeats from the top left. `None` stretches it."""
    radii: Radii = SQUARE


class Glyph:
    """An immutable bitmap, compared by identity, so backends can keep it in an atlas or a bounded cache."""

    __slots__ = ("height", "is_color", "pixels", "width")

    def __init__(self, width: int, height: int, pixels: bytes, is_color: bool = False) -> None:
        self.width = width
        self.height = height
        self.pixels = pixels
        """Rows from the top: a byte of coverage a pixel, or premultiplied RGBA if `is_color`."""
        self.is_color = is_color


class GlyphRun(NamedTuple):
    """Bitmaps in one colour. A colour glyph takes only the colour's alpha."""

    x: int
    y: int
    glyphs: Sequence[tuple[Glyph, int, int]]
    """Each with its top left corner, from the run's (x, y). None is empty."""
    color: Rgba


Primitive: TypeAlias = Shape | Shadow | Picture | GlyphRun
