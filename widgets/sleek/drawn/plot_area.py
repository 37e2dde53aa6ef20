"""The part of a plot that has the axes and the data, and takes the player's input."""

from collections.abc import Iterable
from math import ceil, inf
from typing import TYPE_CHECKING

import numpy as np

from glazier import IGlazier, Pen, Press, SleekColor, SleekWrapper, events
from glazier.types import Pair
from sleek.captions import one_line
from sleek.drawn.navigation import ARROWS, PAN_STEP, RESET_KEYS, zoom_factor
from sleek.drawn.plot_axes import Axis, limited, spoken, ticks, usable
from sleek.drawn.plot_dots import AT_ONCE
from sleek.drawn.plot_lanes import Lane, lanes_of
from sleek.drawn.plot_marks import check_room, draw_series
from sleek.drawn.series import Series, Span

if TYPE_CHECKING:
    from sleek.drawn.plot import Plot

_GAP = 6.0
_NATURAL_SIZE = (320.0, 160.0)
_LEAST_CURSOR_STEP = 4.0
"""In points. Arrows visit every point while they are further apart than this."""
_POINTER_REACH = 24.0


def _joined(spans: Iterable[Span | None]) -> Span:
    known = [span for span in spans if span is not None] or [(0.0, 1.0)]
    return min(low for low, _ in known), max(high for _, high in known)


def _padded(span: Span) -> Span:
    margin = (span[1] - span[0]) * 0.05
    return span[0] - margin, span[1] + margin


class PlotArea(SleekWrapper, solid=True, takes_focus=True, parts=("cursor", "readout")):
    """To a screen reader it is a slider, whose value is the read-out."""

    keeps_drag = True

    def __init__(self, ui: IGlazier, plot: "Plot") -> None:
        super().__init__(ui, grow=1, min_size=(0, 32), accessible_role="slider")
        self._plot = plot
        self.looked_at: list[Span | None] = [None, None]
        """What has been panned or zoomed to, along x and along y."""
        self._edges = (0.0, 0.0, 1.0, 1.0)
        """Of the data, as last painted."""
        self._lanes: dict[Series, Lane] = {}
        self._at: float | None = None
        """The x that the read-out is for."""
        self._pointer: Pair | None = None
        self._samples: list[tuple[Series, float, float]] = []
        self._dragged_from, self._drags_y, self._is_panning = (0.0, 0.0), False, False
        cursor = ui.create_canvas(self._draw_cursor, size=(0, 0), size_scale=(1, 1))
        self._cursor = self.add_part("cursor", cursor)
        self._readout = self.add_part("readout", ui.create_label(visible=False, text_overflow="visible"))
        self.on_hover_changed.connect(self._hovered)

    def spans(self) -> tuple[Span, Span]:
        """What the two axes show."""
        plot, extents = self._plot, [series._extent() for series in self._shown()]
        across, up = (_joined(extent[axis] for extent in extents) for axis in (0, 1))
        if plot.rolling is not None:
            start = max(across[1] - plot.rolling, across[0])
            across = (start, start + plot.rolling)
            up = _joined(series._heights_from(start) for series in self._shown())
        elif self._is_spatial():
            across = _padded(across)
        up = (0 if up[0] == 0 else _padded(up)[0], _padded(up)[1])
        x, y = self.looked_at
        return usable(x or limited(across, plot.x_range)), usable(y or limited(up, plot.y_range))

    def refresh(self) -> None:
        """Follow a change of the data or of the view."""
        self.repaint()
        self._read_out()

    def measure(self, width: float | None) -> Pair:
        return (0.0 if width == 0 else _NATURAL_SIZE[0]), _NATURAL_SIZE[1]

    def paint(self, pen: Pen) -> None:
        (width, height), (across, up), plot = pen.size, self.spans(), self._plot
        check_room(width, height)
        line, pixel = pen.text_size("0")[1], 1 / pen.density
        top = line * (1.6 if plot.y_label else 0.5)
        bottom = height - line * (2 if plot.x_label else 1) - _GAP / 2
        y_ticks = ticks(up, (bottom - top) / (1.8 * line))
        # In steps, so that the data does not jitter as the labels change.
        left = ceil(max((pen.text_size(label)[0] for _, label in y_ticks), default=0) / 12) * 12 + _GAP
        left, top, right, bottom = (round(edge / pixel) * pixel for edge in (left, top, width - _GAP, bottom))
        if min(right - left, bottom - top) < 2 * pixel:
            return
        self._edges = left, top, right, bottom
        (x, y), grid = self._axes(), SleekColor((*pen.color(None)[:3], 44))
        free_from = inf
        for value, label in y_ticks:
            at = y.to_points(value)
            pen.rect((left, at, right - left, pixel), fill=grid if value else "edge")
            if at <= free_from:  # in a low plot even two or three labels can collide
                pen.text((left - _GAP, at), label, anchor="right")
                free_from = at - line
        longest = max((len(label) for _, label in ticks(across, (right - left) / 64)), default=0)
        free_from = -inf
        for value, label in ticks(across, (right - left) / (max(longest * 0.6, 1.5) * line + 24)):
            at, half = x.to_points(value), pen.text_size(label)[0] / 2
            pen.rect((at, top, pixel, bottom - top), fill=grid)
            if (at := min(max(at, half), width - half)) - half >= free_from:
                pen.text((at, bottom + _GAP / 2), label, anchor="top")
                free_from = at + half + _GAP
        pen.text((0, 0), str(one_line(plot.y_label)))
        pen.text(((left + right) / 2, height), str(one_line(plot.x_label)), anchor="bottom")
        self._lanes = lanes_of(self._shown())
        with pen.clip((left, top, right - left, bottom - top)):
            for series, lane in self._lanes.items():
                draw_series(pen, series, x, y, lane)

    def handle_press(self, press: Press) -> bool:
        # A line's height keeps fitting its data, unless the player takes hold of that axis.
        self._drags_y = self._is_spatial() or self.looked_at[1] is not None or press.x < self._edges[0]
        self._dragged_from = (press.x, press.y)
        if press.clicks == 2:
            self._look(None, None)
        return press.button in ("left", "middle")

    def handle_drag(self, press: Press) -> None:
        (x, y), self._dragged_from = self._dragged_from, (press.x, press.y)
        self._is_panning = True
        self._pan(press.x - x, (press.y - y) * self._drags_y)

    def handle_release(self, press: Press) -> None:
        self.handle_press_cancelled()

    def handle_press_cancelled(self) -> None:
        self._is_panning = False
        self._read_out()

    def handle_hover(self, x: float, y: float) -> None:
        self._pointer = (x, y)
        self._read_out()

    def handle_wheel(self, event: events.Wheel) -> bool:
        if event.position is None or abs(event.dx) > abs(event.dy):
            self._pan(-event.dx * PAN_STEP, -event.dy * PAN_STEP * (event.position is None))
        elif factor := zoom_factor(event):
            x, y = self.to_local(event.position)
            only_y = "shift" in event.modifiers or x < self._edges[0]
            self._zoom(factor, None if only_y else x, y if only_y or self._is_spatial() else None)
        return True

    def handle_key(self, event: events.KeyDown) -> bool:
        if event.key in ARROWS and event.modifiers == {"shift"}:
            self._pan(*(-way * PAN_STEP for way in ARROWS[event.key]))
        elif event.key in RESET_KEYS and not event.modifiers:
            self._look(None, None)
        elif event.key in ("home", "end") and (shown := self._shown()):
            xs = np.concatenate([series.xs for series in shown])
            self._visit(float(xs.min() if event.key == "home" else xs.max()))
        else:
            return self._zoom_at_cursor(zoom_factor(event))
        return True

    def handle_pad(self, event: events.PadDown) -> bool:
        return self._zoom_at_cursor(zoom_factor(event))

    def handle_direction(self, direction: events.Direction) -> bool:
        way, (x, _) = ARROWS[direction][0], self._axes()
        if not way:
            return False
        start = x.low if way > 0 else x.high
        if self._samples:
            start = self._samples[0][1] + way * _LEAST_CURSOR_STEP / x.rate
        ahead = [each.xs[each.xs >= start if way > 0 else each.xs <= start] for each in self._shown()]
        if found := [float(xs.min() if way > 0 else -xs.max()) for xs in ahead if len(xs)]:
            self._visit(min(found) * way)
        return bool(found)

    def handle_focus(self, focused: bool) -> None:
        if not focused and self._pointer is None:
            self._at = None
            self._read_out()

    def _hovered(self, _: object, over: bool) -> None:
        if not over and self._pointer is not None:
            self._pointer = self._at = None
            self._read_out()

    def _shown(self) -> list[Series]:
        return [series for series in self._plot.series if series.visible and len(series)]

    def _is_spatial(self) -> bool:
        return any(series._is_spatial for series in self._shown())

    def _axes(self) -> tuple[Axis, Axis]:
        (left, top, right, bottom), (across, up) = self._edges, self.spans()
        return Axis(*across, left, right), Axis(*up, bottom, top)

    def _look(self, across: Span | None, up: Span | None) -> None:
        if [across, up] != self.looked_at:
            self.looked_at = [across, up]
            self.refresh()
            self._plot.on_view_changed.emit()

    def _pan(self, dx: float, dy: float) -> None:
        x, y = self._axes()
        self._look(x.moved(dx) if dx else self.looked_at[0], y.moved(dy) if dy else self.looked_at[1])

    def _zoom(self, factor: float, *about: float | None) -> None:
        across, up = (
            before if point is None else axis.zoomed(factor, axis.to_value(point))
            for axis, point, before in zip(self._axes(), about, self.looked_at, strict=True)
        )
        self._look(across, up)

    def _zoom_at_cursor(self, factor: float | None) -> bool:
        if factor is not None:
            x, y = self._axes()
            at = (x.start + x.end) / 2 if self._at is None else x.to_points(self._at)
            self._zoom(factor, at, (y.start + y.end) / 2 if self._is_spatial() else None)
        return factor is not None

    def _visit(self, at: float) -> None:
        """Put the read-out at an x, and pan as little as it takes to show that."""
        self._at, self._pointer, (x, _) = at, None, self._axes()
        self._read_out()
        if not x.low <= at <= x.high:
            self._pan((min(max(at, x.low), x.high) - at) * x.rate, 0)

    def _sample(self, series: Series, at: float, x: Axis, y: Axis) -> tuple[Series, float, float]:
        """The point of a series that the read-out tells of."""
        xs, ys, index, least = series.xs, series.ys, None, inf
        if self._pointer is not None and series._is_spatial:
            reach, height = _POINTER_REACH / x.rate, y.to_value(self._pointer[1])
            near = xs.searchsorted((at - reach, at + reach)) if series._is_sorted else (0, len(xs))
            for first in range(near[0], near[1], AT_ONCE):
                part = slice(first, min(first + AT_ONCE, near[1]))
                away = ((xs[part] - at) * x.rate) ** 2 + ((ys[part] - height) * y.rate) ** 2
                if (closest := np.fmin.reduce(away)) < least:
                    index, least = first + int((away == closest).argmax()), closest
        index = series._nearest(at) if index is None else index
        return series, float(xs[index]), float(ys[index])

    def _read_out(self) -> None:
        (x, y), plot, shown = self._axes(), self._plot, self._shown()
        if self._pointer is not None:
            self._at = x.to_value(self._pointer[0]) if x.start <= self._pointer[0] <= x.end else None
        aim, across, up = None if self._is_panning else self._at, x.high - x.low, y.high - y.low
        samples = [] if aim is None else [self._sample(series, aim, x, y) for series in shown]
        if samples or self._samples:
            self._cursor.repaint()
        self._samples = sorted(samples, key=lambda sample: abs(sample[1] - (aim or 0)))
        self._readout.visible = bool(samples)
        if not samples:
            self.accessible_value = "; ".join(
                f"{series.label} {spoken(span[0], up)} \N{EN DASH} {spoken(span[1], up)}".strip()
                for series in shown
                if (span := series._extent()[1])
            )
            return
        at, x_name = self._samples[0][1], plot.x_label or "x"
        lines = [f"{x_name}: {spoken(at, across)}"]
        for series, own_x, own_y in samples:
            elsewhere = "" if abs(own_x - at) * x.rate < _GAP else f" @ {spoken(own_x, across)}"
            lines.append(f"{series.label or plot.y_label or 'y'}: {spoken(own_y, up)}{elsewhere}")
        self.accessible_value = ", ".join(lines)
        side = float(x.to_points(at) > (x.start + x.end) / 2)
        place = min(max(x.to_points(at), x.start), x.end) + 2 * _GAP * (1 - 2 * side), y.end + _GAP
        self._readout.configure(text="\n".join(lines), position=place, pivot=(side, 0))

    def _draw_cursor(self, pen: Pen) -> None:
        x, y = self._axes()
        for index, (series, at, height) in enumerate(self._samples):
            if x.low <= at <= x.high and not index:
                pen.rect((x.to_points(at), y.end, 1, y.start - y.end), fill="edge")
            if x.low <= at <= x.high and y.low <= height <= y.high:
                spot = x.to_points(at + self._lanes.get(series, Lane()).shift), y.to_points(height)
                pen.circle(spot, 4, fill=series.color, stroke="field", width=1.5)
