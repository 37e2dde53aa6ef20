"""The scroll view under every list: it makes only the rows that can be seen, and reuses them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeAlias, TypeVar, Unpack

import glazier
from glazier import IGlazier, Property, SleekElement, SleekScrollView, checks
from glazier.types import Bindable
from sleek.ancestry import holds_focus, put_in_order
from sleek.captions import caption_of
from sleek.choices.matching import Key, Matcher
from sleek.lists.extents import Extents
from sleek.lists.list_row import ListRow as ListRow
from sleek.lists.themed_length import ThemedLength, follow_theme, or_themed
from sleek.widget import Widget

T = TypeVar("T")

MAX_ITEMS = 10_000_000
_FIRST_GUESS = 24.0
_MARGIN = 96.0
"""Rows this near the view are measured too, so that a wheel step never lands on a guess."""
_MOST_ROUNDS = 64


RowBuilder: TypeAlias = Callable[[ListRow[T]], Callable[[T], object]]
"""Adds children to a new row, and returns the function that shows an item in them."""


def text_row(row: ListRow) -> Callable[[Any], object]:
    """Show `str(item)`, literally."""
    label = row.add(row.ui.create_label(grow=1, min_size=(0, None)))
    return lambda item: label.configure(text=caption_of(item))


def check_items(value: Any) -> Sequence[Any]:
    """Refuse what cannot be read by index."""
    if isinstance(value, (str, Mapping)) or not (hasattr(value, "__len__") and hasattr(value, "__getitem__")):
        raise TypeError(f"expected a sequence of items, not {type(value).__name__}; convert it with list()")
    if len(value) > MAX_ITEMS:
        raise glazier.LimitError(f"{len(value):,} items is past the limit of {MAX_ITEMS:,}")
    return value  # type: ignore[no-any-return]


def _check_height(value: Any) -> float:
    if checks.number(value) < 1 or value > 10_000:
        raise ValueError(f"expected from 1 to 10,000 points, or None to fit each row, not {value!r}")
    return float(value)


class RecyclerProps(glazier.props.ScrollViewProps, total=False):
    """The keywords that every list has."""

    row_height: Bindable[float | None]
    gap: Bindable[float]


class Recycler(Widget, SleekScrollView, Generic[T]):
    """Shows a sequence of any length through a screenful of rows. Subclasses assign `items`."""

    row_height = Property[float | None](
        ThemedLength(28), check=checks.optional(or_themed(_check_height)), changed="_resize_rows"
    )
    """In points, following the theme until set. `None` lets each row be as tall as its content."""
    gap = Property(0.0, check=checks.non_negative, changed="_resize_rows")
    """Points between rows, and between the cells of a grid."""

    follows_objects, takes_lazy_items = ("items",), True

    def __init__(
        self,
        ui: IGlazier,
        *,
        build_row: RowBuilder[T] = text_row,
        key: Key | None = None,
        **props: Unpack[RecyclerProps],
    ) -> None:
        super().__init__(ui, **props)
        kind = type(self).__name__
        self._build_row = checks.named(kind, "build_row", checks.function, build_row)
        self._item_key: Key | None = checks.named(kind, "key", checks.optional(checks.function), key)
        self._source: Sequence[T] = ()
        self._count = 0
        self._version = 0
        """Goes up with each change of the data."""
        self._rows: dict[int, ListRow] = {}
        self._leaving: list[ListRow] = []
        """Rows that have lost their items, and are not yet fit for others."""
        self._spare_rows: list[ListRow] = []
        self._across = 1
        self._least_width = 0.0
        """Rows are at least this wide, and scroll sideways in a narrower view."""
        self._wanted: int | None = None
        """An item to keep in sight, until the data changes or something else scrolls the view."""
        self._revealing = False
        self._settled_at = 0.0
        self._resize_rows()
        self.axes = "vertical"

    @property
    def items(self) -> Sequence[T]:
        """What it shows. The sequence is not copied: call `refresh` after changing it in place."""
        _ = self.visible  # raises once it is destroyed
        return self._source

    @items.setter
    def items(self, items: Bindable[Sequence[T]]) -> None:
        self._take(self._matcher_for(checks.named(type(self).__name__, "items", check_items, items)))

    @property
    def rows(self) -> list[ListRow]:
        """The rows that exist now, in order: those in view, and with measured heights a few around them."""
        _ = self.rect
        return [self._rows[index] for index in sorted(self._rows)]

    def refresh(self) -> None:
        """Show the items again after they, or the sequence, changed in place. The view holds still."""
        self._take(self._matcher_for(self.items))

    def scroll_to_index(self, index: int) -> None:
        """Scroll as little as it takes to show this item."""
        self._wanted = self._check_index("scroll_to_index", index)
        self._revealing = True
        self.request_scroll()

    def handle_scroll(self) -> None:
        try:
            self._catch_up()
            self._fill()
        except glazier.DestroyedElementError:
            if not self.destroyed:
                raise

    def handle_reveal(self, inner: SleekElement, part: glazier.Rect | None = None) -> None:
        if isinstance(inner, ListRow) and self._rows.get(inner.index) is inner:
            self.scroll_to_index(inner.index)  # a row that is wider than the view must not move it sideways
        else:
            super().handle_reveal(inner, part)

    # What subclasses adjust.

    def _make_row(self) -> ListRow:
        return ListRow(self.ui)

    def _columns_for(self, width: float) -> int:
        return 1

    def _decorate(self, row: ListRow) -> None:
        """Called whenever a row takes another item."""
        row.accessible_position = (row.index, self._count)

    def _tracked(self) -> dict[int, T]:
        """Items by index, besides those in view, that are to be found again when the data changes."""
        return {}

    def _follow(self, moved: dict[int, int]) -> None:
        """The data changed, and these indices with it."""

    def _catch_up(self) -> None:
        """A sequence that changed length with no `refresh` must not be read past its end."""
        if len(self._source) != self._count:
            self.refresh()

    def _matcher_for(self, items: Sequence[T]) -> Matcher:
        return Matcher(items, self._item_key, len(items) - self._count)

    def _take(self, matcher: Matcher) -> None:
        """Show another sequence. Each row stays with its item, and so does whatever is going on in it."""
        self.request_scroll()
        key, items = self._item_key, matcher.items
        tracked = self._tracked()
        known = {index: row.item for index, row in self._rows.items()} | tracked
        moved = matcher.find(known, far=bool(tracked) or self.input_in_progress)
        self._source, self._count, self._version = items, len(items), self._version + 1
        rows, self._rows, bereft = self._rows, {}, []
        for index, row in rows.items():
            row._outdated = True
            if index in moved and (key is None or key(row.item) == row._shown_key):
                self._rows[moved[index]] = row
                row._place_in_list, row._shown_item = moved[index], items[moved[index]]
            else:
                bereft.append(row)
        wanted = self._wanted if self._revealing else None
        self._wanted = None if wanted is None else moved.get(wanted, wanted)
        self._follow(moved)
        self._leaving += bereft
        for row in bereft:
            if row in self._leaving:  # a handler may have had the rows filled meanwhile
                row.cancel_input(commit=False)

    def _retire(self) -> None:
        """A control in a row must not go on to act for whichever item the row shows next."""
        while self._leaving:
            row = self._leaving[-1]
            try:
                row.cancel_input()
                if not row.destroyed and holds_focus(row):
                    self.focus(inherit=True) if self.focusable else row.blur()
            finally:
                if row in self._leaving:
                    self._leaving.remove(row)
                    self._spare_rows.append(row)

    def _check_index(self, name: str, value: Any) -> int:
        self._catch_up()
        index = checks.named(type(self).__name__, name, checks.integer, value)
        if not -self._count <= index < self._count:
            raise IndexError(f"{type(self).__name__}.{name}: there is no item {index} among {self._count:,}")
        return index % self._count

    def handle_layout(self) -> None:
        follow_theme(self, "row_height")
        super().handle_layout()

    def _resize_rows(self) -> None:
        self._extents = Extents((self.row_height or _FIRST_GUESS) + self.gap, MAX_ITEMS)
        self._guessing = self.row_height is None
        self.classes.toggle("measured", self.row_height is None)
        for row in self._rows.values():
            row._outdated = True
        self.request_scroll()

    def _fill(self) -> None:
        """Choose a line that must hold still, then show and measure around it until nothing is news."""
        (_, _, width, height), (offset_x, offset) = self.rect, self.scroll_offset
        insets = top, right, bottom, left = checks.edges(self.padding)
        # It must not depend on the view's width, which may be fitted to it.
        content_width = self._least_width + left + right if self._least_width else 0.0
        excess = max(0.0, content_width - width)
        scrolled = abs(offset - self._settled_at) > 1e-3
        if scrolled and not self._revealing:
            self._wanted = None
        self._revealing = False
        at_end = offset > self.max_scroll_offset[1] - 0.5 and (
            self.follow_bottom or (scrolled and offset > 0)
        )
        anchor, anchor_y = self._steady_item(offset, height, top)
        if (across := self._columns_for(width - left - right)) != self._across:
            self._across = across
            self._resize_rows()
        lines, margin = -(-self._count // across), 0.0 if self.row_height else _MARGIN
        for _ in range(_MOST_ROUNDS):
            start = self._extents.start
            total = top + max(0.0, start(lines) - self.gap) + bottom
            offset = total if at_end else top + start(anchor // across) - anchor_y
            offset = min(offset, total - height)
            if self._wanted is not None and self._wanted < self._count:
                line = self._wanted // across
                offset = min(max(offset, top + start(line + 1) - self.gap + bottom - height), start(line))
            offset = max(0.0, min(offset, total - height))
            first = self._extents.line_at(offset - top - margin)
            last = self._extents.line_at(offset - top + height + margin)
            self._show_rows(range(first * across, min((last + 1) * across, self._count)), insets, excess)
            if self.row_height or not self._measure_rows():
                break
        self._settled_at = offset
        self.resize_content((content_width, total), (min(offset_x, excess), offset))

    def _steady_item(self, offset: float, height: float, top: float) -> tuple[int, float]:
        """An item that the reader has already seen if there is one, and how far down the view it is."""
        if offset <= 0:
            return 0, top
        for y, index in sorted((row._content_y - offset, index) for index, row in self._rows.items()):
            if y < height and y + self._rows[index].rect.height > 0:
                return index, y
        line = self._extents.line_at(offset - top)
        return line * self._across, top + self._extents.start(line) - offset

    def _show_rows(self, indices: range, insets: tuple[float, float, float, float], excess: float) -> None:
        (top, right, _, left), across, gap, rows = insets, self._across, self.gap, self._rows
        away = [index for index in rows if index not in indices]
        # A row that is being dragged from or typed in stays with its item, however far that scrolls.
        in_use = [index for index in away if rows[index]._must_stay()]
        self._leaving += [rows.pop(index) for index in away if index not in in_use]
        self._retire()
        pitch = (gap - left - right) / across
        size = (pitch - gap + excess, self.row_height)
        for index in (*indices, *in_use):
            if rows is not self._rows:  # a handler changed the data
                return
            row = rows.get(index)
            if row is None:
                row = rows[index] = self._spare_rows.pop() if self._spare_rows else self._new_row()
                row._outdated, row._is_fresh, row._is_kept = True, True, False
            line, column = divmod(index, across)
            row._content_y = top + self._extents.start(line)
            place = (left + column * pitch, row._content_y), size
            if row._outdated or place != row._place:
                row.position, row.size = row._place = place
            if row._outdated:
                row.configure(visible=True, position_scale=(column / across, 0), size_scale=(1 / across, 0))
                row._outdated, row._place_in_list, row._shown_item = False, index, self._source[index]
                row._shown_key = self._item_key(row.item) if self._item_key else None
                self._decorate(row)
                row._show()
        for row in self._spare_rows:
            row.visible = False
        put_in_order([row for _, row in sorted(self._rows.items())])

    def _new_row(self) -> ListRow:
        row = self._make_row()
        try:
            present = self._build_row(row)
            if not callable(present):
                raise TypeError(f"build_row must return the function that shows an item, not {present!r}.")
        except Exception:
            row.destroy()
            raise
        row._adopt(present)
        row.on_destroyed.connect(self._forget_row)
        return self.add(row)

    def _forget_row(self, row: ListRow) -> None:
        for idle in (self._spare_rows, self._leaving):
            if row in idle:
                idle.remove(row)
        self._rows = {index: each for index, each in self._rows.items() if each is not row}
        if not self.destroyed:
            self.request_scroll()

    def _measure_rows(self) -> bool:
        """Return whether any line is not as tall as was thought."""
        lengths: dict[int, float] = {}
        for index, row in list(self._rows.items()):
            line = index // self._across
            lengths[line] = max(lengths.get(line, 1.0), row.rect.height + self.gap)
        news = self._guessing and bool(lengths)
        if news:
            self._guessing = False
            self._extents = Extents(max(1, round(sum(lengths.values()) / len(lengths))), MAX_ITEMS)
        return any([self._extents.record(*each) for each in lengths.items()]) or news  # noqa: C419
