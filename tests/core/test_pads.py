"""Triggers, sticks, the active device and typing with a pad."""

import pytest

import glazier
from glazier import Column, events
from glazier.accessibility.description import describe


class Wheel(glazier.SleekWrapper, takes_focus=True):
    def __init__(self, ui):
        super().__init__(ui, size=(50, 50))
        self.heard = []

    def handle_stick(self, event):
        self.heard.append(event.angle)
        return True

    def handle_pad(self, event):
        self.heard.append(event.button)
        return True


def test_a_trigger_is_one_press_however_it_trembles(ui, pilot):
    assert not pilot.pad("right_trigger")
    wheel = ui.root.add(Wheel(ui))
    wheel.focus()
    used = [pilot.trigger(value) for value in (0.2, 0.6, 0.5, 0.6, 1, 0.1, 0.9)]
    assert (wheel.heard, used) == (["right_trigger"] * 2, [False, True, True, True, True, False, True])


def test_a_focused_widget_reads_the_sticks_angle_even_if_it_was_pushed_already(ui, pilot):
    wheel = Wheel(ui)
    ui.root.add(ui.create_frame(wheel, ui.create_button("Below"), layout=Column()))
    pilot.stick(1, 0, "right")
    wheel.focus()
    pilot.advance()
    pilot.stick(0, 1)
    pilot.stick(0, 0)
    pilot.send(events.PadRemoved())
    assert (wheel.heard, ui.focused) == ([90, 180, None, None], wheel)


def test_a_screen_with_no_controls_leaves_the_stick_to_the_game(ui, pilot):
    ui.root.add(ui.create_label("HP 10"))
    assert ui.pad_starts_navigation and not pilot.stick(1, 0)


def test_the_active_device_follows_real_use(ui, pilot):
    heard = []
    ui.on_active_device_changed.connect(lambda device: heard.append((device, ui.pad_kind)))
    pilot.key("w")
    pilot.stick(0.1, 0.2)
    pilot.move((5, 5))
    pilot.move((7, 5))
    pilot.plug_in("nintendo", 3)
    pilot.trigger(1)
    pilot.plug_in("playstation", 4)
    pilot.pad("x")
    pilot.move((50, 50))
    pilot.move((90, 50))
    pilot.touch((5, 5))
    assert heard == [
        ("keyboard", "xbox"), ("keyboard", "nintendo"), ("pad", "nintendo"), ("pad", "playstation"),
        ("mouse", "playstation"), ("touch", "playstation"),
    ]  # fmt: skip


def press(pilot, buttons):
    for button in buttons.split():
        assert pilot.pad(button)


@pytest.fixture
def field(ui):
    return ui.root.add(ui.create_string_field(position=(20, 20)))


def test_a_pad_types_a_name(ui, pilot, field):
    heard = []
    field.configure(max_length=5, on_text_submitted=lambda _, text: heard.append(text))
    field.on_focus_changed.connect(lambda _, focused: heard.append(focused))
    press(pilot, "down confirm down left_trigger confirm right right confirm confirm x y left_shoulder")
    press(pilot, "left left confirm")
    assert field.text == "Ada "
    pilot.stick(0, -1)
    pilot.stick(0, 0)
    press(pilot, "confirm confirm start")
    assert (heard, ui.root.overlay.children, ui.focused) == ([True, "Adaq "], [], field)


def test_every_key_of_every_page_can_be_reached_by_directions(ui, pilot, field):
    press(pilot, "down confirm up")
    for rows in (4, 3, 4):
        for _ in range(rows):
            press(pilot, "confirm right " * 10 + "down")
        press(pilot, "right confirm left down")
    assert len(set(field.text)) == len(field.text) == 110


def test_the_keyboard_takes_clicks_and_closes_when_it_is_not_wanted(ui, pilot, field):
    ways = (lambda: pilot.pad("cancel"), lambda: pilot.key("end"), field.blur, field.cancel_input)
    for letter, leave in zip("ruby", ways, strict=True):
        field.focus()
        pilot.pad("confirm")
        pilot.click(letter)
        leave()
        assert ui.root.overlay.children == []
    assert field.text == "ruby"
    pilot.pad("confirm")
    pilot.pad_down("x")
    pilot.advance(1)
    assert field.text == ""
    field.destroy()
    assert ui.root.overlay.children == []


def test_a_number_field_gets_digits(ui, pilot):
    field = ui.root.add(ui.create_int32_field(1))
    press(pilot, "down confirm x confirm right confirm start")
    assert field.value == 45


def test_a_game_may_bring_its_own_keyboard_or_none(ui, pilot, field):
    heard = []
    field.on_text_submitted.connect(lambda _, text: heard.append(text))
    ui.on_screen_keyboard = lambda field: glazier.OnScreenKeyboard.open(field, ["абв где"])
    press(pilot, "down confirm confirm cancel")
    ui.on_screen_keyboard = None
    press(pilot, "confirm")
    assert heard == ["г"]


def test_a_screen_reader_is_told_which_key_the_cursor_is_on(ui, pilot, field):
    press(pilot, "down confirm right")
    status = next(each for each in ui.root.walk() if each.accessible_role == "status")
    assert describe(status.__node__).name == "w"


def test_the_keyboard_shows_a_pads_buttons_and_cursor_only_to_a_pad(ui, pilot):
    field = ui.root.add(ui.create_string_field())
    ui.add_stylesheet("OnScreenKeyboard Button:focus-visible { color: red; transition: none; }")
    pilot.click(field)
    glazier.OnScreenKeyboard.open(field)
    done, first = pilot.find("Done"), pilot.find("q")
    assert "<input" not in done.text and first.text_color != "red"
    pilot.pad("y")
    pilot.advance()
    assert "<input=start>" in done.text and first.text_color == "red"


def test_a_stick_that_is_still_held_goes_back_to_the_game_with_its_menu(ui, pilot):
    menu = ui.root.add(ui.create_box(ui.create_button("Resume"), modal=True))
    assert pilot.stick(1, 0)
    menu.destroy()
    assert not pilot.stick(0.7, 0.7)
