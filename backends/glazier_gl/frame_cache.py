"""A crowded screen that has stopped changing, kept as one picture."""

from array import array

from glazier.scene.frame import Frame
from glazier_gl import api
from glazier_gl.device import Canvas, Device
from glazier_gl.footprints import Footprints
from glazier_gl.guard import IMAGE_UNIT
from glazier_gl.programs import SHADERS, Program
from glazier_gl.quads import QuadDrawer
from glazier_gl.store import Store

CROWDED = 256
"""In quads. Fewer are drawn as quickly as their picture would be."""
_SETTLED = 2
"""Still frames to wait, so that a UI which changes on every other frame does not draw twice."""
_SHADER = SHADERS / "copy.glsl"


class FrameCache:
    """Frames that change are drawn straight on the target, and pay nothing for this."""

    def __init__(self, device: Device, store: Store, quads: QuadDrawer) -> None:
        self._device, self._store, self._quads = device, store, quads
        self._canvas: Canvas | None = None
        self._still_frames = 0
        self._shown: tuple[Program, bytes] | None = None

    def forget(self, frame: Frame) -> None:
        """Follow a change. The texture is made now, so that a still frame allocates nothing."""
        self._still_frames, self._shown = 0, None
        least = CROWDED if self._canvas is None else CROWDED // 2
        # Glass, blend modes and the game's own textures can change without a word from the engine.
        wanted = self._quads.count >= least and min(frame.size) > 0
        wanted = wanted and not (frame.panes or frame.blends) and not self._store.images.borrowed
        if self._canvas is not None and not (wanted and self._canvas.size == frame.size):
            self._canvas.release()
            self._canvas = None
        if wanted and self._canvas is None:
            self._canvas = Canvas(self._device, *frame.size)

    def draw(self, frame: Frame, framebuffer: int, replace: bool) -> bool:
        """Draw the frame, over the target or in place of it, unless that is quicker without the picture."""
        if self._canvas is None:
            return False
        self._still_frames += 1
        if self._still_frames == _SETTLED + 1:
            self._fill(self._canvas, frame, framebuffer, replace)
        if self._shown is None:
            return False
        device, (program, values) = self._device, self._shown
        self._quads.bind_vertex_array()
        device.guard.bind_texture(IMAGE_UNIT, self._canvas.texture)
        program.use(values)
        if replace:
            device.gl.Disable(api.BLEND)
        device.gl.DrawArrays(api.TRIANGLE_STRIP, 0, 4)
        if replace:
            device.gl.Enable(api.BLEND)
        device.stats.draw_calls += 1
        return True

    def _fill(self, canvas: Canvas, frame: Frame, framebuffer: int, replace: bool) -> None:
        width, height = frame.size
        left, top, right, bottom = 0, 0, width, height
        if not replace:
            (left, top, right, bottom), covered = Footprints(self._store, 0, len(frame.order)).coverage()
            if covered <= (right - left) * (bottom - top) / 2:
                return
        device = self._device
        device.gl.BindFramebuffer(api.DRAW_FRAMEBUFFER, canvas.framebuffers[0])
        device.clear(frame.clear_color)
        self._quads.bind()
        self._quads.draw(0, self._quads.count)
        device.gl.BindFramebuffer(api.DRAW_FRAMEBUFFER, framebuffer)
        edges = (2 * left / width - 1, 1 - 2 * top / height, 2 * right / width - 1, 1 - 2 * bottom / height)
        self._shown = device.programs.get(_SHADER), array("f", edges).tobytes()
