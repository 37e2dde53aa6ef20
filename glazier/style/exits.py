"""Plays the keyframes of `exit` on the pictures of elements that have left."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING

from glazier.core.departure import Departure
from glazier.core.node import Node
from glazier.core.queues import Queues
from glazier.style.fields import POSE_FIELDS
from glazier.style.plays import Play, Troupe, plays_of, show_poses
from glazier.style.schedule import ROUNDING

if TYPE_CHECKING:
    from glazier.style.cascade import Match


class Exits:
    """Moves each picture from the pose in which its element left. The compose pass keeps the picture."""

    def __init__(self, queues: Queues) -> None:
        self._queue = queues.departures
        self._now = 0.0
        self.moving: dict[Departure, Troupe] = {}
        self._latest: dict[int, Departure] = {}
        """By the serial of the node."""

    def begin(self, node: Node, match: Match, entered: float) -> None:
        """`entered` is the share of its entrance that has played."""
        earlier = self._latest.get(node.serial)
        if earlier is not None and earlier.node is node and not earlier.is_over:
            return  # it was hidden, and is now removed too
        cues = [cue._replace(fills_forwards=True) for cue in match.cues.exit] if match.cues else []
        if plays := plays_of(cues, match, self._now):
            plays = tuple(_hurried(play, entered) if play.routes.is_built_in else play for play in plays)
            self.end(node)
            departure = self._latest[node.serial] = Departure(node)
            twin, troupe = departure.twin, Troupe(plays, self._now)
            twin.styling.beneath = {field: getattr(node.styling, field) for field in POSE_FIELDS}
            twin.styling.glide = troupe.nodes[twin] = None
            troupe.until = max(play.began + play.cue.schedule.end for play in plays)
            self.moving[departure] = troupe
            self._show({departure: troupe})

    def end(self, node: Node) -> None:
        """Drop the picture of a node that has come back."""
        if node.serial in self._latest:
            self._end(self._latest[node.serial])

    def advance(self, dt: float) -> None:
        self._now += dt
        for departure, troupe in list(self.moving.items()):
            if departure.is_over or self._now >= troupe.until - ROUNDING:
                self._end(departure)
        if self.moving:
            self._show(self.moving)

    def finish(self) -> None:
        for departure in list(self.moving):
            self._end(departure)

    def skip_unstarted(self) -> None:
        """End the built-in exits for which no time has passed."""
        for departure, troupe in list(self.moving.items()):
            if all(play.routes.is_built_in and play.began == self._now for play in troupe.plays):
                self._end(departure)

    def _show(self, leaving: dict[Departure, Troupe]) -> None:
        show_poses(list(leaving.values()), self._now, defaultdict(dict))
        self._queue.update(dict.fromkeys(leaving))

    def _end(self, departure: Departure) -> None:
        del self.moving[departure], self._latest[departure.twin.serial]
        departure.is_over = True
        self._queue[departure] = None


def _hurried(play: Play, share: float) -> Play:
    """A menu that had barely opened goes as quickly, so sweeping along a menu bar leaves no trail."""
    schedule = play.cue.schedule
    return play._replace(
        cue=play.cue._replace(schedule=schedule._replace(duration=schedule.duration * share))
    )
