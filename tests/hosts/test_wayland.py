"""A Wayland desktop with no XWayland, under headless weston."""

import os
import subprocess
import tempfile
from pathlib import Path

import pytest

from real_window import wait_for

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


@pytest.fixture(scope="module", params=[1, 2], ids=["100%", "200%"])
def desktop(request):
    """Its scale, and the variables that make it a program's only display."""
    with tempfile.TemporaryDirectory() as folder:
        variables = {"XDG_RUNTIME_DIR": folder, "WAYLAND_DISPLAY": "weston", "DISPLAY": None}
        command = [
            "weston",
            "--backend=headless-backend.so",
            "--socket=weston",
            "--no-config",
            "--idle-time=0",
        ]
        command += ["--width=640", "--height=480", f"--scale={request.param}"]
        environment = {"PATH": os.environ["PATH"], "XDG_RUNTIME_DIR": folder}
        with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as weston:
            try:
                wait_for(Path(folder, "weston").exists)
                yield request.param, variables
            finally:
                weston.terminate()


def test_a_window_opens_at_the_desktops_scale_and_goes_fullscreen(desktop, python):
    import pygame

    scale, variables = desktop
    scale = scale if hasattr(pygame, "Window") else 1  # plain pygame leaves scaling to the desktop
    assert python(PROGRAM, **variables).splitlines() == [
        f"pygame wayland {(float(width), float(height))} {(width * scale, height * scale)} [255, 0, 0, 255]"
        for width, height in ((200, 100), (640, 480))
    ]


def test_the_command_sees_the_display_and_says_who_needs_xwayland(desktop, python):
    program = "from glazier.app.cli import _windowless as note; print(repr(note('pygame')), note('pyglet'))"
    printed = python(program, **desktop[1])
    assert printed.startswith("''") and "XWayland" in printed
