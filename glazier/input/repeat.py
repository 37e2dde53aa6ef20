"""Repeats a held key, D-pad direction or stick, so that the game's own repeat setting is left alone."""

from collections.abc import Callable, Hashable

from glazier.core.clock import Clock, Timer

DELAY = 0.4


class Repeater:
    def __init__(self, clock: Clock, interval: float) -> None:
        self._clock = clock
        self._interval = interval
        self._timer: Timer | None = None
        self.held: Hashable = None

    def start(self, held: Hashable, action: Callable[[], bool]) -> None:
        """Call `action` again and again until it returns False."""
        self.stop()
        self.held = held

        def wait(delay: float) -> None:
            self._timer = self._clock.call_later(delay, fire)

        def fire() -> None:
            wait(self._interval)
            if not action():
                self.stop(held)

        # The delay starts with the next frame, whose dt is mostly time that passed before the press.
        self._timer = self._clock.call_later(0, lambda: wait(DELAY))

    def stop(self, held: Hashable = None) -> None:
        """Stop, but when `held` is given, only if that is what repeats."""
        if self._timer is not None and held in (None, self.held):
            self._timer.cancel()
            self._timer = None
