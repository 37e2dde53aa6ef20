"""Operations on the sprites of a layer: clipping, merging, transforming, fading and filtering."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from pygame import BLEND_RGBA_MULT, Rect, Surface
from pygame.image import frombuffer
from pygame.transform import flip, scale

from glazier import raster
from glazier.geometry.affine import Affine
from glazier.geometry.rect import PixelBounds, area, grown, nearest_pixels, overlap, pixels_around
from glazier.scene.effects import ColorMatrix, DropShadow, Filter
from glazier.scene.extent import part_to_draw
from glazier.scene.layer import Clip
from glazier.scene.space import Outline
from glazier_pygame.blending import blend_by_mode
from glazier_pygame.corners import round_off
from glazier_pygame.surfaces import (
    Sprite,
    blend,
    clear_surface,
    from_coverage,
    from_pixels,
    multiplied,
    smoothly_scaled,
    view,
)

_SMALL, _LARGE = 32 * 32, 600 * 600
"""pygame stretches to whole pixels only, so a slow change of scale goes in steps. It gets only the areas
outside these: small ones come in crowds, and large ones would take too long."""


def bounds_of(sprites: Sequence[Sprite]) -> PixelBounds:
    """Around some sprites."""
    _, left, top, right, bottom = sprites[0]
    for _, near_x, near_y, far_x, far_y in sprites:
        left, top = near_x if near_x < left else left, near_y if near_y < top else top
        right, bottom = far_x if far_x > right else right, far_y if far_y > bottom else bottom
    return left, top, right, bottom


def clipped(sprites: Iterable[Sprite], clip: Clip) -> list[Sprite]:
    """What a clip leaves of them."""
    edges, blits = clip[:4], []
    for surface, left, top, right, bottom in sprites:
        if left >= edges[0] and top >= edges[1] and right <= edges[2] and bottom <= edges[3]:
            blits.append((surface, (left, top)))
        elif shown := overlap((left, top, right, bottom), edges):
            x, y, far_x, far_y = shown
            blits.append((surface.subsurface(x - left, y - top, far_x - x, far_y - y), (x, y)))
    if blits and any(clip.radii):
        round_off(
            blits, Rect(clip.left, clip.top, clip.right - clip.left, clip.bottom - clip.top), (Outline(clip),)
        )
    return [(surface, x, y, x + surface.get_width(), y + surface.get_height()) for surface, (x, y) in blits]


def merged(sprites: Sequence[Sprite], box: PixelBounds) -> Sprite:
    """A part of their picture, as one new sprite."""
    left, top, right, bottom = box
    surface = clear_surface((right - left, bottom - top))
    blits, draw = [], blend
    for source, x, y, _, _ in sprites:
        blits.append((source, (x - left, y - top)))
        if type(source) is not Surface:
            draw = blend_by_mode
    draw(surface, blits)
    return surface, left, top, right, bottom


def transformed(
    sprite: Sprite, transform: Affine, in_sight: PixelBounds, nearest: bool = False
) -> tuple[Sprite, ...]:
    """A sprite scaled, mirrored or turned. `in_sight` is the part of the result that is wanted."""
    surface, left, top, right, bottom = sprite
    exact = transform.bounds((left, top, right, bottom))
    box, whole = nearest_pixels(exact), pixels_around(exact)
    window = part_to_draw(whole, in_sight)
    if window is whole and not (transform.b or transform.c):
        size = (box[2] - box[0], box[3] - box[1])
        if nearest or (box == exact and size == surface.get_size()) or not _SMALL < area(box) < _LARGE:
            if transform.a < 0 or transform.d < 0:
                surface = flip(surface, transform.a < 0, transform.d < 0)
            resize = scale if nearest else smoothly_scaled
            return ((surface if size == surface.get_size() else resize(surface, size), *box),)
    if window is whole:
        window = pixels_around(grown(exact, 0.5))
    elif window is not None:  # It is made again when other texels come into sight, so it needs no margin.
        seen = pixels_around(transform.inverse().bounds(in_sight))
        window = overlap(window, pixels_around(transform.bounds(seen)))
    if window is None:
        return ()
    pixels = raster.warp(view(surface), Affine(x=left, y=top).then(transform), window, nearest)
    return ((frombuffer(pixels.data, pixels.shape[1::-1], "BGRA"), *window),)


def faded(sprites: Iterable[Sprite], opacity: float) -> tuple[Sprite, ...]:
    """Each one fainter."""
    alpha = int(opacity * 255 + 0.5)
    if alpha <= 0:
        return ()
    copies: dict[Surface, Surface] = {}
    result = []
    for surface, left, top, right, bottom in sprites:
        if surface not in copies:
            copies[surface] = multiplied(surface, (alpha, alpha, alpha, alpha))
        result.append((copies[surface], left, top, right, bottom))
    return tuple(result)


def filtered(sprite: Sprite, filters: tuple[Filter, ...]) -> Sprite:
    """Through some filters. It needs a clear margin of their reach."""
    in_bgra: list[Filter] = []
    for each in filters:
        if isinstance(each, ColorMatrix):
            blue, green, red = ((b, g, r, a) for r, g, b, a in each)
            each = ColorMatrix(red, green, blue)
        elif isinstance(each, DropShadow):
            r, g, b, a = each.color
            each = each._replace(color=(b, g, r, a))
        in_bgra.append(each)
    return from_pixels(raster.filtered(view(sprite[0]), in_bgra), "BGRA"), *sprite[1:]


def masked(sprite: Sprite, mask: Sequence[Sprite]) -> Sprite:
    """Times the alpha of other sprites."""
    surface = from_coverage(view(merged(mask, sprite[1:])[0])[:, :, 3])
    surface.blit(sprite[0], (0, 0), None, BLEND_RGBA_MULT)
    return surface, *sprite[1:]
