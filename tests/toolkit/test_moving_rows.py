"""Input stays with its item while the rows of a table, a tree or a grid move."""

from dataclasses import dataclass
from operator import attrgetter

import pytest

import sleek


@dataclass
class Orc:
    name: str
    hp: int


@pytest.fixture
def orcs():
    return [Orc("Ann", 11), Orc("Bob", 22), Orc("Cid", 33), Orc("Dan", 44)]


def test_a_click_that_ends_an_edit_which_sorts_the_rows(ui, pilot, orcs):
    hp = sleek.TableColumn("HP", attrgetter("hp"), edit=lambda orc, value: setattr(orc, "hp", value))
    columns = [sleek.TableColumn("Name", attrgetter("name")), hp]
    table = ui.root.add(
        sleek.Table(ui, columns, orcs, key=attrgetter("name"), sort_column="HP", size=(400, 300))
    )
    table.edit(orcs[0], "HP")
    pilot.type("99")
    pilot.pointer_down("Cid")
    pilot.advance(0.1)
    pilot.pointer_up()
    assert (orcs[0].hp, table.selected_items) == (99, [orcs[2]])


@pytest.mark.parametrize("edit", [None, print])
def test_a_cell_knows_its_item(ui, pilot, orcs, edit):
    kicked = []

    def build(cell):
        button = cell.add(ui.create_button(on_clicked=lambda _: kicked.append((cell.index, cell.item))))
        return lambda orc: button.configure(text=f"Kick {orc.name}")

    column = sleek.TableColumn("Name", attrgetter("name"), build_cell=build, edit=edit)
    ui.root.add(sleek.Table(ui, [column], orcs, size=(400, 300)))
    pilot.click("Kick Bob")
    assert kicked == [(1, orcs[1])]


@pytest.mark.parametrize("owner", ["row", "table"])
def test_a_menu_closes_when_the_item_that_it_is_for_leaves(ui, pilot, orcs, owner):
    columns = [sleek.TableColumn("Name", attrgetter("name"))]
    table = ui.root.add(sleek.Table(ui, columns, lambda: orcs, key=attrgetter("name"), size=(400, 300)))
    menu = sleek.ContextMenu(ui, sleek.MenuItem(ui, "Kick"))
    table.on_right_clicked.connect(
        lambda *_: table.open_menu(menu) if owner == "row" else menu.open(table, at=(9, 9))
    )
    pilot.click("Bob", "right")
    for is_open in (True, False):
        del orcs[0]
        pilot.advance(0)
        assert menu.is_open == is_open


@pytest.mark.parametrize(
    "change",
    [
        lambda level: level["orcs"].pop(0),
        lambda level: level["orcs"].reverse(),
        lambda level: level.update(orcs=level["orcs"][1:]),
        lambda level: level.update(orcs=level["orcs"][:2]),
    ],
)
def test_typing_in_a_grid_follows_its_object_through_a_list(ui, pilot, orcs, change):
    level, bob, paths = {"orcs": orcs}, orcs[1], []
    grid = ui.root.add(
        sleek.PropertyGrid(ui, level, size=(400, 300), on_edited=lambda _, path: paths.append(path))
    )
    pilot.click("1")
    pilot.click("22")
    pilot.type("1")
    change(level)
    pilot.advance(0)
    pilot.type("50\n")
    index = level["orcs"].index(bob)
    assert (bob.hp, paths) == (150, [f"['orcs'][{index}].hp"])
    assert pilot.find(str(index)).parent.accessible_expanded
    grid.undo.undo()
    assert bob.hp == 22


def test_a_shortcut_comes_before_a_trees_search_but_not_within_a_word(ui, pilot):
    ran = []
    tree = ui.root.add(sleek.Tree(ui, ["Hill", "Bush", "Cave", "Cabin"], lambda _: None, size=(300, 200)))
    sleek.Command(ui, "Brush", lambda: ran.append("brush"), shortcut="b")
    pilot.click("Hill")
    pilot.key("b")
    assert (ran, tree.selected_items) == (["brush"], ["Hill"])
    pilot.type("cab")
    assert (ran, tree.selected_items) == (["brush"], ["Cabin"])


def test_undoing_a_removal_leaves_what_the_game_did_to_the_list(ui, pilot, orcs):
    ann, bob, cid, dan = orcs
    grid = ui.root.add(sleek.PropertyGrid(ui, {"orcs": orcs}, size=(400, 300)))
    pilot.click(pilot.find("2").parent.parent.children[-1])
    assert orcs == [ann, bob, dan]
    orcs.append(orcs.pop(0))
    grid.undo.undo()
    assert orcs == [bob, cid, dan, ann]
    orcs.reverse()
    grid.undo.redo()
    assert orcs == [ann, dan, bob]


def test_refreshing_an_unchanged_tree_visits_no_selected_node(ui, pilot):
    asked, nodes = [], list(range(2000))
    tree = sleek.Tree(ui, nodes, lambda _: None, key=lambda node: asked.append(node) or node, size=(300, 200))
    ui.root.add(tree).selection_mode = "multiple"
    pilot.click("0")
    pilot.key("ctrl+a")
    asked.clear()
    tree.refresh()
    pilot.advance(0)
    assert len(asked) < 100 and tree.selected_items == nodes
    nodes[:2] = 5000, 0
    tree.refresh()
    assert tree.selected_items == nodes[1:]


def test_undo_reaches_the_list_that_filtering_put_in_the_old_ones_place(ui, pilot):
    level = {"names": ["ann", "bob", "cid"]}
    grid = ui.root.add(sleek.PropertyGrid(ui, level, size=(400, 300)))
    pilot.click(pilot.find("1").parent.children[-1])
    level["names"] = level["names"][1:]
    pilot.advance(0.5)
    pilot.click("cid")
    pilot.type("\n")
    pilot.key("end")
    pilot.type("s\n")
    for names in (["cids"], ["cid"], ["bob", "cid"]):
        level["names"] = [*level["names"]]
        pilot.advance(0)
        assert level["names"] == names
        grid.undo.undo()


@pytest.mark.parametrize(
    ("change", "undone"),
    [
        (lambda scores: scores.pop(0), [20, 30]),
        (list.sort, [10, 30, 20]),
        (lambda scores: scores.pop(1), [10, 30]),
        (lambda scores: scores.append(scores.pop(1) + 1), [10, 30, 100]),
        (lambda scores: scores.insert(1, scores.pop(1) + 1), [10, 20, 30]),
    ],
)
def test_undo_finds_a_plain_value_that_has_moved(ui, pilot, change, undone):
    scores = [10, 20, 30]
    grid = ui.root.add(sleek.PropertyGrid(ui, {"scores": scores}, size=(400, 300)))
    pilot.click("20")
    pilot.type("99\n")
    change(scores)
    grid.undo.undo()
    assert scores == undone


@pytest.mark.parametrize("kind", [tuple, list])
def test_undo_finds_a_pair_that_has_moved(ui, pilot, kind):
    path = [kind(pair) for pair in ((10, 11), (20, 21), (99, 31), (40, 41))]
    grid = ui.root.add(sleek.PropertyGrid(ui, {"path": path}, size=(400, 400)))
    if kind is list:
        pilot.click("1")
    pilot.click("20")
    pilot.type("99\n")
    path.reverse()
    grid.undo.undo()
    assert path == [kind(pair) for pair in ((40, 41), (99, 31), (20, 21), (10, 11))]
    path.sort()
    grid.undo.redo()
    assert path == [kind(pair) for pair in ((10, 11), (99, 21), (40, 41), (99, 31))]
