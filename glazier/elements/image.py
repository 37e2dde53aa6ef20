"""Pictures."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from os import PathLike
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, Union, Unpack, cast

import numpy as np

from glazier import checks
from glazier.compose.box import scaled_radii, snap
from glazier.compose.pen import Pen
from glazier.core.dirty import CONTENT, PAINT
from glazier.core.properties import BaseProperty, Property
from glazier.elements.construction import with_argument
from glazier.elements.element import SleekElement
from glazier.geometry.color import premultiplied
from glazier.geometry.rect import Insets, Pair
from glazier.images.icon import Icon
from glazier.images.sprites import sprite_pictures
from glazier.images.texture import Region, Texture, TextureSource, as_texture, check_region, cut, sharpened
from glazier.layout.measure import padding_of
from glazier.layout.specs import Padding
from glazier.scene.primitives import Glyph, GlyphRun, Picture

if TYPE_CHECKING:
    from glazier.core.sources import Bindable
    from glazier.elements.interface import IGlazier
    from glazier.elements.props import ImageProps, SpriteProps

Fit: TypeAlias = Literal["stretch", "contain", "cover"]
DrawMethod: TypeAlias = Literal["stretched", "sliced", "tiled"]
PictureSource: TypeAlias = Union[Texture, Icon, TextureSource]  # noqa: UP007 (TextureSource names a class lazily)


class _Textured(SleekElement):
    owns_texture = Property(False)
    """Whether the texture is released once this element, and any other that shows it, is done with it."""

    _texture: Texture | Icon | None = None
    _texture_size = (0.0, 0.0)

    def _show(self, picture: Texture | Icon | None) -> None:
        _ = self.__node__
        if isinstance(picture, Texture):
            self.__engine__.check_texture(picture)
        if picture is not self._texture:
            self._let_go()
            self._texture = picture
            if isinstance(picture, Texture):
                picture.watchers[self] = _Textured._texture_changed
                self.__node__.before_destroy(self._let_go)
        self._texture_changed()

    def _size_shown(self) -> Pair:
        picture = self._texture
        return picture.size if isinstance(picture, Texture) else (picture.size,) * 2 if picture else (0, 0)

    def _texture_changed(self) -> None:
        size = self._size_shown()
        resized, self._texture_size = size != self._texture_size, size
        self.__node__.invalidate(PAINT | CONTENT if resized else PAINT)

    def _let_go(self) -> None:
        texture, self._texture = self._texture, None
        if isinstance(texture, Texture):
            texture.watchers.pop(self, None)
            if self.owns_texture and not texture.watchers:
                texture.release()


class SleekImage(_Textured):
    """A texture or an icon. With only a width or a height set, the other keeps its proportions."""

    fit = Property[Fit]("stretch", check=checks.one_of(Fit), repaints=True)
    """Whether a texture fills the box, fits inside it, or covers it and is cropped."""

    def __init__(
        self, ui: IGlazier, texture: Bindable[PictureSource] | None = None, **props: Unpack[ImageProps]
    ) -> None:
        super().__init__(ui, **with_argument(props, "texture", texture))

    @property
    def texture(self) -> Texture | Icon | None:
        """What it shows. Assigning the same array or Surface again shows its present pixels."""
        _ = self.__node__
        if self._private is not None and self._private.native is None:
            self._private = None  # the caller may keep it, so the next array must not overwrite it
        return self._texture

    @texture.setter
    def texture(self, source: Bindable[PictureSource | None]) -> None:
        source = cast("PictureSource | None", source)
        if source is None or isinstance(source, (Texture, Icon)):
            if isinstance(source, Icon):
                source.validate()
            self._private = None
            if source is not self._texture:
                self._show(source)
        elif isinstance(source, (str, PathLike)):
            self.texture = as_texture(source)
        elif self._can_update(source):
            self._private.update(source)  # type: ignore[union-attr]
        else:
            texture = Texture(source)
            self._show(texture)
            self._private = texture

    _private: Texture | None = None
    """The texture that it made for itself, which new pixels can be written into instead of making another."""

    def _can_update(self, source: Any) -> bool:
        own = self._private
        if own is None or len(own.watchers) > 1:
            return False
        return own.native is source or (own.native is None and isinstance(source, np.ndarray))

    def measure(self, width: float | None) -> Pair:
        node, (across, down) = self.__node__, self._texture_size
        if not (across and down) or all(node.values.size_scale):  # one that fills its parent asks for no room
            return 0.0, 0.0
        if node.values.size_scale[1]:
            return across, 0.0
        if width:
            return width, width * down / across
        if node.box.fixed_height is not None:
            top, _, bottom, _ = padding_of(node)
            return max(0.0, node.box.fixed_height - top - bottom) * across / down, 0.0
        return across, down if width is None else 0.0

    def paint(self, pen: Pen) -> None:
        node, (width, height) = self.__node__, pen.pixel_size
        picture, style = self._texture, node.style
        border = style.border_width if style.border_color.a else 0.0  # the picture must not hide it
        top, right, bottom, left = (snap(max(edge, border) * pen.density) for edge in padding_of(node))
        width, height = width - left - right, height - top - bottom
        across, down = self._texture_size
        if picture is None or min(width, height, across, down) <= 0:
            return
        source: Region = (0, 0, across, down)
        if self.fit == "contain" or isinstance(picture, Icon):
            scale = min(width / across, height / down)
            inner = max(1, snap(across * scale)), max(1, snap(down * scale))
            left, top = left + (width - inner[0]) // 2, top + (height - inner[1]) // 2
            width, height = inner
        elif self.fit == "cover":
            scale = max(width / across, height / down)
            source = (
                (across - width / scale) / 2,
                (down - height / scale) / 2,
                width / scale,
                height / scale,
            )
        tint = premultiplied(style.tint)
        if isinstance(picture, Icon):
            glyph = picture.rasterize(width, height)
            ink = tuple(
                (a * b + 127) // 255 for a, b in zip(tint, premultiplied(style.text_color), strict=True)
            )
            color = (ink[0], ink[1], ink[2], ink[3])
            if (glyph.width, glyph.height) == (width, height):
                pen.add((GlyphRun(left, top, ((glyph, 0, 0),), color),))
                return
            picture, tint, source = _icon_texture(glyph), color, (0, 0, glyph.width, glyph.height)
        elif picture.released:
            return
        radii = scaled_radii(style, width, height, pen.density, inset=border)
        shown = Picture(left, top, width, height, picture, source, tint, style.pixelated, None, radii)
        pen.add((sharpened(shown),))


@lru_cache(maxsize=64)
def _icon_texture(glyph: Glyph) -> Texture:
    """Glyphs cannot be stretched, and pictures can."""
    pixels = np.full((glyph.height, glyph.width, 2), 255, np.uint8)
    pixels[..., 1] = np.frombuffer(glyph.pixels, np.uint8).reshape(glyph.height, glyph.width)
    return Texture(pixels)


class SleekSprite(_Textured):
    """A region of a texture, whose borders can keep their size while its middle stretches or tiles."""

    region = BaseProperty[Region | None, Iterable[float] | None](
        None, check=checks.optional(check_region), changed="_texture_changed"
    )
    """(x, y, width, height) in texels, cut off at the texture's edge. `None` is the whole texture."""
    borders = BaseProperty[Insets, Padding]((0, 0, 0, 0), check=checks.edges, repaints=True)
    """In texels: one width, (vertical, horizontal) or (top, right, bottom, left)."""
    draw_method = Property[DrawMethod]("sliced", check=checks.one_of(DrawMethod), repaints=True)
    """Stretched ignores the borders. Sliced and tiled keep them, and stretch or repeat what is between."""
    texel_size = Property(1.0, check=checks.positive, resizes=True)
    """Points per texel of the borders, the tiles and its natural size."""

    def __init__(
        self,
        ui: IGlazier,
        texture: Bindable[Texture | TextureSource] | None = None,
        **props: Unpack[SpriteProps],
    ) -> None:
        super().__init__(ui, **with_argument(props, "texture", texture))

    @property
    def texture(self) -> Texture | None:
        """The sheet that the region is cut from."""
        _ = self.__node__
        return self._texture if isinstance(self._texture, Texture) else None

    @texture.setter
    def texture(self, source: Bindable[Texture | TextureSource | None]) -> None:
        source = cast("Texture | TextureSource | None", source)
        self._show(None if source is None else as_texture(source))

    def _cut(self) -> Region:
        return (0, 0, 0, 0) if self.texture is None else cut(self.texture, self.region)

    def _size_shown(self) -> Pair:
        return self._cut()[2:]

    def _showing(self) -> Texture | None:
        return self.texture

    def measure(self, width: float | None) -> Pair:
        _, _, across, down = (0, 0, 0, 0) if all(self.__node__.values.size_scale) else self._cut()
        return across * self.texel_size, down * self.texel_size

    def paint(self, pen: Pen) -> None:
        node, (width, height) = self.__node__, pen.pixel_size
        texture, region, style = self._showing(), self._cut(), node.style
        if texture is None or texture.released or not (region[2] and region[3]):
            return
        borders = (0, 0, 0, 0) if self.draw_method == "stretched" else self.borders
        tiled = self.draw_method == "tiled" and "tiling_sprite" in self.__engine__.tree.capabilities
        radii, texel = scaled_radii(style, width, height, pen.density), self.texel_size * pen.density
        pen.add(sprite_pictures(texture, region, borders, tiled, texel, width, height, style, radii))
