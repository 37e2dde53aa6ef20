"""The controls in which a table's cell is edited."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from enum import Enum
from functools import partial
from numbers import Integral, Real
from typing import Any

from glazier import IGlazier, SleekElement, SleekFloat64Field, SleekStringField, SleekWrapper, events
from glazier.types import Bindable
from sleek.ancestry import holds_focus, lineage
from sleek.captions import Caption, caption_of, member_caption
from sleek.choices.dropdown import Dropdown
from sleek.choices.matching import are_equal
from sleek.finishing import MayRefuse
from sleek.renewal import Heir, renewed

_EXACT_IN_A_FLOAT = 2**53
_LINE_BREAK = "↵"
"""Stands for one in a field, which has a single line."""
_PLAIN_NUMBER = re.compile(r"[+-]?[0-9]+(\.[0-9]+)?")


class CellEditor(SleekWrapper, MayRefuse):
    """Lies over a cell until the player accepts or gives up, or the cell's item goes.

    What is typed becomes the same kind of value as `model`. `store(value)` may refuse with a `ValueError`,
    whose words are shown. `leave(step)` follows the end, with 1 or -1 after Tab. If the `table` was built for
    an object that is gone, the editor in the table that replaces it does the storing.
    """

    def __init__(
        self,
        table: SleekElement,
        value: Any,
        model: Any,
        options: Sequence[Any] | None,
        store: Callable[[Any], None],
        leave: Callable[[int], None],
    ) -> None:
        ui = table.ui
        super().__init__(ui, ignore_layout=True, follows_direction=True, size_scale=(0, 1))
        self._original, self._model, self._store, self._leave = value, model, store, leave
        self._has_ended = False
        self._table = table
        self._heir: CellEditor | None = None
        self._complaint: SleekElement | None = None
        self._reason: Bindable[str] = ""
        self._is_number = isinstance(value, Real | Decimal) and abs(value) < _EXACT_IN_A_FLOAT  # type: ignore[operator]
        self._control: Any
        if options is not None:
            index = next((at for at, each in enumerate(options) if are_equal(each, value)), None)
            self._control = _Chooser(ui, options, self._chosen)
            self._control.configure(index=index, caption=shown_text)
        elif self._is_number:
            number = float(str(value) if hasattr(value, "dtype") else value)  # float32 has fewer digits
            self._control = _NumberField(ui, number, on_value_changed=lambda *_: self._complain(""))
        else:
            self._control = SleekStringField(
                ui, "" if value is None else str(value).replace("\n", _LINE_BREAK)
            )
            self._control.on_text_changed.connect(lambda *_: self._complain(""))
            self._control.on_text_submitted.connect(lambda *_: self._accept())
        self._first_text = self._control.text
        self.add(self._control).configure(size=(0, 0), size_scale=(1, 1))

    def begin(self) -> None:
        """Take focus. It must be on screen."""
        self._control.focus()
        if not self.destroyed:
            self._control.open() if isinstance(self._control, Dropdown) else self._control.select_all()

    def give_way_to(self, heir: CellEditor | None) -> None:
        """End with nothing stored, and have an editor of the same cell in another table go on."""
        self._has_ended, self._heir = True, heir
        if heir is None:
            return
        old, new = self._control, heir._control
        if type(new) is not type(old) or (self._is_untouched and new.text != old.text):
            if holds_focus(self):
                heir.begin()
            return
        if isinstance(old, _NumberField):
            new.value = old.value
        elif isinstance(old, SleekStringField):
            new.text = old.text
        new.take_input_from(old)
        if not heir.destroyed:
            heir._complain(self._reason)

    def _renewed(self) -> Heir[CellEditor]:
        """The editor that is to store the value."""
        table, is_copy = renewed(self._table)
        return Heir(self if table is self._table else self._heir, is_copy)

    @property
    def _is_untouched(self) -> bool:
        return isinstance(self._control, Dropdown) or self._control.text == self._first_text

    def _try_to_finish(self) -> bool:
        editor = self._accept()
        return editor is None or editor._has_ended

    def handle_key(self, event: events.KeyDown) -> bool:
        if event.key == "tab" and event.modifiers <= {"shift"}:
            self._accept(-1 if event.modifiers else 1)
            return True
        return False

    def handle_direction(self, direction: events.Direction) -> bool:
        return True

    def handle_cancel(self) -> bool:
        self._end()
        return True

    def handle_input_cancelled(self) -> None:
        self._end()

    def handle_focus_within(self, inside: bool) -> None:
        if not inside and not isinstance(self._control, Dropdown):
            editor = self._accept() or self
            editor._end()  # what was refused cannot stay, now that the player is elsewhere

    def _chosen(self, index: int | None) -> None:
        if index is None or self._has_ended or self._try(self._control.options[index]):
            self._end()

    def _accept(self, step: int = 0) -> CellEditor | None:
        """Return the editor that did it."""
        if self._has_ended:
            return self
        editor = self if self._is_untouched else self._renewed().element
        # As text, since a float would lose a long number's end.
        if editor is not None and (editor._is_untouched or editor._try(editor._control.text)):
            editor._end(step)
        return editor

    def _try(self, typed: Any) -> bool:
        try:
            value = typed if isinstance(self._control, Dropdown) else converted(self.ui, typed, self._model)
            if not are_equal(value, self._original):
                self._store(value)
        except ValueError as error:
            if not self.destroyed:
                self._complain(partial(str, error.with_traceback(None)))  # it may follow the locale
            return False
        return True

    def _complain(self, words: Bindable[str]) -> None:
        if self._complaint is not None:
            self._complaint.destroy()
        self._complaint, self._reason = None, words
        self._control.set_state("invalid", bool(words))
        if words:
            note = self.ui.create_box(text=words, classes="complaint raised", accessible_role="alert")
            self._complaint = self.open_popup(note.configure(blocks_pointer=False), menu=False)

    def _end(self, step: int = 0) -> None:
        if not self._has_ended:
            self._has_ended = True
            try:
                self._leave(step)
            finally:
                self.destroy()


class _NumberField(SleekFloat64Field):
    """Enter and Escape end the whole edit, where a field by itself would keep focus or drop it."""

    def handle_key(self, event: events.KeyDown) -> bool:
        if event.key in ("enter", "keypad_enter"):
            self.activate()
            return True
        return event.key != "escape" and super().handle_key(event)

    def activate(self) -> None:
        if isinstance(self.parent, CellEditor):
            self.parent._accept()

    def handle_cancel(self) -> bool:
        return False


class _Chooser(Dropdown[Any]):
    """Tells of the option that was picked, or `None` if its list was closed without one."""

    def __init__(self, ui: IGlazier, options: Sequence[Any], told: Callable[[int | None], None]) -> None:
        super().__init__(ui, options)
        self._told = told

    def open(self) -> None:
        super().open()
        if self._list is not None and not self._list.destroyed:
            self._list.on_dismissed.disconnect_all()
            self._list.on_dismissed.connect(self._dismissed)

    def choose(self, index: int) -> None:
        self._told(index)

    def _renewed(self) -> Heir[Dropdown[Any]]:
        editor, is_copy = next(each for each in lineage(self) if isinstance(each, CellEditor))._renewed()
        control = None if editor is None else editor._control
        return Heir(control if isinstance(control, _Chooser) else None, is_copy)

    def _dismissed(self, _: SleekElement) -> None:
        self.close()
        self._told(None)


class _UnreadableError(ValueError):
    """Holds the field that refused some text, which words its reason in the language of the moment."""

    def __str__(self) -> str:
        return str(self.args[0].error)


def converted(ui: IGlazier, typed: str | float, like: Any) -> Any:
    """What the player typed, as the same kind of number as the cell had. Anything else stays text."""
    if isinstance(like, str) and "\n" in like:
        return str(typed).replace(_LINE_BREAK, "\n")
    if not isinstance(like, Real | Decimal):
        return typed
    if isinstance(typed, str):
        if isinstance(like, Integral | Decimal) and _PLAIN_NUMBER.fullmatch(typed.strip()):
            return _as_kind_of(ui, like, Decimal(typed))
        reader = SleekFloat64Field(ui)
        reader.handle_set_value(typed)
        if reader.error:
            raise _UnreadableError(reader)
        typed = reader.value
        reader.destroy()
    return _as_kind_of(ui, like, Decimal(repr(typed)))


def _as_kind_of(ui: IGlazier, like: Any, number: Decimal) -> Any:
    if not isinstance(like, Integral):
        return number if isinstance(like, Decimal) else type(like)(number)
    if number != int(number):
        raise ValueError(ui.tr("Enter a whole number."))
    try:
        return type(like)(int(number))  # type: ignore[call-arg]
    except OverflowError as error:  # numpy's integers have limits
        raise ValueError(str(error)) from None


def shown_text(value: object) -> Caption:
    """Floats lose the last digits, which arithmetic fills with noise: 1.1 * 3 shows as 3.3."""
    if isinstance(value, Enum):
        return member_caption(value)
    if isinstance(value, float):
        value = float(f"{value:.15g}")
    return "" if value is None else caption_of(value)
