"""For annotations: the aliases in signatures, and the classes of objects that only Glazier makes."""

from glazier.accessibility.described import AccessibleRole
from glazier.app import Options, WindowOptions
from glazier.backend.host import CursorShape, Host
from glazier.debug.overlay import DebugOverlay
from glazier.elements.image import DrawMethod, Fit, PictureSource
from glazier.elements.placement import PairLike, SizeLike
from glazier.elements.scroll_view import Axes
from glazier.elements.slider import Orientation
from glazier.glass.settings import GlassSettings, Quality
from glazier.glass.surface import ElementGlass
from glazier.layout.specs import Align, Justify, Layout, Padding, Track
from glazier.paint.texture import TextureSource
from glazier.stats import Stats
from glazier.style.animation import Animation
from glazier.style.color import ColorLike
from glazier.style.computed import FontStyle, FontTier, TextAlignment, TextContrast, TextOverflow
from glazier.style.easing import EasingLike
from glazier.style.inline import InlineStyle
from glazier.style.stylesheet import Stylesheet
from glazier.style.theme import Palette
from glazier.text.fonts import Fonts
from glazier.timers import Timer
from glazier.tree.classes import Classes
from glazier.tree.node import OptionalPair, Pair
from glazier.tree.signals import BoundSignal, Handlers

__all__ = [
    "AccessibleRole",
    "Align",
    "Animation",
    "Axes",
    "BoundSignal",
    "Classes",
    "ColorLike",
    "CursorShape",
    "DebugOverlay",
    "DrawMethod",
    "EasingLike",
    "ElementGlass",
    "Fit",
    "FontStyle",
    "FontTier",
    "Fonts",
    "GlassSettings",
    "Handlers",
    "Host",
    "InlineStyle",
    "Justify",
    "Layout",
    "OptionalPair",
    "Options",
    "Orientation",
    "Padding",
    "Pair",
    "PairLike",
    "Palette",
    "PictureSource",
    "Quality",
    "SizeLike",
    "Stats",
    "Stylesheet",
    "TextAlignment",
    "TextContrast",
    "TextOverflow",
    "TextureSource",
    "Timer",
    "Track",
    "WindowOptions",
]
