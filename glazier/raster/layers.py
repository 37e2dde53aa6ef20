"""A whole frame in numpy, with nothing cached: the plainest reading of what layers mean."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from glazier.geometry.affine import Affine
from glazier.geometry.rect import PixelBounds, grown, overlap, pixels_around
from glazier.raster.effects import blended, filtered, outline_coverage, warp
from glazier.raster.glass import split_pane
from glazier.raster.pictures import multiply
from glazier.raster.primitives import Drawable, bounds, rasterize
from glazier.scene.effects import BlendMode, Compositing, GlassPane
from glazier.scene.extent import layer_bounds
from glazier.scene.frame import Frame
from glazier.scene.layer import Layer
from glazier.scene.primitives import Pixels
from glazier.scene.space import Space

_SPARE = 2
"""Pixels beyond what is in sight that filtering a turned picture still reads."""


class Patch(NamedTuple):
    """Pixels to lay on the target, already transformed, faded and clipped."""

    pixels: Pixels
    left: int
    top: int
    blend: BlendMode = "normal"

    def lay_on(self, target: Pixels) -> None:
        """Blend it into an array whose top left is the target's."""
        height, width, _ = self.pixels.shape
        under = target[self.top : self.top + height, self.left : self.left + width]
        under[...] = blended(self.pixels, under, self.blend)


def patches(frame: Frame) -> Iterator[Patch]:
    """Back to front, all that a frame draws. A pane of glass shows its colour, never a backdrop."""
    return _patches(frame.root, Space(clip=(0, 0, *frame.size)))


def _patches(layer: Layer, space: Space) -> Iterator[Patch]:
    to_target = space.place(layer)
    if isinstance(layer.effect, GlassPane):
        parts = split_pane(layer.effect, layer.opacity)
        yield from _primitives((*parts.shadows, *parts.body, *parts.tint), to_target, space, parts.opacity)
        yield from _primitives(parts.rim, to_target, space, parts.rim_opacity)
    elif layer.is_group or not (to_target.is_shift or layer.reads_backdrop):
        if window := _in_sight(layer_bounds(layer), to_target, space):
            yield from _placed(
                _picture_of(layer, window),
                window,
                to_target,
                space,
                layer.opacity,
                layer.blend,
                layer.nearest,
            )
    else:
        yield from _contents(layer, to_target, space, layer.opacity)


def _contents(layer: Layer, to_target: Affine, space: Space, opacity: float) -> Iterator[Patch]:
    yield from _primitives(layer.primitives, to_target, space, opacity)
    inside = space.inside(layer, to_target)
    for child in layer.children:
        yield from _patches(child, inside)


def _picture_of(layer: Layer, window: PixelBounds) -> Pixels:
    effect = layer.effect if isinstance(layer.effect, Compositing) else Compositing()
    left, top, right, bottom = pixels_around(grown(window, effect.reach))
    pixels = np.zeros((bottom - top, right - left, 4), np.uint8)
    for patch in _contents(
        layer, Affine(x=-left, y=-top), Space(clip=(0, 0, right - left, bottom - top)), 1.0
    ):
        patch.lay_on(pixels)
    pixels = filtered(pixels, effect.filters)[
        window[1] - top : window[3] - top, window[0] - left : window[2] - left
    ]
    return pixels if effect.mask is None else multiply(pixels, rasterize(effect.mask, window)[:, :, 3:])


def _primitives(
    primitives: Iterable[Drawable], to_target: Affine, space: Space, opacity: float
) -> Iterator[Patch]:
    for primitive in primitives:
        if window := _in_sight(bounds(primitive), to_target, space):
            yield from _placed(rasterize(primitive, window), window, to_target, space, opacity, "normal")


def _in_sight(box: PixelBounds | None, to_target: Affine, space: Space) -> PixelBounds | None:
    return box and overlap(box, pixels_around(grown(space.in_sight(to_target), _SPARE)))


def _placed(
    pixels: Pixels,
    box: PixelBounds,
    to_target: Affine,
    space: Space,
    opacity: float,
    blend: BlendMode,
    nearest: bool = False,
) -> Iterator[Patch]:
    window = overlap(pixels_around(to_target.bounds(box)), space.clip)
    if window is None or opacity <= 0:
        return
    pixels = warp(pixels, Affine(x=box[0], y=box[1]).then(to_target), window, nearest)
    if opacity < 1:
        pixels = multiply(pixels, (round(opacity * 255),))
    for outline in space.outlines:
        pixels = multiply(pixels, outline_coverage(outline, window)[:, :, None])
    yield Patch(pixels, window[0], window[1], blend)
