"""Attaching, detaching, ordering and destroying nodes."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import count
from operator import call
from typing import TYPE_CHECKING

from glazier.errors import LimitError, for_all
from glazier.limits import MAX_TREE_DEPTH
from glazier.tree.effects import CONTENT, DISABLED, PAINT, PLACE
from glazier.tree.node import NO_CHILDREN, Node

if TYPE_CHECKING:
    from glazier.engine import Engine

# `stacking` is one integer that sorts by layer, then depth, then parts before children, then tree order.
_DEPTH_STEP = 1 << 48
_PARTS_FIRST = 1 << 46
MAX_DEPTH = 1 << 31
_LAYER_STEP = _DEPTH_STEP * MAX_DEPTH * 4


def _has_goodbye(node: Node) -> bool:
    return node.alive and (node.element._needs_teardown or "on_destroyed" in node.element.__dict__)


def _goodbyes(doomed: list[Node]) -> Iterator[Callable[[], object]]:
    """Each handler and teardown under the first node, once, even if it destroys its element again.

    They may add elements or take some out. One that has had its goodbye cannot be saved, and joins `doomed`.
    """
    top, gone = doomed[0], []
    while due := [node for root in doomed for node in root.subtree() if _has_goodbye(node)]:
        for node in due:
            if _has_goodbye(node) and any(map(node.is_within, doomed)):
                element = node.element
                if "on_destroyed" in element.__dict__:
                    yield element.__dict__.pop("on_destroyed").emit
                if element._needs_teardown and node.alive:
                    element._needs_teardown = False
                    yield element._teardown
                gone.append(node)
        doomed[1:] = [node for node in gone if node.alive and not node.is_within(top)]


class Structure:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._ranks = count()
        self._uses_depth = "depth" in engine.capabilities

    def attach(self, parent: Node, child: Node, index: int | None = None) -> None:
        """Make `child` the last of the parent's children, or the one at `index` among those not parts."""
        subtree = child.subtree() if child.children else (child,)
        if (child.children or child is parent) and parent.is_within(child):
            raise ValueError(f"Cannot add {child.element!r} inside itself.")
        rise = parent.level + 1 - child.level
        if subtree[-1].level + rise > MAX_TREE_DEPTH:
            raise LimitError(f"Elements nest at most {MAX_TREE_DEPTH} deep.")
        if child.parent is not None:
            self._unlink(child, child.parent)
        if not parent.children:
            parent.children = {}
            parent.invalidate(PLACE)
        parent.children[child] = None
        child.parent = parent
        for node in subtree:
            node.level += rise
        child.rank = next(self._ranks)
        self._stack(child)
        if index is not None:
            self._insert_at(parent, child, index)
        if (parent.state ^ child.state) & DISABLED:
            self.spread_disabled(child)
        if parent.group is not None:
            parent.group.index = None
        child.plain = False
        queues = child.queues
        queues.style[child] = queues.place[child] = None
        self.update_flow(child)

    def detach(self, child: Node) -> None:
        if child.parent is not None:
            self._unlink(child, child.parent)
            rise = child.level
            for node in child.subtree():
                node.level -= rise
            self.spread_disabled(child)
            child.queues.style[child] = None
            self.update_flow(child)

    def update_flow(self, node: Node) -> None:
        """Work out whether the parent's layout places this node, and have it placed."""
        parent = node.parent
        in_flow = parent is not None and parent.layout is not None and node.visible and not node.ignore_layout
        if in_flow != node.in_flow:
            if parent is not None:
                parent.invalidate(CONTENT)
            node.in_flow = in_flow
            node.invalidate(PAINT)  # the two ways of placing snap to pixels differently
        node.reposition()

    def restack(self, node: Node) -> None:
        self._stack(node)
        if node.shown and node.parent is not None:
            self._engine.compositor.reorder(node.parent)

    def spread_disabled(self, top: Node) -> None:
        for node in top.subtree():
            inherited = node.parent is not None and bool(node.parent.state & DISABLED)
            node.set_state(DISABLED, inherited or not node.element._enabled)
        self._engine.disturbed = True

    def destroy(self, top: Node) -> None:
        """End a subtree. A teardown that raises still lets all of it go."""
        doomed = [top]
        try:
            for_all(call, _goodbyes(doomed))
        finally:
            for root in doomed:
                if root.alive:
                    if root.parent is not None:
                        self._unlink(root, root.parent)
                    for node in root.subtree():
                        self._release(node)

    def _release(self, node: Node) -> None:
        engine, element = self._engine, node.element
        node.alive = False
        node.parent = None
        node.children = NO_CHILDREN
        if node.motion is not None:
            engine.styler.forget(node)
        if node.group is not None:
            engine.compositor.release(node.group.space, node.group.pane)
            node.group = None
        engine.pool.give_back(type(element), node.visual)
        engine.stats.elements -= 1
        attributes = element.__dict__
        del attributes["_node"]
        for name in element._signals:
            if name in attributes:
                attributes.pop(name).disconnect_all()

    def _unlink(self, child: Node, parent: Node) -> None:
        if child.shown:
            self._engine.compositor.hide(child)
        del parent.children[child]
        child.parent = None
        if parent.group is not None:
            parent.group.index = None
        if child.in_flow or parent.measures or parent.watches_layout:
            parent.invalidate(CONTENT)
        self._engine.disturbed = True

    def _stack(self, node: Node) -> None:
        depth = node.depth if self._uses_depth else 0
        rank = node.rank if node.part is None else node.rank - _PARTS_FIRST
        node.stacking = node.element._layer * _LAYER_STEP + depth * _DEPTH_STEP + rank

    def _insert_at(self, parent: Node, child: Node, index: int) -> None:
        if index == 0:  # a feed that puts the newest first must not renumber all the rest each time
            parent.children = {child: None} | parent.children
            child.rank = -child.rank
            self._stack(child)
        else:
            siblings = [node for node in parent.children if node.part is None and node is not child]
            siblings.insert(index, child)
            for node in siblings:
                del parent.children[node]
                parent.children[node] = None
                node.rank = next(self._ranks)
                self._stack(node)
        if parent.shown and parent.group is not None:
            self._engine.compositor.reorder(parent)
