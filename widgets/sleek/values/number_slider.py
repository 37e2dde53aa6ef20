"""A slider with a field that shows its number."""

from collections.abc import Callable, Iterable
from math import ceil, floor, log10
from typing import Unpack

import glazier
from glazier import (
    IGlazier,
    Layout,
    Property,
    Row,
    Signal,
    SleekElement,
    SleekFloat64Field,
    SleekLabel,
    checks,
    events,
)
from glazier.types import Bindable, Cell, LayoutChildren, Orientation
from sleek.captions import one_line
from sleek.widget import Widget

_STEPS = {"up": 1, "page_up": 1, "down": -1, "page_down": -1}
_ROW = Row(align="center")
_SHORTEST_SLIDER = 40.0
_FEWEST_DIGITS, _MOST_DIGITS = 4.5, 14


class NumberSliderProps(glazier.props.ElementProps, total=False):
    """The keywords of `NumberSlider`."""

    minimum: Bindable[float]
    maximum: Bindable[float]
    step: Bindable[float]
    unit: Bindable[str]
    on_value_changed: Callable[["NumberSlider", float], object]


class _RowOrTwo(Layout):
    """Where a row would leave too little of the slider, the field and its unit go under it."""

    def measure(self, children: LayoutChildren, width: float | None) -> tuple[float, float]:
        if width is None or self._is_roomy(children, width):
            return _ROW.measure(children, width)
        return width, max(y + height for _, y, _, height in self._stacked(children, width))

    def arrange(self, children: LayoutChildren, width: float, height: float) -> Iterable[Cell]:
        if self._is_roomy(children, width):
            return _ROW.arrange(children, width, height)
        return self._stacked(children, width)

    def _is_roomy(self, children: LayoutChildren, width: float) -> bool:
        others = sum(children.gap[0] + children.size_of(child)[0] for child in children[1:])
        return len(children) < 2 or round(width - others, 3) >= _SHORTEST_SLIDER

    def _stacked(self, children: LayoutChildren, width: float) -> list[Cell]:
        (_, top), (_, line), *units = (children.size_of(child) for child in children)
        gap = children.gap[0] / 2
        x = max(width - sum(gap + across for across, _ in units), 0.0)
        cells = [(0.0, 0.0, width, top), (0.0, top + gap, x, line)]
        for across, down in units:
            cells.append((x + gap, top + gap + max(line - down, 0) / 2, across, down))
            x += gap + across
        return cells


class _SteppedField(SleekFloat64Field):
    """Tells a step up or down from a number that was typed."""

    _stepping = 0

    def handle_key(self, event: events.KeyDown) -> bool:
        self._stepping = _STEPS.get(event.key, 0)
        try:
            return super().handle_key(event)
        finally:
            self._stepping = 0

    def handle_direction(self, direction: events.Direction) -> bool:
        self._stepping = 1 if direction == "right" else -1
        try:
            return super().handle_direction(direction)
        finally:
            self._stepping = 0


class NumberSlider(Widget):
    """A number that the player drags or types. Either way it ends within the range and on a step."""

    minimum = Property(0.0, changed="_minimum_changed")
    """The value at the left end."""
    maximum = Property(1.0, changed="_maximum_changed")
    """The value at the right end."""
    step = Property(0.0, check=checks.non_negative, changed="_step_changed")
    """Values are this far apart, counted from `minimum`. Zero allows any."""
    unit = Property("", changed="_unit_changed")
    """Shown after the field, such as "%". The player may type it too."""
    on_value_changed = Signal[float]()
    """The player moved the slider, or committed another number."""

    __applied_last__ = ("value",)
    _unit_label: SleekLabel | None = None

    def __init__(
        self, ui: IGlazier, value: Bindable[float] | None = None, **props: Unpack[NumberSliderProps]
    ) -> None:
        super().__init__(ui, **props, **({} if value is None else {"value": value}))
        self.layout, self.accessible_role = _RowOrTwo(), "group"
        self._slider = self.add(
            ui.create_slider(grow=1, min_size=(_SHORTEST_SLIDER, None), on_value_changed=self._slid)
        )
        self._field = self.add(
            _SteppedField(ui, step=0.01, digits=_FEWEST_DIGITS, on_value_changed=self._take)
        )

    @property
    def value(self) -> float:
        """Always within the range and on a step."""
        return self._slider.value

    @value.setter
    def value(self, value: Bindable[float]) -> None:
        self._show(checks.named(type(self).__name__, "value", checks.number, value))

    def step_axis(self) -> Orientation:
        return "horizontal"

    def handle_pad(self, event: events.PadDown) -> bool:
        """Directions stop only at the slider, so confirm leads on to the field."""
        goes_on = event.button == "confirm" and self.ui.focused is self._slider
        if goes_on:
            self._field.focus()
        return goes_on

    def _show(self, value: float) -> None:
        self._slider.value = value
        self._field.value = self._slider.value

    @property
    def _decimals(self) -> int:
        """With no step, a drag is no finer than a thousandth of the range."""
        if self.step:
            return max(len(f"{each:.9f}".rstrip("0").partition(".")[2]) for each in (self.step, self.minimum))
        return 2 - floor(log10(abs(self.maximum - self.minimum) / 2 or 1))

    def _slid(self, slider: SleekElement, value: float) -> None:
        if not self.step and value not in (self.minimum, self.maximum):
            value = round(value, self._decimals)
        self._commit(value, self._field.value)

    def _take(self, field: SleekElement, value: float) -> None:
        if self.step and self._field._stepping:
            # From between two steps, as the maximum may be, the next one must not be skipped.
            steps = round((value - self.minimum) / self.step, 9)
            value = self.minimum + (floor(steps) if self._field._stepping > 0 else ceil(steps)) * self.step
        low, high = sorted((self.minimum, self.maximum))
        self._commit(min(max(value, low), high), self._slider.value)

    def _commit(self, value: float, before: float) -> None:
        self._show(value)
        if self.value != before:
            self.on_value_changed.emit(self.value)

    def _minimum_changed(self) -> None:
        self._slider.minimum = self.minimum
        self._fit_field()

    def _maximum_changed(self) -> None:
        self._slider.maximum = self.maximum
        self._fit_field()

    def _step_changed(self) -> None:
        self._slider.step = self.step
        self._fit_field()

    def _fit_field(self) -> None:
        self._field.step = self.step or abs(self.maximum - self.minimum) / 100 or 1
        self._field.value = self._slider.value
        whole, decimals = max(len(f"{end:.0f}") for end in (self.minimum, self.maximum)), self._decimals
        digits = whole + (decimals + 0.5 if decimals > 0 else 0)
        self._field.digits = min(max(digits, _FEWEST_DIGITS), _MOST_DIGITS)

    def _unit_changed(self) -> None:
        self._field.unit = self.unit
        if self._unit_label is None:
            self._unit_label = self.add(self.ui.create_label(classes="muted", text_overflow="visible"), 2)
        self._unit_label.text, self._unit_label.visible = one_line(self.unit), bool(self.unit)
