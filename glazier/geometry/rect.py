"""Pairs and rectangles, with y down."""

from __future__ import annotations

from collections.abc import Iterable
from math import ceil, floor, inf
from typing import Any, NamedTuple, TypeAlias

Pair: TypeAlias = tuple[float, float]
OptionalPair: TypeAlias = tuple[float | None, float | None]
Bounds: TypeAlias = tuple[float, float, float, float]
"""A rectangle by its left, top, right and bottom edges."""
PixelBounds: TypeAlias = tuple[int, int, int, int]
"""`Bounds` on whole pixels."""
Insets: TypeAlias = tuple[float, float, float, float]
"""A length for each side, in CSS's order: top, right, bottom, left."""

ZERO: Pair = (0.0, 0.0)
UNSET: OptionalPair = (None, None)
EVERYWHERE: Bounds = (-inf, -inf, inf, inf)
NOWHERE: Bounds = (inf, inf, -inf, -inf)


class Rect(NamedTuple):
    """A rectangle in points."""

    x: float
    y: float
    width: float
    height: float

    @property
    def center(self) -> Pair:
        """The point in the middle."""
        return self.x + self.width / 2, self.y + self.height / 2

    @staticmethod
    def of(bounds: Bounds) -> Rect:
        """The rectangle with these left, top, right and bottom edges."""
        left, top, right, bottom = bounds
        return Rect(left, top, right - left, bottom - top)


def grown(box: Bounds, by: float) -> Bounds:
    """A box with each edge moved outward."""
    return box[0] - by, box[1] - by, box[2] + by, box[3] + by


def union(boxes: Iterable[Bounds]) -> Bounds:
    """The box around some boxes."""
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def intersection(first: Bounds, second: Bounds) -> Bounds:
    """What two boxes share, which is inside out if they do not meet."""
    (a, b, c, d), (e, f, g, h) = first, second  # four calls of min and max take three times as long
    return e if e > a else a, f if f > b else b, g if g < c else c, h if h < d else d


def area(box: Bounds) -> float:
    """Zero for a box that is inside out."""
    return max(box[2] - box[0], 0) * max(box[3] - box[1], 0)


def has_area(box: Bounds) -> bool:
    """Whether a box is neither empty nor inside out."""
    return box[0] < box[2] and box[1] < box[3]


def meet(first: Bounds, second: Bounds) -> bool:
    """Whether two boxes share any area."""
    return has_area(intersection(first, second))


def overlap(first: PixelBounds, second: PixelBounds) -> PixelBounds | None:
    """What two boxes share, or `None`."""
    shared: Any = intersection(first, second)
    return shared if shared[0] < shared[2] and shared[1] < shared[3] else None


def contains(outer: Bounds, inner: Bounds) -> bool:
    """Whether one box lies wholly within another."""
    return outer[0] <= inner[0] and outer[1] <= inner[1] and outer[2] >= inner[2] and outer[3] >= inner[3]


def shifted(box: PixelBounds, x: int, y: int) -> PixelBounds:
    """A box moved right and down."""
    return box[0] + x, box[1] + y, box[2] + x, box[3] + y


def pixels_around(box: Bounds) -> PixelBounds:
    """The whole pixels that a box touches. An edge that misses a pixel's by a rounding error is on it."""
    return floor(box[0] + 1e-6), floor(box[1] + 1e-6), ceil(box[2] - 1e-6), ceil(box[3] - 1e-6)


def nearest_pixels(box: Bounds) -> PixelBounds:
    """A box with each edge on the nearest pixel's."""
    return floor(box[0] + 0.5), floor(box[1] + 0.5), floor(box[2] + 0.5), floor(box[3] + 0.5)
