"""A button that opens a list of its options."""

from collections.abc import Callable, Iterable
from typing import Any, Unpack

import glazier
from glazier import Column, IGlazier, Property, SleekBox, SleekButton, SleekWrapper, checks, events
from glazier.types import Timer
from sleek import icons
from sleek.ancestry import is_on_glass
from sleek.choices.choice import Choice, ChoiceProps, T
from sleek.lists.recycler import ListRow
from sleek.lists.virtual_list import VirtualList

_ARROW_ROOM = 32
_ROW_PADDING = 10
_TYPING_SECONDS = 0.8
_MOST_MEASURED = 200
_WIDEST = 480


class DropdownProps(ChoiceProps, glazier.props.ButtonProps, total=False):
    """The keywords of `Dropdown`."""

    placeholder: str
    max_rows: int


class DropdownList(SleekWrapper, SleekBox):
    """The popup of a `Dropdown`. Typing goes to the option that starts with what was typed."""

    def __init__(self, dropdown: "Dropdown[Any]") -> None:
        ui, count = dropdown.ui, len(dropdown.options)
        super().__init__(ui, layout=Column(), classes="glass-dynamic" if is_on_glass(dropdown) else "raised")
        self._dropdown = dropdown
        self._typed = ""
        self._typing: Timer | None = None
        self._view = self.add(VirtualList(ui, range(count), build_row=self._build_row, selection_mode="none"))
        self._view.on_activated.connect(self._pick)
        self.on_dismissed.connect(lambda _: dropdown.close())

    def fit(self) -> None:
        """Take the size of the options, and show the chosen one. It must be open, to have its style."""
        dropdown, count = self._dropdown, len(self._dropdown.options)
        sample = self.add(self.ui.create_label(ignore_layout=True, text_overflow="visible"))
        sample.text = max(map(dropdown.caption, dropdown.options[:_MOST_MEASURED]), key=len)
        rect = sample.rect
        if self.destroyed:  # reading a rectangle runs layout, and its handlers
            return
        width, row_height = rect.width + 2 * _ARROW_ROOM, round(rect.height) + _ROW_PADDING
        sample.destroy()
        rows = max(1, min(count, dropdown.max_rows, int(self.ui.size[1] / row_height) - 1))
        self._view.configure(row_height=row_height, size=(None, rows * row_height))
        self._view.min_size = (min(width, _WIDEST, max(0, self.ui.size[0] - 2 * _ROW_PADDING)), None)
        self._go_to(dropdown.index or 0)

    def handle_key(self, event: events.KeyDown) -> bool:
        letter = " " if event.key == "space" and self._typed else event.key
        if len(letter) != 1 or event.modifiers - {"shift"}:
            return False
        if self._typing is not None:
            self._typing.cancel()
        self._typing = self.ui.call_later(_TYPING_SECONDS, self._forget_typing)
        self._typed += letter
        start = self._view.current_index or 0
        found = self._search(self._typed, start) if len(self._typed) > 1 else None
        if (
            found is None and len(set(self._typed)) == 1
        ):  # one letter again and again goes through its options
            found = self._search(letter, start + 1)
        if found is not None:
            self._go_to(found)
        return True

    def _search(self, prefix: str, start: int) -> int | None:
        options, caption, prefix = self._dropdown.options, self._dropdown.caption, prefix.casefold()
        indices = (index % len(options) for index in range(start, start + len(options)))
        return next((each for each in indices if caption(options[each]).casefold().startswith(prefix)), None)

    def _forget_typing(self) -> None:
        self._typed = ""

    def _go_to(self, index: int) -> None:
        self._view.current_index = index
        self._view.scroll_to_index(index)

    def _build_row(self, row: ListRow) -> Callable[[int], None]:
        label = row.add(self.ui.create_label(grow=1, min_size=(0, None)))
        check = row.add(self.ui.create_image(icons.CHECK, classes="check"))

        def show(index: int) -> None:
            label.text = self._dropdown.caption(self._dropdown.options[index])
            check.visible = index == self._dropdown.index

        return show

    def _pick(self, _: object, index: int) -> None:
        self._dropdown.close()
        self._dropdown.choose(index)


class Dropdown(Choice[T], SleekButton):
    """Shows the chosen option, and opens a list of them all. Only the rows in sight are made."""

    placeholder = Property("", changed="show_value")
    """The caption while no option is chosen."""
    max_rows = Property(10, check=checks.count)
    """How many options show before the list scrolls."""

    def __init__(self, ui: IGlazier, options: Iterable[T], **props: Unpack[DropdownProps]) -> None:
        super().__init__(ui, **props)
        self.accessible_role, self.accessible_expanded = "combobox", False
        self.style["padding-right"] = _ARROW_ROOM
        arrow = self.add(ui.create_image(icons.CHEVRON_DOWN, classes="arrow", ignore_layout=True))
        arrow.configure(position=(-9, 0), position_scale=(1, 0.5), pivot=(1, 0.5))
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

    def show_options(self) -> None:
        was_open = self.is_open
        self.close()
        self.show_value()
        if was_open:
            self.open()

    def show_value(self) -> None:
        self.text = self.placeholder if self.index is None else self.caption(self.options[self.index])
        self.accessible_value = self.text
        self.classes.toggle("unanswered", self.index is None)
        if self._list is not None and self.is_open:
            self._list._view.refresh()
