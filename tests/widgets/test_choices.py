from enum import Enum

import pytest

from glazier import Column
from sleek import Dropdown, RadioGroup, StateButton
from sleek.choices.dropdown import DropdownList

OPTIONS = ("Low", "Medium", "High")


def open_list(ui):
    return next((each for each in ui.root.walk() if isinstance(each, DropdownList)), None)


@pytest.mark.parametrize("kind", [Dropdown, RadioGroup, StateButton])
def test_every_choice_keeps_value_index_and_options_in_step(ui, place, heard, kind):
    choice = place(kind(ui, OPTIONS, value="High", on_value_changed=heard))
    assert choice.index == 2
    choice.options = ["High", "Ultra"]
    assert (choice.value, choice.index) == ("High", 0)
    choice.options = [1, 2]
    assert choice.value == 1
    choice.value = None
    choice.options = [3, 4]
    assert choice.index is None
    choice.options = []
    assert (choice.value, heard) == (None, [])
    choice.options = OPTIONS
    with pytest.raises(ValueError, match=rf"{kind.__name__}\.value.*Did you mean 'Medium'"):
        choice.value = "Meduim"
    with pytest.raises(ValueError, match="out of range"):
        choice.index = 3
    with pytest.raises(TypeError, match="expected a list"):
        choice.options = "Low"
    assert (choice.options, choice.value) == (OPTIONS, "Low")


def test_options_are_any_objects(ui, pilot, place, heard):
    Mode = Enum("Mode", "EASY HARD")
    place(Dropdown(ui, Mode, caption=lambda mode: mode.name.title(), on_value_changed=heard))
    pilot.click("Easy")
    pilot.click("Hard")
    assert heard == [Mode.HARD]


def test_a_state_button_cycles_both_ways(ui, pilot, place, heard):
    button = place(StateButton(ui, OPTIONS, on_value_changed=heard))
    pilot.click("Low")
    pilot.click((30, button.rect.center[1]))
    button.focus()
    pilot.key("left")
    pilot.pad("right")
    pilot.pad("confirm")
    assert heard == ["Medium", "Low", "High", "Low", "Medium"]


@pytest.mark.parametrize(("segmented", "onwards"), [(False, "down"), (True, "right")])
def test_a_radio_group_is_chosen_from_by_pointer_and_pad(ui, pilot, place, heard, segmented, onwards):
    place(RadioGroup(ui, OPTIONS, segmented=segmented, on_value_changed=heard))
    pilot.click("Low")
    pilot.click("Medium")
    pilot.pad(onwards)
    assert heard == ["Medium"]
    pilot.pad("confirm")
    assert heard == ["Medium", "High"]


def test_an_option_that_covers_a_button_leaves_it_silent(ui, pilot, place, heard):
    dropdown = place(Dropdown(ui, OPTIONS))
    under = ui.root.add(ui.create_button("Under", position=(20, 56), size=(200, 120), on_clicked=heard))
    pilot.click(dropdown)
    x, y = pilot.find("Medium").rect.center
    assert under.rect.y < y < under.rect.y + under.rect.height
    pilot.click((x, y))
    assert (dropdown.value, dropdown.is_open, heard) == ("Medium", False, [])


def test_a_click_outside_only_closes_the_list(ui, pilot, place, heard):
    dropdown = place(Dropdown(ui, OPTIONS, on_value_changed=heard))
    other = ui.root.add(ui.create_button("Other", position=(300, 20), on_clicked=heard))
    pilot.advance()
    before = ui.stats.elements
    for outside in (other, dropdown, (390, 290)):
        pilot.click(dropdown)
        assert pilot.click(outside)
        pilot.advance()
        assert (dropdown.is_open, heard, ui.stats.elements) == (False, [], before)


def test_destroying_an_open_dropdown_takes_its_list(ui, pilot, place):
    dropdown = place(Dropdown(ui, OPTIONS))
    pilot.click(dropdown)
    popup = open_list(ui)
    dropdown.destroy()
    assert popup.destroyed and ui.root.overlay.children == []
    assert not pilot.click((60, 80))


def test_a_list_is_full_size_in_a_short_panel(ui, pilot, place, heard):
    dropdown = Dropdown(ui, OPTIONS, on_value_changed=heard)
    panel = place(ui.create_box(dropdown, layout=Column(), size=(200, 40), clip=True))
    pilot.click(dropdown)
    popup = open_list(ui)
    assert popup.rect.height > 80 and popup.rect.width == panel.rect.width
    pilot.click("High")
    assert heard == ["High"]


def test_a_list_stays_in_a_small_window_and_fits_its_captions(ui, pilot):
    dropdown = Dropdown(ui, ["A", "A caption that is much longer than the first", *range(50)])
    ui.root.add(dropdown).position = (250, 140)
    pilot.click(dropdown)
    x, y, width, height = open_list(ui).rect
    assert width > 300 and x >= 0 and y >= 0 and x + width <= 400 and y + height <= 300


def test_a_dropdown_by_keys_and_pad(ui, pilot, place, heard):
    dropdown = place(Dropdown(ui, OPTIONS, value="Medium", on_value_changed=heard))
    dropdown.focus()
    for key in ("enter", "down", "escape"):
        pilot.key(key)
    assert (heard, dropdown.is_open, ui.focused) == ([], False, dropdown)
    for button in ("confirm", "up", "confirm"):
        pilot.pad(button)
    assert (heard, dropdown.is_open, ui.focused) == (["Low"], False, dropdown)


def test_a_clicked_dropdown_leaves_the_keys_to_the_game_afterwards(ui, pilot, place):
    place(Dropdown(ui, OPTIONS))
    pilot.click("Low")
    pilot.click("High")
    assert not pilot.key("space")


def test_typing_finds_an_option(ui, pilot, place):
    dropdown = place(Dropdown(ui, ["Nepal", "New York", "New Zealand", "Norway", "Peru"]))
    for typed, expected in (("new z", "New Zealand"), ("p", "Peru"), ("nn", "New York"), ("x", "New York")):
        dropdown.open()
        assert pilot.type(typed)
        pilot.key("enter")
        assert dropdown.value == expected


def test_a_long_list_makes_a_screenful_and_opens_at_the_value(ui, pilot, place):
    captioned = []
    dropdown = place(
        Dropdown(ui, range(100_000), value=76_543, caption=lambda n: captioned.append(n) or str(n))
    )
    pilot.click(dropdown)
    pilot.advance()
    assert ui.stats.elements < 80 and len(captioned) < 300
    pilot.click("76542")
    assert dropdown.value == 76_542


def test_options_may_change_while_the_list_is_open(ui, pilot, place):
    dropdown = place(Dropdown(ui, OPTIONS))
    pilot.click(dropdown)
    dropdown.options = ["One", "Two"]
    pilot.click("Two")
    assert dropdown.value == "Two"
    dropdown.options = []
    pilot.click(dropdown)
    assert not dropdown.is_open


def test_the_list_of_a_dropdown_on_glass_is_glass(ui, pilot, place):
    place(ui.create_box(Dropdown(ui, OPTIONS), classes="glass"))
    pilot.click("Low")
    assert "glass-dynamic" in open_list(ui).classes


@pytest.mark.parametrize("event", ["on_focus_changed", "on_resized"])
def test_a_handler_may_destroy_a_dropdown_while_it_opens(ui, pilot, event):
    dropdown = ui.root.add(Dropdown(ui, ["A", "B"]))
    dropdown.focus()
    pilot.advance()
    getattr(dropdown, event).connect(lambda *_: dropdown.destroy())
    dropdown.size = (222, 44)
    dropdown.activate()
    ui.draw()
    assert (dropdown.destroyed, ui.root.overlay.children) == (True, [])
