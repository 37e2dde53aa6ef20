"""Panes with one effect at a time, and the pictures that they should give."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from glazier.geometry.color import TRANSPARENT
from glazier.scene.effects import GlassPane
from glazier.scene.glass.material import GlassMaterial

NEUTRAL = GlassMaterial(
    blur=0, luma_low=0, luma_high=1, saturation=1, thickness=0, dispersion=0, rim=0, glow=0, reflection=0,
    shadow_color=TRANSPARENT,
)  # fmt: skip
"""Glass that changes nothing."""
NEUTRAL_CSS = """
    --glass-blur: 0; --glass-luma-low: 0; --glass-luma-high: 1; --glass-saturation: 1; --glass-thickness: 0;
    --glass-rim: 0; --glass-glow: 0; --glass-reflection: 0; --glass-shadow-color: transparent;
"""


def pane(width, height, radius=0, density=1.0, material=NEUTRAL, **changes):
    return GlassPane(width, height, (float(radius),) * 4, density, material._replace(**changes))


def busy_picture(width, height):
    """Colour, white text and fine lines."""
    y, x = np.mgrid[:height, :width]
    waves = np.sin((y / 47 + x / 110)[..., None] + (0, 2, 4))
    image = Image.fromarray((120 + 90 * waves).astype(np.uint8))
    draw = ImageDraw.Draw(image)
    for row in range(10, height, 34):
        draw.text((5, row), "Light bends toward the normal " * 4, "white", ImageFont.load_default(18))
    for column in range(width // 2, width, 13):
        draw.line((column, 0, column, height), "white")
    return np.array(image)


def gaussian(pixels, sigma):
    reach = int(5 * sigma)
    kernel = np.exp(-0.5 * (np.arange(-reach, reach + 1) / sigma) ** 2)
    blurred = np.pad(pixels.astype(float), ((reach, reach), (reach, reach), (0, 0)), "edge")
    for axis in (0, 1):
        blurred = np.apply_along_axis(np.convolve, axis, blurred, kernel / kernel.sum(), "valid")
    return blurred


def decibels(first, second):
    return 10 * np.log10(255**2 / max(np.mean((first[..., :3] - second[..., :3]) ** 2.0), 1e-9))
