"""Lines, scatters, bars and histograms."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Any, Unpack

import numpy as np

import glazier
from glazier import Column, IGlazier, Pressable, Property, Row, Signal, SleekWrapper, checks
from glazier.types import Bindable, ColorLike
from sleek.captions import Caption
from sleek.drawn.plot_area import PlotArea
from sleek.drawn.plot_axes import Limits
from sleek.drawn.series import Numbers, Series, SeriesKind, Span, floats
from sleek.widget import Widget

_COLORS = ("link", "good", "warning", "bad", "#1fa8c9", "#c565dd", "muted")
_TALLEST_LEGEND, _LEGEND_SHARE = 72, 0.45
"""A legend scrolls if it is taller than so many points, or than this share of the plot."""
_MOST_BINS = 100_000
_WIDEST = 64
"""Of a line or a dot, in points."""


class PlotProps(glazier.props.ElementProps, total=False):
    """The keywords of `Plot`."""

    x_label: Bindable[str]
    y_label: Bindable[str]
    x_range: Bindable[Limits | None]
    y_range: Bindable[Limits | None]
    rolling: Bindable[float | None]
    on_view_changed: Callable[["Plot"], object]


@checks.optional
def _span(value: Any) -> Span:
    ends = floats("a range", value)
    if len(ends) != 2 or not ends[0] < ends[1]:
        raise ValueError(f"expected (low, high), both finite and in that order, not {value!r}")
    return float(ends[0]), float(ends[1])


def _limits(value: Any) -> Limits | None:
    if not (isinstance(value, tuple | list) and len(value) == 2 and None in value):
        return _span(value)
    low, high = map(checks.optional(checks.number), value)
    return low, high


class LegendEntry(SleekWrapper, Pressable):
    """Names a series, and hides or shows it."""

    def __init__(self, ui: IGlazier, series: Series) -> None:
        super().__init__(ui, layout=Row(align="center"), accessible_role="checkbox")
        self._series = series
        self._swatch, self._label = (
            self.add(ui.create_frame(classes="swatch")),
            self.add(ui.create_label(single_line=True)),
        )

    def activate(self) -> None:
        self._series.visible = not self._series.visible

    def refresh(self) -> None:
        self._swatch.background_color, self._label.text = self._series.color, self._series.label
        self.visible = bool(self._series.label)
        self.set_state("checked", self._series.visible)


class Plot(Widget):
    """Numbers against two axes, with a legend and a read-out. The player can pan and zoom. NaN is a gap."""

    x_label = Property("", changed="_refresh")
    """What is along the bottom."""
    y_label = Property("", changed="_refresh")
    """What is up the side."""
    x_range = Property[Limits | None](None, check=_limits, changed="_reset_x")
    """(low, high) along the bottom, until the player moves. `None` fits the data."""
    y_range = Property[Limits | None](None, check=_limits, changed="_reset_y")
    """(low, high) up the side, until the player moves. `None` fits the data."""
    rolling = Property[float | None](None, check=checks.optional(checks.positive), changed="_refresh")
    """Shows only this much of x, up to the newest point. Older points are dropped as new ones are added."""
    on_view_changed = Signal[()]()
    """The player panned, zoomed, or went back."""

    def __init__(self, ui: IGlazier, **props: Unpack[PlotProps]) -> None:
        super().__init__(ui, **props)
        self.layout = Column()
        self._entries: dict[Series, LegendEntry] = {}
        self._legend = self.add(ui.create_scroll_view(axes="vertical", classes="legend", visible=False))
        self._legend.configure(layout=Row(wrap=True))
        self._area = self.add(PlotArea(ui, self))
        self.watch("accessible_name", Plot._refresh)
        self._refresh()

    @property
    def series(self) -> list[Series]:
        """What it shows, from back to front."""
        return list(self._entries)

    @property
    def view(self) -> tuple[Span, Span]:
        """What is in sight: (low, high) along x, and along y."""
        return self._area.spans()

    def line(
        self, values: Numbers = (), ys: Numbers | None = None, *, label: Caption = "",
        color: ColorLike | None = None, width: float = 1.5,
    ) -> Series:  # fmt: skip
        """Add a line: `line(ys)`, whose xs count from 0, or `line(xs, ys)`."""
        return self._make("line", values, ys, label, color, width)

    def scatter(
        self, values: Numbers = (), ys: Numbers | None = None, *, label: Caption = "",
        color: ColorLike | None = None, width: float = 6,
    ) -> Series:  # fmt: skip
        """Add dots that are `width` points across."""
        return self._make("scatter", values, ys, label, color, width)

    def bars(
        self, values: Numbers = (), ys: Numbers | None = None, *, label: Caption = "",
        color: ColorLike | None = None, width: float | None = None,
    ) -> Series:  # fmt: skip
        """Add bars that rise from zero. `width` is along x; by default the nearest two have a gap."""
        return self._make("bars", values, ys, label, color, width)

    def histogram(
        self, values: Numbers, bins: int = 30, *, range: Sequence[float] | None = None, label: Caption = "",
        color: ColorLike | None = None,
    ) -> Series:  # fmt: skip
        """Add bars that count how many values fall in each of some even bins."""
        if checks.named("Plot.histogram", "bins", checks.count, bins) > _MOST_BINS:
            raise glazier.LimitError(f"Plot.histogram.bins: {bins:,} is past the limit of {_MOST_BINS:,}.")
        numbers, span = (
            floats("Plot.histogram", values),
            checks.named("Plot.histogram", "range", _span, range),
        )
        counts, edges = np.histogram(numbers[~np.isnan(numbers)], bins, span)
        return self._make("bars", (edges[1:] + edges[:-1]) / 2, counts, label, color, edges[1] - edges[0])

    def remove_series(self, series: Series) -> None:
        """Stop showing one."""
        if series not in self._entries:
            raise ValueError("That series is not in this plot.")
        self._entries.pop(series).destroy()
        self._refresh()

    def clear(self) -> None:
        """Remove every series."""
        for series in self.series:
            self.remove_series(series)

    def focus(self, *, inherit: bool = False, scroll: bool = True) -> None:
        """Give focus to the chart, which comes after the legend."""
        self._area.focus(inherit=inherit, scroll=scroll)

    def reset_view(self) -> None:
        """Undo the player's panning and zooming."""
        self._reset_x()
        self._reset_y()

    def handle_layout(self) -> None:
        """The chart gives up room before the legend does, up to a point."""
        rows = [entry.rect for entry in self._entries.values() if entry.visible]
        if bottoms := [ceil(row.y + row.height - rows[0].y - 1e-6) for row in rows]:
            room = min(self.rect.height * _LEGEND_SHARE, _TALLEST_LEGEND)
            whole_rows = max(bottoms[0], *(each for each in bottoms if each <= room), 0)
            self._legend.configure(min_size=(None, whole_rows), max_size=(None, whole_rows))

    def _reset_x(self) -> None:
        self._area.looked_at[0] = None
        self._area.refresh()

    def _reset_y(self) -> None:
        self._area.looked_at[1] = None
        self._area.refresh()

    def _make(
        self, kind: SeriesKind, values: Numbers, ys: Numbers | None, label: Caption, color: ColorLike | None,
        width: float | None,
    ) -> Series:  # fmt: skip
        if kind != "bars" and checks.named(f"Plot.{kind}", "width", checks.positive, width) > _WIDEST:
            raise ValueError(f"Plot.{kind}.width: expected at most {_WIDEST} points, not {width}")
        if color is None:
            color = min(_COLORS, key=lambda each: sum(series.color == each for series in self._entries))
        series = Series(kind, label, color, width, self._series_changed)
        series._rolling = self.rolling
        series.set(values, ys)
        self._entries[series] = self._legend.add(LegendEntry(self.ui, series))
        self._refresh()
        return series

    def _series_changed(self, in_legend: bool) -> None:
        if not self.destroyed:
            (self._refresh if in_legend else self._area.refresh)()

    def _refresh(self, _: object = None) -> None:
        for series, entry in self._entries.items():
            series._rolling = self.rolling
            entry.refresh()
        self._legend.visible = any(series.label for series in self._entries)
        self._area.accessible_name = self.accessible_name or self.y_label or self.ui.tr("Plot")
        self._area.refresh()
