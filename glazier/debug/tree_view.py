"""The inspector's outline of the elements."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING
from weakref import WeakSet

from glazier.core.element import Element
from glazier.core.input_hooks import Press
from glazier.core.node import Node
from glazier.debug.facts import size_of, title_of
from glazier.debug.parts import CHOSEN, CLEAR, HOVERED, MARGIN, MUTED, InspectorList, Line, colored

if TYPE_CHECKING:
    from glazier.elements.element import SleekElement
    from glazier.elements.interface import IGlazier

_INDENT, _ARROW_WIDTH = 12, 16
_DEEPEST_INDENT = 14
_ARROWS = {True: "▼", False: "▶"}


class InspectorTree(InspectorList):
    _chosen: Node | None = None
    _pointed: Node | None = None

    def __init__(self, ui: IGlazier, on_change: Callable[[], None]) -> None:
        super().__init__(ui)
        self._on_change = on_change
        self._open: WeakSet[Element] = WeakSet()
        self._nodes: list[Node] = []
        self._root: SleekElement | None = None
        self.on_hover_changed.connect(lambda _, hovered: self._point_at(self._pointed if hovered else None))

    @property
    def chosen(self) -> Node | None:
        return self._chosen

    @property
    def pointed(self) -> Node | None:
        """The node whose row is under the pointer."""
        return self._pointed

    def refresh(self) -> None:
        engine = self.__engine__
        if self._root is not self.ui.root:
            self._root = self.ui.root
            self._open.add(self._root)
        if self._chosen is not None and not engine.tree.is_attached(self._chosen):
            self._chosen = None
        opened = {element.__node__ for element in self._open if "__node__" in vars(element)}
        nodes, pending = [], [iter((engine.scene, self._root.__node__))]
        while pending:
            for node in pending[-1]:
                nodes.append(node)
                if node in opened:
                    pending.append(iter(node.children))
                    break
            else:
                pending.pop()
        self._nodes = nodes
        self.show(len(nodes), self._line)

    def forget(self) -> None:
        """Hold on to none of the game's elements."""
        self._chosen = self._pointed = self._root = None
        self._nodes = []
        self.show(0, self._line)

    def choose(self, node: Node) -> None:
        self._chosen = node
        self._open.update(each.element for each in node.lineage() if each is not node)
        self._on_change()
        if node in self._nodes:
            self.reveal(self._nodes.index(node))

    def move(self, key: str) -> None:
        """Follow an arrow key."""
        self.refresh()
        node, nodes = self._chosen, self._nodes
        if node is None or node not in nodes:
            self.choose(nodes[0])
        elif node.children and key == ("left" if node.element in self._open else "right"):
            self._fold(node)
        elif key == "left" and node.level > 1 and node.parent is not None:
            self.choose(node.parent)
        elif key in ("up", "down"):
            self.choose(nodes[min(max(nodes.index(node) + (1 if key == "down" else -1), 0), len(nodes) - 1)])

    def handle_hover(self, x: float, y: float) -> None:
        index = self.index_at(y)
        self._point_at(None if index is None else self._nodes[index])

    def handle_release(self, press: Press) -> None:
        index = self.index_at(press.y)
        if index is None or not press.inside:
            return
        node = self._nodes[index]
        if node.children and (press.clicks == 2 or press.x < MARGIN + _indent(node) + _ARROW_WIDTH):
            self._fold(node)
        else:
            self.choose(node)

    def _fold(self, node: Node) -> None:
        (self._open.discard if node.element in self._open else self._open.add)(node.element)
        self._on_change()

    def _point_at(self, node: Node | None) -> None:
        if node is not self._pointed:
            self._pointed = node
            self._on_change()

    def _line(self, index: int) -> Line:
        node = self._nodes[index]
        background = CHOSEN if node is self._chosen else HOVERED if node is self._pointed else CLEAR
        if not node.children:
            return Line(title_of(node), size_of(node), _indent(node) + _ARROW_WIDTH, background)
        arrow = f"<size=9>{colored(MUTED, _ARROWS[node.element in self._open])}</size>"
        return Line(f"{arrow}  {title_of(node)}", size_of(node), _indent(node), background)


def _indent(node: Node) -> int:
    return min(node.level - 1, _DEEPEST_INDENT) * _INDENT
