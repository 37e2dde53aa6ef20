"""A crowded screen that has stopped changing, or nearly, kept as one picture."""

from collections.abc import Sequence
from math import inf

import numpy as np
from numpy.typing import NDArray

from glazier.geometry.rect import area, contains, has_area, intersection
from glazier.scene.frame import Frame
from glazier_gl import api
from glazier_gl.copier import Box, Copier
from glazier_gl.device import Device
from glazier_gl.footprints import changed_layers, layer_box, place_boxes
from glazier_gl.quads import QuadDrawer
from glazier_gl.records import LAYER_SIZE
from glazier_gl.store import Store

CROWDED = 256
"""In quads. Fewer are drawn as quickly as their picture would be."""
_SETTLED = 2
"""Still frames to wait, so that a UI which changes on every other frame does not draw twice."""
_MOST_REPAIRS = 12
"""Layers that may change in one frame. On a GPU none may, which draws them all sooner than we find a few."""
_WORTH_SKIPPING = 256
"""Quads that take as long to pass over as one more draw does."""
_PIXELS_A_REPAIR, _PIXELS_A_QUAD = 25_000, 50
"""Mending one more box takes as long as mending so many more pixels, and so does drawing one quad afresh."""
_HOLE_MARGIN = 8
"""Pixels to spare around a hole, for a counter whose width varies."""
_LARGEST_HOLE = 256 * 256


class FrameCache:
    """Frames that change much are drawn straight on the target, and pay nothing for this.

    A small change is mended in the picture. Where changes keep coming, as at a counter, the picture gets a
    hole instead, and that box is drawn straight on the target.
    """

    def __init__(self, device: Device, store: Store, quads: QuadDrawer) -> None:
        self._device, self._store, self._quads = device, store, quads
        self._copier: Copier | None = None
        self._still_frames = 0
        self._is_shown = False
        self._boxes: NDArray[np.float32] = np.zeros((4, 0), np.float32)
        """What each place covers in the picture, as `place_boxes` gives it."""
        self._damage: list[Box] = []
        """Where this frame differs from the last."""
        self._mended: list[Box] = []
        """Around the damage that was mended last."""
        self._holes: list[Box] = []
        self._frames_undamaged = 0
        self._most_damage = 0.0
        """Past this many pixels, drawing afresh is quicker than mending and then copying."""

    def follow(self, frame: Frame, is_all_new: bool, for_window: bool) -> None:
        """Follow a change. The picture's texture is made now, so that a GPU allocates nothing when still."""
        if is_all_new or frame.reordered:
            self._most_damage = frame.size[0] * frame.size[1] / 4
        if is_all_new or frame.reordered or not self._note_damage(frame):
            self._still_frames, self._is_shown = 0, False
        least = CROWDED if self._copier is None else CROWDED // 2
        # Glass, blend modes and the game's own textures can change without a word from the engine.
        wanted = self._quads.count >= least and min(frame.size) > 0
        wanted = wanted and not (frame.panes or frame.blends) and not self._store.images.borrowed
        if self._copier is not None and not (wanted and self._copier.picture.size == frame.size):
            self._copier.release()
            self._copier, self._still_frames, self._is_shown = None, 0, False
        if wanted and self._copier is None:
            self._copier = Copier(self._device, frame.size, for_window)

    def draw(self, frame: Frame, framebuffer: int, replace: bool) -> bool:
        """Draw the frame, over the target or in place of it, unless that is quicker without the picture."""
        if self._copier is None:
            return False
        self._still_frames += 1
        if self._still_frames == _SETTLED + 1:
            self._fill(self._copier, frame, framebuffer, replace)
        if not self._is_shown:
            return False
        self._frames_undamaged = 0 if self._damage else self._frames_undamaged + 1
        if self._frames_undamaged > _SETTLED:
            self._mended = []
        if (self._holes and not self._mended) or not all(_lies_in(self._holes, box) for box in self._damage):
            self._repair(self._copier, frame, framebuffer, replace)
        self._damage = []
        if self._holes and not replace:  # after the copy, Mesa would make them wait for it
            self._draw_holes(frame.size[1])
        self._quads.bind_vertex_array()
        self._copier.copy(framebuffer)
        if self._holes and replace:
            self._draw_holes(frame.size[1])
        return True

    def _draw_holes(self, height: int) -> None:
        self._quads.bind()
        for hole in self._holes:
            with self._device.guard.scissored(*_sized(hole)):
                self._draw_in(hole, height)

    def _note_damage(self, frame: Frame) -> bool:
        """Return whether so little changed that the picture is worth mending, or making."""
        store = self._store
        if self._copier is None or not self._device.gl.is_software or not self._most_damage:
            return False
        if len(store.spaces.changed) or len(frame.painted) + len(frame.moved) > _MOST_REPAIRS:
            return False
        self._damage = []
        for layer in dict.fromkeys(changed_layers(frame, store)):
            number = layer.resources // LAYER_SIZE
            if number < len(store.places) and (place := store.places.item(number)) >= 0:
                box = layer_box(layer, frame, store)
                edges: Sequence[float] = (box[0], box[1], -box[2], -box[3]) if box else (inf,) * 4
                if self._is_shown:
                    before, self._boxes[:, place] = self._boxes[:, place].tolist(), edges
                    edges = list(map(min, edges, before))
                if edges[0] < inf:
                    self._damage.append(_box_of(edges, frame.size[1]))
        cost = sum(map(area, self._damage)) + (len(self._damage) - 1) * _PIXELS_A_REPAIR
        return bool(cost <= self._most_damage + self._quads.count * _PIXELS_A_QUAD)

    def _fill(self, copier: Copier, frame: Frame, framebuffer: int, replace: bool) -> None:
        device, self._damage, self._mended, self._holes = self._device, [], [], []
        if device.gl.is_software or not replace:
            self._boxes, covered = place_boxes(self._store)
            left, top, right, bottom = self._boxes.min(axis=1).tolist()
            copied = frame.size[0] * frame.size[1] if replace else (left + right) * (top + bottom)
            self._most_damage = copied / 4 if device.gl.is_software or covered > copied / 2 else 0.0
            if not (replace or self._most_damage):
                return
        device.gl.BindFramebuffer(api.DRAW_FRAMEBUFFER, copier.picture.framebuffers[0])
        device.clear(frame.clear_color)
        self._quads.bind()
        self._quads.draw(0, self._quads.count)
        self._show(copier, framebuffer, replace)

    def _repair(self, copier: Copier, frame: Frame, framebuffer: int, replace: bool) -> None:
        """Draw the damage and the old holes again, and leave new holes where the damage has come twice."""
        device, around = self._device, [_with_margin(box) for box in self._damage]
        holes: list[Box] = []
        for box, wider in zip(self._damage, around, strict=True):
            is_apart = not any(
                has_area(intersection(wider, hole)) for hole in holes
            )  # or it is blended twice
            if is_apart and _lies_in(self._mended, box) and area(box) <= _LARGEST_HOLE:
                holes.append(wider)
        filled = [box for box in (*self._holes, *self._damage) if not _lies_in(holes, box)]
        device.gl.BindFramebuffer(api.DRAW_FRAMEBUFFER, copier.picture.framebuffers[0])
        self._quads.bind()
        for number, box in enumerate(filled + holes):
            with device.guard.scissored(*_sized(box)):
                device.clear(frame.clear_color)
                if number < len(filled):
                    self._draw_in(box, frame.size[1])
        self._holes, self._mended = holes, around
        self._show(copier, framebuffer, replace, filled + holes)

    def _draw_in(self, box: Box, height: int) -> None:
        """Draw the places that meet a box, which the caller has scissored."""
        (left, bottom, right, top), boxes, starts = box, self._boxes, self._store.first_quads
        meets = (boxes[0] < right) & (boxes[1] < height - bottom)
        meets &= (boxes[2] < -left) & (boxes[3] < top - height)
        runs: list[list[int]] = []
        for place in meets.nonzero()[0].tolist():
            if not runs or starts.item(place) > runs[-1][1] + _WORTH_SKIPPING:
                runs.append([starts.item(place), 0])
            runs[-1][1] = starts.item(place + 1)
        for first, last in runs:
            self._quads.draw(first, last)

    def _show(self, copier: Copier, framebuffer: int, replace: bool, mended: list[Box] | None = None) -> None:
        """Have as much of the picture copied as holds anything, and go back to the target."""
        width, height = copier.picture.size
        whole = 0, 0, width, height
        if not replace:
            whole = _box_of(np.minimum(self._boxes.min(axis=1), (width, height, 0, 0)).tolist(), height)
        copier.take_in(whole, replace, mended)
        self._device.gl.BindFramebuffer(api.DRAW_FRAMEBUFFER, framebuffer)
        self._is_shown = True


def _box_of(edges: Sequence[float], height: int) -> Box:
    """From a box as `place_boxes` gives it."""
    left, top, right, bottom = map(int, edges)
    return left, height + bottom, -right, height - top


def _sized(box: Box) -> tuple[int, int, int, int]:
    return box[0], box[1], box[2] - box[0], box[3] - box[1]


def _with_margin(box: Box) -> Box:
    return box[0] - _HOLE_MARGIN, box[1] - _HOLE_MARGIN, box[2] + _HOLE_MARGIN, box[3] + _HOLE_MARGIN


def _lies_in(boxes: list[Box], box: Box) -> bool:
    return any(contains(each, box) for each in boxes)
