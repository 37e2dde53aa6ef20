"""Between a node's own coordinates and the window's, in points."""

from __future__ import annotations

from glazier.core.node import Node
from glazier.geometry.affine import IDENTITY, Affine
from glazier.geometry.rect import ZERO, Pair, Rect

_UNSCALED = (1.0, 1.0)


def scroll_around(node: Node) -> Pair:
    """How far its parent's scrolling moves it."""
    return ZERO if node.parent is None or node.outside else node.parent.box.scroll


def laid_out_rect(node: Node) -> Rect:
    """After scrolling, and before any transform."""
    x = y = 0.0
    for each in node.lineage():
        scroll_x, scroll_y = scroll_around(each)
        x += each.box.x - scroll_x
        y += each.box.y - scroll_y
    return Rect(x, y, max(0.0, node.box.width), max(0.0, node.box.height))


def turn_of(node: Node) -> Affine | None:
    """Its rotation and scale about its origin, if it has any."""
    pose = node.styling
    if not pose.rotation and pose.scale == _UNSCALED:
        return None
    across, down = pose.transform_origin
    return Affine.about((across * node.box.width, down * node.box.height), pose.rotation, pose.scale)


def to_parent(node: Node) -> Affine:
    """From its own points to those of its parent's unscrolled content."""
    x, y = node.styling.translate
    return (turn_of(node) or IDENTITY).moved(node.box.x + x, node.box.y + y)


def from_parent(node: Node, x: float, y: float) -> Pair:
    """A point of its parent's unscrolled content, in its own points."""
    pose, box = node.styling, node.box
    across, down = pose.translate
    x, y = x - box.x - across, y - box.y - down
    if (pose.rotation or pose.scale != _UNSCALED) and (turn := turn_of(node)) is not None:
        return turn.inverse().apply(x, y)
    return x, y


def to_window(node: Node) -> Affine:
    """From its own points to the window's."""
    total, x, y = IDENTITY, 0.0, 0.0
    for each in node.lineage():
        if (turn := turn_of(each)) is not None:
            total, x, y = total.moved(x, y).then(turn), 0.0, 0.0
        (across, down), (scroll_x, scroll_y) = each.styling.translate, scroll_around(each)
        x += each.box.x + across - scroll_x
        y += each.box.y + down - scroll_y
    return total.moved(x, y)


def drawn_rect(node: Node, within: Node | None = None) -> Rect:
    """The upright rectangle around where it is seen, in the window's points or else in another node's."""
    transform = to_window(node) if within is None else to_window(node).then(to_window(within).inverse())
    size = max(0.0, node.box.width), max(0.0, node.box.height)
    return Rect(*transform[4:], *size) if transform.is_shift else Rect.of(transform.bounds((0, 0, *size)))


def to_local(node: Node, x: float, y: float) -> Pair:
    """A point of the window in a node's own points."""
    scroll_x = scroll_y = 0.0
    for each in reversed(node.lineage()):
        x, y = from_parent(each, x, y) if each.outside else from_parent(each, x + scroll_x, y + scroll_y)
        scroll_x, scroll_y = each.box.scroll
    return x, y
