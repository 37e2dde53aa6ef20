"""Reading and showing numbers."""

from decimal import Decimal

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glazier.localisation import numbers
from glazier.localisation.numbers import FLOAT32, FLOAT64, INT32, NumberError, parse

READABLE = {
    "1.5": "1.5", "1,5": "1.5", " -1,25 ": "-1.25", "−3": "-3", "+4": "4", "- 4": "-4", "1.": "1",
    ",5": "0.5",
    "0,500": "0.5", "1.500": "1.5", "1234,567": "1234.567", "1,5000": "1.5", "1,234.5": "1234.5",
    "1.234,5": "1234.5", "1.234,567": "1234.567", "1,234,567": "1234567", "1.234.567": "1234567",
    "1 500": "1500", "1\u202f500,25": "1500.25", "1'000": "1000", "12,34,567": "1234567", "1E3": "1000",
    "1,5e-2": "0.015", "١٢٫٥": "12.5", "１２．５": "12.5", "007": "7",
}  # fmt: skip


@pytest.mark.parametrize(("text", "number"), READABLE.items())
def test_numbers_as_people_type_them(text, number):
    assert parse(text, whole=False) == Decimal(number)


@pytest.mark.parametrize(
    "text",
    ["", "-", ".", "abc", "nan", "inf", "1e", "e5", "1.2.3", "1,2,3", "1 5", "1-2", "0x10", "2²", "1,23.4"],
)
def test_what_is_no_number_is_refused(text):
    with pytest.raises(NumberError):
        parse(text, whole=False)


@pytest.mark.parametrize(("text", "whole"), [("1,500", False), ("1,500", True), ("1.500", True)])
def test_an_ambiguous_number_says_why(text, whole):
    with pytest.raises(NumberError, match=r"could be 1500 or 1\.5\."):
        parse(text, whole)


def test_a_whole_number_takes_no_fraction():
    assert parse("12.0", whole=True) == 12
    with pytest.raises(NumberError, match="whole"):
        parse("12.5", whole=True)


@settings(max_examples=500)
@given(
    st.text("0123456789٣.,' _-+eE", max_size=12) | st.text(max_size=6),
    st.sampled_from([INT32, FLOAT32, FLOAT64]),
)
def test_any_text_gives_a_finite_value_or_a_number_error(text, kind):
    try:
        value = kind.nearest(parse(text, kind.whole))
    except NumberError:
        return
    assert kind.lowest <= value <= kind.highest
    assert numbers.may_become_number(text)


@settings(max_examples=300)
@given(st.floats(width=32, allow_nan=False, allow_infinity=False))
def test_float32_shows_its_shortest_form(value):
    text = FLOAT32.format(value)
    assert FLOAT32.nearest(parse(text, whole=False)) == value
    assert float(text) == float(str(np.float32(value)))


@given(st.floats(allow_nan=False, allow_infinity=False))
def test_float64_reads_back_exactly(value):
    assert FLOAT64.nearest(parse(FLOAT64.format(value), whole=False)) == value
