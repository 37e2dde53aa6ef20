"""What the player does to a control's value: for refs, for `on_committed`, and to leave an edit alone.

A control needs no code for this. It assigns its own value and then fires the event that goes with it, as
`value` goes with `on_value_changed`, and the event is what marks the assignment as the player's. The edit
lasts while a button or key is held on the control, or from `begin_edit` to `end_edit`.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, Self

from glazier.core.bindings import Binding
from glazier.core.snapshots import is_unchanged
from glazier.core.states import FOCUS_WITHIN
from glazier.core.watchers import Watchers
from glazier.errors import for_all

if TYPE_CHECKING:
    from glazier.core.node import Node


class Edits:
    """Those under way in one glazier."""

    held: Callable[[], list[Node]]
    """The nodes that the player has a button or a key down on. The engine provides it."""

    def __init__(self) -> None:
        self.typed_in: dict[Node, None] = {}
        """Between `begin_edit` and `end_edit`, or focus leaving."""
        self.unsettled: dict[Edit, None] = {}
        self.just_ended: set[Edit] = set()
        """Ended by a key that is still down. That key does not count as holding them."""

    def settle(self) -> None:
        """Finish those that the player has let go of. This runs after each event and each update."""
        if self.typed_in:
            self.typed_in = {node: None for node in self.typed_in if node.alive and node.state & FOCUS_WITHIN}
        if self.just_ended and not self.held():
            self.just_ended.clear()
        if self.unsettled:
            for_all(Edit.settle, list(self.unsettled))

    def end(self, node: Node) -> None:
        """Finish the edits of a node and of the controls around it, though Enter is still down."""
        self.typed_in.pop(node, None)
        for_all(Edit.end, [edit for edit in self.unsettled if edit.owns(node)])

    def abandon_within(self, top: Node) -> None:
        """End the typing in a subtree with no commit."""
        for node in [node for node in self.typed_in if node.is_within(top)]:
            del self.typed_in[node]
            for edit in [edit for edit in self.unsettled if edit.owns(node)]:
                edit.end(commits=False)

    def pass_on(self, old: Node, heir: Node) -> None:
        """An edit goes on in the control that takes another's place, and is committed there."""
        if self.typed_in.pop(old, False) is None:
            self.typed_in[heir] = None
        if old.edit is not None and old.edit in self.unsettled and heir.edit is not None:
            heir.edit.take_over(old.edit)


class Edit:
    """Follows one control, from when something first depends on what the player does to it."""

    def __init__(self, node: Node) -> None:
        element = node.element
        self.node = node
        self._edits = node.tree.edits
        self._name = next(iter(element.__edited__))
        """The property that `on_committed` tells of."""
        self._current = self._previous = getattr(element, self._name)
        self._original: tuple[Any] | None = None
        """The value from before the edit, while there is one."""
        self._has_fired = False
        self.is_heard = False
        """Whether anything asked for `on_committed`. A widget may declare its own, and fire it itself."""
        self._changes: dict[str, int] = {}
        """How often each property that is followed has changed."""
        self._displaced: dict[Binding, int] = {}
        """Bindings that an assignment has just ended, with the count of changes before it."""
        self.follow(self._name)
        for each in set(element.__edited__.values()):
            getattr(element, each).wrap = partial(self._changed_by_player, each)
        node.before_destroy(self.finish)

    @classmethod
    def of(cls, node: Node) -> Edit:
        if node.edit is None:
            node.edit = cls(node)
        return node.edit

    @property
    def is_in_progress(self) -> bool:
        ignores_holding = self in self._edits.just_ended or self.node.element.edits_at_once
        held = [] if ignores_holding else self._edits.held()
        if self._has_fired and any(each.is_within(self.node) for each in held):
            return True
        return any(map(self.owns, (*held, *self._edits.typed_in)))

    def owns(self, node: Node) -> bool:
        """Whether a node is the control or a piece of it, and not something that the game put inside it."""
        first = self.node.serial
        last = vars(self.node.element).get("__last_piece__", first)
        return first <= node.serial <= last and node.is_within(self.node)

    def follow(self, name: str) -> Self:
        """Count the changes of one more property."""
        node = self.node
        if name not in self._changes:
            self._changes[name] = 0
            if node.watchers is None:
                node.watchers = Watchers(node.element)
            node.watchers.add(name, partial(self._remember, name))
        return self

    def displace(self, binding: Binding) -> None:
        """An assignment ended a binding. It is put back if the assignment turns out to be the player's."""
        self._displaced[binding] = self._changes[binding.declared.name]
        self._edits.unsettled[self] = None

    def take_over(self, old: Edit) -> None:
        self._original, old._original = old._original, None
        if self._original is not None and isinstance(old._current, int | float):  # as a held key steps it
            self.node.element.set_keeping_binding(self._name, old._current)
        self._has_fired = old._has_fired
        self._edits.unsettled[self] = None

    def reapply_last(self) -> None:
        """Another property changed, so a bound value that a range had clamped may now fit."""
        drivers = self.node.drivers or {}
        for name in self.node.element.__applied_last__:
            if isinstance(binding := drivers.get(name), Binding):
                binding.forget()

    def reapply_choice(self) -> None:
        """Its items changed, so a bound choice among them that had left may be back."""
        binding = (self.node.drivers or {}).get(self._name)
        if isinstance(binding, Binding) and self._name not in self.node.element.follows_objects:
            binding.reapply_quietly()

    def settle(self) -> None:
        in_progress = self.node.alive and self.is_in_progress
        # A drag may assign the value that the control has already, and fire nothing.
        if in_progress:
            self._restore(list(self._displaced), most_changes=0)
            self._displaced.clear()
        else:
            self.finish()

    def end(self, commits: bool = True) -> None:
        self._edits.just_ended.add(self)
        if not commits:
            self._original = None
        self.finish()

    def finish(self) -> None:
        self._edits.unsettled.pop(self, None)
        self._displaced.clear()
        original, self._original, self._has_fired = self._original, None, False
        if original is not None and self.is_heard and self.node.alive:
            element = self.node.element
            value = getattr(element, self._name)
            if not is_unchanged(value, original[0]):
                element.on_committed.emit(original[0], value)

    def _remember(self, name: str, element: object, value: Any) -> None:
        self._changes[name] += 1
        if name == self._name:
            self._previous, self._current = self._current, value

    def _restore(self, bindings: list[Binding], most_changes: int) -> None:
        for binding in reversed(bindings):
            changes = self._changes[binding.declared.name] - self._displaced.pop(binding)
            if changes <= most_changes and binding.declared.driven_as not in (self.node.drivers or ()):
                binding.resume()

    def _changed_by_player(self, event: str, call_handlers: Callable[[], None]) -> None:
        node = self.node
        if node.watchers is not None:
            node.watchers.notify()
        if not node.alive:
            return
        names = [name for name, each in node.element.__edited__.items() if each == event]
        self._restore([each for each in self._displaced if each.declared.name in names], most_changes=1)
        if self._name in names:
            self._original = self._original or (self._previous,)
            self._previous = self._current
        self._has_fired = True
        self._edits.just_ended.discard(self)
        self._edits.unsettled[self] = None
        for driver in list((node.drivers or {}).values()):
            if isinstance(driver, Binding) and driver.declared.name in names:
                driver.write_back()
        try:
            call_handlers()
        finally:
            self.settle()


def edited_properties(cls: Any) -> dict[str, str]:
    """Each property that the player changes, with the event that says so. The main one is first."""
    edited = {name: f"on_{name}_changed" for name in ("value", "text")}
    edited = {name: event for name, event in edited.items() if event in cls.__signals__}
    for base in cls.__mro__:  # a list's selection comes before the scrolling that it inherits
        for name, event in vars(base).get("edited_by", {}).items():
            edited.setdefault(name, event)
    return {name: event for name, event in edited.items() if name in cls.__properties__}
