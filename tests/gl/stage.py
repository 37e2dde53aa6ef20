"""Hand-made frames on a real GL renderer, with no engine in between."""

from ctypes import CFUNCTYPE, c_int

import numpy as np

import glazier_moderngl.start
import glazier_pyglet.start
from glazier.backend.settings import CAPABILITIES, Settings
from glazier.images.texture import Texture
from glazier.scene.primitives import Glyph, Picture
from hand_frames import HandFrames

BLACK = (0, 0, 0, 255)


class Stage(HandFrames):
    def __init__(self, renderer, size, host=None, target=None):
        super().__init__(renderer, size, CAPABILITIES, BLACK)
        self.host, self.target = host, target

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

    def add_scene(self, pixels):
        """Show an array, pixel for pixel, as the game's scene."""
        self.frame.scene = self.add(picture_of(pixels))
        return self.frame.scene

    def draw(self):
        return self.hand_over()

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
