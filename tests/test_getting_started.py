"""The first screen of the manual is short, and all of it works."""

import re
from pathlib import Path
from unittest import mock

import pytest

import glazier
import sleek
from glazier import escape
from glazier.testing import Pilot

PAGE = Path(__file__).parent.parent / "docs" / "getting-started.md"
(LISTING,) = re.findall(r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.S)


@pytest.fixture
def ui(backend):
    with mock.patch("glazier.run") as run:
        exec(LISTING, {})
    with glazier.create(backend, size=run.call_args.kwargs["size"], pixels_per_point=1, headless=True) as ui:
        run.call_args.args[0](ui)
        yield ui


def the(ui, kind):
    (widget,) = (element for element in ui.root.walk() if isinstance(element, kind))
    return widget


def test_it_is_under_forty_readable_lines():
    lines = LISTING.splitlines()
    assert len(lines) < 40  # blank ones, imports and the call of run included
    assert max(map(len, lines)) <= 100
    assert ";" not in LISTING


def test_it_fits_its_window(ui):
    x, y, width, height = ui.root.children[0].rect
    assert x > 0 and y > 0 and x + width < ui.size[0] and y + height < ui.size[1]
    assert len(the(ui, sleek.InventoryGrid).slots) == 40


def test_a_player_drags_chats_and_changes_a_setting(ui):
    pilot, bag, chat = Pilot(ui), the(ui, sleek.InventoryGrid), the(ui, sleek.ChatLog)
    before = ui.screenshot()

    pilot.drag("Sword", bag.slots[39])
    assert (bag[0], bag[39].name) == (None, "Sword")

    pilot.click("Say something")
    pilot.type("On my way\n")
    assert chat.lines[-1].markup == f"<b>{escape('You')}:</b> {escape('On my way')}"
    assert chat.field.text == ""

    pilot.click("High")
    pilot.click("Low")
    assert the(ui, sleek.Dropdown).value == "Low"
    assert chat.lines[-1].markup == escape("Quality is now Low.")

    pilot.leave()
    x, y = map(round, bag.slots[39].rect[:2])
    assert (ui.screenshot() != before)[y + 8 : y + 44, x + 8 : x + 44].any()
