"""Widgets that follow a game's data. Each one's `data` lists what a random session may do to it."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

import numpy as np

import glazier
import sleek
from glazier import Column, Row
from random_choices import NAMES, PIXELS

LINES = (
    "The bridge is <shake>gone</shake>.<pause=0.1> We must <wave>swim</wave>.",
    "<rainbow>שלום</rainbow> <speed=3>press <input=confirm></speed> to <pulse>go</pulse>",
    "A long speech. " * 12,
    "",
)


@dataclass(eq=False)
class Unit:
    name: str = "Orc"
    health: Annotated[float, sleek.Range(0, 1)] = 0.5
    at: tuple[float, float] = (40.0, 40.0)
    mood: Literal["calm", "angry"] = "calm"
    tint: tuple[int, int, int] = (200, 80, 40)
    awake: bool = True
    loot: list[int] = field(default_factory=lambda: [1, 2])
    rank: int | None = None


def changes_to(units):
    def change_one(r):
        if units:
            unit = r.choice(units)
            unit.health, unit.awake = r.random(), r.random() < 0.8
            unit.at, unit.loot = (r.uniform(-90, 330), r.uniform(-90, 270)), [7] * r.randrange(4)

    return [
        change_one,
        lambda r: units.insert(r.randrange(5), Unit(r.choice(NAMES))),
        lambda r: units and units.pop(r.randrange(len(units))),
        lambda r: r.shuffle(units),
    ]


def setter(target, name, *values):
    return lambda r: setattr(target, name, r.choice(values))


def unit_row(ui, unit):
    return ui.create_frame(
        ui.create_toggle(ui.tr("{name} wakes", name=lambda: unit.name), value=glazier.ref(unit, "awake")),
        ui.create_slider(glazier.ref(unit, "health"), size=(50, None), visible=lambda: unit.awake),
        ui.create_string_field(glazier.ref(unit, "name"), size=(50, None)),
        layout=Row(),
        classes="popping",
    )


def each(ui):
    units = [Unit(), Unit("Elf")]
    return sleek.Each(ui, lambda: units, lambda unit: unit_row(ui, unit), data=changes_to(units))


def view(ui):
    def screen(ui, units):
        tabs = sleek.Tabs(ui, {"A": unit_row(ui, Unit()), "B": ui.create_string_field()})
        return ui.create_scroll_view(tabs, *(unit_row(ui, unit) for unit in units), layout=Column())

    units = [Unit()]
    made = sleek.View(ui, screen, units, size=(170, 100))
    return made.configure(data=[*changes_to(units), *[lambda r: made.rebuild()] * 3])


def world(ui):
    units = [Unit(), Unit("Elf", at=(300, 20))]
    layer = sleek.WorldLayer(
        ui,
        units,
        lambda unit: sleek.ProgressBar(ui, lambda: unit.health, text=lambda: unit.name, size=(50, 14)),
        lambda unit: (*unit.at, unit.health) if unit.awake else None,
    )
    return layer.configure(data=[*changes_to(units), setter(layer, "off_screen", "pin", "hide")])


def property_grid(ui):
    units, undo = [Unit()], sleek.UndoStack()
    grid = sleek.PropertyGrid(ui, units[0], undo=undo, size=(220, 150))
    targets = setter(grid, "target", units, units[0], {"boss": units[0], "wave": 3}, lambda: units[-1:])
    return grid.configure(data=[*changes_to(units), targets, lambda r: undo.undo(), lambda r: undo.redo()])


def tree(ui):
    below = {None: NAMES[:2], NAMES[0]: NAMES[2:5], NAMES[2]: NAMES[5:]}

    def take_out(item):
        for children in below.values():
            children[:] = [child for child in children if child != item]

    def move(_, items, parent, index):
        for item in items:
            take_out(item)
        below.setdefault(parent, [])[index:index] = items

    def on_shown(act):
        return lambda r: made.shown_items and act(r.choice(made.shown_items))

    made = sleek.Tree(ui, lambda: below[None], below.get, selection_mode="multiple", size=(170, 110))
    made.configure(on_moved=move, on_renamed=lambda *_: None)
    acts = made.expand, made.collapse, made.rename, made.reveal, lambda item: (take_out(item), made.refresh())
    return made.configure(data=list(map(on_shown, acts)))


def dock(ui):
    halves = sleek.Splitter(ui, ui.create_button("Top"), ui.create_string_field(), orientation="vertical")
    panes = {"A": halves, "B": unit_row(ui, Unit()), "C": ui.create_box(), "D": ui.create_slider()}
    made, titles = sleek.Dock(ui, panes, size=(230, 170)), list(panes)
    saved = [made.save()]

    def place(r):
        title, beside = r.sample(titles, 2)
        side = r.choice(["left", "down", "center"])
        made.show(beside)
        made.place(title, side, beside=beside)

    by_title = [lambda r, act=act: act(r.choice(titles)) for act in (made.show, made.hide, made.float_pane)]
    keep = [lambda r: saved.append(made.save()), lambda r: made.restore(r.choice(saved))]
    return made.configure(data=[place, *by_title, *keep])


def commands(ui):
    unit, undo = Unit(), sleek.UndoStack()
    frame = ui.create_frame(layout=Column())

    def command(title, action, **props):
        return sleek.Command(ui, ui.tr(title), action, within=frame, **props)

    hurt = command("Hurt", lambda: undo.assign(unit, "health", unit.health / 2), shortcut="ctrl+s", undo=undo)
    back = command("Undo", undo.undo, shortcut="ctrl+z", enabled=lambda: undo.can_undo, icon=sleek.icons.SAVE)
    snap = command("Snap", lambda: None, checked=True)
    find = command("Find", lambda: sleek.CommandPalette(ui).show(), shortcut="ctrl+p")
    frame.add(sleek.MenuBar(ui, {"File": [hurt, find], "Edit": [back, None, {"Options": [snap]}]}))
    frame.extend([sleek.Toolbar(ui, hurt, None, back, snap), unit_row(ui, unit)])
    return frame.configure(data=[lambda r: r.choice([hurt, back, snap, find]).run()])


def console(ui):
    made = sleek.Console(ui, max_lines=20, size=(220, 130))
    write = [lambda r: print(*r.sample(NAMES, 9), sep=r.choice(" \n"), file=made)] * 3
    return made.configure(data=[*write, setter(made, "search", "", "1", "none")])


def dialogue(ui):
    box = sleek.DialogueBox(ui, lines=2, per_second=200)

    def say(r):
        choices = r.choice([(), {"Yes": lambda: box.say("Good."), "No": None}])
        box.say(r.choice(LINES), ui.tr("Mira"), portrait=r.choice([None, PIXELS]), choices=choices)

    box.say(LINES[0])
    return box.configure(data=[say, say, lambda r: box.activate(), lambda r: box.clear()])


def speech(ui):
    label = ui.create_label(LINES[0], allow_rich_text=True, size=(150, None))
    label.data = [
        lambda r: label.reveal(r.choice([20, 400])),
        setter(label, "text", *LINES),
        setter(label, "visible_characters", None, 0, 5, 900),
        setter(label, "page_lines", None, 1, 2),
        lambda r: setattr(label, "page_start", label.page_end),
    ]
    return label


def plot(ui):
    made = sleek.Plot(ui, x_label=ui.tr("Time"), size=(200, 140))
    line = made.line(np.sin(np.arange(3000) / 50), label="Height")
    made.data = [
        lambda r: line.extend([r.choice([r.random(), None, 1e9]) for _ in range(9)]),
        lambda r: r.choice([made.scatter, made.bars, made.histogram])([r.random() for _ in range(20)]),
        lambda r: made.series[1:] and made.remove_series(made.series[-1]),
        setter(made, "rolling", None, 50),
        setter(made, "y_range", None, (0, None), (-1, 1)),
    ]
    return made


def zoom_view(ui):
    made = sleek.ZoomView(ui, size=(170, 110))
    made.add(ui.create_canvas(lambda pen: pen.line((0, 0), (600, 340), dash=(4, 4)), size=(600, 340)))
    made.extend([unit_row(ui, Unit()), ui.create_button("Far", position=(500, 300), classes="glass")])
    return made.configure(data=[lambda r: made.fit(), setter(made, "zoom", 0.2, 1, 3.3)])


def rings(ui):
    ring = sleek.RadialProgress(ui, 0.3, text="3")

    def open_wheel(r):
        wheel = sleek.RadialMenu(ui, *(sleek.RadialItem(ui, name) for name in NAMES[: r.randint(1, 5)]))
        wheel.open(ring)
        wheel.aim(r.uniform(0, 360))

    looks = setter(ring, "value", None, 0, 0.6, 1), setter(ring, "shape", "ring", "pie", "box")
    return ring.configure(data=[open_wheel, *looks])


def flip_book(ui):
    sprite = ui.create_animated_sprite(PIXELS, frames=PIXELS.cells(4, 6), frame_rate=30, size=(40, 40))
    return sprite.configure(data=[setter(sprite, name, True, False) for name in ("playing", "loop")])


def rebinding(ui):
    controls = sleek.InputMap(ui, {"jump": ["space", "pad_confirm"], "fire": ["mouse_left", "right_trigger"]})
    screen = sleek.RebindingScreen(ui, controls, size=(220, 120))
    frame = ui.create_frame(sleek.InputGlyph(ui, "jump", "Jump"), screen, layout=Column())
    frame.on_destroyed.connect(lambda _: controls.close())
    changes = [
        lambda r: controls.bind("jump", [r.choice(["a", "pad_x", "wheel_up"])]),
        lambda r: controls.reset(),
    ]
    return frame.configure(data=changes)


FEATURES = [
    each, view, world, property_grid, tree, dock, commands, console, dialogue, speech, plot, zoom_view, rings,
    flip_book, rebinding,
]  # fmt: skip
