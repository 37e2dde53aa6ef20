"""Keeps the visuals of destroyed elements, with their backend resources, for the next of the same type."""

from collections import defaultdict

from glazier.paint.frame import Frame, Visual

POOL_SIZE = 2048


class Pool:
    def __init__(self, frame: Frame) -> None:
        self.size = POOL_SIZE
        """The most that are kept of each type."""
        self._frame = frame
        self._stats = frame.stats
        self._spare: defaultdict[type, list[Visual]] = defaultdict(list)

    def claim(self, kind: type) -> Visual:
        stats, spare = self._stats, self._spare[kind]
        if spare:
            stats.pool_hits += 1
            stats.pooled -= 1
            return spare.pop()
        stats.pool_misses += 1
        return Visual()

    def give_back(self, kind: type, visual: Visual) -> None:
        spare = self._spare[kind]
        visual.primitives = ()
        if len(spare) < self.size:
            spare.append(visual)
            self._stats.pooled += 1
        else:
            self._frame.released.append(visual)

    def counts(self) -> dict[str, int]:
        """How many are waiting, by element type."""
        return {kind.__name__: len(spare) for kind, spare in self._spare.items() if spare}

    def clear(self) -> None:
        for spare in self._spare.values():
            self._frame.released.extend(spare)
        self._spare.clear()
        self._stats.pooled = 0
