"""The base of elements that show a string."""

from __future__ import annotations

from typing import TYPE_CHECKING

from glazier.elements.element import SleekElement
from glazier.layout.measure import padding_of
from glazier.tree.effects import TEXT
from glazier.tree.properties import Property
from glazier.tree.signals import Signal

if TYPE_CHECKING:
    from glazier.input.hooks import Press
    from glazier.paint.primitives import Primitive
    from glazier.text.typesetter import ShapedText
    from glazier.tree.node import Node

_NEAR = (-4096.0, 4096.0)
"""All that can be seen of text that overflows a short box."""


class SleekTextElement(SleekElement):
    """An element with a caption."""

    text = Property("", invalidates=TEXT)
    """What it says."""
    allow_rich_text = Property(False, invalidates=TEXT)
    """Whether tags in `text` are markup. Pass users' strings through `glazier.escape`."""
    on_link_clicked = Signal[str]()
    """A `<link=target>` was clicked. Handlers get the target; nothing is opened for them."""

    _text: str
    _allow_rich_text: bool
    _paints_lines = True
    _indent = 0.0
    """Points kept free before the text, for an icon."""
    _pressed_link: str | None = None

    def handle_hover(self, x: float, y: float) -> None:
        self._hover_cursor = "pointer" if self._reacts_at(x, y) else None

    def handle_press(self, press: Press) -> bool:
        self._pressed_link = self._link_at(press.x, press.y) if press.button == "left" else None
        return self._pressed_link is not None

    def handle_release(self, press: Press) -> None:
        if press.inside and self._pressed_link and self._pressed_link == self._link_at(press.x, press.y):
            self.on_link_clicked.emit(self._pressed_link)

    def _describe(self) -> str:
        return f" {self._text[:40]!r}" if self._text else ""

    def _shaped(self, node: Node) -> ShapedText:
        if node.shaped is None:
            node.shaped = self._engine.typesetter.shape(self._text, node.style, self._allow_rich_text)
        return node.shaped

    def _measure_width(self, least: bool) -> float:
        node = self._node
        return self._shaped(node).measure(0 if least else None, node.style)[0] if self._text else 0.0

    def _measure_height(self, width: float) -> float:
        node = self._node
        return self._shaped(node).measure(width, node.style)[1] if self._text else 0.0

    def _text_box(self, node: Node, shaped: ShapedText) -> tuple[float, float, float, float]:
        top, right, bottom, left = padding_of(node)
        room = node.width - left - right - self._indent
        # Padding gives way before the text does, in a box that was made too narrow for both.
        if (
            room < shaped.width
            and node.style.text_alignment == "center"
            and node.style.text_overflow != "wrap"
        ):
            given = min(shaped.width - room, (left + right) * 0.85)
            left -= given * left / (left + right or 1)
            room += given
        return left + self._indent, top, room if room > 0 else 0.0, node.height - top - bottom

    def _paint(self, node: Node, width: int, height: int) -> tuple[Primitive, ...]:
        if not self._text:
            return ()
        shaped = node.shaped or self._shaped(node)
        window = _NEAR if shaped.height > _NEAR[1] else None
        if node.group is not None:
            window = node.group.window or window
        x, y, room, room_down = self._text_box(node, shaped)
        return shaped.paint(x, y, room, room_down, node.style, node.density, window)

    def _link_at(self, x: float, y: float) -> str | None:
        if not (self._allow_rich_text and self.on_link_clicked):
            return None
        node = self._node
        shaped = self._shaped(node)
        left, top, width, height = self._text_box(node, shaped)
        return shaped.link_at(x - left, y - top, width, height, node.style)

    def _reacts_at(self, x: float, y: float) -> bool:
        return self._link_at(x, y) is not None
