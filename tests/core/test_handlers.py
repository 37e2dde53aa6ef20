"""Handlers that raise, close the glazier or move focus leave the rest of the work done."""

import pytest

import glazier
from glazier import Column, events


def fail(*_):
    raise ZeroDivisionError


class Ticker(glazier.SleekWrapper):
    def __init__(self, ui, action):
        super().__init__(ui)
        self._action = action

    def update(self, dt):
        self._action(dt)


def test_a_timer_or_widget_that_raises_costs_the_others_no_frame(ui):
    ran = []
    ui.call_soon(fail)
    ui.call_later(0, fail)
    ui.call_later(0, lambda: ran.append("timer"))
    ui.root.extend([Ticker(ui, fail), Ticker(ui, lambda dt: ran.append("widget"))])
    ui.on_frame.connect(lambda dt: ran.append("frame"))
    animation = ui.root.add(ui.create_box()).animate(opacity=0, duration=0.1)
    with pytest.raises(ZeroDivisionError):
        ui.update(0.1)
    assert (ran, animation.finished) == (["timer", "widget", "frame"], True)


def test_a_release_is_delivered_although_a_layout_handler_raised_first(ui, pilot):
    clicks = []
    button = ui.root.add(ui.create_button("Go", on_clicked=clicks.append))
    pilot.pointer_down(button)
    ui.root.add(ui.create_box(position=(200, 200), size=(9, 9), on_resized=fail))
    with pytest.raises(ZeroDivisionError):
        ui.handle(events.PointerUp(10, 10))
    pilot.move((300, 100))
    assert (clicks, ui.should_game_process_input) == ([button], True)


def test_focus_is_given_up_although_a_popups_handler_raised(ui, pilot):
    field = ui.root.add(ui.create_string_field())
    field.open_popup(ui.create_box(on_dismissed=fail), menu=False)
    pilot.click(field)
    field.visible = False
    with pytest.raises(ZeroDivisionError):
        ui.update(0)
    assert (ui.focused, pilot.key("w")) == (None, False)


@pytest.mark.parametrize("faulty", ["accepts_drop", "on_dropped"])
def test_a_drag_ends_although_its_target_raised(ui, pilot, faulty):
    ended = []
    source = ui.create_box(size=(50, 50), drag_payload=1, on_drag_ended=lambda *event: ended.append(event))
    target = ui.create_box(size=(50, 50), position=(100, 0), **{"accepts_drop": bool, faulty: fail})
    ui.root.extend([source, target])
    pilot.pointer_down(source)
    pilot.move((70, 20))
    with pytest.raises(ZeroDivisionError):
        ui.handle(events.PointerUp(120, 20))
    assert (ended, ui.root.overlay.children) == ([(source, faulty == "on_dropped")], [])


def test_every_child_goes_although_one_raised(ui):
    ui.root.extend([ui.create_box(on_destroyed=fail), ui.create_box()])
    with pytest.raises(ZeroDivisionError):
        ui.root.destroy_children()
    assert ui.root.children == []


def test_a_field_that_takes_focus_back_hears_gains_and_losses_in_turn(ui, pilot):
    heard = []
    number, other = (
        ui.create_int32_field(on_value_changed=lambda field, _: field.focus()),
        ui.create_button("B"),
    )
    ui.root.add(ui.create_frame(number, other, layout=Column()))
    number.focus()
    pilot.type("5")
    for element in (number, other):
        element.on_focus_changed.connect(lambda *event: heard.append(event))
    pilot.key("tab")
    assert (ui.focused, heard) == (number, [])
    pilot.key("tab")
    assert heard == [(number, False), (other, True)]


def test_text_input_stops_when_a_handler_destroys_the_next_field(ui, pilot, monkeypatch):
    told = []
    monkeypatch.setattr(ui.host, "set_text_input", told.append)
    first, second = ui.create_string_field(), ui.create_string_field()
    ui.root.add(ui.create_frame(first, second, layout=Column()))
    pilot.click(first)
    first.on_focus_changed.connect(lambda *_: second.destroy())
    pilot.key("tab")
    assert told[0] is not None and told[-1] is None


def test_a_slow_handler_does_not_use_up_the_animation_that_it_starts(ui, monkeypatch):
    now, seen = [0.0], []
    monkeypatch.setattr("glazier.app.loop.monotonic", lambda: now[0])

    def build_screen(button):
        now[0] += 5
        button.animate(opacity=0, duration=1)

    def wait(timeout):
        if now[0]:
            seen.append(button.opacity)
            ui.close()
        else:
            ui.host.send(events.KeyDown("enter"))

    monkeypatch.setattr(ui.host, "wait", wait)
    button = ui.root.add(ui.create_button("Go", on_clicked=build_screen))
    button.focus()
    ui.run()
    assert seen == [1]


def test_a_closed_glazier_says_so(ui):
    ui.root.add(ui.create_box(size=(5, 5), on_resized=lambda _: ui.close()))
    for use in (ui.screenshot, ui.run, lambda: ui.update(0)):
        with pytest.raises(glazier.GlazierError, match="closed"):
            use()
    assert (ui.handle(events.KeyDown("tab")), ui.pixels_per_point) == (False, 1)


def test_a_timeout_that_is_always_put_off_does_not_pile_up(ui):
    ran = []
    ui.call_later(1, lambda: ran.append("kept"))
    for _ in range(5000):
        ui.call_later(3600, fail).cancel()
    assert len(ui.engine.clock._waiting) < 100
    ui.update(1)
    assert ran == ["kept"]
