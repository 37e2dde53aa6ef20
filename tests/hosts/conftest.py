"""Games' windows to attach to, and a stand-in for the engine."""

import gc
import os
import subprocess
import sys
import textwrap

import pytest


class Recorder(list):
    """Takes a host's neutral events, and says that it `uses` them or not."""

    uses = True

    def __call__(self, event):
        self.append(event)
        return self.uses

    def take(self):
        taken = list(self)
        self.clear()
        return taken


@pytest.fixture(autouse=True)
def no_pyglet_garbage():
    """pyglet deletes a collected window's GL objects in whatever context is current, even another test's."""
    yield
    if "pyglet.gl" in sys.modules:
        gc.collect()


@pytest.fixture
def sent():
    return Recorder()


@pytest.fixture
def pygame():
    import pygame

    pygame.quit()
    pygame.display.init()
    yield pygame
    pygame.quit()


@pytest.fixture
def window():
    """A game's pyglet window, which dispatches at once, as it does under `app.run`."""
    import pyglet.window

    window = pyglet.window.Window(400, 300, visible=False, resizable=True)
    window._enable_event_queue = False
    yield window
    window.close()


@pytest.fixture
def python():
    """Runs a program in its own process, and returns what it printed. A variable of None is unset."""

    def run(source, **variables):
        environment = {**os.environ, "PYGAME_HIDE_SUPPORT_PROMPT": "1", **variables}
        environment = {name: value for name, value in environment.items() if value is not None}
        command = [sys.executable, "-c", textwrap.dedent(source)]
        result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    return run
