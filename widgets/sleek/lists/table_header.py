"""A table's headers, by which the player sorts, resizes, moves and hides its columns."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from glazier import Press, SleekButton, SleekElement, SleekWrapper, events
from sleek.ancestry import reading_direction
from sleek.captions import Caption
from sleek.containers.context_menu import ContextMenu, MenuItem, Separator
from sleek.lists.table_column import WIDEST, TableColumn, allowed_width

if TYPE_CHECKING:
    from sleek.lists.table import Table

_GRIP = 9.0
_NUDGE = 16.0
_STEPS = {"left": -1, "right": 1}


class ColumnGrip(SleekWrapper):
    """The end of a header, which is dragged to resize its column. To a screen reader it is a slider."""

    keeps_drag = True
    minimum, maximum = 0.0, WIDEST

    def __init__(self, header: ColumnHeader) -> None:
        ui = header.ui
        super().__init__(ui, size=(_GRIP, 0), size_scale=(0, 1), position_scale=(1, 0), pivot=(1, 0))
        self.configure(follows_direction=True, blocks_pointer=True, cursor="ew-resize", ignore_layout=True)
        self.accessible_role = "slider"
        self.accessible_name = ui.tr("Width of {column}", column=lambda: str(header._column.title))
        line = self.add(ui.create_frame(classes="line", size_scale=(0, 0.5), follows_direction=True))
        line.configure(position_scale=(1, 0.5), pivot=(1, 0.5), size=(1, 0))
        self._header = header
        self._first_width = 0.0

    def handle_press(self, press: Press) -> bool:
        self._first_width = self._header.rect.width
        return press.button == "left"

    def handle_drag(self, press: Press) -> None:
        """By how far the pointer went, since narrowing a column may scroll the table under it."""
        gone, _ = press.moved_in(self)
        self._header._resize(self._first_width + (-gone if self.is_right_to_left else gone))

    def handle_release(self, press: Press) -> None:
        if press.clicks == 2 and press.moved == (0, 0):
            self._header._resize(None)

    def handle_direction(self, direction: events.Direction) -> bool:
        self._header._widen(_STEPS.get(direction, 0))
        return True

    def handle_set_value(self, value: str | float) -> None:
        if not isinstance(value, str):
            self._header._resize(value)


class ColumnHeader(SleekWrapper, SleekButton):
    """One column's. It matches `:checked` while the table is sorted by it."""

    def __init__(self, table: Table[Any], column: TableColumn[Any]) -> None:
        super().__init__(table.ui, text=column.title, classes=column.align, accessible_role="columnheader")
        self._table, self._column, self._columns = table, column, table._columns
        self._grip = self.add(ColumnGrip(self))
        self._is_carried = False
        self.single_line = True
        self.classes.toggle("unsortable", not column.sortable)
        self.on_right_clicked.connect(lambda _: self._open_menu())
        self.on_resized.connect(lambda _: self._grip.configure(accessible_value=round(self.rect.width)))

    def activate(self) -> None:
        self._table._sort_by(self._column) if self._column.sortable else self._open_menu()

    def handle_focus(self, focused: bool) -> None:
        if focused and not self.hovered and self._column in self._columns.shown:
            self._table._body._reveal_column(self._column)

    def handle_key(self, event: events.KeyDown) -> bool:
        step = _STEPS.get(reading_direction(self, event.key))
        action = {frozenset(["shift"]): self._widen, frozenset(["ctrl"]): self._move}.get(event.modifiers)
        if step is None or action is None or not self._table.adjustable:
            return super().handle_key(event)
        action(step)
        return True

    def handle_drag_start(self, press: Press) -> bool:
        # A finger's swipe is left to the header's bar, which scrolls by it.
        self._is_carried = self._table.adjustable and not press.touch
        self.classes.toggle("carried", self._is_carried)
        return self._is_carried

    def handle_drag(self, press: Press) -> None:
        """It trades places with a neighbour once the pointer would still be over it afterwards."""
        if self._is_carried:
            self.classes.add("carried")
            shown, along, width = self._columns.shown, self._along(press), self.rect.width
            widths, place = self._table._body._column_widths(), shown.index(self._column)
            step, beyond = (1, along - width) if along > 0 else (-1, -along)
            steps = 0
            while beyond > 0 and 0 <= (other := place + steps + step) < len(shown):
                if beyond < widths[other] - width:
                    break
                steps, beyond = steps + step, beyond - widths[other]
            self._move(steps)

    def handle_release(self, press: Press) -> None:
        if self._is_carried:
            self._put_down()
        else:
            super().handle_release(press)

    def handle_press(self, press: Press) -> bool:
        self._put_down()
        return super().handle_press(press)

    def handle_press_cancelled(self) -> None:
        self.classes.discard("carried")

    def _put_down(self) -> None:
        self._is_carried = False
        self.classes.discard("carried")

    def _along(self, press: Press) -> float:
        """How far the pointer is from where the column starts."""
        x = self.to_local(press.window_position)[0]
        return self.rect.width - x if self.is_right_to_left else x

    def _widen(self, steps: int) -> None:
        self._resize(self.rect.width + steps * _NUDGE)

    def _resize(self, width: float | None) -> None:
        columns, before = self._columns, dict(self._columns.widths)
        if width is None:
            columns.widths.pop(self._column, None)
        elif (width := round(allowed_width(self._column, width))) != round(self.rect.width):
            # Flexible columns before it would give way, and its end would not stay under the pointer.
            earlier = columns.shown[: columns.shown.index(self._column)]
            for column, now in zip(earlier, self._table._body._column_widths(), strict=False):
                if column.width is None:
                    columns.widths.setdefault(column, now)
            columns.widths[self._column] = width
        if columns.widths != before:
            self._table._columns_adjusted()

    def _move(self, steps: int) -> None:
        shown = self._columns.shown
        if steps and self._column in shown and 0 <= (place := shown.index(self._column) + steps) < len(shown):
            shown.remove(self._column)
            shown.insert(place, self._column)
            self._table._columns_adjusted()

    def _toggle(self, column: TableColumn[Any]) -> None:
        self._columns.toggle(column)
        self._table._columns_adjusted()

    def _reset(self) -> None:
        self._columns.shown, self._columns.widths = list(self._columns.all), {}
        self._table._columns_adjusted()

    def _open_menu(self) -> None:
        """It has all that dragging does, for pads and screen readers."""
        if not self._table.adjustable:
            return
        ui, shown = self.ui, self._columns.shown
        menu = ContextMenu(ui, on_dismissed=SleekElement.destroy)

        def add(text: Caption, action: Callable[[], None], **props: Any) -> None:
            def picked(_: MenuItem) -> None:
                menu.destroy()
                action()

            menu.add(MenuItem(ui, text, on_clicked=picked, **props))

        for number, column in enumerate(self._columns.all, 1):
            title = column.title or ui.tr("Column {number}", number=number)
            add(title, partial(self._toggle, column), checked=column in shown, enabled=shown != [column])
        menu.add(Separator(ui))
        add(ui.tr("Wider"), partial(self._widen, 2))
        add(ui.tr("Narrower"), partial(self._widen, -2))
        for text, direction in ((ui.tr("Move left"), "left"), (ui.tr("Move right"), "right")):
            step = _STEPS[reading_direction(self, direction)]
            add(text, partial(self._move, step), enabled=0 <= shown.index(self._column) + step < len(shown))
        add(ui.tr("Reset columns"), self._reset)
        # The table owns it, because a popup takes its owner's text style and a header's is small and bold.
        menu.open(self._table, at=self.to_window((self.rect.width * self.is_right_to_left, self.rect.height)))


class HeaderBar(SleekWrapper):
    """Holds the headers, and moves sideways with the rows."""

    def __init__(self, table: Table[Any]) -> None:
        super().__init__(table.ui, classes="header", size_scale=(1, 0), accessible_role="row")
        self.follows_direction = True
        self._table = table

    def handle_wheel(self, event: events.Wheel) -> bool:
        return self._table.body.handle_wheel(event)

    def handle_drag_start(self, press: Press) -> bool:
        return self._table.body.max_scroll_offset[0] > 0 and abs(press.moved[0]) > abs(press.moved[1])

    def handle_drag(self, press: Press) -> None:
        self._table.body.handle_scroll_by(-press.delta[0], 0)
