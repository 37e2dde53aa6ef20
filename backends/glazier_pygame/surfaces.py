"""Premultiplied BGRA Surfaces, the one layout that both pygames blend quickly."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, TypeAlias

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import (
    BLEND_PREMULTIPLIED,
    BLEND_RGBA_MAX,
    BLEND_RGBA_MIN,
    BLEND_RGBA_MULT,
    SRCALPHA,
    Rect,
    Surface,
)

from glazier.geometry.color import Rgba
from glazier.scene.primitives import Pixels
from glazier.scene.pygame_surfaces import as_blitted, has_key_or_opacity
from glazier_pygame.halves import in_halves, is_worth_sharing

Blit: TypeAlias = tuple[Surface, tuple[int, int]]
"""In the draw list, a Rect may stand for the corner."""

Sprite: TypeAlias = tuple[Surface, int, int, int, int]
"""A Surface that is never changed, with its left, top, right and bottom from its layer's origin."""

_IS_COMMUNITY_EDITION = hasattr(pygame, "IS_CE")
_STRIP_AREA = 256 * 256
_SHARES = np.arange(256)[:, None] / 255
RGB_MASKS = (0xFF0000, 0xFF00, 0xFF)
_BGRA = Surface((1, 1), SRCALPHA, 32, (*RGB_MASKS, 0xFF000000))


def clear_surface(size: tuple[int, int]) -> Surface:
    """A transparent Surface."""
    return Surface(size, SRCALPHA, _BGRA)


def opaque_surface(size: tuple[int, int]) -> Surface:
    """A Surface without alpha, which is copied to a display several times quicker."""
    return Surface(size, 0, 32, (*RGB_MASKS, 0))


def from_pixels(pixels: Pixels, order: Literal["RGBA", "BGRA"] = "RGBA") -> Surface:
    """A copy of an array of (height, width, 4)."""
    height, width = pixels.shape[:2]
    surface = clear_surface((width, height))
    if order == "BGRA":
        view(surface)[...] = pixels
        return surface
    # Part of a larger array has to be copied first. A strip of it stays in the processor's cache.
    rows = max(_STRIP_AREA // max(width, 1), 1)
    for top in range(0, height, rows):
        strip = np.ascontiguousarray(pixels[top : top + rows])
        source = pygame.image.frombuffer(strip.data, (width, len(strip)), "RGBA")
        source.set_alpha(None)
        surface.blit(source, (0, top))
    return surface


def from_coverage(coverage: Pixels) -> Surface:
    """White, with an array of (height, width) as its alpha."""
    words = np.multiply(coverage[:, :, None], 0x01010101, dtype=np.uint32, order="C")  # quicker than `repeat`
    return from_pixels(words.view(np.uint8), "BGRA")


def in_color(coverage: bytes, size: tuple[int, int], color: Rgba) -> Surface:
    """A colour, times one byte for each pixel."""
    return pygame.image.frombytes(
        _shades(color).take(np.frombuffer(coverage, np.uint8)).tobytes(), size, "BGRA"
    )


@lru_cache(maxsize=16)
def _shades(color: Rgba) -> NDArray[np.uint32]:
    red, green, blue, alpha = color
    return (_SHARES * (blue, green, red, alpha) + 0.5).astype(np.uint8).view(np.uint32).ravel()


def view(surface: Surface) -> Pixels:
    """A 32-bit Surface's own bytes as (height, width, 4). It cannot be blitted while the view lives."""
    words = np.asarray(surface.get_view("2")).T
    return words[:, :, None].view(np.uint8)


def premultiplied(native: Surface) -> Surface:
    """A copy of any of the game's Surfaces, as it would look blitted: colour key and alpha included."""
    if has_key_or_opacity(native):
        native = as_blitted(native)
    copy = clear_surface(native.get_size())
    copy.blit(native, (0, 0))  # Onto clear pixels, pygame copies rather than blends.
    return copy.premul_alpha() if native.get_masks()[3] else copy


def smoothly_scaled(surface: Surface, size: tuple[int, int]) -> Surface:
    """What `smoothscale` gives. It scales across and then down, and across, the slow part, can be shared."""
    width, rows = size[0], surface.get_height()
    if not is_worth_sharing(width * rows):
        return pygame.transform.smoothscale(surface, size)
    across = clear_surface((width, rows))

    def scale_rows(start: int, stop: int) -> None:
        source, band = (
            each.subsurface(0, start, each.get_width(), stop - start) for each in (surface, across)
        )
        pygame.transform.smoothscale(source, band.get_size(), band)

    in_halves(scale_rows, rows, width * rows)
    return pygame.transform.smoothscale(across, size)


def enlarged(surface: Surface, size: tuple[int, int]) -> Surface:
    """Stretched bilinearly, to within half a pixel of where a GPU would put it."""
    width, height = surface.get_size()
    # `smoothscale` runs from the first texel's centre to the last's, so give it a border to cut off.
    padded = clear_surface((width + 2, height + 2))
    pixels = view(padded)
    pixels[1:-1, 1:-1] = view(surface)
    pixels[0], pixels[-1] = pixels[1], pixels[-2]
    pixels[:, 0], pixels[:, -1] = pixels[:, 1], pixels[:, -2]
    step_x, step_y = size[0] / width, size[1] / height
    larger = (max(round(size[0] + step_x), width + 2), max(round(size[1] + step_y), height + 2))
    stretched = pygame.transform.smoothscale(padded, larger)
    return stretched.subsurface((int(step_x / 2 + 0.75), int(step_y / 2 + 0.75)), size)


def reduced(surface: Surface, size: tuple[int, int]) -> Surface:
    """Averaged down. `smoothscale` rounds each step down, so what it would take from white is given back."""
    result = pygame.transform.smoothscale(surface, size)
    owed = _lost_from_white(surface.get_size(), size).copy()
    owed.blit(result, (0, 0), None, BLEND_RGBA_MIN)  # so that black and clear stay so
    result.blit(owed, (0, 0), None, pygame.BLEND_RGBA_ADD)
    return result


@lru_cache(maxsize=4)
def _lost_from_white(before: tuple[int, int], after: tuple[int, int]) -> Surface:
    white = clear_surface(before)
    white.fill((255, 255, 255, 255))
    return from_pixels(~view(pygame.transform.smoothscale(white, after)), "BGRA")


def multiplied(surface: Surface, color: Rgba) -> Surface:
    """A copy times a colour."""
    if _IS_COMMUNITY_EDITION:
        result = surface.copy()
        result.fill(color, None, BLEND_RGBA_MULT)
        return result
    result = clear_surface(surface.get_size())
    _multiply_by_blit(result, surface, color)
    return result


def fade_again(faded: Surface, surface: Surface, alpha: int) -> None:
    """Give a faded copy of a Surface another alpha."""
    if _IS_COMMUNITY_EDITION:
        faded.fblits(((surface, (0, 0)),), BLEND_RGBA_MAX)  # it is nowhere brighter, so this copies
        faded.fill(alpha * 0x01010101, None, BLEND_RGBA_MULT)
    else:
        _multiply_by_blit(faded, surface, alpha * 0x01010101)


def _multiply_by_blit(result: Surface, surface: Surface, color: Rgba | int) -> None:
    """Plain pygame multiplies by a Surface thirty times quicker than by a fill.

    pygame-ce is better off without this: SDL fills past the processor's cache, so the blit then waits.
    """
    result.fill(color)
    result.blit(surface, (0, 0), None, BLEND_RGBA_MULT)


def wipe(surface: Surface, color: Rgba, area: Rect) -> None:
    """Fill an area that is about to be blended on. pygame-ce's own fills, unlike SDL's, leave it in cache."""
    if _IS_COMMUNITY_EDITION:
        surface.fill(color, area, BLEND_RGBA_MIN)
        if any(color):
            surface.fill(color, area, BLEND_RGBA_MAX)
    else:
        surface.fill(color, area)


def blend(target: Surface, blits: Sequence[Blit]) -> None:
    """Draw premultiplied Surfaces over a target, in order."""
    if _IS_COMMUNITY_EDITION:
        target.fblits(blits, BLEND_PREMULTIPLIED)
    else:
        target.blits([(source, at, None, BLEND_PREMULTIPLIED) for source, at in blits], False)  # type: ignore[misc]


def blends_premultiplied(target: Surface) -> bool:
    """Other layouts take a path that is fifty times slower, and a target's own alpha is straight."""
    if target.get_bytesize() == 1:
        return True  # Slowly, but no other kind of blit blends onto a palette.
    return (
        target.get_bytesize() == 4
        and target.get_masks()[:3] == RGB_MASKS
        and not target.get_flags() & SRCALPHA
    )
