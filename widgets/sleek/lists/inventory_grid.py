"""Slots whose items are dragged by pointer, or carried by keys and pad."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from itertools import chain, zip_longest
from typing import Any, Unpack

import glazier
from glazier import IGlazier, Press, Property, Signal, SleekWrapper, checks, events
from glazier.types import Bindable
from sleek.lists.items import Item, is_same_kind, put
from sleek.lists.themed_length import ThemedLength, follow_theme, or_themed
from sleek.steps import read_bindings_now
from sleek.widget import Widget

MAX_SLOTS = 10_000


@dataclass(frozen=True)
class HeldItem:
    """The payload of a drag from a slot. A drop target of your own can `take` it."""

    grid: InventoryGrid
    index: int
    item: Item

    def peek(self) -> Item | None:
        """The stack as it is now, or `None` if the game has taken it away since it was picked up."""
        now = None if self.grid.destroyed else self.grid[self.index]
        return now if is_same_kind(self.item, now) else None

    def take(self) -> Item | None:
        """Remove the stack from its slot and return it, as for a bin or a merchant."""
        self.grid._catch_up()
        item = self.peek()
        if item is not None:
            self.grid[self.index] = None
            self.grid.on_items_changed.emit(self.grid.items)
        return item


class ItemTile(SleekWrapper):
    """Draws an item: its picture and its count."""

    def __init__(self, ui: IGlazier) -> None:
        super().__init__(ui)
        middle: dict[str, Any] = {"position_scale": (0.5, 0.5), "pivot": (0.5, 0.5)}
        self._picture = self.add(ui.create_image(fit="contain", size_scale=(0.58, 0.58), **middle))
        self._initials = self.add(ui.create_label(classes="initials", **middle))
        self._amount = self.add(ui.create_label(classes="count", position_scale=(1, 1), pivot=(1, 1)))
        self._amount.follows_direction = self.single_line = True

    def _draw(self, item: Item | None, placeholder: glazier.types.PictureSource | None = None) -> None:
        self._picture.texture = placeholder if item is None else item.icon
        self._initials.text = "" if item is None or item.icon is not None else _worded(_initials, item)
        self._amount.text = _short(item.count) if item is not None and item.count > 1 else ""
        self.classes.toggle("empty", item is None)
        if item is None or item.color is None:
            del self._picture.text_color, self.border_color
        else:
            self._picture.text_color = item.color
            self.border_color = glazier.SleekColor(item.color, alpha=0.55)


class _Carried(ItemTile):
    """Follows a drag, and for as long as it lives marks every slot that would refuse it."""

    def __init__(self, slot: InventorySlot) -> None:
        super().__init__(slot.ui)
        self.size = slot.size
        self._draw(slot.item)
        slots = (each for each in self.ui.root.walk() if isinstance(each, InventorySlot) and each is not slot)
        self._refusing = [each for each in slots if each._outcome(slot.drag_payload) is None]
        for each in self._refusing:
            each.set_state("invalid", True)

    def teardown(self) -> None:
        for each in self._refusing:
            if not each.destroyed:
                each.set_state("invalid", False)


class InventorySlot(ItemTile):
    """One slot of an `InventoryGrid`."""

    placeholder_icon = Property[glazier.types.PictureSource | None](None, changed="_redraw")
    """Shown faintly while it is empty, to say what belongs here."""

    def __init__(self, grid: InventoryGrid, index: int) -> None:
        super().__init__(grid.ui)
        self._grid, self._index = grid, index
        self._stack: Item | None = None
        self._clicked = False
        """Whether the last click here was on what it holds now."""
        self.follows_direction = True
        self.configure(accessible_role="button", drag_preview=_Carried, on_dropped=self._receive)
        self.accepts_drop = lambda held: self._outcome(held) is not None
        self._redraw()

    @property
    def item(self) -> Item | None:
        """What it holds."""
        return self._stack

    def activate(self) -> None:
        if self._stack is not None:
            self._grid.on_activated.emit(self._index)

    def handle_press(self, press: Press) -> bool:
        return press.button in ("left", "right")

    def handle_release(self, press: Press) -> None:
        if press.inside and press.button == "right":
            self._split()
        elif press.inside:
            again, self._clicked = self._clicked and press.clicks % 2 == 0, True
            if again:
                self.activate()

    def handle_key(self, event: events.KeyDown) -> bool:
        if event.key == "menu":
            self._split()
        elif event.key in ("enter", "keypad_enter") and "shift" in event.modifiers:
            self.activate()
        else:
            return False
        return True

    def handle_pad(self, event: events.PadDown) -> bool:
        action = {"x": self.activate, "y": self._split}.get(event.button)
        if action is not None:
            action()
        return action is not None

    def repeats_key(self, key: str) -> bool:
        return key != "menu" and super().repeats_key(key)

    def _hold(self, item: Item | None) -> None:
        self._draw(item, self.placeholder_icon)  # first, since a bad picture raises
        before, self._stack = self._stack, item
        self.drag_payload = item and HeldItem(self._grid, self._index, item)
        self.tooltip = "" if item is None else _worded(_tooltip, item)
        self.accessible_name = _worded(_title, item) if item and item.name else self.ui.tr("Empty slot")
        if not (item is before or is_same_kind(item, before)):
            self._end_input()

    def _end_input(self) -> None:
        """What was aimed at the last thing here must not reach this one."""
        self._clicked = False
        self.cancel_input()

    def _assign(self, item: Item | None, around: Iterable[Item | None]) -> None:
        """New data is the same thing, changed, unless either stack moved between slots.

        `around` is what all the slots held before the change and hold after it.
        """
        before = self._stack
        self._hold(item)
        is_changed = item is not None and is_same_kind(item, before) and not item.stacks_with(before)
        is_aimed_at = is_changed and (self._clicked or self.input_in_progress)
        if is_aimed_at and sum(each is item or each is before for each in around) > 2:  # two are its own
            self._end_input()

    def _redraw(self) -> None:
        self._hold(self._stack)

    def _outcome(self, held: object) -> tuple[Item | None, Item | None] | None:
        """What a drop would leave here and in the slot that it came from, or `None` if it is refused."""
        if not isinstance(held, HeldItem) or (item := held.peek()) is None:
            return None
        here, back = put(item, self._stack)
        swaps = back is not None and not back.stacks_with(item)
        if not self._grid._takes(self._index, item) or (swaps and not held.grid._takes(held.index, back)):
            return None
        return here, back

    def _receive(self, _: object, held: HeldItem) -> None:
        if (outcome := self._outcome(held)) is None:
            return
        (here, back), item, before = outcome, held.peek(), self._stack
        held.grid.slots[held.index]._hold(back)
        if held.grid is not self._grid:  # both may show the same list, and even the same place in it
            held.grid.write_ref("items")
            self._grid._catch_up()
        is_same_place = self._stack != before
        self._hold(item if is_same_place else here)
        self._grid.write_ref("items")
        for grid in dict.fromkeys((held.grid, self._grid)):
            if held.grid is not self._grid:
                grid._catch_up()
            if not grid.destroyed:
                grid.on_items_changed.emit(grid.items)

    def _split(self) -> None:
        grid, item = self._grid, self._stack
        half = item.with_count(item.count // 2) if item and grid.can_split else None
        if item is not None and half is not None:
            order = grid.slots[self._index :] + grid.slots[: self._index]
            free = next((each for each in order if not each.item and grid._takes(each._index, half)), None)
            if free is not None:
                free._hold(half)
                self._hold(item.with_count(item.count - half.count))
                grid.on_items_changed.emit(grid.items)


class InventoryGridProps(glazier.props.ElementProps, total=False):
    """The keywords of `InventoryGrid`."""

    columns: Bindable[int]
    slot_size: Bindable[float]
    gap: Bindable[float]
    accepts: Callable[[int, Item], object] | None
    can_split: Bindable[bool]
    on_items_changed: Callable[[InventoryGrid, tuple[Item | None, ...]], object]
    on_activated: Callable[[InventoryGrid, int], object]


class InventoryGrid(Widget):
    """Items move, swap and stack, within it and between grids. `grid[index]` reads and writes a slot."""

    columns = Property(8, check=checks.count, changed="_place_slots")
    """How many slots are in a line."""
    slot_size = Property[float](ThemedLength(52), check=or_themed(checks.positive), changed="_place_slots")
    """The side of a slot, in points."""
    gap = Property[float](ThemedLength(6), check=or_themed(checks.non_negative), changed="_place_slots")
    """Points between slots."""
    accepts = Property[Callable[[int, Item], object] | None](None, check=checks.optional(checks.function))
    """Given a slot's index and an item, says whether the player or `insert` may put it there."""
    can_split = Property(True)
    """Whether a right click, the menu key or the pad's Y moves half of a stack to the next free slot."""
    on_items_changed = Signal[tuple[Item | None, ...]]()
    """The player changed what it holds. After a move between two grids, both fire."""
    on_activated = Signal[int]()
    """The item in this slot was used, by a double click, Shift+Enter or the pad's X."""

    edited_by = {"items": "on_items_changed"}  # noqa: RUF012
    edits_at_once = True
    follows_objects, takes_lazy_items = ("items",), True

    def __init__(
        self,
        ui: IGlazier,
        slot_count: int,
        items: Bindable[Iterable[Item | None]] = (),
        **props: Unpack[InventoryGridProps],
    ) -> None:
        super().__init__(ui, **props)
        if checks.named(type(self).__name__, "slot_count", checks.count, slot_count) > MAX_SLOTS:
            raise glazier.LimitError(f"An inventory has at most {MAX_SLOTS:,} slots. Use a VirtualGrid.")
        self.configure(layout=glazier.Column(align="start"), accessible_role="group")
        self._slots = tuple(InventorySlot(self, index) for index in range(slot_count))
        self._place_slots()
        self.add(ui.create_frame(*self._slots))
        self.items = items

    def __getitem__(self, index: int) -> Item | None:
        return self._slot(index).item

    def __setitem__(self, index: int, item: Item | None) -> None:
        self._catch_up()
        slot = self._slot(index)
        slot._assign(self._checked(item), chain([slot.item], (each.item for each in self._slots)))
        self.write_ref("items")

    @property
    def slots(self) -> tuple[InventorySlot, ...]:
        """The slots' elements, in order."""
        _ = self.visible  # raises once it is destroyed
        return self._slots

    @property
    def items(self) -> tuple[Item | None, ...]:
        """What each slot holds. Assigning fewer empties the rest."""
        return tuple(slot.item for slot in self.slots)

    @items.setter
    def items(self, items: Bindable[Iterable[Item | None]]) -> None:
        self._fill(items)

    def _fill(self, items: Any) -> None:
        given = [self._checked(item) for item in items]
        if len(given) > len(self.slots):
            raise ValueError(f"{type(self).__name__}.items: {len(given)} do not fit {len(self.slots)} slots")
        before = self.items
        try:
            for slot, item in zip_longest(self.slots, given):
                slot._assign(item, chain(before, given))
        except Exception:  # a picture could not be loaded
            self._fill(before)
            raise

    def insert(self, item: Item) -> Item | None:
        """Add to stacks of its kind, then to the first free slot. Return what did not fit."""
        self._catch_up()
        left = self._checked(item)
        joinable = [slot for slot in self.slots if item.stacks_with(slot.item)]
        for slot in joinable + [slot for slot in self.slots if slot.item is None]:
            full = slot.item is not None and slot.item.count == slot.item.max_stack
            if left is not None and not full and self._takes(slot._index, left):
                there, left = put(left, slot.item)
                slot._hold(there)
        self.write_ref("items")
        return left

    def _takes(self, index: int, item: Any) -> bool:
        return self._slots[index].enabled and (self.accepts is None or bool(self.accepts(index, item)))

    def _slot(self, index: int) -> InventorySlot:
        if not -len(self.slots) <= checks.integer(index) < len(self.slots):
            raise IndexError(f"{type(self).__name__} has no slot {index} among its {len(self.slots)}")
        return self._slots[index]

    def _checked(self, item: object) -> Item | None:
        if item is not None and not isinstance(item, Item):
            raise TypeError(f"{type(self).__name__} holds an Item or None in each slot, not {item!r}")
        return item

    def prepare_for_input(self, target: glazier.SleekElement, by_place: bool) -> None:
        if self.is_bound("items"):
            read_bindings_now(self)

    def _catch_up(self) -> None:
        """A change writes all the slots back, so they must be as the game has them now."""
        if not self.destroyed and self.is_bound("items", both_ways=True):
            read_bindings_now(self)

    def handle_layout(self) -> None:
        follow_theme(self, "slot_size", "gap")

    def _place_slots(self) -> None:
        pitch = self.slot_size + self.gap
        for index, slot in enumerate(self._slots):
            line, column = divmod(index, self.columns)
            slot.configure(position=(column * pitch, line * pitch), size=(self.slot_size, self.slot_size))


def _worded(words: Callable[[Item], str], item: Item) -> Bindable[str]:
    """Only an item with marked strings needs a binding."""
    is_plain = isinstance(item.name, str) and isinstance(item.description, str)
    return words(item) if is_plain else glazier.bind(partial(words, item))


def _initials(item: Item) -> str:
    return str(item.name)[:3]


def _title(item: Item) -> str:
    name = " ".join(str(item.name).splitlines())
    return f"{name} ×{item.count:,}" if item.count > 1 else name


def _tooltip(item: Item) -> str:
    return f"{_title(item)}\n{item.description}" if item.description else _title(item)


def _short(count: int) -> str:
    """At most four characters, rounded down. The tooltip has the exact number."""
    for unit, suffix in ((10**9, "B"), (10**6, "M"), (10**3, "k")):
        if count >= max(unit, 10_000):
            return f"{count // unit}{suffix}"
    return str(count)
