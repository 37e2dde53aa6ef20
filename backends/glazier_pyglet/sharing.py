"""Several UIs in one window, of which the game may draw only some, as with arcade's views."""

from __future__ import annotations

from typing import Any
from weakref import WeakKeyDictionary, WeakSet

_FRAMES_MISSED = 2

_in_window: WeakKeyDictionary[Any, WeakSet[Showing]] = WeakKeyDictionary()


class Showing:
    """Tells whether the game has gone on drawing other UIs in a window, and left this one out."""

    def __init__(self, window: Any) -> None:
        self._all = _in_window.setdefault(window, WeakSet())
        self._all.add(self)
        self._others_drawn: WeakKeyDictionary[Showing, int] = WeakKeyDictionary()

    @property
    def is_left_out(self) -> bool:
        return any(count > _FRAMES_MISSED for count in self._others_drawn.values())

    def note_drawn(self) -> None:
        self._others_drawn.clear()
        for other in self._all:
            if other is not self:
                other._others_drawn[self] = other._others_drawn.get(self, 0) + 1
