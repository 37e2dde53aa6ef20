"""Curves from the share of time gone to the share of the way covered."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import ceil, cos, exp, floor, sin, sqrt
from typing import Final, TypeAlias

from glazier.errors import did_you_mean
from glazier.style.tokens import Mistake, Token, split_commas, tokenize
from glazier.style.values import function_name, keyword, number, only, word

Easing: TypeAlias = Callable[[float], float]
EasingLike: TypeAlias = str | Easing
"""A CSS timing function such as "ease-out", a `Spring`, or any function from 0..1 that ends at 1."""

_AT_REST: Final = 0.001


@dataclass(frozen=True)
class Spring:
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
        decay, squared = self.damping / (2 * self.mass), self.stiffness / self.mass
        rate = sqrt(abs(squared - decay**2))
        if rate < 1e-6 * decay:
            even = exp(-decay * time)
            odd = even * time
        elif squared > decay**2:
            envelope = exp(-decay * time)
            even, odd = envelope * cos(rate * time), envelope * sin(rate * time) / rate
        else:
            slow, fast = exp(-squared / (decay + rate) * time), exp(-(decay + rate) * time)
            even, odd = (slow + fast) / 2, (slow - fast) / (2 * rate)
        return even + decay * odd, odd

    def __call__(self, progress: float) -> float:
        return 1 - self.response(progress * self.duration)[0]


@dataclass(frozen=True)
class CubicBezier:
    x1: float
    y1: float
    x2: float
    y2: float

    def __call__(self, progress: float) -> float:
        return _bezier(self.x1, self.y1, self.x2, self.y2, progress)


@lru_cache(maxsize=1024)
def _bezier(x1: float, y1: float, x2: float, y2: float, x: float) -> float:
    """Cached, since whatever starts in the same frame asks the same questions ever after."""
    linear, square = 3 * x1, 3 * (x2 - 2 * x1)
    cube = 1 - linear - square
    low, high, t = 0.0, 1.0, x
    for _ in range(40):
        error = ((cube * t + square) * t + linear) * t - x
        if abs(error) < 1e-7:
            break
        low, high = (low, t) if error > 0 else (t, high)
        slope = (3 * cube * t + 2 * square) * t + linear
        t = t - error / slope if slope > 1e-6 else -1.0
        if not low < t < high:
            t = (low + high) / 2
    return (((1 + 3 * (y1 - y2)) * t + 3 * (y2 - 2 * y1)) * t + 3 * y1) * t


@dataclass(frozen=True)
class Steps:
    count: int
    early: bool

    def __call__(self, progress: float) -> float:
        return (ceil if self.early else floor)(progress * self.count) / self.count


def linear(progress: float) -> float:
    return progress


NAMED: Final[dict[str, Easing]] = {
    "linear": linear,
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
        return CubicBezier(number(x1, 0, 1), number(y1, -100, 100), number(x2, 0, 1), number(y2, -100, 100))
    if name == "spring" and len(arguments) in (2, 3):
        return Spring(*(number(argument, 0.001) for argument in arguments))
    if name == "steps" and len(arguments) <= 2:
        sides = [keyword(side, ("start", "end", "jump-start", "jump-end")) for side in arguments[1:]]
        return Steps(round(number(arguments[0], 1)), any(side.endswith("start") for side in sides))
    raise Mistake(
        "Expected cubic-bezier(x1, y1, x2, y2), steps(count, start or end) or spring(stiffness, damping)."
        + did_you_mean(name, {"cubic-bezier", "steps", "spring"} - {name}),
        token,
    )


def is_timing_function(token: Token) -> bool:
    return word(token) in NAMED or function_name(token) not in ("", "calc")


def as_easing(easing: EasingLike) -> Easing:
    if callable(easing):
        return easing
    if not isinstance(easing, str):
        raise TypeError(f"An easing is a name such as 'ease-out', a Spring or a function, not {easing!r}.")
    return _read_easing(easing)


@lru_cache(maxsize=64)
def _read_easing(text: str) -> Easing:
    try:
        return timing_function(only(tokenize(text.replace("_", "-"))))
    except Mistake as mistake:
        raise ValueError(f"Unknown easing. {mistake.reason}") from None
