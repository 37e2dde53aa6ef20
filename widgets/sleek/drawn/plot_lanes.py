"""Keeps series of bars from hiding each other: side by side if they line up, and else see-through."""

from itertools import permutations
from typing import NamedTuple

from sleek.drawn.series import Series

_MOST_COMPARED = 1000
_SEE_THROUGH = 0.6


class Lane(NamedTuple):
    """The part of its width that a series' bars take."""

    shift: float = 0.0
    """Along x."""
    share: float = 1.0
    opacity: float = 1.0


def lanes_of(shown: list[Series]) -> dict[Series, Lane]:
    """One for each series. Most have their whole width."""
    bars = [series for series in shown if series._kind == "bars"]
    strays = {pair: stray for pair in permutations(bars, 2) if (stray := _overlap(*pair)) is not None}
    in_the_way = {series for pair in strays for series in pair}
    lanes = dict.fromkeys(shown, Lane())
    if max(strays.values(), default=0.0) > 0.01:  # as with histograms that have different bins
        return lanes | dict.fromkeys(in_the_way, Lane(opacity=_SEE_THROUGH))
    for place, series in enumerate(filter(in_the_way.__contains__, bars)):
        share = 1 / len(in_the_way)
        lanes[series] = Lane(series._thickness() * ((place + 0.5) * share - 0.5), share)
    return lanes


def _overlap(first: Series, second: Series) -> float | None:
    """How far out of line, in widths, the bars are that overlap and rise the same way. `None` if none do.

    Of very many, a sample will do.
    """
    step, reach = len(first) // _MOST_COMPARED + 1, (first._thickness() + second._thickness()) * 0.499
    xs, ys = first.xs[::step], first.ys[::step]
    near = second.xs.searchsorted(xs - reach).clip(0, len(second) - 1)
    apart = abs(second.xs[near] - xs) / reach
    if not len(apart := apart[(apart < 1) & (second.ys[near] * ys > 0)]):
        return None
    return max(float(apart.max()), abs(first._thickness() - second._thickness()) / reach)
