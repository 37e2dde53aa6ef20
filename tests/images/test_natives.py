"""Other libraries' own objects as sources."""

import moderngl
import numpy as np
import pygame
import pytest

from glazier import AssetError, Texture


def test_a_surface_or_its_subclass_is_kept_as_it_is():
    class Tile(pygame.Surface):
        pass

    for surface in (pygame.Surface((3, 2)), Tile((3, 2))):
        texture = Texture(surface)
        assert (texture.native, texture.pixels, texture.size) == (surface, None, (3, 2))
    with pytest.raises(AssetError, match="empty"):
        Texture(pygame.Surface((0, 5)))


@pytest.mark.system("linux")
def test_a_gl_texture_is_kept_as_it_is_and_stays_the_games():
    context = moderngl.create_context(standalone=True, backend="egl")
    native = context.texture((3, 2), 4, bytes(range(24)))
    texture = Texture(native)
    assert (texture.native, texture.pixels, texture.size) == (native, None, (3, 2))
    texture.release()
    assert native.read() == bytes(range(24))
    context.release()


def test_pyglets_image_data_is_turned_upright():
    from pyglet.image import ImageData

    bottom_row_first = ImageData(1, 2, "RGB", bytes((255, 0, 0, 0, 0, 255)))
    assert np.array_equal(Texture(bottom_row_first).pixels[:, 0], [(0, 0, 255, 255), (255, 0, 0, 255)])


@pytest.mark.parametrize("key", [None, (0, 255, 0), (0, 255, 0, 0), (255, 0, 0, 68)])
@pytest.mark.parametrize("depth", [32, 16])
def test_a_surface_whose_alpha_is_turned_off_looks_as_pygame_blits_it(ui, depth, key):
    surface = pygame.Surface((4, 1), pygame.SRCALPHA, depth)
    for x, color in enumerate([(255, 0, 0, 68), (0, 255, 0, 0), (0, 255, 0, 255), (255, 255, 0, 0)]):
        surface.set_at((x, 0), color)
    surface.set_alpha(None)
    surface.set_colorkey(key)
    blitted = pygame.Surface((4, 1), 0, 32)
    blitted.fill((0, 0, 255))
    blitted.blit(surface, (0, 0))
    ui.root.add(ui.create_frame(ui.create_image(surface), size=(4, 1), background_color=(0, 0, 255)))
    assert np.array_equal(ui.screenshot()[0, :4, :3], pygame.surfarray.array3d(blitted)[:, 0])
    assert (surface.get_alpha(), surface.get_at((0, 0)).a) == (None, 68)
