"""Checks of how a renderer places, clips, fades and filters layers. They too use no rasterising of ours."""

from __future__ import annotations

import math
from math import cos, radians, sin, sqrt

import numpy as np
from numpy.typing import NDArray

from glazier.geometry.affine import Affine
from glazier.geometry.color import TRANSPARENT, Color
from glazier.geometry.rect import Pair
from glazier.images.texture import Texture
from glazier.scene.effects import BlendMode, Blur, ColorMatrix, Compositing, DropShadow, GlassPane
from glazier.scene.glass.material import GlassMaterial
from glazier.scene.layer import Clip
from glazier.scene.primitives import SQUARE, WHITE, Glyph, GlyphRun, Picture, Ramp, Shape
from glazier.testing.conformance_canvas import (
    BACKDROP,
    BLACK,
    BLUE,
    EDGE_TOLERANCE,
    GREEN,
    HALF_YELLOW,
    HEIGHT,
    RED,
    WIDTH,
    Canvas,
    Field,
    X,
    Y,
    box,
    covered,
    distance,
    drawing_check,
    quarters,
)


def _near_edge(*edges: float) -> NDArray[np.bool_]:
    """Within a pixel of a rectangle's outline."""
    x, y, width, height = edges
    return abs(distance(x, y, width, height, SQUARE)) < 1.01


def _one_of_each() -> tuple[Shape, Picture, GlyphRun]:
    """A red, a green and a blue band, each 80 by 16, one below the other."""
    return (
        Shape(0, 0, 80, 16, RED),
        Picture(0, 16, 80, 16, quarters(), (1, 0, 1, 1)),
        GlyphRun(0, 32, [(Glyph(80, 16, b"\xff" * 1280), 0, 0)], BLUE),
    )


def _paint_one_of_each(canvas: Canvas, x: float, y: float, coverage: Field | float, scale: float = 1) -> None:
    for at, color in enumerate((RED, GREEN, BLUE)):
        band = (x, y + 16 * at * scale, 80 * scale, 16 * scale)
        canvas.paint(color, box(*band) * coverage)
        if scale != 1:
            canvas.allow(_near_edge(*band))


@drawing_check
def layers_move_swap_hide_and_come_back(canvas: Canvas) -> None:
    red, green = canvas.add(Shape(0, 0, 40, 40, RED)), canvas.add(Shape(0, 0, 40, 40, GREEN), x=20)
    canvas.draw()
    canvas.change(red, x=10, y=10)
    places = {red: (RED, box(10, 10, 40, 40)), green: (GREEN, box(20, 0, 40, 40))}
    for order in ((red, green), (green, red), (red,), (), (red, green)):
        canvas.reorder(*order)
        for layer in order:
            canvas.paint(*places[layer])
        canvas.check()


@drawing_check
def changes_are_taken_in_at_size_zero(canvas: Canvas) -> None:
    layer = canvas.add(Shape(0, 0, 20, 20, RED))
    canvas.draw()
    canvas.change(layer, x=30, primitives=(Shape(0, 0, 20, 20, GREEN),))
    canvas.draw_minimised()
    canvas.paint(GREEN, box(30, 0, 20, 20))
    canvas.check()


@drawing_check
def glass_without_a_backdrop_shows_its_colour(canvas: Canvas) -> None:
    material = GlassMaterial(
        background_color=Color(255, 255, 0, 128), background_global="none", shadow_color=TRANSPARENT
    )
    layer = canvas.add(effect=GlassPane(80, 56, (12, 12, 12, 12), 1.0, material), x=8, y=4)
    depth = distance(8, 4, 80, 56, (12, 12, 12, 12))
    canvas.paint(HALF_YELLOW, depth < 0)
    canvas.allow((depth > -16) & (depth < 2))
    canvas.check()
    canvas.change(layer, opacity=0.0)
    canvas.check()


@drawing_check
def a_clip_cuts_every_primitive_of_the_children_and_none_of_its_own(canvas: Canvas) -> None:
    parent = canvas.add(Shape(0, 0, 9, 9, WHITE), x=2, y=3, clip=Clip(18, 10, 59, 44))
    canvas.add(*_one_of_each(), parent=parent, x=6, y=5)
    canvas.paint(WHITE, box(2, 3, 9, 9))
    _paint_one_of_each(canvas, 8, 8, box(20, 13, 41, 34))
    canvas.check()
    canvas.change(parent, clip=Clip(30, 30, 30, 30), primitives=())
    canvas.check()


@drawing_check
def any_number_of_rounded_clips_multiply(canvas: Canvas) -> None:
    clips = [
        Clip(10, 10, 80, 54, (20, 0, 0, 0)),
        Clip(-20, 10, 76, 50, (0, 20, 0, 0)),
        Clip(0, -9, 76, 50, (0, 0, 22, 0)),
    ]
    parent, coverage = canvas.root, box(0, 0, WIDTH, HEIGHT)
    for clip in clips:
        parent = canvas.add(parent=parent, clip=clip)
        depth = distance(clip.left, clip.top, clip.right - clip.left, clip.bottom - clip.top, clip.radii)
        coverage = coverage * covered(depth)
        canvas.allow(abs(depth) < 0.5, EDGE_TOLERANCE)
    canvas.add(*_one_of_each(), parent=parent, x=8, y=8)
    _paint_one_of_each(canvas, 8, 8, coverage)
    canvas.check()


@drawing_check
def offsets_and_scrolls_add_up(canvas: Canvas) -> None:
    outer = canvas.add()
    inner = canvas.add(parent=outer, x=1, y=2)
    canvas.add(*_one_of_each(), parent=inner, x=3, y=4)
    for x, y, scroll in ((2, 1, (0, 0)), (-10, 0, (0, 0)), (-10, 0, (-7, 5)), (4, 4, (1, 1))):
        canvas.change(outer, x=x, y=y)
        canvas.change(inner, scroll=scroll)
        _paint_one_of_each(canvas, x + 4 - scroll[0], y + 6 - scroll[1], 1.0)
        canvas.check()


@drawing_check
def a_layer_that_keeps_moving_follows_changes_inside_it(canvas: Canvas) -> None:
    for count in (2, 40):
        parent = canvas.add()
        children = [canvas.add(Shape(0, 0, 1, 9, RED), parent=parent, x=at) for at in range(count)]
        for step in range(16):
            color = GREEN if step >= 8 else RED
            canvas.change(parent, x=step, y=step)
            if step == 8:
                canvas.change(children[1], primitives=(Shape(0, 0, 1, 9, color),))
            canvas.paint(RED, box(step, step, count, 9))
            canvas.paint(color, box(step + 1, step, 1, 9))
            canvas.check()
        canvas.reorder()


@drawing_check
def opacity_fades_a_layer_as_one_picture(canvas: Canvas) -> None:
    parent = canvas.add(Shape(10, 0, 20, 60, WHITE))
    child = canvas.add(Shape(40, 0, 9, 9, BLACK), *_one_of_each(), parent=parent)
    for outer, inner in ((0.5, 1.0), (0.0, 1.0), (1.0, 0.5), (0.8, 0.5), (1.0, 1.0)):
        canvas.change(parent, opacity=outer)
        canvas.change(child, opacity=inner)
        bands = sum(
            np.multiply.outer(box(0, 16 * at, 80, 16), each) for at, each in enumerate((RED, GREEN, BLUE))
        )
        under = np.multiply.outer(box(10, 0, 20, 60) * (1 - inner * box(0, 0, 80, 48)), WHITE)
        canvas.paint(bands * inner + under, outer)
        canvas.check()


@drawing_check
def a_group_larger_than_the_target_follows_the_view(canvas: Canvas) -> None:
    group = canvas.add(Shape(0, 0, 3000, 3000, RED), Shape(1500, 1500, 20, 20, GREEN), opacity=0.5)
    for at in (0, 1480, 1490):
        canvas.change(group, x=-at, y=-at)
        spot = box(1500 - at, 1500 - at, 20, 20)
        canvas.paint(np.multiply.outer(1 - spot, RED) + np.multiply.outer(spot, GREEN), 0.5)
        canvas.check()


@drawing_check
def scales_multiply(canvas: Canvas) -> None:
    parent = canvas.add(x=6, y=2, transform=Affine(a=2, d=2), reads_backdrop=True)
    layer = canvas.add(*_one_of_each(), parent=parent, x=3, y=1)
    for scale in (0.25, 0.625, 0.5):
        canvas.change(layer, transform=Affine(a=scale, d=scale))
        _paint_one_of_each(canvas, 12, 4, 1.0, 2 * scale)
        canvas.check()


def _paint_turned(canvas: Canvas, degrees: float, scale: Pair, clip: Clip | None) -> None:
    """`_one_of_each`, scaled and then turned about its middle, which is the canvas's."""
    cosine, sine = cos(radians(degrees)), sin(radians(degrees))
    across, down = (X - 48) * cosine + (Y - 32) * sine, (Y - 32) * cosine - (X - 48) * sine
    across, down, blur = across / scale[0] + 40, down / scale[1] + 24, 1.5 / min(*map(abs, scale), 1)
    left, top, right, bottom = (0, 0, 80, 48) if clip is None else clip[:4]
    depth = np.maximum(np.maximum(left - across, across - right), np.maximum(top - down, down - bottom))
    canvas.paint(np.array([RED, GREEN, BLUE])[(down // 16).clip(0, 2).astype(int)], depth < 0)
    if degrees % 90 or {*map(abs, scale)} != {1}:
        canvas.allow((abs(depth) < blur) | (depth < 0) & (abs(abs(down - 24) - 8) < blur))


@drawing_check
def a_layer_turns_mirrors_and_squeezes_with_its_children_and_clip(canvas: Canvas) -> None:
    parent = canvas.add(x=8, y=8)
    canvas.add(*_one_of_each(), parent=parent)
    for reads_backdrop, clip in ((False, None), (False, Clip(10, 5, 60, 40)), (True, Clip(10, 5, 60, 40))):
        for degrees, scale in (
            (30, (1, 1)),
            (90, (1, 1)),
            (0, (-1, 1)),
            (0, (1, -1)),
            (0, (0.3, 1)),
            (-50, (0.5, -1)),
        ):
            transform = Affine.about((40, 24), degrees, scale)
            canvas.change(parent, transform=transform, clip=clip, reads_backdrop=reads_backdrop)
            _paint_turned(canvas, degrees, scale, clip)
            canvas.check()


@drawing_check
def a_slow_turn_or_stretch_moves_edges_by_parts_of_a_pixel(canvas: Canvas) -> None:
    layer = canvas.add(Shape(0, 0, 56, 40, WHITE), x=20, y=12)
    for degrees, scale in ((0.2, 1), (0.4, 1), (0.6, -1), (7, 1), (0, 1.005), (0, 1.01), (0, -1.015)):
        transform = Affine.about((28, 90), degrees, (scale, 1))
        canvas.change(layer, transform=transform)
        a, b, c, d, x, y = transform.moved(20, 12).inverse()
        across, down = abs(a * X + c * Y + x - 28) - 28, abs(b * X + d * Y + y - 20) - 20
        canvas.paint(WHITE, covered(across) * covered(down))
        canvas.allow(abs(np.maximum(across, down)) < 1, EDGE_TOLERANCE)
        canvas.allow((across > -1) & (down > -1))
        canvas.check()


@drawing_check
def the_slices_of_a_turned_sprite_leave_no_seam(canvas: Canvas) -> None:
    texture = quarters()
    slices = [Picture(x, y, 100, 100, texture, (1, 0, 1, 1)) for x in (-100, 0) for y in (-100, 0)]
    canvas.add(*slices, x=48, y=32, transform=Affine.about((0, 0), 20, (1, 1)))
    canvas.paint(GREEN, 1)
    canvas.check()


@drawing_check
def colour_filters_apply_in_order(canvas: Canvas) -> None:
    swap = ColorMatrix((0, 0, 1, 0), (2, 0, 0, 0), (0, 0, 0, 0.25))
    dim = ColorMatrix((1, 0, 0, 0), (0, 0.5, 0, 0), (0, 0, 1, 0))
    layer = canvas.add(Shape(5, 5, 40, 40, (100, 0, 20, 128)), effect=Compositing((swap, dim)))
    canvas.paint((20, 64, 32, 128), box(5, 5, 40, 40))
    canvas.check()
    canvas.change(layer, effect=None)
    canvas.paint((100, 0, 20, 128), box(5, 5, 40, 40))
    canvas.check()


def _blurred_box(x: float, y: float, width: float, height: float, sigma: float) -> Field:
    def between(at: Field, start: float, length: float) -> Field:
        rise = np.vectorize(math.erf)
        steps = rise((at - start) / sigma / sqrt(2)) - rise((at - start - length) / sigma / sqrt(2))
        return np.asarray(steps / 2)

    return between(X, x, width) * between(Y, y, height)


@drawing_check
def a_blur_is_a_gaussian_and_a_drop_shadow_lies_under(canvas: Canvas) -> None:
    layer = canvas.add(Shape(20, 14, 50, 30, WHITE), effect=Compositing((Blur(3),)))
    canvas.paint(WHITE, _blurred_box(20, 14, 50, 30, 3))
    canvas.allow(True, 6)
    canvas.check()
    canvas.change(layer, effect=Compositing((DropShadow(7, -4, 2, (200, 0, 0, 200)),)))
    canvas.paint((200, 0, 0, 200), _blurred_box(27, 10, 50, 30, 2))
    canvas.paint(WHITE, box(20, 14, 50, 30))
    canvas.allow(True, 6)
    canvas.check()


@drawing_check
def a_mask_multiplies_by_its_alpha_and_leaves_nothing_outside(canvas: Canvas) -> None:
    ramp = Shape(10, 8, 60, 40, Ramp(False, (0, 0), (60, 0), ((0.0, BLACK), (1.0, (0, 0, 0, 0)))))
    layer = canvas.add(Shape(0, 0, 90, 60, GREEN), effect=Compositing(mask=ramp))
    canvas.paint(GREEN, box(10, 8, 60, 40) * (70 - X) / 60)
    canvas.check()
    holes = Texture(np.array([[(9, 9, 9, 255), (0, 0, 0, 0)]], np.uint8))
    canvas.change(layer, effect=Compositing(mask=Picture(10, 8, 60, 40, holes, (0, 0, 2, 1), nearest=True)))
    canvas.paint(GREEN, box(10, 8, 30, 40))
    canvas.check()


@drawing_check
def blend_modes_meet_what_is_behind_unless_a_group_is_between(canvas: Canvas) -> None:
    color, area = np.array((100, 60, 20, 200)), box(5, 5, 40, 40)
    parent = canvas.add(Shape(0, 0, 20, 64, (200, 200, 0, 255)), reads_backdrop=True)
    layer = canvas.add(Shape(5, 5, 40, 40, (100, 60, 20, 200)), parent=parent)
    stripe = np.multiply.outer(box(0, 0, 20, 64), (200, 200, 0, 255))
    for is_isolated in (False, True):
        canvas.change(parent, effect=Compositing() if is_isolated else None, reads_backdrop=not is_isolated)
        under = stripe if is_isolated else np.where(stripe[..., 3:] > 0, stripe, BACKDROP)
        multiplied = color * under / 255 + color * (1 - under[..., 3:] / 255) + under * (1 - 200 / 255)
        modes: dict[BlendMode, Field] = {"plus-lighter": (under + color).clip(0, 255), "multiply": multiplied}
        for mode, result in modes.items():
            canvas.change(layer, effect=Compositing(blend=mode))
            canvas.paint(np.where(area[..., None] > 0, result, under), 1)
            canvas.check()


@drawing_check
def a_pooled_layer_keeps_nothing_of_its_past(canvas: Canvas) -> None:
    parent = canvas.add(opacity=0.5, clip=Clip(0, 0, 20, 20))
    pooled, dropped = (
        canvas.add(*_one_of_each(), parent=parent, opacity=0.5),
        canvas.add(*_one_of_each(), x=9),
    )
    kept = canvas.add(Shape(0, 0, 30, 30, WHITE))
    canvas.draw()
    canvas.change(dropped, x=11, primitives=(Shape(0, 0, 90, 60, RED),))
    canvas.reorder(kept)
    canvas.frame.released += [dropped, parent]
    canvas.draw()
    pooled.reset()
    canvas.change(pooled, x=15, primitives=(Shape(0, 0, 50, 50, HALF_YELLOW),))
    canvas.reorder(kept, pooled)
    canvas.add(Shape(70, 0, 9, 9, BLACK))
    canvas.paint(WHITE, box(0, 0, 30, 30))
    canvas.paint(HALF_YELLOW, box(15, 0, 50, 50))
    canvas.paint(BLACK, box(70, 0, 9, 9))
    canvas.check()


@drawing_check
def glass_turns_with_its_layer(canvas: Canvas) -> None:
    material = GlassMaterial(
        background_color=Color(0, 255, 0), background_global="none", shadow_color=TRANSPARENT, glow=0
    )
    canvas.add(
        effect=GlassPane(60, 20, SQUARE, 1.0, material),
        x=18,
        y=22,
        transform=Affine.about((30, 10), 90, (1, 1)),
    )
    depth = distance(38, 2, 20, 60, SQUARE)
    canvas.paint(GREEN, depth < 0)
    canvas.allow(abs(depth) < 3)
    canvas.check()
