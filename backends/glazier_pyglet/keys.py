"""pyglet's key symbols and modifier bits, as neutral names."""

import ctypes
from functools import cache
from typing import Any

from pyglet.window import key

from glazier.backend.keys import modifier_reader

_KEYPAD_WITHOUT_NUM_LOCK = ("INSERT", "END", "DOWN", "NEXT", "LEFT", "BEGIN", "RIGHT", "HOME", "UP", "PRIOR")
_NAMES = {
    key.ENTER: "enter", key.ESCAPE: "escape", key.SPACE: "space", key.TAB: "tab", key.BACKSPACE: "backspace",
    key.DELETE: "delete", key.INSERT: "insert", key.HOME: "home", key.END: "end", key.PAGEUP: "page_up",
    key.PAGEDOWN: "page_down", key.UP: "up", key.DOWN: "down", key.LEFT: "left", key.RIGHT: "right",
    key.CAPSLOCK: "caps_lock", key.NUMLOCK: "num_lock", key.SCROLLLOCK: "scroll_lock", key.MENU: "menu",
    key.PAUSE: "pause", key.PRINT: "print_screen",
    key.LSHIFT: "left_shift", key.RSHIFT: "right_shift", key.LCTRL: "left_ctrl", key.RCTRL: "right_ctrl",
    key.LALT: "left_alt", key.RALT: "right_alt", key.LOPTION: "left_alt", key.ROPTION: "right_alt",
    key.LMETA: "left_alt", key.RMETA: "right_alt",  # What X11 calls Alt while Shift is held.
    0xFE03: "right_alt",  # AltGr, which X11 calls ISO_Level3_Shift.
    key.LWINDOWS: "left_meta", key.RWINDOWS: "right_meta",
    key.LCOMMAND: "left_meta", key.RCOMMAND: "right_meta",
    key.NUM_ENTER: "keypad_enter", key.NUM_ADD: "keypad_plus", key.NUM_SUBTRACT: "keypad_minus",
    key.NUM_MULTIPLY: "keypad_multiply", key.NUM_DIVIDE: "keypad_divide", key.NUM_DECIMAL: "keypad_period",
    key.NUM_SEPARATOR: "keypad_period", key.NUM_DELETE: "keypad_period",
    **{getattr(key, f"NUM_{digit}"): f"keypad_{digit}" for digit in range(10)},
    **{getattr(key, f"NUM_{name}"): f"keypad_{digit}" for digit, name in enumerate(_KEYPAD_WITHOUT_NUM_LOCK)},
    **{getattr(key, f"F{number}"): f"f{number}" for number in range(1, 25)},
    **{code: chr(code) for code in range(ord("a"), ord("z") + 1)},
}  # fmt: skip
modifier_names = modifier_reader(
    key.MOD_SHIFT, key.MOD_CTRL, key.MOD_ALT | key.MOD_OPTION, key.MOD_WINDOWS | key.MOD_COMMAND
)
# The letter rows by X11 key code, so that Ctrl+C is Ctrl+C in a Cyrillic or Arabic layout too.
_LATIN_BY_KEYCODE = {
    first + index: letter
    for first, row in ((24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm"))
    for index, letter in enumerate(row)
}
_DIGIT_BY_KEYCODE = dict(enumerate("1234567890", 10))


def key_name(symbol: int, x_display: Any = None) -> str:
    """The neutral name of a key. On X11 the symbol depends on Shift, so the display is asked for the key."""
    if symbol not in _NAMES and x_display is not None:
        keycode = symbol >> 32 or _keycode(symbol, x_display)
        if keycode in _DIGIT_BY_KEYCODE:
            return _DIGIT_BY_KEYCODE[keycode]
        symbol = _keysym_lookup()(x_display, keycode, 0, 0) or symbol
        if symbol > 0xFF and symbol not in _NAMES:
            if keycode in _LATIN_BY_KEYCODE:
                return _LATIN_BY_KEYCODE[keycode]
            if key.symbol_string(symbol).isdigit():  # it has no name
                return f"key_{keycode or symbol}"
    if symbol in _NAMES:
        return _NAMES[symbol]
    return chr(symbol).lower() if 0x20 < symbol <= 0xFF else key.symbol_string(symbol).lower()


def _keycode(symbol: int, x_display: Any) -> int:
    # XKeysymToKeycode would prefer keys that few keyboards have, such as the keypad's brackets.
    lookup = _keysym_lookup()
    codes = (
        code for code in range(8, 256) for level in range(4) if lookup(x_display, code, 0, level) == symbol
    )
    return next(codes, 0)


@cache
def _keysym_lookup() -> Any:
    lookup = ctypes.CDLL("libX11.so.6").XkbKeycodeToKeysym
    lookup.restype = ctypes.c_ulong
    return lookup
