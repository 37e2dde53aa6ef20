"""Decides the resolution at which scaled elements are painted: stretched while moving, sharp at rest."""

from glazier.tree.node import Node
from glazier.tree.queues import Queues

_LEAST_DENSITY, _MOST_DENSITY = 0.125, 16.0


class Scaling:
    def __init__(self, queues: Queues) -> None:
        self._queues = queues
        self.held: dict[Node, float] = {}
        """Nodes whose scale is on the move, with the scale at which they stay painted."""
        self._now: set[Node] = set()
        self._before: set[Node] = set()

    def changed(self, node: Node) -> None:
        if node.motion is not None or node in self._before:
            self.held.setdefault(node, max(1.0, node.scale))
        else:
            self.held.pop(node, None)
        self._now.add(node)
        node.scale = node.style.scale

    def density(self, node: Node, outer: float) -> float:
        scale = self.held.get(node, node.scale)
        return outer if scale == 1 else min(max(outer * scale, _LEAST_DENSITY), _MOST_DENSITY)

    def end_frame(self) -> None:
        """Queue the nodes whose scale stood still in this frame to be painted sharp."""
        if self._now or self._before:
            for node in [
                node for node in self.held if node not in self._now or node.scale == self.held[node]
            ]:
                del self.held[node]
                self._queues.place[node] = None
            self._before, self._now = self._now, set()
