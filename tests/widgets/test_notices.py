import pytest

from glazier import Column, DestroyedElementError
from sleek import Dialog, Dropdown, Toast, ToastStack


def test_a_dialog_keeps_all_input_until_it_is_answered(ui, pilot, heard):
    behind = ui.root.add(ui.create_button("Behind", on_clicked=heard))
    behind.focus()
    pilot.advance()
    before = ui.stats.elements
    dialog = Dialog(ui, "Save?", "It takes a moment.", ("No", "Yes"), on_closed=heard).show()
    assert pilot.click(behind) and pilot.key("w") and not ui.should_game_process_input
    assert dialog.rect.x >= 0 and dialog.rect.width <= 400
    pilot.click("No")
    pilot.advance()
    assert (heard, dialog.destroyed, ui.focused, ui.stats.elements) == (["No"], True, behind, before)
    assert not pilot.key("w")


def test_enter_gives_the_primary_answer_unless_it_is_dangerous(ui, pilot, heard):
    for classes in ("", "danger"):
        Dialog(ui, "Sure?", buttons=("No", "Yes"), classes=classes, on_closed=heard).show()
        pilot.key("enter")
    assert heard == ["Yes", "No"]


def test_cancel_dismisses_only_what_is_dismissible(ui, pilot, heard):
    stubborn = Dialog(ui, "Terms", dismissible=False, on_closed=heard).show()
    Dialog(ui, "Hint", on_closed=heard).show()
    pilot.pad("cancel")
    pilot.pad("cancel")
    assert heard == [None] and not stubborn.destroyed
    stubborn.destroy()
    assert ui.root.overlay.children == []


def test_children_have_focus_and_work_in_the_handler(ui, pilot, heard):
    dialog = Dialog(ui, "Quality", on_closed=lambda *_: heard(choice.value))
    choice = dialog.add(Dropdown(ui, ["Low", "High"]))
    dialog.show()
    for button in ("confirm", "down", "confirm", "down", "confirm"):
        pilot.pad(button)
    assert heard == ["High"]


def test_a_handler_that_raises_still_closes_it(ui, pilot):
    dialog = Dialog(ui, "Oops", on_closed=lambda *_: 1 / 0).show()
    with pytest.raises(ZeroDivisionError):
        pilot.click("OK")
    assert dialog.destroyed and not pilot.key("w")


def test_a_long_message_scrolls_and_the_buttons_stay_on_screen(ui, pilot, heard):
    Dialog(ui, "Terms", "Read this. " * 300, on_closed=heard).show()
    ui.update(1)
    pilot.click("OK")
    assert heard == ["OK"]


def wait(ui, seconds):
    for _ in range(round(seconds * 4)):
        ui.update(0.25)


def test_a_toast_takes_no_input_and_leaves_by_itself(ui, pilot, heard):
    toast = Toast(ui, "Saved", duration=2, on_closed=heard).show()
    wait(ui, 1.75)
    assert not toast.destroyed and not pilot.key("tab") and not pilot.click((10, 10))
    wait(ui, 1)
    assert heard == [toast] and toast.destroyed


def test_a_toast_can_leave_clicks_to_the_game(ui, pilot):
    Toast(ui, "Saved", blocks_pointer=False).show()
    pilot.advance(0.3)
    assert not pilot.click("Saved")


def test_the_pointer_holds_a_toast(ui, pilot):
    toast = Toast(ui, "Saved", duration=1).show()
    pilot.move(toast)
    wait(ui, 3)
    assert not toast.destroyed
    pilot.leave()
    wait(ui, 2)
    assert toast.destroyed


def test_toasts_wait_their_turn_and_none_is_lost(ui, heard):
    toasts = [Toast(ui, str(number), duration=1, on_closed=heard).show() for number in range(10)]
    assert ToastStack.of(ui).children == toasts[:4]
    toasts.pop(5).destroy()
    wait(ui, 6)
    assert heard == toasts


def test_a_handler_may_destroy_a_dialog_as_it_takes_focus(ui):
    dialog = Dialog(ui, "Rename")
    dialog.add(ui.create_string_field(on_focus_changed=lambda *_: dialog.destroy()))
    assert (dialog.show().destroyed, ui.root.overlay.children) == (True, [])


def test_a_lasting_toast_is_closed_by_pad(ui, pilot):
    toast = Toast(ui, "Offline", kind="bad", duration=None).show()
    wait(ui, 10)
    pilot.pad("down")
    pilot.pad("confirm")
    assert toast.destroyed


@pytest.fixture
def toast_over_menu(ui, pilot):
    """A pad has gone from the last of two buttons to a toast."""
    first, button = ui.create_button("Options"), ui.create_button("Play")
    ui.root.add(ui.create_frame(first, button, layout=Column()))
    toast = Toast(ui, "Offline", duration=None).show()
    wait(ui, 1)
    button.focus()
    pilot.pad("down")
    assert ui.focused in toast.walk()
    return toast, first, button


@pytest.mark.parametrize("press", ["confirm", "cancel"])
def test_focus_comes_back_from_a_toast_that_a_pad_closed(ui, pilot, toast_over_menu, press):
    toast, _, button = toast_over_menu
    pilot.pad(press)
    assert toast.destroyed and ui.focused is button


def test_a_pad_goes_on_from_a_toast_when_its_button_has_gone(ui, pilot, toast_over_menu):
    _, first, button = toast_over_menu
    ui.pad_starts_navigation = False
    button.destroy()
    pilot.pad("confirm")
    pilot.pad("down")
    assert ui.focused is first


def test_focus_comes_back_from_a_toast_that_went_under_a_dialog(ui, pilot, toast_over_menu):
    toast, _, button = toast_over_menu
    Dialog(ui, "Saved", "All is well.").show()
    pilot.advance(0)
    toast.destroy()
    pilot.pad("confirm")
    assert ui.focused is button


def test_a_clicked_button_does_not_get_the_keys_from_a_toast(ui, pilot):
    pilot.click(ui.root.add(ui.create_button("Potion")))
    toast = Toast(ui, "Offline", duration=None).show()
    wait(ui, 1)
    pilot.key("tab")
    pilot.key("enter")
    assert toast.destroyed and not pilot.key("space")


def test_a_clicked_field_gets_focus_back_from_a_toast(ui, pilot):
    pilot.click(field := ui.root.add(ui.create_string_field()))
    Toast(ui, "Offline", duration=None).show()
    wait(ui, 1)
    pilot.key("tab")
    pilot.key("enter")
    assert ui.focused is field


def test_a_dialog_waits_for_a_number_and_closes_once(ui, pilot):
    heard = []
    dialog = Dialog(ui, "How much?", on_closed=lambda _, answer: (heard.append(answer), dialog.answer(None)))
    field = dialog.add(ui.create_int32_field(3))
    dialog.show()
    pilot.type("1,500")
    pilot.click("OK")
    assert (heard, ui.focused) == ([], field)
    pilot.type("1500")
    pilot.click("OK")
    assert heard == ["OK"]
    with pytest.raises(DestroyedElementError):
        dialog.show()
