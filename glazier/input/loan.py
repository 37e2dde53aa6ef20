"""What a popup is given while it is open."""

from __future__ import annotations

from math import inf
from typing import TYPE_CHECKING, Any

from glazier.core.records import DOWN

if TYPE_CHECKING:
    from glazier.core.node import Node
    from glazier.core.style import Style
    from glazier.geometry.rect import OptionalPair, Pair

_TEXT_STYLE = ("font_family", "font_size", "font_style", "pixelated")


class Loan:
    """Its owner's text style, direction and scale, and a limit to its size. The popup's own settings win.

    A popup lies in the overlay and not in its owner, so that nothing clips it, and so inherits none of these.
    """

    def __init__(self, popup: Node) -> None:
        self._node = popup
        self._lent: set[str] = set()
        self._owner_style: Style | None = None
        self._own_limit: OptionalPair | None = None
        """The `max_size` that the popup had, once it has been given another."""

    def lend_text_style(self, owner: Node, plane: Node) -> None:
        is_mirrored, is_usually = owner.element.is_right_to_left, plane.element.is_right_to_left
        if "direction" in self._lent or (is_mirrored != is_usually and self._node.element.direction is None):
            self._lent.add("direction")
            self._node.element.direction = "rtl" if is_mirrored else "ltr"
        owner.tree.refresh_style(owner)
        if owner.style is not self._owner_style:
            self._owner_style = owner.style
            for name in _TEXT_STYLE:
                self._lend(name, getattr(owner.element, name), getattr(plane.element, name))

    def lend_scale(self, scale: float) -> bool:
        """Return whether the popup now has a scale that is not its own."""
        self._lend("scale", scale, 1.0)
        return "scale" in self._lent

    def limit_size(self, most: Pair) -> None:
        """Only a popup that scrolls is made shorter, since any other would lose its end."""
        node = self._node
        if self._own_limit is None:
            if node.box.width <= most[0] and node.box.height <= most[1]:
                return
            self._own_limit = node.values.max_size
        width, height = self._own_limit
        scrolls = any(each.overflow & DOWN for each in node.subtree())
        tallest = min(height or node.style.max_height, max(most[1], 0.0) if scrolls else inf)
        widest = min(width or node.style.max_width, max(most[0], 0.0))
        node.element.configure(max_size=(widest, None if tallest == inf else tallest))

    def take_back(self) -> None:
        if self._node.alive:
            if "direction" in self._lent:
                self._node.element.direction = None
            for name in self._lent - {"direction"}:
                delattr(self._node.element, name)
            if self._own_limit is not None:
                self._node.element.configure(max_size=self._own_limit)

    def _lend(self, name: str, value: Any, usual: Any) -> None:
        element = self._node.element
        if name in self._lent or (value != usual and getattr(element, name) == usual):
            self._lent.add(name)
            setattr(element, name, value)
