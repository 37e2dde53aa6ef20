"""Pictures of scenes that are made for the purpose, to compare the values of a setting."""

from functools import partial
from unittest import mock

import numpy as np

from glazier import Column, Row
from glazier_demos._art import stone_frame, sunset
from sleek import DialogueBox, Plot, ProgressBar, RadialItem, RadialMenu, RadialProgress, icons

from .camera import captioned, picture_of, settled, studio
from .pages import run_listing


def deal(ui, captions):
    """A row of cards on a table."""
    ui.add_stylesheet("""
        .table { background: linear-gradient(100deg, #1b2347, #53285c); }
        .spell { background: linear-gradient(#f08a3c, #a3242f); border: 2px solid #ffd9a0;
                 border-radius: 12px; color: white; box-shadow: 0 8px 16px #00000070; }
    """)
    table = ui.root.add(ui.create_frame(classes="table", size_scale=(1, 1)))
    for number, caption in enumerate(captions):
        left, layout = 34 + number * 140, Column(gap=12, align="center", justify="center")
        table.add(ui.create_label(caption, position=(left + 54, 196), pivot=(0.5, 0)))
        star = ui.create_image(icons.STAR_FILLED, size=(56, 56), text_color="#ffe9a8")
        title = ui.create_label("Fireball", font_size=17, font_style="bold")
        yield table.add(
            ui.create_box(star, title, classes="spell", position=(left, 26), size=(108, 150), layout=layout)
        )


def effects(ui):
    looks = {
        "rotate": "-12deg",
        "scale": "-1 1",
        "opacity": "0.5",
        "filter": "grayscale(1) brightness(0.7)",
        "mask-image": "linear-gradient(black, transparent)",
        "mix-blend-mode": "plus-lighter",
    }
    for card, (name, value) in zip(deal(ui, looks), looks.items(), strict=True):
        card.style[name] = value


def dissolving(ui):
    names = run_listing("shaders.md", mock.Mock())
    amounts = (0, 0.25, 0.35, 0.45, 0.55, 0.65)
    for card, amount in zip(deal(ui, map(str, amounts)), amounts, strict=True):
        card.shader = names["dissolve"].replace(amount=amount)


def talking(ui):
    ui.root.add(ui.create_frame(size_scale=(1, 1), background_color="#2c4a5a"))
    samples = ui.root.add(ui.create_frame(layout=Column(gap=6), position=(20, 12)))
    banner = samples.add(ui.create_label("Victory!", font_size=44, font_style="bold"))
    banner.style["text-gradient"] = "linear-gradient(#fff6b0, #ff9a1f)"
    banner.style["text-outline"], banner.style["text-shadow"] = "2px #4a2000", "0 4px 6px #000a"
    moving = "<wave>Waving words</wave>, <rainbow>every colour</rainbow>, <wave>مرحبا بالعالم</wave>"
    samples.add(ui.create_label(moving, allow_rich_text=True, font_size=18))
    score = samples.add(ui.create_label("Score 1200", font_family="Tiny5", font_size=24))
    score.style["text-outline"] = "3px black"
    box = ui.root.add(DialogueBox(ui, lines=2, per_second=400))
    words = "The bridge is <color=bad>gone</color>. We must <wave>swim</wave>. Are you coming?"
    box.say(words, "Mira", portrait=icons.STAR_FILLED, choices=["After you", "Let's go"])


def drawn(ui):
    ui.root.layout = Row(gap=28, padding=24, align="center")
    run_listing("drawing.md", ui)
    ui.root.add(RadialProgress(ui, 88, maximum=200, text="88", start_angle=-120, sweep=240, size=(96, 96)))
    seconds = np.linspace(0, 10, 500)
    ui.root.add(Plot(ui, x_label="Seconds", size=(320, 220))).line(seconds, np.sin(seconds), label="Height")
    actions = {"Eat": icons.APPLE, "Cast": icons.BOLT, "Fight": icons.SWORD, "Wait": icons.CLOCK}
    wheel = RadialMenu(ui, *(RadialItem(ui, text, icon=icon) for text, icon in actions.items()))
    wheel.open(ui.root, at=(730, 150))
    wheel.aim(90)


def fitted():
    """One HUD in four windows."""

    def window(size, letterbox=False):
        with studio(size, None, design_size=(320, 180), letterbox=letterbox) as ui:
            ui.scene.add(ui.create_image(sunset(640, 360), size_scale=(1, 1), fit="cover"))
            heart = ui.create_image(icons.HEART_FILLED, text_color="bad")
            health = ProgressBar(ui, 0.7, size=(80, None), classes="bad")
            layout = Row(gap=8, padding=8, align="center")
            ui.root.add(ui.create_box(heart, health, layout=layout, position=(10, 10)))
            corner = {"position": (-10, -10), "position_scale": (1, 1), "pivot": (1, 1)}
            ui.root.add(ui.create_button("Map", icon=icons.MAP, **corner))
            return settled(ui)

    return captioned(
        {
            "Small": window((192, 108)),
            "Large": window((400, 225)),
            "Another shape": window((240, 225)),
            "With letterbox": window((240, 225), letterbox=True),
        }
    )


def images():
    def tile(make, **props):
        with studio((110, 110)) as ui:
            ui.root.add(make(ui)(size=(110, 110), **props))
            return settled(ui)

    def image(source, **props):
        return tile(lambda ui: partial(ui.create_image, source), **props)

    view = sunset(480, 240)
    return captioned(
        {
            **{f'fit="{fit}"': image(view, fit=fit) for fit in ("stretch", "contain", "cover")},
            "pixelated=True": image(view[::12, 120:360:12], pixelated=True),
            "A sprite": tile(
                lambda ui: partial(ui.create_sprite, stone_frame()),
                borders=4,
                texel_size=2,
                draw_method="tiled",
                pixelated=True,
            ),
            "An icon": image(icons.SHIELD, text_color="warning"),
        }
    )


MAKERS = {
    "dialogue.png": partial(picture_of, talking, (720, 300)),
    "drawing.png": partial(picture_of, drawn, (900, 300)),
    "effects.png": partial(picture_of, effects, (876, 230)),
    "images.jpg": images,
    "screens.jpg": fitted,
    "shader.png": partial(picture_of, dissolving, (876, 230)),
}
