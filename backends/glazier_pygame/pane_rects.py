"""Cuts a pane into rectangles, so that its flat middle is spared the work that its edge needs."""

import math
from collections.abc import Sequence

from pygame import Rect

from glazier.geometry.rect import Bounds, intersection, pixels_around
from glazier.scene.glass.optics import SQUIRCLE_EXTENT
from glazier.scene.space import Space
from glazier_pygame.surfaces import Blit


def rect_around(box: Bounds) -> Rect:
    left, top, right, bottom = pixels_around(intersection(box, Space().clip))
    return Rect(left, top, right - left, bottom - top)


def corner_side(radius: float) -> int:
    return math.ceil(SQUIRCLE_EXTENT * radius) + 2


def around(whole: Rect, gap: Rect) -> tuple[Rect, ...]:
    """A rectangle less a part of it. Some of the pieces may be empty."""
    if not gap:
        return (whole,)
    return (
        Rect(whole.left, whole.top, whole.width, gap.top - whole.top),
        Rect(whole.left, gap.top, gap.left - whole.left, gap.height),
        Rect(gap.right, gap.top, whole.right - gap.right, gap.height),
        Rect(whole.left, gap.bottom, whole.width, whole.bottom - gap.bottom),
    )


def hollowed(blits: list[Blit], box: Rect, depth: int, corner: int) -> list[Blit]:
    """Bands round a box, less what lies deeper inside than they draw. They are as thick as its corners."""
    for hole in (box.inflate(-2 * depth, -2 * corner), box.inflate(-2 * corner, -2 * depth)):
        if min(hole.size) > 0:
            bands = [surface.get_rect(topleft=at) for surface, at in blits]
            cut = zip(blits, bands, strict=True)
            blits = [part for blit, band in cut for part in parts_in([blit], around(band, band.clip(hole)))]
    return blits


def parts_in(blits: list[Blit], rects: Sequence[Rect]) -> list[Blit]:
    """What some blits draw inside rectangles that do not overlap."""
    return [
        (surface.subsurface(part.move(-x, -y)), part.topleft)
        for surface, (x, y) in blits
        for rect in rects
        if (part := rect.clip((x, y), surface.get_size()))
    ]


def corners(box: Rect, radius: float) -> list[Rect]:
    """Rectangles that do not overlap, and hold a round box's corners."""
    side = corner_side(radius)
    if 2 * side >= min(box.size):
        return [box]
    return [
        Rect(x, y, side, side) for x in (box.left, box.right - side) for y in (box.top, box.bottom - side)
    ]
