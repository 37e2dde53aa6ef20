"""Typed properties that declare what they invalidate, and the base class that guards their names."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar, overload

from glazier.docstrings import Declared
from glazier.errors import DestroyedElementError
from glazier.hints import suggest
from glazier.style.inline import clear_inline, get_inline, set_inline
from glazier.tree import checks
from glazier.tree.checks import is_plain_pair
from glazier.tree.effects import NOTHING
from glazier.tree.node import Node, Pair
from glazier.tree.signals import Signal

if TYPE_CHECKING:
    from glazier.engine import Engine

T = TypeVar("T")
Read = TypeVar("Read")
Written = TypeVar("Written")

_CHECKS: dict[type, Callable[[Any], Any]] = {
    bool: checks.boolean,
    int: checks.integer,
    float: checks.number,
    str: checks.text,
}


class Descriptor(Declared, Generic[Read, Written]):
    """What all properties share. It reads as one type and may be assigned a wider one."""

    @overload
    def __get__(self, element: None, owner: type) -> Self: ...
    @overload
    def __get__(self, element: PropertyOwner, owner: type) -> Read: ...
    def __get__(self, element: PropertyOwner | None, owner: type) -> Any:
        return self if element is None else self._read(element)

    def _read(self, element: PropertyOwner) -> Read:
        raise NotImplementedError

    def __set__(self, element: PropertyOwner, value: Written) -> None:
        raise NotImplementedError


class StoredProperty(Descriptor[Read, Written]):
    """Kept on the element under its name with a leading underscore."""

    def __init__(
        self,
        default: Read,
        *,
        check: Callable[[Any], Read] | None = None,
        invalidates: int = NOTHING,
        changed: str | None = None,
    ) -> None:
        self.default = default
        self.check = check or _CHECKS.get(type(default), checks.anything)
        self.invalidates = invalidates
        self.changed = changed

    def __set_name__(self, owner: type, name: str) -> None:
        super().__set_name__(owner, name)
        self.key = "_" + name
        setattr(owner, self.key, self.default)

    def _read(self, element: PropertyOwner) -> Read:
        _ = element._node  # raises once the element is destroyed
        return getattr(element, self.key)  # type: ignore[no-any-return]

    def __set__(self, element: PropertyOwner, value: Written) -> None:
        node = element._node
        checked = checks.named(type(element).__name__, self.name, self.check, value)
        old = getattr(element, self.key)
        if checked is old or (type(checked) in _COMPARED and checked == old):
            return
        element.__dict__[self.key] = checked
        if self.invalidates:
            node.invalidate(self.invalidates)
        if self.changed:
            getattr(element, self.changed)()


# Other values are compared by identity: their == may be costly, or an array.
_COMPARED = (str, int, float, tuple, frozenset)


class Property(StoredProperty[T, T]):
    """Declares a property of a widget: `count = Property(0, changed="_refresh")`.

    It becomes a keyword, and can be animated. `check` takes the assigned value and returns the one to keep,
    or raises; by default a bool, int, float or str must stay one. `changed` names a method that is called
    after each change. Assigning an equal value does nothing.
    """


class NodeProperty(Descriptor[Read, Written]):
    """Kept on the node, where the passes read it."""

    def __init__(self, check: Callable[[Any], Read], invalidates: int, changed: str | None = None) -> None:
        self.check = check
        self.invalidates = invalidates
        self.changed = changed

    def _read(self, element: PropertyOwner) -> Read:
        return getattr(element._node, self.name)  # type: ignore[no-any-return]

    def __set__(self, element: PropertyOwner, value: Written) -> None:
        node = element._node
        checked = checks.named(type(element).__name__, self.name, self.check, value)
        if checked != getattr(node, self.name):
            setattr(node, self.name, checked)
            node.invalidate(self.invalidates)
            if self.changed:
                getattr(element, self.changed)()


class PositionProperty(Descriptor[Pair, Any]):
    """`position` has a setter to itself because games assign thousands of them in a frame."""

    def _read(self, element: PropertyOwner) -> Pair:
        return element._node.position

    def __set__(self, element: PropertyOwner, value: Any) -> None:
        node = element._node
        if not is_plain_pair(value):
            value = checks.named(type(element).__name__, self.name, checks.pair, value)
        if value != node.position:
            node.position = value
            node.reposition()


class StyleProperty(Descriptor[Read, Written]):
    """Comes from the stylesheet until it is set in code, and again after `del`."""

    def _read(self, element: PropertyOwner) -> Read:
        node = element._node
        element._engine.styler.refresh(node)
        return get_inline(node, self.name)  # type: ignore[no-any-return]

    def __set__(self, element: PropertyOwner, value: Written) -> None:
        set_inline(element._node, self.name, value)

    def __delete__(self, element: PropertyOwner) -> None:
        clear_inline(element._node, self.name)


class _GoneNode:
    """Found on the class only once the element has lost its own node."""

    def __get__(self, element: object, owner: type) -> Any:
        if element is None:
            return self
        if "_engine" not in vars(element):
            raise TypeError(f"{owner.__name__}.__init__ must call super().__init__(ui) first.")
        raise DestroyedElementError(f"This {owner.__name__} was destroyed. Create a new one.")


class PropertyOwner:
    """Refuses names that the class does not declare, so that a misspelling fails where it is written."""

    _engine: Engine
    _node: Node = _GoneNode()  # type: ignore[assignment]
    _setters: ClassVar[dict[str, Callable[[Any, Any], None]]] = {}
    _signals: ClassVar[tuple[str, ...]] = ()
    _applied_last: ClassVar[tuple[str, ...]] = ()
    """Keywords that depend on others, as a slider's value does on its range."""
    _takes_new_attributes = False

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        members = {name: value for base in reversed(cls.__mro__) for name, value in vars(base).items()}
        cls._signals = tuple(name for name, value in members.items() if isinstance(value, Signal))
        cls._setters = {}
        for name, value in members.items():
            if isinstance(value, Descriptor):
                cls._setters[name] = value.__set__
            elif isinstance(value, property) and value.fset is not None:
                cls._setters[name] = value.fset

    def configure(self, **props: Any) -> Self:
        """Set several properties and connect handlers, as the keywords at creation do."""
        node = self._node
        self._configure(props)
        for name in props if node.alive else ():
            node.interrupt(name)
        return self

    def _configure(self, props: Mapping[str, Any], children: Iterable[Any] = ()) -> None:
        setters, last = self._setters, self._applied_last
        for name, value in props.items():
            setter = setters.get(name)
            if setter is not None:
                if name not in last:
                    setter(self, value)
            elif name in self._signals:
                getattr(self, name).connect(value)
            else:
                raise TypeError(self._unknown(name))
        for child in children:
            self.add(child)  # type: ignore[attr-defined]
        for name in last:
            if name in props:
                setters[name](self, props[name])

    def _unknown(self, name: str) -> str:
        hint = suggest(name, (*self._setters, *self._signals))
        return f"{type(self).__name__} has no property {name!r}.{hint}"

    def _set_undeclared(self, name: str, value: Any) -> None:
        if name in self._signals:
            raise AttributeError(f"{name} is an event. Use {name}.connect(handler) instead of assigning.")
        if isinstance(getattr(type(self), name, None), property):
            raise AttributeError(f"{type(self).__name__}.{name} is read-only.")
        if not (self._takes_new_attributes or name in self.__dict__ or hasattr(type(self), name)):
            raise AttributeError(self._unknown(name))
        object.__setattr__(self, name, value)

    if not TYPE_CHECKING:  # type checkers would take it to mean that any name may be set

        def __setattr__(self, name, value):
            setter = self._setters.get(name)
            if setter is not None:
                node = self._node
                setter(self, value)
                if node.motion is not None and node.alive:
                    node.interrupt(name)
            elif name[0] == "_":
                self.__dict__[name] = value
            else:
                self._set_undeclared(name, value)
