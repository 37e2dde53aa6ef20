"""What dropdowns, state buttons and radio groups share: one value out of several."""

import reprlib
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import glazier
from glazier import IGlazier, Property, Signal, checks, did_you_mean
from glazier.types import Bindable, Marked, Source
from sleek.captions import Caption, option_caption
from sleek.choices.matching import are_equal
from sleek.widget import Widget

T = TypeVar("T")
if TYPE_CHECKING:
    import typing_extensions

    Option = typing_extensions.TypeVar("Option", default=Any)  # so that bare `ChoiceProps` is a full type
else:
    Option = TypeVar("Option")


class ChoiceProps(glazier.props.ElementProps, Generic[Option], total=False):
    """The keywords of every `Choice`."""

    value: Any
    index: Bindable[int | None]
    caption: Callable[[Option], Caption]
    on_value_changed: Callable[[Any, Option], object]


class Choice(Widget, Generic[T]):
    """One of several options, at first the first. A subclass shows them, and calls `choose`."""

    caption = Property[Callable[[T], Caption]](option_caption, check=checks.function, changed="show_options")
    """Gives the text that stands for an option."""
    on_value_changed = Signal[T]()
    """The player chose another option."""

    edited_by = {"index": "on_value_changed"}  # noqa: RUF012
    follows_objects, takes_lazy_items = ("options",), True

    def __init__(self, ui: IGlazier, **props: Any) -> None:
        super().__init__(ui, **props)
        self._options: tuple[T, ...] = ()
        self._index: int | None = None
        self._missed: tuple[T, ...] = ()
        """Holds the bound value while that is not among the options, and is empty otherwise."""

    @property
    def options(self) -> tuple[T, ...]:
        """Any objects. If new ones lack the value, it takes the first, or shows none while that is bound."""
        _ = self.visible  # raises once it is destroyed
        return self._options

    @options.setter
    def options(self, options: Bindable[Iterable[T]]) -> None:
        if isinstance(options, str) or not isinstance(options, Iterable):
            raise TypeError(
                f'{type(self).__name__}.options: expected a list such as ["Low", "High"], not {options!r}'
            )
        old, self._options = self._options, tuple(options)
        chosen = self._missed if self._index is None else (old[self._index],)
        if chosen and self.is_bound("value"):  # it must not show another value than the game has
            self._index = self._place_of(chosen[0])
            self._missed = chosen if self._index is None else ()
        elif not self._options or (old and self._index is None):
            self._index = None
        elif self._index is None:
            self._index = 0
        else:
            self._index = self._place_of(old[self._index]) or 0
        self.show_options()

    @property
    def index(self) -> int | None:
        """The chosen option's place in `options`, or `None` if none is chosen."""
        return self._index if self.options else None

    @index.setter
    def index(self, index: Bindable[int | None]) -> None:
        self._go_to_option(index)

    @property
    def value(self) -> T | None:
        """The chosen option, or `None` if none is."""
        return None if self.index is None else self._options[self.index]

    @value.setter
    def value(self, value: T | Source[T | None] | Marked | None) -> None:
        if (place := self._place_of(value)) is not None or value is None:
            self._go_to_option(place)
        elif not are_equal(self._missed, (value,)):
            hint = did_you_mean(str(value), [each for each in self._options[:1000] if isinstance(each, str)])
            raise ValueError(
                f"{type(self).__name__}.value: {value!r} is not one of {reprlib.repr(self._options)}.{hint}"
            )

    def choose(self, index: int) -> None:
        """Choose an option as the player would, which fires `on_value_changed` if it is another."""
        if index != self._index:
            self._go_to_option(index)
            self.on_value_changed.emit(self._options[index])
        else:  # the game may have changed it during the press
            self.write_ref("value")
            self.write_ref("index")

    def value_for_ref(self, old: Any, value: Any) -> Any:
        return value  # an option is the game's own object

    def show_options(self) -> None:
        """For subclasses: the options or their captions changed."""
        self.show_value()

    def show_value(self) -> None:
        """For subclasses: the value changed."""

    def _place_of(self, value: object) -> int | None:
        """Of several equal options, the chosen one is meant."""
        options, chosen = self._options, self._index
        if chosen is not None and chosen < len(options) and are_equal(options[chosen], value):
            return chosen
        return next((place for place, each in enumerate(options) if are_equal(each, value)), None)

    def _go_to_option(self, wanted: object) -> None:
        owner, count = type(self).__name__, len(self._options)
        index = checks.named(owner, "index", checks.optional(checks.integer), wanted)
        if index is not None and not 0 <= index < count:
            raise ValueError(f"{owner}.index: {index} is out of range for {count} options")
        self._index, self._missed = index, ()
        self.show_value()

    def _chosen_caption(self, otherwise: Caption = "") -> Caption:
        return otherwise if self._index is None else self.caption(self._options[self._index])
