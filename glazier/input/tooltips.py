"""Shows the tooltip of what the pointer rests on, or of what keys or a pad have focused."""

from __future__ import annotations

from typing import TYPE_CHECKING

from glazier.core.states import FOCUS_VISIBLE, RIGHT_TO_LEFT
from glazier.geometry.rect import Rect
from glazier.input.floating import place_beside, room_beside, side_with_room
from glazier.layout.coordinates import drawn_rect, to_local
from glazier.layout.measure import Measurer

if TYPE_CHECKING:
    from glazier.core.clock import Timer
    from glazier.core.node import Node
    from glazier.geometry.rect import Pair
    from glazier.input.router import Router

DELAY = 0.5
_WIDEST = 320.0
_CURSOR_SIZE = 18.0
_TALLEST_OWNER = 240.0


def tooltip_text(node: Node) -> str:
    """A tooltip that is plain text. One that is a function has nothing to say until it shows."""
    tooltip = node.values.tooltip
    return tooltip if isinstance(tooltip, str) else ""


class Tooltips:
    def __init__(self, router: Router) -> None:
        self._router = router
        self._owner: Node | None = None
        self._timer: Timer | None = None
        self._pointer: Pair | None = None
        """Where the pointer was when it showed the tooltip. `None` if focus did."""
        self._by_pointer = self._is_text = self._is_shrunk = False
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
        self._by_pointer = True
        if focused is not None and focused.state & FOCUS_VISIBLE and (owner is None or self._focus_is_newer):
            owner, self._by_pointer = focused if focused.values.tooltip else None, False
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
        self._is_shrunk = False

    def cancel_within(self, top: Node) -> None:
        """The wait starts again, for whatever the owner has to say now."""
        if self._owner is not None and self._owner.is_within(top):
            self.dismiss()
            self._owner = None
            self._router.pointer.moved = True

    def pass_on(self, old: Node, heir: Node) -> None:
        if self._owner is old and heir.values.tooltip:
            self._owner = heir
            if self._seen[0] is old:
                self._seen = (heir, self._seen[1])

    def _show(self) -> None:
        router, owner = self._router, self._owner
        if owner is not None and owner.alive:
            self._pointer = router.pointer.position if self._by_pointer else None
            self._is_text = isinstance(owner.values.tooltip, str)
            content = owner.values.tooltip if self._is_text else owner.values.tooltip()
            if content and not router.tree.closed:
                self.showing = router.overlays.show_tooltip(content, _WIDEST)
                self.showing.element.direction = "rtl" if owner.state & RIGHT_TO_LEFT else "ltr"
                if owner.alive and (plane := router.popups.plane_for(owner)) is not self.showing.parent:
                    router.tree.structure.attach(plane, self.showing)
                if self._owner is not owner:  # the function moved on to something else
                    self.dismiss()

    def _place(self, node: Node, owner: Node) -> None:
        if self._is_text and isinstance(owner.values.tooltip, str):
            node.element.configure(text=owner.values.tooltip)
        stage, plane = self._router.tree.stage, self._router.overlays.plane
        x, y, width, height = drawn_rect(owner, plane)
        if self._pointer is not None:  # the far edge of something large is nowhere near the player's eyes
            pointer = to_local(plane, *self._pointer)
            if width > _WIDEST:
                x, width = pointer[0], 0.0
            if height > _TALLEST_OWNER:
                y, height = pointer[1], _CURSOR_SIZE
        anchor = Rect(x, y, width, height)
        screen = stage.box.width, stage.box.height
        whole = Measurer(node.tree).unlimited(node, node.box.width, screen[1])
        scale = min(screen[0] / max(node.box.width, 1.0), screen[1] / max(whole, 1.0))
        if scale < 1 or self._is_shrunk:
            self._is_shrunk, scale = True, min(scale, 1.0)
            node.element.configure(min_size=(None, whole), scale=scale, transform_origin=(0, 0))
        size = node.box.width * min(scale, 1.0), node.box.height * min(scale, 1.0)
        side = side_with_room("down", size, room_beside(anchor, screen)) or "down"
        if side == "right" and owner.state & RIGHT_TO_LEFT:
            side = "left"
        node.element.configure(position=place_beside(anchor, size, side, screen, centered=True))
