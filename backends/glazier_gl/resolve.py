"""Copying from a multisampled framebuffer.

OpenGL 3.3 allows that only to the same rectangle of a buffer with the same format.
"""

from ctypes import c_int

from glazier_gl import api
from glazier_gl.device import Canvas, Device

_BACK, _FRONT, _BACK_LEFT, _FRONT_LEFT = 0x405, 0x404, 0x402, 0x400
_RED_SIZE, _ALPHA_SIZE, _COLOR_ENCODING, _SRGB = 0x8212, 0x8215, 0x8210, 0x8C40
# By bits of red, whether there is alpha, and whether it is sRGB.
_STORAGE = {
    (8, False, False): 0x8051,  # RGB8
    (8, False, True): 0x8C41,  # SRGB8
    (8, True, True): 0x8C43,  # SRGB8_ALPHA8
    (10, True, False): 0x8059,  # RGB10_A2
    (11, False, False): 0x8C3A,  # R11F_G11F_B10F
    (16, False, False): 0x881B,  # RGB16F
    (16, True, False): api.RGBA16F,
    (32, True, False): 0x8814,  # RGBA32F
}


class Resolver:
    """Keeps a single-sampled canvas like the target."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._canvas: Canvas | None = None
        self._made_for: object = None

    def resolved(self, framebuffer: int, size: tuple[int, int], boxes: list[tuple[int, ...]]) -> int:
        """A framebuffer with one sample and these boxes of that one's picture. It leaves another bound."""
        device, gl = self._device, self._device.gl
        gl.BindFramebuffer(api.DRAW_FRAMEBUFFER, framebuffer)
        if not gl.integer(api.SAMPLE_BUFFERS):
            return framebuffer
        storage = self._storage_of_bound()
        if self._canvas is None or self._made_for != (size, storage):
            self.release()
            self._canvas, self._made_for = Canvas(device, *size, storage), (size, storage)
        self._blit(framebuffer, self._canvas, boxes)
        return self._canvas.framebuffers[0]

    def copied(self, framebuffer: int, size: tuple[int, int]) -> Canvas:
        """A new canvas with all of a framebuffer's picture, for the caller to release."""
        canvas = Canvas(self._device, *size)
        whole: list[tuple[int, ...]] = [(0, 0, *size)]
        self._blit(self.resolved(framebuffer, size, whole), canvas, whole)
        return canvas

    def release(self) -> None:
        """Free the canvas."""
        if self._canvas is not None:
            self._canvas.release()
        self._canvas = None

    def _blit(self, framebuffer: int, canvas: Canvas, boxes: list[tuple[int, ...]]) -> None:
        gl = self._device.gl

        def copy() -> None:
            gl.BindFramebuffer(api.DRAW_FRAMEBUFFER, canvas.framebuffers[0])
            for box in boxes:
                gl.BlitFramebuffer(*box, *box, api.COLOR_BUFFER_BIT, api.NEAREST)

        self._device.read_from_target(framebuffer, copy)

    def _storage_of_bound(self) -> int:
        gl, value = self._device.gl, (c_int * 1)()
        drawn = gl.integer(api.DRAW_BUFFER)
        attachment = {_BACK: _BACK_LEFT, _FRONT: _FRONT_LEFT}.get(drawn, drawn)

        def ask(name: int) -> int:
            gl.GetFramebufferAttachmentParameteriv(api.DRAW_FRAMEBUFFER, attachment, name, value)
            return int(value[0])

        return _STORAGE.get((ask(_RED_SIZE), ask(_ALPHA_SIZE) > 0, ask(_COLOR_ENCODING) == _SRGB), api.RGBA8)
