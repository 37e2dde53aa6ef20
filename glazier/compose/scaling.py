"""Decides the resolution at which scaled elements are painted: stretched while moving, sharp at rest."""

from __future__ import annotations

from collections.abc import Iterable

from glazier.core.node import Node
from glazier.core.queues import Queues
from glazier.geometry.rect import area

_LEAST_DENSITY, _MOST_DENSITY = 0.125, 16.0
_VAST = 2048 * 2048
"""An area in points that is more than a screen shows, such as a map's."""


class Scaling:
    def __init__(self, queues: Queues) -> None:
        self._queues = queues
        self.held: dict[Node, float] = {}
        """Nodes whose scale is on the move, with the scale at which they stay painted."""
        self._changed: set[Node] = set()

    def follow(self, node: Node, scale: float) -> None:
        """Take a node's new magnification."""
        drawing = node.drawing
        if drawing.shown or node.styling.beneath:  # what enters small is painted at the size that it grows to
            self.held.setdefault(node, drawing.scale)
            if area(drawing.extent) > _VAST * drawing.scale**2 and drawing.scale:
                # Shrinking brings more of it into view, which must not all be painted large.
                if not scale / 2 < self.held[node] < scale * 1.5:
                    self.held[node] = scale
            # What grows from small would be a blur all the way.
            elif self.held[node] < min(scale, 1.0) / 1.5:
                self.held[node] = 1.0
            self._changed.add(node)
        drawing.scale = scale

    def density(self, node: Node, outer: float) -> float:
        scale = self.held.get(node, node.drawing.scale)
        return outer if scale == 1 else min(max(outer * scale, _LEAST_DENSITY), _MOST_DENSITY)

    def sharpen(self, nodes: Iterable[Node]) -> None:
        """Queue these to be painted at the scale that they have now."""
        for node in nodes:
            if self.held.pop(node, None) is not None:
                self._queues.place[node] = None

    def settle(self, everything: bool = False) -> None:
        """End a frame: queue the nodes whose scale stood still in it to be painted sharp."""
        for node, scale in list(self.held.items()):
            if everything or node not in self._changed or node.drawing.scale == scale:
                del self.held[node]
                self._queues.place[node] = None
        self._changed.clear()
