"""Opens or joins a pyglet window, for either GL backend."""

from __future__ import annotations

import sys
import warnings
from typing import TYPE_CHECKING, Any

from glazier.backend.host import Host
from glazier.backend.platform import (
    has_display,
    has_x11_or_native_display,
    missing_library,
    no_display,
    no_opengl,
)
from glazier.backend.settings import Settings
from glazier.errors import NotSupportedError
from glazier_gl.binding import aside

if TYPE_CHECKING:
    from glazier_pyglet.context import WindowTarget


def open_window(settings: Settings) -> tuple[Host, WindowTarget]:
    """A window of our own, which is hidden and takes no input when headless."""
    try:
        import pyglet
    except ImportError as error:
        raise missing_library("pyglet", "pyglet", error) from error

    if not settings.headless and (pyglet.options.headless or not has_display()):
        raise no_display()
    if not settings.headless and not has_x11_or_native_display():
        raise NotSupportedError(
            "pyglet opens windows on Wayland only through XWayland, which is not running."
            " Use --glazier pygame (python -m pip install pygame-ce)."
        )
    # The option holds for the whole process, and is read once.
    if "pyglet.window" not in sys.modules and not has_x11_or_native_display():
        pyglet.options.headless = True
    with aside(), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "No device available for EGL")  # the error below says it better
        try:
            from glazier_pyglet.window import HiddenHost, WindowHost

            host = HiddenHost(settings) if settings.headless else WindowHost(settings)
        except Exception as error:  # Each platform and each missing system library raises its own kind.
            raise no_opengl(error) from error
    return host, host.target


def join_window(window: Any, framebuffer: int | None = None) -> tuple[Host, WindowTarget]:
    """The game's window."""
    from glazier_pyglet.context import WindowTarget
    from glazier_pyglet.host import PygletHost

    if window.context is None:
        raise NotSupportedError("This window is closed. Attach to one that is open.")
    with aside():
        target = WindowTarget(window, framebuffer)
    info = window.context.get_info()
    if not info.have_version(3, 3):
        raise no_opengl(f"the window has {info.get_version_string()}")
    return PygletHost(window), target
