"""Redraw the pictures in docs/pictures: python scripts/pictures.py"""

import importlib
import re
from pathlib import Path
from unittest import mock

from PIL import Image

import glazier
from glazier.testing import Pilot

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
# For each picture: the demo, and what is clicked first. Those with smooth scenery are smaller as JPEG.
PICTURES = {
    "gallery.png": ("gallery",),
    "controls.png": ("gallery", "Light", "Controls"),
    "containers.png": ("gallery", "Containers"),
    "icons.png": ("gallery", "Icons"),
    "text.png": ("text",),
    "glass.jpg": ("glass",),
    "inventory.jpg": ("inventory",),
    "server_browser.jpg": ("server_browser",),
}


def shoot(demo, *clicks, backend="moderngl"):
    return picture_of(importlib.import_module(f"glazier_demos.{demo}").build, (1280, 720), clicks, backend)


def shoot_page(name):
    """The window that a page's first listing opens."""
    listing = re.search(r"```python\n(.*?)```", (FOLDER.parent / name).read_text("utf-8"), re.S)[1]
    with mock.patch("glazier.run") as run:
        exec(listing, {})
    return picture_of(run.call_args.args[0], run.call_args.kwargs["size"])


def picture_of(build, size, clicks=(), backend="moderngl"):
    with glazier.create(backend, size=size, pixels_per_point=1, headless=True) as ui:
        build(ui)
        pilot = Pilot(ui)
        for caption in clicks:
            pilot.click(caption)
        pilot.leave()
        pilot.advance(0.8)
        return Image.fromarray(ui.screenshot()).convert("RGB")


def side_by_side(pictures, box):
    crops = [picture.crop(box) for picture in pictures]
    strip = Image.new("RGB", (sum(crop.width for crop in crops), crops[0].height))
    for number, crop in enumerate(crops):
        strip.paste(crop, (number * crop.width, 0))
    return strip


def main():
    FOLDER.mkdir(exist_ok=True)
    pictures = {name: shoot(*steps) for name, steps in PICTURES.items()}
    pictures["getting_started.jpg"] = shoot_page("getting-started.md")
    themes = [shoot("gallery", theme) for theme in ("Dark", "Light", "Contrast", "Pixel")]
    pictures["themes.png"] = side_by_side(themes, (12, 100, 436, 320))
    backends = [shoot("glass", backend=name) for name in ("moderngl", "pygame", "pyglet")]
    pictures["glass_backends.jpg"] = side_by_side(backends, (340, 60, 910, 700))
    for name, picture in pictures.items():
        picture.save(FOLDER / name, optimize=True, quality=90, subsampling=0)


if __name__ == "__main__":
    main()
