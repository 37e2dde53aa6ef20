"""Timing, in milliseconds."""

import statistics
import time

WIDTH, HEIGHT = 1280, 720
BACKGROUND = (20, 30, 40)
_WARM_UP = 2


def once(step, *arguments):
    start = time.perf_counter()
    step(*arguments)
    return (time.perf_counter() - start) * 1000


def repeat(step, frames=40, seconds=3.0):
    """Call `step(frame_number)`, and stop early when a slow library has used up the time."""
    times, deadline = [], time.perf_counter() + seconds
    for number in range(frames + _WARM_UP):
        times.append(once(step, number))
        if number >= _WARM_UP + 2 and time.perf_counter() > deadline:
            break
    return times[_WARM_UP:]


def median(step, frames=40):
    return statistics.median(repeat(step, frames))


def spread(step, frames=300):
    """The median and the 99th percentile."""
    times = repeat(step, frames, seconds=6.0)
    return [statistics.median(times), statistics.quantiles(times, n=100, method="inclusive")[98]]


def frame_cpu_times(ui, step, frames):
    """The CPU time of each frame: `step(frame_number)`, then update and draw."""
    times = []
    for number in range(frames):
        start = time.process_time()
        step(number)
        ui.update(1 / 60)
        ui.draw()
        times.append((time.process_time() - start) * 1000)
    return times
