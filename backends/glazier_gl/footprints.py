"""Questions about the order that glass and the frame cache ask: what changed, and what is drawn where."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from glazier.geometry.rect import Bounds
from glazier.scene.frame import Frame
from glazier_gl import records
from glazier_gl.records import IS_GROUP, LAYER_SIZE, SPACE
from glazier_gl.store import Numbers, Store


def changed_places(frame: Frame, store: Store, before: Numbers) -> range:
    """The shortest stretch of the order that holds all of a frame's changes. `before` was the order."""
    numbers, found = store.numbers, []
    if numbers is not before:
        shared = min(len(before), len(numbers))
        differing = np.flatnonzero(before[:shared] != numbers[:shared])
        if len(differing) or len(before) != len(numbers):
            found += [int(differing[0]) if len(differing) else shared, len(numbers)]
    layers = (
        *frame.painted,
        *frame.moved,
        *(frame.changed_inside() & store.groups.keys() if store.groups else ()),
    )
    offsets = [layer.resources for layer in layers if layer.resources is not None]
    changed = np.zeros(len(store.tables.layers.data) // LAYER_SIZE, np.bool_)
    if store.spaces.changed is not None:
        changed = store.spaces.changed[_last_words(store) & (IS_GROUP - 1)]
    changed[np.array(offsets, np.intp) // LAYER_SIZE] = True
    places = changed[numbers].nonzero()[0]
    if len(places):
        found += [int(places[0]), int(places[-1])]
    return range(min(found), max(found) + 1) if found else range(0)


def _last_words(store: Store) -> NDArray[np.uint32]:
    return np.frombuffer(store.tables.layers.data, np.uint32)[7 :: LAYER_SIZE // 4]


class Footprints:
    """The box on the target of every quad in a stretch of the order, worked out when first asked for."""

    def __init__(self, store: Store, first: int, last: int) -> None:
        self._store, self._first, self._last = store, first, last

    def is_drawn_in(self, first: int, last: int, box: Bounds) -> bool:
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
        layers = np.frombuffer(store.tables.layers.data, np.float32).reshape(-1, LAYER_SIZE // 4)[numbers]
        spaces = np.frombuffer(store.tables.spaces.data, np.float32).reshape(-1, SPACE.size // 4)
        words = _last_words(store)[numbers]
        spaces = spaces[words & (IS_GROUP - 1)]
        flags, near, size = quads["flags"], quads["box"][:, :2], quads["box"][:, 2:]
        far = near + size
        outset = np.flatnonzero(flags & (records.KIND | records.INSET) == records.SHADOW)
        if len(outset):
            offset = quads["first"][outset].view(np.int16).reshape(-1, 2)
            softness = quads["second"][outset].view(np.int16).reshape(-1, 2)
            reach = (softness @ (2.2 / records.SHADOW_STEPS, 1 / records.SHADOW_STEPS))[:, None]
            near[outset] += offset - reach
            far[outset] += offset + reach
        middle, half = (near + far) / 2, (far - near) / 2
        for step in (layers, spaces):
            across, down = step[:, :2], step[:, 2:4]
            middle = across * middle[:, :1] + down * middle[:, 1:] + step[:, 4:6]
            half = abs(across) * half[:, :1] + abs(down) * half[:, 1:]
        near, far = np.maximum(middle - half, spaces[:, 8:10]), np.minimum(middle + half, spaces[:, 10:12])
        shows_group = (flags & records.KIND >= records.GLYPH) & (flags & records.SHOWS_GROUP != 0)
        in_group = (spaces[:, 7] != 0) | ((words >= IS_GROUP) & ~shows_group)
        near[(flags == 0) | in_group | (near >= far).any(axis=1) | (layers[:, 6] <= 0)] = np.inf
        return np.hstack((near, -far))
