"""What lies behind a pane, shrunk, blurred, toned and enlarged again."""

from __future__ import annotations

import math
from typing import Any

import numpy as np
from pygame import Rect, Surface
from pygame.transform import smoothscale

from glazier import raster
from glazier.scene.glass.material import GlassMaterial
from glazier.scene.glass.optics import LUMA
from glazier.scene.primitives import Pixels
from glazier_pygame.surfaces import enlarged, from_pixels, view

_TAP_SIGMAS = 2.6
_INVISIBLE_VARIANCE = 0.03


class Backdrop:
    """A blur is worked out on texels up to its sigma across. Any larger, and their creases would show."""

    def __init__(self, shown: Rect, sigma: float, least_step: int, target: tuple[int, int]) -> None:
        step = self.step = 1 << int(math.log2(max(min(max(sigma, least_step), *target), 1)))
        """A power of two, since `smoothscale` rounds any other ratio down."""
        # Averaging blocks and enlarging them again have blurred a little already.
        self._weights = _kernel((sigma**2 - (step**2 - 1) / 4) / step**2)
        left, top = shown.left // step - 1, shown.top // step - 1
        self.texels = Rect(left, top, shown.width // step + 4, shown.height // step + 4)
        """What is kept. They lie on a grid that holds still, so that a moving pane does not shimmer."""
        self._wanted = self.texels.inflate([2 * (len(self._weights) - 1)] * 2)
        self._read = self._wanted.clip(0, 0, target[0] // step, target[1] // step)
        self._read = self._read or Rect(0, 0, 1, 1).move(self._wanted.topleft).clamp(
            0, 0, target[0] // step, target[1] // step
        )
        self.region = Rect([side * step for side in self._read])
        """The pixels that it reads."""
        self._shrunk = b""
        self.blurred: Pixels = np.zeros((0, 0, 4), np.uint8)
        """Blue, green, red and a spare byte, for each of `texels`."""

    def is_like(self, other: Backdrop) -> bool:
        """Whether the two make the same picture of the same scene."""
        return (self.step, self.texels, self.region, self._weights) == (
            other.step,
            other.texels,
            other.region,
            other._weights,
        )

    def take(self, scene: Surface) -> bool:
        """Read the region of a 32-bit Surface, and return whether it had to be blurred again."""
        part = scene.subsurface(self.region)
        pixels = view(part if self.step == 1 else smoothscale(part, self._read.size))
        if (shrunk := pixels.tobytes()) == self._shrunk:
            return False
        self._shrunk, wanted, read = shrunk, self._wanted, self._read
        if wanted != read:  # the edge of the target repeats beyond it
            rows = np.arange(wanted.top - read.top, wanted.bottom - read.top)
            columns = np.arange(wanted.left - read.left, wanted.right - read.left)
            words = pixels.view(np.uint32).take(rows, 0, mode="clip").take(columns, 1, mode="clip")
            pixels = words.view(np.uint8)
        if len(self._weights) > 1:
            across = _blurred_down(pixels.astype(np.uint16), self._weights).swapaxes(0, 1)
            pixels = _blurred_down(across, self._weights).swapaxes(0, 1)
        self.blurred = np.array(pixels, np.uint8, order="C")
        self.blurred[..., 3] = 255
        return True

    def brightness(self, part: Rect) -> float | None:
        """The mean luma of some pixels, from 0 to 1."""
        left, top = part.left // self.step - self.texels.left, part.top // self.step - self.texels.top
        height, width = part.height // self.step + 1, part.width // self.step + 1
        texels = self.blurred[
            max(top, 0) : top + height : height // 32 + 1, max(left, 0) : left + width : width // 32 + 1
        ]
        return float(texels.mean(axis=(0, 1))[2::-1] @ LUMA) / 255 if texels.size else None

    def toned(
        self, material: GlassMaterial, shown: Rect, centre: tuple[float, float], zoom: float
    ) -> tuple[Surface, Rect]:
        """An opaque picture that holds `shown`, magnified about a centre, and where it lies."""
        step, (x, y) = self.step, centre
        near = (x + (shown.left - x) / zoom, y + (shown.top - y) / zoom)
        part = Rect(
            near[0] // step, near[1] // step, shown.width / zoom // step + 3, shown.height / zoom // step + 3
        )
        part = part.clip(self.texels) or self.texels
        left, top = part.left - self.texels.left, part.top - self.texels.top
        # The spare byte, which is 255, carries the matrix's offset and becomes the alpha.
        matrix = np.diag(np.array((0, 0, 0, 1), np.float32))
        matrix[:, :3] = raster.color_matrix(material)[::-1, (2, 1, 0, 3)].T
        matrix[3, :3] = (matrix[3, :3] + 0.5) / 255
        colors = self.blurred[top : top + part.height, left : left + part.width].astype(np.float32, order="C")
        colors = (colors.reshape(-1, 4) @ matrix).reshape(colors.shape)
        surface = from_pixels(colors.clip(0, 255, out=colors).astype(np.uint8), "BGRA")
        corner = (round(x + (part.left * step - x) * zoom), round(y + (part.top * step - y) * zoom))
        place = Rect(corner, (round(part.width * step * zoom), round(part.height * step * zoom)))
        return surface if place.size == part.size else enlarged(surface, place.size), place


def _kernel(variance: float) -> tuple[int, ...]:
    """Weights out of 256, from the middle outward."""
    if variance < _INVISIBLE_VARIANCE:
        return (256,)
    if variance < 0.5:  # three taps can have exactly this variance, which a sampled Gaussian would miss
        sides = [round(128 * variance)]
    else:
        bell = np.exp(
            -0.5 * np.arange(math.floor(_TAP_SIGMAS * math.sqrt(variance) + 0.5) + 1) ** 2 / variance
        )
        sides = [round(each) for each in 256 * bell[1:] / (2 * bell.sum() - 1)]
    return (256 - 2 * sum(sides), *sides)


def _blurred_down(rows: Any, weights: tuple[int, ...]) -> Any:
    """16-bit rows through a kernel, less those at each end that it cannot reach around."""
    reach = len(weights) - 1
    count = len(rows) - 2 * reach
    total = rows[reach:][:count] * np.uint16(weights[0])
    for offset, weight in enumerate(weights[1:], 1):
        pair = rows[reach - offset :][:count] + rows[reach + offset :][:count]
        pair *= np.uint16(weight)
        total += pair
    total += np.uint16(128)
    total >>= 8
    return total
