"""pyglet's controllers, as neutral events."""

import logging
import os
from collections.abc import Callable
from functools import cache
from typing import Any, Literal

from glazier.backend.pads import by_label, free_number, pad_kind
from glazier.backend.platform import USES_X11
from glazier.events import (
    Direction,
    Event,
    PadAdded,
    PadButton,
    PadDown,
    PadKind,
    PadRemoved,
    PadUp,
    Stick,
    Trigger,
)
from glazier_pyglet.handlers import Handlers, push_first, remove_first

_BUTTONS: dict[str, PadButton] = {
    "a": "confirm", "b": "cancel", "x": "x", "y": "y", "start": "start", "back": "back", "guide": "guide",
    "leftshoulder": "left_shoulder", "rightshoulder": "right_shoulder",
    "leftstick": "left_stick", "rightstick": "right_stick",
}  # fmt: skip


class _Pad:
    def __init__(self, number: int, kind: PadKind, send: Callable[[Event], bool]) -> None:
        buttons = {name: by_label(button, kind) for name, button in _BUTTONS.items()}
        self.number = number
        self._send = send
        self._directions: list[Direction] = []
        self.handlers: Handlers = {
            "on_button_press": lambda _, name: name in buttons and send(PadDown(buttons[name], number)),
            "on_button_release": lambda _, name: name in buttons and send(PadUp(buttons[name], number)),
            "on_dpad_motion": self._on_dpad,
            "on_stick_motion": self._on_stick,
            "on_trigger_motion": self._on_trigger,
        }

    def _on_dpad(self, controller: object, vector: Any) -> bool:
        held: dict[Direction, bool] = {
            "up": vector.y > 0, "down": vector.y < 0, "left": vector.x < 0, "right": vector.x > 0,
        }  # fmt: skip
        before, self._directions = self._directions, [name for name in held if held[name]]
        used = [self._send(PadUp(name, self.number)) for name in before if not held[name]]
        used += [self._send(PadDown(name, self.number)) for name in self._directions if name not in before]
        # One event holds all four buttons, and the game must see the release of any that it owns.
        return bool(used) and all(used)

    def _on_trigger(self, controller: object, trigger: str, value: float) -> bool:
        side: Literal["left", "right"] = "left" if trigger == "lefttrigger" else "right"
        return self._send(Trigger(min(max(value, 0.0), 1.0), side, self.number))

    def _on_stick(self, controller: object, stick: str, vector: Any) -> bool:
        return self._send(
            Stick(vector.x, -vector.y, "left" if stick == "leftstick" else "right", self.number)
        )


class Controllers:
    """Follows a `ControllerManager` as pads come and go. A game's manager's pads are the game's to open."""

    def __init__(self, send: Callable[[Event], bool], manager: Any = None) -> None:
        self._send = send
        self._pads: dict[Any, _Pad] = {}
        self._opens_pads = manager is None
        self._opened: set[Any] = set()
        self._manager = _own_manager() if manager is None else manager
        self._handlers: Handlers = {"on_connect": self._on_connect, "on_disconnect": self._on_disconnect}
        if self._manager is not None:
            controllers = self._manager.get_controllers()
            push_first(self._manager, self._handlers)
            for controller in controllers:
                self._on_connect(controller)

    def close(self) -> None:
        """Take our handlers off, and close the pads that we opened."""
        for controller in list(self._pads):
            self._on_disconnect(controller)
        if self._manager is not None:
            remove_first(self._manager, self._handlers)

    def _on_connect(self, controller: Any) -> None:
        from pyglet.input import DeviceException

        if controller in self._pads:
            return
        if self._opens_pads and not controller.device.is_open:
            try:
                controller.open()
            except DeviceException:
                return
            self._opened.add(controller)
        kind = pad_kind(str(controller.guid), str(controller.name))  # pyglet's `type` knows a single product
        number = free_number({pad.number for pad in self._pads.values()})
        pad = self._pads[controller] = _Pad(number, kind, self._send)
        push_first(controller, pad.handlers)
        self._send(PadAdded(number, kind))

    def _on_disconnect(self, controller: Any) -> None:
        pad = self._pads.pop(controller, None)
        if pad is None:
            return
        remove_first(controller, pad.handlers)
        if controller in self._opened:
            self._opened.remove(controller)
            controller.close()
        self._send(PadRemoved(pad.number))


@cache
def _own_manager() -> Any:
    """One for the process, since pyglet's cannot be stopped. `None` where there are no input devices."""
    if USES_X11 and not os.path.isdir("/dev/input"):
        return None
    try:
        from pyglet.input import ControllerManager

        return ControllerManager()
    except (OSError, ImportError, AttributeError) as error:  # a missing XInput DLL, or one without a function
        logging.getLogger("glazier").warning(
            "Carrying on without pads, as pyglet cannot load them: %s", error
        )
        return None
