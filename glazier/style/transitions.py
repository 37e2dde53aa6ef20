"""Transitions: the fields of a style that are on their way from one value to another."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from glazier.style.easing import Easing, Spring, ease_all
from glazier.style.fields import (
    EASED,
    INHERITED,
    POSE_FIELDS,
    clamp,
    compare,
    dirty_flags_of,
    show_style,
    value_of,
    with_values,
)
from glazier.style.mixing import can_mix, mix
from glazier.style.schedule import ROUNDING

if TYPE_CHECKING:
    from collections.abc import Container, Iterator, Sequence

    from glazier.core.node import Node
    from glazier.core.style import Style


class Timing(NamedTuple):
    duration: float
    easing: Easing
    delay: float


@lru_cache(maxsize=256)
def timings_of(
    groups: tuple[frozenset[str], ...],
    durations: tuple[float, ...],
    easings: tuple[Easing, ...],
    delays: tuple[float, ...],
) -> dict[str, Timing]:
    """For each field that eases. As in CSS, short lists repeat, and a field's last mention counts."""
    timings = {}
    for index, fields in enumerate(groups):
        duration, easing = durations[index % len(durations)], easings[index % len(easings)]
        if isinstance(easing, Spring) and not duration:
            duration = easing.duration
        timings.update(dict.fromkeys(fields, Timing(duration, easing, delays[index % len(delays)])))
    return {field: timing for field, timing in timings.items() if timing.duration + timing.delay > 0}


class Track(NamedTuple):
    """One value on its way to another."""

    start: Any
    end: Any
    begins: float
    duration: float
    easing: Easing
    home: Any
    """Going back to this value is a reversal, which takes only as long as the way out did."""
    share: float
    """Of the sheet's duration."""

    def progress(self, now: float) -> float | None:
        """The share of the way covered, or `None` once it has arrived."""
        return shares_of((self,), now)[0]


def shares_of(tracks: Sequence[Track], now: float) -> list[float | None]:
    """`Track.progress` for many at once."""
    shares: list[float | None] = []
    under_way, easings, times = [], [], []
    for _, _, begins, duration, easing, _, _ in tracks:
        elapsed = now - begins
        if 0 < elapsed < duration - ROUNDING:
            under_way.append(len(shares))
            easings.append(easing)
            times.append(elapsed / duration)
        shares.append(None if elapsed >= duration - ROUNDING else 0.0)
    for index, share in zip(under_way, ease_all(easings, times), strict=True):
        shares[index] = share
    return shares


def begin_track(start: Any, end: Any, timing: Timing, interrupted: Track | None, now: float) -> Track:
    share, home = 1.0, start
    if interrupted is not None and interrupted.home == end:
        covered = interrupted.progress(now) or 0.0
        share = min(abs(covered * interrupted.share + 1 - interrupted.share), 1.0)
        home = interrupted.end
    return Track(start, end, now + timing.delay, timing.duration * share, timing.easing, home, share)


class Motion(NamedTuple):
    """What a node keeps while fields of its style are easing."""

    target: Style
    """The style that the tracks lead to."""
    tracks: dict[str, Track]


class Transitions:
    """Gives each node that is easing a style of its own on every frame. Poses ease apart, in `Poses`."""

    def __init__(self) -> None:
        self.now = 0.0
        self.moving: dict[Node, None] = {}

    def retarget(
        self,
        node: Node,
        target: Style,
        changed: tuple[str, ...],
        timings: dict[str, Timing],
        instant: Container[str],
    ) -> bool:
        """Head for a style from the one shown. False means that nothing eases, and nothing was done."""
        motion, shown = node.styling.motion, node.style
        running: dict[str, Track] = motion.tracks if motion is not None else {}
        above = node.parent.styling.motion if node.parent is not None else None
        tracks = {field: track for field, track in running.items() if track.end == value_of(target, field)}
        for field in changed:
            if field in tracks or field in instant or field not in EASED or field in POSE_FIELDS:
                continue
            start, end = value_of(shown, field), value_of(target, field)
            inherited = above.tracks.get(field) if above is not None and field in INHERITED else None
            if not can_mix(start, end):
                continue
            if inherited is not None and inherited.end == end:
                tracks[field] = inherited._replace(start=start)
            elif field in timings:
                tracks[field] = begin_track(start, end, timings[field], running.get(field), self.now)
        if not tracks:
            self.stop(node)
            return False
        node.styling.motion = Motion(target, tracks)
        self.moving[node] = None
        style = self._sample(node, iter(shares_of(list(tracks.values()), self.now)))
        show_style(node, style, compare(shown, style)[0])
        return True

    def advance(self, dt: float) -> None:
        self.now += dt
        for node in [node for node in self.moving if not node.alive]:
            self.stop(node)
        tracks = [track for node in self.moving for track in node.styling.motion.tracks.values()]
        shares = iter(shares_of(tracks, self.now))
        for node in list(self.moving):
            fields = tuple(node.styling.motion.tracks)
            shown, style = node.style, self._sample(node, shares)
            changed = [field for field in fields if value_of(shown, field) != value_of(style, field)]
            if changed or node not in self.moving:
                show_style(node, style, dirty_flags_of(changed, shown, style))

    def finish(self) -> None:
        for node in list(self.moving):
            target = node.styling.motion.target
            self.stop(node)
            show_style(node, target, compare(node.style, target)[0])

    def stop(self, node: Node) -> None:
        self.moving.pop(node, None)
        node.styling.motion = None

    def _sample(self, node: Node, shares: Iterator[float | None]) -> Style:
        """The style with each track at the next of these shares. Tracks that have arrived are dropped."""
        motion: Motion = node.styling.motion
        values = {}
        for field, track in list(motion.tracks.items()):
            progress = next(shares)
            if progress is None:
                del motion.tracks[field]
            else:
                values[field] = (
                    clamp(field, mix(track.start, track.end, progress)) if progress else track.start
                )
        if values:
            return with_values(motion.target, values)
        self.stop(node)
        return motion.target
