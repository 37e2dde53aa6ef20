"""How far along something is."""

from math import cos, pi
from typing import Unpack

import glazier
from glazier import IGlazier, Property, SleekLabel, SleekWrapper, checks
from glazier.types import Bindable, Orientation, Pair
from sleek.widget import Widget

_SWEEP_SECONDS = 1.8


class ProgressProps(glazier.props.ElementProps, total=False):
    maximum: Bindable[float]
    text: Bindable[str]


class ProgressBarProps(ProgressProps, total=False):
    """The keywords of `ProgressBar`."""

    orientation: Bindable[Orientation]


class Busy(SleekWrapper):
    """Only a widget with `update` keeps the window awake, so the moving part is one of its own."""

    def __init__(self, ui: IGlazier, **props: Unpack[glazier.props.ElementProps]) -> None:
        super().__init__(ui, **props)
        self.ignore_layout, self._seconds = True, 0.0

    def update(self, dt: float) -> None:
        self._seconds += dt
        self.show(0.25 if self.ui.reduced_motion else self._seconds / _SWEEP_SECONDS % 1)

    def show(self, share: float) -> None:
        """Move to this far through its cycle."""


class _Sweep(Busy):
    vertical = Property(False)

    def show(self, share: float) -> None:
        along = (1 - cos(share * 2 * pi)) / 2
        self.position_scale = self.pivot = (0, along) if self.vertical else (along, 0)


def _fraction(value: float | None, maximum: float) -> float:
    if value is None:
        return 0.0
    return 1.0 if value >= maximum or not maximum else value / maximum if value > 0 else 0.0


class Progress(Widget):
    """What bars and rings share."""

    value = Property[float | None](0.0, check=checks.optional(checks.number), changed="_show_value")
    """From 0 to `maximum`; past either it shows as empty or full. `None` shows that it is busy."""
    maximum = Property(1.0, check=checks.non_negative, changed="_show_value")
    """The value at which it is full."""
    text = Property("", changed="_show_text")
    """A caption in the middle."""

    @property
    def fraction(self) -> float:
        """How full it is, from 0 to 1."""
        return _fraction(self.value, self.maximum)

    _look = ""

    def _take_look(self, name: str) -> None:
        """Have one class, or none, that outlasts `classes = "bad"`."""
        self.classes.discard(self._look)
        self.unwatch("classes", Progress._keep_look)
        self._look = name
        if name:
            self.watch("classes", Progress._keep_look)
            self._keep_look()

    def _keep_look(self, _: object = None) -> None:
        self.classes.add(self._look)


class ProgressBar(Progress):
    """A bar that fills as text runs, or upwards. The classes `good`, `warning` and `bad` colour it."""

    orientation = Property[Orientation]("horizontal", check=checks.one_of(Orientation), changed="_turn")
    """A vertical one fills from the bottom, and has the class `vertical`."""

    _vertical = False

    def __init__(
        self, ui: IGlazier, value: Bindable[float | None] = 0.0, **props: Unpack[ProgressBarProps]
    ) -> None:
        super().__init__(ui, **props, value=value)
        self.clip, self.accessible_role = True, "progressbar"
        self._fill = self.add(
            ui.create_frame(classes="fill", size=(0, 0), ignore_layout=True, follows_direction=True)
        )
        # Games have hundreds of bars, and few of them ever show a caption or are busy.
        self._labels: tuple[SleekLabel, SleekLabel] | None = None
        self._sweep: _Sweep | None = None
        self._show_value()

    def _turn(self) -> None:
        self._vertical = self.orientation == "vertical"
        self._take_look("vertical" if self._vertical else "")
        self._fill.position_scale = self._fill.pivot = (0, self._vertical * 1)
        if self._labels is not None:
            self._show_text()
        self._show_value()

    def _along(self, share: float) -> Pair:
        return (1, share) if self._vertical else (share, 1)

    def _show_value(self) -> None:
        value = self.value
        fraction = _fraction(value, self.maximum)
        self._fill.size_scale = self._along(fraction)
        self.accessible_value = value
        if value is None and self._sweep is None:
            self._sweep = self.add(_Sweep(self.ui, classes="fill", size=(0, 0), follows_direction=True))
        if self._sweep is not None:
            self._sweep.configure(visible=value is None, vertical=self._vertical, size_scale=self._along(0.3))
        if self._labels is not None:
            filled = self._labels[1]
            filled.visible = bool(self.text) and fraction > 0.001
            if filled.visible:
                filled.size_scale = self._along(1 / fraction)
                filled.position_scale = filled.pivot = self._fill.pivot

    def _show_text(self) -> None:
        if self._labels is None:
            label = self.add(self.ui.create_label(size=(0, None), size_scale=(1, 0), min_size=(0, None)), 0)
            label.configure(position_scale=(0, 0.5), pivot=(0, 0.5))
            # A second caption, cut off with the fill, has the colour that reads well there.
            self._labels = label, self._fill.add(self.ui.create_label(size=(0, 0), accessible_role="hidden"))
            self._fill.clip = self._labels[1].follows_direction = True
        for label in self._labels:
            label.text, label.single_line = self.text, not self._vertical  # a narrow one needs to wrap
        self._labels[0].visible = bool(self.text)
        self._show_value()
