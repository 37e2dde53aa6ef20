"""Each parent layer's transform and clip on the target, worked out for all that changed at once.

The shader takes the last step, from a layer to its parent's space, so a leaf that moves changes nothing here.
"""

from __future__ import annotations

from collections.abc import Collection
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from glazier.geometry.rect import shifted
from glazier.scene.frame import Frame
from glazier.scene.layer import Layer
from glazier_gl.records import IS_GROUP, LAYER_SIZE, SPACE

if TYPE_CHECKING:
    from glazier_gl.tables import Tables


TARGET, GROUP = 0, 1
"""The spaces that have no layer: that of the root, and that of every group's picture."""

_FAR = 1e7
_NO_CLIP = (-_FAR, -_FAR, _FAR, _FAR, 0.0, 0.0, 0.0, 0.0)
_FLIP = np.array((1.0, 1.0, -1.0, -1.0))[:, None]
"""With the far edges negated, the intersection of two boxes is their maximum."""
_UNCLIPPED = np.array((-_FAR,) * 4 + (-1, 0))[:, None]
_IDENTITY = np.eye(3, 2)[..., None]
"""Where a step across, a step down and the origin land."""
_FEW = 16

Indices = NDArray[np.intp]


class _Plan(NamedTuple):
    """The spaces to work out again when some are touched, from the top down."""

    touched: list[int]
    changed: NDArray[np.bool_]
    spaces: Indices
    stretches: list[tuple[int, int]]
    """Where each depth starts and ends among them."""
    parents: Indices
    is_group: NDArray[np.bool_]


class Spaces(dict[Layer, int]):
    """The number of each layer that has, or had, children. Looking one up gives it a number."""

    def __init__(self, tables: Tables, features: set[str]) -> None:
        self._tables, self._features = tables, features
        tables.spaces.claim(2 * SPACE.size)
        self._owners = np.zeros(2, np.intp)
        """By space, the number of its layer, or -1."""
        self._own = np.zeros((10, 2))
        """Its scroll, then its clip's edges and radii in its content. Spaces run along the last axis."""
        self._matrices = _IDENTITY.repeat(2, -1)
        self._inherited = _UNCLIPPED.repeat(2, -1)
        """The upright clip, the nearest outline and the group."""
        self._levels: list[tuple[Indices, Indices]] | None = None
        """From the top down, the spaces at each depth and their parents."""
        self._plan: _Plan | None = None
        self._parents = np.zeros(2, np.intp)
        self._touched: list[int] = []
        self._new: list[Layer] = []
        self._size = (-1, -1)
        self.changed: NDArray[np.bool_] | None = None
        """Which were worked out again in this frame."""

    def __missing__(self, layer: Layer) -> int:
        space = self[layer] = self._tables.spaces.claim(SPACE.size) // SPACE.size
        if space == len(self._owners):
            self._owners = np.append(self._owners, np.full(space, -1))
            self._own, self._matrices, self._inherited = (
                np.concatenate((each, each), -1) for each in (self._own, self._matrices, self._inherited)
            )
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
            self._touched.append(self[layer])

    def take_in(self, frame: Frame, groups: Collection[Layer]) -> None:
        """Follow a frame's changes, once the layers' own records have."""
        touched = self._touched
        for layer in (*self._new, *frame.clipped):
            if (space := self.get(layer)) is not None and layer.resources is not None:
                (x, y), clip = layer.scroll, layer.clip
                outline = _NO_CLIP if clip is None else (*shifted(clip[:4], x, y), *clip.radii)
                self._owners[space], self._own[:, space] = layer.resources // LAYER_SIZE, (x, y, *outline)
                touched.append(space)
        if frame.reordered or self._new:
            self._levels, self._new = None, []
        touched += [self[layer] for layer in self.keys() & frame.moved.keys() if layer not in groups]
        if frame.size != self._size:
            self._size = width, height = frame.size
            self._inherited[:4, TARGET] = (0, 0, -width, -height)
            self._write(np.array([TARGET, GROUP]), np.array([_NO_CLIP] * 2).T, np.array([-1, -1]))
            touched.append(TARGET)
        self.changed, self._touched = None, []
        if touched:
            self._resolve(touched)

    def _records(self) -> NDArray[np.float32]:
        return np.frombuffer(self._tables.layers.data, np.float32).reshape(-1, LAYER_SIZE // 4)

    def _find_levels(self) -> list[tuple[Indices, Indices]]:
        words = self._records()[:, 7].view(np.uint32)[self._owners]
        parents = self._parents = np.where(words >= IS_GROUP, GROUP, words).astype(np.intp)
        waiting, above = self._owners >= 0, np.zeros(len(parents), np.bool_)
        waiting[:2], above[:2] = False, True
        levels = []
        while len(level := (above := above[parents] & waiting).nonzero()[0]):
            levels.append((level, parents[level]))
        return levels

    def _plan_for(self, touched: list[int]) -> _Plan:
        """What moves usually goes on moving, so the latest plan is kept."""
        if self._levels is None:
            self._levels, self._plan = self._find_levels(), None
        if self._plan is None or self._plan.touched != touched:
            changed, steps = np.zeros(len(self._owners), np.bool_), []
            changed[touched] = True
            for level, parents in self._levels:
                if len(found := level[changed[level] | changed[parents]]):
                    changed[found] = True
                    steps.append(found)
            spaces = np.concatenate(steps or [np.zeros(0, np.intp)])
            stretches, parents = list(pairwise(accumulate(map(len, steps), initial=0))), self._parents[spaces]
            self._plan = _Plan(touched, changed, spaces, stretches, parents, parents == GROUP)
        return self._plan

    def _resolve(self, touched: list[int]) -> None:
        _, self.changed, spaces, stretches, parents, is_group = self._plan_for(touched)
        if not stretches:
            return
        own, owners = self._own.take(spaces, 1), self._owners[spaces]
        placed = self._records().take(owners, 0)[:, :6].T.astype(float, "C").reshape(3, 2, -1)
        has_groups = np.count_nonzero(is_group)
        if has_groups:
            placed = np.where(is_group, _IDENTITY, placed)
        if np.count_nonzero(own[:2]):
            placed[2] -= placed[0] * own[0] + placed[1] * own[1]
        for first, last in stretches:
            mine, above = placed[..., first:last], self._matrices.take(parents[first:last], 2)
            mine[:] = above[0] * mine[:, :1] + above[1] * mine[:, 1:]
            mine[2] += above[2]
            self._matrices[..., spaces[first:last]] = mine

        outlines, inherited = own[2:], _UNCLIPPED.repeat(len(spaces), 1)
        if has_groups:
            inherited[5] = is_group * (owners + 1)
        has_outline = clips = outlines[0] > -_FAR
        if has_clips := np.count_nonzero(clips):
            upright, has_outline = self._place_clips(outlines, placed)
            np.copyto(inherited[:4], upright, where=clips)
            has_outline &= clips
            if np.count_nonzero(has_outline):
                self._features.add("OUTLINES")
        for first, last in stretches:
            mine, above = inherited[:, first:last], self._inherited.take(parents[first:last], 1)
            np.maximum(mine, above, out=mine)
            if has_clips:
                np.copyto(mine[4], spaces[first:last], where=has_outline[first:last])
            self._inherited[:, spaces[first:last]] = mine
        self._write(spaces, outlines, self._inherited[4][parents])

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

    def _write(self, spaces: Indices, outlines: NDArray[Any], next_outlines: NDArray[Any]) -> None:
        table, inherited = self._tables.spaces, self._inherited.take(spaces, 1)
        fields = np.zeros((SPACE.size // 4, len(spaces)), np.float32)
        fields[:6] = self._matrices.take(spaces, 2).reshape(6, -1)
        fields[6:8], fields[8:12] = inherited[4:], inherited[:4] * _FLIP
        fields[12:20], fields[20] = outlines, next_outlines
        np.frombuffer(table.data, np.float32).reshape(-1, len(fields))[spaces] = fields.T
        if len(spaces) > _FEW:
            table.dirty.append((int(spaces.min()) * SPACE.size, (int(spaces.max()) + 1) * SPACE.size))
        else:
            table.dirty += [(space * SPACE.size, (space + 1) * SPACE.size) for space in spaces.tolist()]
