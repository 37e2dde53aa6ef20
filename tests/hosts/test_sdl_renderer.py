"""Games that draw with `pygame._sdl2`'s Renderer, and displays with an alpha channel."""

import gc

import numpy as np
import pytest

import glazier

RED, GREEN, BLACK = [255, 0, 0], [0, 128, 0], [0, 0, 0]


@pytest.fixture(params=[0, 1], ids=["software", "accelerated"])
def game(pygame, request):
    from pygame._sdl2.video import Renderer, Window

    window = Window(size=(600, 300))
    parts = [window, Renderer(window, accelerated=request.param)]
    yield parts
    # pygame frees a Renderer whenever it is collected, even after SDL has quit.
    parts.clear()
    del window
    gc.collect()


def frame(renderer, ui, color=GREEN):
    renderer.draw_color = (*color, 255)
    renderer.clear()
    ui.update(1)
    ui.draw()
    return ui.screenshot()[..., :3]


@pytest.mark.parametrize(("logical", "size", "scale"), [(None, (600, 300), 1), ((200, 150), (200, 150), 2)])
def test_the_ui_is_drawn_sharp_and_takes_sdls_scaled_events(pygame, game, logical, size, scale):
    window, renderer = game
    if logical:
        renderer.logical_size = logical
    with glazier.attach(renderer) as ui:
        clicks = []
        place = {"size": (40, 40), "position_scale": (1, 1), "pivot": (1, 1)}
        box = ui.root.add(ui.create_box(background_color="red", border_width=0, border_radius=0, **place))
        ui.root.add(ui.create_button(position=(140, 90), size=(20, 20), on_clicked=clicks.append))
        for _ in range(2):
            pixels = frame(renderer, ui)
        assert (ui.size, ui.pixels_per_point, ui.stats.bytes_uploaded) == (size, scale, 0)
        assert (pixels == RED).all(axis=2).sum() == (40 * scale) ** 2
        assert (pixels[-1, -1].tolist(), pixels[0, 0].tolist()) == (RED, GREEN)
        box.opacity = 0.5
        assert frame(renderer, ui)[-1, -1].tolist() == pytest.approx([128, 64, 0], abs=2)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            assert ui.handle(pygame.event.Event(kind, pos=(150, 100), button=1, window=window))
        assert len(clicks) == 1
        state = ui.host.window_state()
        assert (state.scale, state.offset) == ((1, 1), (100 if logical else 0, 0))


def test_glass_shows_the_renderers_picture(game):
    _, renderer = game
    renderer.logical_size = (200, 150)
    with glazier.attach(renderer) as ui:
        ui.root.add(ui.create_box(classes="glass", position=(20, 20), size=(90, 80)))
        for channel, color in enumerate((RED, GREEN)):
            pixels = frame(renderer, ui, color)
            assert (pixels[120, 120].argmax(), pixels[-1, -1].tolist()) == (channel, color)


def test_a_renderers_window_may_go_before_its_ui(game):
    window, renderer = game
    with glazier.attach(renderer) as ui:
        frame(renderer, ui)
        window.destroy()
        ui.draw()
        assert ui.screenshot().size == 0


def test_a_window_that_has_a_renderer_is_refused_by_name(game):
    with pytest.raises(glazier.NotSupportedError, match="Renderer"):
        glazier.attach(game[0])


def test_a_display_with_alpha_as_on_macos_is_drawn_on_as_an_opaque_one(pygame, monkeypatch):
    pictures = []
    for flags in (0, pygame.SRCALPHA):
        display = pygame.Surface((200, 100), flags, 32)
        monkeypatch.setattr(pygame.display, "get_surface", lambda display=display: display)
        with glazier.attach(display) as ui:
            ui.root.add(ui.create_box(classes="glass", position=(20, 20), size=(90, 60)))
            # A game that writes whole pixels leaves their alpha at zero.
            pygame.surfarray.blit_array(display, np.full((200, 100), 0x008000, np.uint32))
            ui.draw()
            pictures.append((ui.screenshot().tolist(), ui.stats.allocations))
        assert display.get_flags() & pygame.SRCALPHA == flags
    assert pictures[0] == pictures[1]
