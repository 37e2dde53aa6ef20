"""From an element's place in points to a layer's in pixels."""

from __future__ import annotations

from glazier.geometry.affine import IDENTITY, Affine
from glazier.geometry.rect import EVERYWHERE, ZERO, Bounds, Pair

UNSCALED = (1.0, 1.0)
_EXACT = 1e-6
_REBASE_STEP = 32768


def pixel_transform(turn: Affine | None, outer: float, density: float) -> tuple[Affine | None, Pair]:
    """From a layer's pixels to its parent's, and a shift in points that is snapped with its place."""
    a, b, c, d, x, y = turn or IDENTITY
    ratio = outer / density
    a, b, c, d = a * ratio, b * ratio, c * ratio, d * ratio
    # Mirrors and quarter turns put pixels on pixels, and so stay sharp.
    if abs(a * b) < _EXACT:
        whole = Affine(round(a), round(b), round(c), round(d))
        error = max(abs(a - whole.a), abs(b - whole.b), abs(c - whole.c), abs(d - whole.d))
        if whole.stretches == UNSCALED and error < _EXACT:
            return None if whole.is_shift else whole, (x, y)
    return Affine(a, b, c, d, x * outer, y * outer), ZERO


def base_for(view: Bounds, density: float) -> tuple[int, int]:
    """A pixel near the view, to count children's places from: a GPU's floats cannot hold a million rows."""
    if view is EVERYWHERE:
        return 0, 0
    x, y = (int(edge * density / _REBASE_STEP) * _REBASE_STEP for edge in view[:2])
    return x, y
