"""Curves from the share of time gone to the share of the way covered."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from inspect import signature
from math import ceil, cos, exp, floor, sin, sqrt
from typing import Final, TypeAlias

import numpy as np

from glazier import checks
from glazier.errors import did_you_mean
from glazier.style.tokens import Mistake, Token, split_commas, tokenize
from glazier.style.values import function_name, keyword, number, only, word

Easing: TypeAlias = Callable[[float], float]
EasingLike: TypeAlias = str | Easing
"""A CSS timing function such as "ease-out", a `Spring`, or any function from 0..1 that ends at 1."""

_AT_REST: Final = 0.001
_BEZIER_PIECES: Final = 512
"""Straight pieces this many stay within a hundred-thousandth of the named curves."""


class Curve:
    """A built-in easing, linear unless a subclass bends it. It answers for many animations in one call."""

    def eased(self, shares: Sequence[float]) -> Sequence[float]:
        """The share of the way covered at each of these shares of the time."""
        return shares

    def __call__(self, progress: float) -> float:
        return self.eased((progress,))[0]


def ease_all(easings: Sequence[Easing], shares: Sequence[float]) -> Sequence[float]:
    """Put each share through its own easing, with one call for each curve."""
    keys = list(map(id, easings))
    if not keys or keys.count(keys[0]) == len(keys):
        return _through(easings[0], shares) if keys else ()
    groups: dict[int, list[int]] = {key: [] for key in set(keys)}
    for index, key in enumerate(keys):
        groups[key].append(index)
    eased = list(shares)
    for indices in groups.values():
        answers = _through(easings[indices[0]], [shares[index] for index in indices])
        for index, share in zip(indices, answers, strict=True):
            eased[index] = share
    return eased


def _through(easing: Easing, shares: Sequence[float]) -> Sequence[float]:
    if isinstance(easing, Curve):
        return easing.eased(shares)
    return [checks.named("animate", "easing's result", checks.number, easing(share)) for share in shares]


@dataclass(frozen=True)
class Spring(Curve):
    """A damped spring. It overshoots when `damping` is under 2 * sqrt(stiffness * mass)."""

    stiffness: float = 170.0
    damping: float = 18.0
    mass: float = 1.0

    def __post_init__(self) -> None:
        for name in ("stiffness", "damping", "mass"):
            value = getattr(self, name)
            if not isinstance(value, int | float) or not 0.001 <= value <= 1e6:
                raise ValueError(f"A spring's {name} is a number from 0.001 to 1000000, not {value!r}.")

    @cached_property
    def duration(self) -> float:
        """Seconds until it stays within a thousandth of the way from its target."""
        decay, squared = self.damping / (2 * self.mass), self.stiffness / self.mass
        slowest = decay if decay**2 <= squared else squared / (decay + sqrt(decay**2 - squared))
        time = 1 / slowest
        while True:
            offset, kick = self.response(time)
            # The energy left bounds every later swing.
            if offset**2 + squared * kick**2 < _AT_REST**2:
                return time
            time *= 1.05

    def response(self, time: float) -> tuple[float, float]:
        """The offset after some seconds: if let go from 1, and if thrown from 0 at a speed of 1."""
        return self._responses((time,))[0]

    def eased(self, shares: Sequence[float]) -> Sequence[float]:
        duration = self.duration
        responses = self._responses([share * duration for share in shares])
        return [1 - each[0] if share < 1 else 1.0 for share, each in zip(shares, responses, strict=True)]

    def _responses(self, times: Sequence[float]) -> list[tuple[float, float]]:
        decay, squared = self.damping / (2 * self.mass), self.stiffness / self.mass
        rate, responses = sqrt(abs(squared - decay**2)), []
        is_critical, swings = rate < 1e-6 * decay, squared > decay**2
        for time in times:
            if is_critical:
                even = exp(-decay * time)
                odd = even * time
            elif swings:
                envelope = exp(-decay * time)
                even, odd = envelope * cos(rate * time), envelope * sin(rate * time) / rate
            else:
                slow, fast = exp(-squared / (decay + rate) * time), exp(-(decay + rate) * time)
                even, odd = (slow + fast) / 2, (slow - fast) / (2 * rate)
            responses.append((even + decay * odd, odd))
        return responses


@dataclass(frozen=True)
class CubicBezier(Curve):
    x1: float
    y1: float
    x2: float
    y2: float

    @cached_property
    def _pieces(self) -> tuple[list[float], list[float], list[float]]:
        """Where each straight piece of the curve ends, and its slope. The first is only the origin."""
        t = np.linspace(0.0, 1.0, _BEZIER_PIECES + 1)
        first, second, last = 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3
        xs, ys = first * self.x1 + second * self.x2 + last, first * self.y1 + second * self.y2 + last
        return xs.tolist(), ys.tolist(), [0.0, *(np.diff(ys) / np.diff(xs)).tolist()]

    def eased(self, shares: Sequence[float]) -> Sequence[float]:
        (xs, ys, slopes), eased = self._pieces, []
        for share in shares:
            piece = bisect_left(xs, share, 0, _BEZIER_PIECES)
            eased.append(ys[piece] - (xs[piece] - share) * slopes[piece])
        return eased


@dataclass(frozen=True)
class Steps(Curve):
    count: int
    early: bool

    def eased(self, shares: Sequence[float]) -> Sequence[float]:
        count, rounded = self.count, ceil if self.early else floor
        return [rounded(share * count) / count for share in shares]


@lru_cache(maxsize=256)
def _shared(curve: Curve) -> Curve:
    """Equal curves give one object, by which `ease_all` groups them."""
    return curve


NAMED: Final[dict[str, Easing]] = {
    "linear": Curve(),
    "ease": CubicBezier(0.25, 0.1, 0.25, 1.0),
    "ease-in": CubicBezier(0.42, 0.0, 1.0, 1.0),
    "ease-out": CubicBezier(0.0, 0.0, 0.58, 1.0),
    "ease-in-out": CubicBezier(0.42, 0.0, 0.58, 1.0),
    "step-start": Steps(1, early=True),
    "step-end": Steps(1, early=False),
    "spring": Spring(),
}


def timing_function(token: Token) -> Easing:
    name = function_name(token)
    if not name:
        return NAMED[keyword(token, NAMED)]
    arguments = [only(group) for group in split_commas(token.arguments)]
    if name == "cubic-bezier" and len(arguments) == 4:
        x1, y1, x2, y2 = arguments
        points = number(x1, 0, 1), number(y1, -100, 100), number(x2, 0, 1), number(y2, -100, 100)
        return _shared(CubicBezier(*points))
    if name == "spring" and len(arguments) in (2, 3):
        return _shared(Spring(*(number(argument, 0.001) for argument in arguments)))
    if name == "steps" and len(arguments) <= 2:
        sides = [keyword(side, ("start", "end", "jump-start", "jump-end")) for side in arguments[1:]]
        return _shared(Steps(round(number(arguments[0], 1)), any(side.endswith("start") for side in sides)))
    raise Mistake(
        "Expected cubic-bezier(x1, y1, x2, y2), steps(count, start or end) or spring(stiffness, damping)."
        + did_you_mean(name, {"cubic-bezier", "steps", "spring"} - {name}),
        token,
    )


def is_timing_function(token: Token) -> bool:
    return word(token) in NAMED or function_name(token) not in ("", "calc")


def as_easing(easing: EasingLike) -> Easing:
    if callable(easing):
        return _shared(easing) if type(easing) is Spring else _of_one_number(easing)
    if not isinstance(easing, str):
        raise TypeError(f"An easing is a name such as 'ease-out', a Spring or a function, not {easing!r}.")
    return _read_easing(easing)


def _of_one_number(easing: Easing) -> Easing:
    try:
        with suppress(ValueError):  # some built-in functions have no signature
            signature(easing).bind(0.0)
    except TypeError as error:
        raise TypeError(f"An easing is called with one number, from 0 to 1. {easing!r}: {error}.") from None
    return easing


@lru_cache(maxsize=64)
def _read_easing(text: str) -> Easing:
    try:
        return timing_function(only(tokenize(text.replace("_", "-"))))
    except Mistake as mistake:
        raise ValueError(f"Unknown easing. {mistake.reason}") from None
