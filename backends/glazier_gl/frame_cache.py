"""A crowded screen that has stopped changing, or nearly, kept as one picture."""

import numpy as np
from numpy.typing import NDArray

from glazier.scene.frame import Frame
from glazier_gl import api
from glazier_gl.copier import Box, Copier
from glazier_gl.device import Device
from glazier_gl.footprints import changed_records, place_boxes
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


class FrameCache:
    """Frames that change much are drawn straight on the target, and pay nothing for this."""

    def __init__(self, device: Device, store: Store, quads: QuadDrawer) -> None:
        self._device, self._store, self._quads = device, store, quads
        self._copier: Copier | None = None
        self._still_frames = 0
        self._is_shown = False
        self._boxes: NDArray[np.float32] = np.zeros((4, 0), np.float32)
        """What each place covers in the picture, as `place_boxes` gives it."""
        self._damage: list[list[float]] = []
        """Boxes of that kind in which the picture is out of date."""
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
        if self._damage:
            self._repair(self._copier, frame, framebuffer, replace)
        self._quads.bind_vertex_array()
        self._copier.copy(framebuffer)
        return True

    def _note_damage(self, frame: Frame) -> bool:
        """Return whether so little changed that the picture is worth mending, or making."""
        store = self._store
        if self._copier is None or not self._device.gl.is_software or not self._most_damage:
            return False
        if len(store.spaces.changed) or len(frame.painted) + len(frame.moved) > _MOST_REPAIRS:
            return False
        numbers = (offset // LAYER_SIZE for offset in changed_records(frame, store))
        places = {store.places.item(number) for number in numbers if number < len(store.places)} - {-1}
        if not places:
            return True
        changed = sorted(places)
        damage, _ = place_boxes(store, [(place, place + 1) for place in changed])
        if self._is_shown:
            before, self._boxes[:, changed] = self._boxes[:, changed], damage
            damage = np.minimum(damage, before)
        self._damage = damage.T[np.isfinite(damage[0])].tolist()
        area = sum((left + right) * (top + bottom) for left, top, right, bottom in self._damage)
        cost = area + (len(self._damage) - 1) * _PIXELS_A_REPAIR
        return bool(cost <= self._most_damage + self._quads.count * _PIXELS_A_QUAD)

    def _fill(self, copier: Copier, frame: Frame, framebuffer: int, replace: bool) -> None:
        device, self._damage = self._device, []
        if device.gl.is_software or not replace:
            self._boxes, covered = place_boxes(self._store, [(0, len(frame.order))])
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
        device, boxes, starts = self._device, self._boxes, self._store.first_quads
        device.gl.BindFramebuffer(api.DRAW_FRAMEBUFFER, copier.picture.framebuffers[0])
        self._quads.bind()
        mended = [_box_of(edges, frame.size[1]) for edges in self._damage]
        for (left, top, right, bottom), box in zip(self._damage, mended, strict=True):
            meets = (boxes[0] < -right) & (boxes[1] < -bottom) & (boxes[2] < -left) & (boxes[3] < -top)
            runs: list[list[int]] = []
            for place in meets.nonzero()[0].tolist():
                if not runs or starts.item(place) > runs[-1][1] + _WORTH_SKIPPING:
                    runs.append([starts.item(place), 0])
                runs[-1][1] = starts.item(place + 1)
            with device.guard.scissored(*box[:2], box[2] - box[0], box[3] - box[1]):
                device.clear(frame.clear_color)
                for first, last in runs:
                    self._quads.draw(first, last)
        self._damage = []
        self._show(copier, framebuffer, replace, mended)

    def _show(self, copier: Copier, framebuffer: int, replace: bool, mended: list[Box] | None = None) -> None:
        """Have as much of the picture copied as holds anything, and go back to the target."""
        width, height = copier.picture.size
        whole = 0, 0, width, height
        if not replace:
            whole = _box_of(np.minimum(self._boxes.min(axis=1), (width, height, 0, 0)).tolist(), height)
        copier.take_in(whole, replace, mended)
        self._device.gl.BindFramebuffer(api.DRAW_FRAMEBUFFER, framebuffer)
        self._is_shown = True


def _box_of(edges: list[float], height: int) -> Box:
    """From a box as `place_boxes` gives it."""
    left, top, right, bottom = map(int, edges)
    return left, height + bottom, -right, height - top
