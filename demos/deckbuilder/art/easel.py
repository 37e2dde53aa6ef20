"""Shapes through points, and an easel that paints them flat, glowing, or rounded and lit."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import aggdraw
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageFilter

from glazier import Texture

Shape = NDArray[np.float64]  # an outline, as (count, 2) points
Field = NDArray[np.float32]


def curve(points: str, closed: bool = True) -> Shape:
    """A smooth line through "x,y x,y ...". A point that ends in "!" is a corner."""
    words = points.split()
    at = np.array([word.rstrip("!").split(",") for word in words], float)
    after = np.roll(at, -1, axis=0)
    slope = (after - np.roll(at, 1, axis=0)) / 2 if closed else np.gradient(at, axis=0)
    slope[[word.endswith("!") for word in words]] = 0
    t = np.linspace(0, 1, 9)[:-1, None, None]
    eased = t * t * (3 - 2 * t)
    line = at + (after - at) * eased + t * (1 - t) * (slope * (1 - t) - np.roll(slope, -1, axis=0) * t)
    every: Shape = line.swapaxes(0, 1).reshape(-1, 2)
    return every if closed else every[:-7]


def polygon(points: str) -> Shape:
    return np.array([word.split(",") for word in points.split()], float)


def moved(shape: Shape, across: float, down: float) -> Shape:
    return shape + np.array((across, down), np.float64)


def mirrored(shape: Shape) -> Shape:
    return shape[::-1] * (-1, 1)


def pair(shape: Shape) -> list[Shape]:
    return [shape, mirrored(shape)]


def whole(right_half: str) -> Shape:
    """A curve down the right of x = 0, and its reflection back up."""
    return np.vstack(pair(curve(right_half, closed=False)))


def oval(x: float, y: float, across: float, down: float | None = None) -> Shape:
    turn = np.linspace(0, 2 * np.pi, 64)
    return np.column_stack([x + across * np.cos(turn), y + (down or across) * np.sin(turn)])


def limb(spine: str | Shape, start: float, end: float | None = None) -> Shape:
    """A line that tapers from one width to another."""
    line = curve(spine, closed=False) if isinstance(spine, str) else spine
    along = np.gradient(line, axis=0)
    side = along[:, ::-1] * (1, -1) / (np.hypot(*along.T)[:, None] + 1e-9)
    side *= np.linspace(start, start if end is None else end, len(line))[:, None] / 2
    return np.vstack([line + side, (line - side)[::-1]])


def channels(color: str) -> Field:
    return np.array(ImageColor.getcolor(color, "RGBA"), np.float32)


def noise(size: tuple[int, int], cell: int, seed: int, octaves: int = 4, stretch: int = 1) -> Field:
    """Clouds about 0, whose largest features are `cell` pixels tall."""
    dice, total = np.random.default_rng(seed), Image.new("F", (2, 2))
    for octave in range(octaves):
        step = max(cell >> octave, 1)
        grid = size[0] // (step * stretch) + 2, size[1] // step + 2
        detail = dice.uniform(-1, 1, grid[::-1]).astype(np.float32) * 0.55**octave
        total = Image.fromarray(np.asarray(total.resize(grid, Image.Resampling.BICUBIC)) + detail)
    return np.asarray(total.resize(size, Image.Resampling.BICUBIC))


@cache
def _grain() -> Field:
    return np.tile(1 + 0.04 * noise((512, 512), 10, 1), (3, 4))


@cache
def _falloff() -> Image.Image:
    reach = np.hypot(*np.mgrid[-1:1:128j, -1:1:128j])
    return Image.fromarray((np.clip(1 - reach, 0, 1) ** 2 * 255).astype(np.uint8))


class Easel:
    def __init__(self, size: tuple[int, int], scale: float = 2, rim: str = "#00000000") -> None:
        """`scale` is pixels to a point, and `rim` the light that catches right-hand edges."""
        self.image = Image.new("RGBA", (round(size[0] * scale), round(size[1] * scale)))
        self.rim = rim
        self._origin, self._unit = 0j, complex(scale)  # complex numbers turn and scale in one product

    def texture(self) -> Texture:
        return Texture(self.image)

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Iterator[None]:
        before = self._origin, self._unit
        self._origin += complex(x, y) * self._unit
        self._unit *= scale * np.exp(1j * np.radians(turn))
        yield
        self._origin, self._unit = before

    def wash(self, color: str, strength: Field) -> None:
        """One colour over everything, as strongly at each pixel as the field says."""
        mask = Image.fromarray((np.clip(strength, 0, 1) * 255).astype(np.uint8))
        self._lay(mask.resize(self.image.size, Image.Resampling.BILINEAR), (0, 0), color)

    def glow(self, x: float, y: float, radius: float, color: str, flat: float = 1) -> None:
        middle, reach = self._origin + complex(x, y) * self._unit, radius * abs(self._unit)
        mask = _falloff().resize((int(2 * reach) + 1, int(2 * reach * flat) + 1), Image.Resampling.BILINEAR)
        self._lay(mask, (round(middle.real - reach), round(middle.imag - reach * flat)), color)

    def flat(self, shapes: Shape | list[Shape], *colors: str, blur: float = 0) -> None:
        """Fill with colours that run from top to bottom."""
        mask, corner = self._cover(shapes, blur * 3)
        self._lay(self._blurred(mask, blur) if blur else mask, corner, *colors)

    def light(self, shapes: Shape | list[Shape], color: str, core: str = "#fffdf0", halo: float = 4) -> None:
        self.flat(shapes, color, blur=halo * 2)
        self.flat(shapes, color, blur=halo / 2)
        self.flat(shapes, core)

    def solid(self, shapes: Shape | list[Shape], *colors: str, bulge: float = 5) -> None:
        """Fill as a rounded thing that is lit from the top left, and shades what is behind it."""
        mask, corner = self._cover(shapes, 8)
        unit = abs(self._unit)
        self._lay(self._blurred(mask, 2), (corner[0], corner[1] + round(unit)), "#05030cd0")
        height = np.asarray(self._blurred(mask, bulge), np.float32) / 255
        down, across = np.gradient(height)
        lit = (0.62 + 0.42 * height + (0.6 * across + down) * bulge * unit * 0.85)[..., None]
        pixels = np.asarray(self._gradient(mask.size, colors), np.float32)
        pixels[..., :3] *= lit * _grain()[: mask.height, : mask.width, None]
        inside = np.asarray(self._blurred(mask, 0.8), np.float32) / 255
        edge = 1 - np.roll(inside, (round(0.8 * unit), -round(1.8 * unit)), (0, 1))[..., None]
        rim = channels(self.rim)
        pixels[..., :3] += (rim[:3] - pixels[..., :3]) * edge**2 * rim[3] / 255
        pixels[..., 3] = np.asarray(mask)
        self.image.alpha_composite(Image.fromarray(pixels.clip(0, 255).astype(np.uint8)), corner)

    def _blurred(self, mask: Image.Image, points: float) -> Image.Image:
        return mask.filter(ImageFilter.GaussianBlur(float(points * abs(self._unit))))

    def _cover(self, shapes: Shape | list[Shape], margin: float) -> tuple[Image.Image, tuple[int, int]]:
        """A mask of the shapes, and where its corner goes."""
        listed = shapes if isinstance(shapes, list) else [shapes]
        outlines = [self._origin + (shape[:, 0] + 1j * shape[:, 1]) * self._unit for shape in listed]
        every, room = np.concatenate(outlines), int(margin * abs(self._unit)) + 2
        left, top = int(every.real.min()) - room, int(every.imag.min()) - room
        mask = Image.new("L", (int(every.real.max()) + room - left, int(every.imag.max()) + room - top))
        drawing, brush = aggdraw.Draw(mask), aggdraw.Brush("white")
        for outline in outlines:
            drawing.polygon((outline - complex(left, top)).view(float).tolist(), None, brush)
        drawing.flush()
        return mask, (left, top)

    def _gradient(self, size: tuple[int, int], colors: tuple[str, ...]) -> Image.Image:
        stops, rows = (
            np.array([channels(color) for color in colors]),
            np.linspace(0, len(colors) - 1, size[1]),
        )
        column = np.column_stack([np.interp(rows, range(len(colors)), channel) for channel in stops.T])
        return Image.fromarray(column[:, None].astype(np.uint8)).resize(size, Image.Resampling.NEAREST)

    def _lay(self, mask: Image.Image, corner: tuple[int, int], *colors: str) -> None:
        paint, alpha = self._gradient(mask.size, colors), Image.new("L", mask.size)
        alpha.paste(paint.getchannel("A"), mask=mask)
        paint.putalpha(alpha)
        self.image.alpha_composite(paint, corner)
