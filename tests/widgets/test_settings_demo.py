import pytest

import glazier
from glazier_demos import settings


@pytest.fixture
def ui(backend):
    with glazier.create(backend, size=(800, 640), pixels_per_point=1, headless=True) as ui:
        settings.build(ui)
        yield ui


def test_changing_rebinding_applying_and_reverting(ui, pilot):
    screen, status = ui.root.find("settings"), ui.root.find("status")

    def click(*targets):
        for target in targets:
            pilot.click(target)
            ui.update(0.5)

    def sky():
        ui.draw()
        return int(ui.screenshot()[200, 795, :3].sum())

    bright = sky()
    pilot.drag(next(each for each in screen.walk() if isinstance(each, glazier.SleekSlider)), (0, 300))
    click("Low")
    ui.draw()
    assert status.text == "2 unsaved changes" and sky() < bright / 2
    click("Revert")
    assert (sky(), status.text, screen.chosen) == (bright, "Up to date", settings.Settings())

    click("Controls", "Space")
    pilot.key("w")
    assert pilot.find("Forward is now unbound")
    click("Apply")
    assert (screen.applied.jump, screen.applied.forward) == ("w", None)

    for answer, width in (("Go back", 1920), ("Keep", 2560)):
        ui.update(5)
        click("Video", "1920 × 1080", "2560 × 1440", "Apply", answer)
        assert screen.applied.resolution[0] == screen.chosen.resolution[0] == width

    ui.update(5)
    click("Defaults", "Reset everything?")
    assert screen.chosen == settings.Settings() and pilot.find("3 unsaved changes")


def test_a_pad_changes_and_applies(ui, pilot):
    screen = ui.root.find("settings")
    for button in ("right_shoulder", "right", "right", *["down"] * 7, "right", "right", "confirm"):
        pilot.pad(button)
    assert screen.applied != settings.Settings() and screen.applied == screen.chosen
    assert ui.focused is not None


def test_the_language_changes_at_once(ui, pilot, caplog):
    screen = ui.root.find("settings")
    left = screen.tabs.rect.x
    for captions in (("Interface", "English", "Deutsch"), ("Deutsch", "日本語"), ("日本語", "العربية")):
        for caption in captions:
            pilot.click(caption)
            ui.update(0.5)
    assert pilot.find("تغيير واحد غير محفوظ") and screen.is_right_to_left and screen.tabs.rect.x > left
    pilot.click("تراجع")
    assert pilot.find("Up to date") and screen.tabs.rect.x == left and not caplog.records
