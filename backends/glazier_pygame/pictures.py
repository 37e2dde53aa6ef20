"""What each layer looks like, kept until it changes. Moving a layer uses the same sprites again."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from pygame import Rect, Surface

from glazier.geometry.affine import Affine
from glazier.geometry.rect import PixelBounds, contains, grown, overlap, pixels_around
from glazier.scene.effects import BlendMode, Compositing
from glazier.scene.extent import near_sight
from glazier.scene.layer import Clip, Layer
from glazier.scene.primitives import GlyphRun, Shape
from glazier.scene.space import Space
from glazier.scene.stats import Stats
from glazier_pygame.blending import like, with_mode
from glazier_pygame.small_turns import SmallTurns
from glazier_pygame.sprites import bounds_of, clipped, faded, filtered, masked, merged, transformed
from glazier_pygame.surface_cache import BoundedCache, SurfaceCache
from glazier_pygame.surfaces import Blit, Sprite

NOWHERE = Rect(0, 0, 0, 0)
_BOX_BUDGET = 1 << 20


class Drawn:
    """A layer's resources. One that leaves the frame loses them, and its pixels with them."""

    __slots__ = (
        "blits", "box", "corner", "history", "index", "is_whole", "look", "opacity", "own", "picture",
        "sight", "space", "transform", "uncut", "unfaded", "warped",
    )  # fmt: skip

    def __init__(self) -> None:
        self.own: tuple[Sprite, ...] | None = None
        """Its primitives. This and the next three are `None` once out of date."""
        self.picture: tuple[Sprite, ...] | None = None
        """Those and its children as one sprite, filtered and masked."""
        self.warped: tuple[Sprite, ...] | None = None
        """Whichever of the two is shown, after `transform`."""
        self.look: tuple[Sprite, ...] | None = None
        """That at `opacity`."""
        self.unfaded: Surface | None = None
        """If `look` is one faded copy that nothing else holds, what it was copied from."""
        self.transform: Affine | None = None
        self.opacity = 1.0
        self.sight: PixelBounds | None = None
        """If only a part of something very large was made, what may be in sight for these to do."""
        self.is_whole = False
        """Whether its children are in its picture, and so not in the draw list."""
        self.history: Any = None
        """The flattener's, once it has had children."""

        self.index = -1
        """In the draw list."""
        self.space: Space | None = None
        """Its children's, while they are in the draw list."""
        self.blits: Sequence[Blit] = ()
        self.box = NOWHERE
        self.uncut: object = False
        """The `look` that was last placed, if that was one sprite and `box` is the whole of it."""
        self.corner: tuple[int, int] | None = None
        """Set while its one blit has `box` itself for a corner: where that is from the layer's origin."""


class Pictures:
    """Makes the sprites of layers, in their own pixels."""

    def __init__(self, cache: SurfaceCache, stats: Stats) -> None:
        self.cache = cache
        self._stats = stats
        self._boxes: BoundedCache[list[Sprite]] = BoundedCache(_BOX_BUDGET)
        self._turns = SmallTurns()

    def look(
        self, layer: Layer, whole: bool, transform: Affine | None, in_sight: PixelBounds
    ) -> tuple[Sprite, ...]:
        """A layer alone or `whole`, transformed and faded. `in_sight` is in the pixels of the result."""
        drawn: Drawn = layer.resources
        cache = self.cache
        seen = in_sight if transform is None else pixels_around(transform.inverse().bounds(in_sight))
        if drawn.sight is not None and not contains(drawn.sight, seen):
            drawn.own = drawn.picture = drawn.look = drawn.sight = None
        if drawn.look is not None and drawn.transform == transform and drawn.opacity == layer.opacity:
            cache.cropped |= drawn.sight is not None
            return drawn.look
        outer, cache.cropped = cache.cropped, drawn.sight is not None
        if whole or transform is not None or ((layer.opacity < 1 or layer.effect) and layer.is_group):
            sprites = self._picture(layer, drawn, whole, seen)
        else:
            sprites = self._own(layer, drawn, seen)
        if transform is not None and sprites:
            if drawn.look is None or drawn.warped is None or drawn.transform != transform:
                is_own = not whole and layer.effect is None  # a child's sprite may be faded in place
                small = self._turns.turned(sprites[0], transform) if is_own else None
                drawn.warped = small or transformed(sprites[0], transform, in_sight, layer.nearest)
            cache.crop(pixels_around(transform.bounds(sprites[0][1:])), in_sight)
            sprites = drawn.warped
        drawn.unfaded = None
        if layer.opacity < 1:
            if len(sprites) == 1 and layer.effect is None:
                drawn.unfaded = sprites[0][0]
            sprites = faded(sprites, layer.opacity)
        if layer.effect is not None and layer.blend != "normal":
            sprites = _with_mode(sprites, layer.blend)
        if cache.cropped:
            # A transformed picture has its margin in the result's pixels, where it may be less.
            near = near_sight(seen) if transform is None else seen
            drawn.sight = near if drawn.sight is None else overlap(drawn.sight, near) or near
        drawn.look, drawn.transform, drawn.opacity = sprites, transform, layer.opacity
        cache.cropped |= outer
        return sprites

    def _own(self, layer: Layer, drawn: Drawn, in_sight: PixelBounds) -> tuple[Sprite, ...]:
        if drawn.own is None:
            cache = self.cache
            made: tuple[Sprite, ...] = ()
            for primitive in layer.primitives:
                if type(primitive) is GlyphRun:
                    made += cache.text(primitive, in_sight)
                else:
                    made += (type(primitive) is Shape and cache.shapes.recent.get(primitive)) or cache.make(
                        primitive, in_sight
                    )
            drawn.own = made
        return drawn.own

    def _picture(self, layer: Layer, drawn: Drawn, whole: bool, in_sight: PixelBounds) -> tuple[Sprite, ...]:
        if drawn.picture is not None:
            return drawn.picture
        effect = layer.effect if isinstance(layer.effect, Compositing) else None
        reach = 0 if effect is None else effect.reach
        if reach:
            in_sight = pixels_around(grown(in_sight, reach))
        sprites = [*self._own(layer, drawn, in_sight)]
        if whole and layer.children:
            sprites += self._children(layer, near_sight(in_sight))
        drawn.picture = ()
        if effect is None and len(sprites) == 1 and type(sprites[0][0]) is Surface:
            drawn.picture = (sprites[0],)
        elif sprites and (box := self._box_for(sprites, reach, in_sight)):
            sprite = merged(sprites, box)
            self._stats.bytes_uploaded += (box[2] - box[0]) * (box[3] - box[1]) * 4
            if effect is not None and effect.filters:
                sprite = filtered(sprite, effect.filters)
            if effect is not None and effect.mask is not None:
                sprite = masked(sprite, self.cache.make(effect.mask, in_sight))
            drawn.picture = (sprite,)
        return drawn.picture

    def _box_for(self, sprites: list[Sprite], reach: float, in_sight: PixelBounds) -> PixelBounds | None:
        whole = bounds_of(sprites)
        box = self.cache.crop(pixels_around(grown(whole, reach)) if reach else whole, in_sight)
        if box is None or not self.cache.cropped:
            return box
        # Sprites that were cropped for an earlier view must not decide the size, or resampling would vary.
        return overlap(box, near_sight(in_sight))

    def _children(self, layer: Layer, in_sight: PixelBounds) -> list[Sprite]:
        sprites: list[Sprite] = []
        scroll_x, scroll_y = layer.scroll
        if layer.clip is not None:
            in_sight = overlap(in_sight, layer.clip[:4]) or (0, 0, 0, 0)
        near_x, near_y, far_x, far_y = in_sight
        for child in layer.children:
            x, y = child.x - scroll_x, child.y - scroll_y
            seen, drawn = (near_x - x, near_y - y, far_x - x, far_y - y), child.resources
            is_plain = child.opacity == 1.0 and child.transform is None and child.effect is None
            whole = bool(not is_plain and child.children) and (
                child.is_group or (child.transform is not None and not child.reads_backdrop)
            )
            if whole is not drawn.is_whole:
                drawn.is_whole, drawn.picture, drawn.look = whole, None, None
            found: Sequence[Sprite] = drawn.own
            if not is_plain or found is None or drawn.sight is not None:
                found = self.look(child, whole, child.transform, seen)
            if child.children and not whole:
                found = [*found, *self._passed_through(child, seen)]
            for surface, left, top, right, bottom in found:
                sprites.append((surface, left + x, top + y, right + x, bottom + y))
        if layer.clip is None:
            return sprites
        if len(sprites) == len(layer.children) == 1 and _is_plain_box(layer.children[0]):
            return [*self._clipped_box(sprites[0], layer.clip)]
        return clipped(sprites, layer.clip)

    def _clipped_box(self, sprite: Sprite, clip: Clip) -> list[Sprite]:
        """Cutting round corners is slow, and bars of one length all have the same fill."""
        key = sprite, clip
        made = self._boxes.recent.get(key)
        if made is None:
            made = self._boxes.revive(key) or clipped((sprite,), clip)
            self._boxes.put(key, made, 2 * sprite[0].get_width() * sprite[0].get_height())
        return made

    def _passed_through(self, layer: Layer, in_sight: PixelBounds) -> list[Sprite]:
        """The children of a layer that has no picture. Under a transform each keeps its own blend mode."""
        transform = layer.transform
        if transform is None:
            return self._children(layer, in_sight)
        sprites = []
        for sprite in self._children(layer, pixels_around(transform.inverse().bounds(in_sight))):
            sprites += [
                (like(each[0], sprite[0]), *each[1:]) for each in transformed(sprite, transform, in_sight)
            ]
        return sprites


def _with_mode(sprites: tuple[Sprite, ...], mode: BlendMode) -> tuple[Sprite, ...]:
    return tuple((with_mode(each[0], mode), *each[1:]) for each in sprites)


def _is_plain_box(layer: Layer) -> bool:
    """Whether its sprite is one that the cache of shapes shares."""
    return (
        len(layer.primitives) == 1
        and type(layer.primitives[0]) is Shape
        and layer.opacity == 1
        and not (layer.children or layer.transform or layer.effect)
    )
