"""Where Tab and the four directions lead."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from math import atan2, degrees, inf
from operator import attrgetter
from typing import TypeAlias

from glazier.core.node import Node
from glazier.core.states import DISABLED
from glazier.events import Direction
from glazier.geometry.affine import IDENTITY, Affine
from glazier.geometry.rect import Bounds
from glazier.layout.coordinates import scroll_around, to_parent, to_window

Order: TypeAlias = Callable[[Node], list[Node]]
"""Gives a node's children in the order in which they are visited."""

_SIDEWAYS_COST = 2.0
_OUT_OF_LINE_COST = 3.0
_FAR = 1e7
_MOST_TILT = 20.0
"""Degrees. What is turned no further than this still reads as rows and columns."""
_PLANE = attrgetter("kind.plane")


def is_focusable(node: Node) -> bool:
    return stops_focus(node) and not node.state & DISABLED


def stops_focus(node: Node) -> bool:
    """Whether it takes focus while it is enabled."""
    wanted = node.values.focusable
    return wants_focus(node) if wanted is None else wanted


def wants_focus(node: Node) -> bool:
    """Whether it takes focus when `focusable` leaves that open."""
    values = node.values
    if node.kind.takes_focus or values.drag_payload is not None or values.accepts_drop is not None:
        return True
    return node.element.needs_focus()


def is_list(node: Node) -> bool:
    """Whether it is a scroll view that takes focus itself, and so decides what directions do in it."""
    return bool(node.overflow and (node.kind.takes_focus or node.values.focusable))


def tab_order(node: Node) -> list[Node]:
    return sorted(node.children, key=_PLANE)


def focusables(scope: Node, step: int = 1) -> Iterator[Node]:
    """Those under `scope`, in tree order or against it. Only as many are looked at as are asked for."""
    return filter(is_focusable, _walk(tab_order(scope)[::step], step, tab_order))


def focusables_after(scope: Node, current: Node, step: int, order: Order = tab_order) -> Iterator[Node]:
    """Likewise, from one that is under it."""
    return filter(is_focusable, _after(scope, current, step, order))


def next_in_order(scope: Node, current: Node | None, step: int) -> Node | None:
    inside = current is not None and current.is_within(scope)
    rest = focusables_after(scope, current, step) if current is not None and inside else ()
    return next(chain(rest, focusables(scope, step)), None)


def comes_before(node: Node, other: Node, order: Order) -> bool:
    for own, others in zip(reversed(node.lineage()), reversed(other.lineage()), strict=False):
        if own is not others and own.parent is not None:
            siblings = order(own.parent)
            return siblings.index(own) < siblings.index(others)
    return node is not other and other.is_within(node)


def is_next_sibling(node: Node, other: Node, step: int, order: Order) -> bool:
    """Whether it comes right after `other`, or for -1 right before, with nothing to pass on the way."""
    if node.parent is None or node.parent is not other.parent or node.children or other.children:
        return False
    siblings = order(node.parent)[::step]
    return siblings.index(node) == siblings.index(other) + 1


def _is_open(node: Node) -> bool:
    return node.values.visible and not node.state & DISABLED and not node.kind.ghost


def _walk(nodes: Iterable[Node], step: int, order: Order) -> Iterator[Node]:
    for node in filter(_is_open, nodes):
        if step > 0:
            yield node
        if node.children:
            yield from _walk(order(node)[::step], step, order)
        if step < 0:
            yield node


def _after(scope: Node, current: Node, step: int, order: Order) -> Iterator[Node]:
    if step > 0 and _is_open(current):
        yield from _walk(order(current)[::step], step, order)
    for node in current.lineage():
        if node is scope or node.parent is None:
            return
        siblings = order(node.parent)[::step]
        yield from _walk(siblings[siblings.index(node) + 1 :], step, order)
        if step < 0 and node.parent is not scope:
            yield node.parent


def nearest_towards(scope: Node, current: Node, direction: Direction) -> Node | None:
    """Look within each view around `current` first, so that a list is walked to its end."""
    around = current.lineage()[1:]
    for container in around:
        if container is scope or _is_view(container):
            best = _nearest_in(container, current, direction, around)
            if best is not None or container is scope:
                return best
    return None


def nearest_inside(container: Node, current: Node, direction: Direction) -> Node | None:
    """Among the controls of a container that `current` is outside."""
    return _nearest_in(container, current, direction, current.lineage()[1:])


def _is_view(node: Node) -> bool:
    return bool(node.overflow) or node.kind.pans


def farthest_behind(container: Node, current: Node, direction: Direction) -> Node | None:
    """Where focus comes back in, in line with `current`, when it leaves a container that wraps."""
    found = _nearest_in(container, current, direction, current.lineage(), setback=_FAR)
    if found is None:
        return None
    (back, _, *sides), (_, front, side, other_side) = _face_to_face(current, found, direction)
    return found if front <= back + 1 and side < sides[1] and other_side > sides[0] else None


def distance_ahead(current: Node, node: Node, direction: Direction) -> float:
    """How much further along a direction than `current` a node starts."""
    origin, other = _face_to_face(current, node, direction)
    return other[0] - origin[0]


def _face_to_face(current: Node, node: Node, direction: Direction) -> tuple[Bounds, Bounds]:
    """The edges of both, as they are seen in the nearest ancestor that they share."""
    shared = next(each for each in current.lineage() if node.is_within(each))
    first, second = (_edges(each, shared, _level(to_window(shared))) for each in (current, node))
    return _facing(first, direction), _facing(second, direction)


def _level(to_screen: Affine) -> Affine:
    """Without a slight tilt, which would swell the bounds of all that is tilted together."""
    tilt = degrees(atan2(to_screen.b, to_screen.a)) % 90
    if not tilt or _MOST_TILT < tilt < 90 - _MOST_TILT:
        return to_screen
    turn = Affine.about((0, 0), -tilt if tilt < 45 else 90 - tilt, (1, 1))
    # Rounded, so that edges which touch do not come to overlap.
    return Affine(*(round(each, 6) for each in to_screen.linear.then(turn)))


def _edges(node: Node, ancestor: Node, to_screen: Affine) -> Bounds:
    """`to_screen` is from the ancestor's points."""
    inner, each = IDENTITY, node
    while each is not ancestor and each.parent is not None:
        x, y = scroll_around(each)
        inner, each = inner.then(to_parent(each).moved(-x, -y)), each.parent
    whole, width, height = inner.then(to_screen), max(0.0, node.box.width), max(0.0, node.box.height)
    if whole.is_shift:
        return whole.x, whole.y, whole.x + width, whole.y + height
    return whole.bounds((0, 0, width, height))


def _nearest_in(
    container: Node, current: Node, direction: Direction, around: list[Node], setback: float = 0.0
) -> Node | None:
    """`setback` looks from that far behind `current`."""
    across, forward = direction in ("left", "right"), direction in ("right", "down")
    best, least = None, inf

    def view_from(ancestor: Node) -> tuple[Affine, Bounds]:
        to_screen = _level(to_window(ancestor))
        back, _, side, other_side = origin = _facing(_edges(current, ancestor, to_screen), direction)
        return to_screen, (back - setback, back - setback + 1, side, other_side) if setback else origin

    def search(parent: Node, to_screen: Affine, origin: Bounds) -> None:
        nonlocal best, least
        if (to_screen.b or to_screen.c) and parent in around:
            to_screen, origin = view_from(parent)
        start, front, _, _ = origin
        to_screen = Affine(x=-parent.box.scroll[0], y=-parent.box.scroll[1]).then(to_screen)
        # Going the same way as focus finds a near one early, and distance alone then rules out the rest.
        for node in parent.children if forward else reversed(parent.children):
            left, top, right, bottom = edges = _seen(node, to_screen)
            back = (left if across else top) if forward else -(right if across else bottom)
            if start <= back <= front + least and _is_open(node) and node is not current:
                cost = _cost(origin, _facing(edges, direction))
                wins = cost < least or (cost == least < inf and not forward)
                if wins and is_focusable(node) and is_within_reach(node, around):
                    best, least = node, cost
            if node.children and _is_open(node):
                search(node, to_parent(node).then(to_screen), origin)

    search(container, *view_from(container))
    return best


def _seen(node: Node, to_screen: Affine) -> Bounds:
    box, pose = node.box, node.styling
    if pose.rotation or pose.scale != (1, 1) or not to_screen.is_shift:
        return to_parent(node).then(to_screen).bounds((0, 0, box.width, box.height))
    x, y = to_screen.x + box.x + pose.translate[0], to_screen.y + box.y + pose.translate[1]
    return x, y, x + box.width, y + box.height


def is_within_reach(node: Node, around: list[Node]) -> bool:
    """What another view has scrolled away is not where its rectangle says."""
    viewer = next((each for each in node.lineage()[1:] if _is_view(each)), None)
    if viewer is None or viewer in around or not viewer.drawing.shown:
        return True
    if not viewer.kind.pans:
        return node.drawing.shown
    left, top, right, bottom = _edges(node, viewer, IDENTITY)
    return right > 0 and bottom > 0 and left < viewer.box.width and top < viewer.box.height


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
    ahead = other[0] - origin[1]
    aside = max(other[2] - origin[3], origin[2] - other[3])
    off_center = abs(other[2] + other[3] - origin[2] - origin[3]) / 2
    # One that covers most of the origin, as in a fan of cards, lies the way that it is shifted most.
    covers = other[0] < (origin[0] + origin[1]) / 2
    if other[1] <= origin[1] or (covers and (aside >= 0 or other[0] - origin[0] <= off_center)):
        return inf
    # Among those in line, the one whose leading edge lines up best wins.
    tie_break = (min(off_center, abs(other[2] - origin[2])) + off_center * 0.01) * 0.01
    if aside < 0:
        return ahead + tie_break
    return (max(0.0, ahead) + aside * _SIDEWAYS_COST + 8) * _OUT_OF_LINE_COST + tie_break
