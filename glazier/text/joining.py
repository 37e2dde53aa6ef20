"""Joins bitmaps that overlap, so that a translucent colour lies on each pixel once."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from operator import itemgetter

from glazier.scene.primitives import Glyph
from glazier.text.raster import Placed

_LONGEST_SIDE = 512
"""What is larger, as when thick outlines join a paragraph's lines, is cut into tiles."""


def joined(bitmaps: list[Placed]) -> list[Placed]:
    """The same coverage in bitmaps that do not overlap. Most are a word, which can be used again."""
    out: list[Placed] = []
    for line in _apart(bitmaps, down=True):
        for word in _apart(line, down=False):
            out += _tiles(word) if len(word) > 1 else word
    return out


@lru_cache(maxsize=32)
def solid(width: int, height: int) -> Glyph:
    """A rectangle, such as the outline of an underline, that can be joined."""
    return Glyph(width, height, b"\xff" * (width * height))


def _apart(bitmaps: list[Placed], down: bool) -> list[list[Placed]]:
    """The groups that clear rows or clear columns part."""
    groups: list[list[Placed]] = []
    end = 0
    for placed in sorted(bitmaps, key=itemgetter(2 if down else 1)):
        glyph, x, y = placed
        start, length = (y, glyph.height) if down else (x, glyph.width)
        if not groups or start >= end:
            groups.append([])
            end = start
        groups[-1].append(placed)
        end = max(end, start + length)
    return groups


def _tiles(bitmaps: list[Placed]) -> Iterator[Placed]:
    left, top = min(x for _, x, _ in bitmaps), min(y for _, _, y in bitmaps)
    tiles: dict[tuple[int, int], list[Placed]] = {}
    for glyph, x, y in bitmaps:
        for corner in product(_starts(left, x, glyph.width), _starts(top, y, glyph.height)):
            tiles.setdefault(corner, []).append((glyph, x - corner[0], y - corner[1]))
    return ((_union(tuple(parts)), x, y) for (x, y), parts in tiles.items())


def _starts(origin: int, start: int, length: int) -> range:
    """Of the tiles that a stretch lies on."""
    return range(start - (start - origin) % _LONGEST_SIDE, start + length, _LONGEST_SIDE)


# Moving text makes new ones on every frame, which would push every letter out of the glyph cache.
@lru_cache(maxsize=128)
def _union(parts: tuple[Placed, ...]) -> Glyph:
    import numpy as np

    width = min(max(x + glyph.width for glyph, x, _ in parts), _LONGEST_SIDE)
    height = min(max(y + glyph.height for glyph, _, y in parts), _LONGEST_SIDE)
    pixels = np.zeros((height, width), np.uint8)
    for glyph, x, y in parts:
        window = pixels[max(y, 0) : y + glyph.height, max(x, 0) : x + glyph.width]
        own = np.frombuffer(glyph.pixels, np.uint8).reshape(glyph.height, -1)[max(-y, 0) :, max(-x, 0) :]
        np.maximum(window, own[: window.shape[0], : window.shape[1]], out=window)
    return Glyph(width, height, pixels.tobytes())
