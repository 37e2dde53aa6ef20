"""The UI's clock, which only `update(dt)` moves, and what is waiting on it."""

import heapq
from collections import deque
from collections.abc import Callable, Iterator
from itertools import count

from glazier.core import tasks
from glazier.errors import for_all

_LEAST_SWEEP = 64
_ROUNDING = 1e-9
"""Sums of frame times fall this far short of the delays that they should equal."""


class Timer:
    """A call that `ui.call_later` has put off."""

    __slots__ = ("_callback",)

    def __init__(self, callback: Callable[[], object]) -> None:
        self._callback: Callable[[], object] | None = callback

    def cancel(self) -> None:
        """Keep the call from happening. Harmless after it has."""
        self._callback = None


class Clock:
    """Time as the UI knows it, and the calls that are waiting for it to pass."""

    def __init__(self) -> None:
        self.now = 0.0
        self.soon: deque[Callable[[], object]] = deque()
        """Appended to from any thread."""
        self._waiting: list[tuple[float, int, Timer]] = []
        self._sequence = count()
        self._sweep_at = _LEAST_SWEEP

    def call_later(self, delay: float, callback: Callable[[], object]) -> Timer:
        tasks.check_runnable(callback)
        # A timeout that is put off again on every frame would otherwise pile up until it is due.
        if len(self._waiting) >= self._sweep_at:
            self._waiting[:] = sorted(entry for entry in self._waiting if entry[2]._callback is not None)
            self._sweep_at = 2 * len(self._waiting) + _LEAST_SWEEP
        timer = Timer(callback)
        heapq.heappush(self._waiting, (self.now + delay, next(self._sequence), timer))
        return timer

    def until_next(self) -> float | None:
        """Seconds until something is due, or `None` if nothing waits."""
        if self.soon:
            return 0.0
        waiting = self._waiting
        while waiting and waiting[0][2]._callback is None:
            heapq.heappop(waiting)
        return max(0.0, waiting[0][0] - self.now) if waiting else None

    def advance(self, dt: float) -> None:
        """Run what is due. What that schedules waits for the next frame, so a frame always ends."""
        self.now += dt
        if self.soon or (self._waiting and self._waiting[0][0] <= self.now + _ROUNDING):
            for_all(tasks.call, self._due())

    def clear(self) -> None:
        self.soon.clear()
        self._waiting.clear()

    def _due(self) -> Iterator[Callable[[], object]]:
        waiting, soon, newest = self._waiting, self.soon, next(self._sequence)
        for _ in range(len(soon)):
            if soon:  # a callback may close the glazier
                yield soon.popleft()
        while waiting and waiting[0][0] <= self.now + _ROUNDING and waiting[0][1] < newest:
            timer = heapq.heappop(waiting)[2]
            callback, timer._callback = timer._callback, None
            if callback is not None:
                yield callback
