"""What is in progress belongs to its item: fresh data leaves it alone, and it ends when the item goes."""

from dataclasses import dataclass
from operator import itemgetter

import pytest

import glazier
from sleek import (
    ColorPicker,
    ConfirmButton,
    ContextMenu,
    Dropdown,
    InventoryGrid,
    Item,
    MenuItem,
    RadioGroup,
    Table,
    TableColumn,
    VirtualList,
)


def players(*numbers):
    return [{"id": number, "name": f"Player {number}"} for number in numbers or range(1, 30)]


@pytest.fixture
def roster(ui, heard):
    def build_row(row):
        def open_menu(button):
            ContextMenu(ui, MenuItem(ui, "Ban", on_clicked=lambda _: heard(row.item["id"]))).open(button)

        name = row.add(ui.create_label(grow=1, blocks_pointer=True))
        name.on_drag_ended.connect(lambda _, taken: heard((row.item["id"], taken)))
        row.add(ui.create_button("Kick", on_clicked=lambda _: heard(row.item["id"])))
        row.add(ui.create_button("More", on_clicked=open_menu))
        note = row.add(ui.create_string_field(size=(60, None)))

        def show(player):
            name.text, name.drag_payload, note.text = player["name"], player, player.get("note", "")

        return show

    view = VirtualList(ui, players(), build_row=build_row, key=itemgetter("id"), row_height=36)
    return ui.root.add(view).configure(size=(380, 150))


def test_a_rows_menu_closes_when_its_item_leaves_and_follows_it_otherwise(ui, pilot, roster, heard):
    pilot.click(roster.rows[1].children[2])
    roster.items = players()[::-1]
    pilot.click("Ban")
    pilot.click(roster.rows[1].children[2])
    gone = roster.rows[1].item
    roster.items = [player for player in roster.items if player is not gone]
    assert (heard, ui.root.overlay.children) == ([2], [])


@pytest.mark.parametrize("in_place", [False, True])
def test_a_press_does_not_reach_who_took_the_place(pilot, roster, heard, in_place):
    pilot.pointer_down(roster.rows[1].children[1])
    if in_place:
        roster.items[1].update(id=99, name="Eve")
    else:
        roster.items[1] = {"id": 99, "name": "Eve"}
    roster.refresh()
    pilot.advance(0)
    pilot.pointer_up()
    assert heard == []


def test_a_drag_outlives_scrolling_and_ends_with_its_item(ui, pilot, roster, heard):
    bag = ui.root.add(ui.create_box(position=(0, 200), size=(100, 80), accepts_drop=bool))
    for change in (lambda: roster.scroll_to_index(25), lambda: roster.configure(items=players(2, 3))):
        roster.scroll_to_index(0)
        pilot.pointer_down(roster.rows[0].children[0])
        pilot.move(bag)
        change()
        pilot.advance(0)
        pilot.pointer_up()
    assert heard == [(1, True), (1, False)]


def test_typing_outlives_fresh_data_and_scrolling_but_not_new_text(ui, pilot, roster):
    note = roster.rows[1].children[3]
    pilot.click(note)
    pilot.type("af")
    roster.items = [player | {"ping": 40} for player in players()]
    roster.scroll_to_index(25)
    roster.refresh()
    pilot.advance(0.1)
    assert roster.scroll_offset[1] > 500
    pilot.type("k")
    assert (note.text, note.parent.item["id"]) == ("afk", 2)
    roster.items = [player | {"note": "banned"} for player in players()]
    pilot.advance(0)
    assert note.text == "banned"


def test_a_second_click_on_a_newcomer_is_no_double_click(ui, pilot, heard):
    view = ui.root.add(VirtualList(ui, ["Bob", "Cy"], size=(200, 100), on_activated=heard))
    pilot.click("Bob")
    view.items = ["Eve", "Cy"]
    pilot.click()
    view.items[0] = "Mallory"  # with no refresh, so the player still sees Eve
    pilot.click()
    assert heard == []


@dataclass
class Server:
    name: str


@pytest.mark.parametrize("key", [None, lambda server: server.name])
@pytest.mark.parametrize("sort_column", [None, "Name"])
def test_a_table_that_is_refreshed_during_every_press_loses_no_click(ui, pilot, key, sort_column):
    def servers():
        return [Server(name) for name in "CAB"]

    table = Table(ui, [TableColumn("Name", lambda server: server.name)], servers(), key=key)
    ui.root.add(table).configure(size=(300, 200), sort_column=sort_column)
    for name in "ABCBA":
        pilot.pointer_down(name)
        table.items = servers()
        pilot.advance(0)
        pilot.pointer_up()
        table.items = servers()
        assert table.selected_items == [Server(name)]


def test_writing_a_selection_back_leaves_the_keys_where_they_were(ui, pilot):
    view = ui.root.add(VirtualList(ui, list("aabcde"), size=(200, 250), selection_mode="multiple"))
    pilot.click(view.rows[1])
    for _ in range(3):
        pilot.key("shift+down")
        view.configure(selected_items=view.selected_items, current_index=view.current_index)
    assert view.selected_indices == [1, 2, 3, 4]


@pytest.mark.parametrize(("options", "chosen"), [("ABCD", "C"), ("DCBA", "C"), ("XABCD", "C")])
def test_an_open_dropdown_keeps_its_place_through_new_options(ui, pilot, place, options, chosen):
    dropdown = place(Dropdown(ui, list("ABCD")))
    pilot.click(dropdown)
    pilot.key("down")
    pilot.key("down")
    dropdown.options = list(options)
    pilot.key("enter")
    assert dropdown.value == chosen


def test_equal_options_keep_the_chosen_one_of_two_alike(ui):
    dropdown = Dropdown(ui, ["Bob", "Bob"], index=1)
    dropdown.configure(options=["Bob", "Bob"], value="Bob")
    assert dropdown.index == 1


def test_a_dropdown_that_is_clicked_twice_closes(backend):
    with glazier.create(backend, size=(640, 360), pixels_per_point=1, headless=True) as ui:
        dropdown, pilot = ui.root.add(Dropdown(ui, range(30), position=(20, 160))), glazier.testing.Pilot(ui)
        pilot.click(dropdown)
        pilot.click()
        assert (dropdown.is_open, dropdown.value) == (False, 0)


@pytest.mark.parametrize(("options", "value"), [("ABC", "B"), ("AXC", "A"), ("ABX", "B")])
def test_a_press_on_a_radio_button_is_for_its_option(ui, pilot, place, options, value):
    group = place(RadioGroup(ui, list("ABC")))
    pilot.pointer_down("B")
    group.options = list(options)
    pilot.pointer_up()
    assert group.value == value


def test_a_slot_whose_item_is_replaced_is_not_split_used_or_dragged(ui, pilot, place, heard):
    bag = place(InventoryGrid(ui, 2, [Item("Apple", count=4, max_stack=9)], on_activated=heard))
    pilot.click(bag.slots[0])
    bag[0] = Item("Bomb", count=4, max_stack=9)
    pilot.click()
    pilot.pointer_down(button="right")
    bag[0] = Item("Coin", count=4, max_stack=9)
    pilot.pointer_up("right")
    assert (heard, bag[1]) == ([], None)


def test_a_question_outlives_its_own_caption_and_not_another(ui, pilot, place):
    button = place(ConfirmButton(ui, "Delete Bob", prompt="Sure?"))
    pilot.click(button)
    button.text = "Delete Bob"
    assert (button.armed, button.text) == (True, "Sure?")
    button.text = "Delete Eve"
    assert (button.armed, button.text) == (False, "Delete Eve")


def test_the_same_colour_leaves_half_typed_text(ui, pilot, place):
    picker = place(ColorPicker(ui, "red"))
    pilot.click("Colour")
    pilot.key("ctrl+a")
    pilot.type("#00")
    picker.value = "red"
    pilot.type("f\n")
    assert picker.value == (0, 0, 255, 255)


def test_tab_goes_down_the_rows_however_they_were_reused(ui, pilot, roster):
    for index in (9, 7, 2):
        roster.scroll_to_index(index)
        pilot.advance(0)
    roster.items = players(1, 2, 5, 3, 4, *range(6, 30))
    roster.scroll_to_index(0)
    roster.focus()
    visited = []
    for _ in range(12):
        pilot.key("tab")
        visited.append(ui.focused.parent.item["id"])
    assert list(dict.fromkeys(visited))[:3] == [1, 2, 5]
