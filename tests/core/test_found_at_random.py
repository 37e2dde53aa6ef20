"""Corners that long random sessions and long play came upon."""

import gc

import numpy as np
import pytest

import glazier
import sleek


def test_arrows_stop_at_each_card_of_a_tight_fan(ui, pilot):
    cards = [
        ui.root.add(
            ui.create_button(size=(80, 110), position=(10 + 25 * n, 20 + (n - 3) ** 2), rotation=n - 3)
        )
        for n in range(7)
    ]
    below = ui.root.add(ui.create_button("End turn", position=(90, 150)))
    cards[0].focus()
    for key, card in [*(("right", card) for card in cards[1:]), *(("left", cards[n]) for n in (5, 4, 3))]:
        pilot.key(key)
        assert ui.focused is card
    pilot.key("down")
    assert ui.focused is below


def test_a_constructor_that_fails_leaves_what_handlers_made_meanwhile(ui):
    class Failing(glazier.SleekWrapper):
        def __init__(self, ui):
            super().__init__(ui)
            raise ValueError(ui.root.rect)

    box = ui.root.add(ui.create_box(size=(50, 50), on_resized=lambda box: box.add(ui.create_label("Mine"))))
    with pytest.raises(ValueError, match="Rect"):
        Failing(ui)
    assert [child.text for child in box.children] == ["Mine"]


def test_a_child_outside_an_empty_grid_does_not_size_it(ui):
    frame = ui.create_frame(ui.create_label("Aside", ignore_layout=True), layout=glazier.Grid([30, 30]))
    assert ui.root.add(frame).rect.width == 0


def test_a_held_stick_outvotes_an_arrow_in_a_radial_menu(ui, pilot):
    wheel = sleek.RadialMenu(ui, *(sleek.RadialItem(ui, name) for name in "ABCD"))
    wheel.open(ui.root)
    pilot.stick(1, 0)
    pilot.key("right")
    wheel.items[3].focus()
    pilot.advance()
    assert wheel.highlighted is ui.focused is wheel.items[1]


def test_a_layout_handler_may_destroy_a_view_whose_offset_is_bound(ui, pilot):
    view = ui.root.add(ui.create_scroll_view(size=(50, 50), scroll_offset=lambda: (0, 0)))
    pilot.advance()
    view.on_resized.connect(glazier.SleekElement.destroy)
    view.size = (60, 60)
    pilot.advance()
    assert view.destroyed


def test_an_element_that_is_removed_and_forgotten_stops_its_frame_handlers(ui, pilot):
    def add_spinner():
        spinner = ui.root.add(ui.create_box(size=(9, 9)))
        spinner.on_frame.connect(lambda dt: spinner.configure(rotation=spinner.rotation + 1))

    add_spinner()
    gc.collect()
    pilot.advance()
    assert ui.root.children[0].rotation == 1
    ui.root.children[0].remove()
    pilot.advance()
    gc.collect()
    pilot.advance()
    assert not ui.on_frame and not ui.needs_frame


def test_a_sprite_is_measured_again_only_when_its_region_changes_size(ui, pilot):
    sprite = ui.create_sprite(np.full((16, 32, 4), 255, np.uint8), region=(0, 0, 16, 16))
    frame = ui.root.add(ui.create_frame(sprite, layout=glazier.Column()))
    pilot.advance()
    sprite.region = (16, 0, 16, 16)
    assert not ui.engine.has_work
    pilot.advance()
    assert ui.stats.painted == 1
    sprite.region = (24, 0, 16, 16)
    assert frame.rect.width == 8


def test_text_that_overflows_a_tall_box_is_painted_far_outside_it(ui):
    props = {"size": (100, 600), "position": (0, 250), "text_alignment": "bottom_left"}
    ui.root.add(ui.create_label("line\n" * 60, **props))
    top = ui.screenshot()[:40, :100]
    assert (top != top[0, -1]).any()
