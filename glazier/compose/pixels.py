"""From an element's place in points to a layer's in pixels."""

from __future__ import annotations

from glazier.core.node import Node
from glazier.geometry.affine import IDENTITY, Affine
from glazier.geometry.rect import EVERYWHERE, ZERO, Bounds, Pair
from glazier.layout.coordinates import turn_of

UNSCALED = (1.0, 1.0)
_REBASE_STEP = 32768


def pixel_transform(node: Node, outer: float, density: float) -> tuple[Affine | None, Pair]:
    """From a layer's pixels to its parent's, and a shift in points that is snapped with its place."""
    turn, ratio = turn_of(node) or IDENTITY, outer / density
    a, b, c, d = (value * ratio for value in turn[:4])
    whole = Affine(round(a), round(b), round(c), round(d))
    # Mirrors and quarter turns put pixels on pixels, and so stay sharp.
    if (
        whole.stretches == UNSCALED
        and max(abs(a - whole.a), abs(b - whole.b), abs(c - whole.c), abs(d - whole.d)) < 1e-6
    ):
        return None if whole.is_shift else whole, (turn.x, turn.y)
    return Affine(a, b, c, d, turn.x * outer, turn.y * outer), ZERO


def base_for(view: Bounds, density: float) -> tuple[int, int]:
    """A pixel near the view, to count children's places from: a GPU's floats cannot hold a million rows."""
    if view is EVERYWHERE:
        return 0, 0
    x, y = (int(edge * density / _REBASE_STEP) * _REBASE_STEP for edge in view[:2])
    return x, y
