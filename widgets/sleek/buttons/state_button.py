"""A button that cycles through its options."""

from collections.abc import Iterable
from typing import Unpack

import glazier
from glazier import IGlazier, Press, SleekButton, events
from glazier.types import Bindable, Orientation
from sleek import icons
from sleek.ancestry import reading_direction
from sleek.choices.choice import Choice, ChoiceProps, Option, T

_ARROW_ROOM = 32


class StateButtonProps(ChoiceProps[Option], glazier.props.ButtonProps, total=False):
    """The keywords of `StateButton`."""


class StateButton(Choice[T], SleekButton):
    """A press goes to the next option. Its left arrow goes back, and left and right step either way."""

    def __init__(
        self, ui: IGlazier, options: Bindable[Iterable[T]], **props: Unpack[StateButtonProps[T]]
    ) -> None:
        super().__init__(ui, **props)
        self.style["padding-left"] = self.style["padding-right"] = _ARROW_ROOM
        for side, icon in enumerate((icons.CHEVRON_LEFT, icons.CHEVRON_RIGHT)):
            arrow = self.add(ui.create_image(icon, classes="arrow", ignore_layout=True))
            arrow.configure(position=(8 - 16 * side, 0), position_scale=(side, 0.5), pivot=(side, 0.5))
        self.single_line, self.options = True, options

    def activate(self) -> None:
        self._step(1)
        if not self.destroyed:
            super().activate()

    def handle_release(self, press: Press) -> None:
        if press.inside and press.button == "left" and self._from_start(press.x) < _ARROW_ROOM:
            self._step(-1)
        else:
            super().handle_release(press)

    def step_axis(self) -> Orientation:
        return "horizontal"

    def handle_direction(self, direction: events.Direction) -> bool:
        if direction in ("up", "down"):
            return False
        self._step(1 if reading_direction(self, direction) == "right" else -1)
        return True

    def show_value(self) -> None:
        self.text = self.accessible_value = self._chosen_caption()

    def _from_start(self, x: float) -> float:
        return self.rect.width - x if self.is_right_to_left else x

    def _step(self, step: int) -> None:
        if self.options:
            self.choose(0 if self.index is None else (self.index + step) % len(self.options))
