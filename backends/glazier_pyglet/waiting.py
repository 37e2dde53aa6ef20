"""Sleeping in pyglet's platform loop, and drawing while the system holds on to it."""

import math
from collections.abc import Callable
from time import monotonic
from typing import Any

import pyglet
import pyglet.app

from glazier_pyglet import cocoa

_LONGEST_SLEEP = 0.25
"""Windows and macOS sleep through signals, so Python gets a turn this often to act on Ctrl+C."""
_NATIVE_TICK = 1 / 120


class Waiter:
    """Windows and macOS run a loop of their own while a window is dragged or resized.

    pyglet ticks its clock from there, and nothing else does under `run`, so a tick asks for a frame.
    """

    def __init__(self, window: Any, has_news: Callable[[], bool], show_frame: Callable[[], None]) -> None:
        self._window = window
        self._has_news = has_news
        self._show_frame = show_frame
        self._loop: Any = pyglet.app.platform_event_loop
        self._native_until: float | None = None
        self._is_showing = False
        self._failure: BaseException | None = None
        self._loop.start()

    def wait(self, timeout: float | None) -> None:
        """Dispatch events, after sleeping for up to `timeout` seconds if there are none."""
        platform = pyglet.compat_platform
        if platform not in ("win32", "darwin"):
            self._loop.step(timeout)
            return
        timeout = min(math.inf if timeout is None else timeout, _LONGEST_SLEEP)
        pyglet.clock.schedule(self._tick)
        try:
            if cocoa.needs_native_loop():
                self._native_until = monotonic() + timeout
                self._loop.nsapp_start(min(timeout, _NATIVE_TICK))
            else:
                self._loop.step(timeout)
                # Cocoa's step takes a single event, and returns whether there was none.
                while platform == "darwin" and not self._loop.step(0):
                    pass
        finally:
            pyglet.clock.unschedule(self._tick)
            self._native_until = None
        failure, self._failure = self._failure, None
        if failure is not None:
            raise failure

    def interrupt(self) -> None:
        """End the wait, from the thread that is in it."""
        if self._native_until is not None:
            self._native_until = None
            self._loop.nsapp_stop()
        self._loop.notify()  # `NSApp.run` stops only after an event

    def close(self) -> None:
        """Undo the loop's start."""
        self._loop.stop()

    def _tick(self, dt: float) -> None:
        is_held = not cocoa.needs_native_loop() or self._window._nswindow.inLiveResize()
        if not is_held:
            if self._native_until is not None and (self._has_news() or monotonic() >= self._native_until):
                self.interrupt()
        elif not self._is_showing and self._failure is None:
            self._is_showing = True
            try:
                self._show_frame()
            except BaseException as error:  # it would be lost in the system's callback
                self._failure = error
            finally:
                self._is_showing = False
