"""Scenes for random_widgets.py: the widgets for tools, bindings, dialogue and drawing."""

import atexit
import threading
from copy import deepcopy
from dataclasses import dataclass
from operator import attrgetter
from pathlib import Path
from tempfile import TemporaryDirectory

import glazier
import sleek
from glazier import Column, Row
from glazier.testing import Pilot
from random_player import Scene, name_on
from sleek.ancestry import lineage


class Outline(Scene):
    """A tree whose items are renamed and dragged."""

    count = 7

    def build(self):
        key = attrgetter("name") if self.variant % 2 else None
        tree = sleek.Tree(self.ui, self.units, lambda _: None, key=key, size=(300, 150))
        tree.on_activated.connect(lambda _, unit: self.hear("activated", unit, self.aimed_in_list))
        tree.on_right_clicked.connect(lambda _, unit: self.hear("menu", unit, self.aimed_in_list))
        tree.on_renamed.connect(lambda _, unit, name: self.hear("renamed", unit, self.renaming))
        tree.on_moved.connect(lambda _, units, *place: self.hear("moved", units[0], self.pressed))
        self.field = None
        return tree.configure(on_selection_changed=self.note("selected"))

    def act(self, action, random):
        if action == "wait":  # F2 is too rare among the keys
            self.current = self.current_name()
            self.pilot.key("f2")
        super().act(action, random)

    def settle(self):
        super().settle()
        if isinstance(field := self.ui.focused, glazier.SleekField) and field is not self.field:
            self.field, self.renaming = field, self.current

    def current_name(self):
        view = self.ui.focused
        is_listed = isinstance(view, sleek.VirtualList) and view.current_index is not None
        return str(self.widget.shown_items[view.current_index]) if is_listed else None

    def show(self, units):
        self.widget.roots = units


class _Hands(Pilot):
    """Like a player's, its input may come before any frame has seen what the game changed."""

    def send(self, event):
        used = self.ui.handle(event)
        self.ui.update(0)
        return used


class Rows(Scene):
    """An `Each`, whose handlers and refs must get the very object that the game has now."""

    count = 4
    bound = frozenset(("items", "value", "text"))
    parts = ()

    def build(self):
        ui, self.pilot, self.held_key = self.ui, _Hands(self.ui), None
        for key in ("left", "delete"):  # the last play may have ended with one held
            self.pilot.key_up(key)
        self.is_keyed, self.is_bound = self.variant & 1, self.variant & 2
        self.is_paired, self.differs = (self.is_keyed and self.variant & 12 == bits for bits in (4, 8))
        key = (lambda item: self.unit_in(item).name) if self.is_keyed else None
        self.each = sleek.Each(ui, self.items if self.is_bound else self.items(), self.build_row, key=key)
        bag = ui.create_box(position=(0, 215), size=(200, 40), accepts_drop=bool)
        bag.on_dropped.connect(lambda _, item: self.got("dropped", self.unit_in(item), self.carried))
        return ui.create_frame(self.each, bag, size_scale=(1, 1))

    def read_bindings(self):
        self.ui.engine.tree.bindings.read()  # as a frame does, without the cost of drawing

    def items(self):
        return list(enumerate(self.units)) if self.is_paired else self.units

    def unit_in(self, item):
        return item[1] if self.is_paired else item

    def got(self, event, unit, aimed, *values):
        self.hear(event, unit, aimed)
        self.heard[-1] = (event, f"{unit} {values}")
        assert any(each is unit for each in self.units), f"{event} got an object that the game has replaced"

    def build_row(self, item):
        ui, unit = self.ui, self.unit_in(item)

        def told(event):
            return lambda _, *values: self.got(event, unit, self.aimed, *values)

        def open_menu(button):  # its handler keeps the object that it was opened with
            ban = sleek.MenuItem(ui, "Ban", on_clicked=lambda _: self.hear("ban", unit, self.popup_name))
            sleek.ContextMenu(ui, ban).open(button)

        def picked_up(_):
            self.carried = unit.name

        return ui.create_frame(
            ui.create_box(text="=", name="grip", size=(24, 24), drag_payload=item, on_drag_started=picked_up),
            ui.create_label(unit.name, size=(30, None)),
            ui.create_button("Kick", tooltip="Out", on_clicked=told("kick")),
            sleek.ConfirmButton(ui, "Del", prompt="Ok?", on_clicked=told("del")),
            ui.create_button("…", on_clicked=open_menu),
            *self.controls(unit, told),
            layout=Row(),
            classes="holder",
        )

    def controls(self, unit, told):
        ui, ref, narrow = self.ui, glazier.ref, {"size": (60, None)}
        # Only an equal copy keeps a value that is stored nowhere.
        ticked = ref(unit.gear, "worn") if self.differs or self.is_paired else False
        return (
            ui.create_toggle("", value=ticked, on_value_changed=told("ticked")),
            ui.create_slider(ref(unit, "level"), maximum=9, step=1, on_value_changed=told("level"), **narrow),
            ui.create_string_field(ref(unit, "note"), on_committed=self.note("committed"), **narrow),
            ui.create_int32_field(ref(unit.gear, "coins"), on_value_changed=self.note("typed"), **narrow),
        )

    def act(self, action, random):
        if action == "stay" and self.held_key:
            self.pilot.key_up(self.held_key)
            self.held_key = None
        elif action == "stay" and isinstance(self.ui.focused, glazier.SleekField):
            self.pilot.type("1234567")
            self.pilot.key_down("delete" if self.held else "left")
            self.held_key = "delete" if self.held else "left"
        elif action == "wheel":
            self.pilot.compose("に")
        if self.held and isinstance(self.ui.focused, glazier.SleekSlider):
            self.by_pointer = True
            self.pilot.move(self.point(random))
        if self.held_key:
            self.ui.update(0.2)
        super().act(action, random)

    def change(self, change, random):
        self.read_bindings()  # with no key, a copy that changes before it is seen is another item
        super().change(change, random)

    def show(self, units):
        if not self.is_bound:
            self.each.items = self.items()
        self.read_bindings()

    def write_back(self, random):
        """Copies, which may differ where nothing shows it. Up to two frames pass before the player acts."""
        if random.random() < 0.7:
            self.units = deepcopy(self.units)
            if self.differs and random.random() < 0.5:
                for unit in self.units:
                    unit.ping += 1
            if not self.is_bound:
                self.each.items = self.items()
            for _ in range(random.randrange(3)):
                self.read_bindings()

    def settle(self):
        self.read_bindings()
        super().settle()

    def outcome(self):
        shown = [getattr(each, "value", None) for each in self.each.walk()]
        stored = [(unit.level, unit.note, unit.gear) for unit in deepcopy(self.units)]
        caret = getattr(self.ui.focused, "selection", None)
        return *super().outcome(), shown, stored, caret, len(self.ui.root.overlay.children)


class WidgetRows(Rows):
    """The same, with controls that are made of others."""

    def controls(self, unit, told):
        ui, ref = self.ui, glazier.ref
        return (
            sleek.NumberSlider(
                ui,
                ref(unit, "level"),
                maximum=9,
                step=1,
                on_value_changed=self.note("level"),
                size=(130, None),
            ),
            sleek.Dropdown(
                ui, ["Red", "Blue"], value=ref(unit.gear, "side"), on_value_changed=self.note("side")
            ),
            sleek.Collapsible(ui, "+", on_value_changed=told("unfolded")),
        )


class Reloaded(Scene):
    """A `View` that is built again for each change."""

    count = 5

    def build(self):
        self.names = [unit.name for unit in self.units]
        return sleek.View(self.ui, self.build_screen)

    def build_screen(self, ui):
        buttons = (ui.create_button(name, classes="holder", on_clicked=self.clicked) for name in self.names)
        field = ui.create_int32_field(on_value_changed=self.note("typed"))
        return ui.create_frame(field, *buttons, layout=Column())

    def clicked(self, button):
        self.hear("clicked", button.text, self.aimed, may_be_gone=True)  # the old screen waits for a press

    def settle(self):
        self.ui.engine.tree.bindings.read()  # as a frame does, without the cost of drawing
        super().settle()

    def show(self, units):
        if self.names != (names := [unit.name for unit in units]):
            self.names = names
            self.widget.rebuild()


class Plane(Scene):
    """Buttons on a `ZoomView`."""

    count = 6

    def build(self):
        self.each = sleek.Each(self.ui, self.units, self.build_node, key=str, layout=Row(gap=20))
        return sleek.ZoomView(
            self.ui, self.each, size=(480, 200), name="plane", on_view_changed=self.note("view")
        )

    def build_node(self, unit):
        return self.ui.create_button(
            unit.name, classes="holder", on_clicked=lambda _: self.hear("node", unit, self.aimed)
        )

    def show(self, units):
        self.each.items = units

    def point(self, random):
        """Between pixels, so that rounding decides nothing."""
        x, y = random.choice(self.each.children).to_window((random.uniform(10, 50), 16))
        return round(x / 4) * 4 + 0.25, round(y)

    def outcome(self):
        """A `rect` does not say where a zoomed element is seen."""
        seen = [(each.text, *(round(at, 3) for at in each.to_window((0, 0)))) for each in self.each.children]
        return list(self.heard), seen, name_on(self.ui.focused)


@dataclass
class Squad:
    members: list


class Fields(Scene):
    """A `PropertyGrid` over a list of names, which can be typed over and removed."""

    count = 5

    def build(self):
        self.squad = Squad([unit.name for unit in self.units])
        grid = sleek.PropertyGrid(self.ui, lambda: self.squad, size=(400, 280), on_committed=self.edited)
        self.typed_over = self.field = None
        return grid

    bound = frozenset(("target",))

    def shown_at(self, element):
        row = next((each for each in lineage(element) if type(each).__name__ == "PropertyRow"), None)
        return row.place.read() if row is not None and isinstance(row.place.key, int) else None

    def press(self, point=None, button="left"):
        self.release()
        if point is not None:
            self.pilot.move(point)
        hovered = [each for each in self.elements() if each.hovered]
        self.under_press = self.shown_at(hovered[-1]) if hovered else None
        super().press(None, button)

    def act(self, action, random):
        if action in ("key", "type", "enter"):
            self.under_key = self.shown_at(self.ui.focused)
        typed = getattr(self.ui.focused, "takes_text", False) and self.ui.focused.text
        if not typed or typed == self.shown_at(self.ui.focused):
            self.typed_over = self.shown_at(self.ui.focused)
        super().act(action, random)

    def edited(self, _, old, new):
        if isinstance(old, str):
            self.hear("typed over", old, self.typed_over, may_be_gone=True)
        elif len(new) < len(old):
            gone = next((name for name, kept in zip(old, new, strict=False) if name != kept), old[-1])
            self.hear(
                "removed", gone, self.under_press if self.by_pointer else self.under_key, may_be_gone=True
            )

    def change(self, change, random):
        super().change(change, random)
        self.squad.members[:] = [unit.name for unit in self.units]

    def settle(self):
        self.widget.refresh()
        super().settle()

    def show(self, units):
        self.squad = Squad(list(self.squad.members))
        self.widget.refresh()


class Panes(Scene):
    count = 4

    def build(self):
        dock = sleek.Dock(self.ui, size=(500, 280), on_layout_changed=self.changed)
        self.show(self.units, dock)
        return dock

    def changed(self, dock):
        self.heard.append(("layout", dock.save()))

    def release(self):
        """A tab that is let go where it was pressed comes to the front, if its pane is still there."""
        was_clicked = self.held == "left" and self.pressed in self.widget.panes
        pointer = self.ui.engine.input.pointer  # a held tab stays hovered, even if it scrolls away
        was_clicked = was_clicked and pointer.holder and pointer.target() in pointer.holder.subtree()
        super().release()
        if was_clicked and self.widget.is_open(self.pressed):
            assert self.widget.panes[self.pressed].parent.visible

    def show(self, units, dock=None):
        dock, names = dock or self.widget, [unit.name for unit in units]
        for title in [title for title in dock.panes if title not in names]:
            dock.panes[title].destroy()
        for number, title in enumerate(name for name in names if name not in dock.panes):
            field = self.ui.create_int32_field(on_value_changed=self.note("typed"))
            dock.add_pane(title, self.ui.create_frame(field), "center" if number % 2 else "right", share=0.5)
        dock.restore(dock.save())
        for title in [title for title in names if not dock.is_open(title)]:
            dock.hide(title)


class Menus(Scene):
    """A menu bar and a palette of one command for each unit. A command ends with its unit."""

    count = 5

    def build(self):
        self.commands = {}
        self.show(self.units)
        find = sleek.Command(self.ui, "Find", lambda: sleek.CommandPalette(self.ui, self.listed()).show())
        return sleek.MenuBar(self.ui, {"Units": self.listed, "More": [find, {"Again": self.listed}]})

    def listed(self):
        return [self.commands[unit.name] for unit in self.units]

    def settle(self):
        for each in self.elements():
            if isinstance(each, sleek.MenuItem):
                each.classes.add("holder")
        super().settle()

    def current_name(self):
        rows = [each for each in self.elements() if "current" in each.classes]
        return name_on(rows[0] if rows else self.ui.focused)

    def show(self, units):
        names = [unit.name for unit in units]
        for name in [name for name in self.commands if name not in names]:
            self.commands.pop(name).destroy()
        for name in names:
            if name not in self.commands:
                self.commands[name] = sleek.Command(
                    self.ui, name, lambda name=name: self.hear("ran", name, self.aimed_in_list)
                )
            self.commands[name].title = name


class Wheel(Scene):
    count = 6

    def build(self):
        self.menu = sleek.RadialMenu(
            self.ui, on_picked=lambda _, item: self.hear("picked", item.text, self.lit)
        )
        self.show(self.units)
        return self.ui.create_button("Open", position=(220, 130), on_clicked=self.menu.open)

    def act(self, action, random):
        self.note_lit()
        if action == "type":  # a digit picks by place
            return
        super().act(action, random)

    def note_lit(self):
        self.lit = self.menu.highlighted and self.menu.highlighted.text

    def release(self):
        self.note_lit()
        super().release()

    def show(self, units):
        items = {item.text: item for item in self.menu.items}
        if list(items) != (names := [unit.name for unit in units]):
            self.menu.extend(items.pop(name, None) or sleek.RadialItem(self.ui, name) for name in names)
            for item in items.values():
                item.destroy()
        if self.menu.is_open:
            self.menu.open(self.widget)


class Talk(Scene):
    """A question whose choices are the units, asked again when they change."""

    count = 4

    def build(self):
        box = sleek.DialogueBox(self.ui, lines=1, on_finished=lambda _: self.ask(box))
        box.on_chosen.connect(lambda _, name: self.hear("chosen", name, self.aimed))
        self.ask(box)
        return box

    def ask(self, box):
        self.names = [unit.name for unit in self.units]
        box.clear()
        box.say("Who?\nSay.", choices=self.names)

    def show(self, units):
        if self.names != [unit.name for unit in units]:
            self.ask(self.widget)


class Log(Scene):
    """A full `Console`, for the second rule, and for a click that selects the line that was pressed."""

    def build(self):
        self.logged = set()
        console = sleek.Console(self.ui, size=(480, 200), max_lines=14)
        self.show(self.units, console)
        return console

    def release(self):
        before = self.widget.selected_text
        super().release()
        if self.widget.selected_text not in (before, ""):
            self.hear("selected", self.widget.selected_text, self.pressed, may_be_gone=True)

    def show(self, units, console=None):
        for name in [unit.name for unit in units if unit.name not in self.logged]:
            self.logged.add(name)
            (console or self.widget).add_line(name)

    def outcome(self):
        heard, texts, *rest = super().outcome()
        return heard, [each for each in texts if ":" not in each[1]], self.widget.selected_text, *rest


_SCRATCH = TemporaryDirectory()
atexit.register(_SCRATCH.cleanup)


class Files(Scene):
    """A `FileDialog` on a folder of one file for each unit, which is listed again at each change."""

    count = 5

    def build(self):
        self.folder = Path(_SCRATCH.name)
        self.fill(self.units)
        return self.ui.create_frame()

    def settle(self):
        if getattr(self, "dialog", None) is None or self.dialog.destroyed:
            self.dialog = sleek.FileDialog(self.ui, path=self.folder, on_chosen=self.chosen).show()
        self.wait_for_folder()
        if self.dialog.folder != self.folder:  # other folders change by themselves
            self.show(self.units)
        self.ui.update(0)
        named = (each for each in self.dialog.walk() if getattr(each, "placeholder", "") == "Name")
        field = self.ui.focused if isinstance(self.ui.focused, glazier.SleekField) else next(named)
        self.named = Path(field.text).name
        super().settle()

    def wait_for_folder(self):
        for reader in [each for each in threading.enumerate() if each.name == "glazier-folder"]:
            reader.join()
        self.ui.update(0)

    def chosen(self, _, paths):
        """From the list it is the row, and from the button or the field what the field said."""
        in_list = self.pressed if self.by_pointer else self.current
        self.hear("chosen", paths[0].name, in_list or self.named)

    def fill(self, units):
        names = {unit.name for unit in units}
        changed = names ^ {path.name for path in self.folder.iterdir()}
        for name in changed:
            (self.folder / name).touch() if name in names else (self.folder / name).unlink()
        return changed

    def show(self, units):
        if self.fill(units) or self.dialog.folder != self.folder:
            self.dialog.go_to(self.folder)
            self.wait_for_folder()

    def outcome(self):
        heard, texts, *rest = super().outcome()
        return heard, [each for each in texts if ":" not in each[1]], *rest


TOOL_SCENES = (Outline, Rows, WidgetRows, Reloaded, Plane, Fields, Panes, Menus, Wheel, Talk, Log, Files)
