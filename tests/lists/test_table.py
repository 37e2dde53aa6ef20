"""Columns, sorting and filtering."""

from operator import itemgetter

import pytest

import glazier
from glazier.testing import Pilot
from sleek import Table, TableColumn

PLAYERS = [("bram", 30), ("Ylva", None), ("Anna", 200), ("<b>Cy", 4)]
COLUMNS = [TableColumn("Name", itemgetter(0)), TableColumn("Score", itemgetter(1), width=90, align="right")]


def make(ui, items=PLAYERS, columns=COLUMNS, **props):
    return ui.root.add(Table(ui, columns, items, size=(380, 280), **props))


def shown(table, column=0):
    return [row.children[column].text for row in table.body.rows]


def settle(pilot, table):
    while table.busy:
        pilot.advance(1 / 60)


def test_headers_sort_ignoring_case_with_blanks_last(ui, pilot):
    sorts = []
    table = make(ui, on_sorted=lambda table: sorts.append((table.sort_column, table.descending)))
    pilot.click("Name")
    assert shown(table) == ["<b>Cy", "Anna", "bram", "Ylva"]
    pilot.click("Score")
    assert shown(table, 1) == ["4", "30", "200", ""]
    pilot.click("Score")
    assert shown(table, 1) == ["200", "30", "4", ""]
    pilot.click("Name")
    table.sort_column = None
    assert shown(table) == [name for name, _ in PLAYERS]
    assert sorts == [("Name", False), ("Score", False), ("Score", True), ("Name", False)]
    assert not any(cell.allow_rich_text for row in table.body.rows for cell in row.children)


@pytest.mark.parametrize("without", [set(), {"automatic_layout", "depth"}])
def test_cells_stay_under_their_headers(backend, without):
    with glazier.create(backend, size=(600, 300), headless=True, without=without) as ui:
        table = make(ui)
        for width in (380, 555):
            table.size = (width, 200)
            headers = [Pilot(ui).find(title).rect for title in ("Name", "Score")]
            cells = [cell.rect for cell in table.body.rows[1].children]
            spans = [[(rect.x, rect.width) for rect in rects] for rects in (headers, cells)]
            assert spans[0] == spans[1] == [(0, width - 90), (width - 90, 90)]


def test_the_pad_sorts_and_activates(ui, pilot):
    used = []
    table = make(ui, on_activated=lambda _, item: used.append(item))
    table.focus()
    for button in ("right", "confirm", "down", "down", "down", "confirm"):
        pilot.pad(button)
    assert (table.sort_column, used) == ("Score", [("bram", 30)])
    pilot.pad("up")
    pilot.pad("up")
    assert ui.focused.text == "Name"


def test_a_selection_stays_in_sight_through_a_sort_and_leaves_with_a_filter(ui):
    table = make(ui, [(f"p{n}", n) for n in range(900)], selected_items=[("p2", 2)])
    table.configure(sort_column="Score", descending=True)
    assert (table.selected_items, "p2" in shown(table)) == ([("p2", 2)], True)
    table.filter = lambda item: item[1] % 2
    assert (table.selected_items, shown(table)[0]) == ([], "p899")


def test_new_data_leaves_a_sorted_view_still(ui):
    items = [(f"p{n}", n) for n in range(900)]
    table = make(ui, items, sort_column="Score", descending=True)
    table.body.scroll_offset = (0, 4000)
    before = [(row.item, row.rect) for row in table.body.rows]
    items += [("new", 1000), ("old", -1)]
    table.refresh()
    assert [(row.item, row.rect) for row in table.body.rows] == before
    assert table.body.items[0] == ("new", 1000)


def test_a_large_table_works_between_frames_and_sorts_each_column_once(ui, pilot):
    reads, arranged = [], []
    column = TableColumn("N", lambda n: reads.append(n) or n * 7 % 30_000, caption=str)
    table = make(ui, range(30_000), [column], on_arranged=arranged.append)
    pilot.click("N")
    assert (table.busy, reads, shown(table)[1]) == (True, [], "1")
    settle(pilot, table)
    assert table.body.items == sorted(range(30_000), key=lambda n: n * 7 % 30_000)
    table.filter = lambda n: n < 5
    table.configure(filter=lambda n: n < 3, descending=True)
    settle(pilot, table)
    assert (shown(table), len(reads), len(arranged)) == (["2", "1", "0"], 30_000, 2)


def test_data_that_changes_on_every_frame_still_shows(ui, pilot):
    items = [("p", n) for n in range(30_000)]
    table = make(ui, items, sort_column="Score")
    while not table.body.items:
        items.append(("late", -len(items)))
        table.refresh()
        pilot.advance(1 / 60)
        assert len(items) < 30_500
    table.finish()
    assert table.body.items[0] == items[-1]


def test_rows_can_fit_their_tallest_cell(ui):
    table = make(ui, [("short", 1), ("many words " * 12, 2)], row_height=None)
    short, tall = (row.rect for row in table.body.rows)
    assert tall.height > 2 * short.height > 40


@pytest.mark.parametrize("signal", ["on_sorted", "on_arranged", "on_selection_changed", "on_activated"])
def test_a_handler_may_destroy_it(ui, pilot, signal):
    table = make(ui, **{signal: lambda table, *_: table.destroy()})
    for point in ((50, 15), (50, 50), (50, 50)):
        pilot.click(point)
    pilot.advance(0.05)
    assert table.destroyed


def test_destroying_it_ends_the_work(ui, pilot):
    seen = []
    make(ui, range(9000), [TableColumn("N", int)], filter=seen.append).destroy()
    pilot.advance(0.05)
    assert seen == []


def test_mistakes_are_named(ui):
    with pytest.raises(ValueError, match="Did you mean 'Score'"):
        make(ui, sort_column="score")
    with pytest.raises(TypeError, match=r"Table\.columns: expected one TableColumn"):
        make(ui, columns=["Name"])
    with pytest.raises(TypeError, match=r"TableColumn\.value: expected a function"):
        TableColumn("Name", "name")
