"""accesskit's adapter for each platform, behind one interface."""

from __future__ import annotations

import atexit
import ctypes
import sys
import threading
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

import accesskit

from glazier.errors import NotSupportedError

if TYPE_CHECKING:
    from glazier.backend.host import Host, WindowState

_HIDE, _SHOW = 0, 5
_PATIENCE_SECONDS = 0.5


class Handlers(NamedTuple):
    """Each may be called on any thread, and must return `None`."""

    connected: Callable[[], None]
    requested: Callable[[Any], None]
    disconnected: Callable[[], None]


class Adapter:
    _native: Any

    def send(self, update: Any) -> None:
        _raise(self._native.update_if_active(lambda: update))

    def follow(self, window: WindowState, size: tuple[int, int]) -> None:
        """Pass on what the platform's adapter cannot find out for itself."""

    def pixels_per_unit(self) -> float:
        """Physical pixels for each of the window's own units."""
        return 1.0

    def close(self) -> None:
        self._native = None


def open_adapter(host: Host, handlers: Handlers) -> Adapter:
    platform: str = sys.platform
    if platform not in ("win32", "darwin"):
        return _UnixAdapter(handlers)
    window = host.native_window()
    if window is None:
        raise NotSupportedError("Screen readers need a pygame or pyglet window here, and there is none.")
    return (_MacAdapter if platform == "darwin" else _WindowsAdapter)(window, handlers)


class _UnixAdapter(Adapter):
    """Calls accesskit only on accesskit's own thread.

    That thread holds its locks while it waits for the GIL to call a handler, and a call from any other keeps
    the GIL while it waits for those locks, which would freeze the game.
    """

    def __init__(self, handlers: Handlers) -> None:
        self._handlers = handlers
        self._has_tree = False
        self._delivered: threading.Event | None = None
        self._native = accesskit.unix.Adapter(self._connected, handlers.requested, self._disconnected)
        atexit.register(self.close)

    def send(self, update: Any) -> None:
        def deliver(native: Any) -> None:
            # A new reader must first get a whole tree, not changes that were meant for the last.
            self._has_tree = self._has_tree or update.tree is not None
            if self._has_tree:
                native.update_if_active(lambda: update)

        self._post(deliver)

    def follow(self, window: WindowState, size: tuple[int, int]) -> None:
        def deliver(native: Any) -> None:
            x, y = window.origin
            bounds = accesskit.Rect(x, y, x + size[0], y + size[1])
            native.set_root_window_bounds(bounds, bounds)
            native.update_window_focus_state(window.focused)

        self._post(deliver)

    def close(self) -> None:
        """The other thread must be done with Python before the interpreter ends."""
        atexit.unregister(self.close)
        super().close()
        if self._delivered is not None:
            self._delivered.wait(_PATIENCE_SECONDS)

    def _post(self, deliver: Callable[[Any], None]) -> None:
        """While a reader runs, the thread asks each new adapter in turn for its tree, which lets us in."""
        delivered = self._delivered = threading.Event()

        def run() -> None:
            if (native := self._native) is not None:
                deliver(native)
            delivered.set()

        accesskit.unix.Adapter(run, _ignore, _ignore)

    def _connected(self) -> None:
        self._has_tree = False
        self._handlers.connected()

    def _disconnected(self) -> None:
        self._delivered = None
        self._handlers.disconnected()


class _WindowsAdapter(Adapter):
    def __init__(self, window: int, handlers: Handlers) -> None:
        # accesskit refuses a visible window, and learns of focus only from the messages that follow.
        user32 = ctypes.windll.user32  # type: ignore[attr-defined, unused-ignore]
        was_visible = user32.ShowWindow(ctypes.c_void_p(window), _HIDE)
        self._native = accesskit.windows.SubclassingAdapter(window, handlers.connected, handlers.requested)
        if was_visible:
            user32.ShowWindow(ctypes.c_void_p(window), _SHOW)


class _MacAdapter(Adapter):
    def __init__(self, window: int, handlers: Handlers) -> None:
        self._objc = ctypes.CDLL("/usr/lib/libobjc.A.dylib")
        self._objc.sel_registerName.restype = ctypes.c_void_p
        # Retained, since its library may replace the window before this adapter is closed.
        self._window = self._send(ctypes.c_void_p, window, b"retain")
        name_of = self._objc.object_getClassName
        name_of.restype = ctypes.c_char_p
        # A window that is being observed has a subclass made for it at run time.
        _forward_focus(name_of(ctypes.c_void_p(window)).decode().removeprefix("NSKVONotifying_"))
        self._native = accesskit.macos.SubclassingAdapter.for_window(
            window, handlers.connected, handlers.requested
        )

    def follow(self, window: WindowState, size: tuple[int, int]) -> None:
        _raise(self._native.update_view_focus_state(window.focused))

    def pixels_per_unit(self) -> float:
        return float(self._send(ctypes.c_double, self._window, b"backingScaleFactor"))

    def close(self) -> None:
        if self._native is not None:
            super().close()
            self._send(None, self._window, b"release")

    def _send(self, result: Any, receiver: int, selector: bytes) -> Any:
        send = ctypes.CFUNCTYPE(result, ctypes.c_void_p, ctypes.c_void_p)(("objc_msgSend", self._objc))
        return send(receiver, self._objc.sel_registerName(selector))


@cache
def _forward_focus(window_class: str) -> None:
    """SDL gives the keyboard to its window, not to the view. A class can be patched only once."""
    accesskit.macos.add_focus_forwarder_to_window_class(window_class)


def _raise(events: Any) -> None:
    if events is not None:
        events.raise_events()


def _ignore(*_: object) -> None:
    pass
