"""The text of X11's key presses.

pyglet's own reading raises for a key that types two characters, as Arabic's lam-alef does, and outside a
UTF-8 locale. It also forgets dead keys once fullscreen has replaced the window.
"""

import ctypes
from functools import cache, partial
from typing import Any

from pyglet.libs.x11 import xlib as _xlib

from glazier.backend.platform import printable

xlib: Any = _xlib
_LONGEST_TEXT = 1024


def read_text_for(window: Any) -> None:
    """From now on, since another UI may share the window."""
    window._event_text_symbol = partial(_text_and_symbol, window)


def _text_and_symbol(window: Any, event: Any) -> Any:
    pyglets = partial(type(window)._event_text_symbol, window)
    context, root = _input_context(ctypes.addressof(window._x_display.contents))
    if not context or event.type != xlib.KeyPress:
        return pyglets(event)
    release = xlib.XEvent.from_buffer_copy(event)
    release.type = xlib.KeyRelease  # of which pyglet reads only the symbol
    _, symbol = pyglets(release)
    if xlib.XFilterEvent(event, root):  # part of a sequence, whose text follows as a press of its own
        return None, symbol
    buffer = ctypes.create_string_buffer(_LONGEST_TEXT)
    size = xlib.Xutf8LookupString(context, event.xkey, buffer, len(buffer), None, None)
    text = buffer.raw[:size].decode(errors="ignore")
    return text if printable(text) or text == "\r" else None, symbol


@cache
def _input_context(display_address: int) -> tuple[Any, int]:
    """Xlib's own dead keys and Compose. They are tied to a window, and the root one is never replaced."""
    display = ctypes.cast(display_address, ctypes.POINTER(xlib.Display))
    root = xlib.XDefaultRootWindow(display)
    xlib.XSetLocaleModifiers(b"@im=none")
    method = xlib.XOpenIM(display, None, None, None)
    if not method:  # a locale that Xlib does not know
        return None, root
    create = ctypes.CDLL("libX11.so.6").XCreateIC  # pyglet's is declared with other arguments
    create.restype = xlib.XIC
    style = ctypes.c_ulong(xlib.XIMPreeditNothing | xlib.XIMStatusNothing)
    context = create(method, b"inputStyle", style, b"clientWindow", ctypes.c_ulong(root), None)
    xlib.XSetICFocus(context)
    return context, root
