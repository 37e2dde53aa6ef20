"""Time canvases and the widgets that are drawn with a pen.

usage: python benchmarks/drawing.py [BACKEND] [SCENE...]

Prints the median and the worst frame in ms of CPU time. A frame is `ui.update()` and `ui.draw()`.
"""

import statistics
import sys
import time

import numpy as np

import glazier

SIZE = (800, 400)
FRAMES, WARM_UP = 60, 5


def wires(span):
    """The control points of 200 wires of a node graph, each up to `span` points long."""
    random = np.random.default_rng(0)
    starts = random.random((200, 2)) * np.subtract(SIZE, (span, span / 2))
    ends = starts + random.random((200, 2)) * (span, span / 2)
    return [(a, b, (a + c) / 2, c, d) for a, b, c, d in np.hstack((starts, ends)).round(1).tolist()]


def repainted(ui, draw):
    """A step that has a canvas call `draw(pen, shift)` with a new shift."""
    canvas = ui.root.add(ui.create_canvas(size=SIZE))
    return lambda frame: canvas.configure(draw=lambda pen: draw(pen, frame / 8))


def curves(ui, span=200):
    every = wires(span)

    def draw(pen, shift):
        for x, y, middle, far_x, far_y in every:
            pen.curve((x + shift, y), (middle, y), (middle, far_y), (far_x, far_y), stroke="accent", width=2)

    return repainted(ui, draw)


def curves_across_the_canvas(ui):
    return curves(ui, span=800)


def curves_as_path_data(ui):
    every = wires(200)

    def draw(pen, shift):
        for x, y, middle, far_x, far_y in every:
            pen.path(
                f"M{x + shift} {y}C{middle} {y} {middle} {far_y} {far_x} {far_y}", stroke="accent", width=2
            )

    return repainted(ui, draw)


def unchanged_canvas(ui):
    curves(ui)(0)
    return lambda frame: ui.root.children[0].configure(position=(frame % 2, 0))


def unchanged_picture(ui):
    image = ui.root.add(ui.create_image(np.full((*SIZE[::-1], 4), 100, np.uint8)))
    return lambda frame: image.configure(position=(frame % 2, 0))


SCENES = [curves, curves_across_the_canvas, curves_as_path_data, unchanged_canvas, unchanged_picture]


def main(backend="pygame", *names):
    for scene in SCENES:
        if names and scene.__name__ not in names:
            continue
        with glazier.create(backend, size=SIZE, pixels_per_point=1, headless=True) as ui:
            step, times = scene(ui), []
            for frame in range(WARM_UP + FRAMES):
                start = time.process_time()
                step(frame)
                ui.update(1 / 60)
                ui.draw()
                times.append((time.process_time() - start) * 1000)
        print(f"{scene.__name__:28} {statistics.median(times[WARM_UP:]):6.2f} ({max(times[WARM_UP:]):.2f})")


if __name__ == "__main__":
    main(*sys.argv[1:])
