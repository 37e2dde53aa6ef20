"""A list whose items are tiles."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar, Unpack

from glazier import IGlazier, Property, checks
from glazier.types import Bindable
from sleek.choices.matching import Key
from sleek.lists.recycler import RowBuilder, text_row
from sleek.lists.selection import SelectionMode
from sleek.lists.virtual_list import VirtualList, VirtualListProps

T = TypeVar("T")

_MOST_COLUMNS = 256


class VirtualGridProps(VirtualListProps, total=False):
    """The keywords of `VirtualGrid`."""

    columns: Bindable[int | None]
    min_column_width: Bindable[float]


def _check_columns(value: int) -> int:
    if checks.count(value) > _MOST_COLUMNS:
        raise ValueError(f"expected from 1 to {_MOST_COLUMNS} columns, not {value}")
    return int(value)


class VirtualGrid(VirtualList[T]):
    """A `VirtualList` that fills each line from left to right. Each tile is one of its rows."""

    columns = Property[int | None](None, check=checks.optional(_check_columns), changed="request_scroll")
    """How many tiles a line holds. `None` fits as many as `min_column_width` allows."""
    min_column_width = Property(96.0, check=checks.positive, changed="request_scroll")
    """Tiles share the width equally, and are at least this wide unless `columns` is set."""

    def __init__(
        self,
        ui: IGlazier,
        items: Bindable[Sequence[T]] = (),
        *,
        build_row: RowBuilder[T] = text_row,
        key: Key | None = None,
        selection_mode: Bindable[SelectionMode] = "single",
        **props: Unpack[VirtualGridProps],
    ) -> None:
        super().__init__(ui, items, build_row=build_row, key=key, selection_mode=selection_mode, **props)  # type: ignore[misc]
        self.configure(row_height=96, gap=8)

    def _columns_for(self, width: float) -> int:
        fitting = int((width + self.gap) // (self.min_column_width + self.gap))
        return self.columns or min(max(1, fitting), _MOST_COLUMNS)
