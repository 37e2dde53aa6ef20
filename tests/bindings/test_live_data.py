"""What the player does reaches the object that the game has now, however that was replaced meanwhile."""

from operator import itemgetter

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
