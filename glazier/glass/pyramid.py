"""The shape of a blur pyramid.

Level 0 averages squares of `texel` pixels. Each further level halves the one before and blurs it by four
taps at half a texel. A blur between two levels is the mix of them that has its variance.
"""

from math import ceil, floor, log2, sqrt
from typing import NamedTuple

from glazier.glass.scopes import Scope
from glazier.glass.settings import MAX_BLUR_LEVELS, GlassSettings
from glazier.glass.sheets import Box, intersection, union

SIZE_CLASS = 64
_SIGMAS_PER_TEXEL = 3.9
"""With texels this much finer than the least blur, the body reads level 2 and its bevel level 1."""
_LEAST_LEVELS = 2
"""Even clear glass needs these, where its bevel shrinks the backdrop."""


class PyramidPlan(NamedTuple):
    """A region of the target, in pixels, on a grid that holds still so that the blur does not shimmer."""

    left: int
    top: int
    width: int
    height: int
    texel: int
    levels: int
    """How many there are after level 0."""


def level_sigma(texel: int, level: int) -> float:
    """The blur of a level when it is read bicubically."""
    return sqrt(texel**2 * (0.75 * (4**level - 1) + 4**level / 3) + (texel**2 - 1) / 12)


def plan_pyramid(
    reads: Box,
    least_sigma: float,
    greatest_sigma: float,
    target: tuple[int, int],
    least_texel: int = 1,
    most_levels: int = MAX_BLUR_LEVELS,
) -> PyramidPlan:
    """The least blur sets the resolution and the greatest the depth.

    `most_levels` caps the blur at what that many levels give from `least_texel`.
    """
    ceiling = level_sigma(least_texel, most_levels)
    texel = max(least_texel, 1 << floor(log2(max(min(least_sigma, ceiling) / _SIGMAS_PER_TEXEL, 1))))
    most_levels -= (texel // least_texel).bit_length() - 1
    levels = min(_LEAST_LEVELS, most_levels)
    while levels < most_levels and level_sigma(texel, levels) < greatest_sigma:
        levels += 1
    grid = texel << levels
    left, top, right, bottom = intersection(reads, (0, 0, *target))
    left, width = _span(left, right, target[0], grid)
    top, height = _span(top, bottom, target[1], grid)
    return PyramidPlan(left, top, width, height, texel, levels)


def plan_for(scope: Scope, target: tuple[int, int], settings: GlassSettings) -> PyramidPlan:
    """The pyramid that serves every sheet of a scope."""
    sigmas = [sigma for sheet in scope.sheets for sigma in sheet.panes[0].sigmas]
    caps = (round(1 / settings.scene_resolution), settings.scene_blur_levels) if scope.is_scene else ()
    return plan_pyramid(union(sheet.reads for sheet in scope.sheets), min(sigmas), max(sigmas), target, *caps)


def _span(start: float, end: float, limit: int, grid: int) -> tuple[int, int]:
    """The length does not depend on where the span lies on the grid, so moving it allocates nothing."""
    step = max(grid, SIZE_CLASS)
    whole = ceil(limit / grid) * grid
    length = min(ceil((max(end - start, 1) + grid) / step) * step, ceil(limit / step) * step)
    return max(0, min(floor(start / grid) * grid, whole - length)), length
