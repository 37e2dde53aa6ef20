"""A control that the player has hold of goes on in the child that is built for a copy of its item."""

from copy import deepcopy
from dataclasses import dataclass

import pytest

import glazier
import sleek


@dataclass
class Player:
    name: str = ""
    key: str = "space"
    color: tuple = (255, 0, 0, 255)


@pytest.fixture
def players():
    return [Player()]


@pytest.fixture
def show(ui, pilot, players):
    def show(build):
        ui.root.add(
            sleek.Each(ui, lambda: players, lambda each: ui.create_frame(build(each)), key=lambda _: 0)
        )
        pilot.key("tab")
        pilot.pad("confirm")

    return show


@pytest.fixture
def copy_for(pilot, players):
    def play(frames):
        for _ in range(frames):
            players[:] = deepcopy(players)
            pilot.advance(1 / 60)
        pilot.advance(0.1)

    return play


@pytest.mark.parametrize("frames", [1, 5])
def test_the_on_screen_keyboard(ui, pilot, players, show, copy_for, frames):
    show(lambda player: ui.create_string_field(glazier.ref(player, "name")))
    pilot.pad("right")
    pilot.pad("confirm")
    copy_for(frames)
    pilot.pad("confirm")
    pilot.pad("start")
    assert players[0].name == "ww"


def test_a_button_that_listens_for_a_key(ui, pilot, players, show, copy_for):
    show(
        lambda each: sleek.KeyBindingButton(
            ui, timeout=1, on_value_changed=lambda _, key: setattr(each, "key", key)
        )
    )
    copy_for(3)
    pilot.key("j")
    assert players[0].key == "j"
    pilot.key("enter")
    for _ in range(10):
        assert ui.focused.listening or ui.engine.clock.now > 1
        copy_for(1)
    assert not ui.focused.listening


def test_a_colour_field(ui, pilot, players, show, copy_for):
    show(lambda player: sleek.ColorPicker(ui, glazier.ref(player, "color")))
    pilot.pad("down")
    copy_for(1)
    pilot.pad("down")
    assert players[0].color == (235, 0, 0, 255)


def test_a_button_that_listens_in_a_view(ui, pilot, players):
    view = ui.root.add(sleek.View(ui, lambda ui: sleek.KeyBindingButton(ui, glazier.ref(players[0], "key"))))
    pilot.key("tab")
    pilot.key("enter")
    players[:] = deepcopy(players)
    view.rebuild()
    pilot.key("x")
    assert players[0].key == "x"
