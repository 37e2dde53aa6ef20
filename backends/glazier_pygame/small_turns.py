"""Small sprites at each angle. They come in crowds, as blips and arrows do, and pass the same angles."""

from __future__ import annotations

from glazier.geometry.affine import Affine
from glazier_pygame.sprites import transformed
from glazier_pygame.surface_cache import BoundedCache
from glazier_pygame.surfaces import Sprite

_BUDGET = 4 << 20
_LARGEST = 32
"""In pixels across. A larger sprite has too many angles that look different."""
_PLACES = 4
"""A sprite's middle and its edges are placed to this fraction of a pixel."""
_AROUND = (-2 * _LARGEST, -2 * _LARGEST, 2 * _LARGEST, 2 * _LARGEST)


class SmallTurns:
    """Turning a sprite costs much the same however small it is, so those that are small are kept."""

    def __init__(self) -> None:
        self._kept: BoundedCache[tuple[Sprite, ...]] = BoundedCache(_BUDGET)

    def turned(self, sprite: Sprite, transform: Affine) -> tuple[Sprite, ...] | None:
        """`None` unless it is small and turned. Its Surface must never change."""
        surface, left, top, right, bottom = sprite
        side, stretches = max(right - left, bottom - top, 8), transform.stretches
        if not (transform.b or transform.c) or min(stretches) < 0.5 or side * max(stretches) > _LARGEST + 0.5:
            return None
        middle_x, middle_y, steps = (left + right) / 2, (top + bottom) / 2, side * _PLACES / 2
        x, y = (round(each * _PLACES) for each in transform.apply(middle_x, middle_y))
        a, b, c, d = (round(each * steps) / steps for each in transform[:4])
        rounded = Affine(a, b, c, d, x % _PLACES / _PLACES, y % _PLACES / _PLACES)
        key = surface, rounded
        made = self._kept.recent.get(key)
        if made is None:
            about_middle = Affine(x=-middle_x, y=-middle_y).then(rounded)
            made = self._kept.revive(key) or transformed(sprite, about_middle, _AROUND)
            self._kept.put(key, made, side * side + sum(each[0].get_width() ** 2 for each in made))
        x, y = x // _PLACES, y // _PLACES
        return tuple((each, near + x, high + y, far + x, low + y) for each, near, high, far, low in made)
