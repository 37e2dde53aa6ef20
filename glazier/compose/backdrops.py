"""Finds the layers that cannot be drawn apart, because something in them has to see what is behind."""

from __future__ import annotations

from glazier.compose.effects import isolates
from glazier.core.node import Node


class BackdropReaders:
    """The shown nodes that are glass or have a blend mode. Their ancestors' layers get `reads_backdrop`."""

    def __init__(self) -> None:
        self.readers: set[Node] = set()
        self._holders: set[Node] = set()
        self.is_stale = False

    def add(self, node: Node) -> None:
        if node not in self.readers:
            self.readers.add(node)
            self.is_stale = True

    def discard(self, node: Node) -> None:
        if node in self.readers:
            self.readers.remove(node)
            self.is_stale = True

    def refresh(self) -> set[Node]:
        """Mark the ancestors' layers, and return the nodes whose mark changed."""
        if not self.is_stale:
            return set()
        self.is_stale, holders = False, set[Node]()
        for reader in self.readers:
            node = reader.parent
            # A filter or mask has its element drawn apart all the same, and blending stays inside it.
            while node is not None and node not in holders and not isolates(node):
                holders.add(node)
                node = node.parent
        changed, self._holders = holders ^ self._holders, holders
        for node in changed:
            if node.drawing.layer is not None:
                node.drawing.layer.reads_backdrop = node in holders
        return changed
