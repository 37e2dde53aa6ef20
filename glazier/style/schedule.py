"""When an animation plays, how often, and which way."""

from __future__ import annotations

from collections.abc import Iterable
from math import ceil, inf
from typing import Final, NamedTuple

ROUNDING: Final = 1e-9
"""Sums of frame times fall this far short of the durations that they should equal."""


class Schedule(NamedTuple):
    """Times are seconds. A lap is one run through the keyframes."""

    duration: float
    delay: float = 0.0
    laps: float = 1.0
    alternate: bool = False
    reverse: bool = False

    @property
    def end(self) -> float:
        return self.delay + (self.duration * self.laps if self.duration else 0.0)

    def progress(self, elapsed: float) -> float:
        """Where it stands between the first keyframe and the last."""
        return progress_of(((self, elapsed),))[0]


def progress_of(moments: Iterable[tuple[Schedule, float]]) -> list[float]:
    """The progress of each schedule after its seconds. Each lap is counted from the start."""
    progress = []
    for (duration, delay, laps, alternate, reverse), elapsed in moments:
        active = elapsed - delay
        if active < -ROUNDING:
            lap, share = 0, 0.0
        elif duration and active < duration * laps - ROUNDING:
            lap = int((active + ROUNDING) / duration)
            share = active / duration - lap if active > lap * duration else 0.0
        else:
            laps = 1.0 if laps == inf else laps
            lap = max(ceil(laps) - 1, 0)
            share = laps - lap
        progress.append(1 - share if reverse != (alternate and lap % 2 == 1) else share)
    return progress
