"""Attaching to games that draw with OpenGL."""

import ctypes
import sys
from contextlib import contextmanager
from functools import cache

import moderngl
import pytest

import glazier
from glazier import events

RED = [255, 0, 0]
DEPTH_TEST, CULL_FACE, SCISSOR_TEST, SRGB = 0x0B71, 0x0B44, 0x0C11, 0x8DB9
# Every enumerant from here that the driver knows is compared, whether or not we are known to touch it.
QUERIES = [*range(0x0B00, 0x0E00), *range(0x8000, 0x8E28), *range(0x8E29, 0x9300)]  # All but the time.


@cache
def library():
    return ctypes.CDLL("libGL.so.1")


def gl_state():
    gl = library()
    values = (ctypes.c_int * 1024)()

    def read(name):
        values[:4] = [0] * 4
        gl.glGetIntegerv(name, values)
        return values[:4]

    assert gl.glGetError() == 0
    state = {hex(name): read(name) for name in QUERIES}
    for unit in range(8):
        gl.glActiveTexture(0x84C0 + unit)
        state[unit] = [read(name) for name in (0x8069, 0x8C1D, 0x8C2C, 0x8919)]
    gl.glActiveTexture(state["0x84e0"][0])
    while gl.glGetError():
        pass
    return state


@contextmanager
def sdl_game(samples):
    import pygame

    pygame.quit()
    pygame.display.init()
    pygame.display.gl_set_attribute(pygame.GL_MULTISAMPLESAMPLES, samples)
    pygame.display.gl_set_attribute(pygame.GL_FRAMEBUFFER_SRGB_CAPABLE, 1)
    try:
        yield pygame.display.set_mode((200, 100), pygame.OPENGL | pygame.DOUBLEBUF)
    finally:
        pygame.quit()


@contextmanager
def pyglet_game(samples):
    import pyglet

    config = pyglet.gl.Config(double_buffer=True, major_version=3, minor_version=3, samples=samples)
    window = pyglet.window.Window(200, 100, config=config)
    try:
        yield window
    finally:
        window.close()


def corner_box(ui):
    return ui.root.add(
        ui.create_box(background_color="red", size=(40, 40), position_scale=(1, 1), pivot=(1, 1))
    )


@pytest.mark.system("linux")
@pytest.mark.parametrize("samples", [0, 4])
@pytest.mark.parametrize(
    ("game", "backend"),
    [(sdl_game, "moderngl"), (pyglet_game, "pyglet"), (pyglet_game, "moderngl")],
    ids=["pygame-opengl", "pyglet", "pyglet-moderngl"],
)
def test_the_games_gl_state_is_left_as_found(game, backend, samples):
    gl = library()
    with game(samples) as target:
        gl.glClearColor(*map(ctypes.c_float, (0, 0, 1, 1)))
        gl.glClear(0x4000)
        for switch in (DEPTH_TEST, CULL_FACE, SCISSOR_TEST, SRGB):
            gl.glEnable(switch)
        gl.glBlendFunc(0x0306, 0)
        gl.glScissor(1, 2, 3, 4)
        gl.glViewport(5, 6, 7, 8)
        gl.glActiveTexture(0x84C5)
        gl.glPixelStorei(0x0CF5, 8)
        gl.glColorMask(1, 0, 1, 0)
        before = gl_state()
        with glazier.attach(target, backend=backend) as ui:
            assert gl_state() == before
            ui.root.add(ui.create_box(background_color="#804020", size=(40, 40)))
            ui.root.add(ui.create_box(text="Glass", classes="glass", position=(60, 10), size=(90, 80)))
            ui.draw()
            assert gl_state() == before
            pixels = ui.screenshot()[..., :3]
            assert (pixels[20, 20].tolist(), pixels[95, 195].tolist()) == ([128, 64, 32], [0, 0, 255])
            assert pixels[25, 105].argmax() == 2
        assert gl_state() == before


@pytest.mark.system("linux")  # after a resize, Wine reads back black even from bare pyglet
@pytest.mark.parametrize("backend", ["pyglet", "moderngl"])
def test_fullscreen_and_a_change_of_scale_are_followed(backend):
    with pyglet_game(0) as window, glazier.attach(window, backend=backend) as ui:
        box = corner_box(ui)
        for fullscreen, dpi in ((True, 96), (False, 96), (False, 192)):
            window.set_fullscreen(fullscreen)
            window._dpi = dpi  # As pyglet does on Windows and macOS when the window changes monitor.
            ui.update(0)
            window.dispatch_event("on_mouse_motion", window.width - 30 * dpi // 96, 10, 0, 0)
            window.dispatch_pending_events()
            ui.update(0)
            ui.draw()
            assert ui.size == (window.width * 96 / dpi, window.height * 96 / dpi)
            assert ui.screenshot()[-20, -30 * dpi // 96, :3].tolist() == RED
            assert box.hovered


@pytest.mark.parametrize("backend", ["pyglet", "moderngl"])
def test_the_game_may_close_its_window_first(backend):
    with pyglet_game(0) as window:
        ui = glazier.attach(window, backend=backend)
        corner_box(ui)
        ui.draw()
    ui.update(0.1)
    ui.draw()
    assert not ui.screenshot().any()
    ui.close()
    with pytest.raises(glazier.NotSupportedError, match="closed"):
        glazier.attach(window, backend=backend)


@pytest.mark.parametrize("backend", ["pyglet", "moderngl"])
def test_a_pyglet_texture_shows_in_an_image(backend):
    import pyglet

    with pyglet_game(0) as window, glazier.attach(window, backend=backend) as ui:
        texture = pyglet.image.ImageData(1, 2, "RGBA", bytes([0, 0, 255, 255, *RED, 255])).get_texture()
        ui.root.add(ui.create_image(texture, size=(100, 100), pixelated=True))
        ui.draw()
        assert ui.screenshot()[[10, 90], 50, :3].tolist() == [RED, [0, 0, 255]]


@pytest.fixture
def ctx():
    """A game's standalone context, which it keeps current."""
    from glazier_gl.binding import aside

    with aside(or_release=True):
        ctx = moderngl.create_context(
            standalone=True, **({"backend": "egl"} if sys.platform == "linux" else {})
        )
        yield ctx
        ctx.__exit__(None, None, None)
        ctx.release()


def test_a_framebuffer_takes_neutral_events_and_the_games_texture(ctx):
    screen, other = ctx.simple_framebuffer((200, 100)), ctx.simple_framebuffer((8, 8))
    other.use()
    with glazier.attach(screen) as ui:
        corner_box(ui)
        ui.root.add(ui.create_image(ctx.texture((1, 1), 4, bytes([0, 255, 0, 255])), size=(40, 40)))
        ui.draw()
        assert list(screen.read((180, 20, 1, 1))) == RED
        assert list(screen.read((20, 80, 1, 1))) == [0, 255, 0]
        assert ctx.fbo is other and not any(other.read())
        assert ui.handle(events.PointerDown(180, 80)) and ui.handle(events.PointerUp(180, 80))
        assert not ui.handle(events.PointerDown(100, 50))


def test_a_context_is_drawn_on_whichever_framebuffer_is_bound(ctx):
    with glazier.attach(ctx) as ui:
        corner_box(ui)
        ui.draw()
        assert ui.size == (0, 0)
        for width in (100, 200):
            screen = ctx.simple_framebuffer((width, 100))
            screen.use()
            ui.draw()
            assert list(screen.read((width - 20, 20, 1, 1))) == RED


def test_a_headless_target_can_shrink_to_nothing_and_grow_again(ui):
    corner_box(ui)
    for width, height in ((0, 0), (120, 80)):
        ui.handle(events.Resize(width, height))
        pixels = ui.screenshot()
        assert pixels.shape == (height, width, 4)
    assert pixels[60, 100, :3].tolist() == RED
