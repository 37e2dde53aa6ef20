"""Shares work on a large picture with a second core. One core alone spends it waiting for memory."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from queue import SimpleQueue
from threading import Lock, Thread


def is_worth_sharing(pixels: int) -> bool:
    """With few, waking a thread takes as long as it saves."""
    return pixels >= 400 * 400


def in_halves(work: Callable[[int, int], object], rows: int, pixels: int) -> None:
    """Call `work(start, stop)` for all of some rows. It must be safe to repeat, and let go of the GIL."""
    if rows < 2 or not is_worth_sharing(pixels):
        work(0, rows)
        return
    second_half = _Job(partial(work, rows // 2, rows))
    _helpers_queue(os.getpid()).put(second_half)
    try:
        work(0, rows // 2)
    finally:
        second_half.finish()


class _Job:
    """Done by whichever thread comes to it first, so a frame does not wait for a busy core to start it."""

    def __init__(self, work: Callable[[], object]) -> None:
        self._work: Callable[[], object] | None = work
        self._lock = Lock()

    def finish(self) -> None:
        with self._lock:
            if self._work is not None:
                self._work()
                self._work = None


@cache
def _helpers_queue(process: int) -> SimpleQueue[_Job]:
    """One for each process, as a thread does not survive a fork."""
    jobs = SimpleQueue[_Job]()
    Thread(target=_help, args=(jobs,), name="glazier-pixels", daemon=True).start()
    return jobs


def _help(jobs: SimpleQueue[_Job]) -> None:
    while True:
        with suppress(Exception):  # the caller finds it undone, and meets the error itself
            jobs.get().finish()
