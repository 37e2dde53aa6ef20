"""The backend guide's example, installed as a stranger's would be."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "glazier_pillow"


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Runs Python with the example installed, away from the checkout."""
    folder = tmp_path_factory.mktemp("fourth")
    source, site = shutil.copytree(EXAMPLE, folder / "source"), folder / "site"
    install = [
        "install",
        "--quiet",
        "--no-deps",
        "--target",
        site,
        source,
    ]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True, timeout=120)

    def run(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(site)}
        result = subprocess.run(
            [sys.executable, *arguments],
            cwd=folder,
            env=environment,
            capture_output=True,
            text=True,
            timeout=120,
        )
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    return run


def test_it_passes_the_conformance_suite(python):
    assert "checks passed on pillow" in python("-m", "glazier.testing.conformance", "pillow")


def test_attach_finds_it_and_some_capabilities_are_off(python):
    program = """
import glazier
from PIL import Image
image = Image.new("RGB", (40, 40), "blue")
ui = glazier.attach(image)
ui.root.add(ui.create_frame(background_color="red", size=(10, 10)))
ui.draw()
print(ui.name, ui.supports_tiling_sprite, ui.supports_backdrop_blur)
print(image.getpixel((5, 5)), image.getpixel((20, 20)))
"""
    assert python("-c", program).splitlines() == ["pillow False False", "(255, 0, 0) (0, 0, 255)"]


def test_the_guide_shows_the_example_as_it_is():
    guide = (ROOT / "docs" / "writing-a-backend.md").read_text(encoding="utf-8")
    assert (EXAMPLE / "glazier_pillow.py").read_text(encoding="utf-8") in guide
