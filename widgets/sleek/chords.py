"""Keyboard shortcuts, as people write them: "Ctrl+Shift+S", "E", "Del", "⌘C"."""

from __future__ import annotations

import re
import sys
from typing import NamedTuple

from glazier import events

_MODIFIERS: dict[str, events.Modifier] = {
    "ctrl": "ctrl", "control": "ctrl", "⌃": "ctrl", "shift": "shift", "⇧": "shift",
    "alt": "alt", "option": "alt", "⌥": "alt", "meta": "meta", "cmd": "meta", "command": "meta", "⌘": "meta",
}  # fmt: skip
_SPELLINGS = {
    "esc": "escape", "return": "enter", "del": "delete", "ins": "insert", "plus": "+", "minus": "-",
    "pageup": "page_up", "pgup": "page_up", "pagedown": "page_down", "pgdn": "page_down",
}  # fmt: skip
_LEADING_MODIFIER = re.compile(r"([⌃⇧⌥⌘])\s*\+?\s*(?=.)|([a-z]+)\s*[+-]\s*(?=.)")


class Chord(NamedTuple):
    """A key, and the modifiers that are held with it."""

    key: str
    modifiers: events.Modifiers

    @classmethod
    def parse(cls, text: str) -> Chord | None:
        """The chord that the text names, in any letter case, or `None` if it names none."""
        rest, held = text.strip().lower(), set[events.Modifier]()
        while (found := _LEADING_MODIFIER.match(rest)) and (name := found[1] or found[2]) in _MODIFIERS:
            held.add(_MODIFIERS[name])
            rest = rest[found.end() :]
        key = _SPELLINGS.get(rest, rest.replace(" ", "_"))
        return cls(key, frozenset(held)) if len(key) == 1 or key in events.NAMED_KEYS else None

    def matches(self, event: events.KeyDown) -> bool:
        """Whether this is the press. On macOS, Cmd stands for Ctrl."""
        held = event.modifiers
        if sys.platform == "darwin" and "meta" in held and "meta" not in self.modifiers:
            held = held.difference(["meta"]).union(["ctrl"])
        if self.key == "+" and event.key == "=":  # on many keyboards one key is both
            return held - {"shift"} == self.modifiers - {"shift"}
        return (event.key, held) == self
