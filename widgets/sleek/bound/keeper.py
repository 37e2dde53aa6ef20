"""Bringing a child up to date with the game just before the player's input reaches it."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from glazier import SleekElement
from sleek.ancestry import lineage
from sleek.bound.child import Child
from sleek.renewal import Carry, E, Heir, Renews
from sleek.widget import Widget


class Keeper(Widget, Renews):
    """A widget that keeps a child for each of the game's objects. Children come and go only in frames."""

    def _followed(self, is_wanted: Callable[[SleekElement], bool]) -> list[Child]:
        """Some of its children, each following the object that the game has at this moment."""
        raise NotImplementedError

    def _child_for(self, item: Any) -> Child:
        raise NotImplementedError

    def _replace(self, old: Child, new: Child, carry: Carry | None = None) -> None:
        raise NotImplementedError

    @staticmethod
    def _takes_over(old: Child, new: Child) -> bool:
        """Whether a child that was built in a frame can replace an old one. If not, it is destroyed."""
        if not (gives_way := old.gives_way_to(new.element)):
            new.element.destroy()
        return gives_way

    def _typed_in(self) -> set[SleekElement]:
        """All that is around the field in use. Leaving it commits with no notice, so its child cannot lag."""
        return set(lineage(self.ui.focused)) if "typing" in self.inputs_in_progress else set()

    def prepare_for_input(self, target: SleekElement, by_place: bool) -> None:
        if self not in lineage(target):  # it is in a menu, which may have opened since the item changed
            with suppress(Exception):  # the next frame meets it again, and reports it
                for child in self._followed(lambda element: element.input_in_progress):
                    (target.parent or target).redirect_refs(child.pairs(child.built_for, child.item))
            return
        for old, new in self._built_again_around(target, lambda child: child.is_stale):
            if old.yields_input(new.element, target, by_place):
                self._replace(old, new)
            else:
                new.element.destroy()

    def _renew_around(self, element: E, suits: Callable[[E, bool], bool], carry: Carry | None) -> Heir[E]:
        for old, new in self._built_again_around(element, lambda child: child.is_renewable_for(element)):
            is_copy = old.is_copy
            if (found := old.heirs_in(new.element, element, suits)) is not None:
                self._replace(old, new, carry)
                return Heir(next((each for each in found if not each.destroyed), None), is_copy)
            new.element.destroy()
        return Heir(element)

    def _built_again_around(
        self, inner: SleekElement, is_wanted: Callable[[Child], bool]
    ) -> list[tuple[Child, Child]]:
        """The child that holds an element, if it is wanted, with a new one for its item."""
        with suppress(Exception):  # as above
            around = self._followed(set(lineage(inner)).__contains__)
            return [(child, self._child_for(child.item)) for child in around if is_wanted(child)]
        return []
