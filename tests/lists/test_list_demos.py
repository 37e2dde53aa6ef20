"""The inventory and the server browser, played from start to end."""

import pytest

import glazier
from glazier.testing import Pilot
from glazier_demos import inventory, server_browser


@pytest.fixture
def ui(backend):
    with glazier.create(backend, size=(1280, 720), pixels_per_point=1, headless=True) as ui:
        yield ui


def test_the_inventory(ui):
    inventory.build(ui)
    pilot, find = Pilot(ui), ui.root.find
    worn, pack, chest, hotbar, chat = map(find, ("worn", "pack", "chest", "hotbar", "chat"))
    pilot.drag(chest.slots[0], worn.slots[0])
    assert (worn[0].name, chest[0].name, find("Defence").value) == ("Crown of the north", "Warden's helm", 59)
    pilot.drag(pack.slots[0], worn.slots[2])
    pilot.drag(pack.slots[0], hotbar.slots[5])
    assert (pack[0].name, worn[2], hotbar[5]) == ("Yew longbow", None, None)

    pack.slots[2].focus()
    pilot.pad("x")
    assert (worn[2].name, pack[2]) == ("Trail boots", None)
    for button in ("left", "left", "down", "x", "confirm", *["right"] * 10, "confirm"):
        pilot.pad(button)
    assert (find("Health").value, chest[6].count) == (76, 11)

    pilot.click("Take all")
    assert not any(chest.items)
    assert pack[16].count == 7
    pilot.drag(pack.slots[16], "merchant")
    assert find("purse").text == "2,260 gold"
    pilot.click(chat.field)
    pilot.type("<i>rich\n")
    assert (
        chat.lines[-2].markup == f"Sold <b>{glazier.escape('Amethyst')}</b> for {glazier.escape('980')} gold."
    )
    assert chat.lines[-1].markup.endswith(glazier.escape("<i>rich"))
    pilot.advance(0)
    assert ui.screenshot()[..., :3].std() > 20


@pytest.mark.parametrize(("demo", "corner"), [(inventory, "hotbar"), (server_browser, "Join")])
def test_a_small_window_still_holds_everything(backend, demo, corner):
    with glazier.create(backend, size=(960, 540), pixels_per_point=1, headless=True) as ui:
        demo.build(ui)
        pilot = Pilot(ui)
        pilot.move(corner)
        assert pilot.find(corner).hovered


def test_the_server_browser(ui):
    server_browser.build(ui)
    pilot, table = Pilot(ui), ui.root.find("servers")

    def results():
        table.finish()
        return table.body.items

    assert len(results()) == 100_000
    pilot.click(next(each for each in table.walk() if getattr(each, "text", "") == "Ping"))
    assert results() == sorted(table.items, key=lambda server: server.ping)

    pilot.click("Search servers")
    pilot.type(" WOLVES")
    pilot.click("Not full")
    pilot.click("mode")
    pilot.type("ar\n")
    expected = [s for s in table.items if "Wolves" in s.name and s.mode == "Arena" and s.players < s.capacity]
    assert results() == sorted(expected, key=lambda server: server.ping)
    assert ui.root.find("total").text == f"{len(expected):,} of 100,000 servers"

    pilot.click(table.body.rows[2])
    pilot.key("end")
    slowest = results()[-1]
    assert ui.root.find("chosen").text == slowest.name
    was = slowest.favourite
    pilot.click("Favourite")
    assert (slowest.favourite, results()[-1], table.selected_items) == (not was, slowest, [slowest])
    pilot.click("Join")
    pilot.advance(0)
    assert pilot.find(f"Joining {slowest.name}")
    assert ui.stats.elements < 500

    pilot.click("Search servers")
    pilot.type("zzz")
    assert (results(), pilot.find("Join").enabled) == ([], False)
    assert pilot.find("No server matches")
