"""Reaching what lies beside a column of sliders, which take Left and Right for themselves.

Where there is no other way there, Up and Down lead on from the column's ends.
"""

from collections.abc import Callable
from math import dist
from typing import TypeAlias, get_args

from glazier.core.node import Node
from glazier.events import Direction
from glazier.input.control_rows import are_in_line, axes_of, following, row_of
from glazier.layout.coordinates import laid_out_rect

Neighbours: TypeAlias = Callable[[Node, Direction], Node | None]
"""Gives where a direction leads from a control, with no detour."""

_MOST_SEARCHED = 12
"""Controls. A player would not find a way round that passes more."""


def detour(scope: Node, current: Node, direction: Direction, usual: Neighbours, goes_on: bool) -> Node | None:
    """The next in Tab order, if it is out of reach otherwise. Focus stays in a container that wraps.

    `goes_on` says that focus came here by a detour, which may have left the usual next control out of reach.
    """
    if not (goes_on or _is_walled_in(current, direction)):
        return None
    found = _left_out(scope, current, direction, usual)
    return None if found is None or _can_reach(scope, current, direction, found, usual) else found


def _is_walled_in(node: Node, direction: Direction) -> bool:
    return node.element.step_axis() == axes_of(direction)[1]


def _left_out(scope: Node, node: Node, direction: Direction, usual: Neighbours) -> Node | None:
    """The next in Tab order, unless the direction leads there anyway, or along its column."""
    scope = next(each for each in node.lineage() if each is scope or each.values.wraps_focus)
    found = following(scope, node, direction)
    if found is None or found is usual(node, direction):
        return None
    row = row_of(scope, node, direction) if _is_walled_in(node, direction) else []
    along, _ = axes_of(direction)
    return None if any(are_in_line(each, found, along, partly=True) for each in row) else found


def _can_reach(scope: Node, start: Node, asked: Direction, goal: Node, usual: Neighbours) -> bool:
    """Heading for the goal, and only by moves that no other detour may take the place of."""
    aim = laid_out_rect(goal).center
    waiting, seen = [start], {start}
    for _ in range(_MOST_SEARCHED):
        if goal in seen or not waiting:
            break
        waiting.remove(node := min(waiting, key=lambda each: dist(laid_out_rect(each).center, aim)))
        for direction in get_args(Direction):
            if axes_of(direction)[0] == node.element.step_axis():
                continue
            may_turn_aside = _is_walled_in(node, direction) and (node, direction) != (start, asked)
            if may_turn_aside and _left_out(scope, node, direction, usual):
                continue
            if (found := usual(node, direction)) is not None and found not in seen:
                seen.add(found)
                waiting.append(found)
    return goal in seen
