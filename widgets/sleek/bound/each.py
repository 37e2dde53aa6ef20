"""An element for each item of a collection that changes."""

import reprlib
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import Any, Generic, TypeVar, Unpack

import glazier
from glazier import Column, IGlazier, SleekElement, checks
from glazier.types import Bindable
from sleek.ancestry import run_among
from sleek.bound.building import build_all
from sleek.bound.child import Child
from sleek.bound.heirs import KeyedParent
from sleek.bound.keeper import Keeper
from sleek.bound.poller import Poller
from sleek.bound.succession import hand_over, note_as_built
from sleek.choices.matching import Equal, identity_of, relocate
from sleek.renewal import Carry

T = TypeVar("T")

_FEW = 8
"""Inserting in the middle costs as much as the list is long, so more rows than this go in another way."""


class Each(Keeper, KeyedParent, Generic[T]):
    """Keeps one child, made by `build(item)`, for each of `items`, in their order. It is a column at first.

    A child lasts as long as its item's key does, with its focus and state. If the key comes with another
    object, the child's refs point into that at once, and it is built again as soon as that loses no input.
    With no `key`, an item is its own key.
    """

    follows_objects = ("items",)

    def __init__(
        self,
        ui: IGlazier,
        items: Bindable[Iterable[T]],
        build: Callable[[T], SleekElement],
        key: Callable[[T], Hashable] | None = None,
        **props: Unpack[glazier.props.ElementProps],
    ) -> None:
        super().__init__(ui, **props, items=items)
        self.layout = Column()
        self._build = checks.named(type(self).__name__, "build", checks.function, build)
        self._key = checks.named(type(self).__name__, "key", checks.optional(checks.function), key)
        self._rows: dict[Hashable, Child] = {}
        self._has_old_rows = False
        self.add_part("poller", Poller(ui, self._catch_up))

    @property
    def items(self) -> tuple[T, ...]:
        """What it shows. Assign a function, and it follows what that returns."""
        _ = self.visible  # raises once it is destroyed
        return tuple(row.item for row in self._rows.values())

    @items.setter
    def items(self, items: Bindable[Iterable[T]]) -> None:
        wanted = self._by_key(items)
        self._show(wanted, self._follow(wanted))

    def _followed(self, is_wanted: Callable[[SleekElement], bool]) -> list[Child]:
        if self.is_bound("items"):
            self._follow(self._by_key(self.read_source("items")))
            self._rows = {self._key_of(row.item): row for row in self._rows.values()}
        return [row for row in self._rows.values() if not row.element.destroyed and is_wanted(row.element)]

    def _child_for(self, item: T) -> Child:
        return self._built({None: item})[None]

    def _replace(self, old: Child, new: Child, carry: Carry | None = None) -> None:
        self._place({key: new if row is old else row for key, row in self._rows.items()}, self._rows, carry)

    def _follow(self, wanted: dict[Hashable, T]) -> dict[Hashable, Child]:
        """The rows that stay. With no `key`, an item that cannot be hashed takes that of an equal one."""
        rows = {key: self._rows[key] for key in wanted if key in self._rows}
        if self._key is None and len(rows) < min(len(wanted), len(self._rows)):
            left = [row for key, row in self._rows.items() if key not in rows]
            new = [key for key in wanted if key not in rows]
            moved = relocate(dict(enumerate(row.item for row in left)), [wanted[key] for key in new], None, 0)
            rows |= {new[place]: left[index] for index, place in moved.items()}
        for key, row in rows.items():
            row.follow(wanted[key])
        return rows

    def _catch_up(self) -> None:
        if self._has_old_rows:
            self._has_old_rows = False  # first, so that a build that raises does so once
            self._show({key: row.item for key, row in self._rows.items()}, self._rows)
            for row in self._rows.values():
                row.has_lasted = True

    def _show(self, wanted: dict[Hashable, T], rows: dict[Hashable, Child]) -> None:
        typed_in = self._typed_in() if rows else set()
        due = [key for key in wanted if key not in rows or rows[key].is_due(rows[key].element in typed_in)]
        new = self._built({key: wanted[key] for key in due})
        new = {key: row for key, row in new.items() if key not in rows or self._takes_over(rows[key], row)}
        self._place({key: new.get(key) or rows[key] for key in wanted}, rows)

    def _built(self, items: dict[Hashable, T]) -> dict[Hashable, Child]:
        built = build_all(self, [partial(self._build, item) for item in items.values()]) if items else []
        return {key: Child(child, items[key], items[key]) for key, child in zip(items, built, strict=True)}

    def _place(
        self, rows: dict[Hashable, Child], old_rows: dict[Hashable, Child], carry: Carry | None = None
    ) -> None:
        before = [row.element for row in self._rows.values()]
        self._rows = rows
        self._has_old_rows = any(row.item is not row.built_for for row in self._rows.values())
        after = [row.element for row in self._rows.values()]
        if after == before:
            return
        new = {key: row.element for key, row in rows.items() if row is not old_rows.get(key)}
        for element in new.values():
            note_as_built(element)
        self._arrange(after)
        replaced = [row.replaced_by(new[key]) for key, row in old_rows.items() if key in new]
        if replaced := [each for each in replaced if not each.old.destroyed]:
            hand_over(replaced, carry)
        staying = set(after)
        for element in before:
            if element not in staying:
                element.destroy()

    def element_for(self, item: T) -> SleekElement:
        """The child that shows an item."""
        row = self._rows.get(self._key_of(item))
        if row is None:
            raise ValueError(f"{type(self).__name__} does not show {reprlib.repr(item)}.")
        return row.element

    def _keys_of_children(self) -> dict[SleekElement, Hashable]:
        return {row.element: key if self._key else Equal(row.item) for key, row in self._rows.items()}

    def _key_of(self, item: T) -> Hashable:
        key: Hashable = (self._key or identity_of)(item)
        return key

    def _by_key(self, items: Any) -> dict[Hashable, T]:
        owner = type(self).__name__
        if isinstance(items, str) or not isinstance(items, Iterable):
            raise TypeError(f"{owner}.items: expected a list or another collection, not {items!r}")
        wanted: dict[Hashable, T] = {}
        for item in items:
            key = self._key_of(item)
            if key in wanted:
                both = f"{reprlib.repr(wanted[key])} and {reprlib.repr(item)}"
                raise ValueError(
                    f"{owner}.items: {both} have the same key. Give a `key` that tells them apart."
                )
            wanted[key] = item
        return wanted

    def _arrange(self, wanted: list[SleekElement]) -> None:
        """Put the children in this order, moving few of them."""
        children, rows = self.children, set(wanted)
        present = set(children)
        missing = [index for index, element in enumerate(wanted) if element not in present]
        in_order = [each for each in children if each in rows] == [each for each in wanted if each in present]
        if in_order and len(missing) <= _FEW:
            for index in missing:
                place = children.index(wanted[index - 1]) + 1 if index else 0
                self.add(wanted[index], None if place == len(children) else place)
                children.insert(place, wanted[index])
            return
        head, tail = run_among(wanted, children), run_among(wanted[::-1], children[::-1])
        if head >= tail:
            self.extend(wanted[head:])
        else:
            for element in wanted[::-1][tail:]:
                self.add(element, 0)
