"""Between a node's own coordinates and the window's, in points."""

from typing import NamedTuple

from glazier.tree.node import Node, Pair


class Rect(NamedTuple):
    """A rectangle in points."""

    x: float
    y: float
    width: float
    height: float

    @property
    def center(self) -> Pair:
        """The point in the middle."""
        return self.x + self.width / 2, self.y + self.height / 2


def laid_out_rect(node: Node) -> Rect:
    """After scrolling, and before `translate` and `scale`."""
    x = y = 0.0
    for each in node.lineage():
        scroll_x, scroll_y = (0.0, 0.0) if each.parent is None else each.parent.scroll
        x += each.x - scroll_x
        y += each.y - scroll_y
    return Rect(x, y, max(0.0, node.width), max(0.0, node.height))


def corner(node: Node) -> Pair:
    """Where the top left is drawn in the parent's content. Scaling is about the centre."""
    style = node.style
    shrink = (1 - style.scale) / 2
    return node.x + style.translate[0] + node.width * shrink, node.y + style.translate[
        1
    ] + node.height * shrink


def _transform(node: Node) -> tuple[float, float, float]:
    x, y, scale = 0.0, 0.0, 1.0
    for each in node.lineage():
        left, top = corner(each)
        scroll_x, scroll_y = (0.0, 0.0) if each.parent is None else each.parent.scroll
        own = each.style.scale
        x, y, scale = left - scroll_x + x * own, top - scroll_y + y * own, scale * own
    return x, y, scale


def drawn_rect(node: Node) -> Rect:
    """Where it is seen."""
    x, y, scale = _transform(node)
    return Rect(x, y, max(0.0, node.width) * scale, max(0.0, node.height) * scale)


def to_local(node: Node, x: float, y: float) -> Pair:
    left, top, scale = _transform(node)
    scale = scale or 1.0
    return (x - left) / scale, (y - top) / scale
