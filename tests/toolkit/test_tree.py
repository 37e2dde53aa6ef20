from dataclasses import dataclass, field

import pytest

import sleek
from glazier import events


@dataclass
class Thing:
    name: str
    inside: list = field(default_factory=list)


def names(things):
    return [thing.name for thing in things]


def everything(things):
    return [each for thing in things for each in (thing, *everything(thing.inside))]


@pytest.fixture
def world():
    return [Thing("Cave", [Thing("Bat"), Thing("Chest", [Thing("Gold")])]), Thing("Hill"), Thing("Hut")]


@pytest.fixture
def tree(ui, world):
    def move(_, things, parent, index):
        for among in [world, *(thing.inside for thing in everything(world))]:
            among[:] = [each for each in among if not any(each is thing for thing in things)]
        (world if parent is None else parent.inside)[index:index] = things

    tree = sleek.Tree(ui, world, lambda it: it.inside, caption=lambda it: it.name, selection_mode="multiple")
    tree.configure(on_moved=move, on_renamed=lambda _, thing, name: setattr(thing, "name", name))
    return ui.root.add(tree).configure(size=(300, 260))


def spot(pilot, caption, down):
    x, y, width, height = pilot.find(caption).parent.rect
    return x + width / 2, y + height * down


def test_arrows_open_enter_leave_and_close(pilot, tree):
    pilot.click("Cave")
    for key in ("right", "right", "down", "right", "right"):
        pilot.key(key)
    assert names(tree.selected_items) == ["Gold"]
    for key in ("left", "left", "left", "left"):
        pilot.key(key)
    assert names(tree.shown_items) == ["Cave", "Hill", "Hut"] and names(tree.selected_items) == ["Cave"]


def test_closing_over_the_selection_selects_the_parent_and_says_so(pilot, tree, world):
    tree.selected_items, heard = [world[0].inside[1].inside[0]], []
    tree.on_selection_changed.connect(lambda _, things: heard.append(names(things)))
    x, y, _, height = pilot.find("Cave").rect
    pilot.click((x - 9, y + height / 2))
    assert heard == [["Cave"]] and not tree.is_expanded(world[0])


def test_only_open_nodes_are_read_and_work_does_not_grow_with_size(ui, pilot):
    work = []
    for count in (1_000, 100_000):
        asked = []

        def children_of(number, count=count, asked=asked):
            asked.append(number)
            return range(1, count) if number == 0 else ()

        tree = ui.root.add(sleek.Tree(ui, [0], children_of, size=(300, 260)))
        tree.expand(0)
        pilot.advance()
        pilot.wheel(tree, 20)
        pilot.advance()
        work.append((len(asked), ui.stats.elements, ui.stats.laid_out))
        tree.destroy()
    assert work[0] == work[1] and work[0][0] < 100


def test_renaming_belongs_to_the_item(pilot, tree, world):
    pilot.click("Hill")
    pilot.key("f2")
    pilot.type("Pe")
    world.insert(0, Thing("New"))
    tree.refresh()
    pilot.type("ak \n")
    assert names(world) == ["New", "Cave", "Peak", "Hut"]
    for end in (lambda: pilot.key("escape"), lambda: (world.pop(2), tree.refresh(), pilot.key("enter"))):
        pilot.key("f2")
        pilot.type("Lost")
        end()
    assert names(world) == ["New", "Cave", "Hut"]


def test_dragging_reparents_and_reorders(pilot, tree, world):
    tree.selected_items = world[1:]
    pilot.drag("Hill", spot(pilot, "Cave", 0.5))
    assert names(world[0].inside) == ["Bat", "Chest", "Hill", "Hut"]
    assert names(tree.selected_items) == ["Hill", "Hut"]
    pilot.drag("Bat", spot(pilot, "Hill", 0.9))
    assert names(world[0].inside) == ["Chest", "Hill", "Bat", "Hut"]
    pilot.drag("Bat", (150, 240))
    assert names(world) == ["Cave", "Bat"]


def test_a_drag_that_rests_opens_the_node_and_a_finger_drags_nothing(ui, pilot, tree, world):
    pilot.pointer_down("Hut")
    pilot.move(spot(pilot, "Cave", 0.5))
    ui.update(1)
    pilot.move(spot(pilot, "Bat", 0.1))
    pilot.pointer_up()
    assert names(world[0].inside) == ["Hut", "Bat", "Chest"]
    pilot.send(events.PointerDown(*spot(pilot, "Hill", 0.5), touch=True))
    pilot.move(spot(pilot, "Cave", 0.5))
    pilot.pointer_up()
    assert names(world) == ["Cave", "Hill"]


def test_nothing_moves_into_itself_or_after_it_is_gone(pilot, tree, world):
    tree.expand(world[0])
    pilot.drag("Cave", spot(pilot, "Chest", 0.5))
    pilot.pointer_down("Hut")
    pilot.move(spot(pilot, "Bat", 0.5))
    world.pop()
    tree.refresh()
    pilot.pointer_up()
    assert names(everything(world)) == ["Cave", "Bat", "Chest", "Gold", "Hill"]


def test_keys_move_an_open_item_which_stays_open(pilot, tree, world):
    tree.expand(world[0])
    pilot.click("Cave")
    pilot.key("alt+down")
    pilot.key("alt+right")
    assert names(tree.shown_items) == ["Hill", "Cave", "Bat", "Chest", "Hut"]
    pilot.key("alt+left")
    assert names(world) == ["Hill", "Cave", "Hut"] and names(tree.selected_items) == ["Cave"]


def test_it_is_one_stop_for_tab(ui, pilot, tree):
    after = ui.root.add(ui.create_button("After"))
    pilot.key("tab")
    pilot.key("tab")
    assert ui.focused is after


def test_typing_finds(pilot, tree):
    pilot.click("Cave")
    pilot.type("hu")
    assert names(tree.selected_items) == ["Hut"]
    pilot.ui.update(1)
    pilot.type("h")
    assert names(tree.selected_items) == ["Hill"]


def test_equal_data_keeps_a_press_and_a_cycle_can_be_searched(ui, pilot):
    tree = ui.root.add(sleek.Tree(ui, ["a"], lambda name: ["a", "b\n\nc"], size=(300, 260)))
    tree.expand("a")
    pilot.pointer_down("b  c")
    tree.roots = ["a"]
    pilot.pointer_up()
    assert tree.selected_items == ["b\n\nc"]
    with pytest.raises(ValueError, match="'z' is not in the tree"):
        tree.reveal("z")


def test_parent_of_finds_an_item_in_an_endless_tree(ui):
    tree = sleek.Tree(ui, [1], lambda n: (2 * n, 2 * n + 1), parent_of=lambda n: n // 2 or None)
    tree.selected_items = [2**40 + 5]
    assert tree.selected_items == [2**40 + 5] and len(tree.shown_items) == 81
