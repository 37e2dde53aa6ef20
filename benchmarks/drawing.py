"""Time canvases and the widgets that are drawn with a pen.

usage: python benchmarks/drawing.py [BACKEND] [SCENE...]

Prints the median and the worst frame in ms of CPU time. A frame is `ui.update()` and `ui.draw()`.
"""

import statistics
import sys

import aggdraw
import numpy as np
from timing import frame_cpu_times

import glazier
import sleek
from glazier.testing import Pilot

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


def curves_as_one_path(ui):
    data = "".join(
        f"M{x} {y}C{mid} {y} {mid} {far_y} {far_x} {far_y}" for x, y, mid, far_x, far_y in wires(200)
    )
    return repainted(ui, lambda pen, shift: pen.path(data, stroke="accent", width=2))


def curves_as_points(ui):
    t = np.linspace(0, 1, 24)[:, None]
    weights = np.hstack(((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3))
    every = [
        weights @ ((x, y), (mid, y), (mid, far_y), (far_x, far_y)) for x, y, mid, far_x, far_y in wires(200)
    ]

    def draw(pen, shift):
        for points in every:
            pen.polyline(points, stroke="accent", width=2)

    return repainted(ui, draw)


def curves_zoomed(ui):
    every = wires(200)

    def draw(pen, shift):
        with pen.transform(translate=(shift, 0), scale=0.9):
            for x, y, middle, far_x, far_y in every:
                pen.curve((x, y), (middle, y), (middle, far_y), (far_x, far_y), stroke="accent", width=2)

    return repainted(ui, draw)


def by_aggdraw_alone(ui, span=200):
    """The floor: the rasteriser's own strokes of those curves, which are never shown."""
    every, line = wires(span), aggdraw.Pen("blue", 2)

    def step(frame):
        surface = aggdraw.Draw("RGBA", SIZE, (0, 0, 0, 0))
        for x, y, middle, far_x, far_y in every:
            path = aggdraw.Path()
            path.moveto(x, y)
            path.curveto(middle, y, middle, far_y, far_x, far_y)
            surface.line(path, line)
        surface.tobytes()

    return step


def across_by_aggdraw_alone(ui):
    return by_aggdraw_alone(ui, span=800)


def unchanged_canvas(ui):
    curves(ui)(0)
    return lambda frame: ui.root.children[0].configure(position=(frame % 2, 0))


def unchanged_picture(ui):
    image = ui.root.add(ui.create_image(np.full((*SIZE[::-1], 4), 100, np.uint8)))
    return lambda frame: image.configure(position=(frame % 2, 0))


def noisy_wave(count):
    xs = np.linspace(0, 100, count)
    return xs, np.sin(xs) + np.random.default_rng(0).normal(0, 0.2, count)


def cloud(count):
    return np.random.default_rng(0).normal(size=(2, count))


def panned(ui, kind, points):
    """A step that drags a plot, with nearly all of it in view."""
    plot = ui.root.add(sleek.Plot(ui, size=SIZE))
    getattr(plot, kind)(*points)
    pilot = Pilot(ui)
    pilot.advance()
    pilot.pointer_down((400, 200))
    return lambda frame: pilot.move((400 + frame % 20, 200))


def plot_of_a_million(ui):
    return panned(ui, "line", noisy_wave(1_000_000))


def plot_of_600(ui):
    return panned(ui, "line", noisy_wave(600))


def scatter_of_a_million(ui):
    return panned(ui, "scatter", cloud(1_000_000))


def random_walk_of_a_million(ui):
    return panned(ui, "line", cloud(1_000_000).cumsum(axis=1))


def rolling_plot(ui):
    series = ui.root.add(sleek.Plot(ui, size=(320, 140), rolling=240)).line(np.arange(240) % 7)
    return lambda frame: series.append(frame % 7)


def zoom_view_panning(ui):
    buttons = (ui.create_button(f"Node {n}", position=(n % 40 * 120, n // 40 * 60)) for n in range(2000))
    view = ui.root.add(sleek.ZoomView(ui, *buttons, size=SIZE, zoom=0.7))
    return lambda frame: view.configure(center=(900 + 6 * frame, 600))


def name_plate(ui, unit):
    bar = sleek.ProgressBar(ui, 1, size=(60, 6))
    return ui.create_frame(ui.create_label(f"Orc {unit}", font_size=12), bar, layout=glazier.Column(gap=2))


WALKS = [[(unit * 97 % 700 + frame, 30.0 + unit * 53 % 360) for unit in range(500)] for frame in range(70)]


def plates_assigned(ui):
    plates = [ui.root.add(name_plate(ui, unit)).configure(pivot=(0.5, 1)) for unit in range(500)]

    def step(frame):
        for plate, place in zip(plates, WALKS[frame], strict=True):
            plate.translate = place

    return step


def plates_in_a_world_layer(ui):
    places = list(WALKS[0])
    ui.root.add(sleek.WorldLayer(ui, range(500), lambda n: name_plate(ui, n), lambda n: places[n], key=int))
    return lambda frame: places.__setitem__(slice(None), WALKS[frame])


SCENES = [
    curves, curves_zoomed, curves_as_path_data, curves_as_one_path, curves_as_points, by_aggdraw_alone,
    curves_across_the_canvas, across_by_aggdraw_alone, unchanged_canvas, unchanged_picture,
    plot_of_a_million, plot_of_600, scatter_of_a_million, random_walk_of_a_million, rolling_plot,
    zoom_view_panning, plates_assigned, plates_in_a_world_layer,
]  # fmt: skip


def main(backend="pygame", *names):
    for scene in SCENES:
        if names and scene.__name__ not in names:
            continue
        with glazier.create(backend, size=SIZE, pixels_per_point=1, headless=True) as ui:
            times = frame_cpu_times(ui, scene(ui), WARM_UP + FRAMES)
        print(f"{scene.__name__:28} {statistics.median(times[WARM_UP:]):6.2f} ({max(times[WARM_UP:]):.2f})")


if __name__ == "__main__":
    main(*sys.argv[1:])
