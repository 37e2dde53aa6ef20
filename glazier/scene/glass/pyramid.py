"""The shape of a blur pyramid.

Level 0 averages squares of `texel` pixels. Each further level halves the one before and blurs it by four
taps at half a texel. From level 2 up there is also a rung half way to the next, since a mix of blurs that
are a whole octave apart is a poor Gaussian. A blur is the mix of two neighbours that has its variance.
"""

from math import ceil, floor, log2, sqrt
from typing import NamedTuple

from glazier.geometry.rect import Bounds, area, grown, intersection, union
from glazier.scene.glass.clusters import Cluster
from glazier.scene.glass.scopes import Scope
from glazier.scene.glass.settings import MAX_BLUR_LEVELS, GlassSettings

SIZE_CLASS = 64
_SIGMAS_PER_TEXEL = 3.9
"""With texels this much finer than the least blur, the body reads level 2 and its bevel level 1."""
MOST_PATCHES = 8
_SUPPORT = 4.5
"""How many of its own texels away a level, read bicubically, still takes something from."""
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
    patches: tuple[Bounds, ...] = ()
    """The parts of the region that are read, on the grid. With none, all of it is."""


def level_sigma(texel: int, level: int) -> float:
    """The blur of a level when it is read bicubically."""
    return sqrt(texel**2 * (0.75 * (4**level - 1) + 4**level / 3) + (texel**2 - 1) / 12)


def plan_pyramid(
    reads: Bounds,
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
    """The pyramid that serves every cluster of a scope."""
    sigmas = [sigma for cluster in scope.clusters for sigma in cluster.panes[0].sigmas]
    caps = (round(1 / settings.scene_resolution), settings.scene_blur_levels) if scope.is_scene else ()
    plan = plan_pyramid(
        union(cluster.reads for cluster in scope.clusters), min(sigmas), max(sigmas), target, *caps
    )
    if len(scope.clusters) > MOST_PATCHES:
        return plan
    patches = tuple(_patch(cluster, plan) for cluster in scope.clusters)
    return plan._replace(patches=patches) if sum(map(area, patches)) < plan.width * plan.height else plan


def _patch(cluster: Cluster, plan: PyramidPlan) -> Bounds:
    """All that can reach a cluster through the levels that it reads."""
    first, level = cluster.panes[0], min(_LEAST_LEVELS, plan.levels)
    while level < plan.levels and level_sigma(plan.texel, level) < max(first.sigmas):
        level += 1
    support = _SUPPORT * (plan.texel << level)
    mirrored = first.mirror_reach
    # What is clipped away is still bent into sight.
    bent = intersection(first.on_target(union(pane.box for pane in cluster.panes)), cluster.reads)
    left, top, right, bottom = grown(union((cluster.body, bent)), max(support, mirrored + support / 2))
    grid = plan.texel << plan.levels
    snapped = (
        floor(left / grid) * grid,
        floor(top / grid) * grid,
        ceil(right / grid) * grid,
        ceil(bottom / grid) * grid,
    )
    return intersection(snapped, (plan.left, plan.top, plan.left + plan.width, plan.top + plan.height))


def _span(start: float, end: float, limit: int, grid: int) -> tuple[int, int]:
    """The length does not depend on where the span lies on the grid, so moving it allocates nothing."""
    step = max(grid, SIZE_CLASS)
    whole = ceil(limit / grid) * grid
    length = min(ceil((max(end - start, 1) + grid) / step) * step, ceil(limit / step) * step)
    return max(0, min(floor(start / grid) * grid, whole - length)), length
