"""A made-up language that shows which strings are not marked, and which boxes are too tight."""

import re
from math import ceil

from glazier.localisation.catalogue import Catalogue, source_form

_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áḃçďéḟğĥíĵķĺṁñóṗqŕšťúṽŵẋýžÁḂÇĎÉḞĞĤÍĴĶĹṀÑÓṖQŔŠŤÚṼŴẊÝŽ",
)
_KEPT = re.compile(r"(\{\{|\}\}|\{[^{}]*\}|<[^<>]*>|&#?\w+;)")
"""Fields, tags and entities."""
_WORD = re.compile(r"[^\W\d_]+")


def pseudo(message: str) -> str:
    """Accented, and a third longer. Words grow, so that lines still break where they would."""
    parts = _KEPT.split(message)
    owed = ceil(sum(map(len, parts[::2])) / 3)
    letters = sum(len(word) for text in parts[::2] for word in _WORD.findall(text))

    def stretched(match: re.Match[str]) -> str:
        nonlocal owed, letters
        word = match[0]
        extra = round(owed * len(word) / letters)
        owed, letters = owed - extra, letters - len(word)
        return (word + word[-1] * extra).translate(_ACCENTED)

    parts[::2] = [_WORD.sub(stretched, text) for text in parts[::2]]
    return "".join(parts)


class PseudoCatalogue(Catalogue):
    def look_up(self, context: str, singular: str, plural: str | None, count: float) -> tuple[str, str]:
        return pseudo(source_form(singular, plural, count)), ""
