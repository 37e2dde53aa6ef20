"""A hand-driven Frame and a renderer on a Surface, without the engine."""

import numpy as np
import pygame

from glazier.backend.settings import CAPABILITIES
from glazier.scene.primitives import Glyph
from glazier_pygame.renderer import SurfaceRenderer
from hand_frames import HandFrames

GAME = (40, 90, 140)
BLOCK = Glyph(6, 8, bytes([255]) * 48)
SOFT = Glyph(5, 7, bytes(range(0, 245, 7)))
EMOJI = Glyph(4, 4, bytes([200, 100, 0, 255]) * 16, is_color=True)


class Stage(HandFrames):
    def __init__(self, size=(120, 90), surface=None, clear_color=None):
        self.surface = surface or pygame.Surface(size, 0, 32)
        renderer = SurfaceRenderer(lambda: self.surface)
        super().__init__(renderer, self.surface.get_size(), CAPABILITIES - {"shaders"}, clear_color)
        self.paint_game = lambda surface: surface.fill(GAME)

    def draw(self):
        self.paint_game(self.surface)
        self.hand_over()
        return self.renderer.read_pixels().astype(np.int16)

    def expect_fresh_picture(self):
        """Its shortcuts round differently, and a frame that is to be exact takes none."""
        assert abs(self.draw() - self.afresh()).max() <= 6

    def expect_exactly_fresh_picture(self):
        self.frame.exact = True
        assert np.array_equal(self.draw(), self.afresh())

    def afresh(self):
        """What a new renderer makes of the same tree."""
        twin = Stage(surface=self.surface.copy(), clear_color=self.frame.clear_color)
        twin.paint_game, twin.frame.glass = self.paint_game, self.frame.glass
        twin.copy_from(self)
        return twin.draw()
