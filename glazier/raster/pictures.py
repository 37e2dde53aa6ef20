"""Pictures and glyph runs in numpy and Pillow."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

import numpy as np

from glazier.geometry.rect import PixelBounds, shifted
from glazier.raster.shapes import coverage
from glazier.scene.primitives import Glyph, GlyphRun, Picture, Pixels

if TYPE_CHECKING:
    from PIL.Image import Image

_TIE = 1e-3
"""A pixel whose centre is on the line between two texels takes the later one."""


def multiply(pixels: Pixels, factors: Pixels | tuple[int, ...]) -> Pixels:
    """Pixels times a colour or a coverage, where 255 stands for one."""
    factors = np.asarray(factors, np.uint8)
    if pixels.shape[-1] == 4 and factors.ndim == pixels.ndim and factors.shape[-1] == 1:
        # Left to broadcast, numpy would go four numbers at a time.
        factors = np.multiply(factors, 0x01010101, dtype=np.uint32, order="C").view(np.uint8)
    elif factors.shape == (4,) and pixels.shape[-1] == 4 and pixels.ndim > 1:
        factors = np.tile(factors, (pixels.shape[-2], 1))
    product = np.multiply(pixels, factors, dtype=np.uint16, order="C")
    product += 128
    product += product >> 8
    product >>= 8
    return product.astype(np.uint8)


def sample_picture(picture: Picture, texels: Pixels, window: PixelBounds) -> Pixels:
    """A window of a picture before its tint, read from `texels`, whose channels may be in any order.

    The window lies within the picture's bounds. The result may be a view of `texels`.
    """
    return _from_corner(picture, texels, shifted(window, -picture.x, -picture.y))


def as_image(pixels: Pixels) -> Image:
    """Premultiplied pixels, in any order of channels, for Pillow to filter."""
    from PIL.Image import frombuffer

    # Four plain channels. Called RGBA, they would be premultiplied a second time.
    size = (pixels.shape[1], pixels.shape[0])
    return frombuffer("CMYK", size, np.ascontiguousarray(pixels), "raw", "CMYK", 0, 1)


def _from_corner(picture: Picture, texels: Pixels, window: PixelBounds) -> Pixels:
    left, top, right, bottom = window
    if picture.tile is None:
        pixels = _stretched(picture, texels, (picture.width, picture.height), window)
    else:
        tile_width, tile_height = max(picture.tile[0], 1), max(picture.tile[1], 1)
        xs, ys = np.arange(left, right) % tile_width, np.arange(top, bottom) % tile_height
        part = (int(xs.min()), int(ys.min()), int(xs.max()) + 1, int(ys.max()) + 1)
        tile = _stretched(picture, texels, (tile_width, tile_height), part)
        pixels = tile.take(xs - part[0], axis=1).take(ys - part[1], axis=0)
    if any(picture.radii):
        covered = coverage(picture.width, picture.height, picture.radii, window)
        edge = np.flatnonzero(covered < 255)
        pixels = pixels.copy()
        flat = pixels.reshape(-1, 4)
        flat[edge] = multiply(flat[edge], covered.take(edge)[:, None])
    return pixels


def _stretched(picture: Picture, texels: Pixels, size: tuple[int, int], window: PixelBounds) -> Pixels:
    """A window of the picture's source, were it drawn at `size`."""
    x, y, width, height = picture.source
    left, top, right, bottom = window
    first_x = min(max(math.floor(x + 1e-6), 0), texels.shape[1] - 1)
    first_y = min(max(math.floor(y + 1e-6), 0), texels.shape[0] - 1)
    last_x, last_y = math.ceil(x + width - 1e-6), math.ceil(y + height - 1e-6)
    region = texels[first_y : max(last_y, first_y + 1), first_x : max(last_x, first_x + 1)]
    if (x, y, width, height) == (first_x, first_y, *size) and region.shape[1::-1] == size:
        return region[top:bottom, left:right]
    if region.shape[:2] == (1, 1):
        word = np.ascontiguousarray(region).view(np.uint32)
        return np.full((bottom - top, right - left, 1), word).view(np.uint8)
    step_x, step_y = width / size[0], height / size[1]
    if picture.nearest:
        xs = (np.arange(left, right) + 0.5) * step_x + (x - first_x + _TIE)
        ys = (np.arange(top, bottom) + 0.5) * step_y + (y - first_y + _TIE)
        words = np.ascontiguousarray(region).view(np.uint32)
        words = words.take(xs.astype(np.intp), axis=1, mode="clip").take(
            ys.astype(np.intp), axis=0, mode="clip"
        )
        return words.view(np.uint8)
    from PIL.Image import Resampling

    box = (
        min(max(x - first_x + left * step_x, 0), region.shape[1]),
        min(max(y - first_y + top * step_y, 0), region.shape[0]),
        min(max(x - first_x + right * step_x, 0), region.shape[1]),
        min(max(y - first_y + bottom * step_y, 0), region.shape[0]),
    )
    # Hamming's window is the nearest that Pillow has to the mean over a pixel, which a GPU takes.
    resample = Resampling.HAMMING if min(step_x, step_y) > 1.65 else Resampling.BILINEAR
    # Averaging whole blocks first is far quicker. It is exact when they fit.
    gap = 3 if step_x % 1 or step_y % 1 else 1
    return np.asarray(as_image(region).resize((right - left, bottom - top), resample, box, gap))


def glyph_pixels(glyph: Glyph) -> Pixels:
    """A glyph as premultiplied RGBA: white, unless it has colours of its own."""
    pixels = np.frombuffer(glyph.pixels, np.uint8)
    return (pixels if glyph.is_color else pixels.repeat(4)).reshape(glyph.height, glyph.width, 4)


def rasterize_run(run: GlyphRun, window: PixelBounds) -> Pixels:
    """A window of a glyph run."""
    width, height = window[2] - window[0], window[3] - window[1]
    pixels = np.zeros((height, width, 4), np.uint8)
    for glyph, x, y in run.glyphs:
        x, y = x + run.x - window[0], y + run.y - window[1]
        if -glyph.width < x < width and -glyph.height < y < height:
            part = glyph_pixels(glyph)[max(-y, 0) : height - y, max(-x, 0) : width - x]
            part = multiply(part, run.color[3:] if glyph.is_color else run.color)
            under = pixels[max(y, 0) : y + glyph.height, max(x, 0) : x + glyph.width]
            under[...] = part + multiply(under, 255 - part[:, :, 3:])
    return pixels
