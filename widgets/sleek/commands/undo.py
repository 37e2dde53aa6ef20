"""The history of a document's edits."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from operator import delitem, setitem
from typing import Any

from glazier import GlazierError, checks
from glazier.types import Handlers, Offer
from sleek.captions import Caption, recorded


class FieldChange(str):
    """The title that `assign` makes up. A stack has no glazier, so whoever shows it translates it."""


class StepRefusedError(Exception):
    """A change could not be undone or redone, and has told the player why. Its step stays where it is."""


@dataclass(eq=False)
class _Step:
    title: Caption
    changes: list[tuple[Callable[[], object], Callable[[], object]]]
    """Each one's undo and redo, in the order in which they were made."""


class UndoStack:
    """One step for each finished edit. The oldest are dropped past `limit`."""

    def __init__(self, limit: int = 1000) -> None:
        self.on_changed: Handlers[UndoStack] = Handlers(Offer("on_changed", ("stack",)))
        """Handlers get the stack after each new step, undo, redo, `mark_saved` and `clear`."""
        self._done: deque[_Step] = deque()
        self._undone: list[_Step] = []
        self._limit = checks.named("UndoStack", "limit", checks.count, limit)
        self._gathering: _Step | None = None
        self._replaying = False
        self._oldest: object = object()
        """Stands for the document before the first step that is kept."""
        self._saved = self._oldest

    @property
    def can_undo(self) -> bool:
        """Whether there is a step to take back."""
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        """Whether there is a step to make again."""
        return bool(self._undone)

    @property
    def undo_title(self) -> str:
        """Of the step that `undo` would take back, or ""."""
        return _title_of(self._done)

    @property
    def redo_title(self) -> str:
        """Of the step that `redo` would make again, or ""."""
        return _title_of(self._undone)

    @property
    def dirty(self) -> bool:
        """Whether the document differs from when `mark_saved` or `clear` was last called."""
        return self._position() is not self._saved

    def push(self, title: Caption, *, undo: Callable[[], object], redo: Callable[[], object]) -> None:
        """Record an edit that has been made already. One that an undo or redo makes is not recorded."""
        step = _checked_step(title, undo, redo)
        if not self._replaying:
            self._record(step)

    def do(self, title: Caption, do: Callable[[], object], undo: Callable[[], object]) -> None:
        """Make an edit, and record it unless it raises."""
        _checked_step(title, undo, do)
        do()
        self.push(title, undo=undo, redo=do)

    def assign(self, target: Any, name: Any, value: object, title: Caption = "") -> None:
        """Set an attribute, or an item of a dict, a list or an array, as one step."""
        write: Callable[[object], object]
        if isinstance(name, str) and not isinstance(target, Mapping):
            write = partial(setattr, target, name)
            undo = partial(write, getattr(target, name))
        else:
            write = partial(setitem, target, name)
            is_new = isinstance(target, Mapping) and name not in target
            undo = partial(delitem, target, name) if is_new else partial(write, _item_of(target, name))
        self.do(title or FieldChange(f"Change {name}"), partial(write, value), undo)

    @contextmanager
    def group(self, title: Caption) -> Iterator[None]:
        """Make one step of the edits in a `with` block. If it raises, they are taken back."""
        outer, step = self._gathering, _Step(checks.named("UndoStack", "group", recorded, title), [])
        self._gathering = step
        try:
            yield
        except BaseException:
            self._replay(step, backwards=True)
            raise
        finally:
            self._gathering = outer
        if step.changes:
            self._record(step)

    def undo(self) -> bool:
        """Take the last step back, and return whether there was one."""
        return self._travel(backwards=True)

    def redo(self) -> bool:
        """Make again the step that was last taken back, and return whether there was one."""
        return self._travel(backwards=False)

    def mark_saved(self) -> None:
        """Note that the document is as it is on disk."""
        self._saved = self._position()
        self.on_changed.call(self)

    def clear(self) -> None:
        """Forget every step, as when another document is opened."""
        self._done.clear()
        self._undone.clear()
        self.mark_saved()

    def _position(self) -> object:
        return self._done[-1] if self._done else self._oldest

    def _record(self, step: _Step) -> None:
        if self._gathering is not None:
            self._gathering.changes += step.changes
            return
        self._undone.clear()
        self._done.append(step)
        if len(self._done) > self._limit:
            self._oldest = self._done.popleft()
        self.on_changed.call(self)

    def _travel(self, backwards: bool) -> bool:
        if self._replaying or (self._gathering is not None and self._gathering.changes):
            raise GlazierError("An UndoStack cannot undo or redo in the middle of another step.")
        source, destination = (self._done, self._undone) if backwards else (self._undone, self._done)
        if not source:
            return False
        try:
            self._replay(source[-1], backwards)
        except StepRefusedError:
            return False
        destination.append(source.pop())
        self.on_changed.call(self)
        return True

    def _replay(self, step: _Step, backwards: bool) -> None:
        """All or nothing: if one change raises, those before it are put back."""
        pairs = step.changes[::-1] if backwards else [(redo, undo) for undo, redo in step.changes]
        way_back: list[Callable[[], object]] = []
        was_replaying, self._replaying = self._replaying, True
        try:
            for change, opposite in pairs:
                change()
                way_back.append(opposite)
        except BaseException:
            for opposite in reversed(way_back):
                opposite()
            raise
        finally:
            self._replaying = was_replaying


def _title_of(steps: Sequence[_Step]) -> str:
    title = steps[-1].title if steps else ""
    return title if isinstance(title, str) else title()


def _item_of(holder: Any, key: Any) -> object:
    """A slice of an array is a view, which the edit would change too."""
    item = holder[key]
    return item.copy() if hasattr(holder, "ndim") and hasattr(item, "copy") else item


def _checked_step(title: Caption, undo: Callable[[], object], redo: Callable[[], object]) -> _Step:
    checks.named("UndoStack", "undo", checks.function, undo)
    checks.named("UndoStack", "redo", checks.function, redo)
    return _Step(checks.named("UndoStack", "title", recorded, title), [(undo, redo)])
