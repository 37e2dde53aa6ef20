"""Cutting round corners and turned clips off Surfaces."""

from __future__ import annotations

import math
from functools import lru_cache

from pygame import BLEND_RGBA_MULT, Rect, Surface

from glazier import raster
from glazier.geometry.rect import PixelBounds, overlap
from glazier.scene.layer import Clip
from glazier.scene.primitives import Radii
from glazier.scene.space import Outline, Space
from glazier_pygame.surfaces import Blit, from_coverage

_SMALL_CORNER = 128 * 128


def round_off(blits: list[Blit], box: Rect, outlines: tuple[Outline, ...]) -> None:
    """Replace the blits that reach into a rounded clip's corners with masked copies."""
    corners, owners, turned = _corners(outlines)
    for outline in turned if box else ():  # what is scaled to nearly nothing may have no pixels
        mask = from_coverage(raster.outline_coverage(outline, (box.left, box.top, box.right, box.bottom)))
        for index, (surface, (x, y)) in enumerate(blits):
            blits[index] = (surface.copy(), (x, y))
            blits[index][0].blit(mask, (box.left - x, box.top - y), None, BLEND_RGBA_MULT)
    if box.collidelist(corners) < 0:
        return
    for index, (surface, at) in enumerate(blits):
        area = Rect(at, surface.get_size())
        if touched := area.collidelistall(corners):
            surface = surface.copy()
            blits[index] = (surface, at)
        if len(touched) > 1 and len(outlines) == 1:
            left, top, right, bottom, radii = owners[0]
            if (right - left) * (bottom - top) <= _SMALL_CORNER:  # one mask is quicker than several
                mask = _small_mask(right - left, bottom - top, radii, (0, 0, right - left, bottom - top))
                surface.blit(mask, (left - at[0], top - at[1]), None, BLEND_RGBA_MULT)
                continue
        for corner in touched:
            left, top, right, bottom, radii = owners[corner]
            part = corners[corner]
            is_small = part.width * part.height <= _SMALL_CORNER
            x, y, width, height = part if is_small else part.clip(area)
            window = (x - left, y - top, x - left + width, y - top + height)
            mask = (_small_mask if is_small else _mask)(right - left, bottom - top, radii, window)
            surface.blit(mask, (x - at[0], y - at[1]), None, BLEND_RGBA_MULT)


@lru_cache(maxsize=512)
def _corners(outlines: tuple[Outline, ...]) -> tuple[list[Rect], list[Clip], list[Outline]]:
    """The squares in which rounded outlines cut something off, and the outlines that are turned."""
    corners, owners = [], []
    for outline in (each.clip for each in outlines if each.transform is None):
        left, top, right, bottom, radii = outline
        for index, radius in enumerate(radii):
            is_right, is_bottom = index in (1, 2), index > 1
            width = min(math.ceil(radius), (right - left + is_right) // 2)
            height = min(math.ceil(radius), (bottom - top + is_bottom) // 2)
            x, y = right - width if is_right else left, bottom - height if is_bottom else top
            if shown := overlap((x, y, x + width, y + height), Space().clip):
                corners.append(Rect(shown[0], shown[1], shown[2] - shown[0], shown[3] - shown[1]))
                owners.append(outline)
    return corners, owners, [each for each in outlines if each.transform is not None]


def _mask(width: int, height: int, radii: Radii, window: PixelBounds) -> Surface:
    return from_coverage(raster.coverage(width, height, radii, window))


_small_mask = lru_cache(maxsize=64)(_mask)
