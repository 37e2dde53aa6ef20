"""Random play on the sleek widgets while their data changes under it.

Two rules hold. A handler only ever gets the item that the player aimed at, which is read off the screen when
the press, the typing or the menu begins. And assigning anything an equal value changes no outcome.

For a longer search: python tests/random_widgets.py SEEDS [BACKEND]
"""

import sys
from collections import Counter
from copy import copy
from dataclasses import dataclass, replace
from operator import attrgetter
from random import Random

import glazier
import sleek
from glazier import Column, Row
from glazier.testing import Pilot
from sleek.ancestry import lineage
from sleek.choices.radio_group import RadioButton
from sleek.types import InventorySlot, ListRow, Tab

KEYS = (
    "up", "down", "down", "left", "right", "enter", "enter", "enter", "space", "tab", "tab", "escape",
    "menu", "f2", "backspace", "end", "page_down", "shift+down", "ctrl+a", "shift+right", "ctrl+left",
)  # fmt: skip
CHANGES = ("remove", "remove_aimed", "replace_aimed", "insert", "swap", "shuffle", "reverse", "alter")
ACTIONS = (
    "click", "click", "click", "click_again", "right_click", "press", "press", "release", "release",
    "move", "stay", "double_click", "drag", "drop", "key", "key", "key", "type", "type", "enter", "enter",
    "wheel", "wait", "change", "change", "change",
)  # fmt: skip
_HOLDERS = (ListRow, RadioButton, Tab, InventorySlot)
_CONTROLS = (*_HOLDERS, glazier.Pressable, glazier.SleekField, glazier.SleekSlider)


@dataclass
class Unit:
    name: str
    level: int = 1
    note: str = ""
    side: str = "Red"
    ping: int = 0

    def __str__(self):
        return self.name


def name_on(element):
    """The name that the player reads on the row, option, tab or slot around an element."""
    holder = next((each for each in lineage(element) if isinstance(each, _HOLDERS)), None)
    if isinstance(holder, InventorySlot):
        return holder.accessible_name.split()[0]
    texts = (
        ()
        if holder is None
        else (each.text for each in holder.walk() if isinstance(each, glazier.SleekLabel))
    )
    return next((text for text in texts if text.startswith("u") and text[1:].isdecimal()), None)


def _is_in_view(element):
    _, y, _, height = element.rect
    views = [each.rect for each in lineage(element) if isinstance(each, glazier.SleekScrollView)]
    return all(view.y - height < y < view.y + view.height for view in views)


class Scene:
    """A widget over a list of units, and what the player is aiming at in it."""

    count = 12

    def __init__(self, ui, variant):
        self.ui, self.pilot, self.variant = ui, Pilot(ui), variant
        self.units = [Unit(f"u{number}") for number in range(self.count)]
        self.made = self.count
        self.heard = []
        self.held = self.by_pointer = False
        self.pressed = self.pressed_before = self.current = self.focus_name = self.popup_name = None
        self.focus = None
        self.widget = ui.root.add(self.build())
        self.settle()

    def hear(self, event, item, aimed, may_be_gone=False):
        self.heard.append((event, str(item)))
        assert str(item) == aimed, f"{event} got {item}, and the player aimed at {aimed}"
        assert may_be_gone or any(unit.name == aimed for unit in self.units), (
            f"{event} got {item}, which is gone"
        )

    def note(self, event):
        return lambda _, *values: self.heard.append((event, repr(values)))

    @property
    def aimed(self):
        return self.pressed if self.by_pointer else self.focus_name

    @property
    def aimed_in_list(self):
        return self.pressed if self.by_pointer else self.current

    def popups(self):
        return [each for each in self.ui.root.overlay.children if each.accessible_role != "alert"]

    def elements(self):
        return [each for each in self.ui.root.walk() if all(outer.visible for outer in lineage(each))] + [
            each for popup in self.popups() for each in popup.walk() if each.visible
        ]

    def settle(self):
        self.ui.update(0.02)
        focused = self.ui.focused
        in_popup = any(each in self.popups() for each in lineage(focused))
        if in_popup and self.popup_name is None:
            self.popup_name = self.aimed
        elif not in_popup:
            self.popup_name = None
            if focused is not self.focus:
                self.focus, self.focus_name = focused, name_on(focused)

    def point(self, random):
        popups = [each for popup in self.popups() for each in popup.walk()]
        among = popups if popups and random.random() < 0.8 else self.elements()
        targets = [
            each
            for each in among
            if isinstance(each, _CONTROLS) or each.keeps_drag or each.name or "cell" in each.classes
        ]
        inside = [each.rect for each in targets if each.visible and _is_in_view(each)]
        # By place and not by order in the tree, in which spare rows may be anywhere.
        x, y, width, height = random.choice(sorted(set(inside)) or [self.widget.rect])
        return x + width * random.uniform(0.1, 0.9), y + height * random.uniform(0.2, 0.8)

    def press(self, point=None, button="left"):
        self.release()
        if point is not None:
            self.pilot.move(point)
        hovered = [each for each in self.elements() if isinstance(each, _HOLDERS) and each.hovered]
        self.pressed_before, self.pressed = self.pressed, name_on(hovered[-1]) if hovered else None
        self.held, self.by_pointer = button, True
        self.pilot.pointer_down(button=button)
        self.settle()

    def release(self):
        button, self.held = self.held, False
        if button:
            self.by_pointer = True
            self.pilot.pointer_up(button)
            self.settle()

    def act(self, action, random):
        self.by_pointer = action not in ("key", "type", "enter")
        if action in ("click", "right_click", "click_again"):
            point = None if action == "click_again" else self.point(random)
            self.press(point, "right" if action == "right_click" else "left")
            self.release()
        elif action == "double_click":
            for point in (self.point(random), None):
                self.press(point)
                self.release()
        elif action == "drag":
            handles = sorted(
                each.rect.center for each in filter(_is_in_view, self.elements()) if each.drag_payload
            )
            x, y = random.choice(handles[:4]) if handles else self.point(random)
            self.press((x, y))
            self.pilot.move((x + 12, y))
        elif action == "drop":
            self.pilot.move((100, 230))
            self.release()
        elif action == "press":
            self.press(self.point(random))
        elif action == "release":
            self.release()
        elif action == "move":
            self.pilot.move(self.point(random))
        elif action == "wheel":
            self.pilot.wheel(dy=random.choice((-3, -1, 1, 3)))
        elif action == "wait":
            self.ui.update(0.5)
        elif action in ("key", "enter"):
            self.current = self.current_name()
            self.pilot.key(random.choice(KEYS) if action == "key" else action)
        elif action == "type":
            self.pilot.type(random.choice(("7", "42", "u", "u1", "#f0")))
        elif action == "change":
            self.change(random.choice(CHANGES), random)
        self.settle()

    def current_name(self):
        view = self.ui.focused
        if not isinstance(view, sleek.VirtualList) or view.current_index is None:
            return None
        rows = [row for row in view.rows if "current" in row.classes]
        return name_on(rows[0]) if rows else str(view.items[view.current_index])

    def change(self, change, random):
        units, names = self.units, [unit.name for unit in self.units]
        aimed = next(
            (name for name in (self.popup_name, self.held and self.pressed, self.focus_name) if name), None
        )
        place = (
            names.index(aimed)
            if change.endswith("aimed") and aimed in names
            else random.randrange(len(units))
        )
        self.made += 1
        if change.startswith("remove") and len(units) > 3:
            del units[place]
        elif change == "replace_aimed":
            units[place] = Unit(f"u{self.made}")
        elif change == "insert":
            units.insert(place, Unit(f"u{self.made}"))
        elif change == "swap":
            units[0], units[place] = units[place], units[0]
        elif change == "shuffle":
            random.shuffle(units)
        elif change == "reverse":
            units.reverse()
        elif change == "alter":
            for unit in units:
                unit.ping += 1
        self.show(units)

    def write_back(self, random):
        """Fresh copies of the data, and some properties of the widget and of the controls in it."""
        if random.random() < 0.5:
            self.units = [replace(unit) for unit in self.units]
            self.show(self.units)
        controls = [each for each in self.widget.walk() if isinstance(each, _CONTROLS[4:] + self.parts)]
        for element in (self.widget, self.ui.focused, random.choice(controls or [None])):
            names = [] if element is None else sorted(element.__properties__.keys() - {"font_style"})
            for name in random.sample(names, len(names) // 4):
                if not element.destroyed:
                    value = getattr(element, name)
                    setattr(element, name, copy(value) if type(value) in (list, dict) else value)

    parts = (sleek.VirtualList,)

    def outcome(self):
        """All that the player could tell apart."""
        focused = self.ui.focused
        texts = sorted(
            (each.rect[:2], each.text)
            for each in filter(_is_in_view, self.elements())
            if getattr(each, "text", "")
        )
        return list(self.heard), texts, focused and (type(focused).__name__, focused.rect), len(self.popups())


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


SCENES = (Roster, Grid, Choices, Pages, Bag, Form)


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


def search(seeds, backend="pygame", length=60):
    fired, failures = Counter(), 0
    for seed in seeds:
        for kind in SCENES:
            with glazier.create(backend, size=(520, 300), pixels_per_point=1, headless=True) as ui:
                try:
                    fired.update(check(ui, kind, seed, steps_for(seed, length)))
                except Exception as error:
                    failures += 1
                    print(kind.__name__, seed, repr(error)[:200], *getattr(error, "__notes__", ()))
    plays = len(seeds) * len(SCENES)
    print(f"{plays} plays of {length} steps, each run twice: {failures} failed. Events: {dict(fired)}")
    return failures


if __name__ == "__main__":
    sys.exit(bool(search(range(int(sys.argv[1])), *sys.argv[2:])))
