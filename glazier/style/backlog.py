"""Hidden subtrees that have yet to follow a new theme or sheet."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from glazier.core.tree import Tree

if TYPE_CHECKING:
    from glazier.core.node import Node

_NODES_AT_A_TIME: Final = 200
_PAUSE: Final = 0.03
"""Seconds between batches, which keeps the first out of the frame that shows the change."""


class Backlog:
    """They catch up over the next frames, or as soon as one is shown, changed or asked about."""

    def __init__(self, tree: Tree, restyle_children: Callable[[Node], None]) -> None:
        self._stats, self._clock = tree.stats, tree.clock
        self._restyle_children = restyle_children
        self.tops: dict[Node, None] = {}
        """Hidden nodes whose own style is current, and whose children's is not."""
        self._is_scheduled = False

    def add(self, top: Node) -> None:
        self.tops[top] = None
        self._schedule()

    def catch_up(self, node: Node) -> None:
        """Restyle the subtrees that a node lies in, or is the top of."""
        for each in reversed(node.lineage()):
            if self.tops.pop(each, False) is None:
                self._restyle_children(each)

    def _schedule(self) -> None:
        if self.tops and not self._is_scheduled:
            self._is_scheduled = True
            self._clock.call_later(_PAUSE, self._work_off)

    def _work_off(self) -> None:
        self._is_scheduled = False
        enough = self._stats.styled + _NODES_AT_A_TIME
        while self.tops and self._stats.styled < enough:
            self.catch_up(next(iter(self.tops)))
        self._schedule()
