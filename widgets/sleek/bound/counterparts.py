"""Finding, in an object that replaces another, what replaces each thing that the old one held."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import fields
from typing import Any

from sleek.choices.matching import Key, are_equal, identity_of, relocate

_LONGEST_LIST = 1000
"""Going through the items of a longer one for each copy would cost a frame."""


def _fixed_parts(item: Any) -> tuple[Any, ...] | None:
    """What a tuple or a frozen dataclass holds. Those cannot change, but their parts may."""
    if isinstance(item, tuple):
        return item
    if getattr(getattr(item, "__dataclass_params__", None), "frozen", False):
        return tuple(getattr(item, each.name, None) for each in fields(item))
    return None


def stands_for(new: object, old: object) -> bool:
    """Whether holding one is as good as holding the other, now and later."""
    if new is old or type(new) is not type(old):
        return new is old
    ours, theirs = _fixed_parts(new), _fixed_parts(old)
    if ours is not None and theirs is not None:
        return len(ours) == len(theirs) and all(map(stands_for, ours, theirs))
    return not hasattr(new, "__dict__") and identity_of(new) is new and are_equal(new, old)


def counterparts(old: Any, new: Any, depth: int, keys: Sequence[Key]) -> Iterator[tuple[object, object]]:
    """An object and the one that replaces it, then their parts. One of `keys` may suit a list's items."""
    if stands_for(new, old) or isinstance(old, str | int | float | None):
        return
    yield old, new
    for part, other in _parts(old, new) if depth > 0 or _fixed_parts(old) is not None else ():
        if isinstance(part, list) and len(part) > _LONGEST_LIST:
            if isinstance(other, list) and len(other) == len(part):
                yield part, other
        elif are_equal(part, other):  # or it may be something else that has taken that place
            yield from counterparts(part, other, depth - 1, keys)
        elif depth > 0 and isinstance(part, list) and isinstance(other, list):
            for pair in _same_items(part, other, keys):
                yield from counterparts(*pair, depth - 2, keys)


def _parts(old: Any, new: Any) -> list[tuple[Any, Any]]:
    ours, theirs = (each if isinstance(each, list) else _fixed_parts(each) for each in (old, new))
    if ours is not None and theirs is not None:
        return list(zip(ours, theirs, strict=False))
    before, after = (each if isinstance(each, dict) else getattr(each, "__dict__", {}) for each in (old, new))
    return [(part, after[name]) for name, part in before.items() if name in after]


def _same_items(old: list[Any], new: list[Any], keys: Sequence[Key]) -> list[tuple[Any, Any]]:
    for key in keys:
        with suppress(Exception):  # it is the key of some other list
            ours, theirs = ({key(item): item for item in items} for items in (old, new))
            if (len(ours), len(theirs)) == (len(old), len(new)):
                return [(ours[each], theirs[each]) for each in ours if each in theirs]
    return [(old[index], new[place]) for index, place in relocate(dict(enumerate(old)), new, None, 0).items()]
