"""Where directions go on from, once the focused control has gone."""

from collections.abc import Sequence
from math import dist

from glazier.core.node import Node
from glazier.geometry.rect import Pair
from glazier.input.bookmark import Trace
from glazier.input.navigation import focusables, is_focusable

_DEEPEST_ROW = 3


def nearest_heir(lost: Node, around: Sequence[Node], trace: Trace) -> Node | None:
    """Its nearest sibling or, if its whole row went, the control most like it in the nearest row."""
    places = trace.places
    level = next((at for at, each in enumerate(around) if each.alive and each.tree.is_on_screen(each)), None)
    if level is None or level > _DEEPEST_ROW or level >= len(places) or around[level].part == "overlay":
        return None
    parent = around[level]
    children = [node for node in parent.children if node.values.visible]
    children.sort(key=lambda node: dist((node.box.x, node.box.y), places[level]))
    if not level:
        return next(filter(is_focusable, children), None)
    if parent.parent is None or parent.parent.parent is None:
        return None  # what lies in the window itself is a menu or a panel, and no row of a list
    gone, spot = around[level - 1], _sum(places[:level])
    for row in children:
        is_alike = row.in_flow and (row.kind, row.classes) == (gone.kind, gone.classes)
        if is_alike and (found := [node for node in focusables(row) if node.kind is lost.kind]):
            namesakes = [node for node in found if _marks(node) == trace.marks]
            return min(namesakes or found, key=lambda node: dist(_place_in(row, node), spot))
    return None


def trace_of(lineage: Sequence[Node]) -> Trace:
    return Trace(_places_of(lineage), _marks(lineage[0])) if lineage else Trace()


def _places_of(lineage: Sequence[Node]) -> list[Pair]:
    return [(each.box.x, each.box.y) for each in lineage]


def _marks(node: Node) -> object:
    """What tells a row's Sell from its Drop, wherever in the row they are."""
    caption = None if node.element.takes_text else getattr(node.element, "text", None)
    return node.classes, node.values.name, node.values.tooltip, caption


def _place_in(outer: Node, node: Node) -> Pair:
    lineage = node.lineage()
    return _sum(_places_of(lineage[: lineage.index(outer)]))


def _sum(places: Sequence[Pair]) -> Pair:
    return sum(x for x, _ in places), sum(y for _, y in places)
