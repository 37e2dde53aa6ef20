"""Drawing over a game that uses `pygame._sdl2`'s Renderer, which never shows a window's Surface."""

from __future__ import annotations

from ctypes import byref, c_float, c_int, c_uint8, c_void_p
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from glazier.errors import NotSupportedError
from glazier.scene.frame import Frame
from glazier_pygame.renderer import SurfaceRenderer
from glazier_pygame.sdl import WindowHandle, int_pair, render_area, sdl, windows
from glazier_pygame.surfaces import clear_surface, opaque_surface
from glazier_pygame.targets import Rect, View

_ARGB8888, _STREAMING, _BLEND = 0x16362004, 1, 1


class RendererView(View):
    """The Renderer's viewport, at the window's resolution. A point is one of its logical units."""

    def __init__(self, renderer: Any) -> None:
        """The Renderer is not kept: freed with us, after `pygame.quit`, it would destroy SDL's again."""
        window = _window_of(renderer)
        self.handle = WindowHandle(sdl.SDL_GetWindowID(window))
        self.pointer = c_void_p(sdl.SDL_GetRenderer(window))
        self._area: Rect = (0, 0, 0, 0)
        self._scale = 1.0

    def is_alive(self) -> bool:
        """False once the game has let go of the Renderer, or destroyed its window."""
        window = self.handle and self.handle.pointer()
        return bool(window) and sdl.SDL_GetRenderer(window) == self.pointer.value

    def size(self) -> tuple[int, int]:
        """The viewport's size in pixels."""
        if not self.is_alive():
            return 0, 0
        if not sdl.SDL_GetRenderTarget(self.pointer):  # or SDL would tell of the game's texture
            self._area, self._scale = render_area(self.pointer)
        return round(self._area[2]), round(self._area[3])

    def scale(self) -> float:
        """Pixels for each logical unit."""
        return self._scale if self._logical_size()[0] else 1 / self._units_per_pixel()

    def window_size(self, event_window: Any = None) -> tuple[int, int]:
        """With a logical size, SDL has already scaled events to that."""
        window = self.handle and self.handle.pointer()
        logical = self._logical_size()
        return logical if logical[0] or not window else int_pair(sdl.SDL_GetWindowSize, window)

    def rect(self, event_window: Any = None) -> Rect:
        """Where the viewport is, in the units of mouse events."""
        if self._logical_size()[0]:
            return super().rect()
        x, y, width, height = (side * self._units_per_pixel() for side in self.rect_in_pixels())
        return x, y, width, height

    def rect_in_pixels(self) -> Rect:
        """Where the viewport is in the window's pixels."""
        self.size()
        return self._area

    def _logical_size(self) -> tuple[int, int]:
        return int_pair(sdl.SDL_RenderGetLogicalSize, self.pointer.value or 0) if self.is_alive() else (0, 0)

    def _units_per_pixel(self) -> float:
        window = self.handle and self.handle.pointer()
        if not window:
            return 1.0
        pixels = int_pair(sdl.SDL_GetWindowSizeInPixels, window)[0]
        return int_pair(sdl.SDL_GetWindowSize, window)[0] / pixels if pixels else 1.0


class TextureRenderer(SurfaceRenderer):
    """Keeps the UI in a texture, which is sent again only when it changes.

    Glass and blend modes have to see the game's picture, so with those it is read back on every frame.
    """

    def __init__(self, view: RendererView) -> None:
        super().__init__(lambda: self._surface)
        self._view = view
        self._surface = clear_surface((0, 0))
        self._texture: c_void_p | None = None
        self._made_for: object = None

    def draw(self, frame: Frame) -> None:
        """Take in the frame's changes, then lay the texture over the viewport."""
        reads_back = bool(frame.panes or frame.blends)
        is_new = self._made_for != (frame.size, reads_back)
        if is_new:
            self._make_texture(frame.size, reads_back)
        is_shown = self._texture is not None and self._view.is_alive()
        if is_new or reads_back or frame.changed or frame.released:
            if reads_back and is_shown:
                self._read_into(self._surface)
            else:
                self._surface.fill(0)
            super().draw(frame)
            if is_shown:
                sdl.SDL_UpdateTexture(self._texture, None, *_memory_of(self._surface))
        if is_shown:
            self._copy()

    def read_pixels(self) -> NDArray[np.uint8]:
        """The viewport as it stands."""
        kept, self._surface = self._surface, opaque_surface(self._view.size())
        try:
            if self._view.is_alive():
                self._read_into(self._surface)
            return super().read_pixels()
        finally:
            self._surface = kept

    def close(self) -> None:
        """Free the texture, unless it went with its window."""
        super().close()
        self._make_texture((0, 0), False)

    def _make_texture(self, size: tuple[int, int], is_opaque: bool) -> None:
        is_alive = self._view.is_alive()
        if self._texture is not None and is_alive:
            sdl.SDL_DestroyTexture(self._texture)
        self._texture, self._made_for = None, (size, is_opaque)
        self._surface = (opaque_surface if is_opaque else clear_surface)(size)
        if min(size) > 0 and is_alive:
            texture = sdl.SDL_CreateTexture(self._view.pointer, _ARGB8888, _STREAMING, *size)
            if not texture:
                self._made_for = None
                raise NotSupportedError(f"The Renderer gives no texture of {size}: {pygame.get_error()}")
            self._texture = c_void_p(texture)
            sdl.SDL_SetTextureBlendMode(self._texture, 0 if is_opaque else _BLEND)

    def _read_into(self, surface: pygame.Surface) -> None:
        if min(surface.get_size()) > 0:
            x, y, *_ = self._view.rect_in_pixels()
            area = (c_int * 4)(int(x), int(y), *surface.get_size())
            sdl.SDL_RenderReadPixels(self._view.pointer, area, _ARGB8888, *_memory_of(surface))

    def _copy(self) -> None:
        """Pixel for pixel. SDL's own rectangle for a whole viewport is rounded to logical units."""
        across, down = c_float(), c_float()
        sdl.SDL_RenderGetScale(self._view.pointer, byref(across), byref(down))
        width, height = self._surface.get_size()
        place = (c_float * 4)(0, 0, width / across.value, height / down.value)
        sdl.SDL_RenderCopyF(self._view.pointer, self._texture, None, place)


def _memory_of(surface: pygame.Surface) -> tuple[c_void_p, int]:
    return c_void_p(surface._pixels_address), surface.get_pitch()


def _window_of(renderer: Any) -> int:
    """A Renderer does not say. Its window is the one whose drawing colour changes with its own."""

    def color_in(window: int) -> list[int]:
        channels = [c_uint8() for _ in range(4)]
        if pointer := sdl.SDL_GetRenderer(window):
            sdl.SDL_GetRenderDrawColor(c_void_p(pointer), *map(byref, channels))
        return [channel.value for channel in channels]

    colors, own = {window: color_in(window) for window in windows()}, tuple(renderer.draw_color)
    renderer.draw_color = (own[0] ^ 1, *own[1:])
    found = [window for window, color in colors.items() if color_in(window) != color]
    renderer.draw_color = own
    if not found:
        raise NotSupportedError("This Renderer's window is closed. Attach to one that is open.")
    return found[0]
