"""Cutting round corners off Surfaces."""

from __future__ import annotations

import math
from functools import lru_cache

from pygame import BLEND_RGBA_MULT, Rect, Surface

from glazier.paint import raster
from glazier.paint.frame import Outline
from glazier.paint.primitives import Radii
from glazier.paint.raster import Box
from glazier_pygame.surfaces import Blit, from_pixels

_SMALL_CORNER = 128 * 128


def round_off(blits: list[Blit], box: Rect, outlines: tuple[Outline, ...]) -> None:
    """Replace the blits that reach into a rounded clip's corners with masked copies."""
    corners, owners = _corners(outlines)
    if box.collidelist(corners) < 0:
        return
    for index, (surface, at) in enumerate(blits):
        area = Rect(at, surface.get_size())
        if touched := area.collidelistall(corners):
            surface = surface.copy()
            blits[index] = (surface, at)
        for corner in touched:
            left, top, right, bottom, radii = owners[corner]
            part = corners[corner]
            is_small = part.width * part.height <= _SMALL_CORNER
            x, y, width, height = part if is_small else part.clip(area)
            window = (x - left, y - top, x - left + width, y - top + height)
            mask = (_small_mask if is_small else _mask)(right - left, bottom - top, radii, window)
            surface.blit(mask, (x - at[0], y - at[1]), None, BLEND_RGBA_MULT)


@lru_cache(maxsize=64)
def _corners(outlines: tuple[Outline, ...]) -> tuple[list[Rect], list[Outline]]:
    """The squares, none overlapping within one outline, in which outlines cut something off."""
    corners, owners = [], []
    for outline in outlines:
        left, top, right, bottom, radii = outline
        for index, radius in enumerate(radii):
            is_right, is_bottom = index in (1, 2), index > 1
            width = min(math.ceil(radius), (right - left + is_right) // 2)
            height = min(math.ceil(radius), (bottom - top + is_bottom) // 2)
            x, y = right - width if is_right else left, bottom - height if is_bottom else top
            if shown := raster.intersect((x, y, x + width, y + height), (0, 0, 1 << 20, 1 << 20)):
                corners.append(Rect(shown[0], shown[1], shown[2] - shown[0], shown[3] - shown[1]))
                owners.append(outline)
    return corners, owners


def _mask(width: int, height: int, radii: Radii, window: Box) -> Surface:
    return from_pixels(raster.coverage(width, height, radii, window)[:, :, None].repeat(4, axis=2), "BGRA")


_small_mask = lru_cache(maxsize=64)(_mask)
