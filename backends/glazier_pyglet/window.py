"""pyglet windows of our own: a visible one for `run`, and a hidden one that only holds a context."""

import sys
from collections import deque
from functools import cached_property
from typing import Any

import pyglet
import pyglet.app
import pyglet.gl
import pyglet.window

from glazier.backend.host import Host
from glazier.backend.platform import USES_X11, pixel_size
from glazier.backend.settings import Settings
from glazier.events import Event
from glazier.scene.primitives import Pixels
from glazier_pyglet import cocoa
from glazier_pyglet.context import WindowTarget
from glazier_pyglet.host import PygletHost
from glazier_pyglet.waiting import Waiter

_pyglet: Any = pyglet  # Type checkers see only its abstract classes.


class _Window(_pyglet.window.Window):  # type: ignore[misc]
    """Without pyglet's own GL objects, which its finalisers would delete in whatever context is current."""

    def __init__(self, **options: Any) -> None:
        config = _pyglet.gl.Config(double_buffer=True, major_version=3, minor_version=3)
        super().__init__(config=config, **options)
        # On Windows pyglet settles for whatever the driver has, and the first newer call would crash.
        info = self.context.get_info()
        if not info.have_version(3, 3):
            self.close()
            raise _pyglet.gl.ContextException(f"the driver has {info.get_version_string()}")

    def draw(self, dt: float) -> None:
        """pyglet calls this while a window is dragged, and would show a buffer that is not drawn on."""

    def _create_projection(self) -> None:
        pass

    def _on_internal_resize(self, *_: object) -> None:
        self.dispatch_event("on_expose")

    _on_internal_scale = _on_internal_resize

    def _event_drag_enter(self, event: Any) -> None:
        """On X11 pyglet raises for a drag that offers three formats or fewer, which its message lists."""
        source, flags, *formats = event.xclient.data.l
        if flags & 1:
            super()._event_drag_enter(event)
        else:
            paths = self._xdnd_atoms["text/uri-list"]
            self._xdnd_source, self._xdnd_version = source, flags >> 24
            self._xdnd_format = paths if paths in formats else None


class HiddenHost(Host):
    """No input and no picture on screen. The renderer draws into a framebuffer of its own."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(pixel_size(settings))
        self._window = _Window(width=1, height=1, visible=False, vsync=False)
        # A game's `pyglet.app.run` would draw this window, and wait for it to be closed.
        pyglet.app.windows.remove(self._window)
        self.target = WindowTarget(self._window)
        self.target.offscreen = True

    def close(self) -> None:
        """Destroy the window and its context."""
        _close(self._window, self.target)


class WindowHost(PygletHost):
    """A window that the UI has to itself."""

    _delivers_later = True

    def __init__(self, settings: Settings) -> None:
        scale = pyglet.display.get_display().get_default_screen().get_scale()
        scaling: str = pyglet.options.dpi_scaling
        width, height = pixel_size(settings, 1.0 if scaling == "real" else scale)
        if scaling in ("scaled", "stretch") or (scaling == "platform" and sys.platform == "darwin"):
            width, height = round(width / scale), round(height / scale)
        window = _Window(
            width=max(width, 1),
            height=max(height, 1),
            caption=settings.title,
            resizable=settings.resizable,
            file_drops=True,
        )
        super().__init__(window)
        self.target = WindowTarget(window, framebuffer=0)
        self._waiter: Waiter | None = None
        self._icon: Any = None
        self._minimum_size = (0, 0)
        self._arrived: deque[Event] = deque()
        window._enable_event_queue = False  # As under `app.run`. Queued, Windows's messages go unanswered.
        window.on_close = self._on_close
        window.on_expose = self._on_expose

    def refresh_rate(self) -> float:
        """The rate of the screen that the window opened on."""
        return self._refresh_rate

    @cached_property
    def _refresh_rate(self) -> float:
        return float(getattr(self.window.screen.get_mode(), "rate", 0) or 60)

    def wait(self, timeout: float | None) -> None:
        """Sleep in pyglet's platform loop, then send what arrived."""
        if self._waiter is None:
            self._waiter = Waiter(self.window, self._has_news, self._show_frame)
            if sys.platform == "darwin":
                cocoa.intercept_quit()
                cocoa.quit_listeners.append(self._on_quit)
            self.window.dispatch_pending_events()
            if self._controllers is None:
                self.watch_controllers()
        self._waiter.wait(0 if self._has_news() else timeout)
        self.woken.clear()
        self._send_arrived()

    def input_descriptor(self) -> int | None:
        """The connection to the X server."""
        return int(self.window.display.fileno()) if USES_X11 else None

    def wake(self) -> None:
        """End the current or next `wait`. Called from any thread."""
        # One unread notification is enough, and a full pipe would block the caller.
        if not self.woken.is_set():
            self.woken.set()
            pyglet.app.platform_event_loop.notify()

    def present(self) -> None:
        """Swap the window's buffers."""
        with self.target.entered():
            self.window.flip()

    def set_title(self, title: str) -> None:
        """Give the window its title."""
        self.window.set_caption(title)

    def set_icon(self, pixels: Pixels) -> None:
        """Give the window its icon."""
        from pyglet.image import ImageData

        self._icon = ImageData(pixels.shape[1], pixels.shape[0], "RGBA", pixels[::-1].tobytes())
        self.window.set_icon(self._icon)

    def set_fullscreen(self, fullscreen: bool) -> None:
        """pyglet makes the system's window anew for this, without its icon or its minimum size."""
        with self.target.entered():
            self.window.set_fullscreen(fullscreen)
            self.target.rebind()
        if self._icon is not None:
            self.window.set_icon(self._icon)
        self.set_minimum_size(*self._minimum_size)
        self.needs_redraw = True

    def set_minimum_size(self, width: int, height: int) -> None:
        """Keep the window from getting smaller, and enlarge it if it is."""
        self._minimum_size = width, height
        if self.window.fullscreen:
            return
        # Cocoa measures windows in its own points, and the other systems in pixels.
        unit = self.window.scale if sys.platform == "darwin" else 1
        if self.window.resizeable:
            self.window.set_minimum_size(max(round(width / unit), 1), max(round(height / unit), 1))
        wide, high = self.size()
        if wide < width or high < height:
            unit = 1 if pyglet.options.dpi_scaling == "real" else unit
            self.window.set_size(round(max(wide, width) / unit), round(max(high, height) / unit))

    def set_vsync(self, vsync: bool) -> None:
        """Have the swap wait for the display or not."""
        with self.target.entered():
            self.window.set_vsync(vsync)

    def close(self) -> None:
        """Close the window."""
        super().close()
        if self._waiter is not None:
            self._waiter.close()
        if self._on_quit in cocoa.quit_listeners:
            cocoa.quit_listeners.remove(self._on_quit)
        _close(self.window, self.target)

    def _deliver(self, event: Event) -> bool:
        """Keep it for `wait`, so that a handler's exception is not lost in a callback from C.

        Every event counts as used, or pyglet would close the window on Escape.
        """
        self._arrived.append(event)
        return True

    def _has_news(self) -> bool:
        return bool(self._arrived) or self.woken.is_set() or self.close_requested or self.needs_redraw

    def _send_arrived(self) -> None:
        while self._arrived:
            self.send(self._arrived.popleft())

    def _show_frame(self) -> None:
        self._send_arrived()
        self.draw_while_held()

    def _on_quit(self) -> None:
        self.close_requested = True
        if self._waiter is not None:
            self._waiter.interrupt()

    def _on_close(self) -> None:
        self.close_requested = True

    def _on_expose(self) -> None:
        self.needs_redraw = True


def _close(window: Any, target: WindowTarget) -> None:
    if target.is_alive():
        with target.destroying():
            pyglet.app.windows.add(window)
            pyglet.gl.current_context = None
            window.close()
