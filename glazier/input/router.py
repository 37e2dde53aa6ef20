"""Sends each neutral event to the part that handles it, and answers the game's guards."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from glazier import events
from glazier.backend.settings import check_size
from glazier.input.commands import Commands
from glazier.input.drag import Drag
from glazier.input.focus import Focus
from glazier.input.keyboard import Keyboard
from glazier.input.modals import Modals
from glazier.input.pad import Pad
from glazier.input.pointer import Pointer
from glazier.input.popups import Popups
from glazier.input.tooltips import Tooltips
from glazier.tree import checks
from glazier.tree.effects import DISABLED

if TYPE_CHECKING:
    from glazier.backend.host import CursorShape
    from glazier.elements.element import SleekElement
    from glazier.elements.window import SleekWindow
    from glazier.engine import Engine
    from glazier.tree.node import Node


class Router:
    root: SleekWindow

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.pointer = Pointer(self)
        self.keyboard = Keyboard(self)
        self.pad = Pad(self)
        self.focus = Focus(self)
        self.commands = Commands(self)
        self.modals = Modals(self)
        self.popups = Popups(self)
        self.tooltips = Tooltips(self)
        self.drag = Drag(self)
        self._cursor: CursorShape | None = None
        self._settling = False

    @property
    def window(self) -> Node:
        return self.root._node

    def overlay(self) -> SleekElement:
        return self.root.overlay

    def is_usable(self, node: Node) -> bool:
        on_screen = node.alive and self.engine.is_on_screen(node)
        return on_screen and not node.state & DISABLED and self.modals.allows(node)

    def receivers(self, node: Node | None) -> Iterator[Node]:
        """Who may be offered an event, nearest first. Each is checked in turn, as a handler may end it."""
        for each in [] if node is None else list(node.lineage()):
            if each.alive and not each.state & DISABLED and self.modals.allows(each):
                yield each

    @property
    def capturing(self) -> bool:
        node = self.focus.node
        return node is not None and node.alive and node.element._captures_input

    @property
    def game_may_have_keys(self) -> bool:
        return not (self.focus.typing or self.capturing or self.modals.active is not None)

    @property
    def game_may_have_pointer(self) -> bool:
        return self.modals.active is None and not self.pointer.over_ui

    def offer_capture(self, event: events.KeyDown | events.PadDown | events.PointerDown) -> bool:
        if not self.capturing or self.focus.node is None:
            return False
        self.focus.node.element.handle_captured(event)
        return True

    def handle(self, event: events.Event) -> bool:
        try:
            self.engine.sync()
        finally:  # a release that an unrelated handler's exception swallowed would leave its key stuck
            used = not self.engine.closed and self._route(event)
        return used

    def _route(self, event: events.Event) -> bool:
        match event:
            case events.PointerMove():
                return self.pointer.move((event.x, event.y))
            case events.PointerDown():
                return self.pointer.down(event)
            case events.PointerUp():
                return self.pointer.up(event)
            case events.PointerLeave():
                self.pointer.move(None)
            case events.Wheel():
                return self.pointer.wheel(event)
            case events.KeyDown():
                return self.keyboard.down(event)
            case events.KeyUp():
                return self.keyboard.up(event)
            case events.TextInput():
                return self.keyboard.text(event)
            case events.Composition():
                return self.keyboard.composition(event)
            case events.PadDown():
                return self.pad.down(event)
            case events.PadUp():
                return self.pad.up(event)
            case events.Stick():
                return self.pad.stick(event)
            case events.PadRemoved():
                self.pad.remove(event.pad)
            case events.FocusLost():
                self._suspend()
            case events.Resize():
                self.engine.host.resize(
                    *checks.named("Resize", "size", check_size, (event.width, event.height))
                )
        return False

    def revalidate(self) -> None:
        """Let go of whatever was destroyed, hidden, disabled or covered by a modal."""
        for part in (self.modals, self.popups, self.focus, self.pointer, self.drag):
            if not self.engine.closed:
                part.revalidate()

    def settle(self) -> None:
        """Bring the UI up to date, and then hover, which may change it again."""
        engine = self.engine
        engine.sync()
        if self._settling or engine.closed:
            return
        if self.pointer.moved:
            self._settling = True
            try:
                self._follow_pointer()
            finally:
                self._settling = False
        elif engine.stats.styled:
            self._show_cursor()

    def _follow_pointer(self) -> None:
        engine = self.engine
        for _ in range(2):  # a tooltip is measured before it can be placed
            if not self.pointer.moved or engine.closed:
                return
            self.pointer.update_hover()
            if engine.closed:
                return
            self.tooltips.follow()
            self.root._follow_pointer(None if engine.host.pointer_captured() else self.pointer.position)
            engine.sync()
            if not engine.closed:
                self._show_cursor()
            if self.tooltips.showing is None:
                return

    def _show_cursor(self) -> None:
        pointer, root = self.pointer, self.root
        node = pointer.holder or (pointer.hovered[0] if pointer.hovered and pointer.over_ui else None)
        shape = (node or self.window).style.cursor
        cursor: CursorShape | None = None if node is None and shape == "default" else shape
        if self.drag.by_pointer:
            cursor = "grab"
        elif pointer.hovered and pointer.position is not None and pointer.hovered[0].alive:
            cursor = pointer.hovered[0].element._hover_cursor or cursor
        if not root._show_cursor or root._cursor_image is not None:
            cursor = "none"
        if cursor != self._cursor:
            self._cursor = cursor
            self.engine.host.set_cursor(cursor)

    def _suspend(self) -> None:
        self.keyboard.suspend()
        self.pad.suspend()
        self.pointer.buttons.suspend()
        self.commands.release()
        self.tooltips.dismiss()
        self.end_gestures()

    def end_gestures(self) -> None:
        """End any press and drag, with no release and no drop."""
        try:
            self.pointer.cancel()
        finally:
            self.drag.cancel()
