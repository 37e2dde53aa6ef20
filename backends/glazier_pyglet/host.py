"""The pyglet host: a window's events, clipboard and cursor."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Any

import pyglet
from pyglet.window import mouse

from glazier import events
from glazier.backend.host import Host, WindowState
from glazier.backend.keys import MODIFIER_OF_KEY
from glazier.backend.platform import printable
from glazier.events import CursorShape
from glazier_pyglet import cocoa
from glazier_pyglet.handlers import Handlers, push_first, remove_first
from glazier_pyglet.keys import key_name, modifier_names
from glazier_pyglet.sharing import Showing
from glazier_pyglet.windows_input import WindowsInput

if TYPE_CHECKING:
    from glazier_pyglet.controllers import Controllers

_ON_WINDOWS, _ON_MACOS = pyglet.compat_platform == "win32", pyglet.compat_platform == "darwin"
_FOR_A_HIDDEN_UI = (
    events.KeyUp, events.PointerUp, events.PointerLeave, events.PadUp, events.PadAdded, events.PadRemoved,
    events.FocusLost, events.CloseRequested,
)  # fmt: skip
_BUTTONS: dict[int, events.PointerButton] = {
    mouse.LEFT: "left", mouse.MIDDLE: "middle", mouse.RIGHT: "right",
    mouse.MOUSE4: "back", mouse.MOUSE5: "forward",
}  # fmt: skip
_CURSORS: dict[CursorShape, str | None] = {
    "default": None, "pointer": "hand", "text": "text", "move": "size", "grab": "hand",
    "crosshair": "crosshair", "wait": "wait", "not-allowed": "no", "ew-resize": "size_left_right",
    "ns-resize": "size_up_down", "nwse-resize": "size_down_right", "nesw-resize": "size_down_left",
}  # fmt: skip


class PygletHost(Host):
    """Takes a window's events ahead of the game, and stops those that the UI uses."""

    _delivers_later = False
    """Whether events are queued, so that it cannot tell which of them the UI used."""

    def __init__(self, window: Any) -> None:
        super().__init__()
        self.window = window
        self._x_display = getattr(window, "_x_display", None)
        self._modifiers: events.Modifiers = frozenset()
        self._held_symbols: dict[str, int] = {}
        self._games_keys: set[str] = set()
        self._showing = Showing(window)
        self._last_key_used = False
        self._typing = False
        self._high_surrogate = ""
        self._early_text = ""
        self._cursors: dict[CursorShape, Any] = {}
        self._games_cursor: Any = None
        self._cursor_hidden = False
        self._focused = bool(window.visible and getattr(window, "_active", True))
        self._controllers: Controllers | None = None
        self._handlers: Handlers = {
            "on_mouse_motion": self._on_motion,
            "on_mouse_drag": self._on_motion,
            "on_mouse_enter": self._on_enter,
            "on_mouse_leave": self._on_leave,
            "on_mouse_press": self._on_press,
            "on_mouse_release": self._on_release,
            "on_mouse_scroll": self._on_scroll,
            "on_key_press": self._on_key_press,
            "on_key_release": self._on_key_release,
            "on_text": self._on_text,
            "on_text_motion": self._on_text_motion,
            "on_text_motion_select": self._on_text_motion,
            "on_file_drop": lambda x, y, paths: self._deliver(events.FilesDropped(tuple(paths))),
            "on_activate": self._on_activate,
            "on_deactivate": self._on_deactivate,
        }
        push_first(window, self._handlers)
        if self._x_display is not None:
            from glazier_pyglet.x11_text import read_text_for

            read_text_for(window)
        self._windows_input = WindowsInput(window, self._scroll_right) if _ON_WINDOWS else None
        self._input_method = cocoa.InputMethod(window) if _ON_MACOS else None

    def size(self) -> tuple[int, int]:
        """The window's framebuffer in pixels, or nothing once it is closed."""
        size: tuple[int, int] = self.window.get_framebuffer_size() if self._is_open() else (0, 0)
        return size

    def display_scale(self) -> float:
        """The scale of the screen that the window is on."""
        return float(self.window.scale) if self._is_open() else 1.0

    def check_target(self) -> None:
        """A frame is about to be drawn, so this UI takes input."""
        self._showing.note_drawn()

    def pointer_captured(self) -> bool:
        """Whether the game has called `set_exclusive_mouse`."""
        return bool(self.window._exclusive_mouse if _ON_WINDOWS else self.window._mouse_exclusive)

    def watch_controllers(self, manager: object = None) -> None:
        """Take pad input from the game's `ControllerManager`, or else open the pads ourselves."""
        from glazier_pyglet.controllers import Controllers

        if self._controllers is not None:
            self._controllers.close()
        self._controllers = Controllers(self._deliver, manager)

    def get_clipboard(self) -> str:
        """The system clipboard's text."""
        if self._x_display is not None:
            from glazier_pyglet.x11_clipboard import paste

            return paste(self.window)
        if pyglet.options.headless:
            return super().get_clipboard()
        return str(self.window.get_clipboard_text())

    def set_clipboard(self, text: str) -> None:
        """Put text on the system clipboard."""
        if self._x_display is not None:
            from glazier_pyglet.x11_clipboard import copy

            copy(self.window, text)
        elif pyglet.options.headless:
            super().set_clipboard(text)
        elif _ON_WINDOWS:
            # pyglet sizes its buffer in characters, and those past U+FFFF take two units each.
            self.window.set_clipboard_text(text + "\0" * sum(character > "\uffff" for character in text))
        else:
            self.window.set_clipboard_text(text)

    def set_cursor(self, shape: CursorShape | None) -> None:
        """Show a system cursor. One that the game has hidden stays hidden."""
        window = self.window
        if not self._is_open() or pyglet.options.headless:
            return
        if self._cursor_hidden != (shape == "none") and (self._cursor_hidden or window._mouse_visible):
            self._cursor_hidden = shape == "none"
            window.set_mouse_visible(not self._cursor_hidden)
        showing_ours = window._mouse_cursor in self._cursors.values()
        if shape is None or shape == "none":
            if showing_ours:
                window.set_mouse_cursor(self._games_cursor)
            return
        if not showing_ours:
            self._games_cursor = window._mouse_cursor
        if shape not in self._cursors:
            self._cursors[shape] = window.get_system_mouse_cursor(_CURSORS[shape])
        window.set_mouse_cursor(self._cursors[shape])

    def set_text_input(self, caret: tuple[int, int, int, int] | None) -> None:
        """pyglet always sends text, and cannot place the IME."""
        self._typing = caret is not None

    def native_window(self) -> int | None:
        """The HWND on Windows or the NSWindow pointer on macOS."""
        if sys.platform == "win32":
            return int(self.window._hwnd)
        if sys.platform == "darwin":
            return int(self.window._nswindow.ptr.value)
        return None

    def window_state(self) -> WindowState | None:
        """The window's title, focus and place."""
        if not self._is_open() or pyglet.options.headless:
            return None
        unit = 1 / self.display_scale() if _ON_MACOS else 1.0
        return WindowState(self.window.caption, self._focused, self.window.get_location(), (unit, unit))

    def close(self) -> None:
        """Take our handlers and cursor off the window."""
        self.set_cursor(None)
        remove_first(self.window, self._handlers)
        if self._windows_input is not None:
            self._windows_input.close()
        if self._controllers is not None:
            self._controllers.close()

    def _deliver(self, event: events.Event) -> bool:
        return (isinstance(event, _FOR_A_HIDDEN_UI) or not self._showing.is_left_out) and self.send(event)

    def _is_open(self) -> bool:
        return self.window.context is not None

    def _point(self, x: float, y: float) -> tuple[float, float]:
        """From `get_size` units, y up. `get_pixel_ratio` is not their ratio to pixels on every platform."""
        width, height = self.window.get_size()
        scale = self.size()[0] / max(width, 1) / self.pixels_per_point
        return x * scale, (height - 1 - y) * scale

    def _on_motion(self, x: float, y: float, *_: object) -> bool:
        return self._deliver(events.PointerMove(*self._point(x, y)))

    def _on_enter(self, x: float, y: float) -> None:
        self._on_motion(x, y)

    def _on_leave(self, x: float, y: float) -> None:
        self._deliver(events.PointerLeave())

    def _on_press(self, x: float, y: float, button: int, modifiers: int) -> bool:
        name = _BUTTONS.get(button)
        return name is not None and self._deliver(
            events.PointerDown(*self._point(x, y), name, modifier_names(modifiers))
        )

    def _on_release(self, x: float, y: float, button: int, modifiers: int) -> bool:
        if self._input_method is not None:
            self._input_method.reset()
        name = _BUTTONS.get(button)
        return name is not None and self._deliver(events.PointerUp(*self._point(x, y), name))

    def _on_scroll(self, x: float, y: float, right: float, up: float) -> bool:
        # On Windows this position alone is in pixels, whatever `dpi_scaling` makes of the others.
        unit = self.window._mouse_scale if _ON_WINDOWS else 1
        self._on_motion(x / unit, y / unit)
        if _ON_MACOS:  # There pyglet gives both axes the other way round.
            right, up = -right, -up
        return self._deliver(events.Wheel(right, -up, self._modifiers))

    def _scroll_right(self, steps: float) -> bool:
        return self._deliver(events.Wheel(steps, 0, self._modifiers))

    def _key_name(self, symbol: int | None) -> str:
        if symbol is None and _ON_MACOS:
            return cocoa.unnamed_key()
        name = key_name(symbol or 0, self._x_display)
        on_keypad = (
            name == "enter" and self._windows_input is not None and self._windows_input.key_is_extended
        )
        return "keypad_enter" if on_keypad else name

    def _on_key_press(self, symbol: int, modifiers: int) -> bool:
        name = self._key_name(symbol)
        method = None if name in MODIFIER_OF_KEY else self._input_method
        # Where nothing is being typed, the key is the game's, whatever the input method made of it.
        if method is not None and method.used_key() and self._typing:
            self._early_text = ""
            return True
        self._held_symbols[name] = symbol
        # X11 reports the modifiers from before the event.
        self._modifiers = modifier_names(modifiers).union(MODIFIER_OF_KEY.get(name, ()))
        sent_text, self._early_text = self._early_text, ""
        used = self._deliver(events.KeyDown(name, self._modifiers, sent_text))
        if not used or self._delivers_later:
            self._games_keys.add(name)
        if name not in MODIFIER_OF_KEY:
            self._last_key_used = used
            if _ON_MACOS and "meta" in self._modifiers:  # Cocoa reports no release while Command is held.
                self._deliver(events.KeyUp(name))
        return used

    def _on_key_release(self, symbol: int, modifiers: int) -> bool:
        name = self._key_name(symbol)
        if self._input_method is not None:
            self._input_method.reset()
        self._forget_key(name)
        self._games_keys.discard(name)
        self._early_text = ""
        self._modifiers = modifier_names(modifiers).difference(MODIFIER_OF_KEY.get(name, ()))
        return self._deliver(events.KeyUp(name))

    def _forget_key(self, name: str) -> None:
        """On X11 pyglet drops later presses of a key that was released with Shift changed, or unfocused."""
        getattr(self.window, "pressed_keys", set()).discard(self._held_symbols.pop(name, None))

    def _on_text(self, text: str) -> bool:
        # Windows sends the halves of a surrogate pair one at a time.
        if "\ud800" <= text[-1:] <= "\udbff":
            self._high_surrogate = text
            return self._last_key_used
        text, self._high_surrogate = self._high_surrogate + text, ""
        text = printable(text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "ignore"))
        if self._input_method is not None:
            self._early_text = text  # Cocoa's text view interprets a key before the window hears of its press
            (self._input_method.note_text if text else self._input_method.note_command)()
        return self._deliver(events.TextInput(text)) if text else self._last_key_used

    def _on_text_motion(self, motion: int) -> bool:
        """A second report of a key press, or its repeat, which goes wherever the press went."""
        if self._input_method is None:
            return self._last_key_used
        self._input_method.note_command()
        return self._typing  # on macOS it comes before the press

    def _on_activate(self) -> None:
        self._focused = True

    def _on_deactivate(self) -> None:
        self._focused = False
        for name in list(self._held_symbols):
            self._forget_key(name)
        self._modifiers = frozenset()
        self._deliver(events.FocusLost())
        held, self._games_keys = self._games_keys, set()
        for name in sorted(held):  # SDL and glfw send these releases, and pyglet does not
            self._deliver(events.KeyUp(name))
