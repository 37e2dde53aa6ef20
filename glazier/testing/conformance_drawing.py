"""Checks of a renderer alone. What they expect is worked out here, with none of the engine's rasterising."""

from __future__ import annotations

import math

import numpy as np

from glazier.images.texture import Texture
from glazier.scene.primitives import WHITE, Glyph, GlyphRun, Picture, Ramp, Shadow, Shape
from glazier.testing.conformance_canvas import (
    BLUE,
    EDGE_TOLERANCE,
    GREEN,
    HALF_YELLOW,
    HEIGHT,
    RED,
    WIDTH,
    Canvas,
    X,
    Y,
    box,
    covered,
    distance,
    drawing_check,
    quarters,
)


@drawing_check
def the_target_is_cleared(canvas: Canvas) -> None:
    canvas.check()
    canvas.frame.clear_color = RED
    canvas.paint(RED, 1)
    canvas.check()


@drawing_check
def shapes_blend_in_order(canvas: Canvas) -> None:
    canvas.add(Shape(2, 3, 40, 30, RED), Shape(20, 10, 40, 30, HALF_YELLOW), x=5, y=1)
    canvas.add(Shape(0, 0, 1, 1, WHITE), Shape(9, 9, 0, 20, WHITE), Shape(-9, 50, 999, 999, HALF_YELLOW))
    canvas.paint(RED, box(7, 4, 40, 30))
    canvas.paint(HALF_YELLOW, box(25, 11, 40, 30))
    canvas.paint(WHITE, box(0, 0, 1, 1))
    canvas.paint(HALF_YELLOW, box(0, 50, 99, 99))
    canvas.check()


@drawing_check
def each_corner_has_its_own_radius(canvas: Canvas) -> None:
    radii = (4.0, 25.0, 0.0, 13.5)
    canvas.add(Shape(5, 6, 83, 51, WHITE, radii))
    depth = distance(5, 6, 83, 51, radii)
    canvas.paint(WHITE, covered(depth))
    canvas.allow(abs(depth) < 0.5, EDGE_TOLERANCE)
    canvas.check()


@drawing_check
def a_border_lies_over_the_fill(canvas: Canvas) -> None:
    radii = (12.0, 12.0, 2.0, 0.0)
    canvas.add(Shape(5, 6, 80, 50, BLUE, radii, 4, HALF_YELLOW))
    depth = distance(5, 6, 80, 50, radii)
    canvas.paint(BLUE, depth < 0)
    canvas.paint(HALF_YELLOW, (depth < 0) & (depth > -4))
    canvas.allow((abs(depth) < 0.5) | (abs(depth + 4) < 0.5))
    canvas.check()


@drawing_check
def a_squircle_is_a_superellipse_until_it_is_a_circle(canvas: Canvas) -> None:
    canvas.add(Shape(2, 2, 60, 60, WHITE, (16, 16, 16, 16), squircle=True))
    canvas.add(Shape(64, 2, 30, 30, WHITE, (15, 15, 15, 15), squircle=True))
    extent = 1.528 * 16
    power = -1 / math.log2(1 - 0.2929 / 1.528)
    dx, dy = (abs(X - 32) - 30 + extent).clip(0), (abs(Y - 32) - 30 + extent).clip(0)
    for depth in ((dx**power + dy**power) ** (1 / power) - extent, np.hypot(X - 79, Y - 17) - 15):
        canvas.paint(WHITE, covered(depth))
        canvas.allow(abs(depth) < 0.6, EDGE_TOLERANCE)
    canvas.check()


@drawing_check
def gradients_run_through_their_stops(canvas: Canvas) -> None:
    stops = ((0.0, RED), (0.4, HALF_YELLOW), (1.0, BLUE))
    canvas.add(Shape(2, 4, 44, 56, Ramp(False, (5, 8), (30, 40), stops)))
    canvas.add(Shape(50, 4, 44, 56, Ramp(True, (20, 30), (20, 28), stops)))
    linear, radial = ((X - 7) * 30 + (Y - 12) * 40) / 2500, np.hypot((X - 70) / 20, (Y - 34) / 28)
    for position, x in ((linear, 2), (radial, 50)):
        channels = zip(RED, HALF_YELLOW, BLUE, strict=True)
        canvas.paint(np.dstack([np.interp(position, (0, 0.4, 1), c) for c in channels]), box(x, 4, 44, 56))
    canvas.check()


def _shadow(canvas: Canvas, sigma: float, spread: float, inset: bool) -> None:
    radii = (10.0, 10.0, 3.0, 10.0)
    canvas.add(Shadow(22, 14, 50, 34, radii, (0, 0, 60, 200), 3, 5, sigma, spread, inset))
    depth, moved = distance(22, 14, 50, 34, radii), distance(25, 19, 50, 34, radii)
    step = ((spread + (moved if inset else -moved)) / (4.4 * max(sigma, 0.2)) + 0.5).clip(0, 1)
    canvas.paint((0, 0, 60, 200), step * step * (3 - 2 * step) * covered(depth if inset else -depth))
    canvas.allow(abs(depth) < 0.5, EDGE_TOLERANCE)
    canvas.check()


@drawing_check
def a_shadow_falls_only_outside_its_box(canvas: Canvas) -> None:
    _shadow(canvas, 4, 2, inset=False)


@drawing_check
def a_shadow_may_be_hard(canvas: Canvas) -> None:
    _shadow(canvas, 0, -1, inset=False)


@drawing_check
def an_inset_shadow_falls_only_inside_its_box(canvas: Canvas) -> None:
    _shadow(canvas, 3, 1, inset=True)


@drawing_check
def a_picture_is_upright_and_tinted(canvas: Canvas) -> None:
    texels = np.random.default_rng(0).integers(0, 256, (HEIGHT, WIDTH, 4), np.uint8)
    canvas.add(Picture(9, 7, 50, 40, Texture(texels), (9, 7, 50, 40), (200, 100, 50, 200)))
    color = texels * np.dstack([texels[..., 3:].repeat(3, axis=2) / 255, np.ones((HEIGHT, WIDTH))])
    canvas.paint(color * (200, 100, 50, 200) / 255, box(9, 7, 50, 40))
    canvas.add(Picture(70, 7, 20, 40, Texture.white(), (0, 0, 1, 1), HALF_YELLOW))
    canvas.paint(HALF_YELLOW, box(70, 7, 20, 40))
    canvas.check()


@drawing_check
def a_picture_is_enlarged_bilinearly_or_by_whole_texels(canvas: Canvas) -> None:
    texture = quarters()
    canvas.add(Picture(0, 0, 40, 60, texture, (0, 0, 2, 2)))
    across, down = (X / 20 - 0.5).clip(0, 1)[..., None], (Y / 30 - 0.5).clip(0, 1)[..., None]
    upper, lower = RED * (1 - across) + GREEN * across, BLUE * (1 - across) + WHITE * across
    canvas.paint(upper * (1 - down) + lower * down, box(0, 0, 40, 60))
    canvas.add(Picture(50, 0, 40, 60, texture, (0, 0, 2, 2), nearest=True))
    for color, x, y in ((RED, 50, 0), (GREEN, 70, 0), (BLUE, 50, 30), (WHITE, 70, 30)):
        canvas.paint(color, box(x, y, 20, 30))
    canvas.check()


@drawing_check
def filtering_never_reads_outside_the_source(canvas: Canvas) -> None:
    canvas.add(Picture(2, 2, 50, 50, quarters(4), (4, 0, 4, 4)))
    canvas.add(Picture(60, 2, 8, 8, quarters(64), (0, 64, 64, 64)))
    canvas.paint(GREEN, box(2, 2, 50, 50))
    canvas.paint(BLUE, box(60, 2, 8, 8))
    canvas.check()


@drawing_check
def a_picture_drawn_much_smaller_does_not_alias(canvas: Canvas) -> None:
    lines = np.zeros((256, 256), np.uint8)
    lines[:, ::4] = 240
    canvas.add(Picture(4, 4, 16, 16, Texture(lines), (0, 0, 256, 256)))
    canvas.paint((60, 60, 60, 255), box(4, 4, 16, 16))
    canvas.check()


@drawing_check
def a_picture_repeats_from_its_top_left(canvas: Canvas) -> None:
    # The engine stretches tiles itself for a backend that cannot repeat them.
    if "tiling_sprite" in canvas.frame.capabilities:
        canvas.add(Picture(3, 5, 75, 43, quarters(), (0, 0, 2, 2), nearest=True, tile=(20, 12)))
        quarter = ((X - 3) % 20 > 10) + 2 * ((Y - 5) % 12 > 6)
        canvas.paint(np.array([RED, GREEN, BLUE, WHITE])[quarter], box(3, 5, 75, 43))
    canvas.check()


@drawing_check
def a_picture_may_have_round_corners(canvas: Canvas) -> None:
    radii = (20.0, 0.0, 9.0, 3.0)
    canvas.add(Picture(5, 5, 70, 50, quarters(), (1, 0, 1, 1), radii=radii))
    depth = distance(5, 5, 70, 50, radii)
    canvas.paint(GREEN, covered(depth))
    canvas.allow(abs(depth) < 0.5, EDGE_TOLERANCE)
    canvas.check()


@drawing_check
def a_texture_is_updated_and_released(canvas: Canvas) -> None:
    texture = quarters()
    layer = canvas.add(Picture(5, 5, 20, 20, texture, (0, 0, 1, 1)))
    canvas.draw()
    for color, side in ((GREEN, 2), (BLUE, 300)):
        texture.update(np.full((side, side, 4), color, np.uint8))
        canvas.change(layer, primitives=layer.primitives)
        canvas.paint(color, box(5, 5, 20, 20))
        canvas.check()
    texture.release()
    canvas.change(layer, primitives=layer.primitives)
    canvas.check()


@drawing_check
def glyphs_take_the_runs_colour_unless_they_have_their_own(canvas: Canvas) -> None:
    ramp = (np.arange(7 * 9) * 4).reshape(9, 7)
    plain = Glyph(7, 9, ramp.astype(np.uint8).tobytes())
    colored = Glyph(5, 4, bytes((200, 100, 0, 200)) * 20, is_color=True)
    canvas.add(GlyphRun(10, 20, [(plain, 0, -9), (colored, 9, 0), (plain, 83, 3)], HALF_YELLOW), x=1)
    ink = np.zeros((HEIGHT, WIDTH))
    ink[11:20, 11:18], ink[23:32, 94:] = ramp / 255, ramp[:, :2] / 255
    canvas.paint(HALF_YELLOW, ink)
    canvas.paint((200, 100, 0, 200), box(20, 20, 5, 4) * 128 / 255)
    canvas.check()


@drawing_check
def a_long_stream_of_new_glyphs_spoils_no_old_one(canvas: Canvas) -> None:
    canvas.add(GlyphRun(0, 0, [(Glyph(9, 9, b"\xff" * 81), 0, 0)], RED))
    layer = canvas.add()
    for level in range(255, 55, -5):
        glyphs = [(Glyph(200, 200, bytes([level]) * 40_000), 20 + 200 * at, 20) for at in range(8)]
        canvas.change(layer, primitives=(GlyphRun(0, 0, glyphs, WHITE),))
        canvas.draw()
    canvas.paint(RED, box(0, 0, 9, 9))
    canvas.paint(WHITE, box(20, 20, 200, 200) * 60 / 255)
    canvas.check()
