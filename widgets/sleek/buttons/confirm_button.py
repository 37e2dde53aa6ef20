"""A button that asks before it fires."""

from typing import Unpack

import glazier
from glazier import IGlazier, Press, Property, SleekButton, checks
from glazier.types import Bindable, Timer
from sleek.widget import Widget


class ConfirmButtonProps(glazier.props.ButtonProps, total=False):
    """The keywords of `ConfirmButton`."""

    prompt: Bindable[str]
    timeout: Bindable[float]


class ConfirmButton(Widget, SleekButton):
    """Fires `on_clicked` on the second press. The first shows `prompt`, and makes it match `:checked`."""

    prompt = Property("", changed="_ask")
    """The caption while it waits for the second press."""
    timeout = Property(3.0, check=checks.positive)
    """How many seconds it waits. Escape and losing focus also end the wait."""

    def __init__(self, ui: IGlazier, text: Bindable[str], **props: Unpack[ConfirmButtonProps]) -> None:
        super().__init__(ui, **props)
        self._wait: Timer | None = None
        self._resting_text = self._asking = ""
        self.text, self.prompt = text, ui.tr("Are you sure?")

    @property
    def armed(self) -> bool:
        """Whether the next press fires."""
        return self._wait is not None

    def activate(self) -> None:
        if self._disarm():
            super().activate()
            return
        if self.focusable and self.ui.focused is not self:  # the question lasts only while it has focus
            self.focus(inherit=True)
        if not self.destroyed:
            self._resting_text = self.text
            self.style["min-width"] = self.rect.width  # it must not shrink away from the pointer
            self.set_state("checked", True)
            self._wait = self.ui.call_later(self.timeout, self._disarm)
            self.begin_edit()
            self._ask()
            self.watch("text", self._recaptioned)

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
        if self._wait is None:
            return False
        self._wait.cancel()
        self._wait = None
        self.end_edit()
        self.unwatch("text", self._recaptioned)
        self.set_state("checked", False)
        self.style.pop("min-width", None)
        if self.text == self._asking:  # otherwise code has given it a new caption meanwhile
            self._say(self._resting_text)
        return True
