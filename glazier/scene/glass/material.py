"""What a pane of glass is made of, and the `--glass-*` properties that set it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from glazier.geometry.color import TRANSPARENT, Color

if TYPE_CHECKING:
    from glazier.scene.texture_data import TextureData

Body: TypeAlias = Literal["color", "art", "scene", "dynamic"]

_WIDEST_TONED = 0.7
"""Glass that lets more of the range of brightness through is clear."""


class GlassMaterial(NamedTuple):
    """Every parameter of glass, with its default. Lengths are points; colours are not premultiplied."""

    dynamic: bool = False
    """Whether the element has the class `glass-dynamic`."""
    background_color: Color = Color(30, 32, 42, 218)
    background: TextureData | None = None
    background_global: Literal["scene", "none"] = "scene"
    tint: Color = TRANSPARENT
    blur: float = 5.0
    luma_low: float = 0.08
    luma_high: float = 0.42
    saturation: float = 1.0
    bevel: float = 20.0
    thickness: float = 40.0
    refractive_index: float = 1.5
    dispersion: float = 0.025
    zoom: float = 1.0
    rim: float = 0.9
    rim_width: float = 1.25
    glow: float = 0.28
    light_angle: float = -45.0
    reflection: float = 0.25
    reflection_width: float = 5.0
    reflection_blur: float | None = None
    """`None` follows `blur`."""
    shadow_color: Color = Color(0, 0, 0, 41)
    shadow_blur: float = 12.0
    shadow_offset: float = 6.0
    merge: float = 0.0
    look: Literal["fixed", "adaptive"] = "fixed"
    flex: float = 0.0
    touch_light: float = 0.0
    lens: float = 0.0
    """How far a lens has grown out of an element that is not glass itself."""
    lens_stretch: float = 1.4
    """The engine acts on these five, and a renderer has no use for them."""

    @property
    def shade(self) -> Literal["clear", "light", "dark"]:
        """What it makes of its backdrop, and so which text can be read on it."""
        if self.luma_high - self.luma_low > _WIDEST_TONED:
            return "clear"
        return "light" if self.luma_low + self.luma_high > 1 else "dark"

    @property
    def body(self) -> Body:
        """What shows through the pane."""
        if self.dynamic:
            return "dynamic"
        if self.background is not None:
            return "art"
        return "scene" if self.background_global == "scene" else "color"


LENS = GlassMaterial(
    dynamic=True, background_color=Color(255, 255, 255, 150), blur=0.4, luma_low=0.1, luma_high=1.06,
    saturation=1.15, thickness=7.0, zoom=1.3, dispersion=0.06, rim=1.0, rim_width=1.0, glow=0.3,
    reflection=0.0, shadow_color=Color(0, 0, 0, 70), shadow_blur=3.0, shadow_offset=2.0,
)  # fmt: skip
"""The defaults of what `--glass-lens` raises."""


class GlassProperty(NamedTuple):
    """A custom property, and the field of `GlassMaterial` that it sets."""

    name: str
    field: str
    kind: Literal["length", "number", "color", "keyword", "image"]
    eases: bool = True
    """Whether a transition applies. A value of `None` at either end snaps."""
    minimum: float = 0.0
    maximum: float = 1.0
    """Lengths and numbers outside the range are mistakes."""
    keywords: tuple[str, ...] = ()


GLASS_PROPERTIES = (
    GlassProperty("--glass-background-color", "background_color", "color"),
    GlassProperty("--glass-background", "background", "image", eases=False),
    GlassProperty(
        "--glass-background-global", "background_global", "keyword", eases=False, keywords=("scene", "none")
    ),
    GlassProperty("--glass-tint", "tint", "color"),
    GlassProperty("--glass-blur", "blur", "length", maximum=256),
    GlassProperty("--glass-luma-low", "luma_low", "number"),
    GlassProperty("--glass-luma-high", "luma_high", "number", maximum=2),
    GlassProperty("--glass-saturation", "saturation", "number", maximum=4),
    GlassProperty("--glass-bevel", "bevel", "length", maximum=1000),
    GlassProperty("--glass-thickness", "thickness", "length", maximum=1000),
    GlassProperty("--glass-refractive-index", "refractive_index", "number", minimum=1, maximum=3),
    GlassProperty("--glass-dispersion", "dispersion", "number", maximum=0.5),
    GlassProperty("--glass-zoom", "zoom", "number", minimum=1, maximum=8),
    GlassProperty("--glass-rim", "rim", "number"),
    GlassProperty("--glass-rim-width", "rim_width", "length", maximum=32),
    GlassProperty("--glass-glow", "glow", "number"),
    GlassProperty("--glass-light-angle", "light_angle", "number", minimum=-720, maximum=720),
    GlassProperty("--glass-reflection", "reflection", "number"),
    GlassProperty("--glass-reflection-width", "reflection_width", "length", maximum=64),
    GlassProperty("--glass-reflection-blur", "reflection_blur", "length", maximum=256),
    GlassProperty("--glass-shadow-color", "shadow_color", "color"),
    GlassProperty("--glass-shadow-blur", "shadow_blur", "length", maximum=256),
    GlassProperty("--glass-shadow-offset", "shadow_offset", "length", minimum=-256, maximum=256),
    GlassProperty("--glass-merge", "merge", "length", maximum=256),
    GlassProperty("--glass-look", "look", "keyword", eases=False, keywords=("fixed", "adaptive")),
    GlassProperty("--glass-flex", "flex", "length", eases=False, maximum=64),
    GlassProperty("--glass-touch-light", "touch_light", "number", eases=False),
    GlassProperty("--glass-lens", "lens", "number", maximum=4),
    GlassProperty("--glass-lens-stretch", "lens_stretch", "number", eases=False, minimum=0.25, maximum=4),
)
