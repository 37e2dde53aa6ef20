"""Questions about the order that glass and the frame cache ask: what changed, and what is drawn where."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from glazier.geometry.rect import Bounds, PixelBounds, grown, has_area, intersection, pixels_around, union
from glazier.scene.extent import primitive_bounds
from glazier.scene.frame import Frame
from glazier.scene.layer import Layer
from glazier.scene.space import space_around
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
    offsets = [layer.resources for layer in changed_layers(frame, store)]
    changed = np.zeros(len(store.tables.layers.data) // LAYER_SIZE, np.bool_)
    if len(store.spaces.changed):
        spaces = np.zeros(len(store.tables.spaces.data) // SPACE.size, np.bool_)
        spaces[store.spaces.changed] = True
        changed = spaces[_last_words(store) & (IS_GROUP - 1)]
    changed[np.array(offsets, np.intp) // LAYER_SIZE] = True
    places = changed[numbers].nonzero()[0]
    if len(places):
        found += [int(places[0]), int(places[-1])]
    return range(min(found), max(found) + 1) if found else range(0)


def changed_layers(frame: Frame, store: Store) -> list[Layer]:
    """Those whose own quads may look different. Their parents' spaces are not counted."""
    groups = frame.changed_inside() & store.groups.keys() if store.groups else ()
    layers = (*frame.painted, *frame.moved, *groups)
    return [layer for layer in layers if layer.resources is not None]


def layer_box(layer: Layer, frame: Frame, store: Store) -> PixelBounds | None:
    """The pixels of the target around one layer's own quads. For a few layers it is quicker than numpy."""
    picture = store.groups.get(layer)
    own = [*map(primitive_bounds, layer.primitives)] if picture is None else [*filter(None, [picture.bounds])]
    if not own:
        return None
    space = space_around(layer, frame.size)
    box = intersection(space.place(layer).bounds(union(own)), space.clip)
    return pixels_around(grown(box, 1)) if has_area(box) else None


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

    @cached_property
    def _boxes(self) -> NDArray[np.float32]:
        return _boxes_of(self._store, *self._store.quads_at(self._first, self._last))


def place_boxes(store: Store) -> tuple[NDArray[np.float32], float]:
    """The whole pixels around each place of the order, and the sum of their quads' areas.

    The four rows are left, top, -right and -bottom, which are infinite where nothing is drawn.
    """
    boxes, counts = _boxes_of(store, *store.quads_at(0, len(store.numbers))), np.diff(store.first_quads)
    around = np.full((4, len(counts)), np.inf, np.float32)
    if len(boxes):
        starts = (counts.cumsum() - counts)[counts > 0]
        around[:, counts > 0] = np.floor(np.minimum.reduceat(boxes, starts)).T - 1
    drawn = boxes[np.isfinite(boxes[:, 0])]
    return around, float((drawn[:, :2] + drawn[:, 2:]).prod(axis=1).sum())


def _boxes_of(store: Store, quads: NDArray[Any], numbers: Numbers) -> NDArray[np.float32]:
    """A row for each quad. It is worked out a column at a time, which numpy is twice as quick at."""
    words, flags = _last_words(store).take(numbers), quads["flags"].copy()
    layers = np.frombuffer(store.tables.layers.data, np.float32).reshape(-1, LAYER_SIZE // 4)
    spaces = np.frombuffer(store.tables.spaces.data, np.float32).reshape(-1, SPACE.size // 4)
    layers, spaces = layers.take(numbers, 0).T.copy(), spaces.take(words & (IS_GROUP - 1), 0)[:, :12].T.copy()
    box = np.where(flags != 0, quads["box"].T.copy(), 0)  # a gradient's further records hold colours there
    half = box[2:] / 2
    middle = box[:2] + half
    outset = np.flatnonzero(flags & (records.KIND | records.INSET) == records.SHADOW)
    if len(outset):
        softness = quads["second"][outset].view(np.int16).reshape(-1, 2)
        middle[:, outset] += quads["first"][outset].view(np.int16).reshape(-1, 2).T
        half[:, outset] += softness @ (2.2 / records.SHADOW_STEPS, 1 / records.SHADOW_STEPS)
    for step in (layers, spaces):
        middle = step[:2] * middle[0] + step[2:4] * middle[1] + step[4:6]
        half = abs(step[:2]) * half[0] + abs(step[2:4]) * half[1]
    near, far = np.maximum(middle - half, spaces[8:10]), np.minimum(middle + half, spaces[10:12])
    shows_group = (flags & records.KIND >= records.GLYPH) & (flags & records.SHOWS_GROUP != 0)
    in_group = (spaces[7] != 0) | ((words >= IS_GROUP) & ~shows_group)
    np.copyto(near, np.inf, where=(flags == 0) | in_group | (near >= far).any(axis=0) | (layers[6] <= 0))
    return np.concatenate((near, -far)).T
