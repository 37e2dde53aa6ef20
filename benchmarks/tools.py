"""Time the widgets for tools, in milliseconds of CPU, and a tweak panel beside Dear ImGui's.

usage: python benchmarks/tools.py [trees] [consoles] [tweak_panels]

Whatever is compared takes turns, so that a busy machine slows both alike. With no DISPLAY it draws
through EGL, on a GPU if there is one. It needs pyglet, moderngl, pygame-ce and imgui-bundle.
"""

import statistics
import sys
import time
from dataclasses import field, make_dataclass
from typing import Annotated, Literal

from libraries import Glazier, engine_only, pyglet_window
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

    return frame


def glazier_panel(ui):
    ui.theme = glazier.Theme.compact()
    ui.root.add(sleek.PropertyGrid(ui, Tweaks(), size=(360, HEIGHT)))
    return frame_after(ui, lambda: None)


def tweak_panels():
    steps = [glazier_panel(engine_only()), imgui_panel(draws=False), glazier_panel(Glazier("pygame").ui)]
    names = ["Glazier", "Dear ImGui", "Glazier, drawn on pygame"]
    report("An idle panel of 100 fields, without drawing", names, in_turns(steps))

    pyglet, window = pyglet_window()
    panels = {name: glazier_panel(glazier.attach(window, backend=name)) for name in ("pyglet", "moderngl")}
    panels |= {"Dear ImGui": imgui_panel(draws=True), "No panel": lambda: None}
    print(f"The same, drawn on {pyglet.gl.gl_info.get_renderer()}")
    print(f"  {'':14}{'clear':>8}{'panel':>8}{'finish':>8}{'all':>8}{'ratio':>8}{'less no panel':>15}")
    steps = [step for panel in panels.values() for step in (window.clear, panel, pyglet.gl.glFinish)]
    medians = iter(median for median, _ in in_turns(steps, rounds=300))
    parts = dict(zip(panels, zip(medians, medians, medians, strict=True), strict=True))
    theirs, bare = sum(parts["Dear ImGui"]), sum(parts["No panel"])
    for name, times in parts.items():
        figures = "".join(f"{ms:8.3f}" for ms in (*times, sum(times)))
        print(f"  {name:14}{figures}{sum(times) / theirs:8.2f}{(sum(times) - bare) / (theirs - bare):15.2f}")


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
    for work in (trees, consoles, tweak_panels):
        if work.__name__ in sys.argv[1:] or not sys.argv[1:]:
            work()
