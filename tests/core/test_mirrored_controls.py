"""The built-in controls right to left, and with refs."""

from types import SimpleNamespace

import pytest

import glazier
from glazier import Column, Icon, Row


@pytest.fixture
def panel(ui):
    return ui.root.add(ui.create_frame(size=(300, 280), layout=Column(align="start"), direction="rtl"))


def test_a_slider_starts_at_the_right(pilot, ui, panel):
    slider = panel.add(ui.create_slider(0.5))
    x, y, _, _ = slider.rect
    pilot.click((x + 1, y + 5))
    assert slider.value == 1
    pilot.drag((x + 8, y + 5), (x + 116, y + 5))
    assert slider.value == pytest.approx(0.25)
    slider.focus()
    pilot.key("left")
    assert slider.value == pytest.approx(0.3)


@pytest.mark.parametrize("make", [
    lambda ui: ui.create_toggle(value=True, classes="switch", size=(90, 30)),
    lambda ui: ui.create_slider(0.25),
    lambda ui: ui.create_button(" ", icon=Icon("M4 12h16"), size=(120, 30)),
    lambda ui: ui.create_scroll_view(ui.create_frame(size=(500, 500)), size=(100, 100), layout=Row()),
])  # fmt: skip
def test_a_control_is_drawn_as_its_mirror_image(ui, pilot, make):
    holder = ui.root.add(
        ui.create_frame(make(ui), size_scale=(1, 1), layout=Column(align="start", padding=8))
    )
    ui.reduced_motion = True
    usual = ui.screenshot().astype(int)
    holder.direction = "rtl"
    assert abs(ui.screenshot()[:, ::-1] - usual).mean(axis=2).clip(30).sum() - 30 * usual[..., 0].size < 200


def test_a_row_scrolls_from_its_right_end(ui, pilot, panel):
    buttons = [ui.create_button(f"Item {number}", size=(100, 30), min_size=(100, 30)) for number in range(8)]
    view = panel.add(ui.create_scroll_view(*buttons, size=(300, 50), layout=Row(gap=0)))
    assert (view.scroll_offset, view.max_scroll_offset, buttons[0].rect.x) == ((0, 0), (500, 0), 200)
    pilot.wheel(view, dy=1)
    assert (view.scroll_offset, buttons[0].rect.x) == ((48, 0), 248)
    buttons[0].focus()
    for _ in range(7):
        pilot.key("left")
    assert (ui.focused, buttons[-1].rect.x, view.scroll_offset) == (buttons[-1], 0, (500, 0))
    pilot.drag((20, 46), (290, 46))
    assert view.scroll_offset == (0, 0)
    view.scroll_offset = (100, 0)
    pilot.drag((100, 10), (150, 10))
    assert view.scroll_offset == (150, 0)


def test_a_popup_is_mirrored_with_its_owner(ui, pilot, panel):
    owner = panel.add(ui.create_button("Open"))
    below = owner.open_popup(ui.create_box(size=(150, 40)), menu=False)
    beside = owner.open_popup(ui.create_box(size=(50, 40)), side="right", menu=False)
    pilot.advance()
    assert below.is_right_to_left and below.rect.x == 150 and beside.rect.x == owner.rect.x - 54
    below.remove()
    pilot.advance()
    assert below.direction is None


def test_a_held_stick_is_one_edit_of_a_slider(ui, pilot):
    settings, commits = SimpleNamespace(volume=0.0), []
    slider = ui.root.add(ui.create_slider(glazier.ref(settings, "volume")))
    slider.on_committed.connect(lambda _, old, new: commits.append((old, new)))
    slider.focus()
    pilot.stick(1, 0)
    pilot.advance(0.7)
    pilot.stick(0, 0)
    assert settings.volume > 0.1 and commits == [(0, settings.volume)]


def test_a_scroll_offset_binds_both_ways(ui, pilot):
    state = SimpleNamespace(offset=(0, 100))
    view = ui.root.add(ui.create_scroll_view(ui.create_frame(size=(50, 900)), size=(100, 100)))
    view.scroll_offset = glazier.ref(state, "offset")
    pilot.wheel(view, dy=1)
    assert state.offset == (0, 148)
    state.offset = (0, 10)
    pilot.advance()
    assert view.scroll_offset == (0, 10)


@pytest.mark.parametrize("direction", ["ltr", "rtl"])
def test_a_tooltip_with_no_room_below_goes_to_the_side_where_lines_end(ui, pilot, direction):
    ui.root.add(
        ui.create_button("Tall", position=(170, 0), size=(60, 300), tooltip="Tip", direction=direction)
    )
    pilot.key("tab")
    pilot.advance(0.6)
    assert (pilot.find("Tip").rect.x < 170) == (direction == "rtl")
