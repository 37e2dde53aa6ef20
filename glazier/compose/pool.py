"""Keeps the layers of destroyed elements, with their backend resources, for the next of the same type."""

from __future__ import annotations

from collections import defaultdict

from glazier.scene.frame import Frame
from glazier.scene.layer import Layer

POOL_SIZE = 2048


class Pool:
    def __init__(self, frame: Frame) -> None:
        self.size = POOL_SIZE
        """The most that are kept of each type."""
        self._frame = frame
        self._stats = frame.stats
        self._spare: defaultdict[type, list[Layer]] = defaultdict(list)

    def claim(self, kind: type) -> Layer:
        stats, spare = self._stats, self._spare[kind]
        if spare:
            stats.pool_hits += 1
            stats.pooled -= 1
            return spare.pop()
        stats.pool_misses += 1
        return Layer()

    def give_back(self, layer: Layer | None, kind: type | None = None) -> None:
        """Without a `kind`, or with enough of those, the renderer is told to free it."""
        if layer is None:
            return
        frame = self._frame
        if layer.effect is not None:
            frame.set_effect(layer, None)
        if layer.clip is not None or layer.scroll != (0, 0):
            frame.clipped[layer] = None
        if layer.children:
            frame.restacked[layer] = None
        layer.reset()
        if kind is not None and len(spare := self._spare[kind]) < self.size:
            spare.append(layer)
            self._stats.pooled += 1
        else:
            frame.released.append(layer)

    def counts(self) -> dict[str, int]:
        """How many are waiting, by element type."""
        return {kind.__name__: len(spare) for kind, spare in self._spare.items() if spare}

    def clear(self) -> None:
        for spare in self._spare.values():
            self._frame.released.extend(spare)
        self._spare.clear()
        self._stats.pooled = 0
