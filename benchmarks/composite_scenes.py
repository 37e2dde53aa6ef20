"""Screens that games and tools have, each of several features. A scene returns its step for a frame."""

import math
import random
from dataclasses import make_dataclass
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace

import numpy as np

import glazier
import glazier_demos
import sleek
from glazier import Column, Grid, Row, events

SCENES = {}
SHEET = """
@keyframes arrive { from { opacity: 0; translate: 40px 0; } }
@keyframes bob { to { translate: 0 -5px; } }
@keyframes glow { to { border-color: gold; box-shadow: 0 0 9px gold; } }
.entry { enter: arrive 200ms; exit: arrive 200ms reverse; transition: layout 200ms; }
.offer Image { animation: bob 700ms ease-in-out infinite alternate; }
.offer.rare { animation: glow 900ms infinite alternate; }
.slot { filter: grayscale(1) brightness(0.7); transition: filter 150ms, scale 150ms; }
.slot:hover { filter: grayscale(0) brightness(1.2) drop-shadow(0 2px 4px black); scale: 1.1; }
.fading { mask-image: linear-gradient(black 80%, transparent); }
"""
CAPTIONS = ("Fullscreen", "Borderless", "Windowed", "Low", "High", "Cancel")
ART = glazier.Texture(np.random.default_rng(1).integers(90, 256, (48, 48, 4), np.uint8))


def scene(small, large):
    def register(build):
        SCENES[build.__name__] = build, (small, large)
        return build

    return register


def sweep(ui, frame):
    """Move the pointer along a figure of eight."""
    ui.handle(events.PointerMove(400 + 380 * math.sin(frame / 23), 250 + 230 * math.sin(frame / 11)))


def tile(ui, text, **props):
    picture, label = ui.create_image(ART), ui.create_label(text)
    return ui.create_box(picture, label, layout=Column(align="center", padding=4), **props)


def options(ui, count):
    form = ui.create_scroll_view(layout=Grid(["auto", "1fr", "auto"], gap=8, padding=12), size=(640, 680))
    for number in range(count):
        state = {"level": number / count, "on": number % 2 == 0}
        form.add(ui.create_label(ui.tr(CAPTIONS[number % 6])))
        form.add(ui.create_slider(glazier.ref(state, "level")))
        form.add(ui.create_toggle(ui.tr(CAPTIONS[number % 5]), value=glazier.ref(state, "on")))
    return form


@scene(8, 200)
def quest_log(ui, count):
    def row(quest):
        bar = sleek.ProgressBar(ui, lambda: quest.done, maximum=99, text=lambda: f"{quest.done}%", grow=1)
        return ui.create_box(ui.create_label(quest.title), bar, layout=Row(gap=9, padding=5), classes="entry")

    quests = [SimpleNamespace(title=f"Quest {number}", done=0) for number in range(count)]
    log = sleek.Each(ui, lambda: quests, row, key=lambda quest: quest.title)
    ui.root.add(ui.create_scroll_view(log, layout=Column(), size=(420, 700)))

    def step(frame):
        for quest in quests[frame % 8 :: 8]:
            quest.done = (quest.done + 3) % 100
        if frame % 20 == 0:
            quests[:] = SimpleNamespace(title=f"Errand {frame}", done=0), *quests[:3], *quests[4:]

    return step


@scene(6, 45)
def rebuilt_view(ui, count):
    view = ui.root.add(sleek.View(ui, options, count))
    return lambda frame: view.rebuild() if frame % 30 == 29 else sweep(ui, frame)


@scene(6, 45)
def languages(ui, count):
    ui.translations = glazier.Translations(Path(glazier_demos.__file__).with_name("locale"))
    ui.fonts.preload()
    ui.root.add(options(ui, count))

    def step(frame):
        if frame % 15 == 14:
            ui.locale = ("de", "ar", "ja", "en")[frame // 15 % 4]

    return step


@scene(4, 36)
def cooldowns(ui, count):
    clock = SimpleNamespace(now=0)

    def radar(pen):
        with pen.clip("M100 2a98 98 0 1 0 .01 0z"):
            pen.rect((0, 0, 200, 200), fill=pen.radial_gradient((100, 100), 100, ["control", "field"]))
            for blip in range(count):
                pen.circle((100 + 95 * math.sin(blip + clock.now), blip * 37 % 200), 3, fill="bad")
            pen.arc((100, 100), 96, clock.now * 90, clock.now * 90 + 30, fill="#44ff8844")

    def ability(number):
        left = sleek.RadialProgress(ui, lambda: (clock.now / 3 + number / 7) % 1, shape="box", size=(48, 48))
        left.text = lambda: f"{(clock.now + number) % 3:.1f}"
        return ui.create_frame(ui.create_image(ART), left)

    ui.root.add(ui.create_canvas(radar, size=(200, 200), position=(1060, 20), redraw_on=lambda: clock.now))
    ui.root.add(ui.create_frame(*map(ability, range(count)), layout=Grid(12, gap=4), position=(300, 540)))
    return lambda frame: setattr(clock, "now", frame / 60)


@scene(8, 112)
def shop(ui, count):
    offers = (
        tile(ui, f"{n * 15} gold", classes="offer rare" if n % 4 == 0 else "offer") for n in range(count)
    )
    ui.root.add(ui.create_frame(*offers, layout=Grid(14, gap=8, padding=12)))
    return lambda frame: sweep(ui, frame)


@scene(8, 112)
def filtered_bag(ui, count):
    slots = (tile(ui, f"Item {number}", classes="slot", blocks_pointer=True) for number in range(count))
    ui.root.add(ui.create_frame(*slots, layout=Grid(14, gap=8, padding=12), classes="fading"))
    return lambda frame: sweep(ui, frame)


@scene(3, 24)
def fanned_cards(ui, count):
    foil = glazier.Shader(
        "uniform float at; vec4 effect(vec2 uv) { return picture(uv) * (1 - at * uv.x); }", at=0.0
    )
    cards = [
        ui.root.add(
            tile(ui, f"Deal {n} damage", size=(120, 170), position=(60 + n % 12 * 90, 90 + n // 12 * 260))
        )
        for n in range(count)
    ]

    def step(frame):
        cards[0].shader = foil.replace(at=frame % 30 / 60)
        for number, card in enumerate(cards):
            card.rotation = 9 * math.sin(frame / 14 + number)

    return step


@scene(2, 24)
def tavern(ui, count):
    box = ui.root.add(sleek.DialogueBox(ui, per_second=90, modal=False))
    bubbles = [
        ui.root.add(ui.create_label(allow_rich_text=True, position=(20 + n % 6 * 205, 20 + n // 6 * 90)))
        for n in range(count)
    ]

    def step(frame):
        for bubble in bubbles[frame % 40 :: 40]:
            bubble.text = f"<wave>Ale</wave> for {frame}, <shake>now!</shake>"
            bubble.style["text-outline"] = "1px black"
            bubble.reveal(30)
        if frame % 60 == 0:
            box.clear()
            box.say(
                f"Day {frame}. " + "The <rainbow>dragon</rainbow> has woken again. " * 4, "Mira", portrait=ART
            )

    return step


@scene(20, 400)
def battlefield(ui, count):
    dice = random.Random(1)
    units = [SimpleNamespace(x=dice.uniform(0, 1600), y=dice.uniform(0, 800), hp=1.0) for _ in range(count)]

    def plate(unit):
        flag = ui.create_animated_sprite(ART, frames=ART.cells(16, 16), frame_rate=8)
        bar = sleek.ProgressBar(ui, lambda: unit.hp, size=(44, 6))
        return ui.create_frame(flag, ui.create_label(f"Orc {unit.x:.0f}"), bar, layout=Column(align="center"))

    ui.root.add(sleek.WorldLayer(ui, units, plate, lambda unit: (unit.x, unit.y, -unit.y)))

    def step(frame):
        for number, unit in enumerate(units):
            unit.x, unit.y = (unit.x - 1.5) % 1600, unit.y + math.sin(frame / 20 + number)
        for unit in units[frame % 20 :: 20]:
            unit.hp = dice.random()

    return step


@scene(15, 300)
def skill_tree(ui, count):
    places = [(n % 20 * 130, n // 20 * 110 + n % 3 * 14) for n in range(count)]

    def links(pen):
        for (x, y), (to_x, to_y) in pairwise(places):
            if to_x > x:
                pen.curve(
                    (x + 70, y + 40), (x + 110, y + 40), (to_x - 40, to_y + 40), (to_x, to_y + 40), width=2
                )

    view = ui.root.add(sleek.ZoomView(ui, size=(1280, 720)))
    view.add(ui.create_canvas(links, size=(2600, 1700)))
    view.extend(tile(ui, f"Skill {number}", position=place) for number, place in enumerate(places))

    def step(frame):
        if frame % 60 < 40:
            view.center = (640 + frame * 5, 360 + frame * 2)
        elif frame % 60 < 55:
            view.zoom *= 0.98

    return step


@scene(1, 6)
def dashboard(ui, count):
    plots = [sleek.Plot(ui, rolling=600, x_label="Frame", size=(410, 330)) for _ in range(count)]
    ui.root.add(ui.create_frame(*plots, layout=Grid(3, gap=8)))
    lines = [plot.line(np.sin(np.arange(600) / 30), label=name) for plot in plots for name in ("CPU", "GPU")]
    return lambda frame: [line.append(math.sin(frame / 9 + n)) for n, line in enumerate(lines)]


@scene(10, 10_000)
def outliner(ui, count):
    def children_of(name):
        return [f"{name}.{number}" for number in range(count)] if "." not in name else None

    roots = [f"Group {number}" for number in range(10)]
    tree = ui.root.add(sleek.Tree(ui, roots, children_of, icon=lambda _: sleek.icons.SAVE, size=(360, 700)))

    def step(frame):
        if frame % 30 == 0:
            tree.expand(roots[frame // 30 % 10])
        ui.handle(events.Wheel(dy=0.3, position=(100, 300)))

    return step


def tweaks(ui, count):
    target = make_dataclass("Tweaks", [(f"speed_{number}", float, 1.0) for number in range(count)])()
    return target, sleek.PropertyGrid(ui, target)


@scene(10, 150)
def inspector(ui, count):
    target, grid = tweaks(ui, count)
    ui.root.add(grid).size = (360, 700)

    def step(frame):
        for number in range(0, count, 3):
            setattr(target, f"speed_{number}", frame / 7 + number)

    return step


@scene(2, 6)
def docked_panes(ui, count):
    ui.theme = glazier.Theme.compact()
    dock = ui.root.add(
        sleek.Dock(ui, {f"Pane {n}": tweaks(ui, 12)[1] for n in range(count)}, size=(1280, 720))
    )

    def step(frame):
        if frame % 40 == 39:
            dock.place("Pane 1", ("down", "right")[frame // 40 % 2], beside="Pane 0")
        else:
            dock.size = (1180 + 100 * math.sin(frame / 9), 720)

    return step


@scene(20, 1000)
def palette(ui, count):
    commands = [sleek.Command(ui, f"{CAPTIONS[n % 6]} layer {n}", print) for n in range(count)]
    ui.root.add(sleek.MenuBar(ui, {"File": commands[:9], "Edit": commands[9:20]}))

    def step(frame):
        if frame % 40 == 1:
            sleek.CommandPalette(ui).show()
        elif frame % 40 == 39:
            ui.handle(events.KeyDown("escape"))
            ui.handle(events.KeyUp("escape"))
        elif frame % 5 == 0 and frame % 40:
            ui.handle(events.TextInput("ow la 1"[frame % 40 // 5 - 1]))

    return step


@scene(1, 40)
def console(ui, count):
    log = ui.root.add(sleek.Console(ui, size=(900, 500)))
    return lambda frame: [print(f"Frame {frame}: loaded chunk {n * frame}", file=log) for n in range(count)]


@scene(30, 20_000)
def wide_table(ui, count):
    columns = [
        sleek.TableColumn(f"Stat {n}", lambda row, n=n: row * (n + 3) % 977, width=130) for n in range(16)
    ]
    ui.root.add(sleek.Table(ui, columns, list(range(count)), size=(1100, 640)))
    return lambda frame: ui.handle(events.Wheel(0.3 * math.cos(frame / 20), 0.2, position=(300, 300)))


@scene(6, 60)
def rebinding(ui, count):
    controls = sleek.InputMap(ui, {f"action_{n}": [f"f{n % 11 + 1}", "pad_x"] for n in range(count)})
    ui.root.add(sleek.RebindingScreen(ui, controls, size=(600, 640))).focus()

    def step(frame):
        if frame % 30 == 29:
            ui.handle(events.PadAdded(kind=("xbox", "playstation", "nintendo")[frame // 30 % 3]))
        if frame % 4 == 0:
            ui.handle(events.PadDown("down"))
            ui.handle(events.PadUp("down"))

    return step


@scene(4, 12)
def weapon_wheel(ui, count):
    wheel = sleek.RadialMenu(ui, *(sleek.RadialItem(ui, f"Gun {n}", icon=ART) for n in range(count)))
    return lambda frame: wheel.aim(frame * 9) if frame % 40 else wheel.open(ui.root)


@scene(3, 20)
def pixel_menu(ui, count):
    ui.design_size, ui.theme = (320, 180), glazier.Theme.pixel_art(size=8)
    ui.whole_scale = ui.letterbox = ui.low_resolution = True
    form = ui.root.add(options(ui, count)).configure(size=(300, 170))
    return lambda frame: form.configure(scroll_offset=(0, frame), translate=(frame % 9, 0))


@scene(2, 10)
def glass_hud(ui, count):
    panes = [
        ui.root.add(
            tile(ui, "Squad", classes="glass-dynamic", size=(200, 110), position=(n % 5 * 240, n // 5 * 400))
        )
        for n in range(count)
    ]

    def step(frame):
        panes[frame % count].children[1].text = f"Squad {frame}"
        panes[0].translate = (0, 60 + 60 * math.sin(frame / 12))

    return step
