"""Measure Glazier beside its peers, and print the tables that docs/performance.md draws on.

usage: python benchmarks/run.py [--gpu] [--rounds N] [SECTION ...]

Every figure comes from a fresh process. Libraries take turns, and the median of the rounds is printed.
"""

import argparse
import importlib
import json
import os
import platform
import statistics
import subprocess
import sys
import time
from pathlib import Path

SCENES = ("build", "idle", "text", "move", "churn")
GL_BACKENDS = ("pyglet", "moderngl")
# For each peer: our backends, and how many times faster they must be at 1,000 buttons.
ON_CPU = {"pygame_gui": (("pygame",), (10, 8, 5, 25, 10)), "arcade.gui": (GL_BACKENDS, (10, 3, 10, 10, 10))}
ON_GPU = {"bare pyglet": (GL_BACKENDS, (8, 2, 5, 2, 5))}


class Bench:
    def __init__(self, gpu, rounds, plain_python):
        self.rivals = ON_GPU if gpu else ON_CPU
        self.backends = GL_BACKENDS if gpu else ("pygame", *GL_BACKENDS)
        self.gpu, self.rounds, self.plain_python = gpu, rounds, plain_python

    def measure(self, *calls, rounds=None):
        """Each call is (function, *arguments). Returns the median of each one's results."""
        results = [[in_process(*call) for call in calls] for _ in range(rounds or self.rounds)]
        return [middle(samples) for samples in zip(*results, strict=True)]

    def scenes(self):
        rows = {}
        for count in (100, 1000, 10_000):
            table = []
            for peer, (backends, targets) in self.rivals.items():
                # At 10,000 the targets are about our own growth, and a peer would take many minutes.
                names = backends if count > 1000 else (peer, *backends)
                measured = self.measure(*(("scenes.five_scenes", name, count) for name in names))
                for name, times in zip(names, measured, strict=True):
                    rows[name, count] = times
                    if name == peer:
                        cells = [ms(times[scene]) for scene in SCENES]
                    elif count > 1000:
                        cells = [growth(times[scene], rows[name, 1000][scene], 12) for scene in SCENES]
                    else:
                        goals = zip(SCENES, targets if count == 1000 else (2,) * 5, strict=True)
                        cells = [lead(times[scene], rows[peer, count][scene], goal) for scene, goal in goals]
                    table.append([name if name == peer else f"**{name}**", *cells])
            show([f"{count:,} buttons, ms", *SCENES], table)
        for library in ("gl",) if self.gpu else ("pygame", "gl"):
            [floor] = self.measure([f"scenes.{library}_layer"])
            print(f"Clearing and blending one full layer, with no UI library ({library}): {ms(floor)} ms\n")

    def imgui(self):
        theirs, ours = self.measure(("scenes.imgui_frame", 1000), ("scenes.hud_frames", 1000))
        rows = [
            ["Dear ImGui", ms(theirs), ms(theirs)],
            ["**Glazier**", lead(ours["idle"], theirs, 5), lead(ours["hud"], theirs, 1)],
        ]
        show(["1,000 buttons before drawing, ms", "idle", "HUD frame"], rows)

    def growth(self):
        pairs = {
            "One caption among 100, then 10,000": ("scenes.one_caption", 100, 10_000, 1.25),
            "Scrolling 1,000 rows, then 1,000,000": ("scenes.list_scroll", 1000, 1_000_000, 1.25),
            "Typing in 10 lines, then 10,000": ("scenes.typing", 10, 10_000, 2),
        }
        rows = []
        for title, (function, small, large, most) in pairs.items():
            times = [self.measure((function, name, small), (function, name, large)) for name in self.backends]
            rows.append([title, *(f"{ms(few)} → {growth(many, few, most)}" for few, many in times)])
        show(["ms", *self.backends], rows)

    def others(self):
        names = self.backends if self.gpu else ("pygame_gui", *self.backends)
        rows = []
        for title, call, goal in (
            ("Theme switch, 1,000 buttons, ms", lambda name: ("scenes.theme_switch", name, 1000), 5),
            (
                "Starting Python to a menu's first frame, ms",
                lambda name: ("start_up", f"small_menu({name!r})"),
                0.8,
            ),
        ):
            first, *rest = times = self.measure(*map(call, names), rounds=self.rounds * 2 - 1)
            rows.append(
                [title, *(map(ms, times) if self.gpu else (ms(first), *(lead(t, first, goal) for t in rest)))]
            )
        blank = [] if self.gpu else [""]
        sizes = self.measure(*(("scenes.bytes_per_button", name) for name in self.backends), rounds=1)
        rows.append(
            [
                "Python memory per button, bytes",
                *blank,
                *(f"{n:,.0f}{missed(n <= 3072, '3,072')}" for n in sizes),
            ]
        )
        churn = [
            self.measure(*(("scenes.five_scenes", name, 1000, pool) for pool in (True, False)))
            for name in self.backends
        ]
        rows.append(
            [
                "Churn with the pool, and without, ms",
                *blank,
                *(f"{ms(a['churn'])} / {ms(b['churn'])}" for a, b in churn),
            ]
        )
        show(["", *names], rows)
        [floor] = self.measure(("start_up", "dependencies()"))
        print(
            f"Starting pygame and the libraries that a first frame needs, without Glazier: {ms(floor)} ms\n"
        )

    def workloads(self):
        from workloads import WORKLOADS

        columns = {name: (name, sys.executable) for name in self.backends}
        if self.plain_python and not self.gpu:
            columns = {
                "pygame-ce": columns.pop("pygame"),
                "plain pygame": ("pygame", self.plain_python),
                **columns,
            }
        rows = []
        for title in WORKLOADS:
            spreads = [
                in_process("workloads.measure", name, title, python=python)
                for name, python in columns.values()
            ]
            rows.append([title, *(f"{ms(median)} / {ms(worst)}" for median, worst in spreads)])
        show(["Median / 99th percentile, ms", *columns], rows)

    def games(self):
        for backend in ("moderngl",) if self.gpu else ("pygame", "moderngl"):
            run_program("games", backend)

    def glass(self):
        run_program("glass", "200" if self.gpu else "10")

    def features(self):
        for backend in self.backends:
            run_program("text", backend)
            run_program("drawing", backend)
            if backend != "pyglet":
                run_program("cards", backend)
        for name in ("bindings", "tools", "deckbuilder"):
            run_program(name)

    def composites(self):
        for backend in self.backends:
            run_program("composites", backend)


SECTIONS = ("games", "scenes", "imgui", "growth", "others", "workloads", "glass", "features", "composites")


def run_program(name, *arguments):
    """Print what a benchmark that stands alone does."""
    output = child(sys.executable, f"{name}.py", *arguments).decode()
    print(f"{' '.join((name, *arguments))}\n\n```\n{output}```\n", flush=True)


def in_process(function, *arguments, python=sys.executable):
    if function == "start_up":
        program = f"import libraries; libraries.{arguments[0]}"
        started = time.time()
        shown = child(python, "-c", program + "; import time; print(time.time())").splitlines()[-1]
        return (float(shown) - started) * 1000
    return json.loads(child(python, __file__, "--call", json.dumps([function, *arguments])).splitlines()[-1])


def child(*command):
    # Installed peers have their bytecode cached, so a checkout must be allowed to cache its own.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    done = subprocess.run(command, cwd=Path(__file__).parent, check=True, stdout=subprocess.PIPE)
    return done.stdout


def middle(samples):
    if isinstance(samples[0], dict):
        return {key: statistics.median(sample[key] for sample in samples) for key in samples[0]}
    return statistics.median(samples)


def ms(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}" if value >= 1 else f"{value:.2g}"


def missed(met, target):
    return "" if met else f", **target {target}**"


def lead(ours, theirs, target):
    return f"{ms(ours)} ({theirs / ours:.3g}×{missed(theirs / ours >= target, f'{target}×')})"


def growth(large, small, most):
    return f"{ms(large)} (×{large / small:.3g}{missed(large / small <= most, f'×{most}')})"


def show(header, rows):
    for row in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(row) + " |")
    print(flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"any of {', '.join(SECTIONS)}")
    parser.add_argument("--gpu", action="store_true", help="only the GL backends, against bare pyglet")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--plain-pygame", metavar="PYTHON", help="an interpreter with pygame, not pygame-ce")
    parser.add_argument("--call", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.call:
        name, *arguments = json.loads(options.call)
        module, function = name.split(".")
        print(json.dumps(getattr(importlib.import_module(module), function)(*arguments)))
        return
    if unknown := set(options.sections) - set(SECTIONS):
        parser.error(f"there is no section {unknown.pop()!r}; they are {', '.join(SECTIONS)}")
    print(f"Python {platform.python_version()} on {platform.platform()}\n")
    bench = Bench(options.gpu, options.rounds, options.plain_pygame)
    for section in options.sections or SECTIONS:
        getattr(bench, section)()


if __name__ == "__main__":
    main()
