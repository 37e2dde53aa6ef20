"""Input that is under way belongs to what the player aimed at."""

import pytest

import glazier
from glazier import Column, events


@pytest.fixture
def chest(ui):
    sword = ui.create_box(text="Sword", size=(50, 50), drag_payload="sword")
    return ui.root.add(ui.create_frame(ui.create_frame(sword)))


@pytest.fixture
def taken(ui):
    taken = []
    bag = ui.create_box(text="Bag", position=(200, 0), size=(50, 50), accepts_drop=bool)
    ui.root.add(bag).on_dropped.connect(lambda _, item: taken.append(item))
    return taken


@pytest.mark.parametrize("how", ["hide", "disable", "remove", "destroy", "cancel_input"])
@pytest.mark.parametrize("recycled", [False, True])
def test_a_drag_ends_with_what_it_came_from(ui, pilot, chest, taken, how, recycled):
    pilot.pointer_down("Sword")
    pilot.move("Bag")
    assert chest.input_in_progress
    if recycled:
        chest.children[0].cancel_input(keep_drag=True)
    if how in ("hide", "disable"):
        chest.configure(visible=how != "hide", enabled=how != "disable")
    else:
        getattr(chest, how)()
    assert pilot.pointer_up()
    assert (taken, ui.root.overlay.children) == ([], [])


def test_a_drag_outlives_a_row_that_only_scrolled_away(pilot, chest, taken):
    pilot.pointer_down("Sword")
    pilot.move("Bag")
    chest.children[0].cancel_input(keep_drag=True)
    chest.children[0].visible = False
    pilot.pointer_up()
    assert taken == ["sword"]


def test_cancel_input_ends_presses_popups_and_tooltips_inside_only(ui, pilot):
    log = []
    kick = ui.create_button("Kick", tooltip="Kick Bob", on_clicked=lambda _: log.append("kick"))
    row = ui.root.add(ui.create_frame(kick))
    other = ui.root.add(ui.create_frame())
    pilot.move(kick)
    pilot.advance(0.6)
    row.cancel_input()
    assert ui.root.overlay.children == []
    for cancelled in (row, other):
        pilot.pointer_down(kick)
        cancelled.cancel_input()
        assert pilot.pointer_up()
    assert log == ["kick"]
    menu = kick.open_popup(ui.create_button("Ban", on_dismissed=lambda _: log.append("closed")))
    submenu = menu.open_popup(ui.create_button("For ever"))
    assert row.input_in_progress and not other.input_in_progress
    row.cancel_input()
    assert (log, menu.parent, submenu.parent, ui.focused) == (["kick", "closed"], None, None, kick)


def test_clicks_on_two_items_in_one_row_are_no_double_click(ui, pilot):
    clicks = []

    class Row(glazier.Pressable):
        def handle_release(self, press):
            clicks.append(press.clicks)

    row = ui.root.add(Row(ui, size=(50, 50)))
    pilot.click(row)
    row.cancel_input()
    pilot.click(row)
    pilot.click(row)
    assert clicks == [1, 1, 2]


def test_a_field_leaves_chords_and_function_keys_to_the_game(ui, pilot):
    field = ui.root.add(ui.create_string_field("text"))
    field.focus()
    heard = []
    ui.on_unused_input.connect(heard.append)
    for chord in ("ctrl+s", "f5", "shift+f5", "alt+enter"):
        assert not pilot.key(chord)
    assert heard[:2] == [events.KeyDown("s", frozenset({"ctrl"})), events.KeyUp("s")]
    assert all(pilot.key(chord) for chord in ("ctrl+a", "s", "ctrl+alt+q", "shift"))
    field.modal = True
    assert pilot.key("f5")


def test_shortcuts_get_what_focus_declines(ui, pilot):
    ui.shortcuts.append(lambda event: event.key in ("s", "a") and "ctrl" in event.modifiers)
    assert (pilot.key("ctrl+s"), pilot.key("s")) == (True, False)
    field = ui.root.add(ui.create_string_field("text"))
    field.focus()
    pilot.key("ctrl+a")
    assert field.selection == (0, 4)


def test_typed_text_reaches_a_focused_widget_but_not_from_the_key_that_focused_it(ui, pilot):
    typed = []

    class Finder(glazier.SleekWrapper, takes_focus=True):
        def handle_typed(self, text):
            typed.append(text)
            return True

    finder = ui.root.add(Finder(ui))
    ui.root.add(ui.create_button("Find", on_clicked=lambda _: finder.focus())).focus()
    pilot.key("space")
    ui.handle(events.KeyDown("h"))
    assert ui.handle(events.TextInput("р"))
    assert typed == ["р"]


@pytest.fixture
def page(ui):
    page = ui.create_scroll_view(size=(200, 200), layout=Column(), axes="vertical")
    page.extend(
        [
            ui.create_frame(size=(10, 120)),
            ui.create_slider(0.1, name="volume"),
            ui.create_string_field("Name"),
            ui.create_frame(size=(10, 500)),
        ]
    )
    return ui.root.add(page)


@pytest.mark.parametrize("start", ["volume", "Name"])
def test_a_finger_that_swipes_across_a_control_scrolls_the_page(ui, pilot, page, start):
    x, y = pilot.find(start).rect.center
    pilot.touch((x, y), (x + 5, y - 80))
    assert (page.scroll_offset, page.find("volume").value, ui.focused) == ((0, 80), 0.1, None)


@pytest.mark.parametrize("lines", [1, 30])
def test_a_swipe_on_a_multiline_field_scrolls_the_page_if_the_text_fits(ui, pilot, page, lines):
    notes = page.add(ui.create_string_field("\n".join("a" * lines), is_multiline=True), 1)
    x, y = notes.rect.center
    pilot.touch((x, y), (x, y - 80))
    assert (page.scroll_offset[1], ui.focused) == ((80, None) if lines == 1 else (0, notes))
    pilot.advance(1)
    pilot.touch(notes)
    assert ui.focused is notes


def test_a_finger_still_taps_and_slides_a_slider_in_a_page(pilot, page):
    slider = page.find("volume")
    pilot.touch(slider)
    assert slider.value == pytest.approx(0.5)
    pilot.touch(slider, (300, 100))
    assert (slider.value, page.scroll_offset) == (1, (0, 0))


def test_a_press_knows_its_last_step_and_the_wheel_its_place(ui, pilot):
    seen = []

    class Canvas(glazier.Pressable):
        def handle_drag(self, press):
            seen.append(press.delta)

        def handle_wheel(self, event):
            seen.append(event.position)
            return True

    ui.root.add(Canvas(ui, size=(100, 100)))
    pilot.drag((10, 10), (50, 30))
    pilot.wheel(dy=1)
    pilot.send(events.Wheel(dy=1, position=(70, 80)))
    assert seen == [(10, 5)] * 4 + [(50, 30), (70, 80)]


def test_focusable_and_blocks_pointer_read_what_is_in_force(ui):
    button, box, label = ui.create_button(), ui.create_box(), ui.create_label()
    assert [each.focusable for each in (button, box, label)] == [True, False, False]
    assert [each.blocks_pointer for each in (button, box, label)] == [True, True, False]
    assert ui.create_frame(classes="glass").blocks_pointer is True
    button.focusable = False
    assert button.focusable is False
    button.focusable = None
    assert button.focusable is True


def test_writing_blocks_pointer_back_keeps_a_labels_tooltip(ui, pilot):
    label = ui.root.add(ui.create_label("Gold", tooltip="Coins"))
    label.blocks_pointer = label.blocks_pointer
    assert not pilot.move(label)
    pilot.advance(0.6)
    assert pilot.find("Coins") is not label


def test_the_pilot_refuses_a_caption_that_a_player_could_not_click(ui, pilot, page):
    clicked = []
    button = page.add(ui.create_button("Play", on_clicked=clicked.append))
    with pytest.raises(LookupError, match="outside <SleekScrollView>"):
        pilot.click("Play")
    ui.root.add(button).position = (500, 0)
    with pytest.raises(LookupError, match="outside the window"):
        pilot.click("Play")
    button.position = (390, 0)
    pilot.click("Play")
    ui.root.add(ui.create_box(name="curtain", size_scale=(1, 1)))
    with pytest.raises(LookupError, match="covered by <SleekBox #curtain"):
        pilot.click("Play")
    assert clicked == [button]


@pytest.mark.parametrize("bound", [False, True])
@pytest.mark.parametrize("has_frame", [False, True])
def test_a_drag_ends_when_its_payload_is_taken_away(pilot, taken, chest, bound, has_frame):
    sword, held, ended = pilot.find("Sword"), ["sword"], []
    sword.on_drag_ended.connect(lambda _, accepted: ended.append(accepted))
    if bound:
        sword.drag_payload = glazier.bind(lambda: held[0])
    pilot.pointer_down(sword)
    pilot.move("Bag")
    held[0] = None
    if not bound:
        sword.drag_payload = None
    if has_frame:
        pilot.advance()
        assert ended == [False]
    pilot.pointer_up()
    assert (taken, ended) == ([], [False])


@pytest.mark.parametrize("how", ["assigned", "bound", "recycled"])
def test_a_drag_outlives_a_payload_that_it_took_with_it(pilot, taken, chest, how):
    sword, held = pilot.find("Sword"), ["sword"]
    if how == "assigned":
        sword.on_drag_started.connect(lambda _: sword.configure(drag_payload=None, text=""))
    elif how == "bound":
        sword.drag_payload = glazier.bind(lambda: held[0] if held else None)
        sword.on_drag_started.connect(lambda _: held.clear())
    pilot.pointer_down(sword)
    pilot.move("Bag")
    if how == "recycled":
        sword.cancel_input(keep_drag=True)
        sword.drag_payload = None
    pilot.advance()
    pilot.pointer_up()
    assert taken == ["sword"]
