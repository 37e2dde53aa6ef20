import pytest
from hypothesis import given
from hypothesis import strategies as st

import glazier
from glazier import Column, Grid, events
from glazier.testing import Pilot


@pytest.fixture
def grid(ui):
    clicked = []
    buttons = [
        ui.create_button(str(n), on_clicked=lambda button: clicked.append(button.text)) for n in range(9)
    ]
    ui.root.add(ui.create_frame(*buttons, layout=Grid(3, gap=6), size=(240, None)))
    return buttons, clicked


def test_tab_goes_in_order_past_the_hidden_and_disabled(ui, pilot, grid):
    buttons, _ = grid
    buttons[1].visible = buttons[2].enabled = buttons[3].focusable = False
    visited = []
    for key in ("tab", "tab", "shift+tab", "shift+tab"):
        assert pilot.key(key)
        visited.append(ui.focused.text)
    assert visited == ["0", "4", "0", "8"]


def test_directions_go_by_geometry(pilot, grid):
    buttons, clicked = grid
    buttons[1].focus()
    for button in ("down", "confirm", "right", "right", "down", "confirm"):
        assert pilot.pad(button)
    for key in ("left", "up", "enter"):
        assert pilot.key(key)
    assert clicked == ["4", "8", "4"]


def test_the_stick_has_a_dead_zone_and_repeats(ui, pilot, grid):
    grid[0][0].focus()
    assert not pilot.stick(0.1, 0.2)
    assert pilot.stick(0.2, 0.9)
    pilot.stick(0.1, 1)
    pilot.advance(0.3)
    assert ui.focused.text == "3"
    pilot.advance(0.2)
    assert ui.focused.text == "6"


def test_unplugging_a_pad_ends_its_repeat(ui, pilot, grid):
    grid[0][0].focus()
    pilot.send(events.PadDown("down", pad=2))
    pilot.send(events.PadRemoved(2))
    pilot.advance(1)
    assert ui.focused.text == "3"


def test_a_pad_is_the_games_until_something_has_focus(ui, pilot, grid):
    ui.pad_starts_navigation = False
    assert (pilot.pad("down"), pilot.pad("confirm"), pilot.stick(1, 0), pilot.key("down")) == (False,) * 4
    grid[0][0].focus()
    assert not pilot.stick(1, 0.1)
    pilot.stick(0, 0)
    assert pilot.stick(1, 0)


def test_a_clicked_button_leaves_space_and_arrows_to_the_game(pilot, grid):
    pilot.click("4")
    assert (pilot.key("space"), pilot.key("left"), pilot.key("enter"), grid[1]) == (
        False,
        False,
        False,
        ["4"],
    )
    pilot.key("tab")
    assert pilot.key("space")
    assert grid[1] == ["4", "5"]


def test_the_ring_shows_only_for_keys_and_pad(ui, pilot, grid):
    plain = ui.screenshot()
    pilot.click("4")
    pilot.leave()
    pilot.advance(0.5)
    assert (ui.screenshot() == plain).all()
    pilot.key("tab")
    assert (ui.screenshot() != plain).any()


def test_focus_scrolls_into_view_and_walks_a_list_to_its_end(ui, pilot):
    rows = [ui.create_button(str(n)) for n in range(20)]
    view = ui.create_scroll_view(*rows, layout=Column(), size=(None, 100))
    ui.root.add(ui.create_frame(view, ui.create_button("Below"), layout=Column()))
    rows[0].focus()
    for row in rows[1:]:
        pilot.key("down")
        assert ui.focused is row and 0 <= row.rect.y <= 100 - row.rect.height
    pilot.key("down")
    assert ui.focused.text == "Below"


def test_a_view_of_plain_text_scrolls_by_keys(ui, pilot):
    view = ui.root.add(ui.create_scroll_view(ui.create_label("line\n" * 50), size=(100, 100)))
    pilot.key("tab")
    pilot.key("down")
    pilot.key("page_down")
    assert view.scroll_offset == (0, 138)
    pilot.key("end")
    assert view.scroll_offset == view.max_scroll_offset


def test_a_held_key_is_released_to_the_game_and_types_nothing(ui, pilot):
    field = ui.root.add(ui.create_string_field())
    assert not pilot.key_down("w")
    pilot.click(field)
    pilot.advance(1)
    assert (pilot.key_up("w"), field.text) == (False, "")


def test_a_hotkey_is_typed_in_a_field_and_the_key_that_opened_it_is_not(ui, pilot):
    field = ui.root.add(ui.create_string_field())
    assert not ui.handle(events.KeyDown("t"))
    field.focus()
    ui.handle(events.TextInput("t"))
    assert not ui.handle(events.KeyUp("t"))
    assert (pilot.key_down("g"), pilot.key_up("g"), pilot.key("f5")) == (True, True, False)
    assert (field.text, ui.should_game_process_key_down) == ("g", False)
    pilot.click((300, 200))
    assert ui.should_game_process_key_down


def test_one_field_types_at_a_time_and_a_repeat_stays_in_its_own(ui, pilot):
    a, b = ui.create_string_field("a" * 20), ui.create_string_field()
    ui.root.add(ui.create_frame(a, b, layout=Column()))
    pilot.click(a)
    pilot.click(b)
    pilot.type("b" * 30)
    pilot.key_down("backspace")
    pilot.advance(0.6)
    a.focus()
    pilot.advance(0.6)
    assert a.text == "a" * 20 and 20 < len(b.text) < 28


def test_a_modal_takes_everything_and_gives_focus_back(ui, pilot, grid):
    buttons, clicked = grid
    buttons[4].focus()
    pilot.advance()
    dialog = ui.create_box(
        ui.create_button("Yes"), ui.create_button("No"), layout=Column(), position=(300, 0)
    )
    ui.root.overlay.add(dialog.configure(modal=True, on_cancelled=lambda dialog: dialog.destroy()))
    assert (ui.should_game_process_input, ui.should_game_process_key_down) == (False, False)
    visited = [ui.focused.text]
    for key in ("tab", "tab", "left", "w"):
        assert pilot.key(key)
        visited.append(ui.focused.text)
    assert visited == ["Yes", "No", "Yes", "Yes", "Yes"]
    pilot.key("escape")
    assert (ui.focused, ui.should_game_process_key_down) == (buttons[4], True)
    ui.root.add(ui.create_frame(modal=True))
    assert (pilot.click("0"), pilot.click((390, 290)), clicked) == (True, True, [])


def test_a_popup_is_unclipped_on_screen_dismissed_by_a_press_and_goes_with_its_owner(ui, pilot, grid):
    owner = ui.create_button("Open")
    ui.root.add(ui.create_frame(owner, clip=True, position=(330, 260)))
    dismissed = []
    popup = ui.create_box(ui.create_button("Item"), size=(150, 120), on_dismissed=dismissed.append)
    owner.open_popup(popup)
    assert popup.rect == (246, 136, 150, 120)
    assert ui.focused.text == "Item"
    assert pilot.click("0")
    assert (grid[1], dismissed, popup.parent) == ([], [popup], None)
    owner.open_popup(popup)
    pilot.key("escape")
    assert dismissed == [popup, popup]
    owner.open_popup(popup)
    owner.parent.destroy()
    assert popup.destroyed


def test_rebinding_takes_any_press(ui, pilot):
    class Binder(glazier.SleekWrapper, glazier.Pressable):
        def handle_captured(self, event):
            captured.append(type(event))

    captured = []
    ui.root.add(Binder(ui, captures_input=True)).focus()
    assert not ui.should_game_process_key_down
    assert (pilot.key("tab"), pilot.pad("start"), pilot.click((300, 200), "right")) == (True,) * 3
    assert captured == [events.KeyDown, events.PadDown, events.PointerDown]


INPUTS = {
    **{key: (events.KeyDown(key), events.KeyUp(key)) for key in ("w", "space", "tab", "escape", "down")},
    **{f"pad {b}": (events.PadDown(b), events.PadUp(b)) for b in ("confirm", "down")},
    "on ui": (events.PointerDown(10, 10), events.PointerUp(300, 200)),
    "off ui": (events.PointerDown(300, 200, "right"), events.PointerUp(10, 10, "right")),
}


@given(
    st.lists(
        st.sampled_from([*INPUTS, *INPUTS, "field", "button", "destroy", "modal", "blur", "lost", "wait"]),
        max_size=60,
    )
)
def test_the_game_sees_balanced_presses_and_releases(ui, steps):
    pilot, down, game_holds = Pilot(ui), set(), set()

    def flip(name):
        reaches_game = not pilot.send(INPUTS[name][name in down])
        if name in down:
            assert reaches_game == (name in game_holds)
            game_holds.discard(name)
        elif reaches_game:
            game_holds.add(name)
        down.symmetric_difference_update({name})

    actions = {
        "field": lambda: ui.root.add(ui.create_string_field()).focus(),
        "button": lambda: ui.root.add(
            ui.create_button("Go", on_clicked=lambda button: button.destroy())
        ).focus(),
        "destroy": ui.root.destroy_children,
        "modal": lambda: ui.root.add(ui.create_box(modal=True)),
        "blur": ui.root.blur,
        "lost": lambda: pilot.send(events.FocusLost()),
        "wait": lambda: ui.update(0.5),
    }
    for step in steps:
        flip(step) if step in INPUTS else actions[step]()
    for name in sorted(down):
        flip(name)
    ui.root.destroy_children()
    assert not game_holds


def test_a_program_with_no_loop_hears_what_the_ui_left(ui, pilot):
    heard = []
    field = ui.root.add(ui.create_string_field())
    ui.on_unused_input.connect(heard.append)
    pilot.key("ctrl+s")
    pilot.send(events.Wheel())
    field.focus()
    pilot.key("g")
    assert heard == [events.KeyDown("s", frozenset({"ctrl"})), events.KeyUp("s")]


@pytest.mark.parametrize("name", ["focusable", "blocks_pointer"])
def test_writing_back_what_is_in_force_pins_nothing(ui, name):
    written_back, chosen = (ui.root.add(ui.create_frame()) for _ in range(2))
    setattr(written_back, name, getattr(written_back, name))
    setattr(chosen, name, False)
    written_back.drag_payload = chosen.drag_payload = "sword"
    assert (getattr(written_back, name), getattr(chosen, name)) == (True, False)
