"""A text as something to be read out: its graphemes in order, its links, and how long each step takes."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from unicode_segmentation_rs import graphemes

from glazier.text.itemize import without_surrogates
from glazier.text.markup import END_ISOLATE, ISOLATE, LINE_BREAK, Parsed


class Link(NamedTuple):
    """`start` and `end` are indices into the text."""

    start: int
    end: int
    target: str


class Script:
    """Graphemes are numbered from 0. Spaces, line breaks and icons count; tags and isolates do not."""

    def __init__(self, parsed: Parsed) -> None:
        self._cues = parsed.cues
        self.graphemes: list[str] = []
        self._starts: list[int] = []
        index = 0
        for grapheme in graphemes(without_surrogates(parsed.text), True):
            if grapheme not in (ISOLATE, END_ISOLATE):
                self.graphemes.append(grapheme)
                self._starts.append(index)
            index += len(grapheme)
        self.paragraph_starts = [0, *(found.end() for found in LINE_BREAK.finditer(parsed.text))]
        self.links: list[Link] = []
        start = 0
        for end, span in parsed.spans:
            if span.link is not None:
                goes_on = self.links and self.links[-1][1:] == (start, span.link)
                self.links.append(Link(self.links.pop().start if goes_on else start, end, span.link))
            start = end

    def number_at(self, index: int) -> int:
        """The grapheme that an index of the text is in."""
        return max(bisect_right(self._starts, index) - 1, 0)

    def count_before(self, index: int) -> int:
        return bisect_left(self._starts, index)

    def times(self, start: int, end: int, per_second: float) -> list[float]:
        """The seconds at which each grapheme of a range appears, and last of all when the reading is over."""
        pauses: dict[int, float] = {}
        speeds: dict[int, float] = {}
        for cue in self._cues:
            number = self.count_before(cue.at)
            if cue.kind == "pause":
                pauses[number] = pauses.get(number, 0.0) + cue.amount
            else:
                speeds[max(number, start)] = cue.amount
        times, now, speed = [], 0.0, 1.0
        for number in range(start, end):
            speed = speeds.get(number, speed)
            now += pauses.get(number, 0.0) + 1 / (per_second * speed)
            times.append(now)
        return [*times, now + (pauses.get(end, 0.0) if end == len(self.graphemes) else 0.0)]
