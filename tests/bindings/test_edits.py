"""Refs, and `on_committed`."""

from types import SimpleNamespace

import pytest

import glazier
import sleek
from glazier import ref


def commits_of(control):
    commits = []
    control.on_committed.connect(lambda _, old, new: commits.append((old, new)))
    return commits


def test_a_drag_writes_as_it_goes_is_left_alone_and_commits_once(ui, pilot):
    game = SimpleNamespace(volume=2)
    slider = ui.root.add(ui.create_slider(ref(game, "volume"), maximum=10, step=1, size=(200, 20)))
    commits = commits_of(slider)
    pilot.pointer_down((100, 10))
    pilot.move((101, 10))
    assert game.volume == 5
    game.volume = 0
    pilot.advance(0)
    assert slider.value == 5
    pilot.move((199, 10))
    assert commits == []
    pilot.pointer_up()
    assert (game.volume, commits) == (10, [(2, 10)])
    game.volume = 3
    pilot.advance(0)
    assert (slider.value, len(commits)) == (3, 1)


def test_a_held_key_is_one_edit_even_against_the_end(ui, pilot):
    game = {"volume": 8}
    slider = ui.root.add(ui.create_slider(ref(game, "volume"), maximum=10, step=1))
    commits = commits_of(slider)
    slider.focus()
    pilot.key_down("right")
    pilot.advance(1)
    pilot.key_up("right")
    pilot.key("right")
    pilot.key("left")
    assert (game["volume"], commits) == (9, [(8, 10), (10, 9)])


def test_a_ref_is_written_only_for_the_player(ui, pilot):
    game = SimpleNamespace(volume=7.0, on=False)
    slider = ui.root.add(ui.create_slider(ref(game, "volume")))
    pilot.advance(0)
    assert (slider.value, game.volume) == (1, 7)
    slider.value = 0.25
    pilot.click(slider)
    assert game.volume == 7
    toggle = ui.root.add(ui.create_toggle(value=ref(game, "on")))
    toggle.activate()
    assert game.on
    toggle.value = False
    toggle.activate()
    toggle.activate()
    assert game.on


def test_the_game_has_the_last_word(ui, pilot):
    toggle = ui.root.add(ui.create_toggle("Locked", value=lambda: False))
    pilot.click("Locked")
    pilot.advance(0)
    assert toggle.value is False


def test_handlers_see_the_ref_written_and_come_before_the_commit(ui, pilot):
    game, seen = SimpleNamespace(size="S"), []
    group = sleek.RadioGroup(
        ui,
        ["S", "L"],
        on_value_changed=lambda *_: seen.append(game.size),
        on_committed=lambda _, *values: seen.append(values),
        value=ref(game, "size"),
    )
    ui.root.add(group)
    pilot.click("L")
    assert seen == ["L", ("S", "L")]


def test_a_widget_of_your_own_needs_no_code_for_it(ui, pilot):
    class Counter(glazier.SleekWrapper, glazier.SleekButton):
        count = glazier.Property(0)
        on_counted = glazier.Signal[int]()
        edited_by = {"count": "on_counted"}  # noqa: RUF012

        def activate(self):
            self.count += 1
            self.on_counted.emit(self.count)

    counts = [4]
    counter = ui.root.add(Counter(ui, count=ref(counts, 0), text="More"))
    commits = commits_of(counter)
    pilot.click("More")
    pilot.click("More")
    assert (counts, commits) == ([6], [(4, 5), (5, 6)])


def test_mistakes_name_their_cause(ui):
    with pytest.raises(AttributeError, match="Did you mean 'volume'"):
        ref(SimpleNamespace(volume=1), "volum")
    with pytest.raises(KeyError, match="Did you mean 'volume'"):
        ref({"volume": 1}, "volum")
    with pytest.raises(AttributeError, match="no value that the player changes"):
        ui.create_label(on_committed=print)


def test_typing_is_left_alone_until_enter_even_inside_a_composite(ui, pilot):
    game = SimpleNamespace(name="Ada", speed=1)
    ui.root.layout = glazier.Column()
    name = ui.root.add(ui.create_string_field(ref(game, "name")))
    speed = ui.root.add(sleek.NumberSlider(ui, ref(game, "speed"), maximum=99))
    commits = commits_of(name), commits_of(speed)
    name.focus()
    pilot.type("m ")
    game.name = game.name.strip()
    pilot.advance(0)
    assert name.text == "Adam "
    pilot.type("B\n")
    speed.children[1].focus()
    pilot.type("4")
    game.speed = 2
    pilot.type("2\n")
    assert (game.name, game.speed, commits) == ("Adam B", 42, ([("Ada", "Adam B")], [(1, 42)]))


def test_typing_in_a_container_does_not_hold_the_container(ui, pilot):
    game = SimpleNamespace(is_open=True)
    panel = ui.root.add(sleek.Panel(ui, "Notes", visible=ref(game, "is_open")))
    panel.add(ui.create_string_field()).focus()
    pilot.type("a")
    game.is_open = False
    pilot.advance(0)
    assert not panel.visible


def test_an_edit_is_committed_when_its_screen_goes(ui, pilot):
    field = ui.root.add(ui.create_string_field())
    commits = commits_of(field)
    field.focus()
    pilot.type("hi")
    field.destroy()
    assert commits == [("", "hi")]


def test_a_clamped_value_comes_back_when_the_range_allows_it(ui, pilot):
    game = SimpleNamespace(bid=50, gold=30)
    field = ui.root.add(ui.create_int32_field(ref(game, "bid"), maximum=lambda: game.gold))
    assert field.value == 30
    game.gold = 60
    pilot.advance(0)
    assert (field.value, game.bid) == (50, 50)
