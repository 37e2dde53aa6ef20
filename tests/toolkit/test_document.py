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
