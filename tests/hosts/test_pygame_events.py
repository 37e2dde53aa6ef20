"""What the SDL host makes of pygame's events."""

import ctypes

import pytest

import glazier
from glazier import events as e


@pytest.fixture
def host_on(pygame, sent):
    from glazier_pygame.host import SDLHost
    from glazier_pygame.targets import SurfaceView

    hosts = []

    def make(surface):
        hosts.append(SDLHost(SurfaceView(surface)))
        hosts[-1].send = sent
        return hosts[-1]

    yield make
    for host in hosts:
        host.close()


@pytest.fixture
def host(pygame, host_on):
    return host_on(pygame.display.set_mode((400, 300)))


@pytest.fixture
def feed(pygame, host):
    return lambda kind, **fields: host.handle(pygame.event.Event(getattr(pygame, kind), fields))


def test_buttons_are_named_and_carry_the_modifiers_of_their_time(pygame, host, feed, sent):
    host.pixels_per_point = 2
    feed("KEYDOWN", key=pygame.K_LSHIFT, mod=pygame.KMOD_LSHIFT)
    sent.clear()
    for button in (1, 2, 3, 6, 7):
        assert feed("MOUSEBUTTONDOWN", pos=(40, 20), button=button)
    assert not feed("MOUSEBUTTONDOWN", pos=(40, 20), button=12)
    names = ("left", "middle", "right", "back", "forward")
    assert sent == [e.PointerDown(20, 10, name, frozenset({"shift"})) for name in names]


def test_every_named_key_has_a_pygame_key(pygame):
    from glazier_pygame.keys import key_name

    names = {key_name(code, 0) for name, code in vars(pygame).items() if name.startswith("K_")}
    assert names >= e.NAMED_KEYS | {"a", "1", "/"}


def test_shortcuts_work_in_a_cyrillic_layout(pygame, feed, sent):
    feed("KEYDOWN", key=ord("с"), scancode=pygame.KSCAN_C, mod=pygame.KMOD_LCTRL | pygame.KMOD_NUM)
    assert sent == [e.KeyDown("c", frozenset({"ctrl"}))]


def test_text_and_composition(feed, sent):
    feed("TEXTEDITING", text="ni", start=2, length=0)
    feed("TEXTINPUT", text="你\r")
    assert not feed("TEXTINPUT", text="\x7f")
    assert sent == [e.Composition("ni", 2), e.TextInput("你")]


def test_news_of_the_window_reaches_the_game_too(feed, sent):
    assert not any(feed(kind) for kind in ("WINDOWLEAVE", "WINDOWFOCUSLOST", "QUIT", "USEREVENT"))
    assert sent == [e.PointerLeave(), e.FocusLost()]


def test_a_long_composition_that_comes_in_pieces_is_joined(feed, sent):
    text = "きょうはいいてんきですね、さんぽにいきましょう"
    for _ in range(2):  # every change sends all the pieces again
        for start in range(0, len(text), 10):
            piece = text[start : start + 10]
            feed("TEXTEDITING", text=piece, start=start, length=len(piece))
        assert sent[-1] == e.Composition(text, len(text))
    feed("TEXTEDITING", text="", start=0, length=0)
    assert sent[-1] == e.Composition("")


def test_a_window_of_ours_gets_a_long_composition_whole(pygame, sent):
    from glazier.backend.settings import Settings
    from glazier_pygame.composition import LONG_TEXTEDITING, _LongEditing
    from glazier_pygame.sdl import sdl
    from glazier_pygame.window import WindowHost

    host, text = WindowHost(Settings(size=(50, 50))), "きょうはいいてんきですね"
    host.send = sent
    host.set_text_input((0, 0, 1, 10))
    sdl.SDL_strdup.restype = ctypes.c_void_p
    sdl.SDL_PushEvent(
        ctypes.byref(_LongEditing(LONG_TEXTEDITING, text=sdl.SDL_strdup(text.encode()), start=3))
    )
    host.wait(0)
    host.close()
    assert e.Composition(text, 3) in sent


class ObjectiveC:
    """SDL_cocoakeyboard.m's responder, behind the three functions of the runtime that reach it."""

    def __init__(self, marked_text):
        window, responder, string = 1, 2, 3
        self.text = ctypes.create_string_buffer(marked_text.encode())
        answers = {
            (window, b"firstResponder"): responder,
            (string, b"UTF8String"): ctypes.addressof(self.text),
        }
        variables = {(responder, b"_markedText"): string if marked_text else None}
        selectors = [None, b"firstResponder", b"UTF8String"]

        def get_variable(receiver, name, found):
            found[0] = variables[receiver, name]

        pointer, function = ctypes.c_void_p, ctypes.CFUNCTYPE
        self.sel_registerName = function(pointer, ctypes.c_char_p)(selectors.index)
        self.objc_msgSend = function(pointer, pointer, pointer)(
            lambda to, at: answers.get((to, selectors[at]))
        )
        arguments = pointer, ctypes.c_char_p, ctypes.POINTER(pointer)
        self.object_getInstanceVariable = function(pointer, *arguments)(get_variable)


@pytest.mark.parametrize("still_marked", [True, False])
def test_macos_is_asked_for_a_composition_that_sdl_cut(pygame, monkeypatch, still_marked):
    from glazier_pygame.composition import Pieces

    text = "きょうはいいてんきですね👍"
    event = pygame.event.Event(pygame.TEXTEDITING, text=text[:10], start=12, length=0)
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", "darwin")
        patch.setattr(ctypes, "CDLL", lambda path: ObjectiveC(text if still_marked else ""))
        taken = Pieces(lambda: 1).take(event)
    assert taken == (e.Composition(text, 12) if still_marked else e.Composition(text[:10], 10))


def test_leaving_a_field_ends_the_composition(pygame, host, feed, monkeypatch):
    """Every system's IME forgets its text when SDL's text input stops."""
    from glazier_pygame.sdl import sdl

    stops, stop = [], pygame.key.stop_text_input
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: stops.append(stop()))
    feed("TEXTEDITING", text="ni", start=2, length=0)
    host.set_text_input(None)
    assert not stops, "the game's own composition is left alone"
    for _ in range(2):  # the second time, there is none to end
        host.set_text_input((10, 10, 1, 16))
        host.set_text_input(None)
    assert len(stops) == 1 and sdl.SDL_IsTextInputActive()


def test_files_that_are_dropped_together_arrive_together(feed, sent):
    feed("DROPBEGIN")
    feed("DROPFILE", file="a.map")
    feed("DROPFILE", file="b.map")
    feed("DROPCOMPLETE")
    assert sent == [e.FilesDropped(("a.map", "b.map"))]


def test_what_is_no_event_is_refused(host):
    with pytest.raises(TypeError, match="not list"):
        host.handle([])


@pytest.mark.parametrize("uses", [True, False])
def test_a_wheel_step_scrolls_once_and_its_buttons_go_with_it(feed, sent, uses):
    sent.uses = uses
    answers = [
        feed("MOUSEBUTTONDOWN", pos=(5, 5), button=5),
        feed("MOUSEBUTTONUP", pos=(5, 5), button=5),
        feed("MOUSEWHEEL", x=0, y=-1, precise_x=0.0, precise_y=-1.25),
    ]
    assert answers == [uses] * 3
    assert sum(event.dy for event in sent if isinstance(event, e.Wheel)) == 1.25
    assert not any(isinstance(event, e.PointerDown | e.PointerUp) for event in sent)


@pytest.mark.parametrize("uses", [True, False])
@pytest.mark.parametrize("order", [("mouse", "finger"), ("finger",)])
def test_a_touch_arrives_once_with_or_without_its_mouse_events(feed, sent, order, uses):
    sent.uses = uses
    for _ in range(2):
        for mouse, finger, x in (
            ("MOUSEBUTTONDOWN", "FINGERDOWN", 100),
            ("MOUSEMOTION", "FINGERMOTION", 200),
            ("MOUSEBUTTONUP", "FINGERUP", 200),
        ):
            if "mouse" in order:
                assert feed(mouse, pos=(x, 150), button=1, touch=True) == uses
            assert feed(finger, touch_id=3, finger_id=0, x=x / 400, y=0.5) == uses
            if uses:
                assert not feed(finger, touch_id=3, finger_id=1, x=0.9, y=0.9), "other fingers are the game's"
        assert sent.take() == [
            e.PointerDown(100, 150, touch=True),
            e.PointerMove(200, 150),
            e.PointerUp(200, 150, touch=True),
        ]


@pytest.mark.parametrize("has_mouse_events", [True, False])
def test_a_second_finger_clicks_while_the_game_has_the_first(pygame, has_mouse_events):
    def feed(kind, **fields):
        return ui.handle(pygame.event.Event(getattr(pygame, kind), fields))

    def first(mouse, finger, x):
        as_mouse = has_mouse_events and feed(mouse, pos=(x, 20), button=1, touch=True)
        return feed(finger, touch_id=3, finger_id=0, x=x / 400, y=20 / 300) or as_mouse

    def second(finger):
        return feed(finger, touch_id=3, finger_id=1, x=0.1, y=0.1)

    clicks = []
    with glazier.attach(pygame.display.set_mode((400, 300))) as ui:
        ui.root.add(ui.create_button("Fire", size=(100, 60), on_clicked=clicks.append))
        assert not first("MOUSEBUTTONDOWN", "FINGERDOWN", 300)
        for count in (1, 2):
            assert second("FINGERDOWN") and not first("MOUSEMOTION", "FINGERMOTION", 50)
            assert ui.should_game_process_input
            assert second("FINGERUP") and len(clicks) == count
        assert not first("MOUSEBUTTONUP", "FINGERUP", 50)
        assert first("MOUSEBUTTONDOWN", "FINGERDOWN", 50) and first("MOUSEBUTTONUP", "FINGERUP", 50)
    assert len(clicks) == 3


def test_fingers_under_a_modal_and_after_the_window_is_made_again(pygame):
    def feed(kind, finger=0):
        event = pygame.event.Event(getattr(pygame, kind), touch_id=3, finger_id=finger, x=0.1, y=0.1)
        return ui.handle(event)

    clicks = []
    with glazier.attach(pygame.display.set_mode((400, 300))) as ui:
        ui.root.add(ui.create_button("Resume", size=(100, 60), modal=True, on_clicked=clicks.append))
        assert feed("FINGERDOWN") and feed("FINGERDOWN", 1) and feed("FINGERUP", 1)
        assert not feed("WINDOWSHOWN") and not clicks
        assert feed("FINGERDOWN", 2) and feed("FINGERUP", 2) and len(clicks) == 1


def test_positions_follow_the_picture(pygame, host_on, sent):
    screen = pygame.display.set_mode((800, 600))
    move = pygame.event.Event(pygame.MOUSEMOTION, pos=(400, 150))
    host_on(screen.subsurface((300, 100, 200, 200))).handle(move)
    small = host_on(pygame.Surface((400, 200)))
    small.handle(move)
    small.picture_rect = (0, 100, 800, 400)
    small.handle(move)
    assert sent == [e.PointerMove(100, 50), e.PointerMove(200, 50), e.PointerMove(200, 25)]


def test_the_games_cursor_comes_back(pygame, host):
    games = pygame.cursors.Cursor((2, 2), pygame.Surface((8, 8)))
    pygame.mouse.set_cursor(games)
    host.set_cursor("text")
    host.set_cursor("pointer")
    assert pygame.mouse.get_cursor() == pygame.cursors.Cursor(pygame.SYSTEM_CURSOR_HAND)
    host.set_cursor("none")
    assert not pygame.mouse.get_visible()
    host.set_cursor(None)
    assert pygame.mouse.get_visible()
    assert pygame.mouse.get_cursor() == games


def test_a_cursor_that_the_game_hid_stays_hidden(pygame, host):
    pygame.mouse.set_visible(False)
    for shape in ("pointer", "none", None):
        host.set_cursor(shape)
        assert not pygame.mouse.get_visible()


@pytest.mark.parametrize("active", [True, False])
def test_text_input_is_left_as_found(pygame, host, active):
    from glazier_pygame.sdl import sdl

    (pygame.key.start_text_input if active else pygame.key.stop_text_input)()
    host.set_text_input((10, 10, 1, 16))
    assert sdl.SDL_IsTextInputActive()
    host.set_text_input(None)
    assert sdl.SDL_IsTextInputActive() == active


class VirtualPad:
    """A controller that SDL itself makes, and reports as it would a real one."""

    def __init__(self, pygame):
        from glazier_pygame.sdl import sdl

        self.sdl = sdl
        self.index = sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        self.joystick = pygame.joystick.Joystick(self.index)
        self.id = self.joystick.get_instance_id()
        sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
        self.handle = ctypes.c_void_p(sdl.SDL_JoystickFromInstanceID(self.id))

    def button(self, number, down):
        self.sdl.SDL_JoystickSetVirtualButton(self.handle, number, down)

    def axis(self, number, value):
        self.sdl.SDL_JoystickSetVirtualAxis(self.handle, number, value)

    def unplug(self):
        self.sdl.SDL_JoystickDetachVirtual(self.index)


@pytest.fixture
def pump(pygame, host, monkeypatch):
    """Passes the queue to the host, and returns the pad input that is left for the game."""
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    pygame.joystick.init()
    kinds = ("JoyButton", "JoyAxis", "ControllerButton", "ControllerAxis")

    def pump():
        names = [
            pygame.event.event_name(event.type) for event in pygame.event.get() if not host.handle(event)
        ]
        return [name for name in names if name.startswith(kinds)]

    return pump


def test_a_pad_is_plugged_in_used_and_unplugged(pygame, pump, sent):
    for _ in range(2):
        pad = VirtualPad(pygame)
        pump()
        pump()
        assert e.PadAdded(0, "xbox") in sent.take(), "it is the same player's again"
        for number, name in ((0, "confirm"), (1, "cancel"), (12, "down"), (6, "start")):
            pad.button(number, True)
            assert pump() == []
            pad.button(number, False)
            assert pump() == []
            assert sent.take() == [e.PadDown(name), e.PadUp(name)]
        pad.axis(0, 32767)
        pump()
        pad.axis(1, -32768)
        assert pump() == []
        assert sent[-1] == e.Stick(1, -1, "left")
        for value, pulled in ((32767, 1), (-32768, 0)):
            pad.axis(5, value)
            assert (pump(), sent[-1]) == ([], e.Trigger(pulled, "right"))
        pad.unplug()
        pump()
        assert sent[-1] == e.PadRemoved()
        sent.clear()


def test_the_game_keeps_its_joystick_and_the_presses_that_the_ui_leaves(pygame, host, pump, sent):
    pad = VirtualPad(pygame)
    pump()
    pump()
    sent.uses = False
    pad.button(0, True)
    assert "JoyButtonDown" in pump()
    host.close()
    pad.button(0, False)
    assert pump() == ["JoyButtonUp"]
