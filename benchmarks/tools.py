"""Time the widgets for tools, in milliseconds of CPU, and a tweak panel beside Dear ImGui's.

usage: python benchmarks/tools.py

Whatever is compared takes turns, so that a busy machine slows both alike. It needs a display or EGL.
"""

import statistics
import time
from dataclasses import field, make_dataclass
from typing import Annotated, Literal

from libraries import Glazier, pyglet_window
from timing import HEIGHT, WIDTH

import glazier
import sleek
from glazier.testing import Pilot

CHOICES = ["Low", "Medium", "High"]
KINDS = [
    (Annotated[float, sleek.Range(0, 1)], 0.5),
    (float, 2.5),
    (int, 3),
    (bool, True),
    (str, "name"),
    (Literal["Low", "Medium", "High"], "Low"),
    (tuple[float, float, float], (1.0, 2.0, 3.0)),
    (Annotated[tuple, glazier.Color], (200, 80, 40)),
]
FIELDS = [(f"field_{number}", number % len(KINDS)) for number in range(100)]
Tweaks = make_dataclass(
    "Tweaks", [(name, KINDS[kind][0], field(default=KINDS[kind][1])) for name, kind in FIELDS]
)


def cost(step):
    started = time.process_time()
    step()
    return (time.process_time() - started) * 1000


def in_turns(steps, rounds=150):
    """The median and the worst of each, after a few rounds to warm up."""
    times = [[cost(step) for step in steps] for _ in range(rounds + 10)][10:]
    return [(statistics.median(column), max(column)) for column in zip(*times, strict=True)]


def report(title, names, results):
    print(title)
    for name, (median, worst) in zip(names, results, strict=True):
        print(f"  {name:34}{median:8.3f} (worst {worst:.2f})")


def imgui_panel(draws):
    """A frame of the same panel. Without `draws` it stops at the draw lists."""
    from imgui_bundle import imgui

    context, tweaks = imgui.create_context(), Tweaks()
    imgui.set_current_context(context)
    io = imgui.get_io()
    io.display_size, io.delta_time = (WIDTH, HEIGHT), 1 / 60
    io.set_ini_filename("")
    if draws:
        pyglet, window = pyglet_window()
        imgui.backends.opengl3_init("#version 330")
    else:
        io.backend_flags |= imgui.BackendFlags_.renderer_has_textures
    controls = [
        lambda name, value: imgui.slider_float(name, value, 0, 1),
        imgui.drag_float,
        imgui.drag_int,
        imgui.checkbox,
        imgui.input_text,
        lambda name, value: imgui.combo(name, CHOICES.index(value), CHOICES),
        lambda name, value: imgui.drag_float3(name, list(value)),
        lambda name, value: imgui.color_edit3(name, [channel / 255 for channel in value]),
    ]

    def frame():
        imgui.set_current_context(context)
        if draws:
            window.switch_to()
            window.clear()
            imgui.backends.opengl3_new_frame()
        imgui.new_frame()
        imgui.set_next_window_pos((0, 0))
        imgui.set_next_window_size((360, HEIGHT))
        imgui.begin("Tweaks")
        for name, kind in FIELDS:
            changed, value = controls[kind](name, getattr(tweaks, name))
            if changed:
                setattr(tweaks, name, value)
        imgui.end()
        imgui.render()
        if draws:
            imgui.backends.opengl3_render_draw_data(imgui.get_draw_data())
            pyglet.gl.glFinish()

    return frame


def glazier_panel(backend, target):
    library = Glazier(backend)
    library.ui.theme = glazier.Theme.compact()
    window = getattr(library.begin, "__self__", None)
    if target is not None:
        library.ui.root.add(sleek.PropertyGrid(library.ui, target, size=(360, HEIGHT)))

    def frame():
        if window is not None:
            window.switch_to()
        library.frame()

    return frame


def tweak_panels():
    steps = [glazier_panel("engine", Tweaks()), imgui_panel(draws=False)]
    report("An idle panel of 100 fields, without drawing", ["Glazier", "Dear ImGui"], in_turns(steps))
    steps = [glazier_panel("pyglet", Tweaks()), imgui_panel(draws=True), glazier_panel("pyglet", None)]
    report("The same, drawn on OpenGL", ["Glazier", "Dear ImGui", "Clearing alone"], in_turns(steps))


def start():
    return glazier.create("pygame", size=(360, HEIGHT), pixels_per_point=1, headless=True)


def frame_after(ui, change):
    def step():
        change()
        ui.update(1 / 60)
        ui.draw()

    return step


def trees():
    sizes, scrolls = (1_000, 100_000), []
    for size in sizes:
        ui, nodes = start(), list(range(1, size))
        tree = sleek.Tree(ui, [0], lambda node, nodes=nodes: () if node else nodes, size_scale=(1, 1))
        frame_after(ui, lambda ui=ui, tree=tree: ui.root.add(tree))()
        actions = {"open": tree.expand, "close": tree.collapse, "open again": tree.expand}
        times = {name: cost(frame_after(ui, lambda act=act: act(0))) for name, act in actions.items()}
        times["refresh"] = cost(frame_after(ui, tree.refresh))
        print(
            f"A Tree node of {size:,} children:", ", ".join(f"{name} {ms:.1f}" for name, ms in times.items())
        )
        scrolls.append(frame_after(ui, lambda pilot=Pilot(ui): pilot.wheel((100, 100), 2)))  # noqa: B008
    report("Scrolling a Tree", [f"{size:,} nodes" for size in sizes], in_turns(scrolls))


def consoles():
    sizes, steps = (1_000, 100_000), []
    for size in sizes:
        ui = start()
        console = ui.root.add(sleek.Console(ui, max_lines=size, size_scale=(1, 1)))
        console.add_line("\n".join(f"Line {number}" for number in range(size)))
        steps.append(frame_after(ui, lambda console=console: console.add_line(f"At {time.monotonic()}")))
    report("Adding a line to a full Console", [f"{size:,} lines" for size in sizes], in_turns(steps))


if __name__ == "__main__":
    trees()
    consoles()
    tweak_panels()
