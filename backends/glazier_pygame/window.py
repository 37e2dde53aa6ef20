"""Targets of our own: an SDL window for `run`, and a bare Surface for headless use."""

import ctypes
import math
import os
import sys
from collections import deque
from contextlib import suppress
from functools import cache
from time import monotonic
from typing import Any, ClassVar

import pygame

from glazier.backend.host import Host
from glazier.backend.platform import no_display, pixel_size, x11_scale
from glazier.backend.settings import Settings
from glazier.errors import NotSupportedError
from glazier.events import Composition
from glazier.scene.primitives import Pixels
from glazier_pygame.composition import LONG_TEXTEDITING, peek_long_compositions
from glazier_pygame.host import SDLHost
from glazier_pygame.sdl import dots_per_inch, native_handle, refresh_rate, sdl
from glazier_pygame.surfaces import from_pixels
from glazier_pygame.targets import SurfaceView

_DRIVERS_WITHOUT_A_SCREEN = ("dummy", "offscreen", "evdev")
_EXPOSED = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED, pygame.WINDOWSHOWN)
_FULLSCREEN_DESKTOP = 0x1001
_LONGEST_SLEEP = 0.25
"""SDL sleeps through signals, so Python gets a turn this often to raise Ctrl+C's KeyboardInterrupt."""


class HeadlessHost(Host):
    """A Surface, with no part of SDL started."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(pixel_size(settings))
        self._surface = pygame.Surface((0, 0), depth=32)

    def get_surface(self) -> pygame.Surface:
        """The Surface to draw on, made anew after a resize."""
        if self._surface.get_size() != self.target_size:
            self._surface = pygame.Surface(self.target_size, depth=32)
        return self._surface


class WindowHost(SDLHost):
    """A window that the UI has to itself."""

    _open: ClassVar[list["WindowHost"]] = []
    """SDL has one queue, so whichever window waits hands the others their events."""
    _started_video: ClassVar[bool] = False

    def __init__(self, settings: Settings) -> None:
        if not pygame.display.get_init():
            _start_video()
            WindowHost._started_video = True
        view = SurfaceView(_create_window(settings))
        super().__init__(view)
        self.get_surface = view.get_surface
        self._unhandled: list[pygame.event.Event] = []
        self._long_compositions: deque[Composition] = deque()
        self._wake_type = _wake_type()
        self._read_display(0)
        self._open.append(self)

    def display_scale(self) -> float:
        """The scale of the display that the window is on."""
        return self._desktop_scale * self._view.scale()

    def refresh_rate(self) -> float:
        """The rate of the display that the window is on."""
        return self._refresh_rate

    def wait(self, timeout: float | None) -> None:
        """Sleep in SDL, then send what arrived. `pygame.event.wait` would poll every millisecond."""
        self._controllers.start()
        deadline = math.inf if timeout is None else monotonic() + timeout
        while not (self._unhandled or self.woken.is_set()):
            left = max(0.0, deadline - monotonic())
            if sdl.SDL_WaitEventTimeout(None, math.ceil(min(left, _LONGEST_SLEEP) * 1000)) or not left:
                break
        self.woken.clear()
        # One at a time, so that a handler's exception loses none of the rest.
        sdl.SDL_PumpEvents()
        self._long_compositions += peek_long_compositions()
        self._unhandled += pygame.event.get(pump=False)
        while self._unhandled:
            event = self._unhandled.pop(0)
            if event.type == LONG_TEXTEDITING and self._long_compositions:
                self._on_long_composition(self._long_compositions.popleft())
            for host in list(self._open):
                if host._is_ours(event):
                    host._on_event(event)

    def input_descriptor(self) -> int | None:
        """The connection to the X server."""
        if pygame.display.get_driver() != "x11":
            return None
        display = ctypes.c_void_p(native_handle(self._window().value or 0))
        return int(ctypes.CDLL("libX11.so.6").XConnectionNumber(display)) if display else None

    def wake(self) -> None:
        """End the current or next `wait`. Called from any thread."""
        if not self.woken.is_set():
            self.woken.set()
            with suppress(pygame.error):  # The window has been closed.
                pygame.event.post(pygame.event.Event(self._wake_type))

    def present(self) -> None:
        """Copy the Surface to the screen."""
        (self._view.window or pygame.display).flip()

    def set_title(self, title: str) -> None:
        """Give the window its title."""
        sdl.SDL_SetWindowTitle(self._window(), title.encode())

    def set_icon(self, pixels: Pixels) -> None:
        """Give the window its icon."""
        (self._view.window or pygame.display).set_icon(from_pixels(pixels))

    def set_fullscreen(self, fullscreen: bool) -> None:
        """Cover the display without changing its mode."""
        if sdl.SDL_SetWindowFullscreen(self._window(), _FULLSCREEN_DESKTOP if fullscreen else 0):
            raise NotSupportedError(f"The window cannot change to or from fullscreen: {pygame.get_error()}")

    def set_minimum_size(self, width: int, height: int) -> None:
        """SDL enlarges a window that is smaller."""
        units = (max(round(side / self._view.scale()), 1) for side in (width, height))
        sdl.SDL_SetWindowMinimumSize(self._window(), *units)

    def close(self) -> None:
        """Close the window, and SDL's video with the last one if we started it."""
        super().close()
        self._open.remove(self)
        if self._view.window is not None and self._view.is_alive():
            self._view.window.destroy()
        if not self._open and (WindowHost._started_video or self._view.window is None):
            WindowHost._started_video = False
            sdl.SDL_SetHint(b"SDL_IME_SUPPORT_EXTENDED_TEXT", b"0")  # a game's own loop cannot read those
            pygame.display.quit()

    def _on_event(self, event: pygame.event.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.close_requested = True  # the last window's close button sends both, and asks once
        elif event.type in _EXPOSED:
            self.needs_redraw = True
            self._read_display(self._display)
        elif event.type == pygame.WINDOWDISPLAYCHANGED:
            self._read_display(event.display_index)
        else:
            self.handle(event)

    def _on_long_composition(self, composition: Composition) -> None:
        """pygame has dropped the event's window too, so it goes to whichever is being typed in."""
        for host in list(self._open):
            if host._is_typing and (
                len(self._open) == 1 or host._window().value == sdl.SDL_GetKeyboardFocus()
            ):
                host._compose(composition)

    def _read_display(self, index: int) -> None:
        self._display = index
        self._desktop_scale = _desktop_scale(self._display)
        self._refresh_rate = refresh_rate(self._display) or 60


def _start_video() -> None:
    sdl.SDL_SetHint(b"SDL_IME_SUPPORT_EXTENDED_TEXT", b"1")
    sdl.SDL_SetHint(b"SDL_WINDOWS_DPI_AWARENESS", b"permonitorv2")
    sdl.SDL_SetHint(b"SDL_MOUSE_FOCUS_CLICKTHROUGH", b"1")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise no_display() from error
    if pygame.display.get_driver() in _DRIVERS_WITHOUT_A_SCREEN and not os.environ.get("SDL_VIDEODRIVER"):
        pygame.display.quit()
        raise no_display()
    if pygame.display.get_driver() == "x11":
        # Otherwise SDL loads an OpenGL driver, only to show the Surface.
        sdl.SDL_SetHint(b"SDL_FRAMEBUFFER_ACCELERATION", b"0")


def _create_window(settings: Settings) -> Any:
    """A pygame-ce Window, or the display Surface of plain pygame, which has no other."""
    width, height = pixel_size(settings, _desktop_scale(0))
    size = max(width, 1), max(height, 1)
    if hasattr(pygame, "Window"):
        high_dpi = settings.pixels_per_point is None
        return pygame.Window(settings.title, size, resizable=settings.resizable, allow_high_dpi=high_dpi)
    if pygame.display.get_surface() is not None:
        raise NotSupportedError("pygame has one window, and it is open. Use glazier.attach, or pygame-ce.")
    pygame.display.set_caption(settings.title)
    return pygame.display.set_mode(size, pygame.RESIZABLE if settings.resizable else 0)


def _desktop_scale(display: int) -> float:
    """The scale that SDL leaves to the program. On macOS and Wayland it is in the Surface's size instead."""
    if sys.platform == "win32":
        return dots_per_inch(display) / 96
    return (x11_scale() or 1.0) if pygame.display.get_driver() == "x11" else 1.0


@cache
def _wake_type() -> int:
    return pygame.event.custom_type()
