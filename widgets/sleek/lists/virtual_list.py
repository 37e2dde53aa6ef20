"""A list of any length, with selection."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, Self, TypeAlias, TypeVar, Unpack

from glazier import IGlazier, Press, Property, Signal, SleekElement, checks, events
from glazier.types import Bindable, Pair
from sleek.ancestry import holds_focus, is_offered, is_usable, reading_direction
from sleek.choices.matching import Key, are_equal, places_of_objects, relocate
from sleek.lists.item_menus import ItemMenus
from sleek.lists.recycler import ListRow, Recycler, RecyclerProps, RowBuilder, text_row
from sleek.renewal import renewed
from sleek.slicing import Sliced, free_later, slices

if TYPE_CHECKING:
    from sleek.containers.context_menu import ContextMenu

T = TypeVar("T")
SelectionMode: TypeAlias = Literal["none", "single", "multiple"]

_REACTION_SECONDS = 1.0
_TOGGLES: events.Modifiers = frozenset(("ctrl", "meta"))
_NO_MODIFIERS: events.Modifiers = frozenset()
_READING_STEPS = {"up": -0.3, "down": 0.3, "page_up": -0.9, "page_down": 0.9}
"""As shares of the list's height."""
_PAD_KEYS = {"left_shoulder": "page_up", "right_shoulder": "page_down", "x": "menu"}


class VirtualListProps(RecyclerProps, total=False):
    """The keywords of `VirtualList`."""

    selected_indices: Bindable[Iterable[int]]
    selected_items: Bindable[Iterable[Any]]
    current_index: Bindable[int | None]
    on_selection_changed: Callable[[Any, list[Any]], object]
    on_activated: Callable[[Any, Any], object]
    on_right_clicked: Callable[[Any, Any], object]


class _PressableRow(ListRow):
    """It acts on the release, because a press that moves belongs to scrolling."""

    def __init__(self, view: VirtualList[Any]) -> None:
        super().__init__(view.ui, blocks_pointer=True, accessible_role="option")
        self._list = view

    def handle_press(self, press: Press) -> bool:
        return press.button in ("left", "right")

    def handle_release(self, press: Press) -> None:
        if press.inside and (row := self._list._renewed_row(self)) is not None:
            row._list._click(row, press)


class VirtualList(Recycler[T]):
    """Shows `items` through a screenful of recycled rows. The list, not a row, holds focus."""

    selection_mode = Property[SelectionMode](
        "single", check=checks.one_of(SelectionMode), changed="_limit_selection"
    )
    """How many items can be selected. With "none", a single click activates."""
    on_selection_changed = Signal[list[T]]()
    """The player changed the selection. The value is `selected_items`."""
    on_activated = Signal[T]()
    """An item was double-clicked, or confirmed by Enter or the pad."""
    on_right_clicked = Signal[T]()
    """An item was right-clicked, or the menu key or the pad's X pressed on it."""

    edited_by = {"selected_items": "on_selection_changed", "selected_indices": "on_selection_changed"}  # noqa: RUF012

    def __init__(
        self,
        ui: IGlazier,
        items: Bindable[Sequence[T]] = (),
        *,
        build_row: RowBuilder[T] = text_row,
        key: Key | None = None,
        selection_mode: Bindable[SelectionMode] = "single",
        **props: Unpack[VirtualListProps],
    ) -> None:
        super().__init__(ui, build_row=build_row, key=key, **props)  # type: ignore[misc]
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
        self._arrow_held = False
        self._last_clicked: ListRow | None = None
        self._clicked_before: dict[int, T] = {}
        """The item that was last clicked in the list that this one replaced, until the next click."""
        self._clicked_at: Pair | None = None
        self._menus = ItemMenus()
        self.configure(selection_mode=selection_mode, focusable=True, accessible_role="listbox", items=items)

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

    def activate(self) -> None:
        is_confirm = self.ui.focused is self  # and not a call from a search field beside it
        self._catch_up_with(self._current)
        if (index := self.current_index) is not None:
            item, is_meant = self.items[index], not (self._current_has_just_left and is_confirm)
            if index not in self._selected or not is_meant:
                self._go_to(index)
            if is_meant and not self.destroyed:
                self._activated = item
                self.on_activated.emit(item)

    def open_menu(self, menu: ContextMenu) -> None:
        """For `on_right_clicked`: open a menu at the pointer, or for a key under the current item."""
        row = self._row_at(self.current_index)
        by_pointer = row is not None and row.hovered and self.ui.active_device in ("mouse", "touch")
        menu.open(row or self, at=self._clicked_at if by_pointer else None)

    def take_input_from(self, old: Self) -> None:
        if not (self._selected or self._is_selection_bound()):
            moved = self._places_of(old._selected | old._current, old)
            self._selected, self._current = (
                {moved[index]: self.items[moved[index]] for index in each if index in moved}
                for each in (old._selected, old._current)
            )
            self._limit_selection()
            self._decorate_all()
        clicked = {at: row.item for at, row in old._rows.items() if row is old._last_clicked}
        places = self._places_of(clicked or old._clicked_before, old)
        self._clicked_before = {place: self.items[place] for place in places.values()}
        super().take_input_from(old)

    def handle_focus(self, focused: bool) -> None:
        if focused:
            self._menus.forget()

    def handle_key(self, event: events.KeyDown) -> bool:
        self._catch_up_with(self._current)
        key, modifiers, index = event.key, event.modifiers, self.current_index
        multiple = self.selection_mode == "multiple"
        self._arrow_held = key in ("up", "down", "left", "right") and not modifiers
        if self._arrow_held or event.page_turn or self.ui.focused is not self or not self._count:
            return False
        if key == "a" and multiple and modifiers & _TOGGLES:
            self._select(dict(enumerate(self.items)))
        elif key == "space" and multiple and index is not None:
            self._go_to(index, _TOGGLES, toggle=True)
        elif key == "menu" and index is not None and self.on_right_clicked:
            self._right_click(index)
        elif key.startswith("page") and self._read_on(key):
            return True
        elif (target := self._destination(key)) is not None:
            self._travel_to(target, modifiers)
        else:
            return False
        return True

    def handle_pad(self, event: events.PadDown) -> bool:
        self._arrow_held = False
        key = "space" if event.button == "y" else _PAD_KEYS.get(event.button)
        return key is not None and self.handle_key(events.KeyDown(key))

    def handle_direction(self, direction: events.Direction) -> bool:
        by_key, self._arrow_held = self._arrow_held, False
        if self.ui.focused is self and self._read_on(direction):
            return True
        target = self._destination(direction) if self.ui.focused is self else None
        if target is not None:
            # A pad has no Ctrl to hold, so it always moves without disturbing a multiple selection.
            self._travel_to(
                target, _NO_MODIFIERS if by_key or self.selection_mode != "multiple" else _TOGGLES
            )
        return target is not None or self._cross_into_row(reading_direction(self, direction))

    def _read_on(self, key: str) -> bool:
        """Scroll through a current row that is taller than the list, before going on to the next."""
        row, (_, top, _, height) = self._rows.get(self.current_index), self.rect  # type: ignore[arg-type]
        if row is None or row.rect.height <= height or key not in _READING_STEPS:
            return False
        step = _READING_STEPS[key] * height
        unread = row.rect.y - top + (row.rect.height - height if step > 0 else 0)
        return unread * step > abs(step) and self.handle_scroll_by(0, min(step, unread, key=abs))

    def _cross_into_row(self, direction: str) -> bool:
        """Right goes from the list to the controls of its current row, and Left comes back from the first."""
        focused = self.ui.focused
        if self._across > 1 or not self.focusable or direction != ("right" if focused is self else "left"):
            return False
        if focused is self:
            row = self._rows.get(self._first_in_view() if self.current_index is None else self.current_index)
            control = None if row is None else _first_control(row)
            if control is not None:
                control.focus()
            return control is not None
        row = next((each for each in self.rows if holds_focus(each)), None)
        if row is None or focused is not _first_control(row):
            return False
        self.current_index = row.index
        self.focus()
        return True

    def _destination(self, key: str) -> int | None:
        """Where a key leads, or `None` if that is out of the list."""
        index, last, across = self.current_index, self._count - 1, self._across
        if last < 0 or key not in ("up", "down", "left", "right", "home", "end", "page_up", "page_down"):
            return None
        if key in ("home", "end"):
            return 0 if key == "home" else last
        if index is None and key == "up":
            return self._last_in_view()
        if index is None:
            return None if key in ("left", "right") and across == 1 else self._first_in_view()
        line, column = divmod(index, across)
        if key.startswith("page"):
            sign, start = 1 if key == "page_down" else -1, self._extents.start
            distance = start(line) + sign * (self.rect.height - self._extents.usual) + 0.5
            lines = max(1, abs(self._extents.line_at(distance) - line))
            return min(max(0, line + sign * lines) * across + column, last)
        return {
            "up": index - across if line else None,
            "down": min(index + across, last) if line < last // across else None,
            "left": index - 1 if column else None,
            "right": index + 1 if column < across - 1 and index < last else None,
        }[reading_direction(self, key)]

    def _first_in_view(self) -> int:
        return next((row.index for row in self.rows if row.rect.y >= self.rect.y), 0)

    def _last_in_view(self) -> int:
        bottom = self.rect.y + self.rect.height
        whole = (row.index for row in self.rows if row.rect.y + row.rect.height <= bottom)
        return max(whole, default=self._first_in_view())

    def _click(self, row: ListRow, press: Press) -> None:
        self._clicked_at = press.window_position
        self.focus()
        if not self.destroyed:
            self._catch_up_with({row.index: row.item})
        index = row.index
        if self.destroyed or self._rows.get(index) is not row:
            return
        is_same = self._last_clicked is row or any(item is row.item for item in self._clicked_before.values())
        again, self._last_clicked, self._clicked_before = press.clicks % 2 == 0 and is_same, row, {}
        if press.button == "right":
            self._right_click(index)
            return
        self._go_to(index, press.modifiers, toggle=True)
        # A handler of the selection may have changed the data, and put another item in this one's place.
        if self.destroyed or self._rows.get(self.current_index or 0) is not row:
            return
        if again and not press.modifiers:
            self._double_click(row, press)
        elif self.selection_mode == "none":
            self.activate()

    def _double_click(self, row: ListRow, press: Press) -> None:
        self.activate()

    def _catch_up_with(self, seen: dict[int, T]) -> None:
        """An item that was replaced with no `refresh` must not get what was meant for the one in sight."""
        items = self._source
        if len(items) != self._count or any(at >= len(items) or items[at] is not seen[at] for at in seen):
            self.refresh()

    def _travel_to(self, index: int, modifiers: events.Modifiers) -> None:
        """Go to an item by keys or pad, which scrolls the views around the list too."""
        self._go_to(index, modifiers)
        if not self.destroyed and (row := self._row_at(self.current_index)) is not None:
            row.scroll_into_view()

    def _places_of(self, old: Mapping[int, T], source: Self) -> dict[int, int]:
        """Where some items of `source`, a list that this one replaces, are now, by their indices there."""
        return relocate(old, self.items, self._item_key, 0)

    def _renewed_row(self, row: ListRow) -> Any:
        """As `renewed`, for the row that is clicked."""
        index, item = row.index, row.item
        heir = renewed(self).element
        if heir is self:
            return row
        return heir._row_for(index, item, self) if heir is not None and is_usable(heir) else None

    def _row_for(self, index: int, item: T, source: Self) -> ListRow | None:
        """The row of an item of a list that this one replaces. It scrolls there if it must."""
        place = self._places_of({index: item}, source).get(index)
        if place is not None and self._row_at(place) is None:
            self.scroll_to_index(place)
        return self._row_at(place)

    def _row_at(self, index: int | None) -> ListRow | None:
        return next((row for row in self.rows if row.index == index), None)

    def _right_click(self, index: int) -> None:
        item = self.items[index]
        self._go_to(index, _TOGGLES if index in self._selected else _NO_MODIFIERS)
        if not self.destroyed:
            with self._menus.noting(self.ui):
                self.on_right_clicked.emit(item)

    def _go_to(self, index: int, modifiers: events.Modifiers = _NO_MODIFIERS, toggle: bool = False) -> None:
        """Make an item current, as the player would: Shift selects a range, and Ctrl keeps the selection."""
        items, mode, before = self.items, self.selection_mode, self.scroll_offset
        keeps = mode == "multiple" and bool(modifiers & _TOGGLES)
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

    def _make_row(self) -> ListRow:
        return _PressableRow(self)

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
            self._menus.close()


def _first_control(row: ListRow) -> SleekElement | None:
    return next((each for each in row.walk() if each.focusable and is_offered(each)), None)
