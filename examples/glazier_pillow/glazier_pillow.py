"""A Glazier backend that draws on a Pillow image. It has no window, and draws everything on each frame."""

from typing import Any, Self

import numpy as np
from PIL import Image

from glazier import GlazierBase, NotSupportedError, raster
from glazier.backend.host import Host
from glazier.backend.settings import Settings
from glazier.scene.frame import Frame
from glazier.scene.primitives import Pixels
from glazier.scene.renderer import Renderer


class PillowRenderer(Renderer):
    """Blends the engine's rasterised layers onto an image, back to front."""

    def __init__(self, image: Image.Image) -> None:
        self.image = image

    def draw(self, frame: Frame) -> None:
        """Draw the whole tree. Nothing is kept between frames, so their changes can be ignored."""
        if frame.clear_color is not None:
            self.image = Image.new("RGB", frame.size, frame.clear_color[:3])
        pixels = self.read_pixels()
        for patch in raster.patches(frame):
            patch.lay_on(pixels)
            frame.stats.draw_calls += 1
        self.image.paste(Image.fromarray(pixels))

    def read_pixels(self) -> Pixels:
        """The image as RGBA."""
        return np.array(self.image.convert("RGBA"))

    def close(self) -> None:
        """There is nothing to free."""


class PillowGlazier(GlazierBase):
    """`glazier.create("pillow", headless=True)`, or `glazier.attach(image)`."""

    name = "pillow"
    capabilities = frozenset({"depth", "rich_text_alpha", "automatic_layout"})

    @classmethod
    def open(cls, settings: Settings) -> Self:
        """Draw on an image of our own."""
        if not settings.headless:
            raise NotSupportedError("The pillow backend has no windows. Pass headless=True.")
        scale = settings.pixels_per_point or 1
        size = round(settings.size[0] * scale), round(settings.size[1] * scale)
        return cls.attach_to(Image.new("RGB", size), settings)

    @classmethod
    def accepts(cls, target: Any) -> bool:
        """Whether it is an RGB image."""
        return isinstance(target, Image.Image) and target.mode == "RGB"

    @classmethod
    def attach_to(cls, target: Any, settings: Settings) -> Self:
        """Draw over the program's image."""
        return cls(Host(target.size), PillowRenderer(target), settings)
