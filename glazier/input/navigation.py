"""Where Tab and the four directions lead."""

from collections.abc import Iterator
from math import inf

from glazier.events import Direction
from glazier.layout.geometry import laid_out_rect
from glazier.tree.effects import DISABLED
from glazier.tree.node import Bounds, Node

_SIDEWAYS_COST = 2.0
_OUT_OF_LINE_COST = 3.0


def is_focusable(node: Node) -> bool:
    element = node.element
    wanted = element._focusable
    return (element._wants_focus() if wanted is None else wanted) and not node.state & DISABLED


def focusables(scope: Node) -> Iterator[tuple[Node, Bounds]]:
    """Those under `scope`, in tree order, each with its edges in the window."""
    x, y, _, _ = laid_out_rect(scope)
    pending = [(scope, x, y)]
    while pending:
        node, x, y = pending.pop()
        if node is not scope and is_focusable(node):
            yield node, (x, y, x + node.width, y + node.height)
        if node.children:
            x, y = x - node.scroll[0], y - node.scroll[1]
            children = [child for child in node.children if child.visible and not child.state & DISABLED]
            children.sort(key=lambda child: (child.element._layer, child.rank), reverse=True)
            pending += [(child, x + child.x, y + child.y) for child in children if not child.element._ghost]


def next_in_order(scope: Node, current: Node | None, step: int) -> Node | None:
    order = [node for node, _ in focusables(scope)]
    if not order:
        return None
    if current not in order:
        return order[0 if step > 0 else -1]
    return order[(order.index(current) + step) % len(order)]


def nearest_towards(scope: Node, current: Node, direction: Direction) -> Node | None:
    """Look within each scroll view around `current` first, so that a list is walked to its end."""
    x, y, width, height = laid_out_rect(current)
    origin = _facing((x, y, x + width, y + height), direction)
    around = list(current.lineage())[1:]
    for container in around:
        if container is scope or container.overflow:
            best, least = None, inf
            for node, edges in focusables(container):
                cost = _cost(origin, _facing(edges, direction))
                if cost < least and node is not current and _within_reach(node, around):
                    best, least = node, cost
            if best is not None or container is scope:
                return best
    return None


def _within_reach(node: Node, around: list[Node]) -> bool:
    """What another scroll view has scrolled away is not where its rectangle says."""
    if node.shown:
        return True
    viewer = next((each for each in node.lineage() if each.overflow and each is not node), None)
    return viewer is None or viewer in around or not viewer.shown


def _facing(edges: Bounds, direction: Direction) -> Bounds:
    """Turn edges into (back, front, side, other side), with the direction of travel ascending."""
    left, top, right, bottom = edges
    match direction:
        case "right":
            return left, right, top, bottom
        case "left":
            return -right, -left, top, bottom
        case "down":
            return top, bottom, left, right
        case "up":
            return -bottom, -top, left, right


def _cost(origin: Bounds, other: Bounds) -> float:
    if other[0] < (origin[0] + origin[1]) / 2 or other[1] <= origin[1]:
        return inf
    ahead = max(0.0, other[0] - origin[1])
    aside = max(other[2] - origin[3], origin[2] - other[3])
    off_center = abs(other[2] + other[3] - origin[2] - origin[3]) / 2
    # Among those in line, the one whose leading edge lines up best wins.
    tie_break = (min(off_center, abs(other[2] - origin[2])) + off_center * 0.01) * 0.01
    if aside < 0:
        return ahead + tie_break
    return (ahead + aside * _SIDEWAYS_COST + 8) * _OUT_OF_LINE_COST + tie_break
