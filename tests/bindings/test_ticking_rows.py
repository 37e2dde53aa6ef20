"""A table or a tree with no key knows a changed item by its words, but only in a child of an `Each`."""

from dataclasses import dataclass, replace
from operator import attrgetter

import pytest

import sleek
from sleek import TableColumn

by_name = attrgetter("name")


@dataclass
class Racer:
    name: str
    score: int
    team: str = "Red"


@pytest.fixture
def board(ui, pilot):
    """Shows racers with no key. Each frame replaces them with others that have a point more."""

    class Board:
        racers, got = [Racer("Ann", 1), Racer("Bo", 2), Racer("Cy", 3)], []

        def show(self, kind):
            def view(racers):
                def store(racer, name):
                    self.got.append((racer.name, name, any(racer is each for each in self.racers)))

                if kind == "Tree":
                    tree = sleek.Tree(ui, racers, lambda _: None, caption=by_name, detail=attrgetter("score"))
                    return tree.configure(size=(300, 200), on_renamed=lambda _, *edit: store(*edit))
                columns = [
                    TableColumn("Score", attrgetter("score"), caption=lambda each: f"Lap {each.score}"),
                    TableColumn("Time", lambda each: f"0:{each.score:02}"),
                    TableColumn("Team", attrgetter("team")),
                    TableColumn("Name", by_name, edit=store),
                ]
                return sleek.Table(ui, columns, racers, size=(400, 200))

            ui.root.add(sleek.Each(ui, lambda: [self.racers], view, key=lambda _: 0))
            ui.on_frame.connect(self.tick)
            pilot.advance(0.05)

        def tick(self, _):
            self.racers = [replace(each, score=each.score + 10) for each in self.racers]

    return Board()


@pytest.mark.parametrize("kind", ["Table", "Tree"])
@pytest.mark.parametrize("change", ["none", "order", "one more", "gone", "another", "twin"])
def test_with_no_key_an_edit_outlasts_figures_that_tick(pilot, board, kind, change):
    board.show(kind)
    pilot.pointer_down("Bo")
    pilot.advance(0.05)
    pilot.pointer_up()
    pilot.advance(0.05)
    pilot.key("f2")
    pilot.type("Da")
    ann, bo, cy = board.racers
    board.racers = {
        "none": [ann, bo, cy],
        "order": [bo, cy, ann],
        "one more": [Racer("Eve", 0), ann, bo, cy],
        "gone": [ann, cy],
        "another": [ann, replace(bo, name="Eve"), cy],
        "twin": [ann, replace(bo, score=0), bo, cy],
    }[change]
    pilot.advance(0.1)
    pilot.type("n")
    pilot.key("enter")
    assert board.got == [("Bo", "Dan", True)] * (change in ("none", "order", "one more"))


def test_with_no_key_a_double_click_edits_a_row_that_ticks(ui, pilot, board):
    board.show("Table")
    spot = pilot.find("Bo").rect.center
    for step in (pilot.pointer_down, pilot.pointer_up) * 2:
        step(spot) if step == pilot.pointer_down else step()
        pilot.advance(0.05)
    pilot.type("Dan\n")
    assert board.got == [("Bo", "Dan", True)]


def test_a_column_need_not_be_able_to_read_an_item_that_has_left(ui, pilot):
    names = {(0, 1): "Ann", (0, 2): "Bo"}
    table = sleek.Table(ui, [TableColumn("Name", names.__getitem__)], lambda: list(names), size=(300, 120))
    ui.root.add(table)
    pilot.click("Bo")
    del names[0, 2]
    pilot.advance(0)
    assert table.selected_items == []


def test_a_row_that_a_filter_hides_is_not_taken_for_one_of_the_same_words(ui, pilot):
    columns = [TableColumn("Name", by_name)]
    table = ui.root.add(
        sleek.Table(
            ui,
            columns,
            [Racer("Orc", 1), Racer("Orc", 2)],
            filter=lambda item: item.score == 1,
            size=(300, 120),
        )
    )
    pilot.click("Orc")
    table.filter = lambda item: item.score == 2
    assert table.selected_items == []


def test_a_rename_follows_its_item_to_the_place_of_a_namesake(ui, pilot):
    first, second = [Racer("Orc", 1), Racer("Orc", 2)]
    bags, got = {"Ann": [first], "Bo": [second]}, []
    tree = sleek.Tree(
        ui,
        list(bags),
        lambda each: bags[each] if isinstance(each, str) else None,
        caption=lambda each: getattr(each, "name", each),
        on_renamed=lambda _, item, name: got.append(item),
    )
    ui.root.add(tree).size = (300, 200)
    tree.reveal(second)
    tree.rename(first)
    pilot.type("Ale")
    bags.update(Ann=[second], Bo=[first])
    tree.refresh()
    pilot.key("enter")
    assert got == [first]


@pytest.mark.parametrize("kind", ["Table", "Tree"])
def test_another_id_is_another_item_whatever_it_says(ui, pilot, kind):
    ids = [1]
    if kind == "Table":
        view = sleek.Table(ui, [TableColumn("Name", lambda _: "Orc")], lambda: ids)
    else:
        view = sleek.Tree(ui, lambda: ids, lambda _: None, caption=lambda _: "Orc")
    ui.root.add(view).size = (300, 120)
    pilot.click("Orc")
    ids[0] = 2
    pilot.advance(0)
    assert view.selected_items == []


@pytest.mark.parametrize("kind", ["Table", "Tree"])
def test_a_namesake_in_another_list_is_another_item(ui, pilot, kind):
    racers = [Racer("Ann", 1), Racer("Orc", 2)]
    if kind == "Table":
        view = sleek.Table(ui, [TableColumn("Name", by_name)], lambda: racers, size=(300, 120))
    else:
        view = sleek.Tree(ui, lambda: racers, lambda _: (), caption=by_name, size=(300, 120))
    ui.root.add(view)
    pilot.click("Orc")
    assert view.selected_items == [racers[1]]
    racers[:] = Racer("Ann", 5), Racer("Orc", 30)
    pilot.advance(0)
    assert view.selected_items == []
