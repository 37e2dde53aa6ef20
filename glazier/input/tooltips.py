"""Shows the tooltip of what the pointer rests on, or of what keys or a pad have focused."""

from __future__ import annotations

from typing import TYPE_CHECKING

from glazier.core.states import FOCUS_VISIBLE
from glazier.geometry.rect import Rect
from glazier.input.popups import place_beside
from glazier.layout.coordinates import drawn_rect, to_local

if TYPE_CHECKING:
    from glazier.core.clock import Timer
    from glazier.core.node import Node
    from glazier.geometry.rect import Pair
    from glazier.input.router import Router

DELAY = 0.5
_WIDEST = 320.0
_CURSOR_SIZE = 18.0
_SMALL_OWNER = 64.0


class Tooltips:
    def __init__(self, router: Router) -> None:
        self._router = router
        self._owner: Node | None = None
        self._timer: Timer | None = None
        self._pointer = (0.0, 0.0)
        self._seen: tuple[Node | None, Pair | None] = (None, None)
        self._focus_is_newer = False
        """Whether focus moved after the pointer did, so that a mouse left lying hides no tooltip."""
        self.showing: Node | None = None

    def follow(self) -> None:
        router = self._router
        focused, position = router.focus.node, router.pointer.position
        if (focused, position) != self._seen:
            self._focus_is_newer = position == self._seen[1]
            self._seen = (focused, position)
        owner = next((node for node in router.pointer.hovered if node.values.tooltip), None)
        if focused is not None and focused.state & FOCUS_VISIBLE and (owner is None or self._focus_is_newer):
            owner = focused if focused.values.tooltip else None
        if router.drag.source is not None or (owner is not None and not owner.alive):
            owner = None
        if owner is not self._owner:
            self.dismiss()
            self._owner = owner
            if owner is not None and not router.pointer.buttons.held:
                self._timer = router.tree.clock.call_later(DELAY, self._show)
        if self.showing is not None and owner is not None and self.showing.alive:
            self._place(self.showing, owner)

    def dismiss(self) -> None:
        """Hide it until the pointer has been somewhere else."""
        if self._timer is not None:
            self._timer.cancel()
        if self.showing is not None:
            self.showing.element.destroy()
        self._timer = self.showing = None

    def cancel_within(self, top: Node) -> None:
        """The wait starts again, for whatever the owner has to say now."""
        if self._owner is not None and self._owner.is_within(top):
            self.dismiss()
            self._owner = None
            self._router.pointer.moved = True

    def _show(self) -> None:
        router, owner = self._router, self._owner
        if owner is not None and owner.alive:
            self._pointer = router.pointer.position or drawn_rect(owner).center
            self.showing = router.overlays.show_tooltip(owner.values.tooltip, _WIDEST)

    def _place(self, node: Node, owner: Node) -> None:
        node.element.configure(text=owner.values.tooltip)
        stage, plane = self._router.tree.stage, self._router.overlays.plane
        (x, y, width, height), pointer = drawn_rect(owner, plane), to_local(plane, *self._pointer)
        if width > _WIDEST:
            x, width = pointer[0], 0.0
        if height > _SMALL_OWNER:
            y, height = pointer[1], _CURSOR_SIZE
        size, screen = (node.box.width, node.box.height), (stage.box.width, stage.box.height)
        node.element.configure(
            position=place_beside(Rect(x, y, width, height), size, "down", screen, centered=True)
        )
