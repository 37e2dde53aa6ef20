"""Time whole screens, small and large, in a game's own loop and under `run`, at 1280x720.

usage: python benchmarks/composites.py BACKEND [SCENE ...]

Each cell is the first frame with the building, then the median and the worst of the frames after it, in ms.
"""

import gc
import statistics
import sys
import time
from itertools import pairwise

from composite_scenes import SCENES, SHEET
from libraries import HEADLESS, Glazier
from timing import HEIGHT, WIDTH

import glazier

FRAMES = 120


class Timed:
    """Plays a scene from the UI's own frames, and notes when each began."""

    def __init__(self, ui, build, count):
        ui.add_stylesheet(SHEET)
        ui.draw()
        gc.collect()  # of the scene before
        self.moments = []
        self._start = lambda: build(ui, count)
        ui.on_frame.connect(self._frame)

    @property
    def is_over(self):
        return len(self.moments) > FRAMES + 1

    def _frame(self, dt):
        self.moments.append(time.perf_counter())
        if len(self.moments) == 1:
            self._step = self._start()
        self._step(len(self.moments) - 1)

    def __str__(self):
        first, *rest = ((after - before) * 1000 for before, after in pairwise(self.moments))
        return f"{first:9.0f}{statistics.median(rest):7.1f}{max(rest):7.1f}"


def attached(backend, build, count):
    game = Glazier(backend)
    timed = Timed(game.ui, build, count)
    while not timed.is_over:
        game.frame()
    game.close()
    return timed


def under_run(backend, build, count):
    with glazier.create(backend, size=(WIDTH, HEIGHT), pixels_per_point=1, vsync=False) as ui:
        timed = Timed(ui, build, count)
        ui.on_frame.connect(lambda dt: timed.is_over and ui.close())
        ui.run()
    return timed


def main(backend, *names):
    loops = (attached,) if HEADLESS else (attached, under_run)
    print(f"{'':22}" + "".join(f"{loop.__name__.replace('_', ' '):>23}" for loop in loops))
    for name in names or SCENES:
        build, counts = SCENES[name]
        for count in counts:
            cells = (str(loop(backend, build, count)) for loop in loops)
            print(f"{name:15}{count:7,}{''.join(cells)}", flush=True)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
