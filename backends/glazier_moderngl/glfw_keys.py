"""glfw's key codes and modifier bits, as neutral names."""

import glfw

from glazier.backend.keys import END_OF_LATIN, modifier_reader
from glazier.events import NAMED_KEYS

_THEIR_WORDS = {
    "ctrl": "control",
    "meta": "super",
    "keypad": "kp",
    "period": "decimal",
    "plus": "add",
    "minus": "subtract",
}
_NAMES = {
    getattr(glfw, "KEY_" + "_".join(_THEIR_WORDS.get(word, word) for word in name.split("_")).upper()): name
    for name in (*NAMED_KEYS, "num_lock", "scroll_lock", *(f"f{number}" for number in range(13, 25)))
}
modifier_names = modifier_reader(glfw.MOD_SHIFT, glfw.MOD_CONTROL, glfw.MOD_ALT, glfw.MOD_SUPER)


def key_name(key: int, scancode: int) -> str:
    """The neutral name of a key. glfw's codes are places on a US keyboard, so the layout is asked."""
    if key in _NAMES:
        return _NAMES[key]
    if glfw.KEY_0 <= key <= glfw.KEY_9:
        return chr(key)
    typed: str | None = glfw.get_key_name(key, scancode)
    # By position, so that Ctrl+C is Ctrl+C in a Cyrillic or Arabic layout too.
    if glfw.KEY_A <= key <= glfw.KEY_Z and (not typed or ord(typed[0]) >= END_OF_LATIN):
        return chr(key).lower()
    return typed.lower() if typed else f"key_{scancode}"
