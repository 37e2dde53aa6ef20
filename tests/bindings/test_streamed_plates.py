"""A `WorldLayer` keeps up with objects that are replaced on every frame, and its elements look the same."""

from dataclasses import dataclass, replace
from operator import attrgetter

import numpy as np
import pytest

import sleek


@dataclass
class Orc:
    id: int
    hp: int = 0


class World:
    def __init__(self, ui, pilot):
        self.ui, self.pilot, self.orcs, self.built = ui, pilot, [], []

    def show(self, count, build=None, host="WorldLayer"):
        def plate(orc):
            self.built.append(orc.id)
            return build(orc) if build else self.ui.create_label(lambda: str(orc.hp))

        self.orcs, key = [Orc(id) for id in range(count)], attrgetter("id")
        if host == "Each":
            self.layer = sleek.Each(self.ui, lambda: self.orcs, plate, key)
        else:
            self.layer = sleek.WorldLayer(self.ui, lambda: self.orcs, plate, lambda orc: (50, 50), key=key)
        self.ui.root.add(self.layer)
        self.pilot.advance(0)
        self.built.clear()

    def stream(self, frames, step=1):
        for _ in range(frames):
            self.orcs = [replace(orc, hp=orc.hp + step) for orc in self.orcs]
            self.pilot.advance(1 / 60)

    @property
    def shown(self):
        return [int(self.layer.element_of(orc).text) for orc in self.orcs]


@pytest.fixture
def world(ui, pilot):
    return World(ui, pilot)


@pytest.fixture(params=["Each", "WorldLayer"])
def host(request):
    return request.param


def test_a_few_are_built_in_each_frame_and_none_freezes(world):
    world.show(40)
    world.stream(30)
    assert len(world.built) <= 30 * 4 and min(world.shown) > 20


def test_a_crowd_is_no_more_than_thirty_frames_behind(world):
    world.show(200)
    world.stream(32)
    assert len(world.built) <= 32 * 7 and min(world.shown) >= 2


def test_a_window_stays_awake_until_all_have_caught_up(ui, pilot, world, monkeypatch):
    world.show(40)
    woken = []
    monkeypatch.setattr(type(ui), "refresh", lambda _: woken.append(True))  # only a `run` window heeds it
    world.stream(1)
    for _ in range(20):
        if woken:
            woken.clear()
            pilot.advance(0)
    assert (world.shown, woken) == ([1] * 40, [])


def test_equal_copies_are_skipped_and_hold_up_no_change(ui, pilot, world, monkeypatch):
    world.show(40)
    world.stream(2, step=0)
    woken = []
    monkeypatch.setattr(type(ui), "refresh", lambda _: woken.append(True))
    world.stream(5, step=0)
    assert (world.built, woken) == ([], [])
    world.orcs[-1] = Orc(39, 7)
    world.stream(1, step=0)
    assert (world.built, world.shown[-1]) == ([39], 7)


def test_typing_does_not_wait_for_its_turn(ui, pilot, world):
    got = []
    world.show(40, lambda orc: ui.create_string_field(on_committed=lambda *_: got.append(orc)))
    world.layer.element_of(world.orcs[30]).focus()
    pilot.type("a")
    world.stream(3)
    ui.focused.blur()
    pilot.advance(0)
    assert len(got) == 1 and got[0] is world.orcs[30]


def test_a_build_that_raises_holds_up_no_other(ui, pilot, world):
    world.show(12, lambda orc: ui.create_label(str(orc.hp // (orc.id > 5 or not orc.hp))))
    world.orcs = [replace(orc, hp=1) for orc in world.orcs]
    for _ in range(8):
        try:
            pilot.advance(0)
        except ZeroDivisionError:
            continue
    assert world.shown == [0] * 6 + [1] * 6


@pytest.mark.parametrize(
    "rule",
    [
        "Button { enter: ui-fade 0.3s; exit: ui-fade 0.3s; sound: come; exit-sound: go; }",
        "Button { animation: bob 0.4s infinite; } @keyframes bob { to { translate: 0 20px; } }",
        "Button:hover { background-color: red; scale: 1.2; sound: over; }",
        "Button:active { background-color: red; sound: down; }",
    ],
)
def test_an_element_that_is_built_again_looks_and_sounds_as_if_it_had_stayed(ui, pilot, world, host, rule):
    ui.add_stylesheet(rule)
    takes, sounds = [], []
    ui.on_sound.connect(sounds.append)
    for is_streamed in (False, True):
        world.show(1, lambda orc: ui.create_button("Orc"), host)
        if ":hover" in rule or ":active" in rule:
            (pilot.move if ":hover" in rule else pilot.pointer_down)("Orc")
            pilot.advance(0.3)
        pictures = []
        for _ in range(8):
            world.stream(3) if is_streamed else pilot.advance(3 / 60)
            pictures.append(ui.renderer.read_pixels().astype(int))  # a screenshot would settle hover first
        takes.append((pictures, sounds[:]))
        pilot.pointer_up()
        world.layer.destroy()
        pilot.move((399, 299))
        pilot.advance(1)
        sounds.clear()
    assert len(world.built) == 24 and takes[0][1] == takes[1][1]
    assert np.abs(np.subtract(takes[0][0], takes[1][0])).max() <= 1


def test_a_tooltip_and_a_drag_go_on_in_a_stream(ui, pilot, world):
    def plate(orc):
        return ui.create_box(text="Orc", size=(40, 40), tooltip=f"{orc.hp} hp", drag_payload=orc)

    got, cage = [], ui.create_box(text="Cage", size=(60, 60), position=(200, 0), accepts_drop=bool)
    ui.root.add(cage).on_dropped.connect(lambda _, orc: got.append(orc))
    world.show(1, plate)
    pilot.move("Orc")
    world.stream(40)
    assert pilot.find("40 hp")
    pilot.pointer_down("Orc")
    for spot in ((90, 30), "Cage"):
        world.stream(3)
        pilot.move(spot)
    world.stream(3)
    pilot.pointer_up()
    assert len(got) == 1 and got[0] is world.orcs[0]


def test_an_element_that_was_built_again_eases_and_leaves_like_any_other(ui, pilot, world, host):
    ui.add_stylesheet("Button { transition: opacity 1s linear; exit-sound: go; }")
    sounds = []
    ui.on_sound.connect(sounds.append)
    world.show(1, lambda orc: ui.create_button("Orc"), host)
    world.stream(2)
    pilot.find("Orc").opacity = 0
    pilot.advance(0.1)
    assert ui.engine.styler.animating
    world.orcs = []
    pilot.advance(0)
    assert sounds == ["go"]
