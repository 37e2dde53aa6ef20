"""`element.animate`."""

import gc
import weakref

import pytest
from pytest import approx

from glazier import Property, SleekColor, SleekWrapper, Spring


@pytest.fixture
def box(ui, pilot):
    box = ui.root.add(ui.create_box(size=(20, 20), background_color="black", text_color="black"))
    pilot.advance()
    return box


def test_it_eases_lands_exactly_and_reports_once(ui, pilot, box):
    ended = []
    targets = {"position": (100.1, 7), "size": (40, 60), "opacity": 0.3, "background_color": "#c80000"}
    animation = box.animate(duration=1, easing="linear", **targets)
    animation.on_finished.connect(ended.append)
    pilot.advance(0.5)
    assert (box.position, box.size, box.opacity) == (approx((50.05, 3.5)), approx((30, 40)), approx(0.65))
    assert (box.background_color, animation.running, ended) == ((100, 0, 0), True, [])
    pilot.advance(0.5)
    assert {name: getattr(box, name) for name in targets} == targets
    pilot.advance(0.1)
    assert (ended, animation.finished, ui.engine.styler.animating, box.__node__.styling.motion) == (
        [box],
        True,
        False,
        None,
    )


def test_moving_and_fading_neither_lay_out_nor_paint(ui, pilot, box):
    box.add(ui.create_label("x"))
    box.animate(duration=1, translate=(50, 0), opacity=0.5)
    pilot.advance(0.5)
    assert (ui.stats.laid_out, ui.stats.painted, ui.stats.shaped) == (0, 0, 0)


def test_a_later_animation_or_assignment_takes_over_only_its_properties(pilot, box):
    first = box.animate(duration=1, easing="linear", position=(100, 0), opacity=0, scale=2, size=(40, 40))
    pilot.advance(0.5)
    box.animate(duration=1, easing="linear", position=(0, 0))
    box.opacity, box.size = 0.9, (5, 5)
    pilot.advance(0.5)
    assert (box.position, box.opacity, box.size, box.scale) == (approx((25, 0)), 0.9, (5, 5), 2)
    assert first.finished


def test_cancel_leaves_things_where_they_are(ui, pilot, box):
    animation = box.animate(duration=1, easing="linear", opacity=0)
    animation.on_finished.connect(lambda element: pytest.fail("cancelled"))
    pilot.advance(0.25)
    animation.cancel()
    pilot.advance(1)
    assert (box.opacity, animation.running, animation.finished) == (approx(0.75), False, False)


def test_a_sheet_transition_does_not_ease_it_again(ui, pilot, box):
    child = box.add(ui.create_label("x"))
    ui.add_stylesheet("* { transition: all 5s }")
    pilot.advance()
    box.animate(duration=1, easing="linear", opacity=0.5, text_color="#c8c8c8")
    pilot.advance(0.5)
    assert (box.__node__.styling.opacity, child.text_color) == (approx(0.75), (100, 100, 100))
    pilot.advance(0.5)
    assert (box.__node__.styling.opacity, child.text_color, ui.engine.styler.animating) == (
        0.5,
        "#c8c8c8",
        False,
    )


def test_a_spring_overshoots_within_range_and_keeps_its_speed_when_interrupted(pilot, box):
    spring = Spring(stiffness=200, damping=6)
    box.animate(easing=spring, position=(100, 0), opacity=0, grow=0.001)
    seen = []
    for _ in range(20):
        pilot.advance(0.016)
        seen.append((box.position[0], box.opacity))
    assert max(x for x, _ in seen) > 120
    assert min(opacity for _, opacity in seen) == 0
    pilot.advance(spring.duration)
    assert (box.position, box.opacity) == ((100, 0), 0)
    box.animate(easing=spring, position=(300, 0))
    pilot.advance(0.1)
    turned_at = box.position[0]
    box.animate(easing=spring, position=(0, 0))
    pilot.advance(0.016)
    assert box.position[0] > turned_at


def test_a_role_as_the_target_follows_the_theme_afterwards(ui, pilot, box):
    box.animate(duration=0.1, background_color="accent")
    pilot.advance(0.1)
    ui.theme.accent = "red"
    pilot.advance()
    assert box.background_color.role == "accent"
    assert box.__node__.style.background_color == (255, 0, 0, 255)


def test_glass_sizes_values_and_widgets_properties(ui, pilot):
    class Score(SleekWrapper):
        points = Property(0)
        glow = Property(SleekColor("black"), check=SleekColor)

    score, slider = ui.root.add(Score(ui)), ui.root.add(ui.create_slider(maximum=10, step=1))
    pane, button = ui.root.add(ui.create_box(classes="glass")), ui.root.add(ui.create_button("Wide"))
    pane.style["--glass-blur"] = 2
    width = button.rect[2]
    for element, targets in (
        (score, {"points": 101, "glow": "#c80000"}),
        (slider, {"value": 10}),
        (pane, {"glass_blur": 10}),
        (button, {"size": (width + 100, None)}),
    ):
        element.animate(duration=1, easing="linear", **targets)
    pilot.advance(0.3)
    assert (score.points, score.glow, slider.value) == (30, (60, 0, 0), 3)
    assert (pane.__node__.style.glass.blur, button.size) == (approx(4.4), (approx(width + 30), None))
    pilot.advance(0.7)
    assert (score.points, slider.value, pane.style["--glass-blur"]) == (101, 10, 10)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"opacty": 0}, "'opacity'"),
        ({"opacity": 2}, "0 to 1"),
        ({"position": 5}, "pair"),
        ({"text": "x"}, "cannot be animated"),
        ({"visible": False}, "cannot be animated"),
        ({"font_style": "bold"}, "cannot be animated"),
        ({"easing": "ease-ot"}, "'ease-out'"),
        ({"duration": -1}, "duration"),
    ],
)
def test_a_mistake_raises_at_the_call_and_starts_nothing(ui, box, arguments, message):
    with pytest.raises((TypeError, ValueError), match=message):
        box.animate(scale=2, **arguments)
    assert not ui.engine.styler.animating


def test_reduced_motion_lands_at_once_and_still_reports(ui, pilot, box):
    ui.reduced_motion = True
    ended = []
    box.animate(duration=5, opacity=0, position=(9, 9), on_finished=ended.append)
    assert (box.opacity, box.position) == (0, (9, 9))
    pilot.advance()
    assert ended == [box]


def test_handlers_may_chain_destroy_or_raise(ui, pilot, box):
    other = ui.root.add(ui.create_box())
    box.animate(duration=0.1, opacity=0).on_finished.connect(lambda box: other.destroy())
    doomed = other.animate(duration=0.1, opacity=0)
    box.animate(duration=0.2, scale=2).on_finished.connect(
        lambda box: box.animate(duration=0.1, scale=3) and 1 / 0
    )
    with pytest.raises(ZeroDivisionError):
        pilot.advance(0.3)
    pilot.advance(0.2)
    assert (doomed.finished, box.scale, ui.engine.styler.animating) == (False, 3, False)


def test_it_keeps_no_dropped_element_alive(ui, pilot):
    loose = ui.create_box()
    loose.animate(duration=1000, opacity=0)
    pilot.advance(0.05)
    gone = weakref.ref(loose)
    del loose
    gc.collect()
    pilot.advance(0.05)
    assert (gone(), ui.engine.styler.animating) == (None, False)


def test_a_handler_that_raises_costs_other_animations_nothing(ui):
    first, second = (ui.root.add(ui.create_box(size=(10, 10))) for _ in range(2))
    first.animate(opacity=0, duration=0.1, on_finished=lambda _: 1 / 0)
    second.animate(position=(50, 0), duration=0.1)
    with pytest.raises(ZeroDivisionError):
        ui.update(0.2)
    assert second.position == (50, 0)
