"""Getting past a control that takes Left and Right for itself, as a slider does, to those beside it.

Up and Down then visit those in Tab order. For one that takes Up and Down, Left and Right do.
"""

from typing import Literal, TypeAlias

from glazier.core.node import Node
from glazier.events import Direction
from glazier.input.navigation import focusables, focusables_after, nearest_towards
from glazier.layout.coordinates import laid_out_rect

Axis: TypeAlias = Literal["horizontal", "vertical"]

_WAYS: dict[Axis, tuple[Direction, ...]] = {"horizontal": ("left", "right"), "vertical": ("up", "down")}


def detour(
    scope: Node, current: Node, direction: Direction, nearest: Node | None, goes_on: bool
) -> Node | None:
    """The next in Tab order, if going to `nearest` might leave that out of reach.

    `goes_on` says that focus came here by a detour, which lasts until it is back on the usual way.
    """
    along, across = axes_of(direction)
    is_walled_in = current.element.step_axis() == across
    if not (is_walled_in or goes_on):
        return None
    forward, whole = "left" if current.element.is_right_to_left else "right", _whole(current)
    ahead = focusables_after(scope, current, 1 if direction in ("down", forward) else -1)
    found = next((entrance(each, current) for each in ahead if not each.is_within(whole)), None)
    if found is None or found is nearest or (is_walled_in and are_in_line(current, found, along)):
        return None
    start = nearest if is_walled_in else current
    return None if start is not None and found in _open_line(scope, start, across) else found


def axes_of(direction: Direction) -> tuple[Axis, Axis]:
    """The one that a direction runs along, and the other."""
    return ("vertical", "horizontal") if direction in _WAYS["vertical"] else ("horizontal", "vertical")


def entrance(node: Node, coming_from: Node) -> Node:
    """A widget that steps as a whole, as a slider with its field does, is entered at its first control."""
    whole = _whole(node)
    return node if whole is node or coming_from.is_within(whole) else next(focusables(whole), node)


def are_in_line(first: Node, second: Node, axis: Axis) -> bool:
    """Whether they are in one row, or in one column."""
    (start, length), (other, other_length) = (
        laid_out_rect(each)[axis == "horizontal" :: 2] for each in (first, second)
    )
    return start < other + other_length and other < start + length


def _open_line(scope: Node, start: Node, axis: Axis) -> list[Node]:
    """Those in line with a control that the two arrows of an axis lead to from it."""
    found: list[Node] = []
    for way in _WAYS[axis]:
        node: Node | None = start
        while node is not None and node.element.step_axis() != axis:
            node = nearest_towards(scope, node, way)
            if node is None or not are_in_line(start, node, axis) or (node := entrance(node, start)) in found:
                break
            found.append(node)
    return found


def _whole(node: Node) -> Node:
    return next((each for each in reversed(node.lineage()) if each.element.step_axis()), node)
