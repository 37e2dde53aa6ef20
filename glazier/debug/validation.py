"""Debug mode's checks that the engine's own records agree with each other."""

from __future__ import annotations

from math import isfinite
from typing import TYPE_CHECKING

from glazier.errors import GlazierError

if TYPE_CHECKING:
    from glazier.core.node import Node
    from glazier.scene.frame import Frame

_SLICE = 1000


class TreeValidator:
    """Checks a tree after each frame that changed: a small one whole, a large one a slice at a time."""

    def __init__(self, stage: Node) -> None:
        self._stage = stage
        self._start = 0

    def __call__(self, frame: Frame) -> None:
        # A handler may draw in the middle of a round, before the compose pass has caught up.
        if not frame.changed or self._stage.tree.queues.unlinked:
            return
        nodes = self._stage.subtree()[1:]
        if self._start >= len(nodes):
            self._start = 0
            owners = {node.drawing.layer or node: node for node in nodes}
            for node in nodes if len(owners) < len(nodes) else ():
                _require(
                    owners[node.drawing.layer or node] is node,
                    node,
                    "shares its pooled resources with another element",
                )
        start, self._start = self._start, self._start + _SLICE
        for node in nodes[start : self._start]:
            _validate_link(node)


def _validate_link(node: Node) -> None:
    parent = node.parent
    _require(node.alive and parent is not None and node in parent.children, node, "is destroyed or disowned")
    assert parent is not None
    _require(node.level == parent.level + 1, node, "has lost count of its ancestors")
    _require(
        all(map(isfinite, (node.box.x, node.box.y, node.box.width, node.box.height))),
        node,
        "has no finite rectangle",
    )
    drawn = parent.drawing.group is not None and node in parent.drawing.group.drawn
    _require(
        node.drawing.shown == drawn and (parent.drawing.shown or not drawn),
        node,
        "is only half in the draw list",
    )


def _require(condition: bool, node: Node, fault: str) -> None:
    if not condition:
        raise GlazierError(f"{node.element!r} {fault}. This is a fault in Glazier or in its backend.")
