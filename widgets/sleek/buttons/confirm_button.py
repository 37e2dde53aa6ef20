"""A button that asks before it fires."""

from typing import Unpack

import glazier
from glazier import IGlazier, Press, Property, SleekButton, SleekWrapper, checks
from glazier.types import Timer


class ConfirmButtonProps(glazier.props.ButtonProps, total=False):
    """The keywords of `ConfirmButton`."""

    prompt: str
    timeout: float


class ConfirmButton(SleekWrapper, SleekButton):
    """Fires `on_clicked` on the second press. The first shows `prompt`, and makes it match `:checked`."""

    prompt = Property("Are you sure?")
    """The caption while it waits for the second press."""
    timeout = Property(3.0, check=checks.positive)
    """How many seconds it waits. Escape and losing focus also end the wait."""

    def __init__(self, ui: IGlazier, text: str, **props: Unpack[ConfirmButtonProps]) -> None:
        super().__init__(ui, **props)
        self.text = self._resting_text = text
        self._wait: Timer | None = None
        self._asking = ""

    @property
    def armed(self) -> bool:
        """Whether the next press fires."""
        return self._wait is not None

    def activate(self) -> None:
        if self._disarm():
            super().activate()
        else:
            self._resting_text, self._asking = self.text, self.prompt
            self.style["min-width"] = self.rect.width  # it must not shrink away from the pointer
            self.text = self.prompt
            self.set_state("checked", True)
            self._wait = self.ui.call_later(self.timeout, self._disarm)

    def handle_release(self, press: Press) -> None:
        # The second half of a double click was made before the question could be read.
        if not (self.armed and press.clicks == 2):
            super().handle_release(press)

    def handle_cancel(self) -> bool:
        return self._disarm()

    def handle_focus(self, focused: bool) -> None:
        if not focused:
            self._disarm()

    def teardown(self) -> None:
        self._disarm()

    def _disarm(self) -> bool:
        if self._wait is None:
            return False
        self._wait.cancel()
        self._wait = None
        self.set_state("checked", False)
        self.style.pop("min-width", None)
        if self.text == self._asking:  # otherwise code has given it a new caption meanwhile
            self.text = self._resting_text
        return True
