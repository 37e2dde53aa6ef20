"""A virtual list with columns, which sorts and filters without holding up a frame."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from math import inf
from time import perf_counter
from typing import Any, Generic, Literal, TypeAlias, TypeVar, Unpack

import glazier
from glazier import IGlazier, Property, Signal, SleekBox, SleekButton, SleekElement, SleekWrapper, checks
from sleek import icons
from sleek.choices.matching import Key
from sleek.lists import ordering
from sleek.lists.recycler import ListRow, check_items
from sleek.lists.table_row import TableRow
from sleek.lists.virtual_list import SelectionMode, VirtualList

T = TypeVar("T")
ColumnAlign: TypeAlias = Literal["left", "center", "right"]

_HEADER_HEIGHT = 34.0
_SECONDS_A_FRAME = 0.005
_SMALL = 5000
"""Up to this many items are sorted and filtered at once."""


@dataclass(frozen=True, eq=False)
class TableColumn(Generic[T]):
    """One column of a `Table`."""

    title: str
    value: Callable[[T], Any]
    """Gives what an item sorts by, and unless `caption` or `build_cell` says otherwise what it shows."""
    _: KW_ONLY
    width: float | None = None
    """In points. Columns with none share what is left, by `grow`."""
    grow: float = 1.0
    align: ColumnAlign = "left"
    sortable: bool = True
    caption: Callable[[T], str] | None = None
    """Gives an item's cell, which is shown literally."""
    build_cell: Callable[[SleekElement], Callable[[T], object]] | None = None
    """Adds children to a new cell, and returns the function that shows an item in them."""

    def __post_init__(self) -> None:
        rules: dict[str, Callable[[Any], Any]] = {
            "title": checks.text,
            "value": checks.function,
            "width": checks.optional(checks.positive),
            "grow": checks.positive,
            "align": checks.one_of(ColumnAlign),
            "sortable": checks.boolean,
            "caption": checks.optional(checks.function),
            "build_cell": checks.optional(checks.function),
        }
        for name, check in rules.items():
            checks.named("TableColumn", name, check, getattr(self, name))


class TableProps(glazier.props.BoxProps, total=False):
    """The keywords of `Table`."""

    row_height: float | None
    selected_items: Iterable[Any]
    on_sorted: Callable[[Any], object]
    on_arranged: Callable[[Any], object]
    on_selection_changed: Callable[[Any, list[Any]], object]
    on_activated: Callable[[Any, Any], object]
    on_right_clicked: Callable[[Any, Any], object]


class Table(SleekWrapper, SleekBox, Generic[T]):
    """Items in columns, under headers that sort them. `body` is the `VirtualList` of those shown."""

    on_sorted = Signal[()]()
    """The player pressed a header, which changed `sort_column` or `descending`."""
    on_arranged = Signal[()]()
    """`body.items` has caught up with a change of the items, the filter or the order."""
    on_selection_changed = Signal[list[T]]()
    """The player changed the selection. The value is `selected_items`."""
    on_activated = Signal[T]()
    """An item was double-clicked, or confirmed by Enter or the pad."""
    on_right_clicked = Signal[T]()
    """An item was right-clicked, or the menu key or the pad's X pressed on it."""

    descending = Property(False, changed="_reorder")
    """Whether the greatest value comes first. `None` and NaN come last either way."""
    filter = Property[Callable[[Any], object] | None](
        None, check=checks.optional(checks.function), changed="_reorder"
    )
    """Says which items are shown."""

    def __init__(
        self,
        ui: IGlazier,
        columns: Sequence[TableColumn[T]],
        items: Sequence[T] = (),
        *,
        key: Key | None = None,
        selection_mode: SelectionMode = "single",
        sort_column: str | None = None,
        descending: bool = False,
        filter: Callable[[T], object] | None = None,
        **props: Unpack[TableProps],
    ) -> None:
        super().__init__(ui, **props)
        self._columns = checks.named(type(self).__name__, "columns", _check_columns, columns)
        self._source: Sequence[T] = ()
        self._sorted_by: TableColumn[T] | None = None
        self._orders: dict[TableColumn[T], tuple[list[T], list[T]]] = {}
        self._job: Iterator[str | None] | None = None
        self._timer: glazier.types.Timer | None = None
        self._behind = self._to_start = False
        self._cells = TableRow(
            tuple((column.width, column.grow) for column in self._columns), padding=0, align="center"
        )
        header = ui.create_frame(classes="header", size=(0, _HEADER_HEIGHT), size_scale=(1, 0))
        header.layout = TableRow(self._cells.columns, padding=0)
        self._headers = [header.add(self._make_header(column)) for column in self._columns]
        self.add(header)
        self._body = self.add(
            VirtualList[T](ui, build_row=self._fill_row, key=key, selection_mode=selection_mode)
        )
        self._body.configure(
            position=(0, _HEADER_HEIGHT),
            size=(0, -_HEADER_HEIGHT),
            size_scale=(1, 1),
            row_height=32,
            accessible_role="table",
            on_activated=lambda _, item: self.on_activated.emit(item),
            on_right_clicked=lambda _, item: self.on_right_clicked.emit(item),
            on_selection_changed=lambda _, items: self.on_selection_changed.emit(items),
        )
        self.configure(clip=True, accessible_role="group", sort_column=sort_column)
        self.configure(descending=descending, filter=filter, items=items)

    @property
    def body(self) -> VirtualList[T]:
        """The list under the header. Its `items` and indices are those shown, in the order shown."""
        _ = self.visible
        return self._body

    @property
    def items(self) -> Sequence[T]:
        """All of them, as given. Call `refresh` after changing them in place."""
        _ = self.visible
        return self._source

    @items.setter
    def items(self, items: Sequence[T]) -> None:
        _ = self.visible
        self._source = checks.named(type(self).__name__, "items", check_items, items)
        self._orders = {}
        # Data that streams in must not keep starting the work again, or none of it would ever show.
        self._behind = self.busy and len(items) > _SMALL
        if not self._behind:
            self._restart()

    @property
    def sort_column(self) -> str | None:
        """The title of the column that it is sorted by."""
        _ = self.visible
        return None if self._sorted_by is None else self._sorted_by.title

    @sort_column.setter
    def sort_column(self, title: str | None) -> None:
        if title != self.sort_column:
            titles = {column.title: column for column in self._columns}
            if title is not None and title not in titles:
                hint = glazier.did_you_mean(str(title), titles)
                raise ValueError(f"{type(self).__name__}.sort_column: no column is titled {title!r}.{hint}")
            self._sorted_by = None if title is None else titles[title]
            self._reorder()

    @property
    def row_height(self) -> float | None:
        """In points. `None` lets each row be as tall as its tallest cell."""
        return self.body.row_height

    @row_height.setter
    def row_height(self, height: float | None) -> None:
        self.body.row_height = height

    @property
    def selection_mode(self) -> SelectionMode:
        """How many items can be selected."""
        return self.body.selection_mode

    @selection_mode.setter
    def selection_mode(self, mode: SelectionMode) -> None:
        self.body.selection_mode = mode

    @property
    def selected_items(self) -> list[T]:
        """In the order shown. Those that the filter hides leave the selection."""
        return self.body.selected_items

    @selected_items.setter
    def selected_items(self, items: Iterable[T]) -> None:
        self.finish()
        self.body.selected_items = items

    @property
    def busy(self) -> bool:
        """Whether a large table is still sorting or filtering. It shows the old rows until it is done."""
        return self._job is not None

    def refresh(self) -> None:
        """Sort, filter and show the items again after they changed in place. The view holds still."""
        self.items = self._source

    def finish(self) -> None:
        """Do now whatever sorting and filtering is left."""
        self._work(inf)

    def teardown(self) -> None:
        self._job = None

    def _make_header(self, column: TableColumn[T]) -> SleekButton:
        button = self.ui.create_button(column.title, classes=column.align, accessible_role="columnheader")
        if column.sortable:
            return button.configure(on_clicked=lambda _: self._sort_by(column))
        return button.configure(enabled=False)

    def _fill_row(self, row: ListRow) -> Callable[[T], None]:
        row.configure(layout=self._cells, accessible_role="row")
        shows = [self._fill_cell(row, column) for column in self._columns]

        def show(item: T) -> None:
            for each in shows:
                each(item)

        return show

    def _fill_cell(self, row: ListRow, column: TableColumn[T]) -> Callable[[T], object]:
        classes = f"cell {column.align}"
        if column.build_cell is not None:
            justify: Any = {"left": "start", "right": "end"}.get(column.align, "center")
            layout = glazier.Row(align="center", justify=justify)
            cell = self.ui.create_frame(classes=classes, layout=layout, clip=True, accessible_role="cell")
            show = column.build_cell(row.add(cell))
            if not callable(show):
                raise TypeError(f"build_cell must return the function that shows an item, not {show!r}.")
            return show
        label, value = row.add(self.ui.create_label(classes=classes)), column.caption or column.value

        def show_text(item: T) -> None:
            label.text = _cell_text(value(item))

        return show_text

    def _sort_by(self, column: TableColumn[T]) -> None:
        again, self._sorted_by = column is self._sorted_by, column
        if self.descending or again:
            self.descending = not self.descending
        else:
            self._reorder()
        if not self.destroyed:
            self.on_sorted.emit()

    def _reorder(self) -> None:
        arrow = icons.CHEVRON_DOWN if self.descending else icons.CHEVRON_UP
        for column, header in zip(self._columns, self._headers, strict=True):
            header.icon = arrow if column is self._sorted_by else None
            header.set_state("checked", column is self._sorted_by)
        self._to_start = True
        self._restart()

    def _restart(self) -> None:
        self._behind, self._job = False, self._arrange()
        if len(self._source) <= _SMALL or not (self._sorted_by or self.filter):
            self.finish()
        elif self._timer is None:
            self._timer = self.ui.call_later(0, self._work_a_frame)

    def _work_a_frame(self) -> None:
        self._timer = None
        self._work(perf_counter() + _SECONDS_A_FRAME)
        if self.busy and self._timer is None:
            self._timer = self.ui.call_later(0, self._work_a_frame)

    def _work(self, deadline: float) -> None:
        while (job := self._job) is not None and perf_counter() < deadline:
            ended = True
            try:
                step = next(job, "ended")
                ended = step == "ended"
            finally:
                if ended and self._job is job:
                    self._job = None
            if step == "rest" and deadline < inf:
                return
            if ended and not self.destroyed:
                if self._behind:
                    self._restart()
                if not self.destroyed:
                    self.on_arranged.emit()

    def _arrange(self) -> Iterator[str | None]:
        shown, column, orders = self._source, self._sorted_by, self._orders
        if column is not None:
            if column not in orders:
                try:
                    orders[column] = yield from ordering.sort(list(shown), column.value)
                except TypeError as error:
                    error.add_note(f"While sorting by {column.title!r}, whose values must be comparable.")
                    raise
            known, unknown = orders[column]
            shown = (known[::-1] if self.descending else known) + unknown
            yield None
        if self.filter is not None:
            shown = yield from ordering.keep(shown if column else list(shown), self.filter)
        yield "rest"  # showing a screenful of new rows is enough for one frame
        body, to_start, self._to_start = self.body, self._to_start, False
        body.items = shown
        if to_start and shown:
            body.current_index = next(iter(body.selected_indices), None)
            body.scroll_to_index(body.current_index or 0)


def _cell_text(value: object) -> str:
    """Floats lose the last digits, which arithmetic fills with noise: 1.1 * 3 shows as 3.3."""
    if isinstance(value, float):
        value = float(f"{value:.15g}")
    return "" if value is None else str(value)


def _check_columns(value: Any) -> tuple[TableColumn[Any], ...]:
    columns = tuple(value) if isinstance(value, Iterable) else ()
    if not columns or not all(isinstance(column, TableColumn) for column in columns):
        raise TypeError("expected one TableColumn or more, as in [TableColumn('Name', lambda row: row.name)]")
    return columns
