"""A sheet of pixels, and the few strokes that all the art is made with. Nothing is ever smoothed."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw

Mask = NDArray[np.bool_]
Field = NDArray[Any]
INK = "#221a35"
WOOD = ("#3f2a33", "#66403a", "#935f42", "#bf8a55")
STONE = ("#44405e", "#6b6785", "#9693a8", "#c2bfc7")
FIRE = ("#e0682e", "#ffa63d", "#ffd86b", "#fff6c8")
SPIRIT = ("#2f8fc9", "#55d6e8", "#b5fff4")
"""Each ramp runs from dark to light. Night does not darken `FIRE` or `SPIRIT`."""
_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16


@cache
def channels(color: str) -> tuple[int, ...]:
    return tuple(ImageColor.getrgb(color if len(color) == 9 else color + "ff"))


def noise(width: int, height: int, grain: tuple[float, float], seed: int) -> Field:
    """Smooth hills from about 0 to 1, each a grain across."""
    shape = (int(height / grain[1]) + 2, int(width / grain[0]) + 2)
    coarse = Image.fromarray(np.random.default_rng(seed).random(shape, np.float32))
    return np.asarray(coarse.resize((width, height), Image.Resampling.BICUBIC))


def banded(levels: Field, softness: float = 0.5) -> Field:
    """Whole numbers, with a dithered seam between each two."""
    y, x = np.indices(levels.shape)
    return np.asarray(np.floor(levels + 0.5 + (_BAYER[y % 4, x % 4] - 0.5) * softness), int)


def shifted(mask: Mask, across: int, down: int) -> Mask:
    height, width = mask.shape
    pad = max(abs(across), abs(down))
    return np.pad(mask, pad)[pad - down : pad - down + height, pad - across : pad - across + width]


def grown(mask: Mask) -> Mask:
    return mask | shifted(mask, 1, 0) | shifted(mask, -1, 0) | shifted(mask, 0, 1) | shifted(mask, 0, -1)


class Sheet:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.pixels: NDArray[np.uint8] = np.zeros((height, width, 4), np.uint8)
        self.y, self.x = np.indices((height, width))

    @classmethod
    def of(cls, drawing: str, colors: Mapping[str, str]) -> Self:
        """From rows of letters, with a clear pixel all round. A letter that has no colour is clear."""
        rows = drawing.split()
        return cls(max(map(len, rows)) + 2, len(rows) + 2).stamp(1, 1, drawing, colors)

    @property
    def solid(self) -> Mask:
        return np.greater(self.pixels[..., 3], 0)

    def oval(self, x: float, y: float, across: float, down: float) -> Mask:
        return np.less_equal(((self.x + 0.5 - x) / across) ** 2 + ((self.y + 0.5 - y) / down) ** 2, 1)

    def shape(self, *corners: tuple[float, float]) -> Mask:
        """A polygon, or with two corners a line."""
        image = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(image).polygon(corners, 1, 1)
        return np.array(image)

    def fill(self, mask: Mask, color: str) -> Self:
        self.pixels[mask] = channels(color)
        return self

    def shade(self, mask: Mask, levels: Field, ramp: Sequence[str]) -> Self:
        """Fill with the colour that each pixel's level picks from a ramp."""
        picks = np.clip(levels[mask], 0, len(ramp) - 1).astype(int)
        self.pixels[mask] = np.array([channels(color) for color in ramp])[picks]
        return self

    def rect(self, x: int, y: int, width: int, height: int, color: str) -> Self:
        self.pixels[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)] = channels(color)
        return self

    def block(self, x: int, y: int, width: int, height: int, ramp: Sequence[str]) -> Self:
        """A rectangle that is lit from the top left, in a ramp's last three colours."""
        self.rect(x, y, width, height, ramp[-3]).rect(x, y, width - 1, height - 1, ramp[-2])
        return self.rect(x, y, width - 1, 1, ramp[-1])

    def stamp(self, left: int, top: int, drawing: str, colors: Mapping[str, str]) -> Self:
        for y, row in enumerate(drawing.split(), top):
            for x, letter in enumerate(row, left):
                if letter in colors and 0 <= x < self.width and 0 <= y < self.height:
                    self.pixels[y, x] = channels(colors[letter])
        return self

    def paste(self, other: "Sheet", left: int, top: int) -> Self:
        y, x = other.solid.nonzero()
        seen = (x + left >= 0) & (x + left < self.width) & (y + top >= 0) & (y + top < self.height)
        self.pixels[y[seen] + top, x[seen] + left] = other.pixels[y[seen], x[seen]]
        return self

    def darken(self, mask: Mask, amount: float = 0.28) -> Self:
        """Shadows lean to blue."""
        self.pixels[mask, :3] = self.pixels[mask, :3] * (1 - amount * np.array([1.1, 1, 0.6]))
        return self

    def outline(self, color: str = INK) -> Self:
        return self.fill(grown(self.solid) & ~self.solid, color)

    def mirror(self) -> Self:
        self.pixels = self.pixels[:, ::-1].copy()
        return self
