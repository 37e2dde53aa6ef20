"""What the player does to a control's value: for refs, for `on_committed`, and to leave an edit alone.

A control needs no code for this. It assigns its own value and then fires the event that goes with it, as
`value` goes with `on_value_changed`, and the event is what marks the assignment as the player's. The edit
lasts while a button or key is held on the control, or from `begin_edit` to `end_edit`.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from glazier.core.bindings import Binding
from glazier.core.snapshots import is_unchanged
from glazier.core.states import FOCUS_WITHIN
from glazier.core.watchers import Watchers
from glazier.errors import for_all

if TYPE_CHECKING:
    from glazier.core.node import Node


class Edits:
    """Those under way in one glazier."""

    is_held: Callable[[Node], bool]
    """Whether the player has a button or a key down on a node or inside it. The engine provides it."""

    def __init__(self) -> None:
        self.typed_in: dict[Node, None] = {}
        """Between `begin_edit` and `end_edit`, or focus leaving."""
        self.unsettled: dict[Edit, None] = {}

    def is_in_progress(self, node: Node) -> bool:
        return self.is_held(node) or any(each.is_within(node) for each in self.typed_in)

    def settle(self) -> None:
        """Finish those that the player has let go of. This runs after each event and each update."""
        if self.typed_in:
            self.typed_in = {node: None for node in self.typed_in if node.alive and node.state & FOCUS_WITHIN}
        if self.unsettled:
            for_all(Edit.settle, list(self.unsettled))

    def end(self, node: Node) -> None:
        """Finish the edits of a node and of the controls around it, though Enter is still down."""
        self.typed_in.pop(node, None)
        for_all(Edit.finish, [edit for edit in self.unsettled if node.is_within(edit.node)])


class Edit:
    """Follows one control, from when something first depends on what the player does to it."""

    def __init__(self, node: Node) -> None:
        element = node.element
        self.node = node
        self._edits = node.tree.edits
        self._name, event = next(iter(element.__edited__.items()))
        """The property that `on_committed` tells of."""
        self._current = self._previous = getattr(element, self._name)
        self._original: tuple[Any] | None = None
        """The value from before the edit, while there is one."""
        self._changes = 0
        self._displaced: dict[Binding, int] = {}
        """Bindings that an assignment has just ended, with the count of changes before it."""
        if node.watchers is None:
            node.watchers = Watchers(element)
        node.watchers.add(self._name, self._remember)
        for each in set(element.__edited__.values()):
            getattr(element, each).wrap = partial(self._changed_by_player, each, each == event)
        node.before_destroy(self.finish)

    @classmethod
    def of(cls, node: Node) -> Edit:
        if node.edit is None:
            node.edit = cls(node)
        return node.edit

    @property
    def is_in_progress(self) -> bool:
        return self._edits.is_in_progress(self.node)

    def displace(self, binding: Binding) -> None:
        """An assignment ended a binding. It is put back if the assignment turns out to be the player's."""
        self._displaced[binding] = self._changes
        self._edits.unsettled[self] = None

    def settle(self) -> None:
        in_progress = self.node.alive and self.is_in_progress
        # A drag may assign the value that the control has already, and fire nothing.
        self._restore(0 if in_progress else -1)
        if not in_progress:
            self.finish()

    def finish(self) -> None:
        self._edits.unsettled.pop(self, None)
        self._displaced.clear()
        original, self._original = self._original, None
        if original is not None and self.node.alive:
            element = self.node.element
            value = getattr(element, self._name)
            if not is_unchanged(value, original[0]):
                element.on_committed.emit(original[0], value)

    def _remember(self, element: object, value: Any) -> None:
        self._previous, self._current = self._current, value
        self._changes += 1

    def _restore(self, most_changes: int) -> None:
        displaced, self._displaced = self._displaced, {}
        for binding, changes in reversed(displaced.items()):
            is_free = binding.declared.driven_as not in (self.node.drivers or ())
            if is_free and self._changes - changes <= most_changes:
                binding.resume()

    def _changed_by_player(self, event: str, commits: bool, call_handlers: Callable[[], None]) -> None:
        node = self.node
        if node.watchers is not None:
            node.watchers.notify()
        if not node.alive:
            return
        self._restore(1)
        if commits and self._original is None:
            self._original = (self._previous,)
        self._previous = self._current
        self._edits.unsettled[self] = None
        for driver in list((node.drivers or {}).values()):
            if isinstance(driver, Binding) and node.element.__edited__.get(driver.declared.name) == event:
                driver.write_back()
        try:
            call_handlers()
        finally:
            self.settle()


def edited_properties(cls: Any) -> dict[str, str]:
    """Each property that the player changes, with the event that says so. The main one is first."""
    edited = {name: f"on_{name}_changed" for name in ("value", "text")}
    edited = {name: event for name, event in edited.items() if event in cls.__signals__}
    for base in reversed(cls.__mro__):
        edited |= vars(base).get("edited_by", {})
    return {name: event for name, event in edited.items() if name in cls.__properties__}
