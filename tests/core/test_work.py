"""A frame costs what changed. These count the work."""

import gc
import random
import sys

import pytest

import glazier
from glazier import Column, Grid
from glazier.testing import Pilot
from random_session import COMMON, KINDS, play


def work(ui):
    return ui.stats.styled, ui.stats.laid_out, ui.stats.shaped, ui.stats.painted


def sent(ui, backend, area):
    """Bytes uploaded, less what pygame must write to show an area at its old place and its new one."""
    return ui.stats.bytes_uploaded - (2 * 4 * area if backend == "pygame" else 0)


def rows(ui, count):
    return [ui.create_button(f"Row {number}") for number in range(count)]


def test_an_idle_frame_does_nothing(ui, pilot):
    from glazier_demos import gallery

    gallery.build(ui)
    pilot.move("Play")
    pilot.advance(1)
    assert (*work(ui), ui.stats.bytes_uploaded, ui.stats.hit_tests, ui.stats.allocations) == (0,) * 7


def test_assigning_equal_values_does_nothing(ui, pilot):
    props = {
        "position": (1, 2),
        "size": (90, 30),
        "classes": "a b",
        "text_color": "red",
        "layout": Column(gap=2),
    }
    button = ui.root.add(ui.create_button("Same", **props))
    pilot.advance()
    button.configure(text="Same", **props)
    pilot.advance()
    assert (*work(ui), ui.stats.bytes_uploaded) == (0,) * 5


@pytest.mark.parametrize("change", [{"position": (9, 9)}, {"translate": (9, 9)}, {"opacity": 0.5}])
def test_moving_or_fading_a_container_leaves_its_children_alone(ui, pilot, backend, change):
    cells = [ui.create_box(size=(10, 10)) for _ in range(500)]
    panel = ui.root.add(ui.create_frame(*cells, layout=Grid(25), opacity=0.9 if "opacity" in change else 1))
    pilot.advance()
    panel.configure(**change)
    pilot.advance()
    assert max(work(ui)) <= 1 and ui.stats.painted == 0
    assert sent(ui, backend, area=250 * 200) < 1024


def test_scrolling_lays_out_nothing_and_paints_only_what_comes_into_view(ui, pilot, backend):
    view = ui.root.add(ui.create_scroll_view(*rows(ui, 500), layout=Column(), size=(200, 100)))
    pilot.advance()
    assert ui.stats.painted < 15
    view.scroll_offset = (0, 3)
    pilot.advance()
    assert work(ui) == (0, 0, 0, 0)
    assert sent(ui, backend, area=200 * 100) < 1024
    view.scroll_to_bottom()
    pilot.advance()
    assert ui.stats.laid_out == 0 < ui.stats.painted <= 5
    assert pilot.find("Row 499").rect.y + pilot.find("Row 499").rect.height == 100


def test_adding_500_rows_is_one_layout_pass(ui, pilot):
    view = ui.root.add(ui.create_scroll_view(layout=Column(), size=(200, 100)))
    pilot.advance()
    view.extend(rows(ui, 500))
    pilot.advance()
    assert 500 <= ui.stats.laid_out < 510


def test_a_caption_that_changes_no_size_disturbs_no_sibling(ui, pilot):
    column = ui.root.add(ui.create_frame(*rows(ui, 300), layout=Column(), size=(200, None)))
    pilot.advance()
    column.children[1].text = "Another"
    pilot.advance()
    assert work(ui) == (0, 0, 1, 1)


def test_new_text_keeps_the_background(ui, pilot):
    box = ui.root.add(ui.create_box(text="0", size=(120, 60)))
    pilot.advance()
    background = box.__node__.drawing.layer.primitives[0]
    for number in range(100):
        box.text = str(number + 1)
        pilot.advance()
        assert box.__node__.drawing.layer.primitives[0] is background


def test_scaled_text_is_stretched_while_moving_and_sharp_at_rest(ui, pilot):
    label = ui.root.add(ui.create_label("Sharp", position=(150, 140)))
    pilot.advance()
    label.animate(duration=0.5, easing="linear", scale=2)
    pilot.advance(0.25)
    assert ui.stats.painted == 0
    pilot.advance(0.5)
    eased = ui.screenshot()
    label.destroy()
    ui.root.add(ui.create_label("Sharp", position=(150, 140), scale=2))
    assert (ui.screenshot() == eased).all()


def test_a_change_of_scale_rasterises_glyphs_anew_and_shapes_nothing(ui, pilot):
    label = ui.root.add(ui.create_label("Hello"))
    pilot.advance()
    before = label.rect
    ui.pixels_per_point = 2
    pilot.advance()
    assert (ui.stats.shaped, label.rect, ui.size) == (0, before, (200, 150))
    assert ui.stats.glyphs_rasterized >= 4


def test_content_far_down_is_as_sharp_as_at_the_top(ui):
    pictures = []
    for top in (0, 40_000_001):
        button = ui.create_button("Row", position=(3, top + 3))
        view = ui.create_scroll_view(
            button, size=(90, 60), content_size=(None, top + 60), scroll_offset=(0, top)
        )
        ui.root.destroy_children()
        ui.root.add(view)
        pictures.append(ui.screenshot()[:, :75])
    assert (pictures[0] == pictures[1]).all()


@pytest.mark.parametrize("kind", KINDS)
def test_an_element_from_the_pool_is_like_a_new_one(ui, pilot, kind):
    create, makers = getattr(ui, f"create_{kind}"), COMMON | KINDS[kind]

    def look():
        element = ui.root.add(create(position=(20, 20), size=(120, 40)))
        return element, ui.screenshot().tobytes(), {name: repr(getattr(element, name)) for name in makers}

    first, *new = look()
    r = random.Random(kind)
    for _ in range(3):
        first.configure(**{name: make(r) for name, make in makers.items()})
        first.configure(visible=True, enabled=True, opacity=0.7, scale=1.5, position=(30, 30))
        pilot.click(first)
        pilot.advance(0.05)
    pilot.leave()
    first.destroy()
    _, *reused = look()
    assert reused == new
    assert ui.stats.pool_hits > 0 == ui.stats.pool_misses


def test_the_pool_is_bounded(ui, pilot):
    ui.root.extend(ui.create_frame() for _ in range(3000))
    pilot.advance()
    ui.root.destroy_children()
    pilot.advance()
    assert ui.stats.pooled == 2048


def test_building_and_dropping_screens_leaves_everything_flat(ui, pilot):
    def cycle(times):
        for number in range(times):
            fields = ui.create_string_field("text"), ui.create_slider(), ui.create_toggle("On")
            screen = ui.root.add(
                ui.create_scroll_view(*fields, *rows(ui, 4), layout=Column(), classes="glass")
            )
            fields[0].focus()
            pilot.advance(0.01)
            screen.destroy() if number % 2 else screen.remove()
        del screen, fields
        pilot.advance(1)
        gc.collect()
        pilot.advance()
        return ui.stats.elements, ui.stats.textures, len(gc.get_objects())

    before, after = cycle(30), cycle(60)
    assert after[:2] == before[:2]
    assert after[2] - before[2] < 200


def test_two_glaziers_take_turns_and_outlive_each_other(ui, backend):
    other = glazier.create(backend, size=(400, 300), pixels_per_point=1, headless=True)
    for each, color in ((ui, "red"), (other, "blue")):
        each.root.add(each.create_button("Go", size=(100, 100), background_color=color))
    mine, theirs = ui.screenshot(), other.screenshot()
    assert (tuple(mine[10, 50]), tuple(theirs[10, 50])) == ((255, 0, 0, 255), (0, 0, 255, 255))
    assert Pilot(other).click("Go")
    other.close()
    ui.root.children[0].text = "Changed"
    ui.draw()
    ui.root.children[0].text = "Go"
    assert (ui.screenshot() == mine).all()


@pytest.mark.parametrize("seed", range(6))
def test_any_session_ends_like_a_fresh_build(backend, seed):
    play(backend, seed, 360)


def test_captions_that_keep_changing_make_no_work_for_the_collector(ui):
    buttons = [ui.root.add(ui.create_button(size=(80, 20), position=(0, 6 * n))) for n in range(50)]

    def play_frames(numbers):
        for frame in numbers:
            for offset, button in enumerate(buttons):
                button.text = str(10_000 + frame * 50 + offset)
            ui.draw()
        return gc.get_stats()[0]["collections"]

    once_the_caches_are_full = play_frames(range(30))
    assert play_frames(range(30, 130)) - once_the_caches_are_full <= 2


@pytest.mark.parametrize("collecting", [True, False])
def test_drawing_leaves_the_collector_as_it_was(ui, collecting):
    (gc.enable if collecting else gc.disable)()
    try:
        ui.draw()
        assert gc.isenabled() == collecting
    finally:
        gc.enable()


def test_adding_first_takes_few_calls_however_many_children_there_are(ui):
    def calls_to_add_first(siblings):
        feed = ui.root.add(ui.create_frame(*(ui.create_frame() for _ in range(siblings)), layout=Column()))
        newest, calls = ui.create_frame(), []
        sys.setprofile(lambda *call: calls.append(call[1]))
        try:
            feed.add(newest, 0)
        finally:
            sys.setprofile(None)
        assert feed.children[0] is newest
        return len(calls)

    assert calls_to_add_first(5) * 2 > calls_to_add_first(500)


def test_a_panel_that_is_resized_as_its_content_changes_is_laid_out_once(ui, pilot):
    inner = ui.create_frame(layout=Column())
    panel = ui.root.add(ui.create_box(inner, layout=Column(), size=(200, 200)))
    pilot.advance()
    inner.extend(rows(ui, 50))
    panel.size = (300, 200)
    pilot.advance()
    assert 50 < ui.stats.laid_out < 60
