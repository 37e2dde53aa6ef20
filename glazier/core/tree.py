"""What all the nodes of one glazier share."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary, WeakSet

from glazier.core.bindings import Bindings
from glazier.core.clock import Clock
from glazier.core.edits import Edits
from glazier.core.queues import Queues
from glazier.core.structure import Structure
from glazier.geometry.rect import Bounds
from glazier.scene.stats import Stats

if TYPE_CHECKING:
    from glazier.core.node import Node


class Tree:
    """The top node, the queues and the clock. Passes reach each other only through this and the nodes."""

    stage: Node
    """The top, which users never see."""
    sync: Callable[[], None]
    """Runs the passes until nothing is queued. The engine provides it."""
    refresh_style: Callable[[Node], None]
    """Makes one node's style and pose current. The style pass provides it."""
    see_off: Callable[[Node], None]
    """Is told of a drawn node that is leaving, while it is still in its place. The style pass provides it."""

    def __init__(self, stats: Stats, capabilities: frozenset[str]) -> None:
        self.stats = stats
        self.capabilities = capabilities
        self.queues = Queues()
        self.clock = Clock()
        self.bindings = Bindings(self)
        self.edits = Edits()
        self.structure = Structure(self)
        self.closed = False
        self.made = 0
        """How many nodes there have been."""
        self.version = 0
        """Goes up whenever elements may have moved, so that a hit test can tell that it is stale."""
        self.polled: WeakSet[Node] = WeakSet()
        """Those with a watcher of something that can change without being assigned."""
        self.partly_painted: WeakKeyDictionary[Node, Bounds] = WeakKeyDictionary()
        """Drawings too large to rasterise whole, with the pixels that were."""
        self._failures: list[Exception] = []

    def is_attached(self, node: Node) -> bool:
        return node.is_within(self.stage)

    def is_on_screen(self, node: Node) -> bool:
        """Attached, with nothing hiding it. It may still be scrolled out of view."""
        while node.parent is not None and node.values.visible:
            node = node.parent
        return node is self.stage and node.values.visible

    def hold_failure(self, error: Exception, where: str) -> None:
        """Keep what a widget's hook raised in the middle of a pass, which has to finish first."""
        error.add_note(f"In {where}.")
        self._failures.append(error)

    def raise_failures(self) -> None:
        """Raise what was held."""
        if self._failures:
            first, *others = self._failures
            self._failures = []
            if others:
                first.add_note(f"{len(others)} more then failed, the last with {others[-1]!r}")
            raise first
