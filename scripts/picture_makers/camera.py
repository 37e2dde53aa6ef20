"""Taking screenshots, and setting them side by side."""

from pathlib import Path

from PIL import Image

import glazier
from glazier import Column, Row
from glazier.testing import Pilot

ROOT = Path(__file__).parent.parent.parent
FILM_RATE = 20
# Pixels per point for pictures of a few controls, which would be hard to read at their own size.
CLOSE_UP = 1.5


def studio(size, scale=CLOSE_UP, backend="moderngl", **options):
    """A UI with no window."""
    return glazier.create(backend, size=size, pixels_per_point=scale, headless=True, **options)


def snap(ui):
    return Image.fromarray(ui.screenshot()).convert("RGB")


def settled(ui):
    """A screenshot once transitions have ended."""
    Pilot(ui).advance(0.8)
    return snap(ui)


def picture_of(build, size, clicks=(), backend="moderngl", scale=1, **options):
    with studio(size, scale, backend, **options) as ui:
        build(ui)
        pilot = Pilot(ui)
        for caption in clicks:
            pilot.click(caption)
        pilot.leave()
        return settled(ui)


def side_by_side(pictures, box):
    crops = [picture.crop(box) for picture in pictures]
    strip = Image.new("RGB", (sum(crop.width for crop in crops), crops[0].height))
    for number, crop in enumerate(crops):
        strip.paste(crop, (number * crop.width, 0))
    return strip


def captioned(shots):
    """A row of pictures, each over its caption, from a dict of them by caption."""
    gap, sizes = 18, [shot.size for shot in shots.values()]
    width = sum(width + gap for width, _ in sizes) + gap
    height = max(height for _, height in sizes) + 2 * gap + 32

    def build(ui):
        row = Row(gap=gap, padding=gap, align="end")
        sheet = ui.root.add(ui.create_frame(layout=row, size_scale=(1, 1), background_color="#2b2f45"))
        for caption, shot in shots.items():
            picture = ui.create_image(shot, size=shot.size, border_radius=8)
            words = ui.create_label(caption, font_size=18, text_alignment="center")
            sheet.add(ui.create_frame(picture, words, layout=Column(gap=10), size=(shot.width, None)))

    return picture_of(build, (width, height))
