"""SDL's game controllers, as neutral events."""

from collections.abc import Callable

import pygame
from pygame.event import Event

from glazier.backend.host import Host
from glazier.events import PadButton, PadDown, PadRemoved, PadUp, Stick
from glazier_pygame.sdl import INIT_GAMECONTROLLER, INIT_JOYSTICK, sdl

# In the order of SDL_GameControllerButton.
_BUTTONS: tuple[PadButton, ...] = (
    "confirm", "cancel", "x", "y", "back", "guide", "start", "left_stick", "right_stick",
    "left_shoulder", "right_shoulder", "up", "down", "left", "right",
)  # fmt: skip
_STICK_AXES = 4
_started: set["Controllers"] = set()


class Controllers:
    """Opens each joystick as a controller too, for its named buttons. SDL counts the opens."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._opened: set[int] = set()
        self._axes: dict[int, list[float]] = {}
        self._used: dict[int, bool] = {}
        self.translators: dict[int, Callable[[Event], bool]] = {
            pygame.JOYDEVICEADDED: self._on_added,
            pygame.CONTROLLERDEVICEADDED: self._on_added,
            pygame.CONTROLLERDEVICEREMOVED: self._on_removed,
            pygame.CONTROLLERBUTTONDOWN: self._on_button,
            pygame.CONTROLLERBUTTONUP: self._on_button,
            pygame.CONTROLLERAXISMOTION: self._on_axis,
            pygame.JOYBUTTONDOWN: self._on_joystick,
            pygame.JOYBUTTONUP: self._on_joystick,
            pygame.JOYHATMOTION: self._on_joystick,
            pygame.JOYAXISMOTION: self._on_joystick,
        }
        self._open_all()

    def start(self) -> None:
        """Look for pads, even if the game has not started SDL's joysticks."""
        if self not in _started and sdl.SDL_InitSubSystem(INIT_GAMECONTROLLER) == 0:
            if not _started:
                pygame.register_quit(_close_all)
            _started.add(self)

    def close(self) -> None:
        """Give back what we opened, if SDL still has it."""
        if sdl.SDL_WasInit(INIT_GAMECONTROLLER) and self in _started:
            for pad in list(self._opened):
                self._close_pad(pad)
            sdl.SDL_QuitSubSystem(INIT_GAMECONTROLLER)
        _started.discard(self)

    def _open_all(self) -> None:
        for index in range(sdl.SDL_NumJoysticks() if sdl.SDL_WasInit(INIT_JOYSTICK) else 0):
            self.start()
            pad = sdl.SDL_JoystickGetDeviceInstanceID(index)
            if (
                pad not in self._opened
                and sdl.SDL_IsGameController(index)
                and sdl.SDL_GameControllerOpen(index)
            ):
                self._opened.add(pad)

    def _close_pad(self, pad: int) -> None:
        if pad in self._opened:
            self._opened.remove(pad)
            sdl.SDL_GameControllerClose(sdl.SDL_GameControllerFromInstanceID(pad))

    def _on_added(self, event: Event) -> bool:
        self._open_all()
        return False

    def _on_removed(self, event: Event) -> bool:
        self._close_pad(event.instance_id)
        self._axes.pop(event.instance_id, None)
        self._used.pop(event.instance_id, None)
        self._host.send(PadRemoved(event.instance_id))
        return False

    def _on_button(self, event: Event) -> bool:
        kind = PadDown if event.type == pygame.CONTROLLERBUTTONDOWN else PadUp
        known = 0 <= event.button < len(_BUTTONS)
        return self._note(event, known and self._host.send(kind(_BUTTONS[event.button], event.instance_id)))

    def _on_axis(self, event: Event) -> bool:
        if event.axis >= _STICK_AXES:
            return self._note(event, False)
        axes = self._axes.setdefault(event.instance_id, [0.0] * _STICK_AXES)
        axes[event.axis] = max(event.value / 32767, -1.0)
        if event.axis < 2:
            return self._note(event, self._host.send(Stick(axes[0], axes[1], "left", event.instance_id)))
        return self._note(event, self._host.send(Stick(axes[2], axes[3], "right", event.instance_id)))

    def _note(self, event: Event, used: bool) -> bool:
        # One hat event stands for several buttons, and the game must see the release of any that it owns.
        self._used[event.instance_id] = used and self._used.get(event.instance_id, True)
        return used

    def _on_joystick(self, event: Event) -> bool:
        """SDL queues a joystick event right after the controller events that it makes from it."""
        return self._used.pop(getattr(event, "instance_id", -1), False)


def _close_all() -> None:
    """At `pygame.quit`. Closing later would take the pads from whoever has started them anew."""
    for controllers in list(_started):
        controllers.close()
