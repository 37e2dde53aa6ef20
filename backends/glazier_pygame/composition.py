"""The IME's unfinished text. One of SDL's events holds 31 bytes of it, which is ten Japanese characters."""

import ctypes
import sys
from collections import deque
from collections.abc import Callable
from ctypes import c_char_p, c_int32, c_uint32, c_void_p
from typing import Any, cast

from pygame.event import Event

from glazier.events import Composition
from glazier_pygame.sdl import sdl

LONG_TEXTEDITING = 0x305
"""SDL_TEXTEDITING_EXT, which pygame passes on without its text."""
_FULL_PIECE = 28
"""Bytes. With no more than this to spare, the next character may not have fitted."""
_PEEK, _MOST_PEEKED = 1, 64
_GCS_COMPSTR = 8


class _LongEditing(ctypes.Structure):
    _fields_ = (
        *((name, c_uint32) for name in ("type", "timestamp", "window")),
        ("text", c_void_p),
        ("start", c_int32),
        ("length", c_int32),
        ("rest_of_the_union", ctypes.c_char * 24),
    )


class Pieces:
    """Wayland, IBus and Fcitx send a long text in pieces, each with its place as `start`.

    Windows and macOS send the first piece alone, so the system is asked for the whole. SDL's event for long
    text is no use in a game's own loop, where pygame takes it from the queue before the UI can look.
    """

    def __init__(self, native_window: Callable[[], int | None]) -> None:
        self._native_window = native_window
        self._text = ""
        self._may_go_on = False

    def take(self, event: Event) -> Composition:
        """The whole composition, as far as it has arrived."""
        text, start = event.text, event.start
        is_full = len(text.encode()) >= _FULL_PIECE
        if is_full and (window := self._native_window()):
            whole = _windows_composition(window) if sys.platform == "win32" else _cocoa_composition(window)
            if whole:
                return _composition(whole, start)
        is_piece = getattr(event, "length", 0) == len(text) > 0
        goes_on = is_piece and self._may_go_on and start == len(self._text)
        self._text = self._text + text if goes_on else text
        self._may_go_on = is_piece and (goes_on or not start) and is_full
        return _composition(self._text, -1 if goes_on or (is_piece and not start) else start)


def peek_long_compositions() -> deque[Composition]:
    """For whoever owns SDL's queue, and is about to empty it: what its `LONG_TEXTEDITING` events hold."""
    found = (_LongEditing * _MOST_PEEKED)()
    count = sdl.SDL_PeepEvents(found, _MOST_PEEKED, _PEEK, LONG_TEXTEDITING, LONG_TEXTEDITING)
    compositions: deque[Composition] = deque()
    for event in found[: max(count, 0)]:
        compositions.append(_composition(ctypes.string_at(event.text).decode(errors="replace"), event.start))
        sdl.SDL_free(event.text)
    return compositions


def _windows_composition(window: int) -> str:
    imm = cast(Any, ctypes).WinDLL("imm32")
    imm.ImmGetContext.restype = c_void_p
    context = c_void_p(imm.ImmGetContext(c_void_p(window)))
    text = ctypes.create_string_buffer(max(imm.ImmGetCompositionStringW(context, _GCS_COMPSTR, None, 0), 0))
    imm.ImmGetCompositionStringW(context, _GCS_COMPSTR, text, len(text))
    imm.ImmReleaseContext(c_void_p(window), context)
    return text.raw.decode("utf-16-le", "replace")


def _cocoa_composition(window: int) -> str:
    """SDL's first responder keeps it in a variable. If there is none, each step passes nil on."""
    objc = ctypes.CDLL("/usr/lib/libobjc.A.dylib")
    objc.sel_registerName.restype = objc.objc_msgSend.restype = c_void_p
    objc.objc_msgSend.argtypes = (c_void_p, c_void_p)
    responder, text = objc.objc_msgSend(window, objc.sel_registerName(b"firstResponder")), c_void_p()
    objc.object_getInstanceVariable(c_void_p(responder), b"_markedText", ctypes.byref(text))
    encoded = c_char_p(objc.objc_msgSend(text, objc.sel_registerName(b"UTF8String"))).value
    return (encoded or b"").decode(errors="replace")


def _composition(text: str, caret: int) -> Composition:
    return Composition(text, caret if 0 <= caret <= len(text) else len(text))
