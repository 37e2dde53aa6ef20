"""Rows that hold a control which takes Left and Right for itself, as a slider does.

Up and Down go through such a row one control at a time. Likewise Left and Right go through a column that
holds an upright slider.
"""

from itertools import takewhile

from glazier.core.input_hooks import Orientation
from glazier.core.node import Node
from glazier.events import Direction
from glazier.input.navigation import focusables, focusables_after
from glazier.layout.coordinates import laid_out_rect


def axes_of(direction: Direction) -> tuple[Orientation, Orientation]:
    """The one that a direction runs along, and the other."""
    return ("vertical", "horizontal") if direction in ("up", "down") else ("horizontal", "vertical")


def row_of(scope: Node, node: Node, direction: Direction) -> list[Node]:
    """The controls of a node's row, in the order in which a direction visits them. Most are alone."""
    _, across = axes_of(direction)
    behind, ahead = (_beside(scope, node, direction, way) for way in (-1, 1))
    row = [*dict.fromkeys(entrance(each) for each in (*reversed(behind), node, *ahead))]
    return row if any(each.element.step_axis() == across for each in row) else [entrance(node)]


def start_of_row(scope: Node, node: Node, direction: Direction) -> Node:
    """Where a direction enters a node's row."""
    return row_of(scope, node, direction)[0] if _beside(scope, node, direction, -1) else entrance(node)


def _beside(scope: Node, node: Node, direction: Direction, way: int) -> list[Node]:
    """The controls in line with a node that a direction visits after it, or for -1 before, nearest first."""
    _, across = axes_of(direction)
    onward = focusables_after(scope, node, way * step_of(node, direction))
    return [*takewhile(lambda each: _are_in_line(node, each, across), onward)]


def whole_of(node: Node) -> Node:
    """The widget around a control that steps as a whole, as a slider with its field does, or else itself."""
    return next((each for each in reversed(node.lineage()) if each.element.step_axis()), node)


def entrance(node: Node) -> Node:
    """Directions stop only at the first control of such a widget."""
    whole = whole_of(node)
    return node if whole is node else next(focusables(whole), node)


def step_of(node: Node, direction: Direction) -> int:
    """1 if a direction goes the way of Tab, and -1 if it goes against it."""
    return 1 if direction in ("down", "left" if node.element.is_right_to_left else "right") else -1


def _are_in_line(first: Node, second: Node, axis: Orientation) -> bool:
    """Whether each has the other's middle in its own row or column."""
    (start, length), (other, other_length) = (
        laid_out_rect(whole_of(each))[axis == "horizontal" :: 2] for each in (first, second)
    )
    return abs(2 * start + length - 2 * other - other_length) <= min(length, other_length)
