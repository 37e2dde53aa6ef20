"""Reading and writing one field, item or key of the user's object."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Iterator
from functools import partial
from operator import getitem, setitem
from typing import Any

from sleek.properties.annotations import Hint
from sleek.properties.list_edits import ItemSlot, have_item

Change = tuple[Callable[[Any], object], Any, Any]
"""A function that writes to the very object that is edited, what is there now, and what should be."""


def is_immutable(holder: object) -> bool:
    """Whether a field of it is changed by making another."""
    frozen = getattr(getattr(type(holder), "__dataclass_params__", None), "frozen", False)
    return frozen or isinstance(holder, tuple)


class Place:
    """One value in its holder. The place at the top has no `outer`, and only holds the grid's target."""

    def __init__(self, outer: Place | None, holder: Any, key: Any, hint: Hint, is_attribute: bool) -> None:
        self.outer, self.key, self.hint, self.is_attribute = outer, key, hint, is_attribute
        self.move_to(holder)

    def move_to(self, holder: Any) -> None:
        """Another object has taken the holder's place."""
        self.holder = holder
        self.read: Callable[[], Any] = partial(getattr if self.is_attribute else getitem, holder, self.key)

    def lineage(self) -> Iterator[Place]:
        """It and the places around it, without the top."""
        place = self
        while place.outer is not None:
            yield place
            place = place.outer

    @property
    def path(self) -> str:
        """As Python would write it, such as "enemies[2].speed"."""
        steps = (f".{each.key}" if each.is_attribute else f"[{each.key!r}]" for each in self.lineage())
        return "".join(reversed(list(steps))).removeprefix(".")

    @property
    def label(self) -> str:
        if not isinstance(self.key, str):
            return str(self.key)
        words = self.key.replace("_", " ").strip() if self.key.isidentifier() else self.key
        return words[:1].upper() + words[1:] if self.key.isidentifier() else words

    @property
    def title(self) -> str:
        """Its label, which for an item of a list says of which."""
        is_item = isinstance(self.key, int) and self.outer is not None and self.outer.outer is not None
        return f"{self.outer.title} {self.key}" if is_item and self.outer else self.label

    @property
    def writable(self) -> bool:
        if self.outer is None or self.hint.final:
            return False
        if is_immutable(self.holder):
            return self.outer.writable
        if not self.is_attribute:
            return hasattr(self.holder, "__setitem__")
        member = getattr(type(self.holder), self.key, None)
        return not isinstance(member, property) or member.fset is not None

    def change(self, value: Any) -> Change:
        read, store = self._access()
        return store, read(), value

    def _access(self) -> tuple[Callable[[], Any], Callable[[Any], object]]:
        """Reading and writing that stay with the present object, whatever the grid shows later."""
        key, is_attribute = self.key, self.is_attribute
        if type(self.holder) is list and self.outer is not None and self.outer.outer is not None:
            slot = ItemSlot(self.outer._access()[0], self.holder, key)
            return slot.read, slot.write
        if self.outer is None or not is_immutable(self.holder):
            return self.read, partial(setattr if is_attribute else setitem, self.holder, key)
        # A tuple or a frozen dataclass is made anew, with its other parts as the game has them by then.
        read_outer, store_outer = self.outer._access()
        first = read_outer()

        def holder() -> Any:
            now = read_outer()
            is_alike = type(now) is type(first) and (not isinstance(now, tuple) or len(now) == len(first))
            return now if is_alike else first

        return (
            lambda: getattr(holder(), key) if is_attribute else holder()[key],
            lambda value: store_outer(_with(holder(), key, value, is_attribute)),
        )

    def append(self, item: Any) -> Change:
        """To the list that is here. It is changed in place, since the game may hold it too."""
        sequence = self.read()
        longer = [*sequence, item]
        return partial(have_item, self._access()[0], longer, len(sequence)), list(sequence), longer

    def remove(self, index: int) -> Change:
        """Likewise from it."""
        longer = list(self.read())
        shorter = longer[:index] + longer[index + 1 :]
        return partial(have_item, self._access()[0], longer, index), longer, shorter


def _with(holder: Any, key: Any, value: Any, is_attribute: bool) -> Any:
    if not isinstance(holder, tuple):
        return dataclasses.replace(holder, **{key: value})
    items = list(holder)
    items[type(holder)._fields.index(key) if is_attribute else key] = value  # type: ignore[attr-defined]
    return getattr(type(holder), "_make", type(holder))(items)


def same(first: Any, second: Any) -> bool:
    """Arrays, and objects that hold themselves, cannot say whether they are equal."""
    try:
        return first is second or (type(first) is type(second) and bool(first == second))
    except (ValueError, RecursionError):
        return False
