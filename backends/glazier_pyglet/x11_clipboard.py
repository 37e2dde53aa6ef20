"""The X11 clipboard, on connections of its own.

pyglet's cuts non-ASCII text short, cannot paste long text, and answers other programs only from `app.run`.
SDL cannot paste long text either.
"""

import ctypes
import select
import threading
import time
from collections.abc import Callable
from typing import Any

from pyglet.libs.x11 import xlib as _xlib

xlib: Any = _xlib
_ATOM = 4
_PUMP_INTERVAL = 0.002
_PATIENCE = 2.0
"""Seconds to wait for the clipboard's owner, which may have hung."""


class _Connection:
    def __init__(self, display_name: Any, pump: Callable[[], object] | None = None) -> None:
        self._pump = pump
        self.display = xlib.XOpenDisplay(display_name)
        if not self.display:
            raise OSError("The X server refused a connection for the clipboard.")
        root = xlib.XDefaultRootWindow(self.display)
        self.window = xlib.XCreateSimpleWindow(self.display, root, 0, 0, 1, 1, 0, 0, 0)
        self.clipboard, self.utf8 = self.atom(b"CLIPBOARD"), self.atom(b"UTF8_STRING")

    def atom(self, name: bytes) -> int:
        return int(xlib.XInternAtom(self.display, name, False))

    def wait_for(self, kind: int) -> Any:
        deadline = time.monotonic() + _PATIENCE
        event = xlib.XEvent()
        while True:
            while xlib.XPending(self.display):
                xlib.XNextEvent(self.display, event)
                if event.type == kind:
                    return event
            left = deadline - time.monotonic()
            if left <= 0:
                raise TimeoutError
            if self._pump is not None:
                self._pump()
                left = min(left, _PUMP_INTERVAL)
            select.select([xlib.XConnectionNumber(self.display)], [], [], left)

    def take_property(self) -> tuple[int, bytes]:
        """Read and delete what the owner has sent, which also asks it for the next piece."""
        kind, bits, length, left = xlib.Atom(), ctypes.c_int(), ctypes.c_ulong(), ctypes.c_ulong()
        data = ctypes.POINTER(ctypes.c_ubyte)()
        results = map(ctypes.byref, (kind, bits, length, left, data))
        xlib.XGetWindowProperty(self.display, self.window, self.clipboard, 0, 2**29 - 1, True, 0, *results)
        content = ctypes.string_at(data, length.value) if bits.value == 8 else b""
        xlib.XFree(data)
        return kind.value, content

    def receive(self) -> bytes:
        xlib.XSelectInput(self.display, self.window, xlib.PropertyChangeMask)
        xlib.XConvertSelection(self.display, self.clipboard, self.utf8, self.clipboard, self.window, 0)
        if not self.wait_for(xlib.SelectionNotify).xselection.property:
            return b""
        kind, content = self.take_property()
        if kind != self.atom(b"INCR"):
            return content if kind == self.utf8 else b""
        pieces: list[bytes] = []
        while not pieces or pieces[-1]:
            if self.wait_for(xlib.PropertyNotify).xproperty.state == xlib.PropertyNewValue:
                pieces.append(self.take_property()[1])
        return b"".join(pieces)

    def serve(self, content: bytes) -> None:
        """Answer requests until something else is copied."""
        event = xlib.XEvent()
        while event.type != xlib.SelectionClear:
            xlib.XNextEvent(self.display, event)
            if event.type == xlib.SelectionRequest:
                self._answer(event.xselectionrequest, content)
        xlib.XCloseDisplay(self.display)

    def _answer(self, request: Any, content: bytes) -> None:
        offered = (self.atom(b"TARGETS"), self.utf8, self.atom(b"text/plain;charset=utf-8"))
        reply = xlib.XEvent()
        notice = reply.xselection
        notice.type, notice.requestor, notice.time = xlib.SelectionNotify, request.requestor, request.time
        notice.selection, notice.target = request.selection, request.target
        if request.target in offered:
            notice.property = request.property or request.target
            items: Any = content
            kind, bits = request.target, 8
            if request.target == offered[0]:
                items, kind, bits = (xlib.Atom * len(offered))(*offered), _ATOM, 32
            data = ctypes.cast(items, ctypes.POINTER(ctypes.c_ubyte))
            xlib.XChangeProperty(
                self.display,
                request.requestor,
                notice.property,
                kind,
                bits,
                xlib.PropModeReplace,
                data,
                len(items),
            )
        xlib.XSendEvent(self.display, request.requestor, False, 0, ctypes.byref(reply))


def copy(window: Any, text: str) -> None:
    """Own the clipboard, from a thread, until something else is copied or the process ends."""
    connection = _Connection(window.display.name)
    xlib.XSetSelectionOwner(connection.display, connection.clipboard, connection.window, 0)
    xlib.XSync(connection.display, False)
    content = text.encode(errors="replace")
    threading.Thread(target=connection.serve, args=(content,), name="glazier-clipboard", daemon=True).start()


def paste(window: Any) -> str:
    """The clipboard's text, or "" if it holds none or its owner does not answer."""
    connection = _Connection(window.display.name)
    # What the game has copied through pyglet cannot be asked for, as this thread would have to answer.
    if xlib.XGetSelectionOwner(connection.display, connection.clipboard) == window._window:
        xlib.XCloseDisplay(connection.display)
        return str(window.get_clipboard_text())
    return _text_from(connection)


def paste_beside(pump: Callable[[], object]) -> str:
    """The same for another library's window. `pump` lets that answer, in case it is the owner."""
    return _text_from(_Connection(None, pump))


def _text_from(connection: _Connection) -> str:
    try:
        return connection.receive().decode(errors="replace")
    except TimeoutError:
        return ""
    finally:
        xlib.XCloseDisplay(connection.display)
