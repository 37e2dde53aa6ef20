"""What the style pass and the compose pass share about an element that plays its `exit`."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy

from glazier.core.node import NO_CHILDREN, Node


class Departure:
    """The picture of an element that has been removed, hidden or destroyed.

    The style pass makes it just before the element leaves, moves the twin's pose, and queues it after each
    change. The compose pass gives the twin the element's layers. Either may end it.
    """

    __slots__ = ("is_over", "node", "opacity", "retouch", "twin")

    def __init__(self, node: Node) -> None:
        self.node: Node | None = node
        """Until the compose pass has taken its layers."""
        self.is_over = False
        self.opacity = node.styling.opacity or 1.0
        """At which it left."""
        self.retouch: Callable[[], None] | None = None
        """Called once the twin's layers have been placed, for a motion that a pose cannot describe."""
        twin = self.twin = copy(node)
        """A dead copy of the node as last placed. It is no child of its parent, so it takes no input."""
        twin.alive, twin.children = False, NO_CHILDREN
        twin.box, twin.styling = copy(node.box), copy(node.styling)
