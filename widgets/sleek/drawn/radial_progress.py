"""How far along something is, round a circle."""

from math import ceil, hypot, pi
from typing import Literal, TypeAlias, Unpack

from glazier import Column, IGlazier, Pen, Property, SleekLabel, checks
from glazier.types import Bindable
from sleek.values.progress_bar import Busy, Progress, ProgressProps

RadialShape: TypeAlias = Literal["ring", "pie", "box"]

_BUSY_SHARE = 0.28
_STEPS_A_PIXEL = 2


class RadialProgressProps(ProgressProps, total=False):
    """The keywords of `RadialProgress`."""

    shape: Bindable[RadialShape]
    thickness: Bindable[float | None]
    start_angle: Bindable[float]
    sweep: Bindable[float]


class _Spinner(Busy):
    def show(self, share: float) -> None:
        if isinstance(ring := self.parent, RadialProgress):
            ring._spin(share)


class RadialProgress(Progress, parts=("track", "fill")):
    """A ring or a pie that fills clockwise. Its children sit in its middle."""

    shape = Property[RadialShape]("ring", check=checks.one_of(RadialShape), changed="_reshape")
    """A "box" is a pie that reaches the corners, to lay over an icon as a cooldown."""
    thickness = Property[float | None](None, check=checks.optional(checks.positive), changed="_reshape")
    """Of a ring, in points. `None` is a tenth of its size."""
    start_angle = Property(0.0, changed="_reshape")
    """Where it is empty, in degrees clockwise from the top."""
    sweep = Property(360.0, changed="_reshape")
    """How many degrees further it is full. A negative one fills anticlockwise."""

    def __init__(
        self, ui: IGlazier, value: Bindable[float | None] = 0.0, **props: Unpack[RadialProgressProps]
    ) -> None:
        super().__init__(ui, **props, value=value)
        self.layout, self.accessible_role = Column(align="center", justify="center"), "progressbar"
        self._track, self._fill = (
            self.add_part(name, ui.create_canvas(draw, size=(0, 0), size_scale=(1, 1)))
            for name, draw in (("track", self._draw_track), ("fill", self._draw_fill))
        )
        self._label: SleekLabel | None = None
        self._spinner: _Spinner | None = None
        self._spun, self._drawn = 0.0, -1.0
        self._steps = 1
        """How many fills look different, at the size at which it was last drawn."""
        self._show_value()

    def _reshape(self) -> None:
        self.clip = self.shape == "box"
        self._take_look("box" if self.shape == "box" else "")
        self._track.repaint()
        self._fill.repaint()

    def _show_value(self) -> None:
        self.accessible_value = self.value
        if self.value is None and self._spinner is None:
            self._spinner = self.add_part("spinner", _Spinner(self.ui))
        if self._spinner is not None:
            self._spinner.visible = self.value is None
        if self.value is None or self._share != self._drawn:
            self._fill.repaint()

    @property
    def _share(self) -> float:
        """The fraction in whole steps, so that a long cooldown is not drawn again on every frame."""
        fraction, steps = self.fraction, self._steps
        return min(ceil(fraction * steps), steps - (fraction < 1)) / steps

    def _show_text(self) -> None:
        self._label = self._label or self.add(self.ui.create_label(single_line=True))
        self._label.configure(text=self.text, visible=bool(self.text))

    def _spin(self, share: float) -> None:
        if share != self._spun:
            self._spun = share
            self._fill.repaint()

    def _draw_track(self, pen: Pen) -> None:
        self._draw(pen, 0, 1)

    def _draw_fill(self, pen: Pen) -> None:
        self._steps, self._drawn = ceil(pi * hypot(*pen.pixel_size) * _STEPS_A_PIXEL) + 2, -1.0
        if self.value is not None:
            self._drawn = self._share
            self._draw(pen, 0, self._drawn)
            return
        to_and_fro = (1 - abs(2 * self._spun - 1)) * (1 - _BUSY_SHARE)
        start = 2 * self._spun if abs(self.sweep) >= 360 else to_and_fro
        self._draw(pen, start, start + _BUSY_SHARE)

    def _draw(self, pen: Pen, start: float, end: float) -> None:
        width, height = pen.size
        center, radius = (width / 2, height / 2), min(width, height) / 2
        first, last = (self.start_angle + min(max(self.sweep, -360), 360) * share for share in (start, end))
        if self.shape == "ring":
            thickness = min(self.thickness or radius / 5, radius)
            pen.arc(center, radius - thickness / 2, first, last, width=thickness)
        else:
            reach = radius if self.shape == "pie" else hypot(*center) + 1
            pen.arc(center, reach, first, last, fill=pen.color(None))
