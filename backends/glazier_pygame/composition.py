"""The IME's unfinished text. One of SDL's events holds 31 bytes of it, which is ten Japanese characters."""

import ctypes
from collections import deque
from ctypes import c_int32, c_uint32, c_void_p

from pygame.event import Event

from glazier.events import Composition
from glazier_pygame.sdl import sdl

LONG_TEXTEDITING = 0x305
"""SDL_TEXTEDITING_EXT, which pygame passes on without its text."""
_FULL_PIECE = 28
"""Bytes. With no more than this to spare, the next character may not have fitted."""
_PEEK, _MOST_PEEKED = 1, 64


class _LongEditing(ctypes.Structure):
    _fields_ = (
        *((name, c_uint32) for name in ("type", "timestamp", "window")),
        ("text", c_void_p),
        ("start", c_int32),
        ("length", c_int32),
        ("rest_of_the_union", ctypes.c_char * 24),
    )


class Pieces:
    """Wayland, IBus and Fcitx send a long text in pieces, each with its place as `start`."""

    def __init__(self) -> None:
        self._text = ""
        self._may_go_on = False

    def take(self, event: Event) -> Composition:
        """The whole composition, as far as it has arrived."""
        text, start = event.text, event.start
        is_piece = getattr(event, "length", 0) == len(text) > 0
        goes_on = is_piece and self._may_go_on and start == len(self._text)
        self._text = self._text + text if goes_on else text
        self._may_go_on = is_piece and (goes_on or not start) and len(text.encode()) >= _FULL_PIECE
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


def _composition(text: str, caret: int) -> Composition:
    return Composition(text, caret if 0 <= caret <= len(text) else len(text))
