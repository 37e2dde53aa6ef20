"""What a table's columns are, and how the player has arranged them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Generic, Literal, TypeAlias, TypeVar

from glazier import checks, did_you_mean
from sleek.captions import Caption, check_caption
from sleek.lists.list_row import TableCell

T = TypeVar("T")
ColumnAlign: TypeAlias = Literal["left", "center", "right"]

WIDEST = 10_000.0
_FORMAT = 1


@dataclass(frozen=True, eq=False)
class TableColumn(Generic[T]):
    """One column of a `Table`."""

    title: Caption
    value: Callable[[T], Any]
    """Gives what an item sorts by, and unless `caption` or `build_cell` says otherwise what it shows."""
    _: KW_ONLY
    width: float | None = None
    """In points. Columns with none share what is left, by `grow`."""
    min_width: float = 64.0
    """How narrow sharing, or the player, can make it. A `width` below this is the least instead."""
    grow: float = 1.0
    align: ColumnAlign = "left"
    sortable: bool = True
    caption: Callable[[T], Caption] | None = None
    """Gives an item's cell, which is shown literally."""
    build_cell: Callable[[TableCell], Callable[[T], object]] | None = None
    """Adds children to a new cell, and returns the function that shows an item in them."""
    edit: Callable[[T, Any], object] | None = None
    """Lets the player edit its cells. It gets the item and the new value, and refuses by a `ValueError`."""
    options: Sequence[Any] | None = None
    """The values that an edit chooses from. An enum's members need no listing."""

    def __post_init__(self) -> None:
        rules: dict[str, Callable[[Any], Any]] = {
            "title": check_caption,
            "value": checks.function,
            "width": checks.optional(checks.positive),
            "min_width": checks.positive,
            "grow": checks.positive,
            "align": checks.one_of(ColumnAlign),
            "sortable": checks.boolean,
            "caption": checks.optional(checks.function),
            "build_cell": checks.optional(checks.function),
            "edit": checks.optional(checks.function),
            "options": checks.optional(_check_options),
        }
        for name, check in rules.items():
            checks.named("TableColumn", name, check, getattr(self, name))


def _check_options(value: Any) -> None:
    if isinstance(value, str) or not isinstance(value, Sequence) or not value:
        raise TypeError(f'expected a list such as ["Low", "High"], not {value!r}')


class ColumnArrangement:
    """Which columns show, in what order, and the widths that were given to them."""

    def __init__(self, columns: Any) -> None:
        self.all: tuple[TableColumn[Any], ...] = tuple(columns) if isinstance(columns, Iterable) else ()
        if not self.all or not all(isinstance(column, TableColumn) for column in self.all):
            raise TypeError(
                "expected one TableColumn or more, as in [TableColumn('Name', lambda row: row.name)]"
            )
        if len(set(self.all)) < len(self.all):
            raise ValueError("one TableColumn is given twice. Make another for the second place.")
        self.shown = list(self.all)
        self.widths: dict[TableColumn[Any], float] = {}

    def titled(self, title: object, among: Sequence[TableColumn[Any]] | None = None) -> TableColumn[Any]:
        """The first column with a title."""
        for column in self.all if among is None else among:
            if column.title == title:
                return column
        if any(column.title == title for column in self.all):
            raise ValueError(f"{title!r} is listed twice.")
        hint = did_you_mean(str(title), (str(column.title) for column in self.all))
        raise ValueError(f"no column is titled {title!r}.{hint}")

    def show_only(self, titles: Any) -> None:
        if isinstance(titles, str) or not isinstance(titles, Iterable):
            raise TypeError(f"expected a list of titles, not {titles!r}")
        shown: list[TableColumn[Any]] = []
        for title in titles:  # columns that share a title are taken in the order in which they now stand
            shown.append(self.titled(title, [each for each in (*self.shown, *self.all) if each not in shown]))
        if not shown:
            raise ValueError("at least one column must show.")
        self.shown = shown

    def set_widths(self, widths: Any) -> None:
        if not isinstance(widths, Mapping):
            raise TypeError(f'expected titles and points, as in {{"Name": 120}}, not {widths!r}')
        columns = {title: self.titled(title, (*self.widths, *self.all)) for title in widths}
        self.widths = {columns[title]: allowed_width(columns[title], widths[title]) for title in widths}

    def toggle(self, column: TableColumn[Any]) -> None:
        """Hide a column, or show it after the nearest one that was declared before it."""
        if column not in self.shown:
            earlier = [each for each in self.all[: self.all.index(column)] if each in self.shown]
            self.shown.insert(self.shown.index(earlier[-1]) + 1 if earlier else 0, column)
        elif len(self.shown) > 1:
            self.shown.remove(column)

    def save(self) -> dict[str, Any]:
        order = [*self.shown, *(column for column in self.all if column not in self.shown)]
        entries = [
            {"name": _name_of(column), "shown": column in self.shown, "width": self.widths.get(column)}
            for column in order
        ]
        return {"version": _FORMAT, "columns": entries}

    def restore(self, saved: Any) -> None:
        """Columns that are gone are skipped, and new ones show."""
        if not isinstance(saved, Mapping) or not isinstance(saved.get("columns"), list):
            raise ValueError("expected what save_columns gave.")
        if saved.get("version") != _FORMAT:
            raise ValueError(f"this is version {saved.get('version')!r}, and only {_FORMAT} can be read.")
        unnamed, shown, widths = list(self.all), [], {}
        for entry in saved["columns"]:
            if not isinstance(entry, Mapping):
                raise ValueError(f"expected a column's name, showing and width, not {entry!r}")
            if column := next((each for each in unnamed if _name_of(each) == entry.get("name")), None):
                unnamed.remove(column)
                try:
                    if checks.boolean(entry.get("shown", True)):
                        shown.append(column)
                    if entry.get("width") is not None:
                        widths[column] = allowed_width(column, entry["width"])
                except (TypeError, ValueError) as error:
                    raise ValueError(f"in the column {_name_of(column)!r}, {error}") from None
        self.shown, self.widths = shown, widths
        for column in unnamed if shown or unnamed else self.all:
            self.toggle(column)


def least_width(column: TableColumn[Any]) -> float:
    return min(column.min_width, column.width or WIDEST)


def allowed_width(column: TableColumn[Any], width: Any) -> float:
    return min(max(checks.number(width), least_width(column)), WIDEST)


def _name_of(column: TableColumn[Any]) -> str:
    """The same in every language."""
    return column.title if isinstance(column.title, str) else column.title.source
