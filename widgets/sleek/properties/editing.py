"""What passes between a control and the grid."""

from __future__ import annotations

import logging
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any
from weakref import ref

import numpy as np

from glazier import Row, SleekElement, SleekWrapper
from sleek.commands.undo import StepRefusedError
from sleek.properties.places import Change, Place, same

if TYPE_CHECKING:
    from sleek.captions import Caption
    from sleek.properties.property_grid import PropertyGrid

UNREAD: Any = object()
LINE = Row(align="center")


def _as_numpy_has_it(new: Any, old: Any) -> Any:
    """A numpy scalar keeps its type, and so its range."""
    if isinstance(old, np.integer) and type(new) is int:
        limits = np.iinfo(type(old))
        return type(old)(min(max(new, limits.min), limits.max))
    if isinstance(old, np.floating) and type(new) is float:
        most = float(np.finfo(type(old)).max)
        return type(old)(min(max(new, -most), most))
    return np.bool_(new) if isinstance(old, np.bool_) and type(new) is bool else new


class Editor(SleekWrapper):
    """The control for one place. The grid reads that on every frame, and calls `show` when it changed.

    An edit is any number of calls of `write`, as during a drag, and then `finish`, which makes one undo step.
    """

    changes_in_place = False
    """Whether `show` is needed even while the value is the same object."""

    def __init__(self, grid: PropertyGrid, place: Place, name: str) -> None:
        super().__init__(grid.ui, grow=1, size=(0, None))
        self.layout = LINE  # a keyword would come after a subclass's own layout
        self.grid, self.place, self.title = grid, place, name
        self.report: Callable[[Caption], object] = grid._ignore
        """Shows why a value was refused, or with "" takes that away."""
        self.outdate: Callable[[], object] = grid._ignore
        """Has `show` called again."""
        self._pending: Change | None = None

    @property
    def writable(self) -> bool:
        return self.place.writable and not self.grid.read_only

    def fits(self, value: Any) -> bool:
        """Whether it can show a value. Otherwise another editor takes its place."""
        return True

    def show(self, value: Any) -> None:
        """Take the value, unless the player is in the middle of an edit."""

    def filling(self, control: SleekElement) -> None:
        """Add the control that takes the row's width."""
        self.add(control).configure(grow=1, size=(0, None), min_size=(0, None), accessible_name=self.title)
        if not self.writable:
            control.classes.add("read-only")

    def write(self, value: Any) -> None:
        def change() -> Change:
            store, old, new = self.place.change(value)
            return store, old, _as_numpy_has_it(new, old)

        self.apply(change)

    def apply(self, make_change: Callable[[], Change]) -> None:
        self.outdate()
        try:
            store, old, new = make_change()
            if same(old, new):
                self.report("")
                return
            store(new)
        except Exception as error:  # the object's own check, which the player should read
            self.report(_reason(error))
            return
        self._pending = (store, old if self._pending is None else self._pending[1], new)
        self.report("")
        self.grid.on_value_changed.emit(self.place.path)

    def has_written(self, value: Any) -> bool:
        """Whether this is the latest value of the edit that is under way."""
        return self._pending is not None and self._pending[2] is value

    def finish(self) -> None:
        pending, self._pending = self._pending, None
        if pending is not None and not same(pending[1], pending[2]):
            store, old, new = pending
            self.grid._record(self.place, self.title, (partial(_store_again, ref(self), store), old, new))

    def commit(self, value: Any) -> None:
        try:
            self.write(value)
        finally:
            self.finish()

    def revert(self) -> None:
        """Abandon the edit that is under way."""
        if self._pending is not None:
            self.write(self._pending[1])
        self._pending = None

    def teardown(self) -> None:
        self.finish()


def _reason(error: Exception) -> str:
    return str(error)[:500] or type(error).__name__


def _store_again(shown_by: ref[Editor], store: Callable[[Any], object], value: object) -> None:
    """For undo and redo. The object may refuse now what it once took."""
    try:
        store(value)
    except Exception as error:
        if (editor := shown_by()) is not None and not editor.destroyed:
            editor.report(_reason(error))
        else:
            logging.getLogger("glazier").warning("An edit could not be undone or redone: %s", _reason(error))
        raise StepRefusedError(_reason(error)) from error
