"""Where modals, popups, drags, repeats and several pads meet."""

import numpy as np
import pytest

import glazier
from glazier import Column, Row, events
from glazier.input import navigation
from glazier.testing import Pilot


@pytest.fixture
def column(ui):
    buttons = [ui.create_button(name) for name in "abcd"]
    ui.root.add(ui.create_frame(*buttons, layout=Column()))
    return buttons


@pytest.fixture
def view(ui):
    return ui.root.add(ui.create_scroll_view(ui.create_box(size=(50, 2000)), size=(100, 200)))


def test_a_held_escape_cancels_once(ui, pilot):
    cancelled = []
    ui.root.on_cancelled.connect(cancelled.append)
    pilot.key_down("escape")
    pilot.advance(1)
    assert len(cancelled) == 1


def test_a_repeat_follows_the_modifiers_that_are_held_now(ui, pilot):
    field = ui.root.add(ui.create_string_field("x" * 40))
    pilot.click(field)
    field.select(40)
    pilot.key_down("left")
    pilot.key_down("shift")
    pilot.advance(0.6)
    assert 30 < field.selection[0] < field.selection[1] == 39
    pilot.key_up("shift")
    pilot.advance(0.1)
    assert field.selection[0] == field.selection[1]


def test_tab_goes_on_from_where_focus_was_given_up(ui, pilot, column):
    column[1].focus()
    pilot.key("escape")
    assert ui.focused is None
    pilot.key("tab")
    assert ui.focused is column[2]


def test_a_button_that_disables_itself_does_not_strand_the_pad(ui, pilot, column):
    ui.pad_starts_navigation = False
    column[2].on_clicked.connect(lambda button: button.configure(enabled=False))
    column[2].focus()
    pilot.pad("confirm")
    assert (ui.focused, pilot.pad("up"), ui.focused) == (None, True, column[1])
    column[1].parent.enabled = False
    assert not pilot.pad("up")


def test_tab_visits_nested_controls_in_tree_order_both_ways(ui, pilot):
    inner = ui.create_box(ui.create_button("3"), ui.create_button("4"), text="2", focusable=True)
    ui.root.overlay.add(ui.create_button("6"))
    ui.root.extend([ui.create_button("1"), inner, ui.create_frame(ui.create_button("5"))])
    visited = [pilot.key(key) and ui.focused.text for key in ["tab"] * 7 + ["shift+tab"] * 6]
    assert "".join(visited) == "1234561654321"


@pytest.mark.parametrize("key", ["tab", "shift+tab", "down", "up"])
def test_a_step_among_thousands_weighs_only_a_few(ui, pilot, monkeypatch, key):
    buttons = [ui.create_button(size=(40, 20)) for _ in range(2000)]
    ui.root.add(ui.create_scroll_view(*buttons, layout=Column(), size=(100, 200)))
    buttons[1000].focus()
    weighed = []
    monkeypatch.setattr(navigation, "is_focusable", lambda node: weighed.append(node) or True)
    pilot.key(key)
    assert ui.focused is buttons[1001 if key in ("tab", "down") else 999] and len(weighed) < 5


def test_what_holds_a_modal_gets_none_of_its_input(ui, pilot, view):
    dialog = view.add(ui.create_box(size=(80, 80), modal=True))
    pilot.wheel(dialog, dy=1)
    pilot.drag((40, 70), (40, 10))
    assert view.scroll_offset == (0, 0)


def test_focus_stays_in_a_modal_against_code_and_stray_clicks(ui, pilot, column):
    ok = ui.create_button("OK")
    ui.root.add(ui.create_box(ok, position=(100, 100), size=(150, 150), modal=True))
    pilot.advance()
    column[0].focus()
    assert ui.focused is ok
    pilot.click((200, 200))
    assert ui.focused is ok


def test_a_dialog_opened_from_a_menu_gives_focus_back_to_the_menus_owner(ui, pilot, column):
    dialog = ui.create_box(ui.create_button("OK"), modal=True, on_cancelled=lambda box: box.destroy())
    item = ui.create_button("Delete", on_clicked=lambda _: ui.root.overlay.add(dialog))
    column[2].focus()
    column[2].open_popup(ui.create_box(item))
    pilot.key("enter")
    assert ui.focused.text == "OK"
    pilot.key("escape")
    assert ui.focused is column[2]


def test_a_pause_menu_does_not_hand_back_the_focus_that_escape_gave_up(ui, pilot, column):
    pilot.key("tab")
    assert not ui.handle(events.KeyDown("escape"))
    pause = ui.root.add(ui.create_box(ui.create_button("Resume"), modal=True))
    pilot.advance()
    pause.destroy()
    assert ui.focused is None


def test_escape_in_a_dialogs_popup_never_gets_behind_the_dialog(ui, pilot):
    heard = []
    ui.root.on_cancelled.connect(heard.append)
    dialog = ui.root.add(ui.create_box(size=(50, 50), modal=True, on_cancelled=heard.append))
    dialog.open_popup(ui.create_button("Hint"), menu=False).focus()
    pilot.key("escape")
    assert heard == [dialog]


def test_tab_closes_a_menu_but_goes_round_in_a_form(ui, pilot, column):
    fields = ui.create_string_field(), ui.create_string_field()
    form = column[0].open_popup(ui.create_box(*fields, layout=Column()))
    assert [pilot.key("tab") and ui.focused for _ in fields] == [fields[1], fields[0]]
    form.destroy()
    menu = column[0].open_popup(ui.create_box(ui.create_button("Item")))
    pilot.key("tab")
    assert menu.parent is None


def test_an_owner_moved_into_its_popup_closes_it(ui, pilot, column):
    popup = column[0].open_popup(ui.create_box(), menu=False)
    popup.add(column[0])
    ui.root.add(ui.create_box(modal=True))
    pilot.advance()
    assert popup.parent is None


def test_the_wheel_moves_nothing_behind_a_menu(ui, pilot, view):
    view.children[0].open_popup(ui.create_box(size=(50, 50)), at=(200, 50))
    assert (pilot.wheel(view, dy=1), view.scroll_offset) == (True, (0, 0))


def test_a_trackpads_sideways_drift_does_not_stop_the_outer_view(ui, pilot, view):
    strip = view.add(ui.create_scroll_view(ui.create_box(size=(900, 40)), size=(90, 50), layout=Row()))
    pilot.wheel(strip, dx=0.02, dy=0.5)
    assert (view.scroll_offset, strip.scroll_offset) == ((0, 24), (0, 0))


def test_dragged_content_stays_under_the_pointer_when_scaled_or_wheeled(pilot, view):
    view.scale = 0.5
    pilot.pointer_down((40, 130))
    pilot.move((40, 110))
    assert view.scroll_offset == (0, 40)
    pilot.wheel(dy=1)
    pilot.move((40, 109))
    assert view.scroll_offset == (0, 90)


@pytest.mark.parametrize("interruption", ["modal", "screen"])
def test_a_modal_or_a_new_screen_ends_a_drag(ui, pilot, interruption):
    ended = []
    source = ui.create_box(size=(50, 50), drag_payload=1, on_drag_ended=lambda _, taken: ended.append(taken))
    pilot.pointer_down(ui.root.add(source))
    pilot.move((100, 100))
    if interruption == "modal":
        ui.root.add(ui.create_box(modal=True))
    else:
        ui.root = ui.create_window()
    pilot.advance()
    assert ended == [False]
    assert pilot.pointer_up()


def test_picking_up_by_key_and_pointer_at_once_leaves_one_preview(ui, pilot):
    picture = np.zeros((40, 40, 3), np.uint8)
    source = ui.root.add(ui.create_image(picture, drag_payload=1))
    pilot.pointer_down(source)
    source.focus()
    pilot.key("enter")
    pilot.move((100, 100))
    (carrier,) = ui.root.overlay.children
    assert carrier.children[0].texture is source.texture
    pilot.pointer_up()
    assert ui.root.overlay.children == []


def test_one_pads_resting_stick_does_not_stop_anothers_scroll(pilot, view):
    pilot.key("tab")
    pilot.send(events.Stick(0, 1, "right", pad=1))
    pilot.send(events.Stick(0.05, 0, "right", pad=0))
    pilot.advance(0.5)
    reached = view.scroll_offset[1]
    pilot.send(events.PadRemoved(1))
    pilot.advance(0.5)
    assert view.scroll_offset[1] == reached > 300


def test_a_held_stick_follows_focus_to_a_field_that_is_yet_to_be_laid_out(ui, pilot, view):
    pilot.key("tab")
    pilot.stick(0, 1, "right")
    field = ui.root.add(ui.create_string_field("line\n" * 40, is_multiline=True))
    field.focus()
    reached = view.__node__.box.scroll
    ui.update(0.1)
    assert ui.focused is field and view.scroll_offset > reached  # the field had nothing to scroll


def test_a_field_that_is_hidden_while_a_drag_scrolls_it_lets_the_window_sleep(ui, pilot):
    field = ui.root.add(ui.create_string_field("word " * 99))
    pilot.pointer_down(field)
    pilot.move((390, 10))
    field.visible = False
    for _ in range(3):
        ui.update(1)
    assert ui.engine.clock.until_next() is None


def test_a_stick_that_trembles_on_the_diagonal_steps_once(ui, pilot, column):
    column[0].focus()
    for x, y in [(0.69, 0.71), (0.71, 0.69)] * 3:
        pilot.stick(x, y)
    assert ui.focused is column[1]


def test_a_resting_pointer_does_not_hide_the_tooltip_of_focus(ui, pilot, column):
    for button in column:
        button.tooltip = f"About {button.text}"
    pilot.move(column[3])
    pilot.key("tab")
    pilot.advance(0.6)
    assert [tip.text for tip in ui.root.overlay.children] == ["About a"]
    pilot.move(column[2])
    pilot.advance(0.6)
    assert [tip.text for tip in ui.root.overlay.children] == ["About c"]


def test_a_new_cursor_shows_without_the_pointer_moving(ui, pilot, monkeypatch):
    shown = []
    monkeypatch.setattr(ui.host, "set_cursor", shown.append)
    pilot.move((5, 5))
    pilot.advance(0.1)
    ui.root.cursor = "wait"
    pilot.advance()
    assert shown == ["wait"]


def test_a_toggles_side_caption_flips_it(ui, pilot):
    toggle = ui.root.add(ui.create_toggle())
    assert (pilot.click(toggle.add_label("Hints")), toggle.value) == (True, True)


def test_keys_visit_every_step_of_a_range_that_ends_between_two(ui, pilot):
    slider = ui.root.add(ui.create_slider(maximum=10, step=3, value=10))
    slider.focus()
    assert [pilot.key(key) and slider.value for key in ("left", "left", "right", "right")] == [9, 6, 9, 10]


def test_a_texture_that_was_read_is_not_overwritten_by_the_next_array(ui):
    image = ui.root.add(ui.create_image(np.full((9, 9, 3), 255, np.uint8)))
    white = image.texture
    image.texture = np.zeros((9, 9, 3), np.uint8)
    image.texture = white
    assert tuple(ui.screenshot()[4, 4]) == (255, 255, 255, 255)


def test_a_resize_is_rounded_or_refused(ui):
    ui.handle(events.Resize(300.4, 200.0))
    with pytest.raises(ValueError, match="Resize"):
        ui.handle(events.Resize(-1, 5))
    assert ui.screenshot().shape == (200, 300, 4)


def test_one_script_gives_the_same_events_on_every_backend():
    def play(backend):
        with glazier.create(backend, size=(400, 300), pixels_per_point=1, headless=True) as ui:
            log, pilot = [], Pilot(ui)
            kinds = (ui.create_toggle, ui.create_slider, ui.create_uint8_field, ui.create_string_field)
            toggle, slider, *_ = controls = [create() for create in kinds]
            ui.root.add(ui.create_frame(*controls, layout=Column()))
            for control in controls:
                for name in control.__signals__:
                    getattr(control, name).connect(lambda *event, name=name: log.append((name, *event[1:])))
            used = [pilot.click(toggle), pilot.drag(slider, (30, 200)), pilot.type("\t300\tשלום\n")]
            return [*used, pilot.click((390, 290))], list(log)

    first, *others = map(play, ("pygame", "pyglet", "moderngl"))
    assert others == [first, first]
    assert {("on_value_changed", 255), ("on_text_submitted", "שלום")} <= set(first[1])


def test_the_letter_that_a_system_sends_with_a_ctrl_chord_is_not_typed(ui, pilot):
    field = ui.root.add(ui.create_string_field("hello"))
    field.focus()
    field.select_all()
    for event in events.KeyDown("c", frozenset({"ctrl"})), events.TextInput("с"), events.KeyUp("c"):
        assert ui.handle(event)
    assert field.text == "hello"
    ui.handle(events.TextInput("с"))
    assert field.text == "с"


def test_the_game_hears_no_repeat_of_a_held_key_under_a_modal(ui):
    assert not ui.handle(events.KeyDown("w"))
    ui.root.add(ui.create_box(modal=True))
    assert ui.handle(events.KeyDown("w")) and not ui.handle(events.KeyUp("w"))
