"""How far one node's picture reaches, and how it clips its children."""

from math import floor, hypot

from glazier.layout.geometry import corner
from glazier.paint.box import line_width, overhang, pixel_size, scaled_radii
from glazier.paint.frame import MAX_OUTLINES, Outline
from glazier.style.computed import Style
from glazier.tree.node import Bounds, Node

_SMALLEST_SCALE = 1e-3


def is_visible(node: Node) -> bool:
    style = node.style
    return node.visible and style.opacity > 0 and style.scale > _SMALLEST_SCALE and node.width >= 0


def is_plain(style: Style) -> bool:
    """Whether the style draws exactly on the laid-out box."""
    plain: bool | None = style.painted.get("plain")
    if plain is None:
        plain = style.painted["plain"] = (
            style.scale == 1 and style.translate == (0, 0) and not overhang(style)
        )
    return plain


def meets(bounds: Bounds, view: Bounds) -> bool:
    return bounds[0] <= view[2] and bounds[2] >= view[0] and bounds[1] <= view[3] and bounds[3] >= view[1]


def bounds_of(node: Node, children: Bounds | None = None) -> Bounds:
    """In the parent's content: the box with its shadow, and the reach of its children if that is given."""
    width, height, margin = node.width, node.height, overhang(node.style)
    if node.element._turns:
        margin = max(margin, (hypot(width, height) - min(width, height)) / 2)
    left, top, right, bottom = -margin, -margin, width + margin, height + margin
    if children is not None:
        scroll_x, scroll_y = node.scroll
        left, top = min(left, children[0] - scroll_x), min(top, children[1] - scroll_y)
        right, bottom = max(right, children[2] - scroll_x), max(bottom, children[3] - scroll_y)
    (x, y), scale = corner(node), node.style.scale
    return x + left * scale, y + top * scale, x + right * scale, y + bottom * scale


def clipped(
    node: Node,
    x: float,
    y: float,
    scale: float,
    clip: tuple[int, int, int, int],
    outlines: tuple[Outline, ...],
) -> tuple[tuple[int, int, int, int], tuple[Outline, ...]]:
    """Narrow a clip to the inside of the node's border."""
    style, (width, height) = node.style, pixel_size(node)
    inset = line_width(style.border_width, node.density)
    edges: Bounds = (inset, inset, width - inset, height - inset)
    left, top, right, bottom = (
        floor((y if i % 2 else x) + edge * scale + 0.5) for i, edge in enumerate(edges)
    )
    if any(style.border_radius):
        a, b, c, d = (max(0.0, r - inset) * scale for r in scaled_radii(style, width, height, node.density))
        outlines = (Outline(left, top, right, bottom, (a, b, c, d)), *outlines)[:MAX_OUTLINES]
    left, top = min(max(left, clip[0]), clip[2]), min(max(top, clip[1]), clip[3])
    return (left, top, max(left, min(right, clip[2])), max(top, min(bottom, clip[3]))), outlines
