"""Transforms of the plane."""

from __future__ import annotations

from math import cos, hypot, radians, sin, sqrt
from typing import NamedTuple

from glazier.geometry.rect import Bounds, Pair

_QUARTER_TURNS = ((1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0))
_new = tuple.__new__  # a NamedTuple's own constructor takes three times as long


class Affine(NamedTuple):
    """Takes the point (p, q) to (a p + c q + x, b p + d q + y), like CSS's `matrix()`."""

    a: float = 1.0
    b: float = 0.0
    c: float = 0.0
    d: float = 1.0
    x: float = 0.0
    y: float = 0.0

    @staticmethod
    def about(origin: Pair, degrees: float, scale: Pair) -> Affine:
        """Scales, then turns clockwise, and leaves the origin where it is."""
        if degrees % 90:
            angle = radians(degrees)
            cosine, sine = cos(angle), sin(angle)
        else:
            cosine, sine = _QUARTER_TURNS[int(degrees // 90) % 4]
        (x, y), (across, down) = origin, scale
        a, b, c, d = cosine * across, sine * across, -sine * down, cosine * down
        return _new(Affine, (a, b, c, d, x - a * x - c * y, y - b * x - d * y))

    @property
    def is_shift(self) -> bool:
        """Whether it only moves things."""
        return self[0] == self[3] == 1 and not (self[1] or self[2])

    @property
    def is_upright(self) -> bool:
        """Whether it only moves and evenly scales: no turn, mirror or squeeze."""
        return self.a == self.d > 0 and not (self.b or self.c)

    @property
    def stretches(self) -> Pair:
        """How many times longer it makes a horizontal line, and a vertical one."""
        return hypot(self.a, self.b), hypot(self.c, self.d)

    @property
    def magnification(self) -> float:
        """How many times longer it makes lines, on average."""
        return sqrt(abs(self.a * self.d - self.b * self.c))

    @property
    def linear(self) -> Affine:
        """Without its move, for transforming a distance instead of a point."""
        return Affine(*self[:4])

    def apply(self, p: float, q: float) -> Pair:
        """Where a point goes."""
        a, b, c, d, x, y = self
        return a * p + c * q + x, b * p + d * q + y

    def bounds(self, box: Bounds) -> Bounds:
        """The box around where a finite box goes."""
        (a, b, c, d, x, y), (left, top, right, bottom) = self, box
        across, down = (right - left) / 2, (bottom - top) / 2
        p, q = left + across, top + down
        x, y = a * p + c * q + x, b * p + d * q + y
        across, down = abs(a) * across + abs(c) * down, abs(b) * across + abs(d) * down
        return x - across, y - down, x + across, y + down

    def then(self, outer: Affine) -> Affine:
        """This transform followed by another."""
        a, b, c, d, x, y = self
        e, f, g, h, u, v = outer
        x, y = e * x + g * y + u, f * x + h * y + v
        return _new(Affine, (e * a + g * b, f * a + h * b, e * c + g * d, f * c + h * d, x, y))

    def moved(self, x: float, y: float) -> Affine:
        """This transform followed by a move."""
        a, b, c, d, own_x, own_y = self
        return _new(Affine, (a, b, c, d, own_x + x, own_y + y))

    def inverse(self) -> Affine:
        """The way back. A transform that flattens everything has none, and only its move is undone."""
        a, b, c, d, x, y = self
        area = a * d - b * c
        if not area:
            return Affine(x=-x, y=-y)
        return Affine(
            d / area, -b / area, -c / area, a / area, (c * y - d * x) / area, (b * x - a * y) / area
        )


IDENTITY = Affine()
