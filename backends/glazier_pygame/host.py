"""The SDL host: pygame's events, clipboard, cursor and IME."""

import sys
from collections.abc import Callable
from contextlib import suppress
from ctypes import c_int, c_void_p

import pygame
from pygame.event import Event

from glazier import events
from glazier.backend.host import Host, WindowState
from glazier.backend.platform import printable
from glazier.events import CursorShape
from glazier_pygame.composition import Pieces
from glazier_pygame.controllers import Controllers
from glazier_pygame.keys import key_name, modifier_names
from glazier_pygame.pointer import Pointer
from glazier_pygame.sdl import (
    display_window,
    from_event_units,
    get_clipboard,
    native_handle,
    sdl,
    window_state,
)
from glazier_pygame.targets import View

_CURSORS: dict[CursorShape, int] = {
    "default": pygame.SYSTEM_CURSOR_ARROW, "pointer": pygame.SYSTEM_CURSOR_HAND,
    "text": pygame.SYSTEM_CURSOR_IBEAM, "move": pygame.SYSTEM_CURSOR_SIZEALL,
    "grab": pygame.SYSTEM_CURSOR_HAND, "crosshair": pygame.SYSTEM_CURSOR_CROSSHAIR,
    "wait": pygame.SYSTEM_CURSOR_WAIT, "not-allowed": pygame.SYSTEM_CURSOR_NO,
    "ew-resize": pygame.SYSTEM_CURSOR_SIZEWE, "ns-resize": pygame.SYSTEM_CURSOR_SIZENS,
    "nwse-resize": pygame.SYSTEM_CURSOR_SIZENWSE, "nesw-resize": pygame.SYSTEM_CURSOR_SIZENESW,
}  # fmt: skip
_QUERY = -1


class SDLHost(Host):
    """Translates the events that the game hands over. It never reads or writes the game's queue."""

    def __init__(self, view: View) -> None:
        super().__init__()
        self._view = view
        self._pointer = Pointer(self, view)
        self._controllers = Controllers(self)
        self._started_text_input = self._is_typing = self._is_composing = False
        self._pieces = Pieces(self.native_window)
        self._cursor: pygame.cursors.Cursor | None = None
        self._games_cursor = pygame.cursors.Cursor()
        self._cursor_hidden = False
        self._dropped: list[str] = []
        self._translators: dict[int, Callable[[Event], bool]] = {
            **self._pointer.translators,
            **self._controllers.translators,
            pygame.KEYDOWN: self._on_key,
            pygame.KEYUP: self._on_key,
            pygame.TEXTINPUT: self._on_text,
            pygame.TEXTEDITING: lambda event: self._compose(self._pieces.take(event)),
            pygame.DROPBEGIN: self._on_drop,
            pygame.DROPFILE: self._on_drop,
            pygame.DROPCOMPLETE: self._on_drop,
            pygame.WINDOWLEAVE: lambda event: self._tell(events.PointerLeave()),
            pygame.WINDOWFOCUSLOST: self._on_focus_lost,
            pygame.WINDOWSHOWN: lambda event: self._pointer.forget_fingers() and self._on_focus_lost(event),
        }

    def _on_focus_lost(self, event: Event) -> bool:
        self._pointer.forget_fingers()
        return self._tell(events.FocusLost())

    def size(self) -> tuple[int, int]:
        """The target's size in pixels."""
        return self._view.size()

    def display_scale(self) -> float:
        """1, as the game's pixels are its own, except in a Window made with `allow_high_dpi`."""
        return self._view.scale()

    def check_target(self) -> None:
        """Say so if the game has replaced the window with one that this UI cannot draw in."""
        self._view.check()

    def handle(self, event: object) -> bool:
        """Translate a pygame event, and return whether the UI used it."""
        if not isinstance(event, Event):
            raise TypeError(f"Expected a pygame event or one of glazier.events, not {type(event).__name__}.")
        translate = self._translators.get(event.type)
        return translate is not None and self._is_ours(event) and translate(event)

    def pointer_captured(self) -> bool:
        """Whether the mouse is in relative mode, as it is when hidden and grabbed."""
        return bool(sdl.SDL_GetRelativeMouseMode())

    def watch_controllers(self, manager: object = None) -> None:
        """Look for pads in a game that has not started pygame's joysticks. One that has need not ask."""
        self._controllers.start()

    def get_clipboard(self) -> str:
        """The system clipboard's text."""
        if not pygame.display.get_init():
            return super().get_clipboard()
        if pygame.display.get_driver() != "x11":
            return get_clipboard()
        from glazier_pyglet.x11_clipboard import paste_beside

        return paste_beside(sdl.SDL_PumpEvents)

    def set_clipboard(self, text: str) -> None:
        """Put text on the system clipboard."""
        if pygame.display.get_init():
            sdl.SDL_SetClipboardText(text.replace("\0", "").encode(errors="replace"))
        else:
            super().set_clipboard(text)

    def set_cursor(self, shape: CursorShape | None) -> None:
        """Show a system cursor. One that the game has hidden stays hidden."""
        if not pygame.display.get_init():
            return
        # Not `mouse.set_visible`, which would turn a grabbed mouse into a relative one.
        if self._cursor_hidden != (shape == "none") and (self._cursor_hidden or sdl.SDL_ShowCursor(_QUERY)):
            self._cursor_hidden = shape == "none"
            sdl.SDL_ShowCursor(not self._cursor_hidden)
        ours = None if shape is None or shape == "none" else pygame.cursors.Cursor(_CURSORS[shape])
        if ours is None and self._cursor is None:
            return
        with suppress(pygame.error):  # Some video drivers have no system cursors.
            showing = pygame.mouse.get_cursor()
            if showing != self._cursor:
                self._games_cursor = showing
            pygame.mouse.set_cursor(self._games_cursor if ours is None else ours)
            self._cursor = ours

    def set_text_input(self, caret: tuple[int, int, int, int] | None) -> None:
        """Place the IME at the caret. Text input is stopped again only if the game had it stopped."""
        if not pygame.display.get_init():
            return
        if caret is None:
            if self._is_typing:
                self._is_typing = False
                self._end_composition()
            if self._started_text_input:
                self._started_text_input = False
                pygame.key.stop_text_input()
            return
        self._is_typing = True
        (x_scale, y_scale), (left, top) = self._placement()
        x, y, width, height = caret
        place = (
            left + (x + self.area.x) * x_scale,
            top + (y + self.area.y) * y_scale,
            width * x_scale,
            height * y_scale,
        )
        sdl.SDL_SetTextInputRect((c_int * 4)(*map(round, place)))
        if not sdl.SDL_IsTextInputActive():
            self._started_text_input = True
            pygame.key.start_text_input()

    def native_window(self) -> int | None:
        """The HWND on Windows or the NSWindow pointer on macOS."""
        if sys.platform not in ("win32", "darwin") or not pygame.display.get_init():
            return None
        window = self._window().value
        return native_handle(window) if window else None

    def window_state(self) -> WindowState | None:
        """The window's title, focus and place, and where the target is in it."""
        window = self._window().value
        if not window:
            return None
        scale, offset = self._placement()
        return window_state(window)._replace(scale=scale, offset=offset)

    def close(self) -> None:
        """Give back the cursor, text input and the pads."""
        if self._view.is_alive():
            self.set_cursor(None)
            self.set_text_input(None)
        self._controllers.close()

    def _window(self) -> c_void_p:
        """The SDL_Window, which is null when there is none."""
        handle = self._view.handle
        return c_void_p(display_window() if handle is None else handle.pointer())

    def _placement(self) -> tuple[tuple[float, float], tuple[float, float]]:
        """The scale and the offset from the target's pixels to the window's own units."""
        left, top, width, height = self.picture_rect or self._view.rect()
        right, bottom = left + width, top + height
        if window := self._window().value:
            (left, top), (right, bottom) = (
                from_event_units(window, left, top),
                from_event_units(window, right, bottom),
            )
        wide, high = self.size()
        return ((right - left) / (wide or 1), (bottom - top) / (high or 1)), (left, top)

    def _is_ours(self, event: Event) -> bool:
        handle, window = self._view.handle, getattr(event, "window", None)
        return handle is None or window is None or window is self._view.window or _id_of(window) == handle.id

    def _tell(self, event: events.Event) -> bool:
        """Send news of the window, which the game always gets too."""
        self.send(event)
        return False

    def _on_key(self, event: Event) -> bool:
        name = key_name(event.key, getattr(event, "scancode", 0))
        modifiers = self._pointer.modifiers = modifier_names(getattr(event, "mod", 0))
        return self.send(
            events.KeyDown(name, modifiers) if event.type == pygame.KEYDOWN else events.KeyUp(name)
        )

    def _compose(self, composition: events.Composition) -> bool:
        self._is_composing = bool(composition.text)
        return self.send(composition)

    def _end_composition(self) -> None:
        """Or the IME would enter it again in the next field. `SDL_ClearComposition` is for Windows alone."""
        if self._is_composing and sdl.SDL_IsTextInputActive():
            pygame.key.stop_text_input()
            pygame.key.start_text_input()
        self._is_composing = False

    def _on_text(self, event: Event) -> bool:
        self._is_composing = False
        text = printable(event.text)
        return bool(text) and self.send(events.TextInput(text))

    def _on_drop(self, event: Event) -> bool:
        """SDL reports each file alone, before the UI has been asked, so the game gets them too."""
        if event.type == pygame.DROPFILE:
            self._dropped.append(event.file)
            return False
        paths, self._dropped = tuple(self._dropped), []
        return bool(paths) and event.type == pygame.DROPCOMPLETE and self._tell(events.FilesDropped(paths))


def _id_of(window: "pygame.Window") -> int:
    try:
        return window.id
    except pygame.error:  # the event was queued before its window was destroyed
        return 0
