"""A pygame game that closes its window and opens another, under a UI that is still attached."""

from contextlib import suppress

import pytest

import glazier

RED = (255, 0, 0)


def attach(target):
    ui = glazier.attach(target)
    ui.root.add(ui.create_button(background_color="red", size=(40, 40)))
    ui.draw()
    return ui


def shows_red(ui):
    ui.draw()
    return tuple(ui.screenshot()[20, 20, :3]) == RED


def remake(pygame, *mode):
    pygame.display.quit()
    pygame.display.init()
    return pygame.display.set_mode((200, 100), *mode)


def test_the_ui_of_a_destroyed_context_says_so_and_closes_quietly(pygame):
    old = attach(pygame.display.set_mode((200, 100), pygame.OPENGL))
    with attach(remake(pygame, pygame.OPENGL)) as new:
        for use in (old.draw, old.screenshot):
            with pytest.raises(glazier.GlazierError, match="attach to the new window"):
                use()
        old.close()
        assert shows_red(new)


@pytest.mark.parametrize("part", [None, (50, 0, 100, 100)])
def test_a_ui_on_the_display_carries_on_in_the_new_window(pygame, part):
    screen = pygame.display.set_mode((300, 200))
    move = pygame.event.Event(pygame.MOUSEMOTION, pos=(70 if part else 20, 20))
    with attach(screen.subsurface(part) if part else screen) as ui:
        pygame.display.quit()
        assert not ui.handle(move)
        ui.draw()
        screen = remake(pygame)
        assert ui.handle(move)
        ui.update(0)
        ui.draw()
        assert screen.get_at(move.pos)[:3] == RED


def test_a_display_that_becomes_an_opengl_one_is_an_error_and_not_a_blank(pygame):
    with attach(pygame.display.set_mode((200, 100))) as ui:
        pygame.display.set_mode((200, 100), pygame.OPENGL)
        with pytest.raises(glazier.GlazierError, match="OpenGL"):
            ui.draw()
    with attach(pygame.display.get_surface()) as ui:
        assert ui.name == "moderngl" and shows_red(ui)


@pytest.mark.parametrize("kind", ["SCALED", "OPENGL"])
def test_after_asking_for_vsync_and_falling_back_the_ui_draws_or_says_why(pygame, kind):
    flags = getattr(pygame, kind)
    with attach(pygame.display.set_mode((200, 100), flags)) as ui:
        with suppress(pygame.error):
            pygame.display.set_mode((200, 100), flags, vsync=1)
        screen = pygame.display.set_mode((200, 100), flags)
        try:
            assert shows_red(ui)
        except glazier.GlazierError as error:
            assert kind == "OPENGL" and "set_mode() that failed" in str(error)
    with attach(screen) as ui:
        assert shows_red(ui)


def test_closing_an_old_ui_leaves_the_new_ones_pads(pygame):
    from glazier_pygame.sdl import INIT_GAMECONTROLLER, sdl

    old = attach(pygame.Surface((50, 50)))
    old.host.watch_controllers()
    pygame.quit()
    with attach(remake(pygame)) as new:
        new.host.watch_controllers()
        old.close()
        assert sdl.SDL_WasInit(INIT_GAMECONTROLLER)
