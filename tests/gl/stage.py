"""Hand-made frames on a real GL renderer, with no engine in between."""

from ctypes import CFUNCTYPE, c_int

import numpy as np

import glazier_moderngl.start
import glazier_pyglet.start
from glazier.backend.settings import CAPABILITIES, Settings
from glazier.glass.settings import GlassSettings
from glazier.paint.frame import Frame, Space, Visual
from glazier.paint.primitives import GlassPane, Glyph, Picture
from glazier.paint.texture import Texture
from glazier.stats import Stats

BLACK = (0, 0, 0, 255)


class Stage:
    """What the engine would do: keep a frame, note its changes, and hand it over."""

    def __init__(self, renderer, size, host=None, target=None):
        self.renderer, self.host, self.target = renderer, host, target
        self.frame = Frame(Stats(), GlassSettings(), CAPABILITIES)
        self.frame.size, self.frame.clear_color = size, BLACK
        self.stats = Stats()
        self.root = self.space()

    @classmethod
    def open(cls, backend, size=(160, 120)):
        settings = Settings(size=size, headless=True, pixels_per_point=1)
        if backend == "pygame":
            import pygame

            from glazier_pygame.renderer import SurfaceRenderer

            surface = pygame.Surface(size, pygame.SRCALPHA)
            return cls(SurfaceRenderer(lambda: surface), size)
        if backend == "moderngl":
            parts = glazier_moderngl.start.open_parts(settings)
            return cls(parts.make_renderer(), size, parts.host, parts.target)
        from glazier_pyglet.renderer import PygletRenderer

        host, target = glazier_pyglet.start.open_window(settings)
        return cls(PygletRenderer(target), size, host, target)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.renderer.close()
        if self.host is not None:
            self.host.close()

    def call(self, function, *arguments, result=False):
        """Call any GL function, as the game might. The context must be current."""
        return CFUNCTYPE(c_int if result else None)(self.renderer.address_of(function))(*arguments)

    def integers(self, name, count=1):
        values = (c_int * count)()
        self.call("glGetIntegerv", name, values)
        return list(values)

    def create(self, kind):
        name = (c_int * 1)()
        self.call("glGen" + kind, 1, name)
        return name[0]

    def space(self, **values):
        space = Space()
        space.clip = (0, 0, *self.frame.size)
        return self.change(space, **values)

    def visual(self, *primitives, space=None, **values):
        return self.change(Visual(), primitives=primitives, space=space or self.root, **values)

    def add(self, *primitives, **values):
        visual = self.visual(*primitives, **values)
        self.show([*self.frame.order, visual])
        return visual

    def add_scene(self, pixels):
        """Show an array, pixel for pixel, as the game's scene."""
        visual = self.add(picture_of(pixels))
        self.frame.scene_length = len(self.frame.order)
        return visual

    def change(self, thing, **values):
        for name, value in values.items():
            setattr(thing, name, value)
        if isinstance(thing, Space):
            self.frame.spaces[thing] = None
        else:
            if "primitives" in values:
                self.frame.painted[thing] = None
            if set(values) != {"primitives"}:
                self.frame.moved[thing] = None
        return thing

    def show(self, order):
        frame = self.frame
        frame.moved.update(dict.fromkeys(set(order) - set(frame.order)))
        frame.order, frame.reordered = list(order), True
        frame.panes = [i for i, v in enumerate(order) if v.primitives and type(v.primitives[0]) is GlassPane]

    def release(self, *visuals):
        self.show([visual for visual in self.frame.order if visual not in visuals])
        self.frame.released += visuals

    def draw(self):
        self.renderer.draw(self.frame)
        self.frame.forget_changes()
        self.frame.stats.move_to(self.stats)
        return self.stats

    def shot(self):
        self.draw()
        return self.renderer.read_pixels().astype(int)


def picture_of(source, x=0, y=0, size=None, **options):
    texture = source if isinstance(source, Texture) else Texture(source)
    return Picture(x, y, *(size or texture.size), texture, (0, 0, *texture.size), **options)


def noise(*shape, seed=0):
    return np.random.default_rng(seed).integers(0, 256, shape, np.uint8)


def glyph_of(width, height, seed=0):
    return Glyph(width, height, noise(height, width, seed=seed).tobytes())
