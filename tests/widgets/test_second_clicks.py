"""The second click of a double click does not act on what the first brought under the pointer."""

import pytest

import sleek
from glazier import Column


def twice(pilot, element, between=0.15):
    spot = element.rect.center
    pilot.click(spot)
    pilot.advance(between)
    pilot.click(spot)


@pytest.fixture
def screens(ui, heard):
    def show(second):
        def page(text, handler):
            return ui.create_box(ui.create_button(text, on_clicked=handler), layout=Column(), size=(400, 300))

        stack = ui.root.add(sleek.ScreenStack(ui))
        return stack.push(page("Next", lambda _: stack.push(page(second, heard)))).children[0]

    return show


@pytest.mark.parametrize(
    ("second", "between", "clicks"),
    [("Erase all", 0.15, 0), ("Erase all", 0.35, 1), ("Next", 0.15, 1), ("Next2", 0.15, 1)],
)
def test_on_the_next_screen(pilot, screens, heard, second, between, clicks):
    twice(pilot, screens(second), between)
    assert len(heard) == clicks


def test_a_pilot_that_names_its_target_has_seen_it(pilot, screens, heard):
    pilot.click(screens("Erase all"))
    pilot.advance(0.25)
    pilot.click("Erase all")
    assert len(heard) == 1


@pytest.mark.parametrize("opened", ["list", "dialog"])
def test_behind_what_closed(ui, pilot, heard, opened):
    dropdown = sleek.Dropdown(ui, ["Low", "High"])
    ui.root.add(
        ui.create_box(dropdown, ui.create_button("Buy", size=(400, 260), on_clicked=heard), layout=Column())
    )
    dropdown.open() if opened == "list" else sleek.Dialog(ui, "Sure?", buttons=["High"]).show()
    pilot.advance(1)
    twice(pilot, pilot.find("High"))
    assert heard == []


def test_quick_clicks_go_through_a_list_that_shortens(ui, pilot):
    bag = ["Axe", "Bow", "Cap"]
    ui.root.add(
        sleek.Each(
            ui, lambda: bag, lambda name: ui.create_button(name, on_clicked=lambda _: bag.remove(name))
        )
    )
    twice(pilot, pilot.find("Bow"))
    assert bag == ["Axe"]


@pytest.mark.parametrize("kind", ["icon", "label", "row"])
def test_on_a_control_with_no_caption_of_its_own(ui, pilot, heard, kind):
    def control(name, handler):
        if kind == "row":
            return sleek.VirtualList(ui, [name], selection_mode="none", on_activated=lambda *_: handler(name))
        button = ui.create_button(size=(200, 28), on_clicked=handler)
        button.add(ui.create_label(name)) if kind == "label" else button.configure(
            icon=getattr(sleek.icons, name)
        )
        return button

    stack = ui.root.add(sleek.ScreenStack(ui, transition="none"))
    stack.push(control("SETTINGS", lambda _: stack.push(control("TRASH", heard))))
    for _ in range(2):
        pilot.click((100, 16))
        pilot.advance(0.15)
    assert (len(stack.screens), heard) == (2, [])


def test_on_the_game_behind_a_modal_that_closed(ui, pilot):
    pause = ui.root.add(
        ui.create_box(ui.create_button("Resume", on_clicked=lambda _: pause.remove()), modal=True)
    )
    used = []
    for _ in range(4):
        used.append(pilot.click((20, 15)))
        pilot.advance(0.2)
    assert used == [True, True, False, False]


@pytest.mark.parametrize("opener", ["button", "game"])
def test_on_a_question_that_has_just_opened(ui, pilot, heard, opener):
    if opener == "button":
        ui.root.add(ui.create_button("Delete"))
    pilot.click((20, 15))
    ui.root.overlay.add(ui.create_box(ui.create_button("Delete", on_clicked=heard), modal=True))
    for clicks in (0, 1):
        pilot.advance(0.2)
        pilot.click((20, 15))
        assert len(heard) == clicks


def test_on_the_second_of_two_questions(ui, pilot, heard):
    def ask(then):
        sleek.Dialog(ui, "Sure?", buttons=["OK"], on_closed=lambda *_: then()).show()

    ask(lambda: ask(lambda: heard(None)))
    pilot.advance(1)
    twice(pilot, pilot.find("OK"))
    assert heard == []


@pytest.mark.parametrize(
    ("before", "loading", "asleep", "dt", "clicks"),
    [(0, 1, 0, 1.1, 0), (0, 0, 2, 0.03, 1), (5, 0, 0.1, 5.1, 0)],
)
def test_it_goes_by_how_long_the_player_has_seen_the_screen(
    ui, pilot, screens, heard, before, loading, asleep, dt, clicks
):
    waited = [1]
    ui.engine.input.pointer.clicks.real_time = lambda: sum(waited)
    button = screens("Erase all")
    button.on_clicked.connect(lambda _: waited.append(loading))
    ui.update(0)
    waited.append(before)
    pilot.click(spot := button.rect.center)
    waited.append(asleep)
    ui.update(dt)
    pilot.click(spot)
    assert len(heard) == clicks
