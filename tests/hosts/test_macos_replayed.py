"""What pyglet's Cocoa code sends, in its order, replayed through an X11 window with stand-ins for Cocoa."""

import sys
from types import SimpleNamespace

import pytest

from glazier import events as e

pytestmark = pytest.mark.system("linux")
KEY_DOWN, MOUSE_UP = 10, 2


class Keyboard:
    """PygletTextView.keyDown_ lets the input method have a key, and then passes it on regardless."""

    def __init__(self, window):
        self.window, self.marked, self.event = window, False, None
        window._nsview = SimpleNamespace(_textview=SimpleNamespace(hasMarkedText=lambda: self.marked))

    def begin(self, kind, code=0):
        self.event = SimpleNamespace(type=lambda: kind, keyCode=lambda: code)

    def press(self, symbol, *, code=0, modifiers=0, text=None, motion=None, marked=False):
        self.begin(KEY_DOWN, code)
        self.marked = marked
        for each in text or ():
            self.window.dispatch_event("on_text", each)
        if motion is not None:
            self.window.dispatch_event("on_text_motion", motion)
        self.window.dispatch_event("on_key_press", symbol, modifiers)

    def tap(self, symbol, **how):
        self.press(symbol, **how)
        self.window.dispatch_event("on_key_release", symbol, 0)


@pytest.fixture
def key(window):
    from pyglet.window import key

    return key


@pytest.fixture
def keyboard(window, monkeypatch):
    keyboard = Keyboard(window)
    monkeypatch.setattr("glazier_pyglet.host._ON_MACOS", True)
    monkeypatch.setattr("glazier_pyglet.cocoa.current_event", lambda: keyboard.event)
    return keyboard


@pytest.fixture(params=["pyglet", "moderngl"])
def field(window, keyboard, request):
    import glazier

    with glazier.attach(window, backend=request.param) as ui:
        field = ui.root.add(ui.create_string_field())
        field.focus()
        ui.update(0)
        ui.draw()
        yield field


def test_text_that_comes_before_its_key_is_not_lost(keyboard, key, field):
    field.blur()
    keyboard.press(key.T, text="t")
    field.focus()
    keyboard.press(key.H, text="h")  # typed while T is still down
    assert field.text == "h"


def test_letters_of_a_cyrillic_layout_are_named_by_their_places(window, keyboard, key, sent):
    from glazier_pyglet.host import PygletHost

    host = PygletHost(window)
    host.send = sent
    # From pyglet's quartzkey.py, which cannot be imported here.
    codes = [0, 11, 8, 2, 14, 3, 5, 4, 34, 38, 40, 37, 46, 45, 31, 35, 12, 15, 1, 17, 32, 9, 13, 7, 16, 6]
    for code in (*codes, 33):
        keyboard.press(None, code=code, modifiers=key.MOD_COMMAND)
    assert sent[4] == e.KeyDown("c", frozenset({"meta"}))
    assert [event.key for event in sent[::2]] == [*"abcdefghijklmnopqrstuvwxyz", "key_33"]


def test_keys_that_the_input_method_used_do_nothing_more(keyboard, key, field):
    submitted = []
    field.on_text_submitted.connect(lambda *_: submitted.append(field.text))
    keyboard.tap(key.A, text="a")
    keyboard.tap(key.K, marked=True)
    keyboard.tap(key.BACKSPACE)  # takes back the "k"
    keyboard.tap(key.N, marked=True)
    keyboard.tap(key.I, marked=True)
    keyboard.tap(key.ENTER, text="に")
    assert (field.text, submitted) == ("aに", [])
    keyboard.tap(key.N, marked=True)
    keyboard.begin(MOUSE_UP)
    keyboard.marked = False
    keyboard.window.dispatch_event("on_text", "你")  # a click on a candidate
    keyboard.tap(key.BACKSPACE, motion=key.MOTION_BACKSPACE)
    keyboard.tap(key.G, marked=True)
    keyboard.tap(key.ENTER, text="한\r")  # Korean commits, and lets the key through
    assert submitted == ["aに한"]


class NativeLoop:
    """CocoaPlatformEventLoop under the alternate loop: `NSApp.run` ticks until it is stopped and notified."""

    def __init__(self):
        self.script, self.running, self.stopping = [], False, False
        self.start = self.stop = lambda: None

    def nsapp_start(self, interval):
        import pyglet

        self.running, self.stopping = True, False
        while self.running:
            if self.script:
                self.script.pop(0)()
            if not self.stopping:
                pyglet.clock.tick()

    def nsapp_stop(self):
        self.stopping = True

    def notify(self):
        self.running = self.running and not self.stopping

    def step(self, timeout):
        raise AssertionError("events that are pumped stop arriving")


@pytest.fixture(params=["pyglet", "moderngl"])
def on_an_m1(request, monkeypatch):
    """A UI in a window of ours, its loop, and the delegate methods that were added."""
    import glazier

    with glazier.create(request.param, size=(200, 100)) as ui:
        import pyglet

        from glazier_pyglet import cocoa, window

        loop, methods = NativeLoop(), {}
        delegate = SimpleNamespace(method=lambda encoding: lambda f: methods.update({f.__name__: f}))
        theirs = SimpleNamespace(_AppDelegate_Implementation=SimpleNamespace(_AppDelegate=delegate))
        ui.host.watch_controllers()
        ui.host.window._nswindow = SimpleNamespace(inLiveResize=lambda: False)
        with monkeypatch.context() as patch:
            patch.setitem(sys.modules, "pyglet.app.cocoa", theirs)
            patch.setattr(pyglet, "compat_platform", "darwin")
            patch.setattr(pyglet.app, "platform_event_loop", loop)
            patch.setattr(
                pyglet.app, "event_loop", type("CocoaAlternateEventLoop", (pyglet.app.base.EventLoop,), {})()
            )
            patch.setattr(window, "sys", SimpleNamespace(platform="darwin"))
            patch.setattr(cocoa, "intercept_quit", cocoa.intercept_quit.__wrapped__)
            yield ui, loop, methods


def test_input_arrives_through_cocoas_own_loop_and_quit_asks_first(on_an_m1):
    ui, loop, methods = on_an_m1
    heard = []
    ui.on_unused_input.connect(heard.append)
    ui.on_close_requested.connect(lambda: (heard.append("asked"), ui.close()))
    loop.script += [
        lambda: ui.host.window.dispatch_event("on_text", "a"),
        lambda: heard.append(methods["applicationShouldTerminate_"](None, None)),
    ]
    ui.run()
    assert heard[-3:] == [e.TextInput("a"), 0, "asked"]
    assert methods["applicationShouldTerminate_"](None, None) == 1, "with no window, Quit quits"


def test_a_live_resize_is_drawn_and_a_handlers_error_is_kept(on_an_m1):
    ui, loop, _ = on_an_m1
    window, drawn = ui.host.window, []
    ui.engine.observers.append(lambda frame: drawn.append(frame.size))

    def resize(live, width):
        window._nswindow.inLiveResize = lambda: live
        window._width = width

    loop.script += [
        lambda: resize(True, 210),
        lambda: resize(True, 220),
        lambda: ui.call_soon(lambda: 1 / 0),
        lambda: resize(False, 220),
    ]
    with pytest.raises(ZeroDivisionError):
        ui.run()
    assert drawn[-2:] == [(210, 100), (220, 100)]
