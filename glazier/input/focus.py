"""Which element the keyboard and pad talk to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from glazier.input.navigation import focusables, is_focusable
from glazier.tree.effects import FOCUS, FOCUS_VISIBLE, FOCUS_WITHIN
from glazier.tree.node import Node, shift_state

if TYPE_CHECKING:
    from glazier.input.router import Router


class Focus:
    def __init__(self, router: Router) -> None:
        self._router = router
        self._engine = router.engine
        self.node: Node | None = None
        self.engaged = False
        """False after a click, so that a clicked button leaves Space and the arrows to the game."""
        self.navigating = False
        """Whether keys or a pad were used last, which is when the ring shows."""
        self.before: tuple[Node | None, bool] = (None, False)
        """Where focus was until this frame, for a modal that focused something before it was noticed."""
        self._lineage: list[Node] = []
        self._entered: list[tuple[Node, bool]] = []
        self._to_reveal = False
        self.pressed: Node | None = None
        """What was last pressed, which hears Escape when nothing has focus."""

    @property
    def typing(self) -> bool:
        node = self.node
        return node is not None and node.alive and node.element.takes_text

    def move_to(self, node: Node | None, engaged: bool = True) -> None:
        old = self.node
        self.engaged = engaged and node is not None
        self._to_reveal = self.engaged
        self._engine.disturbed = True
        self.node = node
        if old is not None and old is not node:
            old.set_state(FOCUS | FOCUS_VISIBLE, False)
        self._mark()
        if old is node:
            return
        try:
            if old is not None:
                _tell(old, False)
        finally:
            if node is not None and self.node is node:
                _tell(node, True)

    def enter(self, container: Node, engaged: bool = True) -> bool:
        """Focus the container if it can be, else the first thing in it that can."""
        found = container if is_focusable(container) else next((n for n, _ in focusables(container)), None)
        if found is not None:
            self.move_to(found, engaged)
        return found is not None

    def follow_pointer(self, target: Node | None) -> None:
        if target is not None and any(each.element._above_modals for each in target.lineage()):
            return
        self.navigating, self.pressed = False, target
        if target is not None and any(each.part == "scrollbar" for each in target.lineage()):
            return  # scrolling to look at something is not leaving the field
        lineage = () if target is None else target.lineage()
        self.move_to(next(filter(is_focusable, lineage), None), engaged=False)

    def navigate(self) -> None:
        """Note that keys or a pad are in use."""
        self.navigating = True
        self.engaged = self.node is not None
        self._mark()

    def revalidate(self) -> None:
        if self.node is not None and not self._router.is_usable(self.node):
            self.move_to(None)
        node = self.node
        self.before = (node, self.engaged)
        self._mark()
        if self.pressed is not None and not self._router.is_usable(self.pressed):
            self.pressed = None
        while self._entered:
            each, inside = self._entered.pop(0)
            if each.alive:
                each.element.handle_focus_within(inside)
        if self._to_reveal and node is not None and node.alive:
            self._to_reveal = False
            node.element.scroll_into_view()

    def _mark(self) -> None:
        node = self.node
        lineage = [] if node is None else list(node.lineage())
        if node is not None:
            node.set_state(FOCUS, True)
            node.set_state(FOCUS_VISIBLE, self.navigating and self.engaged)
        if lineage != self._lineage:
            self._entered += shift_state(FOCUS_WITHIN, self._lineage, lineage)
            self._lineage = lineage


def _tell(node: Node, focused: bool) -> None:
    if node.alive:
        node.element.handle_focus(focused)
    if node.alive:
        node.element.on_focus_changed.emit(focused)
