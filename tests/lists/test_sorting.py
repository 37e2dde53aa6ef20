"""The order of a table's rows, and how the work of a large one is spread."""

from datetime import date
from decimal import Decimal
from enum import Enum
from math import nan

import pytest

from sleek import Table, TableColumn

Rank = Enum("Rank", "PRIVATE MAJOR GENERAL")

ORDERS = [
    ("en", [-2.5, 9, Decimal(10), 40, "9 lives", "n/a", None]),
    ("en", ["Émile", "Save 2", "save 10", "Save 010b", "Zoe"]),
    ("en", ["Emile", "Émile", "Emily", "Łukasz", "Luna", "Straße", "Strat"]),
    ("en", [("a", 2), ("A", 10), ("a", "x"), ("b", None)]),
    ("en", [1, "a", date(2020, 1, 2), date(2021, 1, 1), nan]),
    ("en", list(Rank)),
    ("en", [{"a": 1}, {"b": 0}]),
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
