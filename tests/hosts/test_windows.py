"""Windows's own messages, clipboard and fonts."""

import ctypes
import time

import pytest

import glazier
from glazier import events as e

pytestmark = pytest.mark.system("win32")
WM_KEYDOWN, WM_KEYUP, WM_MOUSEMOVE, WM_MOUSEWHEEL, WM_MOUSEHWHEEL = 0x100, 0x101, 0x200, 0x20A, 0x20E
WM_ENTERSIZEMOVE, WM_EXITSIZEMOVE, VK_RETURN = 0x231, 0x232, 0x0D
GCS_COMPSTR, SCS_SETSTR = 8, 9


def send(window, message, word=0, bits=0):
    ctypes.windll.user32.SendMessageW(*map(ctypes.c_ssize_t, (window, message, word, bits)))


@pytest.fixture
def host(window, sent):
    from glazier_pyglet.host import PygletHost

    host = PygletHost(window)
    host.send = sent
    yield host
    host.close()


def test_the_clipboard_keeps_characters_that_take_two_units(backend):
    with glazier.create(backend, size=(50, 50)) as ui:
        ui.host.set_clipboard("a😀😀b")
        assert ui.host.get_clipboard() == "a😀😀b"


def test_a_window_knows_its_handle(backend):
    with glazier.create(backend, size=(50, 50), title="Grüße") as ui:
        title = ctypes.create_unicode_buffer(20)
        ctypes.windll.user32.GetWindowTextW(ctypes.c_void_p(ui.host.native_window()), title, 20)
        assert title.value == "Grüße"


def test_the_keypads_enter_and_the_sideways_wheel(window, host, sent):
    for extended in (0, 1 << 24):
        send(window._hwnd, WM_KEYDOWN, VK_RETURN, extended)
        send(window._hwnd, WM_KEYUP, VK_RETURN, extended | 3 << 30)
    send(window._hwnd, WM_MOUSEHWHEEL, 240 << 16)
    keys = [kind(name) for name in ("enter", "keypad_enter") for kind in (e.KeyDown, e.KeyUp)]
    assert sent == [*keys, e.Wheel(2, 0)]


def test_the_wheel_turns_where_the_pointer_is_under_arcades_scaling(window, host, sent):
    window._mouse_scale = 1.5  # as pyglet sets it at 150% with dpi_scaling="stretch"
    send(window._view_hwnd, WM_MOUSEMOVE, 0, 60 << 16 | 90)
    moved = sent.take()[-1]
    send(window._hwnd, WM_MOUSEWHEEL, 120 << 16)
    assert sent == [moved, e.Wheel(0, -1)]


@pytest.mark.parametrize("backend", ["pyglet", "moderngl"])
def test_frames_go_on_while_the_window_is_dragged(backend):
    from ctypes.wintypes import MSG

    user32, frames = ctypes.windll.user32, []
    with glazier.create(backend, size=(50, 50)) as ui:
        window = ui.host.window

        def drag(*_):
            """DefWindowProc's own loop, which does not return until the button is let go."""
            send(window._hwnd, WM_ENTERSIZEMOVE)
            ui.on_frame.connect(frames.append)
            deadline, message = time.monotonic() + 20, MSG()
            while len(frames) < 5 and time.monotonic() < deadline:
                if user32.PeekMessageW(ctypes.byref(message), None, 0, 0, 1):
                    user32.DispatchMessageW(ctypes.byref(message))
            send(window._hwnd, WM_EXITSIZEMOVE)
            ui.close()
            return 0

        window._event_handlers[0x8001] = drag
        user32.PostMessageW(ctypes.c_void_p(window._hwnd), 0x8001, None, None)
        ui.run()
    assert len(frames) >= 5


def test_a_font_is_found_on_a_multithreaded_com_thread_without_opening_them_all(python):
    printed = python("""
        import ctypes
        ctypes.windll.ole32.CoInitializeEx(None, 0)
        from glazier.text import system_fonts
        from glazier.text.catalog import Catalog
        face = Catalog().named(["Microsoft YaHei UI", "Noto Sans CJK SC"], 400, False)[0]
        opened = system_fonts._faces_at.cache_info().currsize
        print(face.covers("世"), opened < len(system_fonts._files()) / 2)
    """)
    assert printed.split() == ["True", "True"]


def test_a_games_own_window_shows_a_long_composition_whole(pygame):
    imm, text = ctypes.WinDLL("imm32"), "きょうはいいてんきですね、さんぽにいきましょう"
    imm.ImmGetContext.restype = ctypes.c_void_p
    with glazier.attach(pygame.display.set_mode((300, 100))) as ui:
        field = ui.root.add(ui.create_string_field())
        field.focus()
        ui.update(0)
        pygame.event.get()
        context = ctypes.c_void_p(imm.ImmGetContext(ctypes.c_void_p(ui.host.native_window())))
        assert imm.ImmSetCompositionStringW(context, SCS_SETSTR, text, 2 * len(text), None, 0)
        arrived = pygame.event.get()
        assert text[:10] in [event.text for event in arrived if event.type == pygame.TEXTEDITING]
        for event in arrived:
            ui.handle(event)
        field.blur()
        assert field.text == text
        assert imm.ImmGetCompositionStringW(context, GCS_COMPSTR, None, 0) <= 0


@pytest.mark.parametrize(("chosen", "found"), [(None, "1"), ("0", "0")])
def test_sdl_is_told_to_show_candidates_before_the_games_window_opens(python, chosen, found):
    program = """
        import ctypes, pygame
        pygame.display.init()
        import glazier
        print(ctypes.CDLL("SDL2.dll").SDL_GetHintBoolean(b"SDL_IME_SHOW_UI", 0))
    """
    assert python(program, SDL_IME_SHOW_UI=chosen).strip() == found


def test_screen_readers_are_let_in(backend):
    with glazier.create(backend, size=(50, 50), accessibility=True) as ui:
        ui.draw()
        assert ctypes.windll.user32.IsWindowVisible(ctypes.c_void_p(ui.host.native_window()))
