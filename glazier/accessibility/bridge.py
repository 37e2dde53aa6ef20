"""Connects one glazier to the platform's screen readers. Until one is running, no frame does anything."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from glazier.backend.host import WindowState
from glazier.errors import NotSupportedError
from glazier.geometry.affine import Affine

try:
    from glazier.accessibility.actions import perform
    from glazier.accessibility.adapter import Handlers, open_adapter
    from glazier.accessibility.mirror import Mirror
except ImportError as error:  # it is missing, or the system cannot load it
    raise NotSupportedError(
        f"Screen readers need accesskit ({error}). Install it: python -m pip install accesskit"
    ) from error

if TYPE_CHECKING:
    from glazier.core.clock import Timer
    from glazier.core.node import Node
    from glazier.engine import Engine
    from glazier.scene.frame import Frame

REST_SECONDS = 0.2
"""Between scans, and between looks at the window."""
_SLICE_SECONDS = 0.004


class Bridge:
    def __init__(self, engine: Engine, soon: Callable[[Callable[[], object]], None]) -> None:
        self._engine = engine
        self._mirror: Mirror | None = None
        self._timer: Timer | None = None
        self._window: object = None
        self._stale = True
        self._changes = -1
        self._sought: Node | None = None
        self._handlers = Handlers(
            connected=lambda: soon(self._connect),
            requested=lambda request: soon(partial(self._perform, request)),
            disconnected=lambda: soon(self._disconnect),
        )
        self._native_window = engine.host.native_window()
        self._adapter = open_adapter(engine.host, self._handlers)
        self._size = engine.frame.size
        if self._native_window is not None:
            engine.observers.append(self._follow_native_window)

    def _follow_native_window(self, frame: Frame) -> None:
        """pyglet's fullscreen and pygame's `set_mode` may replace the system's window as they resize it."""
        if frame.size == self._size:
            return
        self._size = frame.size
        window = self._engine.host.native_window()
        if window is not None and window != self._native_window:
            self._engine.clock.soon.append(self._disconnect)  # the observers are being walked
            self._adapter.close()
            self._native_window, self._adapter = window, open_adapter(self._engine.host, self._handlers)

    def close(self) -> None:
        self._disconnect()
        self._adapter.close()

    def _connect(self) -> None:
        self._disconnect()
        self._mirror = Mirror(self._engine, self._adapter.send)
        self._engine.observers.append(self._follow_frame)
        self._schedule(0.0)

    def _disconnect(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        if self._follow_frame in self._engine.observers:
            self._engine.observers.remove(self._follow_frame)
        self._mirror = self._timer = self._window = self._sought = None
        self._stale = True

    def _perform(self, request: Any) -> None:
        if self._mirror is not None and (node := self._mirror.node_of(request.target)) is not None:
            self._stale = True
            self._schedule(0.0)
            self._engine.sync()
            perform(self._engine, node, request.action, request.data and request.data[1])

    def _schedule(self, delay: float) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = self._engine.clock.call_later(delay, self._look)

    def _follow_frame(self, frame: Frame) -> None:
        if frame.changed and self._mirror is not None:
            self._stale = True
            focused = self._engine.input.focus.node
            if not self._mirror.follow_focus() and focused is not self._sought:
                self._sought = focused
                self._schedule(0.0)

    def _look(self) -> None:
        """Go on with a scan, and catch what no frame shows: a new name, or the window losing focus."""
        engine = self._engine
        self._schedule(REST_SECONDS)  # first, in case a handler of the game's raises
        engine.sync()
        mirror = self._mirror
        if mirror is None:
            return
        if not mirror.is_scanning:
            self._follow_window(mirror)
            if not self._stale and engine.tree.version == self._changes:
                return
            self._stale, self._changes = False, engine.tree.version
        mirror.step()
        if mirror.is_scanning:
            self._schedule(_SLICE_SECONDS)

    def _follow_window(self, mirror: Mirror) -> None:
        host, frame = self._engine.host, self._engine.frame
        state = host.window_state() or WindowState(mirror.title, False, (0, 0))
        window = state, frame.size, host.area, frame.pixels_per_point, self._adapter.pixels_per_unit()
        if window != self._window:
            self._window, self._stale = window, True
            (across, down), (left, top), unit = state.scale, state.offset, window[-1]
            to_window = Affine(a=across * unit, d=down * unit, x=left * unit, y=top * unit)
            scale = frame.pixels_per_point
            mirror.title = state.title
            mirror.to_window = Affine(a=scale, d=scale, x=host.area.x, y=host.area.y).then(to_window)
            right, bottom = to_window.apply(*frame.size)
            if host.window_state() is not None:
                self._adapter.follow(state, (round(right), round(bottom)))
