"""The tool widgets while their data changes under the player, in small spaces, and after they are dropped."""

import gc
import weakref

import pytest

import sleek
from glazier import Column, events


@pytest.fixture
def dock(ui):
    dock = ui.root.add(sleek.Dock(ui, {"Pane 0": ui.create_box()}, size=(300, 200)))
    for number in range(1, 10):
        dock.add_pane(f"Pane {number}", ui.create_box(), "center")
    return dock


def test_a_press_on_a_tab_outlasts_changes_to_other_panes(pilot, dock):
    dock.show("Pane 0")
    pilot.pointer_down("Pane 1")
    dock.hide("Pane 5")
    pilot.advance(0)
    pilot.pointer_up()
    assert dock.save()["docked"]["current"] == "Pane 1"


def test_asking_a_dock_for_the_layout_that_it_has_builds_nothing(ui, dock):
    def arrange():
        dock.hide("Pane 5")
        dock.float_pane("Pane 6", (9, 9, 150, 99))
        dock.place("Pane 7", "left")
        return list(dock.walk())

    assert arrange() == arrange()


def test_the_tab_in_front_stays_in_sight(pilot, dock):
    dock.hide("Pane 2")
    assert pilot.find("Pane 9").rect.x < 300


@pytest.mark.parametrize("items", [["Bob", "Eve"], [{"id": 1}, {"id": 2}]])
@pytest.mark.parametrize("is_drawn", [True, False])
def test_a_list_item_is_not_removed_in_anothers_stead(ui, pilot, items, is_drawn):
    items = list(items)
    grid = ui.root.add(sleek.PropertyGrid(ui, {"banned": items}, size=(300, 200)))
    remover = next(each for each in grid.walk() if str(each.tooltip).startswith("Remove"))
    pilot.pointer_down(remover)
    items.reverse()
    if is_drawn:
        pilot.advance(0)
    ui.handle(events.PointerUp(*remover.rect.center))
    assert len(items) == 2
    pilot.click(remover)
    assert len(items) == 1


def test_copies_that_cannot_be_hashed_keep_their_place_in_a_tree(ui):
    def scene():
        return [{"id": number, "inside": [{"id": -number, "inside": []}]} for number in (1, 2, 3)]

    tree = ui.root.add(sleek.Tree(ui, scene(), lambda node: node["inside"]))
    tree.selected_items = tree.roots[0]["inside"]
    tree.roots = fresh = scene()[::-1]
    assert len(tree.shown_items) == 4 and tree.selected_items[0] is fresh[2]["inside"][0]


def test_a_trees_selection_never_passes_to_an_equal_neighbour(ui):
    twins = [{}, {}]
    tree = ui.root.add(sleek.Tree(ui, twins, lambda _: None))
    tree.selected_items = twins[:1]
    tree.roots = twins[1:]
    assert tree.selected_items == []


def test_a_lists_selection_follows_a_copy_however_far(ui):
    view = ui.root.add(sleek.VirtualList(ui, [{"id": n} for n in range(6000)], size=(99, 99)))
    view.selected_indices = [1]
    view.items = [{"id": n} for n in reversed(range(6000))]
    assert view.selected_indices == [5998]


def test_a_wheel_picks_nothing_once_the_pressed_slice_is_gone(ui, pilot):
    picked, items = [], [sleek.RadialItem(ui, name) for name in "abcd"]
    sleek.RadialMenu(ui, *items, on_picked=lambda _, item: picked.append(item.text)).open(ui.root)
    x, y = items[1].rect.center
    pilot.pointer_down((x, y))
    items[1].destroy()
    pilot.move((x + 1, y))
    pilot.pointer_up()
    pilot.key("ctrl+1")
    assert picked == []


def test_opening_an_open_menu_disturbs_nothing(ui, pilot):
    ran = []
    menu = sleek.CommandMenu(ui, [sleek.Command(ui, name, lambda n=name: ran.append(n)) for name in "ab"])
    menu.open(ui.root)
    pilot.key("down")
    menu.open(ui.root)
    pilot.key("enter")
    assert ran == ["b"]


def test_a_choice_that_raises_skips_nothing_after_it(ui, pilot):
    heard = []
    box = ui.root.add(sleek.DialogueBox(ui, on_finished=heard.append))
    box.on_chosen.connect(lambda _, caption: heard.append(caption))
    box.say("", choices={"Yes": lambda: 1 / 0}, then=lambda: heard.append("then"))
    pilot.advance(0.1)
    with pytest.raises(ZeroDivisionError):
        pilot.click("Yes")
    assert heard == ["Yes", "then", box]


def test_an_async_function_that_would_never_run_is_refused(ui):
    async def later(*_):
        pass

    for use in (
        lambda: sleek.DialogueBox(ui).say("Hi", then=later),
        lambda: sleek.TableColumn("Name", str, edit=later),
        lambda: sleek.UndoStack().do("Edit", later, print),
    ):
        with pytest.raises(TypeError, match="plain `def`"):
            use()


def test_keys_go_where_they_are_meant(ui, pilot):
    ui.root.layout = Column()
    bar = ui.root.add(sleek.MenuBar(ui, {"Édition": []}))
    ui.root.add(sleek.ZoomView(ui, grow=1)).focus()
    assert [pilot.key(chord) for chord in ("alt+left", "left", "alt+e")] == [False, True, True]
    assert bar.children[0].menu.is_open


def test_a_search_finds_accents_however_they_were_saved(ui):
    console = sleek.Console(ui, search="café")
    console.add_line("Cafe\u0301 opens")
    assert len(console.lines) == 1


def test_deep_or_crowded_names_keep_some_room(ui, pilot, tmp_path):
    tree = ui.root.add(sleek.Tree(ui, [0], lambda n: [n + 1] * (n < 20), size=(200, 200)))
    tree.reveal(20)
    caption = pilot.find("20").rect
    assert caption.width > 40 and caption.x + caption.width <= 200
    sleek.FileDialog(ui, "save", path=tmp_path, filters={"Maps and " * 20: "*.map"}).show()
    assert ui.focused.rect.width >= 100


def screen(ui):
    return ui.create_label("Shop")


def test_widgets_that_listen_for_keys_or_files_can_be_dropped(ui, pilot):
    widgets = [sleek.PropertyGrid(ui, {}), sleek.MenuBar(ui, {}), sleek.View(ui, screen, watch=True)]
    alive = weakref.WeakSet(widgets)
    pilot.advance(0)
    widgets.clear()
    gc.collect()
    pilot.advance(0.3)
    assert not alive and not ui.shortcuts
