"""The factory half of `IGlazier`. Elements hold no backend code, so every backend shares it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Protocol, Unpack

from glazier.elements.button import SleekButton
from glazier.elements.containers import SleekBox, SleekConstraintFrame, SleekFrame
from glazier.elements.element import Element, SleekElement
from glazier.elements.image import PictureSource, SleekImage, SleekSprite
from glazier.elements.label import SleekLabel
from glazier.elements.numeric_field import (
    SleekFloat32Field,
    SleekFloat64Field,
    SleekInt32Field,
    SleekUInt8Field,
    SleekUInt16Field,
    SleekUInt32Field,
)
from glazier.elements.scroll_view import SleekScrollView
from glazier.elements.slider import SleekSlider
from glazier.elements.string_field import SleekStringField
from glazier.elements.toggle import SleekToggle
from glazier.elements.window import SleekWindow
from glazier.elements.wrapper import SleekProxy
from glazier.paint.texture import Texture, TextureSource
from glazier.props import (
    BoxProps,
    ButtonProps,
    ConstraintFrameProps,
    ElementProps,
    ImageProps,
    LabelProps,
    NumericFieldProps,
    ScrollViewProps,
    SliderProps,
    SpriteProps,
    StringFieldProps,
    ToggleProps,
    WindowProps,
)


class ElementFactory(Protocol):
    """Makes elements. Every property and event of an element is also a keyword."""

    def create_frame(self, *children: SleekElement, **props: Unpack[ElementProps]) -> SleekFrame:
        """An invisible container. The pointer passes through."""
        return self._create(SleekFrame, props, children)

    def create_box(self, *children: SleekElement, **props: Unpack[BoxProps]) -> SleekBox:
        """A panel with a background and an optional `text`. It blocks the pointer."""
        return self._create(SleekBox, props, children)

    def create_button(self, text: str = "", **props: Unpack[ButtonProps]) -> SleekButton:
        """A button with a caption, an icon or both."""
        return self._create(SleekButton, {**props, "text": text})

    def create_label(self, text: str = "", **props: Unpack[LabelProps]) -> SleekLabel:
        """Text."""
        return self._create(SleekLabel, {**props, "text": text})

    def create_image(self, texture: PictureSource | None = None, **props: Unpack[ImageProps]) -> SleekImage:
        """A picture or an icon."""
        return self._create(SleekImage, {**props, "texture": texture})

    def create_sprite(
        self, texture: Texture | TextureSource | None = None, **props: Unpack[SpriteProps]
    ) -> SleekSprite:
        """A region of a texture, stretched, sliced or tiled."""
        return self._create(SleekSprite, {**props, "texture": texture})

    def create_constraint_frame(
        self, *children: SleekElement, **props: Unpack[ConstraintFrameProps]
    ) -> SleekConstraintFrame:
        """A container that keeps its children at an aspect ratio."""
        return self._create(SleekConstraintFrame, props, children)

    def create_scroll_view(
        self, *children: SleekElement, **props: Unpack[ScrollViewProps]
    ) -> SleekScrollView:
        """A container that scrolls."""
        return self._create(SleekScrollView, props, children)

    def create_slider(self, value: float | None = None, **props: Unpack[SliderProps]) -> SleekSlider:
        """A number that is dragged between `minimum` (0) and `maximum` (1)."""
        return self._create(SleekSlider, props if value is None else {**props, "value": value})

    def create_toggle(self, text: str = "", **props: Unpack[ToggleProps]) -> SleekToggle:
        """A checkbox, or with the class `switch` a switch."""
        return self._create(SleekToggle, {**props, "text": text})

    def create_string_field(self, text: str = "", **props: Unpack[StringFieldProps]) -> SleekStringField:
        """A text box of one line or many."""
        return self._create(SleekStringField, {**props, "text": text})

    def create_uint8_field(
        self, value: int | None = None, **props: Unpack[NumericFieldProps]
    ) -> SleekUInt8Field:
        """A field for a whole number from 0 to 255."""
        return self._create(SleekUInt8Field, props if value is None else {**props, "value": value})

    def create_uint16_field(
        self, value: int | None = None, **props: Unpack[NumericFieldProps]
    ) -> SleekUInt16Field:
        """A field for a whole number from 0 to 65,535."""
        return self._create(SleekUInt16Field, props if value is None else {**props, "value": value})

    def create_uint32_field(
        self, value: int | None = None, **props: Unpack[NumericFieldProps]
    ) -> SleekUInt32Field:
        """A field for a whole number from 0 to 4,294,967,295."""
        return self._create(SleekUInt32Field, props if value is None else {**props, "value": value})

    def create_int32_field(
        self, value: int | None = None, **props: Unpack[NumericFieldProps]
    ) -> SleekInt32Field:
        """A field for a signed 32-bit whole number."""
        return self._create(SleekInt32Field, props if value is None else {**props, "value": value})

    def create_float32_field(
        self, value: float | None = None, **props: Unpack[NumericFieldProps]
    ) -> SleekFloat32Field:
        """A field for a single-precision number."""
        return self._create(SleekFloat32Field, props if value is None else {**props, "value": value})

    def create_float64_field(
        self, value: float | None = None, **props: Unpack[NumericFieldProps]
    ) -> SleekFloat64Field:
        """A field for a double-precision number."""
        return self._create(SleekFloat64Field, props if value is None else {**props, "value": value})

    def create_window(self, *children: SleekElement, **props: Unpack[WindowProps]) -> SleekWindow:
        """A screen, which is shown by assigning it to `root`."""
        return self._create(SleekWindow, props, children)

    def create_proxy_implementation(self, owner: object) -> SleekProxy:
        """An invisible element that calls `owner.update(dt)` and `owner.teardown()`, where it has them.

        It ties any object to the life of a screen. A `SleekWrapper` is its own proxy.
        """
        proxy = self._create(SleekProxy, {})
        proxy._back(owner)
        return proxy

    def _create(
        self, kind: type[Element], props: Mapping[str, Any], children: tuple[SleekElement, ...] = ()
    ) -> Element: ...
