"""A pen in pixel art."""

import math

import numpy as np
import pytest


def everything(pen):
    pen.circle((30.2, 30), 20)
    pen.rect((60, 10, 40, 30), radius=9)
    pen.curve((10, 60), (50, 60), (50, 100), (90, 100), width=2.3)
    pen.polygon([(110, 10), (150, 20), (120, 50)], fill=pen.linear_gradient((0, 0), (9, 9), ["white"] * 2))
    with pen.clip("M110 60l40 10l-30 30z"):
        pen.rect((100, 50, 60, 60))


@pytest.mark.parametrize("switch", ["pixelated", "low_resolution"])
def test_no_pixel_is_partly_covered(ui, drawn, seen, switch):
    owner, soft = ui.root if switch == "pixelated" else ui, drawn(everything)
    setattr(owner, switch, True)
    hard = seen()
    assert set(np.unique(hard)) == {0, 255} < set(np.unique(soft))
    assert hard.sum() == pytest.approx(soft.sum(), rel=0.03)
    setattr(owner, switch, False)
    assert np.array_equal(seen(), soft)


@pytest.mark.parametrize("width", [0.2, 1])
def test_a_thin_line_is_one_pixel_in_each_column_however_it_slopes_and_bends(ui, drawn, width):
    ui.root.pixelated = True
    slopes = [0, 0.1, -1, 1, 0, 0.5, -0.93, 0, math.tan(0.4)]
    corners = np.column_stack((10 + 20 * np.arange(10), 100 + 20 * np.cumsum([0, *slopes])))
    lit = drawn(lambda pen: pen.polyline(corners, width=width))[..., 0] > 0
    heights = lit[:, 10:190].sum(axis=0).reshape(9, 20)
    assert (heights[:, 1:-1] == 1).all() and set(heights.flat) <= {1, 2}


def test_dots_are_not_lost_between_pixels(ui, drawn):
    ui.root.pixelated = True
    assert (
        np.count_nonzero(drawn(lambda pen: pen.line((9, 9), (40, 9), dash=(0, 3), ends="round"))[..., 0])
        == 11
    )


@pytest.mark.parametrize("center", [20, 20.5])
def test_a_circle_is_alike_on_all_sides(ui, drawn, center):
    ui.root.pixelated = True
    side = int(2 * center)
    for radius in (2, 5):
        ring = drawn(lambda pen, r=radius: pen.circle((center, center), r, stroke="white"))[:side, :side, 0]
        assert ring.any() and np.array_equal(ring, ring[::-1]) and np.array_equal(ring, ring.T)


@pytest.mark.parametrize(
    "figure",
    [
        lambda pen: pen.polygon([(10, 10), (30, 10), (30, 20), (10, 20)], stroke="white"),
        lambda pen: pen.line((10, 10), (30, 10), width=3),
        lambda pen: pen.line((10, 10), (31, 10), width=3, dash=(0, 6), ends="round"),
    ],
)
def test_corners_and_ends_at_whole_coordinates_are_all_alike(ui, drawn, figure):
    ui.root.pixelated = True
    lit = drawn(figure)[..., 0] > 0
    lit = lit[lit.any(axis=1)][:, lit.any(axis=0)]
    assert np.array_equal(lit, lit[::-1]) and np.array_equal(lit, lit[:, ::-1])
