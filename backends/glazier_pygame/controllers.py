"""SDL's game controllers, as neutral events."""

from collections.abc import Callable
from ctypes import c_void_p

import pygame
from pygame.event import Event

from glazier import events
from glazier.backend.host import Host
from glazier.events import PadAdded, PadButton, PadDown, PadKind, PadRemoved, PadUp, Stick, Trigger
from glazier_pygame.sdl import INIT_GAMECONTROLLER, INIT_JOYSTICK, sdl

# In the order of SDL_GameControllerButton.
PAD_BUTTONS: tuple[PadButton, ...] = (
    "confirm", "cancel", "x", "y", "back", "guide", "start", "left_stick", "right_stick",
    "left_shoulder", "right_shoulder", "up", "down", "left", "right",
)  # fmt: skip
# By SDL_GameControllerType: PS3, PS4 and PS5, then the Switch's Pro controller and its Joy-Cons.
_KINDS: dict[int, PadKind] = {
    **dict.fromkeys((3, 4, 7), "playstation"),
    **dict.fromkeys((5, 11, 12, 13), "nintendo"),
}
_STICK_AXES = 4
_started: set["Controllers"] = set()


class Controllers:
    """Opens each joystick as a controller too, for its named buttons. SDL counts the opens."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._opened: set[int] = set()
        self._numbers: dict[int, int] = {}
        """The number that each pad was announced with, by SDL's instance id."""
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
        for instance in sorted(self._opened):
            self._number(instance)
        return False

    def _number(self, instance: int) -> int:
        """SDL's player index, which a pad that is plugged in again gets back. The first call announces it."""
        if instance not in self._numbers:
            controller = c_void_p(sdl.SDL_GameControllerFromInstanceID(instance))
            player = sdl.SDL_GameControllerGetPlayerIndex(controller) if controller else -1
            kind = _KINDS.get(sdl.SDL_GameControllerGetType(controller), "xbox") if controller else "xbox"
            self._numbers[instance] = player if player >= 0 else instance
            self._host.send(PadAdded(self._numbers[instance], kind))
        return self._numbers[instance]

    def _on_removed(self, event: Event) -> bool:
        self._close_pad(event.instance_id)
        self._axes.pop(event.instance_id, None)
        self._used.pop(event.instance_id, None)
        self._host.send(PadRemoved(self._numbers.pop(event.instance_id, event.instance_id)))
        return False

    def _on_button(self, event: Event) -> bool:
        kind = PadDown if event.type == pygame.CONTROLLERBUTTONDOWN else PadUp
        known = 0 <= event.button < len(PAD_BUTTONS)
        pad = self._number(event.instance_id)
        return self._note(event, known and self._host.send(kind(PAD_BUTTONS[event.button], pad)))

    def _on_axis(self, event: Event) -> bool:
        pad, value = self._number(event.instance_id), max(event.value / 32767, -1.0)
        axes = self._axes.setdefault(event.instance_id, [0.0] * _STICK_AXES)
        moved: events.Event
        if event.axis >= _STICK_AXES:
            moved = Trigger(max(value, 0.0), "left" if event.axis == _STICK_AXES else "right", pad)
        else:
            axes[event.axis] = value
            moved = (
                Stick(axes[0], axes[1], "left", pad)
                if event.axis < 2
                else Stick(axes[2], axes[3], "right", pad)
            )
        return self._note(event, self._host.send(moved))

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
