"""A list of any length, worked by keys, a pad or the pointer."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Self, TypeVar, Unpack

from glazier import IGlazier, Press, Signal, SleekElement, events
from glazier.types import Bindable, Pair
from sleek.ancestry import holds_focus, is_offered, is_usable, reading_direction
from sleek.choices.matching import Key
from sleek.lists.item_menus import ItemMenus
from sleek.lists.recycler import ListRow, RecyclerProps, RowBuilder, text_row
from sleek.lists.selection import NO_MODIFIERS, TOGGLES, SelectingList, SelectionMode
from sleek.renewal import renewed

if TYPE_CHECKING:
    from sleek.containers.context_menu import ContextMenu

T = TypeVar("T")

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


class VirtualList(SelectingList[T]):
    """Shows `items` through a screenful of recycled rows. The list, not a row, holds focus."""

    on_activated = Signal[T]()
    """An item was double-clicked, or confirmed by Enter or the pad."""
    on_right_clicked = Signal[T]()
    """An item was right-clicked, or the menu key or the pad's X pressed on it."""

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
        self._arrow_held = False
        self._last_clicked: ListRow | None = None
        self._clicked_before: dict[int, T] = {}
        """The item that was last clicked in the list that this one replaced, until the next click."""
        self._clicked_at: Pair | None = None
        self._menus = ItemMenus()
        self.configure(selection_mode=selection_mode, focusable=True, accessible_role="listbox", items=items)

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
        if key == "a" and multiple and modifiers & TOGGLES:
            self._select(dict(enumerate(self.items)))
        elif key == "space" and multiple and index is not None:
            self._go_to(index, TOGGLES, toggle=True)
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
            self._travel_to(target, NO_MODIFIERS if by_key or self.selection_mode != "multiple" else TOGGLES)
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

    def _travel_to(self, index: int, modifiers: events.Modifiers) -> None:
        """Go to an item by keys or pad, which scrolls the views around the list too."""
        self._go_to(index, modifiers)
        if not self.destroyed and (row := self._row_at(self.current_index)) is not None:
            row.scroll_into_view()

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
        self._go_to(index, TOGGLES if index in self._selected else NO_MODIFIERS)
        if not self.destroyed:
            with self._menus.noting(self.ui):
                self.on_right_clicked.emit(item)

    def _make_row(self) -> ListRow:
        return _PressableRow(self)

    def _leave_item(self) -> None:
        self._menus.close()


def _first_control(row: ListRow) -> SleekElement | None:
    return next((each for each in row.walk() if each.focusable and is_offered(each)), None)
