"""The keys, buttons and wheel steps that zoom, which are the same in every view that does."""

from glazier import events

PAN_STEP = 48.0
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
RESET_KEYS = ("0", "keypad_0")

_ZOOM_STEP = 1.2
_ZOOM_STEPS = {
    "+": 1, "=": 1, "keypad_plus": 1, "right_trigger": 1, "-": -1, "keypad_minus": -1, "left_trigger": -1,
}  # fmt: skip
_MOST_WHEEL_STEPS = 20


def zoom_factor(event: events.KeyDown | events.PadDown | events.Wheel) -> float | None:
    """How much closer an input asks to be, or `None` if it is not one that zooms."""
    steps: float | None
    if isinstance(event, events.Wheel):
        steps = min(max(-event.dy, -_MOST_WHEEL_STEPS), _MOST_WHEEL_STEPS)
    elif isinstance(event, events.KeyDown):
        steps = None if event.modifiers - {"shift"} else _ZOOM_STEPS.get(event.key)
    else:
        steps = _ZOOM_STEPS.get(event.button)
    return _ZOOM_STEP**steps if steps else None
