"""A real window, accesskit and libatspi, on a D-Bus session of the test's own."""

import ast
import os
import signal
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from real_window import RealWindow, wait_for, xdotool

pytestmark = pytest.mark.system("linux")
SESSION = """<busconfig><type>session</type><listen>unix:path={folder}/bus</listen><policy context="default">
<allow send_destination="*" eavesdrop="true"/><allow eavesdrop="true"/><allow own="*"/>
</policy></busconfig>"""

PROGRAM = r"""
import glazier
log = []

def build(ui):
    global name, secret, volume, music, far, status, view, locked
    name = ui.create_string_field(placeholder="Name")
    secret = ui.create_string_field(accessible_name="Password", is_password=True, text="hunter2")
    volume = ui.create_slider(maximum=10, step=1, on_value_changed=lambda _, value: log.append(value))
    music = ui.create_toggle("Music")
    locked = ui.create_button("Locked", enabled=False, on_clicked=lambda _: log.append("locked"))
    status = ui.create_label("Ready\0\ud800", accessible_role="status")
    far = ui.create_button("Far", position=(0, 900))
    view = ui.create_scroll_view(far, size=(200, 60), accessible_name="List")
    play = ui.create_button("<b>Play</b>", allow_rich_text=True, on_clicked=lambda _: log.append("play"))
    column = (name, secret, ui.create_label("Volume"), volume, music, play, locked, status, view)
    ui.root.add(ui.create_box(*column, position=(20, 10), layout=glazier.Column(gap=4, padding=8)))

glazier.run(build, title="Options", size=(300, 360), pixels_per_point=2, accessibility=True)
"""


@contextmanager
def started(*command, env):
    process = subprocess.Popen(command, env=env, text=True, stdin=-1, stdout=-1, start_new_session=True)
    with process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGKILL)  # the launcher starts a bus, which starts a registry


class Reader:
    def __init__(self, process, env):
        self._process, self.env = process, env

    def attempt(self, expression):
        print(expression, file=self._process.stdin, flush=True)
        self.last = ast.literal_eval(self._process.stdout.readline())
        return self.last

    def ask(self, expression):
        worked, value = self.attempt(expression)
        assert worked, value
        return value

    def until(self, expression):
        """The tree may change under a walk, so an error is tried again too."""
        wait_for(lambda: all(self.attempt(expression)), lambda: f"{expression}: {self.last[1]}")


@pytest.fixture
def reader(monkeypatch):
    monkeypatch.delenv("AT_SPI_BUS_ADDRESS", raising=False)
    with tempfile.TemporaryDirectory() as folder:  # a socket's path must be short
        Path(folder, "session.conf").write_text(SESSION.format(folder=folder))
        session = {"DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/bus", "XDG_RUNTIME_DIR": folder}
        env = {**session, "PATH": os.defpath, "HOME": folder, "GSETTINGS_BACKEND": "memory"}
        with started(
            "dbus-daemon", f"--config-file={folder}/session.conf", "--print-address", env=env
        ) as bus:
            bus.stdout.readline()
            with (
                started("/usr/libexec/at-spi-bus-launcher", "--launch-immediately", env=env),
                started("/usr/bin/python3", Path(__file__).with_name("atspi_client.py"), env=env) as client,
            ):
                reader = Reader(client, session)
                reader.until("launcher_is_up()")
                reader.ask("listen()")
                yield reader


def test_a_screen_reader_reads_and_works_a_window(reader, backend):
    with RealWindow(PROGRAM, backend, reader.env) as window:
        idle = "(len(ui.engine.observers), ui.engine.clock.until_next())"
        unread = window.ask(idle)
        assert unread[1] is None

        reader.ask("set_reader_running(True)")
        reader.until("len(outline()) > 5")
        assert reader.ask("outline()") == [
            ("frame", "Options"),
            ("entry", "Name"),
            ("password text", "Password"),
            ("label", "Volume"),
            ("slider", "Volume"),
            ("check box", "Music"),
            ("push button", "Play"),
            ("push button", "Locked"),
            ("status bar", "Ready\ufffd"),
            ("panel", "List"),
            ("push button", "Far"),
        ]
        reader.until("'active' in states('Options')")
        assert reader.ask("text('Password')") == "•" * 7

        rect = [2 * side for side in window.ask("tuple(music.rect)")]
        assert reader.ask("extents('Music')") == pytest.approx(rect, abs=1)
        xdotool("windowmove", "--sync", window.id, 300, 200)
        reader.until(f"abs(extents('Music', 'SCREEN')[0] - {rect[0] + 300}) <= 1")

        for name in ("Locked", "Play", "Music"):
            reader.attempt(f"find({name!r}).do_action(0)")
        reader.until("'checked' in states('Music')")
        reader.ask("find('Volume').set_current_value(7.2)")
        reader.until("find('Volume').get_current_value() == 7")
        assert window.ask("log") == ["play", 7]
        assert reader.ask("find('Volume').get_maximum_value()") == 10

        reader.ask("find('Name').grab_focus()")
        window.until("ui.focused is name")
        window.type("Ann")
        reader.until("text('Name') == 'Ann' and find('Name').get_caret_offset() == 3")
        window.key("Tab")
        reader.until("('object:state-changed:focused', 1, 'Password') in heard")
        window.type("zq")
        reader.until("text('Password') == '••'")
        assert not [words for *_, words in reader.ask("heard") if "z" in words or "hunter" in words]

        reader.ask("find('Far').scroll_to(Atspi.ScrollType.ANYWHERE)")
        window.until("view.scroll_offset[1] > 800")
        reader.until(f"abs(extents('Far')[1] - {2 * window.ask('far.rect.y')}) <= 1")

        window.ask("status.text = 'Saved'")
        reader.until("('object:announcement', 1, 'Saved') in heard")
        window.ask("music.destroy()")
        reader.until("('check box', 'Music') not in outline()")

        reader.ask("set_reader_running(False)")
        window.ask("secret.blur()")
        window.until(f"{idle} == {unread}")
        reader.ask("set_reader_running(True)")
        reader.until("find('Volume').get_current_value() == 7")

        window.request_close()
        assert window.process.wait(60) == 0, window.output()


BUSY_PROGRAM = """
import itertools, glazier

def build(ui):
    field = ui.root.add(ui.create_string_field(placeholder="Busy"))
    field.focus()
    counter = itertools.count()
    ui.on_frame.connect(lambda dt: field.configure(text=f"{next(counter)} " * 200))

glazier.run(build, size=(200, 100), accessibility=True)
"""


def test_requests_during_updates_never_freeze_the_game(reader):
    """accesskit reports a request to move the caret while it holds the lock that updates need."""
    reader.ask("set_reader_running(True)")
    with RealWindow(BUSY_PROGRAM, "pygame", reader.env) as window:
        reader.until("bool(text('Busy'))")
        assert reader.ask("sum(field.set_caret_offset(1) for field in [find('Busy')] * 2000)") == 2000
        window.request_close()
        assert window.process.wait(60) == 0, window.output()
