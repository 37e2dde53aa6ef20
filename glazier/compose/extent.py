"""How far a node's subtree can draw. Lengths are points."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from glazier.compose.box import line_width, overhang, pixel_size, scaled_radii
from glazier.core.node import Node
from glazier.geometry.rect import NOWHERE, Bounds, union
from glazier.scene.layer import Clip

if TYPE_CHECKING:
    from glazier.compose.group import Group


LIGHT = 16
"""A subtree of up to this many nodes is shown or hidden whole, so that moving it never visits them."""
HEAVY = LIGHT + 1
TALL = 512.0
"""Above this, an element is told which part of it is near the view, and need paint no other."""

_SMALLEST_SCALE = 1e-3


def is_visible(node: Node) -> bool:
    pose = node.styling
    return node.values.visible and pose.opacity > 0.0 and node.drawing.scale > 0.0 and node.box.width >= 0.0


def meets(bounds: Bounds, view: Bounds) -> bool:
    """Whether two boxes overlap or touch."""
    return bounds[0] <= view[2] and bounds[2] >= view[0] and bounds[1] <= view[3] and bounds[3] >= view[1]


def magnification(node: Node) -> float:
    """The greater of its two scales, or 0 if either is too small to see."""
    across, down = map(abs, node.styling.scale)
    return max(across, down) if min(across, down) > _SMALLEST_SCALE else 0.0


def own_bounds(node: Node) -> Bounds:
    """Its box and shadow, in its own points."""
    return box_bounds(node.box.width, node.box.height, overhang(node.style))


@lru_cache(maxsize=256)
def box_bounds(width: float, height: float, margin: float) -> Bounds:
    """Equal boxes share one tuple, which is most of them in a list or a grid."""
    return -margin, -margin, width + margin, height + margin


def with_children(node: Node, group: Group, own: Bounds) -> Bounds:
    """Its own bounds and its children's. It also counts them, and finds their reach if they are few."""
    weight = HEAVY
    if len(node.children) <= LIGHT:
        weight = HEAVY if node.box.height > TALL and node.kind.paint else 1
        left, top, right, bottom = NOWHERE
        for child in node.children:
            if child.values.visible and child.box.width >= 0.0:
                weight += child.drawing.weight
                if not child.outside:
                    near_x, near_y, far_x, far_y = child.drawing.bounds
                    left, top = near_x if near_x < left else left, near_y if near_y < top else top
                    right, bottom = far_x if far_x > right else right, far_y if far_y > bottom else bottom
        group.reach = (left, top, right, bottom)
    node.drawing.weight = weight if weight < HEAVY else HEAVY
    left, top, right, bottom = own
    if not node.values.clip:
        reach, (x, y) = group.reach, node.box.scroll
        near_x, near_y, far_x, far_y = reach[0] - x, reach[1] - y, reach[2] - x, reach[3] - y
        left, top = near_x if near_x < left else left, near_y if near_y < top else top
        right, bottom = far_x if far_x > right else right, far_y if far_y > bottom else bottom
    if group.outside:
        return union([(left, top, right, bottom), *(child.drawing.bounds for child in group.outside)])
    return left, top, right, bottom


def clip_of(node: Node) -> Clip:
    """The inside of its border, in its layer's pixels."""
    style, density, (width, height) = node.style, node.drawing.density, pixel_size(node)
    inset = line_width(style.border_width, density)
    a, b, c, d = radii = scaled_radii(style, width, height, density)
    if inset:
        radii = max(0.0, a - inset), max(0.0, b - inset), max(0.0, c - inset), max(0.0, d - inset)
    return Clip(inset, inset, max(inset, width - inset), max(inset, height - inset), radii)
