"""What people write first with the tool widgets, right or wrong."""

import contextlib
import enum
import json
import sys
import types
from pathlib import Path

import numpy as np
import pytest

import glazier
import sleek


def test_building_a_grid_lays_nothing_out_row_by_row(ui, pilot):
    class Counting(glazier.Column):
        calls = 0

        def arrange(self, children, width, height):
            Counting.calls += 1
            return super().arrange(children, width, height)

    grid = sleek.PropertyGrid(ui, size=(300, 200))
    ui.root.add(grid).layout = Counting()
    pilot.advance()
    Counting.calls = 0
    grid.target = {f"speed {n}": n for n in range(30)}
    pilot.advance()
    assert pilot.find("speed 0") and 0 < Counting.calls < 10


def test_a_grid_edits_a_module_of_settings(ui, pilot):
    config = types.ModuleType("config")
    source = "from __future__ import annotations\nimport os, sleek\nfrom typing import Annotated\n"
    exec(source + "speed: Annotated[int, sleek.Range(0, 9)] = 3\ndef reset(): pass", vars(config))
    grid = ui.root.add(sleek.PropertyGrid(ui, config))
    (field,) = [each for each in grid.walk() if isinstance(each, glazier.SleekField)]
    assert len([each for each in grid.walk() if "name" in each.classes]) == 1
    pilot.click(field)
    pilot.key("ctrl+a")
    pilot.type("50")
    pilot.key("enter")
    assert config.speed == 9


def test_a_field_that_cannot_be_edited_does_not_look_as_if_it_could(ui):
    grid = ui.root.add(sleek.PropertyGrid(ui, {"id": 7}))
    editable = ui.screenshot()
    grid.read_only = True
    assert (ui.screenshot() != editable).any(axis=2).sum() > 1000


def test_undo_assigns_items_too():
    undo, settings, path, tiles = sleek.UndoStack(), {"items": 1}, [1, 2], np.zeros((2, 2), int)
    with undo.group("All"):
        undo.assign(settings, "items", 2)
        undo.assign(settings, "new", 3)
        undo.assign(path, 1, 5)
        undo.assign(tiles, np.s_[0, :], 7)
    assert (settings, path, tiles.sum()) == ({"items": 2, "new": 3}, [1, 5], 14)
    undo.undo()
    assert (settings, path, tiles.sum()) == ({"items": 1}, [1, 2], 0)


def test_mistakes_are_refused_where_they_are_made(ui):
    box = ui.create_box()
    with pytest.raises(TypeError, match=r"Write `lambda: \.\.\.`"):
        sleek.Command(ui, "Save", lambda button: None)
    with pytest.raises(TypeError, match="lambda stack"):
        sleek.UndoStack().on_changed.connect(lambda: None)
    with pytest.raises(TypeError, match="fields: expected a dict"):
        sleek.PropertyGrid(ui, types.SimpleNamespace(a=1), fields=lambda _: ["a"])
    with pytest.raises(ValueError, match="'A' and 'B' are one element"):
        sleek.Dock(ui, {"A": box, "B": box})


def test_a_plus_in_a_shortcut_is_the_key_that_has_it(ui, pilot):
    zooms = []
    sleek.Command(ui, "Zoom in", lambda: zooms.append(1), shortcut="Ctrl++")
    for keys in ("ctrl+=", "ctrl+shift+=", "=", "alt+="):
        pilot.key(keys)
    assert len(zooms) == 2


def test_a_tree_takes_none_for_a_leaf_and_shows_a_count_of_zero(ui, pilot):
    scene = {"World": ["Cave"]}
    tree = sleek.Tree(ui, ["World"], scene.get, detail=lambda it: len(scene.get(it, ())), size=(200, 99))
    ui.root.add(tree).expand("Cave")
    assert tree.shown_items == ["World", "Cave"] and pilot.find("0")


def test_a_table_shows_the_names_of_an_enum(ui, pilot):
    class Spelled(enum.Enum):
        HP = 1

        def __str__(self):
            return "Hit points"

    flags = enum.Flag("Flip", "FLIP_X FLIP_Y")
    items = [enum.Enum("Loop", "PING_PONG")(1), enum.IntEnum("Rank", "GOLD")(1), Spelled.HP, flags(3)]
    ui.root.add(sleek.Table(ui, [sleek.TableColumn("Kind", lambda it: it)], items, size=(300, 200)))
    assert all(map(pilot.find, ("Ping pong", "Gold", "Hit points", "Flip x, Flip y")))


def test_dividers_are_named_after_their_panes(ui, pilot):
    dock = ui.root.add(sleek.Dock(ui, {title: ui.create_box() for title in ("Scene", "Map", "Log")}))
    dock.place("Log", "down", beside="Map")
    assert pilot.find("Resize Map pane and Log pane") is not pilot.find(
        "Resize Scene pane and Map pane, Log pane"
    )


def test_no_failure_of_load_or_dump_ends_the_program(ui, pilot, tmp_path, caplog):
    other, undo = tmp_path / "other.json", sleek.UndoStack()
    other.write_text("{}")
    load, dump = lambda path: json.loads(path.read_bytes())["clips"], lambda: json.dumps(Path())
    document = sleek.Document(ui, undo, new=dict, load=load, dump=dump)
    undo.assign({}, "name", "Ada")
    assert not document.open(other) and pilot.find("KeyError: 'clips'")
    document.save(other)
    assert pilot.find("other.json could not be saved") and undo.dirty and other.read_text() == "{}"
    assert [record.exc_info[0] for record in caplog.records] == [KeyError, TypeError]


def test_a_console_stands_in_for_stdout(ui):
    console = sleek.Console(ui)
    with contextlib.redirect_stdout(console):
        print(sys.stdout.isatty(), flush=True)
    assert [line.text for line in console.lines] == ["False"]


def test_widgets_do_not_share_a_list_that_is_a_default(ui):
    class Graph(glazier.SleekWrapper):
        points = glazier.Property([1])

    first = Graph(ui)
    first.points.append(2)
    assert (first.points, Graph(ui).points, Graph(ui, points=[3]).points) == ([1, 2], [1], [3])


def test_one_end_of_an_axis_can_follow_the_data(ui):
    plot = ui.root.add(sleek.Plot(ui, y_range=(0, None), x_range=(None, 5)))
    series = plot.line([2, 3], [16, 17])
    assert plot.view[0] == (2, 5) and plot.view[1][0] == 0 and 17 < plot.view[1][1] < 20
    series.set([8, 9], [-3, -2])
    assert plot.view == ((0, 5), (0, 1))


def test_type_checkers_know_every_keyword_of_configure():
    kinds = [getattr(glazier, name) for name in glazier.__all__]
    elements = [kind for kind in kinds if isinstance(kind, type) and issubclass(kind, glazier.SleekElement)]
    names = {name for kind in elements for name in kind.__properties__} - {"content"}
    names |= {name for each in glazier.props.__all__ for name in getattr(glazier.props, each).__annotations__}
    assert names == set(glazier.props.ConfigureProps.__annotations__)


def test_a_still_crowded_screen_with_a_gradient_warns_of_nothing(ui, pilot, recwarn):
    line = ui.root.add(ui.create_frame(size=(9, 16)))
    line.style["background-image"] = "linear-gradient(transparent, #3a3c45 44%, #3a3c45 56%, transparent)"
    ui.root.add(ui.create_label("x" * 300))
    pilot.advance(0.1)
    assert not [each for each in recwarn if each.category is RuntimeWarning]


def test_flags_and_the_consoles_toolbar_wrap_in_a_narrow_pane(ui, pilot):
    flags = enum.Flag("Layers", "GROUND WATER AIR")
    grid, console = sleek.PropertyGrid(ui, {"layers": flags(1)}), sleek.Console(ui)
    ui.root.add(sleek.Dock(ui, {"Grid": grid, "Log": console}, size=(380, 260)))
    assert pilot.find("Air").rect.y > pilot.find("Ground").rect.y
    for pane in (grid, console):
        buttons = [each.rect for each in pane.walk() if isinstance(each, glazier.Pressable)]
        assert max(rect.x + rect.width for rect in buttons) <= pane.rect.x + pane.rect.width


def test_a_low_plots_labels_do_not_overlap(ui, pilot, monkeypatch):
    heights, draw = [], glazier.Pen.text

    def note(pen, at, text, **options):
        if options.get("anchor") == "right":
            heights.append(at[1])
        draw(pen, at, text, **options)

    monkeypatch.setattr(glazier.Pen, "text", note)
    plot = sleek.Plot(ui, x_label="Frame")
    plot.line([-1, 1], label="Height")
    ui.root.add(sleek.Dock(ui, {"Plot": plot}, size=(200, 128)))
    pilot.advance()
    assert heights and (np.diff(sorted(set(heights))) > 10).all()


@pytest.mark.parametrize("ending", ["close", "save"])
@pytest.mark.parametrize("edit", ["cell", "drag", "colour"])
def test_an_edit_that_is_under_way_is_not_lost(ui, pilot, tmp_path, edit, ending):
    data, undo = {"name": "Ada", "speed": 1, "tint": (255, 0, 0)}, sleek.UndoStack()
    before = json.dumps(data)
    document = sleek.Document(ui, undo, new=dict, load=str, dump=lambda: json.dumps(data))
    document.save(tmp_path / "data.json")
    if edit == "cell":
        column = sleek.TableColumn("Name", data.get, edit=lambda key, name: undo.assign(data, key, name))
        ui.root.add(sleek.Table(ui, [column], ["name"], size=(300, 200))).edit("name", "Name")
        pilot.type("Bo")
    elif edit == "drag":
        ui.root.add(sleek.PropertyGrid(ui, data, undo=undo))
        x, y = pilot.find("1").rect.center
        pilot.pointer_down((x, y))
        pilot.move((x + 40, y))
    else:
        ui.root.add(sleek.PropertyGrid(ui, data, undo=undo))
        pilot.click("#ff0000")
        picker = next(each for each in ui.root.overlay.walk() if isinstance(each, sleek.ColorPicker))
        pilot.click(picker.to_window((30, 30)))
    if ending == "close":
        ui.handle(glazier.events.CloseRequested())
        assert not ui.closed and pilot.find("Discard")
    else:
        pilot.key("ctrl+s")
        assert before != document.path.read_text() == json.dumps(data) and not undo.dirty
