"""The SDL 2 library that pygame has loaded, for the calls that pygame or pygame-ce does not wrap."""

import ctypes
import sys
from collections.abc import Callable
from ctypes import c_char_p, c_int, c_int64, c_void_p
from itertools import count

import pygame
import pygame.base

from glazier.backend.host import WindowState

INIT_JOYSTICK = 0x200
INIT_GAMECONTROLLER = 0x2000
_MOST_WINDOWS = 1000

# Elsewhere than on Windows, looking a symbol up in a module also searches the libraries that it links to.
sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)

for _name, _result, _arguments in (
    ("SDL_GetClipboardText", c_void_p, []),
    ("SDL_SetClipboardText", c_int, [c_char_p]),
    ("SDL_free", None, [c_void_p]),
    ("SDL_GameControllerOpen", c_void_p, [c_int]),
    ("SDL_GameControllerFromInstanceID", c_void_p, [c_int]),
    ("SDL_GameControllerClose", None, [c_void_p]),
    ("SDL_GetTouchDeviceType", c_int, [c_int64]),
    ("SDL_GL_GetCurrentContext", c_void_p, []),
    ("SDL_GL_GetCurrentWindow", c_void_p, []),
    ("SDL_GetRenderer", c_void_p, [c_void_p]),
    ("SDL_GetWindowID", c_int, [c_void_p]),
    ("SDL_GetKeyboardFocus", c_void_p, []),
    ("SDL_GetWindowTitle", c_char_p, [c_void_p]),
    ("SDL_GetWindowFromID", c_void_p, [c_int]),
    ("SDL_GetWindowData", c_void_p, [c_void_p, c_char_p]),
    ("SDL_SetWindowData", c_void_p, [c_void_p, c_char_p, c_void_p]),
):
    getattr(sdl, _name).restype = _result
    getattr(sdl, _name).argtypes = _arguments


class _DisplayMode(ctypes.Structure):
    _fields_ = (*((name, c_int) for name in ("format", "w", "h", "refresh_rate")), ("driverdata", c_void_p))


class WindowHandle:
    """One SDL window, and no later one. After `display.quit` SDL uses the same ids and addresses again."""

    _marks = count(1)

    def __init__(self, window_id: int) -> None:
        self.id = window_id
        window = sdl.SDL_GetWindowFromID(window_id)
        self._mark = window and (sdl.SDL_GetWindowData(window, b"glazier") or next(self._marks))
        if window:
            sdl.SDL_SetWindowData(window, b"glazier", self._mark)

    def pointer(self) -> int | None:
        """The SDL_Window, or `None` once it has been destroyed."""
        window: int | None = sdl.SDL_GetWindowFromID(self.id)
        return window if window and sdl.SDL_GetWindowData(window, b"glazier") == self._mark else None


def display_window_id() -> int:
    """Which of SDL's windows pygame's display is, or 0. pygame does not say, and SDL 2 has no list."""
    if pygame.display.get_surface() is None:
        return 0
    for window_id in range(1, _MOST_WINDOWS):
        # pygame-ce marks the windows of its `Window` class, and the display is the one that is left.
        if (window := sdl.SDL_GetWindowFromID(window_id)) and not sdl.SDL_GetWindowData(window, b"pg_window"):
            return window_id
    return 0


def get_clipboard() -> str:
    """The clipboard's text."""
    text = sdl.SDL_GetClipboardText()
    try:
        return ctypes.string_at(text).decode(errors="replace") if text else ""
    finally:
        sdl.SDL_free(text)


def refresh_rate(display: int) -> int:
    """A display's frames a second, or 0 if it does not say."""
    mode = _DisplayMode()
    sdl.SDL_GetCurrentDisplayMode(display, ctypes.byref(mode))
    return int(mode.refresh_rate)


def dots_per_inch(display: int) -> float:
    """A display's resolution. On Windows this is the user's setting, 96 at 100%."""
    dpi = ctypes.c_float(96)
    sdl.SDL_GetDisplayDPI(display, None, ctypes.byref(dpi), None)
    return dpi.value


def int_pair(getter: Callable[..., object], subject: int) -> tuple[int, int]:
    """Call one of the functions that write a window's or renderer's size or place to two integers."""
    first, second = c_int(), c_int()
    getter(c_void_p(subject), ctypes.byref(first), ctypes.byref(second))
    return first.value, second.value


def window_state(window: int) -> WindowState:
    """An SDL_Window's title, focus and place."""
    title = sdl.SDL_GetWindowTitle(window).decode(errors="replace")
    return WindowState(
        title, sdl.SDL_GetKeyboardFocus() == window, int_pair(sdl.SDL_GetWindowPosition, window)
    )


def capsule_pointer(capsule: object) -> int:
    """The NSWindow in what `display.get_wm_info` gives on macOS."""
    get = ctypes.PYFUNCTYPE(c_void_p, ctypes.py_object, c_char_p)(("PyCapsule_GetPointer", ctypes.pythonapi))
    return int(get(capsule, b"window"))
