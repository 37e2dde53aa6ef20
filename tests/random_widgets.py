"""Random play on the sleek widgets while their data changes under it.

Two rules hold. A handler only ever gets the item that the player aimed at, which is read off the screen when
the press, the typing or the menu begins. And assigning anything an equal value changes no outcome.

For a longer search: python tests/random_widgets.py SEEDS [BACKEND [SCENE...]]
"""

import sys
from collections import Counter
from dataclasses import replace
from operator import attrgetter
from random import Random

import glazier
import sleek
from glazier import Column, Row
from glazier.testing import Pilot
from random_player import ACTIONS, Scene, name_on
from random_tool_scenes import TOOL_SCENES


class Roster(Scene):
    """A list whose rows hold every kind of control."""

    def build(self):
        ui, key = self.ui, attrgetter("name") if self.variant % 2 else None
        view = sleek.VirtualList(
            ui, self.units, build_row=self.build_row, key=key, size=(480, 170), row_height=36
        )
        view.selection_mode = ("single", "multiple", "none")[self.variant % 3]
        view.on_activated.connect(self.activated)
        view.on_right_clicked.connect(lambda _, unit: self.hear("menu", unit, self.aimed_in_list))
        view.on_selection_changed.connect(self.note("selected"))
        box = ui.root.add(ui.create_box(name="bin", position=(0, 200), size=(480, 60), accepts_drop=bool))
        box.on_dropped.connect(lambda _, unit: self.hear("dropped", unit, self.pressed))
        return view

    def activated(self, view, unit):
        self.hear("activated", unit, self.aimed_in_list)
        assert not self.by_pointer or view.selection_mode == "none" or self.pressed_before == self.pressed

    def build_row(self, row):
        ui = self.ui

        def store(field, value):
            self.hear(field, row.item, self.focus_name)
            setattr(next(unit for unit in self.units if unit.name == row.item.name), field, value)
            self.show(self.units)

        def open_menu(button):
            ban = sleek.MenuItem(ui, "Ban", on_clicked=lambda _: self.hear("ban", row.item, self.popup_name))
            sleek.ContextMenu(ui, ban).open(button)

        name = row.add(ui.create_label(name="handle", size=(40, 30), blocks_pointer=True, focusable=False))
        name.on_drag_ended.connect(
            lambda *_: self.hear("drag ended", row.item, self.pressed, may_be_gone=True)
        )
        row.add(ui.create_button("Kick", on_clicked=lambda _: self.hear("kick", row.item, self.aimed)))
        sure = row.add(sleek.ConfirmButton(ui, "Del", prompt="Ok?"))
        sure.on_clicked.connect(lambda _: self.hear("delete", row.item, self.focus_name))
        row.add(ui.create_button("…", on_clicked=open_menu))
        level = row.add(
            ui.create_int32_field(size=(60, None), on_value_changed=lambda _, n: store("level", n))
        )
        note = row.add(
            ui.create_string_field(size=(60, None), on_text_submitted=lambda _, s: store("note", s))
        )

        def show(unit):
            name.text, name.drag_payload, level.value, note.text = unit.name, unit, unit.level, unit.note
            sure.text = "Del"

        return show

    def show(self, units):
        self.widget.items = units


class Grid(Roster):
    """A table that is sorted, edited and rearranged."""

    def build(self):
        def column(field, **props):
            def edit(unit, value):
                self.hear(field, unit, self.focus_name)
                setattr(unit, field, value)

            return sleek.TableColumn(field.title(), attrgetter(field), edit=edit, **props)

        columns = [sleek.TableColumn("Name", str), column("level", width=90), column("note", min_width=150)]
        columns += [
            column("side", options=["Red", "Blue"], width=110),
            sleek.TableColumn("Ping", attrgetter("ping")),
        ]
        table = sleek.Table(
            self.ui, columns, self.units, key=attrgetter("name") if self.variant % 2 else None
        )
        table.configure(size=(440, 200), selection_mode="multiple", on_activated=self.activated)
        table.on_right_clicked.connect(lambda _, unit: self.hear("menu", unit, self.aimed_in_list))
        table.configure(on_selection_changed=self.note("selected"), on_sorted=self.note("sorted"))
        return table.configure(on_columns_changed=self.note("columns"))

    def settle(self):
        super().settle()
        editors = [each for each in self.elements() if type(each).__name__ == "CellEditor"]
        if editors and editors[0] is not getattr(self, "editor", None):
            self.editor, self.focus_name = editors[0], name_on(editors[0])

    def press(self, point=None, button="left"):
        super().press(point, button)
        # The names may have been hidden, and the player then goes by place.
        rows = [row for row in self.widget.body.rows if row.hovered]
        self.pressed = rows[0].item.name if rows and "Name" not in self.widget.shown_columns else self.pressed

    def act(self, action, random):
        super().act(action, random)
        if "Name" not in self.widget.shown_columns:
            self.widget.shown_columns = ["Name", *self.widget.shown_columns]
            self.settle()


class Cards(Scene):
    """An `Each`, whose handlers are closures over objects that the game keeps replacing."""

    count, parts, bound = 4, (sleek.Dropdown,), frozenset({"items"})

    def build(self):
        return sleek.Each(self.ui, lambda: self.units, self.card, attrgetter("name"), size=(500, None))

    def card(self, unit):
        ui = self.ui

        def store(field, value):
            self.heard.append((field, f"{unit} {value}"))
            assert self.busy_with == unit.name, (
                f"{field} got {unit}, and the player aimed at {self.busy_with}"
            )
            assert any(each is unit for each in self.units), f"{field} got an old {unit}"
            setattr(unit, field, value)
            table.refresh()

        def note(item, text):
            if "#" in text:
                raise ValueError("No.")
            store("note", text)

        more = sleek.CommandMenu(ui, [sleek.Command(ui, "Demote", lambda: store("level", 0))])
        star = ui.create_toggle("Star", value=lambda: unit.note == "*")
        star.on_value_changed.connect(lambda _, value: store("note", "*" * value))
        promote = sleek.MenuItem(ui, "Promote", on_clicked=lambda _: store("level", unit.level + 1))
        menu = sleek.ContextMenu(ui, star, promote, sleek.MenuItem(ui, "More", submenu=more))
        columns = [
            sleek.TableColumn("Note", attrgetter("note"), edit=note),
            sleek.TableColumn("Level", attrgetter("level"), edit=lambda _, n: store("level", n)),
        ]
        table = sleek.Table(ui, columns, [unit], key=attrgetter("name"), size=(240, 70), adjustable=False)
        side = sleek.Dropdown(ui, ["Red", "Blue"], value=glazier.ref(unit, "side"), size=(90, None))
        return ui.create_frame(
            sleek.ContextArea(ui, menu, ui.create_label(unit.name, name="name", size=(60, 30))),
            side.configure(on_value_changed=lambda _, value: store("side", value)),
            table,
            layout=Row(align="center"),
            classes="holder",
        )

    def settle(self):
        """Note whose menu or editor is open, as the next choice is for that unit."""
        super().settle()
        busy = [card for card in self.widget.children if card.inputs_in_progress & {"menu", "typing"}]
        focused = self.ui.focused  # a press in a field hides that it is typed in
        if focused is not None and focused.takes_text:
            busy += [card for card in self.widget.children if focused in card.walk()]
        self.busy_with = name_on(busy[0]) if busy else None

    def act(self, action, random):
        """Left to chance, few menus and editors would open."""
        if action in ("drag", "drop") and not self.popups():
            wanted = "cell" if action == "drag" else "name"
            spots = [each for each in self.elements() if wanted in each.classes or each.name == wanted]
            self.pilot.move(random.choice(sorted(each.rect.center for each in spots)))
            for button in ("left", "left") if action == "drag" else ("right",):
                self.press(None, button)
                self.release()
            action = "type"
        super().act(action, random)

    def change(self, change, random):
        if change == "alter":
            self.units = [replace(unit, ping=unit.ping + 1) for unit in self.units]
        else:
            super().change(change, random)

    def show(self, units):
        pass


class Choices(Scene):
    count = 7

    def build(self):
        kind = (sleek.Dropdown, sleek.RadioGroup)[self.variant % 2]
        choice = kind(self.ui, self.units, position=(20, 20), on_value_changed=self.chosen)
        return choice.configure(max_rows=5) if kind is sleek.Dropdown else choice

    def chosen(self, choice, unit):
        self.hear("chosen", unit, self.aimed_in_list if isinstance(choice, sleek.Dropdown) else self.aimed)

    def show(self, units):
        self.widget.options = units


class Pages(Scene):
    count = 8

    def build(self):
        tabs = sleek.Tabs(
            self.ui, size=(300, 120), on_value_changed=lambda _, t: self.hear("tab", t, self.aimed)
        )
        self.show(self.units, tabs)
        return tabs

    def show(self, units, tabs=None):
        tabs, names = tabs or self.widget, [unit.name for unit in units]
        for title in [title for title in tabs.pages if title not in names]:
            tabs.remove_tab(title)
        for title in [name for name in names if name not in tabs.pages]:
            tabs.add_tab(title, self.ui.create_string_field())


class Bag(Scene):
    count = 6

    def build(self):
        bag = sleek.InventoryGrid(
            self.ui, 8, columns=4, on_activated=self.used, on_items_changed=self.rearranged
        )
        box = self.ui.root.add(
            self.ui.create_box(name="bin", position=(0, 200), size=(240, 60), focusable=False)
        )
        box.configure(
            accepts_drop=bool, on_dropped=lambda _, held: self.hear("binned", held.item.name, self.pressed)
        )
        self.slots = []
        self.show(self.units, bag)
        return bag

    def used(self, bag, index):
        self.hear("used", bag[index].name, self.pressed)
        assert self.pressed_before == self.pressed

    def rearranged(self, bag, items):
        self.heard.append(("moved", [item and (item.name, item.count) for item in items]))
        self.slots = list(items)

    def change(self, change, random):
        self.slots = []
        super().change(change, random)

    def show(self, units, bag=None):
        self.slots = self.slots or [sleek.Item(unit.name, count=4, max_stack=8) for unit in units[:8]]
        (bag or self.widget).items = [item and replace(item) for item in self.slots]


class Form(Scene):
    """Widgets with a value and no items, for the second rule."""

    parts = (sleek.NumberSlider, sleek.ColorPicker, sleek.Collapsible, sleek.Choice)

    def build(self):
        ui = self.ui
        self.mode = sleek.StateButton(ui, self.units)
        controls = [
            sleek.NumberSlider(ui, 140, minimum=30, maximum=140, step=25),
            self.mode,
            sleek.ColorPicker(ui),
        ]
        sure = sleek.ConfirmButton(ui, "Reset", on_clicked=self.note("reset"))
        controls.append(sleek.Collapsible(ui, "More", sure, value=True))
        for control in controls:
            control.configure(on_value_changed=self.note("value"), on_committed=self.note("committed"))
        columns = [
            ui.create_frame(*each, layout=Column()) for each in (controls[2:3], controls[:2] + controls[3:])
        ]
        return sleek.Panel(ui, "Form", ui.create_frame(*columns, layout=Row()), on_moved=self.note("moved"))

    def show(self, units):
        self.mode.options = units


SCENES = (Roster, Grid, Cards, Choices, Pages, Bag, Form, *TOOL_SCENES)


def play(ui, kind, seed, steps, writes_back):
    """What the player could see after each step."""
    screen = ui.root
    ui.root = ui.create_window()
    screen.destroy()
    ui.reduced_motion = True
    ui.update(10)
    Pilot(ui).move((1, 1))
    scene, outcomes = kind(ui, seed), []
    for number, (action, dice) in enumerate(steps):
        try:
            scene.act(action, Random(dice))
            if writes_back:
                scene.write_back(Random(dice))
            outcomes.append(scene.outcome())
        except Exception as error:
            error.add_note(f"At step {number}, {action}, of {kind.__name__} with seed {seed}.")
            raise
    scene.release()
    return outcomes


def steps_for(seed, length):
    random = Random(seed)
    return [(random.choice(ACTIONS), random.getrandbits(32)) for _ in range(length)]


def check(ui, kind, seed, steps):
    """Play with and without writing back, and return the names of the events that fired."""
    plain, disturbed = (play(ui, kind, seed, steps, writes_back) for writes_back in (False, True))
    for number, (first, second) in enumerate(zip(plain, disturbed, strict=True)):
        assert first == second, f"Writing back changed step {number} of {kind.__name__} with seed {seed}."
    return [event for event, _ in plain[-1][0]]


def search(seeds, backend="pygame", *names, length=60):
    kinds = [kind for kind in SCENES if kind.__name__ in names] or SCENES
    fired, failures = Counter(), 0
    for seed in seeds:
        for kind in kinds:
            with glazier.create(backend, size=(520, 300), pixels_per_point=1, headless=True) as ui:
                try:
                    fired.update(check(ui, kind, seed, steps_for(seed, length)))
                except Exception as error:
                    failures += 1
                    print(kind.__name__, seed, repr(error)[:200], *getattr(error, "__notes__", ()))
    plays = len(seeds) * len(kinds)
    print(f"{plays} plays of {length} steps, each run twice: {failures} failed. Events: {dict(fired)}")
    return failures


if __name__ == "__main__":
    sys.exit(bool(search(range(int(sys.argv[1])), *sys.argv[2:])))
