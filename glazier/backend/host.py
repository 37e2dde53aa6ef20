"""The platform half of a backend: window, events, clipboard, cursor and IME."""

import threading
from collections.abc import Callable
from typing import NamedTuple

from glazier.errors import NotSupportedError
from glazier.events import CursorShape, Event
from glazier.geometry.rect import Rect
from glazier.scene.primitives import Pixels


class WindowState(NamedTuple):
    """What a screen reader needs to know of a window."""

    title: str
    focused: bool
    origin: tuple[int, int]
    """The top left of its content, on the screen."""
    scale: tuple[float, float] = (1.0, 1.0)
    """The window's own units for each pixel of the target. They are points on macOS, and elsewhere pixels."""
    offset: tuple[float, float] = (0.0, 0.0)
    """Where in the window the target's top left is shown, in those units."""


class Host:
    """A host with no window, which is all that headless use needs. Real hosts override what they have."""

    def __init__(self, size: tuple[int, int] = (0, 0)) -> None:
        self.send: Callable[[Event], bool] = lambda event: False
        """Set by the engine. Takes one neutral event and returns whether the UI used it."""
        self.is_modal: Callable[[], bool] = lambda: False
        """Set by the engine. Says whether the game must not get even the input that is never sent."""
        self.game_has_finger = False
        """Set by a host while the game holds a finger that is no longer the pointer."""
        self.pixels_per_point = 1.0
        """Kept current by the engine, for turning the target's pixels into the points that events carry."""
        self.area = Rect(0, 0, *size)
        """Kept current by the engine: the UI's pixels of the target. A caret is measured from its corner."""
        self.draw_while_held: Callable[[], None] = lambda: None
        """Set by `run`. Shows a frame, for when the system holds on to `wait` while the window is dragged."""
        self.close_requested = False
        """Set by a host that owns its window when the user closes it."""
        self.needs_redraw = False
        """Set by a host that owns its window when it was exposed. The engine clears it."""
        self.picture_rect: tuple[float, float, float, float] | None = None
        """Where in its window the game shows an off-screen target. `None` means over the whole window."""
        self.target_size = size
        """What `size` gives, for a host that does not ask a window each time."""
        self._clipboard = ""
        self.woken = threading.Event()
        """Set by `wake`, and cleared by `wait`."""

    def size(self) -> tuple[int, int]:
        """The target's size in pixels, which may be zero. Asked on every frame, so keep it cheap."""
        return self.target_size

    def resize(self, width: int, height: int) -> None:
        """Follow a `Resize` event. A host that asks its window for the size need not."""
        self.target_size = (width, height)

    def display_scale(self) -> float:
        """Pixels per point on the window's display. Asked on every frame, so keep it cheap."""
        return 1.0

    def refresh_rate(self) -> float:
        """Frames a second that the window's display shows. Asked on every frame, so keep it cheap."""
        return 60.0

    def check_target(self) -> None:
        """Before each frame, raise `GlazierError` if the game has made drawing impossible. Keep it cheap."""

    def handle(self, event: object) -> bool:
        """Translate one of the platform's own events, `send` the result, and return whether it was used."""
        raise TypeError(f"This backend takes the events in glazier.events, not {type(event).__name__}.")

    def wait(self, timeout: float | None) -> None:
        """Sleep until there are events, `wake` or `timeout` seconds, then `send` them. For `run` only."""
        self.woken.wait(timeout)
        self.woken.clear()

    def input_descriptor(self) -> int | None:
        """A file descriptor that becomes readable when input comes, if there is one. For `run_async` only."""
        return None

    def poll(self) -> None:
        """At the start of each `update`, `send` input that has no events of its own. Keep it cheap."""

    def wake(self) -> None:
        """End the current or next `wait`. Called from any thread."""
        self.woken.set()

    def present(self) -> None:
        """Show the frame that was drawn. For `run` only."""

    def set_title(self, title: str) -> None:
        """Give a window of ours its title."""

    def set_icon(self, pixels: Pixels) -> None:
        """Give a window of ours its icon: RGBA of shape (height, width, 4), not premultiplied."""

    def set_fullscreen(self, fullscreen: bool) -> None:
        """Have a window of ours cover its display, or go back to its size."""

    def set_minimum_size(self, width: int, height: int) -> None:
        """Keep a window of ours from getting smaller than this many pixels, and enlarge it if it is."""

    def set_vsync(self, vsync: bool) -> None:
        """Have `present` wait for the display or not, where it can."""

    def pointer_captured(self) -> bool:
        """Whether the game has taken the mouse for relative motion, so that the UI must ignore it."""
        return False

    def watch_controllers(self, manager: object = None) -> None:
        """Take pad input from the game's pyglet `ControllerManager`, or else open the pads ourselves."""
        raise NotSupportedError("This host has no controllers. Pass PadDown, PadUp and Stick to ui.handle.")

    def get_clipboard(self) -> str:
        """The clipboard's text, or "" if it holds none."""
        return self._clipboard

    def set_clipboard(self, text: str) -> None:
        """Put text on the clipboard."""
        self._clipboard = text

    def set_cursor(self, shape: CursorShape | None) -> None:
        """Show a system cursor, or hide it for "none". `None` gives back the one that the game had."""

    def set_text_input(self, caret: tuple[int, int, int, int] | None) -> None:
        """Start text input with the IME at the caret's (x, y, width, height) in pixels; `None` ends it."""

    def native_window(self) -> int | None:
        """The HWND on Windows or the NSWindow pointer on macOS, for screen readers."""
        return None

    def window_state(self) -> WindowState | None:
        """The window as it is now, or `None` with no window."""
        return None

    def close(self) -> None:
        """Close a window that we opened, or leave the game's as we found it."""
