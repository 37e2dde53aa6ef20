"""Events that handlers connect to."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Generic, Self, TypeVar, TypeVarTuple, overload

Values = TypeVarTuple("Values")
Owner = TypeVar("Owner")


class Handlers(Generic[*Values]):
    """The handlers of one event, called in the order in which they were connected."""

    __slots__ = ("_handlers",)

    def __init__(self) -> None:
        self._handlers: tuple[Callable[[*Values], object], ...] = ()

    def __bool__(self) -> bool:
        return bool(self._handlers)

    def connect(self, handler: Callable[[*Values], object]) -> Callable[[*Values], object]:
        """Add a handler and return it, so that this works as a decorator."""
        if not callable(handler):
            raise TypeError(f"A handler must be callable, not {handler!r}. Pass the function uncalled.")
        if handler not in self._handlers:
            self._handlers += (handler,)
        return handler

    def disconnect(self, handler: Callable[[*Values], object]) -> None:
        """Remove a handler. One that is not connected is ignored."""
        self._handlers = tuple(other for other in self._handlers if other != handler)

    def disconnect_all(self) -> None:
        """Remove every handler."""
        self._handlers = ()

    def call(self, *values: *Values) -> None:
        """Call each handler with exactly these arguments."""
        handlers = self._handlers
        for handler in handlers:
            # An earlier handler may have disconnected this one, or destroyed the element.
            if self._handlers is handlers or handler in self._handlers:
                handler(*values)


class BoundSignal(Handlers[Owner, *Values]):
    """One element's event. Handlers get the element, then the value if there is one."""

    __slots__ = ("_owner",)

    def __init__(self, owner: Owner) -> None:
        self._handlers = ()
        self._owner = owner

    def emit(self, *values: *Values) -> None:
        """Fire the event."""
        self.call(self._owner, *values)


class Signal(Generic[*Values]):
    """Declares an event on an element class: `on_picked = Signal[int]()`, or `Signal[()]()` for no value."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, element: None, owner: type) -> Self: ...
    @overload
    def __get__(self, element: Owner, owner: type) -> BoundSignal[Owner, *Values]: ...
    def __get__(self, element: Any, owner: type) -> Any:
        if element is None:
            return self
        _ = element._node  # raises once the element is destroyed
        bound: BoundSignal[Any, *Values] = BoundSignal(element)
        element.__dict__[self.name] = bound
        return bound
