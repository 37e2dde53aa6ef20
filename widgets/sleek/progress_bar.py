"""How far along something is."""

from math import cos, pi
from typing import Unpack

import glazier
from glazier import IGlazier, Property, SleekWrapper, checks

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

    value = Property[float | None](0.0, check=checks.optional(checks.number), changed="_refresh")
    """From 0 to `maximum`; past either it shows as empty or full. `None` shows that it is busy."""
    maximum = Property(1.0, check=checks.non_negative, changed="_refresh")
    """The value at which it is full."""
    text = Property("", changed="_refresh")
    """A caption in the middle. The bar grows to hold it."""

    def __init__(self, ui: IGlazier, value: float | None = 0.0, **props: Unpack[ProgressBarProps]) -> None:
        super().__init__(ui, **props, value=value)
        self.clip, self.accessible_role = True, "progressbar"
        self._label = self.add(ui.create_label(size=(0, None), size_scale=(1, 0), min_size=(0, None)))
        self._label.configure(position_scale=(0, 0.5), pivot=(0, 0.5))
        self._fill = self.add(ui.create_frame(classes="fill", size=(0, 0), ignore_layout=True, clip=True))
        self._sweep = self.add(_Sweep(ui))
        # A second caption, cut off with the fill, has the colour that reads well there.
        self._filled_label = self._fill.add(ui.create_label(size=(0, 0), accessible_role="hidden"))
        self._refresh()

    @property
    def fraction(self) -> float:
        """How full it is, from 0 to 1."""
        if self.value is None:
            return 0.0
        return min(max(self.value / self.maximum, 0.0), 1.0) if self.maximum else 1.0

    def _refresh(self) -> None:
        self._fill.size_scale = (self.fraction, 1)
        self.accessible_value = self.value
        self._sweep.visible = self.value is None
        self._label.text = self._filled_label.text = self.text
        self._label.visible = bool(self.text)
        self._filled_label.visible = bool(self.text) and self.fraction > 0.001
        if self._filled_label.visible:
            self._filled_label.size_scale = (1 / self.fraction, 1)
