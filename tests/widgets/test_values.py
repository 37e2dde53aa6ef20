import pytest
from hypothesis import given
from hypothesis import strategies as st

from glazier import Color
from sleek import ColorPicker, NumberSlider, ProgressBar
from sleek.values.color_picker import ColorField


def test_a_progress_bar_fills_its_share(ui, pilot, place):
    ui.theme.palette["accent"] = "#ff0000"
    bar = place(ProgressBar(ui, maximum=50, size=(200, 20)))
    for value, filled in ((20, 80), (-5, 0), (70, 200)):
        bar.value = value
        pilot.advance()
        red = ui.screenshot()[30, :, 0] > 200
        assert red.sum() == pytest.approx(filled, abs=2)
    with pytest.raises(ValueError, match=r"ProgressBar\.value"):
        bar.value = float("nan")
    assert bar.configure(value=0, maximum=0).fraction == 1


def test_a_busy_bar_moves_unless_motion_is_reduced(ui, pilot, place):
    place(ProgressBar(ui, value=None))

    def picture():
        ui.update(0.3)
        ui.draw()
        return ui.screenshot()

    assert (picture() != picture()).any()
    ui.reduced_motion = True
    assert (picture() == picture()).all()


def test_the_slider_and_its_field_agree(ui, pilot, place, heard):
    number = place(NumberSlider(ui, value=40, minimum=10, maximum=100, step=5, on_value_changed=heard))
    slider, field = number.children[:2]
    assert field.text == "40"
    slider.focus()
    pilot.pad("right")
    assert field.text == "45"
    for typed, expected in (("62", 60), ("500", 100), ("1e30", 100), ("abc", 100)):
        field.focus()
        pilot.key("ctrl+a")
        pilot.type(typed + "\n")
        assert slider.value == field.value == number.value == expected
    assert heard == [45, 60, 100]


def test_a_drag_gives_a_number_short_enough_to_show(ui, pilot, place, heard):
    number = place(NumberSlider(ui, on_value_changed=heard))
    slider, field = number.children[:2]
    pilot.click((slider.rect.x + 61, slider.rect.center[1]))
    assert heard == [number.value] == [float(field.text)]
    assert 0 < number.value < 1 and len(field.text) <= 5


def test_dragging_the_field_and_the_hue_picks_a_colour(ui, pilot, place, heard):
    picker = place(ColorPicker(ui, value="#808080", on_value_changed=heard))
    field = next(each for each in picker.walk() if isinstance(each, ColorField))
    pilot.click("Hue")
    assert heard == []
    pilot.drag(field, (399, 0))
    assert picker.value == heard[-1] == Color(0, 255, 255, 255)
    assert pilot.find("Colour").text == "#00ffff"


def test_a_pad_takes_hold_of_the_field_and_lets_go(ui, pilot, place):
    picker = place(ColorPicker(ui, value="red"))
    picker.focus()
    for button in ("confirm", "down", "down", "cancel", "down"):
        pilot.pad(button)
    assert picker.value == Color(235, 0, 0, 255)
    assert ui.focused.accessible_name == "Hue"


def test_colours_are_read_as_people_type_them(ui, pilot, place):
    picker = place(ColorPicker(ui, has_alpha=True))
    entry = pilot.find("Colour")
    entry.focus()
    typed = {" FF8800 ": "#ff8800", "#0f08": "#00ff0088", "Teal": "#008080", "rgb(1, 2, 3)": "#010203"}
    for text, expected in typed.items():
        pilot.key("ctrl+a")
        pilot.type(text + "\n")
        assert entry.text == expected
    pilot.key("ctrl+a")
    pilot.type("#12\n")
    assert picker.value == Color(1, 2, 3, 255) and "not a colour" in entry.tooltip


def test_any_colour_comes_back_exactly(ui):
    picker = ColorPicker(ui)

    @given(st.tuples(*[st.integers(0, 255)] * 4))
    def check(channels):
        picker.value = channels
        assert picker.value == channels

    check()


def test_a_number_slider_takes_its_own_unit(ui, pilot):
    slider = ui.root.add(NumberSlider(ui, 80, maximum=100, unit="%"))
    next(each for each in slider.children if each.takes_text).focus()
    pilot.type("50%\n")
    assert slider.value == 50


def test_a_short_drag_for_a_colour_goes_on_though_its_first_change_moves_the_picker(ui, pilot):
    picker = ui.root.add(ColorPicker(ui, "#804040", position=(10, 10)))
    x, y = next(each for each in picker.walk() if type(each).__name__ == "ColorField").rect.center
    pilot.pointer_down((x, y))
    colors = set()
    picker.on_value_changed.connect(lambda _, color: (colors.add(color), picker.configure(position=(40, 10))))
    for moved in (2, 4, 6):
        pilot.move((x + moved, y))
    assert len(colors) == 3


def test_line_breaks_make_no_bar_or_slider_taller(ui, place):
    for make in (
        lambda text: ProgressBar(ui, 0.5, text=text, size=(200, None)),
        lambda text: NumberSlider(ui, unit=text),
    ):
        assert place(make("x\n\nAdmin")).rect.height == place(make("x")).rect.height
