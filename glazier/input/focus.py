"""Which element the keyboard and pad talk to."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from operator import call
from typing import TYPE_CHECKING

from glazier.core.node import Node, shift_state
from glazier.core.states import FOCUS, FOCUS_VISIBLE, FOCUS_WITHIN
from glazier.errors import for_all
from glazier.input.bookmark import Bookmark, Trace
from glazier.input.heirs import nearest_heir, trace_of
from glazier.input.navigation import focusables, is_focusable
from glazier.input.popups import is_in_tool
from glazier.input.steering import follows_unread_text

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
        self.trail = [Bookmark()]
        """Where focus was until this frame and has been since, for a modal that is yet to be noticed."""
        self._lineage: list[Node] = []
        self._trace = Trace()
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
        self._around_pressed: list[Node] = []
        self.place: Node | None = None
        """What has focus, or had it or was pressed last. Tab goes on from here."""
        self.stranded = False
        """Whether focus was disabled under a player who navigates, so that directions go on from `place`."""
        self.heir: Node | None = None
        """The sibling of a focused control that went away, as a played card does. Directions land here."""
        self._heir_mark = Bookmark()
        self.lost_within: list[Node] = []
        """What was around a focused or pressed control that went away, nearest first. It hears one cancel."""
        self.heard_cancel: Node | None = None
        """What took the last cancel since focus moved. If that made the control go, its part is done."""
        self._under_overlay = Bookmark()
        """While focus is in the overlay, as on a toast: what had the keys before."""
        self.on_detour = False
        """Whether directions keep to the order of detours, since one on the way here cut off a move."""

    @property
    def typing(self) -> bool:
        node = self.node
        return node is not None and node.alive and node.element.takes_text

    def bookmark(self) -> Bookmark:
        return Bookmark(self.node, self.engaged, self._lineage[1:], self._trace)

    def move_to(self, node: Node | None, engaged: bool = True, back: bool = False) -> None:
        old, self.went_back, self.on_detour = self.node, back, False
        self.engaged = engaged and node is not None
        self._to_reveal, self._opened, self.reading, self.heir = self.engaged, None, False, None
        self._tree.queues.input = True
        self.node, self.place, self.stranded, self.lost_within = node, node or self.place, False, []
        self.heard_cancel = None
        if node is None:  # Escape gives up focus and opens the game's pause menu, which must not hand it back
            self.trail = [Bookmark()]
        if old is not None and old is not node:
            old.set_state(FOCUS | FOCUS_VISIBLE, False)
        self._was_typing |= self.typing
        self._mark()
        if old is not node:
            self.trail.append(self._router.popups.focus_behind_menus(self.bookmark()))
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

    def pass_on(self, old: Node, heir: Node) -> None:
        if self.node is old:
            self.enter(heir, engaged=self.engaged, reveals=False)
        elif self.place is old:
            self.place, self.heir = heir, heir if self.heir is old else self.heir

    def follow_pointer(self, target: Node | None) -> None:
        if target is not None and is_in_tool(target):
            field = next((each for each in self._router.receivers(target) if each.element.takes_text), None)
            if field is not None or (self.node is not None and is_in_tool(self.node)):
                self.move_to(field, engaged=False)
            return
        self.navigating, self.pressed = False, target
        self._around_pressed = [] if target is None else target.lineage()[1:]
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
        self.navigating, self.heard_cancel = True, None
        self.engaged = self.node is not None
        self._mark()

    def revalidate(self) -> None:
        router = self._router
        if self.node is not None and not router.is_usable(self.node):
            previous, engaged = self.trail[0].node, self.trail[0].engaged
            # Code that focuses something behind a modal must not take focus out of it.
            stays = router.modals.active is not None and previous is not None and router.is_usable(previous)
            if stays and self._tree.is_on_screen(self.node) and not router.modals.allows(self.node):
                router.modals.return_to(self.bookmark())
            if stays:
                self.move_to(previous, engaged)
            else:
                self.go_back(self.bookmark())
        if self.pressed is not None and not router.is_usable(self.pressed):
            if self.node is None and not self.lost_within:
                self.lost_within, self.heard_cancel = self._yet_to_hear(self._around_pressed), None
            self.pressed, self._around_pressed = None, []
        if self.lost_within and not router.is_usable(self.lost_within[0]):
            self.lost_within, self.heard_cancel = self._yet_to_hear(self.lost_within), None
        self._follow_heir()
        place = self.place
        if place is not None and not (self._tree.is_on_screen(place) and router.modals.allows(place)):
            self.place, self.heir, self.stranded = None, None, False
        node = self.node
        if self._was_typing and not self.typing and not self._tree.closed:
            self._was_typing = False
            self._router.host.set_text_input(None)
        self._mark()
        self.trail = [router.popups.focus_behind_menus(self.bookmark())]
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

    def go_back(self, mark: Bookmark) -> None:
        """Focus a control again. If it cannot be used any more, leave the player a way to go on."""
        router, (node, engaged, around, trace) = self._router, mark
        if node is not None and router.is_usable(node):
            self.move_to(node, engaged)
            return
        is_navigating = self.navigating and engaged and bool(around)
        if is_navigating and self._under_overlay.node not in (None, node) and self._has_closed(around):
            self.go_back(self._under_overlay)
            return
        lost_within = self._yet_to_hear(around)
        self.move_to(None)
        if self.node is not None or self._tree.closed:  # by a handler
            return
        self.lost_within = lost_within
        if is_navigating and node is not None:
            self.place, self.stranded = node, True
            if not self._tree.is_on_screen(node) and around[0] is not router.window:
                self._leave_to(nearest_heir(node, around, trace))

    def _leave_to(self, heir: Node | None) -> None:
        self.place = self.heir = heir
        self.stranded = heir is not None
        lineage = [] if heir is None else heir.lineage()
        self._heir_mark = Bookmark(heir, True, lineage[1:], trace_of(lineage))

    def _follow_heir(self) -> None:
        """The heir's own row may go too, before the player has moved."""
        heir, mark = self.heir, self._heir_mark
        if heir is None or heir is not self.place:
            self._heir_mark = Bookmark()
        elif self._tree.is_on_screen(heir):
            self._leave_to(heir)
        elif mark.node is heir:
            self._leave_to(nearest_heir(heir, mark.around, mark.trace))

    def _has_closed(self, around: Sequence[Node]) -> bool:
        """Whether a control went with something in the overlay, as with a toast, and not by itself."""
        if not _is_in_overlay(around) or self._router.commands.trap() in around:
            return False
        return around[0].part == "overlay" or not self._router.is_usable(around[0])

    def _yet_to_hear(self, around: Sequence[Node]) -> list[Node]:
        """Those that the next cancel is for, once what was in them has gone."""
        done = around.index(self.heard_cancel) + 1 if self.heard_cancel in around else 0
        return [*filter(self._router.is_usable, around[done:])]

    def _mark(self) -> None:
        node = self.node
        lineage = [] if node is None else node.lineage()
        if node is not None:
            self._trace = trace_of(lineage) if node.alive else self._trace
            node.set_state(FOCUS, True)
            node.set_state(FOCUS_VISIBLE, self.navigating and self.engaged)
        if lineage != self._lineage:
            self._entered += shift_state(FOCUS_WITHIN, self._lineage, lineage)
            self._lineage = lineage
        if not _is_in_overlay(lineage):
            self._under_overlay = (
                self.bookmark()._replace(engaged=True) if self.engaged or self.typing else Bookmark()
            )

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


def _is_in_overlay(lineage: Sequence[Node]) -> bool:
    return any(node.part == "overlay" for node in lineage)


def _tell_hook(node: Node, focused: bool) -> None:
    node.element.handle_focus(focused)


def _tell_signal(node: Node, focused: bool) -> None:
    node.element.on_focus_changed.emit(focused)
