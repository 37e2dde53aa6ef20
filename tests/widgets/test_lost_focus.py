"""Directions, confirm and cancel still go to the right place when the control that had them goes."""

import pytest

import sleek
from glazier import Column, Row

WAYS_TO_GO = {
    "remove": lambda element: element.remove(),
    "destroy": lambda element: element.destroy(),
    "hide": lambda element: element.configure(visible=False),
    "disable": lambda element: element.configure(enabled=False),
}


@pytest.fixture(params=WAYS_TO_GO)
def take_away(request):
    return WAYS_TO_GO[request.param]


def panel(ui, *children, **props):
    return ui.create_box(*children, layout=Column(), **props)


def press(pilot, buttons):
    for button in buttons.split():
        pilot.pad(button)


@pytest.mark.parametrize("holder", ["menu", "dialog", "overlay"])
def test_focus_stays_in_what_is_open_when_its_control_goes(ui, pilot, heard, take_away, holder):
    owner = ui.root.add(ui.create_button("Owner", on_clicked=heard))
    items = [sleek.MenuItem(ui, text, on_clicked=heard) for text in "ABCD"]
    pilot.key("tab")
    if holder == "menu":
        sleek.ContextMenu(ui, *items).open(owner)
    else:
        ui.root.overlay.add(panel(ui, *items, modal=holder == "dialog", position=(200, 0))).focus()
    press(pilot, "down down")
    take_away(items[2])
    pilot.pad("confirm")
    assert ui.focused is None and not heard
    pilot.pad("down")
    assert ui.focused is items[3]


@pytest.mark.parametrize("by", ["pad", "pad in a submenu", "mouse"])
def test_cancel_is_heard_after_a_menu_takes_its_owner_away(ui, pilot, heard, take_away, by):
    item = sleek.MenuItem(ui, "Drop", on_clicked=lambda _: take_away(area))
    if "submenu" in by:
        item = sleek.MenuItem(ui, "More", submenu=sleek.ContextMenu(ui, item))
    sword = ui.create_label("Sword") if by == "mouse" else ui.create_button("Sword")
    area = sleek.ContextArea(ui, sleek.ContextMenu(ui, item), sword, focusable=False)
    ui.root.add(panel(ui, area, on_cancelled=heard))
    if by == "mouse":
        pilot.click(sword, button="right")
        pilot.advance(0.5)
        pilot.click("Drop")
    else:
        pilot.key("tab")
        press(pilot, "x right confirm" if "submenu" in by else "x confirm")
    assert pilot.pad("cancel") and len(heard) == 1


def test_cancel_is_heard_after_an_open_dropdown_goes(ui, pilot, heard, take_away):
    dropdown = sleek.Dropdown(ui, ["a", "b"])
    ui.root.add(panel(ui, dropdown, on_cancelled=heard))
    pilot.key("tab")
    pilot.pad("confirm")
    take_away(dropdown)
    assert pilot.pad("cancel") and len(heard) == 1


@pytest.mark.parametrize("by", ["click", "click without focus", "code"])
def test_a_screen_is_left_after_its_button_goes_with_no_key_used(ui, pilot, take_away, by):
    buy = ui.create_button("Buy", on_clicked=take_away, focusable=by != "click without focus")
    stack = ui.root.add(sleek.ScreenStack(ui, ui.create_button("Home")))
    stack.push(panel(ui, buy, ui.create_button("Sell")))
    pilot.advance(0.5)
    take_away(buy) if by == "code" else pilot.click(buy)
    assert not pilot.key("down")
    assert pilot.key("escape") and len(stack.screens) == 1


def test_cancel_goes_on_outwards_when_the_focused_control_was_disabled_first(ui, pilot, heard, take_away):
    button = ui.create_button("Buy")
    ui.root.add(panel(ui, panel(ui, button, on_cancelled=take_away), on_cancelled=heard))
    pilot.key("tab")
    button.enabled = False
    assert [pilot.pad("cancel") for _ in range(3)] == [True, True, False] and len(heard) == 1


def test_an_earlier_cancel_does_not_use_up_the_one_after_a_control_goes(ui, pilot, heard, take_away):
    ui.root.add(panel(ui, ui.create_button("Buy", on_clicked=take_away), on_cancelled=heard))
    pilot.key("tab")
    press(pilot, "cancel confirm cancel")
    assert len(heard) == 2


@pytest.mark.parametrize("dialogs", [1, 2])
def test_focus_returns_to_what_was_focused_in_the_frame_that_opened_a_dialog(ui, pilot, dialogs):
    button = ui.root.add(ui.create_button("Play"))
    pilot.advance()
    button.focus()
    for _ in range(dialogs):
        sleek.Dialog(ui, "Sure?", "Really", buttons=("No", "Yes")).show()
    for _ in range(dialogs):
        pilot.pad("cancel")
        pilot.advance(0.5)
    assert ui.focused is button


@pytest.mark.parametrize("device", ["key", "pad"])
@pytest.mark.parametrize("is_copied", [False, True])
def test_directions_go_on_in_the_next_row_once_a_row_has_gone(ui, pilot, device, is_copied):
    names = [["Ann"], ["Bob"], ["Cid"], ["Dan"]]

    def row(name):
        kick = ui.create_button(f"Kick {name[0]}", on_clicked=lambda _: names.remove(name))
        return ui.create_frame(ui.create_button("Mute"), kick, layout=Row())

    ui.root.add(
        ui.create_frame(
            ui.create_button("Leave"), sleek.Each(ui, lambda: names, row, key=tuple), layout=Column()
        )
    )
    pilot.find("Kick Bob").focus()
    pilot.pad("confirm") if device == "pad" else pilot.key("enter")
    pilot.advance(0.5)
    if is_copied:
        names[:] = map(list, names)
        pilot.advance(0.1)
    assert ui.focused is None
    getattr(pilot, device)("down")
    assert ui.focused.text == "Kick Cid"


@pytest.mark.parametrize(("leaving", "heir"), [("b", "c"), ("bc", "d"), ("bcd", "a")])
def test_directions_go_on_at_the_same_caption_in_the_row_that_is_left(ui, pilot, leaving, heir):
    items = list("abcd")

    def row(item):
        captions = ["Sell", "Drop"] if item == "c" else ["Use", "Sell", "Drop"]
        return ui.create_frame(*(ui.create_button(each, data=item) for each in captions), layout=Row())

    rows = sleek.Each(ui, lambda: items, row)
    ui.root.add(ui.create_frame(ui.create_button("Leave"), rows, layout=Column()))
    pilot.pad("down")
    rows.children[1].children[1].focus()
    for item in leaving:
        items.remove(item)
        pilot.advance(0.1)
    pilot.key("down")
    assert (ui.focused.text, ui.focused.data) == ("Sell", heir)
