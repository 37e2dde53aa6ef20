"""The three game demos, played in real windows."""

import numpy as np
import pytest
from PIL import Image

from real_window import RealWindow

DEMOS = ("pygame_game", "pyglet_game", "moderngl_game")


@pytest.mark.parametrize("demo", DEMOS)
@pytest.mark.system("linux")
def test_playing_chatting_and_pausing(demo):
    with RealWindow(["-m", f"glazier_demos.{demo}"]) as window:
        window.resize(760, 440)
        window.ask("import gc")
        window.ask("hud = next(each for each in gc.get_objects() if type(each).__name__ == 'Hud')")
        window.ask("arena = hud.arena; arena.drones.clear()")

        window.key_down("d")
        window.until("arena.player.real > 0")
        window.key("t")
        window.key_up("d")
        stopped = window.ask("arena.player")
        window.type("wasd <b>1")
        window.key("Return")
        assert window.ask("arena.player") == stopped
        assert window.ask("hud.chat.lines[-1].markup.endswith(__import__('glazier').escape('wasd <b>1'))")
        assert window.ask("ui.focused is None and arena.dash.since_use > 1e9")

        window.key("2")
        window.click("find('Pulse')")
        assert window.ask("arena.shield.since_use < 1e9 and arena.pulse.since_use < 1e9")
        window.key("F3")
        assert window.ask("ui.debug_overlay.visible")

        window.key("Escape")
        assert window.ask("arena.paused and not ui.should_game_process_input")
        window.key("Escape")
        assert not window.ask("arena.paused")
        window.key("Escape")
        window.move("find('Quit')")
        assert window.finish("click", 1) == 0


@pytest.mark.parametrize("demo", DEMOS)
def test_a_screenshot_needs_no_display(demo, python, tmp_path):
    path = tmp_path / "game.png"
    python(f"from glazier_demos.{demo} import main; main({str(path)!r})", DISPLAY=None)
    pixels = np.asarray(Image.open(path)).astype(int)
    assert pixels.shape == (720, 1280, 3)
    red, green, blue = pixels[360, 645]
    assert red > 180 and blue < green < red + 1, "the player is in the middle"
    assert (np.abs(pixels[20:100, 20:300] - (76, 208, 138)).max(axis=2) < 4).sum() > 1000, "health is full"
