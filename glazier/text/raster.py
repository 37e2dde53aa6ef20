"""Glyph bitmaps, made when first drawn and kept within a budget."""

from __future__ import annotations

import io
from collections.abc import Callable
from math import ceil, floor
from typing import TYPE_CHECKING, Any

import uharfbuzz as hb

from glazier.scene.primitives import Glyph
from glazier.text.bitmap_font import BitmapFont

if TYPE_CHECKING:
    from glazier.scene.stats import Stats
    from glazier.text.faces import Font

BUDGET_BYTES = 6_000_000
MAX_GLYPH_SIDE = 4096
_ENTRY_BYTES = 300
_STRIKE_BYTES = 4000
_SPOT_BYTES = 130
_MOST_SPOTS = 4096
_LARGEST_SUBPIXEL = 48
_LARGEST_SNAPPED = 36
"""Sizes in pixels above which quarter-pixel places and whole-pixel heights make no visible difference."""

# Blending happens in sRGB, where half coverage gives a fifth of the light: edges need lifting.
_COVERAGE = bytes(
    round(255 * max(0.0, (value - 6) / 243) ** 0.85) if value < 249 else 255 for value in range(256)
)

Placed = tuple[Glyph, int, int]
"""A bitmap, and its top left corner from the pen."""


class GlyphCache:
    """Every bitmap of one glazier. When full it starts afresh; what is on screen keeps its own."""

    def __init__(self, stats: Stats) -> None:
        self.stats = stats
        self.strikes: dict[tuple[Font, float, bool], Strike] = {}
        self.bytes = 0
        self.rasterizer = hb.RasterDraw()
        self.backings: dict[tuple[int, int, bool], dict[Glyph, Glyph]] = {}
        """Outlines and shadows, by how they are made and then by their glyph."""
        self._derived: dict[tuple[Any, ...], Glyph] = {}

    def add_strike(self, font: Font, density: float, pixelated: bool) -> Strike:
        self.spend(_STRIKE_BYTES)
        strike = self.strikes[font, density, pixelated] = Strike(self, font, density, pixelated)
        return strike

    def derived(self, arguments: tuple[Any, ...], make: Callable[..., Glyph]) -> Glyph:
        """What `make` gives for these arguments, which alone must tell it from anything else that is kept."""
        glyph = self._derived.get(arguments)
        if glyph is None:
            self.count(glyph := make(*arguments))
            self._derived[arguments] = glyph
        return glyph

    def count(self, glyph: Glyph, is_new: bool = True) -> None:
        """Make room for a bitmap that is about to be kept."""
        self.spend(len(glyph.pixels) * is_new + _ENTRY_BYTES)
        self.stats.glyphs_rasterized += is_new

    def spend(self, size: int) -> None:
        if self.bytes + size > BUDGET_BYTES:
            self.clear()
        self.bytes += size

    def clear(self) -> None:
        for strike in self.strikes.values():
            strike.bitmaps.clear()
            strike.spots.clear()
        self.strikes.clear()
        self._derived.clear()
        self.backings.clear()
        self.bytes = 0


class Strike:
    """One font's bitmaps at one display scale, keyed by glyph * 4 + the pen's quarter of a pixel."""

    def __init__(self, cache: GlyphCache, font: Font, density: float, pixelated: bool) -> None:
        self.bitmaps: dict[int, Placed | None] = {}
        self.spots: dict[int, Placed] = {}
        """Bitmaps at places near the start of a line, which captions share, by quarters << 16 | glyph."""
        self._cache = cache
        self._font = font
        self._scale = font.scale * density
        self._density, self._pixelated = density, pixelated
        size = font.size * density
        whole_pixels = pixelated or font.is_color or font.texel or isinstance(font, BitmapFont)
        subpixel = size <= _LARGEST_SUBPIXEL and not whole_pixels
        self.phase_mask = 3 if subpixel else 0
        self.rounding = 0.5 if subpixel else 2.0
        """Added to a place in quarters before it is floored."""
        self.cap_height = font.cap_height * density
        """In pixels, as drawn."""
        # Each band is the row that it ends above, with the scale and offset that take font units to rows.
        self._bands = [(MAX_GLYPH_SIDE, -self._scale, 0.0)]
        x_height, cap_height = font.x_height * density, self.cap_height
        if size <= _LARGEST_SNAPPED and 3 <= x_height < cap_height - 1:
            # In place of hinting: the baseline, x-height and cap height each land on a pixel's edge.
            x_rows = floor(x_height + 0.55)
            self.cap_height = max(round(cap_height * (1 + x_rows / x_height) / 2), x_rows + 1)
            above = (self.cap_height - x_rows) / (cap_height - x_height)
            self._bands = [
                (-x_rows, -self._scale * above, x_height * above - x_rows),
                (MAX_GLYPH_SIDE, -self._scale * x_rows / x_height, 0.0),
            ]

    def placed_at(self, glyph: int, quarters: int, down: int = 0) -> Placed | None:
        """A glyph's bitmap with the pen so many quarters of a pixel along its line, unless it is blank."""
        key = glyph * 4 + (quarters & self.phase_mask)
        bitmap = self.bitmaps[key] if key in self.bitmaps else self.rasterize(key)
        return bitmap and (bitmap[0], bitmap[1] + (quarters >> 2), bitmap[2] + down)

    def find_spot(self, key: int) -> Placed | None:
        """What `spots` lacks."""
        spot = self.placed_at(key & 0xFFFF, key >> 16)
        if spot is not None and len(self.spots) < _MOST_SPOTS:
            self._cache.spend(_SPOT_BYTES)
            self.spots[key] = spot
        return spot

    def rasterize(self, key: int) -> Placed | None:
        glyph, font = key >> 2, self._font
        extents = font.hb.get_glyph_extents(glyph)
        placed = None
        if isinstance(font, BitmapFont):
            placed = font.bitmap(glyph, self._density, self._pixelated, MAX_GLYPH_SIDE)
        elif extents and 0 < max(abs(extents.width), abs(extents.height)) * self._scale <= MAX_GLYPH_SIDE:
            placed = self._color(glyph, extents) if font.is_color else None
            placed = placed or self._coverage(glyph, (key & 3) / 4, extents)
        self._cache.spend(_ENTRY_BYTES + (len(placed[0].pixels) if placed else 0))
        self._cache.stats.glyphs_rasterized += placed is not None
        self.bitmaps[key] = placed
        return placed

    def _coverage(self, glyph: int, shift: float, extents: hb.GlyphExtents) -> Placed | None:
        scale = self._scale
        left = floor(extents.x_bearing * scale + shift)
        width = ceil((extents.x_bearing + extents.width) * scale + shift) - left
        highest, lowest = extents.y_bearing, extents.y_bearing + extents.height
        (_, upper_factor, upper_offset), (_, lower_factor, _) = self._bands[0], self._bands[-1]
        top = floor(min(highest * upper_factor + upper_offset, highest * lower_factor))
        bottom = ceil(max(lowest * upper_factor + upper_offset, lowest * lower_factor))
        if width <= 0:
            return None
        bands = []
        row = top
        draw = self._cache.rasterizer
        for limit, factor, offset in self._bands:
            height = min(limit, bottom) - row
            if height > 0:
                draw.transform = (scale, 0, 0, factor, shift, offset)
                draw.extents = hb.RasterExtents(left, row, width, height, width)
                draw.draw_glyph(self._font.hb, glyph)
                bands.append(draw.render().buffer)
                row += height
        pixels = b"".join(bands).translate(_COVERAGE)
        first = (len(pixels) - len(pixels.lstrip(b"\0"))) // width
        last = -(-len(pixels.rstrip(b"\0")) // width)
        if last <= first:
            return None
        return Glyph(width, last - first, pixels[first * width : last * width]), left, top + first

    def _color(self, glyph: int, extents: hb.GlyphExtents) -> Placed | None:
        font, scale = self._font, self._scale
        face = font.face.hb
        if face.has_color_png and (png := font.hb.get_glyph_color_png(glyph).data):
            size = max(1, round(extents.width * scale)), max(1, round(-extents.height * scale))
            bitmap = _decoded(png, size)
            left, top = round(extents.x_bearing * scale), round(-extents.y_bearing * scale)
            return None if bitmap is None else (bitmap, left, top)
        if not (face.glyph_has_color_paint(glyph) or face.get_glyph_color_layers(glyph)):
            return None
        paint = hb.RasterPaint()
        paint.transform = (scale, 0, 0, -scale, 0, 0)
        if not paint.set_glyph_extents(extents):
            return None
        paint.paint_glyph(font.hb, glyph)
        image = paint.render()
        if image is None:
            return None
        box = image.extents
        pixels = bytearray(image.buffer)
        pixels[0::4], pixels[2::4] = pixels[2::4], pixels[0::4]
        return Glyph(box.width, box.height, bytes(pixels), is_color=True), box.x_origin, box.y_origin


def _decoded(png: bytes, size: tuple[int, int]) -> Glyph | None:
    from PIL import Image, PngImagePlugin

    try:  # Image.open would first import the readers of other formats
        image = PngImagePlugin.PngImageFile(io.BytesIO(png))
        if max(image.size) > MAX_GLYPH_SIDE:
            return None
        decoded = image.convert("RGBA").convert("RGBa")
    except (OSError, ValueError, SyntaxError):  # drawing never raises
        return None
    # Hamming has no negative lobes, which would leave a channel brighter than its alpha.
    shrinking = size[0] < image.width
    decoded = decoded.resize(size, Image.Resampling.HAMMING if shrinking else Image.Resampling.BILINEAR)
    return Glyph(*size, decoded.tobytes(), is_color=True)
