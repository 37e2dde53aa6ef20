"""What the compositor keeps for a node that has children, or paints many lines."""

from __future__ import annotations

from operator import attrgetter
from typing import NamedTuple

import numpy as np

from glazier.core.node import Node
from glazier.geometry.rect import NOWHERE, Bounds, Pair
from glazier.scene.layer import Layer

_STACKING = attrgetter("stacking")
_FEW_CHILDREN = 48
FEW_MOVES = 4
_MANY = FEW_MOVES + 1


class ChildIndex:
    """The bounds of many children, searched without a Python loop."""

    def __init__(self, children: list[Node]) -> None:
        self._children = children
        self._columns = {child: column for column, child in enumerate(children)}
        self._edges = (
            np.array([child.drawing.bounds for child in children], np.float64).reshape(-1, 4).T.copy()
        )
        self._patches_left = len(children) // 8

    def update(self, child: Node) -> bool:
        """Follow one child's move. False means that so many are moving that the index should be dropped."""
        if child not in self._columns:
            return False
        self._edges[:, self._columns[child]] = child.drawing.bounds
        self._patches_left -= 1
        return self._patches_left > 0

    def meeting(self, left: float, top: float, right: float, bottom: float) -> list[Node]:
        children, edges = self._children, self._edges
        self._patches_left = len(children) // 8
        found = (edges[1] <= bottom) & (edges[3] >= top) & (edges[0] <= right) & (edges[2] >= left)
        return [children[column] for column in found.nonzero()[0].tolist()]


class Inherited(NamedTuple):
    """What a node hands down to its children's layers. Moving or turning it changes none of this."""

    density: float
    """Pixels per point."""
    base: tuple[int, int] = (0, 0)
    """Pixels taken off every child's offset, to keep it within what float32 can address."""
    fade: float = 1.0
    """The opacity of ancestors that cannot be drawn apart, which each child takes on itself instead."""
    glass_fade: float = 1.0
    """The same for a pane, which fades on curves of its own."""
    glass_scope: int = 0
    isolated: bool = False
    """Whether an ancestor's filter, mask or blend mode hides the backdrop from glass."""


class Group:
    """A node's children as they are drawn. Lengths are points, in the node's unscrolled content."""

    __slots__ = (
        "drawn",
        "index",
        "inherited",
        "inner",
        "moves",
        "off_view",
        "outside",
        "reach",
        "stack",
        "view",
        "window",
    )

    def __init__(self) -> None:
        self.inherited = Inherited(0.0)
        self.view = NOWHERE
        """What can be seen. It is unbounded while nothing but the node's own clip hides any of it."""
        self.reach = NOWHERE
        """Holds every child's bounds. Among many children it only grows."""
        self.off_view = False
        """Whether only its children can be seen, so that it paints nothing itself."""
        self.window: Pair | None = None
        """The top and bottom of the part that a tall element paints."""
        self.drawn: dict[Node, None] = {}
        """The children that are shown."""
        self.outside: tuple[Node, ...] = ()
        """The children that are neither clipped nor scrolled."""
        self.inner: Layer | None = None
        """While there are such, this layer clips and scrolls the others."""
        self.stack: list[Node] | None = None
        self.index: ChildIndex | None = None
        self.moves = _MANY
        """How many children have moved since they were last searched. An index only pays off if few do."""

    def follow_move(self, child: Node) -> None:
        self.moves += 1
        if self.index is not None and not self.index.update(child):
            self.drop_index()

    def drop_index(self) -> None:
        """For when many children move, or one comes or goes."""
        self.index, self.moves = None, _MANY

    def back_to_front(self) -> list[Node]:
        if self.stack is None:
            self.stack = sorted(self.drawn, key=_STACKING)
        return self.stack

    def children_meeting(self, node: Node, area: Bounds) -> list[Node]:
        left, top, right, bottom = area
        if self.index is None and self.moves <= FEW_MOVES and len(node.children) > _FEW_CHILDREN:
            self.index = ChildIndex(list(node.children))
        self.moves = 0
        if self.index is not None:
            return self.index.meeting(left, top, right, bottom)
        return [
            child
            for child in node.children
            if (edges := child.drawing.bounds)[1] <= bottom
            and edges[3] >= top
            and edges[0] <= right
            and edges[2] >= left
        ]

    def drawn_at(self, node: Node, x: float, y: float) -> list[Node]:
        """The drawn children whose bounds hold the point, front first."""
        if len(self.drawn) <= _FEW_CHILDREN:
            found = []
            for child in reversed(self.stack or self.back_to_front()):
                left, top, right, bottom = child.drawing.bounds
                if top <= y and y <= bottom and left <= x and x <= right:
                    found.append(child)
            return found
        found = [child for child in self.children_meeting(node, (x, y, x, y)) if child in self.drawn]
        return sorted(found, key=_STACKING, reverse=True)
