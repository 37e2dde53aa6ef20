"""The glfw host: a window's events, clipboard and cursor."""

import sys
from typing import Any

import glfw

from glazier import events
from glazier.backend.host import Host, WindowState
from glazier.backend.keys import MODIFIER_OF_KEY
from glazier.backend.platform import printable
from glazier.errors import GlazierError
from glazier.events import CursorShape
from glazier_gl.binding import Binding
from glazier_moderngl.glfw_hooks import Hooks, Listener
from glazier_moderngl.glfw_keys import key_name, modifier_names
from glazier_moderngl.glfw_pads import GlfwPads

_BUTTONS: tuple[events.PointerButton, ...] = ("left", "right", "middle", "back", "forward")
# Only those that every cursor theme has. glfw reports a missing one as an error of the game's.
_CURSORS: dict[CursorShape, int] = {
    "pointer": glfw.HAND_CURSOR, "grab": glfw.HAND_CURSOR, "text": glfw.IBEAM_CURSOR,
    "crosshair": glfw.CROSSHAIR_CURSOR, "move": glfw.CROSSHAIR_CURSOR,
    "ew-resize": glfw.HRESIZE_CURSOR, "ns-resize": glfw.VRESIZE_CURSOR,
}  # fmt: skip


class GlfwHost(Host):
    """Takes a window's events ahead of the game, and stops those that the UI uses."""

    def __init__(self, window: Any, binding: Binding) -> None:
        super().__init__()
        self._window = window
        self._hooks = Hooks.of(window, binding)
        self._has_drawn = False
        self._scale = self._pixels_per_unit = 1.0
        self._captured = self._cursor_hidden = False
        self._position: tuple[float, float] = glfw.get_cursor_pos(window)
        self._modifiers: events.Modifiers = frozenset()
        self._used_keys: dict[int, bool] = {}
        self._cursors: dict[int, Any] = {}
        self._shape: int | None = None
        self._pads: GlfwPads | None = None
        self._listener: Listener = {
            "cursor_pos": self._on_move,
            "cursor_enter": self._on_leave,
            "mouse_button": self._on_button,
            "scroll": lambda left, up: self.send(events.Wheel(-left, -up, self._modifiers)),
            "key": self._on_key,
            "char": lambda code: (text := printable(chr(code))) and self.send(events.TextInput(text)),
            "window_focus": self._on_focus,
            "drop": lambda paths: self.send(events.FilesDropped(tuple(paths))),
        }
        self._hooks.listeners.append(self._listener)
        self._hooks.install()

    def is_alive(self) -> bool:
        """Whether the window may be touched."""
        return self._hooks.is_current()

    def size(self) -> tuple[int, int]:
        """The window's framebuffer in pixels, as last seen."""
        if self.is_alive():
            self._measure()
        return self.target_size

    def display_scale(self) -> float:
        """The scale of the monitor that the window is on."""
        return self._scale

    def check_target(self) -> None:
        """Take in the callbacks that the game set between attaching and its first frame."""
        if not self.is_alive():
            if Binding.current() is not None:
                raise GlazierError("Make this UI's glfw window current before drawing it, or attach anew.")
        elif not self._has_drawn:
            self._has_drawn = True
            self._hooks.install()

    def pointer_captured(self) -> bool:
        """Whether the game has disabled the cursor."""
        return self._captured

    def watch_controllers(self, manager: object = None) -> None:
        """Read glfw's gamepads in each `update`."""
        if manager is not None:
            raise TypeError("A glfw window's pads come from glfw. Call watch_controllers() with no manager.")
        self._pads = self._pads or GlfwPads()

    def poll(self) -> None:
        """glfw reads pads whichever window has focus, so presses that are meant for another are left out."""
        if self._pads is not None and self.is_alive():
            is_focused = glfw.get_window_attrib(self._window, glfw.FOCUSED)
            for event in self._pads.changes():
                if is_focused or not isinstance(event, events.PadDown | events.Stick | events.Trigger):
                    self.send(event)

    def get_clipboard(self) -> str:
        """The system clipboard's text."""
        return (glfw.get_clipboard_string(None) or b"").decode(errors="replace")

    def set_clipboard(self, text: str) -> None:
        """Put text on the system clipboard."""
        glfw.set_clipboard_string(None, text.replace("\0", "").encode(errors="replace").decode())

    def set_cursor(self, shape: CursorShape | None) -> None:
        """Show a system cursor. One that the game has hidden stays hidden."""
        if not self.is_alive():
            return
        window, hide = self._window, shape == "none"
        expected = glfw.CURSOR_HIDDEN if self._cursor_hidden else glfw.CURSOR_NORMAL
        if hide != self._cursor_hidden and glfw.get_input_mode(window, glfw.CURSOR) == expected:
            glfw.set_input_mode(window, glfw.CURSOR, glfw.CURSOR_HIDDEN if hide else glfw.CURSOR_NORMAL)
            self._cursor_hidden = hide
        wanted = _CURSORS.get(shape or "default")
        if wanted is not None and wanted not in self._cursors:
            self._cursors[wanted] = glfw.create_standard_cursor(wanted)
        if wanted != self._shape:
            self._shape = wanted
            glfw.set_cursor(window, None if wanted is None else self._cursors[wanted])

    def native_window(self) -> int | None:
        """The HWND on Windows or the NSWindow pointer on macOS."""
        getter = {"win32": "get_win32_window", "darwin": "get_cocoa_window"}.get(sys.platform)
        return None if getter is None else int(getattr(glfw, getter)(self._window))

    def window_state(self) -> WindowState | None:
        """The window's title, focus and place."""
        if not self.is_alive():
            return None
        window, unit = self._window, 1 / self._pixels_per_unit
        place = (0, 0) if glfw.get_platform() == glfw.PLATFORM_WAYLAND else glfw.get_window_pos(window)
        focused = bool(glfw.get_window_attrib(window, glfw.FOCUSED))
        return WindowState(glfw.get_window_title(window) or "", focused, place, (unit, unit))

    def close(self) -> None:
        """Leave the game its events and its cursor."""
        self._hooks.remove(self._listener)
        if self.is_alive():
            self.set_cursor(None)
            for cursor in self._cursors.values():
                glfw.destroy_cursor(cursor)

    def _measure(self) -> None:
        window = self._window
        self.target_size = glfw.get_framebuffer_size(window)
        self._scale = glfw.get_window_content_scale(window)[0] or 1.0
        self._pixels_per_unit = self.target_size[0] / (glfw.get_window_size(window)[0] or 1) or 1.0
        self._captured = glfw.get_input_mode(window, glfw.CURSOR) == glfw.CURSOR_DISABLED

    def _point(self) -> tuple[float, float]:
        scale = self._pixels_per_unit / self.pixels_per_point
        return self._position[0] * scale, self._position[1] * scale

    def _on_move(self, x: float, y: float) -> bool:
        self._position = x, y
        return self.send(events.PointerMove(*self._point()))

    def _on_leave(self, inside: int) -> None:
        if not inside:
            self.send(events.PointerLeave())

    def _on_button(self, button: int, action: int, bits: int) -> bool:
        if button >= len(_BUTTONS):
            return False
        if action == glfw.PRESS:
            return self.send(events.PointerDown(*self._point(), _BUTTONS[button], modifier_names(bits)))
        return self.send(events.PointerUp(*self._point(), _BUTTONS[button]))

    def _on_key(self, key: int, scancode: int, action: int, bits: int) -> bool:
        if action == glfw.REPEAT:  # the UI repeats keys itself, and these go where their press went
            return self._used_keys.get(scancode, False)
        name = key_name(key, scancode)
        # X11 reports the modifiers from before the event.
        own = MODIFIER_OF_KEY.get(name, frozenset())
        if action == glfw.RELEASE:
            self._modifiers = modifier_names(bits) - own
            return self.send(events.KeyUp(name))
        self._modifiers = modifier_names(bits) | own
        used = self._used_keys[scancode] = self.send(events.KeyDown(name, self._modifiers))
        return used

    def _on_focus(self, focused: int) -> None:
        if not focused:
            self._modifiers = frozenset()
            self.send(events.FocusLost())
