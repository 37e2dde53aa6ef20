"""A hand-driven Frame and a renderer on a Surface, without the engine."""

import numpy as np
import pygame

from glazier.backend.settings import CAPABILITIES
from glazier.glass.settings import GlassSettings
from glazier.paint.frame import Frame, Space, Visual
from glazier.paint.primitives import GlassPane, Glyph
from glazier.stats import Stats
from glazier_pygame.renderer import SurfaceRenderer

GAME = (40, 90, 140)
BLOCK = Glyph(6, 8, bytes([255]) * 48)
SOFT = Glyph(5, 7, bytes(range(0, 245, 7)))
EMOJI = Glyph(4, 4, bytes([200, 100, 0, 255]) * 16, is_color=True)


class Stage:
    def __init__(self, size=(120, 90), surface=None, clear_color=None):
        self.surface = surface or pygame.Surface(size, 0, 32)
        self.renderer = SurfaceRenderer(lambda: self.surface)
        self.frame = Frame(Stats(), GlassSettings(), CAPABILITIES - {"refraction"})
        self.frame.size = self.surface.get_size()
        self.frame.clear_color = clear_color
        self.stats = Stats()
        self.root = self.space()
        self.paint_game = lambda surface: surface.fill(GAME)

    def space(self, **values):
        space = Space()
        space.clip = (0, 0, *self.frame.size)
        return self.change(space, **values)

    def add(self, *primitives, **values):
        visual = Visual()
        self.reorder([*self.frame.order, visual])
        return self.change(visual, **{"space": self.root, "primitives": primitives, **values})

    def change(self, item, **values):
        for name, value in values.items():
            setattr(item, name, value)
        if isinstance(item, Space):
            self.frame.spaces[item] = None
            return item
        if "primitives" in values:
            self.frame.painted[item] = None
        if values.keys() - {"primitives"}:
            self.frame.moved[item] = None
        return item

    def reorder(self, order):
        self.frame.order, self.frame.reordered = order, True

    def draw(self):
        frame = self.frame
        if frame.changed:
            frame.panes = [
                index
                for index, visual in enumerate(frame.order)
                if visual.primitives and type(visual.primitives[0]) is GlassPane
            ]
        self.paint_game(self.surface)
        self.renderer.draw(frame)
        frame.forget_changes()
        frame.stats.move_to(self.stats)
        return self.renderer.read_pixels().astype(np.int16)

    def afresh(self):
        """What a new renderer makes of the same order."""
        twin = Stage(surface=self.surface.copy(), clear_color=self.frame.clear_color)
        twin.paint_game, twin.frame.glass = self.paint_game, self.frame.glass
        twin.frame.scene_length = self.frame.scene_length
        spaces = {visual.space: twin.space(**_values(visual.space)) for visual in self.frame.order}
        for visual in self.frame.order:
            twin.add(**{**_values(visual), "space": spaces[visual.space]})
        return twin.draw()


def _values(item):
    return {name: getattr(item, name) for name in item.__slots__ if name != "resources"}
