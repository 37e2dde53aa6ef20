"""Attaching, detaching, ordering and destroying nodes."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Callable, Iterator
from itertools import count
from operator import call
from typing import TYPE_CHECKING

from glazier.core.dirty import CONTENT, INPUT, PAINT, PLACE, TEXT
from glazier.core.node import NO_CHILDREN, Node
from glazier.core.records import Values
from glazier.core.states import DISABLED, RIGHT_TO_LEFT
from glazier.errors import LimitError, for_all
from glazier.limits import MAX_TREE_DEPTH

if TYPE_CHECKING:
    from glazier.core.tree import Tree

# `stacking` is one integer that sorts by plane, then depth, then parts before children, then tree order.
_DEPTH_STEP = 1 << 48
_PARTS_FIRST = 1 << 46
MAX_DEPTH = 1 << 31
_PLANE_STEP = _DEPTH_STEP * MAX_DEPTH * 4


_NO_VALUES = Values()


def _has_teardown(node: Node) -> bool:
    return node.alive and bool(node.cleanups or "on_destroyed" in node.element.__dict__)


def _teardowns(doomed: list[Node]) -> Iterator[Callable[[], object]]:
    """Each handler and cleanup under the first node, once, even if it destroys its element again.

    They may add elements or take some out. One that has been torn down cannot be saved, and joins `doomed`.
    """
    top, gone = doomed[0], []
    while due := [node for root in doomed for node in root.subtree() if _has_teardown(node)]:
        for node in due:
            if _has_teardown(node) and any(map(node.is_within, doomed)):
                if "on_destroyed" in node.element.__dict__:
                    yield node.element.__dict__.pop("on_destroyed").emit
                while node.cleanups and node.alive:
                    yield node.cleanups.pop()
                gone.append(node)
        doomed[1:] = [node for node in gone if node.alive and not node.is_within(top)]


class Structure:
    """The only writer of a node's parent, children and order. It tells the passes through their queues."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._queues = tree.queues
        self._stats = tree.stats
        self._bindings = tree.bindings
        self._ranks = count()
        self.deepest = 0
        """The greatest level that a node has had."""
        self._uses_depth = "depth" in tree.capabilities

    def attach(self, parent: Node, child: Node, index: int | None = None) -> None:
        """Make `child` the last of the parent's children, or the one at `index` among those not parts."""
        subtree = child.subtree() if child.children else (child,)
        if (child.children or child is parent) and parent.is_within(child):
            raise ValueError(f"Cannot add {child.element!r} inside itself.")
        rise = parent.level + 1 - child.level
        if (deepest := subtree[-1].level + rise) > self.deepest:
            if deepest > MAX_TREE_DEPTH:
                raise LimitError(f"Elements nest at most {MAX_TREE_DEPTH} deep.")
            self.deepest = deepest
        if child.parent is parent:  # it only changes places, and so keeps its layers
            del parent.children[child]
            self._queues.restack[child] = None
        elif child.parent is not None:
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
        if unlike := parent.state ^ child.state:
            if unlike & DISABLED:
                self.spread_disabled(child)
            if unlike & RIGHT_TO_LEFT:
                self.spread_direction(child)
        self._queues.style[child] = self._queues.place[child] = None
        # Its first style will have it placed.
        is_new = child.styling.match is None and not child.in_flow and not self._bindings.are_used
        if not (is_new and parent.values.layout is None):
            self.update_flow(child)

    def detach(self, child: Node) -> None:
        if child.parent is not None:
            if child.drawing.shown:
                self._tree.see_off(child)
            self._unlink(child, child.parent)
            rise = child.level
            for node in child.subtree():
                node.level -= rise
            self.spread_disabled(child)
            self._queues.style[child] = None
            self.update_flow(child)

    def update_flow(self, node: Node) -> None:
        """Work out whether the parent's layout places this node, and have it placed."""
        parent = node.parent
        if self._bindings.are_used and (node.children or node.drivers):
            self._bindings.moved[node] = None
        in_flow = (
            parent is not None
            and parent.values.layout is not None
            and node.values.visible
            and not node.values.ignore_layout
        )
        if in_flow != node.in_flow:
            if parent is not None:
                parent.invalidate(CONTENT)
            node.in_flow = in_flow
            node.invalidate(PAINT)  # the two ways of placing snap to pixels differently
        node.reposition()

    def toggle(self, node: Node) -> None:
        """Follow a change of its `visible`."""
        if node.styling.match is not None:
            self._queues.toggled.setdefault(node, not node.values.visible)
            if node.drawing.shown and not node.values.visible:
                self._tree.see_off(node)

    def restack(self, node: Node) -> None:
        """Follow a change of its depth."""
        self._stack(node)
        self._queues.restack[node] = None

    def spread_disabled(self, top: Node) -> None:
        for node in top.subtree():
            inherited = node.parent is not None and bool(node.parent.state & DISABLED)
            node.set_state(DISABLED, inherited or not node.values.enabled)
        self._queues.input = True

    def spread_direction(self, top: Node) -> None:
        pending = [top]
        for node in pending:
            inherited = node.parent is not None and bool(node.parent.state & RIGHT_TO_LEFT)
            wanted = inherited if node.values.direction is None else node.values.direction == "rtl"
            if wanted != bool(node.state & RIGHT_TO_LEFT):
                node.set_state(RIGHT_TO_LEFT, wanted)
                node.invalidate(TEXT | INPUT)
                pending.extend(node.children)

    def destroy(self, top: Node) -> None:
        """End a subtree. A teardown that raises still lets all of it go."""
        doomed = [top]
        if top.drawing.shown:
            self._tree.see_off(top)
        try:
            if top.children or _has_teardown(top):
                for_all(call, _teardowns(doomed))
        finally:
            for root in doomed:
                if root.alive:
                    if root.parent is not None:
                        self._unlink(root, root.parent)
                    for node in root.subtree() if root.children else (root,):
                        self._release(node)

    def _release(self, node: Node) -> None:
        element = node.element
        if node.drivers:
            for name in list(node.drivers):
                node.interrupt(name)
        if node.watchers is not None:
            node.watchers.clear()
        node.alive = False
        node.parent = node.content = node.watchers = node.edit = node.cleanups = None
        # Queues hold the node until the next frame. What it held goes now, and sets off no collection.
        node.children, node.values, node.shaped = NO_CHILDREN, _NO_VALUES, None
        if node.drawing.layer is not None or node.drawing.group is not None:
            self._queues.unlinked.append((node, None))
        self._stats.elements -= 1
        attributes = element.__dict__
        del attributes["__node__"]
        for name in element.__signal_names__.intersection(attributes):
            attributes.pop(name).disconnect_all()

    def _unlink(self, child: Node, parent: Node) -> None:
        del parent.children[child]
        child.parent = None
        if parent.drawing.group is not None:
            self._queues.unlinked.append((child, parent))
        if child.in_flow or parent.box.measures or parent.watches_layout:
            parent.invalidate(CONTENT)
        self._queues.input = True

    def _stack(self, node: Node) -> None:
        depth = node.values.depth if self._uses_depth else 0
        rank = node.rank if node.part is None else node.rank - _PARTS_FIRST
        plane = node.kind.plane
        node.stacking = plane * _PLANE_STEP + depth * _DEPTH_STEP + rank if plane or depth else rank

    def _insert_at(self, parent: Node, child: Node, index: int) -> None:
        if index == 0:  # a feed that puts the newest first must not renumber all the rest each time
            if not isinstance(parent.children, OrderedDict):  # which is slower at everything else
                parent.children = OrderedDict(parent.children)
            parent.children.move_to_end(child, last=False)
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
