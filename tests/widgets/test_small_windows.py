"""The demos' screens stay usable in a small window."""

import glazier
from glazier.testing import Pilot
from glazier_demos import server_browser, settings


def test_settings_can_be_changed_and_applied(backend):
    with glazier.create(backend, size=(480, 360), pixels_per_point=1, headless=True) as ui:
        settings.build(ui)
        pilot = Pilot(ui)
        for caption in ("Audio", "Video", "Low", "Apply"):
            pilot.click(caption)
        assert ui.root.find("settings").applied.quality == "Low"


def test_a_server_can_be_joined(backend):
    with glazier.create(backend, size=(640, 420), pixels_per_point=1, headless=True) as ui:
        server_browser.build(ui)
        pilot, heard = Pilot(ui), []
        pilot.find("Join").on_clicked.connect(heard.append)
        pilot.click("Join")
        assert len(heard) == 1
