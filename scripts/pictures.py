"""Redraw the pictures in docs/pictures, or those that are named: python scripts/pictures.py [NAME...]"""

import importlib
import re
import runpy
import sys
from functools import partial
from pathlib import Path
from unittest import mock

import numpy as np
import pygame
from PIL import Image

import glazier
from glazier import Column, Row
from glazier.testing import Pilot
from glazier_demos.deckbuilder.rules import PLACES
from glazier_demos.deckbuilder.ui.game import Game
from glazier_demos.pixel_rpg.screens import Game as Quest
from glazier_demos.pixel_rpg.story import ERRANDS
from sleek import DialogueBox, Plot, RadialItem, RadialMenu, RadialProgress, icons

ROOT = Path(__file__).parent.parent
FOLDER = ROOT / "docs" / "pictures"
FILM_RATE = 20
# For each picture: the demo, and what is clicked first. Those with smooth scenery are smaller as JPEG.
PICTURES = {
    "gallery.png": ("gallery",),
    "controls.png": ("gallery", "Light", "Controls"),
    "containers.png": ("gallery", "Containers"),
    "text.png": ("text",),
    "editor.png": ("editor",),
    "glass.jpg": ("glass",),
    "inventory.jpg": ("inventory",),
    "server_browser.jpg": ("server_browser",),
}


def shoot(demo, *clicks, backend="moderngl", size=(1280, 720)):
    return picture_of(importlib.import_module(f"glazier_demos.{demo}").build, size, clicks, backend)


def listings_of(name):
    return re.findall(r"```python\n(.*?)```", (FOLDER.parent / name).read_text("utf-8"), re.S)


def run_listing(name, ui):
    """Run a page's first listing on a UI, and give the names that it makes."""
    names = {"glazier": glazier, "ui": ui}
    exec(listings_of(name)[0], names)
    return names


def tutorial(step, *keys):
    """The tutorial's window after a step, once these keys have been pressed."""
    player, shots = runpy.run_path(str(ROOT / "tests" / "tutorial_player.py")), []

    def script(names):
        yield from range(40)
        yield from player["press"](*keys)
        screen = names["screen"]
        shots.append(Image.frombytes("RGB", screen.get_size(), pygame.image.tobytes(screen, "RGB")))

    player["play"](step, script)
    return shots[0]


def shoot_page(name):
    """The window that a page's first listing opens."""
    with mock.patch("glazier.run") as run:
        exec(listings_of(name)[0], {})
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


def inspecting(ui):
    importlib.import_module("glazier_demos.gallery").build(ui)
    pilot = Pilot(ui)
    pilot.key("f12")
    pilot.advance(0.3)
    pilot.click("Pick")
    pilot.click((70, 185))


def fighting(ui):
    Game(ui, seed=1).visit(PLACES[0])
    pilot = Pilot(ui)
    pilot.advance(1.5)
    pilot.drag("Twin Fangs", ui.root.find("Sporeling"))
    pilot.advance(1.5)
    pilot.pad("right")
    pilot.pad("right")


def picture_of(build, size, clicks=(), backend="moderngl", **options):
    with glazier.create(backend, size=size, pixels_per_point=1, headless=True, **options) as ui:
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


def card_game_film():
    """A turn of the card game, as frames."""
    with glazier.create("moderngl", size=(1280, 720), pixels_per_point=0.625, headless=True) as ui:
        Game(ui, seed=1).visit(PLACES[0])
        pilot, frames, pointer = Pilot(ui), [], (900, 420)
        pilot.advance(1.5)

        def film(seconds, target=None):
            nonlocal pointer
            start, count = pointer, round(seconds * FILM_RATE)
            end = target.to_window((target.rect.width / 2, target.rect.height / 2)) if target else start
            for number in range(1, count + 1):
                share = 1 - (1 - number / count) ** 2
                pointer = tuple(a + (b - a) * share for a, b in zip(start, end, strict=True))
                pilot.move(pointer)
                ui.update(1 / FILM_RATE)
                frames.append(Image.fromarray(ui.screenshot()).convert("RGB"))

        film(0.5, pilot.find("Twin Fangs"))
        film(0.4)
        pilot.pointer_down(pointer)
        film(0.7, ui.root.find("Sporeling"))
        pilot.pointer_up()
        film(1)
        film(0.3, pilot.find("end_turn"))
        pilot.click(pointer)
        film(3)
        return frames


def themes():
    pictures = [shoot("gallery", theme) for theme in ("Dark", "Light", "Contrast", "Pixel")]
    return side_by_side(pictures, (12, 100, 436, 320))


def glass_backends():
    pictures = [shoot("glass", backend=name) for name in ("moderngl", "pygame", "pyglet")]
    return side_by_side(pictures, (340, 60, 910, 700))


MAKERS = {
    **{name: partial(shoot, *steps) for name, steps in PICTURES.items()},
    "getting_started.jpg": partial(shoot_page, "getting-started.md"),
    "glass_alive.jpg": living_glass,
    "glass_backends.jpg": glass_backends,
    "dialogue.png": partial(picture_of, talking, (720, 300)),
    "deckbuilder.jpg": partial(picture_of, fighting, (1280, 720)),
    "deckbuilder.webp": card_game_film,
    "pixel_rpg.png": pixel_rpg,
    "effects.png": partial(picture_of, effects, (876, 230)),
    "shader.png": partial(picture_of, dissolving, (876, 230)),
    "themes.png": themes,
    "icons.png": partial(shoot, "gallery", "Icons", size=(1280, 830)),
    "layout.png": partial(picture_of, partial(run_listing, "layout.md"), (560, 170)),
    "drawing.png": partial(picture_of, drawn, (900, 300)),
    "inspector.png": partial(picture_of, inspecting, (1280, 720), debug=True),
    "tutorial_hud.jpg": partial(tutorial, 2),
    "tutorial_pause.jpg": partial(tutorial, 3, pygame.K_ESCAPE),
    "tutorial_options.jpg": partial(tutorial, 5, pygame.K_ESCAPE, pygame.K_DOWN, pygame.K_RETURN),
}


def main():
    FOLDER.mkdir(exist_ok=True)
    for name in sys.argv[1:] or MAKERS:
        made = MAKERS[name]()
        if isinstance(made, list):
            timing = {"duration": 1000 // FILM_RATE, "loop": 0}
            made[0].save(FOLDER / name, save_all=True, append_images=made[1:], quality=70, **timing)
        else:
            made.save(FOLDER / name, optimize=True, quality=90, subsampling=0)


if __name__ == "__main__":
    main()
