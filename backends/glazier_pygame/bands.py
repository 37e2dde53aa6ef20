"""Shares work on a large picture with other cores. One core alone spends it waiting for memory."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from itertools import pairwise
from queue import SimpleQueue
from threading import Lock, Thread

from glazier.errors import for_all

_BANDS = min(max((os.cpu_count() or 1) // 2, 2), 4)
"""One for each thread. Half of a large processor is left to the game."""


def is_worth_sharing(pixels: int) -> bool:
    """With few, waking a thread takes as long as it saves."""
    return pixels >= 400 * 400


def in_bands(work: Callable[[int, int], object], rows: int, pixels: int) -> None:
    """Call `work(start, stop)` for all of some rows. It must be safe to repeat, and let go of the GIL."""
    if rows < _BANDS or not is_worth_sharing(pixels):
        work(0, rows)
        return
    cuts = [rows * number // _BANDS for number in range(_BANDS + 1)]
    jobs = [_Job(partial(work, start, stop)) for start, stop in pairwise(cuts)]
    for job in jobs[1:]:
        _helpers_queue(os.getpid()).put(job)
    for_all(_Job.finish, [jobs[0], *reversed(jobs[1:])])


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
    for _ in range(_BANDS - 1):
        Thread(target=_help, args=(jobs,), name="glazier-pixels", daemon=True).start()
    return jobs


def _help(jobs: SimpleQueue[_Job]) -> None:
    while True:
        with suppress(Exception):  # the caller finds it undone, and meets the error itself
            jobs.get().finish()
