"""Transforms of the plane."""

from __future__ import annotations

from math import cos, hypot, radians, sin, sqrt
from typing import NamedTuple

from glazier.geometry.rect import Bounds, Pair

_QUARTER_TURNS = ((1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0))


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
        quarters, rest = divmod(degrees, 90)
        cosine, sine = (
            (cos(radians(degrees)), sin(radians(degrees))) if rest else _QUARTER_TURNS[int(quarters) % 4]
        )
        a, b, c, d = cosine * scale[0], sine * scale[0], -sine * scale[1], cosine * scale[1]
        x, y = origin
        return Affine(a, b, c, d, x - a * x - c * y, y - b * x - d * y)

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
        a, b, c, d = self[:4]
        across, down = (box[2] - box[0]) / 2, (box[3] - box[1]) / 2
        x, y = self.apply(box[0] + across, box[1] + down)
        across, down = abs(a) * across + abs(c) * down, abs(b) * across + abs(d) * down
        return x - across, y - down, x + across, y + down

    def then(self, outer: Affine) -> Affine:
        """This transform followed by another."""
        a, b, c, d, x, y = self
        e, f, g, h, u, v = outer
        return Affine(
            e * a + g * b, f * a + h * b, e * c + g * d, f * c + h * d, e * x + g * y + u, f * x + h * y + v
        )

    def moved(self, x: float, y: float) -> Affine:
        """This transform followed by a move."""
        return Affine(self.a, self.b, self.c, self.d, self.x + x, self.y + y)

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
