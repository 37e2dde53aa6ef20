"""Measures how bright it is behind panes, without waiting for the GPU."""

from collections.abc import Sequence

import numpy as np

from glazier.geometry.color import LUMA
from glazier.geometry.rect import Bounds
from glazier_gl import api
from glazier_gl.device import Canvas, Device
from glazier_gl.pyramid import Pyramid

_CELL = 16
"""Each backdrop is sampled at this many points across and down."""
_CELLS_ACROSS = 16


class LightMeter:
    """`begin` shrinks backdrops into cells and has those copied to a buffer, which `collect` reads later."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._canvas: Canvas | None = None
        self._buffer = 0
        self._found: list[bool] = []

    def begin(self, backdrops: Sequence[tuple[Pyramid, Bounds] | None]) -> None:
        """Each is a part of the target, and the pyramid that holds it."""
        device, gl = self._device, self._device.gl
        size = (_CELL * min(len(backdrops), _CELLS_ACROSS), _CELL * -(-len(backdrops) // _CELLS_ACROSS))
        if self._canvas is None or self._canvas.size != size:
            self.release()
            self._canvas, self._buffer = Canvas(device, *size), device.create("Buffers")
        self._found = [each is not None for each in backdrops]
        gl.BindFramebuffer(api.DRAW_FRAMEBUFFER, self._canvas.framebuffers[0])
        for number, backdrop in enumerate(backdrops):
            if backdrop is not None:
                framebuffer, texels = backdrop[0].coarsest(backdrop[1])
                y, x = (_CELL * each for each in divmod(number, _CELLS_ACROSS))
                device.guard.read_from(framebuffer)
                gl.BlitFramebuffer(*texels, x, y, x + _CELL, y + _CELL, api.COLOR_BUFFER_BIT, api.LINEAR)
        device.guard.read_from(self._canvas.framebuffers[0])
        device.guard.borrow_transfers()
        gl.BindBuffer(api.PIXEL_PACK_BUFFER, self._buffer)
        gl.BufferData(api.PIXEL_PACK_BUFFER, 4 * size[0] * size[1], None, api.STREAM_READ)
        gl.ReadPixels(0, 0, *size, api.RGBA, api.UNSIGNED_BYTE, None)
        gl.BindBuffer(api.PIXEL_PACK_BUFFER, 0)

    def collect(self) -> list[float | None]:
        """The mean luma of each backdrop that `begin` was given."""
        if self._canvas is None:
            return [None] * len(self._found)
        gl, (width, height) = self._device.gl, self._canvas.size
        cells = np.empty((height // _CELL, _CELL, width // _CELL, _CELL, 4), np.uint8)
        self._device.guard.borrow_transfers()
        gl.BindBuffer(api.PIXEL_PACK_BUFFER, self._buffer)
        gl.GetBufferSubData(api.PIXEL_PACK_BUFFER, 0, cells.nbytes, cells.ctypes.data)
        gl.BindBuffer(api.PIXEL_PACK_BUFFER, 0)
        lumas = (cells.mean(axis=(1, 3))[..., :3] @ LUMA / 255).ravel().tolist()
        return [luma if found else None for luma, found in zip(lumas, self._found, strict=False)]

    def release(self) -> None:
        """Free the cells and the buffer."""
        if self._canvas is not None:
            self._canvas.release()
            self._device.delete("Buffers", self._buffer)
            self._canvas = None
