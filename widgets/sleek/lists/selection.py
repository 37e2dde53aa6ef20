"""Which items of a list are selected and current, and how they follow when its data changes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, Self, TypeAlias, TypeVar, Unpack

from glazier import IGlazier, Property, Signal, checks, events
from glazier.types import Bindable
from sleek.choices.matching import Key, are_equal, places_of_objects, relocate
from sleek.lists.recycler import ListRow, Recycler, RecyclerProps, RowBuilder
from sleek.slicing import Sliced, free_later, slices

T = TypeVar("T")
SelectionMode: TypeAlias = Literal["none", "single", "multiple"]

_REACTION_SECONDS = 1.0
TOGGLES: events.Modifiers = frozenset(("ctrl", "meta"))
NO_MODIFIERS: events.Modifiers = frozenset()


class SelectingList(Recycler[T]):
    """A list with a selection. A subclass turns the player's input into calls of `_go_to`."""

    selection_mode = Property[SelectionMode](
        "single", check=checks.one_of(SelectionMode), changed="_limit_selection"
    )
    """How many items can be selected. With "none", a single click activates."""
    on_selection_changed = Signal[list[T]]()
    """The player changed the selection. The value is `selected_items`."""

    edited_by = {"selected_items": "on_selection_changed", "selected_indices": "on_selection_changed"}  # noqa: RUF012

    def __init__(
        self, ui: IGlazier, *, build_row: RowBuilder[T], key: Key | None, **props: Unpack[RecyclerProps]
    ) -> None:
        super().__init__(ui, build_row=build_row, key=key, **props)
        self._selected: dict[int, T] = {}
        """It is replaced and never changed, so work that takes several frames can tell if it is stale."""
        self._followed: dict[int, T] | None = None
        """The selection in the sequence that is being taken, if that was worked out beforehand."""
        self._current: dict[int, T] = {}
        """The item that keys act on, if there is one."""
        self._current_has_just_left = False
        """Whether the current item left a moment ago. A confirm that comes now was meant for that one."""
        self._activated: object = None
        self._range_start: int | None = None

    @property
    def selected_indices(self) -> list[int]:
        """In ascending order. The selection follows its items when the data changes."""
        self._catch_up()
        return sorted(self._selected)

    @selected_indices.setter
    def selected_indices(self, indices: Bindable[Iterable[int]]) -> None:
        self._assign_selection(self._listed("indices", indices))

    @property
    def selected_items(self) -> list[T]:
        """In the order in which they are shown."""
        return [self._selected[index] for index in self.selected_indices]

    @selected_items.setter
    def selected_items(self, items: Bindable[Iterable[T]]) -> None:
        wanted = self._listed("items", items)
        # Of several equal items, those that are selected already are meant.
        selected = self.selected_indices
        if list(map(id, wanted)) == list(map(id, self.selected_items)):
            return
        if (places := places_of_objects(wanted, self.items, self._item_key)) is not None:
            self._assign_selection(places)
            return
        kept = relocate(dict(enumerate(wanted)), self.selected_items, self._item_key, 0)
        if len(kept) == len(wanted):
            self._assign_selection([selected[kept[number]] for number in range(len(wanted))])
            return
        found = relocate(dict(enumerate(wanted)), self.items, self._item_key, 0)
        for number, item in enumerate(wanted):
            if number not in found:  # of many lookalikes that cannot be hashed, only some were tried
                equal = (at for at, each in enumerate(self.items) if are_equal(each, item))
                if (place := next(equal, None)) is None:
                    raise ValueError(f"{type(self).__name__}.selected_items: {item!r} is not in the list")
                found[number] = place
        self._assign_selection([found[number] for number in range(len(wanted))])

    @property
    def current_index(self) -> int | None:
        """The item that keys and the pad act on. Setting it neither selects nor scrolls."""
        self._catch_up()
        return next(iter(self._current), None)

    @current_index.setter
    def current_index(self, index: Bindable[int | None]) -> None:
        place = None if index is None else self._check_index("current_index", index)
        # Assigned along with new items, even the same index is meant for what is there now.
        if place != self.current_index or (self._leaving and self._current_has_just_left):
            self._make_current(place)

    def take_input_from(self, old: Self) -> None:
        if not (self._selected or self._is_selection_bound()):
            moved = self._places_of(old._selected | old._current, old)
            self._selected, self._current = (
                {moved[index]: self.items[moved[index]] for index in each if index in moved}
                for each in (old._selected, old._current)
            )
            self._limit_selection()
            self._decorate_all()
        super().take_input_from(old)

    def _catch_up_with(self, seen: dict[int, T]) -> None:
        """An item that was replaced with no `refresh` must not get what was meant for the one in sight."""
        items = self._source
        if len(items) != self._count or any(at >= len(items) or items[at] is not seen[at] for at in seen):
            self.refresh()

    def _places_of(self, old: Mapping[int, T], source: Self) -> dict[int, int]:
        """Where some items of `source`, a list that this one replaces, are now, by their indices there."""
        return relocate(old, self.items, self._item_key, 0)

    def _go_to(self, index: int, modifiers: events.Modifiers = NO_MODIFIERS, toggle: bool = False) -> None:
        """Make an item current, as the player would: Shift selects a range, and Ctrl keeps the selection."""
        items, mode, before = self.items, self.selection_mode, self.scroll_offset
        keeps = mode == "multiple" and bool(modifiers & TOGGLES)
        edits = toggle or "shift" in modifiers
        selected = {} if not keeps else dict(self._selected) if edits else self._selected
        if mode == "multiple" and "shift" in modifiers:
            self._range_start = index if self._range_start is None else self._range_start
            low, high = sorted((self._range_start, index))
            selected.update((each, items[each]) for each in range(low, high + 1))
        else:
            self._range_start = index
            if keeps and toggle and index in selected:
                del selected[index]
            elif mode != "none" and (toggle or not keeps):
                selected[index] = items[index]
        self._current, self._current_has_just_left = {index: items[index]}, False
        self.scroll_to_index(index)
        self._select(selected)
        if not self.destroyed and self.on_scrolled and self.scroll_offset != before:
            self.on_scrolled.emit(self.scroll_offset)

    def _select(self, selected: dict[int, T]) -> None:
        changed = selected is not self._selected and selected.keys() != self._selected.keys()
        self._selected = selected
        self._decorate_all()
        if changed and self.on_selection_changed:
            self.on_selection_changed.emit(self.selected_items)

    def _assign_selection(self, indices: list[int]) -> None:
        chosen = [self._check_index("selected_indices", index) for index in indices]
        if len(set(chosen)) > {"none": 0, "single": 1}.get(self.selection_mode, len(chosen)):
            raise ValueError(
                f"{type(self).__name__} cannot select {len(chosen):,} with "
                f"selection_mode={self.selection_mode!r}."
            )
        if self._selected.keys() != set(chosen):
            self._selected = {index: self.items[index] for index in chosen}
            self._make_current(chosen[0] if chosen else self.current_index)

    def _make_current(self, index: int | None) -> None:
        self._range_start, self._current_has_just_left = index, False
        self._current = {} if index is None else {index: self.items[index]}
        self._decorate_all()

    def _listed(self, name: str, values: Any) -> list[Any]:
        if isinstance(values, str) or not isinstance(values, Iterable):
            raise TypeError(f"{type(self).__name__}.selected_{name}: expected a list, not {values!r}")
        return list(values)

    def _limit_selection(self) -> None:
        self._assign_selection(self.selected_indices[: {"none": 0, "single": 1}.get(self.selection_mode)])

    def _decorate_all(self) -> None:
        for row in self._rows.values():
            self._decorate(row)

    def _decorate(self, row: ListRow) -> None:
        super()._decorate(row)
        row.set_state("checked", row.index in self._selected)
        row.classes.toggle("current", row.index in self._current)

    def _take_in_slices(self, items: Sequence[T], scrolls: bool) -> Sliced[None]:
        """Assign `items` over several frames, however many are selected, and if asked show the selection."""
        for _ in range(2):  # if the player keeps changing the selection, it is followed in one go after all
            version, selected, matcher = self._version, self._selected, self._matcher_for(items)
            followed: dict[int, T] = {}
            first = len(items)
            if self._count:
                yield from matcher.survey()
            for part in slices(selected.items()):
                moved = matcher.find(dict(part))
                places = [moved[index] for index, _ in part if index in moved]
                followed.update(zip(places, map(items.__getitem__, places), strict=True))
                first = min([first, *places])
                yield None
            yield True  # showing a screenful of new rows is enough for one frame
            if version == self._version and selected is self._selected:
                self._followed = followed
                break
        else:
            matcher, first = self._matcher_for(items), -1
        if self._count:
            free_later(self.ui, [self._source, selected, *matcher.tables()])
        self._take(matcher)
        if scrolls and not self.destroyed:
            self._show_selection(first if first in self._selected else None)

    def _show_selection(self, first: int | None = None) -> None:
        """Scroll to the first selected item, or else to the top."""
        self._make_current(min(self._selected, default=None) if first is None else first)
        if self._count:
            self.scroll_to_index(self.current_index or 0)

    def _expect_confirm(self) -> None:
        self._current_has_just_left = False

    def _is_selection_bound(self) -> bool:
        return self.is_bound("selected_items") or self.is_bound("selected_indices")

    def _tracked(self) -> dict[int, T]:
        return self._selected | self._current if self._followed is None else self._current

    def _follow(self, moved: dict[int, int]) -> None:
        items, old = self.items, next(iter(self._current), None)
        followed, self._followed = self._followed, None
        if followed is None:
            followed = {moved[index]: items[moved[index]] for index in self._selected if index in moved}
        self._selected = followed
        # When the current item goes, whatever took its place is current, so Delete, Delete works.
        index = None if old is None or not self._count else moved.get(old, min(old, self._count - 1))
        is_another = False
        if old is not None and old not in moved:
            # With no key, what stands in its place with no neighbour moving is the same row, changed.
            is_another = self._item_key is not None or index in moved.values()
            if is_another and self._current[old] is not self._activated:
                self._current_has_just_left = True
                self.ui.call_later(_REACTION_SECONDS, self._expect_confirm)
            self._activated = None
        start = None if self._range_start is None else moved.get(self._range_start)
        self._current = {} if index is None else {index: items[index]}
        self._range_start = index if start is None else start
        if is_another or index is None:
            self._leave_item()

    def _leave_item(self) -> None:
        """The current item has left the list."""
