"""What holds for all the tool widgets alike."""

import random

import glazier
import sleek
from glazier import Column, Theme
from glazier.accessibility.description import describe, is_exposed
from glazier.testing import Pilot

MARKUP = "<b>x</b>\nAdmin"
KEYS = (
    *(
        "up",
        "down",
        "left",
        "right",
        "enter",
        "escape",
        "tab",
        "space",
        "f2",
        "f10",
        "menu",
        "5",
        "backspace",
    ),
    *("ctrl+z", "ctrl+y", "ctrl+p", "ctrl+tab", "alt+down"),
)


def first_data():
    return {"speed": 1.5, "name": MARKUP, "on": True, "at": (1, 2), "tags": ["a", "b"], "color": (9, 9, 9)}


def build(ui):
    data, undo = first_data(), sleek.UndoStack()
    find = sleek.Command(ui, "Find", lambda: sleek.CommandPalette(ui).show(), shortcut="ctrl+p")
    commands = [*sleek.Command.undo_and_redo(ui, undo), find]
    tree = sleek.Tree(ui, ["World"], lambda it: [MARKUP, "Hill"] if it == "World" else ())
    tree.configure(on_renamed=lambda *_: None, on_moved=lambda *_: None).expand("World")
    console = sleek.Console(ui)
    console.add_line(MARKUP)
    dock = sleek.Dock(ui, {"Scene": tree, "Fields": sleek.PropertyGrid(ui, data, undo=undo)})
    dock.add_pane("Log", console, "down", "Scene", share=0.5)
    ui.root.layout = Column()
    ui.root.extend((sleek.MenuBar(ui, {"Edit": commands}), sleek.Toolbar(ui, *commands), dock))
    return data, undo


def test_every_theme_styles_them_and_text_stays_text(ui, pilot, caplog):
    build(ui)
    pictures = set()
    for theme in (Theme.dark, Theme.light, Theme.high_contrast, Theme.pixel_art, Theme.compact, Theme.bare):
        ui.theme = theme()
        ui.update(1)
        pictures.add(ui.screenshot().tobytes())
    assert len(pictures) == 6 and not caplog.records and not ui.needs_frame
    assert not any(getattr(each, "allow_rich_text", False) and each.visible for each in ui.root.walk())


def test_a_screen_reader_is_told_what_each_control_is(ui, pilot):
    build(ui)
    pilot.advance()
    told = [describe(each.__node__) for each in ui.root.walk() if is_exposed(each.__node__)]
    assert {(each.role, each.name) for each in told} >= {
        ("menuitem", "Edit"), ("button", "Undo"), ("tab", "Scene"), ("tabpanel", "Log"), ("treeitem", "Hill"),
        ("spinbutton", "At Y"), ("checkbox", "On"), ("textbox", "Tags 1"),
    }  # fmt: skip
    assert next(each for each in told if each.name == "World").expanded


def test_whatever_the_player_does_can_be_undone(backend):
    with glazier.create(backend, size=(600, 400), pixels_per_point=0.5, headless=True) as ui:
        (data, undo), pilot, dice = build(ui), Pilot(ui), random.Random(3)

        def somewhere():
            return dice.choice([each for each in ui.root.walk() if each.focusable]).rect.center

        dock, edits = ui.root.children[-1], []
        layout = dock.save()
        dock.panes["Fields"].on_edited.connect(lambda _, path: edits.append(path))
        for step in range(120):
            if step % 10 == 0:
                dock.restore(layout)  # or floating panes soon cover the fields
            pilot.drag(somewhere(), somewhere()) if dice.random() < 0.3 else pilot.click(somewhere())
            pilot.key(dice.choice(KEYS))
        ui.root.blur()
        ui.root.cancel_input()
        assert len(edits) > 3
        while undo.undo():
            pass
        assert data == first_data()
