"""Icons and pictures that sit in a line of text."""

from __future__ import annotations

from math import floor
from typing import TYPE_CHECKING

from glazier.geometry.color import Rgba
from glazier.scene.primitives import GlyphRun, Picture, Primitive

if TYPE_CHECKING:
    from glazier.images.icon import Icon
    from glazier.images.texture import Texture
    from glazier.text.raster import GlyphCache

_HEIGHT_EMS = 1.2


def icon_size(icon: Icon | Texture, font_size: float) -> tuple[float, float]:
    """In points. A picture keeps its proportions."""
    height = font_size * _HEIGHT_EMS
    size = icon.size
    return (height * size[0] / max(size[1], 1) if isinstance(size, tuple) else height), height


def paint_icon(
    icon: Icon | Texture,
    font_size: float,
    left: int,
    middle: float,
    color: Rgba,
    density: float,
    cache: GlyphCache,
) -> Primitive:
    """`left` and `middle` are pixels. A picture takes only the colour's alpha."""
    from glazier.images.texture import Texture

    width, height = (max(1, round(side * density)) for side in icon_size(icon, font_size))
    top = floor(middle - height / 2 + 0.5)
    if isinstance(icon, Texture):
        alpha = color[3]
        return Picture(left, top, width, height, icon, (0, 0, *icon.size), (alpha, alpha, alpha, alpha))
    return GlyphRun(left, top, ((cache.icon(icon, width, height), 0, 0),), color)
