"""Redraw the pictures in docs/pictures: python scripts/pictures.py"""

import importlib
import re
from pathlib import Path
from unittest import mock

from PIL import Image

import glazier
from glazier import Column
from glazier.testing import Pilot
from glazier_demos.deckbuilder.rules import PLACES
from glazier_demos.deckbuilder.ui.game import Game
from glazier_demos.pixel_rpg.screens import Game as Quest
from glazier_demos.pixel_rpg.story import ERRANDS
from sleek import DialogueBox, icons

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
# For each picture: the demo, and what is clicked first. Those with smooth scenery are smaller as JPEG.
PICTURES = {
    "gallery.png": ("gallery",),
    "controls.png": ("gallery", "Light", "Controls"),
    "containers.png": ("gallery", "Containers"),
    "icons.png": ("gallery", "Icons"),
    "text.png": ("text",),
    "editor.png": ("editor",),
    "glass.jpg": ("glass",),
    "inventory.jpg": ("inventory",),
    "server_browser.jpg": ("server_browser",),
}


def shoot(demo, *clicks, backend="moderngl"):
    return picture_of(importlib.import_module(f"glazier_demos.{demo}").build, (1280, 720), clicks, backend)


def listing_of(name):
    return re.search(r"```python\n(.*?)```", (FOLDER.parent / name).read_text("utf-8"), re.S)[1]


def shoot_page(name):
    """The window that a page's first listing opens."""
    with mock.patch("glazier.run") as run:
        exec(listing_of(name), {})
    return picture_of(run.call_args.args[0], run.call_args.kwargs["size"])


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
    names = {"glazier": glazier, "ui": mock.Mock()}
    exec(listing_of("shaders.md"), names)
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


def fighting(ui):
    Game(ui, seed=1).visit(PLACES[0])
    pilot = Pilot(ui)
    pilot.advance(1.5)
    pilot.drag("Twin Fangs", ui.root.find("Sporeling"))
    pilot.advance(1.5)
    pilot.pad("right")
    pilot.pad("right")


def picture_of(build, size, clicks=(), backend="moderngl"):
    with glazier.create(backend, size=size, pixels_per_point=1, headless=True) as ui:
        build(ui)
        pilot = Pilot(ui)
        for caption in clicks:
            pilot.click(caption)
        pilot.leave()
        pilot.advance(0.8)
        return Image.fromarray(ui.screenshot()).convert("RGB")


def pixel_rpg():
    """The title, the hero's name, the village and a conversation, at twice their size."""
    silence = mock.patch("glazier_demos.pixel_rpg.screens.Speaker")
    with silence, glazier.create("moderngl", size=(640, 360), headless=True) as ui:
        game, pilot, shots = Quest(ui), Pilot(ui), []

        def press(*buttons):
            for button in buttons:
                pilot.pad(button)
                pilot.advance(0.4)

        def shoot_after(seconds):
            pilot.advance(seconds)
            shots.append(Image.fromarray(ui.screenshot()).convert("RGB"))

        shoot_after(0.5)
        press("confirm", "down")
        shoot_after(0)
        press("down", "confirm")
        shoot_after(1)
        story = game.screen.story
        story.errands += ERRANDS
        story.bag += ["oil", "wick", "flute", "spark"]
        story.world.point_at(*story.goal.at)
        shoot_after(3)
    sheet = Image.new("RGB", (1280, 720))
    for number, shot in enumerate(shots):
        sheet.paste(shot, (number % 2 * 640, number // 2 * 360))
    return sheet


def side_by_side(pictures, box):
    crops = [picture.crop(box) for picture in pictures]
    strip = Image.new("RGB", (sum(crop.width for crop in crops), crops[0].height))
    for number, crop in enumerate(crops):
        strip.paste(crop, (number * crop.width, 0))
    return strip


def living_glass():
    """Frames from the middle of each thing that glass does, in the demo."""
    with glazier.create("moderngl", size=(1280, 720), pixels_per_point=1, headless=True) as ui:
        importlib.import_module("glazier_demos.glass").build(ui)
        ui.screenshot()
        pilot, sheet = Pilot(ui), Image.new("RGB", (1200, 400))

        def frame(ticks, left, top, height, at):
            for _ in range(ticks):
                ui.update(1 / 30)
                ui.draw()
            picture = Image.fromarray(ui.renderer.read_pixels())
            sheet.paste(picture.crop((left, top, left + 240, top + height)), at)

        ui.root.find("chip").translate = (296, 288)
        for column, ticks in enumerate((1, 19, 12)):
            frame(ticks, 626, 266, 150, (240 * column, 0))
        for column, (x, y) in enumerate(((592, 500), (196, 208)), 3):
            pilot.pointer_down((x, y))
            frame(8, x - 110, y - 64, 150, (240 * column, 0))
            pilot.pointer_up()
        pilot.click(ui.root.find("more"))
        for column, ticks in enumerate((1, 1, 1, 2, 20)):
            frame(ticks, 1022, 12, 250, (240 * column, 150))
        return sheet


def main():
    FOLDER.mkdir(exist_ok=True)
    pictures = {name: shoot(*steps) for name, steps in PICTURES.items()}
    pictures["getting_started.jpg"] = shoot_page("getting-started.md")
    pictures["glass_alive.jpg"] = living_glass()
    pictures["dialogue.png"] = picture_of(talking, (720, 300))
    pictures["deckbuilder.jpg"] = picture_of(fighting, (1280, 720))
    pictures["pixel_rpg.png"] = pixel_rpg()
    pictures["effects.png"] = picture_of(effects, (876, 230))
    pictures["shader.png"] = picture_of(dissolving, (876, 230))
    themes = [shoot("gallery", theme) for theme in ("Dark", "Light", "Contrast", "Pixel")]
    pictures["themes.png"] = side_by_side(themes, (12, 100, 436, 320))
    backends = [shoot("glass", backend=name) for name in ("moderngl", "pygame", "pyglet")]
    pictures["glass_backends.jpg"] = side_by_side(backends, (340, 60, 910, 700))
    for name, picture in pictures.items():
        picture.save(FOLDER / name, optimize=True, quality=90, subsampling=0)


if __name__ == "__main__":
    main()
