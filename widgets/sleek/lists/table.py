"""A virtual list with columns, which sorts and filters without holding up a frame."""

from __future__ import annotations

import gc
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain
from math import inf
from time import perf_counter
from typing import Any, Generic, Self, TypeVar, Unpack

import glazier
from glazier import IGlazier, Property, Signal, SleekBox, checks
from glazier.types import Bindable
from sleek import icons, slicing
from sleek.captions import Caption
from sleek.choices.matching import Key, are_equal
from sleek.containers.context_menu import ContextMenu
from sleek.lists import ordering
from sleek.lists.cell_heirs import pass_editor
from sleek.lists.recycler import check_items
from sleek.lists.selection import SelectionMode
from sleek.lists.table_body import TableBody, show_in_order
from sleek.lists.table_column import ColumnAlign as ColumnAlign
from sleek.lists.table_column import ColumnArrangement, least_width
from sleek.lists.table_column import TableColumn as TableColumn
from sleek.lists.table_header import ColumnHeader, HeaderBar
from sleek.lists.table_row import TableRow, Track
from sleek.lists.virtual_list import VirtualList
from sleek.renewal import OpensEditors
from sleek.steps import ends_if_destroyed
from sleek.widget import Widget

T = TypeVar("T")
Checked = TypeVar("Checked")

_HEADER_HEIGHT = 34.0
_SECONDS_A_FRAME = 0.005
_SMALL = 5000
"""Up to this many items are sorted and filtered at once."""


class TableProps(glazier.props.BoxProps, total=False):
    """The keywords of `Table`."""

    row_height: Bindable[float | None]
    selected_items: Bindable[Iterable[Any]]
    adjustable: Bindable[bool]
    shown_columns: Bindable[Iterable[Caption]]
    column_widths: Bindable[Mapping[Any, float]]
    on_sorted: Callable[[Any], object]
    on_arranged: Callable[[Any], object]
    on_columns_changed: Callable[[Any], object]
    on_edited: Callable[[Any, Any, Any], object]
    on_selection_changed: Callable[[Any, list[Any]], object]
    on_activated: Callable[[Any, Any], object]
    on_right_clicked: Callable[[Any, Any], object]


class Table(Widget, SleekBox, OpensEditors, Generic[T]):
    """Items in columns, under headers that sort them. `body` is the `VirtualList` of those shown."""

    on_sorted = Signal[()]()
    """The player pressed a header, which changed `sort_column` or `descending`."""
    on_arranged = Signal[()]()
    """`body.items` has caught up with a change of the items, the filter or the order."""
    on_columns_changed = Signal[()]()
    """The player resized, moved, hid or showed a column."""
    on_edited = Signal[T, Any]()
    """The player edited this item in the column with this title, whose `edit` took the value."""
    on_selection_changed = Signal[list[T]]()
    """The player changed the selection. The value is `selected_items`."""
    on_activated = Signal[T]()
    """An item was double-clicked, or confirmed by Enter or the pad."""
    on_right_clicked = Signal[T]()
    """An item was right-clicked, or the menu key or the pad's X pressed on it."""

    descending = Property(False, changed="_reorder")
    """Whether the greatest value comes first. `None` and NaN come last either way."""
    filter = Property[Callable[[Any], object] | None](
        None, check=checks.optional(checks.function), changed="_refilter"
    )
    """Says which items are shown."""
    adjustable = Property(True, changed="_arrange_columns")
    """Whether the player can resize, move and hide columns."""

    follows_objects, takes_lazy_items = ("items",), True
    edited_by = {  # noqa: RUF012
        "selected_items": "on_selection_changed",
        "sort_column": "on_sorted",
        "descending": "on_sorted",
        "shown_columns": "on_columns_changed",
        "column_widths": "on_columns_changed",
    }

    def __init__(
        self,
        ui: IGlazier,
        columns: Sequence[TableColumn[T]],
        items: Bindable[Sequence[T]] = (),
        *,
        key: Key | None = None,
        selection_mode: Bindable[SelectionMode] = "single",
        sort_column: Bindable[Caption | None] = None,
        descending: Bindable[bool] = False,
        filter: Callable[[T], object] | None = None,
        **props: Unpack[TableProps],
    ) -> None:
        super().__init__(ui, **props)
        self._columns = checks.named(type(self).__name__, "columns", ColumnArrangement, columns)
        self._source: Sequence[T] = ()
        self._sorted_by: TableColumn[T] | None = None
        self._orders: dict[TableColumn[T], tuple[list[T], list[T]]] = {}
        self._job: slicing.Sliced[None] | None = None
        self._timer: glazier.types.Timer | None = None
        self._behind = self._to_start = False
        self._has_new_filter = False
        self._was_sorted = self._was_adjusted = False
        """By the player."""
        self._filtered_by: object = None
        self._locale = ui.locale
        self._header = self.add(HeaderBar(self))
        self._headers = {column: self._header.add(ColumnHeader(self, column)) for column in self._columns.all}
        self._body = self.add(TableBody(self, key))
        self._body.configure(
            size_scale=(1, 1),
            selection_mode=selection_mode,
            on_activated=lambda _, item: self.on_activated.emit(item),
            on_right_clicked=lambda _, item: self.on_right_clicked.emit(item),
            on_selection_changed=lambda _, items: self.on_selection_changed.emit(items),
        )
        self._fit_header(_HEADER_HEIGHT)
        self._arrange_columns()
        # An empty element whose binding does the watching: a new locale may have another alphabet.
        follower = self.add_part("locale", ui.create_frame(data=glazier.bind(lambda: ui.locale)))
        follower.watch("data", lambda *_: self._follow_locale())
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
    def items(self, items: Bindable[Sequence[T]]) -> None:
        _ = self.visible
        self._source = checks.named(type(self).__name__, "items", check_items, items)
        self.refresh()

    @property
    def sort_column(self) -> Caption | None:
        """The title of the column that it is sorted by."""
        _ = self.visible
        return None if self._sorted_by is None else self._sorted_by.title

    @sort_column.setter
    def sort_column(self, title: Bindable[Caption | None]) -> None:
        if title != self.sort_column:
            self._sorted_by = self._checked("sort_column", checks.optional(self._columns.titled), title)
            self._reorder()

    @property
    def shown_columns(self) -> list[Caption]:
        """The titles of the columns that show, in order. Assign others to move and hide columns."""
        _ = self.visible
        return [column.title for column in self._columns.shown]

    @shown_columns.setter
    def shown_columns(self, titles: Bindable[Iterable[Caption]]) -> None:
        self._checked("shown_columns", self._columns.show_only, titles)
        self._arrange_columns()

    @property
    def column_widths(self) -> dict[Caption, float]:
        """By title, the widths that the player or you gave to columns, in place of their own."""
        _ = self.visible
        return {column.title: width for column, width in self._columns.widths.items()}

    @column_widths.setter
    def column_widths(self, widths: Bindable[Mapping[Any, float]]) -> None:
        if widths != self.column_widths:
            self._checked("column_widths", self._columns.set_widths, widths)
            self._arrange_columns()

    @property
    def row_height(self) -> float | None:
        """In points. `None` lets each row be as tall as its tallest cell."""
        return self.body.row_height

    @row_height.setter
    def row_height(self, height: Bindable[float | None]) -> None:
        self.body.row_height = height

    @property
    def selection_mode(self) -> SelectionMode:
        """How many items can be selected."""
        return self.body.selection_mode

    @selection_mode.setter
    def selection_mode(self, mode: Bindable[SelectionMode]) -> None:
        self.body.selection_mode = mode

    @property
    def selected_items(self) -> list[T]:
        """In the order shown. Those that the filter hides leave the selection."""
        return self.body.selected_items

    @selected_items.setter
    def selected_items(self, items: Bindable[Iterable[T]]) -> None:
        if self.busy and not are_equal(items, self.selected_items):
            self.finish()
        self.body.selected_items = items

    @property
    def busy(self) -> bool:
        """Whether a large table is still sorting or filtering. It shows the old rows until it is done."""
        return self._job is not None

    def refresh(self) -> None:
        """Sort, filter and show the items again after they changed in place. The view holds still."""
        _ = self.visible
        self._orders = {}
        # Data that streams in must not keep starting the work again, or none of it would ever show.
        self._behind = self.busy and len(self._source) > _SMALL
        if not self._behind:
            self._restart()

    def finish(self) -> None:
        """Do now whatever sorting and filtering is left."""
        self._work(inf)

    def open_menu(self, menu: ContextMenu) -> None:
        """For `on_right_clicked`: open a menu at the pointer, or for a key under the current item."""
        self._body.open_menu(menu)

    def edit(self, item: T, title: Caption) -> None:
        """Let the player edit one cell, as a double click on it does."""
        column = self._checked("edit", self._columns.titled, title)
        if column.edit is None or column not in self._columns.shown:
            raise ValueError(f"{type(self).__name__}.edit: {title!r} is hidden, or has no `edit` function.")
        if (index := self._body._index_of(item)) is None:
            raise ValueError(f"{type(self).__name__}.edit: {item!r} is not among the items that show.")
        self._body._edit_at(index, column)

    def save_columns(self) -> dict[str, Any]:
        """The columns' order, widths and hiding, as data for JSON."""
        _ = self.visible
        return self._columns.save()

    def restore_columns(self, saved: Mapping[str, Any]) -> None:
        """Arrange the columns as `save_columns` found them. Missing ones are skipped, and new ones show."""
        self._checked("restore_columns", self._columns.restore, saved)
        self._arrange_columns()

    def take_input_from(self, old: Self) -> None:
        """The order and the columns that the player chose go on too, unless a binding has its say."""
        titles = [column.title for column in self._columns.all]
        if old._was_adjusted and not any(map(self.is_bound, ("shown_columns", "column_widths"))):
            self._was_adjusted = True
            self.restore_columns(old.save_columns())
        if old._was_sorted and old.sort_column in titles:
            self._was_sorted = True
            for name in ("sort_column", "descending"):
                if not self.is_bound(name):
                    setattr(self, name, getattr(old, name))
        super().take_input_from(old)

    def teardown(self) -> None:
        self._job = None

    @property
    def _open_editor(self) -> glazier.SleekElement | None:
        return self._body._editor and self._body._editor[0]

    def _pass_editor(self, heir: Self | None, is_copy: bool) -> None:
        pass_editor(self, heir, is_copy)

    def _checked(self, name: str, check: Callable[[Any], Checked], value: object) -> Checked:
        _ = self.visible
        return checks.named(type(self).__name__, name, check, value)

    def handle_layout(self) -> None:
        self._fit_header(round(_HEADER_HEIGHT * self.part_scale))

    def _fit_header(self, height: float) -> None:
        if height != self._header.size[1]:
            self._header.size = (self._header.size[0] or 0, height)
            self._body.configure(position=(0, height), size=(0, -height))

    @ends_if_destroyed
    def _arrange_columns(self) -> None:
        shown, widths = self._columns.shown, self._columns.widths
        tracks = tuple(
            Track(width, 0)
            if (width := widths.get(each, each.width))
            else Track(least_width(each), each.grow)
            for each in shown
        )
        # First, since asking for the focus may hand it to a header, which then scrolls to its column.
        self._body._arrange_columns(TableRow(tracks, padding=0, align="center"))
        loses_focus = any(
            self.ui.focused is header for each, header in self._headers.items() if each not in shown
        )
        is_news = [column for column in shown if not self._headers[column].visible]
        self._header.layout = TableRow(tracks, padding=0)
        show_in_order(self._headers, shown)
        for column, header in self._headers.items():
            header._grip.visible, header.enabled = self.adjustable, self.adjustable or column.sortable
        if is_news:  # hidden cells are not kept up to date
            self._body.refresh()
        if loses_focus:
            self._header.focus(inherit=True)

    def _columns_adjusted(self) -> None:
        self._was_adjusted = True
        self._arrange_columns()
        if not self.destroyed:
            self.on_columns_changed.emit()

    def _sort_by(self, column: TableColumn[T]) -> None:
        again, self._sorted_by, self._was_sorted = column is self._sorted_by, column, True
        if self.descending or again:
            self.set_keeping_binding("descending", not self.descending)  # a ref stays, and is told
        else:
            self._reorder()
        if not self.destroyed:
            self.on_sorted.emit()

    def _refilter(self) -> None:
        if self.filter != self._filtered_by:  # a method is a new object each time that it is named
            self._filtered_by, self._has_new_filter = self.filter, True
            # A lambda that is assigned on every frame must not keep starting the work again.
            self._behind = self.busy and self.filter is not None and len(self._source) > _SMALL
            if not self._behind:
                self._restart()

    def _follow_locale(self) -> None:
        if self.ui.locale != self._locale:
            self._locale = self.ui.locale
            self.refresh()

    def _reorder(self) -> None:
        arrow = icons.CHEVRON_DOWN if self.descending else icons.CHEVRON_UP
        order = self.ui.tr("Descending") if self.descending else self.ui.tr("Ascending")
        for column, header in self._headers.items():
            header.icon, header.accessible_value = (
                (arrow, order) if column is self._sorted_by else (None, None)
            )
            header.set_state("checked", column is self._sorted_by)
        self._to_start = True
        self._restart()

    def _restart(self) -> None:
        may_scroll = (self._to_start or self._has_new_filter) and len(self._body.items) > 0
        is_as_given = not (self._sorted_by or self.filter or may_scroll)
        at_once = is_as_given or len(self._source) <= _SMALL
        self._behind, self._job = False, self._arrange(at_once)
        if at_once:
            self.finish()
        elif self._timer is None:
            self._timer = self.ui.call_later(0, self._work_a_frame)

    def _work_a_frame(self) -> None:
        self._timer = None
        deadline = perf_counter() + _SECONDS_A_FRAME
        if gc.isenabled():
            gc.collect(1)  # ages the work's lists while they are short, or one pass would later read them all
        self._work(deadline)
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
            if step is True and deadline < inf:
                return
            if ended and not self.destroyed:
                if self._behind:
                    self._restart()
                if not self.destroyed:
                    self.on_arranged.emit()

    def _arrange(self, at_once: bool) -> slicing.Sliced[None]:
        shown, column, orders = self._source, self._sorted_by, self._orders
        if column is not None:
            if column not in orders:
                orders[column] = yield from ordering.sort(list(shown), column.value, self.ui.locale)
            known, unknown = orders[column]
            shown = yield from slicing.copy(chain(reversed(known) if self.descending else known, unknown))
        elif self.filter is not None or not at_once:
            shown = list(shown)  # the game may change its own between two slices
        if (test := self.filter) is not None:
            shown = yield from ordering.keep(shown, test)
        if self._has_new_filter:
            is_same = yield from ordering.are_same(self._body.items, shown, self._body._item_key)
            self._to_start |= not is_same
            self._has_new_filter = self.filter != test
        if at_once:
            to_start, self._to_start = self._to_start, False
            self._body.items = shown
            if to_start and not self.destroyed:
                self._body._show_selection()
        else:
            yield from self._body._take_in_slices(shown, self._to_start)
            self._to_start = False
