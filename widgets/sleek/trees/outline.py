"""Which nodes of a tree are open, and the rows that this makes. It knows nothing of elements."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import count, islice, repeat
from operator import attrgetter, is_
from typing import Any, Generic, TypeVar

from glazier import LimitError
from sleek.choices.matching import Key

T = TypeVar("T")

MAX_NODES = 2_000_000
"""The most children of one node, and the most nodes that a search looks at."""
MAX_LEVELS = 1_000
_NONE_OPEN: frozenset[Any] = frozenset()
_ITEM, _INDEX = attrgetter("item"), attrgetter("index")


class Entry(Generic[T]):
    """One place in the tree. It lasts as long as its item stays under the same parent."""

    __slots__ = ("children", "index", "item", "open_children", "parent")

    def __init__(self, item: T, index: int, parent: Entry[T] | None) -> None:
        self.item, self.index, self.parent = item, index, parent
        self.children: list[Entry[T]] | None = None
        """`None` until it is first opened."""
        self.open_children: frozenset[Entry[T]] | set[Entry[T]] = _NONE_OPEN

    @property
    def is_open(self) -> bool:
        return self.parent is None or self in self.parent.open_children

    def lineage(self) -> Iterator[Entry[T]]:
        """It and its ancestors, without the unseen top."""
        entry = self
        while entry.parent is not None:
            yield entry
            entry = entry.parent


class Outline(Generic[T]):
    """Children are asked for only when their parent opens, and again on `refresh` while it is open."""

    def __init__(
        self,
        children_of: Callable[[T], Iterable[T]],
        parent_of: Callable[[T], T | None] | None,
        key: Key | None,
    ) -> None:
        self._children_of, self._parent_of = children_of, parent_of
        self.key: Key = key or _own_key
        self.top: Entry[Any] = Entry(None, 0, None)
        self.roots: Iterable[T] = ()

    def rows(self) -> list[Entry[T]]:
        """Every entry that shows, in order. Runs of closed siblings are copied whole."""
        rows: list[Entry[T]] = []
        pending = [(self.top, 0, iter(sorted(self.top.open_children, key=_INDEX)))]
        while pending:
            parent, start, opened = pending.pop()
            inner = next(opened, None)
            rows += (parent.children or [])[start : None if inner is None else inner.index + 1]
            if inner is not None:
                pending.append((parent, inner.index + 1, opened))
                pending.append((inner, 0, iter(sorted(inner.open_children, key=_INDEX))))
        return rows

    def holds(self, entry: Entry[T]) -> bool:
        """Whether an entry is still in the tree."""
        siblings = ((each, each.parent and each.parent.children) for each in entry.lineage())
        return all(among and among[each.index : each.index + 1] == [each] for each, among in siblings)

    def has_children(self, item: T) -> bool:
        return any(True for _ in self._children_of(item))

    def set_open(self, entry: Entry[T], is_open: bool) -> None:
        parent = entry.parent
        if parent is None or entry.is_open == is_open:
            return
        if is_open:
            self.refresh(entry)
        _mark_open(entry, parent, is_open)

    def refresh(self, start: Entry[T] | None = None) -> None:
        """Read the children of every open entry again. An open item that moved elsewhere stays open."""
        left: dict[Hashable, Entry[T]] = {}
        arrived: list[Entry[T]] = []
        pending = [start or self.top]
        while pending:
            parent = pending.pop()
            self._read(parent, left, arrived)
            pending += parent.open_children
            while left and arrived and not pending:
                entry = arrived.pop()
                if (old := left.pop(self.key(entry.item), None)) is not None and entry.parent is not None:
                    entry.children, entry.open_children = old.children, old.open_children
                    for child in entry.children or ():
                        child.parent = entry
                    _mark_open(entry, entry.parent, True)
                    pending.append(entry)

    def find(self, items: Iterable[T]) -> list[Entry[T]]:
        """The entry of each item that is in the tree, whether or not it shows."""
        wanted = {self.key(item): item for item in items}
        found = self._search(set(wanted), fetch=False)
        if self._parent_of is None:
            found |= self._search(wanted.keys() - found, fetch=True)
        else:
            climbed = ((key, self._climb(item)) for key, item in wanted.items() if key not in found)
            found |= {key: entry for key, entry in climbed if entry is not None}
        return [found[key] for key in wanted if key in found]

    def _search(self, keys: set[Hashable], fetch: bool) -> dict[Hashable, Entry[T]]:
        """Breadth first, through what is open, or with `fetch` through each item once."""
        found: dict[Hashable, Entry[T]] = {}
        pending, visited = deque([self.top]), set()
        while pending and len(found) < len(keys):
            parent = pending.popleft()
            if fetch and not parent.is_open:
                self._read(parent, {}, [])
            for entry in parent.children or ():
                if (key := self.key(entry.item)) in keys:
                    found.setdefault(key, entry)
                if fetch and key not in visited:
                    visited.add(key)
                    pending.append(entry)
            if not fetch:
                pending += sorted(parent.open_children, key=_INDEX)
            elif len(visited) > MAX_NODES:
                raise LimitError(f"Tree looked through {MAX_NODES:,} nodes for an item. Give it parent_of.")
        return found

    def _climb(self, item: T) -> Entry[T] | None:
        assert self._parent_of is not None
        path = [item]
        while (above := self._parent_of(path[-1])) is not None:
            path.append(above)
            if len(path) > MAX_LEVELS:
                raise LimitError(f"Tree.parent_of gave more than {MAX_LEVELS:,} ancestors for {item!r}.")
        entry = self.top
        for key in map(self.key, reversed(path)):
            if not entry.is_open:
                self._read(entry, {}, [])
            inner = next((each for each in entry.children or () if self.key(each.item) == key), None)
            if inner is None and entry is not self.top:  # ancestors above the roots are passed over
                return None
            entry = inner or entry
        return None if entry is self.top else entry

    def _read(self, parent: Entry[T], left: dict[Hashable, Entry[T]], arrived: list[Entry[T]]) -> None:
        source = self.roots if parent is self.top else self._children_of(parent.item)
        items, old = list(islice(source, MAX_NODES + 1)), parent.children
        if len(items) > MAX_NODES:
            raise LimitError(f"A node of a Tree has at most {MAX_NODES:,} children.")
        if old is not None and len(old) == len(items) and all(map(is_, items, map(_ITEM, old))):
            return
        if not old:
            parent.children = list(map(Entry, items, count(), repeat(parent)))
            arrived += parent.children
            return
        known: dict[Hashable, Entry[T]] = {self.key(entry.item): entry for entry in reversed(old)}
        children: list[Entry[T]] = []
        for index, item in enumerate(items):
            entry = known.pop(self.key(item), None)
            if entry is None:
                arrived.append(entry := Entry(item, index, parent))
            entry.item, entry.index = item, index
            children.append(entry)
        parent.children = children
        for entry in list(parent.open_children):
            if entry.index >= len(children) or children[entry.index] is not entry:
                _mark_open(entry, parent, False)
                left[self.key(entry.item)] = entry


def _mark_open(entry: Entry[T], parent: Entry[T], is_open: bool) -> None:
    if not isinstance(parent.open_children, set):
        parent.open_children = set()
    (parent.open_children.add if is_open else parent.open_children.discard)(entry)


def _own_key(item: object) -> Hashable:
    """Items that cannot be hashed, such as most dataclasses, go by identity."""
    try:
        hash(item)
    except TypeError:
        return Entry, id(item)
    return item
