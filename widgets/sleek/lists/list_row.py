"""The element that shows one item of a list at a time."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, TypeVar, Unpack, cast

import glazier
from glazier import IGlazier, SleekFrame, SleekStringField, SleekWrapper
from sleek.ancestry import holds_focus

if TYPE_CHECKING:
    import typing_extensions

    Shown = typing_extensions.TypeVar("Shown", default=Any)  # so that a bare `ListRow` is still a full type
else:
    Shown = TypeVar("Shown")


class ListRow(SleekWrapper, Generic[Shown]):
    """Shows one item at a time. Fill it in `build_row`; it lays its children out in a row."""

    def __init__(self, ui: IGlazier, **props: Unpack[glazier.props.ElementProps]) -> None:
        super().__init__(ui, **props)
        self.configure(layout=glazier.Row(align="center"), ignore_layout=True, follows_direction=True)
        self._place_in_list = -1
        self._shown_item: Any = None
        self._shown_key: object = None
        """The item's key when it was shown, since the game may change that in place."""
        self._present: Callable[[Any], object] = str
        self._outdated = True
        self._is_fresh = True
        """Whether its item has not been shown in it yet."""
        self._is_kept = False
        self._content_y = 0.0
        self._place: object = None
        """The position and size that its list last gave it."""
        self._given_text: dict[SleekStringField, str] = {}
        """What each field in it held when the item and the player last agreed."""

    @property
    def index(self) -> int:
        """Of the item that it shows now."""
        return self._place_in_list

    @property
    def item(self) -> Shown:
        """What it shows now."""
        return cast(Shown, self._shown_item)

    def _adopt(self, present: Callable[[Any], object]) -> None:
        self._present = present
        for field in self.walk():
            if isinstance(field, SleekStringField):
                self._given_text[field] = field.text
                field.on_text_submitted.connect(self._given_text.__setitem__)

    def _show(self) -> None:
        """Show its item. What the player typed stays, unless the item now has other text for that field."""
        drafts = [
            (field, given, field.text, field.selection)
            for field, given in self._given_text.items()
            if not field.destroyed and field.text != given and not self._is_fresh
        ]
        self._is_fresh = False
        self._present(self._shown_item)
        for field in self._given_text:
            if not field.destroyed:
                self._given_text[field] = field.text
        for field, given, typed, selection in drafts:
            if not field.destroyed and field.text == given:
                field.text = typed
                field.select(*selection, scroll=False)

    def _must_stay(self) -> bool:
        """Whether it keeps its item out of view: while it is in use, and after that until focus leaves."""
        self._is_kept = self.input_in_progress or (self._is_kept and holds_focus(self))
        return self._is_kept


class TableCell(SleekWrapper, SleekFrame):
    """One column's part of a table's row. Fill it in `build_cell`."""

    def __init__(self, row: ListRow) -> None:
        super().__init__(row.ui, accessible_role="cell")
        self._row = row

    @property
    def index(self) -> int:
        """Of the item that it shows now."""
        return self._row.index

    @property
    def item(self) -> Any:
        """What it shows now."""
        return self._row.item
