"""The keys that edit text on each platform."""

from __future__ import annotations

import sys
from typing import Literal, TypeAlias

from glazier.events import Modifiers

Command: TypeAlias = Literal[
    "left", "right", "word_left", "word_right", "up", "down", "page_up", "page_down",
    "row_start", "row_end", "text_start", "text_end",
    "backspace", "delete", "backspace_word", "delete_word", "backspace_row",
    "select_all", "copy", "cut", "paste", "undo", "redo", "enter", "submit", "escape",
]  # fmt: skip

_EVERYWHERE: dict[str, Command] = {
    "left": "left", "right": "right", "up": "up", "down": "down",
    "page_up": "page_up", "page_down": "page_down",
    "home": "row_start", "end": "row_end", "backspace": "backspace", "delete": "delete",
    "enter": "enter", "keypad_enter": "enter", "escape": "escape",
}  # fmt: skip
_WINDOWS_AND_LINUX: dict[str, Command] = _EVERYWHERE | {
    "ctrl+left": "word_left", "ctrl+right": "word_right", "ctrl+home": "text_start", "ctrl+end": "text_end",
    "ctrl+backspace": "backspace_word", "ctrl+delete": "delete_word",
    "ctrl+a": "select_all", "ctrl+c": "copy", "ctrl+x": "cut", "ctrl+v": "paste",
    "ctrl+insert": "copy", "shift+delete": "cut", "shift+insert": "paste",
    "ctrl+z": "undo", "ctrl+y": "redo", "ctrl+shift+z": "redo",
    "ctrl+enter": "submit", "ctrl+keypad_enter": "submit",
}  # fmt: skip
_MACOS: dict[str, Command] = _EVERYWHERE | {
    "alt+left": "word_left", "alt+right": "word_right", "meta+left": "row_start", "meta+right": "row_end",
    "meta+up": "text_start", "meta+down": "text_end", "ctrl+a": "row_start", "ctrl+e": "row_end",
    "alt+backspace": "backspace_word", "alt+delete": "delete_word", "meta+backspace": "backspace_row",
    "meta+a": "select_all", "meta+c": "copy", "meta+x": "cut", "meta+v": "paste",
    "meta+z": "undo", "meta+shift+z": "redo", "meta+enter": "submit", "meta+keypad_enter": "submit",
}  # fmt: skip


def command_for(key: str, modifiers: Modifiers) -> Command | None:
    """Shift, where it has no meaning of its own, leaves the command as it is and extends the selection."""
    table = _MACOS if sys.platform == "darwin" else _WINDOWS_AND_LINUX
    return table.get("+".join([*sorted(modifiers), key])) or table.get(
        "+".join([*sorted(modifiers - {"shift"}), key])
    )
