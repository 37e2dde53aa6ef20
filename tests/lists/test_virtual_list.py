"""The virtual list and grid: recycling, selection, keys, and holding still."""

import numpy as np
import pytest

import glazier
from glazier.testing import Pilot
from sleek import VirtualGrid, VirtualList


def make(ui, items, kind=VirtualList, **props):
    return ui.root.add(kind(ui, items, **{"size": (300, 200), **props}))


def in_view(view):
    """Each visible item, and how far down the view it is."""
    _, top, _, height = view.rect
    places = {row.item: (row.rect.y - top, row.rect.height) for row in view.rows}
    return {item: y for item, (y, tall) in places.items() if y < height and y + tall > 0}


def record(signal):
    calls = []
    signal.connect(lambda _, value: calls.append(value))
    return calls


def uneven(row):
    box = row.add(row.ui.create_frame())
    return lambda item: box.configure(size=(10, 10 + item * 37 % 60))


class Counting:
    def __init__(self, length):
        self.length, self.reads = length, 0

    def __len__(self):
        return self.length

    def __getitem__(self, index):
        self.reads += 1
        return range(self.length)[index] % 1000


@pytest.mark.parametrize("row_height", [28, None])
def test_a_million_rows_cost_what_a_thousand_do(ui, pilot, row_height):
    def work(length):
        items = Counting(length)
        view = make(ui, items, row_height=row_height)
        view.scroll_to_index(length - 500)
        pilot.move(view)
        pilot.advance(0)
        counts = []
        for _ in range(5):
            pilot.wheel(dy=1)
            pilot.advance(0)
            counts.append((ui.stats.laid_out, ui.stats.painted, ui.stats.drawn, ui.stats.elements))
        view.destroy()
        return items.reads, counts

    few, many = work(1000), work(1_000_000)
    assert few == many
    assert many[0] < 80


@pytest.mark.parametrize("scale", [1, 1.5])
def test_the_millionth_row_is_as_sharp_as_the_first(backend, scale):
    with glazier.create(backend, size=(300, 200), pixels_per_point=scale, headless=True) as ui:
        view = make(ui, ["Sharp? Illegal 1|l"] * 1_000_000, size=(190, 120))
        Pilot(ui).advance(0)

        def pixels(index):
            view.scroll_to_index(index)
            x, y, _, height = next(row for row in view.rows if row.index == index).rect
            Pilot(ui).advance(0)
            return ui.screenshot()[round(y * scale) : round((y + height) * scale), round(x * scale) + 8 : 200]

        first = pixels(0)[:, :150].copy()
        assert np.ptp(first[..., 0]) > 150
        assert np.array_equal(first, pixels(999_999)[:, :150])


@pytest.mark.parametrize("row_height", [28, None])
def test_the_scrollbar_reaches_both_ends(ui, pilot, row_height):
    view = make(ui, range(1_000_000), row_height=row_height, build_row=uneven)
    pilot.drag((295, 12), (295, 260))
    last = view.rows[-1]
    assert (last.item, last.rect.y + last.rect.height) == (999_999, pytest.approx(196))
    pilot.drag((295, 188), (295, -20))
    assert in_view(view)[0] == 4


def test_adding_500_rows_is_one_layout_pass(ui, pilot):
    items, shown = [], []
    view = make(ui, items, build_row=lambda row: shown.append)
    pilot.advance(0)
    for number in range(500):
        items.append(number)
        view.refresh()
    assert shown == []
    pilot.advance(0)
    assert shown == list(range(8))
    assert ui.stats.laid_out < 30
    pilot.advance(0)
    assert (ui.stats.laid_out, ui.stats.painted, ui.stats.styled) == (0, 0, 0)


def test_adding_500_elements_to_a_column_is_one_layout_pass(ui, pilot):
    column = ui.root.add(ui.create_scroll_view(layout=glazier.Column(), size=(300, 200)))
    pilot.advance(0)
    for number in range(500):
        column.add(ui.create_label(f"Row {number}"))
    pilot.advance(0)
    assert 500 <= ui.stats.laid_out < 520


def test_a_wheel_step_over_unmeasured_rows_moves_exactly_one_step(ui, pilot):
    view = make(ui, range(60), row_height=None, build_row=uneven)
    view.scroll_to_bottom()
    while view.scroll_offset[1] > 48:
        before = in_view(view)
        pilot.wheel(view, dy=-1)
        after = in_view(view)
        assert {after[item] - before[item] for item in before.keys() & after} == {48}


def test_a_finger_drags_measured_rows_without_jumps_or_selecting(ui, pilot):
    view = make(ui, range(5000), row_height=None, build_row=uneven)
    view.scroll_to_index(3000)
    pilot.pointer_down((100, 5))
    pilot.move((100, 20))
    for y in range(40, 280, 20):
        before = in_view(view)
        pilot.move((100, y))
        after = in_view(view)
        assert {after[item] - before[item] for item in before.keys() & after} == {20}
    pilot.pointer_up()
    assert view.selected_items == []


def test_the_view_and_the_selection_follow_their_items(ui):
    items = [{"number": number} for number in range(500)]
    view = make(ui, items, selected_indices=[203])
    view.scroll_offset = (0, 5610)
    before = [(row.item["number"], row.rect.y) for row in view.rows]
    del items[10:50]
    items.insert(0, {"number": -1})
    items.pop()
    view.refresh()
    assert [(row.item["number"], row.rect.y) for row in view.rows] == before
    assert (view.selected_indices, view.selected_items) == ([164], [{"number": 203}])


def test_a_key_matches_fresh_copies(ui):
    view = make(ui, [{"id": n} for n in range(99)], key=lambda item: item["id"], selected_indices=[7])
    view.items = [{"id": n, "ping": 1} for n in reversed(range(99))]
    assert view.selected_items == [{"id": 7, "ping": 1}]


def test_equal_items_stay_apart(ui):
    view = make(ui, list("abab"), selection_mode="multiple", selected_indices=[0, 2])
    view.items = list("xxbabaxxx")
    assert view.selected_indices == [3, 5]


def test_a_sequence_that_shrank_unannounced_is_not_read_past_its_end(ui, pilot):
    items = list(range(100))
    view = make(ui, items, selected_indices=[90])
    pilot.advance(0)
    del items[3:]
    pilot.wheel(view, dy=5)
    assert (list(in_view(view)), view.selected_items) == ([0, 1, 2], [])


def test_clicks_select_and_a_double_click_activates(ui, pilot):
    view = make(ui, list("abcdef"))
    changes, used, menus = map(record, (view.on_selection_changed, view.on_activated, view.on_right_clicked))
    pilot.click("b")
    pilot.click("c")
    assert used == []
    pilot.click("c")
    pilot.click("e", "right")
    view.selected_indices = [0]
    assert (changes, used, menus) == ([["b"], ["c"], ["e"]], ["c"], ["e"])


def test_without_selection_one_click_activates(ui, pilot):
    view = make(ui, list("abc"), selection_mode="none")
    used = record(view.on_activated)
    pilot.click("b")
    assert (used, view.selected_items) == (["b"], [])


def test_a_press_does_not_land_on_the_item_that_took_its_place(ui, pilot):
    view = make(ui, ["keep"], selection_mode="none")
    used = record(view.on_activated)
    pilot.pointer_down("keep")
    view.items = ["delete everything"]
    pilot.advance(0)
    pilot.pointer_up()
    assert used == []


def test_multiple_selection(ui, pilot):
    view = make(ui, list("abcdef"), selection_mode="multiple")

    def click(caption, modifier):
        pilot.key_down(modifier)
        pilot.click(caption)
        pilot.key_up(modifier)
        return "".join(view.selected_items)

    pilot.click("b")
    assert [click("d", "shift"), click("f", "ctrl"), click("c", "ctrl")] == ["bcd", "bcdf", "bdf"]
    steps = {"down": "d", "shift+down": "de", "ctrl+home": "de", "space": "ade", "ctrl+a": "abcdef"}
    for key, expected in steps.items():
        pilot.key(key)
        assert "".join(view.selected_items) == expected
    view.selection_mode = "single"
    assert view.selected_items == ["a"]


def test_the_pad_builds_a_multiple_selection(ui, pilot):
    view = make(ui, list("abcdef"), selection_mode="multiple")
    view.focus()
    for button in ("down", "y", "down", "down", "y"):
        pilot.pad(button)
    assert view.selected_items == ["a", "c"]


@pytest.mark.parametrize("row_height", [28, None])
def test_keys_and_pad_reach_rows_that_are_not_yet_made(ui, pilot, row_height):
    above = ui.root.add(ui.create_button("Above"))
    view = make(ui, range(1_000_000), position=(0, 50), row_height=row_height, build_row=uneven)
    used, scrolls = record(view.on_activated), record(view.on_scrolled)
    view.focus()
    for _ in range(12):
        pilot.pad("down")
    pilot.pad("confirm")
    assert 11 in in_view(view)
    pilot.key("end")
    pilot.key("up")
    pilot.key("enter")
    pilot.key("page_up")
    assert 999_990 < view.current_index < 999_998
    assert in_view(view)[view.current_index] >= 0
    assert (used, bool(scrolls)) == ([11, 999_998], True)
    pilot.key("home")
    pilot.key("up")
    assert ui.focused is above


def test_focus_does_not_stay_on_a_recycled_control(ui, pilot):
    def build(row):
        button = row.add(ui.create_button())
        return lambda item: button.configure(text=f"Kick {item}")

    view = make(ui, range(100), build_row=build)
    pilot.find("Kick 1").focus()
    pilot.wheel(view, dy=10)
    assert ui.focused is view


def test_the_grid_reflows_around_what_is_seen_and_moves_in_two_directions(ui, pilot):
    grid = make(ui, range(1_000_001), VirtualGrid, min_column_width=80, row_height=50)
    grid.focus()
    for key in ("down", "down", "right", "right", "right"):
        pilot.key(key)
    assert grid.selected_items == [5]
    first, second = (row.rect for row in grid.rows[:2])
    assert (first.x, second.x - first.x - first.width, second.y) == (10, pytest.approx(8), first.y)
    grid.scroll_offset = (0, 1_000_000)
    item, y = next(iter(in_view(grid).items()))
    grid.size = (390, 200)
    assert in_view(grid)[item] == y
    assert len({row.rect.x for row in grid.rows}) == 4
    pilot.key("end")
    assert 1_000_000 in in_view(grid)


@pytest.mark.parametrize("without", [set(), {"automatic_layout", "depth"}])
def test_a_list_with_no_size_makes_few_rows(backend, without):
    with glazier.create(backend, size=(400, 400), headless=True, without=without) as ui:
        view = VirtualList(ui, range(1_000_000), grow=1)
        ui.root.add(ui.create_scroll_view(view, layout=glazier.Column(), size_scale=(1, 1)))
        Pilot(ui).click("3")
        assert view.selected_items == [3]
        assert len(view.rows) < 20


def test_rows_follow_a_change_of_font(ui):
    view = make(ui, range(1000), row_height=None)
    view.scroll_offset = (0, 9000)
    item, y = next(iter(in_view(view).items()))
    view.font_size = 30
    assert in_view(view)[item] == y
    first, second = (row.rect for row in view.rows[:2])
    assert second.y - first.y == first.height > 40


@pytest.mark.parametrize(
    "signal", ["on_selection_changed", "on_activated", "on_right_clicked", "on_scrolled"]
)
def test_a_handler_may_destroy_it(ui, pilot, signal):
    pilot.advance(0)
    alive = ui.stats.elements
    view = make(ui, range(100), **{signal: lambda view, _: view.destroy()})
    for button in ("left", "left", "right"):
        pilot.click((50, 50), button)
    pilot.key("end")
    pilot.advance(0)
    assert (view.destroyed, ui.stats.elements) == (True, alive)
    with pytest.raises(glazier.DestroyedElementError):
        _ = view.items


def test_showing_an_item_may_load_more_or_destroy_the_list(ui, pilot):
    items = list(range(4))

    def show(item):
        if item == 60:
            view.destroy()
        elif item == len(items) - 1:
            items.extend(range(len(items), len(items) + 20))
            view.refresh()

    view = make(ui, items, build_row=lambda row: show)
    assert list(in_view(view)) == list(range(7))
    for _ in range(40):
        pilot.wheel((50, 50), dy=1)
    assert view.destroyed


@pytest.mark.parametrize(
    ("props", "error", "words"),
    [
        ({"items": iter(())}, TypeError, "convert it with list"),
        ({"items": "abc"}, TypeError, "VirtualList.items"),
        ({"items": range(10**9)}, glazier.LimitError, "past the limit"),
        ({"row_height": 0}, ValueError, "row_height: expected from 1"),
        ({"selection_mode": "multi"}, ValueError, "Did you mean 'multiple'"),
        ({"selected_indices": [0, 1]}, ValueError, "cannot select 2"),
        ({"selected_indices": 1}, TypeError, "expected a list"),
        ({"selected_items": [9]}, ValueError, "9 is not in the list"),
        ({"current_index": 3}, IndexError, "no item 3 among 3"),
        ({"build_row": lambda row: None}, TypeError, "must return the function"),
    ],
)
def test_bad_values_are_refused(ui, props, error, words):
    with pytest.raises(error, match=words):
        _ = ui.root.add(VirtualList(ui, **{"items": [1, 2, 3], "size": (99, 99), **props})).rows


def test_rows_that_are_destroyed_are_made_again(ui):
    view = make(ui, range(100))
    view.rows[2].destroy()
    assert list(in_view(view)) == list(range(7))
    view.destroy_children()
    assert list(in_view(view)) == list(range(7))


def test_a_finger_scrolls_a_list_that_is_turned_on_its_side(ui, pilot):
    view = ui.root.add(VirtualList(ui, range(100), size=(200, 200), position=(99, 50), rotation=90))
    pilot.touch(view.to_window((100, 170)), view.to_window((100, 50)))
    assert view.scroll_offset[1] == pytest.approx(120)


def test_a_pad_goes_into_a_row_down_its_buttons_and_back(ui, pilot):
    def build(row):
        button = row.add(ui.create_button())
        return lambda item: button.configure(text=str(item))

    view = make(ui, range(45), build_row=build, row_height=40)
    view.current_index = 1
    view.focus()
    pilot.pad("right")
    for item in range(1, 15):
        assert ui.focused.text == str(item)
        pilot.pad("down")
        pilot.advance(0.1)
    pilot.pad("left")
    assert (ui.focused, view.current_index) == (view, 15)


@pytest.mark.parametrize("wraps", [False, True])
@pytest.mark.parametrize("row_height", [20, 40, 100, None])
@pytest.mark.parametrize("kinds", [["slider"], ["slider", "button"]])
def test_each_press_goes_on_into_rows_that_are_yet_to_be_made(ui, pilot, row_height, kinds, wraps):
    def build(row):
        made = [row.add(getattr(ui, f"create_{kind}")(size=(90, 18))) for kind in kinds]
        return lambda item: [each.configure(name=f"{item} {at}") for at, each in enumerate(made)]

    view = VirtualList(
        ui, range(16), build_row=build, row_height=row_height, size=(300, 130), wraps_focus=wraps
    )
    top, bottom = ui.create_button(name="top"), ui.create_button(name="bottom")
    ui.root.add(ui.create_frame(top, view, bottom, layout=glazier.Column()))
    view.focus()
    pilot.pad("right")
    names = [f"{item} {at}" for item in range(16) for at in range(len(kinds))]
    for direction, expected in (("down", names[1:]), ("up", names[-2::-1])):
        assert [pilot.pad(direction) and ui.focused.name for _ in expected] == expected
