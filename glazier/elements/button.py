"""Buttons."""

from __future__ import annotations

from typing import TYPE_CHECKING, Unpack, cast

from glazier.core.dirty import CONTENT, PAINT
from glazier.core.input_hooks import Press
from glazier.core.signals import Signal
from glazier.elements.construction import with_argument
from glazier.elements.image import PictureSource, SleekImage
from glazier.elements.pressable import Pressable
from glazier.elements.text_element import SleekTextElement
from glazier.events import KeyDown, PadDown
from glazier.geometry.rect import Pair
from glazier.images.icon import Icon
from glazier.images.texture import Texture
from glazier.layout.layouter import move_part
from glazier.layout.measure import padding_of

if TYPE_CHECKING:
    from glazier.core.sources import Bindable
    from glazier.elements.interface import IGlazier
    from glazier.elements.props import ButtonProps


class SleekButton(Pressable, SleekTextElement, parts=("icon",)):
    """Fires on a release over it, and on Enter, Space or the pad's confirm."""

    on_clicked = Signal[()]()
    """It was activated."""
    on_right_clicked = Signal[()]()
    """The right button was released over it, or the menu key or the pad's X pressed with focus on it."""

    __passes_press__ = True
    __watches_layout__ = False
    """Until it has an icon to place."""
    _icon: SleekImage | None = None

    def __init__(self, ui: IGlazier, text: Bindable[str] | None = None, **props: Unpack[ButtonProps]) -> None:
        super().__init__(ui, **with_argument(props, "text", text))

    @property
    def icon(self) -> Texture | Icon | None:
        """A picture before the caption. An `Icon` takes the caption's colour."""
        _ = self.__node__
        return None if self._icon is None else self._icon.texture

    @icon.setter
    def icon(self, source: Bindable[PictureSource | None]) -> None:
        source = cast("PictureSource | None", source)
        node = self.__node__
        if self._icon is not None and source is not None:
            self._icon.texture = source
            return
        if self._icon is not None:
            self._icon.destroy()
            self._icon, self._indent = None, 0.0
        elif source is not None:
            image = self.ui.create_image(source, fit="contain", position_scale=(0, 0.5), pivot=(0, 0.5))
            self._icon = self.add_part("icon", image)
            node.watches_layout = True
        node.invalidate(CONTENT | PAINT)

    def activate(self) -> None:
        self.on_clicked.emit()

    def handle_press(self, press: Press) -> bool:
        return press.button == "left" or (press.button == "right" and bool(self.on_right_clicked))

    def handle_release(self, press: Press) -> None:
        if press.button == "left":
            super().handle_release(press)
        elif press.inside:
            self.on_right_clicked.emit()

    def handle_key(self, event: KeyDown) -> bool:
        return event.key == "menu" and self._right_click()

    def handle_pad(self, event: PadDown) -> bool:
        return event.button == "x" and self._right_click()

    def _right_click(self) -> bool:
        handled = bool(self.on_right_clicked)
        self.on_right_clicked.emit()
        return handled

    def _icon_size(self) -> tuple[float, float]:
        """The room that the icon takes, with the gap that parts it from any caption."""
        if self._icon is None:
            return 0.0, 0.0
        measure, icon = self.__engine__.layouter.measure, self._icon.__node__
        width = measure.width(icon)
        return width + (self.__node__.style.gap if self.text else 0.0), measure.height(icon, width)

    def measure(self, width: float | None) -> Pair:
        """A layout never squeezes a caption: an unreadable button is worse than an overflowing row."""
        icon_width, icon_height = self._icon_size()
        across, down = super().measure(max(0.0, width - icon_width) if width else None)
        return across + icon_width, max(down, icon_height)

    def handle_layout(self) -> None:
        if self._icon is None:
            return
        node, indent = self.__node__, self._icon_size()[0]
        if indent != self._indent:
            self._indent = indent
            node.invalidate(PAINT)
        _, right, _, left = padding_of(node)
        spare = node.box.width - left - right - SleekButton.measure(self, None)[0]
        alignment = node.style.text_alignment
        share = 0.0 if alignment.endswith("left") else 1.0 if alignment.endswith("right") else 0.5
        if self.is_right_to_left:
            share = 1.0 - share
        if self.text:
            spare = max(0.0, spare)
        x = left + spare * share
        if self.is_right_to_left:
            x += SleekButton.measure(self, None)[0] - self._icon.__node__.box.width
            x = min(x, node.box.width - right - self._icon.__node__.box.width) if self.text else x
        move_part(self._icon.__node__, x, 0.0)
