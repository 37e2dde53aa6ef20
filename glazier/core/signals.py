"""Events that handlers connect to."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from types import CoroutineType, FunctionType, MethodType
from typing import Any, Generic, NamedTuple, Self, TypeVar, TypeVarTuple, get_args, overload

from glazier.core import tasks
from glazier.core.docstrings import Declared
from glazier.errors import for_all

Values = TypeVarTuple("Values")
Owner = TypeVar("Owner")

_TAKES_ANY_NUMBER = 0x04  # inspect.CO_VARARGS


class Offer(NamedTuple):
    """An event's name, and what its handlers are given."""

    event: str
    arguments: tuple[str, ...]

    def check(self, handler: object) -> None:
        """Refuse a plain function or method that could not be called, now and not when the event fires."""
        function, count = handler, len(self.arguments)
        if type(handler) is MethodType:
            function, count = handler.__func__, count + 1
        if type(function) is FunctionType:
            code = function.__code__
            least = code.co_argcount - len(function.__defaults__ or ())
            if count < least or (count > code.co_argcount and not code.co_flags & _TAKES_ANY_NUMBER):
                listed = ", ".join(self.arguments)
                raise TypeError(
                    f"{self.event} calls its handlers with ({listed}), which {function.__name__} cannot take."
                    f" Write `{f'lambda {listed}'.strip()}: ...`, or `lambda *_: ...` to ignore them."
                )


class Handlers(Generic[*Values]):
    """The handlers of one event, called in the order in which they were connected."""

    __slots__ = ("_handlers", "_offer")

    def __init__(self, offer: Offer | None) -> None:
        self._offer = offer
        self._handlers: tuple[Callable[[*Values], object], ...] = ()

    def __bool__(self) -> bool:
        return bool(self._handlers)

    def __iter__(self) -> Iterator[Callable[[*Values], object]]:
        return iter(self._handlers)

    def connect(self, handler: Callable[[*Values], object]) -> Callable[[*Values], object]:
        """Add a handler and return it, so that this works as a decorator."""
        if not callable(handler):
            raise TypeError(f"A handler must be callable, not {handler!r}. Pass the function uncalled.")
        tasks.check_runnable(handler)
        if self._offer is not None:
            self._offer.check(handler)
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
        """Call each handler with exactly these arguments. If one raises, the rest run before it surfaces."""
        handlers = self._handlers
        if len(handlers) == 1:
            if type(result := handlers[0](*values)) is CoroutineType:
                tasks.start(result)
        elif handlers:
            # An earlier handler may have disconnected this one, or destroyed the element.
            connected = (each for each in handlers if self._handlers is handlers or each in self._handlers)
            for_all(lambda handler: tasks.call(partial(handler, *values)), connected)


class BoundSignal(Handlers[Owner, *Values]):
    """One element's event. Handlers get the element, then the value if there is one."""

    __slots__ = ("_owner", "wrap")

    def __init__(self, owner: Owner, offer: Offer | None) -> None:
        self._offer = offer
        self._handlers = ()
        self._owner = owner
        self.wrap: Callable[[Callable[[], None]], None] | None = None
        """The engine's way of acting before and after every handler. It is given what calls them."""

    def __bool__(self) -> bool:
        return bool(self._handlers or self.wrap)

    def emit(self, *values: *Values) -> None:
        """Fire the event."""
        if self.wrap is None:
            self.call(self._owner, *values)
        else:
            self.wrap(lambda: self.call(self._owner, *values))


class Signal(Declared, Generic[*Values]):
    """Declares an event on an element class: `on_picked = Signal[int]()`, or `Signal[()]()` for no value."""

    def __set_name__(self, owner: type, name: str) -> None:
        super().__set_name__(owner, name)
        self._offer = None
        if hasattr(self, "__orig_class__"):  # a bare `Signal()` does not say how many values it has
            count = len(get_args(self.__orig_class__))
            values = ("value",) if count == 1 else (f"value{number + 1}" for number in range(count))
            self._offer = Offer(name, ("element", *values))

    @overload
    def __get__(self, element: None, owner: type) -> Self: ...
    @overload
    def __get__(self, element: Owner, owner: type) -> BoundSignal[Owner, *Values]: ...
    def __get__(self, element: Any, owner: type) -> Any:
        if element is None:
            return self
        _ = element.__node__  # raises once the element is destroyed
        bound: BoundSignal[Any, *Values] = BoundSignal(element, self._offer)
        element.__dict__[self.name] = bound
        return bound
