"""The layout pass: measure upwards from what changed, then arrange downwards."""

from __future__ import annotations

import sys
from collections.abc import Collection, Iterable
from math import inf
from operator import attrgetter
from typing import TYPE_CHECKING, Any
from weakref import WeakSet

from glazier.core.dirty import BOX, CONTENT, PAINT, PLACE
from glazier.core.node import Node
from glazier.core.records import ACROSS, DOWN, NO_LIMITS
from glazier.core.states import RIGHT_TO_LEFT
from glazier.core.tree import Tree
from glazier.geometry.rect import UNSET, ZERO, Pair
from glazier.layout.measure import LayoutChildren, Measurer, padding_of

if TYPE_CHECKING:
    from glazier.layout.specs import Cell


_LEVEL = attrgetter("level")
_CALLS_PER_LEVEL = 16
"""Measuring recurses, so the deepest tree allowed needs more stack than Python gives by default."""
_SHALLOW = 32


class Layouter:
    """Empties the layout queues, and writes each node's `box`."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._queues = tree.queues
        self.measure = Measurer(tree)
        self.arranged: dict[Node, None] = {}
        """Those that watch their layout, to be told once the pass is over."""
        self.resized: dict[Node, None] = {}
        """Likewise those with a handler for it."""
        self.detached: WeakSet[Node] = WeakSet()
        """The tops of trees that have been laid out with no parent, for which the stage stands in."""
        self.wanted: Collection[Node] = ()
        """Hidden nodes are not placed until they show, except these, whose rectangles are being read."""

    def flush(self) -> None:
        deepest = self._tree.structure.deepest
        if deepest < _SHALLOW:
            self._flush()
            return
        limit = sys.getrecursionlimit()
        sys.setrecursionlimit(limit + _CALLS_PER_LEVEL * deepest)
        try:
            self._flush()
        finally:
            sys.setrecursionlimit(limit)

    def _flush(self) -> None:
        queues = self._queues
        self.measure.rows.clear()
        if queues.box:
            for node in queues.box:
                _resolve_box(node)
            queues.box.clear()
        if queues.content:
            self._remeasure()
        for node in sorted(queues.arrange, key=_LEVEL):
            if queues.position and node in queues.arrange:
                self._place_holders(node)
            # One that was never placed is arranged when it is.
            if node in queues.arrange and node.alive and node.box.width >= 0.0:
                self._arrange(node)
        queues.arrange.clear()
        if queues.position:
            batch = list(queues.position)
            queues.position.clear()
            self._place_by_hand(batch)
        self.measure.rows.clear()

    def resize_stage(self, width: float, height: float) -> None:
        stage = self._tree.stage
        stage.element.configure(size=(width, height))
        stage.box.width, stage.box.height = width, height
        stage.invalidate(CONTENT)

    def _remeasure(self) -> None:
        """Deepest first, so that each node is measured once and from fresh children."""
        queue = self._queues.content
        levels: dict[int, dict[Node, None]] = {}
        while queue or levels:
            for node in queue:
                levels.setdefault(node.level, {})[node] = None
            queue.clear()
            for node in levels.pop(max(levels)):
                if node.alive and self.measure.remeasure(node):
                    node.reposition()

    def _place_holders(self, node: Node) -> None:
        """Those around it that wait to be placed go first, or it would be arranged at its old size."""
        position = self._queues.position
        for holder in reversed([each for each in node.lineage() if each in position]):
            if position.pop(holder, False) is None:
                self._place_by_hand([holder])

    def _arrange(self, node: Node) -> None:
        self._queues.arrange.pop(node, None)
        by_hand: Iterable[Node] = node.children
        if node.values.layout is not None and (children := LayoutChildren(node, self.measure)):
            self._place_by_layout(node, children)
            by_hand = (
                [child for child in by_hand if not child.in_flow]
                if len(children) < len(node.children)
                else ()
            )
        if by_hand := list(by_hand):
            position = self._queues.position
            if position:
                for child in by_hand:
                    position.pop(child, None)
            self._place_by_hand(by_hand)
        if node.watches_layout:
            self.arranged[node] = None

    def _place_by_layout(self, node: Node, children: LayoutChildren) -> None:
        top, right, bottom, left = padding_of(node)
        layout, move = node.values.layout, self._queues.move
        room = max(0.0, node.box.width - left - right), max(0.0, node.box.height - top - bottom)
        try:
            cells = _checked(list(layout.arrange(children, *room)), len(children))
        except Exception as error:
            self._tree.hold_failure(error, f"{type(layout).__name__}.arrange")
            cells = [(0.0, 0.0, 0.0, 0.0)] * len(children)
        self._tree.stats.laid_out += len(cells)
        if node.state & RIGHT_TO_LEFT:
            cells = [(room[0] - x - width, y, width, height) for x, y, width, height in cells]
        for child, (x, y, width, height) in zip(children.nodes, cells, strict=True):
            box = child.box
            if width != box.width or height != box.height:
                self._resize(child, width, height)
            x += left
            y += top
            if x != box.x or y != box.y:
                box.x, box.y = x, y
                move[child] = None
                # Its edges snap to pixels, so where it is decides how many it spans.
                density = child.drawing.density
                if (width * density) % 1 or (height * density) % 1:
                    child.invalidate(PAINT | PLACE)

    def _place_by_hand(self, nodes: list[Node]) -> None:
        move, stage = self._queues.move, self._tree.stage
        placed = 0
        for node in nodes:
            parent, box = node.parent, node.box
            if parent is None:
                parent = stage
                if node.alive:
                    self.detached.add(node)
            if node.in_flow or not node.alive or parent.box.width < 0.0:
                continue
            if not node.values.visible and node.part is None and node not in self.wanted:
                box.is_overdue = True
                continue
            placed += 1
            width: Any = box.fixed_width
            height: Any = box.fixed_height
            if not box.is_rigid:
                width, height = self.measure.size_by_hand(node, parent)
            if width != box.width or height != box.height:
                self._resize(node, width, height)
            x, y = _anchored(node, parent) if box.is_anchored else node.values.position
            if x != box.x or y != box.y:
                box.x = x
                box.y = y
                move[node] = None
        self._tree.stats.laid_out += placed

    def _resize(self, node: Node, width: float, height: float) -> None:
        node.box.width, node.box.height = width, height
        if not node.needs_paint:
            node.invalidate(PAINT)
        self._queues.place.setdefault(node, "size")
        if node.children or node.watches_layout:
            self._arrange(node)
        if "on_resized" in node.element.__dict__:
            self.resized[node] = None


def _checked(cells: list[Cell], count: int) -> list[Cell]:
    if len(cells) != count:
        raise ValueError(
            f"arrange must give one rectangle for each of the {count} children, not {len(cells)}"
        )
    for x, y, width, height in cells:
        if not (width >= 0 and height >= 0 and abs(x) + abs(y) + width + height < inf):
            raise ValueError(
                f"arrange must give finite rectangles of no negative size, not {(x, y, width, height)}"
            )
    return cells


def _anchored(node: Node, parent: Node) -> Pair:
    values, outer, box = node.values, parent.box, node.box
    (x, y), (across, down), (pivot_x, pivot_y) = values.position, values.position_scale, values.pivot
    left, top = across * outer.width - pivot_x * box.width, down * outer.height - pivot_y * box.height
    if parent.overflow and node.part is None:  # as in `offset_within`
        left = max(left, 0.0) if parent.overflow & ACROSS and across and box.width > outer.width else left
        top = max(top, 0.0) if parent.overflow & DOWN and down and box.height > outer.height else top
    x += left
    if values.follows_direction and parent.state & RIGHT_TO_LEFT:
        x = outer.width - x - box.width
    return x, y + top


def _resolve_box(node: Node) -> None:
    """Merge the sizes from code and from the sheet, and tell whoever places this node."""
    style, values, box = node.style, node.values, node.box
    width, height = values.size
    scale_x, scale_y = values.size_scale
    box.fixed_width = width if width is not None else 0.0 if scale_x else style.width
    box.fixed_height = height if height is not None else 0.0 if scale_y else style.height
    box.is_anchored = (
        values.position_scale is not ZERO or values.pivot is not ZERO or values.follows_direction
    )
    if width is not None and height is not None and values.min_size is values.max_size is UNSET:
        box.limits = NO_LIMITS
        box.is_rigid = width >= 0 and height >= 0 and not (scale_x or scale_y)
    else:
        (min_width, min_height), (max_width, max_height) = values.min_size, values.max_size
        # The sheet's limits are for sizes that the sheet or the content decides.
        free_x, free_y = width is None, height is None
        limits = (
            min_width if min_width is not None else style.min_width if free_x else 0.0,
            min_height if min_height is not None else style.min_height if free_y else 0.0,
            max_width if max_width is not None else style.max_width if free_x else inf,
            max_height if max_height is not None else style.max_height if free_y else inf,
        )
        box.limits, box.is_rigid = NO_LIMITS if limits == NO_LIMITS else limits, False
    box.measures = None  # a picture's width follows its height, and so does a wrapping column's
    node.reposition()


def follow_anchor(node: Node) -> None:
    """Have a node placed again for a new `pivot` or `position_scale`, which change no measure of it."""
    if node.styling.match is not None:  # or else its first style has it placed
        node.box.is_anchored = True
        node.reposition()


def store_position(node: Node, value: Any) -> bool:
    """Give a node a `position`, and move it: at once if no size depends on that, and otherwise by layout."""
    values, box, parent = node.values, node.box, node.parent
    if value == values.position:
        return False
    values.position = value
    if parent is None or node.in_flow or box.width < 0.0 or parent.watches_layout or parent.box.measures:
        if node.styling.match is not None:  # or else its first style has it placed
            node.reposition()
    else:
        box.x, box.y = _anchored(node, parent) if box.is_anchored else value
        node.tree.queues.move[node] = None
    return True


def anchor_part(node: Node, anchor: Pair, size_scale: Pair = ZERO) -> None:
    """Pin a point of a part to the same point of its parent, in fractions of their sizes, with no checks."""
    values = node.values
    if values.pivot != anchor or values.size_scale != size_scale:
        values.position_scale = values.pivot = anchor
        values.size_scale = size_scale
        node.invalidate(BOX)


def move_part(node: Node, x: float, y: float) -> None:
    """Set the position of a part that is placed by hand, and move it there with no layout at all."""
    node.values.position, box = (x, y), node.box
    if node.parent is not None:
        x, y = _anchored(node, node.parent)
    if x != box.x or y != box.y:
        box.x, box.y = x, y
        node.tree.queues.move[node] = None


def scroll_content(node: Node, x: float, y: float) -> None:
    """Shift a node's children, with no layout at all."""
    if (x, y) != node.box.scroll:
        node.box.scroll = (x, y)
        node.invalidate(PLACE)


def set_part_visible(node: Node, visible: bool) -> None:
    """Show or hide a part that is placed by hand, which needs no layout either."""
    if node.values.visible != visible:
        node.values.visible = visible
        node.invalidate(PLACE)
