"""Play a demo game to its end again and again, and see whether memory stays flat.

usage: python benchmarks/soak.py GAME [BACKEND] [MINUTES]

GAME is deckbuilder or pixel_rpg, and MINUTES, 60 unless given, are on the game's clock.
The players of the games' tests take turns with pointer, keys and pad. Memory is read between games.
"""

import gc
import os
import sys
import time
from itertools import cycle
from pathlib import Path

import glazier

sys.path.append(str(Path(__file__).parents[1] / "tests" / "demos"))

STEP = 0.1
SIZE = (320, 180)
MOST_GROWTH = 1.05


class Paced:
    """Stands for the UI where a test's player waits, so that every tenth of a second is drawn."""

    def __init__(self, ui):
        self._ui = ui
        self.seconds = 0.0

    def __getattr__(self, name):
        return getattr(self._ui, name)

    def update(self, seconds):
        steps = max(round(seconds / STEP), 1)
        for _ in range(steps):
            self._ui.update(seconds / steps)
            self._ui.draw()
        self.seconds += seconds


def deckbuilder(ui, paced):
    import test_deckbuilder as tests

    game = tests.Game(ui)
    for number, device in enumerate(cycle(("pointer", "keys", "pad"))):
        game.seed = number
        player = tests.Player(game, device)
        player.ui = paced
        player.play_to_the_end(fights_back=number % 4 < 3)
        player.wait(2)
        player.pick("Title")
        yield


def pixel_rpg(ui, paced):
    import test_pixel_rpg as tests

    game = tests.Game(ui)
    for device in cycle((tests.Pointer, tests.Keys, tests.Pad)):

        class Reader(device):
            def go_on(self, box):
                while box.is_revealing:
                    paced.update(STEP)
                paced.update(0.5)
                if box.focusable:
                    super().go_on(box)

        game.name = "Wren"
        player = Reader(game)
        player.ui = paced
        tests.play_the_quest(player)
        yield


def resident_megabytes():
    """Linux alone tells this without a library."""
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def soak(game, backend="pygame", minutes=60):
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    print(f"{'minutes':>8}{'CPU, s':>8}{'RSS, MB':>9}{'blocks':>10}{'elements':>9}")
    with glazier.create(backend, size=SIZE, pixels_per_point=1, headless=True) as ui:
        paced, rows = Paced(ui), []
        for _ in {"deckbuilder": deckbuilder, "pixel_rpg": pixel_rpg}[game](ui, paced):
            paced.update(2)
            gc.collect()
            paced.update(STEP)
            rows.append((resident_megabytes(), sys.getallocatedblocks(), ui.stats.elements))
            played = paced.seconds / 60
            print(
                "{:8.1f}{:8.0f}{:9.1f}{:10,}{:9}".format(played, time.process_time(), *rows[-1]), flush=True
            )
            if played >= float(minutes):
                break
    # The first half fills the caches.
    half = max(len(rows) // 2, 1)
    growth = [max(column) / max(column[:half]) for column in zip(*rows, strict=True)]
    print(
        "Peaks of the whole over those of its first half: RSS {:.3f}, blocks {:.3f}, elements {:.3f}".format(
            *growth
        )
    )
    return max(growth) <= MOST_GROWTH


if __name__ == "__main__":
    sys.exit(not soak(*sys.argv[1:]) if sys.argv[1:] else __doc__)
