"""Buttons."""

from __future__ import annotations

from glazier.elements.image import PictureSource, SleekImage
from glazier.elements.pressable import Pressable
from glazier.elements.text_element import SleekTextElement
from glazier.events import KeyDown, PadDown
from glazier.input.hooks import Press
from glazier.layout.measure import padding_of
from glazier.paint.icon import Icon
from glazier.paint.texture import Texture
from glazier.tree.effects import CONTENT, PAINT
from glazier.tree.signals import Signal


class SleekButton(Pressable, SleekTextElement):
    """Fires on a release over it, and on Enter, Space or the pad's confirm."""

    on_clicked = Signal[()]()
    """It was activated."""
    on_right_clicked = Signal[()]()
    """The right button was released over it, or the menu key or the pad's X pressed with focus on it."""

    _icon: SleekImage | None = None

    @property
    def icon(self) -> Texture | Icon | None:
        """A picture before the caption. An `Icon` takes the caption's colour."""
        _ = self._node
        return None if self._icon is None else self._icon.texture

    @icon.setter
    def icon(self, source: PictureSource | None) -> None:
        node = self._node
        if self._icon is not None and source is not None:
            self._icon.texture = source
            return
        if self._icon is not None:
            self._icon.destroy()
            self._icon, self._indent = None, 0.0
        elif source is not None:
            image = self.ui.create_image(source, fit="contain", position_scale=(0, 0.5), pivot=(0, 0.5))
            self._icon = self._add_part("icon", image)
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
        measure, icon = self._engine.layouter.measure, self._icon._node
        width = measure.width(icon)
        return width + (self._node.style.gap if self._text else 0.0), measure.height(icon, width)

    def _measure_width(self, least: bool) -> float:
        """A layout never squeezes a caption: an unreadable button is worse than an overflowing row."""
        return super()._measure_width(False) + self._icon_size()[0]

    def _measure_height(self, width: float) -> float:
        icon_width, icon_height = self._icon_size()
        return max(super()._measure_height(max(0.0, width - icon_width)), icon_height)

    def _arranged(self) -> None:
        if self._icon is None:
            return
        node, indent = self._node, self._icon_size()[0]
        if indent != self._indent:
            self._indent = indent
            node.invalidate(PAINT)
        _, right, _, left = padding_of(node)
        spare = node.width - left - right - self._measure_width(False)
        alignment = node.style.text_alignment
        share = 0.0 if alignment.endswith("left") else 1.0 if alignment.endswith("right") else 0.5
        if self._text:
            spare = max(0.0, spare)
        self._icon._node.move_to(left + spare * share, 0.0)
