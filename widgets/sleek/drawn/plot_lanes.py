"""Keeps series of bars from hiding each other: side by side if they line up, and else see-through."""

from itertools import permutations
from typing import NamedTuple

from sleek.drawn.series import Series

_MOST_COMPARED = 1000
_SEE_THROUGH = 0.6


class Lane(NamedTuple):
    """Where a series' bars are drawn. Both lengths are along x."""

    width: float = 0.0
    shift: float = 0.0
    opacity: float = 1.0


def lanes_of(shown: list[Series]) -> dict[Series, Lane]:
    """One for each series. Bars that were given no width all have the same."""
    bars = [series for series in shown if series._kind == "bars"]
    usual = min((series._thickness() for series in bars if series._width is None), default=0.0)
    widths = {series: series._width or usual for series in bars}
    strays = {pair: stray for pair in permutations(bars, 2) if (stray := _overlap(*pair, widths)) is not None}
    in_the_way = [series for series in bars if any(series in pair for pair in strays)]
    lanes = {series: Lane(widths.get(series, 0.0)) for series in shown}
    line_up = max(strays.values(), default=0.0) < 0.01  # histograms with different bins do not
    for place, series in enumerate(in_the_way):
        whole, share = widths[series], widths[series] / len(in_the_way)
        lanes[series] = (
            Lane(share, (place + 0.5) * share - whole / 2) if line_up else Lane(whole, 0, _SEE_THROUGH)
        )
    return lanes


def _overlap(first: Series, second: Series, widths: dict[Series, float]) -> float | None:
    """How far out of line, in widths, the bars are that overlap and rise the same way. `None` if none do.

    Of very many, a sample will do.
    """
    step, reach = len(first) // _MOST_COMPARED + 1, (widths[first] + widths[second]) * 0.499
    xs, ys = first.xs[::step], first.ys[::step]
    near = second.xs.searchsorted(xs - reach).clip(0, len(second) - 1)
    apart = abs(second.xs[near] - xs) / reach
    if not len(apart := apart[(apart < 1) & (second.ys[near] * ys > 0)]):
        return None
    return max(float(apart.max()), abs(widths[first] - widths[second]) / reach)
