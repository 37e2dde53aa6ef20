"""A button that asks before it fires."""

from dataclasses import dataclass
from typing import Self, Unpack

import glazier
from glazier import IGlazier, Press, Property, SleekButton, checks
from glazier.types import Bindable, Timer
from sleek.widget import Widget


class ConfirmButtonProps(glazier.props.ButtonProps, total=False):
    """The keywords of `ConfirmButton`."""

    prompt: Bindable[str]
    timeout: Bindable[float]


@dataclass(slots=True)
class _Question:
    """Its time runs on when another button takes it over."""

    asker: "ConfirmButton"
    timer: Timer


class ConfirmButton(Widget, SleekButton):
    """Fires `on_clicked` on the second press. The first shows `prompt`, and makes it match `:checked`."""

    prompt = Property("", changed="_ask")
    """The caption while it waits for the second press."""
    timeout = Property(3.0, check=checks.positive)
    """How many seconds it waits. Escape and losing focus also end the wait."""

    def __init__(self, ui: IGlazier, text: Bindable[str], **props: Unpack[ConfirmButtonProps]) -> None:
        super().__init__(ui, **props)
        self._question: _Question | None = None
        self._resting_text = self._asking = ""
        self.text, self.prompt = text, ui.tr("Are you sure?")

    @property
    def armed(self) -> bool:
        """Whether the next press fires."""
        return self._question is not None

    @property
    def resting_text(self) -> str:
        """Its own caption, which `text` is not while it is armed."""
        return self._resting_text if self.armed else self.text

    def activate(self) -> None:
        if self._disarm():
            super().activate()
            return
        if self.focusable and self.ui.focused is not self:  # the question lasts only while it has focus
            self.focus(inherit=True)
        if not self.destroyed:
            question: _Question = _Question(
                self, self.ui.call_later(self.timeout, lambda: question.asker._disarm())
            )
            self._arm(question, self.rect.width)

    def take_input_from(self, old: Self) -> None:
        question = old._question
        if question is not None and self.text == old.resting_text:
            self._arm(question, old.rect.width)
        super().take_input_from(old)

    def handle_release(self, press: Press) -> None:
        # The second half of a double click was made before the question could be read.
        if not (self.armed and press.clicks == 2):
            super().handle_release(press)

    def handle_cancel(self) -> bool:
        return self._disarm()

    def handle_focus(self, focused: bool) -> None:
        if not focused:
            self._disarm()

    def handle_input_cancelled(self) -> None:
        self._disarm()

    def teardown(self) -> None:
        self._disarm()

    def _arm(self, question: _Question, width: float) -> None:
        self._resting_text = self.text
        self.style["min-width"] = width  # it must not shrink away from the pointer
        self.set_state("checked", True)
        self._question, question.asker = question, self
        self.begin_edit()
        self._ask()
        self.watch("text", self._recaptioned)

    def _ask(self) -> None:
        if self.armed:
            self._asking = self.prompt
            self._say(self.prompt)

    def _say(self, text: str) -> None:
        self.set_keeping_binding("text", text)

    def _recaptioned(self, _: object, text: str) -> None:
        """The same caption again leaves the question up. With another, it is no longer the same question."""
        if text == self._resting_text:
            self._ask()
        elif text != self._asking:
            self._disarm()

    def _disarm(self) -> bool:
        question, self._question = self._question, None
        if question is None:
            return False
        if question.asker is self:
            question.timer.cancel()
        self.end_edit()
        self.unwatch("text", self._recaptioned)
        self.set_state("checked", False)
        self.style.pop("min-width", None)
        if self.text == self._asking:  # otherwise code has given it a new caption meanwhile
            self._say(self._resting_text)
        return True
