"""Screens that are built again when their file is saved."""

import importlib.util
from types import SimpleNamespace

import pytest

import sleek

SCREEN = """
from glazier import Column, ref

GAP = 4
WIDE_GAP = GAP * 2
builds = []
runs = [*globals().get("runs", ()), 1]


def title():
    return "Shop"


def screen(ui, game):
    builds.append(1)
    rows = ui.create_scroll_view(*map(ui.create_label, 'x' * 50), layout=Column(), size=(99, 80))
    return ui.create_box(
        ui.create_label(lambda: title()),
        ui.create_string_field(ref(game, "name"), name="bound"),
        ui.create_string_field(placeholder="Search"),
        ui.create_string_field("default", name="untouched"),
        rows.configure(name="rows"),
        layout=Column(gap=WIDE_GAP),
    )
"""


@pytest.fixture
def live(ui, pilot, tmp_path):
    path = tmp_path / "screen.py"
    path.write_text(SCREEN)
    spec = importlib.util.spec_from_file_location("screen", path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    game = SimpleNamespace(name="Ada")

    def save(*changes):
        source = SCREEN
        for old, new in changes:
            source = source.replace(old, new)
        path.write_text(source)
        ui.update(0.3)
        pilot.advance(0)

    view = ui.root.add(sleek.View(ui, module.screen, game, watch=True))
    return SimpleNamespace(view=view, module=module, game=game, save=save, path=path)


def test_saving_rebuilds_and_keeps_focus_scroll_and_typed_text(ui, pilot, live):
    old = live.view.screen
    old.find("rows").scroll_offset = (0, 120)
    pilot.click("Search")
    pilot.type("swrd")
    pilot.key("left")
    pilot.key("left")
    live.save(
        ("GAP = 4", "GAP = 1"),
        ('"Shop"', '"Smith"'),
        ('"default"', '"fresh"'),
        ("ui.create_label(lambda", 'ui.create_string_field(placeholder="New"), ui.create_label(lambda'),
    )
    pilot.type("o")
    new = live.view.screen
    assert old.destroyed and new.layout.gap == 2 and pilot.find("Smith")
    assert [pilot.find(name).text for name in ("Search", "New", "untouched")] == ["sword", "", "fresh"]
    assert new.find("rows").scroll_offset == (0, 120)
    assert (live.module.builds, live.module.runs) == ([1, 1], [1])
    live.game.name = "Bo"
    assert pilot.find("Bo") is new.find("bound")


@pytest.mark.parametrize(
    ("change", "told"),
    [
        (("def title():", "def title(:"), "screen.py:10\nSyntaxError"),
        (("layout=Column(gap", "layuot=Column(gap"), "Did you mean 'layout'"),
        (("lambda: title()", "lambda: titel()"), "NameError: name 'titel'"),
        (("    return ui.create_box(", "    ui.create_box("), "must return an element"),
    ],
)
def test_a_mistake_keeps_the_old_screen_and_is_shown_until_mended(ui, pilot, live, caplog, change, told):
    old, before = live.view.screen, ui.screenshot()
    live.save(('"Shop"', '"Smith"'), change)
    assert live.view.screen is old and pilot.find("Shop")
    assert told in caplog.text and str(live.path) in caplog.text
    assert (ui.screenshot()[-5] != before[-5]).any()
    live.save(('"Shop"', '"Smith"'))
    assert live.view.error is None and pilot.find("Smith")
    assert (ui.screenshot()[-5] == before[-5]).all()


def test_only_what_can_be_found_again_can_be_watched(ui):
    with pytest.raises(TypeError, match="top of its file"):
        sleek.View(ui, lambda ui: ui.create_box(), watch=True)


def test_building_again_waits_for_a_press(ui, pilot):
    got = []
    view = ui.root.add(sleek.View(ui, lambda ui: ui.create_button("Go", on_clicked=lambda _: got.append(1))))
    old = view.screen
    pilot.pointer_down("Go")
    view.rebuild()
    pilot.advance()
    pilot.pointer_up()
    pilot.advance()
    assert got == [1] and old.destroyed


def test_saving_waits_for_a_drag(ui, pilot, live):
    old = live.view.screen
    pilot.pointer_down("bound")
    live.save(('"Shop"', '"Smith"'))
    assert live.view.screen is old
    pilot.pointer_up()
    pilot.advance(0.3)
    assert pilot.find("Smith")


def test_a_function_that_is_renamed_is_an_error(live):
    live.save(("def screen", "def shop"))
    assert "no longer defines 'screen'" in str(live.view.error)
    live.save()
    assert live.view.error is None
