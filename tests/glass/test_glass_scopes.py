"""Snapshots and pyramids on the GPU: what they hold, and when they are made and freed."""

import random

import numpy as np
import pytest

from gl.stage import Stage, glyph_of, picture_of
from glass.glass_stage import busy_picture, decibels, pane
from glazier.compose.box import pane_reach
from glazier.errors import LimitError
from glazier.geometry.affine import Affine
from glazier.geometry.color import TRANSPARENT, Color
from glazier.images.texture import Texture
from glazier.scene.glass.material import GLASS_PROPERTIES, GlassMaterial
from glazier.scene.glass.scopes import STAND_IN
from glazier.scene.primitives import GlyphRun, Shadow, Shape
from glazier_gl import pyramid

SIZE = (320, 240)
RED = (255, 0, 0, 255)
LIVE = GlassMaterial(dynamic=True, shadow_color=TRANSPARENT)


@pytest.fixture
def stage():
    with Stage.open("moderngl", SIZE) as stage:
        stage.add_scene(busy_picture(*SIZE))
        yield stage


@pytest.mark.parametrize("seed", range(8))
def test_automatic_scopes_give_the_picture_of_one_scope_a_pane(stage, seed):
    rng, panes = random.Random(seed), []
    for _ in range(12):
        width, height = rng.randrange(16, 50), rng.randrange(16, 40)
        place = {"x": rng.randrange(-10, 300), "y": rng.randrange(-10, 220)}
        if rng.random() < 0.6:
            look = {"blur": rng.choice((0.8, 2, 3, 5)), "dynamic": rng.random() < 0.85}
            panes.append(stage.add(pane(width, height, 8, material=LIVE, **look), **place))
        else:
            things = (
                Shape(0, 0, width, height, RED),
                Shadow(0, 0, width, height, (0.0,) * 4, RED, 20, 20, 5, 4),
                GlyphRun(0, 0, [(glyph_of(width, height), 0, 0)], RED),
                picture_of(Texture.white(), size=(3 * width, 4)),
            )
            thing = rng.choice(things)
            stage.add(
                thing, **place, transform=Affine.about((40, 2), 80, (1, 1)) if thing is things[3] else None
            )
    automatic, shared = stage.shot(), stage.stats.glass_scopes
    for number, layer in enumerate(panes, 1):
        stage.change(layer, effect=layer.effect._replace(scope=number))
    separate = stage.shot()
    assert shared < stage.stats.glass_scopes
    assert abs(automatic - separate).max() <= 6
    assert decibels(automatic, separate) > 50


def test_patches_hold_all_that_the_whole_region_would(stage, monkeypatch):
    stage.add(pane(40, 40, 20, material=GlassMaterial(blur=0.8)), x=10, y=10)
    stage.add(pane(60, 40, 12, material=GlassMaterial()), x=240, y=180)
    patched = stage.shot()
    assert stage.renderer._panes._lent[0][1].aim[0].patches
    monkeypatch.setattr("glazier.scene.glass.pyramid.MOST_PATCHES", 0)
    stage.frame.glass.scene_blur_levels = 9  # so that it is planned afresh
    assert abs(stage.shot() - patched).max() <= 1
    assert stage.stats.pyramids_built == 1


def test_scopes_part_and_join_as_things_move(stage):
    stage.add(pane(40, 40, dynamic=True), x=10, y=10)
    between = stage.add(Shape(0, 0, 20, 20, RED), x=100, y=100)
    stage.add(pane(40, 40, dynamic=True), x=200, y=100)
    assert stage.draw().glass_scopes == 1
    stage.change(between, x=210)
    assert tuple(stage.shot()[110, 220]) == RED
    assert stage.stats.glass_scopes == 2
    stage.change(between, x=100)
    assert stage.draw().glass_scopes == 1


def test_fifty_panes_in_one_scope_build_one_pyramid(stage):
    for i in range(50):
        stage.add(pane(28, 28, 8, material=LIVE)._replace(scope=1), x=i % 10 * 32, y=i // 10 * 32)
    assert (stage.draw().pyramids_built, stage.stats.glass_scopes) == (1, 1)


def test_debug_mode_reports_an_overlap_in_a_forced_scope_once(stage, caplog):
    stage.add(pane(50, 50, dynamic=True)._replace(scope=1))
    upper = stage.add(pane(50, 50, dynamic=True)._replace(scope=1), x=30, y=20)
    stage.draw()
    assert not caplog.records
    stage.frame.debug = True
    stage.draw()
    stage.change(upper, x=31)
    stage.draw()
    assert ["(0, 0)" in text and "(30, 20)" in text for text in caplog.messages] == [True]


def test_a_pyramid_is_rebuilt_only_when_its_input_may_have_changed(stage):
    under = stage.add(Shape(0, 0, 20, 20, RED), x=20, y=20)
    stage.add(pane(60, 60, material=LIVE))
    stage.add(pane(60, 60, blur=5), x=200)
    above = stage.add(Shape(0, 0, 20, 20, RED))
    assert stage.draw().pyramids_built == 2
    assert (stage.draw().pyramids_built, stage.stats.allocations, stage.stats.bytes_uploaded) == (0, 0, 0)
    stage.change(above, x=5)
    assert stage.draw().pyramids_built == 0
    stage.change(under, x=5)
    assert stage.draw().pyramids_built == 1
    stage.change(stage.root.children[0], x=5)
    assert stage.draw().pyramids_built == 2
    stage.frame.clear_color = None
    stage.draw()
    assert (stage.draw().pyramids_built, stage.stats.allocations) == (2, 0)


def test_a_moving_pane_allocates_nothing(stage):
    layer = stage.add(pane(70, 50, material=LIVE), x=30, y=40)
    stage.draw()
    for x in range(31, 220, 7):
        stage.change(layer, x=x, y=20 + x // 2)
        assert stage.draw().allocations == 0


def test_textures_go_with_the_backdrop_and_with_the_last_pane(stage):
    bare = stage.draw().textures
    basic = stage.add(pane(60, 60, blur=9))
    assert stage.draw().textures > bare
    stage.frame.glass.scene_backdrop = False
    assert stage.draw().textures == bare
    live = stage.add(pane(60, 60, material=LIVE))
    stage.draw()
    stage.frame.glass.scene_backdrop = True
    assert stage.draw().textures > bare
    stage.release(basic, live)
    assert (stage.draw().textures, stage.stats.glass_scopes) == (bare, 0)


def test_without_the_backdrop_scopes_show_ui_and_glass_over_near_black(stage):
    stage.frame.glass.scene_backdrop = False
    scene = stage.shot()
    stage.add(Shape(0, 0, 20, 20, RED), x=10, y=10)
    stage.add(pane(100, 100, dynamic=True))
    stage.add(pane(30, 30, background_color=Color(0, 200, 0)), x=120, y=10)
    stage.add(pane(200, 60, dynamic=True))
    for _ in range(2):
        pixels = stage.shot()[..., :3]
        assert [tuple(pixels[20, x]) for x in (20, 60, 130, 180)] == [
            RED[:3],
            STAND_IN,
            (0, 200, 0),
            STAND_IN,
        ]
        assert (pixels[120:] == scene[120:, :, :3]).all()


def test_the_settings_cap_the_scenes_blur_and_resolution(stage):
    sharp = stage.shot()
    layer = stage.add(pane(*SIZE, blur=16))

    def detail():
        return np.diff(stage.shot()[..., 1]).std()

    details = [detail()]
    for levels in (2, 1, 0):
        stage.frame.glass.scene_blur_levels = levels
        details.append(detail())
    assert details == sorted(set(details))
    assert abs(stage.shot() - sharp).max() <= 1
    stage.frame.glass.scene_resolution = 0.25
    assert detail() < details[-1] / 3
    stage.change(layer, effect=pane(*SIZE, dynamic=True))
    assert abs(stage.shot() - sharp).max() <= 1


def test_a_scope_that_fails_falls_back_alone_and_is_logged_once(stage, monkeypatch, caplog):
    make = pyramid.Canvas

    def only_small(device, width, *rest):
        if width > 200:
            raise LimitError("too large")
        return make(device, width, *rest)

    monkeypatch.setattr(pyramid, "Canvas", only_small)
    wide = stage.add(pane(300, 60, dynamic=True, background_color=Color(0, 200, 0)))
    stage.add(pane(40, 40, dynamic=True, luma_high=0.5, saturation=0), x=20, y=10)
    stage.draw()
    stage.change(wide, x=1)
    pixels = stage.shot()
    assert tuple(pixels[30, 200, :3]) == (0, 200, 0)
    assert abs(pixels[30, 40, :3] - 0.7152 * 100).max() <= 1
    assert len(caplog.records) == 1


@pytest.mark.parametrize("size", [(1, 1), (120, 70), (5000, 3_000_000)])
def test_every_property_at_its_limits_draws_within_its_reach(stage, caplog, size):
    bare = stage.shot()
    layer = stage.add(pane(*size), x=100, y=100)
    for entry in GLASS_PROPERTIES:
        for value in (entry.minimum, entry.maximum) if entry.kind in ("length", "number") else ():
            glass = pane(*size, min(size) / 2, material=GlassMaterial(dynamic=True), **{entry.field: value})
            stage.change(layer, effect=glass)
            pixels, untouched = stage.shot(), max(0, int(100 - pane_reach(glass.material)))
            assert (pixels[..., 3] == 255).all()
            assert (pixels[:untouched] == bare[:untouched]).all()
    assert not caplog.records
