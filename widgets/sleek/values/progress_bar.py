"""How far along something is."""

from math import cos, pi
from typing import Unpack

import glazier
from glazier import IGlazier, Property, SleekLabel, SleekWrapper, checks

_SWEEP_SECONDS = 1.8


class ProgressBarProps(glazier.props.ElementProps, total=False):
    """The keywords of `ProgressBar`."""

    maximum: float
    text: str


class _Sweep(SleekWrapper):
    """Only a widget with `update` keeps the window awake, so the moving part is one of its own."""

    def __init__(self, ui: IGlazier) -> None:
        super().__init__(ui, classes="fill", size=(0, 0), size_scale=(0.3, 1), ignore_layout=True)
        self._seconds = 0.0

    def update(self, dt: float) -> None:
        self._seconds += dt
        along = 0.5 if self.ui.reduced_motion else (1 - cos(self._seconds * 2 * pi / _SWEEP_SECONDS)) / 2
        self.position_scale = self.pivot = (along, 0)


class ProgressBar(SleekWrapper):
    """A bar that fills from the left. The classes `good`, `warning` and `bad` colour it."""

    value = Property[float | None](0.0, check=checks.optional(checks.number), changed="_show_value")
    """From 0 to `maximum`; past either it shows as empty or full. `None` shows that it is busy."""
    maximum = Property(1.0, check=checks.non_negative, changed="_show_value")
    """The value at which it is full."""
    text = Property("", changed="_show_text")
    """A caption in the middle. The bar grows to hold it."""

    def __init__(
        self,
        ui: IGlazier,
        value: glazier.types.Bindable[float | None] = 0.0,
        **props: Unpack[ProgressBarProps],
    ) -> None:
        super().__init__(ui, **props, value=value)
        self.clip, self.accessible_role = True, "progressbar"
        self._fill = self.add(ui.create_frame(classes="fill", size=(0, 0), ignore_layout=True))
        # Games have hundreds of bars, and few of them ever show a caption or are busy.
        self._labels: tuple[SleekLabel, SleekLabel] | None = None
        self._sweep: _Sweep | None = None
        self._show_value()

    @property
    def fraction(self) -> float:
        """How full it is, from 0 to 1."""
        value, maximum = self.value, self.maximum
        if value is None:
            return 0.0
        return min(max(value / maximum, 0.0), 1.0) if maximum else 1.0

    def _show_value(self) -> None:
        value, fraction = self.value, self.fraction
        self._fill.size_scale = (fraction, 1)
        self.accessible_value = value
        if value is None and self._sweep is None:
            self._sweep = self.add(_Sweep(self.ui))
        if self._sweep is not None:
            self._sweep.visible = value is None
        if self._labels is not None:
            filled = self._labels[1]
            filled.visible = bool(self.text) and fraction > 0.001
            if filled.visible:
                filled.size_scale = (1 / fraction, 1)

    def _show_text(self) -> None:
        if self._labels is None:
            label = self.add(self.ui.create_label(size=(0, None), size_scale=(1, 0), min_size=(0, None)), 0)
            label.configure(position_scale=(0, 0.5), pivot=(0, 0.5))
            # A second caption, cut off with the fill, has the colour that reads well there.
            self._labels = label, self._fill.add(self.ui.create_label(size=(0, 0), accessible_role="hidden"))
            self._fill.clip = True
        for label in self._labels:
            label.text = self.text
        self._labels[0].visible = bool(self.text)
        self._show_value()
