"""For annotations: the aliases in signatures, and the classes of objects that only Glazier makes."""

from glazier.app.options import Options, WindowOptions
from glazier.backend.host import Host
from glazier.compose.inks import Ink, LineEnds, PenGradient, Point, Points, Stops
from glazier.core.classes import Classes
from glazier.core.clock import Timer
from glazier.core.input_hooks import Orientation
from glazier.core.records import Align, TextDirection
from glazier.core.signals import BoundSignal, Handlers, Offer
from glazier.core.sources import Bindable, Reader, Ref, Source
from glazier.core.style import FontStyle, FontTier, TextAlignment, TextContrast, TextOverflow
from glazier.elements.canvas import Draws
from glazier.elements.debug_overlay import DebugOverlay
from glazier.elements.described import AccessibleRole
from glazier.elements.glass import ElementGlass
from glazier.elements.image import DrawMethod, Fit, PictureSource
from glazier.elements.interactive import Neighbors, TooltipSource
from glazier.elements.overlays import KeyboardOpener
from glazier.elements.placement import PairLike, SizeLike
from glazier.elements.scroll_view import Axes
from glazier.events import CursorShape
from glazier.geometry.rect import OptionalPair, Pair
from glazier.images.texture import Region, TextureSource
from glazier.input.prompts import InputPrompts
from glazier.layout.measure import LayoutChildren
from glazier.layout.specs import Cell, Justify, Padding
from glazier.localisation.catalogue import Catalogue
from glazier.localisation.marked import Marked
from glazier.scene.glass.settings import GlassSettings, Quality
from glazier.scene.stats import Stats
from glazier.style.animation import Animation
from glazier.style.color import ColorLike
from glazier.style.easing import EasingLike
from glazier.style.inline import InlineStyle
from glazier.style.stylesheet import Stylesheet
from glazier.style.theme import Palette
from glazier.style.transitions import Track
from glazier.text.effects import GlyphEffect, TextGlyph
from glazier.text.fonts import Fonts

__all__ = [
    "AccessibleRole",
    "Align",
    "Animation",
    "Axes",
    "Bindable",
    "BoundSignal",
    "Catalogue",
    "Cell",
    "Classes",
    "ColorLike",
    "CursorShape",
    "DebugOverlay",
    "DrawMethod",
    "Draws",
    "EasingLike",
    "ElementGlass",
    "Fit",
    "FontStyle",
    "FontTier",
    "Fonts",
    "GlassSettings",
    "GlyphEffect",
    "Handlers",
    "Host",
    "Ink",
    "InlineStyle",
    "InputPrompts",
    "Justify",
    "KeyboardOpener",
    "LayoutChildren",
    "LineEnds",
    "Marked",
    "Neighbors",
    "Offer",
    "OptionalPair",
    "Options",
    "Orientation",
    "Padding",
    "Pair",
    "PairLike",
    "Palette",
    "PenGradient",
    "PictureSource",
    "Point",
    "Points",
    "Quality",
    "Reader",
    "Ref",
    "Region",
    "SizeLike",
    "Source",
    "Stats",
    "Stops",
    "Stylesheet",
    "TextAlignment",
    "TextContrast",
    "TextDirection",
    "TextGlyph",
    "TextOverflow",
    "TextureSource",
    "Timer",
    "TooltipSource",
    "Track",
    "WindowOptions",
]
