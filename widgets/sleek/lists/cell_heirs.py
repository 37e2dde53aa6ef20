"""Moving a cell's open editor to the table that replaces its own."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from sleek.ancestry import lineage
from sleek.choices.matching import can_change, places_by_reading, relocate
from sleek.lists.cell_editors import CellEditor
from sleek.lists.list_row import ListRow
from sleek.lists.table_column import TableColumn
from sleek.renewal import place_of_lookalike

if TYPE_CHECKING:
    from sleek.lists.table import Table


def pass_editor(table: Table[Any], heir: Table[Any] | None, is_copy: bool) -> None:
    """Making the new editor scrolls its row into view, so the view is then put back."""
    if table._body._editor is None:
        return
    (editor, column), new = table._body._editor, None
    if heir is not None and heir.enabled and (cell := _same_cell(editor, column, table, heir, is_copy)):
        new = heir._body._open_editor_on(*cell)
    editor.give_way_to(new)
    if heir is not None and new is not None and not heir.destroyed:
        heir._body.scroll_offset = table._body.scroll_offset


def _same_cell(
    editor: CellEditor, column: TableColumn[Any], table: Table[Any], heir: Table[Any], is_copy: bool
) -> tuple[Any, TableColumn[Any]] | None:
    before, after = ([each.title for each in side._columns.all] for side in (table, heir))
    number = place_of_lookalike(table._columns.all.index(column), before, after, is_copy)
    place = _place_of(_item_under(editor), table, heir, is_copy)
    return None if number is None or place is None else (heir.items[place], heir._columns.all[number])


def _item_under(editor: CellEditor) -> object:
    return next(each.item for each in lineage(editor) if isinstance(each, ListRow))


def _place_of(item: object, table: Table[Any], heir: Table[Any], is_copy: bool) -> int | None:
    if (key := heir._body._item_key) is not None:
        return relocate({0: item}, heir.items, key, 0).get(0)
    index = next((at for at, each in enumerate(table.items) if each is item), None)
    place = relocate({index or 0: item}, heir.items, None, 0).get(index or 0)
    if place is not None or index is None or not (heir.items and can_change(item)):
        return place
    before, after = (side._body._readings(side.items) for side in (table, heir))
    if is_copy and before == after:
        return index
    return places_by_reading([index], before, after).get(index)
