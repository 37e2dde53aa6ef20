"""Bilinear sampling under any transform, as a GPU does it, in a third of the time that Pillow takes.

A texel is one 32-bit number, so one look-up fetches it. Its even and odd bytes are weighed apart, which
leaves each channel room to grow. Weights are 256ths and add up to one, so no channel spills into the next.
"""

from __future__ import annotations

from functools import lru_cache
from threading import get_ident
from typing import NamedTuple, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from glazier.geometry.affine import Affine
from glazier.scene.primitives import Pixels

Words: TypeAlias = NDArray[np.uint32]

_BAND = 48_000
"""Pixels that are worked on at once. The arrays for many more would not stay in the processor's cache."""
_BORDER = 2
"""Clear texels around the picture: one for its edge to fade into, and one against rounding."""
_ONE = 1 << 16
"""A texel's side, in the whole numbers that places are held in."""
_BYTE, _LOW_BYTE, _EVEN_BYTES, _ODD_BYTES, _THIRD_CHANNEL, _WHOLE = (
    np.array(number, np.uint32) for number in (8, 0xFF, 0x00FF00FF, 0xFF00FF00, 0x00FFFF00, 256)
)
_NEIGHBOURS = np.array([[0], [1]])


class _Workspace(NamedTuple):
    counting: Words
    words: Words
    indices: NDArray[np.intp]


@lru_cache(maxsize=2)
def _workspace(size: int, thread: int) -> _Workspace:
    """Arrays that are kept, since asking the system for their memory takes longer than the sums do."""
    return _Workspace(
        np.arange(size, dtype=np.uint32), np.empty((7, size), np.uint32), np.empty(size, np.intp)
    )


def sample(pixels: Pixels, to_source: Affine, size: tuple[int, int]) -> Pixels:
    """A picture of `size`, each of whose points shows where `to_source` takes it. Edges fade over a pixel."""
    pixels = np.ascontiguousarray(pixels)
    if not (to_source.b or to_source.c):
        return _upright(pixels, to_source, size)
    (width, height), (rows, columns) = size, pixels.shape[:2]
    texels = np.zeros((rows + 2 * _BORDER, columns + 2 * _BORDER), np.uint32)
    texels[_BORDER:-_BORDER, _BORDER:-_BORDER] = pixels.view(np.uint32)[:, :, 0]
    # From a pixel's index to a texel's. Both count from the middle of the first.
    a, b, c, d, x, y = to_source
    x, y = x + (a + c - 1) / 2 + _BORDER + 1 / 512, y + (b + d - 1) / 2 + _BORDER + 1 / 512

    # Each row crosses the picture in one span. Only the spans are sampled, laid end to end.
    down = np.arange(height)
    lines = np.array([*_crossings(a, c, x, columns), *_crossings(b, d, y, rows), (c, x), (d, y)])
    at_row = lines[:, :1] * down + lines[:, 1:]
    edges = np.ceil(at_row[:4].clip(0, width)).astype(np.intp)
    starts = np.maximum(edges[0], edges[2])
    lengths = np.maximum(np.minimum(edges[1], edges[3]) - starts, 0)
    places = ((at_row[4:] + starts * np.array([[a], [b]])) * _ONE).astype(np.int64)
    steps = np.array([[round(a * _ONE)], [round(b * _ONE)]])
    short = np.min_scalar_type(2 * width)  # unsigned, so what lies before a span counts as far past it
    is_covered = (
        np.arange(width, dtype=short) - starts.astype(short)[:, None] < lengths.astype(short)[:, None]
    )

    result = np.zeros((height, width), np.uint32)
    counting, words, indices = _workspace(max(_BAND, width), get_ident())
    band = len(counting) // max(int(lengths.max()), 1)
    for top in range(0, height, band):
        part = slice(top, top + band)
        ends = lengths[part].cumsum()
        count = ends[-1]
        work = words[:, :count]
        np.multiply(counting[:count], steps.astype(np.uint32), work[:2])
        firsts = (places[:, part] - steps * (ends - lengths[part])).astype(np.uint32)
        work[0] += firsts[0].repeat(lengths[part])
        work[1] += firsts[1].repeat(lengths[part])
        result[part][is_covered[part]] = _mixed(texels, work, indices[:count])
    return result[:, :, None].view(np.uint8)


def _crossings(step: float, slope: float, first: float, side: int) -> list[tuple[float, float]]:
    """Where rows enter and leave the picture along one of its axes, each as (change per row, in row 0)."""
    step = step or 1e-12
    edges = sorted((_BORDER - 1, _BORDER + side), reverse=step < 0)
    return [(-slope / step, (edge - first) / step) for edge in edges]


def _mixed(texels: Words, work: Words, index: NDArray[np.intp]) -> Words:
    """The four texels around each place, mixed. The places are the first two rows of `work`."""
    u, v, right, below, both, even, odd = work
    stride, texels = texels.shape[1], texels.reshape(-1)
    for place, fraction in ((u, right), (v, below)):
        place >>= _BYTE
        np.bitwise_and(place, _LOW_BYTE, fraction)
        place >>= _BYTE
    v *= stride
    v += u
    index[:] = v
    np.multiply(right, below, both)
    both >>= _BYTE
    right -= both
    neither = np.subtract(_WHOLE, below, v)
    neither -= right
    below -= both

    for offset, weight, evens, odds in (
        (0, neither, even, odd), (1, right, u, v), (stride, below, u, v), (stride + 1, both, u, v)
    ):  # fmt: skip
        texels[offset:].take(index, None, odds, "wrap")  # the mode that checks least
        np.bitwise_and(odds, _EVEN_BYTES, evens)
        odds >>= _BYTE
        evens *= weight
        odds *= weight
        if offset:
            even += evens
            odd += odds
    even >>= _BYTE
    odd -= np.bitwise_and(even, _THIRD_CHANNEL, u)  # which was weighed along with the odd ones
    even &= _EVEN_BYTES
    odd &= _ODD_BYTES
    odd |= even
    return cast(Words, odd)


def _upright(pixels: Pixels, to_source: Affine, size: tuple[int, int]) -> Pixels:
    """Without a turn, whole rows can be mixed, and then whole columns, which takes half the time."""
    (width, height), (rows, columns) = size, pixels.shape[:2]
    xs, x_weights = _taps(to_source.a, to_source.x, width, columns)
    ys, y_weights = _taps(to_source.d, to_source.y, height, rows)
    x_weights, y_weights = x_weights.repeat(4, axis=1), y_weights[:, :, None]
    first = xs.min()
    xs -= first
    texels = pixels.view(np.uint32)[:, first : first + xs.max() + 1, 0]
    result = np.empty((height, width), np.uint32)
    band = _BAND // 2 // max(width, texels.shape[1]) + 1
    for top in range(0, height, band):
        part = slice(top, top + band)
        mixed = _between(texels[ys[0, part]], texels[ys[1, part]], y_weights[:, part])
        result[part] = _between(
            mixed.take(xs[0], 1, mode="wrap"), mixed.take(xs[1], 1, mode="wrap"), x_weights
        )
    return result[:, :, None].view(np.uint8)


def _taps(step: float, start: float, count: int, side: int) -> tuple[NDArray[np.intp], NDArray[np.uint16]]:
    """For each pixel along an axis, the texels on either side, and their weights. Both are (2, count)."""
    places = np.floor(np.arange(count) * (step * 256) + ((start + step / 2) * 256 - 127.5)).astype(np.intp)
    wanted = (places >> 8) + _NEIGHBOURS
    found = np.minimum(np.maximum(wanted, 0), side - 1)
    places &= 255
    return found, np.array((256 - places, places), np.uint16) * (found == wanted)


def _between(first: Words, second: Words, weights: NDArray[np.uint16]) -> Words:
    total, other = first.view(np.uint8).astype(np.uint16), second.view(np.uint8).astype(np.uint16)
    total *= weights[0]
    other *= weights[1]
    total += other
    total >>= 8
    return total.astype(np.uint8).view(np.uint32)
