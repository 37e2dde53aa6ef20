"""What a field's annotation says about it."""

from __future__ import annotations

import inspect
import sys
import typing
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum
from functools import lru_cache, reduce
from math import inf, nextafter
from types import ModuleType, NoneType, SimpleNamespace, UnionType
from typing import Annotated, Any, ClassVar, Final, Literal, Union, get_args, get_origin

from glazier import Color, checks


@dataclass(frozen=True)
class Range:
    """Limits a number in a `PropertyGrid`: `speed: Annotated[float, Range(0, 10)]`."""

    minimum: float | None = None
    maximum: float | None = None
    step: float | None = None
    """Values are this far apart, counted from `minimum` or from zero."""

    def __post_init__(self) -> None:
        for name, check in (
            ("minimum", checks.number),
            ("maximum", checks.number),
            ("step", checks.positive),
        ):
            checks.named("Range", name, checks.optional(check), getattr(self, name))
        if self.minimum is not None and self.maximum is not None and self.minimum > self.maximum:
            raise ValueError(f"Range: the minimum, {self.minimum}, is above the maximum, {self.maximum}.")


@dataclass(frozen=True)
class Hint:
    """An annotation without its wrappers."""

    kind: Any = Any
    """A class, `Literal`, or `Any` where only the value can tell."""
    arguments: tuple[Any, ...] = ()
    optional: bool = False
    final: bool = False
    is_color: bool = False
    limits: Range = Range()
    description: str = ""

    def is_a(self, *classes: type) -> bool:
        return isinstance(self.kind, type) and issubclass(self.kind, classes)

    def of_item(self, index: int) -> Hint:
        """Of a sequence's item or a mapping's value. A range on the whole holds for each."""
        arguments = [each for each in self.arguments if each is not ...]
        fixed = self.is_a(tuple) and index < len(arguments)
        hint = hint_of(arguments[index if fixed else -1]) if arguments else Hint()
        return replace(hint, limits=self.limits) if hint.limits == Range() else hint

    def make(self) -> Any:
        """A first value, for a new item or an optional that is switched on. `None` if there is no telling."""
        if self.kind is Literal:
            return self.arguments[0]
        if self.is_a(Enum):
            return next(iter(self.kind), None)
        if self.is_a(Color) or self.is_color:
            return Color(255, 255, 255, 255) if self.is_a(Color) else (255, 255, 255)
        if self.kind in (int, float):
            low, high = self.limits.minimum, self.limits.maximum
            return self.kind(min(max(0, -inf if low is None else low), inf if high is None else high))
        if self.kind is tuple and ... not in self.arguments:
            return tuple(self.of_item(index).make() for index in range(len(self.arguments)))
        with suppress(TypeError):  # it needs arguments
            return self.kind()
        return None


def hint_of(annotation: Any) -> Hint:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return reduce(_with_note, arguments[1:], hint_of(arguments[0]))
    if origin is Final or annotation is Final:
        return replace(hint_of(arguments[0] if arguments else Any), final=True)
    if origin in (Union, UnionType):
        others = [each for each in arguments if each is not NoneType]
        hint = hint_of(
            float if others in ([int, float], [float, int]) else others[0] if len(others) == 1 else Any
        )
        return replace(hint, optional=NoneType in arguments)
    for alias in ("__supertype__", "__value__"):  # NewType, and the `type` statement
        if not isinstance(annotation, type) and hasattr(annotation, alias):
            return hint_of(getattr(annotation, alias))
    kind = origin or annotation
    return Hint(kind, arguments) if kind is Literal or isinstance(kind, type) else Hint()


def _with_note(hint: Hint, note: Any) -> Hint:
    if isinstance(note, str):
        return replace(hint, description=note)
    if note is Color:
        return replace(hint, is_color=True)
    if isinstance(note, range) and note:
        note = Range(min(note[0], note[-1]), max(note[0], note[-1]), abs(note.step))
    if isinstance(note, Range):
        return replace(hint, limits=note)
    # The constraints of annotated-types, and so of pydantic, go by these names.
    for name, limit, outwards in (
        ("ge", "minimum", 0),
        ("gt", "minimum", inf),
        ("le", "maximum", 0),
        ("lt", "maximum", -inf),
    ):
        if isinstance(bound := getattr(note, name, None), int | float):
            bound = nextafter(bound, outwards) if outwards else bound
            hint = replace(hint, limits=replace(hint.limits, **{limit: bound}))
    return hint


def _resolved(annotation: Any, owner: Any) -> Any:
    """Each is resolved alone, so that a name which is missing costs only its own field its annotation."""
    module = owner if isinstance(owner, ModuleType) else sys.modules.get(owner.__module__)
    names = getattr(module, "__dict__", {})
    holder = SimpleNamespace(__annotations__={"field": annotation})
    try:
        nested = {name: each for name, each in vars(owner).items() if isinstance(each, type)}
        return typing.get_type_hints(holder, names, {owner.__name__: owner, **nested}, True)["field"]
    except Exception:
        text = str(annotation)
        return ClassVar if "ClassVar" in text else Final if text.startswith("Final") else Any


@lru_cache(maxsize=256)
def declared_fields(kind: type) -> Mapping[str, Any]:
    """A class's annotated attributes, slots and settable properties, with their annotations."""
    found: dict[str, Any] = {}
    for owner in reversed(kind.__mro__):
        annotations = _own_annotations(owner)
        slots = getattr(owner, "_fields", None) or vars(owner).get("__slots__", ())
        found |= {name: _resolved(annotation, owner) for name, annotation in annotations.items()}
        found |= {name: Any for name in ([slots] if isinstance(slots, str) else slots) if name not in found}
        for name, member in vars(owner).items():
            if isinstance(member, property) and member.fset is not None:
                found[name] = _resolved(_own_annotations(member.fget).get("return", Any), owner)
    return found


def _own_annotations(owner: Any) -> dict[str, Any]:
    if sys.version_info >= (3, 14):
        import annotationlib

        return annotationlib.get_annotations(owner, format=annotationlib.Format.FORWARDREF)
    return inspect.get_annotations(owner) if callable(owner) or isinstance(owner, ModuleType) else {}


def fields_of(target: object) -> dict[str, Any]:
    """The public fields of any object, class or module, and their annotations."""
    kind = target if isinstance(target, type) else type(target)
    # A default on the class is a field too, where the object can have a value of its own.
    holders = (*reversed(kind.__mro__), target) if hasattr(target, "__dict__") else ()
    plain = {name: Any for each in holders for name, value in vars(each).items() if _is_data(value)}
    fields = {**declared_fields(kind), **plain, **declared_fields(kind)}
    if isinstance(target, ModuleType):
        own = _own_annotations(target)
        fields |= {name: _resolved(own[name], target) for name in own if name in plain}
    unseen = {name for name, field in getattr(kind, "__dataclass_fields__", {}).items() if not field.repr}
    return {
        name: annotation
        for name, annotation in fields.items()
        if not name.startswith("_") and ClassVar not in (annotation, get_origin(annotation))
        if name not in unseen and (name in plain or hasattr(kind, name))
    }


def _is_data(value: object) -> bool:
    """Not a function or a class, nor what a module has imported, from `__future__` too."""
    return not (
        callable(value)
        or hasattr(type(value), "__get__")
        or isinstance(value, ModuleType | type(annotations))
    )
