"""The values that the cascade gives an element. Lengths are points; colours are not premultiplied."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias

if TYPE_CHECKING:
    from glazier.backend.host import CursorShape
    from glazier.glass.material import GlassMaterial
    from glazier.paint.primitives import Rgba
    from glazier.paint.texture import Texture

Edges: TypeAlias = tuple[float, float, float, float]
"""Top, right, bottom, left."""
FontStyle: TypeAlias = Literal["normal", "bold", "italic", "bold_italic"]
FontTier: TypeAlias = Literal["tiny", "small", "default", "medium", "large", "title"]
TextAlignment: TypeAlias = Literal[
    "top_left", "top", "top_right", "left", "center", "right", "bottom_left", "bottom", "bottom_right"
]
TextContrast: TypeAlias = Literal["panel", "plain", "colorful", "tooltip"]
TextOverflow: TypeAlias = Literal["wrap", "ellipsis", "visible"]


class Color(NamedTuple):
    """Red, green, blue and alpha, from 0 to 255."""

    r: int
    g: int
    b: int
    a: int = 255


TRANSPARENT = Color(0, 0, 0, 0)


@lru_cache(maxsize=4096)
def premultiplied(color: Color) -> Rgba:
    r, g, b, a = color
    return ((r * a + 127) // 255, (g * a + 127) // 255, (b * a + 127) // 255, a)


def over(top: Color, bottom: Color) -> Color:
    """The colour that one seen through the other makes."""
    below = bottom.a * (255 - top.a) / 255
    alpha = top.a + below
    if not alpha:
        return TRANSPARENT
    r, g, b = (round((top[index] * top.a + bottom[index] * below) / alpha) for index in range(3))
    return Color(r, g, b, round(alpha))


class Gradient(NamedTuple):
    """CSS's `linear-gradient`, or its `radial-gradient` as an ellipse from the centre to the corners."""

    radial: bool
    angle: float
    """Degrees clockwise from pointing up."""
    stops: tuple[tuple[float, Color], ...]
    """Ascending from 0 to 1."""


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


class Style:
    """Never changed once made, and shared by elements that match the same rules."""

    __slots__ = ("__dict__", "painted")

    def __init__(self, values: dict[str, Any] | None = None) -> None:
        """Take over a dict of the fields that differ from the defaults below."""
        if values is not None:
            self.__dict__ = values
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

    background_color: Color = TRANSPARENT
    background_image: Gradient | Texture | None = None
    background_slice: Edges = (0, 0, 0, 0)
    """In texels."""
    background_tiled: bool = False
    background_scale: float = 1.0
    """Points per texel of a sliced or tiled background."""
    overlay_color: Color = TRANSPARENT
    """Laid over any background, so that hover and press show on a colour that the theme never saw."""
    border_width: float = 0.0
    border_color: Color = TRANSPARENT
    border_radius: tuple[float, float, float, float] = (0, 0, 0, 0)
    """Top left, top right, bottom right, bottom left."""
    squircle: bool = False
    box_shadow: tuple[BoxShadow, ...] = ()
    outline_width: float = 0.0
    outline_offset: float = 0.0
    outline_color: Color = TRANSPARENT
    tint: Color = Color(255, 255, 255)
    """Multiplies the element's picture, icon or background image."""
    glass: GlassMaterial | None = None
    """Set on elements with the class `glass` or `glass-dynamic`."""

    opacity: float = 1.0
    translate: tuple[float, float] = (0, 0)
    scale: float = 1.0

    padding: Edges = (0, 0, 0, 0)
    gap: float = 0.0
    width: float | None = None
    height: float | None = None
    min_width: float = 0.0
    min_height: float = 0.0
    max_width: float = float("inf")
    max_height: float = float("inf")

    text_alignment: TextAlignment = "left"
    text_overflow: TextOverflow = "wrap"

    # The rest are inherited.
    cursor: CursorShape = "default"
    pixelated: bool = False
    text_color: Color = Color(255, 255, 255)
    text_contrast: TextContrast = "panel"
    text_effect: TextEffect | None = None
    selection_color: Color = Color(80, 140, 255, 110)
    link_color: Color = Color(110, 168, 255)
    font_family: tuple[str, ...] = ("Inter",)
    font_size: float = 14.0
    font_weight: int = 400
    italic: bool = False
    line_height: float = 1.4
    """Times the font size."""
    letter_spacing: float = 0.0
    tabular_numbers: bool = False


DEFAULT_STYLE = Style()
