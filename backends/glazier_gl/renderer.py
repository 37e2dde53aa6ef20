"""The renderer that both OpenGL backends are."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from glazier.geometry.color import Rgba
from glazier.scene.effects import ShaderProgram
from glazier.scene.frame import Frame
from glazier.scene.layer import Layer
from glazier.scene.renderer import Readings, Renderer
from glazier.scene.stats import Stats
from glazier_gl import api
from glazier_gl.api import GL
from glazier_gl.device import Canvas, Device
from glazier_gl.foreign_textures import is_plain_texture, library_of
from glazier_gl.frame_cache import FrameCache
from glazier_gl.group_drawer import GroupDrawer
from glazier_gl.programs import Programs
from glazier_gl.quads import QuadDrawer
from glazier_gl.resolve import Resolver
from glazier_gl.store import Store
from glazier_gl.target import GLTarget

if TYPE_CHECKING:
    from glazier_gl.glass import LiquidGlass


class GLRenderer(Renderer):
    """Draws on a `GLTarget`, and leaves its context's state as it found it."""

    can_rehearse = True
    texture_libraries: tuple[str, ...] = ("pyglet", "arcade")
    """Whose GL textures can be shown."""

    def __init__(self, target: GLTarget) -> None:
        self._target = target
        target.enter()
        try:
            self._gl = GL(self.address_of)
            self._programs = Programs(self._gl)
        finally:
            target.leave()
        self._device: Device | None = None
        self._parts: tuple[Store, QuadDrawer, GroupDrawer, FrameCache] | None = None
        self._panes: LiquidGlass | None = None
        self._canvas: Canvas | None = None
        self._size = (0, 0)
        self._clear_color: Rgba | None = None

    @abstractmethod
    def address_of(self, function: str) -> int:
        """The address of a GL function, with the context current."""

    def accepts_texture(self, native: object) -> bool:
        library = library_of(native)
        return library == "pygame" or (library in self.texture_libraries and is_plain_texture(native))

    def draw(self, frame: Frame) -> None:
        if not self._target.is_alive():
            return
        device, bound = self._enter(frame.stats)
        try:
            self._draw(device, frame, bound)
        finally:
            self._leave(device)

    def check_shader(self, program: ShaderProgram, stats: Stats) -> None:
        if self._target.is_alive():
            with self._entered(stats) as (device, _):
                device.programs.for_shader(program)

    def measure_backdrops(self, panes: Sequence[Layer]) -> Readings:
        glass, device, nothing = self._panes, self._device, super().measure_backdrops(panes)
        if glass is None or device is None or not self._target.is_alive():
            return nothing
        with self._entered(device.stats):
            glass.measure(panes)

        def collect() -> Sequence[float | None]:
            if glass is not self._panes or not self._target.is_alive():
                return nothing()
            with self._entered(device.stats):
                return glass.meter.collect()

        return collect

    def read_pixels(self) -> NDArray[np.uint8]:
        width, height = self._size
        pixels = np.zeros((height, width, 4), np.uint8)
        if self._device is None or not pixels.size or not self._target.is_alive():
            return pixels
        with self._entered(self._device.stats) as (device, bound):
            self._read(device, self._framebuffer(bound), pixels)
        return pixels[::-1].copy()

    def close(self) -> None:
        device, self._device = self._device, None
        self._parts = self._panes = self._canvas = None
        if (device or self._programs.is_any_started) and self._target.is_alive():
            self._target.enter()
            try:
                self._programs.close()
                if device is not None:
                    device.close()
            finally:
                self._target.leave()

    def _enter(self, stats: Stats) -> tuple[Device, int]:
        """Make the context current and guard it. Return the device, and the framebuffer that the game had."""
        self._target.enter()
        try:
            device = self._device = self._device or Device(self._gl, self._programs, stats)
            return device, device.guard.enter()
        except BaseException:
            self._target.leave()
            raise

    def _leave(self, device: Device) -> None:
        try:
            device.guard.leave()
        finally:
            self._target.leave()

    @contextmanager
    def _entered(self, stats: Stats) -> Iterator[tuple[Device, int]]:
        device, bound = self._enter(stats)
        try:
            yield device, bound
        finally:
            self._leave(device)

    def _framebuffer(self, bound: int) -> int:
        if self._canvas is not None:
            return self._canvas.framebuffers[0]
        named = self._target.framebuffer()
        return bound if named is None else named

    def _draw(self, device: Device, frame: Frame, bound: int) -> None:
        if self._parts is None:
            store = Store(device)
            quads = QuadDrawer(device, store)
            self._parts = store, quads, GroupDrawer(device, store, quads), FrameCache(device, store, quads)
        store, quads, groups, cache = self._parts
        resized = frame.size != self._size
        if resized:
            self._resize(device, frame.size)
        is_all_new = resized or frame.clear_color != self._clear_color
        if is_all_new or frame.changed or frame.released:
            self._clear_color = frame.clear_color
            store.take_in(frame)
            quads.prepare(frame.size)
            groups.draw_stale()
            cache.follow(frame, is_all_new, for_window=not self._framebuffer(bound))
        elif store.images.borrowed:
            groups.draw_stale()
        if frame.panes:
            if self._panes is None:
                from glazier_gl.glass import LiquidGlass

                self._panes = LiquidGlass(device, store, quads)
            self._panes.take_in(frame)
        elif self._panes is not None:
            self._panes.release()
            self._panes = None
        if frame.size[0] and frame.size[1]:
            framebuffer = self._framebuffer(bound)
            if frame.is_rehearsal:
                self._rehearse(device, frame, framebuffer)
            else:
                self._show(device, frame, framebuffer)
        frame.stats.textures = device.textures + store.images.in_atlas

    def _show(self, device: Device, frame: Frame, framebuffer: int) -> None:
        assert self._parts is not None
        _, quads, _, cache = self._parts
        device.gl.BindFramebuffer(api.DRAW_FRAMEBUFFER, framebuffer)
        device.gl.Viewport(0, 0, *frame.size)
        replace = frame.clear_color is not None or self._canvas is not None
        if not cache.draw(frame, framebuffer, replace):
            if replace:
                device.clear(frame.clear_color)
            quads.bind()
            if self._panes is None:
                quads.draw(0, quads.count)
            else:
                self._panes.draw(frame, framebuffer)

    def _rehearse(self, device: Device, frame: Frame, framebuffer: int) -> None:
        """Draw on a copy of the game's picture, which gives the panes their backdrops."""
        resolver = Resolver(device)
        copy = resolver.copied(framebuffer, frame.size)
        resolver.release()
        try:
            self._show(device, frame, copy.framebuffers[0])
        finally:
            copy.release()

    def _resize(self, device: Device, size: tuple[int, int]) -> None:
        if self._canvas is not None:
            self._canvas.release()
            self._canvas, self._size = None, (0, 0)
        if self._target.offscreen and min(size) > 0:
            self._canvas = Canvas(device, *size)
        self._size = size

    def _read(self, device: Device, framebuffer: int, pixels: NDArray[np.uint8]) -> None:
        gl, box = device.gl, (0, 0, *self._size)

        def read() -> None:
            gl.ReadPixels(*box, api.RGBA, api.UNSIGNED_BYTE, pixels.ctypes.data)

        device.guard.borrow_transfers()
        resolver = Resolver(device)
        device.read_from_target(resolver.resolved(framebuffer, self._size, [box]), read)
        resolver.release()
