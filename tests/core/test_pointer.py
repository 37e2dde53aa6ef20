import numpy as np
import pytest

from glazier import Column, Row, SleekWrapper, events, ref

SQUARE = {"position": (50, 50), "size": (100, 100)}


def logged(element, *signals):
    log = []
    for name in signals:
        getattr(element, name).connect(lambda _, *value, name=name: log.append((name, *value)))
    return log


def test_a_button_fires_on_release_over_it(ui, pilot):
    button = ui.root.add(ui.create_button("Go", **SQUARE))
    log = logged(button, "on_clicked", "on_right_clicked")
    pilot.pointer_down(button)
    assert log == []
    pilot.pointer_up()
    pilot.drag(button, (300, 200))
    pilot.drag((300, 200), button)
    pilot.click(button, "right")
    assert log == [("on_clicked",), ("on_right_clicked",)]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_click_on_the_edge_of_a_button_that_shrinks_is_not_lost(ui, pilot, reduced_motion):
    ui.reduced_motion = reduced_motion
    button = ui.root.add(ui.create_button("Go", position=(10, 50), size=(300, 40)))
    log = logged(button, "on_clicked")
    for release_at, clicks in ((11, 1), (12, 2), (8, 2)):
        pilot.pointer_down((11, 70))
        for _ in range(5):
            pilot.advance(0.2)
            assert button.to_window((0, 0))[0] > 13 and button.hovered
        pilot.move((release_at, 70))
        pilot.pointer_up()
        pilot.advance(1)
        assert len(log) == clicks


def test_a_press_may_close_the_glazier(ui, pilot):
    class Quitter(SleekWrapper, solid=True):
        def handle_press(self, press):
            ui.close()
            return True

    quitter = ui.root.add(Quitter(ui, **SQUARE))
    pilot.advance(0)
    assert ui.handle(events.PointerDown(100, 100)) and quitter.destroyed


def test_a_press_that_slides_to_a_shrinking_edge_stays_on_the_button(ui, pilot):
    button = ui.root.add(ui.create_button("Go", position=(10, 50), size=(300, 40)))
    log = logged(button, "on_clicked")
    pilot.pointer_down(button)
    for _ in range(5):
        pilot.move((11, 70))
        pilot.advance(0.2)
        assert button.to_window((0, 0))[0] > 13
    pilot.pointer_up()
    assert len(log) == 1


@pytest.mark.parametrize(
    ("change", "dragged", "clicks"),
    [
        ({"translate": (150, 0)}, 0, 1),
        ({"position": (0, 120)}, 2, 1),
        ({"size": (60, 200)}, 0, 1),
        ({"translate": (150, 0)}, 20, 0),
        ({"translate": (-500, 0)}, 0, 0),
    ],
)
def test_a_resting_press_stays_on_a_button_that_moves_in_sight(ui, pilot, change, dragged, clicks):
    button = ui.create_button("Go", size_scale=(1, 1))
    panel, log = ui.root.add(ui.create_frame(button, **SQUARE)), logged(button, "on_clicked")
    pilot.pointer_down((140, 100))
    panel.configure(**change)
    pilot.move((140, 100 + dragged))
    pilot.pointer_up()
    assert len(log) == clicks


def test_a_shaky_click_on_a_sliding_screen_is_no_drag(ui, pilot):
    slider = ui.create_slider(0.5, size=(200, None))
    screen = ui.root.add(ui.create_frame(slider, position=(50, 50)))
    x, y = slider.rect.center
    pilot.pointer_down((x, y))
    for shake in (1, 2, 1):
        screen.translate = (screen.translate[0] - 15, 0)
        pilot.move((x, y + shake))
    pilot.pointer_up()
    assert slider.value == pytest.approx(0.5)


@pytest.mark.parametrize("cause", ["line above", "bound label", "own place"])
def test_a_short_drag_goes_on_though_its_first_change_moves_the_slider(ui, pilot, cause):
    game = {"volume": 0.5}
    label = ui.create_label(lambda: "Louder" if cause == "bound label" and game["volume"] > 0.5 else "")
    slider = ui.create_slider(ref(game, "volume"), size=(200, None))
    row = ui.root.add(ui.create_frame(label, slider, layout=Row(), position=(20, 50)))
    if cause == "line above":
        slider.on_value_changed.connect(lambda *_: row.configure(position=(20, 80)))
    elif cause == "own place":
        slider.on_value_changed.connect(lambda *_: slider.configure(translate=(-30, 0)))
    pilot.advance(0)
    (x, y), values = slider.rect.center, [0.5]
    pilot.pointer_down((x, y))
    for moved in range(1, 7):
        pilot.move((x + moved, y))
        pilot.advance(0.02)
        values.append(game["volume"])
    assert np.diff(values) == pytest.approx([1 / 184] * 6, rel=0.05)


def test_a_short_drag_goes_on_in_a_slider_that_sets_the_scale_of_the_ui(ui, pilot):
    slider = ui.root.add(ui.create_slider(1, minimum=0, maximum=2, size=(200, None), position=(150, 100)))
    slider.on_value_changed.connect(lambda _, scale: setattr(ui, "pixels_per_point", scale))
    (x, y), values = slider.rect.center, [1]
    pilot.pointer_down((x, y))
    for pixels in range(1, 7):
        pilot.move(((x + pixels) / ui.pixels_per_point, y / ui.pixels_per_point))
        pilot.advance(0.02)
        values.append(slider.value)
    assert np.diff(values) == pytest.approx([2 / 184] * 6, rel=0.15)


def test_a_shake_that_changed_nothing_does_not_let_a_sliding_screen_drag_a_slider(ui, pilot):
    slider = ui.create_slider(0.5, size=(200, None))
    screen = ui.root.add(ui.create_frame(slider, position=(50, 50)))
    x, y = slider.rect.center
    pilot.pointer_down((x, y))
    pilot.move((x, y + 1))
    for shake in (1, 2, 3):
        screen.translate = (screen.translate[0] - 15, 0)
        pilot.move((x + shake, y))
    assert slider.value == pytest.approx(0.5)


def test_only_what_blocks_keeps_the_pointer_from_the_game(ui, pilot):
    for create, blocks in (
        (ui.create_frame, False),
        (ui.create_label, False),
        (ui.create_image, False),
        (ui.create_box, True),
    ):
        ui.root.destroy_children()
        element = ui.root.add(create(**SQUARE, tooltip="Tip"))
        assert (pilot.move(element), pilot.click(), pilot.wheel(dy=1)) == (blocks,) * 3
        assert ui.should_game_process_input != blocks
        element.blocks_pointer = not blocks
        assert pilot.click() != blocks


def test_a_press_stays_with_whoever_got_it(ui, pilot):
    button = ui.root.add(ui.create_button(**SQUARE))
    assert (pilot.pointer_down(button), pilot.move((300, 200))) == (True, True)
    assert not ui.should_game_process_input
    assert pilot.pointer_up()
    assert (pilot.pointer_down(), pilot.move(button), button.hovered) == (False, False, False)
    assert ui.should_game_process_input
    assert (pilot.pointer_up(), button.hovered) == (False, True)


def test_a_captured_mouse_is_the_games(ui, pilot, monkeypatch):
    button = ui.root.add(ui.create_button(**SQUARE))
    monkeypatch.setattr(ui.host, "pointer_captured", lambda: True)
    assert (pilot.click(button), button.hovered, ui.should_game_process_input) == (False, False, True)


def test_a_disabled_subtree_blocks_and_stays_silent(ui, pilot):
    panel = ui.root.add(ui.create_frame(button := ui.create_button(**SQUARE), enabled=False))
    log = logged(button, "on_clicked")
    assert pilot.click(button)
    panel.enabled = True
    pilot.pointer_down(button)
    panel.enabled = False
    assert (pilot.pointer_up(), log) == (True, [])


def test_hover_follows_the_layout_and_ends_outside_the_window(ui, pilot):
    button = ui.root.add(ui.create_button(**SQUARE))
    log = logged(button, "on_hover_changed")
    pilot.move(button)
    button.position = (200, 50)
    assert not button.hovered
    button.translate = (-150, 0)
    assert button.hovered
    pilot.leave()
    assert [over for _, over in log] == [True, False, True, False]


def test_many_moves_in_a_frame_change_hover_once(ui, pilot):
    buttons = [ui.root.add(ui.create_button(position=(x, 0), size=(20, 20))) for x in range(0, 400, 20)]
    logs = [logged(button, "on_hover_changed") for button in buttons]
    for x in range(10, 400, 20):
        assert ui.handle(events.PointerMove(x, 10))
    pilot.advance()
    assert [len(log) for log in logs] == [0] * 19 + [1]


def test_hits_follow_clips_corners_and_scale(ui, pilot):
    button = ui.create_button(size=(300, 300), border_radius=0)
    panel = ui.root.add(ui.create_frame(button, **SQUARE, clip=True, border_radius=50))
    assert [pilot.click(point) for point in ((100, 100), (55, 55), (160, 100))] == [True, False, False]
    panel.scale = 2
    assert pilot.click((160, 100))


def test_the_front_one_of_thousands_is_found_as_they_move(ui, pilot):
    boxes = [
        ui.root.add(ui.create_box(position=(n % 40 * 10, n // 40 * 10), size=(10, 10))) for n in range(1200)
    ]
    for box in boxes[::97]:
        pilot.move(box)
        assert box.hovered
    boxes[-1].position = boxes[5].position
    pilot.move(boxes[5])
    assert (boxes[-1].hovered, boxes[5].hovered) == (True, False)


def test_losing_window_focus_ends_a_press(ui, pilot):
    button = ui.root.add(ui.create_button(**SQUARE))
    log = logged(button, "on_clicked")
    pilot.pointer_down(button)
    pilot.send(events.FocusLost())
    assert (pilot.pointer_up(), log) == (True, [])


def test_a_tooltip_that_covers_its_owner_opens_once_and_stays_on_screen(ui, pilot):
    button = ui.root.add(ui.create_button("?", position=(360, 140), tooltip="<b>word " * 70))
    pilot.move(button)
    pilot.advance(0.4)
    assert ui.root.overlay.children == []
    pilot.advance(0.2)
    [tooltip] = ui.root.overlay.children
    x, y, width, height = tooltip.rect
    assert 0 <= x < x + width <= 400 and 0 <= y < button.rect.center[1] < y + height <= 300
    pilot.move((button.rect.x + 5, button.rect.y + 5))
    pilot.advance(1)
    assert (ui.root.overlay.children, tooltip.text, tooltip.allow_rich_text) == (
        [tooltip],
        button.tooltip,
        False,
    )
    button.destroy()
    pilot.advance()
    assert tooltip.destroyed


def test_cursors(ui, pilot, monkeypatch):
    shown = []
    monkeypatch.setattr(ui.host, "set_cursor", shown.append)
    pilot.move(ui.root.add(ui.create_box(**SQUARE, cursor="move")))
    pilot.move((300, 200))
    ui.root.configure(cursor_image=np.full((4, 4, 3), (0, 255, 0), np.uint8), cursor_hotspot=(2, 2))
    assert (ui.screenshot()[198:202, 298:302] == (0, 255, 0, 255)).all()
    assert shown == ["move", None, "none"]


@pytest.mark.parametrize("orientation", ["horizontal", "vertical"])
def test_a_slider_by_pointer_and_keys(ui, pilot, orientation):
    slider = ui.root.add(
        ui.create_slider(value=0.5, maximum=1, step=0.1, orientation=orientation, position=(50, 50))
    )
    log = logged(slider, "on_value_changed")
    x, y = slider.rect.center
    pilot.click((x + 5, y + 5))
    assert log == []
    pilot.drag(slider, (0, 299))
    assert slider.value == 0
    slider.focus()
    for _ in range(3):
        pilot.key("right" if orientation == "horizontal" else "up")
    assert log[-1] == ("on_value_changed", 0.3)
    pilot.key("end")
    assert slider.value == 1


def test_a_sliders_value_survives_the_order_of_assignment(ui):
    slider = ui.create_slider(value=70, minimum=50, maximum=100)
    assert slider.value == 70
    slider.value = 150
    assert slider.value == 100
    slider.maximum = 200
    assert slider.value == 150


def test_a_toggle_flips(ui, pilot):
    toggle = ui.root.add(ui.create_toggle("Music"))
    log = logged(toggle, "on_value_changed")
    pilot.click("Music")
    toggle.focus()
    pilot.key("space")
    pilot.pad("confirm")
    assert [value for _, value in log] == [True, False, True]


@pytest.fixture
def nested(ui):
    strip = ui.create_scroll_view(*(ui.create_button(str(n), size=(80, 60)) for n in range(10)), layout=Row())
    page = ui.create_scroll_view(strip, ui.create_frame(size=(None, 900)), layout=Column(), size=(200, 200))
    return ui.root.add(page), strip


def test_a_drag_scrolls_the_view_that_goes_its_way_and_clicks_nothing(pilot, nested):
    page, strip = nested
    log = logged(strip.children[1], "on_clicked")
    pilot.drag((120, 40), (120, 10))
    assert (page.scroll_offset, strip.scroll_offset) == ((0, 30), (0, 0))
    pilot.drag((120, 10), (70, 10))
    assert (page.scroll_offset, strip.scroll_offset, log) == ((0, 30), (50, 0), [])


def test_the_wheel_passes_on_what_a_view_cannot_use(ui, pilot, nested):
    page, strip = nested
    ui.scroll_view_sensitivity = 0.5
    pilot.wheel((50, 50), dy=0.25)
    pilot.wheel((50, 20), dx=2)
    assert (page.scroll_offset, strip.scroll_offset) == ((0, 6), (48, 0))


def test_the_bar_reaches_both_ends(pilot, nested):
    page, _ = nested
    pilot.drag((195, 100), (195, 290))
    assert page.scroll_offset == page.max_scroll_offset == (0, 760)
    pilot.drag((195, 185), (195, 0))
    assert page.scroll_offset == (0, 0)


def flick(pilot, left=0, up=0):
    """A finger goes this far in each of three frames, and lifts."""
    pilot.send(events.PointerDown(100, 180, touch=True))
    for step in (1, 2, 3):
        pilot.advance(1 / 60)
        pilot.send(events.PointerMove(100 - left * step, 180 - up * step))
    pilot.send(events.PointerUp(100 - left * 3, 180 - up * 3, touch=True))


def test_a_flick_glides_and_stops(pilot, nested):
    page, _ = nested
    flick(pilot, up=10)
    pilot.advance(2)
    rested = page.scroll_offset
    pilot.advance(0.2)
    assert page.scroll_offset == rested and rested[1] > 100


def test_a_tap_stops_a_glide_and_presses_nothing(ui, pilot):
    clicked = []
    buttons = [ui.create_button("Go", on_clicked=clicked.append) for _ in range(60)]
    page = ui.root.add(ui.create_scroll_view(*buttons, layout=Column(), size=(200, 200)))
    flick(pilot, up=10)
    pilot.advance(0.05)
    offset = page.scroll_offset
    pilot.touch((100, 100))
    pilot.advance(1)
    assert (page.scroll_offset, clicked) == (offset, [])
    pilot.touch((100, 100))
    assert len(clicked) == 1


def test_a_shelf_can_be_flicked_while_its_page_glides(ui, pilot):
    shelf = ui.create_scroll_view(ui.create_box(size=(900, 900)), axes="horizontal", size=(200, 900))
    ui.root.add(ui.create_scroll_view(shelf, axes="vertical", size=(200, 200)))
    flick(pilot, up=10)
    flick(pilot, left=10)
    assert shelf.scroll_offset[0] == 30


def test_a_button_that_is_wheeled_away_is_not_clicked(ui, pilot):
    clicked = []
    buttons = [ui.create_button("Go", on_clicked=clicked.append) for _ in range(30)]
    ui.root.add(ui.create_scroll_view(*buttons, layout=Column(), size=(200, 200)))
    pilot.pointer_down(buttons[4])
    pilot.wheel(dy=1)
    pilot.pointer_up()
    assert clicked == []


def test_a_widget_that_follows_a_slow_drag_a_frame_late_keeps_to_the_pointer(ui, pilot):
    class Piece(SleekWrapper, solid=True):
        def handle_press(self, press):
            self._grabbed = press.x
            return True

        def handle_drag(self, press):
            x = self.position[0] + press.x - self._grabbed
            ui.call_later(0.01, lambda: self.configure(position=(x, 50)))

    piece = ui.root.add(Piece(ui, **SQUARE))
    pilot.pointer_down((100, 100))
    for moved in range(1, 12):
        pilot.move((100 + moved, 100))
        pilot.advance(0.02)
        assert piece.position == (50 + moved, 50)


def test_follow_bottom_only_while_the_reader_is_there(ui, pilot):
    view = ui.root.add(ui.create_scroll_view(layout=Column(), size=(100, 100), follow_bottom=True))
    view.extend(ui.create_frame(size=(None, 50)) for _ in range(5))
    assert view.scroll_offset == (0, 150)
    pilot.wheel(view, dy=-1)
    view.add(ui.create_frame(size=(None, 50)))
    assert view.scroll_offset == (0, 102)
    view.scroll_to(view.children[0])
    assert view.scroll_offset == (0, 0)


def test_content_18000_pixels_tall_ends_in_sight(ui, pilot):
    label = ui.create_label("\n".join(f"line {n}" for n in range(10_000)))
    view = ui.root.add(ui.create_scroll_view(label, layout=Column(), size=(200, 100)))
    view.scroll_to_bottom()
    end = ui.screenshot()
    assert sum(len(run.glyphs) for run in label.__node__.drawing.layer.primitives) < 200
    label.text = "\n".join(f"line {n}" for n in range(9_990, 10_000))
    view.scroll_to_bottom()
    assert (ui.screenshot()[:, :150] == end[:, :150]).all()


@pytest.fixture
def slots(ui):
    source = ui.create_box(size=(60, 60), drag_payload="sword")
    yes, no = (
        ui.create_box(size=(60, 60), accepts_drop=lambda item, kind=kind: item == kind)
        for kind in ("sword", "hat")
    )
    ui.root.add(ui.create_frame(source, yes, no, layout=Row(gap=10)))
    log = logged(source, "on_drag_ended")
    for target in (yes, no):
        target.on_dropped.connect(lambda target, item: log.append((target, item)))
    return source, yes, no, log


def test_drops_are_accepted_or_refused(pilot, slots):
    source, yes, no, log = slots
    pilot.drag(source, no)
    pilot.drag(source, yes)
    assert log == [("on_drag_ended", False), (yes, "sword"), ("on_drag_ended", True)]


def test_a_preview_follows_and_escape_cancels(ui, pilot, slots):
    source, yes, _, log = slots
    preview = ui.create_box(size=(60, 60))
    source.drag_preview = lambda _: preview
    pilot.pointer_down(source)
    pilot.move(yes)
    assert preview.rect == yes.rect
    assert (pilot.key("escape"), pilot.pointer_up()) == (True, True)
    assert (log, preview.destroyed) == ([("on_drag_ended", False)], True)


def test_dragging_by_pad(pilot, slots):
    source, yes, _, log = slots
    source.focus()
    for button in ("confirm", "right", "confirm"):
        pilot.pad(button)
    assert log == [(yes, "sword"), ("on_drag_ended", True)]


def test_a_drag_near_an_edge_scrolls(ui, pilot, nested):
    page, _ = nested
    pilot.pointer_down(ui.root.add(ui.create_box(position=(300, 0), size=(50, 50), drag_payload=1)))
    pilot.move((100, 195))
    pilot.advance(0.5)
    pilot.move((100, 100))
    reached = page.scroll_offset
    pilot.advance(0.5)
    assert page.scroll_offset == reached and reached[1] > 100


def test_a_fields_bar_reaches_both_ends(ui, pilot):
    text = "\n".join(f"line {number}" for number in range(60))
    field = ui.root.add(ui.create_string_field(text, is_multiline=True, size=(200, 100)))
    for start, end, point, caret in ((15, 290, (150, 88), len(text)), (85, 0, (150, 12), len("line 0"))):
        pilot.drag((195, start), (195, end))
        pilot.click(point)
        assert tuple(field.selection) == (caret, caret)


@pytest.mark.parametrize("way", [-1, 1])
@pytest.mark.parametrize("start", [0, 50], ids=["handle", "track"])
@pytest.mark.parametrize("change", ["ui", "position", "size", "scale"])
def test_a_drag_is_steady_in_a_slider_that_its_own_value_moves(ui, pilot, change, start, way):
    slider = ui.root.add(ui.create_slider(0.5, size=(200, 20), position=(80, 100)))

    @slider.on_value_changed.connect
    def follow(_, value):
        if change == "ui":
            ui.pixels_per_point = 0.5 + value
        else:
            changes = {"position": (160 * value, 100), "size": (100 + 200 * value, 20), "scale": 0.5 + value}
            setattr(slider, change, changes[change])

    x, y = slider.rect.center
    pilot.pointer_down((x + start, y))
    values = [slider.value]
    for pixels in range(1, 21):
        pilot.move(((x + start + way * pixels) / ui.pixels_per_point, y / ui.pixels_per_point))
        pilot.advance(0.02)
        values.append(slider.value)
    assert abs(np.diff(values)).max() < 2 / 184
    assert values[-1] - values[0] == pytest.approx(way * 20 / 184, rel=0.35)


@pytest.mark.parametrize("cause", ["slide", "wheel"])
def test_a_dragged_handle_stays_under_the_pointer_when_something_else_moves_the_slider(ui, pilot, cause):
    slider = ui.create_slider(0.5, orientation="vertical", size=(20, 160), position=(50, 120))
    ui.root.add(ui.create_scroll_view(slider, size=(200, 300), content_size=(200, 900)))
    x, y = slider.rect.center
    pilot.pointer_down((x, y))
    pilot.move((x, y + 1))
    if cause == "slide":
        slider.animate(position=(50, 60), duration=0.3)
    else:
        pilot.wheel((x, y + 1), dy=1)
    pilot.advance(1)
    assert slider.rect.center[1] < y - 20
    pilot.move(slider.rect.center)
    assert slider.value == pytest.approx(0.5)


@pytest.mark.parametrize("by", ["binding", "loop"])
def test_a_drag_is_steady_beside_a_caption_that_follows_it_a_frame_later(ui, pilot, by):
    slider = ui.create_slider(1, size=(200, 24))

    def caption():
        return "Low" if slider.value < 0.5 else "Volume: 100%"

    label = ui.create_label(caption if by == "binding" else caption())
    ui.root.add(ui.create_frame(label, slider, layout=Row()))
    pilot.advance()
    x, values = slider.rect.x + 192, [1]
    pilot.pointer_down((x, 12))
    for pixels in range(8, 160, 8):
        pilot.move((x - pixels, 12))
        if by == "loop":
            label.text = caption()
        pilot.advance(0.05)
        values.append(slider.value)
    assert np.diff(values) == pytest.approx([-8 / 184] * 19)
