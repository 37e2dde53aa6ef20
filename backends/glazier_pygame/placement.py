"""Each visual's stamps, faded, clipped and placed on the target."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import Any

from pygame import Rect, Surface

from glazier.paint import raster
from glazier.paint.frame import Space, Visual
from glazier.paint.primitives import Shape
from glazier.paint.raster import Box
from glazier_pygame.corners import round_off
from glazier_pygame.stamps import Stamp, Stamps
from glazier_pygame.surfaces import Blit, multiplied

NOWHERE = Rect(0, 0, 0, 0)
_WINDOW_MARGIN = 192
"""How far past the clip a very large primitive is made, so that scrolling seldom makes it again."""


class Placed:
    """A visual that is in the draw order. One that leaves it loses this, and its pixels with it."""

    __slots__ = ("alpha", "blits", "box", "faded", "index", "scale", "space", "stamps", "window")

    def __init__(self) -> None:
        self.index = -1
        self.space: Space | None = None
        self.stamps: tuple[Stamp, ...] | None = None
        """`None` once they are out of date."""
        self.scale = 1.0
        self.window: Box | None = None
        """The part of the visual that the stamps are good for, if not all of it."""
        self.alpha = 255
        self.faded: tuple[Stamp, ...] = ()
        self.blits: list[Blit] = []
        self.box = NOWHERE


def place(visuals: Iterable[Visual], stamps: Stamps, damage: list[Rect]) -> None:
    """Bring visuals' blits up to date, and add where they were and are to the damage.

    This runs for every visual that moves, so the common case calls nothing.
    """
    floor = math.floor
    faded: dict[tuple[Surface, int], Surface] = {}
    for visual in visuals:
        placed: Placed | None = visual.resources
        if placed is None:
            continue
        space = visual.space
        if placed.space is not space:
            join(visual, placed, space)
        scale = space.scale
        x, y = floor(space.x + visual.x * scale + 0.5), floor(space.y + visual.y * scale + 0.5)
        scale *= visual.scale
        if 0.999 <= scale <= 1.001:
            scale = 1.0
        alpha = int(space.opacity * visual.opacity * 255 + 0.5)
        clip_left, clip_top, clip_right, clip_bottom = space.clip
        blits: list[Blit] = []
        if alpha > 0 and scale > 0:
            if placed.stamps is None or placed.scale != scale or placed.window is not None:
                _stamp(
                    visual,
                    placed,
                    stamps,
                    scale,
                    (clip_left - x, clip_top - y, clip_right - x, clip_bottom - y),
                )
            if placed.alpha != alpha:
                placed.alpha, placed.faded = alpha, fade(placed.stamps or (), alpha, faded)
            min_x, min_y, max_x, max_y = clip_right, clip_bottom, clip_left, clip_top
            for surface, left, top, right, bottom in placed.faded:
                left += x
                top += y
                right += x
                bottom += y
                if left < clip_left or top < clip_top or right > clip_right or bottom > clip_bottom:
                    shown = raster.intersect((left, top, right, bottom), space.clip)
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
        before = placed.box
        if blits:
            box = placed.box = Rect(min_x, min_y, max_x - min_x, max_y - min_y)
            if space.outlines:
                round_off(blits, box, space.outlines)
            if box.colliderect(before):
                damage.append(box.union(before))
            else:
                damage.append(box)
                if before is not NOWHERE:
                    damage.append(before)
        elif before is not NOWHERE:
            placed.box = NOWHERE
            damage.append(before)
        placed.blits = blits


def join(visual: Visual, placed: Placed, space: Space) -> None:
    """A space's resources are its visuals, which must be placed again when it changes."""
    leave(visual, placed)
    placed.space = space
    if space.resources is None:
        space.resources = {}
    space.resources[visual] = None


def leave(visual: Visual, placed: Placed) -> None:
    """Take a visual out of its space's list."""
    if placed.space is not None and placed.space.resources:
        placed.space.resources.pop(visual, None)


def _stamp(visual: Visual, placed: Placed, stamps: Stamps, scale: float, in_sight: Box) -> None:
    left, top, right, bottom = in_sight
    if placed.stamps is not None and placed.scale == scale and (good := placed.window):  # noqa: SIM102
        if good[0] <= left and good[1] <= top and right <= good[2] and bottom <= good[3]:
            return
    window = (left - _WINDOW_MARGIN, top - _WINDOW_MARGIN, right + _WINDOW_MARGIN, bottom + _WINDOW_MARGIN)
    stamps.cropped = False
    made: tuple[Stamp, ...] = ()
    primitive: Any
    for primitive in visual.primitives:
        known = scale == 1 and type(primitive) is Shape and stamps.shapes.recent.get(primitive)
        made += known or stamps.make(primitive, scale, window)
    placed.stamps = placed.faded = made
    placed.scale, placed.alpha = scale, 255
    placed.window = window if stamps.cropped else None


def fade(
    stamps: tuple[Stamp, ...], alpha: int, made: dict[tuple[Surface, int], Surface]
) -> tuple[Stamp, ...]:
    """Stamps at an opacity from 0 to 255. `made` shares the work between visuals that fade together."""
    if alpha >= 255:
        return stamps
    faded = []
    for surface, left, top, right, bottom in stamps:
        copy = made.get((surface, alpha))
        if copy is None:
            copy = made[surface, alpha] = multiplied(surface, (alpha, alpha, alpha, alpha))
        faded.append((copy, left, top, right, bottom))
    return tuple(faded)
