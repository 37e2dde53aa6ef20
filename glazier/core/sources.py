"""What a property can be bound to: a function, `bind(function)`, or a `ref` to the game's own variable."""

from __future__ import annotations

import sys
from collections import deque
from collections.abc import Callable, Iterable, Mapping, MutableMapping, MutableSequence
from contextlib import suppress
from functools import partial
from numbers import Integral, Real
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

    def redirected(self, heirs: Mapping[int, object]) -> Ref[T]:
        """Itself, or one that points to the same place in the heir that its owner's `id` has."""
        return self

    def __call__(self) -> T:
        return self._read()

    def __repr__(self) -> str:
        return self._description

    def set(self, value: T) -> None:
        """Write it."""
        self._write(value)

    def reader_for(self, element: Any, name: str) -> Callable[[], T]:
        return self._read


class _Place(Ref[T]):
    def __init__(self, owner: object, key: Any, is_attribute: bool, description: str) -> None:
        read: Any
        write: Any
        read, write = (getattr, setattr) if is_attribute else (getitem, setitem)
        super().__init__(partial(read, owner, key), partial(write, owner, key), description)
        self._owner, self._place = owner, (key, is_attribute, description)

    def redirected(self, heirs: Mapping[int, object]) -> Ref[T]:
        return _Place(heirs[id(self._owner)], *self._place) if id(self._owner) in heirs else self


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
        return _Place(owner, key, True, description)
    if not hasattr(owner, "__setitem__"):
        raise TypeError(f"ref: the items of this {kind} cannot be changed. To show one, use a function.")
    try:
        owner[key]
    except LookupError as error:
        hint = did_you_mean(str(key), map(str, owner)) if isinstance(owner, Mapping) else ""
        raise type(error)(f"ref: this {kind} has no item {key!r}.{hint}") from None
    return _Place(owner, key, False, description)


def in_kind_of(held: Any, value: Any) -> Any:
    """A control's value, as the type of number or collection that the game holds, where that can hold it."""
    kind = type(held)
    if isinstance(value, list | tuple) and kind in (list, tuple, set, deque):
        return deque(value, held.maxlen) if kind is deque else kind(value)
    if isinstance(value, Real) and isinstance(held, Real) and bool not in (kind, type(value)):
        with suppress(OverflowError):
            if not isinstance(held, Integral) or value == int(value):  # type: ignore[call-overload]
                return kind(value)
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
