"""Properties that follow the game's state. Games keep plain objects, so bindings are polled."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, ValuesView
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from glazier.core.snapshots import IdentitySnapshot, is_unchanged, snapshot
from glazier.core.sources import Place, Ref, Source, describe
from glazier.errors import logger

if TYPE_CHECKING:
    from glazier.core.edits import Edit
    from glazier.core.node import Node
    from glazier.core.properties import BaseProperty
    from glazier.core.tree import Tree

_UNREAD = object()
_MOST_ROUNDS = 64
"""Each round reads the bindings that the last one showed or made. Any left wait for the next frame."""
_PLAIN = frozenset((str, int, float, bool, tuple))
_NO_TYPES: frozenset[type] = frozenset()


def _read_as_list(read: Callable[[], Any]) -> Any:
    value = read()
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str | list) else value


def _is_stored_already(value: Any, kept: Any) -> bool:
    return value is kept or (type(value) is tuple and is_unchanged(value, kept))


class Binding:
    """Drives one property of one element from a source."""

    __slots__ = (
        "declared",
        "edit",
        "element",
        "has_ended",
        "node",
        "read",
        "seen",
        "source",
        "written_at_once",
    )

    def __init__(self, node: Node, declared: BaseProperty[Any, Any], source: Any, edit: Edit | None) -> None:
        self.node = node
        self.element = node.element
        self.declared = declared
        self.edit = edit
        """Set if the player changes this property too."""
        self.follow(source)
        self.seen: Any = _UNREAD
        """A snapshot of what was last applied."""
        self.has_ended = False
        self.written_at_once = _NO_TYPES
        """The types of value that need none of the care that `apply` takes."""

    def follow(self, source: Any) -> None:
        element, name = self.element, self.declared.name
        self.source = source
        self.read = source.reader_for(element, name) if isinstance(source, Source) else source
        if name in element.follows_objects and not element.takes_lazy_items:
            self.read = partial(_read_as_list, self.read)

    def start(self) -> None:
        """Take the property over, and give it its first value."""
        node, name = self.node, self.declared.driven_as
        node.interrupt(name)
        try:
            value = self.read()
        except Exception:
            # It may be about to go into something that is hidden until the function makes sense, as a
            # target's name does. If it still fails when it is shown, that is reported.
            pass
        else:
            try:
                self.apply(value)
            except Exception as error:
                error.add_note(f"In {self}.")
                raise
        self.resume()

    def resume(self) -> None:
        node = self.node
        if node.alive:
            is_simple = self.edit is None and self.declared.name not in self.element.follows_objects
            self.has_ended, self.written_at_once = False, _PLAIN if is_simple else _NO_TYPES
            node.drivers = (node.drivers or {}) | {self.declared.driven_as: self}
            node.tree.bindings.add(self)

    def release(self, name: str) -> None:
        del (self.node.drivers or {})[name]
        self.has_ended, self.written_at_once = True, _NO_TYPES
        self.node.tree.bindings.remove(self)
        if self.edit is not None:
            self.edit.displace(self)

    def apply(self, value: Any) -> None:
        """Write a value that seems to differ from the last."""
        node, declared = self.node, self.declared
        if self.has_ended or (self.edit is not None and self.edit.is_in_progress):
            return
        given = value
        if isinstance(value, Iterator | ValuesView):  # these never compare equal
            value = list(value)
        elif isinstance(value, Source) and self._would_bind(value):
            value = value.reader_for(self.element, declared.name)()  # the function chose a marked string
        if value is not given and is_unchanged(value, self.seen):
            return
        by_object = declared.name in self.element.follows_objects and isinstance(value, list | tuple)
        seen = self._snapshot_of_objects(value) if by_object else snapshot(value)
        if seen is not value and _is_stored_already(value, getattr(node.values, declared.key, None)):
            declared.announce(node)  # it changed in place, which writing it again would not show
        else:
            declared.write(node.element, value, True)
        self.seen = seen
        if by_object and node.alive and node.edit is not None:
            node.edit.reapply_choice()

    def _would_bind(self, source: Source[Any]) -> bool:
        """Not where it is a value, as a marked title is to tabs, and as anything is to `data`."""
        return all(self.declared.binds_to(self.element, each) for each in (source, source.__call__))

    def _snapshot_of_objects(self, items: Any) -> Any:
        """A function that makes its items anew on each call would otherwise seem to change on each frame."""
        seen = IdentitySnapshot(items)
        again = self.read() if self.element.takes_lazy_items else items
        return seen if again is items or seen == again else snapshot(items)

    def reapply_quietly(self) -> None:
        """Apply its value again. If the element still cannot take that, as with an absent item, it waits."""
        with suppress(Exception):
            self.apply(self.read())

    def forget(self) -> None:
        """Have the source's value applied again, though it may not have changed."""
        self.seen = _UNREAD

    def write_back(self) -> None:
        """The player changed the property."""
        self.forget()
        self.write_ref()

    def write_ref(self) -> None:
        if not isinstance(self.source, Ref):
            return
        self.forget()
        tree, value = self.node.tree, getattr(self.element, self.declared.name)
        try:
            value = self.element.value_for_ref(self.source(), value)
        except Exception:
            if not tree.is_on_screen(self.node):
                return  # it was hidden because what it changes has gone
        try:
            self.source.set(value)
        except Exception as error:
            tree.bindings.report(self, error)

    def __str__(self) -> str:
        element, name = self.node.element, self.declared.name
        return f"the binding of {type(element).__name__}.{name} on {element!r}, to {describe(self.source)}"


class Bindings:
    """All of one glazier's. Only those that are on screen are held here, and read."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self.are_used = False
        """Until there has been a binding, nothing needs to track what is shown."""
        self.raises = False
        """A game goes on, with a failure in its log. A test sets this, so that it fails."""
        self.moved: dict[Node, None] = {}
        """Those that may have come on screen or left it, with all that is under them."""
        self._awake: dict[Binding, None] = {}
        self._woken: list[Binding] = []
        self._failing: set[Binding] = set()
        """Each is reported once, and not again until it has worked."""
        self._is_reading = False

    def add(self, binding: Binding) -> None:
        self.are_used = True
        self.moved[binding.node] = None

    def remove(self, binding: Binding) -> None:
        self._awake.pop(binding, None)

    def read(self) -> None:
        """Bring every bound property on screen up to date."""
        if self._is_reading:  # applying one changed something that all may depend on, such as the locale
            self._woken = list(self._awake)
            return
        if not (self._awake or self.moved):
            return
        self._is_reading = True
        try:
            if self.moved:
                self._follow_moves()
            failed, due = [], list(self._awake)
            for _ in range(_MOST_ROUNDS):
                self._woken = []
                failed += self._read(due)
                if self.moved:
                    self._follow_moves()
                if not (due := self._woken):
                    break
            if not (failed or self._failing):
                return
            # One may have failed only because another, which hides it or gives it options, came after it.
            failures = dict(self._read([each for each, _ in failed if each in self._awake]))
            reported, self._failing = self._failing, set(failures)
            for binding, error in failures.items():
                if binding not in reported:
                    self.report(binding, error)
        finally:
            self._is_reading = False

    def read_newly_shown(self) -> None:
        """Read those that may have come on screen since the last frame, which will report any failure."""
        for top in list(self.moved):
            if top.alive and top.parent is not None and self._tree.is_on_screen(top.parent):
                with suppress(Exception):
                    self.read_under(top)

    def read_under(self, top: Node) -> None:
        """Read those of a subtree, on screen or not, apart from what is hidden in it. A failure is raised."""
        pending = [top]
        for node in pending:
            drivers = node.drivers or {}
            for name in sorted(drivers, key="visible".__ne__):
                binding = drivers.get(name)
                if isinstance(binding, Binding) and (node.values.visible or name == "visible"):
                    for _, error in self._read([binding]):
                        error.add_note(f"In {binding}.")
                        raise error
            if node.values.visible:
                pending.extend(node.children)

    def redirect(self, nodes: Iterable[Node], pairs: Iterable[tuple[object, object]]) -> None:
        """Have the refs of these nodes point into new objects. Only as many pairs are read as that needs."""
        by_owner: dict[int, list[Binding]] = {}
        for node in nodes:
            for each in (node.drivers or {}).values():
                if isinstance(each, Binding) and isinstance(each.source, Place):
                    by_owner.setdefault(id(each.source.owner), []).append(each)
        for old, new in pairs if by_owner else ():
            for each in by_owner.pop(id(old), ()):
                each.follow(each.source.moved_to(new))
            if not by_owner:
                return

    def report(self, binding: Binding, error: Exception) -> None:
        if self.raises:
            self._tree.hold_failure(error, str(binding))
        else:
            told = type(error).__name__, str(error), str(binding)
            logger().error("%s: %s, in %s", *told, exc_info=error)

    def _read(self, bindings: Iterable[Binding]) -> list[tuple[Binding, Exception]]:
        failed = []
        for binding in bindings:
            try:
                value = binding.read()
                try:
                    if value == binding.seen:
                        continue
                    hash(value)
                    is_plain = type(value) in binding.written_at_once
                except (TypeError, ValueError):  # it is mutable, or holds arrays
                    is_plain = False
                # Games change hundreds of places and numbers in a frame, and those need no snapshot.
                if is_plain:
                    binding.declared.write(binding.element, value, True)
                    binding.seen = value
                else:
                    binding.apply(value)
            except Exception as error:
                binding.forget()
                failed.append((binding, error))
        return failed

    def _follow_moves(self) -> None:
        moved, self.moved = self.moved, {}
        tree = self._tree
        for top in moved:
            if top.alive and not any(each in moved for each in top.lineage() if each is not top):
                pending = [(top, top is tree.stage or bool(top.parent and tree.is_on_screen(top.parent)))]
                for node, in_sight in pending:
                    shown = in_sight and node.values.visible
                    for name, driver in (node.drivers or {}).items():
                        if isinstance(driver, Binding):
                            self._set_awake(driver, in_sight if name == "visible" else shown)
                    pending.extend((child, shown) for child in node.children)

    def _set_awake(self, binding: Binding, awake: bool) -> None:
        if not awake:
            self._awake.pop(binding, None)
        elif binding not in self._awake:
            self._awake[binding] = None
            self._woken.append(binding)
