"""Which element the keyboard and pad talk to."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from operator import call
from typing import TYPE_CHECKING

from glazier.core.node import Node, shift_state
from glazier.core.states import FOCUS, FOCUS_VISIBLE, FOCUS_WITHIN
from glazier.errors import for_all
from glazier.input.navigation import focusables, is_focusable
from glazier.input.popups import is_in_tool
from glazier.input.steering import follows_unread_text, nearest_sibling

if TYPE_CHECKING:
    from glazier.input.router import Router


class Focus:
    def __init__(self, router: Router) -> None:
        self._router = router
        self._tree = router.tree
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
        self._opened: Node | None = None
        """The container that focus was just given to, whose text must be seen from its start."""
        self.went_back = False
        """Whether focus came by Shift+Tab, Up or Left, and so enters text at its last link."""
        self.reading = False
        """Whether focus is out of sight because the player is reading what comes before or after it."""
        self._told: list[Node | None] = [None, None]
        """Whose hook, and whose signal, last said that it has focus."""
        self._was_typing = False
        self.pressed: Node | None = None
        """What was last pressed, which hears Escape when nothing has focus."""
        self.place: Node | None = None
        """What has focus, or had it or was pressed last. Tab goes on from here."""
        self.stranded = False
        """Whether focus was disabled under a player who navigates, so that directions go on from `place`."""
        self.heir: Node | None = None
        """The sibling of a focused control that went away, as a played card does. Directions land here."""
        self.lost_within: list[Node] = []
        """What was around that control, nearest first."""
        self.heard_cancel: Node | None = None
        """What took the last cancel since focus moved. If that made the control go, its part is done."""
        self._under_overlay: list[Node] = []
        """While focus is in the overlay, as on a toast: what had the keys before, and all around that."""
        self.on_detour = False
        """Whether directions keep to Tab order, since a detour brought focus here."""

    @property
    def typing(self) -> bool:
        node = self.node
        return node is not None and node.alive and node.element.takes_text

    def move_to(self, node: Node | None, engaged: bool = True, back: bool = False) -> None:
        old, self.went_back, self.on_detour = self.node, back, False
        self.engaged = engaged and node is not None
        self._to_reveal, self._opened, self.reading, self.heir = self.engaged, None, False, None
        self._tree.queues.input = True
        self.node, self.place, self.stranded, self.lost_within = node, node or self.place, False, []
        self.heard_cancel = None
        if node is None:  # Escape gives up focus and opens the game's pause menu, which must not hand it back
            self.before = (None, False)
        if old is not None and old is not node:
            old.set_state(FOCUS | FOCUS_VISIBLE, False)
        self._was_typing |= self.typing
        self._mark()
        if old is not node:
            for_all(call, self._news())

    def enter(self, container: Node, engaged: bool = True, reveals: bool = True) -> bool:
        """Focus the container if it can be, else the first thing in it that can."""
        found = container if is_focusable(container) else next(focusables(container), None)
        if found is not None:
            was_due = self._to_reveal
            self.move_to(found, engaged)
            self._to_reveal &= reveals or was_due
            if self.node is found and found is not container:
                self._opened = container
        return found is not None

    def follow_pointer(self, target: Node | None) -> None:
        if target is not None and is_in_tool(target):
            field = next((each for each in self._router.receivers(target) if each.element.takes_text), None)
            if field is not None or (self.node is not None and is_in_tool(self.node)):
                self.move_to(field, engaged=False)
            return
        self.navigating, self.pressed = False, target
        if target is not None and any(each.part == "scrollbar" for each in target.lineage()):
            return  # scrolling to look at something is not leaving the field
        found = next(filter(is_focusable, self._router.receivers(target)), None)
        if found is None and self._router.modals.active is not None and not self.typing:
            self._mark()
            return  # a stray click on a dialog must leave Enter its button
        self.place = target
        self.move_to(found, engaged=False)

    def follow_hover(self, target: Node | None) -> None:
        """Fields are left out, and left alone, since a passing mouse must not start or end typing."""
        router = self._router
        found = next(filter(is_focusable, router.receivers(target)), None)
        if found is None or found is self.node or found.element.takes_text or self.typing or router.capturing:
            return
        menu = router.popups.top_menu()
        if (menu is None or found.is_within(menu)) and not is_in_tool(found):
            self.navigating = True
            self.move_to(found)
            self._to_reveal = False  # scrolling would move it from under the mouse

    def navigate(self) -> None:
        """Note that keys or a pad are in use."""
        self.navigating = True
        self.engaged = self.node is not None
        self._mark()

    def revalidate(self) -> None:
        router = self._router
        if self.node is not None and not router.is_usable(self.node):
            previous = self.before[0]
            # Code that focuses something behind a modal must not take focus out of it.
            stays = router.modals.active is not None and previous is not None and router.is_usable(previous)
            if stays and self._tree.is_on_screen(self.node) and not router.modals.allows(self.node):
                router.modals.return_to(self.node, self.engaged)
            if stays:
                self.move_to(previous, self.before[1])
            else:
                self.recover()
        self.lost_within = [each for each in self.lost_within if self._tree.is_on_screen(each)]
        place = self.place
        if place is not None and not (self._tree.is_on_screen(place) and router.modals.allows(place)):
            self.place, self.heir, self.stranded = None, None, False
        node = self.node
        self.before = router.popups.focus_behind_menus(node, self.engaged)
        if self._was_typing and not self.typing and not self._tree.closed:
            self._was_typing = False
            self._router.host.set_text_input(None)
        self._mark()
        if self.pressed is not None and not self._router.is_usable(self.pressed):
            self.pressed = None
        while self._entered:
            each, inside = self._entered.pop(0)
            if each.alive:
                each.element.handle_focus_within(inside)
        if self._to_reveal and node is not None and node.alive:
            self._to_reveal = False
            self.reading = self._opened is not None and follows_unread_text(self._opened, node)
            self._opened = None
            if not self.reading:
                router.reveals.reveal(node)

    def recover(self) -> None:
        """What had focus cannot be used any more. Leave a player who navigates a way to go on."""
        router, lineage = self._router, self._lineage
        is_navigating = self.navigating and self.engaged and len(lineage) > 1
        if is_navigating and _is_in_overlay(lineage) and len(self._under_overlay) > 1:
            lineage = self._under_overlay
            if router.is_usable(lineage[0]):
                self.move_to(lineage[0])
                return
            self.place = lineage[0]
        done = lineage.index(self.heard_cancel) if self.heard_cancel in lineage else 0
        self.move_to(None)
        self.stranded = is_navigating and self.node is None and not self._tree.closed
        self.lost_within = lineage[done + 1 :] if self.stranded else []
        if self.stranded and not self._tree.is_on_screen(lineage[0]) and lineage[1] is not router.window:
            self.place = self.heir = nearest_sibling(lineage[0], lineage[1])
            self.stranded = self.heir is not None

    def _mark(self) -> None:
        node = self.node
        lineage = [] if node is None else node.lineage()
        if node is not None:
            node.set_state(FOCUS, True)
            node.set_state(FOCUS_VISIBLE, self.navigating and self.engaged)
        if not _is_in_overlay(lineage):
            self._under_overlay = lineage if self.engaged or self.typing else []
        if lineage != self._lineage:
            self._entered += shift_state(FOCUS_WITHIN, self._lineage, lineage)
            self._lineage = lineage

    def _news(self) -> Iterator[Callable[[], None]]:
        """Gains and losses alternate for each element, even when a handler moves focus again."""
        told = self._told
        for focused in (False, True):
            for index, tell in enumerate((_tell_hook, _tell_signal)):
                node = self.node if focused else told[index]
                if told[index] is not self.node:
                    told[index] = node if focused else None
                    if node is not None and node.alive:
                        yield partial(tell, node, focused)


def _is_in_overlay(lineage: list[Node]) -> bool:
    return any(node.part == "overlay" for node in lineage)


def _tell_hook(node: Node, focused: bool) -> None:
    node.element.handle_focus(focused)


def _tell_signal(node: Node, focused: bool) -> None:
    node.element.on_focus_changed.emit(focused)
