"""Sends each neutral event to the part that handles it, and answers the game's guards."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from operator import call
from typing import TYPE_CHECKING, Protocol

from glazier import checks, events
from glazier.backend.host import Host
from glazier.backend.settings import check_size
from glazier.core.states import DISABLED
from glazier.errors import for_all
from glazier.geometry.rect import Pair
from glazier.input.commands import Commands
from glazier.input.devices import Devices
from glazier.input.drag import Drag
from glazier.input.focus import Focus
from glazier.input.keyboard import Keyboard
from glazier.input.modals import Modals
from glazier.input.pad import Pad
from glazier.input.pointer import Pointer, passes_press
from glazier.input.popups import Popups
from glazier.input.reveal import Reveals
from glazier.input.tooltips import Tooltips

if TYPE_CHECKING:
    from glazier.core.node import Node
    from glazier.core.tree import Tree
    from glazier.events import CursorShape

_ACTS = (
    events.PointerDown, events.PointerUp, events.KeyDown, events.TextInput, events.PadDown, events.Stick,
)  # fmt: skip


class Overlays(Protocol):
    """The elements that input shows over the screen. Making elements is for the floor below to do."""

    @property
    def window(self) -> Node:
        """The screen that is shown."""

    @property
    def plane(self) -> Node:
        """Its overlay, which holds popups, tooltips and previews."""

    @property
    def hides_cursor(self) -> bool:
        """Whether the system's pointer must not show."""

    def follow_pointer(self, position: Pair | None) -> None:
        """Move the screen's own picture of the pointer."""

    def show_tooltip(self, content: object, widest: float) -> Node:
        """Add a tooltip to the plane, holding text or an element."""

    def offer_keyboard(self, field: Node) -> bool:
        """Open a way to type with a pad, and return whether there is one."""

    def pass_keyboard(self, keyboard: Node, old: Node, heir: Node) -> None:
        """If it types in one field, have it go on in another."""

    def show_drag_preview(self, source: Node) -> Node | None:
        """Add what follows a drag to the plane, unless making it closed the glazier."""


class Router:
    """The input pass. Each device and concern has a part of its own, and they reach each other through this.

    `handle` takes one event. `revalidate` runs after the tree changed, so that no part holds on to an element
    that is gone, hidden or covered, and `settle` brings hover up to date once a frame.
    """

    overlays: Overlays

    def __init__(self, tree: Tree, host: Host, owns_target: bool) -> None:
        self.tree = tree
        self.host = host
        self.owns_target = owns_target
        self.devices = Devices()
        self.pointer = Pointer(self)
        self.keyboard = Keyboard(self)
        self.pad = Pad(self)
        self.focus = Focus(self)
        self.commands = Commands(self)
        self.modals = Modals(self)
        self.popups = Popups(self)
        self.tooltips = Tooltips(self)
        self.drag = Drag(self)
        self.reveals = Reveals(tree)
        self._cursor: CursorShape | None = None
        self._settling = False
        self._named: Node | None = None

    @property
    def window(self) -> Node:
        return self.overlays.window

    def is_usable(self, node: Node) -> bool:
        on_screen = node.alive and self.tree.is_on_screen(node)
        return on_screen and not node.state & DISABLED and self.modals.allows(node)

    def receivers(self, node: Node | None) -> Iterator[Node]:
        """Who may be offered an event, nearest first. Each is checked in turn, as a handler may end it."""
        for each in [] if node is None else list(node.lineage()):
            if each.alive and not each.state & DISABLED and self.modals.allows(each):
                yield each

    @property
    def capturing(self) -> bool:
        node = self.focus.node
        return node is not None and node.alive and node.values.captures_input

    @property
    def game_may_have_keys(self) -> bool:
        return not (self.focus.typing or self.capturing or self.modals.active is not None)

    @property
    def game_may_have_pointer(self) -> bool:
        return self.modals.active is None and (self.host.game_has_finger or not self.pointer.over_ui)

    def offer_capture(
        self,
        event: events.KeyDown | events.PadDown | events.PointerDown | events.Stick | events.Wheel,
    ) -> bool:
        if not self.capturing or self.focus.node is None:
            return False
        self.focus.node.element.handle_captured(event)
        return True

    def handle(self, event: events.Event) -> bool:
        try:
            try:
                self.devices.note(event)
            finally:
                self.tree.sync()
            self.catch_up(event)
        finally:  # a release that an unrelated handler's exception swallowed would leave its key stuck
            used = not self.tree.closed and self._route(event)
        return used

    def catch_up(self, event: events.Event | None = None) -> None:
        """Bring what an event, or the repeat of a key, is about to reach up to date with the game."""
        tree, pointer = self.tree, self.pointer
        if tree.closed or not (isinstance(event, _ACTS) or event is None or pointer.pressed):
            return
        # Other bindings wait for the next frame, so that a press finds things where they were drawn.
        tree.bindings.read_newly_shown()
        tree.sync()
        drops = self.drag.by_pointer
        if isinstance(event, events.PointerDown) or (isinstance(event, events.PointerUp) and drops):
            pointer.position = (event.x, event.y)
            self._announce(pointer.target(), by_place=True)
        self._announce(self.drag.source or pointer.pressed, by_place=False)
        if not isinstance(event, events.PointerMove | events.PointerDown | events.PointerUp):
            self._announce(self.focus.node, by_place=False)

    def caught_up(self, node: Node) -> Node:
        """Likewise for an action that names its node. Return that, or the one that has taken its place."""
        self._named = node
        try:
            self._announce(node, by_place=False)
            return self._named
        finally:
            self._named = None

    def _announce(self, target: Node | None, by_place: bool) -> None:
        for node in [] if target is None else self.popups.lineage(target)[::-1]:
            if target is not None and target.alive:
                node.element.prepare_for_input(target.element, by_place)
        self.tree.sync()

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
            case events.Trigger():
                return self.pad.trigger(event)
            case events.PadRemoved():
                self.pad.remove(event.pad)
            case events.FocusLost():
                self._suspend()
            case events.Resize():
                self.host.resize(*checks.named("Resize", "size", check_size, (event.width, event.height)))
        return False

    def revalidate(self) -> None:
        """Let go of whatever was destroyed, hidden, disabled or covered by a modal."""
        for part in (self.modals, self.popups, self.reveals, self.focus, self.pointer, self.drag, self.pad):
            if not self.tree.closed:
                part.revalidate()

    def settle(self) -> None:
        """Bring the UI up to date, and then hover, which may change it again."""
        tree = self.tree
        tree.sync()
        if self._settling or tree.closed:
            return
        if self.pointer.moved:
            self._settling = True
            try:
                self._follow_pointer()
            finally:
                self._settling = False
        elif tree.stats.styled:
            self._show_cursor()

    def _follow_pointer(self) -> None:
        tree = self.tree
        for _ in range(2):  # a tooltip is measured before it can be placed
            if not self.pointer.moved or tree.closed:
                return
            self.pointer.update_hover()
            if tree.closed:
                return
            self.tooltips.follow()
            self.overlays.follow_pointer(None if self.host.pointer_captured() else self.pointer.position)
            tree.sync()
            if not tree.closed:
                self._show_cursor()
            if self.tooltips.showing is None:
                return

    def _show_cursor(self) -> None:
        pointer = self.pointer
        node = pointer.holder or (pointer.hovered[0] if pointer.hovered and pointer.over_ui else None)
        shape = (node or self.window).style.cursor
        cursor: CursorShape | None = None if node is None and shape == "default" else shape
        if self.drag.by_pointer:
            cursor = "grab"
        elif pointer.hovered and pointer.position is not None and pointer.hovered[0].alive:
            cursor = pointer.cursor or cursor
        if self.overlays.hides_cursor:
            cursor = "none"
        if cursor != self._cursor:
            self._cursor = cursor
            self.host.set_cursor(cursor)

    def _suspend(self) -> None:
        self.keyboard.suspend()
        self.pad.suspend()
        self.pointer.buttons.suspend()
        self.commands.release()
        self.tooltips.dismiss()
        self.end_gestures()

    def cancel_within(self, top: Node, keep_drag: bool) -> None:
        """End whatever is in progress in a subtree. A handler that raises stops none of it."""
        steps = [partial(self.drag.cancel_within, top, keep_drag)]
        parts = (self.pointer, self.commands, self.keyboard, self.pad, self.tooltips)
        steps += [partial(part.cancel_within, top) for part in parts]
        # Widgets go before popups, since focus that leaves a popup commits what was typed in it.
        steps += [partial(_tell_cancelled, node) for node in self.popups.subtree(top)]
        for_all(call, [*steps, partial(self.popups.cancel_within, top)])

    def in_progress_within(self, top: Node) -> dict[Node, str]:
        """What the player is busy with in a subtree, or in a popup of it, and how."""
        focus = self.focus
        busy: dict[Node | None, str] = {node: "edit" for node in top.tree.edits.typed_in if node.alive}
        if focus.typing or self.capturing:
            busy[focus.node] = "edit" if self.capturing else "typing"
        busy[self.popups.top_menu()] = "menu"
        busy[self.drag.source] = "drag"
        busy.setdefault(self.pointer.about_to_drag, "drag")
        pressed = self.pointer.pressed
        if pressed is not None and busy.get(pressed, "typing") == "typing":
            busy[pressed] = "click" if passes_press(pressed) else "press"
        return {
            node: how for node, how in busy.items() if node is not None and top in self.popups.lineage(node)
        }

    def pass_on(self, old: Node, heir: Node) -> None:
        """Move focus, a press, a drag, a held key and a tooltip to the element that takes another's place."""
        in_progress = self.tree.edits, self.pointer, self.drag, self.keyboard, self.tooltips
        for part in (*in_progress, self.popups, self.modals):
            part.pass_on(old, heir)
        if self.pad.keyboard is not None:
            self.overlays.pass_keyboard(self.pad.keyboard, old, heir)
        if self._named is old:
            self._named = heir
        self.focus.pass_on(old, heir)

    def end_gestures(self) -> None:
        """End any press and drag, with no release and no drop."""
        try:
            self.pointer.cancel()
        finally:
            self.drag.cancel()


def _tell_cancelled(node: Node) -> None:
    if node.alive:
        node.element.handle_input_cancelled()
