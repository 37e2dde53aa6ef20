"""Where a player would point to get at something."""

from glazier.core.node import Node
from glazier.geometry.rect import Bounds, Pair, Rect, intersection
from glazier.input.hit import blocks_pointer, draw_order, hit_test
from glazier.layout.coordinates import drawn_rect


def aim_at(node: Node, caption: str) -> Pair:
    """The middle of what can be seen of a node. Raises `LookupError` if that is nothing, or is covered."""
    stage, rect = node.tree.stage, drawn_rect(node)
    seen = _edges(rect)
    for inner in node.lineage():
        outer = inner.parent
        if outer is not None and (outer is stage or (outer.values.clip and not inner.outside)):
            seen = intersection(seen, _edges(drawn_rect(outer)))
            if seen[0] > seen[2] or seen[1] > seen[3] or (0 in Rect.of(seen)[2:] and 0 not in rect[2:]):
                where = "the window" if outer is stage else repr(outer.element)
                raise LookupError(f"{caption!r} is at {rect}, outside {where}. Scroll it into view first.")
    point = Rect.of(seen).center
    hit = hit_test(stage, *point)
    if hit is not None and not hit.is_within(node) and draw_order(hit) > draw_order(node):
        control = next(filter(blocks_pointer, node.lineage()), node)
        for cover in hit.lineage():
            # A bare area in the same control, such as a row's drop zone, passes presses on to it.
            is_own = cover.is_within(control) and not cover.kind.solid
            if blocks_pointer(cover) and not (is_own or node.is_within(cover)):
                raise LookupError(f"{caption!r} is covered by {cover.element!r}.")
    return point


def _edges(rect: Rect) -> Bounds:
    return rect.x, rect.y, rect.x + rect.width, rect.y + rect.height
