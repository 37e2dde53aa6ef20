"""The paint pass: get primitives from the elements that changed, and the draw order if that did."""

from glazier.glass.surface import paint_pane
from glazier.paint.box import paint_box, pixel_size, scaled_radii
from glazier.paint.frame import Frame, Visual
from glazier.tree.node import Node
from glazier.tree.queues import Queues


def paint(queues: Queues, frame: Frame) -> None:
    painted, tiles = frame.painted, "tiling_sprite" in frame.capabilities
    batch = list(queues.paint)
    queues.paint.clear()
    count = 0
    for node in batch:
        if not (node.shown and node.needs_paint):
            continue
        node.needs_paint = False
        count += 1
        style, density, visual = node.style, node.density, node.visual
        width, height = pixel_size(node)
        if node.group is not None and node.group.off_view:
            visual.primitives = ()
        else:
            under, over = paint_box(style, width, height, density, tiles)
            visual.primitives = under + node.element._paint(node, width, height) + over
        painted[visual] = None
        if node.group is not None and (pane := node.group.pane) is not None:
            radii = scaled_radii(style, width, height, density)
            primitives = (paint_pane(node, width, height, radii, density, frame.capabilities),)
            if primitives != pane.primitives or node.element._glass is not None:
                pane.primitives = primitives
                painted[pane] = None
    frame.stats.painted += count


def update_order(frame: Frame, stage: Node, scene: Node, panes: set[Visual]) -> None:
    assert stage.group is not None
    if stage.group.flat is not None:
        return
    order = frame.order = _flatten(stage)
    frame.reordered = True
    frame.scene_length = 0
    if scene.shown:
        behind = [] if scene.group is None else _flatten(scene)
        frame.scene_length = order.index(scene.visual) + 1 + len(behind)
    frame.panes = [place for place, visual in enumerate(order) if visual in panes] if panes else []
    frame.stats.drawn = len(order) - len(frame.panes)


def _flatten(node: Node) -> list[Visual]:
    """The visuals under a node, back to front."""
    group = node.group
    assert group is not None
    if group.flat is None:
        if not group.nested:
            group.flat = [child.visual for child in group.back_to_front()]
            return group.flat
        flat = group.flat = []
        for child in group.back_to_front():
            inner = child.group
            if inner is not None and inner.pane is not None:
                flat.append(inner.pane)
            flat.append(child.visual)
            if inner is not None:
                flat += _flatten(child)
    return group.flat
