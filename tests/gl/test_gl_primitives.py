"""The GL renderers draw what the software one does."""

import numpy as np
import pytest

from gl.stage import Stage, glyph_of, noise, picture_of
from glazier.geometry.affine import Affine
from glazier.images.texture import Texture
from glazier.scene.layer import Clip
from glazier.scene.primitives import Glyph, GlyphRun, Picture, Ramp, Shadow, Shape

RED, BLUE, WHITE, HAZE = (255, 0, 0, 255), (0, 0, 255, 255), (255, 255, 255, 255), (20, 90, 60, 128)
ROUND = (14.0, 4.0, 22.0, 0.0)
STOPS = ((0, RED), (0.3, HAZE), (0.7, WHITE), (0.8, RED), (1, BLUE))
EMOJI = Glyph(2, 1, bytes([255, 0, 0, 255, 0, 64, 0, 128]), is_color=True)
TILE = Texture(noise(8, 8, 4))

PRIMITIVES = {
    "shape": Shape(0, 0, 90, 60, BLUE, ROUND, 3, HAZE),
    "squircle": Shape(0, 0, 90, 60, HAZE, ROUND, 2, WHITE, squircle=True),
    "ramp": Shape(5, 5, 90, 60, Ramp(False, (10, 0), (60, 40), ((0, RED), (1, HAZE))), ROUND),
    "stops": Shape(0, 0, 90, 60, Ramp(False, (0, 0), (90, 0), STOPS)),
    "radial": Shape(0, 0, 90, 60, Ramp(True, (45, 30), (60, 40), STOPS[:2] + STOPS[3:])),
    "shadow": Shadow(0, 0, 60, 40, (8.0,) * 4, WHITE, -3, 5, 6, 2),
    "inset": Shadow(0, 0, 60, 40, ROUND, WHITE, 2, 2, 3, 1, inset=True, squircle=True),
    "glyphs": GlyphRun(3, 4, [(glyph_of(9, 12), 0, 0), (EMOJI, 12, -2)], (100, 0, 200, 200)),
    "huge glyph": GlyphRun(-200, 0, [(glyph_of(300, 40), 0, 0), (EMOJI, 210, 50)], RED),
    "picture": picture_of(noise(30, 40, 4), tint=(128, 255, 200, 255)),
    "enlarged": picture_of(TILE, size=(64, 48), radii=ROUND),
    "nearest": picture_of(TILE, size=(56, 40), nearest=True),
    "tiled": picture_of(TILE, size=(70, 50), tile=(16, 16)),
    "region": Picture(0, 0, 60, 60, TILE, (2, 3, 3, 3)),
    "halved": picture_of(noise(120, 300, 3), size=(150, 60)),
}


def render(backend, primitive, transform=None):
    with Stage.open(backend) as stage:
        parent = stage.add(x=7, y=3, clip=Clip(5, 5, 143, 97, (20.0,) * 4))
        stage.add(primitive, parent=parent, x=9, y=11, opacity=0.9, transform=transform)
        return stage.shot()


@pytest.mark.parametrize("name", PRIMITIVES)
def test_each_primitive_agrees_with_the_software_renderer(library, name):
    drawn = render(library, PRIMITIVES[name])
    assert drawn[..., :3].max() > 50
    assert abs(drawn - render("pygame", PRIMITIVES[name])).max() <= 3


@pytest.mark.parametrize("side", [200, 1500])
def test_a_picture_drawn_much_smaller_does_not_alias(stage, side):
    stripes = np.zeros((side, side), np.uint8)
    stripes[:, ::5] = 255
    stage.add(picture_of(stripes, size=(13, 13)))
    assert abs(stage.shot()[:13, 1:12, 0] - 51).max() <= 12


def test_a_shrunk_region_reads_nothing_around_it(stage):
    sheet = np.full((600, 600, 3), (255, 0, 0), np.uint8)
    sheet[101:403, 101:403] = (0, 0, 255)
    stage.add(Picture(0, 0, 20, 20, Texture(sheet), (101, 101, 302, 302)))
    assert (stage.shot()[:20, :20] == BLUE).all()


def test_slices_leave_no_seam_while_scaled(stage):
    slices = (picture_of(Texture.white(), x, 0, (11, 30)) for x in (0, 11, 22))
    stage.add(*slices, transform=Affine(a=1.37, d=1.37), x=3)
    assert (stage.shot()[1:40, 4:47] == 255).all()


def test_turned_slices_leave_no_seam_under_many_other_primitives(stage):
    slices = [picture_of(Texture.white(), x, 0, (11, 60)) for x in (0, 11, 22)]
    dots = [Shape(1, 1, 1, 1, (255, 255, 255, 255))] * 40
    stage.add(*slices, *dots, transform=Affine.about((0, 0), 5, (1, 1)), x=8)
    assert (stage.shot()[8:40, 10:34] == 255).all()


def test_a_very_tall_shape_keeps_its_corners(stage):
    layer = stage.add(Shape(0, 0, 100, 4_000_000, WHITE, (12.0,) * 4, 1, RED), x=10, y=10)
    tall = stage.shot()
    stage.change(layer, primitives=(layer.primitives[0]._replace(height=400),))
    assert (tall == stage.shot()).all()


def test_large_quads_in_draws_of_their_own_keep_their_order(library):
    def crowd(backend):
        with Stage.open(backend) as stage:
            ramp = Ramp(False, (0, 0), (200, 0), STOPS)
            stage.add(PRIMITIVES["picture"], Shape(20, 0, 300, 300, ramp), PRIMITIVES["glyphs"], x=5)
            stage.add(
                picture_of(noise(300, 300, 4)), Shadow(*(30, 30, 400, 400), ROUND, RED, 0, 0, 4, 0), y=30
            )
            stage.add(picture_of(noise(20, 300, 4, seed=1)), PRIMITIVES["squircle"], x=40, y=40)
            return stage.shot()

    assert abs(crowd(library) - crowd("pygame")).max() <= 3
