"""Functions as the values of properties."""

import enum
import gc
import subprocess
import sys
import weakref
from collections.abc import Callable
from types import SimpleNamespace

import numpy as np
import pygame
import pytest

import glazier
import sleek


def test_a_function_is_read_at_creation_and_as_each_frame_is_drawn(ui, pilot):
    game = SimpleNamespace(hp=10, x=5)
    label = ui.root.add(ui.create_label(lambda: f"HP {game.hp}", position=lambda: (game.x, 0)))
    assert label.text == "HP 10"
    ui.update(0)
    game.hp, game.x = 7, 40
    ui.draw()
    assert (label.text, label.rect.x) == ("HP 7", 40)
    pilot.advance(0)
    assert (ui.stats.styled, ui.stats.laid_out, ui.stats.shaped, ui.stats.painted) == (0, 0, 0, 0)
    game.hp = 1
    assert pilot.find("HP 1") is label


def test_a_plain_value_an_animation_or_destruction_ends_a_binding(ui, pilot):
    reads = []
    bars = [ui.root.add(sleek.ProgressBar(ui, lambda: reads.append(1) or 0.5)) for _ in range(3)]
    pilot.advance(0)
    bars[0].value = 0.5
    bars[1].animate(value=1, duration=0)
    bars[2].destroy()
    reads.clear()
    pilot.advance(0)
    assert (reads, bars[1].value) == ([], 1)


def test_what_is_hidden_is_not_read_and_is_fresh_in_the_frame_that_shows_it(ui, pilot):
    game = SimpleNamespace(target=None)
    name = ui.create_label(lambda: game.target.name)
    inner = ui.create_frame(name, visible=lambda: game.target.alive)
    ui.root.add(ui.create_frame(inner, visible=lambda: game.target is not None))
    pilot.advance(0)
    game.target = SimpleNamespace(name="Orc", alive=True)
    pilot.advance(0)
    assert name.text == "Orc"
    game.target = None
    pilot.advance(0)
    game.target = SimpleNamespace(name="Elf", alive=False)
    pilot.advance(0)
    game.target.name = "Ghost"
    pilot.advance(0)
    assert name.text != "Ghost" and not inner.visible


def test_a_detached_element_is_not_read_and_can_be_collected(ui, pilot):
    reads = []
    box = ui.root.add(ui.create_frame(ui.create_label(lambda: reads.append(1) or "")))
    pilot.advance(0)
    box.remove()
    reads.clear()
    pilot.advance(0)
    gone = weakref.ref(box)
    del box
    gc.collect()
    assert (reads, gone()) == ([], None)


def test_changes_in_place_are_seen(ui, pilot):
    class Plot(glazier.SleekWrapper):
        points = glazier.Property((), changed=lambda plot: sums.append(float(np.nansum(plot.points))))

    sums, place, names, points = [], pygame.Vector2(1, 2), ["a"], np.array([1.0, np.nan])
    menu = ui.root.add(sleek.Dropdown(ui, lambda: names, position=lambda: place))
    ui.root.add(Plot(ui, points=lambda: points))
    pilot.advance(0.05)
    place.x, points[0] = 30, 4
    names.append("b")
    pilot.advance(0.05)
    assert (menu.position, menu.options, sums) == ((30, 2), ("a", "b"), [1, 4])


def test_properties_that_hold_functions_bind_through_bind(ui, pilot):
    class Timer(glazier.SleekWrapper):
        _done = _seconds = None

        @property
        def done(self):
            return self._done

        @done.setter
        def done(self, function: Callable[[], None] | None):
            self._done = function

        @property
        def seconds(self):
            return self._seconds or 0

        @seconds.setter
        def seconds(self, seconds):
            self._seconds = seconds

    timer = Timer(ui, done=print, seconds=lambda: 3, drag_payload=len, data=abs)
    assert (timer.done, timer.seconds, timer.drag_payload, timer.data) == (print, 3, len, abs)
    assert sleek.Dropdown(ui, [min, max], value=max).value is max
    assert len(sleek.Dropdown(ui, enum.Enum("Quality", "LOW HIGH")).options) == 2
    timer.drag_payload = glazier.bind(lambda: "sword")
    assert timer.drag_payload == "sword"


def test_a_value_may_change_together_with_its_options(ui, pilot):
    game = SimpleNamespace(options="ab", value="b")
    menu = ui.root.add(sleek.Dropdown(ui, ["a", "b"], value=glazier.bind(lambda: game.value)))
    menu.options = lambda: list(game.options)
    game.options, game.value = "xy", "y"
    pilot.advance(0)
    assert menu.value == "y"


def test_a_failure_is_logged_once_with_its_place_and_the_rest_go_on(ui, caplog):
    game = SimpleNamespace(divisor=1)
    broken = ui.root.add(ui.create_label(lambda: f"{6 // game.divisor}", name="ratio"))
    other = ui.root.add(ui.create_label(lambda: f"{game.divisor}"))
    game.divisor = 0
    ui.draw()
    ui.draw()
    (record,) = caplog.records
    assert all(
        part in record.message for part in ("ZeroDivision", "SleekLabel.text", "#ratio", f"{__file__}:")
    )
    assert (broken.text, other.text) == ("6", "0")
    game.divisor = 2
    ui.draw()
    assert broken.text == "3"


def test_a_failure_fails_a_test_and_a_wrong_type_is_refused_at_once(ui, pilot):
    with pytest.raises(TypeError, match=r"SleekLabel.text: expected a string(?s:.*)test_bindings.py:"):
        ui.create_label(lambda: 3)
    ui.root.add(ui.create_label(lambda: {}["hp"]))
    with pytest.raises(KeyError, match=r"SleekLabel\.text"):
        pilot.advance(0)


def test_on_frame_ends_with_the_element(ui, pilot):
    times = []
    box = ui.root.add(ui.create_frame(on_frame=times.append))
    ui.update(0.25)
    box.destroy()
    ui.update(0.5)
    assert times == [0.25] and not ui.on_frame


SLEEPER = """
import threading
import glazier

game = {"text": "Waiting"}


def build(ui):
    def finish():
        game["text"] = "Done"
        ui.refresh()

    label = ui.root.add(ui.create_label(lambda: game["text"]))
    label.watch("text", lambda *_: ui.close())
    ui.call_later(0.05, threading.Timer(0.1, finish).start)


glazier.run(build, backend=BACKEND, size=(100, 50))
"""


def test_refresh_wakes_a_sleeping_window_from_another_thread(backend):
    program = [sys.executable, "-c", SLEEPER.replace("BACKEND", repr(backend))]
    result = subprocess.run(program, capture_output=True, text=True, timeout=30, check=False)
    assert (result.returncode, "Traceback" in result.stderr) == (0, False), result.stderr


def test_a_control_that_has_just_been_shown_steps_from_the_value_that_the_game_has(ui, pilot):
    game = {"volume": 1}
    slider = ui.create_slider(glazier.ref(game, "volume"), maximum=9, step=1)
    page = ui.root.add(ui.create_box(slider, visible=False))
    game["volume"] = 5
    pilot.advance()
    page.visible = True
    slider.focus()
    ui.handle(glazier.events.KeyDown("right"))
    assert game["volume"] == 6
