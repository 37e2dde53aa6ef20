"""Puts series of bars side by side where they would cover each other."""

from itertools import permutations
from typing import NamedTuple

from sleek.drawn.series import Series

_MOST_COMPARED = 1000


class Lane(NamedTuple):
    """The part of its width that a series' bars take."""

    shift: float = 0.0
    """Along x."""
    share: float = 1.0


def lanes_of(shown: list[Series]) -> dict[Series, Lane]:
    """One for each series. Most have their whole width."""
    bars = [series for series in shown if series._kind == "bars"]
    in_the_way = {series for pair in permutations(bars, 2) if _covers(*pair) for series in pair}
    lanes = dict.fromkeys(shown, Lane())
    for place, series in enumerate(filter(in_the_way.__contains__, bars)):
        share = 1 / len(in_the_way)
        lanes[series] = Lane(series._thickness() * ((place + 0.5) * share - 0.5), share)
    return lanes


def _covers(first: Series, second: Series) -> bool:
    """Whether some bar overlaps one of the second that rises the same way. Of very many, a sample will do."""
    step, reach = len(first) // _MOST_COMPARED + 1, (first._thickness() + second._thickness()) * 0.499
    xs, ys = first.xs[::step], first.ys[::step]
    near = second.xs.searchsorted(xs - reach).clip(0, len(second) - 1)
    return bool(((abs(second.xs[near] - xs) < reach) & (second.ys[near] * ys > 0)).any())
