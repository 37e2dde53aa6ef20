"""Draws frames on a pygame Surface."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
import pygame
from numpy.typing import NDArray

from glazier.backend.renderer import Renderer
from glazier.paint.frame import Frame
from glazier_pygame.draw_list import DrawList
from glazier_pygame.layer import Layer
from glazier_pygame.stamps import Stamps


class SurfaceRenderer(Renderer):
    """Keeps the UI composited in a layer, repairs what changed, and blends the layer on every frame.

    `get_surface` is asked for the target each time, since a display's Surface changes with its mode.
    """

    def __init__(self, get_surface: Callable[[], pygame.Surface]) -> None:
        self._get_surface = get_surface
        self._draw_list: DrawList | None = None
        self._layer: Layer | None = None

    def draw(self, frame: Frame) -> None:
        """Take in the frame's changes, then draw its whole order over the target."""
        if self._draw_list is None:
            self._draw_list = DrawList(Stamps(frame.stats))
        try:
            self._draw(frame, self._draw_list)
        except BaseException:
            # The changes will not be offered again, so the next frame starts afresh.
            self.close()
            raise

    def _draw(self, frame: Frame, draw_list: DrawList) -> None:
        damage = draw_list.update(frame)
        for gone in frame.released:
            gone.resources = None
        layer = self._layer
        if min(frame.size) <= 0:
            self._layer = None
        else:
            if layer is None or layer.size != frame.size or layer.clear_color != frame.clear_color:
                layer = self._layer = Layer(frame.size, frame.clear_color, frame.stats)
                damage = [layer.area]
            target = self._get_surface()
            draw_list.frosting.frost(frame, target, draw_list, damage)
            if damage:
                layer.repair(damage, draw_list)
            layer.show(target)
        frame.stats.textures = len(draw_list.stamps.textures) + (draw_list.frosting.scratch is not None)

    def read_pixels(self) -> NDArray[np.uint8]:
        """The target as RGBA of shape (height, width, 4), row 0 at the top."""
        target = self._get_surface()
        width, height = target.get_size()
        if not width or not height:
            return np.zeros((height, width, 4), np.uint8)
        pixels = np.frombuffer(bytearray(pygame.image.tobytes(target, "RGBA")), np.uint8).reshape(
            height, width, 4
        )
        if not target.get_flags() & pygame.SRCALPHA:
            pixels[:, :, 3] = 255
        return pixels

    def accepts_texture(self, native: object) -> bool:
        """Whether it is a pygame Surface."""
        return isinstance(native, pygame.Surface)

    def close(self) -> None:
        """Free the layer and every cached Surface."""
        if self._draw_list is not None:
            self._draw_list.forget()
        self._draw_list = self._layer = None
