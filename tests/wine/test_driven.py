"""Windows Python under Wine, driven from Linux with real X input. scripts/test-windows runs these."""

import os
import subprocess

import pytest

from real_window import RealWindow, wait_for, xdotool

pytestmark = pytest.mark.system("wine")
PROGRAM = """
import glazier
heard = []

def build(ui):
    ui.root.add(ui.create_string_field(name="field", position=(20, 20), size=(200, 30)))
    ui.root.add(ui.create_button("Play", position=(20, 60), on_clicked=lambda _: heard.append("click")))
    rows = [ui.create_label(str(number)) for number in range(50)]
    place = {"position": (240, 20), "size": (100, 100)}
    ui.root.add(ui.create_scroll_view(*rows, name="list", layout=glazier.Column(), **place))
    ui.root.add(ui.create_box(background_color="#ff0000", size=(20, 20), position_scale=(1, 1), pivot=(1, 1)))
    ui.on_unused_input.connect(lambda event: heard.append(getattr(event, "key", getattr(event, "dx", None))))
    ui.on_close_requested.connect(lambda: heard.append("close"))

glazier.run(build, title="Grüße", size=(400, 300))
"""


def open_window(backend, env=None):
    return RealWindow(PROGRAM, backend, env, python=["wine", os.environ["WINE_PYTHON"]])


def test_a_window_draws_and_takes_input(backend):
    scale = int(os.environ["WINE_DPI"]) / 96
    with open_window(backend) as window:
        window.ask("import sys; field = find('field')")
        assert window.ask("sys.platform, ui.name, ui.size, ui.pixels_per_point") == (
            "win32",
            backend,
            (400, 300),
            scale,
        )
        assert xdotool("getwindowname", window.id).strip() == "Grüße"
        wait_for(lambda: tuple(window.screenshot()[-8, -8]) == (255, 0, 0))
        window.key("KP_Enter")
        window.click((5, 5), button=7)
        window.click("find('Play')")
        wait_for(
            lambda: {"keypad_enter", 1.0, "click"} <= set(window.ask("heard")), lambda: window.ask("heard")
        )
        window.click("find('list')", button=5)
        window.until("find('list').scroll_offset[1] > 0")

        window.click("field")
        window.type("Hello, World")
        window.key("Left", "BackSpace")
        window.until("field.text == 'Hello, Word'")
        window.ask("field.text = 'a😀😀b'")
        window.key("ctrl+a", "ctrl+x")
        window.until("field.text == ''")
        window.key("ctrl+v")
        window.until("field.text == 'a😀😀b'")
        paste = ["xclip", "-out", "-selection", "clipboard"]
        wait_for(lambda: subprocess.run(paste, capture_output=True, timeout=30).stdout.decode() == "a😀😀b")

        window.resize(round(500 * scale), round(320 * scale))
        window.until("ui.size == (500, 320)")
        window.request_close()
        window.until("'close' in heard")
        window.ask("ui.call_later(0.1, ui.close)")
        assert window.process.wait(60) == 0


def test_ctrl_c_ends_a_sleeping_window(backend):
    with open_window(backend) as window:
        # Windows delivers Ctrl+C on a thread of its own, and wakes nothing.
        window.ask("import signal, threading; signal.signal(signal.SIGINT, signal.default_int_handler)")
        window.ask("threading.Timer(1, signal.raise_signal, [signal.SIGINT]).start()")
        wait_for(lambda: "KeyboardInterrupt" in window.output(), window.output)


def test_with_only_opengl_2_1_the_next_backend_is_taken():
    with open_window(None, {"MESA_GL_VERSION_OVERRIDE": "2.1"}) as window:
        assert window.ask("ui.name") == "pygame"
