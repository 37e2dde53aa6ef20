"""What a property can be bound to: a function, `bind(function)`, or a `ref` to the game's own variable."""

from __future__ import annotations

import sys
from collections import deque
from collections.abc import Callable, Iterable, Mapping, MutableMapping, MutableSequence
from contextlib import suppress
from functools import partial
from operator import getitem, setitem
from types import UnionType
from typing import Any, Generic, Protocol, TypeAlias, TypeVar, Union, get_args, get_origin, overload

from glazier import checks
from glazier.errors import did_you_mean

T = TypeVar("T")
Key = TypeVar("Key")
Given = TypeVar("Given", covariant=True)


class Reader(Protocol[Given]):
    """A function of no arguments that gives a property's value."""

    def __call__(self) -> Given | Source[Given]:
        """The value now, or something that gives it, as `ui.tr` does."""


Bindable: TypeAlias = T | Reader[T]
"""A value, or a function, `ref`, `bind` or `tr` that gives one."""


class Source(Generic[Given]):
    """Binds whichever property it is assigned to, even one that could hold a function."""

    def __call__(self) -> Given:
        """The value now."""
        raise NotImplementedError

    def reader_for(self, element: Any, name: str) -> Callable[[], Given]:
        """The function that is called on each frame for one property of one element."""
        return self


class _Function(Source[Given]):
    def __init__(self, function: Callable[[], Given]) -> None:
        self._function = function

    def __call__(self) -> Given:
        return self._function()

    def __repr__(self) -> str:
        return describe(self._function)

    def reader_for(self, element: Any, name: str) -> Callable[[], Given]:
        return self._function


class Ref(Source[T]):
    """An attribute or an item of the game's, which a control both shows and changes."""

    def __init__(self, read: Callable[[], T], write: Callable[[T], object], description: str) -> None:
        self._read, self._write, self._description = read, write, description

    def __call__(self) -> T:
        return self._read()

    def __repr__(self) -> str:
        return self._description

    def set(self, value: T) -> None:
        """Write it."""
        self._write(value)

    def reader_for(self, element: Any, name: str) -> Callable[[], T]:
        return self._read


class Place(Ref[T]):
    """What `ref` gives: a key or an attribute of one object."""

    def __init__(self, owner: object, key: Any, is_attribute: bool, description: str) -> None:
        read: Any
        write: Any
        read, write = (getattr, setattr) if is_attribute else (getitem, setitem)
        super().__init__(partial(read, owner, key), partial(write, owner, key), description)
        self.owner, self._place = owner, (key, is_attribute, description)

    def moved_to(self, owner: object) -> Place[T]:
        """The same place in another object."""
        return Place(owner, *self._place)


def bind(function: Callable[[], T], write: Callable[[T], object] | None = None) -> Source[T]:
    """Bind a property that would otherwise hold the function, such as `drag_payload` or a choice's `value`.

    With `write` it goes both ways, as a `ref` does: `write(value)` gets what the player chooses.
    """
    checks.named("glazier", "bind", checks.function, function)
    if write is None:
        return _Function(function)
    return Ref(function, checks.named("glazier", "bind", checks.function, write), describe(function))


@overload
def ref(owner: MutableMapping[Key, T], key: Key) -> Ref[T]: ...
@overload
def ref(owner: MutableSequence[T], key: int) -> Ref[T]: ...
@overload
def ref(owner: object, key: Any) -> Ref[Any]: ...
def ref(owner: Any, key: Any) -> Ref[Any]:
    """Bind both ways to an attribute of an object, or to an item of a mapping or a list."""
    caller, kind = sys._getframe(1), type(owner).__name__
    description = f"ref({kind}, {key!r}) at {caller.f_code.co_filename}:{caller.f_lineno}"
    if isinstance(key, str) and not isinstance(owner, Mapping):
        if not hasattr(owner, key):
            raise AttributeError(f"ref: this {kind} has no {key!r}.{did_you_mean(key, dir(owner))}")
        return Place(owner, key, True, description)
    if not hasattr(owner, "__setitem__"):
        raise TypeError(f"ref: the items of this {kind} cannot be changed. To show one, use a function.")
    try:
        owner[key]
    except LookupError as error:
        hint = did_you_mean(str(key), map(str, owner)) if isinstance(owner, Mapping) else ""
        raise type(error)(f"ref: this {kind} has no item {key!r}.{hint}") from None
    return Place(owner, key, False, description)


def in_type_of(model: Any, value: Any) -> Any:
    """A collection or a whole number, in the type of the one that it replaces."""
    kind = type(model)
    if type(value) in (list, tuple) and kind in (list, tuple, set, deque):
        return deque(value, model.maxlen) if kind is deque else kind(value)
    if type(value) in (int, float) and hasattr(kind, "__index__") and kind is not bool and value % 1 == 0:
        with suppress(OverflowError, TypeError, ValueError):  # that type cannot hold it
            return kind(int(value))
    return value


def describe(source: Any) -> str:
    """What a source is, and where it was written."""
    code = getattr(source.func if isinstance(source, partial) else source, "__code__", None)
    return repr(source) if code is None else f"{code.co_name} at {code.co_filename}:{code.co_firstlineno}"


def is_function(value: object) -> bool:
    """Classes and collections are values even if they can be called, as an enum given for options is."""
    return callable(value) and not isinstance(value, type | Iterable)


def admits_functions(annotation: Any) -> bool:
    """Whether a function is itself a value of this type."""
    origin = get_origin(annotation) or annotation
    if origin in (Union, UnionType):
        return any(map(admits_functions, get_args(annotation)))
    return origin in (Any, object, Callable) or isinstance(origin, TypeVar)
