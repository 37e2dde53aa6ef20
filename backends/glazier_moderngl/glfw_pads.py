"""glfw's gamepads, which have a state and no events, as neutral events."""

from collections.abc import Iterator

import glfw

from glazier.backend.pads import by_label, free_number, pad_kind
from glazier.events import Event, PadAdded, PadButton, PadDown, PadRemoved, PadUp, Stick, Trigger

# In the order of the GAMEPAD_BUTTON constants.
_BUTTONS: tuple[PadButton, ...] = (
    "confirm", "cancel", "x", "y", "left_shoulder", "right_shoulder", "back", "start", "guide",
    "left_stick", "right_stick", "up", "right", "down", "left",
)  # fmt: skip


class _Pad:
    def __init__(self, joystick: int, number: int) -> None:
        guid = (glfw.get_joystick_guid(joystick) or b"").decode()
        self.number, self.kind = number, pad_kind(guid, glfw.get_gamepad_name(joystick) or "")
        self._told = self._events_for([0] * len(_BUTTONS), [0, 0, 0, 0, -1, -1])

    def changes(self, buttons: list[int], axes: list[float]) -> Iterator[Event]:
        for index, event in enumerate(self._events_for(buttons, axes)):
            if event != self._told[index]:
                self._told[index] = event
                yield event

    def _events_for(self, buttons: list[int], axes: list[float]) -> list[Event]:
        pad = self.number
        return [
            *(
                (PadDown if is_down else PadUp)(by_label(button, self.kind), pad)
                for button, is_down in zip(_BUTTONS, buttons, strict=True)
            ),
            Stick(axes[0], axes[1], "left", pad),
            Stick(axes[2], axes[3], "right", pad),
            Trigger((axes[4] + 1) / 2, "left", pad),
            Trigger((axes[5] + 1) / 2, "right", pad),
        ]


class GlfwPads:
    """The joysticks that glfw has a gamepad mapping for."""

    def __init__(self) -> None:
        self._pads: dict[int, _Pad] = {}

    def changes(self) -> Iterator[Event]:
        """Since the last look. Any that are not taken, because a handler raised, come again next time."""
        for joystick in range(glfw.JOYSTICK_LAST + 1):
            state = glfw.get_gamepad_state(joystick)
            if state is None:
                if joystick in self._pads:
                    yield PadRemoved(self._pads.pop(joystick).number)
                continue
            if joystick not in self._pads:
                taken = [pad.number for pad in self._pads.values()]
                pad = self._pads[joystick] = _Pad(joystick, free_number(taken))
                yield PadAdded(pad.number, pad.kind)
            yield from self._pads[joystick].changes(*state)
