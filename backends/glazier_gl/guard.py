"""Borrowing a game's OpenGL state, and giving it back as it was."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import byref, c_int
from functools import partial
from itertools import accumulate

from glazier_gl import api
from glazier_gl.api import GL

ATLAS_UNIT, TABLES_UNIT, IMAGE_UNIT, ODD_UNIT, EVEN_UNIT = range(5)

_UNIT_TARGETS = (
    (api.TEXTURE_2D_ARRAY, api.TEXTURE_BINDING_2D_ARRAY),
    (api.TEXTURE_BUFFER, api.TEXTURE_BINDING_BUFFER),
    *[(api.TEXTURE_2D, api.TEXTURE_BINDING_2D)] * 3,
)
_SWITCHED_OFF = (
    api.SCISSOR_TEST, api.DEPTH_TEST, api.STENCIL_TEST, api.CULL_FACE, api.FRAMEBUFFER_SRGB,
    api.RASTERIZER_DISCARD, api.PRIMITIVE_RESTART, api.COLOR_LOGIC_OP, api.POLYGON_SMOOTH,
    api.SAMPLE_ALPHA_TO_COVERAGE, api.SAMPLE_ALPHA_TO_ONE, api.SAMPLE_COVERAGE, api.SAMPLE_MASK,
    *range(api.CLIP_DISTANCE0, api.CLIP_DISTANCE0 + 8),
)  # fmt: skip
_READ = (
    (api.DRAW_FRAMEBUFFER_BINDING, 1), (api.CURRENT_PROGRAM, 1), (api.VERTEX_ARRAY_BINDING, 1),
    (api.ACTIVE_TEXTURE, 1), (api.VIEWPORT, 4), (api.BLEND_SRC_RGB, 1), (api.BLEND_DST_RGB, 1),
    (api.BLEND_SRC_ALPHA, 1), (api.BLEND_DST_ALPHA, 1), (api.BLEND_EQUATION_RGB, 1),
    (api.BLEND_EQUATION_ALPHA, 1), (api.COLOR_WRITEMASK, 4), (api.POLYGON_MODE, 2),
)  # fmt: skip
_NAMES = [name for name, _ in _READ]
_ALPHA_TEST, _PROFILE_MASK, _CORE_PROFILE = 0x0BC0, 0x9126, 1
_SCISSOR_BOX = 0x0C10
_CLIP_ORIGIN, _CLIP_DEPTH_MODE, _LOWER_LEFT = 0x935C, 0x935D, 0x8CA1
SOURCE_OVER = [api.ONE, api.ONE_MINUS_SRC_ALPHA] * 2
_USUAL = [api.FUNC_ADD, api.FUNC_ADD, 1, 1, 1, 1, api.FILL]
"""The blend equations, colour mask and polygon mode, which few games change."""
_PIXEL_STORE = {
    api.UNPACK_ALIGNMENT: 1, api.UNPACK_ROW_LENGTH: 0, api.UNPACK_SKIP_ROWS: 0, api.UNPACK_SKIP_PIXELS: 0,
    api.UNPACK_IMAGE_HEIGHT: 0, api.UNPACK_SKIP_IMAGES: 0, api.PACK_ALIGNMENT: 1, api.PACK_ROW_LENGTH: 0,
    api.PACK_SKIP_ROWS: 0, api.PACK_SKIP_PIXELS: 0,
}  # fmt: skip


class StateGuard:
    """Between `enter` and `leave` GL blends premultiplied colour, and nothing else touches a fragment.

    Every frame borrows the draw framebuffer, viewport, program and vertex array. The rest is borrowed on
    request, which keeps an idle frame short.
    """

    def __init__(self, gl: GL) -> None:
        """With the context current. Asking about state that it lacks would be an error."""
        self._gl = gl
        self.is_core_profile = bool(gl.integer(_PROFILE_MASK) & _CORE_PROFILE)
        self._switches = _SWITCHED_OFF if self.is_core_profile else (*_SWITCHED_OFF, _ALPHA_TEST)
        self._targets = list(_UNIT_TARGETS)
        if gl.has_tables_in_rows:
            self._targets[TABLES_UNIT] = _UNIT_TARGETS[IMAGE_UNIT]
        self._has_clip_control = b"GL_ARB_clip_control" in gl.extensions
        self._values = (c_int * sum(count for _, count in _READ))()
        offsets = accumulate((4 * count for _, count in _READ[:-1]), initial=0)
        self._slots = [byref(self._values, offset) for offset in offsets]
        self._units: dict[int, tuple[int, int]] = {}
        """The texture and the sampler that each borrowed unit had."""
        self._samplers: dict[int, int] = {}
        """What each has now."""
        self._saved: list[int] = []
        self._were_on: list[int] = []
        self._was_blending = False
        self._borrowed: dict[str, list[Callable[[], None]]] = {}

    def enter(self) -> int:
        """Take over the state, and return the framebuffer that was bound for drawing."""
        gl = self._gl
        any(map(gl.GetIntegerv, _NAMES, self._slots))  # each gives None, so this is a loop without Python
        saved = self._saved = self._values[:]
        self._were_on = list(filter(gl.IsEnabled, self._switches))
        for switch in self._were_on:
            gl.Disable(switch)
        self._was_blending = gl.IsEnabled(api.BLEND)
        if not self._was_blending:
            gl.Enable(api.BLEND)
        if saved[8:12] != SOURCE_OVER:
            gl.BlendFuncSeparate(*SOURCE_OVER)
        if saved[12:19] != _USUAL:
            self._set_unusual(_USUAL)
        if self._has_clip_control and (origin := gl.integer(_CLIP_ORIGIN)) != _LOWER_LEFT:
            depths = gl.integer(_CLIP_DEPTH_MODE)
            gl.ClipControl(_LOWER_LEFT, depths)
            self._borrowed["clip control"] = [partial(gl.ClipControl, origin, depths)]
        return int(saved[0])

    def leave(self) -> None:
        """Put back everything that was borrowed."""
        gl, saved = self._gl, self._saved
        if self._borrowed:
            for steps in self._borrowed.values():
                for step in steps:
                    step()
            self._borrowed.clear()
        for unit, (texture, sampler) in self._units.items():
            gl.ActiveTexture(api.TEXTURE0 + unit)
            gl.BindTexture(self._targets[unit][0], texture)
            if sampler != self._samplers[unit]:
                gl.BindSampler(unit, sampler)
        self._units.clear()
        gl.ActiveTexture(saved[3])
        gl.BindFramebuffer(api.DRAW_FRAMEBUFFER, saved[0])
        gl.UseProgram(saved[1])
        gl.BindVertexArray(saved[2])
        gl.Viewport(*saved[4:8])
        for switch in self._were_on:
            gl.Enable(switch)
        if not self._was_blending:
            gl.Disable(api.BLEND)
        if saved[8:12] != SOURCE_OVER:
            gl.BlendFuncSeparate(*saved[8:12])
        if saved[12:19] != _USUAL:
            self._set_unusual(saved[12:19])

    def _set_unusual(self, values: list[int]) -> None:
        self._gl.BlendEquationSeparate(*values[:2])
        self._gl.ColorMask(*values[2:6])
        self._gl.PolygonMode(api.FRONT_AND_BACK, values[6])

    def bind_texture(self, unit: int, texture: int, sampler: int = 0) -> None:
        """Put a texture on one of our units, and leave that unit active."""
        gl, (target, binding) = self._gl, self._targets[unit]
        gl.ActiveTexture(api.TEXTURE0 + unit)
        if unit not in self._units:
            self._units[unit] = gl.integer(binding), gl.integer(api.SAMPLER_BINDING)
            self._samplers[unit] = self._units[unit][1]
        gl.BindTexture(target, texture)
        if sampler != self._samplers[unit]:
            self._samplers[unit] = sampler
            gl.BindSampler(unit, sampler)

    @contextmanager
    def scissored(self, left: int, bottom: int, width: int, height: int) -> Iterator[None]:
        """Within this block, draws and clears reach only a box."""
        gl, was = self._gl, (c_int * 4)()
        gl.GetIntegerv(_SCISSOR_BOX, was)
        gl.Scissor(left, bottom, width, height)
        gl.Enable(api.SCISSOR_TEST)
        try:
            yield
        finally:
            gl.Disable(api.SCISSOR_TEST)
            gl.Scissor(*was)

    def read_from(self, framebuffer: int) -> None:
        """Bind a framebuffer for reading."""
        gl = self._gl
        if "read" not in self._borrowed:
            was = gl.integer(api.READ_FRAMEBUFFER_BINDING)
            self._borrowed["read"] = [partial(gl.BindFramebuffer, api.READ_FRAMEBUFFER, was)]
        gl.BindFramebuffer(api.READ_FRAMEBUFFER, framebuffer)

    def write_to_tables(self, buffer: int) -> None:
        """Bind a buffer as the texture buffer."""
        gl = self._gl
        if "tables" not in self._borrowed:
            was = gl.integer(api.TEXTURE_BUFFER)
            self._borrowed["tables"] = [partial(gl.BindBuffer, api.TEXTURE_BUFFER, was)]
        gl.BindBuffer(api.TEXTURE_BUFFER, buffer)

    def borrow_transfers(self) -> None:
        """Have pixels go tightly packed, to and from the program's memory."""
        if "transfers" in self._borrowed:
            return
        gl = self._gl
        steps = self._borrowed["transfers"] = []
        for name, value in _PIXEL_STORE.items():
            if (was := gl.integer(name)) != value:
                steps.append(partial(gl.PixelStorei, name, was))
                gl.PixelStorei(name, value)
        for target, binding in (
            (api.PIXEL_UNPACK_BUFFER, api.PIXEL_UNPACK_BUFFER_BINDING),
            (api.PIXEL_PACK_BUFFER, api.PIXEL_PACK_BUFFER_BINDING),
        ):
            if was := gl.integer(binding):
                steps.append(partial(gl.BindBuffer, target, was))
                gl.BindBuffer(target, 0)
