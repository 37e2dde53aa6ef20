"""Named actions, their glyphs, and rebinding them."""

import json

import numpy as np
import pygame
import pytest

import glazier
from glazier import events
from sleek import InputGlyph, InputMap, RebindingScreen, binding_of

DEFAULTS = {
    "jump": ["space", "pad_confirm"],
    "fire": ["Mouse Left", "right_trigger"],
    "left": ["a", "left_stick_left"],
    "right": ["d", "left_stick_right"],
    "next_weapon": "wheel_down",
}


@pytest.fixture
def controls(ui):
    return InputMap(ui, DEFAULTS)


def test_an_action_is_down_while_any_of_its_inputs_is(pilot, controls):
    heard = []
    controls.on_pressed.connect(heard.append)
    controls.on_released.connect(lambda action: heard.append(f"no {action}"))
    pilot.pointer_down((5, 5))
    pilot.trigger(0.8)
    pilot.pointer_up()
    pilot.trigger(0.4)
    assert controls.is_down("fire") and controls.strength("fire") == 0.4
    pilot.send(events.PadRemoved())
    pilot.key_down("space")
    pilot.send(events.FocusLost())
    assert heard == ["fire", "no fire", "jump", "no jump"]
    with pytest.raises(LookupError, match="Did you mean 'jump'"):
        controls.is_down("jmup")


def test_an_axis_reads_keys_and_the_stick(pilot, controls):
    read = []
    for x in (0.2, 0.65, -1, 0):
        pilot.stick(x, 0)
        read.append(controls.axis("left", "right"))
    pilot.key_down("a")
    assert [*read, controls.axis("left", "right")] == pytest.approx([0, 0.5, -1, 0, -1])


def test_each_step_of_the_wheel_is_a_press_that_lasts_through_an_update(ui, pilot, controls):
    heard = []
    controls.on_pressed.connect(heard.append)
    pilot.wheel(dy=1)
    pilot.wheel(dy=1)
    ui.update(1.0)
    assert controls.is_down("next_weapon") and len(heard) == 2
    ui.update(0.0)
    assert not controls.is_down("next_weapon")


def test_what_the_ui_uses_fires_nothing_and_what_wvalue_for_ref_is_released(ui, pilot, controls):
    pilot.key_down("a")
    ui.root.add(ui.create_box(ui.create_button("Resume"), modal=True))
    pilot.key_down("space")
    pilot.key_up("a")
    pilot.trigger(0.5)
    assert not any(map(controls.is_down, controls.actions)) and controls.strength("fire") == 0


def test_conflicts_leave_out_groups_and_what_the_defaults_share(ui):
    actions = {"use": "e", "talk": "e", "jump": "space", "brake": "b"}
    controls = InputMap(ui, actions, groups={"Walking": ["use", "talk", "jump"], "Driving": ["brake"]})
    assert controls.rebind("brake", "b", "space") == () and controls.conflicts() == {}
    controls.bind("use", "space")
    assert controls.conflicts() == {"space": ("use", "jump")}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_saved_map_opens_with_unknown_and_missing_actions(controls, tmp_path, encoding):
    file = tmp_path / "saves" / "controls.json"
    assert not controls.load(file)
    controls.bind("left", "q")
    controls.save(file)
    saved = {"version": 1, "bindings": {"Jump": [" Left Shift "], "fire": [], "grapple": ["pad_paddle"]}}
    file.write_text(json.dumps(saved, indent=1), encoding, newline="\r\n")
    assert controls.load(file)
    assert [controls.bindings(each)[:1] for each in ("jump", "fire", "left")] == [("left_shift",), (), ("a",)]
    controls.save(file)
    assert json.loads(file.read_text())["bindings"]["grapple"] == ["pad_paddle"]
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize(("text", "cause"), [
    ('{"version": 1, "bindings": {"jump": ["q"], "fire": ["mouse_lft"]}}', "fire.*Did you mean 'mouse_left'"),
    ('{"version": 1, "bindings": {"jump": 7}}', "'jump': expected inputs"),
    ('{"version": 2, "bindings": {}}', "version is 2"),
    ('{"version": 1, "bind', "line 1 column"),
    ("[]", "expected an object"),
    ("[" * 100_000, "cannot be read"),
], ids=range(6))  # fmt: skip
def test_a_damaged_map_names_the_cause_and_changes_nothing(controls, text, cause):
    before = controls.to_json()
    with pytest.raises(glazier.AssetError, match=cause):
        controls.load_json(text)
    assert controls.to_json() == before


def test_binding_of_takes_pygames_own_events():
    presses = {
        "w": (pygame.KEYDOWN, {"key": pygame.K_w}),
        "mouse_right": (pygame.MOUSEBUTTONDOWN, {"button": 3}),
        "wheel_up": (pygame.MOUSEWHEEL, {"x": 0, "y": 1}),
        "pad_cancel": (pygame.CONTROLLERBUTTONDOWN, {"button": 1}),
        "pad_right_trigger": (pygame.CONTROLLERAXISMOTION, {"axis": 5, "value": 30000}),
        "pad_right_stick_up": (pygame.CONTROLLERAXISMOTION, {"axis": 3, "value": -32768}),
        None: (pygame.KEYUP, {"key": pygame.K_w}),
    }
    assert [binding_of(pygame.event.Event(*each)) for each in presses.values()] == list(presses)
    assert binding_of("w") is None


def test_a_pad_alone_rebinds_to_a_trigger_and_a_stick(ui, pilot, controls):
    screen = ui.root.add(RebindingScreen(ui, controls, keys=0, size_scale=(1, 1)))
    for button in ("down", "confirm", "right_trigger"):
        pilot.pad(button)
    assert controls.bindings("jump") == ("space", "pad_right_trigger")
    assert controls.bindings("fire") == ("mouse_left", "pad_confirm")
    pilot.find("Fire is now Pad A.")
    pilot.pad("confirm")
    for y in (0.4, 1, 0.9, 0):
        pilot.stick(0, y)
    assert controls.bindings("jump")[1] == "pad_left_stick_down" and ui.focused is screen.find("jump-pad1")
    pilot.pad("y")
    assert controls.bindings("jump") == ("space",)


def test_the_pointer_rebinds_to_the_wheel_and_resets(ui, pilot, controls):
    screen = ui.root.add(RebindingScreen(ui, controls, size_scale=(1, 1)))
    pilot.click(screen.find("jump-key1"))
    pilot.wheel(dy=-1)
    assert controls.bindings("jump") == ("wheel_up", "pad_confirm")
    pilot.click("Reset all")
    pilot.advance(0.5)
    pilot.click()
    assert screen.find("jump-key1").value == "space"
    screen.destroy()
    controls.bind("jump", "j")


def test_a_glyph_follows_the_device_the_make_of_pad_and_the_binding(ui, pilot, controls):
    glyph = ui.root.add(InputGlyph(ui, "jump", "<b>Jump"))

    def assert_shows(binding):
        glyph.action = "jump"
        shown = ui.screenshot()
        glyph.action = binding
        assert np.array_equal(shown, ui.screenshot())
        glyph.action = "jump"
        return shown.tobytes()

    pictures = {assert_shows("space")}
    for kind in ("xbox", "playstation", "nintendo"):
        pilot.plug_in(kind)
        pilot.pad("start")
        pictures.add(assert_shows("pad_confirm"))
    controls.bind("jump", ["<", "left_shoulder"])
    pictures.add(assert_shows("left_shoulder"))
    pilot.key("z")
    pictures.add(assert_shows("<"))
    assert len(pictures) == 6
    pilot.advance()
    pilot.click((300, 200))
    pilot.advance()
    assert ui.stats.shaped == 0
    with pytest.raises(ValueError, match="no action or input 'jmup'"):
        InputGlyph(ui, "jmup")


def test_tab_is_the_games_when_it_is_bound_and_nothing_has_focus(ui, pilot, controls):
    first, second = (ui.root.add(ui.create_button(caption)) for caption in "AB")
    controls.bind("jump", "tab")
    pilot.key_down("tab")
    assert controls.is_down("jump") and ui.focused is None
    pilot.key_up("tab")
    first.focus()
    assert pilot.key("tab") and ui.focused is second


def test_usual_spellings_of_keys_are_bound_and_a_chord_is_refused(controls):
    controls.bind("jump", ["Esc", "return", "Shift", "Page Up", "+"])
    assert controls.bindings("jump") == ("escape", "enter", "left_shift", "page_up", "+")
    with pytest.raises(ValueError, match="not a chord"):
        controls.bind("jump", "Ctrl + S")


def test_key_names_are_translated_apart_from_the_games_words(ui, tmp_path):
    folder = tmp_path / "de" / "LC_MESSAGES"
    folder.mkdir(parents=True)
    entries = 'msgid "Home"\nmsgstr "Dorf"\n\nmsgctxt "key"\nmsgid "Space"\nmsgstr "Leertaste"\n'
    (folder / "messages.po").write_text(entries)
    ui.translations, ui.locale = glazier.Translations(tmp_path), "de"
    assert [ui.input_prompts.caption(key) for key in ("space", "home")] == ["Leertaste", "Home"]


def test_a_misspelled_key_among_the_defaults_is_refused(ui):
    with pytest.raises(ValueError, match=r"InputMap.jump: there is no key 'spcae'. Did you mean 'space'"):
        InputMap(ui, {"jump": "spcae"})
