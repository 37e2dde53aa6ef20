"""What can be done to a layer as a whole. Lengths are the layer's pixels."""

from __future__ import annotations

from math import ceil
from typing import Literal, NamedTuple, TypeAlias

from glazier.geometry.color import Rgba
from glazier.scene.glass.material import GlassMaterial
from glazier.scene.primitives import Picture, Radii, Shape

BlendMode: TypeAlias = Literal["normal", "plus-lighter", "multiply"]
"""With premultiplied source S and destination D: S + D (1 - Sa), S + D, and S D + S (1 - Da) + D (1 - Sa)."""

BLUR_SIGMAS = 3.0
"""How far a blur reaches."""


class ColorMatrix(NamedTuple):
    """Each new channel is a row times the premultiplied (r, g, b, a), held between 0 and a."""

    red: tuple[float, float, float, float]
    green: tuple[float, float, float, float]
    blue: tuple[float, float, float, float]


class Blur(NamedTuple):
    """A Gaussian."""

    sigma: float


class DropShadow(NamedTuple):
    """The picture's alpha in one colour, blurred, moved and laid under it."""

    x: int
    y: int
    sigma: float
    color: Rgba


Filter: TypeAlias = ColorMatrix | Blur | DropShadow


class ShaderProgram(NamedTuple):
    """A user's GLSL, which defines `vec4 effect(vec2 uv)`."""

    source: str
    """With its uniforms turned into plain globals, on their own lines."""
    uniforms: tuple[tuple[str, str], ...]
    """The type and name of each."""


class ShaderPass(NamedTuple):
    """Only for a renderer with the capability `shaders`. `uv` runs from 0 to 1 over the box."""

    program: ShaderProgram
    values: tuple[float, ...]
    """Four for each uniform."""
    width: int
    height: int


class Compositing(NamedTuple):
    """The layer is drawn apart with its children, then filtered, shaded, masked, faded and blended."""

    filters: tuple[Filter, ...] = ()
    mask: Shape | Picture | None = None
    """Its alpha multiplies the picture, of which nothing is left outside it."""
    blend: BlendMode = "normal"
    shader: ShaderPass | None = None
    nearest: bool = False
    """Whether the layer's transform, which then only enlarges, keeps the picture's pixels square."""

    @property
    def reach(self) -> int:
        """How far the filters carry a pixel."""
        return sum(
            ceil(BLUR_SIGMAS * each.sigma)
            + (max(abs(each.x), abs(each.y)) if isinstance(each, DropShadow) else 0)
            for each in self.filters
            if not isinstance(each, ColorMatrix)
        )


class GlassPane(NamedTuple):
    """A pane of glass at its layer's origin. That layer has no primitives or children."""

    width: int
    height: int
    radii: Radii
    density: float
    """Pixels per point, for the material's lengths."""
    material: GlassMaterial
    scope: int = 0
    """Non-zero, and equal, under one `glass-scope` container."""


Effect: TypeAlias = Compositing | GlassPane
