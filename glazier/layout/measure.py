"""How big nodes want to be. Widths are settled first, then heights for those widths.

A node remembers each measure of its content that was asked for. When the content changes, only those are
taken again, and the parent hears of it only if one came out differently.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Protocol

from glazier.tree.node import ACROSS, DOWN, Node

if TYPE_CHECKING:
    from glazier.layout.specs import Layout
    from glazier.style.computed import Edges

Placement = tuple[Node, float, float, float, float]

# A measure's key is (width or None, least): a height at that width or else a width, natural or the least.
_FORGOTTEN = "forgotten"
_MOST_MEASURES = 8


class Algorithm(Protocol):
    """One way of placing children, inside the padding."""

    def width(self, node: Node, children: list[Node], least: bool) -> float: ...
    def height(self, node: Node, children: list[Node], width: float, least: bool) -> float: ...
    def place(self, node: Node, children: list[Node], width: float, height: float) -> list[Placement]: ...


def padding_of(node: Node) -> Edges:
    layout = node.layout
    edges: Edges | None = None if layout is None else layout.__dict__["edges"]
    return edges or node.style.padding


def gaps_of(node: Node) -> tuple[float, float]:
    gaps: tuple[float, float] | None = node.layout.__dict__["gaps"]
    return gaps or (node.style.gap, node.style.gap)


def clamp_width(node: Node, width: float) -> float:
    least, _, most, _ = node.limits
    if width > most:
        width = most
    return width if width > least else least if least > 0 else 0.0


def clamp_height(node: Node, height: float) -> float:
    _, least, _, most = node.limits
    if height > most:
        height = most
    return height if height > least else least if least > 0 else 0.0


def align_offset(align: str, spare: float) -> float:
    return spare / 2 if align == "center" else spare if align == "end" else 0.0


class Measurer:
    def __init__(self) -> None:
        self.algorithms: dict[type[Layout], Algorithm] = {}

    def width(self, node: Node, within: float | None = None, least: bool = False) -> float:
        """Its own width, in a parent of a known or a still unknown width."""
        fixed, scale = node.fixed_width, node.size_scale[0]
        if fixed is not None and (not scale or within is not None):
            return clamp_width(node, fixed + scale * (within or 0.0))
        if least and node.min_size[0] is not None:
            return clamp_width(node, 0.0)
        return clamp_width(node, self._content(node, (None, least)))

    def height(self, node: Node, width: float, within: float | None = None, least: bool = False) -> float:
        fixed, scale = node.fixed_height, node.size_scale[1]
        if fixed is not None and (not scale or within is not None):
            return clamp_height(node, fixed + scale * (within or 0.0))
        if least and node.min_size[1] is not None:
            return clamp_height(node, 0.0)
        return clamp_height(node, self._content(node, (width, least)))

    def fitted_width(self, node: Node, within: float) -> float:
        """Its own width, or as much less as it takes to fit and the content allows."""
        width = self.width(node, within)
        return width if width <= within else max(within, min(width, self.width(node, within, least=True)))

    def width_by_hand(self, node: Node, parent: Node, within: float) -> float:
        free = node.part is not None or parent.overflow & ACROSS
        return self.width(node, within) if free else self.fitted_width(node, within)

    def size_by_hand(self, node: Node, parent: Node) -> tuple[float, float]:
        within = parent.height
        width = self.width_by_hand(node, parent, parent.width)
        height = self.height(node, width, within)
        if height > within and node.part is None and not parent.overflow & DOWN:
            height = max(within, min(height, self.height(node, width, within, least=True)))
        return width, height

    def content_size(self, node: Node) -> tuple[float, float]:
        """What it would be with no size or limits of its own."""
        width = self._content(node, (None, False))
        return width, self._content(node, (width, False))

    def remeasure(self, node: Node) -> bool:
        """Take every remembered measure again, and return whether any may have changed."""
        old = node.measures
        node.measures = None
        if old and all(key != _FORGOTTEN and self._content(node, key) == old[key] for key in old):
            return False
        # What was not taken again is asked for by the parent, which is about to be measured and arranged.
        return bool(old)

    def _content(self, node: Node, key: tuple[float | None, bool]) -> float:
        measures = node.measures
        if measures is None:
            measures = node.measures = {}
        elif key in measures:
            return measures[key]
        elif len(measures) > _MOST_MEASURES:
            kept: dict[Any, float] = {
                key: measures[key] for key in ((None, False), (None, True)) if key in measures
            }
            measures = node.measures = kept | {_FORGOTTEN: 0.0}
        width, least = key
        size = self._content_width(node, least) if width is None else self._content_height(node, width, least)
        measures[key] = size
        return size

    def _content_width(self, node: Node, least: bool) -> float:
        _, right, _, left = padding_of(node)
        if least and node.overflow & ACROSS:
            return left + right
        width = node.element._measure_width(least) + left + right
        if not node.children:
            return width
        if node.layout is not None:
            children = [child for child in node.children if child.in_flow]
            return max(width, self.algorithms[type(node.layout)].width(node, children, least) + left + right)
        for child in _sizing_children(node):
            width = max(width, _room_for(child, 0, self.width(child, least=least), child.fixed_width))
        return width

    def _content_height(self, node: Node, width: float, least: bool) -> float:
        top, right, bottom, left = padding_of(node)
        if least and node.overflow & DOWN:
            return top + bottom
        inner = max(0.0, width - left - right)
        height = node.element._measure_height(inner) + top + bottom
        if not node.children:
            return height
        if node.layout is not None:
            children = [child for child in node.children if child.in_flow]
            algorithm = self.algorithms[type(node.layout)]
            return max(height, algorithm.height(node, children, inner, least) + top + bottom)
        for child in _sizing_children(node):
            own = self.height(child, self.width_by_hand(child, node, width), least=least)
            height = max(height, _room_for(child, 1, own, child.fixed_height))
        return height


def _sizing_children(node: Node) -> list[Node]:
    return [child for child in node.children if child.visible and not child.ignore_layout]


def _room_for(child: Node, axis: int, size: float, fixed: float | None) -> float:
    """How long a parent must be to hold a child that is placed by hand."""
    scale = child.size_scale[axis]
    if scale > 0:
        return (size - (fixed or 0.0)) / max(scale, 0.01)
    if child.position_scale[axis]:
        return size + abs(child.position[axis])
    return child.position[axis] + size * (1 - child.pivot[axis])
