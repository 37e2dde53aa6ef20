"""The order of a table's rows, and how the work of a large one is spread."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import Enum
from math import nan
from pathlib import Path

import numpy as np
import pytest

from sleek import Table, TableColumn

Rank = Enum("Rank", "PRIVATE MAJOR GENERAL")


@dataclass(order=True)
class Spot:
    at: np.ndarray


ORDERS = [
    ("en", [-2.5, 9, Decimal(10), 40, "9 lives", "n/a", None]),
    ("en", ["Émile", "Save 2", "save 10", "Save 010b", "Zoe"]),
    ("en", ["Emile", "Émile", "Emily", "Łukasz", "Luna", "Straße", "Strat"]),
    ("en", [("a", 2), ("A", 10), ("a", "x"), ("b", None)]),
    ("en", [1, "a", date(2020, 1, 2), date(2021, 1, 1), nan]),
    ("en", list(Rank)),
    ("en", [{"a": 1}, {"b": 0}]),
    ("en", [np.array(3), np.array([1, 9]), np.array([1, 10]), np.array([2, 0, 0]), None]),
    ("en", [Spot(np.array([1, 2])), Spot(np.array([2, 1]))]),
    ("en", ["-1,000", "-10", "−5", "-1.55", "-1.5", "-1", "0", "+2", "20", "999", "1,000", "1,000.5"]),
    ("en", ["-$10", "$-7", "-$5", "$.50", "$1", "$20"]),
    ("en", ["-.5", ".25", "0.28", ".300", ".5", "1"]),
    ("en", ["Ice -10", "Ice -5", "Ice 0", "Map-5", "Map-10"]),
    ("en", ["0.05kg", "1kg", "1.05kg", "1.25kg", "1.5kg", "2.0kg", "10kg"]),
    ("en", ["1", "1.0.3", "1.2", "1.2.9", "1.2.10", "1.9", "1.9.1", "1.10.0", "1.10.0.9", "1.10.0.10", "2"]),
    ("en", ["Chapter 1.1", "Chapter 1.2", "Chapter 1.9", "Chapter 1.10", "Chapter 2"]),
    ("en", ["(5,20)", "(5,100)", "(6,3)"]),
    ("en", ["act 1.9.map", "act 1.10.map", "game-1.9", "game-1.10", "v1", "v1.9", "v1.9.1", "v1.10"]),
    ("en", ["1,2", "1,10", "2,1", "2024-01-09", "2024-01-10", "2024-02-01"]),
    ("en", ["٢", "٣.٢٥", "3.5", "١٠"]),
    ("en", [Path("Save1"), Path("save2"), "save3", Path("save10")]),
    ("de", ["Ärger", "Auto", "Öl", "Zoo"]),
    ("sv", ["Auto", "Zoo", "Åsa", "Ärger", "Öl"]),
    ("da_DK", ["Zoo", "Ære", "Øl", "Åsa"]),
    ("es", ["nube", "ñandú", "oso"]),
    ("cs", ["cukr", "čaj", "hrad", "chata", "Ivan"]),
    ("tr", ["Işık", "ıt", "İbrahim", "iz"]),
    ("ru", ["еда", "ёж", "ель", "иск", "йод"]),
    ("uk", ["гуси", "ґава", "иній", "іній", "їжак", "йод"]),
]


@pytest.mark.parametrize(("locale", "values"), ORDERS)
def test_values_sort_as_a_reader_expects(ui, pilot, locale, values):
    table = ui.root.add(Table(ui, [TableColumn("Value", values.__getitem__)], range(len(values))[::-1]))
    table.size = (300, 200)
    pilot.click("Value")
    ui.locale = locale
    pilot.advance(0)
    assert table.body.items == list(range(len(values)))


def test_no_frame_follows_a_large_selection_at_once(ui, pilot, monkeypatch):
    """Each slice is given a frame of its own, and the items that it looks at are counted."""
    clock, looked_at = iter(range(10**9)), []
    monkeypatch.setattr("sleek.lists.table.perf_counter", lambda: next(clock) * 0.003)
    count = 8000
    table = Table(
        ui, [TableColumn("N", lambda n: n * 7 % count)], range(count), key=lambda n: looked_at.append(n) or n
    )
    ui.root.add(table).configure(size=(300, 100), selection_mode="multiple")
    table.body.selected_indices = range(count)
    for change in (
        {"sort_column": "N"},
        {"descending": True},
        {"sort_column": None},
        {"filter": lambda n: n % 2},
    ):
        table.configure(**change)
        while table.busy:
            looked_at.clear()
            ui.update(0)
            assert len(looked_at) <= 1100
        assert table.selected_items == table.body.items
    assert len(table.selected_items) == count // 2


def test_a_click_during_the_work_is_kept(ui, pilot):
    table = ui.root.add(Table(ui, [TableColumn("N", int)], range(30_000), size=(300, 200)))
    table.configure(sort_column="N", descending=True)
    while table.busy:
        pilot.click((50, 50 + 32 * (len(table.selected_items) and table.selected_items[0] == 0)))
        chosen = table.selected_items
        ui.update(0.5)
    assert table.selected_items == chosen != []


def test_the_rows_of_an_array_are_sorted_filtered_and_put_back(ui, pilot):
    rows = np.array([[2, 0], [1, 1], [3, 2]])
    table = ui.root.add(Table(ui, [TableColumn("N", lambda row: row[0])], rows, size=(300, 200)))
    table.descending = True
    pilot.click("N")
    assert [row[0] for row in table.body.items] == [1, 2, 3]
    table.configure(sort_column=None, filter=lambda row: row[0] > 1)
    assert [row[0] for row in table.body.items] == [2, 3]


@pytest.mark.parametrize("count", [900, 6000])
def test_a_new_filter_scrolls_only_if_it_shows_other_rows(ui, pilot, count):
    table = ui.root.add(Table(ui, [TableColumn("N", int)], range(count), size=(300, 200)))
    table.body.scroll_offset, table.body.current_index = (0, 4000), 150
    for shows in (lambda n: True, None, lambda n: n >= 0):
        table.filter = shows
        table.finish()
        pilot.advance(0)
        assert (table.body.scroll_offset, table.body.current_index) == ((0, 4000), 150)
    for odd in (0, 1):
        table.body.scroll_offset = (0, 4000)
        table.filter = lambda n, odd=odd: n % 2 == odd
        table.finish()
        pilot.advance(0)
        assert table.body.scroll_offset == (0, 0)


def test_a_filter_that_is_assigned_on_every_frame_lets_a_sort_end(ui, monkeypatch):
    clock = iter(range(10**9))
    monkeypatch.setattr("sleek.lists.table.perf_counter", lambda: next(clock) * 0.001)
    table = ui.root.add(Table(ui, [TableColumn("N", lambda n: -n)], range(6000), size=(300, 200)))
    table.sort_column = "N"
    for _ in range(60):
        table.filter = lambda n: n % 2 == 0
        ui.update(0)
    assert table.body.items[0] == 5998
