"""The work that the next frame has to do. An idle frame finds every queue empty and walks no tree."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from glazier.paint.frame import Space, Visual
    from glazier.tree.node import Node


class Queues:
    """Ordered sets of nodes, in the order of the passes that empty them. Destroyed nodes are skipped."""

    __slots__ = ("arrange", "content", "dropped", "paint", "place", "position", "style")

    def __init__(self) -> None:
        self.style: dict[Node, None] = {}
        self.content: dict[Node, None] = {}
        """To be measured again, to learn whether the parent is affected."""
        self.arrange: dict[Node, None] = {}
        """To place all their children again."""
        self.position: dict[Node, None] = {}
        """Placed by hand, to be placed again without disturbing their siblings."""
        self.place: dict[Node, None] = {}
        """To have their bounds, visibility and transform brought up to date."""
        self.paint: dict[Node, None] = {}
        self.dropped: list[tuple[Visual, Space | None, Visual | None]] = []
        """What the finalisers of nodes left behind. They may run on any thread, so they only append."""
