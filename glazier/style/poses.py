"""A node's pose: its translate, rotation, scale, origin and opacity, which only move its layer."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from glazier.core.node import Node
from glazier.core.queues import Queues
from glazier.style.fields import POSE_FIELDS, clamp
from glazier.style.mixing import mix_all
from glazier.style.transitions import begin_track, shares_of


def pose_queues(queues: Queues) -> dict[str, dict[Node, Any]]:
    """Where a node goes when each field of its pose has changed."""
    cheaper = {"translate": queues.move, "opacity": queues.move, "rotation": queues.turn}
    return dict.fromkeys(POSE_FIELDS, queues.place) | cheaper


def pose_key(field: str) -> str:
    """What a value that code set is kept under in `Values`."""
    return _KEYS[field]


_KEYS = {field: f"pose.{field}" for field in POSE_FIELDS}


def as_shown(field: str, given: Any) -> Any:
    """Code may give one number for a scale, which is a pair."""
    return (given, given) if field == "scale" and type(given) is not tuple else given


def uncovered(node: Node, field: str) -> Any:
    """A field's value without what keyframes and glides lay over it."""
    beneath = node.styling.beneath
    return beneath[field] if beneath and field in beneath else getattr(node.styling, field)


class Poses:
    """Shows for each field what code set, or else what the sheets say, and eases it if they ask for that."""

    def __init__(self, queues: Queues) -> None:
        self._posed = queues.pose
        self.queues = pose_queues(queues)
        self.now = 0.0
        self.moving: dict[Node, None] = {}
        self.covered: dict[Node, None] = {}
        """Those over whose poses keyframes and glides have to be laid again."""

    def cover(self, node: Node, fields: set[str]) -> None:
        """Leave these fields of a node to keyframes and glides, and take back any others."""
        styling, before = node.styling, node.styling.beneath or {}
        if fields != before.keys():
            styling.beneath = {field: uncovered(node, field) for field in fields} or None
            for field in before.keys() - fields:
                self._show(node, field, before[field])

    def flush(self, may_ease: Callable[[Node, str], bool]) -> None:
        """Follow what code has set. The styles are current, and so are their transitions."""
        for field, nodes in self._posed.items():
            told = self.queues[field]
            for node, value in (dict.fromkeys(nodes) if field == "scale" else nodes).items():
                styling = node.styling
                if styling.match is None:
                    continue
                if value is None or styling.pose_tracks or styling.beneath or field in styling.match.timings:
                    if node.alive:
                        self.retarget(node, field, may_ease(node, field))
                else:
                    setattr(styling, field, value)
                    told[node] = None
        self._posed.clear()

    def retarget(self, node: Node, field: str, may_ease: bool) -> None:
        """Head for the value that the field should now have."""
        styling, given = node.styling, getattr(node.values, _KEYS[field], None)
        end = getattr(styling.match.style, field) if given is None else as_shown(field, given)
        tracks, start = styling.pose_tracks or {}, uncovered(node, field)
        running, timing = tracks.get(field), styling.match.timings.get(field) if may_ease else None
        if running is not None and running.end == end:
            return
        if timing is not None and start != end:
            styling.pose_tracks = tracks | {field: begin_track(start, end, timing, running, self.now)}
            self.moving[node] = None
            self._sample((node,))
        else:
            tracks.pop(field, None)
            self._show(node, field, end)

    def advance(self, dt: float) -> None:
        self.now += dt
        self._sample(list(self.moving))

    def finish(self) -> None:
        for node in list(self.moving):
            self.land(node)

    def land(self, node: Node) -> None:
        """End a node's transitions where they were going."""
        for field, track in (node.styling.pose_tracks or {}).items():
            self._show(node, field, track.end)
        node.styling.pose_tracks = None
        self.moving.pop(node, None)

    def _sample(self, nodes: Sequence[Node]) -> None:
        fields = [(node, field) for node in nodes for field in node.styling.pose_tracks or ()]
        tracks = [track for node in nodes for track in (node.styling.pose_tracks or {}).values()]
        shares = shares_of(tracks, self.now)
        values = mix_all(
            [(track[0], track[1], share or 0.0) for track, share in zip(tracks, shares, strict=True)]
        )
        for (node, field), share, value in zip(fields, shares, values, strict=True):
            styling = node.styling
            if share is None:
                self._show(node, field, (styling.pose_tracks or {}).pop(field).end)
            elif styling.beneath or not 0 < share <= 1:
                self._show(node, field, clamp(field, value))
            elif value != getattr(styling, field):
                setattr(styling, field, value)
                self.queues[field][node] = None
        for node in nodes:
            if not (node.styling.pose_tracks and node.alive):
                node.styling.pose_tracks = None
                del self.moving[node]

    def _show(self, node: Node, field: str, value: Any) -> None:
        beneath = node.styling.beneath
        if beneath and field in beneath:
            beneath[field] = value
            self.covered[node] = None
        elif value != getattr(node.styling, field):
            setattr(node.styling, field, value)
            self.queues[field][node] = None
