"""The SDL 2 library that pygame has loaded, for the calls that pygame or pygame-ce does not wrap."""

import ctypes
import sys
from ctypes import c_char_p, c_int, c_int64, c_void_p

import pygame.base

from glazier.backend.host import WindowState

INIT_JOYSTICK = 0x200
INIT_GAMECONTROLLER = 0x2000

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
):
    getattr(sdl, _name).restype = _result
    getattr(sdl, _name).argtypes = _arguments


class _DisplayMode(ctypes.Structure):
    _fields_ = (*((name, c_int) for name in ("format", "w", "h", "refresh_rate")), ("driverdata", c_void_p))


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


def gl_sizes(window: int) -> tuple[tuple[int, int], tuple[int, int]]:
    """An OpenGL window's size in pixels, and in the units of mouse events."""
    sizes = [c_int() for _ in range(4)]
    sdl.SDL_GL_GetDrawableSize(c_void_p(window), *map(ctypes.byref, sizes[:2]))
    sdl.SDL_GetWindowSize(c_void_p(window), *map(ctypes.byref, sizes[2:]))
    return (sizes[0].value, sizes[1].value), (sizes[2].value, sizes[3].value)


def window_state(window: int) -> WindowState:
    """An SDL_Window's title, focus and place."""
    x, y = c_int(), c_int()
    sdl.SDL_GetWindowPosition(c_void_p(window), ctypes.byref(x), ctypes.byref(y))
    title = sdl.SDL_GetWindowTitle(window).decode(errors="replace")
    return WindowState(title, sdl.SDL_GetKeyboardFocus() == window, (x.value, y.value))


def capsule_pointer(capsule: object) -> int:
    """The NSWindow in what `display.get_wm_info` gives on macOS."""
    get = ctypes.PYFUNCTYPE(c_void_p, ctypes.py_object, c_char_p)(("PyCapsule_GetPointer", ctypes.pythonapi))
    return int(get(capsule, b"window"))
