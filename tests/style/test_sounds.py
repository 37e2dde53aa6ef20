"""`sound`, `exit-sound` and `ui.on_sound`."""

import pytest

import glazier
import sleek


@pytest.fixture
def heard(ui):
    names = []
    ui.on_sound.connect(names.append)

    def take():
        ui.draw()
        taken, names[:] = names[:], []
        return taken

    return take


def column(ui, *children):
    ui.root.add(ui.create_frame(*children, layout=glazier.Column(gap=8), position=(10, 10)))
    return children


def test_a_button_sounds_once_for_each_state_that_starts(ui, pilot, heard):
    play, locked = column(ui, ui.create_button("Play"), ui.create_button("Locked", enabled=False))
    assert heard() == []
    pilot.click(play)
    assert heard() == ["hover", "press"]
    ui.theme = glazier.Theme.light()
    pilot.click(locked)
    pilot.click(locked)
    assert heard() == ["denied", "denied"]
    pilot.key("tab")
    pilot.key("enter")
    assert heard() == ["focus", "press"]


def test_changes_sound_but_the_state_in_which_something_appears_does_not(ui, pilot, heard):
    toggle, _, _ = column(
        ui,
        ui.create_toggle("Music", value=True),
        sleek.RadioGroup(ui, ["Easy", "Hard"]),
        sleek.Collapsible(ui, "More", ui.create_toggle("Inner")),
    )
    assert heard() == []
    pilot.click(toggle)
    pilot.click(toggle)
    pilot.click("Hard")
    assert heard() == ["hover", "change", "change", "hover", "change"]
    pilot.click("More")
    pilot.advance(0.3)
    assert heard() == ["hover", "press", "open"]


def test_popups_and_dialogs_sound_as_they_open_and_close(ui, pilot, heard):
    (dropdown,) = column(ui, sleek.Dropdown(ui, ["Low", "High"]))
    pilot.click(dropdown)
    assert heard() == ["hover", "press", "open"]
    pilot.click("High")
    assert heard() == ["hover", "press", "close"]
    pilot.leave()
    sleek.Dialog(ui, "Sure?").show()
    assert heard().count("open") == 1
    pilot.key("enter")
    assert {"press", "close"} <= set(heard())


def test_a_sheet_renames_or_silences_them(ui, pilot, heard):
    ui.add_stylesheet(
        'Button:active { sound: "ui/Click.ogg"; } #quiet { sound: none; } .won { sound: fanfare; }'
    )
    loud, quiet = column(ui, ui.create_button("A"), ui.create_button("B", name="quiet"))
    pilot.click(loud)
    pilot.click(quiet)
    assert heard() == ["hover", "ui/Click.ogg"]
    loud.classes.add("won")
    column(ui, *(ui.create_label(classes="won") for _ in range(3)))
    assert heard() == ["fanfare"]
    loud.style["sound"] = "own"
    assert heard() == ["own"]


def test_each_step_of_a_slider_or_a_state_button_sounds(ui, pilot, heard):
    for control in column(ui, ui.create_slider(0.5), sleek.StateButton(ui, ["Low", "High"])):
        control.focus()
        pilot.pad("right")
        for _ in range(2):
            pilot.advance(0.1)
            heard()
            pilot.pad("right")
            assert heard() == ["change"]


def test_a_wheel_sounds_as_a_menu_does(ui, pilot, heard):
    wheel = sleek.RadialMenu(ui, *(sleek.RadialItem(ui, name, enabled=name != "c") for name in "abc"))
    for _ in range(2):
        wheel.open(ui.root)
        pilot.advance(0.3)
        pilot.move("a")
        heard()
        pilot.move("b")
        assert heard() == ["hover"]
        pilot.click("c")
        assert heard() == ["denied"]
        pilot.move("a")
        heard()
        pilot.click("a")
        assert sorted(heard()) == ["close", "press"]


def test_a_step_sounds_only_if_it_changes_the_value(ui, pilot, heard):
    for control, key in zip(
        column(ui, ui.create_slider(0.5), ui.create_int32_field(maximum=1)), ("end", "up"), strict=True
    ):
        control.focus()
        for sounds in (True, False):
            pilot.advance(0.1)
            heard()
            pilot.key(key)
            assert ("change" in heard()) == sounds
