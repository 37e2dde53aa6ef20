"""Primitives as arrays of premultiplied RGBA, for backends that draw without a GPU.

A box is (left, top, right, bottom) in pixels. A window is the non-empty box of a primitive that is wanted,
so that the cost follows what is on screen however large the primitive is.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import TypeAlias, TypeVar

import numpy as np

from glazier.paint.frame import Visual
from glazier.paint.primitives import WHITE, GlassPane, GlyphRun, Picture, Ramp, Shadow, Shape
from glazier.paint.raster_glass import PaneParts, Rim, color_matrix, rasterize_rim, split_pane, split_sheet
from glazier.paint.raster_pictures import (
    glyph_pixels,
    multiply,
    picture_bounds,
    rasterize_run,
    run_bounds,
    sample_picture,
    stretch_run,
)
from glazier.paint.raster_shapes import (
    Box,
    Pixels,
    Sliced,
    coverage,
    rasterize_shadow,
    rasterize_shape,
    shadow_bounds,
    shrink,
    signed_distance,
)

__all__ = [
    "Box", "Drawable", "PaneParts", "Pixels", "Rim", "Sliced", "bounds", "color_matrix", "coverage",
    "glyph_pixels", "intersect", "locate", "multiply", "rasterize", "rasterize_visual", "sample_picture",
    "scale_box", "scaled", "shrink", "signed_distance", "split_pane", "split_sheet",
]  # fmt: skip

Drawable: TypeAlias = Shape | Shadow | Picture | GlyphRun | Rim
"""Every primitive but a pane of glass, which `split_pane` turns into these."""
Scalable = TypeVar("Scalable", bound=Shape | Shadow | Picture)


def locate(visual: Visual) -> tuple[int, int, float]:
    """A visual's origin on the target, to the nearest pixel, and its scale."""
    space = visual.space
    scale = space.scale * visual.scale
    return (
        math.floor(space.x + visual.x * space.scale + 0.5),
        math.floor(space.y + visual.y * space.scale + 0.5),
        1.0 if 0.999 <= scale <= 1.001 else scale,
    )


def bounds(primitive: Drawable) -> Box:
    """The box outside which a primitive draws nothing."""
    if isinstance(primitive, GlyphRun):
        return run_bounds(primitive)
    if isinstance(primitive, Shadow):
        return shadow_bounds(primitive)
    if isinstance(primitive, Picture):
        return picture_bounds(primitive)
    if isinstance(primitive, Rim):
        primitive = primitive.outline
    return primitive.x, primitive.y, primitive.x + primitive.width, primitive.y + primitive.height


def intersect(first: Box, second: Box) -> Box | None:
    """What two boxes share, or `None`."""
    left, top = max(first[0], second[0]), max(first[1], second[1])
    right, bottom = min(first[2], second[2]), min(first[3], second[3])
    return (left, top, right, bottom) if left < right and top < bottom else None


def rasterize(primitive: Drawable, window: Box) -> Pixels:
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


def rasterize_visual(visual: Visual) -> Iterator[tuple[Pixels, int, int]]:
    """Back to front, what to blend onto the target for a visual, and the left and top of each.

    They are scaled, faded and clipped. A pane of glass shows its colour, never a backdrop.
    """
    x, y, scale = locate(visual)
    space = visual.space
    clip = (space.clip[0] - x, space.clip[1] - y, space.clip[2] - x, space.clip[3] - y)
    for primitive, opacity in _drawables(visual, scale):
        # Of all the primitives, only a run has not been scaled yet.
        stretch = scale if isinstance(primitive, GlyphRun) else 1
        window = intersect(scale_box(bounds(primitive), stretch), clip)
        if window is None or opacity <= 0:
            continue
        left, top, right, bottom = window
        if isinstance(primitive, GlyphRun) and scale != 1:
            pixels = stretch_run(primitive, scale, window)
        else:
            pixels = rasterize(primitive, window)
        if opacity < 1:
            pixels = multiply(pixels, (round(opacity * 255),))
        for edge_x, edge_y, far_x, far_y, radii in space.outlines:
            within = (left + x - edge_x, top + y - edge_y, right + x - edge_x, bottom + y - edge_y)
            pixels = multiply(pixels, coverage(far_x - edge_x, far_y - edge_y, radii, within)[:, :, None])
        yield pixels, left + x, top + y


def _drawables(visual: Visual, scale: float) -> Iterator[tuple[Drawable, float]]:
    opacity = visual.space.opacity * visual.opacity
    for primitive in visual.primitives:
        if isinstance(primitive, GlassPane):
            parts = split_pane(primitive, scale, visual.space.glass_opacity * visual.opacity)
            yield from ((part, parts.opacity) for part in (*parts.shadows, *parts.body, *parts.tint))
            yield from ((part, parts.rim_opacity) for part in parts.rim)
        elif scale == 1 or isinstance(primitive, GlyphRun):
            yield primitive, opacity
        else:
            yield scaled(primitive, scale), opacity


def scale_box(box: Box, scale: float) -> Box:
    """A box scaled about (0, 0), with each edge on the nearest pixel."""
    left, top, right, bottom = box
    floor = math.floor
    return (
        floor(left * scale + 0.5),
        floor(top * scale + 0.5),
        floor(right * scale + 0.5),
        floor(bottom * scale + 0.5),
    )


def scaled(primitive: Scalable, scale: float) -> Scalable:
    """A primitive scaled about its visual's origin, on whole pixels. Glyph runs cannot be."""
    x, y, width, height = primitive[:4]
    left, top, right, bottom = scale_box((x, y, x + width, y + height), scale)
    width, height = right - left, bottom - top
    # In quarter pixels, so that the frames of an animation share their corners.
    radii = tuple(min(round(radius * scale * 4) / 4, width / 2, height / 2) for radius in primitive.radii)
    changes: dict[str, object] = {"x": left, "y": top, "width": width, "height": height, "radii": radii}
    if isinstance(primitive, Shape):
        changes["border_width"] = primitive.border_width and max(round(primitive.border_width * scale), 1)
        if isinstance(ramp := primitive.fill, Ramp):
            start, reach = ((a * scale, b * scale) for a, b in (ramp.start, ramp.reach))
            changes["fill"] = ramp._replace(start=start, reach=reach)
    elif isinstance(primitive, Shadow):
        changes["offset_x"] = round(primitive.offset_x * scale)
        changes["offset_y"] = round(primitive.offset_y * scale)
        changes["sigma"], changes["spread"] = primitive.sigma * scale, primitive.spread * scale
    elif isinstance(primitive, Picture) and primitive.tile:
        changes["tile"] = tuple(max(round(side * scale), 1) for side in primitive.tile)
    return primitive._replace(**changes)  # type: ignore[arg-type, return-value]
