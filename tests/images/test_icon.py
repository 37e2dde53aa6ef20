"""Icons from SVG path data, checked by the areas that geometry gives."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glazier.errors import AssetError
from glazier.images.icon import Icon

SQUARE = "M4 4H20V20H4Z"


def ink(icon, width=96, height=96):
    glyph = icon.rasterize(width, height)
    return np.frombuffer(glyph.pixels, np.uint8).reshape(glyph.height, glyph.width) / 255


@pytest.mark.parametrize("side", [24, 100, 300])
@pytest.mark.parametrize(
    ("path", "fill", "area"),
    [
        ("M4 12h16", "", 32 + math.pi),
        ("M12 12h0", "", math.pi),
        (SQUARE, "", 128 - 4 + math.pi),
        ("M2 12a10 10 0 0 0 20 0a10 10 0 0 0-20 0", "", 40 * math.pi),
        ("", "M4.3 4.3 20 4.3 4.3 20", 15.7**2 / 2),
        ("", "M2 12A10 5 0 1 1 22 12z", 25 * math.pi),
        ("", "M2 12A1 1 0 0 1 22 12z", 50 * math.pi),
        ("", "M2 20Q12 0 22 20z", 400 / 3),
        ("", "M2 20C2 4 22 4 22 20z", 192),
        ("", SQUARE + "M8 8v8h8V8z", 192),
        ("", SQUARE + "M8 8h8v8H8z", 256),
        ("", "M-9-9h99v99h-99z", 576),
    ],
)
def test_the_ink_has_the_area_of_the_figure(path, fill, area, side):
    assert ink(Icon(path, fill=fill), side, side).sum() * (24 / side) ** 2 == pytest.approx(
        area, rel=0.03, abs=0.2
    )


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("m4 4 16 0 0 16z l0 9", "M4,4 L20,4 L20,20 L4,4 L4,13"),
        ("M2 12c2-8 8-8 10 0s8 8 10 0", "M2 12C4 4 10 4 12 12C14 20 20 20 22 12"),
        ("M2 12q5-9 10 0t10 0", "M2 12Q7 3 12 12Q17 21 22 12"),
        ("M4 12a8 8 0 018-8", "M4 12 A8 8 0 0 1 12 4"),
        ("M4 8a4 8 90 0 1 16 0", "M4 8a8 4 0 0 1 16 0"),
        ("\ufeff M.5.5\r\nL1e1+1E1 ", "M0.5 0.5L10 10"),
        ("M4 4a0 5 0 0 1 9 9", "M4 4l9 9"),
    ],
)
def test_shorthand_draws_what_it_stands_for(short, long):
    assert ink(Icon(short)).sum() > 100
    assert abs(ink(Icon(short)) - ink(Icon(long))).max() < 0.03


@pytest.mark.parametrize(
    ("flags", "quarters", "above"), [("01", 1, 1), ("00", 1, 0), ("11", 3, 1), ("10", 3, 0)]
)
def test_an_arcs_flags_choose_among_four(flags, quarters, above):
    drawn = ink(Icon(f"M8 12a5.657 5.657 0 {flags} 8 0"))
    assert drawn.sum() / 16 == pytest.approx(quarters * math.pi * 5.657 + math.pi, rel=0.03)
    assert (drawn[:48].sum() > drawn[48:].sum()) == above


def test_it_is_sharp_and_centred_in_any_box():
    expected = np.zeros((48, 100))
    expected[8:40, 34:66] = 1
    assert np.array_equal(ink(Icon("", fill=SQUARE), 100, 48), expected)


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("L4 4", "character 1: expected M"),
        ("<svg>", "d attribute"),
        ("M4 4L5", "number 2 of 2 for L, found the end"),
        ("M4 4X5", "character 5: expected one of the commands"),
        ("M4 4z 5", "one of the commands"),
        ("M4 4a1 1 0 2 0 3 3", "a flag"),
        ("M4 1e999", "a number below"),
    ],
)
def test_bad_data_says_where_when_it_is_first_used(path, words):
    icon = Icon(path)
    with pytest.raises(AssetError, match=words):
        icon.validate()


@pytest.mark.parametrize("options", [{"size": 0}, {"size": math.nan}, {"stroke": -1}, {"fill": True}])
def test_bad_options_are_named(options):
    with pytest.raises((ValueError, TypeError), match=next(iter(options))):
        Icon(SQUARE, **options)


def test_results_are_kept_but_not_for_ever():
    icon = Icon("M4 12h16")
    first = icon.rasterize(200, 200)
    assert icon.rasterize(200, 200) is first
    for side in range(201, 220):
        icon.rasterize(side, side)
    assert icon.rasterize(200, 200) is not first


numbers = st.lists(st.sampled_from(["0", "1", "-7", "12.5", "1e9", "-1e9", "1e-9"]), min_size=7, max_size=7)
COUNTS = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7, "z": 0}


@pytest.mark.filterwarnings("error")
@settings(max_examples=200)
@given(
    st.lists(st.tuples(st.sampled_from("mlhvcsqtazMLHVCSQTAZ"), numbers, st.sampled_from("01")), max_size=5)
)
def test_any_well_formed_path_draws(commands):
    data = "M3 3"
    for letter, values, flag in commands:
        values = [*values[:3], flag, "1", *values[5:]] if letter in "aA" else values
        data += letter + " ".join(values[: COUNTS[letter.lower()]])
    assert ink(Icon(data, fill=data), 16, 12).shape == (12, 16)
