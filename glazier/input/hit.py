"""Finds what is under a point, by the same clips and transforms that draw it."""

from glazier.core.node import Node
from glazier.core.states import ACTIVE, HOVER
from glazier.layout.coordinates import from_parent
from glazier.scene.primitives import SQUARE


def blocks_pointer(node: Node) -> bool:
    """Whether the pointer stops here instead of going on to the game."""
    wanted = node.values.blocks_pointer
    return _is_solid(node) if wanted is None else wanted


def _is_solid(node: Node) -> bool:
    values = node.values
    return (
        node.kind.solid
        or node.style.glass is not None
        or "pressable" in node.classes
        or values.drag_payload is not None
        or values.accepts_drop is not None
    )


def draw_order(node: Node) -> list[int]:
    """A key that sorts any nodes of one tree from back to front."""
    return [each.stacking for each in node.lineage()][::-1]


def hit_test(node: Node, x: float, y: float) -> Node | None:
    """The frontmost node that blocks the pointer at a point in the parent's content, or else reacts to it."""
    if node.kind.ghost:
        return None
    x, y = from_parent(node, x, y)
    inside = _contains(node, x, y)
    reacting = None
    group = node.drawing.group
    if group is not None and group.drawn:
        for child, across, down in children_at(node, x, y, inside):
            found = hit_test(child, across, down)
            if found is not None:
                if _blocks_up_to(found, child):
                    return found
                reacting = reacting or found
    if reacting is None and inside:
        reacts = (
            node.values.tooltip or node.styling.state_mask & (HOVER | ACTIVE) or node.element.cursor_at(x, y)
        )
        if blocks_pointer(node) or (reacts and not _is_solid(node)):
            return node
    return reacting


def children_at(node: Node, x: float, y: float, inside: bool) -> list[tuple[Node, float, float]]:
    """Front first, the drawn children that may lie at a point of a node, each with it in their terms."""
    group = node.drawing.group
    if group is None:
        return []
    found = []
    for child in group.outside:
        if child.drawing.shown and child.parent is node:
            found.append((child, x, y))
    if inside or not node.values.clip:
        across, down = node.box.scroll
        x, y = x + across, y + down
        for child in group.drawn_at(node, x, y):
            if child.parent is node and not child.outside:
                found.append((child, x, y))
    return found


def _blocks_up_to(node: Node, top: Node) -> bool:
    while not blocks_pointer(node):
        if node is top or node.parent is None:
            return False
        node = node.parent
    return True


def _contains(node: Node, x: float, y: float) -> bool:
    width, height = node.box.width, node.box.height
    if not (0 <= x < width and 0 <= y < height):
        return False
    if node.style.border_radius == SQUARE:
        return True
    right, lower = x > width / 2, y > height / 2
    radius = min(node.style.border_radius[3 - right if lower else right], width / 2, height / 2)
    across, down = radius - (width - x if right else x), radius - (height - y if lower else y)
    # Half a pixel of grace keeps the very corner of a slightly rounded button clickable at its edge.
    return across <= 0 or down <= 0 or across * across + down * down <= (radius + 0.5) ** 2
