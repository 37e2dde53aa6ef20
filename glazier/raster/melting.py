"""Panes that melt together, as pictures. Only the band near the outline is worked out pixel by pixel."""

from __future__ import annotations

from functools import lru_cache
from math import ceil
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from glazier.geometry.rect import PixelBounds, grown, overlap, pixels_around, shifted, union
from glazier.raster.glass import Floats, PaneParts, light_of, lit, spot_falloff, weakened
from glazier.raster.shapes import signed_distance
from glazier.scene.extent import SHADOW_SIGMAS
from glazier.scene.glass import optics
from glazier.scene.primitives import WHITE, Picture, Pixels, Radii
from glazier.scene.texture_data import TextureData

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from glazier.geometry.color import Rgba
    from glazier.scene.glass.clusters import Cluster, Pane

_SHARES = np.arange(256, dtype=np.float32)[:, None] / 255


class Melted(NamedTuple):
    """The polynomial smooth minimum of the panes' distances, where they would be upright."""

    window: PixelBounds
    field: Floats
    steps: list[tuple[tuple[slice, slice], Floats]]
    """For each pane, the part of the field that it can reach, and its share there as it was melted in."""

    def mixed(self, values: list[Any], points: NDArray[np.intp]) -> Any:
        """One number for each pane, as they mix at some places of the flattened field."""
        if len(set(values)) == 1:
            return np.float32(values[0])
        result = np.full(self.field.shape, values[0], np.float32)
        for value, (part, share) in zip(values[1:], self.steps[1:], strict=True):
            result[part] += (value - result[part]) * share
        return result.take(points)

    def normals(self, points: NDArray[np.intp]) -> tuple[Floats, Floats]:
        """Outward, at some places of the flattened field that are not on its border."""
        take, row = self.field.take, self.field.shape[1]
        return (take(points + 1) - take(points - 1)) / 2, (take(points + row) - take(points - row)) / 2


def whole_pixels(pane: Pane) -> tuple[PixelBounds, Radii]:
    """A pane's box on the pixel grid, and radii that fit it."""
    left, top, right, bottom = map(round, pane.box)
    right, bottom = max(right, left + 1), max(bottom, top + 1)
    a, b, c, d = (min(round(radius * 4) / 4, (right - left) / 2, (bottom - top) / 2) for radius in pane.radii)
    return (left, top, right, bottom), (a, b, c, d)


@lru_cache(maxsize=2)
def melted(cluster: Cluster) -> Melted:
    """A cluster's field, out to where its shadow ends."""
    first, merge, material = cluster.panes[0], cluster.merge, cluster.panes[0].material
    shadow = SHADOW_SIGMAS * material.shadow_blur * first.unit if material.shadow_color.a else 0
    margin = ceil(shadow + merge / 2 + first.unit + 3)
    reach = ceil(margin + merge)
    outlines = [whole_pixels(pane) for pane in cluster.panes]
    window = pixels_around(grown(union(box for box, _ in outlines), margin))
    field = np.full((window[3] - window[1], window[2] - window[0]), reach + merge, np.float32)
    steps = []
    for box, radii in outlines:
        around = pixels_around(grown(box, reach))
        near = overlap(around, window) or window
        distances = _distances(box[2] - box[0], box[3] - box[1], radii, reach)
        distance, part = distances[_slices(near, around)], _slices(near, window)
        gap = distance - field[part]
        share = (0.5 - gap * (0.5 / merge)).clip(0, 1)
        field[part] += (gap - merge * (1 - share)) * share
        steps.append((part, share))
    return Melted(window, field, steps)


def split_cluster(cluster: Cluster, frosted: bool = False) -> PaneParts:
    """Panes that melt together, where they would be upright, with their opacities multiplied in."""
    surface, panes, unit = melted(cluster), cluster.panes, cluster.panes[0].unit
    material, field, opacities = panes[0].material, surface.field, [pane.opacity for pane in panes]
    light, everywhere = light_of(material, unit), np.s_[:]
    depth = max(light.glow_reach, light.rim_width + 1)
    is_near = field < unit + 1
    is_near[[0, -1]] = is_near[:, [0, -1]] = False
    band = np.flatnonzero(is_near & (field > -depth))
    normal_x, normal_y = surface.normals(band)
    distance: Any = field.take(band) / np.maximum(np.hypot(normal_x, normal_y), optics.LEAST_STEEPNESS)
    fade = surface.mixed(opacities, band)

    inside = (field < 0).astype(np.float32)
    inside.ravel()[band] = (0.5 - distance).clip(0, 1)
    opacity = surface.mixed(opacities, np.arange(field.size).reshape(field.shape) if fade.ndim else band)
    rows, columns = (np.flatnonzero(is_near.any(axis=axis)) for axis in (1, 0))
    body = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1] if len(rows) else (everywhere,) * 2
    corner = (surface.window[0] + int(body[1].start or 0), surface.window[1] + int(body[0].start or 0))
    covered = (inside * opacity)[body]

    rim = np.zeros(field.shape, np.uint32)
    rim.ravel()[band] = lit(distance, normal_x, normal_y, light, fade * fade).view(np.uint32)[:, 0]
    tints, tint = [weakened(pane.material.tint) for pane in panes], list[Picture]()
    if len(set(tints)) > 1:
        points = np.arange(field.size).reshape(field.shape)[body]
        channels = [surface.mixed(list(each), points) * covered + 0.5 for each in zip(*tints, strict=True)]
        tint = [_picture(np.stack(channels, axis=-1).astype(np.uint8), corner)]
    elif tints[0][3]:
        tint = [_picture(_in_color(covered, tints[0]), corner)]
    if (spot := cluster.spot) is not None:
        ys, xs = (np.arange(count, dtype=np.float32) + 0.5 for count in covered.shape)
        squared = ((xs + corner[0] - spot.x) ** 2 + (ys[:, None] + corner[1] - spot.y) ** 2) / spot.reach**2
        strengths = [pane.spot.strength if pane.spot else 0.0 for pane in panes]
        strength = surface.mixed(strengths, np.arange(field.size).reshape(field.shape)[body])
        tint.append(_picture(_in_color(covered * strength * spot_falloff(squared.clip(0, 1)), WHITE), corner))

    shadows: tuple[Picture, ...] = ()
    if material.shadow_color.a:
        # The picture is taller than the field by the drop, so that it holds the outline and the shadow.
        drop, height = round(material.shadow_offset * unit), len(field)
        step = (0.5 - field / (2 * SHADOW_SIGMAS * max(material.shadow_blur * unit, 0.3))).clip(0, 1)
        shade = np.zeros((height + abs(drop), field.shape[1]), np.float32)
        shade[max(drop, 0) :][:height] = step * step * (3 - 2 * step) * opacity
        beside = shade[max(-drop, 0) :][:height]
        beside.ravel()[band] += optics.CONTACT_SHADOW * fade * fade * (1 - distance / (unit + 0.5)).clip(0, 1)
        beside *= 1 - inside
        at = (surface.window[0], surface.window[1] + min(drop, 0))
        shadows = (_picture(_in_color(shade / 2, weakened(material.shadow_color), 2), at),)
    color = WHITE if frosted else weakened(material.background_color)
    rim_picture = _picture(np.ascontiguousarray(rim[body])[..., None].view(np.uint8), corner)
    return PaneParts(
        shadows, (_picture(_in_color(covered, color), corner),), tuple(tint), (rim_picture,), 1.0, 1.0
    )


@lru_cache(maxsize=16)
def _distances(width: int, height: int, radii: Radii, margin: int) -> Floats:
    """Kept, since a pane that melts is moving, and seldom changing its shape."""
    return signed_distance(width, height, radii, (-margin, -margin, width + margin, height + margin), True)


def _slices(part: PixelBounds, whole: PixelBounds) -> tuple[slice, slice]:
    left, top, right, bottom = shifted(part, -whole[0], -whole[1])
    return np.s_[top:bottom, left:right]


def _in_color(shares: Any, color: Rgba, times: int = 1) -> Any:
    """One colour at a strength from 0 to 1 for each pixel, `times` as strong."""
    words = (_SHARES * times * color + 0.5).clip(0, 255).astype(np.uint8).view(np.uint32)[:, 0]
    return words.take((shares * 255 + 0.5).astype(np.uint8))[..., None].view(np.uint8)


def _picture(pixels: Pixels, corner: tuple[int, int]) -> Picture:
    size = (pixels.shape[1], pixels.shape[0])
    return Picture(*corner, *size, TextureData(pixels), (0, 0, *size))
