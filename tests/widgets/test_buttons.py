import pytest

from glazier import events
from sleek import ConfirmButton, IconButton, KeyBindingButton, binding_of, icons


def test_an_icon_button_is_square_and_shows_its_icon(ui, pilot, place, heard):
    button = place(IconButton(ui, icons.PLAY, on_clicked=heard))
    pilot.advance()
    x, y = map(int, button.rect.center)
    assert button.rect[2:] == (32, 32)
    assert ui.screenshot()[y, x, :3].min() > 200
    pilot.click(button)
    assert heard == [button]


def test_a_confirm_button_fires_on_the_second_press(ui, pilot, place, heard):
    button = place(ConfirmButton(ui, "Delete", on_clicked=heard))
    pilot.click("Delete")
    assert (button.armed, button.text, heard) == (True, "Are you sure?", [])
    ui.update(0.6)
    pilot.click(button)
    assert (button.armed, button.text, heard) == (False, "Delete", [button])


def test_a_double_click_does_not_confirm(ui, pilot, place, heard):
    button = place(ConfirmButton(ui, "Delete", on_clicked=heard))
    pilot.click((30, 30))
    pilot.click((30, 30))
    assert button.armed and not heard


def test_a_confirm_button_gives_up(ui, pilot, place, heard):
    button = place(ConfirmButton(ui, "Delete", timeout=2, on_clicked=heard))
    for give_up in (lambda: ui.update(2), lambda: pilot.pad("cancel"), button.blur):
        button.focus()
        pilot.key("enter")
        assert button.armed
        give_up()
        assert (button.armed, button.text, heard) == (False, "Delete", [])


def test_a_caption_set_while_it_asks_is_kept(ui, pilot, place):
    button = place(ConfirmButton(ui, "Delete 1"))
    pilot.click(button)
    button.text = "Delete 2"
    ui.update(5)
    assert button.text == "Delete 2"


def test_any_press_can_be_bound_and_the_game_gets_none(ui, pilot, place, heard):
    button = place(KeyBindingButton(ui, "w", on_value_changed=heard))
    presses = [
        (lambda: pilot.key("left_shift"), "Left Shift"),
        (lambda: pilot.key("tab"), "Tab"),
        (lambda: pilot.key("enter"), "Enter"),
        (lambda: pilot.click((390, 290), "right"), "Mouse Right"),
        (lambda: pilot.pad("cancel"), "Pad B"),
    ]
    for press, caption in presses:
        pilot.click(button)
        assert button.listening and not ui.should_game_process_key_down
        assert press()
        assert (button.listening, button.text) == (False, caption)
        assert ui.should_game_process_key_down
    assert heard == ["left_shift", "tab", "enter", "mouse_right", "pad_cancel"]
    assert not pilot.key("space")


def test_the_held_key_that_starts_listening_is_not_bound(ui, pilot, place):
    button = place(KeyBindingButton(ui, "w"))
    button.focus()
    pilot.key_down("enter")
    ui.update(1)
    pilot.key_up("enter")
    assert button.listening and button.value == "w"


def test_listening_gives_up(ui, pilot, place, heard):
    button = place(KeyBindingButton(ui, "w", devices=["keyboard"], on_value_changed=heard))
    endings = (
        lambda: pilot.key("escape"),
        lambda: pilot.pad("x"),
        lambda: ui.update(5),
        lambda: button.configure(visible=False) and pilot.advance(),
    )
    for give_up in endings:
        pilot.click(button)
        give_up()
        assert (button.listening, button.text, heard) == (False, "W", [])
        assert ui.should_game_process_key_down


def test_unbinding(ui, pilot, place, heard):
    button = place(KeyBindingButton(ui, on_value_changed=heard))
    button.focus()
    for unbind in (lambda: pilot.key("delete"), lambda: pilot.pad("y")):
        button.value = " Left Shift "
        assert button.value == "left_shift"
        unbind()
    assert (heard, button.text) == ([None, None], "Unbound")


def test_events_have_the_names_that_are_bound():
    presses = (events.KeyDown("w"), events.PointerDown(0, 0, "back"), events.PadDown("x"), events.KeyUp("w"))
    assert list(map(binding_of, presses)) == ["w", "mouse_back", "pad_x", None]


def test_bad_bindings_are_refused(ui):
    with pytest.raises(ValueError, match="Did you mean 'mouse_left'"):
        KeyBindingButton(ui, "mouse_lft")
    with pytest.raises(TypeError, match=r"KeyBindingButton\.value"):
        KeyBindingButton(ui, 119)
    with pytest.raises(ValueError, match="Did you mean 'keyboard'"):
        KeyBindingButton(ui, devices=["keybord"])
