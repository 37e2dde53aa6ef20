"""Glass as primitives that a software backend can draw."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from glazier.geometry.color import Rgba
from glazier.geometry.rect import PixelBounds, pixels_around
from glazier.raster.shapes import by_slices, signed_distance
from glazier.scene.effects import GlassPane
from glazier.scene.extent import SHADOW_SIGMAS
from glazier.scene.glass.fade import rim_opacity, swell
from glazier.scene.primitives import CLEAR, WHITE, Picture, Pixels, Shadow, Shape
from glazier.scene.texture_data import TextureData

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from glazier.geometry.color import Color
    from glazier.scene.glass.clusters import Cluster
    from glazier.scene.glass.material import GlassMaterial

_GLOW_REACH = 12.0
"""The points over which the inner glow dies away."""
_FAR_SIDE = 0.75
_CONTACT = 0.5
"""The strength of the thin shadow at the edge, against that of the wide one."""
_BLACK = np.array((0, 0, 0, 1), np.float32)


class Light(NamedTuple):
    """How a pane's edge is lit, in pixels."""

    rim: float
    rim_width: float
    glow: float
    glow_reach: float
    angle: float


class Rim(NamedTuple):
    """The light on a pane's edge. `outline` has a border as deep as the light reaches."""

    outline: Shape
    light: Light


class PaneParts(NamedTuple):
    """What glass draws, back to front, in target pixels."""

    shadows: tuple[Shadow | Picture, ...]
    body: tuple[Shape | Picture, ...]
    """Its colour or art. For glass that shows a backdrop, the white mask to multiply that by."""
    tint: tuple[Shape | Picture, ...]
    rim: tuple[Rim | Picture, ...]
    opacity: float
    """Of all but the rim."""
    rim_opacity: float


def split_pane(pane: GlassPane, opacity: float, frosted: bool = False) -> PaneParts:
    """A pane, from its layer's origin. Unless `frosted`, a colour stands in for its backdrop."""
    material, grown = pane.material, swell(opacity)
    unit = pane.density
    x, y = (round(side * (1 - grown) / 2) for side in (pane.width, pane.height))
    width, height = pane.width - 2 * x, pane.height - 2 * y
    a, b, c, d = (min(round(radius * grown * 4) / 4, width / 2, height / 2) for radius in pane.radii)
    box, radii = (x, y, width, height), (a, b, c, d)

    shadows: tuple[Shadow, ...] = ()
    if material.shadow_color.a:
        color, offset = _premultiplied(material.shadow_color), round(material.shadow_offset * unit)
        contact = _premultiplied(material.shadow_color, _CONTACT * opacity)
        shadows = (
            Shadow(*box, radii, color, 0, offset, material.shadow_blur * unit, 0, squircle=True),
            Shadow(*box, radii, contact, 0, 0, 0.4 * unit, 0.8 * unit, squircle=True),
        )
    mask = Shape(*box, WHITE, radii, squircle=True)
    body: tuple[Shape | Picture, ...] = (
        mask if frosted else mask._replace(fill=_premultiplied(material.background_color)),
    )
    if material.body == "art" and (art := material.background) is not None:
        body += (Picture(*box, art, (0, 0, *art.size), radii=radii),)
    tint = (mask._replace(fill=_premultiplied(material.tint)),) if material.tint.a else ()
    light = _light_of(material, unit)
    outline = mask._replace(fill=CLEAR, border_width=math.ceil(max(light.rim_width + 1, light.glow_reach)))
    return PaneParts(shadows, body, tint, (Rim(outline, light),), opacity, rim_opacity(opacity))


def split_cluster(cluster: Cluster, frosted: bool = False) -> PaneParts:
    """Panes that melt together, where they would be upright, with their opacities multiplied in."""
    material, unit = cluster.panes[0].material, cluster.panes[0].unit
    turn = cluster.panes[0].turn
    window = pixels_around(cluster.extent if turn is None else turn.inverse().bounds(cluster.extent))

    def picture(pixels: NDArray[Any]) -> tuple[Picture]:

        size = (pixels.shape[1], pixels.shape[0])
        return (
            Picture(window[0], window[1], *size, TextureData((pixels + 0.5).astype(np.uint8)), (0, 0, *size)),
        )

    # One field serves the outline and the shadow, with a pixel to spare for the normals.
    drop = round(material.shadow_offset * unit) if material.shadow_color.a else 0
    above, height = 1 + max(drop, 0), window[3] - window[1]
    field, shares = _melted(
        cluster, (window[0] - 1, window[1] - above, window[2] + 1, window[3] + 1 - min(drop, 0))
    )
    around, shares = field[above - 1 : above + height + 1], shares[above : above + height, 1:-1]
    opacity = shares @ np.array([pane.opacity for pane in cluster.panes], np.float32)
    distance, light = _lit(around, _light_of(material, unit), melted=True)
    inside = (0.5 - distance).clip(0, 1)

    reach = 2 * SHADOW_SIGMAS * max(material.shadow_blur * unit, 0.3)
    step = (0.5 - field[above - drop : above - drop + height, 1:-1] / reach).clip(0, 1)
    shade = step * step * (3 - 2 * step) + _CONTACT * opacity * (1 - distance / (unit + 0.5)).clip(0, 1)
    shadow = ((1 - inside) * opacity * shade)[..., None] * np.array(
        _premultiplied(material.shadow_color), np.float32
    )
    covered = (inside * opacity)[..., None]
    body = covered * np.array(WHITE if frosted else _premultiplied(material.background_color), np.float32)
    tints = np.array([_premultiplied(pane.material.tint) for pane in cluster.panes], np.float32)
    tint = picture(covered * (shares @ tints)) if tints.any() else ()
    rim = light * (opacity * opacity)[..., None]
    return PaneParts(picture(shadow.clip(0, 255)), picture(body), tint, picture(rim), 1.0, 1.0)


def _melted(cluster: Cluster, window: PixelBounds) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """The polynomial smooth minimum of the panes' distances, and each pane's share in it."""
    shares = np.zeros((window[3] - window[1], window[2] - window[0], len(cluster.panes)), np.float32)
    field: Any = None
    for index, pane in enumerate(cluster.panes):
        left, top, right, bottom = map(round, pane.box)
        within = (window[0] - left, window[1] - top, window[2] - left, window[3] - top)
        width, height = max(right - left, 1), max(bottom - top, 1)
        a, b, c, d = (min(radius, width / 2, height / 2) for radius in pane.radii)
        distance = signed_distance(width, height, (a, b, c, d), within, squircle=True)
        if field is None:
            field, shares[..., 0] = distance, 1
            continue
        kept = (0.5 + 0.5 * (distance - field) / cluster.merge).clip(0, 1)
        field = distance + (field - distance) * kept - cluster.merge * kept * (1 - kept)
        shares[..., :index] *= kept[..., None]
        shares[..., index] = 1 - kept
    return field, shares


def _premultiplied(color: Color, strength: float = 1.0) -> Rgba:
    alpha = color.a * strength / 255
    return round(color.r * alpha), round(color.g * alpha), round(color.b * alpha), round(255 * alpha)


def _light_of(material: GlassMaterial, unit: float) -> Light:
    return Light(
        material.rim, material.rim_width * unit, material.glow, _GLOW_REACH * unit, material.light_angle
    )


def _lit(field: NDArray[np.float32], light: Light, melted: bool = False) -> tuple[NDArray[Any], NDArray[Any]]:
    """Within a border of one pixel, a field's true distance, and its light as colours out of 255."""
    slope_x, slope_y = field[1:-1, 2:] - field[1:-1, :-2], field[2:, 1:-1] - field[:-2, 1:-1]
    slope, angle = np.hypot(slope_x, slope_y).clip(1e-3), math.radians(light.angle)
    # The field flattens where panes melt together.
    steepness = slope / 2 if melted else np.float32(1)
    distance = field[1:-1, 1:-1] / np.maximum(steepness, 0.3)
    facing = (slope_x * math.sin(angle) - slope_y * math.cos(angle)) / slope
    weight = 0.12 + 0.88 * abs(facing) ** 3 * np.where(facing > 0, np.float32(1), np.float32(_FAR_SIDE))
    falloff = (1 + distance / light.glow_reach).clip(0, 1) ** 2
    glow = light.glow * falloff * falloff * np.minimum(steepness, 1)
    line = light.rim * weight * (light.rim_width + 0.5 + distance).clip(0, min(light.rim_width, 1))
    white = line + glow * weight * (1 - line)
    # The sides that the light grazes darken instead, which keeps the outline against white.
    black = 0.3 * glow * falloff * (1 - abs(facing)) * (1 - white)
    colors = white[..., None] + black[..., None] * _BLACK
    return distance, colors * (255 * (0.5 - distance).clip(0, 1))[..., None]


def rasterize_rim(rim: Rim, window: PixelBounds) -> Pixels:
    """A window of a rim."""

    def draw(small: Shape, part: PixelBounds) -> Pixels:
        is_small = (part[2] - part[0]) * (part[3] - part[1]) <= 160 * 160
        return (_small_rim if is_small else _large_rim)(small, rim.light, part)

    x, y = rim.outline[:2]
    within = (window[0] - x, window[1] - y, window[2] - x, window[3] - y)
    return by_slices(rim.outline._replace(x=0, y=0), within, draw)


def _rim(outline: Shape, light: Light, window: PixelBounds) -> Pixels:
    around = (window[0] - 1, window[1] - 1, window[2] + 1, window[3] + 1)
    field = signed_distance(outline.width, outline.height, outline.radii, around, squircle=True)
    return np.asarray(_lit(field, light)[1] + 0.5, np.uint8)


_small_rim = lru_cache(maxsize=64)(_rim)
_large_rim = lru_cache(maxsize=3)(_rim)


def color_matrix(material: GlassMaterial) -> NDArray[np.float64]:
    """The 3x4 matrix from a backdrop's (r, g, b, 1), out of 255, to the colour that shows through."""
    luma, span = np.array((0.2126, 0.7152, 0.0722)), material.luma_high - material.luma_low
    chroma = material.saturation * (0.3 + 0.7 * span)
    return np.column_stack(((span - chroma) * luma + chroma * np.eye(3), np.full(3, 255 * material.luma_low)))
