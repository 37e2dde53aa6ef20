"""Many animations at once, each with a start and an easing of its own."""

import sys

import pytest
from pytest import approx

from glazier.style.easing import NAMED, as_easing

EASINGS = ("linear", "ease-out", "spring", "steps(5)", "cubic-bezier(0.3, -0.6, 0.7, 1.6)")
SLIDE = "@keyframes slide { to { translate: 100px 0; } }"


def by_code(box, easing, delay):
    box.animate(duration=1, easing=easing, delay=delay, translate=(100, 0))


def by_list(box, easing, delay):
    box.animate(duration=2, easing=easing, delay=delay, translate=[(0, 0), (100, 0), (0, 0)])


def by_keyframes(box, easing, delay):
    box.style["animation"] = f"slide 1s {easing} {delay}s"


def by_transition(box, easing, delay):
    box.style["transition"] = f"translate 1s {easing} {delay}s"
    box.translate = (100, 0)


def by_glide(box, easing, delay):
    box.style["transition"] = f"layout 1s {easing} {delay}s"
    box.position = (100, 0)


def by_exit(box, easing, delay):
    box.style["exit"] = f"slide 1s {easing} {delay}s"
    box.remove()


def by_position(box, easing, delay):
    box.animate(duration=1, easing=easing, delay=delay, position=(100, 0))


def start_crowd(ui, start, easings):
    boxes = [ui.root.add(ui.create_box(size=(4, 4))) for _ in easings]
    ui.update(0)
    ui.draw()
    for index, box in enumerate(boxes):
        start(box, easings[index], index / 500)
    ui.update(0)
    ui.draw()
    return boxes


def calls_in_a_step(ui):
    events = []
    sys.setprofile(lambda frame, event, argument: events.append((event, frame.f_globals["__package__"])))
    try:
        ui.root.__engine__.styler.advance(0.01)
    finally:
        sys.setprofile(None)
    return events.count(("call", "glazier.style"))


@pytest.mark.parametrize("start", [by_code, by_list, by_keyframes, by_transition, by_glide, by_position])
def test_each_of_a_crowd_is_where_it_would_be_alone(ui, start):
    ui.add_stylesheet(SLIDE)
    boxes = start_crowd(ui, start, EASINGS * 12)
    for now in (0.0625, 0.125, 0.1875):
        ui.update(0.0625)
        ui.draw()
        times = [max(now - index / 500, 0) for index in range(60)]
        expected = [100 * as_easing(EASINGS[index % 5])(time) for index, time in enumerate(times)]
        assert [box.to_window((0, 0))[0] for box in boxes] == approx(expected, abs=1e-6)


@pytest.mark.parametrize("start", [by_code, by_list, by_keyframes, by_transition, by_glide, by_exit])
def test_stepping_more_poses_takes_no_more_calls(ui, start):
    ui.add_stylesheet(SLIDE)
    calls = []
    for count in (2, 20):
        start_crowd(ui, start, ("linear", "ease-out", "spring(100, 20)") * count)
        ui.update(0.15)
        ui.draw()
        calls.append(calls_in_a_step(ui))
    assert calls[1] == calls[0]


@pytest.mark.parametrize("result", [None, float("nan")])
def test_an_easing_that_gives_no_number_is_named_and_ends_only_its_own_animation(ui, result):
    good, bad = (ui.root.add(ui.create_box(size=(4, 4))) for _ in range(2))
    failed = bad.animate(duration=1, easing=lambda share: result, translate=(100, 0))
    good.animate(duration=1, easing="linear", translate=(100, 0), position=(0, 100))
    with pytest.raises((TypeError, ValueError), match=r"easing.*expected a"):
        ui.update(0.25)
    assert (good.translate, good.position, failed.running) == ((25, 0), (0, 25), False)
    ui.update(0.25)
    assert (good.translate, good.position) == ((50, 0), (0, 50))


@pytest.mark.parametrize("target", [(100, 0), [(0, 0), (100, 0)]])
def test_no_transition_eases_an_animation_that_has_keyframes_over_it(ui, pilot, target):
    ui.add_stylesheet(
        "@keyframes pulse { to { opacity: 0.5; } } Box { transition: all 1s; animation: pulse 1s infinite; }"
    )
    box = ui.root.add(ui.create_box(size=(20, 20)))
    pilot.advance()
    box.animate(duration=1, easing="linear", translate=target)
    for expected in (25, 50):
        ui.update(0.25)
        assert box.to_window((0, 0)) == approx((expected, 0))


def test_keyframes_of_a_colour_run_no_cascade_and_follow_the_colour_beneath(ui, pilot):
    ui.add_stylesheet(
        "@keyframes glow { to { background-color: #f00; } }"
        "Box { background-color: #000; animation: glow 1s linear; } .blue { background-color: #00f; }"
    )
    box = ui.root.add(ui.create_box(size=(20, 20)))
    ui.update(0)
    ui.draw()
    ui.update(0.2)
    ui.draw()
    assert (box.background_color.rgba, ui.stats.styled) == ((51, 0, 0, 255), 0)
    box.classes.add("blue")
    ui.update(0.2)
    assert box.background_color.rgba == (102, 0, 153, 255)
    ui.update(0.7)
    assert box.background_color.rgba == (0, 0, 255, 255)


@pytest.mark.parametrize("name", ["ease", "ease-in", "ease-out", "ease-in-out"])
def test_a_named_curve_stays_close_to_its_bezier(name):
    curve = NAMED[name]
    for t in (step / 997 for step in range(998)):
        x, y = (
            3 * t * (1 - t) ** 2 * first + 3 * t**2 * (1 - t) * second + t**3
            for first, second in ((curve.x1, curve.x2), (curve.y1, curve.y2))
        )
        assert curve(x) == approx(y, abs=1e-5)
    assert (curve(0), curve(1)) == (0, 1)
