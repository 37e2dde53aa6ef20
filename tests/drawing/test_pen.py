"""Figures, checked by the areas and places that geometry gives."""

import math

import numpy as np
import pygame
import pytest

import glazier
from glazier import AssetError, LimitError

PI = math.pi
ZIGZAG = [(50, 50), (150, 50), (150, 150)]
AREAS = [
    (lambda pen: pen.line((20, 20), (120, 20), width=10), 1000 + 25 * PI),
    (lambda pen: pen.line((20, 20), (80, 100), width=10, ends="flat"), 1000),
    (lambda pen: pen.line((20, 20), (80, 100)), 100 + PI / 4),
    (lambda pen: pen.line((20, 20), (200, 260), width=0.3), 90),
    (lambda pen: pen.line((50, 50), (50, 50), width=20), 100 * PI),
    (lambda pen: pen.line((20, 20), (140, 20), width=4, dash=(4, 2)), 320),
    (lambda pen: pen.line((20, 20), (215, 20), width=12, dash=(0, 20), ends="round"), 360 * PI),
    (lambda pen: pen.line((-1e11, -1e11), (1e11, 1e11), width=4), 300 * 4 * math.sqrt(2) - 4),
    (lambda pen: pen.polyline(np.array(ZIGZAG), width=20), 3900 + 125 * PI),
    (lambda pen: pen.polyline([(50, 50), (150, 50), (50, 50)], width=20), 2000 + 100 * PI),
    (lambda pen: pen.polyline(map(pygame.Vector2, ZIGZAG), stroke="#fff8", width=20), 2080 + 66.7 * PI),
    (lambda pen: pen.polygon(ZIGZAG), 5000),
    (lambda pen: pen.polygon([(-1e9, -1e9), (1e9, 1e9), (-1e9, 1e9)]), 45000),
    (lambda pen: pen.circle((100.3, 100.6), 30), 900 * PI),
    (lambda pen: pen.circle((100, 100), 30, stroke="white", width=4), 240 * PI),
    (lambda pen: pen.circle((100, 100), 10, stroke="white", width=60), 1600 * PI),
    (lambda pen: pen.arc((100, 100), 40, 0, 270, fill="white"), 1200 * PI),
    (lambda pen: pen.arc((100, 100), 40, 90, -90, width=4, ends="flat"), 160 * PI),
    (lambda pen: pen.rect(pygame.Rect(10, 10, 40, 20), fill=pygame.Color("white")), 800),
    (lambda pen: pen.rect((50, 30, -40, -20), stroke="white", width=2), 224),
    (lambda pen: pen.rect((-20, -20, 80, 80), radius=20), 3200 + 100 * PI),
    (lambda pen: pen.path("M10 10h80v80h-80zM30 30v40h40v-40z", fill="white"), 4800),
    (lambda pen: pen.curve((10, 10), (40, 10), (70, 10), (110, 10), width=2), 200 + PI),
    (lambda pen: pen.polyline([]), 0),
]  # fmt: skip


def area(pixels):
    return pixels[..., 0].sum() / 255


def box(pixels):
    ys, xs = np.nonzero(pixels.max(axis=2) > 100)
    return xs.min(), ys.min(), xs.max() + 1, ys.max() + 1


def test_figures_cover_what_geometry_says(drawn):
    found = [area(drawn(draw)) for draw, _ in AREAS]
    assert found == pytest.approx([expected for _, expected in AREAS], rel=0.02)


def test_a_line_of_very_many_points_loses_none(drawn):
    xs = np.linspace(10, 390, 30_000)
    points = np.column_stack((xs, np.where(np.arange(len(xs)) % 2, 20, 120)))
    assert drawn(lambda pen: pen.polyline(points))[25:115, 12:388].min() > 250


def test_later_things_cover_earlier_ones_of_any_kind(drawn):
    def draw(pen):
        pen.circle((50, 50), 40, fill="red")
        pen.rect((30, 30, 40, 40), fill="lime")
        pen.circle((200, 50), 10, fill="white")
        pen.circle((50, 50), 10, fill="blue")
        pen.circle((50, 50), 3, fill="#ff000080")

    pixels = drawn(draw)
    assert pixels[50, [20, 35, 43, 200]].tolist() == [[255, 0, 0], [0, 255, 0], [0, 0, 255], [255] * 3]
    assert pixels[50, 50] == pytest.approx((128, 0, 127), abs=2)


def test_gradients_follow_the_transform(drawn):
    def draw(pen):
        fade = pen.linear_gradient((0, 0), (50, 0), ["red", "blue"])
        with pen.transform(translate=(100, 0), rotation=90, scale=2):
            pen.rect((0, 0, 50, 50), fill=fade)
        pen.circle((250, 50), 40, fill=pen.radial_gradient((250, 50), 40, {0.5: "white", 1: "#fff0"}))

    pixels = drawn(draw)
    assert pixels[25, 50] == pytest.approx((190, 0, 65), abs=3)
    assert pixels[50, [260, 280], 0] == pytest.approx((255, 121), abs=4)


def test_transforms_nest_and_end(drawn):
    def draw(pen):
        with pen.transform(translate=(100, 100), rotation=45), pen.transform(scale=(2, 1)):
            pen.rect((0, 0, 20, 40))
        pen.rect((300, 0, 10, 10), fill="blue")

    pixels = drawn(draw)
    assert area(pixels) == pytest.approx(1600, rel=0.01)
    assert pixels[128, 100, 0] == pixels[5, 305, 2] == 255


def test_text_and_pictures_turn(ui, drawn):
    surface = pygame.Surface((2, 1))
    surface.fill("red", (0, 0, 1, 1))
    surface.fill("blue", (1, 0, 1, 1))
    texture, sizes = glazier.Texture(surface), []

    def turned(draw):
        def outer(pen):
            with pen.transform(translate=(100, 20), rotation=90):
                draw(pen)

        return drawn(outer)

    pixels = turned(lambda pen: pen.image(texture, (0, 0, 80, 20)))
    assert pixels[[25, 95], 90].tolist() == [[255, 0, 0], [0, 0, 255]]
    left, top, right, bottom = box(
        turned(lambda pen: (pen.text((0, 0), "MMMM"), sizes.append(pen.text_size("MMMM"))))
    )
    assert bottom - top == pytest.approx(sizes[0][0], abs=4) and right - left < sizes[0][1]


@pytest.mark.parametrize(
    ("inner", "expected"), [((0, 0, 70, 300), 20 * 100), ("M50 50h100L50 150z", 5000), ((0, 0, 0, 0), 0)]
)
def test_clips_nest_and_hold_for_every_kind_of_mark(drawn, inner, expected):
    for fill in (
        lambda pen: pen.circle((100, 100), 200),
        lambda pen: pen.rect((0, 0, 400, 300), radius=8),
        lambda pen: pen.image(glazier.Texture.white(), (0, 0, 400, 300)),
    ):

        def draw(pen, fill=fill):
            with pen.clip((50, 50, 100, 100)), pen.clip(inner):
                fill(pen)

        assert area(drawn(draw)) == pytest.approx(expected, rel=0.01)


def test_a_canvas_is_kept_until_something_that_it_shows_changes(ui, pilot, seen):
    calls, state = [], [1]

    def draw(pen):
        calls.append(pen.size)
        pen.circle((20, 20), 60, fill="accent")

    canvas = ui.root.add(ui.create_canvas(draw, size=(40, 40), redraw_on=lambda: state))
    first = seen()
    assert box(first) == (0, 0, 40, 40)
    canvas.position = (5, 5)
    pilot.advance(0.05)
    assert calls == [(40, 40)]
    state.append(2)
    pilot.advance(0.05)
    assert len(calls) == 2
    canvas.style["--accent"] = "lime"
    assert seen()[20, 20].tolist() == [0, 255, 0] != first[20, 20].tolist()
    canvas.clip = False
    assert box(seen()) == (0, 0, 85, 85)


def test_it_is_sharp_when_scaled(ui, pilot, seen):
    canvas = ui.create_canvas(lambda pen: pen.circle((10, 10), 8, fill="white"), size=(20, 20))
    ui.root.add(canvas).configure(scale=10, transform_origin=(0, 0))
    pilot.advance(0.05)
    row = seen()[100, :, 0]
    assert ((row > 8) & (row < 247)).sum() <= 2 and (row > 128).sum() == 160


def test_a_huge_canvas_shows_whatever_part_is_in_sight(ui, seen):
    def draw(pen):
        pen.line((0, 50), (900_000, 50), stroke="white", width=4)
        pen.circle((800_100, 80), 10, fill="white")

    canvas = ui.root.add(ui.create_canvas(draw, size=(900_000, 100)))
    assert box(seen()) == (0, 48, 400, 52)
    canvas.position = (-800_000, 0)
    assert box(seen()) == (0, 48, 400, 90)


BAD = [
    (lambda pen: pen.polyline([(0, 0), (1, math.nan)]), ValueError, r"Pen.polyline.points\[1\].*nan"),
    (lambda pen: pen.polygon([(0, 0), (1, 1), (2,)]), TypeError, r"Pen.polygon.points\[2\]"),
    (lambda pen: pen.polygon([("0", "1")]), TypeError, r"points\[0\]: expected a number"),
    (lambda pen: pen.polyline(np.zeros((2, 5))), ValueError, r"\(count, 2\), not \(2, 5\)"),
    (lambda pen: pen.line((0, 0), 5), TypeError, "Pen.line.end"),
    (lambda pen: pen.path("M0 0C1 2"), AssetError, "Pen.path.*character 9"),
    (lambda pen: pen.line((0, 0), (9, 9), dash=(0, 0)), ValueError, "Pen.line.dash"),
    (lambda pen: pen.line((0, 0), (900, 0), dash=(1e-6, 1e-6)), LimitError, "dashes"),
    (lambda pen: pen.circle((0, 0), 4, fill="acent"), ValueError, "Pen.circle.fill: .*accent"),
    (lambda pen: pen.rect((0, 0, 4, 4), stroke="#12"), ValueError, "Pen.rect.stroke: "),
    (lambda pen: pen.line((0, 0), (9, 9), stroke=object()), TypeError, "Pen.line.stroke: "),
    (lambda pen: pen.text((0, 0), "a", color="acent"), ValueError, "Pen.text.color: "),
    (lambda pen: pen.radial_gradient((0, 0), 1, ["red", "rde"]), ValueError, "radial_gradient.colors: "),
    (lambda pen: pen.linear_gradient((0, 0), (1, 1), "red"), TypeError, "linear_gradient.colors"),
]


def test_bad_input_names_the_place_and_the_canvas_goes_on(drawn):
    for draw, error, words in BAD:
        with pytest.raises(error, match=words):
            drawn(draw)
    assert area(drawn(lambda pen: pen.rect((0, 0, 10, 10)))) == 100


@pytest.mark.parametrize("width", [0.5, 1, 2, 3])
def test_a_thin_smooth_stroke_is_what_its_outline_would_give(drawn, width):
    def draw(pen, **more):
        pen.curve((10.3, 20), (90, 20), (90, 80), (170, 80.6), width=width, **more)
        pen.path("M20 100q60 40 5 60M100 100l40 13", width=width, **more)

    outlined = drawn(lambda pen: draw(pen, dash=(1e4, 1), ends="round"))
    stroked = drawn(draw)
    assert abs(stroked - outlined).max() < 80 and area(stroked) == pytest.approx(area(outlined), rel=0.01)


def test_crossing_subpaths_of_a_translucent_stroke_cover_once(drawn):
    assert drawn(lambda pen: pen.path("M10 50h80M50 10v80", stroke="#ffffff80", width=2)).max() <= 129
