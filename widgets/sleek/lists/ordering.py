"""Sorting and filtering in slices. Each function yields between them, and returns its result."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from enum import Enum
from functools import partial
from numbers import Real
from operator import add
from pathlib import PurePath
from typing import Any, TypeVar

import numpy as np

from glazier.types import Marked
from sleek.choices.matching import Key, are_equal
from sleek.lists.collation import text_key
from sleek.slicing import SLICE, Sliced, slices

T = TypeVar("T")

_SAMPLES = 8
"""Per bucket. More makes the buckets more even."""
_NUMBER, _TEXT, _SEQUENCE, _OTHER, _BLANK = range(5)
_TEXTS, _NUMBERS = (str, Marked), (int, float, Real, Decimal)


def sort_key(value: Any, locale: str = "") -> tuple[int, Any]:
    """Numbers come first, then text in natural order, then anything else, and `None` and NaN last."""
    if isinstance(value, _TEXTS):
        return _TEXT, text_key(locale)(str(value))
    if isinstance(value, _NUMBERS):
        return (_NUMBER, value) if value == value else (_BLANK, 0)
    if isinstance(value, tuple | list):
        return _SEQUENCE, tuple(sort_key(each, locale) for each in value)
    if isinstance(value, np.ndarray):
        return sort_key(value.tolist(), locale)
    if isinstance(value, PurePath):
        return sort_key(str(value), locale)
    if isinstance(value, Enum) and type(value).__lt__ is object.__lt__:  # type: ignore[operator]
        return _NUMBER, list(type(value)).index(value) if value in list(type(value)) else value.value
    return (_BLANK, 0) if value is None or (value != value) is True else (_OTHER, value)


def sort(items: Sequence[T], value: Callable[[T], Any], locale: str = "") -> Sliced[tuple[list[T], list[T]]]:
    """A stable sort by `sort_key`. Those whose value is `None` or NaN are returned apart."""
    # Each kind is sorted by itself, since plain keys compare much faster than pairs.
    kinds: list[tuple[list[T], list[Any]]] = [([], []) for _ in range(_BLANK + 1)]
    for part in slices(items, SLICE // 2):
        for item in part:
            kind, key = sort_key(value(item), locale)
            kinds[kind][0].append(item)
            kinds[kind][1].append(key)
        yield None
    ordered: list[T] = []
    for members, keys in kinds[:_BLANK]:
        start = len(ordered)
        try:
            yield from _sort_into(ordered, members, keys)
        except (TypeError, ValueError):  # with no order of their own, they take that of what the player sees
            del ordered[start:]
            texts: list[str] = []
            for some in slices(members):
                texts += (text_key(locale)(str(value(item))) for item in some)
                yield None
            yield from _sort_into(ordered, members, texts)
        while keys:  # freeing them all at once would be a pause of its own
            del keys[-8 * SLICE :], members[-8 * SLICE :]
            yield None
    return ordered, kinds[_BLANK][0]


def _sort_into(ordered: list[T], items: list[T], keys: list[Any]) -> Sliced[None]:
    """One call to `sorted` cannot be paused, so the keys are first dealt into small ranges."""
    if len(keys) <= 4 * SLICE:
        ordered += map(items.__getitem__, sorted(range(len(keys)), key=keys.__getitem__))
        return
    pivots = sorted(keys[:: 2 * SLICE // _SAMPLES])[_SAMPLES::_SAMPLES]
    yield None
    # Keys that equal a pivot get an odd bucket to themselves, which needs no sorting however full it is.
    buckets: list[list[int]] = [[] for _ in range(2 * len(pivots) + 1)]
    for places in slices(range(len(keys))):
        some = keys[places[0] : places[-1] + 1]
        found = map(add, map(partial(bisect_left, pivots), some), map(partial(bisect_right, pivots), some))
        for place, bucket in zip(places, found, strict=True):
            buckets[bucket].append(place)
        yield None
    for number, places in enumerate(buckets):
        if number % 2 == 0 and places and not _holds_a_pivot(number, pivots):
            places.sort(key=keys.__getitem__)
        for part in slices(places, 4 * SLICE):
            ordered += map(items.__getitem__, part)
            yield None
        places.clear()


def _holds_a_pivot(bucket: int, pivots: list[Any]) -> bool:
    """A key that is two pivots, or any even number of them, lands between the two in the middle."""
    return 0 < bucket // 2 < len(pivots) and not pivots[bucket // 2 - 1] < pivots[bucket // 2]


def keep(items: Iterable[T], test: Callable[[T], object]) -> Sliced[list[T]]:
    """The items that pass a test."""
    kept: list[T] = []
    for part in slices(items):
        kept += filter(test, part)
        yield None
    return kept


def are_same(first: Sequence[T], second: Sequence[T], key: Key | None) -> Sliced[bool]:
    """Whether two sequences have the same items in the same order."""
    if len(first) != len(second):
        return False
    for part in slices(zip(first, second, strict=False)):
        if not all(a is b or (key(a) == key(b) if key else are_equal(a, b)) for a, b in part):
            return False
        yield None
    return True
