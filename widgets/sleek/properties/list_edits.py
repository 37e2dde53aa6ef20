"""Edits of a list that can be undone after the game has changed it, or put another in its place."""

from collections.abc import Callable
from operator import is_
from typing import Any

from sleek.choices.matching import are_equal

_NEIGHBOURS = 8
"""An item that comes back goes after the nearest of so many before it that is still in the list."""
_PLAIN = (str, float, int, tuple)


class ItemWriter:
    """Writes one item, and later finds it again by what it wrote."""

    def __init__(self, read: Callable[[], Any], sequence: list[Any], index: int) -> None:
        self._read, self._sequence, self._index = read, sequence, index
        self._length, self._item = len(sequence), sequence[index]
        self._has_written = False

    def __call__(self, value: Any) -> None:
        sequence, at = self._sequence, self._index
        if self._has_written:
            sequence = self._read()
            found = _find(sequence, self._item, at, [self._item])
            if found is None and not (sequence is self._sequence and len(sequence) == self._length):
                return  # it has left. Otherwise the game has only changed it, as it does a counter.
            at = at if found is None else found
        sequence[at] = self._item = value
        self._index, self._has_written = at, True


def have_item(read: Callable[[], list[Any]], longer: list[Any], index: int, wanted: list[Any]) -> None:
    """Put one item of `longer` in if that is `wanted`, or else take it out."""
    sequence = read()
    if wanted is longer:
        neighbours = reversed(range(max(index - _NEIGHBOURS, 0), index))
        earlier = (_find(sequence, longer[at], at, longer) for at in neighbours)
        before = next((at for at in earlier if at is not None), -1 if index <= _NEIGHBOURS else index - 1)
        sequence.insert(before + 1, longer[index])
    elif (at := _find(sequence, longer[index], index, longer)) is not None:
        del sequence[at]


def _find(sequence: list[Any], item: Any, near: int, known: list[Any]) -> int | None:
    """A plain value is found by any equal one. So is an object, once copies have replaced all `known`."""
    by_value = isinstance(item, _PLAIN) or set(map(id, sequence)).isdisjoint(map(id, known))
    found = (at for at, each in enumerate(sequence) if (are_equal if by_value else is_)(each, item))
    return min(found, key=lambda at: abs(at - near), default=None)
