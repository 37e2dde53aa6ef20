"""Where focus goes back to when a menu or a modal closes."""

from collections.abc import Sequence
from typing import NamedTuple

from glazier.core.node import Node
from glazier.geometry.rect import Pair


class Trace(NamedTuple):
    """What finds a control's heir. It is kept beforehand, since one that is destroyed cannot be asked."""

    places: Sequence[Pair] = ()
    """Where it was in its parent, where that was in its own, and so on."""
    marks: object = None


class Bookmark(NamedTuple):
    node: Node | None = None
    engaged: bool = False
    around: Sequence[Node] = ()
    """What held the node then, nearest first. A node that has been removed no longer knows."""
    trace: Trace = Trace()

    def passed_on(self, old: Node, heir: Node) -> "Bookmark":
        """The same, once an element has taken another's place."""
        return self._replace(node=heir, around=heir.lineage()[1:]) if self.node is old else self
