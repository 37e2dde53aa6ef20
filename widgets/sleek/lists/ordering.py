"""Sorting and filtering in slices. Each function yields between them, and returns its result."""

from bisect import bisect_left
from collections.abc import Callable, Generator, Iterator, Sequence
from functools import partial
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")
Sliced: TypeAlias = Generator[None, None, T]

SLICE = 2048
_SAMPLES = 8
"""Per bucket. More makes the buckets more even."""


def _slices(values: Sequence[T]) -> Iterator[Sequence[T]]:
    return (values[start : start + SLICE] for start in range(0, len(values), SLICE))


def sort(items: Sequence[T], key: Callable[[T], Any]) -> Sliced[tuple[list[T], list[T]]]:
    """A stable sort that ignores letter case. Those whose key is `None` or NaN are returned apart."""
    keys: list[Any] = []
    known: list[T] = []
    unknown: list[T] = []
    for part in _slices(items):
        for item, value in zip(part, map(key, part), strict=True):
            if value is None or value != value:
                unknown.append(item)
            else:
                known.append(item)
                keys.append(value.casefold() if isinstance(value, str) else value)
        yield
    # One call to `sorted` cannot be paused, so the keys are first dealt into ranges of about a slice each.
    pivots = sorted(keys[:: SLICE // _SAMPLES])[_SAMPLES::_SAMPLES]
    buckets: list[list[int]] = [[] for _ in range(len(pivots) + 1)]
    for places in _slices(range(len(keys))):
        found = map(partial(bisect_left, pivots), keys[places[0] : places[-1] + 1])
        for place, bucket in zip(places, found, strict=True):
            buckets[bucket].append(place)
        yield
    ordered: list[T] = []
    while buckets:
        ordered += map(known.__getitem__, sorted(buckets.pop(0), key=keys.__getitem__))
        yield
    while keys:  # freeing them all at once would be a pause of its own
        del keys[-8 * SLICE :]
        yield
    return ordered, unknown


def keep(items: Sequence[T], test: Callable[[T], object]) -> Sliced[list[T]]:
    """The items that pass a test."""
    kept: list[T] = []
    for part in _slices(items):
        kept += filter(test, part)
        yield
    return kept
