"""Pictures of the demos."""

import importlib
from functools import partial
from unittest import mock

from PIL import Image

import glazier
from glazier.testing import Pilot
from glazier_demos.deckbuilder.rules import PLACES
from glazier_demos.deckbuilder.ui.game import Game
from glazier_demos.pixel_rpg.screens import Game as Quest
from glazier_demos.pixel_rpg.story import ERRANDS

from .camera import FILM_RATE, picture_of, side_by_side, snap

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
            shots.append(snap(ui))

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
                frames.append(snap(ui))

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
    "glass_alive.jpg": living_glass,
    "glass_backends.jpg": glass_backends,
    "deckbuilder.jpg": partial(picture_of, fighting, (1280, 720)),
    "deckbuilder.webp": card_game_film,
    "pixel_rpg.png": pixel_rpg,
    "themes.png": themes,
    "icons.png": partial(shoot, "gallery", "Icons", size=(1280, 830)),
    "inspector.png": partial(picture_of, inspecting, (1280, 720), debug=True),
}
