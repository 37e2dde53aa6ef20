"""Any primitive as an array."""

from __future__ import annotations

from typing import TypeAlias

import numpy as np

from glazier.geometry.rect import PixelBounds
from glazier.raster.glass import Rim, rasterize_rim
from glazier.raster.pictures import multiply, rasterize_run, sample_picture
from glazier.raster.shapes import rasterize_shadow, rasterize_shape
from glazier.scene.extent import primitive_bounds
from glazier.scene.primitives import WHITE, GlyphRun, Pixels, Primitive, Shadow, Shape

Drawable: TypeAlias = Primitive | Rim
"""A primitive, or the one part of a pane of glass that is none."""


def bounds(primitive: Drawable) -> PixelBounds:
    """The box outside which it draws nothing."""
    return primitive_bounds(primitive.outline if isinstance(primitive, Rim) else primitive)


def rasterize(primitive: Drawable, window: PixelBounds) -> Pixels:
    """A window within a primitive's bounds, as an array of (height, width, 4) that must not be changed."""
    if isinstance(primitive, Shape):
        return rasterize_shape(primitive, window)
    if isinstance(primitive, Shadow):
        return rasterize_shadow(primitive, window)
    if isinstance(primitive, GlyphRun):
        return rasterize_run(primitive, window)
    if isinstance(primitive, Rim):
        return rasterize_rim(primitive, window)
    if primitive.texture.pixels is None:
        return np.zeros((window[3] - window[1], window[2] - window[0], 4), np.uint8)
    pixels = sample_picture(primitive, primitive.texture.pixels, window)
    return pixels if primitive.tint == WHITE else multiply(pixels, primitive.tint)
