"""Text boxes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Unpack

from glazier import checks
from glazier.core.dirty import CONTENT
from glazier.core.properties import Property
from glazier.core.signals import Signal
from glazier.elements.construction import with_argument
from glazier.elements.field import SleekField
from glazier.limits import MAX_TEXT_LENGTH

if TYPE_CHECKING:
    from glazier.core.sources import Bindable
    from glazier.elements.interface import IGlazier
    from glazier.elements.props import StringFieldProps


class SleekStringField(SleekField):
    """A text box of one line or many."""

    max_length = Property[int | None](None, check=checks.optional(checks.count), changed="_rules_changed")
    """The most characters, as `len` counts them, that it holds. What is longer is cut between graphemes."""
    is_password = Property(False, changed="_password_changed")
    """Whether it shows a dot for each grapheme, and refuses to copy or undo."""
    is_multiline = Property(False, invalidates=CONTENT, changed="_rules_changed")
    """Whether it wraps, scrolls and takes line breaks. Ctrl+Enter then submits."""
    on_text_changed = Signal[str]()
    """The player edited it."""
    on_text_submitted = Signal[str]()
    """The player pressed Enter, or Done on the on-screen keyboard. It keeps focus."""
    on_text_escaped = Signal[()]()
    """The player left it with Escape or the pad's cancel. Having a handler uses the press up."""

    __applied_last__ = ("text",)

    def __init__(
        self, ui: IGlazier, text: Bindable[str] | None = None, **props: Unpack[StringFieldProps]
    ) -> None:
        super().__init__(ui, **with_argument(props, "text", text))

    @property
    def text(self) -> str:
        """What it holds. Assigning new text clears the undo history; in one line, breaks become spaces."""
        return super().text

    @text.setter
    def text(self, text: Bindable[str]) -> None:
        _ = self.__node__
        self._load(checks.named(type(self).__name__, "text", checks.text, text))

    def handle_cancel(self) -> bool:
        if not self.on_text_escaped:
            return False
        self.blur()
        if not self.destroyed:
            self.on_text_escaped.emit()
        return True

    def _text_edited(self) -> None:
        if self.on_text_changed:  # joining the lines is the only step that grows with the text
            self.on_text_changed.emit(self.text)

    def _submit(self) -> None:
        text = self.text
        self.end_edit()  # first, since a handler of the next often empties the field
        if not self.destroyed:
            self.on_text_submitted.emit(text)

    def _rules_changed(self) -> None:
        editor = self._editor
        editor.multiline = self.is_multiline
        editor.max_length = min(self.max_length or MAX_TEXT_LENGTH, MAX_TEXT_LENGTH)
        editor.forget_history()  # which could bring back text that breaks the new rules
        self._load(editor.document.text)
        self._caret_moved()

    def _password_changed(self) -> None:
        self._viewport.masked = self._editor.is_secret = self.is_password
        self._editor.forget_history()
        self._caret_moved()
