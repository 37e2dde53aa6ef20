"""The rows of a `PropertyGrid`, and the groups that hold those of one object, list or mapping."""

from __future__ import annotations

import copy
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import compress, count, islice
from operator import attrgetter, getitem, is_not, itemgetter
from typing import TYPE_CHECKING, Any

from glazier import Column, Pressable, SleekElement, SleekLabel, SleekWrapper, events
from sleek import icons
from sleek.ancestry import holds_focus
from sleek.buttons.icon_button import IconButton
from sleek.captions import Caption
from sleek.properties.annotations import Hint, hint_of
from sleek.properties.editing import LINE, UNREAD, Editor
from sleek.properties.editors import SummaryEditor, simple_editor
from sleek.properties.places import Place, is_immutable, same

if TYPE_CHECKING:
    from sleek.properties.property_grid import PropertyGrid

ROWS_AT_ONCE = 200
"""Of one object, list or mapping. A button shows more."""
MAX_LEVELS = 16
_OPEN_AT_FIRST = 12
"""A group at the top with no more rows than this starts open."""
_INDENT = 12.0
_FULL_INDENTS, _DEEP_INDENT = 3, 4.0
"""Deeper levels are indented less, and at the control's expense, so that their names stay readable."""
_NAME_SHARE = 0.38
_STACK = Column()


class _Unreadable(str):
    """Stands for the value of a field whose getter raised."""

    def __repr__(self) -> str:
        return str(self)


def _read(place: Place) -> Any:
    try:
        return place.read()
    except Exception as error:
        return _Unreadable(f"{type(error).__name__}: {error}")


def is_sequence(value: Any) -> bool:
    is_array = getattr(value, "ndim", 0) > 0 if type(value).__module__ == "numpy" else False
    plain = isinstance(value, Sequence) and not isinstance(value, str | bytes | bytearray | range)
    return is_array or (plain and not hasattr(value, "_fields"))


def _outline_of(value: Any, most: int) -> object:
    """Something cheap that differs whenever a group needs other rows."""
    if isinstance(value, Mapping):
        return len(value), tuple(islice(value, most))
    return len(value) if is_sequence(value) else (type(value), len(getattr(value, "__dict__", ())))


def _reader_of(places: list[Place]) -> Callable[[Any], Sequence[Any]]:
    """Gives the values of all of one object's places in one call."""
    keys = [place.key for place in places]
    is_attribute = bool(places) and places[0].is_attribute
    if len(keys) > 1 and not (is_attribute and any("." in key for key in keys)):
        return (attrgetter if is_attribute else itemgetter)(*keys)
    return lambda value: [(getattr if is_attribute else getitem)(value, key) for key in keys]


class PropertyGroup(SleekWrapper):
    """A row for each field, item or key of the value in a place."""

    def __init__(self, grid: PropertyGrid, place: Place, level: int) -> None:
        super().__init__(grid.ui, layout=_STACK, accessible_role="group")
        self._grid, self._place, self._level = grid, place, level
        self.rows: list[PropertyRow] = []
        self._read_all: Callable[[Any], Sequence[Any]] = _reader_of([])
        self._seen: list[Any] = []
        """What each row shows, if that cannot change in place. It is here so that polling visits no row."""
        self._values: Sequence[Any] = ()
        """What its places held on the last frame."""
        self._value: Any = UNREAD
        self._outline: object = None
        self._most = ROWS_AT_ONCE
        self._more: SleekElement | None = None

    def follow(self, value: Any) -> None:
        outline = _outline_of(value, self._most)
        moved = self._moved_rows(value) if type(value) is type(self._value) is list else {}
        if moved or value is not self._value or outline != self._outline:
            self._match(value, outline, moved)
        rows = self.rows
        try:
            values = self._read_all(self._value)
        except Exception:
            values = [_read(row.place) for row in rows]
        self._values = values
        for index in compress(count(), map(is_not, values, self._seen)):
            rows[index].follow(values[index])

    def _moved_rows(self, items: list[Any]) -> dict[int, PropertyRow]:
        """The open rows whose objects are now elsewhere in the list, by their new indices."""
        left = {
            id(old): row
            for index, (row, old) in enumerate(zip(self.rows, self._values, strict=False))
            if row.is_open and not (index < len(items) and items[index] is old) and not is_immutable(old)
        }
        shown = enumerate(items[: self._most] if left else ())
        return {index: left.pop(id(item)) for index, item in shown if id(item) in left}

    def _keeps_an_object(self, items: Any) -> bool:
        """Whether it is another list with an open row's object at the same index, as after filtering."""
        return type(items) is type(self._value) is list and any(
            row.is_open and new is old and not is_immutable(old) and row.input_in_progress
            for row, old, new in zip(self.rows, self._values, items, strict=False)
        )

    def _match(self, value: Any, outline: object, moved: dict[int, PropertyRow]) -> None:
        """Keep the rows that still have a place, so that what is being typed or dragged goes on."""
        old, same_kind = self._value, type(value) is type(self._value)
        if old is UNREAD:
            pass  # nothing can be in progress, and asking would lay out a grid that is half made
        elif moved or (value is not old and self._keeps_an_object(value)):
            self._end_displaced_edits(value, set(moved.values()))
        elif value is not old and not (is_immutable(value) and self._level) and not same(value, old):
            self._grid._end_edits(self)  # they belong to the object that was here
        elif outline != self._outline and is_sequence(value):
            self._end_displaced_edits(value, set())
        if self.destroyed:
            return
        self._value = value
        if same_kind and outline == self._outline and not moved:
            for row in self.rows:
                row.place.move_to(value)
                row.outdate()
            return
        self._outline = outline
        known = {row.place.key: row for row in self.rows} if same_kind else {}
        if moved:
            known = {key: row for key, row in known.items() if row not in moved.values()} | moved
            for index, row in moved.items():
                row.renumber(index)
        places, total = self._places(value)
        rows = [known.get(place.key) or PropertyRow(self._grid, place, self._level) for place in places]
        for row in set(self.rows).difference(rows):
            row.destroy()
        self._read_all, self._seen = _reader_of(places), [UNREAD] * len(rows)
        for index, row in enumerate(rows):
            row.place.move_to(value)
            row.note_seen = partial(self._seen.__setitem__, index)
        self.rows = rows
        if self.children[: len(rows)] != rows:
            self.extend(rows)
        self._offer_more(total - len(rows))

    def _end_displaced_edits(self, items: Sequence[Any], going_on: set[PropertyRow]) -> None:
        """From the first item that changed, an index may be another item's. An object keeps its edit."""
        is_displaced = False
        for index, (row, item) in enumerate(zip(self.rows, self._values, strict=False)):
            is_displaced |= index >= len(items) or not (items[index] is item or row.has_written(items[index]))
            if row in going_on or row.destroyed:
                continue
            if is_displaced and (row.input_in_progress or holds_focus(row)):
                self._grid._end_edits(row, keep=row.is_open and not is_immutable(item))

    def _places(self, value: Any) -> tuple[list[Place], int]:
        outer, hint = self._place, self._place.hint
        if isinstance(value, Mapping):
            declared = self._grid._fields_of(hint.kind) if hint.is_a(dict) and hint.kind is not dict else {}
            keys = islice(value, self._most)
            hints = ((key, hint_of(declared[key]) if key in declared else hint.of_item(1)) for key in keys)
            return [Place(outer, value, key, each, False) for key, each in hints], len(value)
        if is_sequence(value):
            indices = range(min(len(value), self._most))
            return [Place(outer, value, index, hint.of_item(index), False) for index in indices], len(value)
        fields = self._grid._fields_of(value)
        shown = islice(fields.items(), self._most)
        return [Place(outer, value, name, hint_of(annotation), True) for name, annotation in shown], len(
            fields
        )

    def _offer_more(self, hidden: int) -> None:
        if hidden and self._more is None:
            self._more = self.ui.create_button(classes="ghost more", on_clicked=self._show_more)
        if self._more is not None:
            caption = self.ui.tr("Show {n} more of {all}", n=min(hidden, ROWS_AT_ONCE), all=f"{hidden:,}")
            self.add(self._more).configure(text=caption, visible=bool(hidden))

    def _show_more(self, _: SleekElement) -> None:
        self._most += ROWS_AT_ONCE
        self._outline = None


class GroupEditor(Editor):
    """Says what a group holds, and adds to a list."""

    changes_in_place = True

    def __init__(self, grid: PropertyGrid, place: Place, name: str, value: Any) -> None:
        super().__init__(grid, place, name)
        self._kind, self._count = type(value), -1
        self._label = self.add(
            grid.ui.create_label(self._kind.__name__, classes="summary", grow=1, size=(0, None))
        )
        self.adder: SleekElement | None = None
        if isinstance(value, list) and not (grid.read_only or place.hint.final):
            self.adder = self.add(
                IconButton(
                    grid.ui,
                    icons.PLUS,
                    classes="ghost small",
                    tooltip=grid.ui.tr("Add to {field}", field=name),
                )
            )
            self.adder.configure(on_clicked=self._append)

    def fits(self, value: Any) -> bool:
        return type(value) is self._kind

    def show(self, value: Any) -> None:
        if (isinstance(value, Mapping) or is_sequence(value)) and len(value) != self._count:
            self._count = len(value)
            self._label.text = self.ui.tr("{n} item", "{n} items", n=self._count)

    def _append(self, _: SleekElement) -> None:
        def longer() -> Any:
            items, hint = self.place.read(), self.place.hint.of_item(0)
            item = None if hint.kind is Any else hint.make()
            if item is None and not (items or hint.optional):
                raise ValueError("Annotate the list's items with a class that needs no arguments.")
            if item is None and items:  # a copy of the last, which may point back at what holds it
                holders = {id(each.holder): each.holder for each in self.place.lineage()}
                item = copy.deepcopy(items[-1], holders)
            return self.place.append(item)

        self.apply(longer)
        self.finish()


class PropertyName(SleekWrapper, Pressable):
    """The name of a group, which opens and closes it."""

    def __init__(self, row: PropertyRow) -> None:
        super().__init__(row.ui, layout=LINE)
        self._row = row
        self.arrow = self.add(row.ui.create_image(icons.CHEVRON_RIGHT, classes="arrow"))
        self.label = self.add(row.ui.create_label(row.place.label, grow=1, size=(0, None)))

    def activate(self) -> None:
        self._row.set_open(not self.accessible_expanded)

    def handle_direction(self, direction: events.Direction) -> bool:
        turns = direction == ("left" if bool(self.accessible_expanded) != self.is_right_to_left else "right")
        if turns:
            self.activate()
        return turns


class PropertyRow(SleekWrapper):
    """A name and its control, over the rows inside the value if it has any."""

    def __init__(self, grid: PropertyGrid, place: Place, level: int) -> None:
        super().__init__(grid.ui, layout=_STACK)
        self._grid, self.place, self._level = grid, place, level
        self.note_seen: Callable[[Any], object] = grid._ignore
        """Tells its group which value it shows."""
        self._line = self.add(grid.ui.create_frame(classes="line", layout=LINE))
        self._editor: Editor | None = None
        self._name: SleekElement | None = None
        self._group: PropertyGroup | None = None
        self._message: SleekLabel | None = None
        self._switch: Any = None
        self._remover: SleekElement | None = None
        self._item: Any = UNREAD
        """For a row of a list, the item that it shows."""
        self._before_none: Any = None
        self._refers_back = False

    @property
    def is_open(self) -> bool:
        return self._group is not None

    def has_written(self, value: Any) -> bool:
        return self._editor is not None and self._editor.has_written(value)

    def renumber(self, index: int) -> None:
        """Its object has moved within their list."""
        place, tr = self.place, self.ui.tr
        place.key = index
        if isinstance(self._name, PropertyName) and self._editor is not None and self._group is not None:
            self._name.label.text = self._group.accessible_name = place.label
            self._name.tooltip, self._editor.title = place.hint.description or place.label, place.title
        if self._remover is not None:
            self._remover.tooltip = tr("Remove {field}", field=place.title)

    def outdate(self) -> None:
        self.note_seen(UNREAD)

    def follow(self, value: Any) -> None:
        if self._item is not UNREAD:
            if self._is_another(value):
                self._line.cancel_input()  # a press or typing must not land on what took the item's place
            self._item = value
        editor = self._editor
        if editor is None or not editor.fits(value) or self._refers_back != self._is_around(value):
            editor = self._rebuild(value)
        if self.destroyed:
            return
        self.note_seen(
            UNREAD if editor.changes_in_place and not _is_flat_tuple(value, self._group) else value
        )
        if not self._refers_back:
            editor.show(value)
        if self._switch is not None:
            self._switch.value = value is not None
        if self._group is not None:
            self._group.follow(value)

    def set_open(self, is_open: bool) -> None:
        assert isinstance(self._name, PropertyName)
        if self._group is not None and holds_focus(self._group):
            self._name.focus(inherit=True)
        if self.destroyed:  # by a handler of the edit that this committed
            return
        self._name.accessible_expanded = is_open
        self._name.arrow.classes.toggle("open", is_open)
        self._close_group()
        if is_open:
            self._group = self.add(PropertyGroup(self._grid, self.place, self._level + 1))
            self._group.accessible_name = self.place.label
        self.outdate()

    def _close_group(self) -> None:
        group, self._group = self._group, None
        if group is not None:
            self._grid._end_edits(group)
            group.destroy()

    def _is_around(self, value: Any) -> bool:
        return any(value is each.holder for each in self.place.lineage())

    def _rebuild(self, value: Any) -> Editor:
        grid, place = self._grid, self.place
        had_focus = self._editor is not None and holds_focus(self)  # asking lays out the rows made so far
        self._close_group()
        for old in (self._name, self._editor):
            if old is not None:
                old.destroy()
        self._refers_back = self._is_around(value)
        kind = None if isinstance(value, _Unreadable) else simple_editor(place, value)
        opens = kind is None and not self._refers_back and self._level < MAX_LEVELS and grid._has_rows(value)
        editor = self._editor = (GroupEditor if opens else kind or SummaryEditor)(
            grid, place, place.title, value
        )
        editor.report, editor.outdate = self._report, self.outdate
        if self._refers_back and isinstance(editor, SummaryEditor):
            editor.label.text = self.ui.tr("{kind}, shown above", kind=type(value).__name__)
        name = self._name = PropertyName(self) if opens else self.ui.create_label(place.label, classes="name")
        extra = max(0, self._level - _FULL_INDENTS) * _DEEP_INDENT
        name.configure(
            size=(extra, None), size_scale=(_NAME_SHARE, 0), tooltip=place.hint.description or place.label
        )
        if self._level or not opens:
            steps = min(self._level, _FULL_INDENTS) + (not opens)
            name.style["padding-left"] = steps * _INDENT + extra + 2 * (not opens)
        self._line.add(name, 0)
        if len(self._line.children) == 1:
            self._add_extras(editor)
        self._line.add(editor, 1 + (self._switch is not None))
        if opens:
            size = (
                len(value)
                if isinstance(value, Mapping) or is_sequence(value)
                else len(grid._fields_of(value))
            )
            self.set_open(not self._level and size <= _OPEN_AT_FIRST)
        if had_focus and not holds_focus(self):
            editor.focus(inherit=True)
        return editor

    def _add_extras(self, editor: Editor) -> None:
        """These outlast a change of editor."""
        ui, place = self.ui, self.place
        if place.hint.optional:
            self._switch = ui.create_toggle(
                accessible_name=ui.tr("Set {field}", field=place.title), enabled=editor.writable
            )
            self._line.add(self._switch).on_value_changed.connect(self._switched)
        outer = place.outer
        if (
            isinstance(place.holder, list)
            and outer is not None
            and not (self._grid.read_only or outer.hint.final)
        ):
            self._item = place.read()
            self._remover = IconButton(
                ui, icons.CLOSE, classes="ghost small", tooltip=ui.tr("Remove {field}", field=place.title)
            )
            self._line.add(self._remover).on_clicked.connect(self._remove)

    def _switched(self, _: SleekElement, on: bool) -> None:
        def change() -> Any:
            if not on:
                self._before_none = self.place.read()
                return self.place.change(None)
            hint: Hint = replace(self.place.hint, optional=False)
            value = self._before_none if self._before_none is not None or hint.kind is Any else hint.make()
            if value is None:
                raise ValueError("There is no first value for this field, so only the program can set it.")
            return self.place.change(value)

        self._edit(change)

    def _remove(self, _: SleekElement) -> None:
        index, outer = self.place.key, self.place.outer
        assert outer is not None
        items = _read(outer)  # the game may have changed or replaced the list since the frame
        if same(items, self.place.holder) and index < len(items) and not self._is_another(items[index]):
            self._edit(lambda: outer.remove(index))

    def _is_another(self, item: Any) -> bool:
        """A number, a vector or a colour that changes is still the same item."""
        has_identity = isinstance(self._item, str) or isinstance(self._editor, GroupEditor)
        return has_identity and not same(self._item, item)

    def _edit(self, make_change: Any) -> None:
        if (editor := self._editor) is not None:
            editor.apply(make_change)
            editor.finish()

    def _report(self, message: Caption) -> None:
        if self.destroyed:
            return
        if message and self._message is None:
            self._message = self.add(self.ui.create_label(classes="error", accessible_role="alert"), 1)
        if self._message is not None:
            self._message.text, self._message.visible = message, bool(message)


def _is_flat_tuple(value: Any, group: PropertyGroup | None) -> bool:
    """Such a vector or colour cannot change while it is the same object."""
    return group is None and isinstance(value, tuple)
