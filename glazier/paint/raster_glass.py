"""A pane of glass as primitives that a software backend can draw."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from glazier.glass.fade import rim_opacity, swell
from glazier.paint.primitives import CLEAR, WHITE, GlassPane, Picture, Rgba, Shadow, Shape
from glazier.paint.raster_shapes import Box, Pixels, by_slices, signed_distance

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from glazier.glass.material import GlassMaterial
    from glazier.style.computed import Color

_GLOW_DEPTH = 3.0
"""In points, how far in the glow falls to a third."""
_FAR_SIDE = 0.75
_CONTACT = 0.5
"""The strength of the thin shadow at the edge, against that of the wide one."""


class Rim(NamedTuple):
    """The light on a pane's edge. `outline` has a border as deep as the light reaches."""

    outline: Shape
    strength: float
    width: float
    glow: float
    glow_depth: float
    light_angle: float


class PaneParts(NamedTuple):
    """What a pane draws, back to front, in target pixels from its visual's origin."""

    shadows: tuple[Shadow, ...]
    body: tuple[Shape | Picture, ...]
    """Its colour or art. For a pane that shows a backdrop, the white mask to multiply that by."""
    rim: Rim
    opacity: float
    """Of the shadows and the body."""
    rim_opacity: float


def split_pane(pane: GlassPane, scale: float, opacity: float, frosted: bool = False) -> PaneParts:
    """A pane at a scale and an effective opacity. Unless `frosted`, a colour stands in for its backdrop."""
    material, grown = pane.material, scale * swell(opacity)
    unit = pane.density * scale
    x, y = (round(side * (scale - grown) / 2) for side in (pane.width, pane.height))
    width, height = round(pane.width * scale) - 2 * x, round(pane.height * scale) - 2 * y
    a, b, c, d = (min(round(radius * grown * 4) / 4, width / 2, height / 2) for radius in pane.radii)
    box, radii = (x, y, width, height), (a, b, c, d)

    shadows: tuple[Shadow, ...] = ()
    if material.shadow_color.a:
        color, offset = _premultiplied(material.shadow_color), round(material.shadow_offset * unit)
        contact = _premultiplied(material.shadow_color, _CONTACT)
        shadows = (
            Shadow(*box, radii, color, 0, offset, material.shadow_blur * unit, 0, squircle=True),
            Shadow(*box, radii, contact, 0, 0, 0.6 * unit, 0.5 * unit, squircle=True),
        )
    mask = Shape(*box, WHITE, radii, squircle=True)
    body: list[Shape | Picture] = [mask]
    if not frosted:
        body = [mask._replace(fill=_premultiplied(material.background_color))]
        if material.body == "art" and (art := material.background) is not None:
            body.append(Picture(*box, art, (0, 0, *art.size), radii=radii))
        if material.tint.a:
            body.append(mask._replace(fill=_premultiplied(material.tint)))
    rim_width, glow_depth = max(material.rim_width * unit, 1.0), _GLOW_DEPTH * unit
    outline = mask._replace(fill=CLEAR, border_width=math.ceil(max(rim_width + 1, 5 * glow_depth)))
    rim = Rim(
        outline,
        material.rim if material.rim_width else 0,
        rim_width,
        material.glow,
        glow_depth,
        material.light_angle,
    )
    return PaneParts(shadows, tuple(body), rim, opacity, rim_opacity(opacity))


def _premultiplied(color: Color, strength: float = 1.0) -> Rgba:
    alpha = color.a * strength / 255
    return round(color.r * alpha), round(color.g * alpha), round(color.b * alpha), round(255 * alpha)


def rasterize_rim(rim: Rim, window: Box) -> Pixels:
    """A window of a rim."""

    def draw(small: Shape, part: Box) -> NDArray[np.uint8]:
        is_small = (part[2] - part[0]) * (part[3] - part[1]) <= 200 * 200
        return (_small_light if is_small else _large_light)(rim._replace(outline=small), part)

    x, y = rim.outline[:2]
    light = by_slices(
        rim.outline._replace(x=0, y=0), (window[0] - x, window[1] - y, window[2] - x, window[3] - y), draw
    )
    words: NDArray[np.uint32] = np.multiply(light[:, :, None], 0x01010101, dtype=np.uint32)
    return words.view(np.uint8)


def _light(rim: Rim, window: Box) -> NDArray[np.uint8]:
    outline = rim.outline
    around = (window[0] - 1, window[1] - 1, window[2] + 1, window[3] + 1)
    field = signed_distance(outline.width, outline.height, outline.radii, around, squircle=True)
    distance = field[1:-1, 1:-1]
    normal_x, normal_y = field[1:-1, 2:] - field[1:-1, :-2], field[2:, 1:-1] - field[:-2, 1:-1]
    angle = math.radians(rim.light_angle)
    facing = (normal_x * math.sin(angle) - normal_y * math.cos(angle)) / np.hypot(normal_x, normal_y).clip(
        1e-3
    )
    lobes = abs(facing) ** 3 * np.where(facing > 0, 1, _FAR_SIDE)
    line = rim.strength * (0.12 + 0.88 * lobes) * (rim.width + 0.5 + distance).clip(0, 1)
    glow = rim.glow * lobes * np.exp(np.minimum(distance, 0) / rim.glow_depth)
    reached = (0.5 - distance).clip(0, 1) * (distance > -outline.border_width)
    return np.asarray((line + glow - line * glow) * reached * 255 + 0.5, np.uint8)


_small_light = lru_cache(maxsize=64)(_light)
_large_light = lru_cache(maxsize=3)(_light)


def color_matrix(material: GlassMaterial) -> NDArray[np.float64]:
    """The 3x4 matrix from a backdrop's (r, g, b, 1), out of 255, to the pane's colour, tint included."""
    luma, span = np.array((0.2126, 0.7152, 0.0722)), material.luma_high - material.luma_low
    chroma = material.saturation * (0.3 + 0.7 * span)
    tint, share = np.array(material.tint[:3]), material.tint.a / 255
    linear = (span - chroma) * luma + chroma * np.eye(3)
    return np.column_stack((linear * (1 - share), 255 * material.luma_low * (1 - share) + tint * share))
