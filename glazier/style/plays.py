"""The keyframes that rules have set off, and the poses that they give at a moment."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from math import inf
from typing import TYPE_CHECKING, Any, Final, NamedTuple, TypeAlias

from glazier.core.node import Node
from glazier.style.cues import Cue
from glazier.style.keyframes import BENEATH, Routes, legs_at, value_over
from glazier.style.mixing import Leg
from glazier.style.schedule import ROUNDING, Schedule, progress_of

if TYPE_CHECKING:
    from glazier.style.cascade import Match

_FAINTEST: Final = 0.001
"""What is entering is never quite clear, since the pointer and screen readers would pass over it."""
_UNCHANGED: Final[Leg] = (BENEATH, BENEATH, 0.0)
Held: TypeAlias = tuple[tuple[str, Any], ...]
"""With reduced motion, the fields that would fade away, and the values at which they stay meanwhile."""


class Play(NamedTuple):
    """A cue that has begun."""

    cue: Cue
    routes: Routes
    began: float
    paused_after: float | None = None
    is_entrance: bool = False
    held: Held = ()
    jumps: bool = False
    """Whether reduced motion has taken its duration away."""

    def elapsed(self, now: float) -> float:
        return now - self.began if self.paused_after is None else self.paused_after

    def is_over(self, now: float) -> bool:
        return self.elapsed(now) >= self.cue.schedule.end - ROUNDING

    def lasts(self, now: float) -> bool:
        return self.cue.fills_forwards or not self.is_over(now)


Plays: TypeAlias = tuple[Play, ...]
"""Those of one element, weakest first. Finished ones stay, so that they do not begin again."""
Part: TypeAlias = tuple[Play, str]
"""A play, and one of the fields that it writes."""


def plays_of(cues: Iterable[Cue], match: Match, now: float) -> Plays:
    found = ((cue, match.context.cascade.routes(cue.name, match)) for cue in cues)
    return tuple(Play(cue, routes, now) for cue, routes in found if routes is not None)


def styled_fields(plays: Iterable[Play]) -> frozenset[str]:
    return frozenset[str]().union(*(play.routes.styled for play in plays))


def legs_of(parts: Sequence[Part], now: float) -> list[Leg]:
    """Where each part stands between two of its keyframes."""
    moments: list[tuple[Schedule, float]] = []
    routes, easings, exceptions = [], [], {}
    for play, field in parts:
        cue, found, began, paused_after, _, held, _ = play
        elapsed = now - began if paused_after is None else paused_after
        if elapsed < cue.schedule.delay:
            if not cue.fills_backwards:
                exceptions[len(moments)] = _UNCHANGED
        elif held and not play.is_over(now):
            value = dict(held).get(field, BENEATH)
            exceptions[len(moments)] = (value, value, 0.0)
        moments.append((cue.schedule, elapsed))
        routes.append(found.by_field[field])
        easings.append(cue.easing)
    legs = legs_at(zip(routes, progress_of(moments), easings, strict=True))
    for index, leg in exceptions.items():
        legs[index] = leg
    return legs


class Troupe:
    """The nodes that have the same plays, and what holds for those until the next of them ends."""

    __slots__ = ("is_entering", "moves", "nodes", "plays", "pose_parts", "poses", "styled", "until")

    def __init__(self, plays: Plays, now: float) -> None:
        self.plays = plays
        self.nodes: dict[Node, None] = {}
        writers: dict[str, list[Play]] = {}
        for play in plays:
            for field in play.routes.poses if play.lasts(now) else ():
                writers.setdefault(field, []).append(play)
        self.pose_parts = [(play, field) for field, each in writers.items() for play in each]
        self.poses = [(field, len(each)) for field, each in writers.items()]
        """Each field of the pose that it writes, and how many of `pose_parts` do."""
        running = [play for play in plays if play.paused_after is None and not play.is_over(now)]
        self.moves = bool(running)
        self.until = min((play.began + play.cue.schedule.end for play in running), default=inf)
        self.styled = styled_fields(running)
        self.is_entering = any(play.is_entrance for play in plays)


def show_poses(troupes: Sequence[Troupe], now: float, told: Mapping[str, dict[Node, Any]]) -> None:
    """Write the poses of the troupes' nodes, and add each that changed to `told`, by field.

    It runs for every animated element on every frame, so the common case calls nothing.
    """
    all_legs, first = legs_of([part for troupe in troupes for part in troupe.pose_parts], now), 0
    for troupe in troupes:
        for field, count in troupe.poses:
            queue, legs = told[field], all_legs[first : first + count]
            first += count
            known: Any = None
            value: Any = None
            for node in troupe.nodes:
                styling = node.styling
                beneath: Any = styling.beneath
                if beneath[field] != known:  # else it shares the value of the node before
                    value = known = beneath[field]
                    for start, end, share in legs:
                        start, end = value if start is BENEATH else start, value if end is BENEATH else end
                        if not 0 < share < 1:
                            value = value_over(field, (start, end, share), value) if share else start
                        elif type(start) is tuple:
                            x, y = start
                            value = x + (end[0] - x) * share, y + (end[1] - y) * share
                        else:
                            value = start + (end - start) * share
                    if troupe.is_entering and field == "opacity" and known:
                        value = max(value, _FAINTEST)
                if styling.glide is not None and field == "translate":
                    styling.translate = styling.glide.added_to(value)
                elif value != getattr(styling, field):
                    setattr(styling, field, value)
                else:
                    continue
                queue[node] = None
