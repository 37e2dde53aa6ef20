"""Moves every pose that `element.animate` eases, with one loop for each field."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Final, TypeAlias
from weakref import ref

from glazier.core.node import Node
from glazier.core.queues import Queues
from glazier.style.channels import Channel
from glazier.style.fields import clamp
from glazier.style.poses import pose_key, pose_queues
from glazier.style.timeline import Beat

_Row: TypeAlias = tuple["ref[Node]", Beat, list[tuple[float, ...]]]
"""A node, its beat, and for each leg the numbers that the field starts from, then how far they go."""
_NUMBERS: Final = ("opacity", "rotation")


class PoseRows:
    def __init__(self, queues: Queues, skip_transition: Callable[[Node, str], None]) -> None:
        self._skip_transition = skip_transition
        self._posed = queues.pose
        self._told = pose_queues(queues)
        self._rows: dict[str, dict[Channel, _Row]] = {}

    def add(self, channel: Channel, node: Node, beat: Beat) -> None:
        field, legs = channel.row_field, pairwise(channel.values())
        ways: list[tuple[float, ...]]
        if field in _NUMBERS:
            ways = [(start, end - start) for start, end in legs]
        else:
            ways = [(x, y, end[0] - x, end[1] - y) for (x, y), end in legs]
        self._rows.setdefault(field, {})[channel] = (ref(node), beat, ways)

    def remove(self, channel: Channel) -> None:
        rows = self._rows[channel.row_field]
        del rows[channel]
        if not rows:
            del self._rows[channel.row_field]

    def move(self) -> bool:
        """Show the poses of this moment. False means that Python has collected some row's node."""
        all_there = True
        for field, rows in self._rows.items():
            all_there &= (self._move_numbers if field in _NUMBERS else self._move_pairs)(rows.values(), field)
        return all_there

    def _move_beneath(self, node: Node, field: str) -> None:
        """Keyframes or a glide lie over its pose, so the style pass has to put the two together."""
        self._posed[field][node] = None
        self._skip_transition(node, field)

    # These run for every animated element on every frame, so the common case calls nothing of ours.

    def _move_numbers(self, rows: Iterable[_Row], field: str) -> bool:
        key, told, all_there = pose_key(field), self._told[field], True
        for find, beat, ways in rows:
            node, share = find(), beat.share
            if node is None:
                all_there = False
            elif share is not None:
                start, way = ways[beat.leg]
                value = start + way * share
                if share > 1.0 or share < 0.0:
                    value = clamp(field, value)
                setattr(node.values, key, value)
                if node.styling.beneath is None:
                    setattr(node.styling, field, value)
                    told[node] = None
                else:
                    self._move_beneath(node, field)
        return all_there

    def _move_pairs(self, rows: Iterable[_Row], field: str) -> bool:
        key, told, all_there = pose_key(field), self._told[field], True
        is_scale = field == "scale"
        for find, beat, ways in rows:
            node, share = find(), beat.share
            if node is None:
                all_there = False
            elif share is not None:
                x, y, across, down = ways[beat.leg]
                value = (x + across * share, y + down * share)
                setattr(node.values, key, value[0] if is_scale and value[0] == value[1] else value)
                if node.styling.beneath is None:
                    setattr(node.styling, field, value)
                    told[node] = None
                else:
                    self._move_beneath(node, field)
        return all_there
