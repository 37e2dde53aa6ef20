"""Properties: each is declared once, and every write to it takes the path in `Property.write`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from copy import copy
from functools import cached_property
from operator import methodcaller
from sys import intern
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar, get_args, get_type_hints, overload

from glazier import checks
from glazier.core.bindings import Binding
from glazier.core.dirty import CONTENT, NOTHING, PAINT
from glazier.core.docstrings import Declared
from glazier.core.edits import Edit, edited_properties
from glazier.core.hints import suggest
from glazier.core.records import Values
from glazier.core.signals import Signal
from glazier.core.sources import Reader, Source, admits_functions, is_function
from glazier.core.watchers import Watchers
from glazier.errors import DestroyedElementError

if TYPE_CHECKING:
    from glazier.core.node import Node


T = TypeVar("T")
Read = TypeVar("Read")
Written = TypeVar("Written")

_CHECKS: dict[type, Callable[[Any], Any]] = {
    bool: checks.boolean,
    int: checks.integer,
    float: checks.number,
    str: checks.text,
}
_COMPARED = frozenset((str, int, float, tuple, frozenset))
"""Other values are compared by identity: their == may be costly, or an array."""


class BaseProperty(Declared, Generic[Read, Written]):
    """A property that reads as one type and may be assigned a wider one. Subclasses say where it is kept."""

    is_stored = True
    """Whether it changes only by being written. Watchers poll one that does not."""

    def __init__(
        self,
        default: Read,
        *,
        check: Callable[[Any], Read] | None = None,
        changed: str | Callable[[Any], object] | None = None,
        repaints: bool = False,
        resizes: bool = False,
        mix: Callable[[Read, Read, float], Read] | None = None,
        invalidates: int = NOTHING,
    ) -> None:
        self.default = default
        self.check: Callable[[Any], Any] = check or _CHECKS.get(type(default), checks.anything)
        self.changed = methodcaller(changed) if isinstance(changed, str) else changed
        self.mix = mix
        self.invalidates = (
            invalidates | (PAINT if repaints or resizes else NOTHING) | (CONTENT if resizes else NOTHING)
        )

    def __set_name__(self, owner: type, name: str) -> None:
        super().__set_name__(owner, name)
        self.key = intern(f"{owner.__name__}.{name}")
        """What it is kept under in `Values`."""
        self.driven_as = name
        """What its driver is kept under in `Node.drivers`."""

    @overload
    def __get__(self, element: None, owner: type) -> Self: ...
    @overload
    def __get__(self, element: PropertyOwner, owner: type) -> Read: ...
    def __get__(self, element: PropertyOwner | None, owner: type) -> Any:
        return self if element is None else getattr(element.__node__.values, self.key, self.default)

    def __set__(self, element: PropertyOwner, value: Written | Reader[Written]) -> None:
        self.write(element, value)

    def write(self, element: PropertyOwner, value: Any, by_driver: bool = False) -> None:
        """Check a value, keep it, and tell what depends on it, or bind to a function that gives one.

        Either ends the animation or the binding that drove it.
        """
        node = element.__node__
        if callable(value) and not by_driver and self.binds_to(element, value):
            edit = Edit.of(node).follow(self.name) if self.name in element.__edited__ else None
            Binding(node, self, value, edit).start()
            return
        try:
            value = self.check(value)
        except (TypeError, ValueError) as error:
            error.args = (f"{type(element).__name__}.{self.name}: {error}",)
            raise
        if node.drivers and not by_driver:
            node.interrupt(self.driven_as)
        if self.store(node, value):
            if self.changed is not None:
                self.changed(element)
            if node.watchers is not None:
                node.watchers.notify()
                if node.edit is not None and self.name not in element.__applied_last__:
                    node.edit.reapply_last()

    def announce(self, node: Node) -> None:
        """Tell what depends on it that the object which it holds has changed inside."""
        node.invalidate(self.invalidates)
        if self.changed is not None:
            self.changed(node.element)
        if node.watchers is not None:
            node.watchers.notify()

    def binds_to(self, element: PropertyOwner, value: Any) -> bool:
        """Whether something that can be called is a binding, and not the value itself."""
        return isinstance(value, Source) or (is_function(value) and not self._holds(element, value))

    def _holds(self, element: PropertyOwner, function: Any) -> bool:
        if self.check is not checks.anything:
            try:
                return self.check(function) is function
            except Exception:  # whatever a check raises, it has refused the function
                return False
        if hasattr(self, "__orig_class__"):
            return admits_functions(get_args(self.__orig_class__)[-1])
        return self.default is None or callable(self.default)

    def store(self, node: Node, value: Any) -> bool:
        """Keep a checked value and queue what it makes out of date. False means that it was there already."""
        values = node.values
        old = getattr(values, self.key, self.default)
        try:
            if value is old or (type(value) in _COMPARED and type(old) in _COMPARED and value == old):
                return False
        except ValueError:  # a tuple that holds arrays
            pass
        setattr(values, self.key, value)
        if self.invalidates and node.styling.match is not None:
            node.invalidate(self.invalidates)
        return True


class Property(BaseProperty[T, T]):
    """Declares a property of a widget: `count = Property(0, repaints=True)`.

    It becomes a keyword, and can be bound, watched and animated. `check` takes the assigned value and returns
    the one to keep, or raises; by default a bool, int, float or str must stay one. After a change `repaints`
    has `paint` called, `resizes` has `measure` called too, and the method named `changed` is called.
    `mix(start, end, share)` lets `animate` ease a type of your own. Assigning an equal value does nothing.
    """

    if not TYPE_CHECKING:  # which would take this signature for the constructor's

        def __new__(cls, default=None, *_, **__):
            changeable = cls is Property and isinstance(default, list | dict | set)
            return super().__new__(_CollectionProperty if changeable else cls)


class _CollectionProperty(Property[T]):
    """Its default can be changed in place, so each element gets a copy."""

    def __get__(self, element: Any, owner: type) -> Any:
        if element is not None and not hasattr(element.__node__.values, self.key):
            setattr(element.__node__.values, self.key, copy(self.default))
        return super().__get__(element, owner)


class EngineProperty(BaseProperty[Read, Written]):
    """One that the passes read, under its own name, from `Values`."""

    def __set_name__(self, owner: type, name: str) -> None:
        super().__set_name__(owner, name)
        self.key = name
        setattr(Values, name, self.default)


class OverridingProperty(BaseProperty[Read, Written]):
    """Reads as what is in force, which something else decides until it is assigned.

    Assigning what it has just given, in the same frame, only writes it back, and so must not pin it.
    """

    is_stored = False
    last_read: tuple[int, float, Any] | None = None

    if not TYPE_CHECKING:  # the base's overloads say what it gives

        def __get__(self, element, owner):
            if element is None:
                return self
            node = element.__node__
            value = self.read(node)
            self.last_read = id(node), node.tree.clock.now, value
            return value

    def read(self, node: Node) -> Any:
        """What is in force."""
        raise NotImplementedError

    def is_written_back(self, node: Node, value: Any) -> bool:
        """For `store` to ask, if there is a `last_read`."""
        last_read, self.last_read = self.last_read, None
        return last_read == (id(node), node.tree.clock.now, value) and value == self.read(node)


class ComputedProperty(BaseProperty[Any, Any]):
    """Puts a Python `property` with a setter on the same path. The setter checks and keeps the value."""

    is_stored = False

    def __init__(self, owner: type, name: str, setter: Callable[[Any, Any], None]) -> None:
        super().__init__(None)
        self.__set_name__(owner, name)
        self._setter = setter

    def binds_to(self, element: PropertyOwner, value: Any) -> bool:
        """A setter that names a kind of source, as a choice's does with marked strings, holds it."""
        return type(value) not in get_args(self._annotation) and super().binds_to(element, value)

    def _holds(self, element: PropertyOwner, function: Any) -> bool:
        """A setter cannot be tried out, so its annotation says, or else what the property holds now."""
        if self._annotation is not None:
            return admits_functions(self._annotation)
        held = getattr(element, self.name, None)
        return callable(held) or (held is None and not getattr(self._setter, "__annotations__", None))

    @cached_property
    def _annotation(self) -> Any:
        try:
            hints = get_type_hints(self._setter)
        except (NameError, TypeError):  # it names something that is imported only for type checkers
            members = "|".join(map(str, self._setter.__annotations__.values())).split("|")
            return Callable if any(each.strip().startswith("Callable") for each in members) else None
        hints.pop("return", None)
        return next(reversed(hints.values()), None)

    def store(self, node: Node, value: Any) -> bool:
        self._setter(node.element, value)
        return True


class _GoneNode:
    """Found on the class only once the element has lost its own node."""

    def __get__(self, element: object, owner: type) -> Any:
        if element is None:
            return self
        if "__engine__" not in vars(element):
            raise TypeError(f"{owner.__name__}.__init__ must call super().__init__(ui) first.")
        raise DestroyedElementError(f"This {owner.__name__} was destroyed. Create a new one.")


class PropertyOwner:
    """Refuses names that the class does not declare, so that a misspelling fails where it is written.

    What the engine keeps on an element has a name of the form `__name__`, so none can clash with a widget's.
    """

    __node__: Node = _GoneNode()  # type: ignore[assignment]
    __properties__: ClassVar[dict[str, BaseProperty[Any, Any]]] = {}
    __signals__: ClassVar[tuple[str, ...]] = ()
    follows_objects: ClassVar[tuple[str, ...]] = ()
    """The collections that a binding assigns again when they hold other objects, even equal ones."""
    takes_lazy_items: ClassVar[bool] = False
    """Whether those may be huge, or make their items on demand. Only lasting items are then told apart."""
    __signal_names__: ClassVar[frozenset[str]] = frozenset()
    __applied_last__: ClassVar[tuple[str, ...]] = ()
    """Keywords that depend on others, as a slider's value does on its range."""
    __edited__: ClassVar[dict[str, str]] = {}
    edited_by: ClassVar[Mapping[str, str]] = {}
    """Properties that the player changes, each with the event that says so, for `ref` and `on_committed`.

    `value` with `on_value_changed`, and `text` with `on_text_changed`, need not be listed.
    """
    edits_at_once: ClassVar[bool] = False
    """Whether each edit is one step, so that its bindings go on while a button or key is held on it."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        members = {name: value for base in reversed(cls.__mro__) for name, value in vars(base).items()}
        cls.__signals__ = tuple(name for name, value in members.items() if isinstance(value, Signal))
        cls.__signal_names__ = frozenset(cls.__signals__)
        cls.__properties__ = {}
        for name, value in members.items():
            if isinstance(value, BaseProperty):
                cls.__properties__[name] = value
            elif isinstance(value, property) and value.fset is not None:
                cls.__properties__[name] = ComputedProperty(cls, name, value.fset)
        cls.__edited__ = edited_properties(cls)

    def configure(self, **props: Any) -> Self:
        """Set several properties and connect handlers, as the keywords at creation do."""
        _ = self.__node__
        apply_keywords(self, props)
        return self

    def set_keeping_binding(self, name: str, value: Any) -> None:
        """Set a property as the widget itself does for the player. A binding or an animation of it stays."""
        declared = self.__properties__.get(checks.text(name))
        if declared is None:
            raise AttributeError(unknown_name(self, name))
        declared.write(self, value, by_driver=True)

    def watch(self, name: str, handler: Callable[[Self, Any], object]) -> Callable[[Self, Any], object]:
        """Call `handler(element, value)` whenever a property changes, by code or by the player. Return it."""
        node, declared = self.__node__, self.__properties__.get(checks.text(name))
        if declared is None and not isinstance(getattr(type(self), name, None), property):
            raise AttributeError(unknown_name(self, name))
        if node.watchers is None:
            node.watchers = Watchers(self)
        node.watchers.add(name, handler)
        if declared is None or not declared.is_stored:
            node.tree.polled.add(node)
        return handler

    def unwatch(self, name: str, handler: Callable[[Self, Any], object]) -> None:
        """Undo `watch`. A handler that is not watching is ignored."""
        node = self.__node__
        if node.watchers is not None and not node.watchers.remove(name, handler):
            node.watchers = None
            node.tree.polled.discard(node)

    if not TYPE_CHECKING:  # type checkers would take it to mean that any name may be set

        def __setattr__(self, name, value):
            declared = self.__properties__.get(name)
            if declared is not None:
                declared.write(self, value)
            elif name[0] == "_":
                self.__dict__[name] = value
            else:
                _set_undeclared(self, name, value)


def apply_keywords(
    element: PropertyOwner, props: Mapping[str, Any], between: Callable[[], None] | None = None
) -> None:
    """Set properties and connect handlers. `between` is called before those that are applied last."""
    properties, last = element.__properties__, element.__applied_last__
    for name, value in props.items():
        declared = properties.get(name)
        if declared is not None:
            if name not in last:
                declared.write(element, value)
        elif name in element.__signals__:
            getattr(element, name).connect(value)
        else:
            raise TypeError(unknown_name(element, name))
    if between is not None:
        between()
    for name in last:
        if name in props:
            properties[name].write(element, props[name])


def unknown_name(element: PropertyOwner, name: str) -> str:
    hint = suggest(name, (*element.__properties__, *element.__signals__))
    return f"{type(element).__name__} has no property {name!r}.{hint}"


def _set_undeclared(element: PropertyOwner, name: str, value: Any) -> None:
    kind, attributes = type(element), vars(element)
    if name in element.__signals__:
        raise AttributeError(f"{name} is an event. Use {name}.connect(handler) instead of assigning.")
    if isinstance(getattr(kind, name, None), property):
        raise AttributeError(f"{kind.__name__}.{name} is read-only.")
    if not ("__building__" in attributes or name in attributes or hasattr(kind, name)):
        raise AttributeError(unknown_name(element, name))
    object.__setattr__(element, name, value)
