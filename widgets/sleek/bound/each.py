"""An element for each item of a collection that changes."""

import reprlib
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar, Unpack

import glazier
from glazier import Column, IGlazier, SleekElement, checks
from glazier.types import Bindable
from sleek.ancestry import holds_focus
from sleek.bound.building import build_all
from sleek.bound.poller import Poller
from sleek.bound.succession import hand_over, note_as_built
from sleek.choices.matching import are_equal, identity_of, relocate
from sleek.widget import Widget

T = TypeVar("T")

_FEW = 8
"""Inserting in the middle costs as much as the list is long, so more rows than this go in another way."""


@dataclass(slots=True)
class _Row:
    element: SleekElement
    built_for: Any
    """The object that its functions and handlers hold."""
    item: Any
    """The one that the game has now, and that its refs point into."""
    has_lasted: bool = False
    """Whether `item` was there on the last frame too."""

    def follow(self, item: object) -> None:
        if item is not self.item and not self.element.destroyed:
            self.element.redirect_refs(self.item, item)
            self.item, self.has_lasted = item, False
            if not _can_change(item) and are_equal(item, self.built_for):
                self.built_for = item

    def is_due(self) -> bool:
        """Whether to build it again now. An equal copy that is gone by the next frame is not worth that."""
        element = self.element
        if element.destroyed or self.item is self.built_for:
            return element.destroyed
        if are_equal(self.item, self.built_for):
            return self.has_lasted and not element.input_in_progress
        return not element.input_in_progress or _is_typed_in(element)


class Each(Widget, Generic[T]):
    """Keeps one child, made by `build(item)`, for each of `items`, in their order. It is a column at first.

    A child lasts as long as its item's key does, with its focus and state. If the key comes with another
    object, the child's refs point into that at once, and it is built again when the player has let go of it.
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
        self._rows: dict[Hashable, _Row] = {}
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
        rows = self._rows_for(wanted)
        for key, row in rows.items():
            if row.item is row.built_for is not wanted[key]:
                self.ui.refresh()  # one more frame tells whether it lasts
            row.follow(wanted[key])
        self._show(wanted, rows)

    def _rows_for(self, wanted: dict[Hashable, T]) -> dict[Hashable, _Row]:
        """The rows that stay. With no `key`, an item that cannot be hashed takes that of an equal one."""
        rows = {key: self._rows[key] for key in wanted if key in self._rows}
        if self._key is None and len(rows) < min(len(wanted), len(self._rows)):
            left = [row for key, row in self._rows.items() if key not in rows]
            new = [key for key in wanted if key not in rows]
            moved = relocate(dict(enumerate(row.item for row in left)), [wanted[key] for key in new], None, 0)
            rows |= {new[place]: left[index] for index, place in moved.items()}
        return rows

    def _catch_up(self) -> None:
        if self._has_old_rows:
            self._has_old_rows = False  # first, so that a build that raises does so once
            self._show({key: row.item for key, row in self._rows.items()}, self._rows)
            for row in self._rows.values():
                row.has_lasted = True

    def _show(self, wanted: dict[Hashable, T], rows: dict[Hashable, _Row]) -> None:
        due = [key for key in wanted if key not in rows or rows[key].is_due()]
        built = build_all(self, [partial(self._build, wanted[key]) for key in due]) if due else []
        new = {key: _Row(element, wanted[key], wanted[key]) for key, element in zip(due, built, strict=True)}
        before = [row.element for row in self._rows.values()]
        self._rows = {key: new.get(key) or rows[key] for key in wanted}
        self._has_old_rows = any(row.item is not row.built_for for row in self._rows.values())
        after = [row.element for row in self._rows.values()]
        if after == before:
            return
        for element in built:
            note_as_built(element)
        self._arrange(after)
        for key in new.keys() & rows.keys():
            if not rows[key].element.destroyed:
                hand_over(rows[key].element, new[key].element)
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
        head, tail = _run_in(wanted, children), _run_in(wanted[::-1], children[::-1])
        if head >= tail:
            self.extend(wanted[head:])
        else:
            for element in wanted[::-1][tail:]:
                self.add(element, 0)


def _can_change(item: object) -> bool:
    is_frozen = getattr(getattr(item, "__dataclass_params__", None), "frozen", False)
    return not is_frozen and (hasattr(item, "__dict__") or identity_of(item) is not item)


def _is_typed_in(row: SleekElement) -> bool:
    """Typing may go on for as long as the player likes, so it is handed over instead of waited for."""
    focused = row.ui.focused
    return focused is not None and focused.takes_text and holds_focus(row)


def _run_in(wanted: list[SleekElement], children: list[SleekElement]) -> int:
    """How many, from the start of `wanted`, are already in that order among the children."""
    rest = iter(children)
    return next((count for count, element in enumerate(wanted) if element not in rest), len(wanted))
