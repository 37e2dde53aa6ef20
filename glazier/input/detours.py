"""Reaching the controls that no direction would lead to, such as those beside a column of sliders.

Every control can be reached from every other if, in Tab order, each is led to from an earlier one and leads
to an earlier one. Where the first does not hold, Down goes to it from the one before. Where the second does
not, Up goes from it to the one before. Such a move is a detour. From an upright slider, Left and Right do it.
"""

from collections.abc import Callable, Iterator
from functools import partial
from math import dist
from typing import TypeAlias

from glazier.core.node import Node
from glazier.events import Direction
from glazier.input.control_rows import axes_of, entrance, step_of
from glazier.input.navigation import comes_before, focusables_after, is_list, is_next_sibling, is_within_reach
from glazier.layout.coordinates import laid_out_rect

Neighbours: TypeAlias = Callable[[Node, Direction], Node | None]
"""Gives where a direction leads from a control, with no detour."""

_OPPOSITES: dict[Direction, Direction] = {"up": "down", "left": "right", "right": "left", "down": "up"}
_MOST_SEARCHED = 12
"""Controls. A player would not find a way round that passes more."""
_LARGEST_ISLAND = 4
"""Controls that are led to only from each other. Looking back costs twice as much as looking on."""


def detour(scope: Node, current: Node, direction: Direction, usual: Neighbours, goes_on: bool) -> Node | None:
    """The next in Tab order, or the one before, if focus must go there. It stays in a container that wraps.

    `goes_on` says that a detour took the place of a move on the way here. Others may have relied on that
    move, so focus keeps to Tab order, which passes everything.
    """
    along, across = axes_of(direction)
    if (along == "horizontal") != (current.element.step_axis() == "vertical"):
        return None
    scope = next(each for each in current.lineage() if each is scope or each.values.wraps_focus)
    own, step = entrance(current), step_of(current, direction)
    found = usual(current, direction)
    goal = found if found is not None and is_next_sibling(found, own, step) else _following(scope, own, step)
    if goal is None or goes_on:
        return goal
    if goal is found:
        return None
    is_walled_in = current.element.step_axis() == across
    if step < 0:
        has_way = _search([own], goal, partial(_is_before, scope, own), partial(_exits, usual))
    elif is_walled_in or is_within_reach(goal, current.lineage()):
        has_way = _is_led_to(scope, own, goal, usual)
    else:
        return None  # the way there is through the part of its view that shows
    # A way that is too long to be found may still be there, but a slider is unlikely to have one.
    return goal if has_way is False or (has_way is None and is_walled_in) else None


def _is_led_to(scope: Node, previous: Node, goal: Node, usual: Neighbours) -> bool | None:
    """Whether moves lead to a control from an earlier one. `None` if that would take too long to tell."""
    is_earlier = partial(_is_before, scope, goal)
    if any(map(is_earlier, _entries(usual, goal))):
        return True
    around = filter(None, (usual(goal, direction) for direction in _OPPOSITES))
    starts = [previous, *filter(is_earlier, around)]
    has_way = _search(starts, goal, lambda node: node is goal, partial(_exits, usual))
    if has_way is None:  # looking back from the control may still tell that it is on an island
        return _search([goal], previous, is_earlier, partial(_entries, usual), _LARGEST_ISLAND)
    return has_way


def _is_before(scope: Node, limit: Node, node: Node) -> bool:
    return node.is_within(scope) and comes_before(node, limit)


def _following(scope: Node, node: Node, step: int) -> Node | None:
    """The next in Tab order, or for -1 the one before. A list has its own way into its rows."""
    for each in map(entrance, focusables_after(scope, node, step)):
        lists = filter(is_list, each.lineage()[1:])
        if each is not node and all(outer is not node and node.is_within(outer) for outer in lists):
            return each
    return None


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
