"""What an inventory holds, and the rules for putting one thing on another."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any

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

    def stacks_with(self, other: Item | None) -> bool:
        """Whether the two are the same kind of thing."""
        return other is not None and (self.name, self.kind, self.data) == (other.name, other.kind, other.data)

    def with_count(self, count: int) -> Item | None:
        """The same thing in another number, or `None` for none."""
        return replace(self, count=count) if count else None


def put(held: Item, there: Item | None) -> tuple[Item | None, Item | None]:
    """Put a stack on a slot's. Return what is then in the slot, and what is left in hand."""
    if there is None or not held.stacks_with(there) or there.count == there.max_stack:
        return held, there
    joining = min(held.count, there.max_stack - there.count)
    return there.with_count(there.count + joining), held.with_count(held.count - joining)
