"""Reaching the controls that no direction would lead to, such as those beside a column of sliders.

Every control can be reached from every other if, in some order, each is led to from an earlier one and leads
to an earlier one. Where the first does not hold, Down goes to it from the one before. Where the second does
not, Up goes from it to an earlier one. Such a move is a detour. From an upright slider, Left and Right do it.
"""

from collections.abc import Callable, Iterator
from functools import cache, partial
from math import dist, inf
from typing import TypeAlias

from glazier.core.node import Node
from glazier.events import Direction
from glazier.input.control_rows import axes_of, entrance, step_of
from glazier.input.navigation import (
    comes_before,
    distance_ahead,
    focusables,
    focusables_after,
    is_focusable,
    is_list,
    is_next_sibling,
    is_within_reach,
    tab_order,
)
from glazier.layout.coordinates import laid_out_rect

Neighbours: TypeAlias = Callable[[Node, Direction], Node | None]
"""Gives where a direction leads from a control, with no detour."""

_OPPOSITES: dict[Direction, Direction] = {"up": "down", "left": "right", "right": "left", "down": "up"}
_MOST_SEARCHED = 12
"""Controls. A player would not find a way round that passes more."""
_LARGEST_ISLAND = 4
"""Controls that are led to only from each other. Looking back costs twice as much as looking on."""


class Detours:
    """The detours of a scope, as it is for one press."""

    def __init__(self, scope: Node, usual: Neighbours) -> None:
        self._scope, self._usual, self._order = scope, usual, cache(_order_seen)

    def goal(self, current: Node, direction: Direction, goes_on: bool = False) -> Node | None:
        """Where focus must go in place of its usual move, if anywhere. It stays in a container that wraps.

        `goes_on` says that a detour cut off a way, so focus keeps to the order, which passes everything.
        """
        along, across = axes_of(direction)
        if (along == "horizontal") != (current.element.step_axis() == "vertical"):
            return None
        scope = next(each for each in current.lineage() if each is self._scope or each.values.wraps_focus)
        own, step = entrance(current), step_of(current, direction)
        found = self._usual(current, direction)
        is_next = found is not None and is_next_sibling(found, own, step, self._order)
        goal = found if is_next else self._following(scope, own, step)
        if goal is None or goes_on:
            return goal
        if goal is found:
            return None
        is_walled_in = current.element.step_axis() == across
        if step < 0:
            has_way = _search([own], goal, partial(self._is_before, scope, own), partial(_exits, self._usual))
        elif is_walled_in or is_within_reach(goal, current.lineage()):
            has_way = self._is_led_to(scope, own, goal)
        else:
            return None  # the way there is through the part of its view that shows
        # A way that is too long to be found may still be there, but a slider is unlikely to have one.
        if has_way or (has_way is None and not is_walled_in):
            return None
        return goal if step > 0 else self._way_out(scope, own, goal, direction)

    def cuts_off(self, goal: Node, replaced: Node | None) -> bool:
        """Whether there may be no way from a detour's goal to where the press would have led."""
        if replaced is None or replaced is goal:
            return False
        return not _search([goal], replaced, lambda node: node is replaced, self._moves)

    def _moves(self, node: Node) -> Iterator[Node]:
        """The controls that one press leads to, leaving out the moves that detours take the place of."""
        for direction in _OPPOSITES:
            found = _move(node, direction, self._usual)
            if found is not None and node.is_within(self._scope) and self.goal(node, direction) is None:
                yield found

    def _way_out(self, scope: Node, own: Node, previous: Node, direction: Direction) -> Node:
        """The one before, unless that takes Up downwards. Then an earlier one beside it will do."""
        if distance_ahead(own, previous, direction) >= 0:
            return previous
        beside = (self._usual(own, way) for way in _OPPOSITES if axes_of(way) != axes_of(direction))
        return next((each for each in beside if each and self._is_before(scope, own, each)), previous)

    def _is_led_to(self, scope: Node, previous: Node, goal: Node) -> bool | None:
        """Whether moves lead to a control from an earlier one. `None` if that would take too long to tell."""
        usual, is_earlier = self._usual, partial(self._is_before, scope, goal)
        if any(map(is_earlier, _entries(usual, goal))):
            return True
        around = filter(None, (usual(goal, direction) for direction in _OPPOSITES))
        starts = [previous, *filter(is_earlier, around)]
        has_way = _search(starts, goal, lambda node: node is goal, partial(_exits, usual))
        if has_way is None:  # looking back from the control may still tell that it is on an island
            return _search([goal], previous, is_earlier, partial(_entries, usual), _LARGEST_ISLAND)
        return has_way

    def _is_before(self, scope: Node, limit: Node, node: Node) -> bool:
        return node.is_within(scope) and comes_before(node, limit, self._order)

    def _following(self, scope: Node, node: Node, step: int) -> Node | None:
        """The next in order, or for -1 the one before. A list has its own way into its rows."""
        for each in map(entrance, focusables_after(scope, node, step, self._order)):
            lists = filter(is_list, each.lineage()[1:])
            if each is not node and all(outer is not node and node.is_within(outer) for outer in lists):
                return each
        return None


def _order_seen(parent: Node) -> list[Node]:
    """Tab order where a layout shows it. Controls placed by hand go by columns, or upright ones by rows."""
    children = tab_order(parent)
    if parent.values.layout is not None or len(children) < 2 or parent.element.step_axis():
        return children
    firsts = {each: each if is_focusable(each) else next(focusables(each), None) for each in children}
    axes = {first.element.step_axis() for first in firsts.values() if first is not None}
    by_rows, is_mirrored = "vertical" in axes and "horizontal" not in axes, parent.element.is_right_to_left
    spans = {}
    for each in filter(firsts.get, children):
        box = each.box
        x = -box.x - box.width if is_mirrored else box.x
        spans[each] = (box.y, box.height, x) if by_rows else (x, box.width, box.y)
    # A column ends where the next control starts beside one of its own.
    places, column, end = {}, 0, inf
    for each in sorted(spans, key=spans.__getitem__):
        start, length, along = spans[each]
        if start >= end:
            column, end = column + 1, inf
        places[each], end = (column, along), min(end, start + length)
    return sorted(children, key=lambda each: (each.kind.plane, places.get(each, (0, 0))))


def _move(node: Node, direction: Direction, usual: Neighbours) -> Node | None:
    return None if axes_of(direction)[0] == node.element.step_axis() else usual(node, direction)


def _exits(usual: Neighbours, node: Node) -> Iterator[Node]:
    """The controls that one press leads to."""
    return filter(None, (_move(node, direction, usual) for direction in _OPPOSITES))


def _entries(usual: Neighbours, node: Node) -> Iterator[Node]:
    """The controls on each side of a node from which one press leads to it."""
    for direction, back in _OPPOSITES.items():
        if (near := usual(node, direction)) is not None and _move(near, back, usual) is node:
            yield near


def _search(
    starts: list[Node],
    aim: Node,
    is_goal: Callable[[Node], bool],
    links: Callable[[Node], Iterator[Node]],
    most: int = _MOST_SEARCHED,
) -> bool | None:
    """Whether links lead to a goal, trying those nearest to `aim` first. `None` if there are too many."""
    center = laid_out_rect(aim).center
    waiting, seen = [*dict.fromkeys(starts)], set(starts)
    for _ in range(most):
        waiting.remove(node := min(waiting, key=lambda each: dist(laid_out_rect(each).center, center)))
        for found in links(node):
            if is_goal(found):
                return True
            if found not in seen:
                seen.add(found)
                waiting.append(found)
        if not waiting:
            return False
    return None
