"""Plays the keyframes of `animation` and `enter` on elements."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from math import inf
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Final, NamedTuple, TypeAlias

from glazier.core.node import Node
from glazier.style.cues import Cue
from glazier.style.fields import presence, value_of
from glazier.style.keyframes import BENEATH, Leg, Routes
from glazier.style.poses import Poses, as_shown, pose_key, uncovered
from glazier.style.schedule import ROUNDING

if TYPE_CHECKING:
    from glazier.core.style import Style
    from glazier.style.cascade import Match

_FAINTEST: Final = 0.001
"""What is entering is never quite clear, since the pointer and screen readers would pass over it."""
_IS_ALIVE: Final = attrgetter("alive")


class Play(NamedTuple):
    """A cue that has begun."""

    cue: Cue
    routes: Routes
    began: float
    paused_after: float | None = None
    is_entrance: bool = False
    held: tuple[Leg, ...] = ()
    """With reduced motion, the values at which what would fade away stays until its time is up."""

    def elapsed(self, now: float) -> float:
        return now - self.began if self.paused_after is None else self.paused_after

    def is_over(self, now: float) -> bool:
        return self.elapsed(now) >= self.cue.schedule.end - ROUNDING

    def leg(self, field: str, now: float) -> Leg | None:
        """`None` while it waits to begin."""
        cue, elapsed = self.cue, self.elapsed(now)
        if elapsed < cue.schedule.delay and not cue.fills_backwards:
            return None
        if self.held and cue.schedule.delay <= elapsed and not self.is_over(now):
            return next((leg for leg in self.held if leg.field == field), None)
        return self.routes.leg(field, cue.schedule.progress(elapsed), cue.easing)

    def lasts(self, now: float) -> bool:
        return self.cue.fills_forwards or not self.is_over(now)

    def legs(self, fields: Iterable[str], now: float) -> list[Leg]:
        """Empty while it has no effect."""
        return [leg for field in fields if (leg := self.leg(field, now))] if self.lasts(now) else []


Plays: TypeAlias = tuple[Play, ...]
"""Those of one element, weakest first. Finished ones stay, so that they do not begin again."""


def plays_of(cues: Iterable[Cue], match: Match, now: float) -> Plays:
    found = ((cue, match.context.cascade.routes(cue.name, match)) for cue in cues)
    return tuple(Play(cue, routes, now) for cue, routes in found if routes is not None)


class Troupe:
    """The nodes that have the same plays, and what holds for those until the next of them ends."""

    __slots__ = ("is_entering", "moves", "nodes", "plays", "poses", "styled", "until")

    def __init__(self, plays: Plays, now: float) -> None:
        self.plays = plays
        self.nodes: dict[Node, None] = {}
        self.poses: dict[str, list[Play]] = {}
        """Those that write each field of the pose."""
        for play in plays:
            for field in play.routes.poses if play.lasts(now) else ():
                self.poses.setdefault(field, []).append(play)
        running = [play for play in plays if play.paused_after is None and not play.is_over(now)]
        self.moves = bool(running)
        self.until = min((play.began + play.cue.schedule.end for play in running), default=inf)
        self.styled = _styled_fields(running)
        self.is_entering = any(play.is_entrance for play in plays)


class Playback:
    """Nodes with equal plays are stepped together. Poses are written here, and other fields by a restyle."""

    def __init__(self, poses: Poses, restyle: Callable[[Node, frozenset[str]], None]) -> None:
        self.now = 0.0
        self.reduced = False
        self.moving: dict[Plays, Troupe] = {}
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
                plays.append(self._continued(play, same, _held(play, node, match) if self.reduced else ()))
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
        now = self.now = self.now + dt
        for troupe in list(self.moving.values()):
            if not all(map(_IS_ALIVE, troupe.nodes)):
                troupe.nodes = dict.fromkeys(filter(_IS_ALIVE, troupe.nodes))
            if troupe.styled:
                self._restyle_all(troupe)
            if troupe.nodes and now < troupe.until - ROUNDING:
                self._show(troupe)
            else:
                self._keep(troupe, tuple(p for p in troupe.plays if not (p.is_entrance and p.is_over(now))))

    def skip_unstarted(self) -> None:
        """End the built-in entrances for which no time has passed."""
        for plays, troupe in list(self.moving.items()):
            left = tuple(
                p for p in plays if not (p.is_entrance and p.routes.is_built_in and p.began == self.now)
            )
            if left != plays:
                self._restyle_all(troupe)
                self._keep(troupe, left)

    def refresh_pose(self, node: Node) -> None:
        """Follow a change in what lies over a node's pose, or beneath."""
        styling = node.styling
        troupe = Troupe(styling.plays, self.now)
        troupe.nodes[node], played = None, set(troupe.poses)
        self._poses.cover(node, played if styling.glide is None else played | {"translate"})
        if styling.glide is not None and "translate" not in played:
            styling.translate = styling.glide.added_to(uncovered(node, "translate"))
            self._poses.queue_for("translate")[node] = None
        self._show(troupe)

    def _continued(self, play: Play, same: Play | None, held: tuple[Leg, ...]) -> Play:
        """Carry over the time of the play of the same name. Reduced motion leaves only where it ends."""
        cue, elapsed = play.cue, 0.0 if same is None else same.elapsed(self.now)
        if self.reduced and not held:
            if cue.schedule.end == inf:
                cue = cue._replace(fills_backwards=False, fills_forwards=False)
            cue = cue._replace(schedule=cue.schedule._replace(duration=0.0))
        began = self.now - elapsed if same is None or same.paused_after is not None else same.began
        play = Play(cue, play.routes, began, held=held)
        return play._replace(began=0.0, paused_after=elapsed) if cue.paused else play

    def _show(self, troupe: Troupe) -> None:
        """Write the poses of its nodes. A value is worked out once for all that share what is beneath."""
        now = self.now
        for field, plays in troupe.poses.items():
            told, legs = self._poses.queue_for(field), [play.leg(field, now) for play in plays]
            known: Any = None
            value: Any = None
            for node in troupe.nodes:
                styling = node.styling
                beneath: Any = styling.beneath
                if beneath[field] != known:
                    value = known = beneath[field]
                    for leg in legs:
                        value = value if leg is None else leg.over(value)
                    if troupe.is_entering and field == "opacity" and known:
                        value = max(value, _FAINTEST)
                if styling.glide is not None and field == "translate":
                    styling.translate = styling.glide.added_to(value)
                elif value != getattr(styling, field):
                    setattr(styling, field, value)
                else:
                    continue
                told[node] = None

    def _restyle_all(self, troupe: Troupe) -> None:
        for node in troupe.nodes:
            self._restyle(node, troupe.styled)

    def _keep(self, troupe: Troupe, plays: Plays) -> None:
        """Break a troupe up, leaving its nodes these plays."""
        del self.moving[troupe.plays]
        for node in troupe.nodes:
            node.styling.plays = ()
            self._assign(node, plays)

    def _assign(self, node: Node, plays: Plays) -> None:
        self._leave(node)
        node.styling.plays = plays
        self._poses.covered[node] = None
        troupe = self.moving.get(plays) or Troupe(plays, self.now)
        if troupe.moves:
            self.moving[plays] = troupe
            troupe.nodes[node] = None

    def _leave(self, node: Node) -> None:
        troupe = self.moving.get(node.styling.plays)
        if troupe is not None:
            troupe.nodes.pop(node, None)
            if not troupe.nodes:
                del self.moving[troupe.plays]


def _held(play: Play, node: Node, match: Match) -> tuple[Leg, ...]:
    """Each field that a play leaves with nothing to see, at the value at which it shows most."""
    cue, held = play.cue, []
    for field, route in play.routes.by_field.items() if cue.schedule.end < inf else ():
        given = getattr(node.values, pose_key(field), None) if field in play.routes.poses else None
        own = value_of(match.style, field) if given is None else as_shown(field, given)
        last = play.routes.leg(field, cue.schedule.progress(inf), cue.easing).over(own)
        shown = [presence(field, own if value is BENEATH else value) for value in route.values]
        if max(shown) and not presence(field, last if cue.fills_forwards else own):
            most = route.values[shown.index(max(shown))]
            held.append(Leg(field, most, most, 0.0))
    return tuple(held)


def _styled_fields(plays: Iterable[Play]) -> frozenset[str]:
    return frozenset[str]().union(*(play.routes.styled for play in plays))
