"""A choice in a menu or an edit of a cell reaches the object that replaced its row's while it was open."""

from copy import deepcopy
from dataclasses import dataclass, field
from operator import attrgetter

import pytest

import sleek
from glazier import Column, Row
from sleek import ContextArea, ContextMenu, MenuItem, TableColumn

by_id = attrgetter("id")


@dataclass
class Item:
    id: str
    note: str = ""
    side: str = "Red"


class Plain:
    """Its copies are not equal."""

    def __init__(self, id):
        self.id, self.note, self.side = id, "", "Red"


@dataclass
class Player:
    id: str
    ping: int = 0
    banned: bool = False
    bag: list = field(default_factory=lambda: [Item("axe"), Item("bow")])
    done: list = field(default_factory=list)


@pytest.fixture
def players():
    return [Player("Ann"), Player("Bo")]


@pytest.fixture
def show(ui, players):
    def show(build):
        def row(player):
            return ui.create_frame(ui.create_label(f"ping {player.ping}"), build(player), layout=Row())

        return ui.root.add(sleek.Each(ui, lambda: players, row, by_id))

    return show


@pytest.fixture(params=["copy", "changed", "copy, no frame", "changed, no frame"])
def replace(request, players, pilot):
    def replace():
        players[:] = deepcopy(players)
        for player in players:
            player.ping += "changed" in request.param
        if "no frame" not in request.param:
            pilot.advance(0.1)

    return replace


def entry(ui, player, text, **props):
    return MenuItem(ui, text, on_clicked=lambda _: player.done.append(text), **props)


def area(ui, player, *items):
    return ContextArea(ui, ContextMenu(ui, *items), ui.create_button(player.id))


def done(players):
    return [player.done for player in players]


@pytest.mark.parametrize("way", ["click", "keys", "shortcut"])
def test_a_menu_acts_on_the_new_object(ui, pilot, players, show, replace, way):
    def row(player):
        more = ContextMenu(ui, entry(ui, player, "Kick"), entry(ui, player, "Ban", shortcut="B"))
        return area(ui, player, entry(ui, player, "Ban"), MenuItem(ui, "More", submenu=more))

    show(row)
    pilot.click("Bo", button="right")
    for key in ("down", "right", "down") if way != "shortcut" else ():
        replace()
        pilot.key(key)
    pilot.advance(0.3)
    target = ui.focused.rect.center
    replace()
    pilot.click(target) if way == "click" else pilot.key("enter" if way == "keys" else "b")
    assert (done(players), ui.root.overlay.children, ui.focused.text) == ([[], ["Ban"]], [], "Bo")


def test_so_does_one_that_a_button_opens(ui, pilot, players, show, replace):
    show(lambda each: ui.create_button(each.id, on_clicked=ContextMenu(ui, entry(ui, each, "Ban")).open))
    pilot.click("Bo")
    replace()
    pilot.click("Ban")
    assert done(players) == [[], ["Ban"]]


@pytest.mark.parametrize("change", ["other text", "disabled", "hidden", "no menu", "moved"])
def test_a_choice_never_goes_to_the_entry_that_took_its_place(ui, pilot, players, show, change):
    def row(player):
        if not player.banned:
            return area(ui, player, entry(ui, player, "Ban"), entry(ui, player, "Kick"))
        props = {"enabled": change != "disabled", "visible": change != "hidden"}
        ban = entry(ui, player, "Unban" if change == "other text" else "Ban", **props)
        return ui.create_label() if change == "no menu" else area(ui, player, entry(ui, player, "Kick"), ban)

    show(row)
    pilot.click("Bo", button="right")
    old, players[1] = players[1], Player("Bo", banned=True)
    pilot.click("Ban")
    assert (old.done, players[1].done) == ([], ["Ban"] * (change == "moved"))


def test_a_check_that_the_game_has_set_meanwhile_is_not_flipped_back(ui, pilot, players, show):
    def row(player):
        flip = lambda _: setattr(player, "banned", not player.banned)  # noqa: E731
        return area(ui, player, MenuItem(ui, "Banned", checked=player.banned, on_clicked=flip))

    show(row)
    for name, place, banned in (("Ann", 0, False), ("Bo", 1, True)):
        pilot.click(name, button="right")
        players[place] = Player(name, banned=banned)
        pilot.click("Banned")
        assert players[place].banned


@pytest.mark.parametrize("is_keyed", [True, False])
def test_a_menu_stays_with_its_thing_among_others_in_the_row(ui, pilot, players, show, is_keyed):
    def slot(item):
        sell = MenuItem(ui, "Sell", on_clicked=lambda _: setattr(item, "note", "sold"))
        return ContextArea(ui, ContextMenu(ui, sell), ui.create_label(item.id))

    def bag(player):
        if is_keyed:
            return sleek.Each(ui, lambda: player.bag, slot, by_id)
        return ui.create_frame(*map(slot, player.bag), layout=Column())

    del players[1]
    show(bag)
    pilot.click("axe", button="right")
    players[0] = Player("Ann", bag=[Item("bow"), Item("axe")])
    pilot.click("Sell")
    assert players[0].bag == [Item("bow"), Item("axe", "sold")]


def test_a_menu_that_all_rows_share_fires_once(ui, pilot, players, show, replace):
    heard = []
    menu = ContextMenu(ui, MenuItem(ui, "Help", on_clicked=heard.append))
    show(lambda player: ContextArea(ui, menu, ui.create_label(player.id)))
    for _ in range(2):
        pilot.click("Bo", button="right")
        replace()
        pilot.click("Help")
    assert heard == menu.items * 2


@pytest.mark.parametrize("kind", [Item, Plain])
def test_a_dropdown_tells_the_new_object_of_its_own_option(ui, pilot, players, show, replace, kind):
    def row(player):
        dropdown = sleek.Dropdown(ui, player.bag, caption=by_id, name=player.id)
        dropdown.on_value_changed.connect(lambda _, item: player.done.append(item))
        dropdown.on_committed.connect(lambda _, old, new: player.done.append((old.id, new.id)))
        return dropdown

    players[1].bag = [kind("axe"), kind("bow")]
    pilot.click(show(row).find("Bo"))
    pilot.key("down")
    replace()
    pilot.key("enter")
    assert done(players) == [[], [players[1].bag[1], ("axe", "bow")]]
    assert players[1].done[0] is players[1].bag[1] is ui.focused.value


def test_dropdowns_whose_values_trade_places_are_not_mixed_up(ui, pilot, players, show):
    def row(player):
        frame = ui.create_frame(layout=Column())
        for hand, item in zip(("Left", "Right"), player.bag, strict=True):
            dropdown = sleek.Dropdown(ui, ["axe", "bow", "club"], value=item.id)
            dropdown.on_value_changed.connect(lambda _, value, hand=hand: player.done.append((hand, value)))
            frame.extend([ui.create_label(hand), dropdown])
        return frame

    del players[1]
    show(row)
    pilot.click("axe")
    players[0] = Player("Ann", bag=[Item("bow"), Item("axe")])
    pilot.click("club")
    assert players[0].done == [("Left", "club")]


def test_an_option_that_is_gone_chooses_nothing(ui, pilot, players, show):
    del players[1]
    show(lambda each: sleek.Dropdown(ui, map(by_id, each.bag), on_value_changed=lambda _, v: heard.append(v)))
    heard = []
    pilot.click("axe")
    players[0] = Player("Ann", bag=[Item("axe"), Item("club")])
    pilot.click("bow")
    assert heard == []


@pytest.fixture
def show_bag(ui, players, show):
    def show_bag(key=by_id):
        def table(player):
            def note(item, text):
                if "!" in text:
                    raise ValueError("No shouting.")
                item.note = text

            columns = [
                TableColumn("Name", by_id),
                TableColumn("Note", lambda item: item.note or "-", edit=note),
                TableColumn(
                    "Side",
                    attrgetter("side"),
                    edit=lambda *edit: setattr(edit[0], "side", edit[1]),
                    options=["Red", "Blue"],
                ),
            ]
            table = sleek.Table(ui, columns, player.bag, key=key, size=(300, 150), name="bag")
            return table.configure(on_edited=lambda _, item, title: player.done.append((item.id, title)))

        del players[1]
        rows = show(table)
        return lambda: rows.find("bag")

    return show_bag


@pytest.mark.parametrize("end", ["enter", "tab", "click"])
@pytest.mark.parametrize(("kind", "key"), [(Item, by_id), (Item, None), (Plain, None)])
def test_a_cell_is_stored_in_the_new_object(ui, pilot, players, show_bag, replace, end, kind, key):
    players[0].bag = [kind("axe"), kind("bow")]
    table = show_bag(key)
    table().edit(players[0].bag[1], "Note")
    for letter in "old":
        pilot.type(letter)
        replace()
    pilot.click((390, 290)) if end == "click" else pilot.key(end)
    pilot.advance(0)
    assert ([item.note for item in players[0].bag], players[0].done) == (["", "old"], [("bow", "Note")])
    if end != "tab":
        assert ui.focused is table().body
    else:
        replace()
        pilot.click("Blue")
        assert [item.side for item in players[0].bag] == ["Red", "Blue"]


def test_an_editor_goes_on_in_a_table_that_keeps_changing(ui, pilot, players, show_bag):
    players[0].bag = [Item(f"item {number}") for number in range(50)]
    table = show_bag()
    table().edit(players[0].bag[30], "Note")
    pilot.type("od")
    pilot.key("left")
    table().body.scroll_offset = (0, 0)
    for _ in range(3):
        players[0] = deepcopy(players[0])
        players[0].bag.insert(1, Item(f"new {len(players[0].bag)}"))
        pilot.advance(0.1)
        assert (table().items, table().body.scroll_offset) == (players[0].bag, (0, 0))
    pilot.type("l")
    pilot.key("enter")
    assert [item for item in players[0].bag if item.note] == [Item("item 30", "old")]


def test_a_click_that_ends_an_edit_lands_too(ui, pilot, players, show_bag, replace):
    table = show_bag()
    table().edit(players[0].bag[1], "Note")
    pilot.type("old")
    replace()
    pilot.click("axe")
    assert (players[0].bag[1].note, table().selected_items) == ("old", [Item("axe")])


def test_refused_text_stays_in_the_new_table(ui, pilot, players, show_bag, replace):
    show_bag()().edit(players[0].bag[1], "Note")
    pilot.type("ol!d")
    pilot.key("left")
    replace()
    pilot.key("enter")
    assert [each.text for each in ui.root.overlay.children] == ["No shouting."]
    pilot.key("backspace")
    pilot.key("enter")
    assert players[0].bag == [Item("axe"), Item("bow", "old")]


def test_a_cell_whose_item_is_gone_is_stored_nowhere(ui, pilot, players, show_bag):
    old = players[0]
    show_bag()().edit(old.bag[1], "Note")
    pilot.type("old")
    players[0] = Player("Ann", bag=[Item("axe"), Item("club")])
    pilot.key("enter")
    assert [item.note for item in old.bag + players[0].bag] == [""] * 4


def test_a_table_keeps_the_order_and_the_columns_that_the_player_chose(ui, pilot, players, show_bag, replace):
    table = show_bag()
    for _ in range(2):
        pilot.click("Name")
        pilot.advance(1)
    pilot.click("Name", button="right")
    pilot.click("Move right")
    for _ in range(2):
        replace()
        pilot.advance(0.1)
    assert (list(map(by_id, table().body.items)), table().shown_columns[0]) == (["bow", "axe"], "Note")


@pytest.mark.parametrize("kind", [sleek.VirtualList, sleek.Tree])
def test_a_double_click_on_a_row_may_span_the_replacement(ui, pilot, players, show, replace, kind):
    def row(player):
        view = kind(ui, player.bag, *[lambda _: ()] * (kind is sleek.Tree), key=by_id, size=(300, 100))
        return view.configure(on_activated=lambda _, item: player.done.append(item))

    x, y, *_ = show(row).children[1].children[1].rect
    spot = (x + 100, y + 40)
    for _ in range(2):
        pilot.pointer_down(spot)
        replace()
        pilot.pointer_up()
    assert done(players) == [[], [Item("bow")]] and players[1].done[0] is players[1].bag[1]


@pytest.mark.parametrize("end", ["enter", "click"])
def test_a_tree_stays_open_and_renames_in_the_new_object(ui, pilot, players, show, replace, end):
    def row(player):
        tree = sleek.Tree(ui, [player], lambda each: getattr(each, "bag", ()), caption=by_id, key=by_id)
        tree.on_renamed.connect(lambda _, item, name: player.done.append((item, name)))
        return tree.configure(size=(300, 150))

    del players[1]
    show(row)
    pilot.click("Ann")
    for key in ("right", "down", "down", "f2"):
        pilot.key(key)
        replace()
    for letter in "old":
        pilot.type(letter)
        replace()
    pilot.click((390, 290)) if end == "click" else pilot.key(end)
    assert players[0].done == [(Item("bow"), "old")] and players[0].done[0][0] is players[0].bag[1]


def test_a_table_that_the_player_opened_keeps_its_child_while_they_type(ui, pilot, players, show, replace):
    def row(player):
        columns = [TableColumn("Note", attrgetter("note"), edit=lambda *_: None)]
        frame = ui.create_frame(layout=Column())

        def open_bag(_):
            frame.add(sleek.Table(ui, columns, player.bag, size=(200, 100))).edit(player.bag[0], "Note")

        frame.add(ui.create_button(player.id, on_clicked=open_bag))
        return frame

    show(row)
    pilot.click("Bo")
    for letter in "old":
        pilot.type(letter)
        replace()
    assert ui.focused.text == "old"


@pytest.fixture
def plates(ui, pilot, players):
    def plate(player):
        kick = ui.create_button(player.id, on_clicked=lambda _: player.done.append("Kick"))
        return ContextArea(
            ui, ContextMenu(ui, entry(ui, player, "Ban")), ui.create_label(lambda: f"{player.ping}"), kick
        )

    layer = sleek.WorldLayer(ui, players, plate, lambda player: (50 * len(player.id), 100), key=by_id)
    ui.root.add(layer)
    pilot.advance(0)
    return layer


def test_a_plate_in_the_world_acts_on_the_new_object(pilot, players, plates, replace):
    for _ in range(2):
        replace()
    pilot.click("Bo")
    pilot.click("Ann", button="right")
    replace()
    pilot.click("Ban")
    assert done(players) == [["Ban"], ["Kick"]]


def test_a_plate_shows_each_object_of_a_stream(ui, pilot, players, plates):
    for ping in range(1, 41):
        players[1] = Player("Bo", ping)
        pilot.advance(0)
        assert plates.element_of(players[1]).children[0].text == str(ping)
    pilot.advance(1)
    pilot.advance(1)
    assert ui.idle_time is None
