"""A button that cycles through its options."""

from collections.abc import Iterable
from typing import Unpack

import glazier
from glazier import IGlazier, Press, SleekButton, events
from sleek import icons
from sleek.choices.choice import Choice, ChoiceProps, T

_ARROW_ROOM = 32


class StateButtonProps(ChoiceProps, glazier.props.ButtonProps, total=False):
    """The keywords of `StateButton`."""


class StateButton(Choice[T], SleekButton):
    """A press goes to the next option. Its left arrow goes back, and left and right step either way."""

    def __init__(self, ui: IGlazier, options: Iterable[T], **props: Unpack[StateButtonProps]) -> None:
        super().__init__(ui, **props)
        self.style["padding-left"] = self.style["padding-right"] = _ARROW_ROOM
        for side, icon in enumerate((icons.CHEVRON_LEFT, icons.CHEVRON_RIGHT)):
            arrow = self.add(ui.create_image(icon, classes="arrow", ignore_layout=True))
            arrow.configure(position=(8 - 16 * side, 0), position_scale=(side, 0.5), pivot=(side, 0.5))
        self.options = options

    def activate(self) -> None:
        self._step(1)
        if not self.destroyed:
            super().activate()

    def handle_release(self, press: Press) -> None:
        if press.inside and press.button == "left" and press.x < _ARROW_ROOM:
            self._step(-1)
        else:
            super().handle_release(press)

    def handle_direction(self, direction: events.Direction) -> bool:
        if direction in ("up", "down"):
            return False
        self._step(1 if direction == "right" else -1)
        return True

    def show_value(self) -> None:
        self.text = "" if self.index is None else self.caption(self.options[self.index])
        self.accessible_value = self.text

    def _step(self, step: int) -> None:
        if self.options:
            self.choose(0 if self.index is None else (self.index + step) % len(self.options))
