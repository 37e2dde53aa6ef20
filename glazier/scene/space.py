"""Where layers land, once their ancestors' transforms and clips are put together."""

from __future__ import annotations

from typing import NamedTuple

from glazier.geometry.affine import IDENTITY, Affine
from glazier.geometry.rect import PixelBounds, nearest_pixels, overlap, pixels_around
from glazier.scene.layer import Clip, Layer

_FAR = 1 << 24


class Outline(NamedTuple):
    """A clip that is more than an upright rectangle."""

    clip: Clip
    transform: Affine | None = None
    """From the clip's pixels to the target's, if it is turned. Otherwise it is in the target's already."""


class Space(NamedTuple):
    """What the children of one layer share. The target is the frame's, or the picture of a group."""

    to_target: Affine = IDENTITY
    clip: PixelBounds = (-_FAR, -_FAR, _FAR, _FAR)
    """The upright box around what every ancestor's clip leaves."""
    outlines: tuple[Outline, ...] = ()
    """The round and turned clips, whose coverage multiplies in."""

    def place(self, layer: Layer) -> Affine:
        """From the pixels of a layer in this space to the target's."""
        if layer.transform is None:
            a, b, c, d, _, _ = self.to_target
            return Affine(a, b, c, d, *self.to_target.apply(layer.x, layer.y))
        return layer.transform.moved(layer.x, layer.y).then(self.to_target)

    def inside(self, layer: Layer, to_target: Affine | None = None) -> Space:
        """The space of that layer's children. `to_target` puts the layer elsewhere than `place` does."""
        to_target = to_target or self.place(layer)
        clip, outlines = self.clip, self.outlines
        if (own := layer.clip) is not None:
            if to_target.is_upright:
                edges = nearest_pixels(to_target.bounds(own[:4]))
                a, b, c, d = (radius * to_target.a for radius in own.radii)
                outlines += (Outline(Clip(*edges, (a, b, c, d))),) if any(own.radii) else ()
            else:
                edges = pixels_around(to_target.bounds(own[:4]))
                outlines += (Outline(own, to_target),)
            clip = overlap(clip, edges) or (0, 0, 0, 0)
        x, y = layer.scroll
        return Space(Affine(x=-x, y=-y).then(to_target) if x or y else to_target, clip, outlines)

    def in_sight(self, to_target: Affine) -> PixelBounds:
        """What the clip leaves of a layer that is placed so, in its own pixels."""
        return pixels_around(to_target.inverse().bounds(self.clip))


def space_around(layer: Layer, size: tuple[int, int]) -> Space:
    """The space of a layer in the tree, on a target of this size."""
    parent = layer.parent
    return Space(clip=(0, 0, *size)) if parent is None else space_around(parent, size).inside(parent)
