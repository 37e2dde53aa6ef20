import json
import os
from types import SimpleNamespace

import pytest

import sleek
from glazier import events


@pytest.fixture
def tool(ui, tmp_path):
    ui.pixels_per_point, ui.reduced_motion = 0.5, True
    data, undo = {"lives": 3}, sleek.UndoStack()
    ui.root.add(sleek.PropertyGrid(ui, data, undo=undo))
    document = sleek.Document(
        ui,
        undo,
        new=lambda: data.update(lives=3),
        load=lambda path: data.update(json.loads(path.read_bytes())),
        dump=lambda: json.dumps(data),
        program="Tool",
    )
    path = tmp_path / "a.json"
    path.write_text('{"lives": 5}')
    ui.handle(events.FilesDropped((path,)))
    return SimpleNamespace(data=data, undo=undo, document=document, path=path)


def type_lives(pilot, text):
    pilot.find("Lives").parent.focus()
    pilot.type(text)


def test_closing_asks_even_about_what_is_still_being_typed(ui, pilot, tool):
    assert ui.title == "a.json – Tool"
    type_lives(pilot, "7")
    ui.handle(events.CloseRequested())
    ui.handle(events.CloseRequested())
    pilot.click("Cancel")
    assert ui.title == "a.json * – Tool" and not ui.root.overlay.children
    pilot.key("ctrl+q")
    pilot.click("Save")
    assert ui.closed and tool.path.read_text() == '{"lives": 7}'


def test_a_save_that_fails_leaves_the_file_whole_and_the_window_open(ui, pilot, tool, monkeypatch):
    def disk_is_full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", disk_is_full)
    type_lives(pilot, "7\n")
    ui.handle(events.CloseRequested())
    pilot.click("Save")
    assert pilot.find("No space left on device") and tool.undo.dirty and not ui.closed
    assert list(tool.path.parent.iterdir()) == [tool.path] and tool.path.read_text() == '{"lives": 5}'


def test_a_file_that_cannot_be_opened_changes_nothing(ui, pilot, tool, tmp_path):
    type_lives(pilot, "7\n")
    (tmp_path / "bad.json").write_text("{")
    ui.handle(events.FilesDropped((tmp_path / "bad.json",)))
    pilot.click("Discard")
    assert pilot.find("bad.json could not be opened")
    assert tool.data == {"lives": 7} and tool.undo.dirty and tool.document.path == tool.path


@pytest.mark.system("linux", "darwin")
def test_writing_keeps_a_link_and_the_mode(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    sleek.write_whole(link, "é")
    assert link.is_symlink() and real.read_bytes() == "é".encode() and real.stat().st_mode & 0o777 == 0o600


def test_a_refused_number_stays_through_saving_and_is_asked_about(ui, pilot, tool):
    type_lives(pilot, "1,250")
    pilot.key("ctrl+s")
    assert (ui.focused.text, ui.focused.error) == ("1,250", "1,250 could be 1250 or 1.25.")
    ui.handle(events.CloseRequested())
    assert pilot.find("Discard")


def test_saving_asks_before_replacing_what_another_program_wrote(ui, pilot, tool):
    tool.path.write_text('{"lives": 1000}')
    pilot.key("ctrl+s")
    assert json.loads(tool.path.read_text()) == {"lives": 1000}
    pilot.click("Replace")
    assert json.loads(tool.path.read_text()) == {"lives": 5}
    tool.data["lives"] = 6
    pilot.key("ctrl+s")
    assert json.loads(tool.path.read_text()) == {"lives": 6}


def test_a_file_that_is_dropped_under_a_dialog_is_not_opened(ui, pilot, tool):
    other = tool.path.with_name("b.json")
    other.write_text('{"lives": 9}')
    pilot.key("ctrl+shift+s")
    ui.handle(events.FilesDropped((other,)))
    assert (tool.document.path, tool.data) == (tool.path, {"lives": 5})


def test_an_undo_that_the_object_refuses_is_explained_and_stays_to_be_made(ui, pilot):
    class Capped(SimpleNamespace):
        def __setattr__(self, name, value):
            if value > 2:
                raise ValueError("Too many.")
            vars(self)[name] = value

    grid = ui.root.add(sleek.PropertyGrid(ui, Capped(lives=5)))
    type_lives(pilot, "1")
    pilot.key("enter")
    pilot.key("ctrl+z")
    assert pilot.find("Too many.") and grid.undo.can_undo and grid.target.lives == 1
