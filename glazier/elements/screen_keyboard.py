"""Typing with a pad."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Self

from glazier import checks
from glazier.core.states import FOCUS_VISIBLE
from glazier.elements.button import SleekButton
from glazier.elements.containers import SleekBox, SleekFrame
from glazier.elements.field import SleekField
from glazier.elements.numeric_field import SleekNumericField
from glazier.events import Direction, InputDevice, KeyDown, PadDown
from glazier.layout.flow import Column, Row
from glazier.localisation.marked import translatable
from glazier.text.markup import escape

_LETTERS = translatable("1234567890 qwertyuiop asdfghjkl' zxcvbnm,.-")
"""Rows, parted by spaces. A catalogue gives its own alphabet as their translation."""
_SYMBOLS = '!?@#$%&*() _+=/\\:;"<> []{}|~^`€£'
_ACCENTS = "àáâäãåæçèé êëìíîïñòóô öõøœßùúûüý ăčęğłřşšżž"
_NUMBERS = "789 456 123 -0."
_COLUMNS = 10
"""The width of the keyboard, in keys, unless a row is longer."""


@dataclass(slots=True, eq=False)
class _Key:
    button: SleekButton
    middle: float
    """Along its row, from 0 to 1."""


class OnScreenKeyboard(SleekBox, above_modals=True):
    """Opens beside a field when a pad's confirm is pressed in it. The field keeps focus, and its caret."""

    def __init__(self, field: SleekField, pages: Iterable[str]) -> None:
        super().__init__(field.ui, classes="raised", layout=Column(), direction="ltr")
        self.configure(accessible_role="group", accessible_name=field.ui.tr("On-screen keyboard"))
        self._field = field
        self._pages = [checks.named("OnScreenKeyboard", "pages", checks.text, page).split() for page in pages]
        if not (self._pages and all(self._pages)):
            raise ValueError('OnScreenKeyboard.pages: expected rows parted by spaces, such as ["abc def"]')
        self._page = 0
        self._is_shifted = False
        self._rows: list[list[_Key]] = []
        self._row, self._aim = 1, 0.0
        """Where the cursor is. `_aim` lasts through rows of wider keys, so that it comes back in line."""
        self._cursor: SleekButton | None = None
        self._spoken = self.add(SleekFrame(field.ui, accessible_role="status", ignore_layout=True))
        """Focus stays in the field, so this is how a screen reader learns where the cursor is."""

    @classmethod
    def open(cls, field: SleekField, pages: Iterable[str] | None = None) -> Self:
        """Show one, and focus the field. Each page is a string of rows parted by spaces, as "abc def"."""
        is_numeric = isinstance(field, SleekNumericField)
        if pages is None:
            pages = [_NUMBERS] if is_numeric else [str(field.ui.tr(_LETTERS)), _SYMBOLS, _ACCENTS]
        keyboard, pad = cls(field, [pages] if isinstance(pages, str) else pages), field.__engine__.input.pad
        if pad.keyboard is not None:
            pad.keyboard.element.destroy()
        field.focus()
        field.open_popup(keyboard, menu=False)
        keyboard._start()
        return keyboard

    def handle_direction(self, direction: Direction) -> bool:
        if direction in ("up", "down"):
            self._row = (self._row + (1 if direction == "down" else -1)) % len(self._rows)
        else:
            row = self._rows[self._row]
            self._aim = row[(row.index(self._key()) + (1 if direction == "right" else -1)) % len(row)].middle
        self._show_cursor()
        return True

    def handle_pad(self, event: PadDown) -> bool:
        actions: dict[str, Callable[[], object]] = {
            "confirm": self._key().button.activate,
            "cancel": self.destroy,
            "x": partial(self._send, "backspace"),
            "y": partial(self._type, " "),
            "left_shoulder": partial(self._send, "left"),
            "right_shoulder": partial(self._send, "right"),
            "left_trigger": self._shift,
            "right_trigger": self._turn_page,
            "start": self._finish,
        }
        if event.button in actions:
            actions[event.button]()
        return event.button in actions

    def repeats_key(self, key: str) -> bool:
        return key in ("x", "left_shoulder", "right_shoulder")

    def _pass_on(self, old: object, heir: object) -> None:
        if old is self._field and isinstance(heir, SleekField):
            self._field.on_focus_changed.disconnect(self._follow_focus)
            self._field = heir
            heir.on_focus_changed.connect(self._follow_focus)
            heir.open_popup(self, menu=False)

    def _start(self) -> None:
        self.__engine__.input.pad.keyboard = self.__node__
        self._field.on_focus_changed.connect(self._follow_focus)
        self.ui.on_active_device_changed.connect(self._follow_device)
        self.on_dismissed.connect(OnScreenKeyboard.destroy)
        self.__node__.before_destroy(self._stop)
        self._build()

    def _stop(self) -> None:
        self.__engine__.input.pad.keyboard = None
        self.ui.on_active_device_changed.disconnect(self._follow_device)
        if not self._field.destroyed:
            self._field.on_focus_changed.disconnect(self._follow_focus)

    def _follow_focus(self, field: SleekField, focused: bool) -> None:
        if not focused:
            self.destroy()

    def _follow_device(self, device: InputDevice) -> None:
        if device == "keyboard":
            self.destroy()
        else:
            self._show_cursor()

    def _build(self) -> None:
        for line in self.children[1:]:
            line.destroy()
        self._rows, self._cursor = [], None
        rows, tr = self._pages[self._page], self.ui.tr
        is_narrow = max(len(row) for page in self._pages for row in page) < _COLUMNS / 2
        for row in rows:
            typed = [self._cased(each) for each in row]
            self._add_row([(each, "", partial(self._type, each), 1.0) for each in typed])
        delete = (str(tr("Delete", context="key")), "pad_x", partial(self._send, "backspace"), 2.2)
        last: list[tuple[str, str, Callable[[], object], float]] = [delete]
        if not is_narrow:
            last[:0] = [(str(tr("Shift", context="key")), "left_trigger", self._shift, 2.2)]
            last += [(str(tr("Space", context="key")), "pad_y", partial(self._type, " "), 2.2)]
        if len(self._pages) > 1:
            following = self._pages[(self._page + 1) % len(self._pages)]
            sample = next((row[:3] for row in following if not row.isdigit()), following[0][:3])
            last.insert(1, (sample, "right_trigger", self._turn_page, 2.0))
        if getattr(self._field, "is_multiline", False):
            last.append((str(tr("Enter", context="key")), "", partial(self._send, "enter"), 1.6))
        self._add_row([*last, (str(tr("Done", context="key")), "start", self._finish, 2.2)])
        self._rows[-1][-1].button.classes.add("primary")
        self._row = min(self._row, len(self._rows) - 1)
        self._show_cursor()

    def _add_row(self, keys: list[tuple[str, str, Callable[[], object], float]]) -> None:
        """Each key is a caption, the pad's button that does the same, an action, and a width."""
        line, total, before = self.add(SleekFrame(self.ui, layout=Row())), sum(key[3] for key in keys), 0.0
        side = round(self.__node__.style.font_size * (1.5 if self.pixelated else 2.3))
        self._rows.append([])
        for caption, shortcut, action, width in keys:
            button = line.add(SleekButton(self.ui, caption, focusable=False, grow=width))
            button.on_clicked.connect(lambda _, action=action: action())  # type: ignore[misc]
            if len(caption) == 1:
                button.size = (side, side)
            else:
                button.configure(size=(None, side), classes="command")
            if shortcut:
                hinted = partial(self._hinted, escape(caption), shortcut)
                button.configure(allow_rich_text=True, text=hinted, name=caption)
            self._rows[-1].append(_Key(button, (before + width / 2) / total))
            before += width

    def _is_pointed_at(self) -> bool:
        return self.ui.active_device in ("mouse", "touch")

    def _hinted(self, caption: str, shortcut: str) -> str:
        return caption if self._is_pointed_at() else f"<input={shortcut}> {caption}"

    def _key(self) -> _Key:
        return min(self._rows[self._row], key=lambda key: abs(key.middle - self._aim))

    def _show_cursor(self) -> None:
        for button, is_here in ((self._cursor, False), (self._key().button, not self._is_pointed_at())):
            if button is not None:
                button.__node__.set_state(FOCUS_VISIBLE, is_here)
        self._cursor = self._key().button
        self._spoken.accessible_name = self._cursor.name or self._cursor.text

    def _cased(self, character: str) -> str:
        return character.upper() if self._is_shifted and len(character.upper()) == 1 else character

    def _type(self, text: str) -> None:
        if self._is_shifted:
            self._shift()
        self._field.handle_text(text)

    def _send(self, key: str) -> None:
        self._field.handle_key(KeyDown(key))

    def _shift(self) -> None:
        self._is_shifted = not self._is_shifted
        self._build()

    def _turn_page(self) -> None:
        was_last = self._row == len(self._rows) - 1
        self._page = (self._page + 1) % len(self._pages)
        self._row = len(self._pages[self._page]) if was_last else self._row
        self._build()

    def _finish(self) -> None:
        self.destroy()
        self._field.activate()
