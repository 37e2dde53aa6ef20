"""Steps together the animations that began at one moment with one schedule and easing."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TypeAlias

from glazier.core.queues import Queues
from glazier.style.channels import Weights
from glazier.style.easing import Easing, Spring
from glazier.style.fields import clamp
from glazier.style.poses import pose_key, queue_for
from glazier.style.schedule import Schedule

if TYPE_CHECKING:
    from glazier.style.animation import Animation

Row: TypeAlias = tuple[Any, ...]
"""A weak reference to a node, then the numbers that a field of its pose starts from, then how far they go."""


class Timeline:
    """A clock that animations share. Their poses are rows, which one loop for each field moves."""

    __slots__ = ("easing", "elapsed", "end", "members", "rows", "schedule", "stepped")

    def __init__(self, schedule: Schedule, easing: Easing, elapsed: float) -> None:
        self.schedule = schedule
        self.easing = easing
        self.elapsed = elapsed
        self.end = schedule.end
        self.members: dict[Animation, None] = {}
        self.rows: dict[str, dict[Animation, Row]] = {}
        self.stepped: dict[Animation, None] = {}
        """The members with a property that has to go through its setter."""

    def weights(self, elapsed: float, legs: int = 1) -> tuple[int, Weights]:
        """Which leg between two keyframes it is on, and how far along. Each leg is eased by itself."""
        easing, leg, progress = self.easing, 0, self.schedule.progress(elapsed)
        if legs > 1:
            leg = min(int(progress * legs), legs - 1)
            progress = progress * legs - leg
        if isinstance(easing, Spring):
            offset, kick = easing.response(progress * easing.duration)
            return leg, (1 - offset, kick * self.schedule.duration / legs / easing.duration)
        return leg, (easing(progress), 0.0)

    def move_rows(self, queues: Queues) -> bool:
        """Show the poses of this moment. False means that Python has collected some row's node."""
        share, all_there = self.weights(self.elapsed)[1][0], True
        for field, rows in self.rows.items():
            move = _move_numbers if field in ("opacity", "rotation") else _move_pairs
            all_there &= move(rows.values(), field, share, queues)
        return all_there


# These run for every animated element on every frame, so the common case calls nothing of ours.


def _move_numbers(rows: Iterable[Row], field: str, share: float, queues: Queues) -> bool:
    key, told, all_there = pose_key(field), queue_for(queues, field), True
    overshoots = not 0 <= share <= 1
    for find, start, way in rows:
        node = find()
        if node is None:
            all_there = False
            continue
        value = start + way * share
        if overshoots:
            value = clamp(field, value)
        setattr(node.values, key, value)
        if node.styling.beneath is None:
            setattr(node.styling, field, value)
            told[node] = None
        else:
            queues.pose[field][node] = None
    return all_there


def _move_pairs(rows: Iterable[Row], field: str, share: float, queues: Queues) -> bool:
    key, told, all_there = pose_key(field), queue_for(queues, field), True
    is_scale = field == "scale"
    for find, x, y, across, down in rows:
        node = find()
        if node is None:
            all_there = False
            continue
        value = (x + across * share, y + down * share)
        setattr(node.values, key, value[0] if is_scale and value[0] == value[1] else value)
        if node.styling.beneath is None:
            setattr(node.styling, field, value)
            told[node] = None
        else:
            queues.pose[field][node] = None
    return all_there
