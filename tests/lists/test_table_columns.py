"""A table that scrolls sideways, whose columns the player arranges and whose cells the player edits."""

import json
from contextlib import nullcontext
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import Enum, Flag
from math import nan
from operator import attrgetter

import numpy as np
import pytest

from sleek import Dock, Table, TableColumn

Role = Enum("Role", "TANK HEALER")
Role.__str__ = lambda role: role.name.title()


@dataclass
class Unit:
    name: str
    level: int = 1
    role: Role = Role.TANK
    awake: bool = True
    gold: Decimal = Decimal("1.5")


def column(field, **props):
    def edit(unit, value):
        if value == "":
            raise ValueError("It needs a name.")
        setattr(unit, field, value)

    return TableColumn(field.title(), attrgetter(field), edit=edit, **props)


@pytest.fixture
def table(ui):
    columns = [column("name"), *(column(field, width=70) for field in ("level", "role", "awake", "gold"))]
    units = [Unit("Ada", 7), Unit("Bo", 12), Unit("Cy", 30)]
    return ui.root.add(Table(ui, columns, units, key=attrgetter("name"), size=(400, 200)))


def spans(table, pilot):
    """Of the headers, which the cells must agree with."""
    headers = [pilot.find(title).rect for title in table.shown_columns]
    cells = [cell.rect for cell in table.body.rows[0].children if cell.visible]
    assert [(rect.x, rect.width) for rect in headers] == [(rect.x, rect.width) for rect in cells]
    return [(rect.x, rect.width) for rect in headers]


def test_narrowing_a_column_of_a_scrolled_table_follows_the_pointer(ui, pilot):
    table = ui.root.add(
        Table(ui, [TableColumn(title, str, width=150) for title in "ABC"], [1], size=(300, 200))
    )
    pilot.wheel(table.body, dx=9)
    x, y, width, _ = pilot.find("B").rect
    pilot.pointer_down((x + width - 2, y + 9))
    for moved in range(1, 15):
        pilot.move((x + width - 2 - moved, y + 9))
        pilot.advance(0.02)
    assert pilot.find("B").rect.width == 150 - 14


def test_columns_that_do_not_fit_scroll_sideways(ui, pilot):
    columns = [*(TableColumn(title, str, width=120) for title in "ABC"), TableColumn("D", str)]
    table = ui.root.add(Table(ui, columns, range(50), size=(300, 200)))
    assert spans(table, pilot)[3] == (360, 64)
    pilot.wheel(table.body, dx=9)
    assert spans(table, pilot)[3] == (236, 64)
    pilot.click((250, 60))
    pilot.key("end")
    assert table.body.scroll_offset[0] == 124
    for _ in range(3):
        pilot.key("left")
    assert spans(table, pilot)[0] == (0, 120)
    pilot.click("A")
    for _ in range(3):
        pilot.key("tab")
    assert (ui.focused.text, spans(table, pilot)[3]) == ("D", (236, 64))


@pytest.mark.parametrize("direction", ["ltr", "rtl"])
def test_dragging_resizes_and_moves(pilot, table, direction):
    changes, table.direction = [], direction
    table.on_columns_changed.connect(changes.append)

    def at(along):
        return along if direction == "ltr" else 400 - along, 15

    pilot.drag(at(187), at(217))
    assert [width for _, width in spans(table, pilot)] == [120, 100, 70, 70, 70]
    pilot.drag(at(150), at(330))
    assert table.shown_columns == ["Name", "Role", "Awake", "Level", "Gold"]
    pilot.drag(at(300), at(10))
    assert (table.shown_columns[0], table.sort_column, bool(changes)) == ("Level", None, True)
    pilot.drag(at(97), at(0))
    assert spans(table, pilot)[0][1] == 64
    pilot.click(at(61))
    pilot.click()
    assert spans(table, pilot)[0][1] == 70


def test_keys_and_the_menu_do_the_same(ui, pilot, table):
    pilot.find("Level").focus()
    for chord in ("shift+right", "ctrl+right", "ctrl+right"):
        pilot.key(chord)
    assert (table.shown_columns.index("Level"), table.column_widths["Level"]) == (3, 86)
    for caption in ("Move left", "Narrower", "Gold", "Level"):
        pilot.pad("x")
        pilot.click(caption)
    assert (table.shown_columns, ui.focused.text) == (["Name", "Role", "Awake"], "Name")
    table.items[0].level = 99
    table.refresh()
    pilot.click("Role", "right")
    pilot.click("Reset columns")
    assert (len(spans(table, pilot)), table.body.rows[0].children[1].text) == (5, "99")
    table.adjustable = False
    pilot.drag("Level", (350, 15))
    pilot.click("Level", "right")
    assert (table.shown_columns[1], ui.root.overlay.children) == ("Level", [])


def test_saved_columns_outlive_a_change_of_the_program(ui, table):
    table.configure(shown_columns=["Gold", "Name", "Role"], column_widths={"Name": 200, "Role": 1})
    saved = json.loads(json.dumps(table.save_columns()))
    later = Table(ui, [column("name"), column("speed"), column("level"), column("gold")])
    later.restore_columns(saved)
    assert (later.shown_columns, later.column_widths) == (["Gold", "Name", "Speed"], {"Name": 200})
    for bad, words in (
        ([], "save_columns"),
        (saved | {"version": 2}, "version 2"),
        (saved | {"columns": [3]}, "3"),
    ):
        with pytest.raises((TypeError, ValueError), match=words):
            later.restore_columns(bad)
    for bad, words in ((["name"], "Did you mean 'Name'"), ([], "at least one"), (["Name"] * 2, "twice")):
        with pytest.raises(ValueError, match=words):
            later.shown_columns = bad
    assert later.shown_columns == ["Gold", "Name", "Speed"]


def test_a_double_click_edits_and_tab_goes_on(ui, pilot, table):
    edits = []
    table.on_edited.connect(lambda _, unit, title: edits.append((unit.name, title)))
    pilot.click("12")
    pilot.click()
    pilot.type("13\t")
    pilot.click("Healer")
    pilot.key("right")
    pilot.key("enter")
    pilot.key("right")
    pilot.key("f2")
    pilot.type("0,1\t")
    pilot.type("Cyra\n")
    assert table.items[1:] == [Unit("Bo", 13, Role.HEALER, False, Decimal("0.1")), Unit("Cyra", 30)]
    assert type(table.items[1].level) is int and ui.focused is table.body
    assert edits == [*(("Bo", title) for title in ("Level", "Role", "Awake", "Gold")), ("Cyra", "Name")]


@pytest.mark.parametrize(
    ("title", "typed", "words"),
    [
        ("Name", "", "It needs a name."),
        ("Level", "1.5", "Enter a whole number."),
        ("Level", "", "Enter a number."),
    ],
)
def test_a_refusal_says_why_and_escape_gives_up(ui, pilot, table, title, typed, words):
    table.edit(table.items[0], title)
    pilot.key("backspace")
    pilot.type(typed + "\n")
    assert pilot.find(words)
    pilot.key("escape")
    assert (table.items[0], ui.focused, ui.root.overlay.children) == (Unit("Ada", 7), table.body, [])


def test_an_edit_follows_its_item_and_is_dropped_with_it(ui, pilot, table):
    table.edit(table.items[0], "Level")
    pilot.type("4")
    table.items = [replace(unit) for unit in reversed(table.items)]
    pilot.type("2")
    pilot.click("Bo")
    assert [unit.level for unit in table.items] == [30, 12, 42]
    gone = table.items[0]
    table.edit(gone, "Level")
    pilot.type("5")
    table.items = [Unit("Eve"), *table.items[1:]]
    pilot.advance(0)
    assert ([unit.level for unit in (gone, *table.items)], ui.focused) == ([30, 1, 12, 42], table.body)


def test_an_edit_sorts_again(pilot, table):
    table.sort_column = "Level"
    table.edit(table.items[0], "Level")
    pilot.type("99\n")
    assert [unit.name for unit in table.body.items] == ["Bo", "Cy", "Ada"]


@pytest.mark.parametrize("title", ["Name", "Level", "Role"])
@pytest.mark.parametrize("upset", ["destroy", "empty", "hide", "raise"])
def test_an_edits_handler_may_do_anything(ui, pilot, table, title, upset):
    def handler(*_):
        if upset == "raise":
            raise KeyError("the game's own mistake")
        changes = {"empty": {"items": []}, "hide": {"shown_columns": ["Gold"]}}
        table.destroy() if upset == "destroy" else table.configure(**changes[upset])

    unit = table.items[0]
    table.on_edited.connect(handler)
    table.edit(unit, title)
    with pytest.raises(KeyError) if upset == "raise" else nullcontext():
        pilot.type("h\n" if title == "Role" else "5\t")
    pilot.key("escape")
    pilot.advance(0.3)
    assert unit != Unit("Ada", 7) and ui.root.overlay.children == []
    assert not any(type(each).__name__ == "CellEditor" for each in ui.root.walk())


@pytest.mark.parametrize(
    ("old", "typed", "new"),
    [
        (2**63 + 1, str(2**63 + 3), 2**63 + 3),
        (5, str(2**60 + 1), 2**60 + 1),
        (nan, "2,5", 2.5),
        (0.1 * 3, None, 0.1 * 3),
    ],
)
def test_no_digit_is_lost(pilot, table, old, typed, new):
    table.items[0].level = old
    table.edit(table.items[0], "Level")
    pilot.type((typed or "") + "\n")
    assert table.items[0].level == new


def test_a_table_that_scrolls_sideways_can_be_floated(ui, pilot):
    ui.pixels_per_point = 0.5
    table = Table(ui, [TableColumn(title, str) for title in "ABCDE"], [1, 2, 3])
    dock = Dock(ui, {"Left": ui.create_box(), "Middle": ui.create_box(), "Rows": table}, size=ui.size)
    ui.root.add(dock)
    assert table.body.max_scroll_offset[0] > 0
    dock.float_pane("Rows")
    pilot.advance()
    assert len(table.body.rows) == 3


def test_of_equal_rows_the_very_one_is_edited_and_selected(ui, pilot):
    units = [Unit("New") for _ in range(3)]
    table = ui.root.add(Table(ui, [column("level")], units, size=(200, 200), selected_items=units[:1]))
    table.selected_items = units[2:]
    assert table.body.selected_indices == [2]
    table.edit(units[2], "Level")
    pilot.type("5")
    pilot.key("enter")
    assert [unit.level for unit in units] == [1, 1, 5]


Sides = Flag("Sides", "A B C")


@pytest.mark.parametrize(
    ("value", "typed", "stored"),
    [
        (np.True_, "", False),
        ("one\ntwo", "!", "one\ntwo!"),
        (Sides.B | Sides.C, "", Sides.B | Sides.C),
        (None, "2,5", 2.5),
        (np.float32(0.1), "5", np.float32(0.15)),
    ],
)
def test_an_edit_keeps_a_cells_kind_of_value(ui, pilot, value, typed, stored):
    units = [Unit("Ada", value), Unit("Bo", 1.5)]
    ui.root.add(Table(ui, [column("level")], units, size=(200, 200))).edit(units[0], "Level")
    if typed:
        pilot.key("end")
        pilot.type(typed)
    if ui.root.input_in_progress:
        pilot.key("enter")
    assert (units[0].level, type(units[0].level)) == (stored, type(stored))


def test_a_column_is_shown_again_from_the_menu_of_the_only_one_left(ui, pilot):
    heard = []
    columns = [TableColumn(title, str) for title in ("Name", "Won", "Lost")]
    table = ui.root.add(Table(ui, columns, [1], size=(380, 200), on_columns_changed=heard.append))
    table.shown_columns = ["Lost"]
    pilot.key("tab")
    pilot.pad("x")
    pilot.advance(0.3)
    pilot.pad("confirm")
    assert list(table.shown_columns) == ["Name", "Lost"] and len(heard) == 1
