"""Reads from the engine what the inspector shows, leaving the debug layer out and changing nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from glazier.glass.scopes import Scope, plan_scopes
from glazier.glass.sheets import Box, intersection, meet, melt, place_pane
from glazier.layout.geometry import corner
from glazier.paint import raster
from glazier.paint.frame import Visual
from glazier.paint.primitives import GlassPane
from glazier.tree.node import Node

if TYPE_CHECKING:
    from glazier.engine import Engine


def drawn_nodes(engine: Engine) -> list[Node]:
    nodes = [engine.scene._node, engine.input.window]
    for node in nodes:
        if node.group is not None:
            nodes.extend(node.group.drawn)
    return nodes


def node_at(engine: Engine, x: float, y: float) -> Node:
    """The frontmost element that shows anything at a point, else the innermost one there."""
    window = engine.input.window
    found = [*_nodes_at(window, x, y), *_nodes_at(engine.scene._node, x, y), window]
    showing = (node for node in found if node.visual.primitives or node.style.glass is not None)
    node = next(showing, None) or next(node for node in found if node.part != "overlay")
    return next(each for each in node.lineage() if each.part is None)


def _nodes_at(node: Node, x: float, y: float) -> list[Node]:
    (left, top), scale = corner(node), node.style.scale or 1.0
    x, y = (x - left) / scale, (y - top) / scale
    inside = 0 <= x < node.width and 0 <= y < node.height
    found: list[Node] = []
    if node.group is not None and (inside or not node.clip):
        x, y = x + node.scroll[0], y + node.scroll[1]
        for child in node.group.drawn_at(node, x, y):
            found += _nodes_at(child, x, y)
    return [*found, node] if inside else found


def repainted(engine: Engine) -> list[Node]:
    """Those painted anew in the frame that was just drawn."""
    painted = engine.frame.painted
    return [
        node
        for node in (drawn_nodes(engine) if painted else ())
        if (node.visual in painted and node.visual.primitives)
        or (node.group is not None and node.group.pane in painted)
    ]


def glass_scopes(engine: Engine) -> tuple[list[Scope], dict[int, Node]]:
    """The scopes that the last frame's glass needs, and the node of each pane by its place in the order."""
    frame = engine.frame
    if not frame.panes:
        return [], {}
    nodes = {node.group.pane: node for node in drawn_nodes(engine) if node.group is not None}
    owners = {place: nodes[frame.order[place]] for place in frame.panes if frame.order[place] in nodes}

    def is_drawn_in(first: int, last: int, box: Box) -> bool:
        return any(_meets(visual, box) for visual in frame.order[first:last])

    panes = (place_pane(place, frame.order[place]) for place in owners)
    sheets = melt(pane for pane in panes if pane is not None)
    return plan_scopes(sheets, is_drawn_in, frame.scene_length, frame.glass.scene_backdrop), owners


def _meets(visual: Visual, box: Box) -> bool:
    x, y, scale = raster.locate(visual)
    for primitive in visual.primitives:
        if not isinstance(primitive, GlassPane):
            left, top, right, bottom = (edge * scale for edge in raster.bounds(primitive))
            if meet(intersection((x + left, y + top, x + right, y + bottom), visual.space.clip), box):
                return True
    return False
