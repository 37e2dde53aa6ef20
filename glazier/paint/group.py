"""What the compositor keeps for a node that has children, glass or many lines."""

from __future__ import annotations

from math import inf
from operator import attrgetter
from typing import TYPE_CHECKING

import numpy as np

from glazier.paint.frame import Space, Visual

if TYPE_CHECKING:
    from glazier.tree.node import Bounds, Node

_STACKING = attrgetter("stacking")
_FEW_CHILDREN = 48


class ChildIndex:
    """The bounds of many children, searched without a Python loop."""

    def __init__(self, children: list[Node]) -> None:
        self._children = children
        self._columns = {child: column for column, child in enumerate(children)}
        self._edges = np.array([child.bounds for child in children], np.float64).reshape(-1, 4).T.copy()
        self._patches_left = len(children) // 8

    def update(self, child: Node) -> bool:
        """Follow one child's move. False means that so many are moving that the index should be dropped."""
        self._edges[:, self._columns[child]] = child.bounds
        self._patches_left -= 1
        return self._patches_left > 0

    def meeting(self, left: float, top: float, right: float, bottom: float) -> list[Node]:
        children, edges = self._children, self._edges
        self._patches_left = len(children) // 8
        found = (edges[1] <= bottom) & (edges[3] >= top) & (edges[0] <= right) & (edges[2] >= left)
        return [children[column] for column in found.nonzero()[0].tolist()]


class Group:
    __slots__ = (
        "base", "drawn", "flat", "index", "nested", "off_view", "pane", "reach", "searched",
        "space", "stack", "view", "whole", "window",
    )  # fmt: skip

    def __init__(self) -> None:
        self.space = Space()
        self.pane: Visual | None = None
        self.view: Bounds = (0.0, 0.0, 0.0, 0.0)
        """What can be seen of the content, in its points."""
        self.reach: Bounds = (inf, inf, -inf, -inf)
        """Holds every child's bounds. It only grows."""
        self.whole = False
        """Whether the view held the whole reach when the children were last culled."""
        self.off_view = False
        """Whether only its children can be seen, so that it paints nothing itself."""
        self.base = (0, 0)
        """Pixels taken off every child's offset, to keep it within what float32 can address."""
        self.window: tuple[float, float] | None = None
        """The top and bottom of the lines that a tall element has painted."""
        self.drawn: dict[Node, None] = {}
        self.nested: dict[Node, None] = {}
        """The drawn children that have groups."""
        self.stack: list[Node] | None = None
        self.flat: list[Visual] | None = None
        self.index: ChildIndex | None = None
        self.searched = False
        """Whether the children were searched since one last moved. An index only pays off then."""

    def back_to_front(self) -> list[Node]:
        if self.stack is None:
            self.stack = sorted(self.drawn, key=_STACKING)
        return self.stack

    def children_meeting(self, node: Node, area: Bounds) -> list[Node]:
        left, top, right, bottom = area
        if self.index is None and self.searched and len(node.children) > _FEW_CHILDREN:
            self.index = ChildIndex(list(node.children))
        if self.index is not None:
            return self.index.meeting(left, top, right, bottom)
        self.searched = True
        return [
            child
            for child in node.children
            if (edges := child.bounds)[1] <= bottom
            and edges[3] >= top
            and edges[0] <= right
            and edges[2] >= left
        ]

    def drawn_at(self, node: Node, x: float, y: float) -> list[Node]:
        """The drawn children whose bounds hold the point, front first."""
        if len(self.drawn) <= _FEW_CHILDREN:
            return [
                child
                for child in reversed(self.back_to_front())
                if (edges := child.bounds)[1] <= y <= edges[3] and edges[0] <= x <= edges[2]
            ]
        found = [child for child in self.children_meeting(node, (x, y, x, y)) if child.shown]
        return sorted(found, key=_STACKING, reverse=True)
