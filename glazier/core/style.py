"""The values that the cascade gives an element. Lengths are points; colours are not premultiplied."""

from __future__ import annotations

from math import inf
from typing import TYPE_CHECKING, Any, Final, Literal, NamedTuple, TypeAlias

from glazier.core.dirty import BOX, CONTENT, NOTHING, PAINT, PLACE, POSE, TEXT
from glazier.geometry.color import TRANSPARENT, Color, over
from glazier.geometry.rect import Insets, Pair
from glazier.limits import MAX_FONT_SIZE
from glazier.scene.effects import BlendMode
from glazier.scene.primitives import Radii

if TYPE_CHECKING:
    from glazier.events import CursorShape
    from glazier.scene.glass.material import GlassMaterial
    from glazier.scene.texture_data import TextureData

FontStyle: TypeAlias = Literal["normal", "bold", "italic", "bold_italic"]
FontTier: TypeAlias = Literal["tiny", "small", "default", "medium", "large", "title"]
TextAlignment: TypeAlias = Literal[
    "top_left", "top", "top_right", "left", "center", "right", "bottom_left", "bottom", "bottom_right"
]
TextContrast: TypeAlias = Literal["panel", "plain", "colorful", "tooltip"]
TextOverflow: TypeAlias = Literal["wrap", "ellipsis", "visible"]


class Gradient(NamedTuple):
    """CSS's `linear-gradient`, or its `radial-gradient` as an ellipse from the centre to the corners."""

    radial: bool
    angle: float
    """Degrees clockwise from pointing up."""
    stops: tuple[tuple[float, Color], ...]
    """Ascending from 0 to 1."""
    to_corner: bool = False
    """Whether the angle is that of a square box, and is stretched with the real one."""


class BoxShadow(NamedTuple):
    x: float
    y: float
    blur: float
    """As in CSS: twice the Gaussian's sigma."""
    spread: float
    color: Color
    inset: bool = False


class TextEffect(NamedTuple):
    """What the theme draws behind text for its `text_contrast`."""

    kind: Literal["shadow", "outline"]
    color: Color


class CssFilter(NamedTuple):
    """One function of CSS's `filter`. Only `drop-shadow` has an offset and a colour."""

    name: str
    amount: float
    """A factor, an angle in degrees, or a Gaussian's sigma."""
    x: float = 0.0
    y: float = 0.0
    color: Color = TRANSPARENT


NEUTRAL_AMOUNTS: Final = {
    "blur": 0.0, "brightness": 1.0, "contrast": 1.0, "drop-shadow": 0.0, "grayscale": 0.0, "hue-rotate": 0.0,
    "invert": 0.0, "saturate": 1.0, "sepia": 0.0,
}  # fmt: skip
"""Each filter, with the amount at which it does nothing."""


FieldType: TypeAlias = Literal["color", "length", "factor", "angle", "other"]


class StyleField(NamedTuple):
    """All that there is to know about one field of `Style`."""

    default: Any
    invalidates: int
    css: str
    """The sheet property that sets it alone, if there is one."""
    type: FieldType
    limits: tuple[float, float] | None
    """Values past these are mistakes, and curves that overshoot are held to them."""
    eases: bool
    inherited: bool


def _field(
    default: Any,
    css: str = "",
    type: FieldType = "other",
    invalidates: int = PAINT,
    *,
    limits: tuple[float, float] | None = None,
    eases: bool = False,
    inherited: bool = False,
) -> Any:
    return StyleField(default, invalidates, css, type, limits, eases or type != "other", inherited)


LARGEST: Final = 1e6
"""No length, time or factor in a style goes past this."""
_EXTENT: Final = (0.0, LARGEST)
_EFFECT_FIELDS: Final = frozenset(("glass", "filter", "mask_image", "blend_mode"))
_SIGNED: Final = (-LARGEST, LARGEST)


class Style:
    """Never changed once made, and shared by elements that match the same rules.

    Each field is declared here and nowhere else. Those that invalidate POSE hold what the sheets say; what is
    shown is in `node.styling`.
    """

    __slots__ = ("__dict__", "has_effects", "painted")

    def __init__(self, values: dict[str, Any] | None = None) -> None:
        """Take over a dict of the fields that differ from the defaults below."""
        if values is not None:
            self.__dict__ = values
        self.has_effects = values is not None and not values.keys().isdisjoint(_EFFECT_FIELDS)
        """False if it surely has no glass, filter, mask or blend mode."""
        self.painted: dict[Any, Any] = {}
        """The paint stage's memo of what this style looks like."""

    @property
    def fill(self) -> Color | Gradient:
        """The background's colour or gradient, under the overlay."""
        overlay, color, image = self.overlay_color, self.background_color, self.background_image
        if isinstance(image, Gradient):
            stops = tuple((position, over(overlay, over(stop, color))) for position, stop in image.stops)
            return image._replace(stops=stops)
        return over(overlay, color) if overlay.a else color

    background_color: Color = _field(TRANSPARENT, "background-color", "color")
    background_image: Gradient | TextureData | None = _field(None, "background-image", eases=True)
    background_slice: Insets = _field((0, 0, 0, 0), "background-slice")
    """In texels."""
    background_region: tuple[float, float, float, float] | None = _field(None, "background-region")
    """(x, y, width, height) in texels."""
    background_repeat: Literal["stretch", "repeat", "no-repeat"] = _field("stretch", "background-repeat")
    background_scale: float = _field(1.0, "background-scale", limits=(0.01, 1000))
    """Points per texel of a sliced or tiled background."""
    overlay_color: Color = _field(TRANSPARENT, "overlay-color", "color")
    """Laid over any background, so that hover and press show on a colour that the theme never saw."""
    border_width: float = _field(0.0, "border-width", "length", limits=_EXTENT)
    border_color: Color = _field(TRANSPARENT, "border-color", "color")
    border_radius: Radii = _field((0, 0, 0, 0), "border-radius", limits=_EXTENT, eases=True)
    squircle: bool = _field(False, "corner-shape")
    box_shadow: tuple[BoxShadow, ...] = _field((), "box-shadow", eases=True)
    outline_width: float = _field(0.0, "outline-width", "length", PAINT | PLACE, limits=_EXTENT)
    outline_offset: float = _field(0.0, "outline-offset", "length", PAINT | PLACE, limits=_SIGNED)
    outline_color: Color = _field(TRANSPARENT, "outline-color", "color")
    tint: Color = _field(Color(255, 255, 255), "tint", "color")
    """Multiplies the element's picture, icon or background image."""

    glass: GlassMaterial | None = _field(None)
    """Set on elements with the class `glass` or `glass-dynamic`."""
    filter: tuple[CssFilter, ...] = _field((), "filter", invalidates=PLACE, eases=True)
    mask_image: Gradient | TextureData | None = _field(None, "mask-image", invalidates=PLACE, eases=True)
    blend_mode: BlendMode = _field("normal", "mix-blend-mode", invalidates=PLACE)

    opacity: float = _field(1.0, "opacity", "factor", POSE, limits=(0, 1))
    translate: Pair = _field((0, 0), "translate", invalidates=POSE, eases=True)
    rotation: float = _field(0.0, "rotate", "angle", POSE)
    scale: Pair = _field((1.0, 1.0), "scale", invalidates=POSE, limits=(-1000, 1000), eases=True)
    transform_origin: Pair = _field((0.5, 0.5), "transform-origin", invalidates=POSE, eases=True)

    padding: Insets = _field((0, 0, 0, 0), "padding", invalidates=CONTENT | PAINT, limits=_EXTENT, eases=True)
    gap: float = _field(0.0, "gap", "length", CONTENT | PAINT, limits=_SIGNED)
    width: float | None = _field(None, "width", invalidates=BOX, limits=_EXTENT, eases=True)
    height: float | None = _field(None, "height", invalidates=BOX, limits=_EXTENT, eases=True)
    min_width: float = _field(0.0, "min-width", invalidates=BOX, limits=_EXTENT, eases=True)
    min_width_yields: bool = _field(False, invalidates=BOX)
    """Whether a parent that is narrower than `min_width` has its way: `min(140px, 100%)`."""
    min_height: float = _field(0.0, "min-height", invalidates=BOX, limits=_EXTENT, eases=True)
    max_width: float = _field(inf, "max-width", invalidates=BOX, limits=_EXTENT, eases=True)
    max_height: float = _field(inf, "max-height", invalidates=BOX, limits=_EXTENT, eases=True)
    part_scale: float = _field(1.0, invalidates=CONTENT | PAINT)
    """The variable `--part-scale`, for lengths that a widget keeps in code."""
    text_alignment: TextAlignment = _field("left", "text-align", invalidates=TEXT)
    text_overflow: TextOverflow = _field("wrap", "text-overflow", invalidates=TEXT | PLACE)

    cursor: CursorShape = _field("default", "cursor", invalidates=NOTHING, inherited=True)
    pixelated: bool = _field(False, "image-rendering", invalidates=TEXT, inherited=True)
    single_line: bool = _field(False, "white-space", invalidates=TEXT, inherited=True)
    text_color: Color = _field(Color(255, 255, 255), "color", "color", inherited=True)
    text_contrast: TextContrast = _field("panel", "text-contrast", invalidates=NOTHING, inherited=True)
    text_effect: TextEffect | None = _field(None, "text-effect", eases=True, inherited=True)
    text_gradient: Gradient | None = _field(None, "text-gradient", eases=True, inherited=True)
    text_shadow: tuple[BoxShadow, ...] = _field((), "text-shadow", eases=True, inherited=True)
    text_outline_width: float = _field(0.0, "text-outline-width", "length", limits=(0, 16), inherited=True)
    text_outline_color: Color = _field(Color(0, 0, 0), "text-outline-color", "color", inherited=True)
    selection_color: Color = _field(Color(80, 140, 255, 110), "selection-color", "color", inherited=True)
    link_color: Color = _field(Color(110, 168, 255), "link-color", "color", inherited=True)
    font_family: tuple[str, ...] = _field(("Inter",), "font-family", invalidates=TEXT, inherited=True)
    font_size: float = _field(14.0, "font-size", "length", TEXT, limits=(1, MAX_FONT_SIZE), inherited=True)
    font_weight: int = _field(400, "font-weight", invalidates=TEXT, inherited=True)
    italic: bool = _field(False, "font-style", invalidates=TEXT, inherited=True)
    line_height: float = _field(1.4, "line-height", "factor", TEXT, limits=(0, 10), inherited=True)
    """Times the font size."""
    letter_spacing: float = _field(0.0, "letter-spacing", "length", TEXT, limits=_SIGNED, inherited=True)
    tabular_numbers: bool = _field(False, "font-variant-numeric", invalidates=TEXT, inherited=True)


STYLE_FIELDS: Final = {name: each for name, each in vars(Style).items() if isinstance(each, StyleField)}
for _name, _declared in STYLE_FIELDS.items():
    setattr(Style, _name, _declared.default)

DEFAULT_STYLE = Style()
