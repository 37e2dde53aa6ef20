"""The rows of a table: their cells, sideways scrolling, and editing."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from enum import Enum
from itertools import accumulate, islice
from numbers import Real
from typing import TYPE_CHECKING, Any, Self, TypeVar

from glazier import Press, Row, SleekElement, SleekLabel, SleekWrapper, events
from sleek.ancestry import holds_focus, put_in_order, reading_direction
from sleek.captions import Caption, is_flag
from sleek.choices.matching import Key, are_equal, can_change, places_by_reading, places_of_objects, relocate
from sleek.lists.cell_editors import CellEditor, converted, shown_text
from sleek.lists.list_row import TableCell
from sleek.lists.recycler import ListRow
from sleek.lists.table_column import TableColumn
from sleek.lists.table_row import TableRow
from sleek.lists.themed_length import ThemedLength
from sleek.lists.virtual_list import VirtualList

if TYPE_CHECKING:
    from sleek.lists.table import Table

T = TypeVar("T")

_MOST_READ = 2000
"""Rows that are read to know them by what they say. More would cost a frame."""

_STEPS = {"left": -1, "right": 1}
_SCROLL_STEP = 48.0
_MOST_SAMPLED = 1000


class _Editable(SleekWrapper):
    """A cell that a screen reader can open an editor on, or give a value to."""

    _row: ListRow

    def _edits(self, body: TableBody[Any], row: ListRow, column: TableColumn[Any]) -> Self:
        self._body, self._row, self._column = body, row, column
        return self.configure(classes="editable")

    def activate(self) -> None:
        self._body._go_to(self._row.index)
        if not self.destroyed:
            self._body._edit(self._row, self._column)

    def handle_set_value(self, value: str | float) -> None:
        column, item = self._column, self._row.item
        old = column.value(item)
        options = (False, True) if is_flag(old) else _options_of(column, old)
        with suppress(ValueError):  # the reader hears that the cell is as it was
            if options is None:
                new = converted(self.ui, value, self._body._model_for(column, old))
            else:
                names = [str(self._body._text_for(column, each)).casefold() for each in options]
                new = options[names.index(str(value).strip().casefold())]
            if not are_equal(new, old):
                self._body._store(item, column, new)


class _EditableText(_Editable, SleekLabel):
    pass


class _EditableCell(_Editable, TableCell):
    pass


class TableBody(VirtualList[T]):
    """The list under a table's header."""

    def __init__(self, table: Table[T], key: Key | None) -> None:
        super().__init__(
            table.ui,
            build_row=self._fill_row,
            key=key,
            row_height=ThemedLength(32),
            accessible_role="table",
        )
        self._table, self._columns = table, table._columns
        self._cells: dict[ListRow, dict[TableColumn[T], SleekElement]] = {}
        self._row_layout = TableRow(())
        self._current_column: TableColumn[T] | None = None
        """Of those that can be edited, the one that F2 edits."""
        self._editor: tuple[CellEditor, TableColumn[T]] | None = None
        self._shown_right_to_left = False
        self.axes = "both"

    def take_input_from(self, old: Self) -> None:
        if old._current_column is not None:
            self._current_column = {each.title: each for each in self._editable()}.get(
                old._current_column.title
            )
        super().take_input_from(old)

    def handle_scroll(self) -> None:
        if self._shown_right_to_left != self.is_right_to_left:
            self._shown_right_to_left = self.is_right_to_left
            self.refresh()
        super().handle_scroll()
        if not self.destroyed:
            self._table._header.position = (-self.scroll_offset[0], 0)
            self._table._header.size = (self.max_scroll_offset[0], self._table._header.size[1])
            self._place_editor()

    def handle_key(self, event: events.KeyDown) -> bool:
        if event.key == "f2" and not event.modifiers and self.ui.focused is self:
            return self._edit_current()
        return super().handle_key(event)

    def handle_pad(self, event: events.PadDown) -> bool:
        if event.button == "right_stick" and self.ui.focused is self:
            return self._edit_current()
        return super().handle_pad(event)

    def handle_direction(self, direction: events.Direction) -> bool:
        if direction not in _STEPS or self.ui.focused is not self:
            return super().handle_direction(direction)
        editable, now = self._editable(), self._column_to_edit()
        if now is not None and self.current_index is not None:
            place = editable.index(now) + _STEPS[reading_direction(self, direction)]
            if 0 <= place < len(editable):
                self._go_to_column(editable[place])
                return True
        return self.handle_scroll_by(_STEPS[direction] * _SCROLL_STEP, 0)

    def activate(self) -> None:
        """Confirm edits, unless the program has its own use for it."""
        if self._table.on_activated or not self._edit_current():
            super().activate()

    def _is_selection_bound(self) -> bool:
        return self._table.is_bound("selected_items") or super()._is_selection_bound()

    # Items that were replaced by changed ones

    def _places_of(self, old: Mapping[int, T], source: Self) -> dict[int, int]:
        """With no key, an item that has no equal goes by what it says.

        Rows that the filter hides are read too, or one of them could be taken for one that showed.
        """
        places, before, after = super()._places_of(old, source), source._table._source, self._table._source
        lost = {id(item): index for index, item in old.items() if index not in places and can_change(item)}
        if lost and self._item_key is None and max(len(before), len(after)) <= _MOST_READ:
            wanted = {at: lost[id(item)] for at, item in enumerate(before) if id(item) in lost}
            with suppress(Exception):  # a column may look its item up in a game that no longer has it
                found = places_by_reading(wanted, self._readings(before), self._readings(after))
                heirs = {id(after[place]): wanted[at] for at, place in found.items()}
                places |= {heirs[id(item)]: at for at, item in enumerate(self.items) if id(item) in heirs}
        return places

    def _readings(self, items: Sequence[T]) -> list[list[str]]:
        """The text of each column. A number is a figure, whatever words its caption puts before it."""
        shows = (
            column.value
            if isinstance(column.value(items[0]), Real | Decimal)
            else column.caption or column.value
            for column in self._columns.all
        )
        return [["" if cell is None else str(cell) for cell in map(show, items)] for show in shows]

    # Columns

    def _arrange_columns(self, layout: TableRow) -> None:
        self._row_layout, self._least_width = layout, layout.least_width
        if self._editor is not None and self._editor[1] not in self._columns.shown:
            self._editor[0].cancel_input()
        for row in self._cells:
            self._arrange_cells(row)
        self._decorate_all()
        self.request_scroll()

    def _arrange_cells(self, row: ListRow) -> None:
        row.layout = self._row_layout
        show_in_order(self._cells[row], self._columns.shown)

    def _column_widths(self) -> list[float]:
        return self._row_layout.widths(self._table._header.rect.width)

    def _span_of(self, column: TableColumn[T]) -> tuple[float, float]:
        """Where it starts, counted from the start of a row, and its width."""
        widths, place = self._column_widths(), self._columns.shown.index(column)
        return sum(widths[:place]), widths[place]

    def _reveal_column(self, column: TableColumn[T]) -> None:
        (start, width), (x, y) = self._span_of(column), self.scroll_offset
        if (wanted := min(max(x, start + width - self.rect.width), start)) != x:
            self.scroll_offset = (wanted, y)

    # Cells

    def _fill_row(self, row: ListRow) -> Callable[[T], None]:
        row.accessible_role = "row"
        made = {column: self._make_cell(row, column) for column in self._columns.all}
        self._cells[row] = {column: cell for column, (cell, _) in made.items()}
        row.on_destroyed.connect(self._cells.pop)
        self._arrange_cells(row)

        def show(item: T) -> None:
            for column in self._columns.shown:
                cell, show_cell = made[column]
                show_cell(item)
                if column.edit is not None:
                    cell.accessible_value = self._text_for(column, column.value(item))

        return show

    def _make_cell(self, row: ListRow, column: TableColumn[T]) -> tuple[SleekElement, Callable[[T], object]]:
        if column.build_cell is not None:
            justify: Any = {"left": "start", "right": "end"}.get(column.align, "center")
            cell = row.add(_EditableCell(row)._edits(self, row, column) if column.edit else TableCell(row))
            cell.configure(layout=Row(align="center", justify=justify), clip=True)
            cell.classes |= {"cell", column.align}
            show = column.build_cell(cell)
            if not callable(show):
                raise TypeError(f"build_cell must return the function that shows an item, not {show!r}.")
            return cell, show
        label = row.add(
            _EditableText(self.ui)._edits(self, row, column) if column.edit else self.ui.create_label()
        )
        label.classes |= {"cell", column.align}
        label.accessible_role = "cell"
        value = column.caption or column.value

        def show_text(item: T) -> None:
            label.text = self._text_for(column, value(item))

        return label, show_text

    def _text_for(self, column: TableColumn[T], value: object) -> Caption:
        if is_flag(value) and column.edit is not None and column.options is None:
            return self.ui.tr("Yes") if value else self.ui.tr("No")
        if isinstance(value, Real | Decimal) and self.is_right_to_left:
            return f"\u200e{shown_text(value)}"  # or a minus sign would go to the right of its digits
        return shown_text(value)

    def _decorate(self, row: ListRow) -> None:
        super()._decorate(row)
        current = self._column_to_edit() if row.index in self._current else None
        for column, cell in self._cells[row].items():
            if column.edit is not None:
                cell.classes.toggle("current", column is current)

    # Editing

    def _editable(self) -> list[TableColumn[T]]:
        return [column for column in self._columns.shown if column.edit is not None]

    def _column_to_edit(self) -> TableColumn[T] | None:
        editable = self._editable()
        return self._current_column if self._current_column in editable else next(iter(editable), None)

    def _go_to_column(self, column: TableColumn[T]) -> None:
        self._current_column = column
        self._decorate_all()
        self._reveal_column(column)

    def _column_at(self, row: ListRow, x: float) -> TableColumn[T] | None:
        along = row.rect.width - x if self.is_right_to_left else x
        ends = zip(self._columns.shown, accumulate(self._column_widths()), strict=True)
        return next((column for column, end in ends if along < end), None)

    def _click(self, row: ListRow, press: Press) -> None:
        if (column := self._column_at(row, press.x)) in self._editable():
            self._current_column = column
        super()._click(row, press)

    def _double_click(self, row: ListRow, press: Press) -> None:
        column = self._column_at(row, press.x)
        if column is not None and column.edit is not None:
            self._edit(row, column)
        else:
            super().activate()

    def _edit_current(self) -> bool:
        self._catch_up_with(self._current)
        column, index = self._column_to_edit(), self.current_index
        if column is None or index is None:
            return False
        self._edit_at(index, column)
        return True

    def _edit_at(self, index: int, column: TableColumn[T]) -> None:
        self.scroll_to_index(index)
        if (row := self._row_at(index)) is not None:
            self._edit(row, column)

    def _edit(self, row: ListRow, column: TableColumn[T]) -> None:
        if self._editor is not None:
            self._editor[0].cancel_input()
        self._go_to_column(column)
        value = column.value(row.item)
        if is_flag(value) and column.options is None:
            with suppress(ValueError):
                self._store(row.item, column, not value)
        else:
            self._open_editor(row, column).begin()

    def _open_editor_on(self, item: T, column: TableColumn[T]) -> CellEditor | None:
        """An editor that has no focus yet, if that cell shows and has one."""
        index = self._index_of(item)
        is_switch = is_flag(column.value(item)) and column.options is None
        if index is None or is_switch or column not in self._editable():
            return None
        self._current_column = column
        self.scroll_to_index(index)
        # Hooks wait while focus is being reported, so a new table may have no rows yet.
        if self._row_at(index) is None:
            self.handle_scroll()
        row = self._row_at(index)
        return None if row is None else self._open_editor(row, column)

    def _index_of(self, item: T) -> int | None:
        self._table.finish()
        if found := places_of_objects([item], self.items, self._item_key):
            return found[0]
        return relocate({0: item}, self.items, self._item_key, 0).get(0)

    def _open_editor(self, row: ListRow, column: TableColumn[T]) -> CellEditor:
        value = column.value(row.item)

        def store(new: object) -> None:
            self._table.finish()  # while it is busy, the row may show an object that the game has replaced
            if not editor.destroyed:
                self._store(row.item, column, new)

        def leave(step: int) -> None:
            self._editor = None
            if self.destroyed:
                return
            if holds_focus(editor) or self.ui.focused is None:
                self.focus(inherit=self.ui.focused is not None)
            typed_in = [each for each in self._editable() if not is_flag(each.value(row.item))]
            if step and column in typed_in and self._rows.get(row.index) is row:
                line, place = divmod(row.index * len(typed_in) + typed_in.index(column) + step, len(typed_in))
                if 0 <= line < self._count:
                    self._go_to(line)
                    if not self.destroyed:
                        self._edit_current_in(typed_in[place])

        model, options = self._model_for(column, value), _options_of(column, value)
        editor = CellEditor(self._table, value, model, options, store, leave)
        editor._control.accessible_name = column.title
        editor.classes = column.align
        self._editor = (row.add(editor), column)
        self._place_editor()
        return editor

    def _model_for(self, column: TableColumn[T], value: object) -> object:
        """An empty cell takes the kind of value that others in its column have."""
        others = map(column.value, islice(self.items, _MOST_SAMPLED))
        return next((each for each in others if each is not None), None) if value is None else value

    def _edit_current_in(self, column: TableColumn[T]) -> None:
        self._current_column = column
        self._edit_current()

    def _place_editor(self) -> None:
        if self._editor is not None and not self._editor[0].destroyed:
            editor, column = self._editor
            start, width = self._span_of(column)
            editor.configure(position=(start, 0), size=(width, 0))

    def _store(self, item: T, column: TableColumn[T], value: Any) -> None:
        table = self._table
        if column.edit is not None:
            column.edit(item, value)
        if not table.destroyed:
            self.refresh()  # a large table takes a few frames to sort again, and the cell must not wait
            table.refresh()
        if not table.destroyed:
            table.on_edited.emit(item, column.title)


def _options_of(column: TableColumn[Any], value: object) -> Sequence[Any] | None:
    if column.options is None and isinstance(value, Enum):
        return list(dict.fromkeys([*type(value), value]))  # a mixture of flags is no member
    return column.options


def show_in_order(elements: dict[TableColumn[Any], Any], shown: list[TableColumn[Any]]) -> None:
    """Of one element for each column, show those of these columns, in this order."""
    for column, element in elements.items():
        element.visible = column in shown
    put_in_order([elements[column] for column in shown])
