"""In an `Each` and a `WorldLayer`, input reaches the item that was aimed at, in the game's object."""

from copy import deepcopy
from dataclasses import dataclass, field
from operator import attrgetter

import pytest

import sleek
from glazier import Column, Row, events, ref
from sleek import ContextArea, ContextMenu, MenuItem, TableColumn, icons

by_id, by_name = attrgetter("id"), attrgetter("name")


@dataclass
class Item:
    id: int
    name: str
    wear: int = 0


@dataclass
class Unit:
    id: int = 1
    ping: int = 0
    volume: float = 0.0
    bag: list = field(default_factory=lambda: [Item(1, "Axe"), Item(2, "Bow")])
    done: list = field(default_factory=list)


class Game:
    def __init__(self, ui, pilot, host):
        self.ui, self.pilot, self.host = ui, pilot, host
        self.unit = Unit()

    def show(self, build):
        if self.host == "Each":
            self.ui.root.add(sleek.Each(self.ui, lambda: [self.unit], build, by_id))
        else:
            layer = sleek.WorldLayer(self.ui, lambda: [self.unit], build, lambda _: (0, 0), key=by_id)
            self.ui.root.add(layer).anchor = (0, 0)
        self.pilot.advance(0)

    def copy(self, **changes):
        self.unit = deepcopy(self.unit)
        vars(self.unit).update(changes)

    def stream(self):
        self.ui.on_frame.connect(lambda _: self.copy())
        self.pilot.advance(0.1)

    def click(self, point):
        """As a window does. A pilot reads bindings first, which builds rows again by itself."""
        for event in (events.PointerMove, events.PointerDown, events.PointerUp):
            self.ui.handle(event(*point))

    def open_menu(self, rows):
        self.show(lambda unit: area(self.ui, *rows(unit)))
        self.pilot.find("Orc").focus()
        self.pilot.click("Orc", button="right")
        self.pilot.advance(0.3)


@pytest.fixture(params=["Each", "WorldLayer"])
def game(request, ui, pilot):
    return Game(ui, pilot, request.param)


@pytest.fixture(params=["copy", "changed", "stream"])
def replace(request, game):
    return {"copy": game.copy, "changed": lambda: game.copy(ping=game.unit.ping + 1), "stream": game.stream}[
        request.param
    ]


def area(ui, *rows, caption="Orc"):
    return ContextArea(ui, ContextMenu(ui, *rows), ui.create_button(caption))


def tell(unit):
    return lambda _, *values: unit.done.append(values[-1])


def potions():
    return [Item(1, "Potion"), Item(2, "Potion")]


@pytest.mark.parametrize("opener", ["area", "button", "bar"])
@pytest.mark.parametrize("path", [["Heal"], ["More", "Heal"]])
def test_a_command_runs_on_the_new_object(ui, pilot, game, replace, opener, path):
    def row(unit):
        entries = [sleek.Command(ui, "Heal", lambda: unit.done.append("Heal"))]
        entries = [{"More": entries}] if "More" in path else entries
        if opener == "bar":
            return sleek.MenuBar(ui, {"Orc": entries}, size=(200, None))
        menu, button = sleek.CommandMenu(ui, entries), ui.create_button("Orc")
        return ContextArea(ui, menu, button) if opener == "area" else button.configure(on_clicked=menu.open)

    game.show(row)
    pilot.click("Orc", button="right" if opener == "area" else "left")
    for caption in path:
        pilot.advance(0.3)
        replace()
        pilot.click(caption)
    assert game.unit.done == ["Heal"]


@pytest.mark.parametrize("is_equal", [True, False])
def test_menu_items_of_one_text_go_by_place_only_in_an_equal_copy(ui, game, is_equal):
    game.unit.bag, got = potions(), []
    game.open_menu(
        lambda unit: [MenuItem(ui, x.name, on_clicked=lambda _, x=x: got.append(x.id)) for x in unit.bag]
    )
    game.copy(bag=potions()[:: 1 if is_equal else -1])
    game.click(ui.focused.rect.center)
    assert got == [1] * is_equal


def test_areas_that_read_the_same_are_not_paired_by_place(ui, pilot, game):
    def slot(item):
        return area(ui, MenuItem(ui, "Drink", on_clicked=lambda _: got.append(item.id)), caption=item.name)

    game.unit.bag, got = potions(), []
    game.show(lambda unit: ui.create_frame(*map(slot, unit.bag), layout=Column()))
    pilot.click((20, 10), button="right")
    game.copy(bag=potions()[::-1])
    pilot.click("Drink")
    assert got == [1]


def test_options_of_one_caption_are_not_paired_by_place(ui, pilot, game):
    game.unit.bag = potions()
    game.show(lambda unit: sleek.Dropdown(ui, unit.bag, caption=by_name, on_value_changed=tell(unit)))
    pilot.click("Potion")
    pilot.key("down")
    game.copy(bag=[Item(2, "Potion", wear=1), Item(1, "Potion", wear=1)])
    pilot.key("enter")
    assert game.unit.done == []


def test_an_option_that_a_new_dropdown_starts_at_is_still_told(ui, pilot, game):
    game.unit.bag, commits = ["Axe", "Bow", "Club"], []
    game.show(
        lambda unit: sleek.Dropdown(
            ui, unit.bag, on_value_changed=tell(unit), on_committed=lambda _, old, new: commits.append(new)
        )
    )
    pilot.click("Axe")
    game.copy(bag=["Bow", "Club"])
    pilot.click("Bow")
    assert game.unit.done == commits == ["Bow"]


def editable(ui, kind, unit, got):
    def store(item, name):
        got.append(item)
        item.name = name

    if kind == "Table":
        return sleek.Table(ui, [TableColumn("Name", by_name, edit=store)], unit.bag, size=(200, 120))
    tree = sleek.Tree(ui, unit.bag, lambda _: None, caption=by_name, size=(200, 120))
    return tree.configure(on_renamed=lambda _, item, name: store(item, name))


def type_over(pilot, target):
    pilot.click(target)
    pilot.key("f2")
    pilot.key("ctrl+a")
    pilot.type("Club")


@pytest.mark.parametrize("kind", ["Table", "Tree"])
@pytest.mark.parametrize("fate", ["gone", "worn", "one of two"])
def test_with_no_key_an_edit_goes_to_its_own_item_or_nowhere(ui, pilot, game, kind, fate):
    got = []
    if fate == "one of two":
        game.unit.bag = [Item(1, "Axe"), Item(2, "Axe")]
    game.show(lambda unit: editable(ui, kind, unit, got))
    type_over(pilot, "Axe")
    worn = [Item(each.id, each.name, wear=1) for each in game.unit.bag[::-1]]
    game.copy(bag=worn[:1] if fate == "gone" else worn)
    pilot.key("enter")
    assert list(map(id, got)) == [id(worn[1])] * (fate == "worn")


def test_columns_of_one_title_are_not_paired_by_place(ui, pilot, game):
    def row(unit):
        columns = [
            TableColumn("", lambda _, x=x: x.name, edit=lambda *_, x=x: got.append(x)) for x in unit.bag
        ]
        return sleek.Table(ui, columns, ["row"], size=(300, 120))

    got = []
    game.show(row)
    type_over(pilot, "Axe")
    game.copy(bag=game.unit.bag[::-1])
    pilot.key("enter")
    assert got == []


def test_a_click_on_a_row_that_the_copy_lacks_does_nothing(ui, pilot, game):
    props = {"selection_mode": "none", "size": (200, 120), "on_activated": lambda _, name: got.append(name)}
    game.unit.bag, got = ["Axe", "Bow"], []
    game.show(lambda unit: sleek.VirtualList(ui, unit.bag, **props))
    pilot.pointer_down("Axe")
    game.copy(bag=["Bow"])
    pilot.pointer_up()
    assert got == []


@pytest.mark.parametrize("kind", ["Table", "Tree"])
def test_an_edit_that_a_click_elsewhere_ends_is_stored(ui, pilot, game, replace, kind):
    game.show(lambda unit: editable(ui, kind, unit, []))
    type_over(pilot, "Axe")
    replace()
    game.click((390, 290))
    pilot.advance(0)
    assert list(map(by_name, game.unit.bag)) == ["Club", "Bow"]


def test_a_field_that_is_left_during_a_stream_commits_to_the_new_object(ui, pilot, game):
    game.show(lambda unit: ui.create_string_field("Axe", on_committed=tell(unit)))
    type_over(pilot, "Axe")
    game.stream()
    game.click((390, 290))
    pilot.advance(0)
    assert game.unit.done == ["Club"]


@pytest.mark.parametrize("is_nested", [False, True])
def test_a_toggle_in_a_menu_tells_the_new_object_and_the_menu_stays(ui, pilot, game, replace, is_nested):
    def rows(unit):
        rows = [
            MenuItem(ui, f"Ping {unit.ping}", name="ping"),
            ui.create_toggle("Fav", on_value_changed=tell(unit)),
        ]
        return [MenuItem(ui, "More", submenu=ContextMenu(ui, *rows))] if is_nested else rows

    sounds = []
    game.open_menu(rows)
    if is_nested:
        pilot.click("More")
        pilot.advance(0.3)
    place = pilot.find("Fav").rect
    ui.on_sound.connect(sounds.append)
    replace()
    game.click(place.center)
    pilot.advance(0)
    assert (game.unit.done, pilot.find("Fav").rect, pilot.find("Fav").value) == ([True], place, True)
    assert not {"open", "close"} & set(sounds)
    replace()
    pilot.click("ping")
    assert (ui.root.overlay.children, ui.focused) == ([], pilot.find("Orc"))


@pytest.mark.parametrize(("key", "reached"), [("escape", "Orc"), ("tab", "Next")])
def test_focus_goes_on_from_the_opener_of_a_menu_that_was_replaced(ui, pilot, game, replace, key, reached):
    game.open_menu(lambda unit: [ui.create_toggle("Fav", on_value_changed=tell(unit)), MenuItem(ui, "Heal")])
    ui.root.add(ui.create_button("Next", position=(300, 0)))
    replace()
    pilot.key("space")
    pilot.key(key)
    assert (game.unit.done, ui.focused.text) == ([True], reached)


def test_a_slider_in_a_menu_is_dragged_across_copies(ui, pilot, game, replace):
    game.open_menu(lambda unit: [ui.create_slider(ref(unit, "volume"), on_committed=tell(unit))])
    x, y = ui.focused.rect.center
    pilot.pointer_down((x, y))
    for step in (10, 200):
        replace()
        pilot.move((x + step, y))
    replace()
    pilot.pointer_up()
    assert (game.unit.volume, game.unit.done) == (1, [1])


def test_typing_goes_on_in_a_menu(ui, pilot, game, replace):
    game.open_menu(
        lambda unit: [ui.create_toggle("Fav"), ui.create_string_field("a", on_committed=tell(unit))]
    )
    pilot.click("a")
    pilot.key("end")
    for letter in "bc\n":
        replace()
        pilot.type(letter)
    assert game.unit.done == ["abc"]


def test_a_dropdown_in_a_menu_tells_the_new_object(ui, pilot, game, replace):
    game.open_menu(lambda unit: [sleek.Dropdown(ui, ["Idle", "Hunt"], on_value_changed=tell(unit))])
    for caption in ("Idle", "Hunt"):
        replace()
        pilot.click(caption)
        pilot.advance(0.3)
    assert game.unit.done == ["Hunt"]


@pytest.mark.parametrize("way", ["click", "key"])
@pytest.mark.parametrize("after", ["Bow Axe", "Bow", "Club Bow"])
def test_a_toggle_in_a_menu_never_stands_for_another(ui, pilot, game, way, after):
    def toggle(item):
        return ui.create_toggle(item.name, on_value_changed=lambda *_: got.append(item))

    got = []
    game.open_menu(lambda unit: map(toggle, unit.bag))
    game.copy(bag=[Item(0, name) for name in after.split()])
    game.click(ui.focused.rect.center) if way == "click" else pilot.key("space")
    assert list(map(id, got)) == [id(item) for item in game.unit.bag if item.name == "Axe"]


def test_a_pilot_clicks_an_element_whose_row_is_due_to_be_built_again(ui, pilot, game):
    game.show(lambda unit: sleek.Dropdown(ui, ["Idle", "Hunt"], name="mode", position=(50, 50)))
    game.stream()
    pilot.click(ui.root.find("mode"))
    assert ui.root.find("mode").is_open


def test_focus_comes_back_from_a_modal_to_the_row_that_was_rebuilt_behind_it(ui, pilot):
    players = [{"id": number, "hp": 1} for number in range(3)]

    def row(player):
        return ui.create_frame(ui.create_button("Ban", name=f"ban{player['id']}"))

    ui.root.add(sleek.Each(ui, lambda: players, row, key=lambda player: player["id"]))
    for _ in range(2):
        pilot.key("tab")
    asked = ui.focused
    modal = ui.root.add(ui.create_box(ui.create_button("No"), modal=True))
    pilot.advance()
    players[1] = {"id": 1, "hp": 2}
    pilot.advance(0.1)
    modal.destroy()
    pilot.advance()
    assert asked.destroyed and ui.focused.name == "ban1"


ICONS = {"Axe": icons.COIN, "Bow": icons.GEM, "Club": icons.APPLE, "Potion": icons.POTION}


def show_bag(ui, game, control, label=None):
    """A control for each item of the bag, with the item's name before it, after it or nowhere."""

    def row(unit):
        frame = ui.create_frame(layout=Row())
        for item in unit.bag:
            pair = [ui.create_label(item.name), control(item).configure(data=item.id)]
            frame.extend({"before": pair, "after": pair[::-1], None: pair[1:]}[label])
        return frame

    game.show(row)
    return next(each for each in ui.root.walk() if each.data == 1).rect.center


def button(ui, got, look):
    def make(item):
        props = {"text": "Use"} if look == "caption" else {"icon": ICONS[item.name]}
        return ui.create_button(**props, on_clicked=lambda _: got.append(item))

    return make


@pytest.mark.parametrize("when", ["before the press", "in the press"])
@pytest.mark.parametrize("label", [None, "before", "after"])
@pytest.mark.parametrize("look", ["caption", "icon"])
@pytest.mark.parametrize("names", ["Potion Potion", "Axe Bow"])
def test_a_click_stays_with_its_item_when_two_trade_places(ui, pilot, game, names, look, label, when):
    game.unit.bag, got = [Item(id, name) for id, name in enumerate(names.split(), 1)], []
    spot = show_bag(ui, game, button(ui, got, look), label)
    if when == "in the press":
        pilot.pointer_down(spot)
    game.copy(bag=game.unit.bag[::-1])
    pilot.pointer_up() if when == "in the press" else game.click(spot)
    pilot.advance(0)
    assert list(map(by_id, got)) == [1]
    assert [each.data for each in ui.root.walk() if each.data] == [2, 1]


def test_a_click_does_not_pass_to_a_button_with_another_icon(ui, pilot, game):
    game.unit.bag, got = [Item(1, "Axe")], []
    pilot.pointer_down(show_bag(ui, game, button(ui, got, "icon")))
    game.copy(bag=[Item(2, "Bow")])
    pilot.pointer_up()
    assert list(map(by_id, got)) == [1]


@pytest.mark.parametrize(("look", "label"), [("icon", None), ("caption", "before"), ("caption", "after")])
def test_controls_that_an_icon_or_a_label_tells_apart_act_on_the_new_object(ui, pilot, game, look, label):
    got = []
    pilot.pointer_down(show_bag(ui, game, button(ui, got, look), label))
    game.copy(ping=1)
    pilot.pointer_up()
    assert len(got) == 1 and got[0] is game.unit.bag[0]


def test_lookalikes_in_an_equal_copy_go_by_their_order(ui, pilot, game):
    game.unit.bag, got = potions(), []
    pilot.pointer_down(show_bag(ui, game, button(ui, got, "icon")))
    game.copy()
    pilot.pointer_up()
    assert len(got) == 1 and got[0] is game.unit.bag[0]


@pytest.mark.parametrize("label", [None, "before", "after"])
@pytest.mark.parametrize("names", ["Potion Potion", "Axe Bow"])
def test_typing_stays_with_its_item_when_two_trade_places(ui, pilot, game, names, label):
    def field(item):
        return ui.create_string_field(
            size=(80, None), on_committed=lambda *edit: got.append((item.id, edit[2]))
        )

    game.unit.bag, got = [Item(id, name) for id, name in enumerate(names.split(), 1)], []
    pilot.click(show_bag(ui, game, field, label))
    pilot.type("a")
    game.copy(bag=game.unit.bag[::-1])
    pilot.advance(0.1)
    pilot.type("b\n")
    assert got == [(1, "ab")]


def test_a_labelled_field_tells_the_new_object_though_the_label_after_it_ticks(ui, pilot, game):
    def row(unit):
        fields = [ui.create_string_field(text, size=(80, None), on_committed=tell(unit)) for text in "ab"]
        labels = [ui.create_label(text) for text in ("Name", "Clan", f"{unit.ping} ms")]
        return ui.create_frame(labels[0], fields[0], labels[1], fields[1], labels[2], layout=Row())

    game.show(row)
    type_over(pilot, "b")
    game.copy(ping=1)
    pilot.key("enter")
    assert game.unit.done == ["Club"]


@pytest.mark.parametrize("label", [None, "before", "after"])
@pytest.mark.parametrize("kind", ["menu", "dropdown"])
@pytest.mark.parametrize("names", ["Potion Potion", "Axe Bow"])
def test_a_choice_stays_with_its_item_when_two_trade_places(ui, pilot, game, names, kind, label):
    def opener(item):
        if kind == "dropdown":
            return sleek.Dropdown(ui, ["Keep", "Sell"], on_value_changed=lambda *_: got.append(item.id))
        menu = ContextMenu(ui, MenuItem(ui, "Sell", on_clicked=lambda _: got.append(item.id)))
        return ui.create_button("More", on_clicked=menu.open)

    game.unit.bag, got = [Item(id, name) for id, name in enumerate(names.split(), 1)], []
    pilot.click(show_bag(ui, game, opener, label))
    pilot.advance(0.3)
    game.copy(bag=game.unit.bag[::-1])
    pilot.click("Sell")
    assert got == [1]


@pytest.mark.parametrize("in_menu", [True, False])
def test_the_first_press_on_a_track_tells_the_new_object_though_the_slider_moves(ui, pilot, game, in_menu):
    def rows(unit):
        slider = ui.create_slider(0, name="volume", size=(150, None), on_value_changed=tell(unit))
        return [
            *(MenuItem(ui, "Heal") if in_menu else ui.create_label("Hurt") for _ in range(unit.ping)),
            slider,
        ]

    if in_menu:
        game.open_menu(rows)
    else:
        game.show(lambda unit: ui.create_frame(*rows(unit), layout=Row()))
    old, spot = game.unit, pilot.find("volume").rect.center
    game.copy(ping=2)
    ui.handle(events.PointerDown(*spot))
    assert (old.done, game.unit.done) == ([], [pytest.approx(0.5)])
    pilot.advance(0.1)
    ui.handle(events.PointerUp(*spot))
    assert game.unit.done == [pytest.approx(0.5)]


@pytest.mark.parametrize("shows_id", [True, False])
def test_rows_of_the_same_words_go_only_by_figures_that_hold_still(ui, pilot, game, shows_id):
    def table(unit):
        columns = [TableColumn("Id", by_id)] * shows_id + [TableColumn("Wear", attrgetter("wear"))]
        name = TableColumn("Name", by_name, edit=lambda item, _: got.append(item.id))
        return sleek.Table(ui, [*columns, name], unit.bag, size=(300, 120))

    game.unit.bag, got = [Item(1, "Axe", 5), Item(2, "Axe", 4)], []
    game.show(table)
    type_over(pilot, "5")
    game.copy(bag=[Item(1, "Axe", 6), Item(2, "Axe", 5)])
    pilot.key("enter")
    assert got == [1] * shows_id


@pytest.mark.parametrize("way", ["click", "slow click", "key", "key after a frame"])
@pytest.mark.parametrize("change", ["none", "order", "gone"])
@pytest.mark.parametrize("kind", ["VirtualList", "Table"])
def test_a_button_in_a_row_of_a_list_acts_on_the_new_object(ui, pilot, game, kind, change, way):
    def bag(unit):
        def fill(holder):
            use = holder.add(ui.create_button(on_clicked=lambda _: unit.done.append(use.data)))
            return lambda item: use.configure(text=item.name, data=item.id)

        props = {"key": by_id, "size": (200, 160)}
        if kind == "Table":
            return sleek.Table(ui, [TableColumn("Use", by_id, build_cell=fill)], unit.bag, **props)
        return sleek.VirtualList(ui, unit.bag, build_row=fill, **props)

    def view():
        return next(each for each in ui.root.walk() if isinstance(each, sleek.VirtualList))

    game.unit.bag = [Item(id, f"Gem {id}") for id in range(40)]
    game.show(bag)
    view().scroll_to_index(21)
    old, spot, offset = game.unit, pilot.find("Gem 19").rect.center, view().scroll_offset
    if way != "click":
        pilot.pointer_down(spot) if way == "slow click" else pilot.find("Gem 19").focus()
    game.copy()
    gems = game.unit.bag
    gems[:] = {"none": gems, "order": gems[::-1], "gone": gems[:19] + gems[20:]}[change]
    if way in ("slow click", "key after a frame"):
        pilot.advance(0.1)
    if "key" in way:
        ui.handle(events.KeyDown("enter"))
    else:
        game.click(spot) if way == "click" else pilot.pointer_up()
    assert game.unit.done == [19] * (change != "gone") and old.done in ([], [19] * (change == "gone"))
    assert view().scroll_offset == offset


def test_a_key_that_steps_a_slider_is_committed_though_its_object_is_replaced(ui, pilot, game):
    game.show(lambda unit: ui.create_slider(0.5, on_committed=lambda _, *change: unit.done.append(change)))
    next(each for each in ui.root.walk() if each.focusable).focus()
    pilot.key_down("right")
    game.copy(ping=1)
    pilot.advance(0.05)
    pilot.key_up("right")
    assert game.unit.done == [(0.5, pytest.approx(0.55))]


def test_a_row_follows_its_object_while_one_of_two_fields_under_ticking_labels_is_typed_in(ui, pilot, game):
    def row(unit):
        wood, stone = (
            ui.create_string_field(text, size=(80, None), on_committed=tell(unit)) for text in "ab"
        )
        labels = ui.create_label(f"Wood: {unit.ping}"), ui.create_label("Stone: 5")
        return ui.create_frame(labels[0], wood, labels[1], stone, layout=Row())

    game.show(row)
    type_over(pilot, "a")
    game.copy(ping=99)
    pilot.advance(0.05)
    assert pilot.find("Wood: 99")
    pilot.key("enter")
    assert game.unit.done == ["Club"]


def test_a_rule_that_a_rebuilt_row_newly_matches_sounds_once(ui, pilot, game):
    heard = []
    ui.on_sound.connect(heard.append)
    ui.add_stylesheet(".done { sound: fanfare; }")
    game.show(lambda unit: ui.create_label("Quest", classes="done" if unit.ping else ""))
    for ping in (1, 2):
        game.copy(ping=ping)
        pilot.advance(0.05)
    assert heard == ["fanfare"]
