"""The numbers that a plot shows."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from glazier import LimitError, SleekColor, checks
from glazier.types import ColorLike
from sleek.captions import Caption, check_caption

Numbers: TypeAlias = Sequence[float | None] | NDArray[Any]
Floats: TypeAlias = NDArray[np.float64]
Span: TypeAlias = tuple[float, float]
SeriesKind: TypeAlias = Literal["line", "scatter", "bars"]

MAX_POINTS = 50_000_000
LARGEST = 1e150
"""Anything greater counts as infinite, so that no arithmetic on the axes overflows."""


def floats(name: str, values: Any) -> Floats:
    """A copy in which whatever is missing or infinite is NaN."""
    if hasattr(values, "__len__") and len(values) > MAX_POINTS:
        raise LimitError(f"{name}: {len(values):,} numbers is past the limit of {MAX_POINTS:,}.")
    try:
        given = np.asanyarray(values if hasattr(values, "__len__") else list(values))
        if given.dtype.kind not in "biufO":
            raise TypeError(f"these are {given.dtype.name}")
        array = given.astype(np.float64)
    except (TypeError, ValueError, OverflowError) as error:
        raise TypeError(f"{name}: expected numbers, but {error}") from None
    if array.ndim != 1:
        raise ValueError(f"{name}: expected a flat run of numbers, not one of shape {array.shape}")
    plain: Floats = array.filled(np.nan) if hasattr(array, "filled") else array
    plain[abs(plain) > LARGEST] = np.nan
    return plain


def _span_of(values: Floats) -> Span | None:
    low, high = (extreme.reduce(values, initial=np.nan) for extreme in (np.fmin, np.fmax))
    return None if np.isnan(low) else (float(low), float(high))


def _points(values: Numbers, ys: Numbers | None, first: float) -> Floats:
    """As (2, count). `first` is the x to count from."""
    heights = floats("Plot: ys", values if ys is None else ys)
    xs = np.arange(len(heights), dtype=np.float64) + first if ys is None else floats("Plot: xs", values)
    if len(xs) != len(heights):
        raise ValueError(f"Plot: there are {len(xs):,} xs but {len(heights):,} ys.")
    if len(missing := np.flatnonzero(np.isnan(xs))):
        # A point with no x is a gap too. It borrows a neighbour's, so that the line stays in order.
        known = np.flatnonzero(~np.isnan(xs))
        xs[missing] = xs[known[(known.searchsorted(missing) - 1).clip(0)]] if len(known) else first - 1
        heights[missing] = np.nan
    return np.stack((xs, heights))


class Series:
    """One line, scatter or set of bars. A plot makes it. It keeps a copy of its numbers."""

    def __init__(
        self,
        kind: SeriesKind,
        label: Caption,
        color: ColorLike,
        width: float | None,
        changed: Callable[[bool], None],
    ) -> None:
        self._kind, self._changed, self._color, self._visible = kind, changed, SleekColor(color), True
        self._label = checks.named("Plot", "label", check_caption, label)
        self._width = checks.named("Plot", "width", checks.optional(checks.positive), width)
        self._rolling: float | None = None
        self._store, self._start, self._end = np.empty((2, 0)), 0, 0
        self._is_sorted = True
        self._spans: tuple[Span | None, Span | None] | None = None
        self._heights: Span | None = None
        """The least and greatest y, if known. It is kept up, so that adding a point reads no other."""
        self._bar_width: float | None = None

    def __len__(self) -> int:
        return self._end - self._start

    @property
    def xs(self) -> Floats:
        """Its x values, read-only. Those of a scatter and of bars are in order."""
        return self._row(0)

    @property
    def ys(self) -> Floats:
        """Its y values, read-only."""
        return self._row(1)

    @property
    def label(self) -> Caption:
        """Its name in the legend and the read-out. Without one it is not in the legend."""
        return self._label

    @label.setter
    def label(self, label: Caption) -> None:
        self._label = checks.named("Series", "label", check_caption, label)
        self._changed(True)

    @property
    def color(self) -> SleekColor:
        """What it is drawn in."""
        return self._color

    @color.setter
    def color(self, color: ColorLike) -> None:
        self._color = SleekColor(color)
        self._changed(True)

    @property
    def visible(self) -> bool:
        """Whether it is drawn. The player flips it in the legend."""
        return self._visible

    @visible.setter
    def visible(self, visible: bool) -> None:
        self._visible = checks.named("Series", "visible", checks.boolean, visible)
        self._changed(True)

    def set(self, values: Numbers, ys: Numbers | None = None) -> None:
        """Show other numbers: `set(ys)`, whose xs count from 0, or `set(xs, ys)`."""
        points = _points(values, ys, 0)
        self._store, self._start, self._end, self._is_sorted = np.empty((2, 0)), 0, 0, True
        self._heights = None
        self._add(points)

    def extend(self, values: Numbers, ys: Numbers | None = None) -> None:
        """Add points: `extend(ys)`, whose xs count on from the last, or `extend(xs, ys)`."""
        self._add(_points(values, ys, self.xs[-1] + 1 if len(self) else 0))

    def append(self, value: float, y: float | None = None) -> None:
        """Add one point: `append(y)` or `append(x, y)`."""
        self.extend([value], None if y is None else [y])

    @property
    def _is_spatial(self) -> bool:
        """Whether y is a place as much as x is, rather than a height for each x."""
        return self._kind == "scatter" or not self._is_sorted

    def _row(self, index: int) -> Floats:
        row = self._store[index, self._start : self._end]
        row.flags.writeable = False
        return row

    def _add(self, points: Floats) -> None:
        count, kept = points.shape[1], len(self)
        if kept + count > MAX_POINTS:
            raise LimitError(f"A series holds at most {MAX_POINTS:,} points. Set the plot's `rolling`.")
        if self._end + count > self._store.shape[1]:
            store = np.empty((2, 2 * kept + count))
            store[:, :kept] = self._store[:, self._start : self._end]
            self._store, self._start, self._end = store, 0, kept
        self._store[:, self._end : self._end + count] = points
        joint = self._store[0, max(self._end - 1, self._start) : self._end + count]
        self._end += count
        self._is_sorted &= bool((joint[1:] >= joint[:-1]).all())
        if not self._is_sorted and self._kind != "line":
            self._store = self._store[:, self._start : self._end].take(self.xs.argsort(), axis=1)
            self._start, self._end, self._is_sorted = 0, kept + count, True
        if self._heights and (added := _span_of(points[1])):
            self._heights = min(self._heights[0], added[0]), max(self._heights[1], added[1])
        if self._rolling is not None and len(self):
            self._roll(self.xs[-1] - self._rolling)
        self._spans = self._bar_width = None
        self._changed(False)

    def _roll(self, least_x: float) -> None:
        """Drop the points before an x. One more is kept, for the line to come in from."""
        xs = self.xs
        count = max(int(xs.searchsorted(least_x) if self._is_sorted else (xs >= least_x).argmax()) - 1, 0)
        dropped, known = _span_of(self.ys[:count]), self._heights
        if dropped and known and not known[0] < dropped[0] <= dropped[1] < known[1]:
            self._heights = None
        self._start += count

    def _thickness(self) -> float:
        """A line's width or a dot's in points, or a bar's along x."""
        if self._width is None and self._bar_width is None:
            steps = np.diff(self.xs)
            self._bar_width = 0.8 * (float(steps[steps > 0].min()) if (steps > 0).any() else 1.0)
        return self._width or self._bar_width or 1.0

    def _extent(self) -> tuple[Span | None, Span | None]:
        if self._spans is None:
            ends = self.xs[:: max(len(self) - 1, 1)] if self._is_sorted else self.xs
            self._heights = self._heights or _span_of(self.ys)
            across, up = _span_of(ends), self._heights
            if self._kind == "bars" and across and up:
                reach = self._thickness() * 0.625
                across, up = (across[0] - reach, across[1] + reach), (min(up[0], 0), max(up[1], 0))
            self._spans = across, up
        return self._spans

    def _heights_from(self, least_x: float) -> Span | None:
        """A series that has stopped, or lags behind another, has points that have rolled out of sight."""
        first = int(self.xs.searchsorted(least_x)) if self._is_sorted else 0
        if first <= 1:
            return self._extent()[1]
        up = _span_of(self.ys[first:])
        return (min(up[0], 0), max(up[1], 0)) if up and self._kind == "bars" else up

    def _nearest(self, x: float) -> int:
        xs = self.xs
        if not self._is_sorted:
            return int(abs(xs - x).argmin())
        after = min(int(xs.searchsorted(x)), len(xs) - 1)
        return after - 1 if after and x - xs[after - 1] < xs[after] - x else after
