"""Keys and typed text."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, cast, get_args

from glazier.events import (
    CONFIRM_KEYS,
    Composition,
    Direction,
    KeyDown,
    KeyUp,
    Modifier,
    Modifiers,
    TextInput,
)
from glazier.input.ownership import Ownership
from glazier.input.repeat import Repeater
from glazier.input.steps import marking_steps

if TYPE_CHECKING:
    from glazier.core.node import Node
    from glazier.input.router import Router

_DIRECTIONS = ("up", "down", "left", "right")
_PAGING = ("page_up", "page_down", "home", "end")
_MODIFIER_KEYS = ("shift", "ctrl", "alt", "meta", "caps_lock")
_MODIFIER_OF_KEY: dict[str, Modifiers] = {
    f"{side}_{name}": frozenset({name}) for side in ("left", "right") for name in get_args(Modifier)
}


def _serial_of(node: Node | None) -> int | None:
    return None if node is None else node.serial


class Keyboard:
    def __init__(self, router: Router) -> None:
        self._router = router
        self.keys = Ownership()
        self.shortcuts: list[Callable[[KeyDown], bool]] = []
        self.game_binds_tab = False
        """Whether one of the game's actions has Tab, which then starts no navigation."""
        self._repeater = Repeater(router.tree.clock, 1 / 30)
        self._repeats_on: int | None = None
        """The serial of what had focus when the key that repeats went down."""
        self._spent_key: str | None = None
        """A held key that was not typed into a field. The text that it sends must not be either."""
        self._spent_text: str | None = None
        self._spent_on: int | None = None
        """The serial of who heard that key. Its text may find a row there, but not in what the key opened."""
        self._chord_key: str | None = None
        """A key that went down with Ctrl, Alt or Meta. X11 may send its letter all the same."""
        self._modifiers: Modifiers = frozenset()
        """Those held now, which a repeat takes in place of the ones that its key was pressed with."""

    def down(self, event: KeyDown) -> bool:
        router, key = self._router, event.key
        if key in self.keys.held:
            return self.keys.held[key] or router.modals.active is not None  # the system repeats it
        is_modifier = key.endswith(_MODIFIER_KEYS)
        self._modifiers = event.modifiers.union(_MODIFIER_OF_KEY.get(key, ()))
        focused = router.focus.node
        typed = router.focus.typing and not router.capturing
        if not is_modifier:
            makes_text = (
                len(key) == 1 or key == "space" or (key.startswith("keypad") and key != "keypad_enter")
            )
            makes_text = makes_text and event.modifiers.isdisjoint(("ctrl", "meta"))
            self._spent_key = key if makes_text and not typed else None
            is_chord = len(key) == 1 and self._is_command(event) and "right_alt" not in self.keys.held
            self._chord_key = key if is_chord else None
            self._spent_text = event.sent_text or None
            self._spent_on = None if router.capturing else self._listener_serial()
            self._repeater.stop()
        # Owned before any handler runs, so that one which raises cannot unbalance it.
        self.keys.press(key, True)
        if router.offer_capture(event):
            return True
        guarded = router.modals.active is not None or (typed and not self._is_command(event))
        repeats = not is_modifier and (focused or router.window).element.repeats_key(key)
        used = self._dispatch(event)
        if used and repeats and key in self.keys.held:
            self._repeats_on = _serial_of(focused)
            self._repeater.start(key, lambda: self._repeat(key))
        self.keys.hand_over(key, used or guarded)
        return used or guarded

    def up(self, event: KeyUp) -> bool:
        self._repeater.stop(event.key)
        self._modifiers = self._modifiers.difference(_MODIFIER_OF_KEY.get(event.key, ()))
        if event.key == self._spent_key:
            self._spent_key = None
        if event.key in CONFIRM_KEYS:
            self._router.commands.release()
        return self.keys.release(event.key)

    def text(self, event: TextInput) -> bool:
        is_letter = len(event.text) == 1 and event.text.isprintable()
        if is_letter and self._chord_key in self.keys.held and self._modifiers - {"shift"}:
            return self.keys.held[self._chord_key]
        if self._spent_key is not None and self._spent_text in (None, event.text):
            self._spent_text = event.text
            by_ui = self.keys.held.get(self._spent_key, False)
            return (self._spent_on == self._listener_serial() and self._offer_typed(event)) or by_ui
        focus = self._router.focus
        if focus.typing and focus.node is not None:
            focus.node.element.handle_text(event.text)
            return True
        return self._offer_typed(event) or not self._router.game_may_have_keys

    def _listener_serial(self) -> int | None:
        return _serial_of(self._router.commands.listener())

    def _offer_typed(self, event: TextInput) -> bool:
        return self._router.commands.offer(lambda element: element.handle_typed(event.text))

    def composition(self, event: Composition) -> bool:
        focus = self._router.focus
        if not focus.typing or focus.node is None:
            return False
        focus.node.element.handle_composition(event)
        return True

    def suspend(self) -> None:
        self._repeater.stop()
        self._spent_key = None
        self.keys.suspend()

    def cancel_within(self, top: Node) -> None:
        """A held key must not go on to act on what is shown there next. One that moves focus may."""
        focus, key = self._router.focus, self._repeater.held
        if focus.node is not None and focus.node.is_within(top) and not self._navigates(key):
            self._repeater.stop()

    def pass_on(self, old: Node, heir: Node) -> None:
        if self._repeats_on == old.serial:
            self._repeats_on = heir.serial

    def _is_command(self, event: KeyDown) -> bool:
        """Whether it is a function key or a chord, which the game gets if a field has no use for it."""
        key, held = event.key, event.modifiers
        if key.endswith(_MODIFIER_KEYS):
            return False
        if "alt" in held and "meta" not in held and (len(key) == 1 or key == "space"):
            # Option types on macOS, and so does AltGr, which comes as the right Alt or as Ctrl with Alt.
            return not (sys.platform == "darwin" or "ctrl" in held or "right_alt" in self.keys.held)
        return bool(held - {"shift"}) or (key[0] == "f" and key[1:].isdigit())

    def _navigates(self, key: object) -> bool:
        return key == "tab" or (key in _DIRECTIONS and not self._router.focus.typing)

    def _repeat(self, key: str) -> bool:
        """A held Backspace must not go on deleting in whichever field is focused next."""
        router = self._router
        router.catch_up()
        if router.tree.closed or router.capturing:
            return False
        goes_on = self._navigates(key) or _serial_of(router.focus.node) == self._repeats_on
        return goes_on and self._dispatch(KeyDown(key, self._modifiers, repeat=True))

    def _dispatch(self, event: KeyDown) -> bool:
        router, key = self._router, event.key
        commands = router.commands
        if key == "escape" and router.drag.source is not None:
            return commands.cancel()
        typing = router.focus.typing
        # After a click the keys stay the game's, apart from the chords that turn a page.
        first = commands.listener() or (router.focus.node if event.page_turn else None)
        with marking_steps(first):
            if any(node.element.handle_key(event) for node in router.receivers(first)):
                return True
        if router.modals.active is None and any(shortcut(event) for shortcut in list(self.shortcuts)):
            return True
        if router.tree.closed or event.modifiers - {"shift"}:
            return False
        if key == "tab" and self.game_binds_tab and commands.listener() is None:
            return False
        if key == "tab":
            return commands.step(-1 if event.modifiers else 1)
        if key == "escape":
            return commands.cancel()
        if key in _PAGING and (listener := commands.listener()) is not None:
            return commands.offer_beside(listener, lambda element: element.handle_key(event))
        if key in _DIRECTIONS:
            return commands.direction(cast(Direction, key), may_start=False)
        return key in CONFIRM_KEYS and not typing and commands.confirm()
