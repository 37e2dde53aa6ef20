"""Glazier: one UI for pygame, pyglet and moderngl.

`run`, `create` and `attach` give an `IGlazier`, whose `create_*` methods make the `Sleek*` elements. Add
them under its `root`. Dropdowns, dialogs, tables and other widgets are in the package `sleek`, and
`glazier.testing` drives a UI from a test.

The public modules are `checks`, `events`, `limits`, `props`, `testing` and `types`. Backends also use
`backend`, `geometry`, `scene` and `raster`. The others are Glazier's own, and may change.
"""

from typing import TYPE_CHECKING

from glazier import checks, events, limits, types
from glazier.app.base import GlazierBase
from glazier.app.presses import neutral_press
from glazier.app.start import attach, create, run
from glazier.compose.pen import Pen
from glazier.compose.shader import Shader
from glazier.core.input_hooks import Press
from glazier.core.properties import Property
from glazier.core.signals import Signal
from glazier.core.sources import bind, ref
from glazier.elements.animated_sprite import SleekAnimatedSprite
from glazier.elements.button import SleekButton
from glazier.elements.canvas import SleekCanvas
from glazier.elements.containers import SleekBox, SleekConstraintFrame, SleekFrame
from glazier.elements.element import SleekElement
from glazier.elements.image import SleekImage, SleekSprite
from glazier.elements.interface import IGlazier
from glazier.elements.label import SleekLabel
from glazier.elements.pressable import Pressable
from glazier.elements.scroll_view import SleekScrollView
from glazier.elements.slider import SleekSlider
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
from glazier.geometry.color import Color
from glazier.geometry.rect import Rect
from glazier.images.icon import Icon
from glazier.images.texture import Texture
from glazier.layout.flow import Column, Row
from glazier.layout.grid import Grid
from glazier.layout.specs import Layout
from glazier.loading import on_demand
from glazier.localisation.marked import translatable
from glazier.localisation.translations import Translations
from glazier.style.color import SleekColor
from glazier.style.easing import Spring
from glazier.style.libraries import register_library, register_stylesheet
from glazier.style.theme import Theme
from glazier.text.markup import escape

if TYPE_CHECKING:
    from glazier import props
    from glazier.elements.field import SleekField
    from glazier.elements.numeric_field import (
        SleekFloat32Field,
        SleekFloat64Field,
        SleekInt32Field,
        SleekNumericField,
        SleekUInt8Field,
        SleekUInt16Field,
        SleekUInt32Field,
    )
    from glazier.elements.screen_keyboard import OnScreenKeyboard
    from glazier.elements.string_field import SleekStringField
else:  # many games edit no text
    __getattr__ = on_demand(
        __name__,
        {
            "props": "props",
            "OnScreenKeyboard": "elements.screen_keyboard",
            "SleekField": "elements.field",
            "SleekStringField": "elements.string_field",
            **{
                f"Sleek{kind}Field": "elements.numeric_field"
                for kind in ("Numeric", "Float32", "Float64", "Int32", "UInt8", "UInt16", "UInt32")
            },
        },
    )
register_library(__name__)

__all__ = [
    "AssetError",
    "Color",
    "Column",
    "DestroyedElementError",
    "GlazierBase",
    "GlazierError",
    "Grid",
    "IGlazier",
    "Icon",
    "Layout",
    "LimitError",
    "NotSupportedError",
    "OnScreenKeyboard",
    "Pen",
    "Press",
    "Pressable",
    "Property",
    "Rect",
    "Row",
    "Shader",
    "Signal",
    "SleekAnimatedSprite",
    "SleekBox",
    "SleekButton",
    "SleekCanvas",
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
    "StyleError",
    "Texture",
    "Theme",
    "Translations",
    "attach",
    "bind",
    "checks",
    "create",
    "did_you_mean",
    "escape",
    "events",
    "limits",
    "neutral_press",
    "on_demand",
    "props",
    "ref",
    "register_library",
    "register_stylesheet",
    "run",
    "translatable",
    "types",
]


def __dir__() -> list[str]:
    return __all__
