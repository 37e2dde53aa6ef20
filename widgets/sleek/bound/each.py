"""An element for each item of a collection that changes."""

import reprlib
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar, Unpack

import glazier
from glazier import Column, IGlazier, SleekElement, checks
from glazier.types import Bindable
from sleek.ancestry import holds_focus
from sleek.bound.building import build_all
from sleek.bound.succession import hand_over, note_as_built
from sleek.widget import Widget

T = TypeVar("T")

_FEW = 8
"""Inserting in the middle costs as much as the list is long, so more rows than this go in another way."""
_LASTING_FRAMES = 2
_MOST_COPIES_IN_A_ROW = 30


class _Row(NamedTuple):
    item: Any
    element: SleekElement


class Each(Widget, Generic[T]):
    """Keeps one child, made by `build(item)`, for each of `items`, in their order. It is a column at first.

    A child lasts as long as its item's key does, with its focus and state. If the key comes with another
    item that is not equal to the last, the child is built again, once the player has let go of it.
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
        self._items: tuple[T, ...] = ()
        self._held: list[SleekElement] = []
        """Rows that are out of date, and wait for a press, a drag or a menu in them to end."""
        self._quiet_frames = 0
        """Since it was last given items. An equal copy that lasts has taken its original's place."""
        self._copies_in_a_row = 0
        self._copies_are_fleeting = False
        """Once they have come on every frame for a while. Waiting on them would keep the window awake."""

    @property
    def items(self) -> tuple[T, ...]:
        """What it shows. Assign a function, and it follows what that returns."""
        _ = self.visible  # raises once it is destroyed
        return self._items

    @items.setter
    def items(self, items: Bindable[Iterable[T]]) -> None:
        self._copies_in_a_row = self._copies_in_a_row + 1 if self._held else 0
        self._quiet_frames = 0
        self._show(items)

    def _show(self, items: object) -> None:
        wanted, old = self._by_key(items), self._rows
        due = [key for key, item in wanted.items() if key not in old or not _still_shows(old[key], item)]
        held = {key: old[key].element for key in due if key in old and _is_held(old[key].element)}
        # Refs and handlers hold the object itself, so the player would go on changing a discarded one.
        self._copies_are_fleeting |= self._copies_in_a_row > _MOST_COPIES_IN_A_ROW and not held
        for key in () if self._copies_are_fleeting else wanted.keys() & old.keys() - set(due):
            if wanted[key] is not old[key].item and _can_change(wanted[key]):
                due.append(key)
                if self._quiet_frames < _LASTING_FRAMES or _is_held(old[key].element):
                    held[key] = old[key].element
        due = [key for key in due if key not in held]
        built = build_all(self, [partial(self._build, wanted[key]) for key in due])
        new = {key: _Row(wanted[key], element) for key, element in zip(due, built, strict=True)}
        self._rows = {key: new.get(key) or old[key] for key in wanted}
        self._items = tuple(wanted.values())
        self._wait_for(list(held.values()))
        leaving = {key: row.element for key, row in old.items() if key in new or key not in wanted}
        for element in built:
            note_as_built(element)
        self._arrange([row.element for row in self._rows.values()])
        for key, element in leaving.items():
            if key in new and not element.destroyed:
                hand_over(element, new[key].element)
            element.destroy()

    def element_for(self, item: T) -> SleekElement:
        """The child that shows an item."""
        row = self._rows.get(self._key_of(item))
        if row is None:
            raise ValueError(f"{type(self).__name__} does not show {reprlib.repr(item)}.")
        return row.element

    def _wait_for(self, rows: list[SleekElement]) -> None:
        if rows and not self._held:
            self.on_frame.connect(self._catch_up)
        elif self._held and not rows:
            self.on_frame.disconnect(self._catch_up)
        self._held = rows

    def _catch_up(self, _: float) -> None:
        self._quiet_frames += 1
        if not all(map(_is_held, self._held)):
            self._wait_for([])  # first, so that a build that raises does so once
            self._show(self._items)

    def _key_of(self, item: T) -> Hashable:
        if self._key is None:
            return item if isinstance(item, Hashable) else (id, id(item))
        key: Hashable = self._key(item)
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


def _still_shows(row: _Row, item: object) -> bool:
    return not row.element.destroyed and (item is row.item or (item == row.item) is True)


def _can_change(item: object) -> bool:
    is_frozen = getattr(getattr(item, "__dataclass_params__", None), "frozen", False)
    return not is_frozen and (hasattr(item, "__dict__") or not isinstance(item, Hashable))


def _is_held(row: SleekElement) -> bool:
    """Typing does not count: it is handed over, and may go on for as long as the player likes."""
    if row.destroyed or not row.input_in_progress:
        return False
    focused = row.ui.focused
    return not (focused is not None and focused.takes_text and holds_focus(row))


def _run_in(wanted: list[SleekElement], children: list[SleekElement]) -> int:
    """How many, from the start of `wanted`, are already in that order among the children."""
    rest = iter(children)
    return next((count for count, element in enumerate(wanted) if element not in rest), len(wanted))
