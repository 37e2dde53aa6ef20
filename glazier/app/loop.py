"""The loop behind `run` and `run_async`, which sleeps whenever nothing is happening."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING, NoReturn

from glazier.core.tasks import failure_listener
from glazier.events import CloseRequested

if TYPE_CHECKING:
    from glazier.elements.interface import IGlazier
    from glazier.scene.frame import Frame

_LONGEST_NAP = 0.125
"""In seconds, of `run_async` in a window that has been still for a while."""
_LONGEST_DEAF_NAP = 0.05
"""The same, where input cannot end it."""


class Demand:
    """Whether a UI has a use for another frame, whoever's loop it is in."""

    def __init__(self, ui: IGlazier) -> None:
        self._ui = ui
        self._engine = ui.engine
        self._drawn: object = None
        ui.engine.observers.append(self._note_drawn)

    @property
    def is_moving(self) -> bool:
        """Whether the next frame may differ although no input comes."""
        engine = self._engine
        return bool(
            self._ui.on_frame
            or engine.styler.animating
            or engine.glass.is_moving
            or engine.has_work
            or engine.input.pointer.moved
            or engine.ticking()
            or engine.compositor.scaling.held
        )

    @property
    def is_stale(self) -> bool:
        """After `update`, whether the picture has to be drawn."""
        # A handler that runs on every frame may be drawing for itself, or counting frames.
        return self._look() != self._drawn or self._engine.has_unseen_changes or bool(self._ui.on_frame)

    @property
    def idle_time(self) -> float | None:
        if self._engine.tree.closed:
            return None
        self._engine.tree.bindings.read()
        return 0.0 if self.is_moving or self.is_stale else self._engine.clock.until_next()

    def _look(self) -> object:
        engine = self._engine
        return engine.styler.backdrop, engine.frame.glass.version, engine.frame.size

    def _note_drawn(self, frame: Frame) -> None:
        self._drawn = self._look()


class Loop:
    def __init__(self, ui: IGlazier, demand: Demand) -> None:
        self._ui = ui
        self._engine = ui.engine
        self._host = ui.host
        self._demand = demand
        self._counted = monotonic()
        """The moment up to which the UI's clock has been moved."""
        self._last_stir = self._counted
        """When input last came, or a frame was last shown."""
        self._asleep = False
        self._ended = False
        ui.host.draw_while_held = self._frame

    def run(self) -> None:
        for timeout in self._waits():
            self._guard(self._host.wait, timeout)

    async def run_async(self) -> None:
        import asyncio

        token = failure_listener.set(self._hear_task)
        loop, descriptor, stirred = asyncio.get_running_loop(), self._host.input_descriptor(), asyncio.Event()
        if descriptor is not None:
            descriptor = os.dup(descriptor)  # closing the window frees its own number for some socket
            loop.add_reader(descriptor, stirred.set)
        try:
            for timeout in self._waits():
                timer = loop.call_later(self._nap(timeout, descriptor is not None), stirred.set)
                await stirred.wait()
                stirred.clear()
                timer.cancel()
                if not self._engine.tree.closed:
                    self._guard(self._host.wait, 0)
        finally:
            self._ended = True
            failure_listener.reset(token)
            if descriptor is not None:
                loop.remove_reader(descriptor)
                os.close(descriptor)

    def catch_up(self) -> None:
        """Give the time that was slept to timers alone. What an event now starts must begin at its start."""
        self._last_stir = monotonic()
        if self._asleep:
            self._give_to_timers()

    def _nap(self, timeout: float | None, hears_input: bool) -> float:
        """Nothing says that another task changed bound data, so it is looked for, ever more seldom."""
        still_for, longest = monotonic() - self._last_stir, _LONGEST_NAP if hears_input else _LONGEST_DEAF_NAP
        nap = max(min(still_for / 10, longest), 1 / self._host.refresh_rate())
        return nap if timeout is None else min(timeout, nap)

    def _waits(self) -> Iterator[float | None]:
        """Run frames, and between them yield how long to wait for input."""
        engine, host = self._engine, self._host
        while self._goes_on():
            started = monotonic()
            self._frame()
            if engine.tree.closed or host.close_requested:
                continue
            if self._demand.is_moving:
                yield 0
                # Where the display holds nothing back, a busy mouse would drive frames as fast as it reports.
                # Waking a little early leaves the rest to the display where it does.
                deadline = started + (1 / host.refresh_rate() if self._ui.vsync else 0)
                while (left := deadline - monotonic()) > 0.002 and not engine.tree.closed:
                    yield left - 0.001
            else:
                self._asleep = True
                yield engine.clock.until_next()
                # Nor may a handler that took long to build a screen use up that screen's entrance.
                self._give_to_timers()
        host.close_requested = False

    def _goes_on(self) -> bool:
        host = self._host
        if host.close_requested and not self._engine.tree.closed:
            host.close_requested = False  # it is set again unless a handler takes the request
            self._guard(self._ui.handle, CloseRequested())
        return not (self._engine.tree.closed or host.close_requested)

    def _frame(self) -> None:
        ui, tree, host = self._ui, self._engine.tree, self._host
        if self._asleep:
            self._give_to_timers()
        now = monotonic()
        dt, self._counted = now - self._counted, now
        if not tree.closed:
            self._guard(ui.update, dt)
        if not tree.closed and (host.needs_redraw or self._demand.is_stale):
            host.needs_redraw = False
            self._guard(ui.draw)
            # `draw` sets it again, unless it raised before there was a picture.
            if host.needs_redraw and not tree.closed:
                host.needs_redraw = False
                host.present()
                self._last_stir = now

    def _guard(self, step: Callable[..., object], *arguments: object) -> None:
        try:
            step(*arguments)
        except Exception as error:
            if not self._ui.on_error:
                raise
            self._ui.on_error.call(error)

    def _hear_task(self, error: Exception) -> bool:
        """A task's exception is raised in the next update, like that of any other handler."""
        if self._ended or self._engine.tree.closed:
            return False
        self._ui.call_soon(partial(_raise, error))
        return True

    def _give_to_timers(self) -> None:
        self._asleep = False
        now = monotonic()
        passed, self._counted = now - self._counted, now
        self._engine.clock.now += passed


def _raise(error: Exception) -> NoReturn:
    raise error
