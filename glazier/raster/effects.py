"""Transforms, clips, filters and blend modes on arrays of premultiplied pixels."""

from __future__ import annotations

from collections.abc import Iterable
from math import ceil

import numpy as np

from glazier.geometry.affine import Affine
from glazier.geometry.rect import PixelBounds, grown, overlap, pixels_around, shifted
from glazier.raster.pictures import as_image, multiply
from glazier.raster.sampling import sample
from glazier.raster.shapes import coverage
from glazier.scene.effects import BlendMode, Blur, ColorMatrix, Filter
from glazier.scene.primitives import Pixels
from glazier.scene.space import Outline

_EXACT_REACH = 2.0
"""A picture that is shrunk further than this is averaged first, since four texels no longer cover a pixel."""
_BAND = 16_000
"""In pixels."""


def warp(pixels: Pixels, to_target: Affine, window: PixelBounds, nearest: bool = False) -> Pixels:
    """A window of the target, on which a picture is laid by a transform of its pixels. Any channel order."""
    if min(stretches := to_target.stretches) < 1 / _EXACT_REACH:
        from PIL.Image import Resampling

        rows, columns = pixels.shape[:2]
        width, height = ceil(columns * min(stretches[0], 1)), ceil(rows * min(stretches[1], 1))
        to_target = Affine(a=columns / width, d=rows / height).then(to_target)
        pixels = np.asarray(as_image(pixels).resize((width, height), Resampling.BOX))
    size = (window[2] - window[0], window[3] - window[1])
    to_source = to_target.moved(-window[0], -window[1]).inverse()
    if not nearest:
        return sample(pixels, to_source, size)
    from PIL.Image import Resampling, Transform

    a, b, c, d, x, y = to_source
    return np.asarray(
        as_image(pixels).transform(size, Transform.AFFINE, (a, c, x, b, d, y), Resampling.NEAREST)
    )


def outline_coverage(outline: Outline, window: PixelBounds) -> Pixels:
    """How much of each pixel of a window of the target a clip leaves, from 0 to 255."""
    (left, top, right, bottom, radii), transform = outline
    if transform is None:
        return coverage(right - left, bottom - top, radii, shifted(window, -left, -top))
    near = overlap(pixels_around(grown(transform.inverse().bounds(window), 1)), (left, top, right, bottom))
    if near is None:
        return np.zeros((window[3] - window[1], window[2] - window[0]), np.uint8)
    upright = outline_coverage(Outline(outline.clip), near)[:, :, None].repeat(4, axis=2)
    return warp(upright, Affine(x=near[0], y=near[1]).then(transform), window)[:, :, 0]


def filtered(pixels: Pixels, filters: Iterable[Filter]) -> Pixels:
    """RGBA through each filter in turn. It needs a clear margin of their reach."""
    for each in filters:
        if isinstance(each, ColorMatrix):
            pixels = _recolored(pixels, each)
        elif isinstance(each, Blur):
            pixels = _blurred(pixels, each.sigma)
        else:
            shadow = _blurred(multiply(pixels[:, :, 3:], each.color), each.sigma)
            moved = as_image(shadow).crop(shifted((0, 0, pixels.shape[1], pixels.shape[0]), -each.x, -each.y))
            pixels = blended(pixels, np.asarray(moved), "normal")
    return pixels


def _recolored(pixels: Pixels, rows: ColorMatrix) -> Pixels:
    """In bands, which stay in the cache and are too small for BLAS to wake its threads for."""
    matrix = np.array([*rows, (0, 0, 0, 1)], np.float32).T.copy()
    result, step = np.empty(pixels.shape, np.uint8), _BAND // (pixels.shape[1] + 1) + 1
    for top in range(0, len(pixels), step):
        colors = pixels[top : top + step].astype(np.float32) @ matrix
        colors += 0.5
        result[top : top + step] = colors.clip(0, 255, out=colors)
    alpha_in_each_channel = (result.view(np.uint32) >> 24) * np.uint32(0x01010101)
    np.minimum(result, alpha_in_each_channel.view(np.uint8), out=result)
    return result


def _blurred(pixels: Pixels, sigma: float) -> Pixels:
    from PIL.ImageFilter import GaussianBlur

    return np.asarray(as_image(pixels).filter(GaussianBlur(sigma))) if sigma else pixels


def blended(source: Pixels, destination: Pixels, mode: BlendMode) -> Pixels:
    """One picture laid over another of its size. Alpha is the last channel."""
    total = source.astype(np.uint16)
    if mode == "multiply":
        total = multiply(source, destination).astype(np.uint16) + multiply(
            source, 255 - destination[:, :, 3:]
        )
    total += destination if mode == "plus-lighter" else multiply(destination, 255 - source[:, :, 3:])
    return np.asarray(np.minimum(total, 255), np.uint8)
