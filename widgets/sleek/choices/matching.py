"""Finds items again after the sequence that held them has changed."""

import re
from bisect import bisect_left
from collections import Counter, deque
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from enum import Enum
from functools import partial
from itertools import compress, count
from typing import Any, TypeAlias

from sleek.slicing import Sliced, slices

Key: TypeAlias = Callable[[Any], Hashable]

_MOST_COMPARISONS = 4096
"""Copies that cannot be hashed, and are alike in all their plain values, are found only by comparing."""
_PLAIN = frozenset((str, int, float, bool))
_STARTS_WITH_A_WORD = re.compile(r"\W*[^\W\d]")


def are_equal(first: object, second: object) -> bool:
    """As `==`, but false for what has no one answer, such as arrays and what holds itself."""
    try:
        return first is second or bool(first == second)
    except (TypeError, ValueError, RecursionError):
        return False


class Equal:
    """A key for any item, which is the same for equal ones even if they cannot be hashed."""

    def __init__(self, item: object) -> None:
        self._item = item
        self._hash = hash(item) if identity_of(item) is item else _likeness(item)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Equal) and are_equal(self._item, other._item)


def relocate(old: Mapping[int, Any], items: Sequence[Any], key: Key | None, growth: int) -> dict[int, int]:
    """Map the old index of each item that is still there to its new one."""
    return Matcher(items, key, growth).find(old)


def can_change(item: object) -> bool:
    """Whether something unequal may be the same item, changed. Another number or word is another item."""
    return not isinstance(item, str | int | float | Enum)


def places_by_reading(
    indices: Iterable[int], before: list[list[str]], after: list[list[str]]
) -> dict[int, int]:
    """Where some rows are now, given the text of each column as it was and is. Those in doubt are left out.

    Figures tick, so a row is the only one that has its words, both before and after. Among several, columns
    of figures that have the same values as before, such as ids, may decide.
    """
    columns = list(zip(before, after, strict=True)) if len(before) == len(after) else []
    words = [each for each in columns if any(map(_STARTS_WITH_A_WORD.match, each[0]))]
    places = _unique_rows(indices := list(indices), words)
    if len(places) < len(indices):
        steady = [each for each in columns if each not in words and Counter(each[0]) == Counter(each[1])]
        places |= _unique_rows(indices, words + steady)
    return places


def _unique_rows(indices: list[int], columns: list[tuple[list[str], list[str]]]) -> dict[int, int]:
    if not columns:
        return {}
    old, new = (list(zip(*side, strict=True)) for side in zip(*columns, strict=True))
    were, are, places = Counter(old), Counter(new), dict(zip(new, count()))
    return {at: places[old[at]] for at in indices if were[old[at]] == are[old[at]] == 1}


def places_of_objects(wanted: Sequence[Any], items: Sequence[Any], key: Key | None) -> list[int] | None:
    """Where these very objects are in a list, or `None` if one is not.

    With a `key`, or where all can be hashed, equal items are the same item, so it does not look.
    """
    if key or not isinstance(items, list | tuple) or all(identity_of(each) is each for each in wanted):
        return None
    ids = set(map(id, wanted))
    places = {id(items[at]): at for at in compress(count(), map(ids.__contains__, map(id, items)))}
    return [places[id(each)] for each in wanted] if len(places) == len(wanted) else None


class Matcher:
    """Pairs old items with places in a new sequence, each place once.

    Without a `key`, items match when they are equal. One that cannot be hashed prefers the very same object.
    A sequence with a method `position_of(item)`, which gives an index or `None`, is asked and never searched.
    """

    def __init__(self, items: Sequence[Any], key: Key | None, growth: int) -> None:
        self.items = items
        self._key, self._growth = key, growth
        self._identify = key or identity_of
        self._moved: dict[int, int] = {}
        self._taken: set[int] = set()
        self._first_places: dict[Hashable, int] | None = None
        self._all_places: dict[Hashable, list[int]] = {}
        """Of those that are there more than once."""
        self._lookalikes: dict[int, list[int]] | None = None
        """The places of items that cannot be hashed, by their `_likeness`."""

    def survey(self) -> Sliced[None]:
        """Note where everything is, so that `find` never has to read the sequence through."""
        first: dict[Hashable, int] = {}
        for part in slices(enumerate(map(self._identify, self.items))):
            for place, identity in part:
                if (earlier := first.setdefault(identity, place)) != place:
                    self._all_places.setdefault(identity, [earlier]).append(place)
            yield None
        self._first_places = first
        if self._key is None and len(self.items) and identity_of(self.items[0]) is not self.items[0]:
            yield from self._note_lookalikes()

    def _note_lookalikes(self) -> Sliced[None]:
        found: dict[int, list[int]] = {}
        for part in slices(enumerate(map(_likeness, self.items))):
            for place, likeness in part:
                found.setdefault(likeness, []).append(place)
            yield None
        self._lookalikes = found

    def find(self, old: Mapping[int, Any], *, far: bool = True) -> dict[int, int]:
        """Place more items, given by their old indices. Return where all that were ever placed now are.

        Without `far`, a copy that cannot be hashed is looked for only near its old place, which is quicker.
        """
        if (position_of := getattr(self.items, "position_of", None)) is not None:
            places = ((index, position_of(item)) for index, item in old.items())
            self._moved.update((index, place) for index, place in places if place is not None)
            return self._moved
        lost: dict[Hashable, list[int]] = {}
        for index in sorted(old):
            if index not in self._moved and not self._place_quickly(index, self._identify(old[index])):
                lost.setdefault(self._identify(old[index]), []).append(index)
        if self._key is None and self._first_places is None:
            lost = self._place_copies(old, lost, partial(self._near, 0))
        for identity, free in self._free_places(lost).items():
            # Equal items keep their order, starting near where the first one was.
            indices = lost[identity]
            first = max(0, min(bisect_left(free, indices[0]), len(free) - len(indices)))
            for index, place in zip(indices, free[first : first + len(indices)], strict=False):
                self._take(index, place)
        if self._key is None and lost:
            reach = _MOST_COMPARISONS // len(old) // 2 + 1
            self._place_copies(old, lost, partial(self._lookalikes_near if far else self._near, reach))
        return self._moved

    def tables(self) -> list[object]:
        """What takes long to free."""
        return [self._moved, self._taken, self._first_places, self._all_places, self._lookalikes]

    def _take(self, index: int, place: int) -> None:
        self._moved[index] = place
        self._taken.add(place)

    def _guesses(self, index: int) -> tuple[int, ...]:
        """One insertion or removal anywhere, or a full log's next line, leaves the rest in these places."""
        return index, index + self._growth, index - 1, index + 1

    def _place_quickly(self, index: int, identity: Hashable) -> bool:
        items, taken, wanted = self.items, self._taken, hash(identity)
        if self._first_places is not None and identity not in self._all_places:
            place = self._first_places.get(identity)
            if place is None or place in taken:
                return False
            self._take(index, place)
            return True
        for place in self._guesses(index):
            if 0 <= place < len(items) and place not in taken:
                there = self._identify(items[place])
                if there is identity or (hash(there) == wanted and there == identity):
                    self._take(index, place)
                    return True
        return False

    def _near(self, reach: int, index: int, _: object) -> Sequence[int]:
        return [*self._guesses(index), *range(index - reach, index + reach)]

    def _lookalikes_near(self, reach: int, index: int, item: object) -> Sequence[int]:
        if self._lookalikes is None:
            deque(self._note_lookalikes(), maxlen=0)
        places = (self._lookalikes or {}).get(_likeness(item), [])
        middle = bisect_left(places, index)
        return [*self._guesses(index), *places[max(0, middle - reach) : middle + reach]]

    def _place_copies(
        self,
        old: Mapping[int, Any],
        lost: dict[Hashable, list[int]],
        candidates: Callable[[int, object], Sequence[int]],
    ) -> dict[Hashable, list[int]]:
        """Match items that cannot be hashed with equal ones. Return those that are still lost."""
        items, taken = self.items, self._taken
        for index in (each for indices in lost.values() for each in indices if each not in self._moved):
            if identity_of(old[index]) is not old[index]:
                for place in candidates(index, old[index]):
                    if 0 <= place < len(items) and place not in taken and are_equal(items[place], old[index]):
                        self._take(index, place)
                        break
        left = ((key, [each for each in indices if each not in self._moved]) for key, indices in lost.items())
        return {key: indices for key, indices in left if indices}

    def _free_places(self, lost: Mapping[Hashable, object]) -> dict[Hashable, list[int]]:
        if self._first_places is not None:
            found = {each: self._all_places[each] for each in lost if each in self._all_places}
        else:
            found = {}
            for place in self._search(lost) if lost else ():
                found.setdefault(self._identify(self.items[place]), []).append(place)
        return {each: [at for at in places if at not in self._taken] for each, places in found.items()}

    def _search(self, lost: Mapping[Hashable, object]) -> list[int]:
        if self._key is None and (position_of := getattr(self.items, "position_of", None)) is not None:
            return [place for place in map(position_of, lost) if place is not None]  # a lazy sequence
        if self._key is None:
            try:  # several times as fast, if all can be hashed
                return list(compress(count(), map(lost.__contains__, self.items)))
            except TypeError:
                pass
        return list(compress(count(), map(lost.__contains__, map(self._identify, self.items))))


def _likeness(item: Any) -> int:
    """A number that equal dicts, lists and objects share, made of the plain values that they hold."""
    if isinstance(item, dict):
        values: Iterable[Any] = item.values()
    elif isinstance(item, list | tuple | set):
        values = item
    elif fields := getattr(item, "__dataclass_fields__", None):
        values = [getattr(item, name, None) for name, field in fields.items() if field.compare]
    else:
        values = ()  # its `==` may look at anything
    return sum([hash(value) for value in values if type(value) in _PLAIN])


def identity_of(item: Any) -> Any:
    try:
        hash(item)
    except TypeError:
        return "the object at", id(item)
    return item
