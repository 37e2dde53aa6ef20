"""Scrolling something into view."""

from __future__ import annotations

from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from glazier.geometry.rect import Rect
from glazier.layout.coordinates import laid_out_rect, to_window

if TYPE_CHECKING:
    from glazier.core.node import Node
    from glazier.core.tree import Tree


class Reveals:
    """Asks every ancestor to show an element. One that is not on screen has no place yet, and waits."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._waiting: WeakKeyDictionary[Node, Rect | None] = WeakKeyDictionary()

    def reveal(self, node: Node, part: Rect | None = None) -> None:
        self._waiting.pop(node, None)
        if not self._tree.is_on_screen(node):
            self._waiting[node] = part
        for outer in node.lineage()[1:]:
            if outer.alive and node.alive:
                outer.element.handle_reveal(node.element, *(() if part is None else (part,)))

    def revalidate(self) -> None:
        if self._waiting:
            for node, part in list(self._waiting.items()):
                if node.alive and self._tree.is_on_screen(node):
                    self.reveal(node, part)


def rect_in(view: Node, inner: Node, part: Rect | None = None) -> Rect:
    """Where a node, or a part of it, lies from a view's top left.

    Its own pose is left out, as is a shift on the way: those are flourishes, which scrolling must not chase.
    """
    x, y, width, height = part or (0.0, 0.0, max(inner.box.width, 0.0), max(inner.box.height, 0.0))
    (left, top, _, _), holder = laid_out_rect(inner), inner.parent or view
    between = to_window(holder).then(to_window(view).inverse())
    if holder is view or between.is_shift:
        corner = laid_out_rect(view)
        return Rect(left + x - corner.x, top + y - corner.y, width, height)
    corner = laid_out_rect(holder)
    x, y = left + x - corner.x, top + y - corner.y
    return Rect.of(between.bounds((x, y, x + width, y + height)))
