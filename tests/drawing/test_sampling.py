"""The software sampler, against bilinear interpolation written out in floats."""

import numpy as np
import pytest

from glazier.geometry.affine import Affine
from glazier.raster.sampling import sample


def interpolated(pixels, to_source, size):
    ys, xs = np.mgrid[: size[1], : size[0]] + 0.5
    rows, columns = pixels.shape[:2]
    u, v = (place - 0.5 for place in to_source.apply(xs, ys))
    total = np.zeros((*xs.shape, 4))
    for column in (np.floor(u), np.floor(u) + 1):
        for row in (np.floor(v), np.floor(v) + 1):
            is_inside = (column >= 0) & (column < columns) & (row >= 0) & (row < rows)
            texels = pixels[row.astype(int).clip(0, rows - 1), column.astype(int).clip(0, columns - 1)]
            total += texels * ((1 - abs(u - column)) * (1 - abs(v - row)) * is_inside)[..., None]
    return total


@pytest.mark.parametrize("degrees", [0, 1e-7, 0.3, 45, 90, 133, 180, 270.5])
def test_any_turn_stretch_and_mirror_is_bilinear(degrees):
    random = np.random.default_rng(7)
    for side in (*[40] * 12, 320):
        whole = random.integers(0, 256, (side, side, 4), np.uint8)
        pixels = whole[: random.integers(1, side), : random.integers(1, side)] if side < 100 else whole
        scale = random.uniform(0.5, 3, 2) * random.choice((-1, 1), 2)
        turn = Affine.about(random.uniform(0, side, 2).tolist(), degrees, scale.tolist())
        size = random.integers(1, 60, 2).tolist() if side < 100 else (300, 260)
        found = sample(pixels, turn.inverse(), size)
        assert abs(found - interpolated(pixels, turn.inverse(), size)).max() < 4


@pytest.mark.parametrize("degrees", [0, 17])
def test_white_stays_white_to_its_very_edge_and_opaque_inside(degrees):
    to_source = Affine.about((20, 20), degrees, (0.93, 0.93)).moved(-10.3, -10.6)
    found = sample(np.full((20, 20, 4), 255, np.uint8), to_source, (40, 40))
    assert (found == found[:, :, 3:]).all()
    assert (found[15:25, 15:25] == 255).all() and not found[0].any()
