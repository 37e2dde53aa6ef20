"""The one set of programs that a real GPU gets."""

import numpy as np
import pytest

import glazier
from gl.stage import Stage
from gl.test_gl_state import make_hostile, state_of
from glass.glass_stage import busy_picture
from glazier_gl.api import GL
from glazier_gl.programs import Program


@pytest.fixture
def started(monkeypatch):
    """Each program that is started, with software OpenGL passing for a GPU."""
    found, start = [], Program.__init__

    def record(program, gl, source, features):
        start(program, gl, source, features)
        found.append(program)

    monkeypatch.setattr(GL, "is_software", False)
    monkeypatch.setattr(Program, "__init__", record)
    return found


def all_that_can_be_drawn(ui):
    ui.scene.add(ui.create_image(busy_picture(320, 240)))
    ui.add_stylesheet("""
        .color { --glass-background-global: none; } .drop { --glass-merge: 30px; }
        .deep { --glass-blur: 16px; }
        .round { border-radius: 30px; }
        .filtered { filter: blur(1px) sepia(1) drop-shadow(2px 2px 2px red); }
        .filtered { background: linear-gradient(red, tan); }
    """)

    def box(x, y, classes, size=(44, 40), **props):
        return ui.create_box(text="Ab", position=(x, y), size=size, classes=classes, **props)

    art, cut = (
        box(60, 5, "glass"),
        ui.create_frame(position=(150, 60), size=(170, 170), classes="round", clip=True),
    )
    art.glass.set_background(busy_picture(20, 20))
    cut.add(box(0, 0, "glass", (160, 160)))
    ui.root.extend([
        box(5, 5, "glass color"), art, box(115, 5, "glass drop"), box(165, 8, "glass drop"), cut,
        box(220, 5, "glass-dynamic deep", rotation=20), box(270, 5, "filtered", opacity=0.8),
        box(0, 70, "glass", (145, 160)),
    ])  # fmt: skip
    return ui.screenshot().astype(np.int16)


def test_nothing_is_compiled_after_the_start_and_the_picture_is_the_same(started, monkeypatch):
    with glazier.create("moderngl", size=(320, 240), pixels_per_point=1, headless=True) as ui:
        count = len(started)
        general = all_that_can_be_drawn(ui)
        assert len(started) == count
    monkeypatch.setattr(GL, "is_software", True)
    with glazier.create("moderngl", size=(320, 240), pixels_per_point=1, headless=True) as ui:
        assert abs(all_that_can_be_drawn(ui) - general).max() <= 2


def test_a_renderer_that_never_drew_frees_its_programs(library, started):
    with Stage.open(library) as stage:
        for exists in (True, False):
            with stage.target.entered():
                assert {stage.call("glIsProgram", each.name, result=True) & 1 for each in started} == {exists}
            stage.renderer.close()


def test_compiling_ahead_leaves_the_games_state_alone(library, started):
    with Stage.open(library) as stage:
        with stage.target.entered():
            make_hostile(stage)
            stage.call("glUseProgram", started[0].name)
        before, count = state_of(stage), len(started)
        arguments = (stage.host.ctx, stage.target) if library == "moderngl" else (stage.target,)
        other = type(stage.renderer)(*arguments)
        assert (state_of(stage), len(started)) == (before, 2 * count)
        other.close()
