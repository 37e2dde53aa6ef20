"""Carrying out a choice in elements that were built for the object that the game has now.

An `Each` leaves a child alone while a menu of it is open, though its item may have been replaced. The child's
handlers hold the old object, so the child is built again just before one of them would run.
"""

from collections.abc import Callable, Sequence
from typing import Self, TypeVar

from glazier import SleekElement
from sleek.ancestry import is_showing, lineage

E = TypeVar("E", bound=SleekElement)


class Renews:
    """A widget whose children may have been built for objects that are gone."""

    def _renew_around(self, element: E, suits: Callable[[E], bool]) -> E | None:
        """As `renewed`, for one child of its own."""
        raise NotImplementedError


class OpensEditors:
    """A widget that edits an item in a control that is made for that, and that its heir must make again."""

    @property
    def _open_editor(self) -> SleekElement | None:
        raise NotImplementedError

    def _can_pass_editor(self, heir: Self) -> bool:
        """Whether it is clear what became of the item."""
        raise NotImplementedError

    def _pass_editor(self, heir: Self | None) -> None:
        """Open it again on the same item in `heir`. If there is no such item, what was typed is dropped."""
        raise NotImplementedError


def renewed(element: E, suits: Callable[[E], bool] = lambda _: True) -> E | None:
    """Build again whatever around an element is out of date, and return the element that takes its place.

    That is `None` if there is no such element any more. It is the same element, with nothing changed, if all
    is up to date, if its heir cannot be told from others, or if `suits(heir)` is false.
    """
    for outer in reversed(list(lineage(element.parent))):
        if isinstance(outer, Renews) and (heir := outer._renew_around(element, suits)) is not element:
            return heir
    return element


def is_usable(element: SleekElement) -> bool:
    """Whether the player could use it now."""
    return not element.destroyed and is_showing(element) and all(each.enabled for each in lineage(element))


def place_of_lookalike(index: int, before: Sequence[object], after: Sequence[object]) -> int | None:
    """Where the player would now find one entry, given how each looked and looks. `None` if in doubt."""
    if before == after:
        return index
    is_alone = before.count(before[index]) == after.count(before[index]) == 1
    return after.index(before[index]) if is_alone else None
