"""The names under which inputs are bound."""

from typing import Literal, TypeAlias

import glazier
from glazier import events
from glazier.types import InputPrompts

Device: TypeAlias = Literal["keyboard", "mouse", "pad"]

check_binding = InputPrompts.check_binding


def binding_of(event: object) -> str | None:
    """The name of what a neutral or pygame event presses, or `None`.

    Names are like "w", "left_shift", "mouse_right", "wheel_up", "pad_x", "pad_right_trigger" and
    "pad_left_stick_up". A stick or a trigger has its name in every event for as long as it is pushed.
    """
    match press := glazier.neutral_press(event):
        case events.KeyDown():
            return press.key
        case events.PointerDown():
            return f"mouse_{press.button}"
        case events.PadDown():
            return f"pad_{press.button}"
        case events.Trigger() if press.value >= events.PRESS_ZONE:
            return f"pad_{press.button}"
        case events.Stick() if press.direction is not None:
            return f"pad_{press.side}_stick_{press.direction}"
        case events.Wheel() if abs(press.dx) > abs(press.dy):
            return "wheel_right" if press.dx > 0 else "wheel_left"
        case events.Wheel() if press.dy:
            return "wheel_down" if press.dy > 0 else "wheel_up"
    return None


def device_of(binding: str) -> Device:
    if binding.startswith("pad_"):
        return "pad"
    return "mouse" if binding.startswith(("mouse_", "wheel_")) else "keyboard"
