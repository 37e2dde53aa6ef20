"""Puts the kept picture of a frame on the target, and on software OpenGL shades little of it."""

from array import array
from collections.abc import Sequence
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray

from glazier.geometry.rect import area
from glazier_gl import api
from glazier_gl.device import Canvas, Device
from glazier_gl.guard import IMAGE_UNIT
from glazier_gl.programs import SHADERS, Program

Box = tuple[int, int, int, int]
"""Left, bottom, right and top, in OpenGL's pixels."""

_TILE = 8
_EMPTY, _SOLID, _MIXED = 1, 2, 3
"""What a tile holds. Two kinds together, bit by bit, are mixed."""
_MOST_BOXES = 32
_WORTH_A_BLIT = 4096
"""Fewer pixels are shaded sooner."""
_SHADER = SHADERS / "copy.glsl"


class Copier:
    """Mesa takes 6 ns to shade a pixel, and a thirtieth of that to blit one between buffers that are alike.

    So what is opaque is blitted, what is empty is left out, and only the rest is blended.
    """

    def __init__(self, device: Device, size: tuple[int, int], for_window: bool) -> None:
        self._device = device
        self.picture = Canvas(device, *size)
        self._is_for_window = for_window
        self._like_window: Canvas | None = None
        """The picture as a window keeps its own: blue first, and the top row first."""
        self._tiles = np.full((-(-size[1] // _TILE), -(-size[0] // _TILE)), _EMPTY, np.uint8)
        self._solid: list[Box] = []
        self._mixed: list[Box] = []
        self._replaces = False
        self._shading: tuple[list[Box], Program, bytes] | None = None
        """The boxes that were shaded last, and the program and values that do it."""

    def take_in(self, whole: Box, replaces: bool, mended: Sequence[Box] | None = None) -> None:
        """The picture is new, or has been mended. `whole` is around all that it holds."""
        device, self._replaces = self._device, replaces
        if not device.gl.is_software:
            self._solid, self._mixed = [], [whole]
            return
        if self._is_for_window and self._like_window is None:  # a screen that never rests goes without
            self._like_window = Canvas(device, *self.picture.size, api.BGRA)
        before = self._tiles.copy()
        if mended is None:
            self._tiles[:] = _EMPTY
        if self._like_window is not None or not replaces:
            device.guard.read_from(self.picture.framebuffers[0])
            device.guard.borrow_transfers()
            for box in [whole] if mended is None else mended:
                self._read_back(box)
        if replaces:
            self._solid, self._mixed = [whole], []
        elif mended is None or (before != self._tiles).any():
            self._plan()

    def copy(self, framebuffer: int) -> None:
        """Onto the target, which is bound, as is a vertex array."""
        device, gl, shaded = self._device, self._device.gl, self._mixed
        if self._solid and gl.integer(api.SAMPLE_BUFFERS):
            shaded = shaded + self._solid
        elif self._solid:
            source = self.picture if framebuffer or self._like_window is None else self._like_window
            device.guard.read_from(source.framebuffers[0])
            for box in self._solid:
                taken = box if source is self.picture else self._turned_over(box)
                gl.BlitFramebuffer(*taken, *box, api.COLOR_BUFFER_BIT, api.NEAREST)
            device.stats.draw_calls += len(self._solid)
        if shaded:
            self._shade(shaded)

    def release(self) -> None:
        """Free its textures."""
        self.picture.release()
        if self._like_window is not None:
            self._like_window.release()

    def _shade(self, boxes: list[Box]) -> None:
        device, (width, height) = self._device, self.picture.size
        device.guard.bind_texture(IMAGE_UNIT, self.picture.texture)
        if self._shading is None or self._shading[0] != boxes:
            values = array("f", chain((2 / width, 2 / height, 0, 0), *boxes))
            self._shading = boxes, device.programs.get(_SHADER), values.tobytes()
        self._shading[1].use(self._shading[2])
        if self._replaces:
            device.gl.Disable(api.BLEND)
        device.gl.DrawArrays(api.TRIANGLES, 0, 6 * len(boxes))
        if self._replaces:
            device.gl.Enable(api.BLEND)
        device.stats.draw_calls += 1

    def _turned_over(self, box: Box) -> Box:
        return box[0], self.picture.size[1] - box[1], box[2], self.picture.size[1] - box[3]

    def _read_back(self, box: Box) -> None:
        """Sort the tiles that a box touches, and turn them over for the window. A blit would shade them."""
        left, bottom = max(box[0], 0) // _TILE, max(box[1], 0) // _TILE
        tiles = self._tiles[bottom : max(-(-box[3] // _TILE), 0), left : max(-(-box[2] // _TILE), 0)]
        if not tiles.size:
            return
        x, y, right, top = self._in_pixels(left, bottom, left + tiles.shape[1], bottom + len(tiles), _TILE)
        gl, pixels = self._device.gl, np.empty((top - y, right - x), "<u4")
        layout = right - x, top - y, api.BGRA, api.UNSIGNED_BYTE
        gl.ReadPixels(x, y, *layout, pixels.ctypes.data)
        if self._like_window is not None:
            self._device.bind(IMAGE_UNIT, self._like_window.texture)
            gl.TexSubImage2D(
                api.TEXTURE_2D, 0, x, self.picture.size[1] - top, *layout, pixels[::-1].tobytes()
            )
        if not self._replaces:
            least, most = (_pooled(pick, pixels, _TILE) for pick in (np.minimum, np.maximum))
            tiles[:] = np.where(least >> 24 == 255, _SOLID, np.where(most, _MIXED, _EMPTY))

    def _plan(self) -> None:
        """Join the tiles into a few boxes, and take larger tiles while there are too many."""
        tiles: NDArray[np.integer] = self._tiles
        side = _TILE
        while len(boxes := _boxes_of(tiles)) > _MOST_BOXES:
            tiles, side = _pooled(np.bitwise_or, tiles, 2), side * 2
        self._solid, self._mixed = [], []
        for tile_box, kind in boxes:
            box = self._in_pixels(*tile_box, side)
            (self._solid if kind == _SOLID and area(box) >= _WORTH_A_BLIT else self._mixed).append(box)

    def _in_pixels(self, left: int, bottom: int, right: int, top: int, side: int) -> Box:
        width, height = self.picture.size
        return left * side, bottom * side, min(right * side, width), min(top * side, height)


def _pooled(pick: np.ufunc, grid: NDArray[np.integer], side: int) -> NDArray[np.uint32]:
    """One value for each square of a grid."""
    for _ in "yx":
        pooled = grid[::side].copy()
        for step in range(1, side):
            rows = grid[step::side]
            pick(pooled[: len(rows)], rows, out=pooled[: len(rows)])
        grid = pooled.T
    return grid.astype(np.uint32)


def _boxes_of(tiles: NDArray[np.integer]) -> list[tuple[Box, int]]:
    """Runs of one kind along a row, each joined with the same run in the rows above, until too many."""
    found: list[tuple[Box, int]] = []
    began: dict[tuple[int, int, int], int] = {}
    for row in [0, *((tiles[1:] != tiles[:-1]).any(axis=1).nonzero()[0] + 1).tolist(), len(tiles)]:
        runs = {}
        if row < len(tiles):
            cuts = [0, *(np.diff(tiles[row]).nonzero()[0] + 1).tolist(), tiles.shape[1]]
            runs = {(left, right, tiles.item(row, left)): row for left, right in pairwise(cuts)}
        found += [
            ((left, bottom, right, row), kind)
            for (left, right, kind), bottom in began.items()
            if kind != _EMPTY and (left, right, kind) not in runs
        ]
        if len(found) > _MOST_BOXES:
            break
        began = {run: began.get(run, row) for run in runs}
    return found
