import sys
from types import SimpleNamespace

import pytest

import sleek
from glazier import Column
from sleek import Command, UndoStack


def test_steps_come_back_in_order_and_dirty_follows_the_saved_one():
    undo, thing = UndoStack(limit=2), SimpleNamespace(x=0)
    undo.assign(thing, "x", 1)
    undo.mark_saved()
    undo.assign(thing, "x", 2)
    undo.assign(thing, "x", 3)
    assert undo.dirty and undo.undo() and undo.undo() and not undo.undo()
    assert thing.x == 1 and not undo.dirty
    undo.assign(thing, "x", 7)
    assert undo.dirty and not undo.can_redo


def test_a_group_is_one_step_and_all_or_nothing():
    undo, thing = UndoStack(), SimpleNamespace(x=0, y=0)
    with pytest.raises(ZeroDivisionError), undo.group("Broken"):
        undo.assign(thing, "x", 1)
        undo.do("Divide", lambda: 1 / 0, print)
    assert thing.x == 0 and not undo.can_undo
    with undo.group("Move"):
        undo.push("Fails", undo=lambda: 1 / 0, redo=print)
        undo.assign(thing, "y", 2)
    with pytest.raises(ZeroDivisionError):
        undo.undo()
    assert thing.y == 2 and undo.undo_title == "Move"


def test_a_shortcut_works_from_a_field_which_commits_first(ui, pilot):
    field, saved = ui.root.add(ui.create_int32_field(5)), []
    Command(ui, "Save", lambda: saved.append(field.value), shortcut="Ctrl+S")
    Command(ui, "All", lambda: saved.append("all"), shortcut=("ctrl+a", "4"))
    field.focus()
    pilot.key("ctrl+a")
    pilot.type("42")
    assert pilot.key_down("ctrl+s")
    pilot.advance(1)
    assert saved == [42] and ui.focused is field


def test_ctrl_is_cmd_on_macos(ui, pilot, monkeypatch):
    ran = []
    command = Command(ui, "Save", lambda: ran.append(1), shortcut="ctrl+shift+s")
    monkeypatch.setattr(sys, "platform", "darwin")
    pilot.key("meta+shift+s")
    assert ran == [1] and command.shortcut == "Cmd+Shift+S"


def test_shortcuts_keep_to_their_element_and_stay_out_of_dialogs(ui, pilot):
    button, ran = ui.root.add(ui.create_button("In")), []
    Command(ui, "Inner", lambda: ran.append("inner"), shortcut="del", within=button)
    Command(ui, "Outer", lambda: ran.append("outer"), shortcut="del")
    Command(ui, "Off", lambda: ran.append("off"), shortcut="del", enabled=False)
    for step in (ui.root.blur, button.focus, button.destroy, sleek.Dialog(ui, "Wait").show):
        step()
        pilot.key("delete")
    assert ran == ["outer", "inner", "outer"]
    with pytest.raises(ValueError, match="ctrl"):
        Command(ui, "Bad", print, shortcut="crtl+s")


@pytest.fixture
def app(ui):
    app = SimpleNamespace(x=0, undo=UndoStack())

    def twice():
        app.undo.assign(app, "x", app.x + 1)
        app.undo.assign(app, "x", app.x + 1)

    app.add = Command(ui, "Add twice", twice, undo=app.undo)
    app.grid = Command(ui, "Élan grid", lambda: None, checked=False, shortcut="ctrl+g")
    back, again = Command.undo_and_redo(ui, app.undo)
    ui.root.layout = Column()
    ui.root.add(
        sleek.MenuBar(ui, {"Edit": [back, again, None, {"More": lambda: [app.add]}], "View": [app.grid]})
    )
    app.bar = ui.root.add(sleek.Toolbar(ui, back, None, app.grid))
    return app


def test_menus_and_buttons_follow_their_commands(pilot, app):
    assert not pilot.find("Undo").enabled
    for caption in ("Edit", "More", "Add twice"):
        pilot.click(caption)
    assert app.x == 2
    pilot.click("Undo Add twice")
    assert app.x == 0
    pilot.click("Edit")
    pilot.move("View")
    pilot.click("Élan grid")
    assert app.grid.checked
    pilot.click("View")
    pilot.key("ctrl+g")
    assert not app.grid.checked


def test_keys_walk_the_menu_bar_and_focus_goes_back(ui, pilot, app):
    field = ui.root.add(ui.create_string_field())
    field.focus()
    for key in ("alt+e", "left", "enter"):
        pilot.key(key)
    assert app.grid.checked and ui.focused is field


def test_the_palette_finds_by_initials_accents_and_menu(ui, pilot, app):
    pilot.advance()
    elements = ui.stats.elements
    for query in ("at", "elan", "view gr", "undo", "zzz"):
        palette = sleek.CommandPalette(ui).show()
        pilot.type(query + "\n")
        assert palette.destroyed == (query != "zzz")
        assert (app.x, app.grid.checked) == {"at": (2, False), "elan": (2, True), "view gr": (2, False)}.get(
            query, (0, False)
        )
    pilot.key("escape")
    pilot.advance(1)
    assert palette.destroyed and ui.stats.elements == elements
