"""How much of each pixel a stroked or filled line covers. Points are complex numbers, in pixels."""

from __future__ import annotations

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

_SCANLINES = 16


def stroke_coverage(
    lines: list[NDArray[np.complex128]], thickness: float, width: int, height: int
) -> NDArray[np.float32]:
    """Coverage from each pixel's distance to the nearest segment, which rounds caps and joins by itself."""
    distance = np.full((height, width), np.inf, np.float32)
    centres = (np.arange(width) + 0.5 + (np.arange(height)[:, None] + 0.5) * 1j).astype(np.complex64)
    reach = thickness / 2 + 0.5
    for line in lines:
        # A few segments at a time, on the pixels near them.
        for first, last in pairwise([*range(0, len(line) - 1, 8), len(line) - 1]):
            points = line[first : last + 1].astype(np.complex64)
            near = np.s_[
                max(int(points.imag.min() - reach), 0) : max(int(points.imag.max() + reach) + 1, 0),
                max(int(points.real.min() - reach), 0) : max(int(points.real.max() + reach) + 1, 0),
            ]
            along = np.diff(points)[:, None, None]
            away = centres[near] - points[:-1, None, None]
            share = (away * along.conj()).real / np.maximum(abs(along) ** 2, 1e-12)
            nearest = abs(away - share.clip(0, 1) * along).min(axis=0)
            np.minimum(distance[near], nearest, out=distance[near])
    return (reach - distance).clip(0, min(thickness, 1))


def fill_coverage(lines: list[NDArray[np.complex128]], width: int, height: int) -> NDArray[np.float32]:
    """Coverage that is exact along each of several scanlines a pixel."""
    start = np.concatenate(lines)
    end = np.concatenate([np.roll(line, -1) for line in lines])
    rows = height * _SCANLINES
    first, last = (np.ceil(p.imag * _SCANLINES - 0.5).clip(0, rows).astype(np.intp) for p in (start, end))
    counts = abs(last - first)
    edge = np.repeat(np.arange(len(start)), counts)
    row = np.arange(len(edge)) + (np.minimum(first, last) - (np.cumsum(counts) - counts))[edge]
    origin, along = start[edge], (end - start)[edge]
    x = (origin.real + ((row + 0.5) / _SCANLINES - origin.imag) * along.real / along.imag).clip(0, width)
    order = np.lexsort((x, row))
    # Every scanline's windings sum to zero, so one running sum serves them all.
    inside = np.cumsum(np.sign(along.imag)[order]) != 0
    step = np.diff(inside.astype(np.float64), prepend=0) / _SCANLINES
    column, part = np.divmod(x[order], 1)
    cell = row[order] // _SCANLINES * (width + 2) + column.astype(np.intp)
    cells = height * (width + 2)
    change = np.bincount(cell, step * (1 - part), cells) + np.bincount(cell + 1, step * part, cells)
    return change.reshape(height, width + 2).cumsum(axis=1)[:, :width].clip(0, 1).astype(np.float32)
