"""accesskit's adapter for this platform, behind one interface."""

from __future__ import annotations

import ctypes
import sys
import time
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any

import accesskit

from glazier.errors import NotSupportedError

if TYPE_CHECKING:
    from glazier.backend.host import Host, WindowState

_HIDE, _SHOW = 0, 5


class Adapter:
    """The three handlers may be called on any thread."""

    def __init__(
        self,
        host: Host,
        on_connected: Callable[[], None],
        on_action: Callable[[Any], None],
        on_disconnected: Callable[[], None],
    ) -> None:
        self._platform = platform = sys.platform
        if platform not in ("win32", "darwin"):
            self._native = accesskit.unix.Adapter(on_connected, on_action, on_disconnected)
            return
        window = host.native_window()
        if window is None:
            raise NotSupportedError("Screen readers need a pygame or pyglet window here, and there is none.")
        if platform == "darwin":
            _forward_focus(_class_name(window))
            self._native = accesskit.macos.SubclassingAdapter.for_window(window, on_connected, on_action)
            return
        # accesskit refuses a visible window, and learns of focus only from the messages that follow.
        user32, handle = ctypes.windll.user32, ctypes.c_void_p(window)  # type: ignore[attr-defined, unused-ignore]
        was_visible = user32.ShowWindow(handle, _HIDE)
        self._native = accesskit.windows.SubclassingAdapter(window, on_connected, on_action)
        if was_visible:
            user32.ShowWindow(handle, _SHOW)

    def send(self, update: Any) -> None:
        def hand_over() -> Any:
            # accesskit takes its tree's lock next and keeps the GIL meanwhile. Its own thread may hold that
            # lock while it waits for the GIL to report an action, so it gets its turn first.
            time.sleep(0)
            return update

        _raise(self._native.update_if_active(hand_over))

    def follow(self, window: WindowState, size: tuple[int, int]) -> None:
        """Pass on what the platform's adapter cannot find out for itself."""
        if self._platform == "darwin":
            _raise(self._native.update_view_focus_state(window.focused))
        elif self._platform != "win32":
            x, y = window.origin
            bounds = accesskit.Rect(x, y, x + size[0], y + size[1])
            self._native.set_root_window_bounds(bounds, bounds)
            self._native.update_window_focus_state(window.focused)


def _raise(events: Any) -> None:
    if events is not None:
        events.raise_events()


def _class_name(instance: int) -> str:
    name_of = ctypes.CDLL("/usr/lib/libobjc.A.dylib").object_getClassName
    name_of.restype = ctypes.c_char_p
    # Observing a window gives it a subclass at run time, which may be gone before the window is.
    return str(name_of(ctypes.c_void_p(instance)).decode()).removeprefix("NSKVONotifying_")


@cache
def _forward_focus(window_class: str) -> None:
    """SDL gives the keyboard to its window, not to the view. A class can be patched only once."""
    accesskit.macos.add_focus_forwarder_to_window_class(window_class)
