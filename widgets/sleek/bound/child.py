"""Deciding when the element of an item that was replaced can be built again."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from glazier import SleekElement
from sleek.bound.counterparts import counterparts, stands_for
from sleek.bound.heirs import KeyedParent, can_have_heir, look_alike, row_around, sure_heirs
from sleek.bound.succession import Replaced, editors_can_move, heirs_beyond_doubt, in_use, is_held, typed_in
from sleek.choices.matching import are_equal
from sleek.lists.virtual_list import VirtualList
from sleek.renewal import E

_DEEPEST = 4
"""How far into an item its refs are followed."""


@dataclass(slots=True)
class Child:
    """An element that was built for an item, which the game may have replaced since."""

    element: SleekElement
    built_for: Any
    """The object that its functions and handlers hold."""
    item: Any
    """The one that the game has now."""
    has_lasted: bool = False
    """Whether `item` was there on the last frame too."""
    was_only_copied: bool = True
    """Whether each object since `built_for` was equal to the one before, when it came."""
    _referred_to: Any = field(init=False)
    """The one that its refs point into."""

    def __post_init__(self) -> None:
        self._referred_to = self.item

    def note(self, item: object) -> None:
        """Take note of the object that the game has now, which is enough for `is_due`."""
        if item is self.item or self.element.destroyed:
            return
        if not stands_for(item, self.item):
            self.has_lasted = False
            self.was_only_copied &= are_equal(item, self.item)
            if self.item is self.built_for:
                self.element.ui.refresh()  # one more frame tells whether it lasts
        self.item = item
        if stands_for(item, self.built_for):
            self.built_for = item

    def follow(self, item: object) -> None:
        """Likewise, and point its refs into that."""
        self.note(item)
        element, last, self._referred_to = self.element, self._referred_to, self.item
        if not stands_for(self.item, last) and not element.destroyed:
            # While it cannot be built again, refs into what the item holds must follow too.
            is_deep = element.input_in_progress
            for old in (last, self.built_for) if is_deep else (last,):
                element.redirect_refs(self.pairs(old, item) if is_deep else counterparts(old, item, 0, ()))

    def pairs(self, old: object, new: object) -> Iterable[tuple[object, object]]:
        """Two objects that it has shown, and what they hold. A list in it knows its items by their keys."""
        keys = [each._key for each in self.element.walk() if isinstance(each, KeyedParent) and each._key]
        return counterparts(old, new, _DEEPEST, keys)

    @property
    def is_copy(self) -> bool:
        return are_equal(self.item, self.built_for)

    @property
    def is_stale(self) -> bool:
        """Whether it shows an old object, and nothing that the player is doing holds it back."""
        return self.item is not self.built_for and not is_held(self.element)

    def is_renewable_for(self, owner: SleekElement) -> bool:
        """Likewise, when the player has just finished with a menu or a cell of `owner`."""
        return (
            self.item is not self.built_for
            and can_have_heir(owner, self.element)
            and not is_held(self.element, owner)
        )

    def is_due(self, is_typed_in: bool) -> bool:
        """An equal copy that is gone by the next frame is not worth a child, unless input reaches it."""
        if self.element.destroyed or self.item is self.built_for:
            return self.element.destroyed
        return (self.has_lasted or not self.is_copy or is_typed_in) and self.is_stale

    def gives_way_to(
        self, new: SleekElement, aimed_at: Iterable[SleekElement] = (), apart_from: SleekElement | None = None
    ) -> bool:
        """Whether what the player is doing means the same in a new child."""
        old, is_copy = self.element, self.is_copy
        if old.destroyed:
            return True
        if not editors_can_move(old, new, is_copy):
            return False
        if (typed := typed_in(old)) is not None and sure_heirs(typed, old, new, is_copy) is None:
            return False
        return all(self._goes_on_in(new, each) for each in (*in_use(old, apart_from), *aimed_at))

    def _goes_on_in(self, new: SleekElement, used: SleekElement) -> bool:
        payload, row = used.drag_payload, row_around(used, self.element)
        if (
            row is not None
            and isinstance(view := row.parent, VirtualList)
            and used.inputs_in_progress <= {"click"}
        ):
            # The new list has no rows yet, but they will be alike, so it is enough that it has the item.
            heirs = sure_heirs(view, self.element, new, self.is_copy) or []
            return any(heir._places_of({row.index: row.item}, view) for heir in heirs)
        # What is dragged is known by its payload, so its place among its like will do.
        heirs = sure_heirs(used, self.element, new, self.is_copy or payload is not None) or []
        return any(self._carry_the_same(payload, heir.drag_payload) for heir in heirs)

    def yields_input(self, new: SleekElement, target: SleekElement, by_place: bool) -> bool:
        """Likewise for input that is about to reach `target`, as `prepare_for_input` tells of it."""
        if by_place and not look_alike(self.element, new, self.is_copy):
            return False
        if by_place and self.is_copy:
            return self.gives_way_to(new)
        # A new list may have another item's row at that place.
        return not (by_place and row_around(target, self.element)) and self.gives_way_to(new, [target])

    def heirs_in(self, new: SleekElement, owner: E, suits: Callable[[E, bool], bool]) -> list[E] | None:
        """For `renewed`: the heir of `owner` if it has one, or `None` if the new child will not do."""
        heirs = heirs_beyond_doubt(owner, self.element, new, self.is_copy)
        if heirs is None or not all(suits(heir, self.is_copy) for heir in heirs):
            return None
        return heirs if self.gives_way_to(new, (), owner) else None

    def replaced_by(self, new: SleekElement) -> Replaced:
        return Replaced(self.element, new, self.was_only_copied, self.is_copy)

    def _carry_the_same(self, old: object, new: object) -> bool:
        return are_equal(old, new) or (stands_for(old, self.built_for) and stands_for(new, self.item))
