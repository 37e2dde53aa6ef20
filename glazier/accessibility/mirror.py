"""Keeps a connected screen reader's copy of the tree up to date."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count
from typing import TYPE_CHECKING, Any

import accesskit

from glazier.accessibility.description import Description, describe
from glazier.accessibility.translation import ID_STEP, translate
from glazier.accessibility.tree_scan import Entries, Entry, scan_tree
from glazier.core.states import CHECKED
from glazier.geometry.affine import Affine
from glazier.geometry.rect import ZERO

if TYPE_CHECKING:
    from glazier.core.node import Node
    from glazier.engine import Engine

_ROOT = 0
_ids = count(ID_STEP, ID_STEP)
_CHOOSERS = ("list", "listbox", "menu", "radiogroup", "table", "tablist", "tree")


class Mirror:
    """Each update that it passes to `send` holds only what changed, and leaves a whole tree."""

    def __init__(self, engine: Engine, send: Callable[[Any], None]) -> None:
        self.title = engine.settings.title
        self.to_window = Affine(a=engine.frame.pixels_per_point, d=engine.frame.pixels_per_point)
        """From the UI's points to the window's physical pixels, which is what accesskit takes."""
        self._engine = engine
        self._send = send
        self._entries: Entries = {}
        self._focus = _ROOT
        self._scan: tuple[Entries, Iterator[None]] | None = None

    @property
    def is_scanning(self) -> bool:
        return self._scan is not None

    def node_of(self, number: int) -> Node | None:
        return next((node for node, entry in self._entries.items() if entry.id == number), None)

    def step(self) -> None:
        """Look at the next slice of the screen. After the last, send what differs."""
        if self._scan is None:
            stage = self._engine.tree.stage
            placement = (self.to_window, ZERO, (stage.box.width, stage.box.height))
            entries = {stage: Entry(_ROOT, _ROOT, Description("window", placement, self.title))}
            self._scan = entries, scan_tree(stage, entries, self._entries, _ids)
        entries, slices = self._scan
        for _ in slices:
            return
        self._scan, known, self._entries = None, self._entries, entries
        # What has focus was kept current during the scan, and must not go back in time.
        focused = self._focused_nodes()
        for node in focused:
            self._describe_again(node)
        changes = [
            (entry, old)
            for node, entry in entries.items()
            if (old := known.get(node)) is None
            or old.description is not entry.description
            or old.children != entry.children
            or old.id != entry.id
        ]
        self._report(changes, focused, is_first=not known)

    def follow_focus(self) -> bool:
        """Send news of what has focus without waiting for a scan. False means that it takes one."""
        focused = self._focused_nodes()
        if not self._entries or (not focused and self._engine.input.focus.node is not None):
            return False
        changes = [(self._describe_again(node), self._entries[node]) for node in focused]
        self._report([(new, old) for old, new in changes if new is not old], focused)
        return True

    def _describe_again(self, node: Node) -> Entry:
        """Bring the node's entry up to date, and return the one that it had."""
        old = self._entries[node]
        description = describe(node, old.caption, old.is_in_name)
        if description != old.description:
            self._entries[node] = replace(old, description=description)
        return old

    def _focused_nodes(self) -> list[Node]:
        """What has focus and then, if that is a list or the like, the row that is chosen in it."""
        focused, entries = self._engine.input.focus.node, self._entries
        if focused is None or not focused.alive or focused not in entries:
            return []
        if entries[focused].description.role in _CHOOSERS:
            drawn = [focused]
            for node in drawn:
                if node.state & CHECKED and node is not focused and node in entries:
                    return [focused, node]
                drawn += () if node.drawing.group is None else node.drawing.group.drawn
        return [focused]

    def _report(
        self, changes: list[tuple[Entry, Entry | None]], focused: list[Node], is_first: bool = False
    ) -> None:
        focus = self._entries[focused[-1]].id if focused else _ROOT
        nodes = [
            node
            for entry, old in changes
            if old is None
            or (old.id, old.description, old.children) != (entry.id, entry.description, entry.children)
            for node in translate(entry, old)
        ]
        if not nodes and focus == self._focus:
            return
        self._focus = focus
        update = accesskit.TreeUpdate(focus)
        update.nodes = nodes
        if is_first:
            tree = accesskit.Tree(_ROOT)
            tree.toolkit_name = "Glazier"
            update.tree = tree
        self._send(update)
