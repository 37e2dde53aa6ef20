"""What the player does reaches the object that the game has now, however that was replaced meanwhile."""

from collections import deque
from copy import deepcopy
from operator import itemgetter

import numpy as np
import pytest

import glazier
import sleek
from glazier import Column, Row, events, ref
from sleek import Item, icons

by_id = itemgetter("id")


def with_data(top, data):
    return next(each for each in top.walk() if each.data == data)


@pytest.mark.parametrize("key", [by_id, None])
@pytest.mark.parametrize("after", ["CBA", "BC"])
def test_typing_stays_with_its_item_in_a_list_within_a_list(ui, pilot, after, key):
    def teams(names):
        return [{"id": "red", "members": [{"id": name, "gift": 0} for name in names]}]

    def member(each):
        return ui.create_int32_field(ref(each, "gift"), data=each["id"])

    def team(each):
        return sleek.Each(ui, lambda: each["members"], member, key)

    game = {"teams": teams("ABC")}
    lobby = ui.root.add(sleek.Each(ui, lambda: game["teams"], team, by_id))
    pilot.click(with_data(lobby, "A"))
    pilot.type("5")
    game["teams"] = teams(after)
    pilot.advance()
    pilot.type("0")
    pilot.key("enter")
    assert game["teams"][0]["members"] == [{"id": name, "gift": 50 * (name == "A")} for name in after]


def test_a_rebuilt_view_keeps_typed_text_with_its_row(ui, pilot):
    names, sent = ["Ada", "Bo", "Cy"], []

    def row(name):
        return ui.create_string_field(data=name, on_text_submitted=lambda _, text: sent.append((name, text)))

    view = ui.root.add(sleek.View(ui, lambda ui: sleek.Each(ui, lambda: names, row)))
    pilot.click(with_data(view, "Bo"))
    pilot.type("hi")
    names.remove("Ada")
    view.rebuild()
    pilot.key("enter")
    assert sent == [("Bo", "hi")]


def test_a_field_is_known_by_its_label_when_its_row_gains_another(ui, pilot):
    def row(player):
        frame = ui.create_frame(layout=Column())
        for name in ["password"] * player["host"] + ["nick"]:
            frame.extend([ui.create_label(name), ui.create_string_field(ref(player, name), data=name)])
        return frame

    players = [{"id": 1, "host": False, "password": "secret", "nick": ""}]
    pilot.click(with_data(ui.root.add(sleek.Each(ui, lambda: players, row, by_id)), "nick"))
    pilot.type("An")
    players[0] = players[0] | {"host": True}
    pilot.type("n")
    assert (players[0]["password"], players[0]["nick"]) == ("secret", "Ann")


@pytest.mark.parametrize("nested", [False, True])
def test_a_ref_in_an_open_menu_follows_its_item(ui, pilot, nested):
    def row(player):
        item = sleek.MenuItem(ui, "Mute", checked=ref(player, "muted"))
        item = sleek.MenuItem(ui, "More", submenu=sleek.ContextMenu(ui, item)) if nested else item
        return sleek.ContextArea(ui, sleek.ContextMenu(ui, item), ui.create_label("Bo"))

    players = [{"id": 1, "muted": False, "ping": 0}]
    ui.root.add(sleek.Each(ui, lambda: players, row, by_id))
    pilot.click("Bo", button="right")
    players[0] = players[0] | {"ping": 1}
    pilot.advance(0.3)
    for caption in ["More"] * nested + ["Mute"]:
        pilot.click(caption)
        pilot.advance(0.3)
    assert players == [{"id": 1, "muted": True, "ping": 1}]


@pytest.mark.parametrize("in_the_same_frame", [False, True])
def test_a_move_in_a_bound_inventory_keeps_what_the_game_changed(ui, pilot, in_the_same_frame):
    potion, apple, coin = Item("Potion", icons.POTION), Item("Apple", icons.APPLE), Item("Coin", icons.COIN)
    game = {"bag": [potion, apple, None, None]}
    bag = ui.root.add(sleek.InventoryGrid(ui, 4, ref(game, "bag")))
    pilot.pointer_down(bag.slots[1])
    pilot.move(bag.slots[2])
    game["bag"][0], game["bag"][3] = None, coin
    if not in_the_same_frame:
        pilot.advance()
        assert bag[3] == coin
    ui.handle(events.PointerUp(*bag.slots[2].rect.center))
    assert game["bag"] == [None, None, apple, coin]


def test_bound_lists_and_options_give_the_copies_that_replaced_their_items(ui, pilot):
    game = {"players": [{"id": 1}, {"id": 2}]}
    rows = sleek.VirtualList(ui, lambda: game["players"], key=by_id, selected_indices=[1])
    table = sleek.Table(ui, [sleek.TableColumn("Id", by_id)], lambda: game["players"], sort_column="Id")
    choice = sleek.Dropdown(ui, lambda: game["players"], index=1)
    ui.root.extend([rows, table, choice])
    game["players"] = [dict(each) for each in game["players"]]
    pilot.advance()
    assert rows.items is game["players"]
    assert rows.selected_items[0] is table.body.items[1] is choice.value is game["players"][1]


def test_a_bound_list_is_left_alone_by_equal_plain_values_and_is_not_copied(ui, pilot):
    shown, vast = [], range(10_000_000)
    ui.root.add(
        sleek.VirtualList(ui, lambda: [(f"row {n}", 1.5) for n in range(2)], build_row=lambda _: shown.append)
    ).size = (99, 99)
    assert ui.root.add(sleek.VirtualList(ui, lambda: vast)).items is vast
    pilot.advance()
    shown.clear()
    pilot.advance(0.1)
    assert shown == []


def test_a_bound_choice_shows_nothing_while_its_value_is_no_option(ui, pilot):
    game = {"players": ["Ada", "Bo"], "target": "Bo"}
    choice = ui.root.add(sleek.Dropdown(ui, lambda: game["players"], value=ref(game, "target")))
    for players, shown in (["Ada"], None), ([], None), (["Cy", "Bo"], "Bo"), (["Cy"], None):
        game["players"] = players
        pilot.advance()
        assert (choice.value, game["target"]) == (shown, "Bo")
    choice.choose(0)
    assert game["target"] == "Cy"


def test_a_letter_that_comes_before_enter_is_up_goes_into_the_emptied_field(ui, pilot):
    game = {"draft": ""}
    field = ui.create_string_field(ref(game, "draft"), on_text_submitted=lambda *_: game.update(draft=""))
    pilot.click(ui.root.add(field))
    pilot.type("hello")
    ui.handle(events.KeyDown("enter"))
    ui.handle(events.TextInput("g"))
    assert field.text == game["draft"] == "g"


def test_typing_in_a_row_that_leaves_is_not_committed(ui, pilot):
    commits = []

    def build_row(row):
        field = row.add(ui.create_string_field(on_committed=lambda *news: commits.append(news)))
        return lambda name: field.configure(text=name)

    rows = ui.root.add(sleek.VirtualList(ui, ["Bo", "Cy"], build_row=build_row, size=(300, 200)))
    pilot.click("Bo")
    pilot.type("x")
    rows.items = ["Cy"]
    pilot.advance()
    assert commits == []


def test_a_field_that_hides_with_its_target_writes_nowhere(ui, pilot):
    target = {"hp": 1}
    game = {"target": target}
    hp = glazier.bind(lambda: game["target"]["hp"], lambda value: game["target"].update(hp=value))
    field = ui.create_int32_field(hp)
    ui.root.add(ui.create_box(field, layout=Row(), visible=lambda: game["target"] is not None))
    pilot.click(field)
    pilot.type("5")
    game["target"] = None
    pilot.advance(0.1)
    assert (ui.focused, target) == (None, {"hp": 1})


@pytest.mark.parametrize("is_equal", [True, False])
def test_an_open_menu_in_a_list_within_a_list_writes_to_the_latest_copy(ui, pilot, is_equal):
    def team(each):
        return sleek.Each(ui, lambda: each["members"], member, by_id)

    def member(each):
        return sleek.Dropdown(ui, ["Tank", "Healer"], value=ref(each, "role"), data=each["id"])

    teams = [{"id": 0, "members": [{"id": id, "role": "Tank", "hp": 9} for id in "AB"]}]
    pilot.click(with_data(ui.root.add(sleek.Each(ui, lambda: teams, team, by_id)), "A"))
    for _ in range(2):
        teams[:] = deepcopy(teams)
        if not is_equal:
            teams[0]["members"] = [each | {"hp": each["hp"] - 1} for each in teams[0]["members"][::-1]]
        pilot.advance(0.3)
    pilot.click("Healer")
    assert {each["id"]: each["role"] for each in teams[0]["members"]} == {"A": "Healer", "B": "Tank"}


def test_typing_never_passes_to_the_field_of_another_item(ui, pilot):
    players = [{"id": name, "note": ""} for name in ("Ada", "Bo")]

    def screen(ui):
        return sleek.Each(ui, lambda: players, lambda each: ui.create_string_field(ref(each, "note")), by_id)

    view = ui.root.add(sleek.View(ui, screen))
    pilot.click(view.screen.children[1])
    del players[1]
    view.rebuild()
    pilot.type("for Bo")
    assert (players[0]["note"], ui.focused) == ("", None)


def test_a_child_stays_while_the_player_types_in_a_field_that_a_new_one_lacks(ui, pilot):
    def card(player):
        frame = ui.create_frame(layout=Column())
        rename = lambda _: frame.add(ui.create_string_field(ref(player, "name"))).focus()  # noqa: E731
        frame.add(ui.create_button("Rename", on_clicked=rename))
        return frame

    players = [{"id": 1, "name": ""}]
    cards = ui.root.add(sleek.Each(ui, lambda: players, card, by_id))
    pilot.click("Rename")
    pilot.type("B")
    players[:] = deepcopy(players)
    pilot.advance(0.1)
    pilot.type("o")
    ui.focused.blur()
    pilot.advance(0.1)
    assert (players[0]["name"], len(cards.children[0].children)) == ("Bo", 1)


def test_a_list_in_a_rebuilt_child_keeps_its_selection(ui, pilot):
    teams, heard = [{"id": 0, "members": ["Ada", "Bo", "Cy"]}], []

    def team(each):
        return sleek.VirtualList(ui, each["members"], on_activated=lambda _, name: heard.append(name))

    ui.root.add(sleek.Each(ui, lambda: teams, team, by_id, size=(200, 200)))
    pilot.click("Bo")
    teams[:] = deepcopy(teams)
    pilot.advance(0.1)
    pilot.key("down")
    pilot.key("enter")
    assert heard == ["Cy"]


def test_confirm_for_an_item_that_left_only_selects_the_next(ui, pilot):
    names, heard = ["Ada", "Bo", "Cy", "Di"], []
    rows = ui.root.add(sleek.VirtualList(ui, lambda: names, size=(200, 200)))
    rows.on_activated.connect(lambda _, name: (heard.append(name), names.remove(name)))
    pilot.click("Bo")
    names.remove("Bo")
    pilot.key("enter")
    assert (heard, rows.selected_items) == ([], ["Cy"])
    pilot.key("enter")
    pilot.key("enter")
    assert heard == ["Cy", "Di"]


@pytest.mark.parametrize("to", [0, 1])
def test_two_grids_on_one_list_neither_double_nor_lose_an_item(ui, pilot, to):
    apples, seen = Item("Apple", icons.APPLE, 2, max_stack=9), []
    game = {"bag": [apples, None]}
    ui.root.layout = Column()
    hotbar, bag = (ui.root.add(sleek.InventoryGrid(ui, 2, ref(game, "bag"))) for _ in range(2))
    hotbar.on_items_changed.connect(lambda *_: seen.append(game["bag"]))
    pilot.drag(hotbar.slots[0], bag.slots[to])
    assert seen == [game["bag"]] == [[None, apples] if to else [apples, None]]


def test_taking_and_inserting_change_only_their_own_slots_of_a_ref(ui, pilot):
    apple, coin, gem = Item("Apple", icons.APPLE), Item("Coin", icons.COIN), Item("Gem", icons.GEM)
    game = {"bag": [apple, None]}
    bag = ui.root.add(sleek.InventoryGrid(ui, 2, ref(game, "bag")))
    shop = ui.root.add(ui.create_box(size=(99, 99), position=(0, 99), accepts_drop=bool))
    shop.on_dropped.connect(lambda _, held: (game["bag"].__setitem__(1, coin), held.take()))
    pilot.drag(bag.slots[0], shop)
    bag.insert(gem)
    assert game["bag"] == [gem, coin]


def test_a_tree_and_a_busy_table_edit_the_copy_that_the_game_has(ui, pilot):
    def rename(row, name):
        row["name"] = name

    game = {"rows": [{"id": n, "name": f"P{n}"} for n in range(5001)]}
    column = sleek.TableColumn("Name", itemgetter("name"), edit=rename)
    table = sleek.Table(ui, [column], lambda: game["rows"], key=by_id, sort_column="Name", size=(200, 99))
    tree = sleek.Tree(ui, lambda: game["rows"][:2], lambda _: None, key=by_id, position=(200, 0))
    ui.root.extend([table, tree])
    table.edit(game["rows"][0], "Name")
    pilot.type("Ada")
    game["rows"] = [dict(row) for row in game["rows"]]
    ui.draw()
    assert table.busy and tree.shown_items[0] is game["rows"][0]
    ui.handle(events.KeyDown("enter"))
    assert game["rows"][0]["name"] == "Ada"


@pytest.mark.parametrize(
    ("held", "make"),
    [
        (5, lambda ui, value: ui.create_slider(value, maximum=10, step=1)),
        (np.uint8(9), lambda ui, value: ui.create_slider(value, maximum=10, step=1)),
        ((255, 0, 0), sleek.ColorPicker),
        ("#ff0000", sleek.ColorPicker),
        (set(), lambda ui, value: sleek.VirtualList(ui, ["a", "b"], selected_items=value)),
        (deque(), lambda ui, value: sleek.VirtualList(ui, ["a", "b"], selected_items=value)),
    ],
)
def test_a_ref_keeps_the_type_that_the_game_holds(ui, pilot, held, make):
    game = {"value": held}
    ui.root.add(make(ui, ref(game, "value")))
    pilot.click((30, 12))
    assert game["value"] != held and type(game["value"]) is type(held)


def test_a_bound_tab_or_selection_comes_back_when_it_can(ui, pilot):
    game = {"tab": "Shop", "names": ["Ada", "Bo"], "chosen": ["Bo"]}
    tabs = ui.root.add(sleek.Tabs(ui, {"Map": ui.create_frame()}))
    tabs.add_tab("Shop", ui.create_frame()).enabled = lambda: "Bo" in game["names"]
    tabs.value = ref(game, "tab")
    rows = ui.root.add(sleek.VirtualList(ui, lambda: game["names"], selected_items=ref(game, "chosen")))
    for names, shown in (["Ada"], ("Map", [])), (["Ada", "Bo"], ("Shop", ["Bo"])):
        game["names"] = names
        pilot.advance(0.1)
        assert (tabs.value, rows.selected_items) == shown


def test_choosing_what_is_shown_wins_over_the_games_change_meanwhile(ui, pilot):
    game = {"mode": "Easy", "lives": 5}
    ui.root.layout = Column()
    ui.root.add(sleek.RadioGroup(ui, ["Easy", "Hard"], value=ref(game, "mode")))
    pilot.pointer_down("Easy")
    game["mode"] = "Hard"
    pilot.pointer_up()
    pilot.click(ui.root.add(ui.create_int32_field(ref(game, "lives"))))
    pilot.type("05")
    game["lives"] = 9
    pilot.key("enter")
    assert game == {"mode": "Easy", "lives": 5}


def test_a_wheel_that_is_picked_as_it_opens_knows_what_is_enabled(ui):
    game, fired = {"arrows": 1}, []
    wheel = sleek.RadialMenu(ui, sleek.RadialItem(ui, "Bow", enabled=lambda: game["arrows"] > 0))
    wheel.on_picked.connect(lambda *_: fired.append(game["arrows"]))
    for game["arrows"] in (0, 2):
        wheel.open(ui.root)
        wheel.aim(0)
        wheel.pick()
    assert fired == [2]


def test_items_that_are_made_on_each_read_let_a_window_sleep_and_stack(ui, pilot):
    counts = {"from": [5], "to": [3]}

    def grid(name):
        def write(items):
            counts[name] = [item and item.count for item in items]

        read = lambda: [n and Item("Arrow", count=n, max_stack=9) for n in counts[name]]  # noqa: E731
        return sleek.InventoryGrid(ui, 1, glazier.bind(read, write))

    ui.root.layout = Column()
    source, target = ui.root.add(grid("from")), ui.root.add(grid("to"))
    ui.root.add(sleek.VirtualList(ui, lambda: [{"id": 1}], size=(99, 99)))
    pilot.advance(1)
    assert not ui.needs_frame
    pilot.drag(source.slots[0], target.slots[0])
    assert counts == {"from": [None], "to": [8]}


def test_focus_goes_to_the_control_that_takes_the_place_of_its_own(ui, pilot):
    def row(item):
        first = ui.create_toggle("Equip") if item["owned"] else ui.create_string_field()
        return ui.create_frame(ui.create_button("Info"), first, layout=Row())

    items = [{"id": 1, "owned": False}]
    ui.root.add(sleek.Each(ui, lambda: items, row, by_id)).children[0].children[1].focus()
    items[0] = {"id": 1, "owned": True}
    pilot.advance()
    assert ui.focused.text == "Equip"


def test_enter_works_on_a_row_whose_text_changes_and_soon_after_one_left(ui, pilot):
    names, heard = ["Ada 9 ms", "Bo"], []
    ui.root.add(sleek.VirtualList(ui, lambda: names, on_activated=lambda _, name: heard.append(name)))
    pilot.click("Ada 9 ms")
    names[0] = "Ada 8 ms"
    pilot.key("enter")
    names[0] = "Ada 7 ms"
    pilot.advance()
    del names[0]
    pilot.advance(1.1)
    pilot.key("enter")
    assert heard == ["Ada 8 ms", "Bo"]


def test_a_tick_that_sends_its_row_away_is_committed(ui, pilot):
    commits = []

    def build_row(row):
        toggle = row.add(ui.create_toggle(on_committed=lambda *_: commits.append(row.item)))
        toggle.on_value_changed.connect(lambda *_: tasks.configure(items=["Cook"]))
        return lambda name: toggle.configure(text=name)

    tasks = ui.root.add(sleek.VirtualList(ui, ["Fish", "Cook"], build_row=build_row))
    pilot.click("Fish")
    assert commits == ["Fish"]
