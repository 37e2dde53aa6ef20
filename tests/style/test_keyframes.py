"""`@keyframes` and `animation`."""

import pytest
from pytest import approx

import glazier
from glazier import StyleError

SLIDE = "@keyframes slide { from { translate: 0 0; } to { translate: 100px 0; } }"


def add_box(ui, pilot, sheet, **props):
    ui.add_stylesheet(sheet)
    box = ui.root.add(ui.create_box(size=(20, 20), classes="it", **props))
    pilot.advance()
    return box


def at(ui, seconds):
    ui.update(seconds)
    ui.draw()


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("slide 1s linear", [25, 75, 0, 0]),
        ("slide 1s linear forwards", [25, 75, 100, 100]),
        ("linear 1s infinite slide", [25, 75, 25, 75]),
        ("Slide 1s linear infinite alternate", [25, 75, 75, 25]),
        ("slide 1s linear 2 alternate-reverse", [75, 25, 25, 75]),
        ("slide 1s linear 0.5s reverse backwards", [100, 75, 25, 0]),
        ("slide 1s linear -0.5s", [75, 0, 0, 0]),
        ("slide 1s linear 1.5 both", [25, 75, 25, 50]),
        ("slide 1s steps(2) infinite", [0, 50, 0, 50]),
        ("slide 1s linear -0.1s paused", [10, 10, 10, 10]),
    ],
)
def test_the_shorthand_plays_as_in_css(ui, pilot, value, expected):
    box = add_box(ui, pilot, SLIDE + f".it {{ animation: {value}; }}")
    seen = []
    for step in (0.25, 0.5, 0.5, 0.5):
        at(ui, step)
        seen.append(box.translate[0])
    assert seen == approx(expected)


def test_a_spring_that_takes_its_own_time_can_repeat(ui, pilot):
    box = add_box(ui, pilot, SLIDE + ".it { animation: slide spring 2 alternate forwards; }")
    at(ui, glazier.Spring().duration)
    assert box.translate[0] == approx(100, abs=0.5)
    at(ui, glazier.Spring().duration)
    assert box.translate[0] == 0


def test_what_reduced_motion_ended_does_not_go_back_when_motion_returns(ui, pilot):
    box = add_box(ui, pilot, SLIDE + ".it { animation: slide 2s linear forwards; }")
    for reduced in (True, False):
        ui.reduced_motion = reduced
        at(ui, 0.25)
        assert box.translate == (100, 0)


def test_a_missing_end_is_the_elements_own_value_and_follows_it(ui, pilot):
    box = add_box(ui, pilot, "@keyframes in { from { translate: 100px; } } .it { animation: in 1s linear; }")
    box.translate = (20, 0)
    at(ui, 0.5)
    assert box.to_window((0, 0)) == approx((60, 0))
    box.animate(duration=0.5, easing="linear", translate=(60, 0))
    at(ui, 0.25)
    assert box.to_window((0, 0)) == approx((55, 0))
    at(ui, 0.25)
    assert (box.to_window((0, 0)), ui.engine.styler.animating) == ((60, 0), False)


def test_colours_variables_and_easings_within_keyframes(ui, pilot):
    sheet = """
        @keyframes glow {
          0%, 100% { color: black; background-color: black; animation-timing-function: linear; }
          50% { color: var(--peak); background-color: var(--peak); animation-timing-function: step-end; }
        }
        .it { --peak: #c80000; animation: glow 2s; transition: all 9s; background-color: blue; }
    """
    box = add_box(ui, pilot, sheet)
    label = box.add(ui.create_label())
    at(ui, 0.5)
    assert label.text_color == (100, 0, 0)
    assert tuple(ui.screenshot()[10, 10, :3]) == (100, 0, 0)
    at(ui, 1)
    assert box.background_color == (200, 0, 0)
    at(ui, 1)
    assert (box.background_color, ui.engine.styler.animating) == ("blue", False)


def test_a_pose_runs_no_cascade_layout_or_paint(ui, pilot):
    add_box(ui, pilot, SLIDE + ".it { animation: slide 1s infinite; }")
    pilot.advance(0.1)
    assert (ui.stats.styled, ui.stats.laid_out, ui.stats.painted, ui.stats.composed > 0) == (0, 0, 0, True)


def test_other_changes_do_not_restart_it_and_a_pause_holds_it(ui, pilot):
    sheet = SLIDE + ".it { animation: slide 1s linear; } .held { animation-play-state: paused; }"
    box = add_box(ui, pilot, sheet)
    at(ui, 0.25)
    ui.theme = glazier.Theme.light()
    box.classes.add("held")
    at(ui, 5)
    assert (box.translate[0], ui.engine.styler.animating) == (approx(25), False)
    box.classes.discard("held")
    ui.draw()
    at(ui, 0.25)
    assert box.translate[0] == approx(50)
    box.classes = ""
    assert box.translate == (0, 0)


@pytest.mark.parametrize("leave", ["hide", "remove", "destroy"])
def test_an_endless_one_stops_off_screen_and_begins_anew(ui, pilot, leave):
    box = add_box(ui, pilot, SLIDE + ".it { animation: slide 1s linear infinite; }")
    holder = ui.root.add(ui.create_frame(box))
    at(ui, 0.5)
    {"hide": lambda: holder.configure(visible=False), "remove": holder.remove, "destroy": holder.destroy}[
        leave
    ]()
    at(ui, 0.1)
    assert not ui.engine.styler.animating
    if leave != "destroy":
        ui.root.add(holder).visible = True
        ui.draw()
        at(ui, 0.25)
        assert box.translate[0] == approx(25)


def test_reduced_motion_leaves_only_where_it_ends(ui, pilot):
    sheet = SLIDE + ".it { animation: slide 1s linear infinite; } .once { animation: slide 9s forwards; }"
    box = add_box(ui, pilot, sheet)
    at(ui, 0.5)
    ui.reduced_motion = True
    once = ui.root.add(ui.create_box(classes="once"))
    pilot.advance()
    assert (box.translate, once.translate, ui.engine.styler.animating) == ((0, 0), (100, 0), False)
    ui.reduced_motion = False
    pilot.advance(0.1)
    assert box.translate[0] > 0


@pytest.mark.parametrize(
    ("sheet", "column", "message"),
    [
        ("@keyframes a { form { opacity: 0; } }", 16, "Did you mean 'from'"),
        ("@keyframes a { 50 { opacity: 0; } }", 16, "Write 50%"),
        ("@keyframes a { 150% { opacity: 0; } }", 16, "out of range"),
        ("@keyframes a { to { opacty: 0; } }", 21, "Did you mean 'opacity'"),
        ("@keyframes a { to { --x: 1; } }", 21, "has no type"),
        ("@keyframes a { to { transition: none; } }", 21, "cannot stand in a keyframe"),
        ("@keyframes a { to { color: var(--nope); } }", 28, "not defined"),
        ("@keyframes a { opacity: 0; }", 27, "Expected a keyframe"),
        ("@keyframes { to { opacity: 0; } }", 1, "Expected a name"),
        ("@keyframes reverse { }", 12, "keyword"),
        ("@keyframe a { }", 1, "Did you mean '@keyframes'"),
        (".a { animation: slid 1s; }", 17, "Did you mean 'slide'"),
        (".a { animation: slide 1s infinit; }", 26, "Did you mean 'infinite'"),
        (".a { animation: slide 200; }", 23, "has no unit"),
        (".a { enter: slide; }", 13, "needs a duration"),
        (".a { exit: slide 1s infinite; }", 12, "has to end"),
    ],
)
@pytest.mark.parametrize("backend", ["pygame"])
def test_a_mistake_names_its_place(ui, sheet, column, message):
    with pytest.raises(StyleError, match=message) as caught:
        ui.add_stylesheet(SLIDE + "\n" + sheet)
    assert (caught.value.line, caught.value.column) == (2, column)


def test_a_percentage_has_its_limit_in_percent(ui):
    with pytest.raises(StyleError, match="more than 100%"):
        ui.add_stylesheet("@keyframes a { 120% { opacity: 0; } }")
