"""Drawing on a window's own Surface."""

from collections.abc import Callable
from typing import TypeVar

import numpy as np
import pygame
from numpy.typing import NDArray

from glazier.scene.frame import Frame
from glazier_pygame.renderer import SurfaceRenderer

_Result = TypeVar("_Result")


class ScreenRenderer(SurfaceRenderer):
    """On macOS that Surface has an alpha channel. The screen ignores it, and games leave anything in it."""

    def draw(self, frame: Frame) -> None:
        """Draw as on an opaque Surface."""
        self._while_opaque(SurfaceRenderer.draw, frame)

    def read_pixels(self) -> NDArray[np.uint8]:
        """What the screen shows."""
        return self._while_opaque(SurfaceRenderer.read_pixels)

    def _while_opaque(self, method: Callable[..., _Result], *arguments: object) -> _Result:
        get_surface, target = self._get_surface, self._get_surface()
        if not target.get_flags() & pygame.SRCALPHA:
            return method(self, *arguments)
        opaque = target.subsurface(target.get_rect())  # the same pixels, with flags of its own
        opaque.set_alpha(None)
        self._get_surface = lambda: opaque
        try:
            return method(self, *arguments)
        finally:
            self._get_surface = get_surface
