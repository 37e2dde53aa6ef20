"""The field in which a tree's item is renamed."""

from collections.abc import Callable
from typing import Any

from glazier import SleekStringField, SleekWrapper, events
from sleek.lists.recycler import ListRow
from sleek.lists.virtual_list import VirtualList
from sleek.trees.tree_row import TreeRow

_LEAD = 5.0
"""The field's padding, by which it starts before the caption so that the text holds still."""


class NameField(SleekWrapper, SleekStringField):
    """It belongs to the item and not to the row, so it scrolls along with the item and ends if that goes."""

    def __init__(
        self, view: VirtualList[Any], row: ListRow, name: str, finish: Callable[[str], object]
    ) -> None:
        super().__init__(
            view.ui, ignore_layout=True, depth=1, follows_direction=True, accessible_name=view.ui.tr("Name")
        )
        self._list, self._entry, self._finish = view, row.item, finish
        self.text = name
        self._first_name = self.text
        caption = next(each for each in row.children if isinstance(each, TreeRow)).caption
        inner, outer = caption.rect, view.rect
        before = outer.x + outer.width - inner.x - inner.width if view.is_right_to_left else inner.x - outer.x
        self._left = before - _LEAD
        self._first_row_y = row.position[1] - row.index * row.rect.height
        self._row_height = row.rect.height
        self._ended = False
        self.configure(size=(-self._left - _LEAD, self._row_height), size_scale=(1, 0))
        self.on_text_submitted.connect(lambda *_: self._end(keep=True))
        self.on_focus_changed.connect(lambda _, focused: None if focused else self._end(keep=True))

    def begin(self) -> None:
        """Show it over its item, with the name selected."""
        self._list.add(self).follow()
        self.select_all()
        self.focus()

    def give_way_to(self, heir: "NameField | None") -> None:
        """End with nothing stored, and have the same item's field in another tree go on."""
        self._ended = True
        if heir is not None:
            heir._list.add(heir).follow()
            if self.text != self._first_name:
                heir.text = self.text
            heir.take_input_from(self)

    def follow(self) -> None:
        """The rows changed."""
        if self._entry in self._list.items:
            y = self._first_row_y + self._list.items.index(self._entry) * self._row_height
            self.position = (self._left, y)
        else:
            self._end(keep=False)

    def handle_cancel(self) -> bool:
        self._end(keep=False)
        return True

    def handle_direction(self, direction: events.Direction) -> bool:
        return True

    def handle_input_cancelled(self) -> None:
        self._end(keep=False)

    def teardown(self) -> None:
        self._ended = True

    def _end(self, keep: bool) -> None:
        if self._ended:
            return
        self._ended, name, view = True, self.text.strip(), self._list
        if self.ui.focused is self:
            view.focus()
        self.destroy()
        if keep and name and name != self._first_name and not view.destroyed:
            self._finish(name)
