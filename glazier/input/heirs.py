"""Where directions go on from, once the focused control has gone."""

from collections.abc import Sequence
from math import dist

from glazier.core.node import Node
from glazier.geometry.rect import Pair
from glazier.input.navigation import focusables, is_focusable

_DEEPEST_ROW = 3


def nearest_heir(lost: Node, around: Sequence[Node], places: Sequence[Pair]) -> Node | None:
    """Its nearest sibling or, if its whole row went, the same kind of control in the nearest row like it."""
    level = next((at for at, each in enumerate(around) if each.alive and each.tree.is_on_screen(each)), None)
    if level is None or level > _DEEPEST_ROW or level >= len(places) or around[level].part == "overlay":
        return None
    parent = around[level]
    children = [node for node in parent.children if node.values.visible]
    found = [*filter(is_focusable, children)]
    if level:
        if parent.parent is None or parent.parent.parent is None:
            return None  # what lies in the window itself is a menu or a panel, and no row of a list
        row = around[level - 1]
        rows = (
            each for each in children if each.in_flow and (each.kind, each.classes) == (row.kind, row.classes)
        )
        found = [node for each in rows for node in focusables(each) if node.kind is lost.kind]
    spot = _sum(places[: level + 1])
    return min(found, key=lambda node: dist(_place_in(parent, node), spot), default=None)


def _place_in(outer: Node, node: Node) -> Pair:
    lineage = node.lineage()
    return _sum([(each.box.x, each.box.y) for each in lineage[: lineage.index(outer)]])


def _sum(places: Sequence[Pair]) -> Pair:
    return sum(x for x, _ in places), sum(y for _, y in places)
