"""Checkboxes and switches."""

from __future__ import annotations

from typing import TYPE_CHECKING, Unpack

from glazier.core.properties import Property
from glazier.core.signals import Signal
from glazier.core.states import CHECKED
from glazier.elements.construction import with_argument
from glazier.elements.containers import SleekFrame
from glazier.elements.image import SleekImage
from glazier.elements.pressable import Pressable
from glazier.elements.text_element import SleekTextElement
from glazier.images.icon import Icon
from glazier.layout.layouter import anchor_part

if TYPE_CHECKING:
    from glazier.core.sources import Bindable
    from glazier.elements.interface import IGlazier
    from glazier.elements.label import SleekLabel
    from glazier.elements.props import ToggleProps
    from glazier.events import Direction

_CHECK = Icon("M5 12.5l5 5L19 7", stroke=3.2)


class SleekToggle(Pressable, SleekTextElement, parts=("mark", "check", "knob")):
    """A value that the player flips. It is a checkbox, or with the class `switch` a switch."""

    value = Property(False, changed="_value_changed")
    """Whether it is on."""
    on_value_changed = Signal[bool]()
    """The player flipped it."""

    def __init__(self, ui: IGlazier, text: Bindable[str] | None = None, **props: Unpack[ToggleProps]) -> None:
        super().__init__(ui, **with_argument(props, "text", text))
        mark = self.add_part("mark", SleekFrame(ui))
        mark.follows_direction = True
        anchor_part(mark.__node__, (0, 0.5))
        anchor_part(mark.add_part("check", SleekImage(ui, _CHECK)).__node__, (0.5, 0.5))
        anchor_part(mark.add_part("knob", SleekFrame(ui)).__node__, (0, 0.5))

    def add_label(self, text: Bindable[str], side: Direction = "right") -> SleekLabel:
        """Put a caption just outside one side. A click on it flips the toggle too."""
        return super().add_label(text, side).configure(blocks_pointer=True)

    def activate(self) -> None:
        self.value = not self.value
        self.on_value_changed.emit(self.value)

    def _value_changed(self) -> None:
        self.__node__.set_state(CHECKED, self.value)
