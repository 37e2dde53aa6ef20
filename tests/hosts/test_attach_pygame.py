"""Attaching to a pygame game."""

import pytest

import glazier

RED, GREEN = (255, 0, 0), (0, 128, 0)


def corner_box(ui):
    return ui.root.add(
        ui.create_box(background_color="red", size=(40, 40), position_scale=(1, 1), pivot=(1, 1))
    )


def click(pygame, ui, position):
    kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    return [ui.handle(pygame.event.Event(kind, pos=position, button=1)) for kind in kinds]


def test_the_queue_key_repeat_and_clip_are_left_alone(pygame):
    screen = pygame.display.set_mode((200, 100))
    screen.set_clip((1, 2, 30, 40))
    pygame.key.set_repeat(0)
    pygame.event.clear()
    pygame.event.post(pygame.event.Event(pygame.USEREVENT))
    with glazier.attach(screen) as ui:
        field = ui.root.add(ui.create_string_field(text="abcdefgh"))
        field.focus()
        for key in (pygame.K_END, pygame.K_BACKSPACE):
            assert ui.handle(pygame.event.Event(pygame.KEYDOWN, key=key, mod=0))
        ui.call_soon(lambda: None)
        for _ in range(60):
            ui.update(0.02)
            ui.draw()
        assert field.text == ""
    kinds = (pygame.USEREVENT, pygame.KEYDOWN, pygame.KEYUP)
    assert [event.type for event in pygame.event.get(kinds)] == [pygame.USEREVENT]
    assert (pygame.key.get_repeat(), tuple(screen.get_clip())) == ((0, 0), (1, 2, 30, 40))


@pytest.mark.parametrize("kind", ["SWSURFACE", "OPENGL"])
def test_a_new_display_mode_and_fullscreen_are_followed(pygame, kind):
    kind = getattr(pygame, kind) | pygame.DOUBLEBUF
    with glazier.attach(pygame.display.set_mode((200, 100), kind)) as ui:
        corner_box(ui)
        for size, flags in (((300, 200), 0), ((0, 0), pygame.FULLSCREEN), ((100, 80), pygame.RESIZABLE)):
            pygame.display.set_mode(size, flags | kind)
            pygame.event.pump()
            pygame.display.flip()
            ui.draw()
            width, height = pygame.display.get_window_size()
            assert ui.size == (width, height)
            assert tuple(ui.screenshot()[-20, -20, :3]) == RED
            assert click(pygame, ui, (width - 20, height - 20)) == [True, True]


@pytest.mark.parametrize("flags", ["SWSURFACE", "SCALED", "RESIZABLE"])
def test_a_window_that_sdl_shows_through_opengl_is_still_a_surface(pygame, flags, monkeypatch):
    monkeypatch.setenv("SDL_FRAMEBUFFER_ACCELERATION", "opengl")
    screen = pygame.display.set_mode((200, 100), getattr(pygame, flags))
    pygame.display.flip()
    with glazier.attach(screen) as ui:
        corner_box(ui)
        assert ui.name == "pygame"
        assert click(pygame, ui, (180, 80)) == [True, True]


def test_an_empty_surface_draws_nothing_and_takes_no_clicks(pygame):
    with glazier.attach(pygame.Surface((0, 0))) as ui:
        corner_box(ui)
        ui.update(0.1)
        ui.draw()
        assert ui.screenshot().shape == (0, 0, 4)
        assert click(pygame, ui, (5, 5)) == [False, False]


def test_composition_shows_in_a_field_and_commits(pygame):
    with glazier.attach(pygame.display.set_mode((300, 100))) as ui:
        field = ui.root.add(ui.create_string_field())
        field.focus()
        assert ui.handle(pygame.event.Event(pygame.TEXTEDITING, text="ni", start=2, length=0))
        assert field.text == ""
        ui.handle(pygame.event.Event(pygame.TEXTINPUT, text="你"))
        assert field.text == "你"


def test_a_captured_mouse_is_the_games(pygame):
    with glazier.attach(pygame.display.set_mode((200, 100))) as ui:
        corner_box(ui)
        pygame.mouse.set_visible(False)
        pygame.event.set_grab(True)
        assert click(pygame, ui, (180, 80)) == [False, False]
        assert ui.should_game_process_input


@pytest.mark.parametrize("flags", ["SWSURFACE", "OPENGL"])
def test_the_games_surface_shows_in_an_image(pygame, flags):
    picture = pygame.Surface((8, 8))
    with glazier.attach(pygame.display.set_mode((64, 64), getattr(pygame, flags))) as ui:
        image = ui.root.add(ui.create_image(picture, size=(64, 64)))
        for color in (RED, GREEN):
            picture.fill(color, (0, 0, 8, 4))
            image.texture = picture
            ui.draw()
            assert tuple(ui.screenshot()[10, 32, :3]) == color


def test_glass_shows_a_game_that_draws_on_a_surface(pygame):
    pygame.display.set_mode((200, 100), pygame.OPENGL)
    canvas = pygame.Surface((100, 50))
    with glazier.attach(canvas, backend="moderngl") as ui:
        ui.root.add(ui.create_box(classes="glass", position=(100, 10), size=(90, 80)))
        for channel, color in enumerate((RED, GREEN)):
            canvas.fill(color)
            ui.draw()
            pixels = ui.screenshot()
            assert tuple(pixels[50, 20, :3]) == color
            assert pixels[50, 145, :3].argmax() == channel
        assert click(pygame, ui, (20, 50)) == [False, False]


@pytest.mark.parametrize("backend", ["pygame", "moderngl"])
def test_new_adaptive_glass_takes_its_look_from_the_games_picture_at_once(pygame, backend):
    pygame.display.set_mode((200, 100), pygame.OPENGL if backend == "moderngl" else 0)
    canvas = pygame.Surface((200, 100))
    with glazier.attach(canvas, backend=backend) as ui:
        ui.root.add(ui.create_box(classes="glass glass-adaptive", position=(100, 10), size=(90, 80)))
        ui.root.add(ui.create_frame(background_color="#00000080", size=(40, 40)))
        canvas.fill((200, 200, 200))
        ui.draw()
        pixels = ui.screenshot()
        assert pixels[50, 145, 0] > 200
        assert pixels[20, 20, 0] == pytest.approx(100, abs=1)  # it was not drawn twice


def test_a_surface_on_the_gpu_spans_a_split_screen_and_has_its_bars_cleared(pygame):
    pygame.display.set_mode((200, 100), pygame.OPENGL)
    canvas = pygame.Surface((100, 50))
    canvas.fill(RED)
    canvas.fill(GREEN, (50, 0, 50, 50))
    with glazier.attach(canvas, backend="moderngl", viewport=(100, 0, 100, 100)) as ui:
        ui.draw()
        assert tuple(ui.screenshot()[50, 110, :3]) == GREEN
        ui.viewport, ui.design_size, ui.letterbox = None, (100, 100), True
        ui.draw()
        assert [tuple(ui.screenshot()[50, x, :3]) for x in (60, 140, 190)] == [RED, GREEN, (0, 0, 0)]
