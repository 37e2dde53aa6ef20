"""Glass as primitives that a software backend can draw."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

import numpy as np

from glazier.geometry.color import LUMA, Rgba
from glazier.geometry.rect import PixelBounds
from glazier.raster.shapes import by_slices, signed_distance
from glazier.scene.effects import GlassPane
from glazier.scene.glass import optics
from glazier.scene.glass.fade import rim_opacity, swell
from glazier.scene.primitives import CLEAR, WHITE, Picture, Pixels, Ramp, Shadow, Shape

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from glazier.geometry.color import Color
    from glazier.scene.glass.material import GlassMaterial


Floats: TypeAlias = "NDArray[np.float32]"


class Light(NamedTuple):
    """How a pane's edge is lit, in pixels."""

    rim: Any
    """This and `glow` may have a value for each point."""
    rim_width: float
    glow: Any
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
    left, top, width, height = pane.on_pixels()
    x, y = (round(side * (1 - grown) / 2) for side in (width, height))
    x, y, width, height = left + x, top + y, width - 2 * x, height - 2 * y
    a, b, c, d = (min(round(radius * grown * 4) / 4, width / 2, height / 2) for radius in pane.radii)
    box, radii = (x, y, width, height), (a, b, c, d)

    shadows: tuple[Shadow, ...] = ()
    if material.shadow_color.a:
        color, offset = weakened(material.shadow_color), round(material.shadow_offset * unit)
        contact = weakened(material.shadow_color, optics.CONTACT_SHADOW * opacity)
        shadows = (
            Shadow(*box, radii, color, 0, offset, material.shadow_blur * unit, 0, squircle=True),
            Shadow(*box, radii, contact, 0, 0, 0.4 * unit, 0.8 * unit, squircle=True),
        )
    mask = Shape(*box, WHITE, radii, squircle=True)
    body: tuple[Shape | Picture, ...] = (
        mask if frosted else mask._replace(fill=weakened(material.background_color)),
    )
    if material.body == "art" and (art := material.background) is not None:
        body += (Picture(*box, art, (0, 0, *art.size), radii=radii),)
    tint: tuple[Shape, ...] = (mask._replace(fill=weakened(material.tint)),) if material.tint.a else ()
    if (spot := pane.spot) is not None:
        whites = (round(255 * spot.strength * spot_falloff((step / 8) ** 2)) for step in range(9))
        stops = tuple((step / 8, (white, white, white, white)) for step, white in enumerate(whites))
        tint += (mask._replace(fill=Ramp(True, (spot.x - x, spot.y - y), (spot.reach, spot.reach), stops)),)
    light = light_of(material, unit)
    outline = mask._replace(fill=CLEAR, border_width=math.ceil(max(light.rim_width + 1, light.glow_reach)))
    return PaneParts(shadows, body, tint, (Rim(outline, light),), opacity, rim_opacity(opacity))


def spot_falloff(squared: Any) -> Any:
    """The share of a spot's strength, at the square of a distance of up to 1 in its reaches."""
    rest = 1 - squared
    return rest * rest * rest


def weakened(color: Color, strength: float = 1.0) -> Rgba:
    """A colour premultiplied, at a share of its opacity."""
    alpha = color.a * strength / 255
    return round(color.r * alpha), round(color.g * alpha), round(color.b * alpha), round(255 * alpha)


def light_of(material: GlassMaterial, unit: float) -> Light:
    """A material's light, at so many pixels per point."""
    return Light(
        material.rim, material.rim_width * unit, material.glow, optics.GLOW_REACH * unit, material.light_angle
    )


def lit(
    distance: Floats, normal_x: Floats, normal_y: Floats, light: Light, strength: Floats | float = 1.0
) -> Pixels:
    """The light at some points. Their normals are shorter than 1 where panes melt together."""
    steepness = np.sqrt(normal_x * normal_x + normal_y * normal_y).clip(1e-3, 2)
    angle = math.radians(light.angle)
    facing = (normal_x * math.sin(angle) - normal_y * math.cos(angle)) / steepness
    cubed = facing * facing * facing
    lobe = np.maximum(cubed, cubed * -optics.FAR_SIDE)
    weight = optics.RIM_FLOOR + (1 - optics.RIM_FLOOR) * lobe
    falloff = (1 + distance / light.glow_reach).clip(0, 1) ** 2
    glow = light.glow * falloff * falloff * steepness.clip(0, 1)
    line = light.rim * weight * (light.rim_width + 0.5 + distance).clip(0, min(light.rim_width, 1))
    white = line + glow * weight * (1 - line)
    black = optics.GRAZING_SHADE * glow * falloff * (1 - abs(facing)) * (1 - white)
    inside = 255 * strength * (0.5 - distance).clip(0, 1)
    grey, alpha = ((each * inside + 0.5).astype(np.int32) for each in (white, white + black))
    words: Any = grey * 0x010101 | alpha << 24
    return words[..., None].view(np.uint8)  # type: ignore[no-any-return]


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
    slope_x, slope_y = field[1:-1, 2:] - field[1:-1, :-2], field[2:, 1:-1] - field[:-2, 1:-1]
    slope = np.hypot(slope_x, slope_y).clip(1e-3)
    return lit(field[1:-1, 1:-1], slope_x / slope, slope_y / slope, light)


_small_rim = lru_cache(maxsize=64)(_rim)
_large_rim = lru_cache(maxsize=3)(_rim)


def color_matrix(material: GlassMaterial) -> NDArray[np.float64]:
    """The 3x4 matrix from a backdrop's (r, g, b, 1), out of 255, to the colour that shows through."""
    luma, span = np.array(LUMA), material.luma_high - material.luma_low
    chroma = optics.chroma_of(material)
    return np.column_stack(((span - chroma) * luma + chroma * np.eye(3), np.full(3, 255 * material.luma_low)))
