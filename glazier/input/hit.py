"""Finds what is under a point, by the same clips and transforms that draw it."""

from glazier.layout.geometry import corner
from glazier.tree.effects import ACTIVE, HOVER
from glazier.tree.node import Node


def blocks_pointer(node: Node) -> bool:
    """Whether the pointer stops here instead of going on to the game."""
    element = node.element
    if element._blocks_pointer is not None:
        return element._blocks_pointer
    return (
        element._solid
        or node.style.glass is not None
        or "pressable" in node.classes
        or element._drag_payload is not None
        or element._accepts_drop is not None
    )


def hit_test(node: Node, x: float, y: float) -> Node | None:
    """The frontmost node that blocks the pointer at a point in the parent's content, or else reacts to it."""
    element = node.element
    if element._ghost:
        return None
    left, top = corner(node)
    x, y = (x - left) / node.style.scale, (y - top) / node.style.scale
    inside = _contains(node, x, y)
    reacting = None
    group = node.group
    if group is not None and (inside or not node.clip):
        content_x, content_y = x + node.scroll[0], y + node.scroll[1]
        for child in group.drawn_at(node, content_x, content_y):
            found = hit_test(child, content_x, content_y)
            if found is not None:
                if _blocks_up_to(found, child):
                    return found
                reacting = reacting or found
    if reacting is None and inside:
        reacts = element._tooltip or node.state_mask & (HOVER | ACTIVE) or element._reacts_at(x, y)
        if blocks_pointer(node) or (reacts and element._blocks_pointer is None):
            return node
    return reacting


def _blocks_up_to(node: Node, top: Node) -> bool:
    for each in node.lineage():
        if blocks_pointer(each):
            return True
        if each is top:
            break
    return False


def _contains(node: Node, x: float, y: float) -> bool:
    width, height = node.width, node.height
    if not (0 <= x < width and 0 <= y < height):
        return False
    right, lower = x > width / 2, y > height / 2
    radius = min(node.style.border_radius[3 - right if lower else right], width / 2, height / 2)
    across, down = radius - (width - x if right else x), radius - (height - y if lower else y)
    # Half a pixel of grace keeps the very corner of a slightly rounded button clickable at its edge.
    return across <= 0 or down <= 0 or across * across + down * down <= (radius + 0.5) ** 2
