"""Options that are all in sight."""

from collections.abc import Iterable
from typing import Any, Unpack

from glazier import Column, IGlazier, Pressable, Property, Row, SleekWrapper
from glazier.types import Bindable
from sleek.ancestry import holds_focus, put_in_order
from sleek.captions import unbroken
from sleek.choices.choice import Choice, ChoiceProps, Option, T
from sleek.choices.matching import relocate


class RadioGroupProps(ChoiceProps[Option], total=False):
    """The keywords of `RadioGroup`."""

    segmented: Bindable[bool]


class RadioButton(SleekWrapper, Pressable):
    """One option of a `RadioGroup`. The chosen one matches `:checked`."""

    def __init__(self, group: "RadioGroup[Any]") -> None:
        ui = group.ui
        super().__init__(ui, layout=Row(align="center"), accessible_role="radio")
        self._group, self._place = group, 0
        self._option: object = None
        self.grow = float(group.segmented)
        dot = ui.create_frame(classes="dot", position_scale=(0.5, 0.5), pivot=(0.5, 0.5))
        self.add(ui.create_frame(dot, classes="mark"))
        self._label = self.add(ui.create_label(grow=1))

    def activate(self) -> None:
        self._group.choose(self._place)


class RadioGroup(Choice[T]):
    """A column of radio buttons. `layout=Row()` lines them up."""

    segmented = Property(False, changed="_restyle")
    """Whether they are joined into one bar, with no round marks."""

    def __init__(
        self, ui: IGlazier, options: Bindable[Iterable[T]], **props: Unpack[RadioGroupProps[T]]
    ) -> None:
        super().__init__(ui, **props)
        self.layout, self.accessible_role = Column(), "radiogroup"
        self._buttons: list[RadioButton] = []
        self.options = options

    def show_options(self) -> None:
        """A button stays with its option, and so do its focus and a press on it."""
        options, old = self.options, self._buttons
        moved = relocate({each._place: each._option for each in old}, options, None, len(options) - len(old))
        kept = {moved[each._place]: each for each in old if each._place in moved and not each.destroyed}
        leaving = [each for each in old if each._place not in moved and not each.destroyed]
        self._buttons = [kept.get(place) or self.add(RadioButton(self)) for place in range(len(options))]
        put_in_order(self._buttons)
        for place, (button, option) in enumerate(zip(self._buttons, options, strict=True)):
            button._place, button._option = place, option
        lost_focus = any(map(holds_focus, leaving))
        for button in leaving:
            button.destroy()
        for button, option in zip(self._buttons, options, strict=True):
            button._label.text = unbroken(self.caption(option))
        self.show_value()
        if lost_focus and self._buttons:
            self._buttons[self.index or 0].focus(inherit=True)

    def show_value(self) -> None:
        for index, button in enumerate(self._buttons):
            button.set_state("checked", index == self.index)

    def _restyle(self) -> None:
        self.layout = Row() if self.segmented else Column()
        self.single_line = self.segmented
        self.classes.toggle("segmented", self.segmented)
        for button in self._buttons:
            button.grow = float(self.segmented)
