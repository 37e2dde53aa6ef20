"""Other names that people give keys."""

MODIFIER_SPELLINGS = {
    "shift": "shift",
    "ctrl": "ctrl",
    "control": "ctrl",
    "alt": "alt",
    "meta": "meta",
    "cmd": "meta",
}
KEY_SPELLINGS = {
    "esc": "escape",
    "return": "enter",
    "pageup": "page_up",
    "pagedown": "page_down",
    " ": "space",
}
KEY_SPELLINGS |= {name: f"left_{modifier}" for name, modifier in MODIFIER_SPELLINGS.items()}
