"""What lies behind a pane, shrunk, blurred, toned and enlarged again."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np
from pygame import Rect, Surface
from pygame.image import frombuffer
from pygame.transform import smoothscale

from glazier import raster
from glazier.geometry.color import LUMA
from glazier.scene.glass.material import GlassMaterial
from glazier.scene.glass.optics import EDGE_BLUR
from glazier.scene.primitives import Pixels
from glazier_pygame.halves import in_halves
from glazier_pygame.surfaces import clear_surface, view

Bend: TypeAlias = Callable[[list[Surface], Rect], None]
"""Is given pictures of `blurred` and any `sharper`, and their place, and changes the first."""

_TAP_SIGMAS = 2.6
_INVISIBLE_VARIANCE = 0.03
_BINOMIAL = (128, 64)
_SMALL = 256 * 256
_COARSEST_TEXEL = 1.2
"""In sigmas, for a pane that is not small. Any larger, and the texels' creases would show."""
_PIXELS_PER_CACHE_LINE = 16


class Backdrop:
    """A blur is worked out on texels that are about its sigma across."""

    def __init__(self, shown: Rect, sigma: float, least_step: int, target: tuple[int, int]) -> None:
        is_small = shown.w * shown.h <= _SMALL
        texel = sigma if is_small else sigma * _COARSEST_TEXEL
        step = self.step = int(max(min(max(texel, least_step), *target), 1))
        # The bevel of clear glass is read between pixels, which blurs it as much as it needs.
        in_bevel = sigma * EDGE_BLUR if sigma >= 1 else 0
        # Averaging blocks and enlarging them again have blurred a little already.
        self._weights, sharper = (
            _kernel((each**2 - (step**2 - 1) / 4) / step**2) for each in (sigma, in_bevel)
        )
        self._sharper_weights = sharper if sharper != self._weights and is_small else None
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
        self._enlarged: list[Surface] = []
        """Kept, since the system would have to clear megabytes of fresh memory for every frame."""
        self.blurred: Pixels = np.zeros((0, 0, 4), np.uint8)
        """Blue, green, red and a spare byte, for each of `texels`."""
        self.sharper: Pixels | None = None
        """The same with less blur, for the bevel. Large panes go without, as it doubles the work."""

    def is_like(self, other: Backdrop) -> bool:
        """Whether the two make the same picture of the same scene."""
        mine, its = (
            (each.step, each.texels, each.region, each._weights, each._sharper_weights)
            for each in (self, other)
        )
        return mine == its

    def take(self, scene: Surface) -> bool:
        """Read the region of a 32-bit Surface, and return whether it had to be blurred again."""
        pixels = _shrunk(scene.subsurface(self.region), self.step)
        if (shrunk := pixels.tobytes()) == self._shrunk:
            return False
        self._shrunk, wanted, read = shrunk, self._wanted, self._read
        if wanted != read:  # the edge of the target repeats beyond it
            rows = np.arange(wanted.top - read.top, wanted.bottom - read.top)
            columns = np.arange(wanted.left - read.left, wanted.right - read.left)
            words = pixels.view(np.uint32).take(rows, 0, mode="clip").take(columns, 1, mode="clip")
            pixels = words.view(np.uint8)
        self.blurred = _blurred(pixels, self._weights)
        if (weights := self._sharper_weights) is not None:
            spare = len(self._weights) - len(weights)
            self.sharper = _blurred(
                pixels[spare : len(pixels) - spare, spare : pixels.shape[1] - spare], weights
            )
        return True

    def brightness(self, part: Rect) -> float | None:
        """The mean luma of some pixels, from 0 to 1."""
        left, top = part.left // self.step - self.texels.left, part.top // self.step - self.texels.top
        height, width = part.height // self.step + 1, part.width // self.step + 1
        texels = self.blurred[
            max(top, 0) : top + height : height // 32 + 1, max(left, 0) : left + width : width // 32 + 1
        ]
        return float(texels.mean(axis=(0, 1))[2::-1] @ LUMA) / 255 if texels.size else None

    def picture(
        self, material: GlassMaterial, shown: Rect, centre: tuple[float, float], zoom: float, bend: Bend
    ) -> tuple[Surface, Rect]:
        """An opaque picture that holds `shown`, magnified, bent and toned, and where it lies."""
        step, (x, y) = self.step, centre
        near = (x + (shown.left - x) / zoom, y + (shown.top - y) / zoom)
        part = Rect(near[0] // step, near[1] // step, shown.width / zoom // step, shown.height / zoom // step)
        part = Rect(part.left - 1, part.top - 1, part.width + 4, part.height + 4)
        part = part.clip(self.texels) or self.texels
        left, top = part.left - self.texels.left, part.top - self.texels.top
        kept = np.s_[top : top + part.height, left : left + part.width]
        levels = [each[kept] for each in (self.blurred, self.sharper) if each is not None]
        tone = _tone_matrix(material.luma_low, material.luma_high, material.saturation)
        if step * zoom == 1:  # it is toned last, so that two pictures take one toning
            copies = [each.copy() for each in levels]
            bend([frombuffer(each.data, part.size, "BGRA") for each in copies], part)
            return _toned(copies[0], tone), part
        # `smoothscale` runs from the centre of the first texel to that of the last.
        corner = [
            math.floor(at + ((edge + 0.5) * step - at) * zoom)
            for at, edge in zip(centre, part.topleft, strict=True)
        ]
        place = Rect(corner, [max(round((side - 1) * step * zoom), side + 1) for side in part.size])
        if not self._enlarged or self._enlarged[0].get_size() != place.size:
            self._enlarged = [clear_surface(place.size) for _ in levels]
        for each, enlarged in zip(levels, self._enlarged, strict=True):
            _enlarge(each, tone, enlarged)
        bend(self._enlarged, place)
        return self._enlarged[0], place


def _toned(texels: Pixels, tone: Any) -> Surface:
    # Left in rows: one large product would wake BLAS's threads, which then spin on the game's cores.
    colors = texels.astype(np.float32) @ tone
    return frombuffer(colors.clip(0, 255, out=colors).astype(np.uint8).data, texels.shape[1::-1], "BGRA")


def _enlarge(texels: Pixels, tone: Any, large: Surface) -> None:
    gaps, (width, height) = len(texels) - 1, large.get_size()
    if not gaps or height % gaps:  # halves would not meet on a row of pixels
        smoothscale(_toned(texels, tone), (width, height), large)
        return

    def enlarge_between(first: int, last: int) -> None:
        band = large.subsurface(0, first * height // gaps, width, (last - first) * height // gaps)
        smoothscale(_toned(texels[first : last + 1], tone), band.get_size(), band)

    in_halves(enlarge_between, gaps, width * height)


def _shrunk(part: Surface, step: int) -> Pixels:
    """The means of squares of pixels."""
    if step == 1:
        return view(part)
    width, height = part.get_size()
    pixels = np.empty((height // step, width // step, 4), np.uint8)

    def shrink(start: int, stop: int) -> None:
        band, rows = part.subsurface(0, start * step, width, (stop - start) * step), stop - start
        # SDL draws past the processor's cache. Reading a byte of each line of it fetches them many at a
        # time, where `smoothscale` would wait for each. It is also quicker at merging rows than columns.
        view(band)[:, ::_PIXELS_PER_CACHE_LINE, 0].copy()
        pixels[start:stop] = view(smoothscale(smoothscale(band, (width, rows)), (width // step, rows)))

    in_halves(shrink, len(pixels), width * height)
    if step & (step - 1):  # unless it divides by a power of two, it loses a level across and another down
        lost = (pixels - np.uint8(1) < 253).view(np.uint8)
        pixels += lost + lost
    return pixels


@lru_cache(maxsize=16)
def _tone_matrix(low: float, high: float, saturation: float) -> Any:
    """For rows of blue, green, red and a spare byte of 255, which carries the offset and is the alpha."""
    material = GlassMaterial(luma_low=low, luma_high=high, saturation=saturation)
    matrix = np.diag(np.array((0, 0, 0, 1), np.float32))
    matrix[:, :3] = raster.color_matrix(material)[::-1, (2, 1, 0, 3)].T
    matrix[3, :3] = (matrix[3, :3] + 0.5) / 255
    return matrix


def _kernel(variance: float) -> tuple[int, ...]:
    """Weights out of 256, from the middle outward."""
    if variance < _INVISIBLE_VARIANCE:
        return (256,)
    if 0.43 < variance < 0.66:  # within an eighth of its sigma, and far quicker
        return _BINOMIAL
    if variance < 0.5:  # three taps can have exactly this variance, which a sampled Gaussian would miss
        sides = [round(128 * variance)]
    else:
        bell = np.exp(
            -0.5 * np.arange(math.floor(_TAP_SIGMAS * math.sqrt(variance) + 0.5) + 1) ** 2 / variance
        )
        sides = [round(each) for each in 256 * bell[1:] / (2 * bell.sum() - 1)]
    return (256 - 2 * sum(sides), *sides)


def _blurred(pixels: Pixels, weights: tuple[int, ...]) -> Pixels:
    """Through a kernel both ways, less the margin that it cannot reach around.

    The picture is taken as one long row, which numpy is quickest on. What wraps round falls in the margin.
    """
    (height, width), reach = pixels.shape[:2], len(weights) - 1
    if reach:
        values, strides = pixels.astype(np.uint16, order="C").ravel(), (4 * width, 4)
        values = _by_sums(values, strides) if weights == _BINOMIAL else _by_taps(values, strides, weights)
        pixels = values.reshape(height, width, 4)[: height - 2 * reach, : width - 2 * reach]
    blurred = pixels.astype(np.uint8, order="C")
    blurred.view(np.uint32)[...] |= np.uint32(0xFF000000)
    return blurred


def _by_sums(values: Any, strides: tuple[int, int]) -> Any:
    """Adding each value to its neighbour twice weighs three of them 1, 2, 1."""
    spare, count = np.empty_like(values), len(values)
    for stride in (*strides, *strides):
        count -= stride
        np.add(values[:count], values[stride:][:count], out=spare[:count])
        values, spare = spare, values
    values += np.uint16(8)
    values >>= 4
    return values


def _by_taps(values: Any, strides: tuple[int, int], weights: tuple[int, ...]) -> Any:
    total, pair = np.empty_like(values), np.empty_like(values)
    count, reach = len(values), len(weights) - 1
    for stride in strides:
        count -= 2 * reach * stride
        summed, paired = total[:count], pair[:count]
        np.multiply(values[reach * stride :][:count], np.uint16(weights[0]), out=summed)
        for offset, weight in enumerate(weights[1:], 1):
            before, after = values[(reach - offset) * stride :], values[(reach + offset) * stride :]
            np.add(before[:count], after[:count], out=paired)
            paired *= np.uint16(weight)
            summed += paired
        summed += np.uint16(128)
        summed >>= 8
        values, total = total, values
    return values
