"""The clocks of `element.animate`. Animations that began at one moment, alike, share one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from glazier.style.channels import Weights
from glazier.style.easing import Easing, Spring, ease_all
from glazier.style.schedule import Schedule, progress_of

if TYPE_CHECKING:
    from glazier.style.animation import Animation


class Beat:
    """Where a timeline stands, for the properties that have one number of keyframes."""

    __slots__ = ("leg", "legs", "share")

    def __init__(self, legs: int) -> None:
        self.legs = legs
        self.leg = 0
        """Which two keyframes it is between."""
        self.share: float | None = None
        """How far along that leg it is, eased. `None` while it is not playing."""


class Timeline:
    """One schedule and easing, and the time for which they have run."""

    __slots__ = ("beats", "easing", "elapsed", "end", "members", "schedule")

    def __init__(self, schedule: Schedule, easing: Easing, elapsed: float) -> None:
        self.schedule = schedule
        self.easing = easing
        self.elapsed = elapsed
        self.end = schedule.end
        self.members: dict[Animation, None] = {}
        self.beats: list[Beat] = []

    def beat(self, legs: int) -> Beat:
        for beat in self.beats:
            if beat.legs == legs:
                return beat
        self.beats.append(Beat(legs))
        return self.beats[-1]

    def rest(self) -> None:
        for beat in self.beats:
            beat.share = None

    def weights(self, elapsed: float, legs: int) -> tuple[int, Weights]:
        """The leg at any moment, and how far along it is."""
        easing, beat = self.easing, Beat(legs)
        (time,) = _find_legs([beat], [self.schedule.progress(elapsed)])
        if isinstance(easing, Spring):
            offset, kick = easing.response(time * easing.duration)
            return beat.leg, (1 - offset, kick * self.schedule.duration / legs / easing.duration)
        return beat.leg, (ease_all((easing,), (time,))[0], 0.0)


def keep_time(timelines: Sequence[Timeline]) -> None:
    """Bring the beats of all these up to date at once."""
    beats, moments, easings = [], [], []
    for timeline in timelines:
        for beat in timeline.beats:
            beats.append(beat)
            moments.append((timeline.schedule, timeline.elapsed))
            easings.append(timeline.easing)
    for beat, share in zip(beats, ease_all(easings, _find_legs(beats, progress_of(moments))), strict=True):
        beat.share = share


def _find_legs(beats: list[Beat], progress: list[float]) -> list[float]:
    """Put each beat on its leg, and give the share of that leg's time, since each is eased by itself."""
    for index, beat in enumerate(beats):
        if beat.legs > 1:
            passed = progress[index] * beat.legs
            beat.leg = int(passed) if passed < beat.legs else beat.legs - 1
            progress[index] = passed - beat.leg
    return progress
