"""Work with no peer to compare against. Each function builds a screen and returns what changes in a frame."""

import importlib
import math

import numpy as np
from libraries import Glazier
from scenes import cells
from timing import HEIGHT, WIDTH, spread

from glazier import Column, Grid, Row
from glazier.events import PointerMove, Wheel

PROSE = "The keeper climbed the stairs at dusk, trimmed the wick and watched the boats come home. "
SCRIPTS = ("Hello there", "مرحبا بالعالم", "שלום עולם", "नमस्ते दुनिया", "你好，世界", "Привет 👍🏽")


def buttons(ui, count):
    made = [
        ui.create_button(f"B{n}", position=cell[:2], size=cell[2:]) for n, cell in enumerate(cells(count))
    ]
    ui.root.extend(made)
    return made


def panel_of_500(ui):
    children = [ui.create_button(str(number), size=(46, 24)) for number in range(500)]
    return ui.root.add(ui.create_box(*children, layout=Grid(20, gap=2, padding=8)))


def captions(ui):
    """100 new captions among 1,000"""
    made = buttons(ui, 1000)[::10]

    def step(frame):
        for number, button in enumerate(made):
            button.text = str(frame * 101 + number)

    return step


def live_resize(ui):
    """Resizing 300 elements in nested layouts"""

    def setting(number):
        label = ui.create_label(f"Setting {number} has a name that wraps", grow=1)
        return ui.create_frame(label, ui.create_button("Reset"), layout=Row(gap=8, align="center"))

    cards = [ui.create_box(*map(setting, range(8)), layout=Column(gap=4, padding=8)) for _ in range(12)]
    page = ui.root.add(ui.create_scroll_view(*cards, layout=Grid(4, gap=8), axes="vertical"))
    return lambda frame: setattr(page, "size", (WIDTH - frame % 100 * 3, HEIGHT))


def rewrap(ui):
    """Rewrapping 9,000 characters"""
    label = ui.root.add(ui.create_label(PROSE * 100))
    return lambda frame: setattr(label, "size", (WIDTH - frame % 100 * 3, None))


def rich_text(ui):
    """New rich text of 1,000 characters"""
    label = ui.root.add(ui.create_label(allow_rich_text=True, size=(600, None)))
    markup = (PROSE.replace("keeper", "<b>keeper</b>").replace("wick", "<color=orange>wick</color>")) * 11
    return lambda frame: setattr(label, "text", f"{frame} {markup}")


def mixed_scripts(ui):
    """Six new captions, in six scripts"""
    labels = [ui.create_label() for _ in SCRIPTS]
    ui.root.add(ui.create_frame(*labels, layout=Column()))

    def step(frame):
        for label, greeting in zip(labels, SCRIPTS, strict=True):
            label.text = f"{greeting} {frame}"

    return step


def many_images(ui):
    """Scrolling 600 distinct images"""
    noise = np.random.default_rng(0).integers(0, 256, (600, 64, 64, 4), np.uint8)
    view = ui.create_scroll_view(
        *map(ui.create_image, noise), layout=Row(wrap=True, gap=4), size=(WIDTH, HEIGHT)
    )
    ui.root.add(view)
    return lambda frame: setattr(view, "scroll_offset", (0, 800 - 800 * math.cos(frame / 30)))


def video(ui):
    """A 640×360 image, new on every frame"""
    frames = np.random.default_rng(0).integers(0, 256, (4, 360, 640, 3), np.uint8)
    image = ui.root.add(ui.create_image())
    return lambda frame: setattr(image, "texture", frames[frame % 4])


def fading_panel(ui):
    """Fading a panel of 500"""
    panel = panel_of_500(ui)
    return lambda frame: setattr(panel, "opacity", 0.55 + 0.4 * math.sin(frame / 10))


def sliding_panel(ui):
    """Sliding a panel of 500"""
    panel = panel_of_500(ui)
    return lambda frame: setattr(panel, "translate", (frame % 100 * 2, 0))


def hover_sweep(ui):
    """Sweeping the pointer over 1,000 buttons"""
    buttons(ui, 1000)
    return lambda frame: ui.handle(PointerMove(frame * 37 % WIDTH, frame * 11 % HEIGHT))


def animations(ui):
    """200 running animations"""
    for number, button in enumerate(buttons(ui, 200)):
        goal = ({"position": (600, 300)}, {"opacity": 0.1}, {"background_color": "crimson"})[number % 3]
        button.animate(duration=6, easing="linear", **goal)
    return lambda frame: None


def damage_numbers(ui):
    """480 numbers rising and fading, 8 new in each frame"""

    def step(frame):
        for serial in range(frame * 8, frame * 8 + 8):
            label = ui.create_label(str(serial % 900), position=(serial * 97 % WIDTH, serial * 53 % HEIGHT))
            ui.root.add(label).animate(
                duration=1, translate=(0, -40), opacity=0, on_finished=lambda done: done.destroy()
            )

    for frame in range(60):
        step(frame)
        ui.update(1 / 60)
    return step


def keyframes(ui):
    """500 buttons bobbing by keyframes"""
    ui.add_stylesheet(
        "@keyframes bob { to { translate: 0 -8px; } } Button { animation: bob 1s infinite alternate; }"
    )
    buttons(ui, 500)
    return lambda frame: None


def staggered(ui):
    """500 buttons that each began at another moment, by keyframes, `animate` and springs"""
    ui.add_stylesheet("@keyframes bob { to { translate: 0 -8px; } }")
    for number, button in enumerate(buttons(ui, 500)):
        if number % 3:
            easing = ("ease-in-out", "spring")[number % 3 - 1]
            button.animate(
                duration=1, easing=easing, delay=number / 9999, translate=(8, 0), repeat=True, alternate=True
            )
        else:
            button.style["animation"] = f"bob 1s -{number}ms infinite alternate"
    return lambda frame: None


def gliding_cards(ui):
    """100 cards gliding, as one enters and one leaves in every tenth frame"""
    ui.add_stylesheet(
        "@keyframes pop { from { scale: 0.8; opacity: 0; } }"
        "Box { enter: pop 200ms; exit: pop 120ms reverse; transition: layout 200ms; }"
    )
    grid = ui.root.add(ui.create_frame(layout=Grid(20, gap=4)))
    grid.extend(ui.create_box(text=str(number), size=(56, 80)) for number in range(100))

    def step(frame):
        if frame % 10 == 0:
            grid.children[0].destroy()
            grid.add(ui.create_box(text=str(frame), size=(56, 80)))

    return step


def dropdown(ui):
    """Opening a dropdown of 1,000 options"""
    import sleek

    widget = ui.root.add(sleek.Dropdown(ui, [f"Option {number}" for number in range(1000)]))
    return lambda frame: (widget.close(), widget.open())


def captions_at_scale_2(ui):
    """100 new captions of 250, at scale 2"""
    ui.pixels_per_point = 2
    made = [ui.create_button(size=(62, 14)) for _ in range(250)]
    ui.root.add(ui.create_frame(*made, layout=Grid(10)))

    def step(frame):
        for number, button in enumerate(made[:100]):
            button.text = str(frame * 1009 + number)

    return step


def demo(ui, name):
    """The pointer wanders over it and the wheel turns."""
    importlib.import_module(f"glazier_demos.{name}").build(ui)

    def step(frame):
        ui.handle(PointerMove(640 + 500 * math.sin(frame / 23), 380 + 280 * math.sin(frame / 17)))
        ui.handle(Wheel(dy=0.3 * math.sin(frame / 40)))

    return step


_OWN = (
    captions, live_resize, rewrap, rich_text, mixed_scripts, many_images, video, fading_panel, sliding_panel,
    hover_sweep, animations, damage_numbers, keyframes, staggered, gliding_cards, dropdown,
    captions_at_scale_2,
)  # fmt: skip
_DEMOS = ("gallery", "text", "settings", "inventory", "server_browser", "glass")
WORKLOADS = {build.__doc__: build for build in _OWN}
WORKLOADS |= {f"Demo `{name}`": lambda ui, name=name: demo(ui, name) for name in _DEMOS}


def measure(backend, title):
    library = Glazier(backend)
    change = WORKLOADS[title](library.ui)
    library.frame()
    return spread(lambda frame: (change(frame), library.frame()))
