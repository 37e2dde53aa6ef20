"""Every kind of game, in a real window, under real X input."""

import subprocess
import sys
from pathlib import Path

import pytest

from real_window import RealWindow, wait_for, xdotool

pytestmark = pytest.mark.system("linux")
GAMES = {
    "pygame-display": ("with_pygame.py", "display"),
    "pygame-low-resolution": ("with_pygame.py", "low-resolution"),
    "pygame-opengl": ("with_pygame.py", "opengl"),
    "pygame-surface-in-opengl": ("with_pygame.py", "surface-in-opengl"),
    "pyglet": ("with_pyglet.py", "pyglet"),
    "pyglet-moderngl": ("with_pyglet.py", "moderngl"),
    "arcade": ("with_pyglet.py", "arcade"),
    "glfw": ("with_glfw.py",),
    "moderngl-window": ("with_moderngl_window.py", "--window", "pyglet"),
    "moderngl-window-glfw": ("with_moderngl_window.py", "--window", "glfw"),
}
if sys.version_info >= (3, 14):  # where setup.cfg installs no arcade
    del GAMES["arcade"]
PANEL, OUTSIDE = (100, 175), (300, 100)
GROUND, RED = (0, 128, 0), (255, 0, 0)


class Game(RealWindow):
    def __init__(self, kind):
        script, *arguments = GAMES[kind]
        self.zoom = 2 if kind == "pygame-low-resolution" else 1
        super().__init__([Path(__file__).with_name("games") / script, *arguments])

    def move(self, target):
        x, y = self.ask(f"centre({target})") if isinstance(target, str) else target
        super().move((x * self.zoom, y * self.zoom))

    def heard(self):
        """The input that has reached the game since the last call."""
        return self.ask("[list(game), game.clear()][0]")

    def reset(self):
        self.click(OUTSIDE)
        self.ask("find('a').text = find('b').text = ''; game.clear(); clicks.clear()")


def typing_goes_to_one_field_and_not_to_the_game(game):
    game.click("find('a')")
    game.click("find('b')")
    game.type("Go 1!")
    game.key("Left", "BackSpace")
    assert game.ask("find('a').text, find('b').text") == ("", "Go !")
    assert game.heard() == []


def the_game_gets_what_the_ui_does_not_use(game):
    game.click(OUTSIDE)
    game.key("g")
    assert game.heard() == ["+button", "-button", "+g", "text", "-g"]
    game.click("find('Play')")
    assert (game.ask("clicks"), game.heard()) == (["Play"], [])


def a_key_held_before_a_field_took_focus_is_released_to_the_game(game):
    game.key_down("w")
    game.click("find('a')")
    game.key_up("w")
    assert [each for each in game.heard() if each != "text"] == ["+w", "-w"]


def a_drag_that_starts_on_a_panel_is_the_uis(game):
    game.pointer_down(PANEL)
    game.move(OUTSIDE)
    game.pointer_up()
    assert game.heard() == []


def nothing_is_hovered_once_the_pointer_has_left(game):
    game.move("find('Play')")
    assert game.ask("find('Play').hovered")
    game.leave()
    assert not game.ask("find('Play').hovered")


def a_held_key_repeats_in_a_field(game):
    game.click("find('a')")
    game.key_down("x")
    game.until("len(find('a').text) > 3")
    game.key_up("x")
    game.key_down("BackSpace")
    game.until("find('a').text == ''")
    game.key_up("BackSpace")
    assert game.heard() == []


def the_wheel_over_a_panel_is_the_uis(game):
    game.click(PANEL, button=5)
    assert game.heard() == []
    game.click(OUTSIDE, button=5)
    assert "wheel" in game.heard()


def shift_tab_works_again_after_shift_was_released_first(game):
    for _ in range(2):
        game.click("find('b')")
        # At once, or on a slow machine Tab would repeat, and come round again.
        xdotool("keydown", "shift", "keydown", "Tab", "keyup", "shift", "keyup", "Tab")
        game.sync()
        assert game.ask("ui.focused is not find('b')")
    assert game.heard() == []


def the_clipboard_is_the_systems(game):
    text = "Grüße, 世界 👍🏽"
    game.click("find('a')")
    with subprocess.Popen(["xclip", "-quiet", "-selection", "clipboard"], stdin=subprocess.PIPE) as owner:
        owner.stdin.write(text.encode())
        owner.stdin.close()
        wait_for(lambda: clipboard() == text)
        game.key("ctrl+v")
        game.until(f"find('a').text == {text!r}")
        game.type("x")
        game.key("ctrl+a", "ctrl+c")
        try:
            wait_for(lambda: clipboard() == text + "x")
        finally:
            owner.kill()


def the_picture_shows_game_and_ui_and_follows_a_resize(game):
    for width, height in ((500, 360), (400, 300)):
        game.resize(width * game.zoom, height * game.zoom)

        def corners():
            picture = game.screenshot()
            return tuple(picture[5, -5]), tuple(picture[-5, -5])

        wait_for(lambda: corners() == (GROUND, RED), corners)


def clipboard():
    command = ["xclip", "-out", "-selection", "clipboard"]
    return subprocess.run(command, capture_output=True, timeout=60).stdout.decode(errors="replace")


@pytest.mark.parametrize("kind", GAMES)
def test_a_game_with_a_ui_attached(kind):
    """One process for all the checks, since starting it costs more than they do."""
    with Game(kind) as game:
        for check in (
            typing_goes_to_one_field_and_not_to_the_game,
            the_game_gets_what_the_ui_does_not_use,
            a_key_held_before_a_field_took_focus_is_released_to_the_game,
            a_drag_that_starts_on_a_panel_is_the_uis,
            nothing_is_hovered_once_the_pointer_has_left,
            a_held_key_repeats_in_a_field,
            the_wheel_over_a_panel_is_the_uis,
            shift_tab_works_again_after_shift_was_released_first,
            the_clipboard_is_the_systems,
            the_picture_shows_game_and_ui_and_follows_a_resize,
        ):
            game.reset()
            check(game)
