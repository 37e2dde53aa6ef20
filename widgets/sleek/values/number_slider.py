"""A slider with a field that shows its number."""

from collections.abc import Callable
from math import floor, log10
from typing import Unpack

import glazier
from glazier import IGlazier, Property, Row, Signal, SleekElement, SleekWrapper, checks


class NumberSliderProps(glazier.props.ElementProps, total=False):
    """The keywords of `NumberSlider`."""

    minimum: float
    maximum: float
    step: float
    unit: str
    on_value_changed: Callable[["NumberSlider", float], object]


class NumberSlider(SleekWrapper):
    """A number that the player drags or types. Either way it ends within the range and on a step."""

    minimum = Property(0.0, changed="_refresh")
    """The value at the left end."""
    maximum = Property(1.0, changed="_refresh")
    """The value at the right end."""
    step = Property(0.0, check=checks.non_negative, changed="_refresh")
    """Values are this far apart, counted from `minimum`. Zero allows any."""
    unit = Property("", changed="_refresh")
    """Shown after the field, such as "%"."""
    on_value_changed = Signal[float]()
    """The player moved the slider, or committed another number."""

    def __init__(
        self,
        ui: IGlazier,
        value: glazier.types.Bindable[float] | None = None,
        **props: Unpack[NumberSliderProps],
    ) -> None:
        super().__init__(ui, **props, **({} if value is None else {"value": value}))
        self.layout, self.accessible_role = Row(align="center"), "group"
        self._slider = self.add(ui.create_slider(grow=1, on_value_changed=self._slid))
        self._field = self.add(ui.create_float64_field(on_value_changed=self._take))
        self._unit_label = self.add(ui.create_label(classes="muted"))
        self._refresh()

    @property
    def value(self) -> float:
        """Always within the range and on a step."""
        return self._slider.value

    @value.setter
    def value(self, value: float) -> None:
        self._slider.value = checks.named(type(self).__name__, "value", checks.number, value)
        self._field.value = self._slider.value

    def _slid(self, slider: SleekElement, value: float) -> None:
        if not self.step and value not in (self.minimum, self.maximum):
            # A drag is no finer than a thousandth of the range, and more digits would not fit the field.
            value = round(value, 2 - floor(log10(abs(self.maximum - self.minimum) / 2)))
        self._commit(value, self._field.value)

    def _take(self, field: SleekElement, value: float) -> None:
        low, high = sorted((self.minimum, self.maximum))
        self._commit(min(max(value, low), high), self._slider.value)

    def _commit(self, value: float, before: float) -> None:
        self.value = value
        if self.value != before:
            self.on_value_changed.emit(self.value)

    def _refresh(self) -> None:
        self._slider.configure(minimum=self.minimum, maximum=self.maximum, step=self.step)
        self._field.step = self.step or abs(self.maximum - self.minimum) / 100 or 1
        self._field.value = self._slider.value
        self._unit_label.text, self._unit_label.visible = self.unit, bool(self.unit)
