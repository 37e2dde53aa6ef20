"""What the engine knows about a class of element."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from types import FunctionType
from typing import Any, TypedDict
from weakref import WeakKeyDictionary

from glazier.errors import did_you_mean
from glazier.geometry.rect import Pair


class Traits(TypedDict, total=False):
    """Keywords of an element's `class` statement, which its subclasses inherit."""

    parts: tuple[str, ...]
    """The names that it gives `add_part`, so that stylesheets may select them."""
    solid: bool
    """It blocks the pointer unless told otherwise."""
    takes_focus: bool
    """Tab, arrows and pads stop at it unless told otherwise."""
    ghost: bool
    """Neither it nor its children are ever hit or focused."""
    endless: bool
    """Children that are placed by hand keep their own size, however small it is itself."""
    pans: bool
    """It shows part of a plane of controls, and moves to the one with focus. Arrows treat it as a view."""
    holds_screens: bool
    """Its children are screens that take each other's place. A double click acts on only one of them."""
    plane: int
    """Sorts siblings before `depth` does, so that overlays and scrollbars stay in front."""
    above_modals: bool
    """It works under a modal, and using it disturbs neither focus nor menus."""
    own_theme: bool
    """It and its children take the default sheets and the compact theme, whatever the game's are."""


@dataclass(frozen=True, slots=True)
class Kind:
    """One class's names, traits and hooks.

    Hooks are looked up here and not on the element, so that a widget's property of the same name hides none.
    """

    type_names: tuple[str, ...]
    """What type selectors match: the class and its bases without "Sleek", in lower case."""
    measure: Callable[[Any, float | None], Pair] | None
    overhang: Callable[[Any, float, float], float] | None
    paint: Callable[[Any, Any], None] | None
    """`None` where the class does not override it."""
    parts: tuple[str, ...] = ()
    solid: bool = False
    takes_focus: bool = False
    ghost: bool = False
    endless: bool = False
    pans: bool = False
    holds_screens: bool = False
    plane: int = 0
    above_modals: bool = False
    own_theme: bool = False


_declared: WeakKeyDictionary[type, Traits] = WeakKeyDictionary()


def describe_class(cls: type, traits: Traits) -> Kind:
    """Register a class of element, and merge its traits with its bases'."""
    for name in traits.keys() - Traits.__optional_keys__:
        raise TypeError(
            f"class {cls.__name__} has no trait {name!r}.{did_you_mean(name, Traits.__optional_keys__)}"
        )
    if isinstance(traits.get("parts"), str):
        raise TypeError(f"class {cls.__name__}: parts is a tuple of names, such as ({traits['parts']!r},).")
    _declared[cls] = traits
    bases = [base for base in cls.__mro__ if base in _declared]
    merged: dict[str, Any] = {
        name: value for base in reversed(bases) for name, value in _declared[base].items()
    }
    merged["parts"] = tuple(
        dict.fromkeys(part.lower() for base in bases for part in _declared[base].get("parts", ()))
    )

    def override(name: str) -> Any:
        found = (vars(base).get(name) for base in cls.__mro__[: cls.__mro__.index(bases[-1])])
        return next((each for each in found if isinstance(each, FunctionType)), None)

    names = tuple(base.__name__.removeprefix("Sleek").lower() for base in bases)
    return Kind(names, override("measure"), override("overhang"), override("paint"), **merged)


def element_classes() -> list[Any]:
    """Every class of element that has been defined."""
    return list(_declared)
