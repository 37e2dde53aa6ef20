"""`animate` with delays, repeats, keyframes and `then`."""

import pytest
from pytest import approx

import sleek


@pytest.fixture
def box(ui, pilot):
    box = ui.root.add(ui.create_box(size=(20, 20), background_color="black"))
    pilot.advance()
    return box


@pytest.mark.parametrize("name", ["translate", "position"])
def test_an_endless_bob_does_not_drift(ui, box, name):
    box.animate(duration=0.5, easing="linear", repeat=True, alternate=True, **{name: (0, 100)})
    for _ in range(1000):
        ui.update(0.03)
    ui.update(0.125)
    assert getattr(box, name) == approx((0, 25))


def test_delay_then_an_even_number_of_turns_lands_on_the_start(ui, box):
    animation = box.animate(duration=1, delay=1, repeat=2, alternate=True, easing="linear", rotation=40)
    seen = []
    for _ in range(6):
        ui.update(0.5)
        seen.append(box.rotation)
    assert (seen, animation.finished) == (approx([0, 0, 20, 40, 20, 0]), True)


def test_lists_are_keyframes_unless_they_are_one_value(ui, box):
    box.animate(
        duration=2,
        easing="linear",
        opacity=[0.2, 1, 0.5],
        scale=[2, 4],
        background_color=["#000000", "#c80000", "accent"],
        position=[40, 80],
    )
    assert (box.opacity, box.scale) == (0.2, 2)
    ui.update(0.5)
    assert (box.opacity, box.scale, box.position) == (approx(0.6), 2.5, (10, 20))
    assert box.background_color == (100, 0, 0)
    ui.update(1)
    assert box.opacity == approx(0.75)
    ui.update(1)
    assert (box.opacity, box.background_color.role) == (0.5, "accent")


def test_a_chain_loses_no_time_to_frames(ui, box):
    ended = []
    last = box.animate(duration=0.1, easing="linear", position=(10, 0))
    for step in range(2, 11):
        last = last.then(duration=0.1, easing="linear", position=(10 * step, 0), on_finished=ended.append)
    for frame in range(1, 7):
        ui.update(0.035 * frame)
    assert (box.position[0], last.running) == (approx(73.5), True)
    ui.update(5)
    assert (box.position, last.finished, len(ended)) == ((100, 0), True, 9)


@pytest.mark.parametrize("ending", ["first", "last", "assign", "destroy"])
def test_ending_one_link_ends_the_chain(ui, box, ending):
    first = box.animate(duration=1, opacity=0.5)
    last = first.then(scale=2).then(scale=3, on_finished=lambda _: pytest.fail("ended"))
    ui.update(0.5)
    endings = {"first": first.cancel, "last": last.cancel, "destroy": box.destroy}
    endings.get(ending, lambda: box.configure(opacity=1))()
    ui.update(5)
    assert (first.running, last.running, ui.engine.styler.animating) == (False, False, False)


def test_reduced_motion_keeps_delays_and_rests_what_is_endless(ui, box):
    box.animate(translate=(0, 9), repeat=True, alternate=True)
    ui.update(0.1)
    ui.reduced_motion = True
    last = box.animate(duration=9, delay=1, opacity=0.5).then(duration=9, scale=2)
    ui.update(0.5)
    assert (box.translate, box.opacity) == ((0, 0), 1)
    ui.update(0.5)
    assert (box.opacity, box.scale, last.finished, ui.engine.styler.animating) == (0.5, 2, True, False)
    ui.reduced_motion = False
    ui.update(0.1)
    assert box.translate[1] > 0


def test_a_delay_counts_from_when_reduced_motion_ended_the_step_before(ui, box):
    box.animate(duration=1, translate=(100, 0)).then(delay=0.5, translate=(200, 0))
    ui.update(0.75)
    ui.reduced_motion = True
    ui.update(0.4)
    assert box.translate == (100, 0)
    ui.update(0.1)
    assert box.translate == (200, 0)


def test_animations_that_begin_together_share_one_easing(ui):
    calls = []

    def easing(share):
        calls.append(share)
        return share

    labels = [ui.root.add(ui.create_label("1")) for _ in range(50)]
    for number, label in enumerate(labels):
        label.animate(duration=1, easing=easing, translate=(0, number), opacity=0)
    ui.update(0.5)
    assert (calls, labels[40].translate, labels[40].opacity) == ([0.5], (0, 20), 0.5)


def test_an_easing_that_raises_ends_only_its_animation(ui, box):
    box.animate(easing=lambda share: 1 / 0, opacity=0)
    other = box.animate(duration=0.2, scale=2)
    with pytest.raises(ZeroDivisionError):
        ui.update(0.1)
    ui.update(0.1)
    assert (other.finished, box.opacity, ui.engine.styler.animating) == (True, 1, False)


def test_mistakes_raise_at_the_call(box):
    for keywords, message in (
        ({"opacity": [0, 2, 1]}, "Keyframe 2 of opacity"),
        ({"opacity": []}, "empty"),
        ({"opacity": 0, "repeat": 0}, "repeat"),
        ({"opacity": 0, "delay": -1}, "delay"),
    ):
        with pytest.raises(ValueError, match=message):
            box.animate(**keywords)
    with pytest.raises(TypeError, match="'opacity'"):
        box.animate(scale=2).then(opacty=0)
    with pytest.raises(ValueError, match="for ever"):
        box.animate(scale=2, repeat=True).then(opacity=0)


def test_a_crowd_that_rises_and_fades_looks_as_if_each_had_been_put_there(ui):
    labels = [
        ui.root.add(ui.create_label(str(n), position=(n % 10 * 36, 60 + n // 10 * 30))) for n in range(60)
    ]
    for label in labels:
        label.animate(duration=1, easing="linear", translate=(0, -40), opacity=0)
    for _ in range(5):
        ui.update(0.1)
        ui.draw()
    moving = ui.renderer.read_pixels()
    ui.root.destroy_children()
    for n in range(60):
        ui.root.add(ui.create_label(str(n), position=(n % 10 * 36, 40 + n // 10 * 30), opacity=0.5))
    assert abs(moving.astype(int) - ui.screenshot()).max() <= 1


@pytest.mark.parametrize("is_chain", [False, True])
def test_with_reduced_motion_a_loop_of_handlers_keeps_its_pace(ui, box, is_chain):
    ui.reduced_motion, laps = True, []

    def go(_):
        lap = box.animate(duration=1, position=(100 * (len(laps) % 2), 0))
        laps.append(lap.then(duration=0.05, scale=1) if is_chain else lap)
        laps[-1].on_finished.connect(go)

    ui.draw()
    go(box)
    for _ in range(150):
        ui.update(1 / 60)
        ui.draw()
    assert len(laps) == 4


def test_an_easing_that_takes_no_number_is_refused_at_once(box):
    with pytest.raises(TypeError, match="An easing is called with one number"):
        box.animate(opacity=0, easing=lambda: 1)


def test_typing_takes_a_number_from_its_animation(ui, pilot):
    field = ui.root.add(ui.create_int32_field(0))
    field.animate(value=100, duration=2)
    pilot.click(field)
    pilot.key("ctrl+a")
    pilot.type("7")
    pilot.advance(0.2)
    pilot.key("enter")
    pilot.advance(2)
    assert field.value == 7


def test_a_picker_eases_to_a_colour_given_as_text(ui, pilot):
    picker = ui.root.add(sleek.ColorPicker(ui, "red"))
    picker.animate(value="#00ff00", duration=1, easing="linear")
    pilot.advance(0.5)
    assert 0 < picker.value.g < 255
    pilot.advance(0.6)
    assert picker.value == (0, 255, 0, 255)
