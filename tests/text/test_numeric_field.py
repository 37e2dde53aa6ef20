"""The six numeric fields."""

import numpy as np
import pytest


@pytest.fixture
def commits():
    return []


@pytest.fixture
def make(ui, commits):
    def make(kind, value=None, **props):
        field = getattr(ui, f"create_{kind}_field")(value, **props)
        field.on_value_changed.connect(lambda _, value: commits.append(value))
        ui.root.add(field).focus()
        return field

    return make


def test_a_value_out_of_range_is_clamped_in_one_commit(pilot, make, commits):
    field = make("int32", minimum=0, maximum=59)
    pilot.type("75")
    assert (field.text, field.value, commits) == ("75", 0, [])
    pilot.key("enter")
    field.blur()
    assert (field.text, field.value, commits) == ("59", 59, [59])


def test_unfinished_numbers_may_stand(pilot, make, commits):
    field = make("float32")
    for character in "-1.5":
        pilot.type(character)
        assert field.error == ""
    field.blur()
    assert (field.text, commits) == ("-1.5", [-1.5])


def test_what_is_typed_becomes_the_nearest_value_of_the_type(pilot, make):
    cases = [
        ("uint8", "300", "255"), ("uint8", "-4", "0"), ("uint16", "1e9", "65535"),
        ("uint32", "9" * 400, "4294967295"), ("int32", "-1e999999", "-2147483648"),
        ("float32", "1,5", "1.5"), ("float32", "0.1", "0.1"), ("float32", "16777217", "16777216"),
        ("float32", "1e50", "3.4028235e+38"), ("float64", "1e999", "1.7976931348623157e+308"),
        ("float64", "-0", "0"), ("int32", " 1 000 ", "1000"),
    ]  # fmt: skip
    for kind, typed, shown in cases:
        field = make(kind, 7)
        pilot.type(typed + "\n")
        stored = np.dtype(kind).type(shown).item()
        assert (field.text, field.value, type(field.value)) == (shown, stored, type(stored))
        field.destroy()


def test_what_is_no_number_is_invalid_and_keeps_the_value(ui, pilot, make, commits):
    field = make("float32", 2)
    for typed, reason in {"1,500": "1500 or 1.5", "nan": "number", "-": "number", "1e-60": "zero"}.items():
        field.select_all()
        pilot.type(typed + "\n")
        assert (field.text, field.value, commits) == (typed, 2, [])
        assert reason in field.error
        assert pilot.find(field.error)
    field.blur()
    pilot.advance(0.3)
    assert field.border_color.resolve(ui.theme) == ui.theme.palette["bad"]
    field.focus()
    pilot.type("3\n")
    assert (field.error, commits, ui.root.overlay.children) == ("", [3], [])


def test_escape_or_leaving_it_empty_brings_the_value_back(ui, pilot, make, commits):
    field = make("uint8", 5)
    pilot.type("77")
    pilot.key("escape")
    assert (field.text, ui.focused) == ("5", None)
    field.focus()
    pilot.key("backspace")
    field.blur()
    assert (field.text, commits) == ("5", [])


def test_the_first_click_selects_the_number(pilot, make):
    field = make("uint16", 120)
    field.blur()
    pilot.click(field)
    pilot.type("9\n")
    assert field.value == 9


def test_keys_and_a_pad_step_it(pilot, make, commits):
    make("float64", step=0.1, maximum=1)
    for key in ("up", "up", "up", "page_up", "up", "down"):
        pilot.key(key)
    pilot.pad("left")
    assert commits == [0.1, 0.2, 0.3, 1.0, 0.9, 0.8]


def test_code_sets_it_silently_and_leaves_typing_alone(pilot, make, commits):
    field = make("uint8", 300)
    assert field.value == 255
    pilot.type("1")
    field.value = 255
    pilot.type("2")
    assert field.text == "12"
    field.maximum = 100
    field.configure(minimum=200, maximum=210)
    assert (field.text, field.value, commits) == ("200", 200, [])


def test_wrong_values_raise_at_the_assignment(make):
    field = make("int32", 1, maximum=10)
    for name, value in [("value", float("nan")), ("value", 1.5), ("minimum", 11), ("maximum", float("inf"))]:
        with pytest.raises(ValueError, match=name):
            setattr(field, name, value)
    with pytest.raises(TypeError, match="expected a number"):
        field.value = "3"
    assert (field.value, field.minimum, field.maximum) == (1, None, 10)


def test_a_number_that_does_not_fit_ends_in_an_ellipsis_until_it_is_edited(ui):
    field = ui.root.add(ui.create_float64_field(0.000123, size=(56, None)))
    shown = ui.screenshot()
    field.visible = False
    ui.add_stylesheet("Field { font-variant-numeric: tabular-nums; }")
    like = ui.root.add(ui.create_string_field(text="0.0…", size=(56, None)))
    assert (ui.screenshot() == shown).all()
    like.destroy()
    field.visible = True
    field.focus()
    assert field.text == "0.000123"


def test_its_unit_may_be_typed(ui, pilot):
    field = ui.root.add(ui.create_float64_field(unit="px"))
    field.focus()
    for letter in "12 Px":
        pilot.type(letter)
        assert not field.error
    pilot.key("enter")
    assert (field.value, field.text) == (12, "12")
    pilot.type("5%\n")
    assert field.value == 12 and field.error
