"""Questions about the order that glass and the still layer ask: what changed, and what is drawn where."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from glazier.glass.sheets import Box
from glazier.paint.frame import Frame
from glazier_gl import records
from glazier_gl.records import SPACE, VISUAL_SIZE
from glazier_gl.store import Numbers, Store


def changed_places(frame: Frame, store: Store, before: Numbers) -> range:
    """The shortest stretch of the order that holds all of a frame's changes. `before` was the order."""
    numbers, found = store.numbers, []
    if numbers is not before:
        shared = min(len(before), len(numbers))
        differing = np.flatnonzero(before[:shared] != numbers[:shared])
        if len(differing) or len(before) != len(numbers):
            found += [int(differing[0]) if len(differing) else shared, len(numbers)]
    offsets = [v.resources for v in (*frame.painted, *frame.moved) if v.resources is not None]
    changed = np.zeros(len(store.tables.visuals.data) // VISUAL_SIZE, np.bool_)
    if frame.spaces:
        spaces = np.zeros(len(store.tables.spaces.data) // SPACE.size, np.bool_)
        spaces[[s.resources // SPACE.size for s in frame.spaces if s.resources is not None]] = True
        changed = spaces[_space_numbers(store)]
    changed[np.array(offsets, np.intp) // VISUAL_SIZE] = True
    places = changed[numbers].nonzero()[0]
    if len(places):
        found += [int(places[0]), int(places[-1])]
    return range(min(found), max(found) + 1) if found else range(0)


def _space_numbers(store: Store) -> NDArray[np.int32]:
    return np.frombuffer(store.tables.visuals.data, np.int32)[4 :: VISUAL_SIZE // 4] // SPACE.size


class Footprints:
    """The box on the target of every quad in a stretch of the order, worked out when first asked for."""

    def __init__(self, store: Store, first: int, last: int) -> None:
        self._store, self._first, self._last = store, first, last

    def is_drawn_in(self, first: int, last: int, box: Box) -> bool:
        """Whether a quad of the places from `first` up to `last` meets the box."""
        starts = self._store.first_quads
        start, end = starts[first] - starts[self._first], starts[last] - starts[self._first]
        if start == end:
            return False
        # The far edges are negated, so that one comparison tests all four.
        return bool((self._boxes[start:end] < (box[2], box[3], -box[0], -box[1])).all(axis=1).any())

    def coverage(self) -> tuple[tuple[int, int, int, int], float]:
        """The whole pixels around all of the quads, and the sum of their areas."""
        boxes = self._boxes[np.isfinite(self._boxes[:, 0])]
        if not len(boxes):
            return (0, 0, 0, 0), 0.0
        left, top, right, bottom = (int(edge) - 1 for edge in np.floor(boxes.min(axis=0)))
        return (left, top, -right, -bottom), float((boxes[:, :2] + boxes[:, 2:]).prod(axis=1).sum())

    @cached_property
    def _boxes(self) -> NDArray[np.float32]:
        store = self._store
        quads, numbers = store.quads_at(self._first, self._last)
        visuals = np.frombuffer(store.tables.visuals.data, np.float32).reshape(-1, VISUAL_SIZE // 4)[numbers]
        spaces = np.frombuffer(store.tables.spaces.data, np.float32).reshape(-1, SPACE.size // 4)
        spaces = spaces[_space_numbers(store)[numbers]]
        flags, near, size = quads["flags"], quads["box"][:, :2], quads["box"][:, 2:]
        far = near + size
        outset = np.flatnonzero(flags & (records.KIND | records.INSET) == records.SHADOW)
        if len(outset):
            offset = quads["first"][outset].view(np.int16).reshape(-1, 2)
            softness = quads["second"][outset].view(np.int16).reshape(-1, 2)
            reach = (softness @ (2.2 / records.SHADOW_STEPS, 1 / records.SHADOW_STEPS))[:, None]
            near[outset] += offset - reach
            far[outset] += offset + reach
        rotated = np.flatnonzero((flags & records.KIND == records.PICTURE) & (quads["first"] != 0))
        if len(rotated):
            reach = (np.hypot(*size[rotated].T)[:, None] - size[rotated]) / 2
            near[rotated] -= reach
            far[rotated] += reach
        origin, scale = spaces[:, :2] + visuals[:, :2] * spaces[:, 2:3], spaces[:, 2:3] * visuals[:, 2:3]
        near = np.maximum(origin + near * scale, spaces[:, 4:6])
        far = np.minimum(origin + far * scale, spaces[:, 6:8])
        near[(flags == 0) | (near >= far).any(axis=1) | (spaces[:, 3] * visuals[:, 3] <= 0)] = np.inf
        return np.hstack((near, -far))
