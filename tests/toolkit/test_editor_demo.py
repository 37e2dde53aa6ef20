import json
import logging

import pytest

import glazier
from glazier import events
from glazier.testing import Pilot
from glazier_demos import editor
from glazier_demos._level import TILES, Level, island
from real_window import RealWindow


@pytest.fixture
def layout(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))  # for a real window, on Linux
    monkeypatch.setattr("platformdirs.user_config_path", lambda name, **_: tmp_path / name)
    (tmp_path / "glazier").mkdir()
    yield tmp_path / "glazier" / "editor-layout.json"
    logging.getLogger("glazier").setLevel(logging.NOTSET)


def test_a_session_of_editing_saving_and_coming_back(backend, layout, tmp_path):
    layout.write_text('{"version": 1, "docked": {"areas": 3}}')
    with glazier.create(backend, size=(1100, 660), pixels_per_point=0.5, headless=True) as ui:
        app, pilot = editor.build(ui), Pilot(ui)
        ui.reduced_motion = True
        assert any("docked.areas: expected a list" in line.text for line in app.dock.panes["Log"].lines)
        house, (x, y) = app.chosen(), app.view.rect.center
        start, fresh = house.position, app.level.dump()
        pilot.drag((x, y), (x + 48, y))
        assert house.position == (start[0] + 2, start[1])
        pilot.key("2")
        pilot.drag((x, y), (x, y + 48))
        assert TILES[app.level.tiles[start[1] + 1, start[0]]] == "Water"
        pilot.drag(next(it for it in app.tree.walk() if getattr(it, "text", "") == house.name), "Island")
        assert house.parent.name == "Island"
        pilot.key("delete")
        assert app.chosen() is None and sum(1 for _ in app.level.world.walk()) == 9_999
        for _ in range(4):
            pilot.key("ctrl+z")
        assert app.level.dump() == fresh and ui.title == "Untitled – Map editor"
        pilot.key("ctrl+y")
        pilot.drag("Frame times", (100, 45))
        ui.handle(events.CloseRequested())
        pilot.key("enter")
        pilot.type(f"{tmp_path / 'one'}\n")
        assert ui.closed
    assert json.loads(layout.read_text())["docked"]["areas"][0]["panes"] == ["Scene", "Frame times"]
    assert Level.load(tmp_path / "one.map").things_at(house.position)[-1].name == house.name


def test_maps_are_read_as_people_save_them_or_refused(tmp_path):
    path, text = tmp_path / "a.map", island(200).dump()
    for encoding in ("utf-8-sig", "utf-16"):
        path.write_text(text + "\r\n", encoding)
        assert Level.load(path).dump() == text
    for damaged in ("", "[]", "[" * 100_000, text[:-9], text.replace("[96, 72]", "[960, 72]")):
        path.write_text(damaged)
        with pytest.raises(ValueError, match="not a map"):
            Level.load(path)


@pytest.mark.system("linux")
def test_in_a_real_window_it_edits_sleeps_and_asks_before_closing(backend, layout):
    with RealWindow(["-m", "glazier", "demo", "editor"], backend) as window:
        window.key("F2")
        window.type("Inn")
        window.key("Return")
        window.until("ui.title.startswith('Untitled *')")
        window.until("ui.idle_time is None")
        window.request_close()
        window.until("ui.focused and ui.focused.text == 'Save'")
        window.key("Left")
        window.key("Left")
        assert window.finish("key", "Return") == 0


def test_a_house_that_is_moved_into_a_wood_is_seen_and_can_be_picked(backend, layout):
    with glazier.create(backend, size=(700, 400), headless=True) as ui:
        app, pilot = editor.build(ui), Pilot(ui)
        house = app.chosen()
        oak = next(it for it in app.level.world.walk() if it.name == "Oak 1")
        app.undo.assign(house, "position", oak.position)
        app.look()
        pilot.click(app.view)
        pilot.advance()
        x, y = map(int, app.view.rect.center)
        roof = ui.screenshot()[y - 6, x]
        assert app.chosen() is house and tuple(roof[:3]) == (0xC2, 0x51, 0x3F)
