"""The draw order as blits, searchable by area."""

from __future__ import annotations

from collections.abc import Collection

from pygame import Rect

from glazier.paint.frame import Frame, Visual
from glazier_pygame.frost import Frosting
from glazier_pygame.placement import NOWHERE, Placed, leave, place
from glazier_pygame.stamps import Stamps
from glazier_pygame.surfaces import Blit

_GROUP = 32
"""Neighbours in the order are mostly neighbours on screen, so a search looks at groups of them first."""


class DrawList:
    """Follows a frame's order and changes, and says what they damaged."""

    def __init__(self, stamps: Stamps) -> None:
        self.stamps = stamps
        self.frosting = Frosting()
        self.placed: list[Placed] = []
        self._order: list[Visual] = []
        self._boxes: list[list[Rect]] = []
        self._bounds: list[Rect] = []
        self._stale_groups: set[int] | None = None
        """`None` when all are."""

    def update(self, frame: Frame) -> list[Rect]:
        """Take in a frame's changes, and return the rectangles that now look different."""
        damage: list[Rect] = []
        changed = frame.moved | frame.painted
        for space in frame.spaces:
            if space.resources:
                changed |= space.resources
        if frame.order is not self._order:
            self._reorder(frame.order, changed, damage)
        for visual in frame.painted:
            if visual.resources is not None:
                visual.resources.stamps = None
        self.frosting.place(frame, changed, self, damage)
        place(changed, self.stamps, damage)
        self.touch(changed)
        return damage

    def touch(self, visuals: Collection[Visual]) -> None:
        """Note that some visuals' boxes may have changed."""
        if self._stale_groups is not None and len(visuals) * 4 < len(self.placed) + _GROUP:
            self._stale_groups.update(
                [v.resources.index // _GROUP for v in visuals if v.resources is not None]
            )
        else:
            self._stale_groups = None

    def _reorder(self, order: list[Visual], changed: dict[Visual, None], damage: list[Rect]) -> None:
        for visual in set(self._order).difference(order):
            placed = visual.resources
            leave(visual, placed)
            visual.resources = None
            if placed.box is not NOWHERE:
                damage.append(placed.box)
        self.placed = []
        highest = -1
        for index, visual in enumerate(order):
            placed = visual.resources
            if placed is None:
                placed = visual.resources = Placed()
                changed[visual] = None
            elif visual not in changed:
                # Of any two that swapped, the one that is now in front is caught here.
                if placed.index > highest:
                    highest = placed.index
                elif placed.box is not NOWHERE:
                    damage.append(placed.box)
            placed.index = index
            self.placed.append(placed)
        self._order = order
        self._stale_groups = None

    def forget(self) -> None:
        """Drop everything, so that the next update starts afresh."""
        for visual in self._order:
            if visual.resources is not None:
                leave(visual, visual.resources)
                visual.resources = None
        self._order, self.placed, self._stale_groups = [], [], None

    def blits(self, area: Rect, start: int = 0, stop: int | None = None) -> list[Blit]:
        """In order, the blits that may touch an area, of the visuals from `start` to before `stop`."""
        self._index()
        blits: list[Blit] = []
        placed, boxes = self.placed, self._boxes
        stop = len(placed) if stop is None else stop
        for group in area.collidelistall(self._bounds):
            first = group * _GROUP
            for index in area.collidelistall(boxes[group]):
                index += first
                if index >= stop:
                    return blits
                if index >= start:
                    blits += placed[index].blits
        return blits

    def crowd(self, area: Rect) -> int:
        """Roughly how many visuals an area holds."""
        self._index()
        return min(len(area.collidelistall(self._bounds)) * _GROUP, len(self.placed))

    def _index(self) -> None:
        stale: Collection[int] | None = self._stale_groups
        if stale is None:
            stale = range(-(-len(self.placed) // _GROUP))
            self._boxes, self._bounds = [[]] * len(stale), [NOWHERE] * len(stale)
        elif not stale:
            return
        for group in stale:
            boxes = self._boxes[group] = [p.box for p in self.placed[group * _GROUP : (group + 1) * _GROUP]]
            shown = [box for box in boxes if box is not NOWHERE]
            self._bounds[group] = shown[0].unionall(shown) if shown else NOWHERE
        self._stale_groups = set()
