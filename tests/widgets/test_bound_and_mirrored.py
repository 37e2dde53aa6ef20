"""The widgets with refs, with marked strings, and from right to left."""

from operator import itemgetter
from types import SimpleNamespace

import pytest

import glazier
import sleek
from sleek import Dialog, Dropdown, Item, Table, TableColumn, Tabs


def keys(*chords):
    def use(pilot, widget):
        widget.focus()
        for chord in chords:
            pilot.key(chord)

    return use


def table(ui, **props):
    return Table(
        ui, [TableColumn("Name", str), TableColumn("Size", len)], ["b", "a"], size=(300, 150), **props
    )


def pages(ui, **props):
    return Tabs(ui, {"A": ui.create_label(), "B": ui.create_label()}, **props)


def options(kind):
    return lambda ui, **props: kind(ui, ["A", "B"], **props)


def drag_item(pilot, bag):
    pilot.drag(*bag.slots)


APPLE = Item("Apple")
# How to make each, its property, the value before and after, and what the player does.
CONTROLS = {
    "Dropdown": (options(Dropdown), "value", "A", "B", keys("enter", "down", "enter")),
    "StateButton": (options(sleek.StateButton), "value", "A", "B", keys("right")),
    "RadioGroup": (options(sleek.RadioGroup), "value", "A", "B", keys("down", "enter")),
    "Tabs": (pages, "value", "A", "B", keys("ctrl+tab")),
    "NumberSlider": (sleek.NumberSlider, "value", 0, 1, keys("end")),
    "ColorPicker": (
        sleek.ColorPicker,
        "value",
        (255, 0, 0, 255),
        (245, 0, 0, 255),
        keys("enter", "down", "enter"),
    ),
    "Collapsible": (
        lambda ui, **props: sleek.Collapsible(ui, "More", **props),
        "value",
        False,
        True,
        keys("enter"),
    ),
    "MenuItem": (
        lambda ui, **props: sleek.MenuItem(ui, "Grid", **props),
        "checked",
        False,
        True,
        keys("enter"),
    ),
    "VirtualList": (options(sleek.VirtualList), "selected_items", ["A"], ["B"], keys("down")),
    "Table": (table, "selected_items", ["b"], ["a"], lambda pilot, _: pilot.click("a")),
    "InventoryGrid": (
        lambda ui, **props: sleek.InventoryGrid(ui, 2, **props),
        "items",
        (APPLE, None),
        (None, APPLE),
        drag_item,
    ),
    "Panel": (
        lambda ui, **props: sleek.Panel(ui, "Map", **props),
        "position",
        (0, 0),
        (30, 20),
        lambda pilot, _: pilot.drag((40, 18), (70, 38)),
    ),
}


@pytest.mark.parametrize(("make", "name", "before", "after", "use"), CONTROLS.values(), ids=CONTROLS)
def test_a_ref_goes_both_ways_and_each_edit_commits_once(ui, pilot, make, name, before, after, use):
    state, commits = SimpleNamespace(value=before), []
    widget = ui.root.add(make(ui, **{name: glazier.ref(state, "value")}))
    widget.on_committed.connect(lambda _, old, new: commits.append((old, new)))
    for _ in range(2):
        pilot.advance(0.5)
        assert getattr(widget, name) == before
        use(pilot, widget)
        pilot.advance(0)
        assert state.value == getattr(widget, name) == after
        state.value = before
    assert commits == [(before, after)] * 2


def test_a_tables_order_and_columns_can_be_refs(ui, pilot):
    state = {"by": None, "down": False, "shown": ["Name", "Size"]}
    names = {"sort_column": "by", "descending": "down", "shown_columns": "shown"}
    ui.root.add(table(ui, **{name: glazier.ref(state, key) for name, key in names.items()}))
    pilot.click("Name")
    pilot.click("Name")
    pilot.drag("Name", (290, 15))
    pilot.advance(0)
    assert state == {"by": "Name", "down": True, "shown": ["Size", "Name"]}


def test_bound_items_outlive_a_refresh_and_a_bound_caption_its_question(ui, pilot):
    game = SimpleNamespace(names=["Ada"])
    view = ui.root.add(sleek.VirtualList(ui, lambda: game.names, position=(0, 50)))
    button = ui.root.add(sleek.ConfirmButton(ui, lambda: f"Kick {game.names[-1]}"))
    pilot.click(button)
    view.refresh()
    game.names.append("Bo")
    pilot.advance(0)
    assert ([row.item for row in view.rows], button.text, button.armed) == (["Ada", "Bo"], "Kick Bo", False)


def test_marked_captions_follow_the_locale_and_stay_the_values(ui, pilot, heard):
    low, high, video, name, go = map(ui.tr, ("Low", "High", "Video", "Name", "Go"))
    dropdown = Dropdown(ui, [low, high], value=high)
    listed = Table(ui, [TableColumn(name, itemgetter(0))], [(low,)], size=(200, 80), sort_column=name)
    ui.root.configure(layout=glazier.Column()).extend(
        [dropdown, Tabs(ui, {video: ui.create_frame()}), listed]
    )
    ui.locale = "pseudo"
    assert all(pilot.find(str(each)) and not str(each).isascii() for each in (low, high, video, name))
    pilot.click(dropdown)
    pilot.click(str(low))
    pilot.advance(0)
    assert (dropdown.value, listed.sort_column, listed.save_columns()["columns"][0]["name"]) == (
        low,
        name,
        "Name",
    )
    Dialog(ui, "", buttons=[go], on_closed=heard).show()
    pilot.click(str(go))
    Dialog(ui, "", on_closed=heard).show()
    pilot.click(str(ui.tr("OK")))
    assert heard == [go, "OK"]


MIRRORED = {
    "dropdown": options(Dropdown),
    "radio": options(sleek.RadioGroup),
    "tabs": pages,
    "table": table,
    "grid": lambda ui: sleek.VirtualGrid(ui, range(5), size=(330, 200)),
    "bag": lambda ui: sleek.InventoryGrid(ui, 5, [Item("Apple", count=3, max_stack=5)], columns=3),
    "section": lambda ui: sleek.Collapsible(ui, "More", ui.create_button("Inside"), value=True),
    "panel": lambda ui: sleek.Panel(ui, "Map", ui.create_button("Inside"), closable=True, size=(200, 100)),
    "menu": lambda ui: sleek.MenuItem(ui, "Grid", checked=True, shortcut="G"),
}


@pytest.mark.parametrize("make", MIRRORED.values(), ids=MIRRORED)
def test_every_piece_is_at_the_mirrored_place(ui, pilot, make):
    widget = ui.root.add(make(ui))
    pilot.advance(0)
    pieces = list(widget.walk())
    before = [each.rect for each in pieces]
    widget.direction = "rtl"
    pilot.advance(0)
    for piece, (x, y, width, _) in zip(pieces, before, strict=True):
        if all(each.visible for each in sleek.ancestry.lineage(piece)):
            assert piece.rect[:2] == pytest.approx((widget.rect.width - x - width, y), abs=1), piece


def test_left_and_right_swap(ui, pilot):
    ui.root.configure(direction="rtl", layout=glazier.Column())
    mode = ui.root.add(sleek.StateButton(ui, list("ABC")))
    grid = ui.root.add(sleek.VirtualGrid(ui, range(6), size=(330, 120), current_index=0))
    keys("left")(pilot, mode)
    keys("left")(pilot, grid)
    assert (mode.value, grid.current_index) == ("B", 1)
    pilot.click((mode.rect.x + mode.rect.width - 10, mode.rect.center[1]))
    assert mode.value == "A"
    inner = sleek.ContextMenu(ui, sleek.MenuItem(ui, "Ada"))
    outer = sleek.ContextMenu(ui, sleek.MenuItem(ui, "Give", submenu=inner))
    outer.open(mode, at=(390, 10))
    pilot.key("left")
    assert inner.is_open and inner.rect.x < outer.rect.x
    pilot.key("right")
    assert outer.is_open and not inner.is_open


def test_a_marked_title_is_a_value_and_a_function_that_gives_one_is_a_binding(ui, pilot):
    first, second = ui.tr("One"), ui.tr("Two")
    tabs = ui.root.add(Tabs(ui, {first: ui.create_label(), second: ui.create_label()}))
    grid = ui.root.add(Table(ui, [TableColumn(first, str), TableColumn(second, str)], [1]))
    tabs.value = second
    grid.sort_column = second
    ui.locale = "pseudo"
    assert tabs.value == grid.sort_column == second
    tabs.value = grid.sort_column = lambda: first
    assert tabs.value == grid.sort_column == first
