"""The GL objects of one renderer: made, counted and freed in one place."""

from collections.abc import Callable
from ctypes import c_float

from glazier.errors import LimitError, NotSupportedError
from glazier.geometry.color import Rgba
from glazier.scene.primitives import CLEAR
from glazier.scene.stats import Stats
from glazier_gl import api
from glazier_gl.api import GL
from glazier_gl.guard import IMAGE_UNIT, StateGuard
from glazier_gl.programs import Programs

_ARRAY_BUFFER, _ARRAY_BUFFER_BINDING = 0x8892, 0x8894


class Device:
    """Everything needs the context current, and all but the constructor the guard entered."""

    def __init__(self, gl: GL, programs: Programs, stats: Stats) -> None:
        self.gl = gl
        self.guard = StateGuard(self.gl)
        self.programs = programs
        self.stats = stats
        self.textures = 0
        """How many are alive."""
        self.bound: object = None
        """Whoever has just bound its textures may note itself here. The next `bind` clears it."""
        self._objects: set[tuple[str, int]] = set()

    def create(self, kind: str) -> int:
        """Name an object that `close` will free."""
        name = self.gl.create(kind)
        self._objects.add((kind, name))
        self.textures += kind == "Textures"
        return name

    def vertex_array(self) -> int:
        """For draws with no attributes. Some compatibility profiles draw nothing unless the first is on."""
        gl, name = self.gl, self.create("VertexArrays")
        if not self.guard.is_core_profile:
            was = gl.integer(_ARRAY_BUFFER_BINDING)
            gl.BindVertexArray(name)
            gl.BindBuffer(_ARRAY_BUFFER, self.create("Buffers"))
            gl.BufferData(_ARRAY_BUFFER, 4, bytes(4), api.STATIC_DRAW)
            gl.VertexAttribPointer(0, 4, api.UNSIGNED_BYTE, 0, 0, None)
            gl.VertexAttribDivisor(0, 1)  # so that every vertex reads the same four bytes
            gl.EnableVertexAttribArray(0)
            gl.BindBuffer(_ARRAY_BUFFER, was)
        return name

    def delete(self, kind: str, name: int) -> None:
        """Free an object now."""
        self._objects.remove((kind, name))
        self.textures -= kind == "Textures"
        self.gl.delete(kind, name)

    def texture(self, width: int, height: int, storage: int = api.RGBA8, levels: int = 1) -> int:
        """Make an empty 2D texture, and leave it bound to the image unit."""
        gl = self.gl
        limit = gl.integer(api.MAX_TEXTURE_SIZE)
        if max(width, height) > limit:
            raise LimitError(f"A {width}x{height} texture is past this GPU's limit of {limit} pixels a side.")
        name = self.create("Textures")
        self.guard.borrow_transfers()
        self.bind(IMAGE_UNIT, name)
        # No storage has blue first by name. Mesa chooses it when the pixels come that way.
        storage, order = (api.RGBA, api.BGRA) if storage == api.BGRA else (storage, api.RGBA)
        for level in range(levels):
            size = (max(1, width >> level), max(1, height >> level))
            gl.TexImage2D(api.TEXTURE_2D, level, storage, *size, 0, order, api.UNSIGNED_BYTE, None)
        self.set_filter(api.TEXTURE_2D, levels)
        self.stats.allocations += 1
        return name

    def set_filter(self, target: int, levels: int) -> None:
        """Make the bound texture bilinear within each level, and clamped."""
        set_parameter = self.gl.TexParameteri
        set_parameter(target, api.TEXTURE_MAX_LEVEL, levels - 1)
        set_parameter(target, api.TEXTURE_MIN_FILTER, api.LINEAR_MIPMAP_NEAREST if levels > 1 else api.LINEAR)
        set_parameter(target, api.TEXTURE_MAG_FILTER, api.LINEAR)
        set_parameter(target, api.TEXTURE_WRAP_S, api.CLAMP_TO_EDGE)
        set_parameter(target, api.TEXTURE_WRAP_T, api.CLAMP_TO_EDGE)

    def bind(self, unit: int, texture: int, sampler: int = 0) -> None:
        """Bind a 2D texture, and leave its unit active."""
        self.bound = None
        self.guard.bind_texture(unit, texture, sampler)

    def clear(self, color: Rgba | None = None) -> None:
        """Fill the draw framebuffer, or empty it, leaving the game's clear colour alone."""
        red, green, blue, alpha = color or CLEAR
        self.gl.ClearBufferfv(api.COLOR, 0, (c_float * 4)(red / 255, green / 255, blue / 255, alpha / 255))

    def read_from_target(self, framebuffer: int, read: Callable[[], None]) -> None:
        """Call `read` with the colour buffer that a framebuffer is drawn on as the source of pixels."""
        gl = self.gl
        self.guard.read_from(framebuffer)
        gl.BindFramebuffer(api.DRAW_FRAMEBUFFER, framebuffer)
        drawn, was = gl.integer(api.DRAW_BUFFER), gl.integer(api.READ_BUFFER)
        if drawn != was:
            gl.ReadBuffer(drawn)
        read()
        if drawn != was:
            gl.ReadBuffer(was)

    def close(self) -> None:
        """Free every object."""
        for kind, name in list(self._objects):
            self.delete(kind, name)


class Canvas:
    """A texture that can be drawn on, with a framebuffer for each level. Making one unbinds the target."""

    def __init__(
        self, device: Device, width: int, height: int, storage: int = api.RGBA8, levels: int = 1
    ) -> None:
        gl = device.gl
        self._device = device
        self.size = (width, height)
        self.texture = device.texture(width, height, storage, levels)
        self.framebuffers = [device.create("Framebuffers") for _ in range(levels)]
        for level, framebuffer in enumerate(self.framebuffers):
            gl.BindFramebuffer(api.DRAW_FRAMEBUFFER, framebuffer)
            gl.FramebufferTexture2D(
                api.DRAW_FRAMEBUFFER, api.COLOR_ATTACHMENT0, api.TEXTURE_2D, self.texture, level
            )
            if gl.CheckFramebufferStatus(api.DRAW_FRAMEBUFFER) != api.FRAMEBUFFER_COMPLETE:
                self.release()
                raise NotSupportedError(f"OpenGL cannot draw on a {width}x{height} texture here.")

    def release(self) -> None:
        """Free it."""
        for framebuffer in self.framebuffers:
            self._device.delete("Framebuffers", framebuffer)
        self._device.delete("Textures", self.texture)
