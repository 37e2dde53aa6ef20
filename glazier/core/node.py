"""The engine's side of one element. Passes read and write nodes; users only ever hold elements."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol

from glazier.core.dirty import BOX, CONTENT, INPUT, PAINT, PLACE, STYLE, TEXT
from glazier.core.records import Drawing, LayoutBox, Styling, Values
from glazier.core.style import DEFAULT_STYLE, Style

if TYPE_CHECKING:
    from glazier.core.edits import Edit
    from glazier.core.element import Element
    from glazier.core.kinds import Kind
    from glazier.core.tree import Tree
    from glazier.core.watchers import Watchers


NO_CLASSES: frozenset[str] = frozenset()
NO_CHILDREN: dict[Node, None] = {}
"""Shared by all leaves, and never written to."""
_REPAINTS, _RESIZES = PAINT | TEXT, CONTENT | TEXT


class Driver(Protocol):
    """Something that goes on writing a property: an animation or a binding."""

    def release(self, name: str) -> None:
        """Stop writing it."""


class Node:
    """An element's place in the tree, the values of its properties, and one record for each pass."""

    __slots__ = (  # noqa: RUF023 (grouped as in __init__)
        "element", "kind", "tree", "serial", "alive", "values", "drivers", "watchers", "edit", "cleanups",
        "parent", "children", "content", "level", "rank", "stacking", "part", "in_flow", "outside",
        "classes", "state", "overflow", "watches_layout", "needs_paint", "shaped",
        "style", "styling", "box", "drawing", "__weakref__",
    )  # fmt: skip

    def __init__(self, element: Element, kind: Kind, tree: Tree) -> None:
        self.element = element
        self.kind = kind
        self.tree = tree
        self.serial = tree.made = tree.made + 1
        self.alive = True
        self.values = Values()
        self.drivers: dict[str, Driver] | None = None
        """By the name of the property that each writes."""
        self.watchers: Watchers | None = None
        self.edit: Edit | None = None
        self.cleanups: list[Callable[[], object]] | None = None
        """Called just before it is destroyed."""

        self.parent: Node | None = None
        self.children = NO_CHILDREN
        """An ordered set, parts included."""
        self.content: Node | None = None
        """The inner node that holds and lays out users' children in its stead."""
        self.level = 0
        self.rank = 0
        """Ascends with tree order among siblings."""
        self.stacking = 0
        """Ascends with draw order among siblings."""
        self.part: str | None = None
        """Set on the inner pieces of a control, which `Parent::part` selects and `children` omits."""
        self.in_flow = False
        """Whether its parent's layout places it."""
        self.outside = False
        """Whether its parent's clip and scrolling leave it alone, as they do a side label."""

        self.classes = NO_CLASSES
        self.state = 0
        self.overflow = 0
        """The axes along which it scrolls, so that its content is never squeezed."""
        self.watches_layout = False
        """Whether the element's `handle_layout` is called."""
        self.needs_paint = True
        self.shaped: Any = None
        """The element's shaped text, until the flag TEXT drops it."""

        self.style = DEFAULT_STYLE
        self.styling = Styling()
        self.box = LayoutBox()
        self.drawing = Drawing()
        tree.queues.style[self] = None

    def __del__(self) -> None:
        if self.alive:
            drawing = self.drawing
            self.tree.queues.collected.append(
                (drawing.layer, drawing.pane, drawing.group and drawing.group.inner)
            )

    def invalidate(self, flags: int) -> None:
        """Queue it for the passes that these dirty flags concern."""
        if self.styling.match is None:
            return  # it is waiting for its first style, which queues it for everything
        queues = self.tree.queues
        if flags & STYLE:
            queues.style[self] = None
        if flags & _REPAINTS:
            if flags & TEXT:
                self.shaped = None
            self.needs_paint = True
            if self.drawing.shown:
                queues.paint[self] = None
        if flags & _RESIZES:
            if self.box.measures:
                queues.content[self] = None
            if self.children or self.watches_layout:
                queues.arrange[self] = None
            # Text with an ellipsis asks for bounds when it is shaped, which what is culled never is.
            if (
                self.kind.overhang
                and flags & _REPAINTS
                and (self.style.text_overflow != "ellipsis" or not self.drawing.shown)
            ):
                queues.place.setdefault(self, "size")
        if flags & BOX:
            queues.box[self] = None
        if flags & PLACE:
            queues.place[self] = None
        if flags & INPUT:
            queues.input = True

    def take_first_style(self, style: Style) -> None:
        """Queue it for every later pass. None has seen it yet, so nothing of theirs is out of date."""
        queues, self.style, self.shaped = self.tree.queues, style, None
        queues.box[self] = queues.place[self] = None
        if self.children or self.watches_layout:
            queues.arrange[self] = None

    def reposition(self) -> None:
        """Have this node placed again, by its parent's layout or by hand."""
        parent = self.parent
        if parent is not None and (
            self.in_flow or parent.watches_layout or (parent.box.measures and not self.values.ignore_layout)
        ):
            parent.invalidate(CONTENT)
        if not self.in_flow:
            self.tree.queues.position[self] = None

    def interrupt(self, name: str) -> None:
        """Take a property from whatever drives it, because code has assigned it."""
        if self.drivers and name in self.drivers:
            self.drivers[name].release(name)

    def before_destroy(self, cleanup: Callable[[], object]) -> None:
        """Have a function called once, just before the node is destroyed."""
        if self.cleanups is None:
            self.cleanups = []
        if cleanup not in self.cleanups:
            self.cleanups.append(cleanup)

    def set_state(self, bits: int, on: bool) -> None:
        state = self.state | bits if on else self.state & ~bits
        if (state ^ self.state) & self.styling.state_mask:
            self.tree.queues.style[self] = None
        self.state = state

    def lineage(self) -> list[Node]:
        """This node, then each ancestor."""
        nodes, node = [self], self.parent
        while node is not None:
            nodes.append(node)
            node = node.parent
        return nodes

    def subtree(self) -> list[Node]:
        """This node and all under it, each parent before its children."""
        nodes = [self]
        for node in nodes:
            nodes.extend(node.children)
        return nodes

    def is_within(self, ancestor: Node) -> bool:
        node: Node | None = self
        while node is not None and node is not ancestor:
            node = node.parent
        return node is not None


def shift_state(bits: int, old: list[Node], new: list[Node]) -> list[tuple[Node, bool]]:
    """Move a state from one lineage to another, and return who lost it and who gained it."""
    changes = [(node, False) for node in old if node not in new] + [
        (node, True) for node in new if node not in old
    ]
    for node, on in changes:
        node.set_state(bits, on)
    return changes
