"""Reads from the engine what the inspector shows, leaving the debug layer out and changing nothing."""

from __future__ import annotations

from glazier.core.node import Node
from glazier.engine import Engine
from glazier.geometry.rect import Bounds, intersection, meet
from glazier.input.hit import children_at
from glazier.layout.coordinates import from_parent
from glazier.scene.extent import primitive_bounds
from glazier.scene.glass.clusters import melt, place_pane
from glazier.scene.glass.scopes import Scope, plan_scopes
from glazier.scene.layer import Layer
from glazier.scene.space import space_around


def drawn_nodes(engine: Engine) -> list[Node]:
    nodes = [engine.scene, engine.input.window]
    for node in nodes:
        if node.drawing.group is not None:
            nodes.extend(node.drawing.group.drawn)
    return nodes


def count_tool_elements(engine: Engine) -> int:
    return sum(len(node.subtree()) for node in engine.tree.stage.children if node.kind.above_modals)


def node_at(engine: Engine, x: float, y: float) -> Node:
    """The frontmost element that shows anything at a point, else the innermost one there."""
    window = engine.input.window
    found = [*_nodes_at(window, x, y), *_nodes_at(engine.scene, x, y), window]
    showing = (node for node in found if _has_primitives(node) or node.style.glass is not None)
    node = next(showing, None) or next(node for node in found if node.part != "overlay")
    return next(each for each in node.lineage() if each.part is None)


def _has_primitives(node: Node) -> bool:
    return node.drawing.layer is not None and bool(node.drawing.layer.primitives)


def _nodes_at(node: Node, x: float, y: float) -> list[Node]:
    x, y = from_parent(node, x, y)
    inside = 0 <= x < node.box.width and 0 <= y < node.box.height
    found = [each for child in children_at(node, x, y, inside) for each in _nodes_at(*child)]
    return [*found, node] if inside else found


def repainted(engine: Engine) -> list[Node]:
    """Those painted anew in the frame that was just drawn."""
    painted = engine.frame.painted
    return [
        node
        for node in (drawn_nodes(engine) if painted else ())
        if (node.drawing.layer in painted and _has_primitives(node)) or node.drawing.pane in painted
    ]


def glass_scopes(engine: Engine) -> tuple[list[Scope], dict[int, Node]]:
    """The scopes that the last frame's glass needs, and the node of each pane by its place in the order."""
    frame = engine.frame
    if not frame.panes:
        return [], {}
    nodes = {node.drawing.pane: node for node in drawn_nodes(engine)}
    owners = {place: nodes[frame.order[place]] for place in frame.panes if frame.order[place] in nodes}

    def is_drawn_in(first: int, last: int, box: Bounds) -> bool:
        return any(_meets(layer, frame.size, box) for layer in frame.order[first:last] if layer.primitives)

    panes = (
        place_pane(place, frame.order[place], space_around(frame.order[place], frame.size))
        for place in owners
    )
    clusters = melt(pane for pane in panes if pane is not None)
    return plan_scopes(clusters, is_drawn_in, frame.scene_length, frame.glass.scene_backdrop), owners


def _meets(layer: Layer, size: tuple[int, int], box: Bounds) -> bool:
    space = space_around(layer, size)
    to_target = space.place(layer)
    return any(
        meet(intersection(to_target.bounds(primitive_bounds(each)), space.clip), box)
        for each in layer.primitives
    )
