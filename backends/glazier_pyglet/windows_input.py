"""What pyglet leaves out of Windows's messages: the sideways wheel, and which Enter key it was."""

from collections.abc import Callable
from ctypes import c_short
from functools import partial
from typing import Any

_KEY_MESSAGES = (0x100, 0x101, 0x104, 0x105)  # WM_KEYDOWN, WM_KEYUP and their SYS forms
_WM_MOUSEHWHEEL = 0x20E
_EXTENDED_KEY = 1 << 24
_WHEEL_STEP = 120


class WindowsInput:
    """Wraps entries of the table in which a pyglet window looks up its messages."""

    def __init__(self, window: Any, scroll_right: Callable[[float], bool]) -> None:
        self.key_is_extended = False
        """While a key is being dispatched. For Enter it means the keypad's."""
        self._scroll_right: Callable[[float], bool] | None = scroll_right
        table = window._event_handlers
        for message in (*_KEY_MESSAGES, _WM_MOUSEHWHEEL):
            table[message] = partial(self._on_message, table.get(message))
        # The wheel's messages go to the window that has focus or to the view under the pointer, by a setting.
        table = window._view_event_handlers
        table[_WM_MOUSEHWHEEL] = partial(self._on_message, table.get(_WM_MOUSEHWHEEL))

    def close(self) -> None:
        """The wrappers stay, since another UI may have wrapped them, and only pass messages on."""
        self._scroll_right = None

    def _on_message(
        self, theirs: Callable[..., int | None] | None, message: int, word: int, bits: int
    ) -> int | None:
        if message != _WM_MOUSEHWHEEL:
            self.key_is_extended = bool(bits & _EXTENDED_KEY)
        elif self._scroll_right is not None and self._scroll_right(c_short(word >> 16).value / _WHEEL_STEP):
            return 0
        if theirs is not None:
            return theirs(message, word, bits)
        return 0 if message == _WM_MOUSEHWHEEL else None  # or the view would pass it up, to be sent twice
