"""Finds items again after the sequence that held them has changed."""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Mapping, Sequence
from itertools import compress, count
from typing import Any, TypeAlias

Key: TypeAlias = Callable[[Any], Hashable]


def relocate(old: Mapping[int, Any], items: Sequence[Any], key: Key | None, growth: int) -> dict[int, int]:
    """Map the old index of each item that is still there to its new one.

    Without a `key`, items match when they are equal, or if they cannot be hashed when they are identical.
    """
    if key is not None:
        return _relocate(old, items, key, growth)
    try:
        return _relocate(old, items, None, growth)
    except TypeError:
        return _relocate(old, items, _hashable, growth)


def _hashable(item: Any) -> Any:
    try:
        hash(item)
    except TypeError:
        return _hashable, id(item)
    return item


def _relocate(old: Mapping[int, Any], items: Sequence[Any], key: Key | None, growth: int) -> dict[int, int]:
    lost: dict[Hashable, list[int]] = {}
    moved: dict[int, int] = {}
    taken: set[int] = set()
    length = len(items)
    for index, item in sorted(old.items()):
        wanted = key(item) if key else item
        hash(wanted)
        # One insertion or removal anywhere, or a full log's next line, leaves the rest in these places.
        for guess in (index, index + growth, index - 1, index + 1):
            if 0 <= guess < length and guess not in taken:
                there = key(items[guess]) if key else items[guess]
                if there is wanted or (hash(there) == hash(wanted) and there == wanted):
                    moved[index] = guess
                    taken.add(guess)
                    break
        else:
            lost.setdefault(wanted, []).append(index)
    if lost:
        places: dict[Hashable, list[int]] = {}
        for place in compress(count(), map(lost.__contains__, map(key, items) if key else items)):
            if place not in taken:
                places.setdefault(key(items[place]) if key else items[place], []).append(place)
        for wanted, free in places.items():
            moved.update(_pair_off(lost[wanted], free))
    return moved


def _pair_off(indices: list[int], places: list[int]) -> dict[int, int]:
    """Equal items keep their order, starting near where the first one was."""
    first = max(0, min(bisect_left(places, indices[0]), len(places) - len(indices)))
    return dict(zip(indices, places[first:], strict=False))
