"""The controls for values other than numbers."""

from __future__ import annotations

import os
import reprlib
from collections.abc import Callable
from enum import Enum, Flag
from numbers import Integral, Real
from pathlib import PurePath
from typing import TYPE_CHECKING, Any, Literal

from glazier import (
    Color,
    Column,
    Row,
    SleekButton,
    SleekColor,
    SleekElement,
    SleekStringField,
    SleekWrapper,
    events,
)
from sleek import icons
from sleek.buttons.icon_button import IconButton
from sleek.captions import is_flag, member_caption
from sleek.choices.dropdown import Dropdown
from sleek.folders.file_dialog import FileDialog, FileMode
from sleek.properties.annotations import fields_of, hint_of
from sleek.properties.editing import UNREAD, Editor
from sleek.properties.number_editor import NumberEditor, is_history_key, is_plain_number
from sleek.properties.places import Place, same
from sleek.values.color_picker import ColorPicker, color_like

if TYPE_CHECKING:
    from sleek.properties.property_grid import PropertyGrid

_LONGEST_TEXT = 100_000
_AXES = "XYZW"
_BRIEF = reprlib.Repr()
_BRIEF.maxother = _BRIEF.maxstring = 120


class SummaryEditor(Editor):
    """Only shows a value that there is no control for."""

    def __init__(self, grid: PropertyGrid, place: Place, name: str, value: Any) -> None:
        super().__init__(grid, place, name)
        kind: Any = type(value)
        self._kind = kind
        self._long: tuple[Any, int | None] = (UNREAD, None)
        """The value and its length, if its text had to be cut short."""
        hashes_by_value = kind.__hash__ not in (None, object.__hash__)  # as what cannot change does
        has_own_text = value is not None and kind.__repr__ is not object.__repr__
        self.changes_in_place = has_own_text and not hashes_by_value
        self.label = self.add(grid.ui.create_label(classes="summary", grow=1, size=(0, None)))

    def fits(self, value: Any) -> bool:
        return type(value) is self._kind

    def show(self, value: Any) -> None:
        if value is self._long[0] and _length(value) == self._long[1]:
            return  # too long to go through on every frame
        try:
            text = _BRIEF.repr(value)
        except ValueError:  # Python refuses to write out a whole number of thousands of digits
            text = f"{type(value).__name__} ..."
        self._long = (value, _length(value)) if "..." in text else (UNREAD, None)
        self.label.text = " ".join(text.split())


class FlagEditor(Editor):
    def __init__(self, grid: PropertyGrid, place: Place, name: str, value: Any) -> None:
        super().__init__(grid, place, name)
        self._toggle = self.add(grid.ui.create_toggle(accessible_name=name, enabled=self.writable))
        self._toggle.on_value_changed.connect(lambda _, on: self.commit(on))

    def fits(self, value: Any) -> bool:
        return is_flag(value)

    def show(self, value: Any) -> None:
        self._toggle.value = bool(value)


class FlagsEditor(Editor):
    """A checkbox for each member of an `enum.Flag`."""

    def __init__(self, grid: PropertyGrid, place: Place, name: str, value: Any) -> None:
        super().__init__(grid, place, name)
        self.layout, self._kind = Row(wrap=True), type(value)
        self._toggles = {member: self._add_toggle(member) for member in self._kind}

    def fits(self, value: Any) -> bool:
        return type(value) is self._kind

    def show(self, value: Any) -> None:
        for member, toggle in self._toggles.items():
            toggle.value = member in value

    def _add_toggle(self, member: Flag) -> Any:
        toggle = self.add(self.ui.create_toggle(_caption(member), enabled=self.writable))
        toggle.on_value_changed.connect(lambda *_: self.commit(self.place.read() ^ member))
        return toggle


class ChoiceEditor(Editor):
    """For an `Enum` or a `Literal`."""

    def __init__(self, grid: PropertyGrid, place: Place, name: str, value: Any) -> None:
        super().__init__(grid, place, name)
        kind: Any = type(value)
        self._options = list(place.hint.arguments if place.hint.kind is Literal else kind)
        self._list = Dropdown(grid.ui, map(_caption, self._options), enabled=self.writable)
        self._list.on_value_changed.connect(lambda *_: self.commit(self._options[self._list.index or 0]))
        self.filling(self._list)

    def fits(self, value: Any) -> bool:
        return any(same(value, option) for option in self._options)

    def show(self, value: Any) -> None:
        self._list.index = next(index for index, option in enumerate(self._options) if same(value, option))


class TextBox(SleekWrapper, SleekStringField):
    """Leaves undo to the grid while it holds what the object does."""

    def __init__(self, editor: TextEditor) -> None:
        super().__init__(editor.ui)
        self._text_editor = editor

    def handle_key(self, event: events.KeyDown) -> bool:
        return not (is_history_key(event) and not self._text_editor.is_typed_in) and super().handle_key(event)

    def handle_set_value(self, value: str | float) -> None:
        super().handle_set_value(value)
        if not self.destroyed and self.ui.focused is not self:  # so no loss of focus will commit it
            self._text_editor.submit()

    def handle_input_cancelled(self) -> None:
        self._text_editor.abandon()

    def handle_cancel(self) -> bool:
        return self._text_editor.abandon()


class TextEditor(Editor):
    """For strings and paths, and for numbers that no numeric field can hold, such as infinity."""

    def __init__(self, grid: PropertyGrid, place: Place, name: str, value: Any) -> None:
        super().__init__(grid, place, name)
        self._kind, self._shown = type(value), ""
        self._field = TextBox(self)
        self._field.configure(read_only=not self.writable, is_multiline="\n" in str(value))
        self._field.on_text_submitted.connect(lambda *_: self.submit())
        self._field.on_focus_changed.connect(lambda _, focused: None if focused else self.submit())
        self.filling(self._field)
        if isinstance(value, PurePath) and self.writable:
            browse = IconButton(
                grid.ui, icons.FOLDER, classes="ghost small", tooltip=grid.ui.tr("Choose {field}", field=name)
            )
            self.add(browse).on_clicked.connect(self._browse)

    @property
    def is_typed_in(self) -> bool:
        return self._field.text != self._shown

    def fits(self, value: Any) -> bool:
        if type(value) is not self._kind or not is_text(value):
            return False
        return self._field.is_multiline or "\n" not in str(value)

    def show(self, value: Any) -> None:
        if not self.is_typed_in:
            self._field.text = str(value)
            self._shown = self._field.text

    def abandon(self) -> bool:
        typed, self._field.text = self.is_typed_in, self._shown
        self.outdate()
        self.report("")
        return typed

    def submit(self) -> None:
        if self.is_typed_in:
            text = self._shown = self._field.text
            try:
                self.apply(lambda: self.place.change(self._value_of(text)))
            finally:
                self.finish()

    def _value_of(self, text: str) -> Any:
        value, limits = self._kind(text), self.place.hint.limits
        if not isinstance(value, str | PurePath):
            if limits.minimum is not None and not value >= limits.minimum:
                return self._kind(limits.minimum)
            if limits.maximum is not None and not value <= limits.maximum:
                return self._kind(limits.maximum)
        return value

    def _browse(self, _: SleekElement) -> None:
        # The choice goes to this very object, whatever the grid shows by then.
        place, kind = self.place, self._kind
        holder = place.holder

        def chosen(_: FileDialog, paths: list[Any]) -> None:
            if not self.destroyed and place.holder is holder:
                self.commit(kind(paths[0]))

        mode: FileMode = "folder" if str(place.read()) != "." and os.path.isdir(place.read()) else "open"
        FileDialog(self.ui, mode, path=place.read(), title=self.title, on_chosen=chosen).show()


class ColorEditor(Editor):
    """A swatch that opens a picker. All that is picked before it closes is one step."""

    changes_in_place = True

    def __init__(self, grid: PropertyGrid, place: Place, name: str, value: Any) -> None:
        super().__init__(grid, place, name)
        self._kind, self._color = type(value), UNREAD
        self._swatch = grid.ui.create_button(classes="swatch", enabled=self.writable, on_clicked=self._open)
        self.filling(self._swatch.configure(direction="ltr"))

    def fits(self, value: Any) -> bool:
        return type(value) is self._kind and is_color(self.place, value)

    def show(self, value: Any) -> None:
        color = SleekColor(value if isinstance(value, str | SleekColor) else tuple(value)).resolve(
            self.ui.theme
        )
        if color != self._color:
            self._color = color
            text = "#" + bytes(color[:3] if color.a == 255 else color).hex()
            self._swatch.configure(background_color=color, text=text, accessible_value=text)
            if color.a < 128:
                del self._swatch.text_color
            else:
                light = 0.3 * color.r + 0.59 * color.g + 0.11 * color.b > 140
                self._swatch.text_color = "black" if light else "white"

    def _open(self, swatch: SleekButton) -> None:
        value = self.place.read()
        picker = ColorPicker(
            self.ui, self._color, has_alpha=isinstance(value, str | SleekColor) or len(value) > 3
        )
        picker.on_value_changed.connect(lambda _, color: self.write(color_like(value, color)))
        popup = self.ui.create_box(picker, classes="raised color-popup", layout=Column())
        popup.configure(on_dismissed=lambda _: popup.destroy(), on_destroyed=lambda _: self.finish())
        swatch.open_popup(popup)


class VectorEditor(Editor):
    """Two to four numbers in a row."""

    changes_in_place = True

    def __init__(self, grid: PropertyGrid, place: Place, name: str, value: Any) -> None:
        super().__init__(grid, place, name)
        self._kind = type(value)
        self._parts: list[NumberEditor] = []
        self._seen: list[Any] = [UNREAD] * len(value)
        declared = fields_of(value) if hasattr(value, "_fields") else {}
        for index, axis in enumerate(getattr(value, "_fields", _AXES[: len(value)])):
            hint = hint_of(declared[axis]) if axis in declared else place.hint.of_item(index)
            inner = Place(place, value, index, hint, False)
            part = self.add(NumberEditor(grid, inner, f"{name} {axis}", value[index]))
            part.report, part.outdate = lambda message: self.report(message), self._forget
            part.box.classes.add(f"axis-{index}")
            self._parts.append(part)

    def fits(self, value: Any) -> bool:
        if type(value) is not self._kind or len(value) != len(self._parts):
            return False
        return all(
            new is old or part.fits(new)
            for part, new, old in zip(self._parts, value, self._seen, strict=True)
        )

    def show(self, value: Any) -> None:
        for index, (part, number) in enumerate(zip(self._parts, value, strict=True)):
            if part.place.holder is not value:
                part.place.move_to(value)
            if not same(number, self._seen[index]):
                self._seen[index] = number
                part.show(number)

    def _forget(self) -> None:
        self._seen = [UNREAD] * len(self._parts)
        self.outdate()


def _caption(option: object) -> str:
    return member_caption(option) if isinstance(option, Enum) else str(option)


def is_text(value: Any) -> bool:
    if isinstance(value, Real):
        return not is_plain_number(value) and not (
            isinstance(value, Integral) and int(value).bit_length() > 10_000
        )
    return isinstance(value, str | PurePath) and len(str(value)) <= _LONGEST_TEXT


def is_color(place: Place, value: Any) -> bool:
    """By its type, by its annotation, or as channels in a field that is called a colour."""
    if isinstance(value, SleekColor):
        return True
    declared = place.hint.is_color or place.hint.is_a(Color)
    if isinstance(value, str):
        try:
            return declared and SleekColor(value) is not None
        except ValueError:
            return False
    named = str(place.key).lower().endswith(("color", "colour", "tint"))
    if not (type(value).__name__ == "Color" or (type(value) in (tuple, list) and (declared or named))):
        return False
    return _length(value) in (3, 4) and all(type(each) is int and 0 <= each <= 255 for each in value)


def is_vector(place: Place, value: Any) -> bool:
    """A list is not one, since it can grow, unless it stands for a tuple, as one from JSON does."""
    if isinstance(value, str | bytes | bytearray | range) or hasattr(value, "keys"):
        return False
    grows = ... in place.hint.arguments or (isinstance(value, list) and not place.hint.is_a(tuple))
    return (
        not grows
        and _length(value) in (2, 3, 4)
        and hasattr(value, "__getitem__")
        and all(map(is_plain_number, value))
    )


def _length(value: Any) -> int | None:
    try:
        return len(value)
    except (TypeError, OverflowError):
        return None


def simple_editor(place: Place, value: Any) -> Callable[[PropertyGrid, Place, str, Any], Editor] | None:
    """The class that edits a value on one row, if any. Where the annotation is wrong, the value decides."""
    if place.hint.kind is Literal and any(same(value, option) for option in place.hint.arguments):
        return ChoiceEditor
    if isinstance(value, Enum):
        return FlagsEditor if isinstance(value, Flag) else ChoiceEditor
    if is_flag(value):
        return FlagEditor
    if is_plain_number(value):
        return NumberEditor
    if is_color(place, value):
        return ColorEditor
    if is_text(value):
        return TextEditor
    return VectorEditor if is_vector(place, value) else None
