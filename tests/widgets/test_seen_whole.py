"""What is too large for its place can still be read and reached."""

import enum
from itertools import pairwise

import numpy as np
import pytest

import sleek
from glazier import Column, Grid, Row


def inside(inner, outer):
    (x, y, width, height), (left, top, across, down) = inner, outer
    return (
        left <= x + 0.5
        and top <= y + 0.5
        and x + width <= left + across + 0.5
        and y + height <= top + down + 0.5
    )


@pytest.mark.parametrize(
    ("value", "maximum", "step", "font_size"),
    [(44100, 96000, 100, 14), (0.0025, 0.01, 0.0005, 14), (100, 100, 1, 28), (-1000.25, 1000, 0.25, 14)],
)
def test_a_number_sliders_field_holds_any_of_its_values(ui, value, maximum, step, font_size):
    props = {"minimum": min(value, 0), "maximum": maximum, "step": step, "font_size": font_size}
    field = ui.root.add(sleek.NumberSlider(ui, value, size=(380, None), **props)).children[1]
    text = ui.root.add(ui.create_label(field.text, font_size=font_size))
    assert field.rect.width - 20 >= text.rect.width
    assert ui.root.add(sleek.NumberSlider(ui, 5, maximum=100, step=1)).children[1].rect.width == 62


@pytest.mark.parametrize("how", ["column", "row", "grid", "pivot"])
def test_centred_content_that_overflows_can_be_scrolled_to_its_start(ui, pilot, how):
    buttons = [ui.create_button(f"Level {number}") for number in range(14)]
    content = ui.create_frame(*buttons, layout=Row() if how in ("column", "grid") else Column())
    layout = {
        "column": Column(align="center"),
        "row": Row(align="center"),
        "grid": Grid(1, justify="center"),
    }.get(how)
    view = ui.root.add(ui.create_scroll_view(content, layout=layout, size=(400, 300)))
    if how == "pivot":
        content.configure(position_scale=(0.5, 0.5), pivot=(0.5, 0.5))
    for button in (buttons[-1], buttons[0]):
        button.focus()
        pilot.advance(0)
        assert inside(button.rect, view.rect)
    for button in buttons[1:]:
        button.destroy()
    axis = how in ("row", "pivot")
    assert content.rect.center[axis] == pytest.approx(view.rect.center[axis], abs=1)


@pytest.mark.parametrize("is_text", [True, False])
def test_a_tooltip_taller_than_the_window_is_drawn_smaller(ui, pilot, is_text):
    lines = [f"Stat {number}" for number in range(26)]

    def card():
        return ui.create_box(*map(ui.create_label, lines), layout=Column())

    pilot.move(ui.root.add(ui.create_button("Sword", tooltip="\n".join(lines) if is_text else card)))
    pilot.advance(1)
    (tooltip,) = ui.root.overlay.children
    assert tooltip.rect.height > 400
    assert tooltip.to_window((0, 0))[1] >= 0 and tooltip.to_window(tooltip.rect[2:])[1] <= 300.01


@pytest.mark.parametrize("size_scale", [(0, 0), (1, 1)])
@pytest.mark.parametrize("fitted", ["list", "picture"])
def test_a_dock_scrolls_a_tall_pane_and_fits_others(ui, pilot, size_scale, fitted):
    tools = ui.create_frame(*(ui.create_button(f"Tool {number}") for number in range(15)), layout=Column())
    tools.size_scale = size_scale
    names = sleek.VirtualList(ui, range(100)) if fitted == "list" else ui.create_image(np.ones((512, 512)))
    dock = ui.root.add(sleek.Dock(ui, {"Tools": tools, "Names": names}, size=(400, 200)))
    dock.place("Names", "right", beside="Tools")
    tools.children[-1].focus()
    pilot.advance(0)
    assert inside(tools.children[-1].rect, dock.rect) and inside(names.rect, dock.rect)


@pytest.mark.parametrize(("device", "name"), [("key", "down"), ("key", "page_down"), ("pad", "down")])
def test_keys_read_through_a_row_that_is_taller_than_its_list(ui, pilot, device, name):
    notes = "\n".join(f"Note {number}" for number in range(60))
    view = ui.root.add(sleek.VirtualList(ui, ["1.2", notes, "1.0"], row_height=None, size=(300, 200)))
    view.focus()
    view.current_index, offsets = 0, [0]
    while view.current_index != 2 and len(offsets) < 40:
        getattr(pilot, device)(name)
        offsets.append(view.scroll_offset[1])
    assert view.current_index == 2
    assert max(after - before for before, after in pairwise(offsets)) < 200


def test_a_narrow_rebinding_screen_shows_its_names(ui, pilot):
    controls = sleek.InputMap(ui, {"move_left": ["a"], "move_right": ["d"]})
    screen = ui.root.add(sleek.RebindingScreen(ui, controls, keys=2, size=(400, 280)))
    needed = ui.root.add(ui.create_label("Move right", position=(0, 285))).rect.width
    cells = [screen.find(f"move_{side}-pad1").rect for side in ("left", "right")]
    assert cells[0].x == cells[1].x and inside(cells[0], screen.rect)
    assert pilot.find("Move left").parent.children[0].rect.width >= needed


def test_a_wheels_long_caption_stays_in_its_slice(ui):
    wheel = sleek.RadialMenu(ui, *(sleek.RadialItem(ui, "Unsichtbarkeitstrank") for _ in range(8)))
    wheel.open(ui.root)
    assert all(inside(item.children[1].rect, wheel.rect) for item in wheel.items)
    wheel.items[0].text = "Rocket launcher"
    assert wheel.items[0].rect.height >= 34  # on two lines, and not cut short


def test_an_enums_members_are_offered_by_name(ui):
    quality = enum.IntEnum("Quality", "LOW VERY_HIGH")
    assert sleek.Dropdown(ui, list(quality), index=1).text == "Very high"
    assert sleek.Dropdown(ui, list(enum.StrEnum("Size", {"HD": "1280 × 720"}))).text == "1280 × 720"


@pytest.mark.parametrize("kind", ["letterbox", "viewport"])
def test_a_docked_viewport_keeps_the_size_of_its_place(ui, kind):
    if kind == "letterbox":
        pane = ui.create_constraint_frame(ui.create_box(), aspect_ratio=1)
    else:
        pane = ui.create_frame(ui.create_label("Orc", position=(0, 900)))
    dock = ui.root.add(sleek.Dock(ui, {"View": pane}, size=(400, 200)))
    assert inside(pane.rect, dock.rect)


def test_a_number_sliders_track_gives_way_before_its_unit(ui):
    wide, narrow = (
        ui.root.add(sleek.NumberSlider(ui, unit="fps", size=(width, None))) for width in (390, 200)
    )
    assert narrow.children[2].rect.width == wide.children[2].rect.width


def test_a_pane_that_scrolls_shows_its_wide_row_and_its_list(ui, pilot):
    brushes = ui.create_frame(*(ui.create_button(f"Brush {number}") for number in range(9)), layout=Row())
    toggles, names = [ui.create_toggle("Snap") for _ in range(9)], sleek.VirtualList(ui, range(99), grow=1)
    dock = sleek.Dock(
        ui, {"Tools": ui.create_frame(brushes, *toggles, names, layout=Column())}, size=(300, 200)
    )
    ui.root.add(dock)
    brushes.children[-1].focus()
    pilot.advance(0)
    assert inside(brushes.children[-1].rect, dock.rect) and names.rect.height > 100


def test_what_can_shrink_in_a_docked_column_does(ui):
    picture, path = ui.create_image(np.ones((720, 1280)), grow=1), ui.create_label("/saves/" * 12)
    column = ui.create_frame(picture, path, sleek.Dropdown(ui, ["Speakers " * 9]), layout=Column())
    dock = ui.root.add(sleek.Dock(ui, {"Preview": column}, size=(200, 300)))
    assert all(inside(child.rect, dock.rect) for child in column.children)


@pytest.mark.parametrize("direction", ["ltr", "rtl"])
def test_a_docked_row_that_grows_can_be_scrolled_to(ui, pilot, direction):
    row = ui.create_frame(ui.create_button("Brush"), layout=Row())
    pane = ui.create_frame(row, layout=Column())
    dock = ui.root.add(sleek.Dock(ui, {"Tools": pane}, size=(200, 200), direction=direction))
    pilot.advance(0)
    row.extend(ui.create_button("Brush") for _ in range(8))
    pilot.advance(0)
    row.children[-1].focus()
    pilot.advance(0)
    assert inside(row.children[-1].rect, dock.rect)


def test_a_dock_fits_a_low_window(ui):
    column = ui.root.add(ui.create_frame(layout=Column(), size=(320, 180)))
    assert column.add(sleek.Dock(ui, {"Log": ui.create_label("Ready")}, grow=1)).rect.height == 180
