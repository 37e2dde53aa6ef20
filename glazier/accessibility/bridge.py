"""Connects one glazier to the platform's screen readers. Until one is running, no frame does anything."""

from __future__ import annotations

import threading
from functools import partial
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any

from glazier.errors import NotSupportedError

try:
    from glazier.accessibility.actions import perform
    from glazier.accessibility.adapter import Adapter
    from glazier.accessibility.mirror import Mirror
except ModuleNotFoundError as error:
    raise NotSupportedError(
        f"Screen readers need accesskit ({error}). Install it: python -m pip install accesskit"
    ) from error

if TYPE_CHECKING:
    from glazier.backend.host import WindowState
    from glazier.engine import Engine
    from glazier.paint.frame import Frame
    from glazier.timers import Timer
    from glazier.tree.node import Node

REST_SECONDS = 0.2
"""Between surveys, and between looks at the window."""
_SLICE_SECONDS = 0.004
_CONNECTED, _DISCONNECTED, _CLOSED = "connected", "disconnected", "closed"


class Bridge:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._mirror: Mirror | None = None
        self._timer: Timer | None = None
        self._window: tuple[WindowState | None, tuple[int, int]] | None = None
        self._stale = True
        self._changes = -1
        self._sought: Node | None = None
        self._listening = False
        """Cleared at once when the reader goes, since the adapter must not be called while the next comes."""
        # accesskit holds a lock while it calls a handler, and the UI's thread keeps the GIL while it waits
        # for that lock. A handler written in Python could lose the GIL halfway and deadlock; `put` cannot.
        self._inbox: SimpleQueue[Any] = SimpleQueue()
        put = self._inbox.put
        self._adapter: Adapter | None = Adapter(
            engine.host, partial(put, _CONNECTED), put, partial(put, _DISCONNECTED)
        )
        threading.Thread(target=self._relay, name="glazier accessibility", daemon=True).start()

    def close(self) -> None:
        self._inbox.put(_CLOSED)
        self._disconnect()
        self._adapter = None

    def _relay(self) -> None:
        """Runs on a thread of its own, and passes each message to the UI's."""
        while (message := self._inbox.get()) is not _CLOSED:
            if message is _DISCONNECTED:
                self._listening = False
            self._engine.ui.call_soon(partial(self._receive, message))

    def _receive(self, message: Any) -> None:
        if message is _DISCONNECTED:
            self._disconnect()
        elif message is _CONNECTED:
            self._disconnect()
            self._mirror, self._listening = Mirror(self._engine, self._send), True
            self._engine.observers.append(self._follow_frame)
            self._schedule(0.0)
        elif self._mirror is not None and (node := self._mirror.node_of(message.target)) is not None:
            self._stale = True
            self._schedule(0.0)
            self._engine.sync()
            perform(self._engine, node, message.action, message.data and message.data[1])

    def _disconnect(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        if self._follow_frame in self._engine.observers:
            self._engine.observers.remove(self._follow_frame)
        self._mirror = self._timer = self._window = self._sought = None
        self._stale, self._listening = True, False

    def _send(self, update: Any) -> None:
        if self._listening and self._adapter is not None:
            self._adapter.send(update)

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
        """Go on with a survey, and catch what no frame shows: a new name, or the window losing focus."""
        engine = self._engine
        self._schedule(REST_SECONDS)  # first, in case a handler of the game's raises
        engine.sync()
        mirror = self._mirror
        if mirror is None:
            return
        if not mirror.is_surveying:
            self._follow_window(mirror)
            if not self._stale and engine.changes == self._changes:
                return
            self._stale, self._changes = False, engine.changes
        mirror.step()
        if mirror.is_surveying:
            self._schedule(_SLICE_SECONDS)

    def _follow_window(self, mirror: Mirror) -> None:
        state, size = window = self._engine.host.window_state(), self._engine.frame.size
        if window != self._window and state is not None and self._listening and self._adapter is not None:
            self._window, self._stale = window, True
            mirror.title = state.title
            self._adapter.follow(state, size)
