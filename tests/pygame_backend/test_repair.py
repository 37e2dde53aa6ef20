"""The kept layer always equals a fresh drawing, and costs what changed."""

import gc
import weakref

import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glazier.geometry.affine import Affine
from glazier.images.texture import Texture
from glazier.scene.effects import Blur, Compositing
from glazier.scene.layer import Clip
from glazier.scene.primitives import WHITE, Glyph, GlyphRun, Picture, Ramp, Shadow, Shape
from pygame_backend.pygame_stage import BLOCK, EMOJI, GAME, SOFT, Stage

RED, HALF_GREEN, INK = (255, 0, 0, 255), (0, 100, 0, 128), (0, 0, 0, 120)
NOISE = Texture(np.random.default_rng(1).integers(0, 256, (9, 11, 4), np.uint8))
PRIMITIVES = [
    Shape(0, 0, 30, 14, RED),
    Shape(0, 0, 41, 33, HALF_GREEN, (9, 0, 16.5, 3), 2, WHITE),
    Shape(-40, -30, 180, 140, HALF_GREEN, (8, 8, 8, 8), 1, RED, True),
    Shape(-50_000, 5, 100_000, 20, (0, 0, 90, 90), (5, 5, 5, 5)),
    Shape(2, 2, 25, 25, Ramp(False, (0, 0), (25, 25), ((0, RED), (1, HALF_GREEN)))),
    Shape(0, 0, 0, 10, RED),
    Shadow(0, 0, 30, 14, (4, 4, 4, 4), INK, 0, 3, 4, 1),
    Shadow(0, 0, 30, 24, (4, 4, 4, 4), INK, 1, 2, 2, 0, True),
    Picture(1, 1, 22, 27, NOISE, (0, 0, 11, 9), HALF_GREEN),
    Picture(0, 0, 30, 20, NOISE, (2, 1, 6, 6), tile=(7, 7)),
    GlyphRun(3, 2, [(BLOCK, 0, 0), (SOFT, 4, 2), (EMOJI, 12, -3)], (200, 180, 0, 200)),
]
primitives = st.lists(st.sampled_from(PRIMITIVES), max_size=3).map(tuple)
coordinate = st.integers(-20, 110)
opacity = st.sampled_from([1, 1, 0.5, 0])
transform = st.sampled_from(
    [None, None, *(Affine(a=by, d=by) for by in (0.6, 1.5, 0.01)), Affine.about((9, 9), 30, (-1, 1))]
)
clip = st.sampled_from(
    [None, Clip(10, 20, 70, 61, (20.5, 4, 0, 20.5)), Clip(-5, -5, 120, 90, (40,) * 4), Clip(50, 50, 50, 50)]
)
effect = st.sampled_from([None, None, Compositing((Blur(1.5),)), Compositing(mask=PRIMITIVES[4])])
index = st.integers(0, 200)
step = st.one_of(
    st.tuples(st.just("add"), index, st.fixed_dictionaries({"primitives": primitives, "x": coordinate})),
    st.tuples(st.just("change"), index, st.fixed_dictionaries({"primitives": primitives})),
    st.tuples(st.just("change"), index, st.fixed_dictionaries({"x": coordinate, "y": coordinate})),
    st.tuples(st.just("change"), index, st.fixed_dictionaries({"opacity": opacity, "transform": transform})),
    st.tuples(
        st.just("space"), index, st.fixed_dictionaries({"y": st.integers(-30, 30), "opacity": opacity})
    ),
    st.tuples(
        st.just("space"), index, st.fixed_dictionaries({"x": st.integers(-900, 900), "transform": transform})
    ),
    st.tuples(st.just("space"), index, st.fixed_dictionaries({"clip": clip, "effect": effect})),
    st.tuples(st.sampled_from(["hide", "show", "release", "restack", "adopt"]), index, index),
)


@settings(max_examples=120)
@given(st.lists(st.lists(step, max_size=4), max_size=10), st.sampled_from([None, (9, 9, 9, 255)]))
def test_any_changes_end_in_the_picture_of_a_fresh_draw(frames, clear_color):
    stage = Stage(clear_color=clear_color)
    spaces, hidden = [stage.add(), stage.add(x=7), stage.add(y=9)], []
    for at in range(70):
        stage.add(PRIMITIVES[at * 5 % 11], x=at * 37 % 110, y=at * 23 % 80, parent=spaces[at % 3])
    stage.draw()
    for steps in frames:
        for kind, at, detail in steps:
            order = [layer for parent in spaces for layer in parent.children]
            layer = order[at % len(order)]
            if kind == "add":
                stage.add(**detail, y=at % 80, parent=spaces[0])
            elif kind == "change":
                stage.change(layer, **detail)
            elif kind == "space":
                stage.change(spaces[at % 3], **detail)
            elif kind == "adopt":
                stage.change(layer, parent=spaces[detail % 3])
            elif kind == "restack":
                siblings = [each for each in layer.parent.children if each is not layer]
                siblings.insert(detail % (len(siblings) + 1), layer)
                stage.show(siblings, layer.parent)
            elif kind != "show":
                stage.hide(layer)
                (hidden if kind == "hide" else stage.frame.released).append(layer)
            elif hidden:
                stage.change(hidden.pop(), x=at % 100, parent=spaces[detail % 3])
        stage.expect_fresh_picture()
    stage.expect_exactly_fresh_picture()


def grid(count):
    stage, shape = Stage((1000, 1000)), Shape(0, 0, 9, 9, RED, (2, 2, 2, 2))
    layers = [stage.add(shape, x=at % 100 * 10, y=at // 100 * 10) for at in range(count)]
    stage.draw()
    return stage, layers, shape


def test_one_changed_caption_costs_the_same_however_many_there_are():
    costs = []
    for count in (100, 5000):
        stage, layers, shape = grid(count)
        stage.change(layers[42], primitives=(shape, GlyphRun(1, 1, [(BLOCK, 0, 0)], WHITE)))
        stage.draw()
        costs.append((stage.stats.draw_calls, stage.stats.bytes_uploaded))
    assert costs[0] == costs[1]
    assert costs[0][0] == 3


def test_an_idle_frame_writes_nothing_and_blends_only_where_there_is_ui():
    stage = Stage((640, 480))
    stage.add(Shape(0, 0, 20, 20, RED))
    stage.add(Shape(600, 450, 20, 20, RED))
    first = stage.draw()
    assert np.array_equal(stage.draw(), first)
    assert (stage.stats.draw_calls, stage.stats.bytes_uploaded, stage.stats.allocations) == (2, 0, 0)
    stage.show([])
    stage.draw()
    assert (stage.draw() == (*GAME, 255)).all()
    assert stage.stats.draw_calls == 0


def test_equal_shapes_are_rasterised_once():
    assert grid(1000)[0].stats.bytes_uploaded == grid(1)[0].stats.bytes_uploaded


def test_a_hidden_layer_holds_no_pixels_and_a_dropped_texture_is_not_kept():
    stage, texture = Stage(), Texture(np.zeros((4, 4, 3), np.uint8))
    layer = stage.add(Picture(0, 0, 8, 8, texture, (0, 0, 4, 4)))
    stage.draw()
    assert stage.stats.textures == 1
    stage.show([])
    stage.draw()
    assert layer.resources is None
    gone = weakref.ref(texture)
    del texture, layer
    gc.collect()
    stage.draw()
    assert (gone(), stage.stats.textures) == (None, 0)


def test_caches_are_bounded():
    stage = Stage()
    layer = stage.add()

    def show(at):
        glyph = Glyph(100, 90, bytes(9000))
        shape, picture = (
            Shape(0, 0, 110, 90, (at % 256, at // 256, 0, 255)),
            Picture(0, 0, 200 + at, 100, NOISE, (0, 0, 11, 9), nearest=True),
        )
        stage.change(layer, primitives=(shape, picture, GlyphRun(0, 0, [(glyph, 0, 0)], WHITE)))
        stage.draw()

    show(0)
    first = [weakref.ref(surface) for surface, _ in layer.resources.blits]
    for at in range(1, 400):
        show(at)
    assert [surface() for surface in first] == [None] * 3
    assert sum(isinstance(each, Glyph) for each in _keys()) < 300


def _keys():
    return (key for each in gc.get_objects() if type(each) is dict for key in list(each))


@pytest.mark.parametrize(
    "primitive",
    [
        Shape(0, 0, 10**9, 10**9, RED, (10, 10, 10, 10)),
        Shape(0, 0, 10**6, 10**6, Ramp(True, (0, 0), (1e9, 1e9), ((0, RED), (1, WHITE)))),
        Picture(0, 0, 10**6, 10**6, Texture(np.full((2, 2, 3), (255, 0, 0), np.uint8)), (0, 0, 2, 2)),
        GlyphRun(0, 0, [(BLOCK, at * 6, 45) for at in range(20_000)], RED),
    ],
    ids=["shape", "ramp", "picture", "run"],
)
def test_a_huge_primitive_costs_what_is_on_screen(primitive):
    stage = Stage()
    layer = stage.add(primitive)
    for x in (0, -5, -70_000):
        stage.change(layer, x=x)
        assert tuple(stage.draw()[48, 60]) == RED
        assert stage.stats.bytes_uploaded < 1_100_000


def test_changes_made_while_minimised_show_afterwards():
    stage = Stage()
    layer = stage.add(Shape(0, 0, 10, 10, RED))
    stage.draw()
    stage.frame.size = (0, 0)
    stage.change(layer, x=50)
    stage.draw()
    stage.frame.size = (120, 90)
    assert np.array_equal(stage.draw(), stage.afresh())


def test_a_failed_frame_loses_no_change():
    stage = Stage()
    layer = stage.add(Shape(0, 0, 10, 10, RED))
    stage.draw()
    broken = stage.add(GlyphRun(0, 0, [(Glyph(5, 5, b"short"), 0, 0)], WHITE))
    stage.change(layer, x=50)
    with pytest.raises(ValueError):
        stage.draw()
    stage.frame.forget_changes()
    stage.change(broken, primitives=())
    assert np.array_equal(stage.draw(), stage.afresh())


def test_the_targets_clip_is_ignored_and_kept():
    stage = Stage()
    stage.add(Shape(0, 0, 120, 90, RED))
    stage.surface.set_clip((5, 5, 10, 10))
    assert (stage.draw() == RED).all()
    assert stage.surface.get_clip() == pygame.Rect(5, 5, 10, 10)
