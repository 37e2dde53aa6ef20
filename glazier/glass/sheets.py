"""Panes as they lie on the target, and the sheets that they melt into. Lengths are the target's pixels."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import asin, floor, hypot, tan
from typing import NamedTuple, TypeAlias

from glazier.glass.fade import swell
from glazier.glass.material import GlassMaterial
from glazier.glass.surface import SHADOW_SIGMAS
from glazier.paint.frame import Outline, Visual
from glazier.paint.primitives import GlassPane, Radii

Box: TypeAlias = tuple[float, float, float, float]
"""Left, top, right, bottom."""

STEEPEST_SINE = 0.985
"""Of the angle of incidence, at the very edge of the bevel."""
READ_SIGMAS = 3.0
MOST_MERGED = 16
_MERGE_RANGE = 1.5
"""Panes join a sheet before they touch, so that their shadows do not jump when they do."""


class Pane(NamedTuple):
    """One element's glass, placed, scaled and faded."""

    place: int
    """In the frame's order."""
    box: Box
    radii: Radii
    unit: float
    """Pixels per point."""
    opacity: float
    material: GlassMaterial
    clip: Box
    outlines: tuple[Outline, ...] = ()
    family: int = 0
    """Equal among siblings."""
    forced_scope: int = 0

    @property
    def side(self) -> float:
        """The shorter one."""
        return min(self.box[2] - self.box[0], self.box[3] - self.box[1])

    @property
    def bevel(self) -> float:
        """How far in from the edge the surface curves."""
        return min(self.material.bevel * self.unit, 0.25 * self.side)

    @property
    def thickness(self) -> float:
        """How far a bent ray travels. It drains as the pane fades."""
        return min(self.material.thickness * self.unit, 0.45 * self.side) * self.opacity

    @property
    def sigmas(self) -> tuple[float, float]:
        """Of the body's blur and the reflection's. They drain as the pane fades."""
        material, scale = self.material, self.unit * self.opacity
        own = material.reflection_blur if material.reflection else None
        return material.blur * scale, (material.blur if own is None else own) * scale

    @property
    def padding(self) -> float:
        """How far around the box the body reads: the blur's spread, or the refraction's throw if wider."""
        index = self.material.refractive_index + self.material.dispersion
        throw = self.thickness * tan(asin(STEEPEST_SINE) - asin(STEEPEST_SINE / index))
        return max(READ_SIGMAS * max(self.sigmas), throw, 2.0)


class Sheet(NamedTuple):
    """One pane, or siblings that melt together. It is drawn whole, in the place of the first."""

    panes: tuple[Pane, ...]
    merge: float
    body: Box
    """Around the glass that can be seen."""
    extent: Box
    """Around that and its shadow."""
    reads: Box

    @property
    def place(self) -> int:
        return self.panes[0].place


def place_pane(place: int, visual: Visual) -> Pane | None:
    """The pane of a visual that holds one, unless nothing of it shows."""
    pane, space = visual.primitives[0], visual.space
    assert isinstance(pane, GlassPane)
    opacity = min(space.glass_opacity * visual.opacity, 1.0)
    x, y, scale = (
        space.x + visual.x * space.scale,
        space.y + visual.y * space.scale,
        space.scale * visual.scale,
    )
    if min(opacity, scale, pane.width, pane.height) <= 0:
        return None
    if abs(scale - 1) < 1e-3:
        x, y, scale = floor(x + 0.5), floor(y + 0.5), 1.0
    swollen = scale * swell(opacity)
    x, y = x + pane.width * (scale - swollen) / 2, y + pane.height * (scale - swollen) / 2
    a, b, c, d = pane.radii
    return Pane(
        place,
        (x, y, x + pane.width * swollen, y + pane.height * swollen),
        (a * swollen, b * swollen, c * swollen, d * swollen),
        pane.density * scale,
        opacity,
        pane.material,
        space.clip,
        space.outlines,
        id(space),
        space.glass_scope,
    )


def melt(panes: Iterable[Pane]) -> list[Sheet]:
    """Gather panes into sheets, both in draw order. Sheets that are clipped away are left out."""
    groups: list[list[Pane]] = []
    families: dict[tuple[int, str], list[list[Pane]]] = {}
    for pane in panes:
        group = [pane]
        if pane.material.merge and pane.material.body != "art":
            family = families.setdefault((pane.family, pane.material.body), [])
            for other in family:
                if len(group) + len(other) <= MOST_MERGED and any(_are_near(pane, near) for near in other):
                    group = sorted(group + other)
                    other.clear()
            family[:] = [*filter(None, family), group]
        groups.append(group)
    sheets = [_sheet(group) for group in groups if group]
    return sorted((sheet for sheet in sheets if has_area(sheet.extent)), key=lambda sheet: sheet.place)


def _merge_of(panes: Iterable[Pane]) -> float:
    return min(pane.material.merge * pane.unit for pane in panes)


def _are_near(first: Pane, second: Pane) -> bool:
    left, top, right, bottom = intersection(first.box, second.box)
    return hypot(max(left - right, 0), max(top - bottom, 0)) < _MERGE_RANGE * _merge_of((first, second))


def _sheet(panes: Sequence[Pane]) -> Sheet:
    first = panes[0]
    material, merge = first.material, _merge_of(panes) if len(panes) > 1 else 0.0
    # Each smooth minimum swells the outline by up to a quarter of its width.
    box = grown(union(pane.box for pane in panes), merge / 4 * min(len(panes) - 1, 2))
    extent = grown(box, 1.0)
    if material.shadow_color.a:
        left, top, right, bottom = grown(box, SHADOW_SIGMAS * material.shadow_blur * first.unit)
        drop = material.shadow_offset * first.unit
        extent = union((grown(box, 1.0 + first.unit), (left, top + drop, right, bottom + drop)))
    body = intersection(box, first.clip)
    padding = max(pane.padding for pane in panes)
    # A lens shows its middle at its edge, even when the middle is clipped away.
    reads = grown(box if material.zoom > 1 else body, padding)
    return Sheet(tuple(panes), merge, body, intersection(extent, first.clip), reads)


def grown(box: Box, by: float) -> Box:
    """A box with each edge moved outward."""
    return box[0] - by, box[1] - by, box[2] + by, box[3] + by


def union(boxes: Iterable[Box]) -> Box:
    """The box around some boxes."""
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def intersection(first: Box, second: Box) -> Box:
    """What two boxes share, which is inside out if they do not meet."""
    return (
        max(first[0], second[0]),
        max(first[1], second[1]),
        min(first[2], second[2]),
        min(first[3], second[3]),
    )


def area(box: Box) -> float:
    """Zero for a box that is inside out."""
    return max(box[2] - box[0], 0) * max(box[3] - box[1], 0)


def has_area(box: Box) -> bool:
    """Whether a box is neither empty nor inside out."""
    return box[0] < box[2] and box[1] < box[3]


def meet(first: Box, second: Box) -> bool:
    """Whether two boxes share any area."""
    return has_area(intersection(first, second))
