"""The frame as a list of blits, searchable by area. A layer that is one picture is one entry."""

from __future__ import annotations

from collections.abc import Collection
from itertools import compress, count
from operator import attrgetter

from pygame import Rect

from glazier.scene.frame import Frame, layer_count
from glazier.scene.layer import Layer
from glazier.scene.stats import Stats
from glazier_pygame.flattening import Flattener
from glazier_pygame.frost import Frosting
from glazier_pygame.pictures import NOWHERE, Drawn, Pictures
from glazier_pygame.placement import place, shift
from glazier_pygame.surface_cache import SurfaceCache
from glazier_pygame.surfaces import Blit

_GROUP = 32
"""Neighbours in the order are mostly neighbours on screen, so a search looks at groups of them first."""
_RESOURCES, _IS_WHOLE, _BOX = attrgetter("resources"), attrgetter("resources.is_whole"), attrgetter("box")


class DrawList:
    """Follows a frame's order and changes, and says what they damaged."""

    def __init__(self, stats: Stats) -> None:
        self.pictures = Pictures(SurfaceCache(stats), stats)
        self.frosting = Frosting()
        self.placed: list[Drawn] = []
        self._flattener = Flattener()
        self._order: list[Layer] = []
        self._boxes: list[list[Rect]] = []
        self._bounds: list[Rect] = []
        self._stale_groups: set[int] | None = None
        """`None` when all are."""
        self._is_crowded = False
        """Whether most layers changed in the last update."""

    def update(self, frame: Frame) -> list[Rect]:
        """Take in a frame's changes, and return the rectangles that now look different."""
        damage: list[Rect] = []
        changed = frame.moved | frame.painted
        reordered = frame.order is not self._order
        if reordered:
            self._adopt(frame, changed)
        self._flattener.follow(frame, changed)
        if reordered or self._flattener.flipped:
            self._list(frame.order, changed, damage)
        self.frosting.place(frame, changed, self, damage)
        self._is_crowded = len(changed) > _GROUP and len(changed) * 2 > len(self.placed)
        if self._is_crowded:
            place(shift(changed), self.pictures, [])
            damage = [Rect((0, 0), frame.size)]
        else:
            place(changed, self.pictures, damage)
            if reordered:  # a new element often takes the very place of an old one
                damage = list({(*rect,): rect for rect in damage}.values())
        self.touch(changed)
        return damage

    def touch(self, layers: Collection[Layer]) -> None:
        """Note that some layers' boxes may have changed."""
        if self._stale_groups is not None and len(layers) * 4 < len(self.placed) + _GROUP:
            self._stale_groups.update(
                [
                    v.resources.index // _GROUP
                    for v in layers
                    if v.resources is not None and v.resources.index >= 0
                ]
            )
        else:
            self._stale_groups = None

    def _adopt(self, frame: Frame, changed: dict[Layer, None]) -> None:
        """Give resources to the layers that entered the frame, and take them from those that left it."""
        entered = [layer for layer in frame.order if layer.resources is None]
        if len(frame.order) - len(entered) != len(self._order):
            for layer in set(self._order).difference(frame.order):
                layer.resources = None
        for layer in entered:
            layer.resources = Drawn()
            changed[layer] = frame.moved[layer] = None
        self._order = frame.order

    def _list(self, order: list[Layer], changed: dict[Layer, None], damage: list[Rect]) -> None:
        layers, self._flattener.spent = _outside_pictures(order)
        before, listed = self.placed, list(map(_RESOURCES, layers))
        highest, entered = -1, 0
        for index, drawn in enumerate(listed):
            old, drawn.index = drawn.index, index
            if old < 0:
                changed[layers[index]] = None
                entered += 1
            elif old == highest + 1:
                highest = old
            elif layers[index] not in changed:
                # Of any two that swapped, the one that is now in front is caught here.
                if old > highest:
                    highest = old
                elif drawn.box is not NOWHERE:
                    damage.append(drawn.box)
        for drawn in set(before).difference(listed) if len(listed) - entered != len(before) else ():
            if drawn.box is not NOWHERE:
                damage.append(drawn.box)
            drawn.index, drawn.box, drawn.blits, drawn.uncut = -1, NOWHERE, (), False
        self.placed, self._stale_groups = listed, None

    def forget(self) -> None:
        """Drop everything, so that the next update starts afresh."""
        for layer in self._order:
            layer.resources = None
        self._order, self.placed, self._stale_groups = [], [], None

    def index_at(self, place_in_order: int) -> int:
        """Where in the list a place of the frame's order is. That layer must not be inside a picture."""
        return (
            int(self._order[place_in_order].resources.index)
            if place_in_order < len(self._order)
            else len(self.placed)
        )

    def all_blits(self) -> list[Blit]:
        """Everything, in order."""
        return [blit for drawn in self.placed for blit in drawn.blits]

    def is_mostly(self, damage: list[Rect]) -> bool:
        """Whether repairing this damage would come to drawing most of everything."""
        if self._is_crowded or (len(damage) > _GROUP and len(damage) * 3 > len(self.placed)):
            return True
        if len(damage) > _GROUP or len(self.placed) > _GROUP * _GROUP:
            return False
        self._index()
        whole = _around(self._bounds)
        return sum([rect.w * rect.h for rect in damage]) * 3 > whole.w * whole.h * 2

    def blits(self, area: Rect, start: int = 0, stop: int | None = None) -> list[Blit]:
        """In order, the blits that may touch an area, of the layers from `start` to before `stop`."""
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
        """Roughly how many layers an area holds."""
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
            boxes = self._boxes[group] = list(map(_BOX, self.placed[group * _GROUP : (group + 1) * _GROUP]))
            self._bounds[group] = _around(boxes)
        self._stale_groups = set()


def _outside_pictures(order: list[Layer]) -> tuple[list[Layer], int]:
    """The layers that are not inside another's picture, and how many pixels those pictures have."""
    layers: list[Layer] = []
    start = pixels = 0
    for whole in compress(count(), map(_IS_WHOLE, order)):
        if whole >= start:
            layers += order[start : whole + 1]
            start, box = whole + layer_count(order[whole]), order[whole].resources.box
            pixels += box.width * box.height
    return layers + order[start:], pixels


def _around(boxes: list[Rect]) -> Rect:
    shown = list(filter(None, boxes))
    return shown[0].unionall(shown) if shown else NOWHERE
