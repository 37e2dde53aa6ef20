"""What dropdowns, state buttons and radio groups share: one value out of several."""

import reprlib
from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

import glazier
from glazier import IGlazier, Property, Signal, SleekWrapper, checks, did_you_mean

T = TypeVar("T")


class ChoiceProps(glazier.props.ElementProps, total=False):
    """The keywords of every `Choice`."""

    value: Any
    index: int | None
    caption: Callable[[Any], str]
    on_value_changed: Callable[[Any, Any], object]


class Choice(SleekWrapper, Generic[T]):
    """One of several options, at first the first. A subclass shows them, and calls `choose`."""

    caption = Property[Callable[[T], str]](str, check=checks.function, changed="show_options")
    """Gives the text that stands for an option."""
    on_value_changed = Signal[T]()
    """The player chose another option."""

    def __init__(self, ui: IGlazier, **props: Any) -> None:
        super().__init__(ui, **props)
        self._options: tuple[T, ...] = ()
        self._index: int | None = None

    @property
    def options(self) -> tuple[T, ...]:
        """Any objects. Assigning others keeps the value if it is among them, and else takes the first."""
        _ = self.visible  # raises once it is destroyed
        return self._options

    @options.setter
    def options(self, options: Iterable[T]) -> None:
        if isinstance(options, str) or not isinstance(options, Iterable):
            raise TypeError(
                f'{type(self).__name__}.options: expected a list such as ["Low", "High"], not {options!r}'
            )
        value, unanswered = self.value, bool(self._options) and self._index is None
        self._options = tuple(options)
        if unanswered or not self._options:
            self._index = None
        elif self._index is not None and value in self._options:
            self._index = self._options.index(value)
        else:
            self._index = 0
        self.show_options()

    @property
    def index(self) -> int | None:
        """The chosen option's place in `options`, or `None` if none is chosen."""
        return self._index if self.options else None

    @index.setter
    def index(self, index: int | None) -> None:
        owner, count = type(self).__name__, len(self._options)
        index = checks.named(owner, "index", checks.optional(checks.integer), index)
        if index is not None and not 0 <= index < count:
            raise ValueError(f"{owner}.index: {index} is out of range for {count} options")
        self._index = index
        self.show_value()

    @property
    def value(self) -> T | None:
        """The chosen option, or `None` if none is."""
        return None if self.index is None else self._options[self.index]

    @value.setter
    def value(self, value: T | None) -> None:
        if value in self._options:
            self.index = self._options.index(value)
        elif value is None:
            self.index = None
        else:
            hint = did_you_mean(str(value), [each for each in self._options[:1000] if isinstance(each, str)])
            raise ValueError(
                f"{type(self).__name__}.value: {value!r} is not one of {reprlib.repr(self._options)}.{hint}"
            )

    def choose(self, index: int) -> None:
        """Choose an option as the player would, which fires `on_value_changed` if it is another."""
        if index != self._index:
            self.index = index
            self.on_value_changed.emit(self._options[index])

    def show_options(self) -> None:
        """For subclasses: the options or their captions changed."""
        self.show_value()

    def show_value(self) -> None:
        """For subclasses: the value changed."""
