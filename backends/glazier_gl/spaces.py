"""Each parent layer's transform and clip on the target, worked out for all that changed at once.

The shader takes the last step, from a layer to its parent's space, so a leaf that moves changes nothing here.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import accumulate, pairwise
from struct import Struct
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from glazier.geometry.rect import shifted
from glazier.scene.frame import Frame
from glazier.scene.layer import Layer
from glazier_gl.records import IS_GROUP, LAYER, LAYER_SIZE, SPACE

if TYPE_CHECKING:
    from glazier_gl.tables import Tables


TARGET, GROUP = 0, 1
"""The spaces that have no layer: that of the root, and that of every group's picture."""

_HANDED_DOWN, _OWN = Struct("<12f"), Struct("<8f4x2f")
"""The parts of a space's record: what its children depend on, and what its layer gives it."""
_NEXT_OUTLINE, _NEXT_OUTLINE_AT = Struct("<f"), 80
_FAR = 1e7
_UNBOUNDED = (-_FAR, -_FAR, _FAR, _FAR)
_NO_OUTLINE = (*_UNBOUNDED, 0.0, 0.0, 0.0, 0.0)
_UNTURNED = (1.0, 0.0, 0.0, 1.0)
_FLIP = np.array([1, 1, -1, -1], np.float32)[:, None]
"""With the far edges negated, the intersection of two boxes is their maximum."""
_UNCLIPPED = np.array([-1, 0, *[-_FAR] * 4], np.float32)[:, None]
_IDENTITY = np.array([*_UNTURNED, 0, 0], np.float32)[:, None]
_FEW = 40
"""Working out this many spaces one by one takes about as long as numpy does to start."""

Indices = NDArray[np.intp]


class _Plan(NamedTuple):
    """The spaces to work out again when some layers are touched."""

    touched: list[Layer]
    spaces: Indices
    """The parents that stay as they are, and then the others from the top down."""
    stretches: list[tuple[int, int]]
    """Where each depth starts and ends among them."""
    parents: Indices
    """Where each one's parent is among them."""
    is_group: NDArray[np.bool_]


class Spaces(dict[Layer, int]):
    """The number of each layer that has, or had, children. Looking one up gives it a number."""

    def __init__(self, tables: Tables, features: set[str]) -> None:
        self._tables, self._features = tables, features
        tables.spaces.claim(2 * SPACE.size)
        self._owners = np.full(2, -1, np.intp)
        """By space, the number of its layer, or -1."""
        self._levels: list[tuple[Indices, Indices]] | None = None
        """From the top down, the spaces at each depth and their parents."""
        self._plan: _Plan | None = None
        self._parents = np.zeros(2, np.intp)
        self._touched: list[Layer] = []
        self._new: list[Layer] = []
        self._size = (-1, -1)
        self.changed: Sequence[int] | Indices = ()
        """Which were worked out again in this frame."""

    def __missing__(self, layer: Layer) -> int:
        space = self[layer] = self._tables.spaces.claim(SPACE.size) // SPACE.size
        if space == len(self._owners):
            self._owners = np.append(self._owners, np.full(space, -1))
        self._new.append(layer)
        return space

    def release(self, layer: Layer) -> None:
        """Free a layer's number, if it has one."""
        if (space := self.pop(layer, None)) is not None:
            self._owners[space], self._levels = -1, None
            self._tables.spaces.give_back(space * SPACE.size, SPACE.size)

    def regroup(self, layer: Layer) -> None:
        """Follow a layer that has begun or ceased to be drawn apart."""
        if layer in self:
            self._levels = None
            self._touched.append(layer)

    def take_in(self, frame: Frame, groups: Collection[Layer]) -> None:
        """Follow a frame's changes, once the layers' own records have."""
        touched = self.keys() & frame.moved.keys()
        if groups:
            touched.difference_update(groups)
        if self._touched:
            touched.update(filter(self.__contains__, self._touched))
            self._touched.clear()
        if self._new or frame.clipped:
            touched.update(self._take_clips((*self._new, *frame.clipped)))
        if frame.reordered or self._new:
            self._levels, self._new = None, []
        if frame.size != self._size:
            self._set_size(frame.size)
            touched.update(self.keys() & (frame.root,))
        self.changed = ()
        if touched and not self._resolve_few([*touched]):
            self._resolve([*touched])

    def _take_clips(self, layers: Sequence[Layer]) -> list[Layer]:
        layers = [layer for layer in layers if layer in self and layer.resources is not None]
        for layer in layers:
            space, (x, y), clip = self[layer], layer.scroll, layer.clip
            outline = _NO_OUTLINE if clip is None else (*shifted(clip[:4], x, y), *clip.radii)
            self._owners[space] = layer.resources // LAYER_SIZE
            _OWN.pack_into(self._tables.spaces.data, space * SPACE.size + _HANDED_DOWN.size, *outline, x, y)
        return layers

    def _set_size(self, size: tuple[int, int]) -> None:
        self._size, table = size, self._tables.spaces
        for space, clip in ((TARGET, (0, 0, *size)), (GROUP, _UNBOUNDED)):
            _HANDED_DOWN.pack_into(table.data, space * SPACE.size, *_UNTURNED, 0, 0, -1, 0, *clip)
        table.dirty.append((0, 2 * SPACE.size))

    def _resolve_few(self, layers: list[Layer]) -> bool:
        """One by one. False means that the spaces are many, or that some clip is turned or scaled."""
        table, records, changed = self._tables.spaces, self._tables.layers.data, []
        data = table.data
        for layer in layers:
            if len(layers) > _FEW:
                return False
            a, b, c, d, x, y, _, parent = LAYER.unpack_from(records, layer.resources)
            above = _HANDED_DOWN.unpack_from(data, (parent if parent < IS_GROUP else GROUP) * SPACE.size)
            e, f, g, h, u, v, around, group, left, top, right, bottom = above
            if parent >= IS_GROUP:
                a, b, c, d, x, y, group = *_UNTURNED, 0.0, 0.0, layer.resources // LAYER_SIZE + 1
            space, outline = self[layer], around
            start = space * SPACE.size
            if layer.scroll != (0, 0):
                across, down = layer.scroll
                x, y = x - (a * across + c * down), y - (b * across + d * down)
            if (e, f, g, h) != _UNTURNED:
                a, b, c, d = e * a + g * b, f * a + h * b, e * c + g * d, f * c + h * d
                x, y = e * x + g * y, f * x + h * y
            x, y = x + u, y + v
            if layer.clip is not None:
                if (a, b, c, d) != _UNTURNED or x % 1 or y % 1:
                    return False
                own = _OWN.unpack_from(data, start + _HANDED_DOWN.size)
                left, top = max(left, own[0] + x), max(top, own[1] + y)
                right, bottom = min(right, own[2] + x), min(bottom, own[3] + y)
                if any(layer.clip.radii):
                    outline = space
                    self._features.add("OUTLINES")
                    _NEXT_OUTLINE.pack_into(data, start + _NEXT_OUTLINE_AT, around)
            _HANDED_DOWN.pack_into(data, start, a, b, c, d, x, y, outline, group, left, top, right, bottom)
            changed.append(space)
            for child in self if len(self) < len(layer.children) else layer.children:
                if child in self and child.parent is layer:
                    layers.append(child)
        table.dirty.append((min(changed) * SPACE.size, (max(changed) + 1) * SPACE.size))
        self.changed = changed
        return True

    def _records(self) -> NDArray[np.float32]:
        return np.frombuffer(self._tables.layers.data, np.float32).reshape(-1, LAYER_SIZE // 4)

    def _find_levels(self) -> list[tuple[Indices, Indices]]:
        words = self._records()[:, 7].view(np.uint32)[self._owners]
        parents = self._parents = np.where(words >= IS_GROUP, GROUP, words).astype(np.intp)
        waiting, above = self._owners >= 0, np.zeros(len(parents), np.bool_)
        above[:2] = True
        levels = []
        while len(level := (above := above[parents] & waiting).nonzero()[0]):
            levels.append((level, parents[level]))
        return levels

    def _plan_for(self, touched: list[Layer]) -> _Plan:
        """What moves usually goes on moving, so the latest plan is kept."""
        if self._levels is None:
            self._levels, self._plan = self._find_levels(), None
        if self._plan is None or self._plan.touched != touched:
            changed, steps = np.zeros(len(self._owners), np.bool_), [np.zeros(0, np.intp)]
            changed[[self[layer] for layer in touched]] = True
            for level, parents in self._levels:
                if len(found := level[changed[level] | changed[parents]]):
                    changed[found] = True
                    steps.append(found)
            is_above = np.zeros_like(changed)
            is_above[self._parents[np.concatenate(steps)]] = True
            steps[0] = (is_above & ~changed).nonzero()[0]
            spaces, places = np.concatenate(steps), np.zeros(len(changed), np.intp)
            places[spaces] = np.arange(len(spaces))
            stretches, parents = list(pairwise(accumulate(map(len, steps)))), self._parents[spaces]
            self._plan = _Plan(touched, spaces, stretches, places[parents], parents[len(steps[0]) :] == GROUP)
        return self._plan

    def _resolve(self, touched: list[Layer]) -> None:
        _, spaces, stretches, parents, is_group = self._plan_for(touched)
        if not stretches:
            return
        table, first = self._tables.spaces, stretches[0][0]
        rows = np.frombuffer(table.data, np.float32).reshape(-1, SPACE.size // 4)
        changed = self.changed = spaces[first:]
        fields, owners = rows.take(spaces, 0).T.copy(), self._owners[changed]
        matrices, inherited, fresh = fields[:6].reshape(3, 2, -1), fields[6:12], fields[:, first:]
        inherited[4:] *= -1
        fresh[:6], fresh[6:12] = self._records().take(owners, 0)[:, :6].T, _UNCLIPPED
        if np.count_nonzero(is_group):
            fresh[:6, is_group], fresh[7] = _IDENTITY, is_group * (owners + 1)
        if np.count_nonzero(fresh[21:23]):
            fresh[4:6] -= fresh[:2] * fresh[21] + fresh[2:4] * fresh[22]
        for start, end in stretches:
            mine, above = matrices[..., start:end], matrices.take(parents[start:end], 2)
            mine[:] = above[0] * mine[:, :1] + above[1] * mine[:, 1:]
            mine[2] += above[2]

        has_outline = clips = fields[12] > -_FAR
        if np.count_nonzero(clips[first:]):
            upright, has_outline = self._place_clips(fields[12:20], matrices)
            clips[:first] = False
            np.copyto(inherited[2:], upright, where=clips)
            has_outline &= clips
            if np.count_nonzero(has_outline):
                self._features.add("OUTLINES")
        for start, end in stretches:
            mine, above = inherited[:, start:end], inherited.take(parents[start:end], 1)
            np.maximum(mine, above, out=mine)
            fields[20, start:end] = above[0]
            np.copyto(mine[0], spaces[start:end], where=has_outline[start:end])
        inherited[4:] *= -1
        rows[changed] = fresh.T
        table.dirty.append((int(changed.min()) * SPACE.size, (int(changed.max()) + 1) * SPACE.size))

    def _place_clips(
        self, outlines: NDArray[Any], placed: NDArray[Any]
    ) -> tuple[NDArray[Any], NDArray[np.bool_]]:
        """The upright box on the target around each outline, and whether the outline cuts more than that."""
        across, down, origin = placed
        half = (outlines[2:4] - outlines[:2]) / 2
        middle = across * (outlines[0] + half[0]) + down * (outlines[1] + half[1]) + origin
        reach = abs(across) * half[0] + abs(down) * half[1]
        edges = np.concatenate((middle - reach, middle + reach))
        upright, is_round = np.floor(edges + 0.5) * _FLIP, outlines[4:].max(axis=0) > 0
        if "TURNS" not in self._features:
            return upright, is_round
        is_turned = (across[0] != down[1]) | (across[0] < 0) | (across[1] != 0) | (down[0] != 0)
        return np.where(is_turned, np.floor(edges * _FLIP + 1e-3), upright), is_round | is_turned
