import logging
from threading import Thread

import pytest

import sleek


@pytest.fixture
def console(ui):
    return ui.root.add(sleek.Console(ui, size=(380, 200), max_lines=1000))


def texts(console):
    return [line.text for line in console.lines]


def test_threads_log_to_it_until_it_is_destroyed(pilot, console):
    log = logging.getLogger("console-test")
    log.addHandler(console)
    threads = [Thread(target=lambda: [log.warning("w %d", n) for n in range(200)]) for _ in range(4)]
    for thread in threads:
        thread.start()
    while any(thread.is_alive() for thread in threads):
        pilot.advance()
    assert isinstance(console, logging.Handler) and len(console.lines) == 800
    console.destroy()
    assert not log.handlers
    console.flush()
    console.add_line("late")


def test_it_follows_its_tail_only_while_the_reader_is_there(ui, pilot, console):
    for number in range(3000):
        print("line", number, file=console)
    pilot.advance()
    assert len(console.lines) == 1000 and pilot.find("line 2999").rect.y < 200 and ui.stats.elements < 150
    pilot.wheel(console, -5)
    place = pilot.find("line 2985").rect
    console.add_line("one\ntwo\nthree")
    pilot.advance()
    assert pilot.find("line 2985").rect == place


def test_filtering_selecting_and_copying(ui, pilot, console):
    console.add_line("\x1b[31m<b>Disk</b> full\r\nretrying disk", logging.ERROR)
    console.add_line("disk checked")
    console.add_line("other", logging.WARNING)
    pilot.click("Filter")
    pilot.type("DISK")
    console.shown_level = logging.WARNING
    assert texts(console) == ["<b>Disk</b> full", "retrying disk"] and console.lines[1].time is None
    pilot.click("retrying disk")
    pilot.key("ctrl+a")
    pilot.key("ctrl+c")
    assert ui.host.get_clipboard() == "<b>Disk</b> full\nretrying disk"
    console.configure(search="", shown_level=0)
    assert len(console.lines) == 4
