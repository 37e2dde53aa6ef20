"""Windows that Glazier opens itself, under real X input."""

import os
import signal
import subprocess
import time

import pytest

from real_window import RealWindow, set_x_resources, wait_for, xdotool

PROGRAM = """
import glazier

def build(ui):
    ui.root.add(ui.create_string_field(name="field", position=(20, 20), size=(200, 30)))
    ui.root.add(ui.create_box(background_color="#ff0000", size=(20, 20), position_scale=(1, 1), pivot=(1, 1)))

glazier.run(build, title="Grüße", size=(400, 300))
print("ended")
"""


def corner_is_red(window):
    return tuple(window.screenshot()[-5, -5]) == (255, 0, 0)


def sleeps_of(window):
    """How often the kernel has put the program's main thread to sleep."""
    with open(f"/proc/{window.process.pid}/task/{window.process.pid}/status") as status:
        return next(int(line.split()[1]) for line in status if line.startswith("voluntary_ctxt"))


def test_a_window_draws_resizes_and_ignores_escape(backend):
    with RealWindow(PROGRAM, backend) as window:
        assert window.ask("ui.name, ui.size") == (backend, (400, 300))
        assert xdotool("getwindowname", window.id).strip() == "Grüße"
        wait_for(lambda: corner_is_red(window))
        window.key("Escape")
        for size in ((640, 480), (1, 1), (300, 200)):
            window.resize(*size)
            window.until(f"ui.size == {size}")
        wait_for(lambda: corner_is_red(window))
        xdotool("windowunmap", "--sync", window.id, "windowmap", "--sync", window.id)
        wait_for(lambda: corner_is_red(window))


def test_a_window_tells_screen_readers_where_it_is(backend):
    with RealWindow(PROGRAM, backend) as window:
        xdotool("windowmove", "--sync", window.id, 70, 90)
        window.until("tuple(ui.host.window_state()) == ('Grüße', True, (70, 90))")
        xdotool("windowunmap", "--sync", window.id)
        window.until("not ui.host.window_state().focused")


def test_an_idle_window_sleeps_until_it_is_woken(backend):
    with RealWindow(PROGRAM, backend) as window:
        wait_for(lambda: corner_is_red(window))
        frames, sleeps = window.ask("frames"), sleeps_of(window)
        time.sleep(1)  # The span to count over: a loop that polled would wake 60 to 1,000 times in it.
        assert sleeps_of(window) - sleeps < 20
        assert window.ask("frames") - frames <= 3


def test_ctrl_c_ends_a_sleeping_window(backend):
    # A test run in the background passes on an ignored SIGINT.
    program = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)" + PROGRAM
    with RealWindow(program, backend) as window:
        wait_for(lambda: corner_is_red(window))
        time.sleep(0.2)  # Long enough to fall asleep.
        window.process.send_signal(signal.SIGINT)
        wait_for(lambda: "KeyboardInterrupt" in window.output())


def test_what_a_handler_drew_for_a_screenshot_is_still_shown(backend):
    with RealWindow(PROGRAM, backend) as window:
        wait_for(lambda: corner_is_red(window))
        window.ask("ui.root.children[1].visible = False; ui.screenshot()")
        wait_for(lambda: not corner_is_red(window))


def test_calls_from_other_threads_all_wake_the_window(backend):
    with RealWindow(PROGRAM, backend) as window:
        window.ask(
            "import threading\n"
            "def knock(rounds=300):\n"
            "    for _ in range(rounds):\n"
            "        answered = threading.Event()\n"
            "        ui.call_soon(answered.set)\n"
            "        answered.wait()\n"
            "    print('answered', flush=True)\n"
            "threading.Thread(target=knock).start()"
        )
        wait_for(lambda: "answered" in window.output())


def test_a_handlers_exception_ends_run_with_its_traceback(backend):
    with RealWindow(PROGRAM, backend) as window:
        window.ask("find('field').on_text_changed.connect(lambda *_: 1 / 0)")
        window.click("find('field')")
        assert window.finish("key", "x") == 1
        assert "ZeroDivisionError" in window.output()


def test_long_text_goes_through_the_clipboard_both_ways(backend):
    # xclip sends more than a megabyte in pieces, which SDL cannot take.
    count = 100_000 if backend == "pygame" else 200_000
    text = "é世👍" * count
    xclip = ["xclip", "-selection", "clipboard"]
    with RealWindow(PROGRAM, backend) as window:
        window.ask(f"text = 'é世👍' * {count}; ui.host.set_clipboard(text)")
        assert subprocess.run([*xclip, "-out"], capture_output=True, timeout=60).stdout.decode() == text
        with subprocess.Popen([*xclip, "-quiet"], stdin=subprocess.PIPE, stderr=subprocess.DEVNULL) as owner:
            try:
                owner.stdin.write(f"{text}!".encode())
                owner.stdin.close()
                window.until("ui.host.get_clipboard() == text + '!'")
            finally:
                owner.kill()


def test_closing_the_window_ends_run(backend):
    with RealWindow(PROGRAM, backend) as window:
        window.request_close()
        assert window.process.wait(60) == 0
        assert window.output() == "ended\n"


def test_the_gallery_takes_clicks_and_typing(backend):
    with RealWindow(["-m", "glazier", "demo", "gallery", "--glazier", backend]) as window:
        window.ask("from glazier import SleekStringField, SleekToggle")
        window.ask("field, toggle = first(SleekStringField), first(SleekToggle)")
        window.click("field")
        window.key("ctrl+a")
        window.type("Hello, World")
        assert window.ask("ui.name, field.text") == (backend, "Hello, World")
        was_on = window.ask("toggle.value")
        window.click("toggle")
        assert window.ask("toggle.value") != was_on


@pytest.fixture(scope="module")
def scaled_display():
    """An X server whose desktop is set to 200%."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        name = ":" + server.stdout.readline().strip()
        set_x_resources(name, b"Xft.dpi:\t192\n")
        yield name
        server.terminate()


def test_a_window_follows_the_displays_scale(backend, scaled_display, monkeypatch):
    monkeypatch.setitem(os.environ, "DISPLAY", scaled_display)
    with RealWindow(PROGRAM, backend) as window:
        assert window.ask("ui.pixels_per_point, ui.size") == (2, (400, 300))
        assert window.screenshot().shape[:2] == (600, 800)
        window.click((430, 90))
        assert window.ask("ui.focused is find('field')")
        window.ask("ui.pixels_per_point = 1")
        window.until("ui.size == (800, 600)")
        window.click((430, 90))
        assert window.ask("ui.focused is None")
