"""Time liquid glass at 1920x1080, over a scene that a game draws anew on every frame.

usage: python benchmarks/glass.py [FRAMES] [PICTURE.png]

GPU time is a timer query around `ui.draw()`, so it includes the copies, the pyramids and the labels. CPU time
is that of `ui.update()` and `ui.draw()`. On software GL the CPU does the GPU's work too.
"""

import statistics
import sys
import time
from collections.abc import Callable

import moderngl

import glazier
from glazier import Column, Grid, IGlazier

SIZE, SCALE = (1920, 1080), 1.5
VERTEX = """#version 330 core
void main() { gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, 0.0, 1.0); }
"""
FRAGMENT = """#version 330 core
uniform float time;
out vec4 color;
void main() {
    vec2 at = gl_FragCoord.xy + vec2(time, 40.0 * sin(gl_FragCoord.x / 200.0));
    float line = step(0.93, max(fract(at.x / 45.0), fract(at.y / 45.0)));
    vec3 bands = 0.5 + 0.45 * sin(at.y / 170.0 + at.x / 600.0 + vec3(0.0, 2.0, 4.0));
    color = vec4(mix(bands, vec3(1.0), line), 1.0);
}
"""
STYLE = """
.panel { border-radius: 36px; }
.round { border-radius: 999px; }
.drop { --glass-merge: 30px; }
"""


def six_panes(ui: IGlazier, kind: str) -> None:
    """A sidebar, a card, two capsules, a lens and a pair of melting buttons."""
    for look, position, size, captions in (
        ("glass-light panel", (80, 240), (340, 400), "Library Artists Albums Songs Downloaded Settings"),
        ("glass-dark panel", (490, 396), (340, 100), "Snell Refractions"),
        ("glass-clear round", (400, 90), (320, 100), ""),
        ("glass-clear round", (632, 526), (480, 124), ""),
        ("glass-clear round", (913, 98), (144, 144), ""),
        ("glass-clear round drop", (994, 354), (92, 92), "?"),
        ("glass-clear round drop", (1089, 386), (76, 76), "+"),
    ):
        labels = [ui.create_label(caption, font_size=18) for caption in captions.split()]
        layout = Column(gap=16, justify="center", align="center")
        ui.root.add(
            ui.create_box(*labels, layout=layout, position=position, size=size, classes=f"{kind} {look}")
        )


def fifty_panes(ui: IGlazier) -> None:
    """Buttons in one scope."""
    buttons = (ui.create_button(f"Pane {i}", classes="glass-dynamic") for i in range(50))
    ui.root.add(
        ui.create_frame(
            *buttons, layout=Grid(10, gap=16, padding=40), size=(1280, None), classes="glass-scope"
        )
    )


SCENES: dict[str, Callable[[IGlazier], None]] = {
    "six panes, glass": lambda ui: six_panes(ui, "glass"),
    "six panes, glass-dynamic": lambda ui: six_panes(ui, "glass-dynamic"),
    "fifty panes, one scope": fifty_panes,
}


def main(frames: int = 200, picture: str | None = None) -> None:
    options = {"backend": "egl"} if sys.platform == "linux" else {}
    ctx = moderngl.create_context(330, standalone=True, **options)
    target = ctx.framebuffer(ctx.texture(SIZE, 4))
    scene = ctx.vertex_array(ctx.program(vertex_shader=VERTEX, fragment_shader=FRAGMENT), [])
    timer = ctx.query(time=True)
    print(f"{ctx.info['GL_RENDERER']}, {SIZE[0]}x{SIZE[1]}, medians of {frames} frames")
    print(f"{'':26}{'GPU ms':>8}{'CPU ms':>8}{'pyramids':>10}{'draws':>7}")
    for name, build in SCENES.items():
        with glazier.attach(target, pixels_per_point=SCALE) as ui:
            ui.add_stylesheet(STYLE)
            build(ui)
            gpu, cpu = [], []
            for frame in range(frames + 3):
                target.use()
                scene.program["time"] = frame
                scene.render(vertices=3)
                with timer:
                    start = time.perf_counter()
                    ui.update(1 / 60)
                    ui.draw()
                    cpu.append((time.perf_counter() - start) * 1e3)
                gpu.append(timer.elapsed / 1e6)
            medians = f"{statistics.median(gpu[3:]):8.3f}{statistics.median(cpu[3:]):8.3f}"
            print(f"{name:26}{medians}{ui.stats.pyramids_built:10}{ui.stats.draw_calls:7}")
            if picture:
                from PIL import Image

                Image.fromarray(ui.screenshot()).save(picture)
                picture = None


if __name__ == "__main__":
    main(*(kind(argument) for kind, argument in zip((int, str), sys.argv[1:], strict=False)))
