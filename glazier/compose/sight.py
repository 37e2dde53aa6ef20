"""Which part of a very large drawing is rasterised: what is near the window, again once that has moved."""

from __future__ import annotations

from glazier.core.dirty import PAINT
from glazier.core.node import Node
from glazier.core.tree import Tree
from glazier.geometry.rect import Bounds, PixelBounds, area, contains, grown, intersection, pixels_around
from glazier.layout.coordinates import to_window

SPILL = 256
"""How many pixels outside its element a figure may reach."""
_MARGIN = 256
_WHOLE_AREA, _WHOLE_SIDE = 2048 * 2048, 4096
_MOST_SIDE = 8192


def _whole(node: Node) -> Bounds:
    density = node.drawing.density
    return grown((0, 0, node.box.width * density, node.box.height * density), SPILL)


def _in_sight(node: Node) -> Bounds:
    stage, density = node.tree.stage.box, node.drawing.density
    left, top, right, bottom = to_window(node).inverse().bounds((0, 0, stage.width, stage.height))
    return intersection((left * density, top * density, right * density, bottom * density), _whole(node))


def part_to_rasterize(node: Node) -> PixelBounds:
    """In the node's pixels."""
    whole = _whole(node)
    if area(whole) <= _WHOLE_AREA and max(whole[2:]) <= _WHOLE_SIDE:
        node.tree.partly_painted.pop(node, None)
        return pixels_around(whole)
    near = node.tree.partly_painted[node] = grown(_in_sight(node), _MARGIN)
    # More than this is in sight only in the middle of a zoom, before the node is painted at its new scale.
    x, y = (near[0] + near[2]) / 2, (near[1] + near[3]) / 2
    return pixels_around(intersection(intersection(near, whole), grown((x, y, x, y), _MOST_SIDE / 2 - 1)))


def repaint_uncovered(tree: Tree) -> None:
    """Queue the drawings of which a part that was left out has come into sight."""
    for node, painted in list(tree.partly_painted.items()):
        if node.alive and node.drawing.shown and not contains(painted, _in_sight(node)):
            del tree.partly_painted[node]
            node.invalidate(PAINT)
