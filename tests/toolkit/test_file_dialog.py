import os
import sys
import threading

import pytest

import sleek


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "sub").mkdir()
    for name in ("Save 10.map", "Save 2.MAP", "notes.txt", ".hidden.map", "sub/deep.map"):
        (tmp_path / name).write_text("x")
    return tmp_path


@pytest.fixture
def ask(ui, folder):
    def ask(mode):
        ui.reduced_motion, ui.pixels_per_point = True, 0.5
        dialog = sleek.FileDialog(ui, mode, path=folder, filters={"Maps": ".map", "All": "*.*"})
        dialog.on_chosen.connect(lambda _, paths: ask.chosen.extend(paths))
        return wait(ui, dialog.show())

    ask.chosen = []
    return ask


def wait(ui, dialog=None):
    for thread in threading.enumerate():
        if thread.name == "glazier-folder":
            thread.join()
    ui.update(0)
    return dialog


def listed(dialog):
    view = next(each for each in dialog.walk() if isinstance(each, sleek.VirtualList))
    return [entry.name for entry in view.items]


def test_it_filters_sorts_and_works_by_pad(ui, pilot, ask, folder):
    dialog = ask("open")
    assert listed(dialog) == ["..", "sub", "Save 2.MAP", "Save 10.map"]
    for button in ("down", "confirm", "down", "confirm"):
        pilot.pad(button)
        wait(ui)
    assert ask.chosen == [folder / "sub" / "deep.map"] and dialog.destroyed


def test_saving_adds_the_suffix_and_asks_before_overwriting(pilot, ask, folder):
    dialog = ask("save")
    pilot.type(" Save 10 \n")
    pilot.key("enter")
    assert not ask.chosen and not dialog.destroyed
    pilot.click("Save")
    pilot.click("Replace")
    assert ask.chosen == [folder / "Save 10.map"] and dialog.destroyed


def test_what_cannot_be_read_or_found_is_said_and_the_dialog_stays(ui, pilot, ask, folder):
    dialog = ask("open")
    (folder / "sub" / "deep.map").unlink()
    (folder / "sub").rmdir()
    pilot.type("su\n")
    wait(ui)
    with pytest.raises(FileNotFoundError) as in_the_systems_words:
        os.scandir(folder / "sub")
    assert pilot.find(f"{folder / 'sub'}: {in_the_systems_words.value.strerror}") and dialog.folder == folder
    pilot.click("Name")
    pilot.type("x" * 300 + "\n")
    assert not ask.chosen and not dialog.destroyed
    pilot.key("escape")
    assert dialog.destroyed


def test_several_files_are_chosen_whatever_their_names(pilot, ask, folder):
    odd = folder / (os.fsdecode(b"z\xff\n.map") if sys.platform == "linux" else "z; 'ü'.map")
    odd.write_text("")
    ask("open_many")
    for key in ("end", "shift+up", "enter"):
        pilot.key(key)
    assert ask.chosen == [folder / "Save 10.map", odd]


def test_a_slow_folder_holds_nothing_up_and_a_later_choice_wins(ui, pilot, ask, folder, monkeypatch):
    dialog, gate, scandir = ask("folder"), threading.Event(), os.scandir
    monkeypatch.setattr(os, "scandir", lambda path: (path == folder or gate.wait(10)) and scandir(path))
    dialog.go_to("sub")
    assert pilot.find(f"Reading {folder / 'sub'}…")
    dialog.go_to(folder)
    gate.set()
    wait(ui)
    pilot.click("New folder")
    pilot.type("made\n")
    wait(ui)
    pilot.click("Choose")
    assert ask.chosen == [folder / "made"]
