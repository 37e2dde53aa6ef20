"""Numbers as people type them, and the machine types that numeric fields hold."""

from __future__ import annotations

import re
import struct
import sys
from decimal import Decimal
from typing import NamedTuple

from glazier.localisation.marked import translatable

_SIGNS = str.maketrans(
    "−–－＋．。，٫٬’\u00a0\u2009\u202f\u3000ｅＥE", "---+..,.''    eee", "\u200e\u200f\u061c"
)
_NUMBER = re.compile(r"([+-]?) *([\d.,' _]*?) *(e[+-]?\d{1,6})?")
_UNFINISHED = re.compile(r"[+-]? *[\d.,' _]*(e[+-]?\d*)?")
_GROUPED = re.compile(r"\d{1,3}([.,' _])(?:\d{3}\1)*\d{3}|\d{1,2},(?:\d\d,)+\d{3}")
"""In threes, or in twos and a three as in India."""


class NumberError(ValueError):
    """Text that cannot be committed. The message is for the player, and has fields for `values`."""

    def __init__(self, message: str, **values: str) -> None:
        super().__init__(message.format_map(values))
        self.message, self.values = message, values


def parse(text: str, whole: bool) -> Decimal:
    """Read a number with either decimal mark, thousands separators, an exponent and any script's digits."""
    found = _NUMBER.fullmatch(" ".join(text.translate(_SIGNS).split()))
    if found is None or not any(map(str.isdecimal, found[2])):
        raise NumberError(prompt(whole))
    sign, digits, exponent = found.groups("")
    integer, fraction = digits, ""
    place = max(digits.rfind("."), digits.rfind(","))
    if place >= 0 and digits.count(mark := digits[place]) == 1:
        integer, fraction = digits[:place], digits[place + 1 :]
        # A point is how a float field shows its own value, so there it is never in doubt.
        if (mark == "," or whole) and integer.isdecimal() and not exponent and _is_grouped(digits):
            small = f"{Decimal(f'{integer}.{fraction}').normalize():f}"
            raise NumberError(
                translatable("{typed} could be {large} or {small}."),
                typed=digits,
                large=integer + fraction,
                small=small,
            )
    if _is_grouped(integer):
        integer = "".join(filter(str.isdecimal, integer))
    if not (integer + fraction).isdecimal():
        raise NumberError(translatable("The separators in this number are out of place."))
    number = Decimal(f"{sign}{integer or 0}.{fraction}{exponent}")
    if whole and number != number.to_integral_value():
        raise NumberError(prompt(whole))
    return number


def prompt(whole: bool) -> str:
    return translatable("Enter a whole number.") if whole else translatable("Enter a number.")


def may_become_number(text: str) -> bool:
    """Whether more typing could finish it, as with "", "-", "1." and "1e"."""
    return _UNFINISHED.fullmatch(" ".join(text.translate(_SIGNS).split())) is not None


def _is_grouped(digits: str) -> bool:
    return _GROUPED.fullmatch(digits) is not None and int(digits[0]) != 0


class NumberType(NamedTuple):
    name: str
    lowest: int | float
    highest: int | float

    @property
    def whole(self) -> bool:
        return isinstance(self.lowest, int)

    def nearest(self, number: Decimal | float) -> int | float:
        """The value of this type that is closest to a number."""
        if not self.lowest <= number <= self.highest:
            return self.lowest if number < 0 else self.highest
        if self.whole:
            return round(number)
        value = float(number)
        if self is FLOAT32:
            value = struct.unpack("f", struct.pack("f", value))[0]
        return value + 0.0  # which is never -0.0

    def format(self, value: float) -> str:
        """The shortest text that reads back as the same value."""
        if self is FLOAT32:
            shorter = (float(f"{value:.{digits}e}") for digits in range(9))
            value = next(
                near for near in shorter if abs(near) <= 3.4028235e38 and self.nearest(near) == value
            )
        return repr(value).removesuffix(".0")


_FLOAT32_MAX = (2 - 2**-23) * 2.0**127
UINT8 = NumberType("uint8", 0, 2**8 - 1)
UINT16 = NumberType("uint16", 0, 2**16 - 1)
UINT32 = NumberType("uint32", 0, 2**32 - 1)
INT32 = NumberType("int32", -(2**31), 2**31 - 1)
FLOAT32 = NumberType("float32", -_FLOAT32_MAX, _FLOAT32_MAX)
FLOAT64 = NumberType("float64", -sys.float_info.max, sys.float_info.max)
