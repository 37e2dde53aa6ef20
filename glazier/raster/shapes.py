"""Shapes and shadows in numpy. Geometry is worked out once, on a shrunk copy, and coloured by look-up."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from glazier.geometry.color import Rgba
from glazier.geometry.rect import PixelBounds
from glazier.scene.extent import SHADOW_SIGMAS
from glazier.scene.glass.optics import CORNER_DEPTH, SQUIRCLE_EXTENT
from glazier.scene.primitives import CLEAR, Pixels, Radii, Ramp, Shadow, Shape

Outlined = TypeVar("Outlined", Shape, Shadow)

_SMALL_AREA = 160 * 160
_RAMP_STEPS = 4096
_INSIDE = 510
"""A shape's level runs from 0 outside, through 255 in the border, to this in the fill.

A shape without a border is given a clear one, a pixel wide.
"""
_FILL_SHARE = np.maximum(np.arange(_INSIDE + 1, dtype=np.float32) - 255, 0)[:, None] / 255
_RING_SHARE = np.minimum(np.arange(_INSIDE + 1, dtype=np.float32), 255)[:, None] / 255 - _FILL_SHARE
_STRENGTHS = np.arange(256, dtype=np.float32)[:, None] / 255


def signed_distance(
    width: int, height: int, radii: Radii, window: PixelBounds, squircle: bool = False
) -> NDArray[np.float32]:
    """For each pixel of a window, its distance outside an outline whose top left is (0, 0)."""
    left, top, right, bottom = window
    xs = np.arange(left, right) + (0.5 - width / 2)
    ys = np.arange(top, bottom)[:, None] + (0.5 - height / 2)
    past_x, past_y = (abs(xs) - width / 2).astype(np.float32), (abs(ys) - height / 2).astype(np.float32)
    distance: NDArray[np.float32] = np.maximum(past_x, past_y)
    split_x, split_y = int(np.searchsorted(xs, 0)), int(np.searchsorted(ys[:, 0], 0))
    sides = ((False, False), (True, False), (True, True), (False, True))
    for radius, (is_east, is_south) in zip(radii, sides, strict=True):
        extent = _corner_extent(radius, width, height, squircle)
        columns = _in_corner(past_x, split_x, is_east, extent)
        rows = _in_corner(past_y, split_y, is_south, extent)
        x, y = past_x[columns] + extent, past_y[rows] + extent
        if not (x.size and y.size):
            continue
        if extent > radius:
            power = -1 / math.log2(1 - CORNER_DEPTH * radius / extent)
            rise_x, rise_y = x ** (power - 1), y ** (power - 1)
            total = np.maximum(rise_x * x + rise_y * y, 1e-30)
            norm = total ** (1 / power)
            # Dividing by the slope keeps a border as thick in the corner as along the sides.
            slope = np.sqrt(rise_x * rise_x + rise_y * rise_y) * (norm / total)
            distance[rows, columns] = (norm - extent) / (1 + (slope - 1) * np.minimum(norm * (2 / extent), 1))
        else:
            distance[rows, columns] = np.sqrt(x * x + y * y) - extent
    return distance


def _in_corner(past: NDArray[np.float32], middle: int, is_far: bool, extent: float) -> slice:
    """The lines on one side of the middle that a corner curves."""
    count = np.count_nonzero((past[middle:] if is_far else past[:middle]) > -extent)
    return slice(len(past) - count, None) if is_far else slice(count)


def coverage(width: int, height: int, radii: Radii, window: PixelBounds, squircle: bool = False) -> Pixels:
    """How much of each pixel of a window an outline covers, from 0 to 255."""
    shape = Shape(0, 0, width, height, CLEAR, radii, squircle=squircle)
    return np.minimum(_levels(shape, window), 255).astype(np.uint8)


def _corner_extent(radius: float, width: int, height: int, squircle: bool) -> float:
    return min(SQUIRCLE_EXTENT * radius, width / 2, height / 2) if squircle else radius


class Sliced(NamedTuple, Generic[Outlined]):
    """A small stand-in for a shape or shadow. Repeating one of its columns and rows gives the original."""

    primitive: Outlined
    column: int
    row: int
    extra_columns: int
    extra_rows: int


def shrink(primitive: Outlined) -> Sliced[Outlined]:
    """Take out the columns and rows that are all alike. Every large size gives the same stand-in."""
    x, y, width, height = primitive[:4]
    corner = _corner_extent(max(primitive.radii), width, height, primitive.squircle)
    if isinstance(primitive, Shadow):
        corner += abs(primitive.spread) + SHADOW_SIGMAS * max(primitive.sigma, 0.2)
        margin_x = margin_y = math.ceil(corner) + max(abs(primitive.offset_x), abs(primitive.offset_y)) + 1
    else:
        margin_x = margin_y = math.ceil(max(corner, primitive.border_width, 1)) + 1
        if isinstance(ramp := primitive.fill, Ramp):
            margin_x = width if ramp.radial or ramp.reach[0] else margin_x
            margin_y = height if ramp.radial or ramp.reach[1] else margin_y
    kept_x, kept_y = min(width, 2 * margin_x + 1), min(height, 2 * margin_y + 1)
    small = primitive._replace(width=kept_x, height=kept_y)
    return Sliced(small, x + margin_x, y + margin_y, width - kept_x, height - kept_y)


def by_slices(
    primitive: Outlined, window: PixelBounds, draw: Callable[[Outlined, PixelBounds], NDArray[Any]]
) -> NDArray[Any]:
    """Draw a window of a primitive by drawing the stand-in and repeating its middle."""
    small, column, row, extra_columns, extra_rows = shrink(primitive)
    if not extra_columns and not extra_rows:
        return draw(primitive, window)
    xs, ys = np.arange(window[0], window[2]), np.arange(window[1], window[3])
    xs -= np.minimum(np.maximum(xs - column, 0), extra_columns)
    ys -= np.minimum(np.maximum(ys - row, 0), extra_rows)
    drawn = draw(small, (int(xs[0]), int(ys[0]), int(xs[-1]) + 1, int(ys[-1]) + 1))
    return np.asarray(drawn.take(xs - xs[0], axis=1).take(ys - ys[0], axis=0))


def _compute_levels(primitive: Shape | Shadow, window: PixelBounds) -> NDArray[np.uint16]:
    width, height, radii, squircle = primitive.width, primitive.height, primitive.radii, primitive.squircle
    distance = signed_distance(width, height, radii, window, squircle)
    level = (0.5 - distance).clip(0, 1)
    if isinstance(primitive, Shape):
        level += (0.5 - max(primitive.border_width, 1) - distance).clip(0, 1)
    else:
        dx, dy = primitive.offset_x, primitive.offset_y
        if dx or dy:
            moved = (window[0] - dx, window[1] - dy, window[2] - dx, window[3] - dy)
            distance = signed_distance(width, height, radii, moved, squircle)
        depth = primitive.spread + distance if primitive.inset else primitive.spread - distance
        step = (depth / (2 * SHADOW_SIGMAS * max(primitive.sigma, 0.2)) + 0.5).clip(0, 1)
        level = step * step * (3 - 2 * step) * (level if primitive.inset else 1 - level)
    return np.asarray(level * 255 + 0.5, np.uint16)


_small_levels = lru_cache(maxsize=128)(_compute_levels)
_large_levels = lru_cache(maxsize=3)(_compute_levels)


def _levels(primitive: Outlined, window: PixelBounds) -> NDArray[np.uint16]:
    """The geometry alone, so that a change of colour or place finds it in the cache."""

    def cached(small: Outlined, part: PixelBounds) -> NDArray[np.uint16]:
        area = (part[2] - part[0]) * (part[3] - part[1])
        return (_small_levels if area <= _SMALL_AREA else _large_levels)(small, part)

    x, y = primitive.x, primitive.y
    if isinstance(primitive, Shape):
        bare = primitive._replace(x=0, y=0, fill=CLEAR, border_color=CLEAR)
    else:
        bare = primitive._replace(x=0, y=0, color=CLEAR)
    return by_slices(bare, (window[0] - x, window[1] - y, window[2] - x, window[3] - y), cached)


def _words(colors: NDArray[Any]) -> NDArray[np.uint32]:
    """Rows of four channels, rounded and packed so that a look-up moves a pixel at a time."""
    packed: Pixels = (colors + 0.5).astype(np.uint8)
    return packed.view(np.uint32)[:, 0]


def _channels(words: NDArray[np.uint32]) -> Pixels:
    return words.view(np.uint8).reshape(*words.shape, 4)


def rasterize_shadow(shadow: Shadow, window: PixelBounds) -> Pixels:
    """A window of a shadow."""
    colors = _words(_STRENGTHS * np.array(shadow.color, np.float32))
    return _channels(by_slices(shadow, window, lambda small, part: colors.take(_levels(small, part))))


def rasterize_shape(shape: Shape, window: PixelBounds) -> Pixels:
    """A window of a shape."""
    return _channels(by_slices(shape, window, _colour_shape))


def _colour_shape(shape: Shape, window: PixelBounds) -> NDArray[np.uint32]:
    levels = _levels(shape, window)
    border: Rgba = shape.border_color if shape.border_width else CLEAR
    fill_share = _FILL_SHARE + _RING_SHARE * (1 - border[3] / 255)
    ring = _RING_SHARE * np.array(border, np.float32)
    if not isinstance(shape.fill, Ramp):
        return _words(fill_share * np.array(shape.fill, np.float32) + ring).take(levels)
    words = _ramp(shape.fill, window[0] - shape.x, window[1] - shape.y, levels.shape)
    edge = np.flatnonzero(levels < _INSIDE)
    at_edge = levels.take(edge)
    words.put(edge, _words(fill_share[at_edge] * _channels(words.take(edge)) + ring[at_edge]))
    return words


@lru_cache(maxsize=32)
def _ramp_colors(stops: tuple[tuple[float, Rgba], ...]) -> NDArray[np.uint32]:
    at = (np.arange(-1, _RAMP_STEPS + 1) + 0.5) / _RAMP_STEPS
    positions = [position for position, _ in stops]
    channels = zip(*(color for _, color in stops), strict=True)
    return _words(np.column_stack([np.interp(at, positions, channel) for channel in channels]))


def _ramp(ramp: Ramp, left: int, top: int, shape: tuple[int, ...]) -> NDArray[np.uint32]:
    xs = np.arange(shape[1]) + (left + 0.5 - ramp.start[0])
    ys = np.arange(shape[0])[:, None] + (top + 0.5 - ramp.start[1])
    reach_x, reach_y = ramp.reach
    if ramp.radial:
        xs, ys = (xs * _RAMP_STEPS / (reach_x or 1e-3)) ** 2, (ys * _RAMP_STEPS / (reach_y or 1e-3)) ** 2
    else:
        rate = _RAMP_STEPS / max(reach_x**2 + reach_y**2, 1e-6)
        xs, ys = xs * (reach_x * rate), ys * (reach_y * rate)
    step = xs.astype(np.float32) + ys.astype(np.float32)
    if ramp.radial:
        np.sqrt(step, out=step)
    step += 1
    return _ramp_colors(ramp.stops).take(step.clip(0, _RAMP_STEPS + 1, out=step).astype(np.int32))
