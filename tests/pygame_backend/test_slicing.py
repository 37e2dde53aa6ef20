"""Shapes made from slices, bands and look-up tables equal their formulas worked out for every pixel."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from glazier.raster import shapes as raster_shapes
from glazier.raster.shapes import signed_distance
from glazier.scene.primitives import Ramp, Shadow, Shape
from pygame_backend.pygame_stage import Stage

WINDOW = (0, 0, 300, 260)
FILL, BORDER = (10, 120, 200, 220), (100, 0, 0, 128)
RAMPS = [
    (False, (0, 0), (0, 150)),
    (False, (9, 0), (150, 0)),
    (False, (0, 0), (90, 70)),
    (True, (50, 50), (90, 60)),
]


@st.composite
def outlined(draw):
    width, height = draw(st.integers(1, 240)), draw(st.integers(1, 200))
    radius = st.sampled_from([0, 2.5, 8, 20, 999]).map(lambda r: min(r, width / 2, height / 2))
    box, radii, squircle = (30, 30, width, height), draw(st.tuples(*[radius] * 4)), draw(st.booleans())
    if draw(st.booleans()):
        ramps = [Ramp(*ramp, ((0, FILL), (1, BORDER))) for ramp in RAMPS]
        fill = draw(st.sampled_from([FILL, *ramps]))
        return Shape(*box, fill, radii, draw(st.sampled_from([0, 1, 30])), BORDER, squircle)
    offset, sigma = st.integers(-12, 12), draw(st.sampled_from([0, 2, 9]))
    return Shadow(
        *box, radii, FILL, draw(offset), draw(offset), sigma, draw(offset), draw(st.booleans()), squircle
    )


def by_formula(primitive):
    def distance(dx=0, dy=0):
        x, y = -primitive.x - dx, -primitive.y - dy
        window = (x, y, x + WINDOW[2], y + WINDOW[3])
        return signed_distance(*primitive[2:4], primitive.radii, window, primitive.squircle)[..., None]

    covered = (0.5 - distance()).clip(0, 1)
    if isinstance(primitive, Shadow):
        moved = distance(primitive.offset_x, primitive.offset_y) * (1 if primitive.inset else -1)
        t = ((primitive.spread + moved) / (4.4 * max(primitive.sigma, 0.2)) + 0.5).clip(0, 1)
        return t * t * (3 - 2 * t) * (covered if primitive.inset else 1 - covered) * FILL
    fill = np.array(FILL)
    if isinstance(ramp := primitive.fill, Ramp):
        p = np.dstack(np.meshgrid(np.arange(WINDOW[2]), np.arange(WINDOW[3]))) - 29.5 - ramp.start
        at = (
            np.linalg.norm(p / ramp.reach, axis=2)
            if ramp.radial
            else p @ ramp.reach / np.dot(*[ramp.reach] * 2)
        )
        fill = fill + at.clip(0, 1)[..., None] * np.subtract(BORDER, FILL)
    inner = (0.5 - primitive.border_width - distance()).clip(0, 1)
    return fill * inner + (BORDER + fill * (1 - BORDER[3] / 255)) * (covered - inner)


@settings(max_examples=150)
@given(outlined())
def test_slices_equal_the_formula(primitive):
    stage = Stage(WINDOW[2:], clear_color=(0, 0, 0, 255))
    stage.add(primitive)
    assert abs(stage.draw()[..., :3] - by_formula(primitive)[..., :3]).max() <= 2


def test_resizing_and_recolouring_a_panel_works_out_no_geometry(monkeypatch):
    stage = Stage((800, 600))
    layer = stage.add()

    def show(at):
        box, radii = (20, 20, 600 + at, 400 + at), (13, 13, 13, 13)
        shadow, shape = (
            Shadow(*box, radii, (0, 0, 0, 50 + at), 0, 4, 9, 0),
            Shape(*box, (at, 0, 0, 255), radii),
        )
        stage.change(layer, primitives=(shadow, shape))
        return stage.draw()

    show(0)
    monkeypatch.setattr(raster_shapes, "signed_distance", None)
    assert tuple(show(37)[440, 640]) == (37, 0, 0, 255)
    assert stage.stats.bytes_uploaded < 2 * 800 * 600 * 4
