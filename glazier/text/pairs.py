"""Remembers what HarfBuzz made of each pair of letters, for a font in which nothing else matters."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import pairwise

_END = "\0"
LONGEST = 256
"""Longer texts nearly always hold a new pair, and are shaped seldom."""


class Pairs:
    """Printable ASCII in one font. Each letter is one glyph, whose advance depends only on the next."""

    def __init__(self) -> None:
        self._known: dict[tuple[str, str], tuple[int, float]] = {}

    def learn(self, text: str, glyphs: Iterable[int], advances: Iterable[float]) -> None:
        self._known.update(zip(pairwise(text + _END), zip(glyphs, advances, strict=True), strict=True))

    def recall(self, text: str) -> tuple[list[int], list[float]] | None:
        """The glyphs and their edges, or `None` if the text has a pair that has not been seen."""
        known, glyphs, edges, pen = self._known, [], [0.0], 0.0
        for pair in pairwise(text + _END):
            found = known.get(pair)
            if found is None:
                return None
            pen += found[1]
            glyphs.append(found[0])
            edges.append(pen)
        return glyphs, edges
