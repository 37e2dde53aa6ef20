"""Plays the keyframes of `animation` and `enter` on elements."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from math import inf
from typing import TYPE_CHECKING, Any

from glazier.core.node import Node
from glazier.style.fields import INHERITED, presence, show_values, value_of
from glazier.style.keyframes import BENEATH, legs_at, value_over
from glazier.style.mixing import Leg
from glazier.style.plays import Held, Part, Play, Plays, Troupe, legs_of, plays_of, show_poses, styled_fields
from glazier.style.poses import Poses, as_shown, pose_key, uncovered
from glazier.style.schedule import ROUNDING

if TYPE_CHECKING:
    from glazier.core.style import Style
    from glazier.style.cascade import Match


class Playback:
    """Nodes with equal plays are stepped together. The cascade runs only for what is passed on."""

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
            self.assign(node, tuple(plays))
        return styled_fields((*before, *plays))

    def entered(self, node: Node) -> float:
        """The share of its entrance that has played."""
        entrances = (play for play in node.styling.plays if play.is_entrance and not play.is_over(self.now))
        shares: list[float] = [play.elapsed(self.now) / play.cue.schedule.end for play in entrances]
        return min(shares, default=1.0)

    def style_values(self, node: Node, beneath: Style) -> dict[str, Any]:
        """What its plays now give to fields other than the pose."""
        parts = _styled_parts(node.styling.plays, self.now)
        return _values_over(beneath, zip(parts, legs_of(parts, self.now), strict=True)) if parts else {}

    def advance(self, dt: float) -> None:
        now = self.now = self.now + dt
        if not self.moving:
            return
        for node in [node for troupe in self.moving.values() for node in troupe.nodes if not node.alive]:
            self._leave(node)
        for troupe in [troupe for troupe in self.moving.values() if now >= troupe.until - ROUNDING]:
            if troupe.styled:
                self._restyle_all(troupe)
            self._keep(troupe, tuple(p for p in troupe.plays if not (p.is_entrance and p.is_over(now))))
        show_poses(list(self.moving.values()), now, self._poses.queues)
        if styled := [troupe for troupe in self.moving.values() if troupe.styled]:
            self._show_styles(styled)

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
        troupe.nodes[node], played = None, {field for field, _ in troupe.poses}
        self._poses.cover(node, played if styling.glide is None else played | {"translate"})
        if styling.glide is not None and "translate" not in played:
            styling.translate = styling.glide.added_to(uncovered(node, "translate"))
            self._poses.queues["translate"][node] = None
        show_poses((troupe,), self.now, self._poses.queues)

    def _continued(self, play: Play, same: Play | None, held: Held) -> Play:
        """Carry over the time of the play of the same name. Reduced motion leaves only where it ends."""
        cue, elapsed = play.cue, 0.0 if same is None else same.elapsed(self.now)
        jumps, end = self.reduced and not held, cue.schedule.end
        if jumps:
            if cue.schedule.end == inf:
                cue = cue._replace(fills_backwards=False, fills_forwards=False)
            cue = cue._replace(schedule=cue.schedule._replace(duration=0.0))
        began = self.now - elapsed if same is None or same.paused_after is not None else same.began
        if same is not None and same.jumps and not jumps and same.is_over(self.now) and end < inf:
            began = min(began, self.now - end)  # it has been seen at its end, and must not go back
        play = Play(cue, play.routes, began, held=held, jumps=jumps)
        return play._replace(began=0.0, paused_after=elapsed) if cue.paused else play

    def _show_styles(self, troupes: list[Troupe]) -> None:
        """Write the fields beside the pose. The cascade runs only where something else depends on them."""
        parts = [_styled_parts(troupe.plays, self.now) for troupe in troupes]
        all_legs = iter(legs_of([part for each in parts for part in each], self.now))
        for troupe, own in zip(troupes, parts, strict=True):
            legs, is_passed_on = (
                list(zip(own, all_legs, strict=False)),
                not INHERITED.isdisjoint(troupe.styled),
            )
            for node in troupe.nodes:
                if is_passed_on or node.styling.motion is not None:
                    self._restyle(node, troupe.styled)
                else:
                    show_values(node, _values_over(node.styling.match.unplayed, legs))

    def _restyle_all(self, troupe: Troupe) -> None:
        for node in troupe.nodes:
            self._restyle(node, troupe.styled)

    def _keep(self, troupe: Troupe, plays: Plays) -> None:
        """Break a troupe up, leaving its nodes these plays."""
        del self.moving[troupe.plays]
        for node in troupe.nodes:
            node.styling.plays = ()
            self.assign(node, plays)

    def assign(self, node: Node, plays: Plays) -> None:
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


def _held(play: Play, node: Node, match: Match) -> Held:
    """Each field that a play leaves with nothing to see, at the value at which it shows most."""
    cue, held = play.cue, []
    for field, route in play.routes.by_field.items() if cue.schedule.end < inf else ():
        given = getattr(node.values, pose_key(field), None) if field in play.routes.poses else None
        own = value_of(match.style, field) if given is None else as_shown(field, given)
        last = value_over(field, legs_at([(route, cue.schedule.progress(inf), cue.easing)])[0], own)
        shown = [presence(field, own if value is BENEATH else value) for value in route.values]
        if max(shown) and not presence(field, last if cue.fills_forwards else own):
            held.append((field, route.values[shown.index(max(shown))]))
    return tuple(held)


def _styled_parts(plays: Plays, now: float) -> list[Part]:
    return [(play, field) for play in plays if play.lasts(now) for field in play.routes.styled]


def _values_over(beneath: Style, legs: Iterable[tuple[Part, Leg]]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for (_, field), leg in legs:
        values[field] = value_over(field, leg, values[field] if field in values else value_of(beneath, field))
    return values
