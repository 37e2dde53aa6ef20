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


class Spot(NamedTuple):
    """White laid over a pane's tint. At a distance d its opacity is strength * (1 - (d / reach)²)³."""

    x: float
    y: float
    reach: float
    strength: float


class GlassPane(NamedTuple):
    """A pane of glass. Its layer has no primitives or children."""

    width: float
    height: float
    radii: Radii
    density: float
    """Pixels per point, for the material's lengths."""
    material: GlassMaterial
    scope: int = 0
    """Non-zero, and equal, under one `glass-scope` container."""
    x: float = 0.0
    y: float = 0.0
    """It lies on whole pixels at its layer's origin, unless it is flexing or flowing."""
    spot: Spot | None = None

    def resized(self, wider: float, taller: float, across: float = 0.0, down: float = 0.0) -> GlassPane:
        """Grown about its centre, and moved. Its corners grow with its shorter side."""
        width, height = max(self.width + wider, 1.0), max(self.height + taller, 1.0)
        growth = min(width, height) / max(min(self.width, self.height), 1.0)
        a, b, c, d = (radius * growth for radius in self.radii)
        x, y = self.x + across + (self.width - width) / 2, self.y + down + (self.height - height) / 2
        return self._replace(width=width, height=height, radii=(a, b, c, d), x=x, y=y)

    def on_pixels(self, scale: float = 1.0) -> tuple[int, int, int, int]:
        """Its left, top, width and height, magnified and rounded."""
        x, y = round(self.x * scale), round(self.y * scale)
        return x, y, round((self.x + self.width) * scale) - x, round((self.y + self.height) * scale) - y


Effect: TypeAlias = Compositing | GlassPane
