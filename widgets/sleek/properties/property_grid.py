"""A whole tweak panel for an object."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from types import FunctionType, MethodType
from typing import Any, Unpack

import glazier
from glazier import (
    Column,
    IGlazier,
    Property,
    Signal,
    SleekElement,
    SleekScrollView,
    checks,
    events,
)
from glazier.types import Bindable
from sleek.ancestry import holds_focus
from sleek.commands.undo import UndoStack
from sleek.properties.annotations import Hint, fields_of
from sleek.properties.editing import Editor
from sleek.properties.number_editor import is_history_key
from sleek.properties.places import Change, Place
from sleek.properties.rows import PropertyGroup, is_sequence
from sleek.shortcuts import add_shortcuts
from sleek.widget import Widget


class PropertyGridProps(glazier.props.ScrollViewProps, total=False):
    """The keywords of `PropertyGrid`."""

    read_only: Bindable[bool]
    placeholder: Bindable[str]
    on_value_changed: Callable[[PropertyGrid, str], object]
    on_edited: Callable[[PropertyGrid, str], object]


class PropertyGrid(Widget, SleekScrollView):
    """Two-way controls for the fields of a dataclass or any other object, or the items of a dict or list.

    It follows what the game changes. `fields` may give an object's names and annotations itself, or `None`
    to have them found. Without `undo`, it keeps a history of its own for Ctrl+Z.
    """

    read_only = Property(False, changed="_start_over")
    """Whether it only shows."""
    placeholder = Property("", changed="_start_over")
    """What it says while `target` is `None`."""
    on_value_changed = Signal[str]()
    """The player changed the field with this path, such as "enemies[2].speed". A drag fires it all along."""
    on_edited = Signal[str]()
    """An edit of the field with this path is finished, and is now a step of `undo`."""
    on_committed = Signal[Any, Any]()
    """The old and the new value of that edit, just after `on_edited`."""

    def __init__(
        self,
        ui: IGlazier,
        target: Any = None,
        *,
        undo: UndoStack | None = None,
        fields: Callable[[Any], Mapping[str, Any] | None] | None = None,
        **props: Unpack[PropertyGridProps],
    ) -> None:
        super().__init__(ui, **props)
        self.configure(layout=Column(), axes="vertical")
        if not isinstance(undo, UndoStack | None):
            raise TypeError(f"PropertyGrid.undo: expected an UndoStack, not {undo!r}")
        self._history = undo or UndoStack()
        self._given_fields = checks.named("PropertyGrid", "fields", checks.optional(checks.function), fields)
        self._top = Place(None, [None], 0, Hint(), False)
        self._group: PropertyGroup | None = None
        self._following = False
        self._find_target: Callable[[], Any] | None = None
        self._empty = self.add(ui.create_label(classes="muted placeholder"))
        self.target = target
        self._empty.visible = self._is_empty
        if undo is None:
            add_shortcuts(self, self._travel, first=True)  # before the program's own Undo

    @property
    def target(self) -> Any:
        """What it edits, or `None`. Assign a function to follow what that gives, such as the selection."""
        return self._top.holder[0]

    @target.setter
    def target(self, target: Any) -> None:
        # An ordinary binding compares by equality, and would go on editing an equal object's twin.
        is_function = isinstance(target, FunctionType | MethodType)
        if not is_function:
            self._take(target)
        self._find_target = target if is_function else None
        self.refresh()

    @property
    def undo(self) -> UndoStack:
        """Where its edits are recorded."""
        return self._history

    def refresh(self) -> None:
        """Read the target now. This happens anyway before each frame, while the grid is on screen."""
        if self._following:
            return
        self._following = True
        try:
            if self._find_target is not None and (found := self._find_target()) is not self.target:
                self._take(found)
            if self._group is None and self.target is not None:
                self._group = self.add(PropertyGroup(self, self._top, 0))
            if self._group is not None:
                self._group.follow(self.target)
        except glazier.DestroyedElementError:
            if not self.destroyed:  # by a handler of an edit that had to be ended
                raise
        finally:
            self._following = False

    def _take(self, target: Any) -> None:
        if target is None:
            self._drop_rows()
        elif not (hasattr(target, "__dict__") or self._has_rows(target)):
            raise TypeError(f"PropertyGrid.target: expected an object, a dict or a list, not {target!r}")
        self._top.holder[0] = target

    def _is_empty(self) -> bool:
        """As a binding, this reads the target on each frame that there is, and keeps no window awake."""
        self.refresh()
        return self._group is None and not self.destroyed and bool(self.placeholder)

    def _ignore(self, *_: object) -> None:
        pass

    def _fields_of(self, target: Any) -> Mapping[str, Any]:
        given = None if self._given_fields is None else self._given_fields(target)
        if not isinstance(given, Mapping | None):
            raise TypeError(f'PropertyGrid.fields: expected a dict such as {{"name": str}}, not {given!r}')
        return fields_of(target) if given is None else given

    def _has_rows(self, value: Any) -> bool:
        return isinstance(value, Mapping) or is_sequence(value) or bool(self._fields_of(value))

    def _drop_rows(self) -> None:
        if self._group is not None:
            self._end_edits(self._group)
        group, self._group = self._group, None
        if group is not None:
            group.destroy()

    def _start_over(self) -> None:
        self._empty.text = self.placeholder
        self._drop_rows()
        self.refresh()

    def _end_edits(self, within: SleekElement, keep: bool = True) -> None:
        """End typing, drags and popups, which must not go on to act on whatever is shown there next."""
        focused = self.ui.focused
        if keep and focused is not None and focused.takes_text and holds_focus(within):
            focused.blur()  # which commits
        if not within.destroyed:
            within.cancel_input()
        for editor in [] if within.destroyed else list(within.walk()):
            if isinstance(editor, Editor):
                editor.finish()

    def _record(self, place: Place, title: str, change: Change) -> None:
        store, old, new = change
        self._history.push(
            self.ui.tr("Change {field}", field=title), undo=partial(store, old), redo=partial(store, new)
        )
        if not self.destroyed:
            self.on_edited.emit(place.path)
        if not self.destroyed:
            self.on_committed.emit(old, new)

    def _travel(self, event: events.KeyDown) -> bool:
        if not (is_history_key(event) and (self.hovered or holds_focus(self))):
            return False
        return (
            self._history.undo()
            if event.key == "z" and "shift" not in event.modifiers
            else self._history.redo()
        )
