"""Windows that Glazier opens itself, under real X input."""

import os
import signal
import subprocess
import time
from contextlib import contextmanager

import pytest

from real_window import RealWindow, set_x_resources, wait_for, xdotool

pytestmark = pytest.mark.system("linux")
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
        window.until("ui.host.window_state()[:3] == ('Grüße', True, (70, 90))")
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
    count = 200_000  # xclip sends more than a megabyte in pieces
    text = "é世👍" * count
    xclip = ["xclip", "-selection", "clipboard"]
    with RealWindow(PROGRAM, backend) as window:
        window.ask(f"text = 'é世👍' * {count}; ui.host.set_clipboard(text)")
        assert window.ask("ui.host.get_clipboard() == text")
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


TOOL = """
import asyncio, glazier, numpy
heard = []

async def save(button):
    await asyncio.sleep(0.01)
    raise OSError("disk full")

async def main():
    icon = numpy.full((16, 16, 3), (255, 0, 0), numpy.uint8)
    with glazier.create(size=(400, 300), icon=icon, minimum_size=(300, 200), vsync=False) as ui:
        ui.root.add(ui.create_button("Save", on_clicked=save))
        ui.root.add(ui.create_box(background_color="red", size=(20, 20), position_scale=(1, 1), pivot=(1, 1)))
        ui.on_error.connect(lambda error: heard.append(str(error)))
        ui.on_close_requested.connect(lambda: heard.append("close"))
        ui.on_files_dropped.connect(lambda paths: heard.append([path.name for path in paths]))
        await ui.run_async()

asyncio.run(main())
"""


def test_a_tools_window_from_opening_to_closing(backend):
    with RealWindow(TOOL, backend) as window:
        window.click("find('Save')")
        window.until("heard == ['disk full']")
        window.drop_files("/maps/level 1.map", "/maps/é#.png")
        window.request_close()
        window.until("heard[1:] == [['level 1.map', 'é#.png'], 'close']")
        window.ask("ui.title = 'уровень *'; ui.minimum_size = (500, 200)")
        window.until("ui.size == (500, 300)")
        assert xdotool("getwindowname", window.id).strip() == "уровень *"
        wanted = ["_NET_WM_ICON", "WM_NORMAL_HINTS"]
        told = subprocess.check_output(["xprop", "-id", str(window.id), *wanted], text=True)
        assert "Icon (16 x 16)" in told and "minimum size: 500 by 200" in told
        window.ask("ui.call_later(0.1, ui.close)")
        assert window.process.wait(60) == 0


def test_fullscreen_and_back_under_a_window_manager(backend, managed_display, monkeypatch):
    monkeypatch.setitem(os.environ, "DISPLAY", managed_display)
    with RealWindow(TOOL, backend) as window:
        for fullscreen, size in ((True, (1920, 1200)), (False, (400, 300))):
            window.ask(f"ui.fullscreen = {fullscreen}")
            window.until(f"ui.size == {size}")
            window.id = wait_for(lambda: xdotool("getactivewindow").strip())  # pyglet makes its window anew
            wait_for(lambda: corner_is_red(window))
            window.click("find('Save')")
            window.until("heard and heard.pop() == 'disk full'")


# Layouts, with X11's key codes and what they type: Shift is 50, and the right Alt 108.
TYPED = [
    (["us", "intl"], "50+48 26 48 38", "ëá"),
    (["ru"], "50+24 49", "Йё"),
    (["ara"], "39 56 58", "سلاة"),  # one key types two letters
    (["us", "-option", "compose:ralt"], "108 50+48 26", "ë"),
]


@pytest.mark.parametrize(("locale", "typed"), [("C.UTF-8", TYPED), ("C", TYPED[:2])], ids=["utf8", "ascii"])
def test_layouts_dead_keys_and_compose_in_fullscreen(backend, locale, typed, managed_display, monkeypatch):
    monkeypatch.setitem(os.environ, "DISPLAY", managed_display)
    with RealWindow(PROGRAM, backend, env={"LC_ALL": locale}) as window:
        window.ask("ui.fullscreen = True")
        window.until("ui.size == (1920, 1200) and ui.host.window_state().focused")
        window.ask("find('field').focus()")
        try:
            for layout, keys, text in typed:
                subprocess.run(["setxkbmap", *layout], check=True)
                window.ask("find('field').text = ''")
                window.key(*keys.split())
                assert window.ask("find('field').text") == text
            subprocess.run(["setxkbmap", "fr", "-option", ""], check=True)
            window.ask("keys = []; find('field').blur(); ui.on_unused_input.connect(keys.append)")
            window.key("50", "10", "108")
            assert window.ask("[each.key for each in keys if hasattr(each, 'key')][-3:-1]") == [
                "1",
                "right_alt",
            ]
        finally:
            subprocess.run(["setxkbmap", "us", "-option", ""], check=True)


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


@contextmanager
def another_display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield ":" + server.stdout.readline().strip()
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def scaled_display():
    """An X server whose desktop is set to 200%."""
    with another_display() as name:
        set_x_resources(name, b"Xft.dpi:\t192\n")
        yield name


@pytest.fixture
def managed_display():
    """An X server with a window manager, which ends with it."""
    with another_display() as name:
        manager = subprocess.Popen(
            ["openbox"],
            stdout=subprocess.DEVNULL,
            env={**os.environ, "DISPLAY": name},
            stderr=subprocess.DEVNULL,
        )
        asking = ["xprop", "-display", name, "-root", "_NET_SUPPORTING_WM_CHECK"]
        wait_for(lambda: b"window id" in subprocess.check_output(asking))
        yield name
    manager.wait()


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
