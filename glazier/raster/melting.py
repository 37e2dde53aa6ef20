"""Panes that melt together, as pictures. Only the band near the outline is worked out pixel by pixel."""

from __future__ import annotations

from functools import lru_cache
from math import ceil
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

import numpy as np

from glazier.geometry.rect import PixelBounds, grown, overlap, pixels_around, shifted, union
from glazier.raster.glass import Floats, PaneParts, light_of, lit, spot_falloff, weakened
from glazier.raster.shapes import signed_distance
from glazier.scene.extent import SHADOW_SIGMAS
from glazier.scene.glass import optics
from glazier.scene.primitives import WHITE, Picture, Radii
from glazier.scene.texture_data import TextureData

if TYPE_CHECKING:
    from collections.abc import Callable

    from numpy.typing import NDArray

    from glazier.geometry.color import Color, Rgba
    from glazier.scene.glass.clusters import Cluster, Pane

Ink: TypeAlias = "Callable[[Color], Rgba]"
_SEEN_GLOW = 0.75
"""Further than this share of its reach, even the strongest glow is under one level."""
_SMOOTH_SHADOW = 8
"""With less alpha than this for each pixel of its sigma, a shadow changes by under two levels a pixel."""
_SHARES = np.arange(256, dtype=np.float32)[:, None] / 255


class Melted(NamedTuple):
    """The polynomial smooth minimum of the panes' distances, where they would be upright."""

    window: PixelBounds
    """Around the glass and the thin shadow at its edge, with a pixel to spare."""
    field: Floats
    slopes: Floats
    """Of the flattened field: a row for across, and one for down. On its border they mean nothing."""
    wide_window: PixelBounds
    """Out to where the shadow ends."""
    wide_field: Floats
    shares: list[tuple[PixelBounds, Floats]]
    """For each pane after the first, the box that it can reach, and its share there as it was melted in."""

    def mixed(self, values: list[float], window: PixelBounds | None = None) -> Any:
        """One number for each pane, as they mix over the field. If they are equal it is just that number."""
        if len(set(values)) == 1:
            return np.float32(values[0])
        window = window or self.window
        result = np.full((window[3] - window[1], window[2] - window[0]), values[0], np.float32)
        for value, (reached, shares) in zip(values[1:], self.shares, strict=True):
            if box := overlap(reached, window):
                part = result[_slices(box, window)]
                part += (value - part) * shares[_slices(box, reached)]
        return result

    def mixed_at(self, points: NDArray[np.intp], *lists: list[float]) -> list[Any]:
        """The same for each of some lists, at some places of the flattened field."""
        shares, results = [], []
        for reached, share in self.shares if any(len(set(values)) > 1 for values in lists) else ():
            whole = np.zeros(self.field.shape, np.float32)
            if box := overlap(reached, self.window):
                whole[_slices(box, self.window)] = share[_slices(box, reached)]
            shares.append(whole.take(points, mode="wrap"))
        for first, *others in lists:
            result: Any = np.float32(first)
            for value, share in zip(others, shares, strict=True) if {*others} - {first} else ():
                result = result + (value - result) * share
            results.append(result)
        return results

    def band(self, outside: float, inside: float) -> tuple[NDArray[np.intp], Floats, Floats, Floats]:
        """The places of the flattened field this near the outline, their distances and outward normals."""
        is_near = (self.field < outside) & (self.field > -inside)
        points = np.flatnonzero(is_near)
        across, down = self.slopes.take(points, axis=1, mode="wrap")
        return points, self.field.take(points, mode="wrap"), across, down


def whole_pixels(pane: Pane) -> tuple[PixelBounds, Radii]:
    """A pane's box on the pixel grid, and radii that fit it."""
    left, top, right, bottom = map(round, pane.box)
    right, bottom = max(right, left + 1), max(bottom, top + 1)
    a, b, c, d = (min(round(radius * 4) / 4, (right - left) / 2, (bottom - top) / 2) for radius in pane.radii)
    return (left, top, right, bottom), (a, b, c, d)


def on_pixels(pane: Pane) -> Pane:
    """A pane as it melts here, so that one which has moved by less than a pixel is found equal."""
    box, radii = whole_pixels(pane)
    return pane._replace(box=box, radii=radii)


def melted(cluster: Cluster) -> Melted:
    """A cluster's field."""
    first, merge, material = cluster.panes[0], cluster.merge, cluster.panes[0].material
    shadow = SHADOW_SIGMAS * material.shadow_blur * first.unit if material.shadow_color.a else 0
    # Each pane may swell the outline by a quarter of `merge`. The shadow's faint end needs less care.
    margin = ceil(max(shadow + merge / 4, first.unit + 2 + merge / 4 * min(len(cluster.panes) - 1, 3)))
    return _melted(tuple(map(whole_pixels, cluster.panes)), merge, margin, first.unit)


@lru_cache(maxsize=4)
def _melted(
    outlines: tuple[tuple[PixelBounds, Radii], ...], merge: float, margin: int, unit: float
) -> Melted:
    reach = ceil(margin + merge)
    wide = pixels_around(grown(union(box for box, _ in outlines), margin))
    field = np.full((wide[3] - wide[1], wide[2] - wide[0]), reach + merge, np.float32)
    shares = []
    for number, (box, radii) in enumerate(outlines):
        around = pixels_around(grown(box, reach))
        near = overlap(around, wide) or wide
        distance = _distances(box[2] - box[0], box[3] - box[1], radii, reach)[_slices(near, around)]
        part = field[_slices(near, wide)]
        if not number:
            part[...] = distance
            continue
        lead = part - distance
        lead += merge
        share = lead * (0.5 / merge)
        share.clip(0, 1, out=share)
        lead -= share * merge
        lead *= share
        part -= lead
        shares.append((near, share))
    is_near = field < unit + 1
    rows, columns = (np.flatnonzero(is_near.any(axis=axis)).tolist() or [1] for axis in (1, 0))
    found = (
        wide[0] + columns[0] - 1,
        wide[1] + rows[0] - 1,
        wide[0] + columns[-1] + 2,
        wide[1] + rows[-1] + 2,
    )
    window = overlap(found, wide) or wide
    own = field[_slices(window, wide)].copy()
    if window != found:  # a heap of panes can swell past the margin
        own[[0, -1]] = own[:, [0, -1]] = reach
    flat, row, slopes = own.ravel(), own.shape[1], np.zeros((2, own.size), np.float32)
    np.subtract(flat[2:], flat[:-2], slopes[0, 1:-1])
    np.subtract(flat[2 * row :], flat[: -2 * row], slopes[1, row:-row])
    slopes *= 0.5
    return Melted(window, own, slopes, wide, field, shares)


def split_cluster(cluster: Cluster, frosted: bool = False, ink: Ink = weakened) -> PaneParts:
    """Panes that melt together, where they would be upright, with their opacities multiplied in.

    `ink` premultiplies each colour, and may put its channels in the order that the backend has.
    """
    surface, panes, unit = melted(cluster), cluster.panes, cluster.panes[0].unit
    material, corner, opacities = panes[0].material, surface.window[:2], [pane.opacity for pane in panes]
    light = light_of(material, unit)
    band, distance, normal_x, normal_y = surface.band(
        unit + 1, max(light.glow_reach * _SEEN_GLOW, light.rim_width + 1)
    )
    distance /= np.sqrt(normal_x * normal_x + normal_y * normal_y).clip(optics.LEAST_STEEPNESS, 2)
    inside = (surface.field < 0).astype(np.float32)
    coverage = inside.ravel()[band] = (0.5 - distance).clip(0, 1)
    opacity, line, glow = surface.mixed_at(
        band, opacities, [pane.material.rim for pane in panes], [pane.material.glow for pane in panes]
    )
    covered, strength = inside if min(opacities) == 1 else inside * surface.mixed(opacities), opacity**2

    light = light._replace(rim=line, glow=glow)
    edge = lit(distance, normal_x, normal_y, light, strength).view(np.uint32)[:, 0]
    shadows: tuple[Picture, ...] = ()
    if material.shadow_color.a:
        shadows = (_shadow(cluster, surface, ink),)
        # The thin shadow at the edge lies only where the light does not, so their sum cannot overflow.
        contact = (
            (1 - distance / (unit + 0.5)).clip(0, 1) * (optics.CONTACT_SHADOW * strength) * (1 - coverage)
        )
        edge += _in_color(contact, ink(material.shadow_color))
    rim = np.zeros(inside.shape, np.uint32)
    rim.ravel()[band] = edge
    body = _picture(_in_color(covered, WHITE if frosted else ink(material.background_color)), corner)
    return PaneParts(
        shadows, (body,), _tints(cluster, surface, covered, ink), (_picture(rim, corner),), 1.0, 1.0
    )


def _shadow(cluster: Cluster, surface: Melted, ink: Ink) -> Picture:
    """A wide one is so smooth that each square of four pixels can have one value."""
    material, unit, (left, top, _, _) = cluster.panes[0].material, cluster.panes[0].unit, surface.wide_window
    sigma = max(material.shadow_blur * unit, 0.3)
    side = 2 if material.shadow_color.a < _SMOOTH_SHADOW * sigma else 1
    step = surface.wide_field[::side, ::side] * (-0.5 / (SHADOW_SIGMAS * sigma))
    step += 0.5
    step.clip(0, 1, out=step)
    shade = (3 - 2 * step) * step * step
    if min(opacities := [pane.opacity for pane in cluster.panes]) < 1:
        fades = surface.mixed(opacities, surface.wide_window)
        shade *= fades[::side, ::side] if fades.ndim else fades
    words = _in_color(shade, ink(material.shadow_color))
    if side == 2:
        words = (words * np.uint64(1 << 32 | 1)).repeat(2, axis=0).view(np.uint32)
    top += round(material.shadow_offset * unit)
    window = (left, top, left + words.shape[1], top + len(words))
    if under := overlap(window, surface.window):
        words[_slices(under, window)] *= surface.field[_slices(under, surface.window)] > 0
    return _picture(words, (left, top))


def _tints(cluster: Cluster, surface: Melted, covered: Floats, ink: Ink) -> tuple[Picture, ...]:
    """Each pane's tint, and the light under a press."""
    pictures = []
    tints = [ink(pane.material.tint) for pane in cluster.panes]
    if len(set(tints)) > 1:
        channels = [*zip(*tints, strict=True)]
        levels = {each: (surface.mixed([*each]) * covered + 0.5).astype(np.uint8) for each in set(channels)}
        pictures.append(np.stack([levels[each] for each in channels], axis=-1).view(np.uint32)[..., 0])
    elif tints[0][3]:
        pictures.append(_in_color(covered, tints[0]))
    if (spot := cluster.spot) is not None:
        left, top, right, bottom = surface.window
        xs = (np.arange(left, right, dtype=np.float32) + (0.5 - spot.x)) / spot.reach
        ys = (np.arange(top, bottom, dtype=np.float32) + (0.5 - spot.y)) / spot.reach
        strength = surface.mixed([pane.spot.strength if pane.spot else 0.0 for pane in cluster.panes])
        falloff = spot_falloff((xs * xs + (ys * ys)[:, None]).clip(0, 1))
        pictures.append(_in_color(covered * strength * falloff, WHITE))
    return tuple(_picture(each, surface.window[:2]) for each in pictures)


@lru_cache(maxsize=16)
def _distances(width: int, height: int, radii: Radii, margin: int) -> Floats:
    """Kept, since a pane that melts is moving, and seldom changing its shape."""
    return signed_distance(width, height, radii, (-margin, -margin, width + margin, height + margin), True)


def _slices(part: PixelBounds, whole: PixelBounds) -> tuple[slice, slice]:
    left, top, right, bottom = shifted(part, -whole[0], -whole[1])
    return np.s_[top:bottom, left:right]


def _in_color(shares: Any, color: Rgba) -> Any:
    """As words, one colour at a strength from 0 to 1 for each pixel."""
    strongest = max(color)
    if set(color) <= {0, strongest}:  # black or white, which a product packs quicker
        levels = shares * strongest
        levels += 0.5
        return levels.astype(np.int32).view(np.uint32) * np.array(color, np.bool_).view(np.uint32)
    words = (_SHARES * color + 0.5).astype(np.uint8).view(np.uint32)[:, 0]
    return words.take((shares * 255 + 0.5).astype(np.uint8))


def _picture(words: NDArray[np.uint32], corner: tuple[int, int]) -> Picture:
    size = (words.shape[1], words.shape[0])
    return Picture(*corner, *size, TextureData(words[..., None].view(np.uint8)), (0, 0, *size))
