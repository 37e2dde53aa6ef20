"""What an arrow, the D-pad or the stick leads to: another control, or more of a text that scrolls."""

from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

from glazier.core.node import Node
from glazier.events import Direction
from glazier.input.control_rows import entrance, row_of, start_of_row, whole_of
from glazier.input.detours import Detours
from glazier.input.hit import blocks_pointer
from glazier.input.navigation import (
    distance_ahead,
    farthest_behind,
    focusables,
    is_focusable,
    is_list,
    is_within_reach,
    nearest_inside,
    nearest_towards,
)
from glazier.input.reveal import rect_in


class Destination(NamedTuple):
    node: Node | None
    is_direct: bool = False
    """It was named as a neighbour, or is beside focus, so nothing need be read on the way."""
    is_named: bool = False
    """It was named as a neighbour, which no detour overrules."""
    is_detour: bool = False
    """It cuts off a way, or follows a detour that did, so focus must keep to the order of detours."""


def destination(scope: Node, current: Node, direction: Direction, on_detour: bool) -> Destination:
    """Where focus would go."""
    usual = cache(partial(_usual_destination, scope))
    found, is_direct, is_named, _ = usual(current, direction)
    if is_named and not on_detour:
        return usual(current, direction)
    detours = Detours(scope, lambda node, way: usual(node, way).node)
    aside = detours.goal(current, direction, on_detour)
    if aside is None or (is_named and aside is not found) or _lies_beyond_text(scope, current, aside):
        return usual(current, direction)
    return Destination(
        aside, is_direct and aside is found, is_detour=on_detour or detours.cuts_off(aside, found)
    )


def _lies_beyond_text(scope: Node, current: Node, node: Node) -> bool:
    """Whether it is in a view beside focus that shows only text now, which a jump would skip."""
    return not node.drawing.shown and any(
        node.is_within(view) and not any(each.drawing.shown for each in focusables(view))
        for view in views_beside(scope, current)
    )


def _usual_destination(scope: Node, current: Node, direction: Direction) -> Destination:
    row = row_of(scope, current, direction)
    ahead = row[row.index(entrance(current)) + 1 :]
    nearest = ahead[0] if ahead else _nearest_to_row(scope, row, direction)
    # Down comes to a view that pans and then to the controls in it, so Up comes to those first.
    if direction == "down" and not ahead and current.kind.pans:
        nearest = next((each for each in focusables(current) if is_within_reach(each, [])), nearest)
    elif direction == "up" and not ahead and nearest is not None and nearest.kind.pans:
        nearest = nearest_inside(nearest, current, direction) or nearest
    for node in current.lineage():
        if nearest is not None and node is not current and nearest.is_within(node):
            break
        if direction in node.values.focus_neighbors:
            named = node.values.focus_neighbors[direction]
            if named is None:
                return Destination(None, is_direct=True, is_named=True)
            if (found := _named(scope, named)) is not None:
                return Destination(found, is_direct=True, is_named=True)
        if node.values.wraps_focus and (found := farthest_behind(node, current, direction)) is not None:
            return Destination(start_of_row(scope, found, direction))
        if node is scope:
            break
    if ahead or nearest is None:
        return Destination(nearest, is_direct=bool(ahead))
    return Destination(start_of_row(scope, nearest, direction))


def _nearest_to_row(scope: Node, row: list[Node], direction: Direction) -> Node | None:
    """Each of its controls has a nearest one. The first of those that the direction comes to wins."""
    found = (nearest_towards(scope, whole_of(each), direction) for each in row)
    beyond = [each for each in found if each is not None and entrance(each) not in row]
    return min(beyond, key=lambda each: distance_ahead(row[0], each, direction), default=None)


def _named(scope: Node, named: object) -> Node | None:
    """The neighbour, or the first control in it, unless it is gone, hidden, disabled or out of bounds."""
    if isinstance(named, str):
        nodes = [node for node in scope.subtree() if node.values.name == named]
    else:
        nodes = [vars(named)["__node__"]] if "__node__" in vars(named) else []
    for node in nodes:
        if node.is_within(scope) and node.tree.is_on_screen(node):
            return node if is_focusable(node) else next(focusables(node), None)
    return None


def views_around(scope: Node, node: Node) -> Iterator[Node]:
    """The scroll views that hold a node, innermost first, as far out as the scope."""
    for each in node.lineage():
        if each.overflow and each is not node:
            yield each
        if each is scope:
            return


def views_beside(scope: Node, node: Node) -> Iterator[Node]:
    """The scroll views on the same panel as a node, nearest first. A list, which takes focus, is none."""
    searched: Node | None = None
    for each in node.lineage():
        pending = [child for child in each.children if child is not searched]
        for inner in pending:
            if inner.drawing.shown and not inner.kind.ghost:
                if not inner.overflow:
                    pending += inner.children
                elif not is_list(inner):
                    yield inner
        if each is scope or (each is not node and blocks_pointer(each)):
            return
        searched = each


def distance_past(view: Node, node: Node, direction: Direction) -> float:
    """By how many of the view's lengths a node starts beyond its edge. Negative once it has come in sight."""
    axis = direction in ("up", "down")
    rect, length = rect_in(view, node), max((view.box.width, view.box.height)[axis], 1.0)
    gap = rect[axis] - length if direction in ("down", "right") else -(rect[axis] + rect[axis + 2])
    return gap / length


def is_behind(view: Node, node: Node, current: Node, direction: Direction) -> bool:
    """Whether getting to a node from `current` means going back, as it does when focus wraps round."""
    return distance_past(view, node, direction) < distance_past(view, current, direction)


def follows_unread_text(container: Node, node: Node) -> bool:
    """Whether the first control of a container that was just focused is below text that is yet to be seen."""
    return any(
        distance_past(view, node, "down") > 0
        and (view.is_within(container) or next(focusables(view), None) is node)
        for view in views_around(node.tree.stage, node)
    )
