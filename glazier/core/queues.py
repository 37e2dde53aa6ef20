"""The work that the next frame has to do. An idle frame finds every queue empty and walks no tree."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from glazier.scene.layer import Layer

if TYPE_CHECKING:
    from glazier.core.departure import Departure
    from glazier.core.node import Node


Cause: TypeAlias = Literal["size", "child"]


class Queues:
    """Ordered sets of nodes, in the order of the passes that empty them. Destroyed nodes are skipped."""

    __slots__ = (
        "arrange",
        "box",
        "collected",
        "content",
        "departures",
        "input",
        "move",
        "paint",
        "passes",
        "place",
        "pose",
        "position",
        "restack",
        "style",
        "toggled",
        "turn",
        "unlinked",
    )

    def __init__(self) -> None:
        self.style: dict[Node, None] = {}
        self.pose: defaultdict[str, dict[Node, Any]] = defaultdict(dict)
        """By name, the nodes on which code has set `translate` or the like, with the value if known."""
        self.toggled: dict[Node, bool] = {}
        """Those whose `visible` was changed, each with what it was before."""
        self.box: dict[Node, None] = {}
        """To have their sizes from code and from the sheet merged again."""
        self.content: dict[Node, None] = {}
        """To be measured again, to learn whether the parent is affected."""
        self.arrange: dict[Node, None] = {}
        """To place all their children again."""
        self.position: dict[Node, None] = {}
        """Placed by hand, to be placed again without disturbing their siblings."""
        self.departures: dict[Departure, None] = {}
        """The pictures of elements that left, which are new, have moved or are over."""
        self.unlinked: list[tuple[Node, Node | None]] = []
        """Those that left a parent, with that parent, and those that were destroyed, with `None`."""
        self.move: dict[Node, None] = {}
        """With a new offset or opacity, and the same shape."""
        self.turn: dict[Node, None] = {}
        """With a new rotation."""
        self.restack: dict[Node, None] = {}
        """With a new depth or place among their siblings."""
        self.place: dict[Node, Cause | None] = {}
        """To have their bounds, visibility and layer brought up to date, with the only cause if known."""
        self.input = False
        """Whether hover, focus, popups and modals have to be checked against the tree."""
        self.paint: dict[Node, None] = {}
        self.collected: list[tuple[Layer | None, ...]] = []
        """The layers of nodes that Python collected. Finalisers run on any thread, so they only append."""
        self.passes = (
            self.style, self.pose, self.move, self.turn, self.place, self.position, self.box, self.arrange,
            self.content, self.restack, self.unlinked, self.departures,
        )  # fmt: skip
        """Those that are emptied before painting, to be asked at once."""
