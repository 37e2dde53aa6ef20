"""From a style's filters, mask, blend mode and glass to the effects of layers."""

from __future__ import annotations

from collections.abc import Callable, Set
from functools import lru_cache
from math import cos, radians, sin
from typing import TypeAlias

import numpy as np

from glazier.compose.box import line_width, pixel_size, ramp_of, snap
from glazier.core.node import Node
from glazier.core.style import CssFilter, Gradient, Style
from glazier.geometry.affine import Affine
from glazier.geometry.color import LUMA, Color, premultiplied
from glazier.images.texture import sharpened
from glazier.scene.effects import (
    BLUR_SIGMAS,
    Blur,
    ColorMatrix,
    Compositing,
    DropShadow,
    Filter,
    GlassPane,
    ShaderPass,
)
from glazier.scene.glass.material import GlassMaterial
from glazier.scene.primitives import Picture, Primitive, Shadow, Shape

SharePose: TypeAlias = Callable[[Node, float, Affine | None], tuple[float, float, float, Affine | None]]
"""How an effect with a layer of its own, behind its node's, shares out the node's opacity and transform.

It gives that layer's opacity, the node's own, what effects inside the node fade by, and the node's transform.
"""

_LUMA = np.array([LUMA] * 3)
_SEPIA = np.array([(0.393, 0.769, 0.189), (0.349, 0.686, 0.168), (0.272, 0.534, 0.131)])
_HUE_TURN = np.array([(-0.213, -0.715, 0.928), (0.143, 0.140, -0.283), (-0.787, 0.715, 0.072)])
"""These three are those of the W3C's Filter Effects."""

_STAND_IN_RIM = Color(255, 255, 255, 56)


def isolates(node: Node) -> bool:
    """Whether an effect has it drawn apart from what is behind it."""
    style = node.style
    return (
        bool(style.filter)
        or (node.values.shader is not None and "shaders" in node.tree.capabilities)
        or style.mask_image is not None
        or style.blend_mode != "normal"
    )


def filter_reach(style: Style) -> float:
    """How many points its filters carry a pixel."""
    blurs = (each for each in style.filter if each.name in ("blur", "drop-shadow"))
    return sum(BLUR_SIGMAS * each.amount + max(abs(each.x), abs(each.y)) + 2 for each in blurs)


def compositing_of(node: Node) -> Compositing:
    style, density, (width, height) = node.style, node.drawing.density, pixel_size(node)
    mask: Shape | Picture | None = None
    if isinstance(image := style.mask_image, Gradient):
        mask = Shape(0, 0, width, height, ramp_of(image, width, height))
    elif image is not None:
        mask = sharpened(Picture(0, 0, width, height, image, (0, 0, *image.size), nearest=style.pixelated))
    shader, shading = node.values.shader, None
    if shader is not None and "shaders" in node.tree.capabilities:
        shading = ShaderPass(shader.program, shader.values, width, height)
    return Compositing(
        tuple(_filter(each, density) for each in style.filter), mask, style.blend_mode, shading
    )


@lru_cache(maxsize=256)
def _filter(given: CssFilter, density: float) -> Filter:
    name, amount, x, y, color = given
    if name == "blur":
        return Blur(amount * density)
    if name == "drop-shadow":
        return DropShadow(snap(x * density), snap(y * density), amount * density, premultiplied(color))
    same, offset = np.eye(3), 0.0
    match name:
        case "brightness":
            matrix = same * amount
        case "contrast":
            matrix, offset = same * amount, (1 - amount) / 2
        case "invert":
            matrix, offset = same * (1 - 2 * amount), amount
        case "hue-rotate":
            matrix = _LUMA + cos(radians(amount)) * (same - _LUMA) + sin(radians(amount)) * _HUE_TURN
        case "saturate":
            matrix = _LUMA + amount * (same - _LUMA)
        case _:
            matrix = same + amount * ((_SEPIA if name == "sepia" else _LUMA) - same)
    red, green, blue = ((r, g, b, offset) for r, g, b in matrix.tolist())
    return ColorMatrix(red, green, blue)


def material_of(node: Node, capabilities: Set[str]) -> GlassMaterial:
    """The glass of a node that has some, less what the backend cannot show."""
    material, art = node.style.glass, node.values.glass_art
    assert material is not None
    if art is not None and not art.released:
        material = material._replace(dynamic=False, background=art)
    if "backdrop_blur" not in capabilities and material.body in ("scene", "dynamic"):
        material = material._replace(dynamic=False, background=None, background_global="none")
    if "refraction" not in capabilities:
        material = material._replace(thickness=0.0, zoom=1.0, reflection=0.0)
    return material


def flat_glass(pane: GlassPane) -> tuple[Primitive, ...]:
    """What stands in for glass that is drawn apart, where there is no backdrop: its shadow, body and rim."""
    radii, density, material = pane.radii, pane.density, pane.material
    box, shade = pane.on_pixels(), premultiplied(material.shadow_color)
    drop, sigma = snap(material.shadow_offset * density), material.shadow_blur * density
    body: list[Primitive] = [
        Shadow(*box, radii, shade, 0, drop, sigma, 0, squircle=True),
        Shape(*box, premultiplied(material.background_color), radii, squircle=True),
    ]
    if material.body == "art" and (art := material.background) is not None:
        body.append(Picture(*box, art, (0, 0, *art.size), radii=radii))
    rim = line_width(material.rim_width if material.rim else 0, density)
    return (*body, Shape(*box, premultiplied(material.tint), radii, rim, premultiplied(_STAND_IN_RIM), True))
