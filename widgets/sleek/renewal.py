"""Carrying out a choice in elements that were built for the object that the game has now.

An `Each` leaves a child alone while a menu of it is open, though its item may have been replaced. The child's
handlers hold the old object, so the child is built again just before one of them would run.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, Self, TypeAlias, TypeVar

from glazier import SleekElement
from sleek.ancestry import lineage

E = TypeVar("E", bound=SleekElement)
Carry: TypeAlias = Callable[[Mapping[SleekElement, Any]], None]
"""Is given the heir of each old element while both are on screen, to hand on something more."""


class Heir(NamedTuple, Generic[E]):
    """What takes an element's place."""

    element: E | None
    """`None` if there is no such element any more."""
    is_copy: bool = True
    """Whether it was built for an equal object, so that things are in the same order in it."""


class Renews:
    """A widget whose children may have been built for objects that are gone."""

    def _renew_around(self, element: E, suits: Callable[[E, bool], bool], carry: Carry | None) -> Heir[E]:
        """As `renewed`, for one child of its own."""
        raise NotImplementedError


class OpensEditors:
    """A widget that edits an item in a control that is made for that, and that its heir must make again."""

    @property
    def _open_editor(self) -> SleekElement | None:
        raise NotImplementedError

    def _pass_editor(self, heir: Self | None, is_copy: bool) -> None:
        """Open it again on the same item in `heir`. If there is no such item, what was typed is dropped."""
        raise NotImplementedError


def renewed(
    element: E, suits: Callable[[E, bool], bool] = lambda *_: True, carry: Carry | None = None
) -> Heir[E]:
    """Build again whatever around an element is out of date, and return what takes its place.

    That is the same element, with nothing changed, if all is up to date, if its heir cannot be told from
    others, or if `suits(heir, is_copy)` is false.
    """
    for outer in reversed(list(lineage(element.parent))):
        if isinstance(outer, Renews):
            heir = outer._renew_around(element, suits, carry)
            if heir.element is not element:
                return heir
    return Heir(element)


def place_of_lookalike(
    index: int, before: Sequence[object], after: Sequence[object], is_copy: bool
) -> int | None:
    """Where the player would now find one entry, given how each looked and looks. `None` if in doubt.

    Entries that look the same may have traded places, unless they were made from equal objects.
    """
    if is_copy and before == after:
        return index
    is_alone = before.count(before[index]) == after.count(before[index]) == 1
    return after.index(before[index]) if is_alone else None
