"""The loop behind `run`, which sleeps whenever nothing is happening."""

from __future__ import annotations

from time import monotonic
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from glazier.elements.interface import IGlazier


class Loop:
    def __init__(self, ui: IGlazier) -> None:
        self._ui = ui
        self._engine = ui.engine
        self._counted = monotonic()
        """The moment up to which the UI's clock has been moved."""
        self._asleep = False
        self._drawn: object = None

    def run(self) -> None:
        ui, engine, host = self._ui, self._engine, self._engine.host
        while not (engine.tree.closed or host.close_requested):
            started = monotonic()
            dt, self._counted = started - self._counted, started
            ui.update(dt)
            if not engine.tree.closed and self._is_stale():
                ui.draw()
                host.needs_redraw = False
                if not engine.tree.closed:
                    host.present()
            if engine.tree.closed:
                return
            if (
                ui.on_frame
                or engine.styler.animating
                or engine.has_work
                or engine.input.pointer.moved
                or engine.ticking()
                or engine.compositor.scaling.held
            ):
                self._wait_until(started + 1 / host.refresh_rate())
            else:
                self._asleep = True
                host.wait(engine.clock.until_next())
                # Nor may a handler that took long to build a screen use up that screen's entrance.
                self._give_to_timers()

    def catch_up(self) -> None:
        """Give the time that was slept to timers alone. What an event now starts must begin at its start."""
        if self._asleep:
            self._give_to_timers()

    def _give_to_timers(self) -> None:
        self._asleep = False
        now = monotonic()
        passed, self._counted = now - self._counted, now
        self._engine.clock.now += passed

    def _wait_until(self, deadline: float) -> None:
        """Without vsync to hold it back, a busy mouse would otherwise drive frames as fast as it reports."""
        host = self._engine.host
        host.wait(0)
        # Waking a little early leaves the rest to vsync where there is one.
        while (
            not (self._engine.tree.closed or host.close_requested)
            and (left := deadline - monotonic()) > 0.002
        ):
            host.wait(left - 0.001)

    def _is_stale(self) -> bool:
        engine, host, frame = self._engine, self._engine.host, self._engine.frame
        look = (engine.styler.backdrop, frame.glass.version, frame.size)
        stale = look != self._drawn or host.needs_redraw or engine.has_unseen_changes
        self._drawn = look
        # A handler that runs on every frame may be drawing for itself, or counting frames.
        return stale or bool(self._ui.on_frame)
