"""Edits of a list that can be undone after the game has changed it, or put another in its place."""

from collections.abc import Callable
from operator import is_
from typing import Any

from sleek.choices.matching import are_equal

_NEIGHBOURS = 8
"""So many items beside one tell where it belongs, and whether it has left."""
_PLAIN = (str, float, int, tuple)


class ItemSlot:
    """One item of a list, which is found again wherever the game has moved it."""

    def __init__(self, read_list: Callable[[], Any], sequence: list[Any], index: int) -> None:
        self._read_list, self._has_written = read_list, False
        self._remember(sequence, index)

    def read(self) -> Any:
        """If it has left the list, as it last was."""
        sequence = self._read_list()
        at = self._index_in(sequence)
        return self._item if at is None else sequence[at]

    def write(self, value: Any) -> None:
        """The edit itself goes to the list that it began on, and its undo to the list there is by then."""
        sequence = self._read_list() if self._has_written else self._sequence
        if (at := self._index_in(sequence)) is not None:
            sequence[at], self._has_written = value, True
            self._remember(sequence, at)

    def _remember(self, sequence: list[Any], index: int) -> None:
        self._sequence, self._length, self._index = sequence, len(sequence), index
        self._item = sequence[index]
        near = range(max(index - _NEIGHBOURS, 0), min(index + _NEIGHBOURS + 1, len(sequence)))
        self._near = {at: sequence[at] for at in near}

    def _index_in(self, sequence: Any) -> int | None:
        index = self._index
        if not isinstance(sequence, list):
            return None
        if index < len(sequence) and sequence[index] is self._item:
            return index
        found = _find(sequence, self._item, index, [*self._near.values()])
        if found is not None or sequence is not self._sequence or len(sequence) != self._length:
            return found
        # Unless a neighbour has moved into its place, the game has only changed it, as it does a counter.
        moved = (each for at, each in self._near.items() if not are_equal(sequence[at], each))
        return None if any(are_equal(sequence[index], each) for each in moved) else index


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
