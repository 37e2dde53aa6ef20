"""The base of parts that are dragged in two directions."""

from typing import Self, Unpack

import glazier
from glazier import IGlazier, Press, SleekWrapper, events

_STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Grip(SleekWrapper):
    """Keys and pads take hold of it with confirm, move it, and let go with confirm or cancel.

    Taking every direction all the time would leave a pad no way out. While held it matches `:checked`.
    """

    keeps_drag = True

    def __init__(self, ui: IGlazier, **props: Unpack[glazier.props.ElementProps]) -> None:
        super().__init__(ui, **props)
        self.focusable = self.blocks_pointer = True
        self._held = False

    def nudge(self, across: int, down: int) -> None:
        """Move one step. Each is -1, 0 or 1."""

    def activate(self) -> None:
        self._hold(not self._held)

    def take_input_from(self, old: Self) -> None:
        held = old._held
        super().take_input_from(old)
        if held and not self.destroyed:
            self._hold(True)

    def handle_press(self, press: Press) -> bool:
        self._hold(False)
        return press.button == "left"

    def handle_direction(self, direction: events.Direction) -> bool:
        held = self._held
        if held:
            self.nudge(*_STEPS[direction])
        return held

    def handle_cancel(self) -> bool:
        held = self._held
        self._hold(False)
        return held

    def handle_focus(self, focused: bool) -> None:
        self._hold(False)

    def handle_input_cancelled(self) -> None:
        self._hold(False)

    def _hold(self, held: bool) -> None:
        self._held = held
        self.set_state("checked", held)
