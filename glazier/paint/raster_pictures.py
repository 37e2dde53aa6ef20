"""Pictures and glyph runs in numpy and Pillow."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

import numpy as np

from glazier.paint.primitives import Glyph, GlyphRun, Picture
from glazier.paint.raster_shapes import Box, Pixels, coverage

if TYPE_CHECKING:
    from PIL.Image import Image

_TIE = 1e-3
"""A pixel whose centre is on the line between two texels takes the later one."""


def multiply(pixels: Pixels, factors: Pixels | tuple[int, ...]) -> Pixels:
    """Pixels times a colour or a coverage, where 255 stands for one."""
    product = pixels * np.asarray(factors, np.uint16) + 128
    return np.asarray((product + (product >> 8)) >> 8, np.uint8)


def picture_bounds(picture: Picture) -> Box:
    """The box outside which a picture draws nothing."""
    x, y, width, height = picture[:4]
    if not picture.rotation % 360:
        return x, y, x + width, y + height
    return _turned((x, y, x + width, y + height), x + width / 2, y + height / 2, picture.rotation)


def _turned(box: Box, about_x: float, about_y: float, degrees: float) -> Box:
    """What holds a box that is turned clockwise about a point, and the pixel that filtering adds."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    corners = [(x - about_x, y - about_y) for x in box[::2] for y in box[1::2]]
    xs, ys = (
        [about_x + x * cos - y * sin for x, y in corners],
        [about_y + x * sin + y * cos for x, y in corners],
    )
    return math.floor(min(xs)) - 1, math.floor(min(ys)) - 1, math.ceil(max(xs)) + 1, math.ceil(max(ys)) + 1


def sample_picture(picture: Picture, texels: Pixels, window: Box) -> Pixels:
    """A window of a picture before its tint, read from `texels`, whose channels may be in any order.

    The window lies within the picture's bounds. The result may be a view of `texels`.
    """
    x, y, width, height = picture[:4]
    left, top, right, bottom = window[0] - x, window[1] - y, window[2] - x, window[3] - y
    if not picture.rotation % 360:
        return _upright(picture, texels, (left, top, right, bottom))
    from PIL.Image import Resampling, Transform

    near = _turned((left, top, right, bottom), width / 2, height / 2, -picture.rotation)
    near = max(near[0], 0), max(near[1], 0), min(near[2], width), min(near[3], height)
    if near[0] >= near[2] or near[1] >= near[3]:
        return np.zeros((bottom - top, right - left, 4), np.uint8)
    # A clear border, so that the edges fade out over a pixel.
    upright = np.zeros((near[3] - near[1] + 2, near[2] - near[0] + 2, 4), np.uint8)
    upright[1:-1, 1:-1] = _upright(picture, texels, near)
    cos, sin = math.cos(math.radians(picture.rotation)), math.sin(math.radians(picture.rotation))
    dx, dy = left - width / 2, top - height / 2
    from_x, from_y = width / 2 - near[0] + 1, height / 2 - near[1] + 1
    matrix = (cos, sin, from_x + dx * cos + dy * sin, -sin, cos, from_y - dx * sin + dy * cos)
    size = (right - left, bottom - top)
    return np.asarray(_as_image(upright).transform(size, Transform.AFFINE, matrix, Resampling.BILINEAR))


def _as_image(pixels: Pixels) -> Image:
    from PIL.Image import frombuffer

    # Four plain channels. Called RGBA, they would be premultiplied a second time.
    size = (pixels.shape[1], pixels.shape[0])
    return frombuffer("CMYK", size, np.ascontiguousarray(pixels), "raw", "CMYK", 0, 1)


def _upright(picture: Picture, texels: Pixels, window: Box) -> Pixels:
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


def _stretched(picture: Picture, texels: Pixels, size: tuple[int, int], window: Box) -> Pixels:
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
    return np.asarray(_as_image(region).resize((right - left, bottom - top), resample, box, gap))


def run_bounds(run: GlyphRun) -> Box:
    """The box outside which a glyph run draws nothing."""
    if not run.glyphs:
        return run.x, run.y, run.x, run.y
    _, left, top = run.glyphs[0]
    right, bottom = left, top
    for glyph, x, y in run.glyphs:
        if x < left:
            left = x
        if y < top:
            top = y
        if x + glyph.width > right:
            right = x + glyph.width
        if y + glyph.height > bottom:
            bottom = y + glyph.height
    return run.x + left, run.y + top, run.x + right, run.y + bottom


def glyph_pixels(glyph: Glyph) -> Pixels:
    """A glyph as premultiplied RGBA: white, unless it has colours of its own."""
    pixels = np.frombuffer(glyph.pixels, np.uint8)
    return (pixels if glyph.is_color else pixels.repeat(4)).reshape(glyph.height, glyph.width, 4)


def rasterize_run(run: GlyphRun, window: Box) -> Pixels:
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


def stretch_run(run: GlyphRun, scale: float, window: Box) -> Pixels:
    """A window of a glyph run that is scaled about its visual's origin."""
    from PIL.Image import Resampling

    left, top, right, bottom = (edge / scale for edge in window)
    x, y = math.floor(left) - 1, math.floor(top) - 1
    image = _as_image(rasterize_run(run, (x, y, math.ceil(right) + 1, math.ceil(bottom) + 1)))
    size = (window[2] - window[0], window[3] - window[1])
    return np.asarray(image.resize(size, Resampling.BILINEAR, (left - x, top - y, right - x, bottom - y)))
