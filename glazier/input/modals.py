"""Finds the frontmost modal element, and keeps focus inside it."""

from __future__ import annotations

from typing import TYPE_CHECKING
from weakref import WeakSet

from glazier.core.node import Node
from glazier.input.bookmark import Bookmark
from glazier.input.hit import draw_order

if TYPE_CHECKING:
    from glazier.input.router import Router


class Modals:
    def __init__(self, router: Router) -> None:
        self._router = router
        self.candidates: WeakSet[Node] = WeakSet()
        self.active: Node | None = None
        self._returns: dict[Node, Bookmark] = {}
        """Where focus was when each open modal took it."""

    def allows(self, node: Node) -> bool:
        """Whether the node is in the active modal, or in a popup that was opened from it."""
        modal = self.active
        return modal is None or any(
            each is modal or each.kind.above_modals for each in self._router.popups.lineage(node)
        )

    def return_to(self, mark: Bookmark) -> None:
        """Have focus go there when the active modal closes."""
        if self.active is not None:
            self._returns[self.active] = mark

    def pass_on(self, old: Node, heir: Node) -> None:
        self._returns = {modal: mark.passed_on(old, heir) for modal, mark in self._returns.items()}

    def revalidate(self) -> None:
        if not self.candidates and self.active is None:
            return
        router = self._router
        focus = router.focus
        showing = [node for node in self.candidates if router.tree.is_on_screen(node)]
        front = max(showing, key=draw_order, default=None)
        if front is self.active:
            return
        self.active = front
        closed = [self._returns.pop(modal) for modal in list(self._returns) if modal not in showing]
        focused_already = focus.node is not None and router.is_usable(focus.node)
        if front is not None and front not in self._returns:
            self._returns[front] = closed[0] if closed else self._last_outside(showing)
        if focused_already:
            return
        opener = closed[0].node if closed else None
        if opener is not None and (front is None or router.is_usable(opener)):
            focus.go_back(closed[0])
        elif front is None or not focus.enter(front):
            focus.move_to(None)

    def _last_outside(self, showing: list[Node]) -> Bookmark:
        """Where focus was before it went into the modals that have just opened."""
        router, opened = self._router, set(showing).difference(self._returns)
        first, *since = router.focus.trail
        for mark in reversed(since):
            node = mark.node
            if node and router.tree.is_on_screen(node) and opened.isdisjoint(router.popups.lineage(node)):
                return mark
        return first
