"""Runs Python's collector when pictures pile up.

The collector counts objects, not bytes. A screen that was dropped is a few dozen objects in a cycle, so
beside a large game it would keep its megabytes of pixels for a very long time.
"""

import gc
from weakref import WeakKeyDictionary

from glazier.scene.texture_data import TextureData

_SLACK = 20 << 20
"""Bytes of pixels that may be added before a collection, however few were in use."""
_SMALLEST = 64 << 10
"""Beside a smaller picture, the objects around it are weight enough for the collector to notice."""


class _Scales:
    def __init__(self) -> None:
        self._sizes: WeakKeyDictionary[TextureData, int] = WeakKeyDictionary()
        self._added = 0
        self._in_use = 0
        """Bytes that were alive after the last collection, or the least since."""

    def weigh(self, texture: TextureData) -> None:
        """Count a texture that was just loaded.

        A collection waits until the pixels have doubled, so a game that really needs them all pays for few.
        """
        size = 4 * texture.size[0] * texture.size[1]
        if size < _SMALLEST:
            return
        self._added += max(0, size - self._sizes.get(texture, 0))
        self._sizes[texture] = size
        if self._added < _SLACK / 8:
            return
        self._added, self._in_use = 0, min(self._in_use, self._alive())
        if self._piled_up():
            gc.collect(1)  # young objects only, which is quick however large the game is
        if self._piled_up():
            gc.collect()
            self._in_use = self._alive()

    def _piled_up(self) -> bool:
        return gc.isenabled() and self._alive() - self._in_use > max(_SLACK, self._in_use)

    def _alive(self) -> int:
        held = (key() for key in self._sizes.keyrefs())  # a copy, since other threads may be loading too
        return sum(self._sizes[each] for each in held if each is not None and not each.released)


weigh = _Scales().weigh
