"""Which nodes of a tree are open, and the rows that this makes. It knows nothing of elements."""

from __future__ import annotations

from bisect import bisect_right
from collections import deque
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, compress, count, islice
from operator import attrgetter, is_, itemgetter
from typing import Any, Generic, TypeVar

from glazier import LimitError
from sleek.choices.matching import Key, can_change, identity_of, places_by_reading, relocate

T = TypeVar("T")

MAX_NODES = 2_000_000
"""The most children of one node, and the most nodes that a search looks at."""
MAX_LEVELS = 1_000
_INDEX = attrgetter("index")
# Selecting a whole tree makes an entry for every leaf, so those that were never read share these.
_NO_ITEMS: list[Any] = []
_NONE_MADE: dict[int, Any] = {}
_NONE_OPEN: set[Any] = set()


class Entry(Generic[T]):
    """One place in the tree, which follows its item. It is made only when something needs it."""

    __slots__ = ("index", "inside", "item", "made", "open_children", "parent")

    def __init__(self, item: T, index: int, parent: Entry[T] | None) -> None:
        self.item, self.index, self.parent = item, index, parent
        self.inside: list[T] = _NO_ITEMS
        """The item's children, as they were last read."""
        self.made: dict[int, Entry[T]] = _NONE_MADE
        self.open_children: set[Entry[T]] = _NONE_OPEN

    @property
    def is_open(self) -> bool:
        return self.parent is None or self in self.parent.open_children

    def child(self, index: int) -> Entry[T]:
        if index not in self.made:
            self.made[index] = Entry(self.inside[index], index, self)
        return self.made[index]

    def lineage(self) -> Iterator[Entry[T]]:
        """It and its ancestors, without the unseen top."""
        entry = self
        while entry.parent is not None:
            yield entry
            entry = entry.parent


class Rows(Sequence[Entry[T]]):
    """Every entry that shows, in order. It costs as much as there are open nodes, whatever their size."""

    def __init__(self, top: Entry[T]) -> None:
        self._runs: list[tuple[int, Entry[T], int]] = []
        """Siblings that follow each other: the first one's row, their parent, and its index in that."""
        self._starts: dict[Entry[T], list[tuple[int, int]]] = {}
        """For each open entry, the index and the row at which each of its runs starts."""
        self._length = 0
        pending = [(top, 0, iter(sorted(top.open_children, key=_INDEX)))]
        while pending:
            parent, start, opened = pending.pop()
            inner = next(opened, None)
            if (end := len(parent.inside) if inner is None else inner.index + 1) > start:
                self._runs.append((self._length, parent, start))
                self._starts.setdefault(parent, []).append((start, self._length))
                self._length += end - start
            if inner is not None:
                pending += [(parent, end, opened), (inner, 0, iter(sorted(inner.open_children, key=_INDEX)))]

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, row: Any) -> Any:
        parent, index = self.locate(row)
        return parent.child(index)

    def __iter__(self) -> Iterator[Entry[T]]:
        for parent, span in self._spans():
            yield from map(parent.child, range(span.start, span.stop))

    def __contains__(self, entry: Any) -> bool:
        return self.position_of(entry) is not None

    def index(self, entry: Any, start: int = 0, stop: int = 0) -> int:
        if (row := self.position_of(entry)) is None:
            raise ValueError("The entry does not show.")
        return row

    def items(self) -> list[T]:
        """The item of each row, with no entry made for it."""
        return [*chain.from_iterable(parent.inside[span] for parent, span in self._spans())]

    def _spans(self) -> Iterator[tuple[Entry[T], slice]]:
        ends = [*(first for first, _, _ in self._runs[1:]), self._length]
        for (first, parent, start), end in zip(self._runs, ends, strict=False):
            yield parent, slice(start, start + end - first)

    def locate(self, row: int) -> tuple[Entry[T], int]:
        row = range(self._length)[row]
        first, parent, start = self._runs[bisect_right(self._runs, row, key=itemgetter(0)) - 1]
        return parent, start + row - first

    def position_of(self, entry: Entry[T]) -> int | None:
        """Lists ask this instead of searching."""
        parent = entry.parent
        if parent is None or parent not in self._starts or parent.made.get(entry.index) is not entry:
            return None
        starts = self._starts[parent]
        index, row = starts[bisect_right(starts, entry.index, key=itemgetter(0)) - 1]
        return row + entry.index - index


class Outline(Generic[T]):
    """Children are asked for only when their parent opens, and again on `refresh` while it is open."""

    def __init__(
        self,
        children_of: Callable[[T], Iterable[T] | None],
        parent_of: Callable[[T], T | None] | None,
        key: Key | None,
        caption: Callable[[T], str],
    ) -> None:
        self._children_of, self._parent_of, self._caption = children_of, parent_of, caption
        self.key: Key = key or identity_of
        self.top: Entry[Any] = Entry(None, 0, None)
        self.roots: Iterable[T] = ()
        self.changes = 0
        """Goes up whenever some node is found to have other children."""

    def has_children(self, item: T) -> bool:
        return any(True for _ in self._children(item))

    def set_open(self, entry: Entry[T], is_open: bool) -> None:
        if entry.parent is not None and entry.is_open != is_open:
            if is_open:
                self.refresh(entry)
            entry.parent.open_children ^= {entry}

    def refresh(self, start: Entry[T] | None = None) -> None:
        """Read the children of every open entry again. An entry follows its item to another open parent."""
        strays: dict[Hashable, tuple[Entry[T], bool]] = {}
        earlier: dict[Entry[T], list[T]] = {}
        pending = [start or self.top]
        while pending:
            for parent in pending:
                earlier[parent] = parent.inside
                strays |= self._read(parent)
                pending += parent.open_children.difference(earlier)
            pending = []
            for parent, old in earlier.items() if strays else ():
                were_there = {key for _, key in self._matches(old, strays)}
                for index, key in self._matches(parent.inside, strays.keys() - were_there):
                    if key in strays and index not in parent.made:
                        entry, was_open = strays.pop(key)
                        self._settle(entry, parent, index, was_open)
                        pending += [entry] * was_open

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

    def heirs_of(self, entries: Iterable[Entry[T]], is_copy: bool = False) -> dict[Entry[T], Entry[T]]:
        """For entries of another outline, and their ancestors, those that have the same items here."""
        wanted: dict[Entry[T] | None, dict[int, Entry[T]]] = {}
        """By parent, which is `None` for the roots."""
        for step in (step for entry in entries for step in entry.lineage()):
            is_root = step.parent is None or step.parent.parent is None
            wanted.setdefault(None if is_root else step.parent, {})[step.index] = step
        heirs: dict[Entry[T], Entry[T]] = {}
        pending = [(wanted.get(None, {}), self.top)]
        for children, parent in pending:
            if not parent.is_open:
                self._read(parent)
            items = {index: entry.item for index, entry in children.items()}
            key = None if self.key is identity_of else self.key
            places = relocate(items, parent.inside, key, 0)
            if key is None and (lost := children.keys() - places.keys()):
                old = children[min(lost)].parent
                places |= self._by_caption(lost, old.inside if old else [], parent.inside, is_copy)
            for index, place in places.items():
                heir = heirs[children[index]] = parent.child(place)
                if children[index] in wanted:
                    pending.append((wanted[children[index]], heir))
        return heirs

    def open_like(self, old: Outline[T]) -> None:
        """Open and close the nodes that another outline shows, as they are there."""
        shown = list(old.top.made.values())
        for entry in shown:
            shown += entry.made.values() if entry.is_open else ()
        for entry, heir in self.heirs_of(shown).items():
            self.set_open(heir, entry.is_open)

    def _matches(self, items: list[T], keys: Container[Hashable]) -> list[tuple[int, Hashable]]:
        if not keys:
            return []
        try:  # several times as fast, where items are their own keys
            own = items if self.key is identity_of else map(self.key, items)
            indices = list(compress(count(), map(keys.__contains__, own)))
        except TypeError:
            indices = list(compress(count(), map(keys.__contains__, map(self.key, items))))
        return [(index, self.key(items[index])) for index in indices]

    def _search(self, keys: set[Hashable], fetch: bool) -> dict[Hashable, Entry[T]]:
        """Breadth first, through what is open, or with `fetch` through each item once."""
        found: dict[Hashable, Entry[T]] = {}
        pending, visited = deque([self.top]), set[Hashable]()
        while pending and len(found) < len(keys):
            parent = pending.popleft()
            if fetch and not parent.is_open:
                self._read(parent)
            for index, key in self._matches(parent.inside, keys):
                found.setdefault(key, parent.child(index))
            if not fetch:
                pending += sorted(parent.open_children, key=_INDEX)
            elif len(found) < len(keys):
                for index, item in enumerate(parent.inside):
                    if (key := self.key(item)) not in visited and self.has_children(item):
                        pending.append(parent.child(index))
                    visited.add(key)
            if len(visited) > MAX_NODES:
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
                self._read(entry)
            if matches := self._matches(entry.inside, {key}):
                entry = entry.child(matches[0][0])
            elif entry is not self.top:  # only ancestors above the roots are passed over
                return None
        return None if entry is self.top else entry

    def _children(self, item: T) -> Iterable[T]:
        children = self._children_of(item)
        return () if children is None else children

    def _read(self, parent: Entry[T]) -> dict[Hashable, tuple[Entry[T], bool]]:
        """Return the entries whose items have left, and whether each was open."""
        source = self.roots if parent is self.top else self._children(parent.item)
        items = list(islice(source, MAX_NODES + 1))
        if len(items) > MAX_NODES:
            raise LimitError(f"A node of a Tree has at most {MAX_NODES:,} children.")
        if parent.made is _NONE_MADE:
            parent.made, parent.open_children = {}, set()
        before, parent.inside, key = parent.inside, items, self.key
        if len(items) == len(before) and all(map(is_, items, before)):
            return {}
        self.changes += 1
        lost: dict[Hashable, tuple[Entry[T], bool]] = {}
        for index, entry in parent.made.copy().items():
            if index < len(items) and (items[index] is entry.item or key(items[index]) == key(entry.item)):
                entry.item = items[index]
            else:
                lost[key(entry.item)] = (parent.made.pop(index), entry.is_open)
                parent.open_children.discard(entry)
        for index, found in self._matches(items, lost):
            if found in lost and index not in parent.made:
                entry, was_open = lost.pop(found)
                self._settle(entry, parent, index, was_open)
        if key is identity_of and any(found is not entry.item for found, (entry, _) in lost.items()):
            self._pass_to_copies(lost, parent, before)
        return lost

    def _by_caption(
        self, indices: Iterable[int], before: list[T], after: list[T], is_copy: bool
    ) -> dict[int, int]:
        """With no key, an item that has no equal goes by its caption, as a table's row does."""
        if not (indices := [index for index in indices if index < len(before) and can_change(before[index])]):
            return {}
        with suppress(Exception):  # a caption may look its item up in a game that no longer has it
            old, new = (list(map(self._caption, items)) for items in (before, after))
            if is_copy and old == new:
                return {index: index for index in indices}
            return places_by_reading(indices, [old], [new])
        return {}

    def _pass_to_copies(
        self, lost: dict[Hashable, tuple[Entry[T], bool]], parent: Entry[T], before: list[T]
    ) -> None:
        """An item that cannot be hashed is followed to an equal one, unless that was there beside it."""
        known, items = set(map(id, before)), parent.inside
        new = [at for at, item in enumerate(items) if id(item) not in known and at not in parent.made]
        old = {entry.index: entry.item for entry, _ in lost.values()}
        for index, place in relocate(old, [items[at] for at in new], None, 0).items():
            entry, was_open = lost.pop(self.key(old[index]))
            self._settle(entry, parent, new[place], was_open)

    def _settle(self, entry: Entry[T], parent: Entry[T], index: int, is_open: bool) -> None:
        entry.item, entry.index, entry.parent = parent.inside[index], index, parent
        parent.made[index] = entry
        if is_open:
            parent.open_children.add(entry)
