"""The glass demo, used as a visitor would, and the manual's table."""

import re
from pathlib import Path

import glazier
from glazier.scene.glass.material import GLASS_PROPERTIES
from glazier.testing import Pilot
from glazier_demos import glass


def test_everything_in_the_demo_responds(backend):
    with glazier.create(backend, size=(1280, 720), pixels_per_point=0.25, headless=True) as ui:
        glass.build(ui)
        pilot, lens = Pilot(ui), ui.root.find("lens")
        before = ui.screenshot()
        x, y, width, height = lens.rect
        pilot.drag(lens, (x + width / 2 - 40, y + height / 2 + 200))
        assert lens.translate == (-40, 200)
        pilot.click(ui.root.find("tune"))
        ui.update(3.0)
        assert ui.root.find("sidebar").translate[0] < -glass.SIDEBAR_WIDTH
        for choice in ("Night", "Scene backdrop on or off", "Show a dialog"):
            pilot.click(ui.root.find("more"))
            pilot.click(choice)
        ui.update(1.0)
        assert ui.screenshot().mean() < before.mean()
        button = pilot.find("Fade away")
        pilot.click(button)
        ui.update(1.0)
        assert button.destroyed


def test_the_demo_and_the_manual_cover_every_property():
    manual = Path(__file__).parents[2].joinpath("docs", "glass.md").read_text("utf-8")
    documented = set(re.findall(r"^\| `([a-z-]+)` \|", manual, re.MULTILINE))
    names = {entry.name.removeprefix("--glass-"): entry for entry in GLASS_PROPERTIES}
    assert set(names) <= documented
    assert {name for name, entry in names.items() if entry.eases} - {"lens"} == {
        row[1] for row in glass.PARAMETERS
    }
