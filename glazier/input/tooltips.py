"""Shows the tooltip of what the pointer rests on, or of what keys or a pad have focused."""

from __future__ import annotations

from typing import TYPE_CHECKING

from glazier.elements.label import SleekLabel
from glazier.input.popups import place_beside
from glazier.layout.geometry import Rect, drawn_rect
from glazier.tree.effects import FOCUS_VISIBLE

if TYPE_CHECKING:
    from glazier.input.router import Router
    from glazier.timers import Timer
    from glazier.tree.node import Node, Pair

DELAY = 0.5
_WIDEST = 320.0
_CURSOR_SIZE = 18.0
_SMALL_OWNER = 64.0


class SleekTooltip(SleekLabel):
    """The pointer never finds it, so covering its owner cannot make it flicker."""

    _ghost = True
    _layer = 1


class Tooltips:
    def __init__(self, router: Router) -> None:
        self._router = router
        self._owner: Node | None = None
        self._timer: Timer | None = None
        self._pointer = (0.0, 0.0)
        self._seen: tuple[Node | None, Pair | None] = (None, None)
        self._focus_is_newer = False
        """Whether focus moved after the pointer did, so that a mouse left lying hides no tooltip."""
        self.showing: SleekTooltip | None = None

    def follow(self) -> None:
        router = self._router
        focused, position = router.focus.node, router.pointer.position
        if (focused, position) != self._seen:
            self._focus_is_newer = position == self._seen[1]
            self._seen = (focused, position)
        owner = next((node for node in router.pointer.hovered if node.element._tooltip), None)
        if focused is not None and focused.state & FOCUS_VISIBLE and (owner is None or self._focus_is_newer):
            owner = focused if focused.element._tooltip else None
        if router.drag.source is not None or (owner is not None and not owner.alive):
            owner = None
        if owner is not self._owner:
            self.dismiss()
            self._owner = owner
            if owner is not None and not router.pointer.buttons.held:
                self._timer = router.engine.clock.call_later(DELAY, self._show)
        if self.showing is not None and owner is not None and not self.showing.destroyed:
            self._place(self.showing, owner)

    def dismiss(self) -> None:
        """Hide it until the pointer has been somewhere else."""
        if self._timer is not None:
            self._timer.cancel()
        if self.showing is not None:
            self.showing.destroy()
        self._timer = self.showing = None

    def _show(self) -> None:
        router, owner = self._router, self._owner
        if owner is not None and owner.alive:
            self._pointer = router.pointer.position or drawn_rect(owner).center
            self.showing = router.overlay().add(SleekTooltip(router.engine.ui))
            self.showing.configure(
                text=owner.element._tooltip, text_contrast="tooltip", max_size=(_WIDEST, None)
            )

    def _place(self, tooltip: SleekTooltip, owner: Node) -> None:
        tooltip.text = owner.element._tooltip
        node, stage = tooltip._node, self._router.engine.stage
        x, y, width, height = drawn_rect(owner)
        if width > _WIDEST:
            x, width = self._pointer[0], 0.0
        if height > _SMALL_OWNER:
            y, height = self._pointer[1], _CURSOR_SIZE
        size, screen = (node.width, node.height), (stage.width, stage.height)
        tooltip.position = place_beside(Rect(x, y, width, height), size, "down", screen, centered=True)
