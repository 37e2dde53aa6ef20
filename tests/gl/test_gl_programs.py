"""Compiling in the background, as drivers for real GPUs do."""

import pytest

from gl.stage import Stage, noise, picture_of
from gl.test_gl_state import everything
from glazier.scene.primitives import Shape
from glazier_gl.api import GL
from glazier_gl.programs import Program


@pytest.fixture
def started(monkeypatch):
    """Each program that is started, with software OpenGL passing for a GPU."""
    found, start = [], Program.__init__

    def record(program, gl, source, features):
        start(program, gl, source, features)
        program.features = features
        found.append(program)

    monkeypatch.setattr(GL, "is_software", False)
    monkeypatch.setattr(Program, "__init__", record)
    return found


def settle(stage):
    for _ in range(10):
        stage.draw()


def test_glass_finds_its_programs_started(library, started):
    with Stage.open(library) as stage:
        assert len(started) == 1
        settle(stage)
        before = len(started)
        everything(stage)
        stage.draw()
        assert all(program.features & {"GLYPHS", "PICTURES"} for program in started[before:])
        assert stage.stats.pyramids_built == 1


def test_a_wider_program_draws_the_same_picture_until_the_right_one_is_ready(library, started, monkeypatch):
    waited_for, finish = [], Program.finish
    with Stage.open(library) as stage:
        settle(stage)
        monkeypatch.setattr(Program, "is_ready", lambda program: "TURNS" in program.features)
        monkeypatch.setattr(Program, "finish", lambda each: waited_for.append(each.features) or finish(each))
        stage.add(picture_of(noise(30, 30, 4)), Shape(5, 5, 50, 40, (0, 0, 128, 128), (9.0,) * 4))
        early = stage.shot()
        assert ["TURNS" in features for features in waited_for] == [True]
        monkeypatch.setattr(Program, "is_ready", lambda program: True)
        assert (stage.shot() == early).all()
        assert waited_for[-1] == {"GLYPHS", "SHAPES", "PICTURES"}


def test_a_renderer_that_never_drew_frees_its_programs(library, started):
    with Stage.open(library) as stage:
        (program,) = started
        for exists in (True, False):
            with stage.target.entered():
                assert stage.call("glIsProgram", program.name, result=True) & 1 == exists
            stage.renderer.close()
