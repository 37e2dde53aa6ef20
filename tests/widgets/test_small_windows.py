"""Widgets and the demos' screens stay usable in a small window."""

import pytest

import glazier
import sleek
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


@pytest.mark.parametrize("size", [(360, 640), (320, 180)])
def test_the_on_screen_keyboard_holds_all_its_keys(backend, size):
    with glazier.create(backend, size=size, pixels_per_point=1, headless=True) as ui:
        pilot = Pilot(ui)
        ui.root.add(ui.create_string_field(position=(80, 20))).focus()
        pilot.pad("confirm")
        pilot.advance(0.3)
        keyboard = pilot.find("p").parent.parent
        right, bottom = keyboard.to_window(keyboard.rect[2:])
        assert right <= size[0] and bottom <= size[1]
        for key in map(pilot.find, ("p", "Done")):
            x, y = key.to_window(key.rect[2:])
            assert x < right and y < bottom


@pytest.mark.parametrize("size", [(480, 270), (320, 180)])
def test_a_wheel_that_shrinks_stays_about_its_point(backend, size):
    with glazier.create(backend, size=size, pixels_per_point=1, headless=True) as ui:
        pilot, (x, y) = Pilot(ui), (size[0] / 2, size[1] / 2)
        wheel = sleek.RadialMenu(ui, *(sleek.RadialItem(ui, name) for name in "ABCD"))
        pilot.move((x, y))
        wheel.open(ui.root)
        pilot.advance(0.3)
        pilot.move((x + 1, y))
        assert wheel.to_window([side / 2 for side in wheel.rect[2:]]) == pytest.approx((x, y), abs=0.5)
        assert wheel.highlighted is None


@pytest.mark.parametrize("sentences", [8, 40])
def test_a_long_toast_stays_in_the_window(backend, sentences):
    with glazier.create(backend, size=(320, 180), pixels_per_point=1, headless=True) as ui:
        pilot = Pilot(ui)
        toast = sleek.Toast(ui, "A long message that goes on. " * sentences).show()
        pilot.advance(0.5)
        text = pilot.find(toast.message)
        assert toast.rect.y >= 0 and toast.rect.y + toast.rect.height <= 180
        assert text.rect.y >= toast.rect.y and (text.parent.max_scroll_offset[1] > 0) == (sentences > 8)
        pilot.wheel(toast, dy=50)
        pilot.advance(0.5)
        assert text.rect.y + text.rect.height <= toast.rect.y + toast.rect.height
        assert not pilot.key("tab")
