"""A button that opens a list of its options."""

from collections.abc import Callable, Iterable
from typing import Any, Unpack

import glazier
from glazier import Column, IGlazier, Property, SleekBox, SleekButton, SleekWrapper, checks, events
from glazier.types import Bindable
from sleek import icons
from sleek.ancestry import glass_for_popup, is_usable
from sleek.choices.choice import Choice, ChoiceProps, Option, T
from sleek.choices.matching import can_change, relocate
from sleek.choices.typeahead import TypeAhead
from sleek.lists.recycler import ListRow
from sleek.lists.virtual_list import VirtualList
from sleek.renewal import Heir, place_of_lookalike, renewed

_ARROW_ROOM = 32
_ROW_PADDING = 10
_MOST_MEASURED = 200
_WIDEST = 480


class DropdownProps(ChoiceProps[Option], glazier.props.ButtonProps, total=False):
    """The keywords of `Dropdown`."""

    placeholder: Bindable[str]
    max_rows: Bindable[int]


class _Options(VirtualList[Any]):
    """Asks for the height of its rows, and makes do with less where the window has no room."""

    _rows_wanted = 0

    def measure(self, width: float | None) -> tuple[float, float]:
        return 0.0, self._rows_wanted * (self.row_height or 0)

    def show_current(self) -> None:
        if self._rows_wanted:
            self.scroll_to_index(self.current_index or 0)


class DropdownList(SleekWrapper, SleekBox):
    """The popup of a `Dropdown`. Typing goes to the option that starts with what was typed."""

    def __init__(self, dropdown: "Dropdown[Any]") -> None:
        ui = dropdown.ui
        super().__init__(ui, layout=Column(), classes=glass_for_popup(dropdown) or "raised")
        self._dropdown = dropdown
        self._finder = TypeAhead(ui)
        self._longest: str | None = None
        self._view = self.add(
            _Options(ui, dropdown.options, build_row=self._build_row, selection_mode="none")
        )
        self._view.on_activated.connect(self._pick)
        self._view.current_index = dropdown.index or 0
        self._view.on_resized.connect(_Options.show_current)
        self.on_dismissed.connect(lambda _: dropdown.close())

    def fit(self) -> None:
        """Show the options, and take their size. It must be open, to have its style."""
        dropdown, view = self._dropdown, self._view
        view.items = dropdown.options
        if self.destroyed:
            return
        longest = max(map(str, map(dropdown.caption, dropdown.options[:_MOST_MEASURED])), key=len)
        if longest != self._longest:
            self._make_room_for(longest)
        view._rows_wanted = min(len(dropdown.options), dropdown.max_rows)
        view.repaint(resize=True)

    def _make_room_for(self, longest: str) -> None:
        self._longest = longest
        sample = self.add(self.ui.create_label(longest, ignore_layout=True, single_line=True))
        top, right, bottom, left = checks.edges(sample.padding)  # reading a style brings its font up to date
        width, height = sample.measure(None)
        sample.destroy()
        width = min(width + left + right + 2 * _ARROW_ROOM, _WIDEST, self.ui.size[0] - 2 * _ROW_PADDING)
        self._view.configure(
            row_height=round(height + top + bottom) + round(_ROW_PADDING * self.part_scale),
            min_size=(max(width, 0), None),
        )

    def handle_key(self, event: events.KeyDown) -> bool:
        return self._finder.wants(event)

    def handle_typed(self, text: str) -> bool:
        view, caption = self._view, self._dropdown.caption
        found = self._finder.find(
            text, view.current_index, len(view.items), lambda at: caption(view.items[at])
        )
        if found is not None:
            view.current_index = found
            view.scroll_to_index(found)
        return True

    def _build_row(self, row: ListRow) -> Callable[[Any], None]:
        label = row.add(self.ui.create_label(grow=1, min_size=(0, None)))
        check = row.add(self.ui.create_image(icons.CHECK, classes="check"))

        def show(option: Any) -> None:
            label.text = self._dropdown.caption(option)
            check.visible = row.index == self._dropdown.index

        return show

    def _pick(self, view: VirtualList[Any], _: object) -> None:
        dropdown, index = self._dropdown, view.current_index
        options = dropdown.options
        dropdown.close()
        # Closing moves focus, and a handler of that may have given it other options.
        if not dropdown.destroyed and index is not None:
            index = relocate({index: options[index]}, dropdown.options, None, 0).get(index)
            if index is not None:
                dropdown._choose_in_heir(index)


class Dropdown(Choice[T], SleekButton):
    """Shows the chosen option, and opens a list of them all. Only the rows in sight are made."""

    placeholder = Property("", changed="show_value")
    """The caption while no option is chosen."""
    max_rows = Property(10, check=checks.count)
    """How many options show before the list scrolls."""

    def __init__(
        self, ui: IGlazier, options: Bindable[Iterable[T]], **props: Unpack[DropdownProps[T]]
    ) -> None:
        super().__init__(ui, **props)
        self.accessible_role, self.accessible_expanded = "combobox", False
        self.single_line = True
        self.style["padding-right"] = _ARROW_ROOM
        arrow = self.add(ui.create_image(icons.CHEVRON_DOWN, classes="arrow", ignore_layout=True))
        arrow.configure(position=(-9, 0), position_scale=(1, 0.5), pivot=(1, 0.5), follows_direction=True)
        self._list: DropdownList | None = None
        self.options = options

    @property
    def is_open(self) -> bool:
        """Whether its list shows."""
        return self._list is not None and not self._list.destroyed

    def open(self) -> None:
        """Show the list, unless there are no options."""
        if self.options and not self.is_open:
            choices = self._list = DropdownList(self)
            self.accessible_expanded = True
            self.open_popup(choices, match_width=True)
            if not choices.destroyed:
                choices.fit()

    def close(self) -> None:
        """Hide the list."""
        if self._list is not None:
            self._list.destroy()
        self._list, self.accessible_expanded = None, False

    def activate(self) -> None:
        self.open()
        if not self.destroyed:
            super().activate()

    def _choose_in_heir(self, index: int) -> None:
        """Choose in the dropdown that takes its place, if it was built for an object that is gone."""
        options, caption, shown = self.options, self.caption, self.index
        heir, is_copy = self._renewed()
        if heir is self:
            self.choose(index)
        elif heir is not None and is_usable(heir):

            def place_of(at: int) -> int | None:
                place = relocate({at: options[at]}, heir.options, None, 0).get(at)
                if place is not None or not can_change(options[at]):
                    return place
                before = [str(caption(each)) for each in options]
                return place_of_lookalike(at, before, [str(heir.caption(o)) for o in heir.options], is_copy)

            if (place := place_of(index)) is None:
                return
            # With no binding, the option that it starts at need not be the game's, so this is still news.
            if place == heir.index and index != shown and not any(map(heir.is_bound, ("value", "index"))):
                heir.index = None if shown is None else place_of(shown)
            heir.choose(place)

    def _renewed(self) -> "Heir[Dropdown[T]]":
        return renewed(self)

    def show_options(self) -> None:
        if self._list is not None and self.is_open:
            self._list.fit() if self.options else self.close()
        if not self.destroyed:
            self.show_value()

    def show_value(self) -> None:
        self.text = self.accessible_value = self._chosen_caption(self.placeholder)
        self.classes.toggle("unanswered", self.index is None)
        if self._list is not None and self.is_open:
            self._list._view.refresh()
