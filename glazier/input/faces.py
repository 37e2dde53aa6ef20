"""What each key and button is called, and what it looks like on each make of pad."""

from collections.abc import Callable
from functools import cache
from typing import get_args

from glazier.events import Direction, PadKind
from glazier.geometry.color import Color
from glazier.images.icon import Icon
from glazier.input.glyphs import DARK, LIGHT, RIM, Face
from glazier.localisation.marked import translatable

_GREEN, _RED, _BLUE = Color(112, 214, 112), Color(255, 112, 112), Color(116, 176, 255)
_YELLOW, _PINK, _PRESSED = Color(255, 210, 84), Color(246, 146, 212), Color(255, 150, 60)

_ARROWS = {
    "up": "M12 17V7M7.8 11.2L12 7l4.2 4.2", "down": "M12 7v10M7.8 12.8L12 17l4.2-4.2",
    "left": "M17 12H7M11.2 7.8L7 12l4.2 4.2", "right": "M7 12h10M12.8 7.8L17 12l-4.2 4.2",
    "arrows": "M10 7.5l2-2 2 2M10 16.5l2 2 2-2M7.5 10l-2 2 2 2M16.5 10l2 2-2 2",
}  # fmt: skip
_CROSS = "M9 2h6v7h7v6h-7v7H9v-7H2V9h7z"
_ARMS = {
    "up": "M9 2h6v6l-3 3-3-3z", "down": "M9 22h6v-6l-3-3-3 3z",
    "left": "M2 9v6h6l3-3-3-3z", "right": "M22 9v6h-6l-3-3 3-3z",
}  # fmt: skip
_MOUSE = "M12 2c4 0 7 2.6 7 7v6c0 4.4-3 7-7 7s-7-2.6-7-7V9c0-4.4 3-7 7-7z"
_MOUSE_PARTS = {
    "left": "M12 2v9.5H5V9c0-4.4 3-7 7-7z", "right": "M12 2c4 0 7 2.6 7 7v2.5h-7z",
    "middle": "M10 6a2 2 0 014 0v4a2 2 0 01-4 0z",
}  # fmt: skip
_WHEEL_ARROWS = {
    "up": "M9 18l3-3 3 3", "down": "M9 15.5l3 3 3-3", "left": "M13.5 14l-3 2.7 3 2.7",
    "right": "M10.5 14l3 2.7-3 2.7",
}  # fmt: skip
_SYMBOLS = {
    "confirm": ("M8 8l8 8M16 8l-8 8", _BLUE), "cancel": ("M7 12a5 5 0 1010 0 5 5 0 10-10 0", _RED),
    "x": ("M7.7 7.7h8.6v8.6H7.7z", _PINK), "y": ("M12 6.4l5.2 9H6.8z", _GREEN),
}  # fmt: skip
_LETTERS = {"confirm": ("A", _GREEN), "cancel": ("B", _RED), "x": ("X", _BLUE), "y": ("Y", _YELLOW)}
_LINES, _HOME = "M8 8.5h8M8 12h8M8 15.5h8", "M7 12l5-5 5 5M8.5 11v5.5h7V11"
_MENU_BUTTONS: dict[PadKind, dict[str, str]] = {
    "xbox": {"start": _LINES, "back": "M10.5 11H17v5.5h-6.5zM7 13V7.5h6.5", "guide": _HOME},
    "playstation": {"start": _LINES, "back": "M12 7.5v8M7.5 10l1.7 5.5M16.5 10l-1.7 5.5", "guide": _HOME},
    "nintendo": {"start": "M12 7.5v9M7.5 12h9", "back": "M7.5 12h9", "guide": _HOME},
}
_SIDE_LABELS: dict[PadKind, dict[str, str]] = {
    "xbox": {"shoulder": "{}B", "trigger": "{}T", "stick": "{}S"},
    "playstation": {"shoulder": "{}1", "trigger": "{}2", "stick": "{}3"},
    "nintendo": {"shoulder": "{}", "trigger": "Z{}", "stick": "{}S"},
}

_CAPTIONS = {
    caption.lower().replace(" ", "_"): caption
    for caption in (
        translatable("Enter", context="key"), translatable("Escape", context="key"),
        translatable("Space", context="key"), translatable("Tab", context="key"),
        translatable("Backspace", context="key"), translatable("Delete", context="key"),
        translatable("Insert", context="key"), translatable("Home", context="key"),
        translatable("End", context="key"), translatable("Page Up", context="key"),
        translatable("Page Down", context="key"), translatable("Up", context="key"),
        translatable("Down", context="key"), translatable("Left", context="key"),
        translatable("Right", context="key"), translatable("Caps Lock", context="key"),
        translatable("Menu", context="key"), translatable("Pause", context="key"),
        translatable("Print Screen", context="key"), translatable("Left Shift", context="key"),
        translatable("Right Shift", context="key"), translatable("Left Ctrl", context="key"),
        translatable("Right Ctrl", context="key"), translatable("Left Alt", context="key"),
        translatable("Right Alt", context="key"), translatable("Left Meta", context="key"),
        translatable("Right Meta", context="key"), translatable("Mouse Left", context="key"),
        translatable("Mouse Middle", context="key"), translatable("Mouse Right", context="key"),
        translatable("Mouse Back", context="key"), translatable("Mouse Forward", context="key"),
        translatable("Wheel Up", context="key"), translatable("Wheel Down", context="key"),
        translatable("Wheel Left", context="key"), translatable("Wheel Right", context="key"),
        translatable("Start", context="key"), translatable("Back", context="key"),
        translatable("Guide", context="key"), translatable("Arrows", context="key"),
        translatable("Directions", context="key"), translatable("Left Shoulder", context="key"),
        translatable("Right Shoulder", context="key"), translatable("Left Trigger", context="key"),
        translatable("Right Trigger", context="key"), translatable("Left Stick", context="key"),
        translatable("Right Stick", context="key"),
    )
}  # fmt: skip
_SYMBOL_NAMES = {
    "confirm": translatable("Cross", context="key"),
    "cancel": translatable("Circle", context="key"),
    "x": translatable("Square", context="key"),
    "y": translatable("Triangle", context="key"),
}
UNBOUND = translatable("Unbound", context="key")
_PREFIXED = {
    "pad": translatable("Pad {button}", context="key"),
    "keypad": translatable("Keypad {button}", context="key"),
}
_ON_CAPS = {
    "escape": translatable("Esc", context="key"),
    "delete": translatable("Del", context="key"),
    "left_shift": translatable("Shift", context="key"),
    "left_ctrl": translatable("Ctrl", context="key"),
    "left_alt": translatable("Alt", context="key"),
}


def caption_of(binding: str, kind: PadKind, translate: Callable[..., str]) -> str:
    """In words. `translate` takes a message, and its fields as keywords."""
    prefix, _, rest = binding.partition("_")
    if prefix == "pad" and rest in _LETTERS:
        button = translate(_SYMBOL_NAMES[rest]) if kind == "playstation" else _LETTERS[rest][0]
        return translate(_PREFIXED[prefix], button=button)
    if prefix in _PREFIXED and rest:
        return translate(_PREFIXED[prefix], button=caption_of(rest, kind, translate))
    if binding in _CAPTIONS:
        return translate(_CAPTIONS[binding])
    stick, _, direction = binding.rpartition("_")
    if stick in ("left_stick", "right_stick"):
        return f"{caption_of(stick, kind, translate)} {caption_of(direction, kind, translate)}"
    return binding if binding == "ß" else binding.replace("_", " ").title().strip() or binding


def face_of(binding: str, kind: PadKind, translate: Callable[..., str]) -> Face:
    device, _, button = binding.partition("_")
    if device == "pad":
        return _pad_face(button, kind)
    if device in ("mouse", "wheel"):
        return _mouse_face(device, button)
    if binding in _ARROWS:
        return Face("cap", marks=((_stroke(_ARROWS[binding], 2.2), DARK),))
    label = translate(_ON_CAPS[binding]) if binding in _ON_CAPS else caption_of(binding, kind, translate)
    return Face("cap", label, DARK)


def _pad_face(button: str, kind: PadKind) -> Face:
    if button in _LETTERS and kind == "playstation":
        path, ink = _SYMBOLS[button]
        return Face("disc", marks=((_stroke(path), ink),))
    if button in _LETTERS:
        letter, ink = _LETTERS[button]
        return Face("disc", letter, ink if kind == "xbox" else LIGHT)
    if button in _MENU_BUTTONS[kind]:
        return Face("disc", marks=((_stroke(_MENU_BUTTONS[kind][button], 1.7), LIGHT),))
    if button in (*get_args(Direction), "directions"):
        arms = _ARMS.get(button) or "".join(_ARMS.values())
        cross = (_solid(_CROSS, 4), RIM), (_solid(_CROSS, 1.6), DARK), (_solid(arms, 0), LIGHT)
        return Face(None, marks=cross)
    side, part, *direction = button.split("_")
    if direction:
        return Face("disc", side[0].upper(), marks=((_stroke(_ARROWS[direction[0]], 1.8), LIGHT),))
    label = _SIDE_LABELS[kind][part].format(side[0].upper())
    return Face("bumper" if part == "shoulder" else "trigger" if part == "trigger" else "disc", label)


def _mouse_face(device: str, button: str) -> Face:
    if button in ("back", "forward"):
        return Face("cap", "M4" if button == "back" else "M5", DARK)
    pressed = _MOUSE_PARTS["middle" if device == "wheel" else button]
    marks = (
        (_solid(_MOUSE, 3), RIM), (_solid(_MOUSE, 0.6), LIGHT), (_stroke("M5 11.5h14M12 2v9.5", 1.2), RIM),
        (_solid(pressed, 0.6), _PRESSED),
    )  # fmt: skip
    if device == "mouse":
        return Face(None, marks=marks)
    return Face(None, marks=(*marks, (_stroke(_WHEEL_ARROWS[button]), DARK)))


@cache
def _stroke(path: str, width: float = 2.0) -> Icon:
    return Icon(path, stroke=width)


@cache
def _solid(path: str, spread: float) -> Icon:
    return Icon(path if spread else "", stroke=spread, fill=path)
