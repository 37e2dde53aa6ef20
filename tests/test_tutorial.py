"""The tutorial's program works after each of its steps."""

import pygame
import pytest

from glazier.testing import Pilot
from tutorial_player import play, press


@pytest.mark.parametrize("step", [1, 2, 3, 4, 5])
def test_the_pygame_game_plays_and_closes(step):
    def script(names):
        names["player"].update(names["coin"])
        yield
        if step > 1:
            assert Pilot(names["ui"]).find("Coins: 1")

    assert play(step, script)["game"].coins >= 1


def test_escape_pauses_and_resumes_the_pygame_game():
    def script(names):
        game = names["game"]
        yield from press(pygame.K_ESCAPE)
        energy = game.energy
        yield
        assert game.energy == energy and names["ui"].focused.text == "Resume"
        yield from press(pygame.K_ESCAPE)
        assert game.energy < energy
        yield from press(pygame.K_ESCAPE)  # the window can be closed under the menu

    assert not play(3, script)["game"].running


def test_options_change_the_pygame_game():
    def script(names):
        ui, pilot = names["ui"], Pilot(names["ui"])
        yield from press(pygame.K_ESCAPE, pygame.K_DOWN, pygame.K_RETURN, pygame.K_RIGHT)
        for caption in ("Tomato", "Orchid", "Show the HUD", "Back"):
            pilot.click(caption)
            yield from range(3)
        assert ui.focused.text == "Options" and not names["hud"].visible
        pilot.click("Quit")
        assert not names["game"].running

    game = play(5, script)["game"]
    assert (game.speed, game.color, game.show_hud) == (250, "Orchid", False)
