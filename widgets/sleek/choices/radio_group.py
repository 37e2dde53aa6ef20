"""Options that are all in sight."""

from collections.abc import Iterable
from typing import Any, Unpack

from glazier import Column, IGlazier, Pressable, Property, Row, SleekWrapper
from sleek.ancestry import holds_focus
from sleek.choices.choice import Choice, ChoiceProps, T


class RadioGroupProps(ChoiceProps, total=False):
    """The keywords of `RadioGroup`."""

    segmented: bool


class RadioButton(SleekWrapper, Pressable):
    """One option of a `RadioGroup`. The chosen one matches `:checked`."""

    def __init__(self, group: "RadioGroup[Any]", index: int) -> None:
        ui = group.ui
        super().__init__(ui, layout=Row(align="center"), accessible_role="radio")
        self._group, self._place = group, index
        self.grow = float(group.segmented)
        dot = ui.create_frame(classes="dot", position_scale=(0.5, 0.5), pivot=(0.5, 0.5))
        self.add(ui.create_frame(dot, classes="mark"))
        self.add(ui.create_label(group.caption(group.options[index]), grow=1))

    def activate(self) -> None:
        self._group.choose(self._place)


class RadioGroup(Choice[T]):
    """A column of radio buttons. `layout=Row()` lines them up."""

    segmented = Property(False, changed="_restyle")
    """Whether they are joined into one bar, with no round marks."""

    def __init__(self, ui: IGlazier, options: Iterable[T], **props: Unpack[RadioGroupProps]) -> None:
        super().__init__(ui, **props)
        self.layout, self.accessible_role = Column(), "radiogroup"
        self._buttons: list[RadioButton] = []
        self.options = options

    def show_options(self) -> None:
        had_focus = holds_focus(self)
        self.destroy_children()
        self._buttons = [self.add(RadioButton(self, index)) for index in range(len(self.options))]
        self.show_value()
        if had_focus and self._buttons:
            self._buttons[self.index or 0].focus(inherit=True)

    def show_value(self) -> None:
        for index, button in enumerate(self._buttons):
            button.set_state("checked", index == self.index)

    def _restyle(self) -> None:
        self.layout = Row() if self.segmented else Column()
        self.classes.toggle("segmented", self.segmented)
        for button in self._buttons:
            button.grow = float(self.segmented)
