"""Pictures that are drawn by the manual's own listings, so that they cannot drift from the text."""

import ast
import contextlib
import re
import runpy
import tempfile
from functools import partial
from unittest import mock

import pygame
from PIL import Image

import glazier
import sleek
from glazier import Column, Row
from glazier.accessibility.description import describe
from glazier.backend.settings import Settings
from glazier.testing import Pilot

from .camera import CLOSE_UP, ROOT, captioned, picture_of, settled, snap, studio


def listings_of(page):
    return re.findall(r"```python\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.S)


def run_listing(page, ui, containing=""):
    """Run the first of a page's listings that contains some text, and give the names that it makes."""
    names = {"glazier": glazier, "ui": ui}
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        exec(next(listing for listing in listings_of(page) if containing in listing), names)
    return names


def centred(ui):
    ui.root.layout = Column(align="center", justify="center")
    return ui


def steps(page, size, pattern, listings=1):
    """Run a page's first listings, with a screenshot after each statement that matches a pattern.

    The caption is what matched.
    """
    shots, source = {}, "".join(listings_of(page)[:listings])
    with studio(size) as ui:
        names = {"glazier": glazier, "ui": centred(ui)}
        for statement in ast.parse(source).body:
            exec(compile(ast.Module([statement], []), page, "exec"), names)
            if match := re.search(pattern, ast.get_source_segment(source, statement)):
                shots[match[0]] = settled(ui)
    return captioned(shots)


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


def first_screen(page):
    """The function and the size that a page's first listing gives to `glazier.run`."""
    with mock.patch("glazier.run") as run:
        exec(listings_of(page)[0], {})
    return run.call_args.args[0], run.call_args.kwargs["size"]


def following():
    shots = {}
    with studio((220, 100)) as ui:
        game = run_listing("bindings.md", centred(ui))["game"]
        for game.hp in (80, 35, 10):
            shots[f"game.hp = {game.hp}"] = settled(ui)
    return captioned(shots)


def taking_input():
    def shot(listing, play):
        with studio((230, 190)) as ui:
            play(Pilot(ui), run_listing("input.md", centred(ui), listing))
            Pilot(ui).advance(0.8)
            return settled(ui)

    def focus(pilot, names):
        names["ui"].root.add(names["pause"])
        pilot.key("tab")

    def drag(pilot, names):
        hand = names["hand"].rect
        pilot.pointer_down("Sword")
        pilot.move((hand.x + 4, hand.y + hand.height - 4))

    return captioned(
        {
            "Focus, in a modal": shot("modal=True", focus),
            "A tooltip": shot("tooltip=", lambda pilot, _: pilot.move("Sword")),
            "Drag and drop": shot("drag_payload", drag),
        }
    )


def locales():
    shots = {}
    with studio((200, 90)) as ui, tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        exec(listings_of("localisation.md")[0], {"glazier": glazier, "ui": centred(ui)})
        for locale in ("en", "de", "pseudo", "pseudo_rtl"):
            ui.locale = locale
            shots[f'ui.locale = "{locale}"'] = settled(ui)
    return captioned(shots)


def closing():
    """The dialog, under a stand-in for the system's title bar."""
    with studio((500, 190)) as ui:
        run_listing("window.md", ui)
        ui.scene.style["background"] = "linear-gradient(100deg, #2a7f62, #3a78b5)"
        ui.handle(glazier.events.CloseRequested())
        title, inside = ui.title, settled(ui)

    def build(ui):
        ui.theme, ui.root.layout = glazier.Theme.light(), Column()
        name = ui.create_label(title, grow=1, text_alignment="center", font_style="bold")
        cross = ui.create_image(sleek.icons.CLOSE, size=(16, 16))
        ui.root.add(
            ui.create_frame(name, cross, layout=Row(padding=(0, 10), align="center"), size=(None, 30))
        )
        ui.root.add(ui.create_image(inside, size=(500, 190)))

    return picture_of(build, (500, 220), scale=CLOSE_UP)


def gliding():
    *building, last = listings_of("motion.md")[0].strip().splitlines()
    with studio((208, 190), 1.25) as ui:
        names = {"glazier": glazier, "ui": ui}
        exec("\n".join(building), names)
        ui.scene.style["background"] = "linear-gradient(100deg, #2a7f62, #3a78b5)"
        shots = {"Before": settled(ui)}
        exec(last, names)
        for caption, seconds in {
            "After 33 ms": 2 / 60,
            "After 83 ms": 3 / 60,
            "After 200 ms": 7 / 60,
        }.items():
            Pilot(ui).advance(seconds)
            shots[caption] = snap(ui)
    return captioned(shots)


def spoken(ui):
    """Beside each control, what the screen reader is given for it."""
    controls = run_listing("accessibility.md", ui)["controls"]
    controls.configure(position=(20, 20), size=(220, None))
    for control in controls.children:
        told = describe(control.__node__)
        value = f"{told.number.value:g}" if told.number else told.text.lines[0] if told.text else ""
        words = ", ".join(filter(None, (told.name, told.role, "on" if told.checked else value)))
        speaker = ui.create_image(sleek.icons.VOLUME, size=(18, 18), text_color="link")
        line = ui.create_frame(speaker, ui.create_label(words), layout=Row(gap=10, align="center"))
        line.configure(position=(264, control.rect.y + control.rect.height / 2), pivot=(0, 0.5))
        ui.root.add(line)


def tweaking(ui):
    run_listing("tools.md", centred(ui))
    ui.root.children[0].size = (380, None)


def pad_screens(ui):
    ui.root.layout = Row(gap=24, padding=20, align="start")
    controls = run_listing("pads.md", ui)["controls"]
    ui.root.add(sleek.RebindingScreen(ui, controls, size=(380, 294)))
    prompt = ui.create_label("Press <input=confirm> to go on", allow_rich_text=True)
    prompts = ui.create_frame(
        sleek.InputGlyph(ui, "jump", "Jump"), sleek.InputGlyph(ui, "fire", "Fire"), prompt
    )
    prompts.layout = Row(gap=24, align="center")
    field = ui.create_string_field("Ad", size=(200, None))
    ui.root.add(ui.create_frame(prompts, field, layout=Column(gap=20, align="start")))
    field.focus()
    Pilot(ui).pad("confirm")


def by_pillow():
    """The first screen of "Getting started", drawn by the backend in the listing."""
    backend = run_listing("writing-a-backend.md", None)["PillowGlazier"]
    build, size = first_screen("getting-started.md")
    with backend.open(Settings(size=size, headless=True)) as ui:
        build(ui)
        return settled(ui)


MAKERS = {
    "accessibility.png": partial(picture_of, spoken, (500, 220), scale=CLOSE_UP),
    "bindings.png": following,
    "getting_started.jpg": lambda: picture_of(*first_screen("getting-started.md")),
    "input.png": taking_input,
    "layout.png": partial(picture_of, partial(run_listing, "layout.md"), (560, 170)),
    "localisation.png": locales,
    "motion.png": gliding,
    "pads.png": partial(picture_of, pad_screens, (860, 330), scale=1.25),
    "testing.png": partial(steps, "testing.md", (256, 160), r"^pilot\..*"),
    "tools.png": partial(picture_of, tweaking, (420, 150), scale=CLOSE_UP),
    "tutorial_hud.jpg": partial(tutorial, 2),
    "tutorial_options.jpg": partial(tutorial, 5, pygame.K_ESCAPE, pygame.K_DOWN, pygame.K_RETURN),
    "tutorial_pause.jpg": partial(tutorial, 3, pygame.K_ESCAPE),
    "window.png": closing,
    "writing_a_backend.jpg": by_pillow,
    "writing_a_widget.png": partial(
        steps, "writing-a-widget.md", (180, 70), r"(?<=Rating\(ui, )value=1|^pilot\..*", listings=2
    ),
}
