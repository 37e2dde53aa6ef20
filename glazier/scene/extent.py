"""How far primitives and layers reach, in pixels."""

from __future__ import annotations

import math

from glazier.geometry.rect import (
    Bounds,
    PixelBounds,
    grown,
    has_area,
    intersection,
    overlap,
    pixels_around,
    shifted,
    union,
)
from glazier.scene.effects import Compositing
from glazier.scene.layer import Layer
from glazier.scene.primitives import GlyphRun, Primitive, Shadow

SHADOW_SIGMAS = 2.2
"""How far a shadow reaches."""
SIGHT_MARGIN = 192
"""How far past what is in sight a very large thing is drawn, so that scrolling seldom draws it again."""

_LARGE_AREA = 1 << 20
_LARGE_SIDE = 4096


def primitive_bounds(primitive: Primitive) -> PixelBounds:
    """The box outside which a primitive draws nothing."""
    if isinstance(primitive, GlyphRun):
        return run_bounds(primitive)
    if isinstance(primitive, Shadow):
        return shadow_bounds(primitive)
    x, y, width, height = primitive[:4]
    return x, y, x + width, y + height


def shadow_bounds(shadow: Shadow) -> PixelBounds:
    """The box outside which a shadow draws nothing."""
    x, y, width, height = shadow[:4]
    if shadow.inset:
        return x, y, x + width, y + height
    reach = math.ceil(shadow.spread + SHADOW_SIGMAS * max(shadow.sigma, 0.2))
    x, y = x + shadow.offset_x, y + shadow.offset_y
    return x - reach, y - reach, x + width + reach, y + height + reach


def run_bounds(run: GlyphRun) -> PixelBounds:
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


def layer_bounds(layer: Layer) -> PixelBounds | None:
    """Around all that a layer and its children draw, its filters and mask included, in its own pixels."""
    boxes: list[Bounds] = [*map(primitive_bounds, layer.primitives)]
    if inner := [_in_parent(child, box) for child in layer.children if (box := layer_bounds(child))]:
        box = shifted(pixels_around(union(inner)), -layer.scroll[0], -layer.scroll[1])
        boxes.append(box if layer.clip is None else intersection(box, layer.clip[:4]))
    effect = layer.effect
    if isinstance(effect, Compositing) and effect.shader is not None:
        boxes.append((0, 0, effect.shader.width, effect.shader.height))
    if not (boxes := [*filter(has_area, boxes)]):
        return None
    if not isinstance(effect, Compositing):
        return pixels_around(union(boxes))
    whole = pixels_around(grown(union(boxes), effect.reach))
    return whole if effect.mask is None else overlap(whole, primitive_bounds(effect.mask))


def _in_parent(layer: Layer, box: PixelBounds) -> PixelBounds:
    if layer.transform is not None:
        box = pixels_around(grown(layer.transform.bounds(box), 1))
    return shifted(box, layer.x, layer.y)


def near_sight(in_sight: PixelBounds) -> PixelBounds:
    """What is in sight, and the margin around it."""
    left, top, right, bottom = in_sight
    return left - SIGHT_MARGIN, top - SIGHT_MARGIN, right + SIGHT_MARGIN, bottom + SIGHT_MARGIN


def part_to_draw(box: PixelBounds, in_sight: PixelBounds) -> PixelBounds | None:
    """The box itself, or if it is very large its part near what is in sight, or `None` if that is empty."""
    width, height = box[2] - box[0], box[3] - box[1]
    if width <= 0 or height <= 0:
        return None
    if width * height > _LARGE_AREA or width > _LARGE_SIDE or height > _LARGE_SIDE:
        part = overlap(box, near_sight(in_sight))
        if part != box:
            return part
    return box
