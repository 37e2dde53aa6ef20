"""How big nodes want to be. Widths are settled first, then heights for those widths.

A node remembers each measure of its content that was asked for. When the content changes, only those are
taken again, and the parent hears of it only if one came out differently.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from typing import TYPE_CHECKING, Any

from glazier.core.node import Node
from glazier.core.records import ACROSS, DOWN
from glazier.core.states import RIGHT_TO_LEFT
from glazier.core.tree import Tree
from glazier.geometry.rect import Pair

if TYPE_CHECKING:
    from glazier.geometry.rect import Insets


# A measure's key is (width or None, least): a height at that width or else a width, natural or the least.
_FORGOTTEN = "forgotten"
_MOST_MEASURES = 8

Line = tuple[list[Node], list[float], float]
"""Some children of a row, their widths, and the room that they leave."""


def padding_of(node: Node) -> Insets:
    """Top, right, bottom and left, as they are seen. Right to left, the two sides change places."""
    layout = node.values.layout
    padding = (layout is not None and layout.insets) or node.style.padding
    if node.state & RIGHT_TO_LEFT:
        top, right, bottom, left = padding
        return top, left, bottom, right
    return padding


def gaps_of(node: Node) -> Pair:
    return node.values.layout.gaps or (node.style.gap, node.style.gap)


def clamp_width(node: Node, width: float) -> float:
    least, _, most, _ = node.box.limits
    if width > most:
        width = most
    return width if width > least else least if least > 0 else 0.0


def min_width_yields(node: Node) -> bool:
    return node.style.min_width_yields and node.values.min_size[0] is None


def stretched_width(node: Node, room: float) -> float:
    width = clamp_width(node, room)
    return max(room, 0.0) if width > room and min_width_yields(node) else width


def clamp_height(node: Node, height: float) -> float:
    _, least, _, most = node.box.limits
    if height > most:
        height = most
    return height if height > least else least if least > 0 else 0.0


def align_offset(align: str, spare: float) -> float:
    return spare / 2 if align == "center" else spare if align == "end" else 0.0


def offset_within(parent: Node, axis: int, align: str, spare: float) -> float:
    """What is too large for a scrolling parent begins at its start, since nothing scrolls to before that."""
    return 0.0 if spare < 0 and parent.overflow & axis else align_offset(align, spare)


class Measurer:
    """Answers how big a node wants to be, from its own sizes, its element's `measure` and its layout's."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self.automatic = "automatic_layout" in tree.capabilities
        """Otherwise rows, columns and grids only stack their children."""
        self.rows: dict[Node, tuple[float, list[Any]]] = {}
        """For one pass, the width at which a row or grid was last measured and its lines, to place it by."""

    def width(self, node: Node, within: float | None = None, least: bool = False) -> float:
        """Its own width, in a parent of a known or a still unknown width."""
        fixed, scale = node.box.fixed_width, node.values.size_scale[0]
        if fixed is not None and (not scale or within is not None):
            return clamp_width(node, fixed + scale * (within or 0.0))
        if least and node.values.min_size[0] is not None:
            return clamp_width(node, 0.0)
        return clamp_width(node, self._content(node, (None, least)))

    def height(self, node: Node, width: float, within: float | None = None, least: bool = False) -> float:
        fixed, scale = node.box.fixed_height, node.values.size_scale[1]
        if fixed is not None and (not scale or within is not None):
            return clamp_height(node, fixed + scale * (within or 0.0))
        if least and node.values.min_size[1] is not None:
            return clamp_height(node, 0.0)
        return clamp_height(node, self._content(node, (width, least)))

    def unlimited(self, node: Node, width: float | None, within: float) -> float:
        """Its own width, or with a `width` its height, before its minimum and maximum."""
        fixed = node.box.fixed_width if width is None else node.box.fixed_height
        if fixed is None:
            return self._content(node, (width, False))
        return max(0.0, fixed + node.values.size_scale[width is not None] * within)

    def fitted_width(self, node: Node, within: float) -> float:
        """Its own width, or as much less as it takes to fit and the content allows."""
        width = self.width(node, within)
        if width <= within:
            return width
        return max(within, min(width, self.narrowest(node, within)))

    def narrowest(self, node: Node, within: float) -> float:
        """Its least width in a parent that has no more room to give."""
        if node.box.fixed_width is None and min_width_yields(node):
            return sum(padding_of(node)[1::2])
        return self.width(node, within, least=True)

    def width_without_spilling(self, node: Node) -> float:
        """The least width that holds its content, whatever its limits, or its fixed width if that is less."""
        least, fixed = self._content(node, (None, True)), node.box.fixed_width
        return least if fixed is None else min(least, fixed)

    def width_by_hand(self, node: Node, parent: Node, within: float) -> float:
        free = node.part is not None or parent.overflow & ACROSS or parent.kind.endless
        return self.width(node, within) if free else self.fitted_width(node, within)

    def size_by_hand(self, node: Node, parent: Node) -> tuple[float, float]:
        within = parent.box.height
        width = self.width_by_hand(node, parent, parent.box.width)
        height = self.height(node, width, within)
        if height > within and node.part is None and not (parent.overflow & DOWN or parent.kind.endless):
            height = max(within, min(height, self.height(node, width, within, least=True)))
        return width, height

    def content_size(self, node: Node) -> tuple[float, float]:
        """What it would be with no size or limits of its own."""
        width = self._content(node, (None, False))
        return width, self._content(node, (width, False))

    def remeasure(self, node: Node) -> bool:
        """Take every remembered measure again, and return whether any may have changed."""
        old = node.box.measures
        node.box.measures = None
        if old and all(key != _FORGOTTEN and self._content(node, key) == old[key] for key in old):
            return False
        # What was not taken again is asked for by the parent, which is about to be measured and arranged.
        return bool(old)

    def _content(self, node: Node, key: tuple[float | None, bool]) -> float:
        measures = node.box.measures
        if measures is None:
            measures = node.box.measures = {}
        elif key in measures:
            return measures[key]
        elif len(measures) > _MOST_MEASURES:
            kept: dict[Any, float] = {
                key: measures[key] for key in ((None, False), (None, True)) if key in measures
            }
            measures = node.box.measures = kept | {_FORGOTTEN: 0.0}
        width, least = key
        size = self._content_width(node, least) if width is None else self._content_height(node, width, least)
        measures[key] = size
        return size

    def _own_size(self, node: Node, width: float | None, axis: int) -> float:
        measure = node.kind.measure
        if measure is None:
            return 0.0
        try:
            return _length_in(measure(node.element, width), axis)
        except Exception as error:
            self._tree.hold_failure(error, f"{type(node.element).__name__}.measure")
            return 0.0

    def _laid_out_size(self, node: Node, width: float | None, least: bool) -> float:
        layout, children = node.values.layout, LayoutChildren(node, self, least)
        try:
            return _length_in(layout.measure(children, width), width is not None) if children else 0.0
        except Exception as error:
            self._tree.hold_failure(error, f"{type(layout).__name__}.measure")
            return 0.0

    def _content_width(self, node: Node, least: bool) -> float:
        _, right, _, left = padding_of(node)
        if least and node.overflow & ACROSS:
            return left + right
        width = self._own_size(node, 0.0 if least else None, 0) + left + right
        if not node.children:
            return width
        if node.values.layout is not None:
            return max(width, self._laid_out_size(node, None, least) + left + right)
        for child in _sizing_children(node):
            width = max(width, _room_for(child, 0, self.width(child, least=least), child.box.fixed_width))
        return width

    def _content_height(self, node: Node, width: float, least: bool) -> float:
        top, right, bottom, left = padding_of(node)
        if least and node.overflow & DOWN:
            return top + bottom
        inner = max(0.0, width - left - right)
        height = self._own_size(node, inner, 1) + top + bottom
        if not node.children:
            return height
        if node.values.layout is not None:
            return max(height, self._laid_out_size(node, inner, least) + top + bottom)
        for child in _sizing_children(node):
            own = self.height(child, self.width_by_hand(child, node, width), least=least)
            height = max(height, _room_for(child, 1, own, child.box.fixed_height))
        return height


def _length_in(size: Any, axis: int) -> float:
    try:
        length: float = size[axis]
        if 0 <= length < inf:
            return length
    except (TypeError, IndexError):
        pass
    raise ValueError(f"measure must return a width and a height, both finite and not negative, not {size!r}")


def _sizing_children(node: Node) -> list[Node]:
    return [child for child in node.children if child.values.visible and not child.values.ignore_layout]


def _room_for(child: Node, axis: int, size: float, fixed: float | None) -> float:
    """How long a parent must be to hold a child that is placed by hand."""
    scale = child.values.size_scale[axis]
    if scale > 0:
        return (size - (fixed or 0.0)) / max(scale, 0.01)
    if child.values.position_scale[axis]:
        return size + abs(child.values.position[axis])
    return child.values.position[axis] + size * (1 - child.values.pivot[axis])


class LayoutChildren(Sequence[Any]):
    """The elements that a `Layout` places: the visible children that do not ignore it, in tree order."""

    __slots__ = ("least", "measurer", "nodes", "parent")

    def __init__(self, parent: Node, measurer: Measurer, least: bool = False) -> None:
        self.parent = parent
        self.nodes = [child for child in parent.children if child.in_flow]
        self.measurer = measurer
        self.least = least
        """Whether `measure` is being asked for the least that will do, and not for what is comfortable."""

    def __len__(self) -> int:
        return len(self.nodes)

    def __getitem__(self, index: Any) -> Any:
        found = self.nodes[index]
        return [node.element for node in found] if isinstance(index, slice) else found.element

    @property
    def gap(self) -> Pair:
        """Across and down: the layout's `gap`, or else the stylesheet's."""
        return gaps_of(self.parent)

    def least_height(self, child: Any, width: float) -> float:
        """How low a child can be at a width, before its content spills out of it."""
        return self.measurer.height(child.__node__, width, least=True)

    def size_of(self, child: Any, width: float | None = None) -> Pair:
        """The size that a child would like, or with a `width`, that and its height at that width."""
        node = child.__node__
        if width is None:
            width = self.measurer.width(node, least=self.least)
        return width, self.measurer.height(node, width, least=self.least)
