"""What every host asks of the machine: whether it has a display, its scale, and words for what is missing."""

import ctypes
import os
import sys
from functools import cache

from glazier.backend.settings import Settings
from glazier.errors import NotSupportedError

USES_X11 = sys.platform not in ("win32", "darwin")
_CONTROL_CHARACTERS = dict.fromkeys((*range(0x20), *range(0x7F, 0xA0)))

if sys.platform == "win32":
    # SDL hides the IME's candidates unless it finds this as its first window opens, which is before `attach`.
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")


def has_display() -> bool:
    """Whether some backend can open a window."""
    if has_x11_or_native_display():
        return True
    socket = os.environ.get("WAYLAND_DISPLAY")
    return bool(socket and os.path.exists(os.path.join(os.environ.get("XDG_RUNTIME_DIR", ""), socket)))


def has_x11_or_native_display() -> bool:
    """Whether there is a display other than Wayland's. On Linux, that is whether an X server answers."""
    return not USES_X11 or x11_scale() is not None


def x11_scale() -> float | None:
    """The desktop's scale, from Xft.dpi, or `None` with no X server."""
    name = os.environ.get("DISPLAY")
    return _x11_scale(name) if name else None


@cache
def _x11_scale(name: str) -> float | None:
    try:
        xlib = ctypes.CDLL("libX11.so.6")
    except OSError:
        return None
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    xlib.XGetDefault.restype = ctypes.c_char_p
    # Never closed: a server resets when its last client leaves, and would refuse the window that follows.
    display = xlib.XOpenDisplay(os.fsencode(name))
    if not display:
        return None
    try:
        return max(float(xlib.XGetDefault(ctypes.c_void_p(display), b"Xft", b"dpi") or 96) / 96, 0.5)
    except ValueError:
        return 1.0


def pixel_size(settings: Settings, display_scale: float = 1.0) -> tuple[int, int]:
    """The size in pixels that the settings ask for on a display of this scale."""
    return points_to_pixels(settings.size, settings, display_scale)


def points_to_pixels(size: tuple[int, int], settings: Settings, display_scale: float) -> tuple[int, int]:
    """A window's size in pixels, at the scale that the settings ask for or else the display's."""
    scale = settings.pixels_per_point or display_scale
    return round(size[0] * scale), round(size[1] * scale)


def printable(text: str) -> str:
    """Typed text without its control characters, as `TextInput` carries it."""
    return text.translate(_CONTROL_CHARACTERS)


def is_instance(target: object, module: str, name: str) -> bool:
    """`isinstance` against a library's class, without importing a library that the game has not."""
    kind = getattr(sys.modules.get(module), name, None)
    return isinstance(kind, type) and isinstance(target, kind)


def is_glfw_window(target: object) -> bool:
    """Whether it is what `glfw.create_window` returns, whose class has no public name."""
    return "glfw" in sys.modules and type(target).__name__ == "LP__GLFWwindow"


def no_display() -> NotSupportedError:
    """The error for a window that is asked for with no display."""
    return NotSupportedError(
        "There is no display to open a window on. Pass headless=True to draw without one."
    )


def missing_library(backend: str, package: str, cause: ImportError) -> NotSupportedError:
    """The error for a backend whose library does not import."""
    return NotSupportedError(
        f"The {backend} backend needs {package} ({cause}). Install it: python -m pip install {package}"
    )


def no_opengl(cause: object) -> NotSupportedError:
    """The error for a machine that gives no OpenGL 3.3 context."""
    driver = "Update the graphics driver"
    if USES_X11:
        driver = "Install a driver (on Debian: apt install libgl1 libegl1 libglu1-mesa libgl1-mesa-dri)"
    return NotSupportedError(
        f"OpenGL 3.3 is not available ({cause}). {driver}, or use --glazier pygame, which needs no OpenGL."
    )
