"""Checks of a whole backend through the public API. Where a capability is off, they expect its fallback."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np

from glazier import events
from glazier.elements.element import SleekElement
from glazier.elements.interface import IGlazier
from glazier.images.icon import Icon
from glazier.layout.flow import Column, Row
from glazier.testing.conformance_canvas import BLUE, GREEN, RED, expect_equal, expect_pixels
from glazier.testing.pilot import Pilot

Open: TypeAlias = Callable[..., IGlazier]
"""Makes a headless glazier of 200x160 points at scale 1, which is closed after the check."""

ELEMENT_CHECKS: list[Callable[[Open], None]] = []


def _check(function: Callable[[Open], None]) -> Callable[[Open], None]:
    ELEMENT_CHECKS.append(function)
    return function


def _patch(
    ui: IGlazier, color: tuple[int, ...], x: int, y: int, side: int = 20, **props: Any
) -> SleekElement:
    return ui.root.add(ui.create_frame(background_color=color, position=(x, y), size=(side, side), **props))


def _expect_patch(ui: IGlazier, color: tuple[int, ...], x: int, y: int, side: int) -> None:
    """The screen is its backdrop and one square, given in pixels."""
    pixels = ui.screenshot()
    expected = np.broadcast_to(pixels[0, -1], pixels.shape).copy()
    expected[y : y + side, x : x + side] = color
    expect_pixels(pixels, expected)


def _menu(ui: IGlazier) -> SleekElement:
    controls = ui.create_label("Options"), ui.create_button("Play"), ui.create_toggle("Music", value=True)
    return ui.root.add(ui.create_box(*controls, layout=Column(gap=4, padding=8), position=(10, 10)))


@_check
def a_screenshot_is_opaque_rgba_from_the_top(open_ui: Open) -> None:
    ui = open_ui()
    _patch(ui, RED, 10, 5)
    pixels = ui.screenshot()
    expect_equal((pixels.shape, pixels.dtype, pixels[..., 3].min()), ((160, 200, 4), np.uint8, 255))
    _expect_patch(ui, RED, 10, 5, 20)


@_check
def an_idle_frame_does_no_work(open_ui: Open) -> None:
    ui = open_ui()
    _menu(ui)
    Pilot(ui).advance(0.5)
    first, stats = ui.screenshot(), ui.stats
    work = (
        stats.styled,
        stats.laid_out,
        stats.shaped,
        stats.painted,
        stats.bytes_uploaded,
        stats.allocations,
    )
    expect_equal(work, (0,) * 6)
    expect_pixels(ui.screenshot(), first, 0)


@_check
def the_picture_follows_a_resize(open_ui: Open) -> None:
    ui = open_ui()
    _patch(ui, RED, 0, 0, position_scale=(1, 1), pivot=(1, 1))
    for width, height in ((200, 160), (333, 201), (0, 0), (64, 50)):
        ui.handle(events.Resize(width, height))
        Pilot(ui).advance()
        if width:
            expect_equal((ui.size, ui.screenshot().shape), ((width, height), (height, width, 4)))
            _expect_patch(ui, RED, width - 20, height - 20, 20)


@_check
def points_become_pixels_by_the_scale(open_ui: Open) -> None:
    ui = open_ui(pixels_per_point=2)
    _patch(ui, RED, 10, 5)
    expect_equal(ui.screenshot().shape, (320, 400, 4))
    _expect_patch(ui, RED, 20, 10, 40)
    ui.pixels_per_point = 1
    _expect_patch(ui, RED, 10, 5, 20)


@_check
def text_and_icons_are_inked_where_their_elements_are(open_ui: Open) -> None:
    ui = open_ui()
    _patch(ui, (0, 0, 0), 0, 0, 200)
    label = ui.root.add(ui.create_label("II", font_size=60, text_color=GREEN, position=(20, 20)))
    ui.root.add(ui.create_image(Icon("", fill="M4 4h16v16H4z"), text_color=BLUE, position=(150, 20)))
    pixels, (x, y, width, height) = ui.screenshot(), label.rect
    expect_pixels(pixels[24:40, 154:170], BLUE)
    rows, columns = np.nonzero(pixels[..., 1] > 250)
    inside = x <= columns.min() < columns.max() < x + width and y <= rows.min() < rows.max() < y + height
    stems = int((np.diff(np.unique(columns)) > 1).sum()) + 1
    # Inter's capitals are 0.727 of its size tall.
    expect_equal((inside, stems, abs(np.ptp(rows) + 1 - 0.727 * 60) < 2), (True, 2, True))


@_check
def a_scroll_view_moves_and_clips_its_content(open_ui: Open) -> None:
    ui = open_ui()
    _patch(ui, (0, 0, 0), 0, 0, 200)
    view = ui.root.add(ui.create_scroll_view(position=(10, 30), size=(150, 60), content_size=(150, 100_000)))
    view.add(_patch(ui, RED, 20, 90_000, 100))
    for offset, top, bottom in ((89_960, 70, 90), (90_020, 30, 90), (90_085, 30, 45), (0, 0, 0)):
        view.scroll_offset = (0, offset)
        expected = np.full((160, 140, 4), (0, 0, 0, 255))
        expected[top:bottom, 30:130] = RED
        expect_pixels(ui.screenshot()[:, :140], expected)


@_check
def an_element_from_the_pool_looks_new(open_ui: Open) -> None:
    ui = open_ui()
    _menu(ui)
    new = ui.screenshot()
    for element in list(ui.root.children[0].walk()):
        element.background_color, element.opacity, element.scale, element.clip = RED, 0.9, 1.2, True
    ui.screenshot()
    ui.root.destroy_children()
    ui.screenshot()
    _menu(ui)
    expect_pixels(ui.screenshot(), new, 0)
    expect_equal(ui.stats.pool_hits > 0, True)


@_check
def two_glaziers_take_turns_and_close_alone(open_ui: Open) -> None:
    first, second = open_ui(), open_ui(size=(90, 70))
    red = _patch(first, RED, 10, 10)
    green = second.root.add(second.create_image(np.full((4, 4, 4), GREEN), size=(20, 20)))
    for x in (10, 30):
        red.position, green.position = (x, 10), (x, 40)
        _expect_patch(first, RED, x, 10, 20)
        _expect_patch(second, GREEN, x, 40, 20)
    first.close()
    first.close()
    green.position = (5, 5)
    _expect_patch(second, GREEN, 5, 5, 20)
    third = open_ui()
    second.close()
    _patch(third, BLUE, 1, 2)
    _expect_patch(third, BLUE, 1, 2, 20)


@_check
def depth_sets_the_order_or_else_the_tree_does(open_ui: Open) -> None:
    ui = open_ui()
    _patch(ui, RED, 10, 10, depth=1)
    _patch(ui, GREEN, 10, 10)
    _expect_patch(ui, RED if ui.supports_depth else GREEN, 10, 10, 20)


@_check
def a_colour_tags_alpha_fades_text_or_else_is_ignored(open_ui: Open) -> None:
    ui = open_ui()
    _patch(ui, (0, 0, 0), 0, 0, 200)
    ui.root.add(ui.create_label("<color=#ff000080>I</color>", allow_rich_text=True, font_size=60))
    brightest = ui.screenshot().max(axis=(0, 1), keepdims=True)
    expect_pixels(brightest, (128, 0, 0, 255) if ui.supports_rich_text_alpha else RED)


@_check
def a_row_grows_its_children_or_else_only_stacks_them(open_ui: Open) -> None:
    ui = open_ui()
    children = _patch(ui, RED, 0, 0, grow=1), _patch(ui, GREEN, 0, 0)
    ui.root.add(ui.create_frame(*children, layout=Row(), size=(100, 20)))
    split, pixels = 80 if ui.supports_automatic_layout else 20, ui.screenshot()
    expect_pixels(pixels[:20, :split], RED)
    expect_pixels(pixels[:20, split : split + 20], GREEN)


@_check
def a_sprite_tiles_or_else_stretches(open_ui: Open) -> None:
    ui, stripes = open_ui(), np.array([[RED, GREEN]], np.uint8)
    ui.root.add(ui.create_sprite(stripes, draw_method="tiled", texel_size=5, size=(40, 10), pixelated=True))
    tiled, stretched = np.tile(stripes.repeat(5, axis=1), (1, 4, 1)), stripes.repeat(20, axis=1)
    expect_pixels(ui.screenshot()[:10, :40], tiled if ui.supports_tiling_sprite else stretched)


@_check
def glass_blurs_the_scene_or_else_shows_its_colour(open_ui: Open) -> None:
    ui = open_ui()
    ui.add_stylesheet(
        ".glass { --glass-background-color: blue; --glass-blur: 6px; --glass-luma-low: 0;"
        " --glass-luma-high: 1; --glass-saturation: 1; --glass-tint: transparent }"
    )
    ui.scene.extend([_patch(ui, (0, 0, 0), 0, 0, 200), _patch(ui, (255, 255, 255), 100, 0, 200)])
    _patch(ui, RED, 90, 70)
    ui.root.add(ui.create_box(classes="glass", position=(30, 20), size=(140, 120)))
    across = ui.screenshot()[80:81, [75, 94, 100, 106, 125]]
    if ui.supports_backdrop_blur:
        # A Gaussian of 6 at -24.5, -5.5, 0.5, 6.5 and 25.5 pixels from the edge.
        expect_pixels(across, [[(grey, grey, grey, 255) for grey in (0, 46, 136, 219, 255)]], 12)
    else:
        expect_pixels(across, BLUE)


@_check
def one_script_of_input_gives_the_same_events_and_values(open_ui: Open) -> None:
    ui, log = open_ui(size=(240, 320)), list[object]()
    pilot = Pilot(ui)

    def note(name: str) -> Callable[..., None]:
        return lambda element, *value: log.append((name, *value))

    button = ui.create_button("Play", on_clicked=note("click"), on_right_clicked=note("right click"))
    toggle = ui.create_toggle("Music", on_value_changed=note("toggle"))
    slider = ui.create_slider(minimum=0, maximum=10, step=1, on_value_changed=note("slider"))
    name = ui.create_string_field(placeholder="Name", on_text_submitted=note("name"))
    count = ui.create_uint8_field(on_value_changed=note("count"))
    view = ui.create_scroll_view(size=(160, 40), content_size=(160, 900))
    ui.root.add(ui.create_box(button, toggle, slider, name, count, view, layout=Column(gap=4, padding=8)))

    def expect(used: bool, *emitted: tuple[object, ...], by_ui: bool = True) -> None:
        expect_equal((used, log), (by_ui, list(emitted)), "An input")
        log.clear()
        pilot.advance()

    expect(pilot.click("Play"), ("click",))
    expect(pilot.click("Play", "right"), ("right click",))
    expect(pilot.drag("Play", (235, 315)))
    expect(pilot.click((235, 315)), by_ui=False)
    expect(pilot.key("w"), by_ui=False)
    expect(pilot.click("Music"), ("toggle", True))
    expect(pilot.click(slider), ("slider", 5))

    command = "meta" if sys.platform == "darwin" else "ctrl"
    expect(pilot.click("Name") and pilot.type("Zoë 👍🏽") and pilot.key("backspace"))
    expect_equal((name.text, ui.should_game_process_key_down), ("Zoë ", False))
    expect(pilot.key(f"{command}+a") and pilot.key(f"{command}+x"))
    expect(pilot.type("Hi ") and pilot.key(f"{command}+v") and pilot.key("enter"), ("name", "Hi Zoë "))
    expect(
        pilot.click(count) and pilot.key(f"{command}+a") and pilot.type("300") and pilot.key("enter"),
        ("count", 255),
    )

    toggle.focus()
    expect(pilot.key("tab") and pilot.key("right"), ("slider", 6))
    expect(pilot.pad("up") and pilot.pad("confirm"), ("toggle", False))
    expect(pilot.wheel(view, dy=1))
    pilot.advance(0.5)
    expect_equal((toggle.value, slider.value, count.value, view.scroll_offset[1] > 0), (False, 6, 255, True))
