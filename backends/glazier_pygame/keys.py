"""SDL's key codes and modifier bits, as neutral names."""

import pygame

from glazier.backend.keys import END_OF_LATIN, modifier_reader

_NAMES = {
    pygame.K_RETURN: "enter", pygame.K_ESCAPE: "escape", pygame.K_SPACE: "space", pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace", pygame.K_DELETE: "delete", pygame.K_INSERT: "insert",
    pygame.K_HOME: "home", pygame.K_END: "end", pygame.K_PAGEUP: "page_up", pygame.K_PAGEDOWN: "page_down",
    pygame.K_UP: "up", pygame.K_DOWN: "down", pygame.K_LEFT: "left", pygame.K_RIGHT: "right",
    pygame.K_CAPSLOCK: "caps_lock", pygame.K_NUMLOCK: "num_lock", pygame.K_SCROLLLOCK: "scroll_lock",
    pygame.K_MENU: "menu", 0x40000065: "menu",  # SDLK_APPLICATION, which pygame does not name.
    pygame.K_PAUSE: "pause", pygame.K_PRINTSCREEN: "print_screen",
    pygame.K_LSHIFT: "left_shift", pygame.K_RSHIFT: "right_shift",
    pygame.K_LCTRL: "left_ctrl", pygame.K_RCTRL: "right_ctrl",
    pygame.K_LALT: "left_alt", pygame.K_RALT: "right_alt",
    pygame.K_LGUI: "left_meta", pygame.K_RGUI: "right_meta",
    **{getattr(pygame, f"K_KP_{name}".upper()): f"keypad_{name}"
       for name in (*range(10), "enter", "period", "plus", "minus", "multiply", "divide")},
    **{getattr(pygame, f"K_F{number}"): f"f{number}" for number in range(1, 16)},
}  # fmt: skip
modifier_names = modifier_reader(pygame.KMOD_SHIFT, pygame.KMOD_CTRL, pygame.KMOD_ALT, pygame.KMOD_GUI)


def key_name(code: int, scancode: int) -> str:
    """The neutral name of a key."""
    if code in _NAMES:
        return _NAMES[code]
    if pygame.KSCAN_1 <= scancode <= pygame.KSCAN_0:
        return "1234567890"[scancode - pygame.KSCAN_1]
    # By position, so that Ctrl+C is Ctrl+C in a Cyrillic or Arabic layout too.
    if END_OF_LATIN <= code <= 0x10FFFF and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        return chr(ord("a") + scancode - pygame.KSCAN_A)
    return chr(code).lower() if 0x20 < code <= 0x10FFFF else f"key_{scancode or code}"
