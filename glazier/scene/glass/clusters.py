"""Panes as they lie on the target, and the clusters that they melt into. Lengths are the target's pixels."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import asin, hypot, tan
from typing import NamedTuple

from glazier.geometry.affine import Affine
from glazier.geometry.rect import Bounds, grown, has_area, intersection, union
from glazier.scene.effects import GlassPane, Spot
from glazier.scene.extent import SHADOW_SIGMAS
from glazier.scene.frame import Frame
from glazier.scene.glass.fade import swell
from glazier.scene.glass.material import GlassMaterial
from glazier.scene.glass.optics import MIRROR_GAP, MIRROR_SPREAD, STEEPEST_SINE
from glazier.scene.layer import Layer
from glazier.scene.primitives import Radii
from glazier.scene.space import Outline, Space, space_around

READ_SIGMAS = 3.0
MOST_MERGED = 16
_MERGE_RANGE = 1.5
"""Panes join a cluster before they touch, so that their shadows do not jump when they do."""


class Pane(NamedTuple):
    """One element's glass, placed, scaled and faded."""

    place: int
    """In the frame's order."""
    box: Bounds
    radii: Radii
    unit: float
    """Pixels per point."""
    opacity: float
    material: GlassMaterial
    clip: Bounds
    outlines: tuple[Outline, ...] = ()
    parent: Layer | None = None
    """Only siblings melt together."""
    forced_scope: int = 0
    turn: Affine | None = None
    """If it is not upright, `box` is where it would be, and this takes it from there to the target."""
    spot: Spot | None = None

    def on_target(self, box: Bounds) -> Bounds:
        """Around where a box beside the upright pane lands."""
        return box if self.turn is None else self.turn.bounds(box)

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
    def mirror_reach(self) -> float:
        """How far outside its edge the reflection reads."""
        material = self.material
        return (
            (MIRROR_GAP + MIRROR_SPREAD * material.reflection_width) * self.unit
            if material.reflection
            else 0.0
        )

    @property
    def padding(self) -> float:
        """How far around the box the body reads: the blur's spread, or the refraction's throw if wider."""
        index = self.material.refractive_index + self.material.dispersion
        throw = self.thickness * tan(asin(STEEPEST_SINE) - asin(STEEPEST_SINE / index))
        return max(READ_SIGMAS * max(self.sigmas), throw, 2.0)


class Cluster(NamedTuple):
    """One pane, or siblings that melt together. It is drawn whole, in the place of the first."""

    panes: tuple[Pane, ...]
    merge: float
    body: Bounds
    """Around the glass that can be seen."""
    extent: Bounds
    """Around that and its shadow."""
    reads: Bounds

    @property
    def place(self) -> int:
        return self.panes[0].place

    @property
    def spot(self) -> Spot | None:
        """The strongest. It lights the panes that have one, each as strongly as its own."""
        return max(
            (pane.spot for pane in self.panes if pane.spot), key=lambda spot: spot.strength, default=None
        )


def place_pane(place: int, layer: Layer, space: Space) -> Pane | None:
    """The pane of a layer whose effect is glass, unless nothing of it shows."""
    pane, opacity, to_target = layer.effect, layer.opacity, space.place(layer)
    assert isinstance(pane, GlassPane)
    scale = max(to_target.stretches)
    if min(opacity, *to_target.stretches, pane.width, pane.height) <= 0:
        return None
    turn, corner = None, to_target[4:]
    if not to_target.is_upright:
        turn = Affine(*(value / scale for value in to_target[:4]))
        corner = turn.inverse().apply(*corner)
    swollen = scale * swell(opacity)
    x, y = corner[0] + pane.width * (scale - swollen) / 2, corner[1] + pane.height * (scale - swollen) / 2
    x, y, spot = x + pane.x * scale, y + pane.y * scale, pane.spot
    if spot is not None:
        spot = Spot(corner[0] + spot.x * scale, corner[1] + spot.y * scale, spot.reach * scale, spot.strength)
    a, b, c, d = (radius * swollen for radius in pane.radii)
    box = (x, y, x + pane.width * swollen, y + pane.height * swollen)
    unit = pane.density * scale
    return Pane(
        place,
        box,
        (a, b, c, d),
        unit,
        opacity,
        pane.material,
        space.clip,
        space.outlines,
        layer.parent,
        pane.scope,
        turn,
        spot,
    )


def placed_panes(frame: Frame) -> list[Pane]:
    """The panes of a frame that show, in draw order."""
    spaces: dict[Layer | None, Space] = {}
    panes = []
    for place in frame.panes:
        layer = frame.order[place]
        if layer.parent not in spaces:
            spaces[layer.parent] = space_around(layer, frame.size)
        panes.append(place_pane(place, layer, spaces[layer.parent]))
    return [pane for pane in panes if pane is not None]


def melt(panes: Iterable[Pane], earlier: Iterable[Cluster] = ()) -> list[Cluster]:
    """Gather panes into clusters, both in draw order. Clusters that are clipped away are left out.

    Those of the `earlier` ones that have not changed are used again.
    """
    groups: list[list[Pane]] = []
    families: dict[tuple[object, ...], list[list[Pane]]] = {}
    for pane in panes:
        group = [pane]
        if pane.material.merge and pane.material.body != "art":
            family = families.setdefault(
                (pane.parent, pane.turn, pane.material.body, pane.material.shade), []
            )
            for other in family:
                if len(group) + len(other) <= MOST_MERGED and any(_are_near(pane, near) for near in other):
                    group = sorted(group + other)
                    other.clear()
            family[:] = [*filter(None, family), group]
        groups.append(group)
    known = {cluster.place: cluster for cluster in earlier}
    clusters = [
        same if (same := known.get(group[0].place)) and same.panes == (*group,) else _cluster(group)
        for group in groups
        if group
    ]
    return sorted(
        (cluster for cluster in clusters if has_area(cluster.extent)), key=lambda cluster: cluster.place
    )


def _merge_of(panes: Iterable[Pane]) -> float:
    return min(pane.material.merge * pane.unit for pane in panes)


def _are_near(first: Pane, second: Pane) -> bool:
    left, top, right, bottom = intersection(first.box, second.box)
    return hypot(max(left - right, 0), max(top - bottom, 0)) < _MERGE_RANGE * _merge_of((first, second))


def _cluster(panes: Sequence[Pane]) -> Cluster:
    first = panes[0]
    material, merge = first.material, _merge_of(panes) if len(panes) > 1 else 0.0
    # Each smooth minimum swells the outline by up to a quarter of its width.
    box = grown(union(pane.box for pane in panes), merge / 4 * min(len(panes) - 1, 2))
    extent = grown(box, 1.0)
    if material.shadow_color.a:
        left, top, right, bottom = grown(box, SHADOW_SIGMAS * material.shadow_blur * first.unit)
        drop = material.shadow_offset * first.unit
        extent = union((grown(box, 1.0 + first.unit), (left, top + drop, right, bottom + drop)))
    box, extent = first.on_target(box), first.on_target(extent)
    body = intersection(box, first.clip)
    padding = max(pane.padding for pane in panes)
    # A lens shows its middle at its edge, even when the middle is clipped away.
    reads = grown(box if material.zoom > 1 else body, padding)
    return Cluster(tuple(panes), merge, body, intersection(extent, first.clip), reads)
