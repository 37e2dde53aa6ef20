"""Primitives as Surfaces, shared between the layers that look alike."""

from __future__ import annotations

import math
from collections.abc import Hashable
from typing import Generic, TypeVar, cast
from weakref import WeakSet

from pygame import Rect, Surface

from glazier import raster
from glazier.geometry.color import Rgba
from glazier.geometry.rect import PixelBounds, has_area, overlap, shifted
from glazier.raster.glass import Rim
from glazier.raster.primitives import Drawable
from glazier.scene.extent import part_to_draw, run_bounds
from glazier.scene.layer import Clip
from glazier.scene.primitives import WHITE, Glyph, GlyphRun, Picture, Pixels, Shadow, Shape
from glazier.scene.space import Outline
from glazier.scene.stats import Stats
from glazier_pygame.corners import round_off
from glazier_pygame.surfaces import (
    Sprite,
    blend,
    clear_surface,
    enlarged,
    from_pixels,
    in_color,
    multiplied,
    premultiplied,
    reduced,
    view,
)

Value = TypeVar("Value")

_SHAPE_BUDGET = 6 << 20
_GLYPH_BUDGET = 8 << 20
_PICTURE_BUDGET = 24 << 20
_ENTRY_BYTES = 1024
_MOST_INKS = 96
_MOST_RUNS = 256
_LONGEST_KEPT_RUN = 64
_LARGEST_KEPT_RUN = 8192
_BANDED_AREA = 128 * 128
_STRIP = 48
_VIDEO_AREA = 400 * 300
"""Above this, a texture that changes is scaled by pygame: far quicker than Pillow, but less exact."""


class BoundedCache(Generic[Value]):
    """Keeps what was used lately, in two generations of `budget` bytes, so that a hit is one dict look-up."""

    def __init__(self, budget: int) -> None:
        self.recent: dict[Hashable, Value] = {}
        self._older: dict[Hashable, Value] = {}
        self._budget = self._room = budget

    def revive(self, key: Hashable) -> Value | None:
        """Take out a value that has not been used lately, for the caller to `put` back."""
        return self._older.pop(key, None)

    def put(self, key: Hashable, value: Value, area: int) -> None:
        """Keep a value that holds `area` pixels, unless it would crowd out everything else."""
        size = area * 4 + _ENTRY_BYTES
        if size <= self._budget:
            if size > self._room:
                self._older, self.recent, self._room = self.recent, {}, self._budget
            self.recent[key] = value
            self._room -= size


class _TextureSurfaces:
    """What was made from one version of one texture. The texture holds it, so it goes when that does."""

    def __init__(self) -> None:
        self.surfaces: dict[Hashable, Surface] = {}
        self.native_copy: Surface | None = None


class SurfaceCache:
    """Makes sprites for one renderer. Every cache in it is bounded."""

    def __init__(self, stats: Stats) -> None:
        self.shapes: BoundedCache[tuple[Sprite, ...]] = BoundedCache(_SHAPE_BUDGET)
        """Shapes and shadows."""
        self.textures: WeakSet[_TextureSurfaces] = WeakSet()
        self.cropped = False
        """Set when a primitive was so large that only its part near what is in sight was made."""
        self._stats = stats
        self._inked: dict[Rgba, dict[Glyph, Surface]] = {}
        """A key for each glyph in each colour would keep the garbage collector busy."""
        self._glyph_room = _GLYPH_BUDGET
        self._runs: dict[int | None, tuple[object, Rgba, Surface, int, int]] = {}
        """By the hash of their glyphs, which a tuple would work out again to be stored."""
        self._picture_room = _PICTURE_BUDGET

    def make(self, primitive: Drawable, in_sight: PixelBounds) -> tuple[Sprite, ...]:
        """A primitive's sprites. Of a very large one, only what is near `in_sight` is made."""
        if isinstance(primitive, GlyphRun):
            return self.text(primitive, in_sight)
        if isinstance(primitive, Picture):
            return self._picture(primitive, in_sight)
        sprites = self.shapes.recent.get(primitive)
        if sprites is not None:
            return sprites
        sprites = self.shapes.revive(primitive)
        if sprites is None:
            whole = raster.bounds(primitive)
            box = self.crop(whole, in_sight)
            sprites = self._outlined(primitive, box) if box else ()
            if box is not whole:
                return sprites
        self.shapes.put(
            primitive, sprites, sum(math.prod(each.get_size()) for each in {sprite[0] for sprite in sprites})
        )
        return sprites

    def crop(self, box: PixelBounds, in_sight: PixelBounds) -> PixelBounds | None:
        """The part of a box to make, noting if that is not all of it."""
        part = part_to_draw(box, in_sight)
        if part is not box and has_area(box):
            self.cropped = True
        return part

    def _upload(self, pixels: Pixels) -> Surface:
        self._stats.bytes_uploaded += pixels.size
        return from_pixels(pixels)

    def _outlined(self, primitive: Shape | Shadow | Rim, box: PixelBounds) -> tuple[Sprite, ...]:
        """A large shape or shadow is bands around a flat middle, which is left out when it is clear."""
        left, top, right, bottom = box
        outline = primitive.outline if isinstance(primitive, Rim) else primitive
        if outline.width <= 0 or outline.height <= 0:
            return ()
        if (right - left) * (bottom - top) > _BANDED_AREA:
            _, column, row, columns, rows = raster.shrink(outline)  # type: ignore[type-var]
            middle = overlap(box, (column, row, column + columns, row + rows))
            if middle is not None:
                x, y, far_x, far_y = middle
                bands = [
                    (left, top, right, y),
                    (left, y, x, far_y),
                    (far_x, y, right, far_y),
                    (left, far_y, right, bottom),
                ]
                sprites = [
                    (self._upload(raster.rasterize(primitive, band)), *band)
                    for band in bands
                    if band[0] < band[2] and band[1] < band[3]
                ]
                color = raster.rasterize(primitive, (x, y, x + 1, y + 1))[0, 0].tolist()
                if any(color):
                    sprites += _flat(color, middle)
                return tuple(sprites)
        return ((self._upload(raster.rasterize(primitive, box)), *box),)

    def _picture(self, picture: Picture, window: PixelBounds) -> tuple[Sprite, ...]:
        texture = picture.texture
        box = self.crop(raster.bounds(picture), window)
        if box is None or texture.released or picture.width <= 0 or picture.height <= 0:
            return ()
        made = texture.derived.get(self)
        if made is None:
            made = texture.derived[self] = _TextureSurfaces()
            self.textures.add(made)
        x, y = picture.x, picture.y
        key = (box[0] - x, box[1] - y, box[2] - x, box[3] - y, *picture[2:4], picture.source, *picture[7:])
        surface = made.surfaces.get(key)
        if surface is None:
            surface = self._sample(picture, box, made)
            self._spend_on_picture(surface)
            made.surfaces[key] = surface
        return ((surface if picture.tint == WHITE else multiplied(surface, picture.tint), *box),)

    def _sample(self, picture: Picture, box: PixelBounds, made: _TextureSurfaces) -> Surface:
        texture, size = picture.texture, (box[2] - box[0], box[3] - box[1])
        self._stats.bytes_uploaded += size[0] * size[1] * 4
        if texture.native is not None and made.native_copy is None:
            made.native_copy = premultiplied(texture.native)
        if size == picture[2:4] and not picture.tile:
            is_whole = picture.source == (0, 0, *size) and size == texture.size
            is_large = max(size[0] * size[1], picture.source[2] * picture.source[3]) > _VIDEO_AREA
            if is_whole or (is_large and texture.version and not picture.nearest):
                return _by_pygame(picture, made.native_copy or from_pixels(cast(Pixels, texture.pixels)))
        if made.native_copy is not None:
            return from_pixels(raster.sample_picture(picture, view(made.native_copy), box), "BGRA")
        return from_pixels(raster.sample_picture(picture, cast(Pixels, texture.pixels), box))

    def _spend_on_picture(self, surface: Surface) -> None:
        self._picture_room -= _picture_bytes(surface)
        if self._picture_room >= 0:
            return
        # Much of what was counted may have gone with its texture since.
        held = sum(_picture_bytes(kept) for made in self.textures for kept in made.surfaces.values())
        if held > _PICTURE_BUDGET // 2:
            held = 0
            for made in self.textures:
                made.surfaces.clear()
        self._picture_room = _PICTURE_BUDGET - held

    def text(self, run: GlyphRun, in_sight: PixelBounds) -> tuple[Sprite, ...]:
        """A run's one sprite. Text that is painted again, or by another element, finds the same Surface."""
        x, y, glyphs, color = run
        key = hash(glyphs) if type(glyphs) is tuple and len(glyphs) <= _LONGEST_KEPT_RUN else None
        known = self._runs.get(key)
        if known is not None and known[1] == color and known[0] == glyphs:
            _, _, surface, left, top = known
            x, y, (width, height) = x + left, y + top, surface.get_size()
            return ((surface, x, y, x + width, y + height),)
        left, top, right, bottom = whole = run_bounds(run)
        width, height = right - left, bottom - top
        if not 0 < width * height <= _LARGEST_KEPT_RUN:
            key, box = None, self.crop(whole, in_sight)
            if box is None:
                return ()
            if box is not whole:
                left, top, right, bottom = box
                glyphs, width, height = _glyphs_meeting(run, box), right - left, bottom - top
        dx, dy, inked, blits = x - left, y - top, self._inked.get(color, {}), []
        for glyph, across, down in glyphs:
            try:
                blits.append((inked[glyph], (across + dx, down + dy)))
            except KeyError:
                blits.append((self._glyph(glyph, color), (across + dx, down + dy)))
                inked = self._inked.get(color, {})
        surface = clear_surface((width, height))
        blend(surface, blits)
        self._stats.bytes_uploaded += width * height * 4
        if key is not None:
            if len(self._runs) >= _MOST_RUNS:  # emptying and refilling sets off collections
                del self._runs[next(iter(self._runs))]
            self._runs[key] = glyphs, color, surface, -dx, -dy
        return ((surface, left, top, right, bottom),)

    def _glyph(self, glyph: Glyph, color: Rgba) -> Surface:
        inked = self._inked
        if glyph.is_color:
            surface = multiplied(from_pixels(raster.glyph_pixels(glyph)), (color[3],) * 4)
        else:
            surface = in_color(glyph.pixels, (glyph.width, glyph.height), color)
        self._stats.bytes_uploaded += glyph.width * glyph.height * 4
        inked.setdefault(color, {})[glyph] = surface
        self._glyph_room -= _picture_bytes(surface)
        while self._glyph_room < 0 or len(inked) > _MOST_INKS:  # the oldest colour goes
            self._glyph_room += sum(map(_picture_bytes, inked.pop(next(iter(inked))).values()))
        return surface


def _glyphs_meeting(run: GlyphRun, box: PixelBounds) -> list[tuple[Glyph, int, int]]:
    left, top, right, bottom = shifted(box, -run.x, -run.y)
    return [
        (glyph, x, y)
        for glyph, x, y in run.glyphs
        if left - glyph.width < x < right and top - glyph.height < y < bottom
    ]


def _flat(color: Rgba, box: PixelBounds) -> list[Sprite]:
    """A box of one colour as one strip repeated, which is quick to make and to fade."""
    left, top, right, bottom = box
    strip = clear_surface((right - left, min(bottom - top, _STRIP)))
    strip.fill(color)
    last = bottom - (bottom - top) % _STRIP
    sprites = [(strip, left, y, right, y + _STRIP) for y in range(top, last, _STRIP)]
    if last < bottom:
        sprites.append((strip.subsurface(0, 0, right - left, bottom - last), left, last, right, bottom))
    return sprites


def _by_pygame(picture: Picture, texels: Surface) -> Surface:
    size = picture[2:4]
    x, y, width, height = map(round, picture.source)
    surface = texels.subsurface(
        Rect(x, y, max(width, 1), max(height, 1)).clamp(whole := texels.get_rect()).clip(whole)
    )
    if size != surface.get_size():
        grows = size[0] > surface.get_width() and size[1] > surface.get_height()
        surface = enlarged(surface, size) if grows else reduced(surface, size)
    blits = [(surface, (0, 0))]
    round_off(blits, surface.get_rect(), (Outline(Clip(0, 0, *size, picture.radii)),))
    return blits[0][0]


def _picture_bytes(surface: Surface) -> int:
    return surface.get_width() * surface.get_height() * 4 + _ENTRY_BYTES
