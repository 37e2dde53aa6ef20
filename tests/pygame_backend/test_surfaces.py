"""Any Surface can be the target, and any Surface can be shown."""

import numpy as np
import pygame
import pytest

from glazier import raster
from glazier.images.texture import Texture
from glazier.scene.primitives import Picture, Shape
from pygame_backend.pygame_stage import GAME, Stage

SIZE = (70, 50)
HALF_RED = (128, 0, 0, 128)
RED_OVER_GAME = (148, 45, 70, 255)


def paletted():
    surface = pygame.Surface(SIZE, 0, 8)
    surface.set_palette(
        [(r * 255 // 7, g * 255 // 7, b * 85) for r in range(8) for g in range(8) for b in range(4)]
    )
    return surface


TARGETS = {
    "xrgb": (lambda: pygame.Surface(SIZE, 0, 32), 1),
    "argb": (lambda: pygame.Surface(SIZE, pygame.SRCALPHA, 32), 2),
    "rgba": (lambda: pygame.image.frombytes(bytes(70 * 50 * 4), SIZE, "RGBA"), 2),
    "xbgr": (lambda: pygame.Surface(SIZE, 0, 32, (0xFF, 0xFF00, 0xFF0000, 0)), 2),
    "24": (lambda: pygame.Surface(SIZE, 0, 24), 2),
    "16": (lambda: pygame.Surface(SIZE, 0, 16), 9),
    "8": (paletted, 45),
    "subsurface": (lambda: pygame.Surface((99, 99), 0, 32).subsurface((3, 5), SIZE), 1),
}


@pytest.mark.parametrize("clear_color", [None, (*GAME, 255)])
@pytest.mark.parametrize("name", TARGETS)
def test_every_format_of_target(name, clear_color):
    make, tolerance = TARGETS[name]
    stage = Stage(surface=make(), clear_color=clear_color)
    layer = stage.add(Shape(0, 0, 20, 20, HALF_RED))
    stage.draw()
    stage.change(layer, x=40)
    pixels = stage.draw()
    assert abs(pixels[10, 50] - RED_OVER_GAME).max() <= tolerance
    assert abs(pixels[10, 10] - (*GAME, 255)).max() <= tolerance


def test_a_transparent_target_gets_straight_alpha_as_pygame_expects():
    stage = Stage(surface=pygame.Surface(SIZE, pygame.SRCALPHA, 32))
    stage.paint_game = lambda surface: surface.fill((0, 0, 0, 0))
    stage.add(Shape(0, 0, 20, 20, HALF_RED))
    pixels = stage.draw()
    assert (tuple(pixels[5, 5]), pixels[40, 40, 3]) == ((255, 0, 0, 128), 0)


def native(kind):
    """A Surface that is red, and what it looks like blitted over the game."""
    depth = {"24": 24, "16": 16, "8": 8}.get(kind, 32)
    has_alpha = kind in ("alpha", "both", "alpha and key")
    surface = pygame.Surface((9, 9), pygame.SRCALPHA if has_alpha else 0, depth)
    if kind == "8":
        surface.set_palette([(255, 0, 0)] * 256)
    surface.fill((255, 0, 0, 128 if has_alpha else 255))
    if "key" in kind:
        surface.set_colorkey((0, 255, 0) if has_alpha else (255, 0, 0))
    if kind in ("faded", "both"):
        surface.set_alpha(128)
    expected = {
        "alpha": RED_OVER_GAME,
        "alpha and key": RED_OVER_GAME,
        "faded": RED_OVER_GAME,
        "key": (*GAME, 255),
        "both": (94, 67, 105, 255),
    }
    return surface.subsurface((1, 2, 5, 6)) if kind == "part" else surface, expected.get(
        kind, (255, 0, 0, 255)
    )


@pytest.mark.parametrize("factor", [1, 3])
@pytest.mark.parametrize(
    "kind", ["32", "24", "16", "8", "alpha", "faded", "both", "key", "alpha and key", "part"]
)
def test_the_games_surfaces_look_as_they_do_when_blitted(kind, factor):
    surface, expected = native(kind)
    stage, texture = Stage(), Texture(surface)
    width, height = texture.size
    stage.add(Picture(0, 0, width * factor, height * factor, texture, (0, 0, width, height)))
    assert stage.renderer.accepts_texture(texture.native)
    assert abs(stage.draw()[3, 3] - expected).max() <= 2


def test_a_surface_is_read_again_on_update_and_is_left_unlocked():
    surface = pygame.Surface((8, 8))
    stage, texture = Stage(), Texture(surface)
    picture = Picture(0, 0, 16, 16, texture, (0, 0, 8, 8))
    layer = stage.add(picture)
    stage.draw()
    surface.fill((0, 255, 0))
    texture.update()
    stage.change(layer, primitives=(picture,))
    assert tuple(stage.draw()[4, 4]) == (0, 255, 0, 255)
    assert not surface.get_locked()
    texture.release()
    stage.change(layer, primitives=(picture,))
    assert (stage.draw() == np.array((*GAME, 255))).all()
    assert stage.stats.textures == 0


@pytest.mark.parametrize(
    "source", [(2, 2), (33, 21), (250, 200), (499, 399), (500, 400), (640, 480), (900, 300)]
)
def test_a_large_moving_picture_is_scaled_in_place(source):
    xs, ys = np.meshgrid(np.linspace(0, 1, source[0]), np.linspace(0, 1, source[1]))
    picture = Picture(
        0, 0, 500, 400, Texture(np.dstack([xs, ys, xs * ys])), (0, 0, *source), radii=(30, 0, 8, 0)
    )
    picture.texture.update()
    stage = Stage((500, 400), clear_color=(0, 0, 0, 255))
    stage.add(picture)
    assert abs(stage.draw() - raster.rasterize(picture, (0, 0, 500, 400)))[..., :3].max() <= 5
