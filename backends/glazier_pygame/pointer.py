"""SDL's mouse, wheel and touch events, as neutral ones."""

from collections.abc import Callable

import pygame
from pygame.event import Event

from glazier import events
from glazier.backend.host import Host
from glazier_pygame.sdl import sdl
from glazier_pygame.targets import View

MOUSE_BUTTONS: dict[int, events.PointerButton] = {1: "left", 2: "middle", 3: "right", 6: "back", 7: "forward"}
_WHEEL_BUTTONS = (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN)
_TRACKPADS = (1, 2)  # SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE and _RELATIVE
_MOUSE_AS_TOUCH = -1  # SDL_MOUSE_TOUCHID


class Pointer:
    """SDL reports a wheel step and a touch twice each. The UI gets one, and both get the same answer."""

    def __init__(self, host: Host, view: View) -> None:
        self._host = host
        self._view = view
        self.modifiers: events.Modifiers = frozenset()
        """As of the last key event. SDL's own state has moved on to the end of the queue."""
        self._wheel_button_used = False
        self._fingers_down: dict[tuple[int, int], bool] = {}
        """Whether each is kept from the game, should it not be the pointer."""
        self._finger: tuple[int, int] | None = None
        """The one that is the pointer."""
        self._touched_at = (0.0, 0.0)
        self._mouse_follows_another = False
        """SDL's mouse stays with the first finger, also once a later one has become the pointer."""
        self._touch_is_emulated = False
        self._touch_used = False
        self.translators: dict[int, Callable[[Event], bool]] = {
            pygame.MOUSEMOTION: self._on_mouse,
            pygame.MOUSEBUTTONDOWN: self._on_mouse,
            pygame.MOUSEBUTTONUP: self._on_mouse,
            pygame.MOUSEWHEEL: self._on_wheel,
            pygame.FINGERDOWN: self._on_finger,
            pygame.FINGERMOTION: self._on_finger,
            pygame.FINGERUP: self._on_finger,
        }

    def _point(self, x: float, y: float, window: object) -> tuple[float, float]:
        left, top, width, height = self._host.picture_rect or self._view.rect(window)
        pixels_wide, pixels_high = self._view.size()
        scale = self._host.pixels_per_point
        return (x - left) * pixels_wide / (width or 1) / scale, (y - top) * pixels_high / (
            height or 1
        ) / scale

    def _on_mouse(self, event: Event) -> bool:
        x, y = self._point(event.pos[0], event.pos[1], getattr(event, "window", None))
        if getattr(event, "touch", False):
            if self._mouse_follows_another and self._fingers_down:
                return False
            self._mouse_follows_another = False
            if event.type == pygame.MOUSEBUTTONDOWN and self._finger is None:
                self._touch_is_emulated = True
            elif self._finger is not None and not self._touch_is_emulated:
                return self._touch_used
            return self._touch(event.type == pygame.MOUSEBUTTONDOWN, event.type == pygame.MOUSEBUTTONUP, x, y)
        if event.type == pygame.MOUSEMOTION:
            return self._host.send(events.PointerMove(x, y))
        if event.button in _WHEEL_BUTTONS:
            if event.type == pygame.MOUSEBUTTONDOWN:
                # These come before their MOUSEWHEEL, so a step of nothing asks whose it will be.
                self._host.send(events.PointerMove(x, y))
                self._wheel_button_used = self._host.send(events.Wheel())
            return self._wheel_button_used
        button = MOUSE_BUTTONS.get(event.button)
        if button is None:
            return False
        if event.type == pygame.MOUSEBUTTONDOWN:
            return self._host.send(events.PointerDown(x, y, button, self.modifiers))
        return self._host.send(events.PointerUp(x, y, button))

    def _on_wheel(self, event: Event) -> bool:
        right, up = getattr(event, "precise_x", event.x), getattr(event, "precise_y", event.y)
        return self._host.send(events.Wheel(right, -up, self.modifiers))

    def _on_finger(self, event: Event) -> bool:
        finger = (event.touch_id, event.finger_id)
        down, up = event.type == pygame.FINGERDOWN, event.type == pygame.FINGERUP
        if down and _is_touch_screen(event.touch_id):
            self._land(finger)
        is_kept = self._fingers_down.pop(finger, False) if up else self._fingers_down.get(finger, False)
        self._host.game_has_finger = not all(
            kept or each == self._finger for each, kept in self._fingers_down.items()
        )
        if finger != self._finger:
            return is_kept
        if not self._touch_is_emulated:
            window = getattr(event, "window", None)
            width, height = self._view.window_size(window)
            self._touch(down, up, *self._point(event.x * width, event.y * height, window))
        if up:
            self._finger, self._touch_is_emulated = None, False
        return self._touch_used

    def _land(self, finger: tuple[int, int]) -> None:
        """A thumb that the game has, as on a stick, must not keep the other from the UI."""
        if self._finger is not None and not self._touch_used:
            self._touch(False, True, *self._touched_at)
            self._finger, self._touch_is_emulated, self._mouse_follows_another = None, False, True
        self._fingers_down[finger] = self._finger is not None and self._host.is_modal()
        self._finger = self._finger or finger

    def forget_fingers(self) -> bool:
        """A window that is new, or has lost focus, will not hear them lift. Return whether there were any."""
        had_any, self._fingers_down = bool(self._fingers_down), {}
        self._finger, self._touch_is_emulated, self._host.game_has_finger = None, False, False
        return had_any

    def _touch(self, down: bool, up: bool, x: float, y: float) -> bool:
        self._touched_at = x, y
        if down:
            self._touch_used = self._host.send(events.PointerDown(x, y, touch=True))
        elif up:
            self._touch_used = self._host.send(events.PointerUp(x, y, touch=True))
        else:
            self._touch_used = self._host.send(events.PointerMove(x, y))
        return self._touch_used


def _is_touch_screen(device: int) -> bool:
    return device != _MOUSE_AS_TOUCH and sdl.SDL_GetTouchDeviceType(device) not in _TRACKPADS
