"""Fields for numbers of the six machine types."""

from __future__ import annotations

from collections.abc import Mapping
from decimal import Decimal
from math import ceil, floor, inf
from numbers import Integral, Real
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar, Unpack, cast

from glazier import checks
from glazier.core.input_hooks import Orientation, Press
from glazier.core.properties import Property
from glazier.core.signals import Signal
from glazier.elements.construction import with_argument
from glazier.elements.field import SleekField
from glazier.elements.label import SleekTooltip
from glazier.events import Direction
from glazier.geometry.rect import Pair
from glazier.localisation import numbers
from glazier.localisation.marked import translatable
from glazier.localisation.numbers import NumberError, NumberType
from glazier.text.shortcuts import Command

if TYPE_CHECKING:
    from glazier.core.sources import Bindable
    from glazier.elements.interface import IGlazier
    from glazier.elements.props import NumericFieldProps

Number = TypeVar("Number", int, float)

_STEPS = {"up": 1, "down": -1, "page_up": 10, "page_down": -10}
_Limit = Real | Decimal | None
_LONGEST_TEXT = 1000
_WIDEST_MESSAGE = 280
_DIGIT_EMS = 0.66


def _finite(value: Any) -> float:
    number: float = value
    if type(value) is not int and type(value) is not float:
        if isinstance(value, bool) or not isinstance(value, Real | Decimal):
            raise TypeError(f"expected a number, not {value!r}")
        number = int(value) if isinstance(value, Integral) else float(value)
    if not -inf < number < inf:
        raise ValueError(f"expected a finite number, not {value!r}")
    return number


def _without(text: str, unit: str) -> str:
    text, unit = text.rstrip(), unit.strip()
    return text[: -len(unit)] if unit and text[-len(unit) :].lower() == unit.lower() else text


class SleekNumericField(SleekField, Generic[Number]):
    """A number that the player types. Enter or leaving commits it, clamped to the range and the type."""

    step = Property[float](1, check=checks.positive)
    """How far Up and Down, or a pad's left and right, move it. Page Up and Page Down move ten steps."""
    unit = Property("")
    """What the player may type after the number, such as "%". It is dropped."""
    digits = Property[float | None](None, check=checks.optional(checks.positive), resizes=True)
    """How many digits wide it is, if it has no width. `None` leaves that to its type, and lets it shrink."""
    on_value_changed = Signal[Number]()
    """The player committed a different value."""

    _type: ClassVar[NumberType]
    _width_ems = 5.5
    __applied_last__ = ("value",)
    _value: float = 0
    _range: tuple[float | None, float | None] = (None, None)
    _holds_prose = False
    _error: NumberError | None = None
    _message: SleekTooltip | None = None
    _just_focused = False
    _is_typed_in = False
    _is_handing_over = False

    def __init__(
        self, ui: IGlazier, value: Bindable[float] | None = None, **props: Unpack[NumericFieldProps]
    ) -> None:
        super().__init__(ui, **with_argument(props, "value", value))
        self._editor.max_length = _LONGEST_TEXT
        self._limits = self._type.lowest, self._type.highest
        self._value = self._type.nearest(0)
        self._editor.load("0")
        self._take_range(props)

    @property
    def value(self) -> Number:
        """The last committed number. One that is assigned is clamped too."""
        _ = self.__node__
        value: Any = self._value  # an int or a float, as `_type` has it
        return cast(Number, value)

    @value.setter
    def value(self, value: Bindable[float]) -> None:
        _ = self.__node__
        number = checks.named(type(self).__name__, "value", _finite, value)
        if self._type.whole and number != int(number):
            raise ValueError(f"{type(self).__name__}.value: expected a whole number, not {value!r}")
        number = self._clamped(number)
        # A game that assigns the same value on every frame must not undo what was typed.
        if number != self._value:
            self._show(number)

    @property
    def minimum(self) -> float | None:
        """The least value. `None` leaves it to the type."""
        _ = self.__node__
        return self._range[0]

    @minimum.setter
    def minimum(self, value: Bindable[float | None]) -> None:
        value = cast("float | None", value)
        self._set_range(value, self._range[1])

    @property
    def maximum(self) -> float | None:
        """The greatest value. `None` leaves it to the type."""
        _ = self.__node__
        return self._range[1]

    @maximum.setter
    def maximum(self, value: Bindable[float | None]) -> None:
        value = cast("float | None", value)
        self._set_range(self._range[0], value)

    @property
    def error(self) -> str:
        """Why its text cannot be committed, or "". While there is a reason, it matches `:invalid`."""
        _ = self.__node__
        return "" if self._error is None else str(self.ui.tr(self._error.message, **self._error.values))

    def measure(self, width: float | None) -> Pair:
        across, down = super().measure(width)
        if self.digits is not None:
            across = ceil(self.digits * _DIGIT_EMS * self._view.__node__.style.font_size)
        return across, down

    def take_input_from(self, old: Self) -> None:
        just_focused = old._just_focused
        if old._error is not None or (old._has_focus and old.text != old._type.format(old._value)):
            self._load(old.text)
            self._set_error(old._error)
        old._is_handing_over = True  # or losing focus would commit half a number
        try:
            super().take_input_from(old)
        finally:
            old._is_handing_over = False
        self._just_focused = just_focused

    def handle_focus(self, focused: bool) -> None:
        super().handle_focus(focused)
        self._just_focused = focused and self.__engine__.input.pointer.buttons.ui_holds
        if focused:
            self.select_all()
            self._set_error(self._error)
        elif self.text.strip() and not self._is_handing_over:
            self._submit()
        else:
            self._show(self._value)

    def handle_release(self, press: Press) -> None:
        super().handle_release(press)
        if self._just_focused and self._editor.anchor == self._editor.caret:
            self.select_all()
        self._just_focused = False

    def step_axis(self) -> Orientation | None:
        return None if self.read_only else "horizontal"

    def handle_direction(self, direction: Direction) -> bool:
        """Only a pad's left and right get here, since the arrow keys move the caret."""
        return direction in ("left", "right") and self._step_by(1 if direction == "right" else -1)

    def handle_cancel(self) -> bool:
        if self.text == self._type.format(self._value):
            return False
        self._show(self._value)
        self.blur()
        return True

    def handle_input_cancelled(self) -> None:
        super().handle_input_cancelled()
        self._show(self._value)
        self.end_edit()

    if not TYPE_CHECKING:  # checkers keep the keywords of the inherited one

        def configure(self, **props):
            self._take_range(props)
            return super().configure(**props)

    def handle_set_value(self, value: str | float) -> None:
        if self.read_only:
            return
        if not isinstance(value, str):
            self._commit(self._clamped(value))
            return
        super().handle_set_value(value)
        if not self.destroyed:
            self._submit()

    @property
    def limits(self) -> tuple[float, float]:
        """The least and greatest value that it can hold, by its type and its range."""
        _ = self.__node__
        return self._limits

    def _take_range(self, props: Mapping[str, Any]) -> None:
        if "minimum" in props and "maximum" in props:  # one at a time, they might cross
            low, high = props["minimum"], props["maximum"]
            if isinstance(low, _Limit) and isinstance(high, _Limit):
                self._set_range(cast(Any, low), cast(Any, high))

    def _run(self, command: Command, extend: bool) -> bool:
        return self._step_by(_STEPS[command]) if command in _STEPS else super()._run(command, extend)

    def _step_by(self, steps: int) -> bool:
        if self.read_only:
            return False
        try:
            start = self._typed()
        except NumberError:
            start = self._value
        step = max(1, round(self.step)) if self._type.whole else self.step
        # In decimals, three steps of 0.1 are 0.3.
        value = self._clamped(Decimal(self._type.format(start)) + steps * Decimal(repr(step)))
        was_typed = self.text != self._type.format(self._value)
        self._commit(value, is_final=was_typed)  # a held key is otherwise one edit
        return True

    def _typed(self) -> float:
        number = numbers.parse(_without(self.text, self.unit), self._type.whole)
        if number and not self._type.nearest(number) and not self._type.whole and not self._clamped(number):
            raise NumberError(translatable("This number is too close to zero."))
        return self._clamped(number)

    def _submit(self) -> None:
        try:
            value = self._typed()
        except NumberError as error:
            self._set_error(error.with_traceback(None))
        else:
            self._commit(value)

    def _commit(self, value: float, is_final: bool = True) -> None:
        changed, was_typed = value != self._value, self._is_typed_in
        self._show(value)
        if self._has_focus:
            self.select_all()
        if changed:
            self.on_value_changed.emit(self.value)
        elif was_typed:
            self.write_ref("value")  # the game may have changed it while this was typed
        if is_final and not self.destroyed:
            self.end_edit()

    def _text_edited(self) -> None:
        self._is_typed_in = True
        begun = (self.unit[:length] for length in range(len(self.unit) + 1))
        is_hopeful = any(numbers.may_become_number(_without(self.text, unit)) for unit in begun)
        self._set_error(None if is_hopeful else NumberError(numbers.prompt(self._type.whole)))

    def _show(self, value: float) -> None:
        self._value, self._is_typed_in = value, False
        whole_selected = self._editor.anchor != self._editor.caret and self.selection == (0, len(self.text))
        self._load(self._type.format(value))
        self._editor.forget_history()  # undoing past here would part the text from the value
        if whole_selected:
            self.select_all()
        self._set_error(None)

    def _set_error(self, error: NumberError | None) -> None:
        self._error = error
        self.set_state("invalid", error is not None)
        message = self._message
        if message is not None and not message.destroyed:
            if self._has_focus and message.text == self.error:
                return
            message.destroy()
        self._message = None
        if error is not None and self._has_focus:
            text = self.ui.tr(error.message, **error.values)
            self._message = SleekTooltip(
                self.ui, text, text_contrast="tooltip", max_size=(_WIDEST_MESSAGE, None)
            )
            self.open_popup(self._message, menu=False)

    def _clamped(self, number: Decimal | float) -> float:
        low, high = self._limits
        return min(max(self._type.nearest(number), low), high)

    def _bounds(self, minimum: float | None, maximum: float | None) -> tuple[float, float]:
        kind = self._type
        low = kind.lowest if minimum is None else ceil(minimum) if kind.whole else minimum
        high = kind.highest if maximum is None else floor(maximum) if kind.whole else maximum
        if low > high:
            raise ValueError(
                f"{type(self).__name__}: no {kind.name} lies from minimum {low} to maximum {high}."
            )
        return kind.nearest(low), kind.nearest(high)

    def _set_range(self, minimum: float | None, maximum: float | None) -> None:
        _ = self.__node__
        check, owner = checks.optional(_finite), type(self).__name__
        wanted = (
            checks.named(owner, "minimum", check, minimum),
            checks.named(owner, "maximum", check, maximum),
        )
        self._range, self._limits = wanted, self._bounds(*wanted)
        if (value := self._clamped(self._value)) != self._value:
            self._show(value)


class SleekUInt8Field(SleekNumericField[int]):
    """A whole number from 0 to 255."""

    _type = numbers.UINT8


class SleekUInt16Field(SleekNumericField[int]):
    """A whole number from 0 to 65,535."""

    _type = numbers.UINT16


class SleekUInt32Field(SleekNumericField[int]):
    """A whole number from 0 to 4,294,967,295."""

    _type = numbers.UINT32
    _width_ems = 7


class SleekInt32Field(SleekNumericField[int]):
    """A whole number from -2,147,483,648 to 2,147,483,647."""

    _type = numbers.INT32
    _width_ems = 7.5


class SleekFloat32Field(SleekNumericField[float]):
    """A single-precision number, shown in the shortest form that reads back the same."""

    _type = numbers.FLOAT32
    _width_ems = 7.5


class SleekFloat64Field(SleekNumericField[float]):
    """A double-precision number."""

    _type = numbers.FLOAT64
    _width_ems = 10
