"""Rows of one line whose height follows the font and the stylesheet."""

from typing import Any

from glazier import SleekLabel, SleekWrapper
from sleek.lists.recycler import Recycler


class RowGauge(SleekWrapper, SleekLabel, ghost=True):
    """An unseen line of text, which keeps a list's rows as tall as it is. Put it beside the list."""

    def __init__(self, view: Recycler[Any]) -> None:
        super().__init__(view.ui, text="Ag", opacity=0, ignore_layout=True, text_overflow="visible")
        self._view = view

    def handle_layout(self) -> None:
        if (height := round(self.rect.height)) >= 1 and not self.destroyed:
            self._view.row_height = height
