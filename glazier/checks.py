"""Checks for `Property(check=...)`. Each returns the value to keep, or raises saying what it expected."""

from collections.abc import Callable
from inspect import iscoroutinefunction
from numbers import Integral, Real
from typing import Any, TypeVar, get_args

import numpy as np

from glazier.errors import LimitError, did_you_mean
from glazier.geometry.rect import UNSET, OptionalPair, Pair
from glazier.limits import MAX_COORDINATE, MAX_TEXT_LENGTH

T = TypeVar("T")
_LEAST, _MOST_SQUARED = -MAX_COORDINATE, MAX_COORDINATE**2
_PLAIN = frozenset((float, int))


def number(value: Any) -> float:
    """A finite number."""
    kind = type(value)
    if kind is not int and kind is not float:
        if kind is bool or not isinstance(value, Real):
            raise TypeError(f"expected a number, not {value!r}")
        value = float(value)
    if not _LEAST <= value <= MAX_COORDINATE:
        raise ValueError(f"expected a finite number within ±{MAX_COORDINATE:g}, not {value!r}")
    return value  # type: ignore[no-any-return]


def non_negative(value: Any) -> float:
    """A finite number, zero or more."""
    checked = number(value)
    if checked < 0:
        raise ValueError(f"expected zero or more, not {value!r}")
    return checked


def positive(value: Any) -> float:
    """A finite number above zero."""
    checked = number(value)
    if checked <= 0:
        raise ValueError(f"expected more than zero, not {value!r}")
    return checked


def integer(value: Any) -> int:
    """A whole number."""
    if type(value) is int:
        return value
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise TypeError(f"expected a whole number, not {value!r}")
    return int(value)


def count(value: Any) -> int:
    """A whole number above zero."""
    return int(positive(integer(value)))


def boolean(value: Any) -> bool:
    """True or False."""
    if type(value) is bool:
        return value
    if not isinstance(value, (bool, np.bool_)):
        raise TypeError(f"expected True or False, not {value!r}")
    return bool(value)


def text(value: Any) -> str:
    """A string within the limit of length."""
    if not isinstance(value, str):
        raise TypeError(f"expected a string, not {type(value).__name__}; convert it with str()")
    if len(value) > MAX_TEXT_LENGTH:
        raise LimitError(f"{len(value):,} characters is past the limit of {MAX_TEXT_LENGTH:,}")
    return value


def handler(value: Any) -> Any:
    """Anything that can be called, an `async def` included."""
    if not callable(value):
        raise TypeError(f"expected a function, not {value!r}")
    return value


def function(value: Any) -> Any:
    """Anything that can be called, and has done its work when it returns."""
    if iscoroutinefunction(handler(value)):
        raise TypeError(f"expected a plain `def`, since nothing would wait for {value!r}")
    return value


def anything(value: T) -> T:
    """Any value."""
    return value


def _not_a_pair(value: Any) -> TypeError:
    return TypeError(f"expected a pair such as (10, 20), not {value!r}")


def pair(value: Any) -> Pair:
    """Two finite numbers."""
    try:
        x, y = value
        # Games assign thousands of these in a frame.
        if type(x) in _PLAIN and type(y) in _PLAIN and x * x + y * y <= _MOST_SQUARED:
            return x, y
    except (TypeError, ValueError, OverflowError):
        raise _not_a_pair(value) from None
    return number(x), number(y)


def rectangle(value: Any) -> tuple[float, float, float, float]:
    """Four finite numbers: x, y, width and height."""
    try:
        x, y, width, height = value
    except (TypeError, ValueError):
        raise TypeError(f"expected (x, y, width, height), not {value!r}") from None
    return number(x), number(y), number(width), number(height)


def optional_pair(value: Any) -> OptionalPair:
    """Two finite numbers, either or both of which may be `None`."""
    if value is None:
        return UNSET
    try:
        x, y = value
        if type(x) in _PLAIN and type(y) in _PLAIN and x * x + y * y <= _MOST_SQUARED:
            return x, y
    except (TypeError, ValueError, OverflowError):
        raise _not_a_pair(value) from None
    return None if x is None else number(x), None if y is None else number(y)


def edges(value: Any) -> tuple[float, float, float, float]:
    """One, two (vertical, horizontal) or four (top, right, bottom, left) lengths."""
    lengths = [non_negative(each) for each in (value if isinstance(value, (tuple, list)) else (value,))]
    if len(lengths) not in (1, 2, 4):
        raise ValueError(f"expected one, two or four lengths, not {value!r}")
    top, right, bottom, left = lengths * (4 // len(lengths))
    return top, right, bottom, left


def optional(check: Callable[[Any], T]) -> Callable[[Any], T | None]:
    """A check that also lets `None` through."""
    return lambda value: None if value is None else check(value)


def one_of(literal: Any) -> Callable[[Any], Any]:
    """A check for the words of a `Literal` type."""
    choices = get_args(literal)

    def check(value: Any) -> Any:
        if value not in choices:
            listed = ", ".join(map(repr, choices))
            raise ValueError(f"expected one of {listed}, not {value!r}.{did_you_mean(str(value), choices)}")
        return value

    return check


def named(owner: str, name: str, check: Callable[[Any], T], value: Any) -> T:
    """Run a check, and put what was being set into its error."""
    try:
        return check(value)
    except (TypeError, ValueError) as error:
        error.args = (f"{owner}.{name}: {error}",)
        raise
