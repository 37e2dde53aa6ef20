"""Other libraries' textures and surfaces."""

import numpy as np
import pygame
import pytest

from gl.stage import Stage, noise, picture_of

PIXELS = noise(12, 18, 3)


def surface_of(depth, flags=0):
    surface = pygame.Surface((18, 12), flags, depth)
    surface.blit(pygame.image.frombuffer(PIXELS.tobytes(), (18, 12), "RGB"), (0, 0))
    return surface


def keyed():
    surface = surface_of(32)
    surface.set_colorkey(surface.get_at((3, 3)))
    return surface


def translucent():
    return pygame.image.frombuffer(noise(12, 18, 4).tobytes(), (18, 12), "RGBA")


def translucent_and_keyed():
    surface = translucent()
    surface.set_colorkey(surface.get_at((3, 3)))
    return surface


def dimmed():
    surface = surface_of(32)
    surface.set_alpha(100)
    return surface


SURFACES = {
    "alpha": lambda: surface_of(32, pygame.SRCALPHA),
    "padded": lambda: surface_of(32),
    "24-bit": lambda: surface_of(24),
    "16-bit": lambda: surface_of(16),
    "8-bit": lambda: surface_of(8),
    "part": lambda: surface_of(32).subsurface((3, 2, 15, 10)),
    "colour key": keyed,
    "translucent": translucent,
    "translucent and keyed": translucent_and_keyed,
    "dimmed": dimmed,
}


@pytest.mark.parametrize("kind", SURFACES)
def test_a_surface_looks_as_pygame_blits_it(stage, kind):
    surface = SURFACES[kind]()
    assert stage.renderer.accepts_texture(surface)
    stage.frame.clear_color = (0, 80, 0, 255)
    stage.add(picture_of(surface))
    expected = pygame.Surface(surface.get_size(), 0, 32)
    expected.fill((0, 80, 0))
    expected.blit(surface, (0, 0))
    width, height = surface.get_size()
    assert (
        abs(stage.shot()[:height, :width, :3] - pygame.surfarray.array3d(expected).swapaxes(0, 1)).max() <= 2
    )
    assert not surface.get_locked()


def test_the_colour_of_clear_texels_never_shows(stage):
    stage.add(
        picture_of(
            pygame.image.frombuffer(bytes([0, 0, 255, 255, 255, 0, 0, 0]), (2, 1), "RGBA"), size=(64, 8)
        )
    )
    assert stage.shot()[..., 0].max() == 0


def test_a_moderngl_texture_is_shown_live_and_left_as_it_was():
    with Stage.open("moderngl") as stage:
        ctx = stage.host.ctx
        with stage.target.entered():
            texture = ctx.texture((18, 12), 3, PIXELS[::-1].tobytes())
            texture.filter = (ctx.LINEAR_MIPMAP_LINEAR, ctx.NEAREST)
            assert stage.renderer.accepts_texture(texture)
            assert not stage.renderer.accepts_texture(ctx.texture((4, 4), 4, samples=2))
        stage.add(picture_of(texture))
        assert (stage.shot()[:12, :18, :3] == PIXELS).all()
        with stage.target.entered():
            texture.write(bytes(18 * 12 * 3))
        assert stage.shot()[..., :3].max() == 0
        assert stage.stats.bytes_uploaded == 0
        with stage.target.entered():
            texture.release()
        stage.draw()
        with stage.target.entered():
            assert ctx.error == "GL_NO_ERROR"


def test_a_pyglet_texture_keeps_its_region_and_its_turn():
    import pyglet

    with Stage.open("pyglet") as stage:
        with stage.target.entered():
            image = pyglet.image.ImageData(18, 12, "RGB", PIXELS[::-1].tobytes())
            region = image.get_texture().get_region(2, 1, 10, 8)
            variants = (region, region.get_transform(flip_x=True), region.get_transform(rotate=90))
        part = PIXELS[3:11, 2:12]
        for i, native in enumerate(variants):
            stage.add(picture_of(native, 20 * i))
        pixels = stage.shot()
        assert stage.stats.draw_calls == 1
        for i, expected in enumerate((part, part[:, ::-1], np.rot90(part, -1))):
            assert (pixels[: expected.shape[0], 20 * i : 20 * i + expected.shape[1], :3] == expected).all()
