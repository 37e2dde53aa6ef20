"""Debug mode's checks that the engine's own records agree with each other."""

from __future__ import annotations

from math import isfinite
from typing import TYPE_CHECKING

from glazier.errors import GlazierError

if TYPE_CHECKING:
    from glazier.engine import Engine
    from glazier.tree.node import Node


def validate_new(node: Node) -> None:
    _require(not node.visual.primitives, node, "came from the pool with another element's picture")
    _require(node.parent is None and not node.shown, node, "is on screen before it was added")


def validate_tree(engine: Engine) -> None:
    visuals = set()
    for node in engine.stage.subtree()[1:]:
        parent = node.parent
        assert parent is not None
        _require(node.alive and node in parent.children, node, "is in the tree but destroyed or disowned")
        _require(node.level == parent.level + 1, node, "has lost count of its ancestors")
        _require(
            all(map(isfinite, (node.x, node.y, node.width, node.height))), node, "has no finite rectangle"
        )
        _require(node.visual not in visuals, node, "shares its pooled resources with another element")
        drawn = parent.group is not None and node in parent.group.drawn
        _require(node.shown == drawn and (parent.shown or not drawn), node, "is only half in the draw list")
        visuals.add(node.visual)


def _require(condition: bool, node: Node, fault: str) -> None:
    if not condition:
        raise GlazierError(f"{node.element!r} {fault}. This is a fault in Glazier or in its backend.")
