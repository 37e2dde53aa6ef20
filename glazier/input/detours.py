"""Reaching the controls that no direction would lead to, such as those beside a column of sliders.

Every control can be reached from every other if, in Tab order, each is led to from an earlier one and leads
to an earlier one. Where the first does not hold, Down goes to it from the one before. Where the second does
not, Up goes from it to the one before. Such a move is a detour. From an upright slider, Left and Right do it.
"""

from collections.abc import Callable, Iterator
from math import dist
from typing import TypeAlias

from glazier.core.node import Node
from glazier.events import Direction
from glazier.input.control_rows import axes_of, entrance, step_of
from glazier.input.navigation import comes_before, focusables_after, is_list, is_next_sibling
from glazier.layout.coordinates import laid_out_rect

Neighbours: TypeAlias = Callable[[Node, Direction], Node | None]
"""Gives where a direction leads from a control, with no detour."""

_OPPOSITES: dict[Direction, Direction] = {"up": "down", "left": "right", "right": "left", "down": "up"}
_MOST_SEARCHED = 12
"""Controls. A player would not find a way round that passes more."""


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

    def is_earlier(node: Node) -> bool:
        return node.is_within(scope) and comes_before(node, goal if step > 0 else own)

    # Beyond what can be searched, there is taken to be a way unless something speaks against it.
    is_cut_off = current.element.step_axis() == across
    if step < 0:
        has_way = _search([own], goal, is_earlier, usual)
    else:
        starts, is_led_to = [own], False
        for near, leads_back in _around(goal, usual):
            if is_earlier(near):
                if leads_back:
                    return None
                starts.append(near)
            is_led_to |= leads_back
        is_cut_off |= not is_led_to
        has_way = _search(starts, goal, lambda node: node is goal, usual)
    return None if has_way or (has_way is None and not is_cut_off) else goal


def _following(scope: Node, node: Node, step: int) -> Node | None:
    """The next in Tab order, or for -1 the one before. A list has its own way into its rows."""
    for each in map(entrance, focusables_after(scope, node, step)):
        lists = filter(is_list, each.lineage()[1:])
        if each is not node and all(outer is not node and node.is_within(outer) for outer in lists):
            return each
    return None


def _move(node: Node, direction: Direction, usual: Neighbours) -> Node | None:
    return None if axes_of(direction)[0] == node.element.step_axis() else usual(node, direction)


def _around(node: Node, usual: Neighbours) -> Iterator[tuple[Node, bool]]:
    """The control on each side of a node, and whether the opposite direction leads from that to the node."""
    for direction, back in _OPPOSITES.items():
        if (near := usual(node, direction)) is not None:
            yield near, _move(near, back, usual) is node


def _search(starts: list[Node], aim: Node, is_goal: Callable[[Node], bool], usual: Neighbours) -> bool | None:
    """Whether moves lead to a goal, trying those nearest to `aim` first. `None` if there are too many."""
    center = laid_out_rect(aim).center
    waiting, seen = [*dict.fromkeys(starts)], set(starts)
    for _ in range(_MOST_SEARCHED):
        waiting.remove(node := min(waiting, key=lambda each: dist(laid_out_rect(each).center, center)))
        for direction in _OPPOSITES:
            if (found := _move(node, direction, usual)) is not None and found not in seen:
                if is_goal(found):
                    return True
                seen.add(found)
                waiting.append(found)
        if not waiting:
            return False
    return None
