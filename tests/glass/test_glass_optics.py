"""Blur, refraction and outline, measured on rendered pixels."""

import math

import numpy as np
import pytest

from gl.stage import Stage, noise
from glass.glass_stage import busy_picture, decibels, gaussian, pane
from glazier.geometry.color import Color
from glazier.images.texture import Texture
from glazier.scene.glass.material import GlassMaterial

SOLID = {"background_global": "none", "background_color": Color(255, 255, 255)}


@pytest.mark.parametrize("scale", [1, 2])
def test_a_blurred_edge_spreads_by_sigma(scale):
    width = 640
    edge = np.zeros((8, width), np.uint8)
    edge[:, 317:] = 255
    with Stage.open("moderngl", (width, 8)) as stage:
        stage.add_scene(edge)
        layer = stage.add(pane(width, 8))
        for sigma in (2, 2.7, 3, 4, 5, 6, 8, 11, 16, 23, 32):
            stage.change(layer, effect=pane(width, 8, density=scale, blur=sigma, dynamic=sigma % 2 == 0))
            slope = np.diff(stage.shot()[..., 1].mean(axis=0))
            places = np.arange(len(slope)) - 316
            near = abs(places) < 4.5 * sigma * scale
            spread = math.sqrt((slope * places**2)[near].sum() / slope[near].sum())
            assert spread == pytest.approx(sigma * scale, rel=0.1)


@pytest.mark.parametrize("sigma", [4, 4.8, 6, 7, 8, 10, 12, 14, 16, 20, 24, 32])
def test_the_blur_is_a_gaussian(sigma):
    picture = busy_picture(400, 320)
    with Stage.open("moderngl", (400, 320)) as stage:
        stage.add_scene(picture)
        stage.add(pane(200, 120, blur=sigma), x=100, y=100)
        inside = np.s_[100:220, 100:300]
        assert decibels(stage.shot()[inside], gaussian(picture, sigma)[inside]) >= 45


def test_the_windows_edge_repeats_outward():
    with Stage.open("moderngl", (150, 101)) as stage:
        stage.add_scene(np.full((101, 150), 200, np.uint8))
        stage.add(pane(300, 300, blur=20), x=-50, y=-50)
        assert abs(stage.shot()[..., :3] - 200).max() <= 1


def snell_throw(depth, bevel, thickness, index):
    incidence = math.asin(0.985 * max(1 - depth / bevel, 0) ** 1.5)
    return thickness * math.tan(incidence - math.asin(math.sin(incidence) / index))


def ramp_of(width, height):
    """Grey that rises two steps a pixel from the left, so that a colour says where it was read."""
    return np.tile((2 * np.arange(width)).clip(0, 255).astype(np.uint8), (height, 1))


@pytest.mark.parametrize("index", [1.2, 1.5, 2.0])
def test_the_bevel_bends_each_colour_by_snells_law(index):
    with Stage.open("moderngl", (200, 160)) as stage:
        stage.add_scene(ramp_of(200, 160))
        stage.add(pane(160, 140, thickness=40, refractive_index=index, dispersion=0.1), x=20, y=10)
        seen = stage.shot()[70:90].mean(axis=0) / 2
    for depth in range(30):
        for channel, shift in enumerate((-0.1, 0, 0.1)):
            throw = snell_throw(depth + 0.5, 20, 40, index + shift)
            assert seen[20 + depth, channel] == pytest.approx(20 + depth + throw, abs=0.6)


def test_art_is_bent_a_tenth_as_far():
    art = Texture(np.tile((8 * np.arange(160)).clip(0, 255).astype(np.uint8), (140, 1)))
    with Stage.open("moderngl", (200, 160)) as stage:
        stage.add(pane(160, 140, thickness=40, background=art), x=20, y=10)
        seen = stage.shot()[80, :, 1] / 8
    for depth in range(26):
        assert seen[20 + depth] == pytest.approx(depth + snell_throw(depth + 0.5, 20, 40, 1.5) / 10, abs=0.2)


def test_zoom_magnifies_about_the_centre():
    with Stage.open("moderngl", (120, 60)) as stage:
        stage.add_scene(ramp_of(120, 60))
        stage.add(pane(100, 60, zoom=2), x=10)
        assert abs(stage.shot()[30, 20:100, 0] / 2 - (59.5 + (np.arange(20, 100) - 59.5) / 2)).max() <= 0.6


def test_melted_lenses_each_magnify_about_their_own_centre():
    with Stage.open("moderngl", (128, 60)) as stage:
        stage.add_scene(ramp_of(128, 60))
        for x in (0, 66):
            stage.add(pane(61, 60, 30, zoom=2, merge=20), x=x)
        assert tuple(stage.shot()[30, (30, 96), 0]) == pytest.approx((60, 192), abs=1)


def radial_errors(pixels, centre, radius):
    """How far the outline is from a circle, at each pixel that it crosses."""
    cover = pixels[..., 0] / 255
    y, x = np.nonzero((cover > 0.05) & (cover < 0.95))
    left_of_centre = (x < centre[0]) & (y < centre[1])
    errors = np.hypot(x + 0.5 - centre[0], y + 0.5 - centre[1]) + cover[y, x] - 0.5 - radius
    assert left_of_centre.sum() > radius / 2
    return abs(errors[left_of_centre])


@pytest.mark.parametrize(
    ("size", "radius", "circular"), [((100, 100), 50, True), ((220, 80), 40, True), ((300, 260), 80, False)]
)
def test_circles_and_capsules_are_circular_and_panels_are_not(backend, size, radius, circular):
    with Stage.open(backend, (320, 280)) as stage:
        stage.add(pane(*size, radius, **SOLID), x=10, y=10)
        errors = radial_errors(stage.shot(), (10 + radius, 10 + radius), radius)
    assert errors.max() < 0.1 if circular else errors.max() > 0.5


@pytest.mark.parametrize("library", ["pyglet", "moderngl"])
def test_siblings_melt_together_and_keep_their_tints(library):
    def bridge(gap, merge, strangers=False):
        with Stage.open(library, (200, 80)) as stage:
            stage.add(pane(60, 60, 30, merge=merge, tint=Color(255, 0, 0), **SOLID), x=10, y=10)
            second = pane(60, 60, 30, merge=merge, tint=Color(0, 0, 255), **SOLID)
            stage.add(second, x=70 + gap, y=10, parent=stage.add() if strangers else None)
            row = stage.shot()[40, :, :3]
        assert (tuple(row[30]), tuple(row[110 + gap])) == ((255, 0, 0), (0, 0, 255))
        return row[70 + gap // 2].sum() > 200

    # The smooth minimum closes a gap of up to half its width.
    assert bridge(13, 30)
    assert not any((bridge(18, 30), bridge(8, 0), bridge(8, 30, strangers=True)))


def test_the_rim_is_lit_from_the_top_left_and_the_shadow_falls_below(backend):
    with Stage.open(backend, (160, 160)) as stage:
        stage.frame.clear_color = (128, 128, 128, 255)
        stage.add(pane(100, 100, 50, material=GlassMaterial(reflection=0)), x=30, y=30)
        grey = stage.shot()[..., 1]
    near, far, grazed = grey[43:47, 43:47].max(), grey[113:117, 113:117].max(), grey[45, 114]
    assert near > far > grazed + 40
    assert grey[136, 80] < grey[24, 80] < 128 == grey[0, 0]


def test_the_edge_mirrors_what_lies_outside_it():
    scene = np.zeros((100, 140, 3), np.uint8)
    scene[:, :27, 0] = 255
    with Stage.open("moderngl", (140, 100)) as stage:
        stage.add_scene(scene)
        stage.add(pane(80, 80, reflection=0.25, thickness=20), x=30, y=10)
        red = stage.shot()[50, :, 0]
    assert red[30] == pytest.approx(62, abs=3)
    assert red[30] > red[32] > red[35] == red[109] == 0


def test_the_parts_of_a_large_pane_join_without_a_seam():
    with Stage.open("moderngl", (320, 280)) as stage:
        stage.frame.clear_color = (200, 200, 200, 255)
        stage.add(pane(240, 200, 40, material=GlassMaterial()), x=40, y=30)
        grey = stage.shot()[..., 1]
        assert stage.stats.draw_calls >= 3
    assert abs(np.diff(grey[130, 47:273])).max() <= 3
    assert abs(np.diff(grey[232:, 160])).max() <= 2


@pytest.mark.parametrize("sigma", [0.8, 5, 18])
@pytest.mark.parametrize("dynamic", [False, True])
def test_a_sliding_pane_neither_drags_its_backdrop_nor_shimmers(sigma, dynamic):
    with Stage.open("moderngl", (420, 200)) as stage:
        stage.add_scene(noise(200, 420, 3) // 128 * 255)
        layer = stage.add(pane(130, 90, blur=sigma, dynamic=dynamic), x=100, y=40)
        first = stage.shot()[65:125, 175:225]
        for step in range(1, 72, 5):
            stage.change(layer, x=100 + step, y=40 + step // 4)
            assert abs(stage.shot()[65:125, 175:225] - first).max() <= 1
