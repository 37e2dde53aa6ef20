"""The base of elements that show a string."""

from __future__ import annotations

from typing import TYPE_CHECKING

from glazier.elements.element import SleekElement
from glazier.layout.measure import padding_of
from glazier.tree.effects import TEXT
from glazier.tree.properties import Property

if TYPE_CHECKING:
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

    _text: str
    _allow_rich_text: bool
    _paints_lines = True
    _indent = 0.0
    """Points kept free before the text, for an icon."""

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

    def _paint(self, node: Node, width: int, height: int) -> tuple[Primitive, ...]:
        if not self._text:
            return ()
        style, shaped = node.style, self._shaped(node)
        top, right, bottom, left = padding_of(node)
        left += self._indent
        room = node.width - left - right
        # Padding gives way before the text does, in a box that was made too narrow for both.
        if room < shaped.width and node.fixed_width is not None and style.text_overflow != "wrap":
            kept = left - self._indent + right
            given = min(shaped.width - room, kept * 0.85)
            left -= given * (left - self._indent) / (kept or 1)
            room += given
        window = _NEAR if shaped.height > _NEAR[1] else None
        if node.group is not None:
            window = node.group.window or window
        return shaped.paint(
            left, top, max(0.0, room), node.height - top - bottom, style, node.density, window
        )
