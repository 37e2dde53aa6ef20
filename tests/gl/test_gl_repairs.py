"""On software OpenGL, a small change to a crowded screen draws only what is near it."""

import random
from ctypes import c_float

import pytest

from gl.stage import BLACK, Stage, noise, picture_of
from gl.test_gl_state import bind_games_framebuffer, make_hostile, state_of
from gl.test_gl_store import BOX, caption
from glazier.geometry.affine import Affine
from glazier.scene.primitives import Shadow, Shape
from glazier_gl import api
from glazier_gl.api import GL
from glazier_gl.quads import QuadDrawer


@pytest.fixture
def drawn(monkeypatch):
    """How many quads each draw had."""
    counts, draw = [], QuadDrawer.draw
    monkeypatch.setattr(GL, "is_software", True)
    monkeypatch.setattr(
        QuadDrawer, "draw", lambda self, first, last: counts.append(last - first) or draw(self, first, last)
    )
    return counts


def crowd(stage):
    layers = [stage.add(BOX, caption(i), x=i % 10 * 31, y=i // 10 * 10) for i in range(200)]
    stage.frame.size = (320, 240)
    for _ in range(4):
        stage.draw()
    return layers


def test_a_caption_that_changes_on_every_frame_draws_only_its_neighbours(stage, drawn):
    layers = crowd(stage)
    stage.frame.clear_color = (1, 2, 3, 255)
    for number in range(6):
        drawn.clear()
        stage.change(layers[55], primitives=(BOX, caption(number * 1111)))
        stage.draw()
    assert 0 < sum(drawn) < 150


@pytest.mark.parametrize("clear_color", [BLACK, None])
def test_random_small_changes_give_the_picture_of_a_fresh_renderer(stage, library, drawn, clear_color):
    rng = random.Random(1)
    stage.frame.clear_color = clear_color
    group = stage.add(BOX, x=100, y=210, opacity=0.5)
    inside = stage.add(caption(7), parent=group)
    layers = [*crowd(stage)[::25], inside]
    shadow = Shadow(0, 0, 20, 9, (3.0,) * 4, (0, 0, 0, 200), offset_x=4, offset_y=-5, sigma=3.0, spread=1.0)
    looks = (BOX, shadow, caption(123456789), picture_of(noise(9, 9, 4)))
    transforms = (None, Affine(1.5, 0, 0, 1.5, 0, 0), Affine(0.8, 0.6, -0.6, 0.8, 0, 0))
    repaired = 0
    for step in range(60):
        drawn.clear()
        change = rng.choice(
            (
                {"primitives": tuple(rng.sample(looks, rng.randrange(3)))},
                {"x": rng.randrange(-20, 40), "y": rng.randrange(-10, 20)},
                {"opacity": rng.choice((0, 0.5, 1))},
                {"transform": rng.choice(transforms)},
            )
        )
        stage.change(rng.choice(layers), **change)
        stage.draw()
        repaired += sum(drawn) < 600
        if step % 20 == 19:
            with Stage.open(library, stage.frame.size) as fresh:
                fresh.copy_from(stage)
                fresh.frame.clear_color = clear_color
                assert abs(stage.shot() - fresh.shot()).max() <= 1
    assert repaired > 30


@pytest.mark.parametrize("clear_color", [BLACK, None])
def test_layers_that_keep_changing_side_by_side_and_then_rest_look_as_if_fresh(
    stage, library, drawn, clear_color
):
    rng = random.Random(2)
    stage.frame.clear_color = clear_color
    layers = crowd(stage)
    stage.add(Shape(0, 0, 320, 240, (0, 40, 0, 90)))
    for _ in range(4):
        stage.draw()
    for step in range(40):
        for layer in (layers[55], layers[56], layers[150])[: (3, 1, 2, 0)[step // 5 % 4]]:
            stage.change(layer, primitives=(BOX, caption(rng.randrange(10 ** rng.randrange(3, 6)))))
        if step % 7 == 6:
            stage.change(rng.choice(layers[44:47]), opacity=rng.random())
        drawn.clear()
        shot = stage.shot()
        assert sum(drawn) < 900 and (step % 20 != 19 or not drawn)
        with Stage.open(library, stage.frame.size) as fresh:
            fresh.copy_from(stage)
            fresh.frame.clear_color = clear_color
            assert abs(shot - fresh.shot()).max() <= 1


def test_a_repair_leaves_the_games_state_alone(stage, drawn):
    bind_games_framebuffer(stage)
    layers = crowd(stage)
    with stage.target.entered():
        make_hostile(stage)
    before = state_of(stage)
    for x in (95, 96, 97):
        drawn.clear()
        stage.change(layers[3], x=x)
        stage.draw()
        assert 0 < sum(drawn) < 300
        assert state_of(stage) == before


def test_what_moves_out_of_the_crowd_is_still_shown_over_the_game(stage, drawn):
    bind_games_framebuffer(stage)
    stage.frame.clear_color = None
    layers = [stage.add(BOX, x=i % 3 * 30, y=i // 3 % 8 * 9) for i in range(100)]
    for _ in range(4):
        stage.draw()
    stage.change(layers[23], y=76)
    assert stage.shot()[80, 75, 2] > 0
    assert 0 < drawn[-1] < 400


@pytest.mark.parametrize(
    ("library", "target"),
    [("pyglet", "window"), ("pyglet", "game's"), ("moderngl", "multisampled"), ("moderngl", "on a GPU")],
)
def test_a_kept_picture_with_solid_clear_and_empty_parts_is_what_was_drawn(stage, drawn, target, monkeypatch):
    monkeypatch.setattr(GL, "is_software", target != "on a GPU")
    if target == "window":
        stage.target.offscreen, stage.target.framebuffer = False, lambda: 0
    else:
        bind_games_framebuffer(stage, samples=4 * (target == "multisampled"))
    stage.frame.clear_color = None
    panel = stage.add(Shape(0, 0, 70, 100, (10, 20, 30, 255), (6.0,) * 4), x=3, y=5)
    captions = [stage.add(caption(1000 + i), x=i % 2 * 110, y=i // 2 * 2) for i in range(80)]

    def shot():
        with stage.target.entered():
            stage.call("glClearBufferfv", api.COLOR, 0, (c_float * 4)(0.8, 0.2, 0, 1))
        return stage.shot()

    for layer, change in ((panel, {"x": 11}), (captions[40], {"x": 30}), (panel, {"opacity": 0.5})):
        stage.change(layer, **change)
        kept = [shot() for _ in range(4)][-1]
        drawn.clear()
        assert (shot() == kept).all() and not drawn
        stage.add()
        assert abs(shot() - kept).max() <= 3 and drawn
        for _ in range(3):
            shot()
