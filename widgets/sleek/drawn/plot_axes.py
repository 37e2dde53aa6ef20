"""An axis: which numbers it spans, where they fall, and which of them to mark."""

from math import ceil, floor, isnan, log10
from typing import NamedTuple, TypeAlias, TypeVar

from sleek.drawn.series import LARGEST, Floats, Span

Number = TypeVar("Number", float, Floats)
Limits: TypeAlias = tuple[float | None, float | None]
"""The ends of an axis, with `None` for one that follows the data."""

_FINEST = 1e-12
"""The least span, as a share of the numbers themselves. Floats tell nothing finer apart."""


class Axis(NamedTuple):
    """Takes numbers from `low` to `high` to points from `start` to `end`."""

    low: float
    high: float
    start: float
    end: float

    @property
    def rate(self) -> float:
        """Points for each unit."""
        return (self.end - self.start) / (self.high - self.low)

    def to_points(self, value: Number) -> Number:
        return (value - self.low) * self.rate + self.start

    def to_value(self, point: Number) -> Number:
        return (point - self.start) / self.rate + self.low

    def zoomed(self, factor: float, about: float) -> Span:
        """Its span when seen so many times closer, with one value staying where it is."""
        span = about + (self.low - about) / factor, about + (self.high - about) / factor
        return span if usable(span) == span else (self.low, self.high)

    def moved(self, points: float) -> Span:
        """Its span after what it shows has been dragged so far."""
        return self.low - points / self.rate, self.high - points / self.rate


def limited(fitted: Span, limits: Limits | None) -> Span:
    """The ends that were given, and the data's for the rest. Data wholly past a given end is out of sight."""
    low, high = limits or (None, None)
    if low is not None and high is None:
        return low, fitted[1] if fitted[1] > low else low + max(1, abs(low))
    if high is not None and low is None:
        return fitted[0] if fitted[0] < high else high - max(1, abs(high)), high
    return fitted if low is None or high is None else (low, high)


def usable(span: Span) -> Span:
    """The span, or a wider one if it has no width."""
    low, high = (min(max(end, -2 * LARGEST), 2 * LARGEST) for end in span)
    size = max(abs(low), abs(high))
    if high - low > max(size * _FINEST, 1 / LARGEST):
        return low, high
    reach = size / 10 if size > 1 / LARGEST else 1
    return low - reach, high + reach


def ticks(span: Span, most: float) -> list[tuple[float, str]]:
    """Round numbers within a span, each with its label."""
    low, high = span
    rough = (high - low) / max(most, 2)
    power = floor(log10(rough))
    steps = [each * 10.0**exponent for exponent in (power + 1, power, power - 1) for each in (5, 2, 1)]
    # One number alone would not tell the scale.
    for step in steps[sum(each >= 0.85 * rough for each in steps) - 1 :]:
        values = [index * step for index in range(ceil(low / step - 1e-9), floor(high / step + 1e-9) + 1)]
        if len(values) > 1:
            break
    return [(value, _label(value, floor(log10(step) + 1e-9), max(abs(low), abs(high)))) for value in values]


def _label(value: float, last_digit: int, size: float) -> str:
    if not value:
        return "0"
    if size >= 1e13 or size < 1e-4:
        text = f"{value:.{max(floor(log10(size)) - last_digit, 0)}e}"
    else:
        # Thousands are shortened only where that leaves at most one decimal.
        thousands = max(min(floor(log10(size)) // 3, (last_digit + 1) // 3), 0) if size >= 1e4 else 0
        decimals = max(3 * thousands - last_digit, 0)
        text = f"{value / 1000**thousands:.{decimals}f}" + ("", "k", "M", "G", "T")[thousands]
    return text.replace("-", "\N{MINUS SIGN}")


def spoken(value: float, span: float) -> str:
    """A value with enough digits to tell it from its neighbours on an axis of this length."""
    if isnan(value):
        return "\N{EN DASH}"
    digits = 4 + ceil(log10(max(abs(value), span) / span))
    whole_digits = floor(log10(abs(value))) + 1 if 1 <= abs(value) < 1e15 else 0
    return f"{value:.{min(max(digits, whole_digits), 17)}g}"
