"""A pad gets past controls that take directions for themselves, to those beside them."""

import pytest

import sleek
from glazier import Column, Grid, Row
from glazier.input import steering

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


def count_looks(monkeypatch):
    """A list that grows with each search for the nearest control."""
    looks, look = [], steering.nearest_towards
    monkeypatch.setattr(steering, "nearest_towards", lambda *given: looks.append(given) or look(*given))
    return looks


def assert_all_reach_all(ui, pilot, controls):
    """By pressing every direction after every run of presses that came to something new."""

    def follow(start, presses):
        start.focus()
        for direction in presses:
            pilot.pad(direction)
        return ui.focused, ui.engine.input.focus.on_detour

    for start in controls:
        routes, seen = [[]], {follow(start, [])}
        for route in routes:
            for direction in ("up", "down", "left", "right"):
                if (end := follow(start, [*route, direction])) not in seen:
                    seen.add(end)
                    routes.append([*route, direction])
        assert {each for each, _ in seen} >= set(controls)


def test_a_control_that_every_direction_passes_by_is_reached(ui, pilot):
    controls = [
        ui.create_slider(orientation="vertical", size=(None, 100)),
        ui.create_toggle("T"),
        ui.create_int32_field(size=(80, None)),
        sleek.Dropdown(ui, ["a", "b"]),
        ui.create_button("Reset"),
    ]
    cells = controls[0], ui.create_label("Label"), *controls[1:]
    ui.root.add(ui.create_frame(*cells, layout=Grid(["auto"] * 3, gap=8, align="start")))
    assert_all_reach_all(ui, pilot, controls)


@pytest.mark.parametrize("panes", ["ss ss", "s s s", "sb s", "ssssssss ssssssss"])
def test_the_dividers_between_columns_of_sliders_are_reached(ui, pilot, panes):
    columns = [
        ui.create_frame(*(MAKERS[each](ui) for each in word), layout=Column()) for word in panes.split()
    ]
    splitter = ui.root.add(sleek.Splitter(ui, *columns, size=(380, 280)))
    pilot.advance()
    assert_all_reach_all(ui, pilot, [each for each in splitter.walk() if each.focusable])


def test_a_column_that_nothing_leads_to_is_reached_on_a_large_screen(ui, pilot):
    assert walk(ui, pilot, screen(ui, "bbs ssntt ss snbbs", Row, Column), "down", 7)[:2] == [7, 8]


def test_a_sidebar_does_not_search_a_page_that_is_scrolled_away(ui, pilot, monkeypatch):
    side = MAKERS["b"](ui)
    page = ui.create_scroll_view(*(MAKERS["s"](ui) for _ in range(60)), layout=Column(), size=(200, 200))
    ui.root.add(ui.create_frame(side, page, layout=Row(align="end")))
    page.scroll_to_bottom()
    side.focus()
    looks = count_looks(monkeypatch)
    pilot.pad("down")
    assert len(looks) == 1


def test_a_detour_still_comes_to_what_the_press_would_have_led_to(ui, pilot):
    controls = screen(ui, "ss ss", Row, Column)
    controls.append(ui.root.add(MAKERS["s"](ui).configure(position=(0, 200))))
    assert walk(ui, pilot, controls, "down") == [0, 1, 2, 3, 4]
    assert_all_reach_all(ui, pilot, controls)


def test_down_passes_over_the_controls_in_a_lists_rows(ui, pilot):
    def build(row):
        row.add(MAKERS["s"](ui))
        return lambda item: None

    controls = [sleek.VirtualList(ui, [1], build_row=build, size=(200, 99)), MAKERS["b"](ui)]
    ui.root.add(ui.create_frame(*controls, layout=Column()))
    controls[0].configure(current_index=0).focus()
    pilot.pad("down")
    assert ui.focused is controls[1]


@pytest.mark.parametrize(("start", "most"), [(205, 3), (219, 3), (399, 1)])
def test_a_step_in_a_large_grid_looks_round_only_a_few_times(ui, pilot, monkeypatch, start, most):
    buttons = [ui.create_button(size=(14, 14)) for _ in range(400)]
    ui.root.add(ui.create_frame(*buttons, layout=Grid(columns=20)))
    buttons[start].focus()
    looks = count_looks(monkeypatch)
    pilot.pad("down")
    assert ui.focused is buttons[min(start + 20, 399)] and len(looks) <= most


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


@pytest.mark.parametrize("reading", ["ltr", "rtl"])
def test_columns_of_sliders_that_were_made_bottom_up_are_walked_from_the_top(ui, pilot, reading):
    ui.root.direction = reading
    columns = (0, 120) if reading == "ltr" else (120, 0)
    sliders = [ui.create_slider(size=(90, None), position=(x, y)) for x in columns for y in (0, 40, 80)]
    ui.root.extend(sliders[2::-1] + sliders[:2:-1])
    assert walk(ui, pilot, sliders, "down") == [0, 1, 2, 3, 4, 5]
    assert_all_reach_all(ui, pilot, sliders)


def test_rows_of_upright_sliders_that_are_placed_by_hand_are_walked_along(ui, pilot):
    sliders = [MAKERS["v"](ui).configure(position=(x, y)) for y in (0, 100) for x in (0, 40, 80)]
    ui.root.extend(sliders[2::-1] + sliders[:2:-1])
    assert walk(ui, pilot, sliders, "right") == [0, 1, 2, 3, 4, 5]


def test_up_from_the_top_slider_goes_to_the_sidebar_button_level_with_it(ui, pilot):
    controls = screen(ui, "bbb sssssss", Row, Column)
    assert walk(ui, pilot, controls, "up", 4) == [4, 3, 0]
    assert_all_reach_all(ui, pilot, controls)


def test_moves_are_plain_again_after_a_detour_that_cuts_nothing_off(ui, pilot):
    buttons = [MAKERS["b"](ui) for _ in range(7)]
    top, bottom = (
        ui.create_frame(*pair, layout=Row(justify="space_between")) for pair in (buttons[:2], buttons[5:])
    )
    menu = ui.create_frame(*buttons[2:5], layout=Column(align="center"))
    ui.root.add(ui.create_frame(top, menu, bottom, layout=Column(), size=(400, None)))
    assert walk(ui, pilot, buttons, "down", 1) in ([1, 2, 3, 4, 5], [1, 2, 3, 4, 6])
    pilot.pad("up")
    assert ui.focused in buttons[:2]
    assert_all_reach_all(ui, pilot, buttons)


@pytest.mark.parametrize("zoom", [1, 3])
def test_up_and_down_keep_to_a_column_of_a_zoom_view(ui, pilot, zoom):
    nodes = [MAKERS["b"](ui).configure(position=(x, y)) for y in (10, 70, 130) for x in (10, 110, 210)]
    view = sleek.ZoomView(ui, *nodes, size=(300, 180), zoom=zoom)
    top, bottom = MAKERS["b"](ui), MAKERS["b"](ui)
    ui.root.add(ui.create_frame(top, view, bottom, layout=Column(align="start")))
    top.focus()
    for direction, expected in (("down", [view, *nodes[::3], bottom]), ("up", [*nodes[6::-3], top])):
        for each in expected:
            pilot.pad(direction)
            assert ui.focused is each


def test_a_control_that_is_panned_out_of_sight_is_not_where_its_rectangle_says(ui, pilot):
    view = sleek.ZoomView(ui, MAKERS["b"](ui).configure(position=(0, 200)), size=(300, 100))
    bottom = MAKERS["b"](ui)
    ui.root.add(ui.create_frame(view, bottom, layout=Column(align="start")))
    bottom.focus()
    pilot.pad("down")
    assert ui.focused is bottom


def test_up_starts_at_the_last_row_in_view_of_a_list_with_no_current_row(ui, pilot):
    rows = ui.root.add(sleek.VirtualList(ui, range(20), row_height=30, size=(200, 100)))
    rows.focus()
    pilot.pad("up")
    assert rows.current_index == 2
