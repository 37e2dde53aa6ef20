"""Turning primitives into quads. A quad does not say whose it is, so equal primitives share their bytes."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from struct import Struct
from typing import TYPE_CHECKING

from glazier.geometry.color import Rgba
from glazier.scene.primitives import (
    SQUARE,
    WHITE,
    Glyph,
    GlyphRun,
    Picture,
    Primitive,
    Radii,
    Ramp,
    Shadow,
    Shape,
)
from glazier_gl import api, records
from glazier_gl.atlas import Atlas
from glazier_gl.device import Device
from glazier_gl.images import Image, Images, Source
from glazier_gl.records import EXTENSION, QUAD, SHADOW_STEPS, STOPS

if TYPE_CHECKING:
    from glazier_gl.groups import GroupPicture


GLYPH_QUAD = Struct("<2f20s4s16x")
"""A quad, with the bytes that every use of one glyph shares left as they are."""
_GLYPH_MIDDLE = Struct("<2f3I")
_MOST_BOXES = 4096
_MOST_SLICES = 32


class Boxes(dict[Shape | Shadow, bytes]):
    """The quads of recent shapes and shadows."""

    def __init__(self, features: set[str]) -> None:
        self._features = features

    def __missing__(self, box: Shape | Shadow) -> bytes:
        if len(self) >= _MOST_BOXES:
            self.clear()
        flags, quads = records.SQUIRCLE if box.squircle and any(box.radii) else 0, b""
        if box.width > 0 and box.height > 0:
            quads = self._shape(box, flags) if isinstance(box, Shape) else self._shadow(box, flags)
            self._features |= records.features_of(quads)
        self[box] = quads
        return quads

    def _shape(self, shape: Shape, flags: int) -> bytes:
        fill = shape.fill
        flags |= records.SHAPE | min(shape.border_width, 0xFFFF) << 16
        border = int.from_bytes(shape.border_color, "little") if shape.border_width else 0
        if not isinstance(fill, Ramp):
            return QUAD.pack(*shape[:4], flags, border, 0, *fill, *shape.radii)
        stops = fill.stops
        flags |= records.RAMP | (records.RADIAL if fill.radial else 0)
        more = [EXTENSION.pack(*fill.start, *fill.reach, 0, 0, 0, 0)]
        if [position for position, _ in stops] == [0, 1]:
            second = int.from_bytes(stops[1][1], "little")
        else:
            flags, second = flags | records.MANY_STOPS, len(stops)
            for (near, near_color), (far, far_color) in zip(
                stops[::2], (*stops[1::2], stops[-1]), strict=False
            ):
                more.append(STOPS.pack(near, *near_color, far, *far_color))
        return QUAD.pack(*shape[:4], flags, border, second, *stops[0][1], *shape.radii) + b"".join(more)

    def _shadow(self, shadow: Shadow, flags: int) -> bytes:
        flags |= records.SHADOW | (records.INSET if shadow.inset else 0)
        offset = _two_shorts(shadow.offset_x, shadow.offset_y)
        softness = _two_shorts(max(shadow.sigma, 0.2) * SHADOW_STEPS, shadow.spread * SHADOW_STEPS)
        return QUAD.pack(*shadow[:4], flags, offset, softness, *shadow.color, *shadow.radii)


class TooLargeError(Exception):
    """A glyph needs a texture of its own."""


class Glyphs(dict[Glyph, bytes]):
    """The glyphs in the atlas, each with the middle of its quad."""

    def __init__(self, device: Device, atlas: Atlas) -> None:
        self._stats = device.stats
        self._atlas = atlas
        self._by_page: dict[int, list[Glyph]] = {}

    def __missing__(self, glyph: Glyph) -> bytes:
        width, height = glyph.width, glyph.height
        spot = self._atlas.claim(width, height)
        if spot is None:
            raise TooLargeError
        self._atlas.write(spot, width, height, api.RGBA if glyph.is_color else api.RED, glyph.pixels)
        self._stats.bytes_uploaded += len(glyph.pixels)
        self._by_page.setdefault(spot.page, []).append(glyph)
        flags = records.GLYPH if glyph.is_color else records.GLYPH | records.MASK
        middle = self[glyph] = _GLYPH_MIDDLE.pack(width, height, flags, spot.x | spot.y << 16, spot.page)
        return middle

    def forget(self, page: int) -> None:
        """Drop the glyphs of one page."""
        for glyph in self._by_page.pop(page, ()):
            del self[glyph]


class Pictures:
    """Packs the primitives that need an `Image`."""

    def __init__(self, images: Images, features: set[str]) -> None:
        self._images = images
        self._features = features

    def pack(self, picture: Picture, beside: Sequence[Primitive] = ()) -> tuple[bytes, Image | None]:
        """A picture's quads, and the image that the caller now holds. `beside` is all its layer draws."""
        period = picture.tile or picture[2:4]
        if picture.texture.released or min(*picture[2:4], *period, *picture.source[2:]) <= 0:
            return b"", None
        image = self._images.acquire(picture.texture)
        flags = (records.NEAREST if picture.nearest else 0) | (records.TILED if picture.tile else 0)
        level = 0 if picture.nearest else self._images.level_for(image, picture.source, *period)
        beside = beside[:_MOST_SLICES]  # a background's slices come first
        shape = (*period, _edges_met(picture, beside) if len(beside) > 1 and picture in beside else 0, level)
        return self._quads(
            picture[:4], image, flags, picture.source, shape, picture.tint, picture.radii
        ), image

    def pack_glyph(self, run: GlyphRun, glyph: Glyph, x: int, y: int) -> tuple[bytes, Image]:
        """The quads of a glyph that is too large for the atlas, and the image that the caller now holds."""
        image, size = self._images.acquire(glyph), (glyph.width, glyph.height)
        alpha = run.color[3]
        tint = (alpha, alpha, alpha, alpha) if glyph.is_color else run.color
        box = (run.x + x, run.y + y, *size)
        return self._quads(box, image, 0, (0, 0, *size), (*size, 0, 0), tint, SQUARE), image

    def pack_group(self, picture: GroupPicture, blends: bool, nearest: bool) -> tuple[bytes, Image]:
        """The quads that show a group's picture, and the image that the caller now holds."""
        assert picture.bounds is not None
        image, box = self._images.acquire(picture), (*picture.bounds[:2], *picture.size)
        if image.spot is None or blends or nearest:
            flags = records.SHOWS_GROUP | (records.NEAREST if nearest else 0)
            return self._quads(box, image, flags, (0, 0, *box[2:]), (*box[2:], 0, 0), WHITE, SQUARE), image
        page, x, y = image.spot
        return QUAD.pack(*box, records.GLYPH | records.SHOWS_GROUP, x | y << 16, page, *WHITE, *SQUARE), image

    def _quads(
        self, box: Source, image: Image, flags: int, source: Source, shape: Source, tint: Rgba, radii: Radii
    ) -> bytes:
        page = image.spot.page if image.spot else 0
        quad = QUAD.pack(*box, records.PICTURE | image.flags | flags, 0, page, *tint, *radii)
        if not flags & records.SHOWS_GROUP:  # a group's picture gets a draw and a shader of its own
            self._features |= records.features_of(quad)
        return quad + EXTENSION.pack(*image.corners(source), *shape)


def _edges_met(picture: Picture, beside: Iterable[Primitive]) -> int:
    """A bit for each edge (left, top, right, bottom) that another slice of the same sprite shares."""
    x, y, width, height = picture[:4]
    met = 0
    for other in beside:
        if type(other) is Picture and other.texture is picture.texture:
            if (other.y, other.height) == (y, height):
                met |= (other.x + other.width == x) | (other.x == x + width) << 2
            if (other.x, other.width) == (x, width):
                met |= (other.y + other.height == y) << 1 | (other.y == y + height) << 3
    return met


def _two_shorts(low: float, high: float) -> int:
    low, high = (min(max(round(value), -0x8000), 0x7FFF) & 0xFFFF for value in (low, high))
    return low | high << 16
