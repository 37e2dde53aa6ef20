"""Fixtures for every test: a display, seeded property tests, and a UI on each backend."""

import os
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "ci",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("ci")

BACKENDS = ("pygame", "pyglet", "moderngl")


def pytest_configure(config):
    config.addinivalue_line("markers", "system(*names): only for these of linux, win32, darwin and wine")


def pytest_collection_modifyitems(config, items):
    """A test that names its systems is left out elsewhere. "wine" is Linux with Windows Python at hand."""
    here = {sys.platform, *["wine"] * ("WINE_PYTHON" in os.environ and sys.platform == "linux")}
    foreign = {item for item in items for mark in item.iter_markers("system") if here.isdisjoint(mark.args)}
    config.hook.pytest_deselected(items=list(foreign))
    items[:] = [item for item in items if item not in foreign]


def start_xvfb():
    """Start an X server of our own, and return it with its DISPLAY."""
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp", "-noreset"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    )
    return server, ":" + server.stdout.readline().strip()


@pytest.fixture(scope="session", autouse=True)
def display():
    """Each worker has a display to itself, so that real input never reaches another test's window."""
    if sys.platform != "linux" or "WINE_PYTHON" in os.environ:
        yield None
        return
    server, name = start_xvfb()
    os.environ["DISPLAY"] = name
    yield name
    # pyglet keeps its connection until exit, and Xlib ends the process if the server goes first.
    subprocess.Popen(
        ["sh", "-c", f"tail --pid={os.getpid()} -f /dev/null; kill {server.pid}"],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )


@pytest.fixture(params=BACKENDS)
def backend(request):
    return request.param


@pytest.fixture
def ui(backend):
    import glazier

    with glazier.create(backend, size=(400, 300), pixels_per_point=1, headless=True) as ui:
        yield ui


@pytest.fixture
def pilot(ui):
    from glazier.testing import Pilot

    return Pilot(ui)
