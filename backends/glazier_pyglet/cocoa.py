"""What pyglet's events leave out on macOS, asked of Cocoa itself."""

from collections.abc import Callable
from functools import cache
from typing import Any

import pyglet

# Virtual key codes from 0 on, which name places on a US keyboard.
_LATIN_BY_KEY_CODE = dict(enumerate("asdfhgzxcv bqweryt             ou ip lj k    nm"))
_KEY_DOWN = 10  # NSEventTypeKeyDown
_CANCEL, _NOW = 0, 1  # NSApplicationTerminateReply

quit_listeners: list[Callable[[], None]] = []
"""While there are any, Cmd+Q and the Dock's Quit call them instead of ending the process."""


def current_event() -> Any:
    """The NSEvent that is being dispatched, if any."""
    loop: Any = pyglet.app.platform_event_loop
    return loop.NSApp.currentEvent()


def unnamed_key() -> str:
    """The key that pyglet has no symbol for, as in a Cyrillic layout. A letter is named by its place."""
    event = current_event()
    code = -1 if event is None else int(event.keyCode())
    return _LATIN_BY_KEY_CODE.get(code, "").strip() or f"key_{code}"


class InputMethod:
    """Tells which keys the input method used. pyglet lets it see each, and dispatches it all the same."""

    def __init__(self, window: Any) -> None:
        self._window = window
        self._was_composing = self._passed_on = False

    def note_text(self) -> None:
        """Text that comes with no key, from a click on a candidate, ends the composition."""
        event = current_event()
        if event is None or event.type() != _KEY_DOWN:
            self._was_composing = False

    def note_command(self) -> None:
        """The key came through as a motion or a new line, as Enter does after committing Korean."""
        self._passed_on = True

    def used_key(self) -> bool:
        """Call once for each press."""
        was_composing, passed_on = self._was_composing, self._passed_on
        self._was_composing, self._passed_on = self._is_composing(), False
        return (was_composing or self._was_composing) and not passed_on

    def reset(self) -> None:
        """After a click, a release or a change of focus."""
        self._was_composing, self._passed_on = self._is_composing(), False

    def _is_composing(self) -> bool:
        return bool(self._window._nsview._textview.hasMarkedText())


def needs_native_loop() -> bool:
    """Whether pyglet has chosen `NSApp.run`, as on an M1, where events that are pumped stop arriving."""
    return type(pyglet.app.event_loop).__name__ == "CocoaAlternateEventLoop"


@cache
def intercept_quit() -> None:
    """Give pyglet's application delegate the method by which Cocoa asks before it ends the process."""
    from pyglet.app import cocoa

    def applicationShouldTerminate_(delegate: object, sender: object) -> int:  # the name is the selector
        for listener in quit_listeners:
            listener()
        return _CANCEL if quit_listeners else _NOW

    cocoa._AppDelegate_Implementation._AppDelegate.method("Q@")(applicationShouldTerminate_)
