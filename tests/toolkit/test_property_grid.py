from __future__ import annotations

import enum
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, ClassVar, Literal, NamedTuple

import numpy as np
import pygame
import pytest

import glazier
import sleek


class Mood(enum.Enum):
    CALM = 1
    VERY_ANGRY = 2


@dataclass(frozen=True)
class Jump:
    height: float = 2.0
    aim: tuple[int, int] = (1, 2)


@dataclass
class Settings:
    speed: Annotated[float, sleek.Range(0, 10)] = 1
    lives: int = 3
    god: bool = False
    name: str = "Ada"
    mood: Mood = Mood.CALM
    size: Literal["S", "L"] = "S"
    tint: tuple = (255, 0, 0)
    file: Path = Path("a.map")
    limit: int | None = None
    jump: Jump = field(default_factory=Jump)
    tags: list[str] = field(default_factory=list)
    lost: NoSuchName = 4  # noqa: F821
    count: ClassVar[int] = 0
    _hidden: int = 0


@pytest.fixture
def settings():
    return Settings()


@pytest.fixture
def grid(ui, settings):
    return ui.root.add(sleek.PropertyGrid(ui, settings, size=(380, 290)))


def control(grid, name):
    grid.refresh()
    found = [each for each in grid.walk() if name == (each.accessible_name or each.tooltip)][-1]
    found.scroll_into_view()
    return found


def enter(pilot, grid, name, text):
    control(grid, name).focus()
    pilot.key("ctrl+a")
    pilot.type(text + "\n")


def test_each_kind_is_edited_and_undone(ui, pilot, grid, settings):
    for name, text in {
        "Speed": "99",
        "Lives": str(2**60 + 1),
        "Name": "<b>",
        "File": "b",
        "Lost": "5",
        "Aim Y": "7",
    }.items():
        enter(pilot, grid, name, text)
    for name, option in {
        "God": "",
        "Mood": "Very angry",
        "Size": "L",
        "Set Limit": "",
        "Add to Tags": "",
    }.items():
        pilot.click(control(grid, name))
        if option:
            pilot.click(option)
    pilot.click(control(grid, "Tint"))
    pilot.click("Colour")
    pilot.key("ctrl+a")
    pilot.type("lime\n")
    pilot.click((395, 295))
    edited = Settings(
        10.0,
        2**60 + 1,
        True,
        "<b>",
        Mood.VERY_ANGRY,
        "L",
        (0, 255, 0),
        Path("b"),
        0,
        Jump(2.0, (1, 7)),
        [""],
        5,
    )
    assert settings == edited
    assert sum(grid.undo.undo() for _ in range(20)) == 12 and settings == Settings()
    pilot.advance()
    assert control(grid, "Name").text == "Ada" and control(grid, "Lives").value == 3


def test_a_scrub_is_live_and_one_step_and_escape_abandons_it(pilot, grid, settings):
    x, y = control(grid, "Lives").rect.center
    pilot.drag((x, y), (x + 40, y))
    assert settings.lives == 13 and type(settings.lives) is int
    pilot.pointer_down((x - 20, y))
    pilot.move((x + 20, y))
    assert settings.lives == 23
    pilot.key("escape")
    pilot.pointer_up()
    assert settings.lives == 13
    pilot.key("ctrl+z")
    assert settings.lives == 3 and not grid.undo.can_undo


def test_it_follows_the_game_but_not_over_typing_and_idles_for_free(ui, pilot, grid, settings):
    control(grid, "Lives").focus()
    pilot.type("4")
    settings.lives, settings.name, settings.jump = 9, "Bo", Jump(5.0)
    grid.target = settings
    pilot.advance()
    pilot.type("2\n")
    assert settings.lives == 42 and control(grid, "Name").text == "Bo" and control(grid, "Height").value == 5
    grid.blur()
    pilot.advance(1)
    assert (ui.stats.styled, ui.stats.laid_out, ui.stats.painted) == (0, 0, 0)
    assert not ui.engine.ticking() and ui.engine.clock.until_next() is None


def test_an_edit_lands_on_the_object_that_it_began_on(pilot, grid, settings):
    chosen = [settings]
    grid.target = lambda: chosen[0]
    control(grid, "Lives").focus()
    pilot.type("8")
    chosen[0] = other = Settings(name="Other")
    pilot.advance()
    pilot.key("enter")
    assert (settings.lives, other.lives) == (8, 3)
    x, y = control(grid, "Lives").rect.center
    pilot.pointer_down((x, y))
    pilot.move((x + 8, y))
    chosen[0] = settings
    pilot.advance()
    pilot.move((x + 80, y))
    pilot.pointer_up()
    assert (settings.lives, other.lives) == (8, 5)
    while grid.undo.undo():
        pass
    assert (settings.lives, other.lives) == (3, 3)


def test_typing_in_a_list_that_shifts_changes_no_other_item(pilot, grid):
    grid.target = data = {"names": ["a", "b", "c"]}
    control(grid, "Names 1").focus()
    pilot.type("x")
    del data["names"][0]
    pilot.advance()
    pilot.key("enter")
    assert data == {"names": ["b", "c"]}
    names = data["names"]
    pilot.click(control(grid, "Remove Names 0"))
    assert data["names"] is names and names == ["c"]


def test_typing_and_dragging_go_on_while_a_list_grows_behind_them(pilot, grid):
    grid.target = data = {"counts": [5, 6]}
    control(grid, "Counts 1").focus()
    pilot.type("7")
    data["counts"].append(3)
    pilot.advance()
    pilot.type("7\n")
    grid.blur()
    x, y = control(grid, "Counts 0").rect.center
    pilot.pointer_down((x, y))
    for step in (8, 16):
        pilot.move((x + step, y))
        data["counts"].append(0)
        pilot.advance()
    pilot.pointer_up()
    assert data["counts"] == [9, 77, 3, 0, 0]


def test_what_was_typed_stays_with_an_object_that_moves_in_its_list(pilot, grid):
    first, second = Settings(), Settings()
    grid.target = data = {"enemies": [first, second]}
    grid.refresh()
    pilot.click("0")
    control(grid, "Lives").focus()
    pilot.type("8")
    del data["enemies"][0]
    pilot.advance()
    pilot.key("enter")
    assert (first.lives, second.lives) == (8, 3)


def test_vectors_colours_and_defaults_keep_their_types_and_idle_for_free(ui, pilot, grid):
    class Point(NamedTuple):
        x: float
        y: float

    class Ship:
        speed = 1.5

        def __init__(self):
            self.aim, self.box, self.ink = Point(1, 2), pygame.Rect(1, 2, 3, 4), pygame.Color("red")
            self.wind = pygame.Vector2()

    grid.target = ship = Ship()
    wind = ship.wind
    for name, text in {"Speed": "2", "Aim y": "0.5", "Wind X": "3", "Box W": "9.5"}.items():
        enter(pilot, grid, name, text)
    assert (ship.speed, ship.aim, ship.box.height, tuple(wind)) == (2, Point(1, 0.5), 4, (3, 0))
    assert pilot.find("This field holds whole numbers.") and pilot.find("#ff0000")
    grid.blur()
    pilot.advance(0.5)
    assert not ui.needs_frame and ui.stats.painted == 0


def test_awkward_objects_leave_a_working_grid(ui, pilot, grid):
    class Odd:
        def __init__(self):
            self.me, self.far, self.many, self.place = self, float("inf"), list(range(100_000)), np.zeros(3)
            self._age = 1

        @property
        def age(self):
            return self._age

        @age.setter
        def age(self, age):
            if age < 0:
                raise ValueError("Too young")
            self._age = age

        broken = property(lambda self: 1 / 0, print)

    grid.target = odd = Odd()
    odd.added = {"odd": odd}
    enter(pilot, grid, "Age", "-1")
    assert pilot.find("Too young") and control(grid, "Age").value == 1
    assert pilot.find("ZeroDivisionError: division by zero") and pilot.find("Odd, shown above")
    enter(pilot, grid, "Far", "2.5")
    enter(pilot, grid, "Place Z", "0,5")
    assert odd.far == 2.5 and odd.place.tolist() == [0, 0, 0.5]
    pilot.find("Many").parent.activate()
    pilot.advance()
    assert pilot.find("Show 200 more of 99,800") and ui.stats.elements < 4000


def test_on_committed_tells_of_edits_and_not_of_scrolling(ui, pilot):
    target, heard, view = {"name": "Ada", **dict.fromkeys(range(30), True)}, [], {"offset": (0, 0)}
    grid = sleek.PropertyGrid(ui, target, size=(300, 100), scroll_offset=glazier.ref(view, "offset"))
    ui.root.add(grid).on_committed.connect(lambda _, old, new: heard.append((old, new)))
    pilot.click("Ada")
    pilot.key("end")
    pilot.type("m!\n")
    pilot.wheel(grid, dy=2)
    pilot.advance(0.3)
    assert (heard, view["offset"][1] > 0) == ([("Ada", "Adam!")], True)


class Clock:
    def __init__(self, words=1):
        self._ticks, self._words, self._reads = 0, words, 0

    def __repr__(self):
        self._reads += 1
        return f"tick {self._ticks} " * self._words


def test_a_repr_follows_changes_in_place_unless_it_is_long(ui, pilot):
    world = {"clock": Clock(), "long": Clock(100), "sum": np.zeros(()), "seen": set(range(10))}
    ui.root.add(sleek.PropertyGrid(ui, world, size=(380, 290)))
    pilot.advance()
    world["clock"]._ticks, world["long"]._reads, world["seen"] = 7, 0, set(range(10, 20))
    world["sum"] += 4
    pilot.advance(0.1)
    for text in ("tick 7", "array(4.)", "{10, 11, 12, 13, 14, 15, ...}"):
        pilot.find(text)
    assert world["long"]._reads == 0 and not ui.needs_frame


@pytest.mark.parametrize("meanwhile", [2.5, float("nan"), 10**400])
def test_typing_outlasts_another_kind_of_number_from_the_game(ui, pilot, meanwhile):
    world = {"health": 3}
    grid = ui.root.add(sleek.PropertyGrid(ui, world, size=(380, 290)))
    control(grid, "Health").focus()
    pilot.type("7")
    world["health"] = meanwhile
    pilot.type("5\n")
    assert world["health"] == 75
    pilot.type("1.5")
    world["health"] = meanwhile
    pilot.key("enter")
    assert world["health"] is meanwhile and control(grid, "Health").text == str(meanwhile)


def test_an_abandoned_scrub_keeps_what_the_game_did_to_the_other_axis(ui, pilot):
    world = {"at": (1, 2)}
    grid = ui.root.add(sleek.PropertyGrid(ui, world, size=(380, 290)))
    x, y = control(grid, "At X").rect.center
    pilot.pointer_down((x, y))
    pilot.move((x + 40, y))
    world["at"] = (world["at"][0], 9)
    pilot.key("escape")
    pilot.pointer_up()
    assert world["at"] == (1, 9) and not grid.undo.can_undo


def test_a_focused_number_shows_the_value_after_a_change_of_kind(ui, pilot):
    world = {"health": 3}
    grid = ui.root.add(sleek.PropertyGrid(ui, world, size=(380, 290)))
    control(grid, "Health").focus()
    for world["health"] in (2.5, float("nan"), 4.5):
        pilot.advance()
        assert ui.focused is control(grid, "Health") and ui.focused.text == str(world["health"])


@pytest.mark.parametrize(("typed", "kept"), [("500", 10), ("-inf", 0), ("2.5", 2.5)])
def test_a_range_holds_for_what_is_typed_over_nan(pilot, grid, settings, typed, kept):
    settings.speed = float("nan")
    enter(pilot, grid, "Speed", typed)
    assert settings.speed == kept


def test_a_numpy_scalar_keeps_its_type(ui, pilot):
    target = {"level": np.uint8(3), "mass": np.float32(0.5), "pair": (np.int16(1), np.int16(2))}
    grid = ui.root.add(sleek.PropertyGrid(ui, target, size=(380, 290)))
    for name, text in (("Level", "300"), ("Mass", "1e300"), ("Pair Y", "7")):
        enter(pilot, grid, name, text)
    found = [target["level"], target["mass"], target["pair"][1]]
    assert found == [255, np.finfo(np.float32).max, 7]
    assert [type(each) for each in found] == [np.uint8, np.float32, np.int16]
    pilot.advance()
    assert control(grid, "Level").text == "255"


def test_undoing_part_of_a_tuple_leaves_what_the_game_did_to_the_rest(pilot, grid, settings):
    x, y = control(grid, "Aim X").rect.center
    pilot.pointer_down((x, y))
    pilot.move((x + 20, y))
    settings.jump = Jump(9.0, (settings.jump.aim[0], 50))
    pilot.move((x + 40, y))
    pilot.pointer_up()
    assert settings.jump == Jump(9.0, (11, 50))
    grid.undo.undo()
    assert settings.jump == Jump(9.0, (1, 50))
    settings.jump = None
    grid.undo.redo()
    assert settings.jump.aim == (11, 50)


def test_remove_spares_a_list_that_was_replaced_since_the_frame(pilot, grid):
    grid.target = data = {"loot": ["axe"]}
    pilot.advance(0.6)
    pilot.pointer_down(control(grid, "Remove Loot 0"))
    data["loot"] = ["bow", "cap"]
    pilot.pointer_up()
    assert data["loot"] == ["bow", "cap"]


def test_a_held_pad_direction_stops_when_another_object_is_shown(ui, pilot, grid):
    grid.target = first = {"speed": 1}
    pilot.advance()
    control(grid, "Speed").focus()
    ui.handle(glazier.events.PadDown("right"))
    pilot.advance(0.6)
    grid.target = second = {"speed": 100}
    pilot.advance(1)
    assert first["speed"] > 1 and second["speed"] == 100
