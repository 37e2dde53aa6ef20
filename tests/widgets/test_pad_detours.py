"""A pad gets past controls that take directions for themselves, to those beside them."""

import pytest

import sleek
from glazier import Column, Row

MAKERS = {
    "b": lambda ui: ui.create_button("Go"),
    "t": lambda ui: ui.create_toggle(),
    "n": lambda ui: ui.create_int32_field(size=(70, None)),
    "s": lambda ui: ui.create_slider(size=(70, None)),
    "v": lambda ui: ui.create_slider(orientation="vertical", size=(None, 70)),
    "c": lambda ui: sleek.StateButton(ui, ["On", "Off"]),
    "M": lambda ui: sleek.NumberSlider(ui, size=(110, None)),  # with its field under its slider
    "N": lambda ui: sleek.NumberSlider(ui, size=(170, None)),
}


def screen(ui, lines, outer=Column, inner=Row):
    """The controls that some letters stand for, in Tab order. Each word is a line."""
    made = [[MAKERS[letter](ui) for letter in word] for word in lines.split()]
    ui.root.add(ui.create_frame(*(ui.create_frame(*each, layout=inner()) for each in made), layout=outer()))
    return [control for each in made for control in each]


def walk(ui, pilot, controls, direction, start=0):
    """The numbers of the controls that one direction visits."""
    controls[start].focus()
    visited = []
    for _ in controls:
        visited.append(next(n for n, each in enumerate(controls) if ui.focused in each.walk()))
        pilot.pad(direction)
    return list(dict.fromkeys(visited))


@pytest.mark.parametrize("reading", ["ltr", "rtl"])
@pytest.mark.parametrize(
    "lines", ["nnn nnn", "st st st", "nb", "ctc", "bs bs b", "b M M b", "Mb Mb", "NN NN", "Nb Nb", "sss n"]
)
def test_up_and_down_visit_every_control_of_such_rows(ui, pilot, lines, reading):
    ui.root.direction = reading
    controls = screen(ui, lines)
    before = [getattr(each, "value", None) for each in controls]
    everything = list(range(len(controls)))
    assert walk(ui, pilot, controls, "down") == everything
    assert walk(ui, pilot, controls, "up", -1) == everything[::-1]
    assert [getattr(each, "value", None) for each in controls] == before


def test_a_column_of_sliders_is_walked_to_its_end_and_then_the_next(ui, pilot):
    assert walk(ui, pilot, screen(ui, "sss sss", Row, Column), "down") == [0, 1, 2, 3, 4, 5]


def test_up_stays_at_the_top_where_there_is_another_way_to_a_sidebar(ui, pilot):
    assert walk(ui, pilot, screen(ui, "bbb sbs", Row, Column), "up", 5) == [5, 4, 3]


def test_sliders_that_are_placed_by_hand_are_walked_by_their_places(ui, pilot):
    sliders = [ui.create_slider(size=(90, None), position=(x, y)) for y in (0, 40, 80) for x in (0, 120)]
    ui.root.extend(sliders[4:] + sliders[:4])
    assert walk(ui, pilot, sliders, "down") == [0, 1, 2, 3, 4, 5]


def test_left_and_right_get_past_upright_sliders(ui, pilot):
    assert walk(ui, pilot, screen(ui, "vvv b"), "right") == [0, 1, 2, 3]


def test_buttons_after_a_slider_are_still_walked_by_their_places(ui, pilot):
    assert walk(ui, pilot, screen(ui, "s bbb bbb"), "down") == [0, 1, 4]


def test_a_step_along_a_row_in_a_scroll_view_moves_focus_and_not_the_page(ui, pilot):
    slider, tall = MAKERS["s"](ui), ui.create_button("Go", size=(None, 60))
    row = ui.create_frame(slider, tall, layout=Row(align="center"))
    view = ui.root.add(
        ui.create_scroll_view(row, ui.create_frame(size=(9, 900)), layout=Column(), size=(200, 99))
    )
    slider.focus()
    pilot.pad("down")
    assert ui.focused is tall and view.scroll_offset == (0, 0)


def test_confirm_leads_from_a_number_sliders_handle_to_its_field(ui, pilot):
    screen(ui, "N")[0].focus()
    pilot.pad("confirm")
    assert ui.focused.takes_text
