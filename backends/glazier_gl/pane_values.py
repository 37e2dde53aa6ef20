"""A cluster of glass as the draws and uniforms of shaders/pane.glsl."""

from array import array
from math import cos, radians, sin
from typing import NamedTuple

from glazier.geometry.affine import IDENTITY
from glazier.geometry.color import Color
from glazier.geometry.rect import Bounds, area, grown, has_area, intersection, pixels_around
from glazier.scene.effects import Spot
from glazier.scene.extent import SHADOW_SIGMAS
from glazier.scene.glass.clusters import Cluster, Pane
from glazier.scene.glass.fade import rim_opacity
from glazier.scene.glass.optics import GLOW_REACH, chroma_of

_WORTH_A_DRAW = 96 * 96
"""Fewer pixels than this cost less in the edge's shader than a draw of their own does."""
_BODIES = ("COLOR", "ART", "BACKDROP")
_RING, _RECTANGLE = 10, 4


class BodyValues(NamedTuple):
    """What a pane shows: the shader's word for it, and the five vec4 that say where to read it."""

    feature: str = "COLOR"
    values: tuple[float, ...] = (0.0,) * 20


class Part(NamedTuple):
    """One draw."""

    features: frozenset[str]
    values: bytes
    vertices: int


def parts_of(
    cluster: Cluster, body: BodyValues, target: tuple[int, int], space: tuple[int, int]
) -> list[Part]:
    """The shadow around a cluster, its edge, and its flat middle, each with no more shader than it needs.

    `space` is where the spaces are in the tables, and the number of the panes' own.
    """
    first = cluster.panes[0]
    features = {"MERGED"} if first.material.merge and body.feature != "ART" else set()
    if first.outlines:
        features.add("OUTLINES")
    shared = array(
        "f", (*target, cluster.merge, len(cluster.panes), *body.values, *_looks(first, cluster.spot))
    )
    turn = first.turn or IDENTITY
    shared.extend((*space, _BODIES.index(body.feature), 0, *turn[:4], *turn.inverse()[:4]))
    for pane in cluster.panes:
        shared.extend((*pane.box, *pane.radii, *_premultiplied(pane.material.tint)))
        shared.extend((max(pane.bevel, 1e-3), pane.thickness, pane.opacity, rim_opacity(pane.opacity)))
        shared.extend((pane.material.rim, pane.material.glow, pane.spot.strength if pane.spot else 0.0, 0.0))

    def part(words: set[str], outer: Bounds, inner: Bounds | None) -> Part:
        values = array("f", (*outer, *(inner or outer))) + shared
        return Part(frozenset(features | words), values.tobytes(), _RING if inner else _RECTANGLE)

    extent = pixels_around(cluster.extent)
    if first.turn is not None:
        return [part({"TURNED", "EDGE", body.feature}, extent, None)]
    edge = intersection(pixels_around(grown(cluster.body, 1.0 + first.unit)), extent)
    if not has_area(edge):
        return [part({"SHADOW"}, extent, None)]
    parts = []
    if area(extent) - area(edge) >= _WORTH_A_DRAW:
        parts.append(part({"SHADOW"}, extent, edge))
    else:
        edge = extent
    middle = intersection(_middle(first), edge)
    if len(cluster.panes) > 1 or area(middle) < _WORTH_A_DRAW:
        return [*parts, part({"EDGE", body.feature}, edge, None)]
    return [*parts, part({"EDGE", body.feature}, edge, middle), part({"MIDDLE", body.feature}, middle, None)]


def _looks(pane: Pane, spot: Spot | None) -> tuple[float, ...]:
    spot = spot or Spot(0.0, 0.0, 1.0, 0.0)
    material, unit = pane.material, pane.unit
    span, light = material.luma_high - material.luma_low, radians(material.light_angle)
    return (
        material.luma_low, span, chroma_of(material),
        1 / (1 + (material.zoom - 1) * pane.opacity),
        material.refractive_index, material.dispersion, material.reflection,
        max(material.reflection_width * unit, 1e-3),
        material.rim_width * unit, GLOW_REACH * unit, spot.x, spot.y,
        sin(light), -cos(light), unit, spot.reach,
        *_premultiplied(material.background_color),
        *_premultiplied(material.shadow_color),
        max(SHADOW_SIGMAS * material.shadow_blur * unit, 0.5), material.shadow_offset * unit, *pane.sigmas,
    )  # fmt: skip


def _middle(pane: Pane) -> Bounds:
    """Whole pixels that nothing of the edge reaches."""
    material = pane.material
    depth = max(pane.bevel, max(GLOW_REACH, material.rim_width, material.reflection_width) * pane.unit)
    return pixels_around(grown(pane.box, -2 - max(depth, 0.3 * max(pane.radii) + 0.75 * depth)))


def _premultiplied(color: Color) -> tuple[float, float, float, float]:
    scale = color.a / 255 / 255
    return color.r * scale, color.g * scale, color.b * scale, color.a / 255
