"""Compiling in the background, as drivers for real GPUs do."""

import pytest

from gl.stage import Stage, noise, picture_of
from gl.test_gl_state import everything, make_hostile, state_of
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


def test_glass_finds_its_programs_compiled(library, started):
    with Stage.open(library) as stage:
        before = len(started)
        everything(stage)
        stage.draw()
        assert all(program.features & {"GLYPHS", "PICTURES"} for program in started[before:])
        assert stage.stats.pyramids_built == 1


def test_a_wider_program_draws_the_same_picture_until_the_right_one_is_ready(library, started, monkeypatch):
    waited_for, finish = [], Program.finish
    with Stage.open(library) as stage:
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
