"""Describes the whole screen a slice at a time, so that no frame pays for a large one."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

from glazier.accessibility.description import NAMED_BY_CONTENT, Description, describe, is_exposed
from glazier.core.node import Node

SLICE = 200
"""How many elements are looked at in one frame."""


@dataclass(slots=True)
class Entry:
    """One node of the reader's tree."""

    id: int
    parent: int
    description: Description
    caption: Node | None = None
    is_in_name: bool = False
    children: list[int] = field(default_factory=list)


Entries: TypeAlias = dict[Node, Entry]


def scan_tree(top: Node, entries: Entries, known: Entries, ids: Iterator[int]) -> Iterator[None]:
    """Fill `entries`, which holds `top`, and pause after each slice. The tree may change in a pause.

    A node keeps the id that it has in `known` only under the same parent: moving one is a removal and an
    addition to every platform.
    """
    pending = [(entries[top], False, _in_reading_order(top))]
    caption: Node | None = None
    seen = 0
    while pending:
        parent, is_in_name, children = pending[-1]
        for node in children:
            seen += 1
            if not seen % SLICE:
                yield
            if node in entries or not is_exposed(node):
                continue
            description, old = describe(node, caption, is_in_name), known.get(node)
            number = old.id if old is not None and old.parent == parent.id else next(ids)
            if old is not None and description == old.description:
                description = old.description  # which makes the final comparison one of identity
            entry = Entry(number, parent.id, description, caption, is_in_name)
            # Keeping the leaves that did not change spares the garbage collector a large screen.
            entries[node] = old if old is not None and entry == old and not node.children else entry
            parent.children.append(number)
            role = description.role
            if role != "container":
                caption = node if role == "label" else None
            if node.children:
                names = role in NAMED_BY_CONTENT or (is_in_name and role == "container")
                pending.append((entry, names, _in_reading_order(node)))
                break
        else:
            pending.pop()


def _in_reading_order(node: Node) -> Iterator[Node]:
    """Tree order, but for the glazier's layers and a window's overlay, which come by height."""
    if node.level > 1:
        return iter(list(node.children))
    return iter(sorted(node.children, key=lambda child: child.kind.plane))
