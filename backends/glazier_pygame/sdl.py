"""The SDL 2 library that pygame has loaded, for the calls that pygame or pygame-ce does not wrap."""

import ctypes
import sys
from collections.abc import Callable, Iterator
from ctypes import c_char_p, c_int, c_int64, c_void_p
from itertools import chain, count

import pygame
import pygame.base

from glazier.backend.host import WindowState

INIT_JOYSTICK = 0x200
INIT_GAMECONTROLLER = 0x2000
_MOST_WINDOWS = 1000
_WM_INFO_SIZE = 128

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
    ("SDL_GetRenderTarget", c_void_p, [c_void_p]),
    ("SDL_CreateTexture", c_void_p, [c_void_p, c_int, c_int, c_int, c_int]),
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


def windows() -> Iterator[int]:
    """Every SDL_Window. SDL 2 has no list, but numbers them from 1."""
    return filter(None, map(sdl.SDL_GetWindowFromID, range(1, _MOST_WINDOWS)))


def display_window() -> int | None:
    """The SDL_Window of pygame's display. It lacks the mark of pygame's `Window` class."""
    unmarked = (window for window in windows() if not sdl.SDL_GetWindowData(window, b"pg_window"))
    # `Window.from_display_module` marks it too.
    return None if pygame.display.get_surface() is None else next(chain(unmarked, windows()), None)


def render_area(renderer: c_void_p) -> tuple[tuple[float, float, float, float], float]:
    """An SDL_Renderer's viewport in the window's pixels, and how many of those a logical unit is across."""
    viewport, across, down = (c_int * 4)(), ctypes.c_float(), ctypes.c_float()
    sdl.SDL_RenderGetViewport(renderer, viewport)
    sdl.SDL_RenderGetScale(renderer, ctypes.byref(across), ctypes.byref(down))
    scales = (across.value, down.value) * 2
    x, y, width, height = (side * scale for side, scale in zip(viewport, scales, strict=True))
    logical = int_pair(sdl.SDL_RenderGetLogicalSize, renderer.value or 0)
    if logical[0]:  # it is centred, which is more exact than the viewport's whole logical units
        width, height = int(logical[0] * across.value + 0.01), int(logical[1] * down.value + 0.01)
        output = int_pair(sdl.SDL_GetRendererOutputSize, renderer.value or 0)
        x, y = (output[0] - width) // 2, (output[1] - height) // 2
    return (x, y, width, height), across.value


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
    origin = int_pair(sdl.SDL_GetWindowPosition, window)
    return WindowState(title, sdl.SDL_GetKeyboardFocus() == window, origin)


def from_event_units(window: int, x: float, y: float) -> tuple[float, float]:
    """A point in a window's own units. Mouse events are in others where a renderer has a logical size."""
    renderer = sdl.SDL_GetRenderer(window)
    if not renderer or not int_pair(sdl.SDL_RenderGetLogicalSize, renderer)[0]:
        return x, y
    (left, top, *_), scale = render_area(c_void_p(renderer))
    unit = int_pair(sdl.SDL_GetWindowSize, window)[0] / (
        int_pair(sdl.SDL_GetRendererOutputSize, renderer)[0] or 1
    )
    return (left + x * scale) * unit, (top + y * scale) * unit


def native_handle(window: int) -> int | None:
    """The HWND, NSWindow or X11 Display, which follows SDL's version and the system in SDL_SysWMinfo."""
    info = (c_void_p * (_WM_INFO_SIZE // ctypes.sizeof(c_void_p)))()
    sdl.SDL_GetVersion(info)
    handle: int | None = (
        info[8 // ctypes.sizeof(c_void_p)] if sdl.SDL_GetWindowWMInfo(c_void_p(window), info) else None
    )
    return handle
