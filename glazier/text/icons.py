"""Icons and pictures that sit in a line of text."""

from __future__ import annotations

from math import floor
from typing import TYPE_CHECKING, Protocol, TypeAlias

from glazier.geometry.color import Rgba
from glazier.images.icon import Icon
from glazier.images.texture import Texture, sharpened
from glazier.scene.primitives import GlyphRun, Picture, Primitive

if TYPE_CHECKING:
    from glazier.text.raster import GlyphCache

_HEIGHT_EMS = 1.2


class InlineArt(Protocol):
    """Something in a line of text that draws itself, such as a key cap."""

    @property
    def name(self) -> str:
        """What a screen reader says for it."""

    def size(self, font_size: float) -> tuple[float, float]:
        """In points."""

    def paint(
        self, font_size: float, left: int, middle: float, color: Rgba, density: float
    ) -> list[Primitive]:
        """`left` and `middle` are pixels, and `color` is the text's."""


InlinePicture: TypeAlias = Icon | Texture | InlineArt


def icon_size(icon: InlinePicture, font_size: float) -> tuple[float, float]:
    """In points. A picture keeps its proportions."""
    height = font_size * _HEIGHT_EMS
    if isinstance(icon, Texture):
        return height * icon.size[0] / max(icon.size[1], 1), height
    return (height, height) if isinstance(icon, Icon) else icon.size(font_size)


def spoken_name(icon: InlinePicture) -> str:
    return "" if isinstance(icon, Icon | Texture) else icon.name


def paint_icon(
    icon: InlinePicture,
    font_size: float,
    left: int,
    middle: float,
    color: Rgba,
    density: float,
    pixelated: bool,
    cache: GlyphCache,
) -> list[Primitive]:
    """`left` and `middle` are pixels. A picture takes only the colour's alpha."""
    if not isinstance(icon, Icon | Texture):
        return icon.paint(font_size, left, middle, color, density)
    width, height = (max(1, round(side * density)) for side in icon_size(icon, font_size))
    top = floor(middle - height / 2 + 0.5)
    if isinstance(icon, Texture):
        whole, tint = (0, 0, *icon.size), (color[3],) * 4
        return [sharpened(Picture(left, top, width, height, icon, whole, tint, pixelated))]
    return [GlyphRun(left, top, ((cache.derived((icon, width, height), Icon.rasterize), 0, 0),), color)]
