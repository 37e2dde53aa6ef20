"""Each listed layer's sprites, clipped and placed on the target."""

from __future__ import annotations

from collections.abc import Iterable
from math import floor
from typing import Any

from pygame import Rect

from glazier.geometry.affine import Affine
from glazier.geometry.rect import overlap
from glazier.scene.layer import Layer
from glazier.scene.space import Space
from glazier_pygame.corners import round_off
from glazier_pygame.pictures import NOWHERE, Drawn, Pictures
from glazier_pygame.surfaces import Blit, fade_again

_UNBOUNDED = Space()
_STEPS = 64
"""A turned layer's place is kept to this fraction of a pixel, so that moving it finds its picture again."""


def shift(layers: Iterable[Layer]) -> list[Layer]:
    """Move the layers that are one whole sprite and have only been moved or faded, and return the others.

    It notes no damage, and is for frames in which so much moves that all will be drawn anew.
    """
    others = []
    parent: Any = None
    origin_x = origin_y = 0
    holds = NOWHERE.contains
    for layer in layers:
        drawn: Drawn = layer.resources
        if layer.parent is not parent:
            parent, holds = layer.parent, NOWHERE.contains
            space = parent and parent.resources and parent.resources.space
            if space and space.to_target.is_shift and not space.outlines:
                left, top, right, bottom = space.clip
                holds = Rect(left, top, right - left, bottom - top).contains
                origin_x, origin_y = round(space.to_target.x), round(space.to_target.y)
        if drawn is not None and drawn.look is drawn.uncut and not layer.transform:
            box: Any = drawn.box
            if drawn.corner is None:
                surface, left, top, _, _ = drawn.look[0]  # type: ignore[index]
                drawn.blits, drawn.corner = ((surface, box),), (left, top)
            if (opacity := layer.opacity) != drawn.opacity:
                if drawn.unfaded is None or opacity == 1:
                    others.append(layer)
                    continue
                drawn.opacity = opacity
                fade_again(drawn.blits[0][0], drawn.unfaded, floor(opacity * 255.0 + 0.5))
            left, top = drawn.corner
            box.x = origin_x + layer.x + left
            box.y = origin_y + layer.y + top
            if holds(box):
                continue
        others.append(layer)
    return others


def place(layers: Iterable[Layer], pictures: Pictures, damage: list[Rect]) -> None:
    """Bring layers' blits up to date, and add where they were and are to the damage."""
    parent: Any = None
    look = pictures.look
    space = _UNBOUNDED
    is_shift, origin_x, origin_y = True, 0, 0
    clip_left, clip_top, clip_right, clip_bottom = space.clip
    for layer in layers:
        drawn: Drawn = layer.resources
        if drawn is None or drawn.index < 0:
            continue
        if layer.parent is not parent:
            parent = layer.parent
            space = _UNBOUNDED if parent is None else parent.resources.space
            to_target, (clip_left, clip_top, clip_right, clip_bottom), _ = space
            is_shift, origin_x, origin_y = to_target.is_shift, round(to_target.x), round(to_target.y)
        x, y, transform, sprites = origin_x + layer.x, origin_y + layer.y, None, drawn.look
        if not is_shift or layer.transform is not None:
            x, y, transform = _split(space.place(layer))
        if (
            sprites is None
            or drawn.opacity != layer.opacity
            or drawn.transform != transform
            or drawn.sight is not None
        ):
            sprites = look(
                layer,
                drawn.is_whole,
                transform,
                (clip_left - x, clip_top - y, clip_right - x, clip_bottom - y),
            )
        drawn.uncut = sprites if len(sprites) == 1 and transform is None and drawn.sight is None else False
        blits: list[Blit] = []
        min_x, min_y, max_x, max_y = clip_right, clip_bottom, clip_left, clip_top
        for surface, left, top, right, bottom in sprites:
            left += x
            top += y
            right += x
            bottom += y
            if left < clip_left or top < clip_top or right > clip_right or bottom > clip_bottom:
                drawn.uncut = False
                shown = overlap((left, top, right, bottom), space.clip)
                if shown is None:
                    continue
                at = (shown[0] - left, shown[1] - top)
                left, top, right, bottom = shown
                surface = surface.subsurface(at, (right - left, bottom - top))
            blits.append((surface, (left, top)))
            if left < min_x:
                min_x = left
            if top < min_y:
                min_y = top
            if right > max_x:
                max_x = right
            if bottom > max_y:
                max_y = bottom
        before = drawn.box
        if blits:
            box = drawn.box = Rect(min_x, min_y, max_x - min_x, max_y - min_y)
            if space.outlines:
                round_off(blits, box, space.outlines)
            if box.colliderect(before):
                damage.append(box.union(before))
            else:
                damage.append(box)
                if before is not NOWHERE:
                    damage.append(before)
        elif before is not NOWHERE:
            drawn.box = NOWHERE
            damage.append(before)
        drawn.blits, drawn.corner = tuple(blits), None


def _split(to_target: Affine) -> tuple[int, int, Affine | None]:
    """Whole pixels to move by, and what is left of a transform."""
    if to_target.is_shift:
        return round(to_target.x), round(to_target.y), None
    (x, part_x), (y, part_y) = (divmod(round(each * _STEPS), _STEPS) for each in to_target[4:])
    return x, y, Affine(*to_target[:4], part_x / _STEPS, part_y / _STEPS)
