"""What a popup is given while it is open."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from glazier.core.records import DOWN

if TYPE_CHECKING:
    from glazier.core.node import Node
    from glazier.core.style import Style
    from glazier.geometry.rect import OptionalPair, Pair

_SHORTEST = 24.0
_TEXT_STYLE = ("font_family", "font_size", "font_style", "pixelated")


class Loan:
    """Its owner's text style, direction and scale, and a limit to its size. The popup's own settings win.

    A popup lies in the overlay and not in its owner, so that nothing clips it, and so inherits none of these.
    """

    def __init__(self, popup: Node) -> None:
        self._node = popup
        self._lent: set[str] = set()
        self._owner_style: Style | None = None
        self._own_limits: dict[Node, OptionalPair] = {}
        """The `max_size` that each node had, once it has been given another."""
        self._shortened: Node | None = None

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
        """Only what scrolls is made shorter, since anything else would lose its end."""
        node = self._node
        if node in self._own_limits or node.box.width > most[0]:
            self._limit(node, 0, most[0])
        if self._shortened is None and node.box.height > most[1]:
            self._shortened = _shortenable(node)
        inner = self._shortened
        if inner is not None and inner.alive:
            around = node.box.height - inner.box.height
            self._limit(inner, 1, max(round(most[1] - around, 3), _SHORTEST))

    def take_back(self) -> None:
        if self._node.alive:
            if "direction" in self._lent:
                self._node.element.direction = None
            for name in self._lent - {"direction"}:
                delattr(self._node.element, name)
        for node, limit in self._own_limits.items():
            if node.alive:
                node.element.configure(max_size=limit)

    def _limit(self, node: Node, axis: int, most: float) -> None:
        own = self._own_limits.setdefault(node, node.values.max_size)[axis]
        limits = list(node.values.max_size)
        limits[axis] = min(own or (node.style.max_width, node.style.max_height)[axis], max(most, 0.0))
        node.element.configure(max_size=limits)

    def _lend(self, name: str, value: Any, usual: Any) -> None:
        element = self._node.element
        if name in self._lent or (value != usual and getattr(element, name) == usual):
            self._lent.add(name)
            setattr(element, name, value)


def _shortenable(popup: Node) -> Node | None:
    """Its tallest scroll view, or whatever around that has a height of its own and so decides the view's."""
    views = [node for node in popup.subtree() if node.overflow & DOWN and node.tree.is_on_screen(node)]
    found = view = max(views, key=lambda node: node.box.height, default=None)
    for node in () if view is None else view.lineage():
        if node.box.fixed_height or node.overflow & DOWN:
            found = node
        if node is popup:
            break
    return found
