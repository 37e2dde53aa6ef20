"""Plays the keyframes of `animation` and `enter` on elements."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from math import inf
from typing import TYPE_CHECKING, Any, Final, NamedTuple, TypeAlias

from glazier.core.node import Node
from glazier.style.cues import Cue
from glazier.style.fields import value_of
from glazier.style.keyframes import Leg, Routes
from glazier.style.poses import Poses, uncovered
from glazier.style.schedule import ROUNDING

if TYPE_CHECKING:
    from glazier.core.style import Style
    from glazier.style.cascade import Match

_FAINTEST: Final = 0.001
"""What is entering is never quite clear, since the pointer and screen readers would pass over it."""


class Play(NamedTuple):
    """A cue that has begun."""

    cue: Cue
    routes: Routes
    began: float
    paused_after: float | None = None
    is_entrance: bool = False

    def elapsed(self, now: float) -> float:
        return now - self.began if self.paused_after is None else self.paused_after

    def is_over(self, now: float) -> bool:
        return self.elapsed(now) >= self.cue.schedule.end - ROUNDING

    def legs(self, fields: Iterable[str], now: float) -> list[Leg]:
        """None while it has no effect."""
        cue, elapsed = self.cue, self.elapsed(now)
        if (elapsed < cue.schedule.delay and not cue.fills_backwards) or (
            self.is_over(now) and not cue.fills_forwards
        ):
            return []
        progress = cue.schedule.progress(elapsed)
        return [self.routes.leg(field, progress, cue.easing) for field in fields]


Plays: TypeAlias = tuple[Play, ...]
"""Those of one element, weakest first. Finished ones stay, so that they do not begin again."""


def plays_of(cues: Iterable[Cue], match: Match, now: float) -> Plays:
    found = ((cue, match.context.cascade.routes(cue.name, match)) for cue in cues)
    return tuple(Play(cue, routes, now) for cue, routes in found if routes is not None)


class Playback:
    """Nodes with equal plays are stepped together. Poses are written here, and other fields by a restyle."""

    def __init__(self, poses: Poses, restyle: Callable[[Node, frozenset[str]], None]) -> None:
        self.now = 0.0
        self.reduced = False
        self.moving: dict[Plays, dict[Node, None]] = {}
        self._poses = poses
        self._restyle = restyle

    def follow(self, node: Node, match: Match, on_screen: bool, appeared: bool) -> frozenset[str]:
        """Begin and end what a node's rules ask for. Returns the fields of its style that this concerns."""
        before: Plays = node.styling.plays
        plays: list[Play] = []
        if on_screen:
            cues, earlier = match.cues, [play for play in before if not play.is_entrance]
            for play in plays_of(cues.animations if cues else (), match, self.now):
                same = next((each for each in earlier if each.cue.name == play.cue.name), None)
                if same is not None:
                    earlier.remove(same)
                plays.append(self._continued(play, same))
            if appeared and cues and cues.enter and not self.reduced:
                plays += (each._replace(is_entrance=True) for each in plays_of(cues.enter, match, self.now))
            else:
                plays += (play for play in before if play.is_entrance and not self.reduced)
        if tuple(plays) != before:
            self._assign(node, tuple(plays))
        return _styled_fields((*before, *plays))

    def entered(self, node: Node) -> float:
        """The share of its entrance that has played."""
        entrances = (play for play in node.styling.plays if play.is_entrance and not play.is_over(self.now))
        shares: list[float] = [play.elapsed(self.now) / play.cue.schedule.end for play in entrances]
        return min(shares, default=1.0)

    def style_values(self, node: Node, beneath: Style) -> dict[str, Any]:
        """What its plays now give to fields other than the pose."""
        values: dict[str, Any] = {}
        for play in node.styling.plays:
            for leg in play.legs(play.routes.styled, self.now):
                values[leg.field] = leg.over(values.get(leg.field, value_of(beneath, leg.field)))
        return values

    def advance(self, dt: float) -> None:
        self.now += dt
        for plays, nodes in list(self.moving.items()):
            for node in [node for node in nodes if not node.alive]:
                self._leave(node)
            self._restyle_all(plays, nodes)
            if any(play.is_entrance and play.is_over(self.now) for play in plays) or not self._moves(plays):
                left = tuple(play for play in plays if not (play.is_entrance and play.is_over(self.now)))
                for node in list(nodes):
                    self._assign(node, left)
            else:
                self.show(plays, nodes)

    def skip_unstarted(self) -> None:
        """End the built-in entrances for which no time has passed."""
        for plays, nodes in list(self.moving.items()):
            left = tuple(
                p for p in plays if not (p.is_entrance and p.routes.is_built_in and p.began == self.now)
            )
            if left != plays:
                self._restyle_all(plays, nodes)
                for node in list(nodes):
                    self._assign(node, left)

    def show(self, plays: Plays, nodes: Iterable[Node]) -> None:
        """Write the poses of nodes with these plays. A value is worked out once for all that share it."""
        by_field: dict[str, list[Leg]] = {field: [] for field in self._pose_fields(plays)}
        for play in plays:
            for leg in play.legs(play.routes.poses, self.now):
                by_field[leg.field].append(leg)
        is_entering = any(play.is_entrance for play in plays)
        for field, legs in by_field.items():
            told = self._poses.queue_for(field)
            known: Any = None
            value: Any = None
            for node in nodes:
                styling = node.styling
                beneath: Any = styling.beneath
                if beneath[field] != known:
                    value = known = beneath[field]
                    for leg in legs:
                        value = leg.over(value)
                    if is_entering and field == "opacity" and known:
                        value = max(value, _FAINTEST)
                if styling.glide is not None and field == "translate":
                    styling.translate = styling.glide.added_to(value)
                elif value != getattr(styling, field):
                    setattr(styling, field, value)
                else:
                    continue
                told[node] = None

    def refresh_pose(self, node: Node) -> None:
        """Follow a change in what lies over a node's pose, or beneath."""
        styling = node.styling
        played = self._pose_fields(styling.plays)
        self._poses.cover(node, played if styling.glide is None else played | {"translate"})
        if styling.glide is not None and "translate" not in played:
            styling.translate = styling.glide.added_to(uncovered(node, "translate"))
            self._poses.queue_for("translate")[node] = None
        if played:
            self.show(styling.plays, (node,))

    def _continued(self, play: Play, same: Play | None) -> Play:
        """Carry over the time of the play of the same name. Reduced motion leaves only where it ends."""
        cue, elapsed = play.cue, 0.0 if same is None else same.elapsed(self.now)
        if self.reduced:
            if cue.schedule.end == inf:
                cue = cue._replace(fills_backwards=False, fills_forwards=False)
            cue = cue._replace(schedule=cue.schedule._replace(duration=0.0))
        began = self.now - elapsed if same is None or same.paused_after is not None else same.began
        return Play(cue, play.routes, 0.0, elapsed) if cue.paused else Play(cue, play.routes, began)

    def _moves(self, plays: Plays) -> bool:
        return any(play.paused_after is None and not play.is_over(self.now) for play in plays)

    def _pose_fields(self, plays: Plays) -> set[str]:
        lasting = (play for play in plays if play.cue.fills_forwards or not play.is_over(self.now))
        return {field for play in lasting for field in play.routes.poses}

    def _restyle_all(self, plays: Plays, nodes: Iterable[Node]) -> None:
        if fields := _styled_fields(plays):
            for node in nodes:
                self._restyle(node, fields)

    def _assign(self, node: Node, plays: Plays) -> None:
        self._leave(node)
        node.styling.plays = plays
        if self._moves(plays):
            self.moving.setdefault(plays, {})[node] = None
        self._poses.covered[node] = None

    def _leave(self, node: Node) -> None:
        nodes = self.moving.get(node.styling.plays)
        if nodes is not None:
            nodes.pop(node, None)
            if not nodes:
                del self.moving[node.styling.plays]


def _styled_fields(plays: Plays) -> frozenset[str]:
    return frozenset[str]().union(*(play.routes.styled for play in plays))
