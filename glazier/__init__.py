"""Glazier: one UI for pygame, pyglet and moderngl."""

from glazier import events, limits, props
from glazier.accessibility.described import AccessibleRole
from glazier.app import attach, create, run
from glazier.base import GlazierBase
from glazier.elements.button import SleekButton
from glazier.elements.containers import SleekBox, SleekConstraintFrame, SleekFrame
from glazier.elements.element import SleekElement
from glazier.elements.field import SleekField
from glazier.elements.image import PictureSource, SleekImage, SleekSprite
from glazier.elements.label import SleekLabel
from glazier.elements.numeric_field import (
    SleekFloat32Field,
    SleekFloat64Field,
    SleekInt32Field,
    SleekNumericField,
    SleekUInt8Field,
    SleekUInt16Field,
    SleekUInt32Field,
)
from glazier.elements.pressable import Pressable
from glazier.elements.scroll_view import SleekScrollView
from glazier.elements.slider import SleekSlider
from glazier.elements.string_field import SleekStringField
from glazier.elements.toggle import SleekToggle
from glazier.elements.window import SleekWindow
from glazier.elements.wrapper import SleekProxy, SleekWrapper
from glazier.errors import (
    AssetError,
    DestroyedElementError,
    GlazierError,
    LimitError,
    NotSupportedError,
    StyleError,
    did_you_mean,
)
from glazier.glass.settings import GlassSettings
from glazier.input.hooks import Press
from glazier.interface import IGlazier
from glazier.layout.geometry import Rect
from glazier.layout.specs import Column, Grid, Row
from glazier.paint.icon import Icon
from glazier.paint.texture import Texture, TextureSource
from glazier.stats import Stats
from glazier.style.animation import Animation
from glazier.style.color import ColorLike, SleekColor
from glazier.style.computed import Color, FontStyle, FontTier, TextAlignment, TextContrast, TextOverflow
from glazier.style.easing import Spring
from glazier.style.styler import register_default_stylesheet as register_stylesheet
from glazier.style.stylesheet import Stylesheet
from glazier.style.theme import Theme
from glazier.text.markup import escape
from glazier.timers import Timer
from glazier.tree import checks
from glazier.tree.properties import Property
from glazier.tree.signals import Signal

__all__ = [
    "AccessibleRole",
    "Animation",
    "AssetError",
    "Color",
    "ColorLike",
    "Column",
    "DestroyedElementError",
    "FontStyle",
    "FontTier",
    "GlassSettings",
    "GlazierBase",
    "GlazierError",
    "Grid",
    "IGlazier",
    "Icon",
    "LimitError",
    "NotSupportedError",
    "PictureSource",
    "Press",
    "Pressable",
    "Property",
    "Rect",
    "Row",
    "Signal",
    "SleekBox",
    "SleekButton",
    "SleekColor",
    "SleekConstraintFrame",
    "SleekElement",
    "SleekField",
    "SleekFloat32Field",
    "SleekFloat64Field",
    "SleekFrame",
    "SleekImage",
    "SleekInt32Field",
    "SleekLabel",
    "SleekNumericField",
    "SleekProxy",
    "SleekScrollView",
    "SleekSlider",
    "SleekSprite",
    "SleekStringField",
    "SleekToggle",
    "SleekUInt8Field",
    "SleekUInt16Field",
    "SleekUInt32Field",
    "SleekWindow",
    "SleekWrapper",
    "Spring",
    "Stats",
    "StyleError",
    "Stylesheet",
    "TextAlignment",
    "TextContrast",
    "TextOverflow",
    "Texture",
    "TextureSource",
    "Theme",
    "Timer",
    "attach",
    "checks",
    "create",
    "did_you_mean",
    "escape",
    "events",
    "limits",
    "props",
    "register_stylesheet",
    "run",
]
