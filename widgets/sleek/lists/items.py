"""What an inventory holds, and the rules for putting one thing on another."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field, fields, is_dataclass, replace
from typing import Any

import numpy as np

from glazier import SleekColor, checks
from glazier.types import ColorLike, PictureSource
from sleek.captions import Caption, check_caption


@dataclass(frozen=True)
class Item:
    """A stack of one kind of thing. Stacks join when their `name`, `kind` and `data` are equal."""

    name: Caption
    icon: PictureSource | None = field(default=None, compare=False, repr=False)
    """An `Icon`, a texture or a file. Without one, the slot shows the start of the name."""
    count: int = 1
    _: KW_ONLY
    max_stack: int = 1
    """How many a slot holds."""
    kind: str = ""
    """A word of your own, such as "helmet", for `accepts` to test."""
    description: Caption = ""
    """Follows the name in the tooltip."""
    color: ColorLike | None = None
    """Of an `Icon` and the slot's border, as for rarity."""
    data: Any = None
    """Anything of the game's."""

    def __post_init__(self) -> None:
        checks.named("Item", "kind", checks.text, self.kind)
        for name in ("name", "description"):
            checks.named("Item", name, check_caption, getattr(self, name))
        for name in ("count", "max_stack"):
            checks.named("Item", name, checks.count, getattr(self, name))
        checks.named("Item", "color", checks.optional(SleekColor), self.color)
        if self.count > self.max_stack:
            raise ValueError(
                f"Item.count: {self.count:,} is more than max_stack, {self.max_stack:,}. Raise that."
            )

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Item) or type(other) is not type(self):
            return NotImplemented
        mine, theirs = ((each.count, each.max_stack, each.description, each.color) for each in (self, other))
        return mine == theirs and self.stacks_with(other)

    def stacks_with(self, other: Item | None) -> bool:
        """Whether the two have the same name, kind and data."""
        return other is not None and is_same_kind(self, other) and _is_equal(self.data, other.data)

    def with_count(self, count: int) -> Item | None:
        """The same thing in another number, or `None` for none."""
        return replace(self, count=count) if count else None


def is_same_kind(item: Item | None, other: Item | None) -> bool:
    """Whether one may be the other a moment later, with another count or other data."""
    return item is not None and other is not None and (item.name, item.kind) == (other.name, other.kind)


def _is_equal(first: Any, second: Any) -> bool:
    """As `==`, which raises for arrays and for whatever holds them."""
    try:
        return first is second or bool(first == second)
    except ValueError:
        pass
    if type(first) is not type(second):
        return False
    if isinstance(first, np.ndarray):
        return np.array_equal(first, second)
    if isinstance(first, Mapping):
        return first.keys() == second.keys() and all(_is_equal(first[key], second[key]) for key in first)
    if isinstance(first, list | tuple):
        return len(first) == len(second) and all(map(_is_equal, first, second))
    return is_dataclass(first) and all(
        _is_equal(getattr(first, each.name), getattr(second, each.name))
        for each in fields(first)
        if each.compare
    )


def put(held: Item, there: Item | None) -> tuple[Item | None, Item | None]:
    """Put a stack on a slot's. Return what is then in the slot, and what is left in hand."""
    if there is None or not held.stacks_with(there) or there.count == there.max_stack:
        return held, there
    joining = min(held.count, there.max_stack - there.count)
    return there.with_count(there.count + joining), held.with_count(held.count - joining)
