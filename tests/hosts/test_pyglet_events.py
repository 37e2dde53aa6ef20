"""What the pyglet host makes of a window's and a controller's events."""

import pytest

from glazier import events as e


@pytest.fixture
def host(window, sent):
    from glazier_pyglet.host import PygletHost

    host = PygletHost(window)
    host.send = sent
    yield host
    host.close()


@pytest.fixture
def key(window):
    from pyglet.window import key

    return key


def listen(dispatcher, *names):
    """Add handlers as a game does, and return the list of the events that reach them."""
    heard = []
    for name in names:
        dispatcher.event(name)(lambda *_, name=name: heard.append(name))
    return heard


def test_positions_are_points_from_the_top(window, host, sent, key):
    host.pixels_per_point = 2
    window.dispatch_event("on_mouse_press", 40, 279, 4, key.MOD_CTRL | key.MOD_NUMLOCK)
    window.dispatch_event("on_mouse_drag", 60, 259, 20, -20, 4, 0)
    window.dispatch_event("on_mouse_release", 60, 259, 4, 0)
    window.dispatch_event("on_mouse_leave", 0, 0)
    assert sent == [
        e.PointerDown(20, 10, "right", frozenset({"ctrl"})),
        e.PointerMove(30, 20),
        e.PointerUp(30, 20, "right"),
        e.PointerLeave(),
    ]


def test_the_wheel_knows_which_modifiers_are_held(window, host, sent, key):
    window.dispatch_event("on_key_press", key.LSHIFT, 0)
    window.dispatch_event("on_mouse_scroll", 0, 0, 0, -1)
    assert sent[-1] == e.Wheel(0, 1, frozenset({"shift"}))
    window.dispatch_event("on_key_release", key.LSHIFT, key.MOD_SHIFT)
    window.dispatch_event("on_mouse_scroll", 0, 0, 1, 0)
    assert sent[-1] == e.Wheel(1, 0)


def test_every_named_key_has_a_symbol(key):
    from glazier_pyglet.keys import key_name

    assert {key_name(symbol) for symbol in key._key_names} >= e.NAMED_KEYS | {"a", "1", "/"}


@pytest.mark.system("linux")
def test_a_shifted_key_keeps_its_name(window, host, sent, key):
    for symbol in (key.EXCLAMATION, key.PARENLEFT, key.QUESTION, key.user_key(23)):
        window.dispatch_event("on_key_press", symbol, key.MOD_SHIFT)
    assert [event.key for event in sent] == ["1", "9", "/", "tab"]


@pytest.mark.parametrize("uses", [True, False])
def test_text_motion_and_return_go_where_their_key_went(window, host, sent, key, uses):
    heard = listen(window, "on_key_press", "on_text_motion", "on_text")
    sent.uses = uses
    window.dispatch_event("on_key_press", key.BACKSPACE, 0)
    window.dispatch_event("on_text_motion", key.MOTION_BACKSPACE)
    window.dispatch_event("on_key_press", key.ENTER, 0)
    window.dispatch_event("on_text", "\r")
    assert sent == [e.KeyDown("backspace"), e.KeyDown("enter")]
    assert heard == ([] if uses else ["on_key_press", "on_text_motion", "on_key_press", "on_text"])


def test_the_halves_of_a_surrogate_pair_are_joined(window, host, sent):
    for text in ("\ud83d", "\udc4d", "\udc4d", "é"):
        window.dispatch_event("on_text", text)
    assert sent == [e.TextInput("👍"), e.TextInput("é")]


def test_the_ui_comes_first_whenever_the_game_adds_handlers(window, host, sent):
    heard = listen(window, "on_text")
    window.push_handlers(on_text=lambda text: heard.append("pushed"))
    window.dispatch_event("on_text", "a")
    window.pop_handlers()
    window.dispatch_event("on_text", "b")
    assert (len(sent), heard) == (2, [])
    sent.uses = False
    window.dispatch_event("on_text", "c")
    assert heard == ["on_text"]


def test_closing_leaves_the_games_handlers_and_cursor(window, sent):
    from glazier_pyglet.host import PygletHost

    heard = listen(window, "on_text")
    cursor = window.get_system_mouse_cursor("crosshair")
    window.set_mouse_cursor(cursor)
    host = PygletHost(window)
    host.send = sent
    host.set_cursor("text")
    assert window._mouse_cursor is not cursor
    host.set_cursor("none")
    assert not window._mouse_visible
    host.close()
    window.dispatch_event("on_text", "a")
    assert (sent, heard) == ([], ["on_text"])
    assert window._mouse_cursor is cursor and window._mouse_visible


def test_the_clipboard_is_shared_with_the_game(window, host):
    host.set_clipboard("héllo")
    assert (host.get_clipboard(), window.get_clipboard_text()) == ("héllo", "héllo")
    window.set_clipboard_text("世界")
    assert host.get_clipboard() == "世界"


def make_pad(**identity):
    """pyglet's own Controller, over a device whose controls the test sets."""
    from pyglet.input import AbsoluteAxis, Button, Controller, Device
    from pyglet.input.controller import Relation

    controls = {name: Button(name) for name in ("a", "dpdown", "dpright")}
    controls |= {name: AbsoluteAxis(name, -100, 100) for name in ("leftx", "lefty")}
    controls["righttrigger"] = AbsoluteAxis("righttrigger", 0, 200)
    device = Device(None, "pad")
    device.get_controls = lambda: list(controls.values())
    mapping = {name: Relation("button", index) for index, name in enumerate(("a", "dpdown", "dpright"))}
    mapping |= {
        "leftx": Relation("axis", 0),
        "lefty": Relation("axis", 1),
        "righttrigger": Relation("axis", 2),
    }
    return Controller(device, mapping | identity), controls


@pytest.fixture
def manager(window):
    from pyglet.input.base import ControllerManager

    manager = ControllerManager()
    manager.get_controllers = list
    return manager


def test_a_pad_of_the_games_is_plugged_in_used_and_unplugged(host, manager, sent):
    host.watch_controllers(manager)
    pad, controls = make_pad()
    heard = listen(pad, "on_button_press", "on_button_release", "on_dpad_motion")
    connections = listen(manager, "on_connect", "on_disconnect")
    manager.dispatch_event("on_connect", pad)
    pad.open()
    for name, value in (("a", 1), ("a", 0), ("dpdown", 1), ("dpright", 1), ("dpdown", 0), ("lefty", 100)):
        controls[name].value = value
    assert sent.take() == [
        e.PadAdded(),
        e.PadDown("confirm"), e.PadUp("confirm"), e.PadDown("down"), e.PadDown("right"), e.PadUp("down"),
        e.Stick(0, 1),
    ]  # fmt: skip
    assert heard == []
    manager.dispatch_event("on_disconnect", pad)
    controls["a"].value = 1
    assert sent == [e.PadRemoved()]
    assert (heard, connections) == (["on_button_press"], ["on_connect", "on_disconnect"])


def test_pads_that_we_open_are_closed_again(manager, sent, monkeypatch):
    from glazier_pyglet.controllers import Controllers

    pad, controls = make_pad()
    manager.get_controllers = lambda: [pad]
    monkeypatch.setattr("glazier_pyglet.controllers._own_manager", lambda: manager)
    controllers = Controllers(sent)
    controls["a"].value = 1
    assert pad.device.is_open and sent == [e.PadAdded(), e.PadDown("confirm")]
    controllers.close()
    assert not pad.device.is_open


def test_pads_are_told_apart_and_keep_their_numbers(host, manager, sent):
    host.watch_controllers(manager)
    sony, _ = make_pad(name="PS5 Controller")
    switch, controls = make_pad(name="Pro Controller", guid="030000007e0500000920000011810000")
    for event, pad in (("connect", sony), ("connect", switch), ("disconnect", sony), ("connect", sony)):
        manager.dispatch_event(f"on_{event}", pad)
    controls["a"].value = 1  # the bottom button, which is labelled B
    controls["righttrigger"].value = 100
    assert sent == [
        e.PadAdded(0, "playstation"), e.PadAdded(1, "nintendo"), e.PadRemoved(0),
        e.PadAdded(0, "playstation"), e.PadDown("cancel", 1), e.Trigger(0.5, "right", 1),
    ]  # fmt: skip


@pytest.mark.parametrize("error", [OSError, ImportError, AttributeError])
def test_a_pad_library_that_does_not_load_costs_only_the_pads(host, monkeypatch, caplog, error):
    import pyglet.input

    from glazier_pyglet import controllers

    def fail():
        raise error("xinput1_4")

    monkeypatch.setattr(pyglet.input, "ControllerManager", fail)
    monkeypatch.setattr(controllers, "USES_X11", False)
    monkeypatch.setattr(controllers, "_own_manager", controllers._own_manager.__wrapped__)
    host.watch_controllers()
    assert "xinput1_4" in caplog.text


def test_a_ui_that_is_left_out_while_another_is_drawn_takes_no_presses(window, host, sent):
    from glazier_pyglet.host import PygletHost

    shown = PygletHost(window)
    for _ in range(3):
        shown.check_target()
    shown.close()
    window.dispatch_event("on_mouse_press", 40, 279, 1, 0)
    assert sent == []
    host.check_target()
    window.dispatch_event("on_mouse_press", 40, 279, 1, 0)
    assert len(sent) == 1


def test_the_games_keys_are_released_when_the_window_loses_focus(window, host, key):
    heard = []
    host.send = heard.append
    window.dispatch_event("on_key_press", key.W, 0)
    window.dispatch_event("on_deactivate")
    assert heard[1:] == [e.FocusLost(), e.KeyUp("w")]
