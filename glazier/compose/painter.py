"""The paint pass: get primitives from the shown elements that changed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from glazier.compose.box import paint_box, pixel_size, scaled_radii
from glazier.compose.effects import flat_glass, material_of
from glazier.compose.extent import TALL
from glazier.core.dirty import PAINT
from glazier.core.node import Node
from glazier.core.tree import Tree
from glazier.geometry.rect import Bounds
from glazier.scene.effects import GlassPane
from glazier.scene.frame import Frame
from glazier.scene.primitives import Primitive

if TYPE_CHECKING:
    from glazier.compose.glass.living import LivingGlass
    from glazier.compose.pen import Pen


_LINE_MARGIN = 128.0


def paint_all(tree: Tree, frame: Frame, pen: Pen, living: LivingGlass) -> None:
    painted, tiles = frame.painted, "tiling_sprite" in frame.capabilities
    batch = list(tree.queues.paint)
    tree.queues.paint.clear()
    count = 0
    for node in batch:
        drawing = node.drawing
        layer = drawing.layer
        if not (drawing.shown and node.needs_paint and node.alive) or layer is None:
            continue
        node.needs_paint = False
        count += 1
        style, density = node.style, drawing.density
        width, height = pixel_size(node)
        under, over = paint_box(style, width, height, density, tiles)
        if style.glass is not None:
            under = _paint_glass(frame, living, node, width, height) + under
        if drawing.group is not None and drawing.group.off_view:
            under = over = ()
        elif node.kind.paint is not None:
            under += pen.__paint__(node, width, height)
        layer.primitives = under + over if over else under
        painted[layer] = None
    frame.stats.painted += count


def _paint_glass(
    frame: Frame, living: LivingGlass, node: Node, width: int, height: int
) -> tuple[Primitive, ...]:
    """Give the node's pane its effect. One that is drawn apart has no pane, and gets primitives instead."""
    layer, density = node.drawing.pane, node.drawing.density
    radii, material = scaled_radii(node.style, width, height, density), material_of(node, frame.capabilities)
    siblings = node.parent and node.parent.drawing.group
    scope = siblings.inherited.glass_scope if siblings else 0
    pane = living.enliven(node, GlassPane(width, height, radii, density, material, scope))
    if layer is None:
        return flat_glass(pane)
    if pane != layer.effect or node.values.glass_art is not None:
        frame.set_effect(layer, pane)
    return ()


def follow_view(node: Node, view: Bounds) -> None:
    """Have a tall element painted again when the view, in its own points, leaves the part that it painted."""
    group, (_, highest, _, lowest) = node.drawing.group, node.drawing.upright
    top, bottom, window = max(view[1], highest), min(view[3], lowest), group.window
    if node.box.height <= TALL:
        group.window = None
    elif window is None or top < window[0] or bottom > window[1]:
        group.window = (top - _LINE_MARGIN, bottom + _LINE_MARGIN)
    if group.window != window:
        node.invalidate(PAINT)
