"""Transitions."""

import gc
import weakref

import pytest
from pytest import approx

from glazier import Column, Theme
from glazier.style.easing import NAMED, Spring

FADE = ".a { color: #000; opacity: 1; transition: all 1s linear } .a.b { color: #c8c8c8; opacity: 0 }"


@pytest.fixture
def label(ui, pilot):
    ui.add_stylesheet(FADE)
    label = ui.root.add(ui.create_label("Hello", classes="a"))
    pilot.advance()
    assert not ui.engine.styler.animating
    return label


def test_a_colour_transition_runs_no_layout_or_shaping(ui, pilot):
    ui.add_stylesheet("""
        Button { color: #000; background: #000; transition: color 0.2s linear, background-color 0.2s linear }
        Button:hover { color: #c8c8c8; background: #c80000 }
    """)
    button = ui.create_button("Play")
    ui.root.add(ui.create_box(button, layout=Column()))
    pilot.advance()
    pilot.move(button)
    for step in range(1, 21):
        pilot.advance(0.01)
        assert (ui.stats.laid_out, ui.stats.shaped, ui.stats.painted) == (0, 0, 1)
        assert (button.text_color, button.background_color) == ((step * 10,) * 3, (step * 10, 0, 0))
    assert not ui.engine.styler.animating


def test_an_interrupted_transition_continues_from_where_it_is(ui, pilot, label):
    label.classes.add("b")
    pilot.advance(0.5)
    label.style["opacity"] = 0.9
    assert label.opacity == approx(0.5)
    pilot.advance(0.25)
    assert (label.opacity, label.text_color) == (approx(0.6), (150, 150, 150))


def test_going_back_takes_as_long_as_the_way_out_did(pilot, label):
    label.classes.add("b")
    pilot.advance(0.4)
    label.classes.remove("b")
    assert label.opacity == approx(0.6)
    pilot.advance(0.2)
    assert label.opacity == approx(0.8)
    pilot.advance(0.2)
    assert (label.opacity, label.__node__.styling.motion) == (1, None)


def test_longhands_repeat_their_lists_and_wait_for_delays(ui, pilot, label):
    ui.add_stylesheet("""
        .a { transition-property: opacity, color, scale; transition-duration: 1s, 500ms;
             transition-delay: 0s, 0.5s; transition-timing-function: steps(2), linear }
        .b { scale: 3; border-width: 4px }
    """)
    pilot.advance()
    label.classes.add("b")
    pilot.advance(0.4)
    assert (label.opacity, label.text_color, label.scale, label.border_width) == (1, "black", 1, 4)
    pilot.advance(0.35)
    assert (label.opacity, label.text_color, label.scale) == (0.5, (100, 100, 100), 2)


def test_children_follow_an_inherited_colour(ui, pilot, label):
    child = ui.create_label("x")
    child.style["transition"] = "color 5s"
    label.add(ui.create_frame(child))
    pilot.advance()
    label.classes.add("b")
    pilot.advance(0.5)
    assert child.text_color == label.text_color == (100, 100, 100)
    pilot.advance(0.5)
    assert not ui.engine.styler.animating


def test_shadows_gradients_and_glass_ease(ui, pilot):
    ui.add_stylesheet("""
        Box { background: linear-gradient(#000, #000); box-shadow: none; transition: all 1s linear }
        Box { --glass-blur: 2px }
        Box.b { background: linear-gradient(#c80000, #000); box-shadow: 0 4px 8px red; --glass-blur: 6px }
    """)
    box = ui.root.add(ui.create_box(classes="glass", size=(20, 20)))
    pilot.advance()
    box.classes.add("b")
    pilot.advance(0.5)
    style = box.__node__.style
    assert style.background_image.stops[0][1] == (100, 0, 0, 255)
    assert (style.box_shadow[0].y, style.box_shadow[0].color[:3]) == (approx(2), (255, 0, 0))
    assert style.glass.blur == approx(4)


def test_reduced_motion_is_instant_and_ends_what_runs(ui, pilot, label):
    label.classes.add("b")
    pilot.advance(0.1)
    ui.reduced_motion = True
    assert label.opacity == 0
    label.classes.remove("b")
    assert (label.opacity, ui.engine.styler.animating) == (1, False)


def test_arriving_in_the_tree_does_not_ease_and_leaving_it_lets_go(ui, pilot, label):
    loose = ui.create_label(classes="a")
    pilot.advance()
    loose.classes.add("b")
    assert ui.root.add(loose).opacity == 0
    loose.classes.remove("b")
    pilot.advance(0.1)
    ui.root.remove(loose)
    pilot.advance()
    gone = weakref.ref(loose)
    del loose
    gc.collect()
    assert (gone(), ui.engine.styler.animating) == (None, False)


def test_destroying_ends_a_transition(ui, pilot, label):
    label.classes.add("b")
    pilot.advance(0.1)
    label.destroy()
    pilot.advance()
    assert not ui.engine.styler.animating


def test_a_new_theme_or_sheet_shows_at_once(ui, pilot):
    ui.add_stylesheet("Button { transition: all 1s }")
    button = ui.root.add(ui.create_button("x"))
    pilot.advance()
    ui.theme = Theme.light()
    assert button.background_color == ui.theme.control
    ui.add_stylesheet("Button { background: red; opacity: 0.5 }")
    assert (button.background_color, button.opacity, ui.engine.styler.animating) == ("red", 0.5, False)


def test_curves_match_their_definitions():
    assert NAMED["ease"](0.5) == approx(0.8024034, abs=1e-5)
    assert NAMED["ease-in-out"](0.5) == approx(0.5)
    for spring in (Spring(), Spring(100, 20), Spring(100, 60), Spring(400, 2, 3)):
        offset, speed, step = 1.0, 0.0, 1e-5
        for _ in range(30_000):
            speed -= (spring.stiffness * offset + spring.damping * speed) / spring.mass * step
            offset += speed * step
        assert spring.response(0.3)[0] == approx(offset, abs=1e-3)
        assert (spring(0), spring(1)) == (0, approx(1, abs=1e-3))
