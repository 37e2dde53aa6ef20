"""A Wayland desktop with no XWayland, under headless weston."""

import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from real_window import RealWindow, wait_for, xdotool

pytestmark = pytest.mark.system("linux")
PROGRAM = """
import pygame, glazier

def build(ui):
    ui.root.add(ui.create_box(background_color="red", size_scale=(1, 1)))
    steps = iter([lambda: setattr(ui, "fullscreen", True), ui.close])

    def report():
        pixels = ui.screenshot()
        print(ui.name, pygame.display.get_driver(), ui.size, pixels.shape[1::-1], pixels[50, 50].tolist())
        next(steps)()

    ui.root.on_resized.connect(lambda _: ui.call_later(0.1, report))

glazier.run(build, size=(200, 100))
"""
TYPING = """
import glazier

def build(ui):
    field = ui.root.add(ui.create_string_field(position=(100, 100), size=(200, 40)))
    field.on_text_submitted.connect(lambda *_: (print(field.text), ui.close()))
    ready = lambda: print(flush=True)
    ui.root.on_resized.connect(lambda _: ui.size == (640, 480) and ui.call_later(0.3, ready))

glazier.run(build, size=(200, 100), fullscreen=True)
"""


@contextmanager
def weston(*options):
    """Gives the variables that make it a program's only display."""
    with tempfile.TemporaryDirectory() as folder:
        command = ["weston", "--socket=weston", "--no-config", "--width=640", "--height=480", *options]
        environment = {**os.environ, "XDG_RUNTIME_DIR": folder}
        environment.pop("WAYLAND_DISPLAY", None)
        with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as server:
            try:
                wait_for(Path(folder, "weston").exists)
                yield {"XDG_RUNTIME_DIR": folder, "WAYLAND_DISPLAY": "weston", "DISPLAY": ""}
            finally:
                server.terminate()


@pytest.fixture(scope="module", params=[1, 2], ids=["100%", "200%"])
def desktop(request):
    """It has no keyboard or mouse, without which the SDL of plain pygame 2.6 crashes as it starts."""
    with weston("--backend=headless-backend.so", f"--scale={request.param}") as variables:
        yield request.param, variables


def test_pygame_takes_clicks_and_typing():
    """This weston is a window on the tests' X server, so that xdotool can be its keyboard and mouse."""
    with weston("--backend=x11-backend.so", "--use-pixman", "--shell=kiosk-shell.so") as variables:
        window = wait_for(lambda: RealWindow._windows()).pop()
        command, environment = [sys.executable, "-c", TYPING], {**os.environ, **variables}
        with subprocess.Popen(
            ["timeout", "30", *command], env=environment, stdout=subprocess.PIPE
        ) as program:
            program.stdout.readline()
            xdotool("windowfocus", "--sync", window, "mousemove", "--window", window, 150, 120, "click", 1)
            xdotool("type", "Hello")
            xdotool("key", "Return")
            assert program.stdout.read().split() == [b"Hello"]


def test_a_window_opens_at_the_desktops_scale_and_goes_fullscreen(desktop, python):
    scale, variables = desktop
    assert python(PROGRAM, **variables).splitlines() == [
        f"pygame wayland {(float(width), float(height))} {(width * scale, height * scale)} [255, 0, 0, 255]"
        for width, height in ((200, 100), (640, 480))
    ]


def test_the_command_sees_the_display_and_says_who_needs_xwayland(desktop, python):
    program = "from glazier.app.cli import _windowless as note; print(repr(note('pygame')), note('pyglet'))"
    printed = python(program, **desktop[1])
    assert printed.startswith("''") and "XWayland" in printed


@pytest.mark.parametrize("demo", ["pyglet_game", "moderngl_game"])
def test_a_pyglet_demo_names_xwayland_and_still_writes_its_picture(demo, tmp_path):
    command = [sys.executable, "-m", "glazier", "demo", demo]
    with weston("--backend=headless-backend.so") as variables:
        refused, drawn = (
            subprocess.run(
                [*command, *more], env={**os.environ, **variables}, capture_output=True, timeout=120
            )
            for more in ([], ["--screenshot", tmp_path / "game.png"])
        )
    assert refused.stderr.startswith(b"glazier: ") and b"XWayland" in refused.stderr
    assert drawn.returncode == 0 and (tmp_path / "game.png").exists(), drawn.stderr
