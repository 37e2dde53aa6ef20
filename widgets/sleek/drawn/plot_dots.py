"""Reduces very many points to the pixels that dots on them cover."""

from math import ceil

import numpy as np
from numpy.typing import NDArray

from sleek.drawn.plot_axes import Axis
from sleek.drawn.series import Floats

AT_ONCE = 16_000
"""Points. So few stay in the processor's cache from one step to the next, which halves the time."""
FAR = 1e9
_ZEROS = np.zeros(AT_ONCE + 1)
"""numpy's `fmax` is four times quicker against an array than against a number."""


def _placed(values: Floats, axis: Axis) -> Floats:
    """In cells, from 0 to the axis's end. What is missing goes to 0."""
    cells = values - axis.low
    cells *= axis.rate
    return _held(cells, axis)


def _held(cells: Floats, axis: Axis) -> Floats:
    cells.clip(0, axis.end - 1, out=cells)
    return np.fmax(cells, _ZEROS[: len(cells)], out=cells)


class Dots:
    """The pixels on which a dot is centred. The axes are in pixels, from the top left of the area."""

    def __init__(self, across: Axis, up: Axis, radius: float) -> None:
        self._radius, self._reach = radius, ceil(radius + 0.5) - 1
        # The outermost cells are too far away to show, and take every point that is outside or missing.
        margin = self._reach + 1
        self._x, self._y = (
            Axis(axis.to_value(-margin), axis.to_value(pixels + margin), 0, pixels + 2 * margin)
            for axis, pixels in ((across, across.end), (up, up.start))
        )
        self._hits = np.zeros((int(self._y.end), int(self._x.end)), np.uint8)

    def scatter(self, xs: Floats, ys: Floats) -> None:
        """A dot on each point. The xs are in order, so it is enough to find where each column begins."""
        columns = np.arange(1, self._x.end, dtype=np.int32)
        cuts = xs.searchsorted(self._x.to_value(columns.astype(np.float64)))
        for first in range(cuts[0], cuts[-1], AT_ONCE):
            within = cuts.clip(first, first + AT_ONCE)
            rows = _placed(ys[first : within[-1]], self._y).astype(np.int32)
            self._mark(columns[:-1].repeat(within[1:] - within[:-1]), rows)

    def trace(self, xs: Floats, ys: Floats) -> None:
        """A dot on each point, and all along the way to the next."""
        found = []
        for first in range(0, len(xs), AT_ONCE):
            part = slice(first, first + AT_ONCE + 1)
            x, y = _placed(xs[part], self._x).astype(np.int32), _placed(ys[part], self._y).astype(np.int32)
            self._mark(x, y)
            found.append(first + ((abs(x[1:] - x[:-1]) | abs(y[1:] - y[:-1])) > 1).nonzero()[0])
        leaps = np.concatenate(found)
        for first in range(0, len(leaps), AT_ONCE):
            starts = leaps[first : first + AT_ONCE]
            ends = [(self._x.to_points(xs[at]), self._y.to_points(ys[at])) for at in (starts, starts + 1)]
            self._join(np.concatenate(ends).clip(-FAR, FAR))

    def coverage(self) -> NDArray[np.uint8]:
        """How much of each pixel is covered, by how far its nearest dot is."""
        margin = self._reach + 1
        kind = np.min_scalar_type(2 * margin**2).type
        squares = (1 - self._hits).astype(kind, copy=False) * kind(margin**2)
        for _ in "yx":
            length = len(squares) - 2 * margin
            nearest = squares[margin:][:length].copy("K")
            for step in range(1, margin):
                either = np.minimum(squares[margin - step :][:length], squares[margin + step :][:length])
                either += step**2
                np.minimum(nearest, either, out=nearest)
            squares = nearest.T
        shares = (self._radius + 0.5 - np.sqrt(np.arange(margin**2 + 1))).clip(0, 1)
        covered: NDArray[np.uint8] = (shares * 255).astype(np.uint8).take(squares)
        return covered

    def _mark(self, columns: NDArray[np.int32], rows: NDArray[np.int32]) -> None:
        self._hits.ravel()[(rows * self._hits.shape[1] + columns).astype(np.intp)] = 1

    def _join(self, segments: Floats) -> None:
        """Halve each (x, y, far x, far y) that may be in sight, until its ends are neighbours."""
        corner, waiting = np.array([[self._x.end], [self._y.end]]), [segments]
        while waiting:
            segments = waiting.pop()
            low, high = np.minimum(segments[:2], segments[2:]), np.maximum(segments[:2], segments[2:])
            is_open = ((high > 0) & (low < corner)).all(axis=0) & (high - low > 1).any(axis=0)
            if is_open.any():
                starts, ends = segments.compress(is_open, axis=1).reshape(2, 2, -1)
                x, y = middles = (starts + ends) / 2
                halves = [np.concatenate((starts, middles)), np.concatenate((middles, ends))]
                waiting += halves if 2 * len(x) > AT_ONCE else [np.hstack(halves)]
                self._mark(_held(x, self._x).astype(np.int32), _held(y, self._y).astype(np.int32))
