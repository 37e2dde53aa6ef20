"""Remembers what HarfBuzz made of each pair of letters, for a font in which nothing else matters."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import TypeAlias

_END = "\0"
LONGEST = 256
"""Longer texts nearly always hold a new pair, and are shaped seldom."""

_Followers: TypeAlias = dict[str, tuple[int, float]]
"""For one letter, by the letter after it: its glyph and its advance."""


class Pairs:
    """Printable ASCII in one font. Each letter is one glyph, whose advance depends only on the next."""

    def __init__(self) -> None:
        self._known: defaultdict[str, _Followers] = defaultdict(dict)

    def learn(self, text: str, glyphs: Sequence[int], advances: Sequence[float]) -> None:
        known, after = self._known, _END
        for index in range(len(text) - 1, -1, -1):
            letter = text[index]
            if after not in known[letter]:
                known[letter][after] = glyphs[index], advances[index]
            after = letter

    def recall(self, text: str) -> tuple[list[int], list[float]] | None:
        """The glyphs and their edges, or `None` if the text has a pair that has not been seen."""
        known, glyphs, edges, pen = self._known, [], [0.0], 0.0
        for letter, after in pairwise(text + _END):
            found = known[letter].get(after)
            if found is None:
                return None
            pen += found[1]
            glyphs.append(found[0])
            edges.append(pen)
        return glyphs, edges
