"""The upward half of the compose pass: where each subtree can draw, now that some have changed."""

from __future__ import annotations

from math import floor
from operator import attrgetter
from typing import Any, cast

from glazier import checks
from glazier.compose.box import overhang
from glazier.compose.effects import filter_reach
from glazier.compose.extent import HEAVY, LIGHT, TALL, box_bounds, magnification, meets, with_children
from glazier.compose.group import FEW_MOVES, Group
from glazier.compose.pixels import UNSCALED, pixel_transform
from glazier.compose.scaling import Scaling
from glazier.core.node import Node
from glazier.core.queues import Cause
from glazier.core.tree import Tree
from glazier.geometry.affine import Affine
from glazier.geometry.rect import NOWHERE, ZERO, grown, intersection
from glazier.layout.coordinates import turn_of
from glazier.limits import MAX_COORDINATE
from glazier.scene.frame import Frame

_LEVEL = attrgetter("level")
_SLACK = 96.0
"""One of a crowd is left in the frame this far out of view, so that crossing the edge costs it no more."""


class BoundsKeeper:
    """Empties the queues `turn`, `move` and `place`. Nodes to be shown or hidden go to `pending`."""

    def __init__(self, tree: Tree, frame: Frame, scaling: Scaling, pending: dict[Node, None]) -> None:
        self._tree = tree
        self._queues = tree.queues
        self._frame = frame
        self._scaling = scaling
        self._pending = pending

    def flush(self) -> None:
        place, stage = self._queues.place, self._tree.stage
        if self._queues.turn:
            self._turn_all()
        if self._queues.move:
            self._move_all()
        while place:
            for node in sorted(place, key=_LEVEL, reverse=True):
                cause = place.pop(node)
                if node.alive and node.box.width >= 0.0 and node is not stage:
                    self._find_bounds(node, cause)
        place.clear()  # gives back the room that a large batch took

    def _turn_all(self) -> None:
        """Nothing inside a light subtree depends on its angle. What is left of a turn is a move."""
        queues = self._queues
        for node in queues.turn:
            drawing = node.drawing
            if drawing.moves_quickly and node not in queues.place:
                turn, outer = turn_of(node), cast(Node, node.parent).drawing.density
                drawing.extent = drawing.upright if turn is None else turn.bounds(drawing.upright)
                layer: Any = drawing.layer
                layer.transform, drawing.shift = pixel_transform(turn, outer, drawing.density)
                self._frame.moved[layer] = queues.move[node] = None
            else:
                queues.place[node] = None
        queues.turn.clear()

    def _move_all(self) -> None:
        """A move changes no extent. For a light subtree that stays in view it is one write."""
        queue, place, moved = self._queues.move, self._queues.place, self._frame.moved
        for node in queue.keys() & place.keys():
            del queue[node]
            place[node] = None
        parent: Any = None
        left = top = right = bottom = density = fade = 0.0
        base_x = base_y = others = 0
        are_few = len(queue) <= FEW_MOVES
        for node in queue:
            drawing = node.drawing
            if not (drawing.moves_quickly or _has_extent_in_parent(node)):
                place[node] = None
                others += 1
                continue
            if node.parent is not parent:
                parent = node.parent
                group = parent.drawing.group
                if not are_few:
                    group.drop_index()
                density, (base_x, base_y), fade = group.inherited[:3]
                # Within this, a child is not hidden and does not change its parent's bounds.
                near = grown(group.view, _SLACK) if len(parent.children) > LIGHT else NOWHERE
                left, top, right, bottom = intersection(group.reach, near)
            pose, box = node.styling, node.box
            x, y = pose.translate
            x += box.x
            y += box.y
            near_x, near_y, far_x, far_y = drawing.extent
            near_x += x
            near_y += y
            far_x += x
            far_y += y
            drawing.bounds = (near_x, near_y, far_x, far_y)
            if are_few:
                group.follow_move(node)
            is_quick = drawing.moves_quickly and pose.opacity
            if not (is_quick and left <= near_x and top <= near_y and far_x <= right and far_y <= bottom):
                self._tell_parent(node, parent, is_unseen=parent.values.clip)
                is_in_view = meets(drawing.bounds, group.view)
                if not (is_quick and is_in_view):
                    if is_in_view or drawing.shown:
                        self._pending[node] = None
                    others += 1
                    continue
            if drawing.shift is not ZERO:
                x, y = x + drawing.shift[0], y + drawing.shift[1]
            layer: Any = drawing.layer
            layer.x = floor(x * density + 0.5) - base_x
            layer.y = floor(y * density + 0.5) - base_y
            layer.opacity = pose.opacity * fade
            moved[layer] = None
        self._frame.stats.composed += len(queue) - others
        queue.clear()

    def _find_bounds(self, node: Node, cause: Cause | None) -> None:
        """Bring a node's bounds up to date, and queue its parent if that changes the parent's."""
        drawing, pose, parent, box, style = node.drawing, node.styling, node.parent, node.box, node.style
        margin = overhang(style)
        if node.kind.overhang is not None:
            try:
                painted = node.kind.overhang(node.element, box.width, box.height)
                if not (type(painted) is float and painted <= MAX_COORDINATE):
                    painted = checks.named("overhang", "its result", checks.number, painted)
                if painted > margin:
                    margin = painted
            except Exception as error:
                self._tree.hold_failure(error, f"{type(node.element).__name__}.overhang")
        weight, extent = drawing.weight, box_bounds(box.width, box.height, margin)
        if cause == "size" and extent == drawing.upright and drawing.group is None and not node.children:
            return  # new text that reaches no further
        if drawing.group is None and (node.children or (box.height > TALL and node.kind.paint)):
            drawing.group = Group()
        if drawing.group is not None:
            extent = with_children(node, drawing.group, extent)
        if style.filter:
            extent = grown(extent, filter_reach(style))
        scale, drawing.upright = 1.0, extent
        if pose.rotation or pose.scale != UNSCALED:
            scale, extent = magnification(node), cast(Affine, turn_of(node)).bounds(extent)
        if scale != drawing.scale:
            self._scaling.follow(node, scale)
        before, drawing.extent, (x, y) = drawing.bounds, extent, pose.translate
        x += box.x
        y += box.y
        drawing.bounds = (x + extent[0], y + extent[1], x + extent[2], y + extent[3])
        if parent is None:
            return
        is_same = drawing.bounds == before and drawing.weight == weight
        if is_same and cause == "child":
            return
        siblings = parent.drawing.group
        if siblings is None:
            siblings = parent.drawing.group = Group()
        if not (cause == "size" and _keeps_its_layer(node, siblings)):
            self._pending[node] = None
        siblings.follow_move(node)
        self._tell_parent(node, parent, is_same or (parent.values.clip and drawing.weight == weight))

    def _tell_parent(self, node: Node, parent: Node, is_unseen: bool) -> None:
        """Queue it unless its own bounds stay. `is_unseen` says that they cannot show this change."""
        siblings = parent.drawing.group
        (left, top, right, bottom), reach = node.drawing.bounds, siblings.reach
        if node.outside:
            siblings.outside = tuple({*siblings.outside, node})
        elif len(parent.children) <= LIGHT:
            if is_unseen and node.values.visible and node in siblings.drawn:
                return
        elif left < reach[0] or top < reach[1] or right > reach[2] or bottom > reach[3]:
            siblings.reach = (
                min(left, reach[0]),
                min(top, reach[1]),
                max(right, reach[2]),
                max(bottom, reach[3]),
            )
        elif parent.drawing.weight == HEAVY:
            return
        if node.outside or not parent.drawing.shown:
            self._queues.place[parent] = None
        else:
            self._queues.place.setdefault(parent, "child")


def _has_extent_in_parent(node: Node) -> bool:
    parent = node.parent
    return (
        parent is not None and parent.drawing.group is not None and node.box.width >= 0.0 and not node.outside
    )


def _keeps_its_layer(node: Node, siblings: Group) -> bool:
    """Whether a new size only has it painted again, as it does a caption or the fill of a bar."""
    drawing = node.drawing
    layer: Any = drawing.layer
    return (
        drawing.moves_quickly
        and drawing.group is None
        and layer.transform is None
        and node.styling.scale == UNSCALED  # a scale's origin moves with the size
        and layer.effect is None
        and meets(drawing.bounds, siblings.view)
    )
