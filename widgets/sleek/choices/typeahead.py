"""Going to an item by typing the start of its text."""

from collections.abc import Callable
from itertools import chain

from glazier import IGlazier, events
from glazier.types import Timer
from sleek.lists.collation import fold

_PAUSE = 0.8
"""Seconds after which a letter starts a new search."""


class TypeAhead:
    """It goes by the text that keys type, so any layout works. Letter case and accents do not count."""

    def __init__(self, ui: IGlazier) -> None:
        self._ui = ui
        self._typed = ""
        self._ran_shortcut = self._has_missed = False
        self._wait: Timer | None = None

    def wants(self, event: events.KeyDown, after_shortcuts: bool = False) -> bool:
        """For `handle_key`: whether the key is about to type text, and so is not for anything else.

        With `after_shortcuts`, a key that would begin a word runs the program's shortcut if it has one.
        """
        types = len(event.key) == 1 or (event.key == "space" and bool(self._typed))
        if not (types and event.modifiers <= {"shift"}):
            return False
        may_run = after_shortcuts and not self._typed and self._ui.should_game_process_key_down
        self._ran_shortcut = may_run and any(shortcut(event) for shortcut in list(self._ui.shortcuts))
        return True

    def find(
        self, text: str, current: int | None, count: int, text_at: Callable[[int], object]
    ) -> int | None:
        """For `handle_typed`: the index to go to, if any item starts with what has been typed."""
        if self._ran_shortcut:
            return None
        typed = self._typed = (self._typed + fold(text)).lstrip()
        if self._wait is not None:
            self._wait.cancel()
        self._wait = self._ui.call_later(_PAUSE, self._forget)
        if self._has_missed:  # nothing can start with a longer word either
            return None
        tries = [(typed, 0)] if len(typed) > 1 else []
        if len(set(typed)) == 1:  # one letter again and again goes through the items that start with it
            tries.append((typed[0], 1))
        for prefix, step in tries:
            start = 0 if current is None else current + step
            for index in chain(range(start, count), range(min(start, count))):
                if fold(str(text_at(index))).lstrip().startswith(prefix):
                    return index
        self._has_missed = bool(typed)
        return None

    def _forget(self) -> None:
        self._typed, self._has_missed = "", False
