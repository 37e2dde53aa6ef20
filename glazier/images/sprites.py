"""Cuts a sprite into the pictures that draw it."""

from glazier.core.style import Style
from glazier.geometry.color import premultiplied
from glazier.geometry.rect import Insets
from glazier.images.texture import Region, cut, sharpened
from glazier.scene.primitives import SQUARE, Picture, Radii
from glazier.scene.texture_data import TextureData


def _bands(
    start: float, length: float, near: float, far: float, pixels: int, texel: float
) -> list[tuple[float, float, int, int]]:
    """One axis as up to three (source start, source length, pixel start, pixel length)."""
    if near + far > length:
        near, far = near * length / (near + far), far * length / (near + far)
    # Borders shrink together when the box is too small for both.
    scale = min(texel, pixels / (near + far)) if near + far else texel
    first = round(near * scale)
    last = min(round(far * scale), pixels - first)
    middle = length - near - far
    bands = [
        (start, near, 0, first),
        # Borders that meet leave no middle, so the texel between them stands in.
        (start + near - (0 if middle else 0.5), middle or 1, first, pixels - first - last),
        (start + length - far, far, pixels - last, last),
    ]
    return [band for band in bands if band[3] > 0]


def _even(texel: float, style: Style) -> float:
    """Uneven texels would make pixel art wobble."""
    return round(texel) if style.pixelated and texel > 1 else texel


def background_pictures(
    texture: TextureData, width: int, height: int, density: float, tiles: bool, style: Style, radii: Radii
) -> list[Picture]:
    """A box's `background-image`. `tiles` is whether the backend can repeat one."""
    x, y, across, down = cut(texture, style.background_region)
    texel, borders = _even(style.background_scale * density, style), style.background_slice
    if not (across and down):
        return []
    if style.background_repeat == "no-repeat" and not any(borders):
        # Once, at its own size, from the top left. Only the corners that it reaches are rounded.
        wide, tall = max(1, round(across * texel)), max(1, round(down * texel))
        across, down = across * min(width / wide, 1), down * min(height / tall, 1)
        reached = (True, wide >= width, wide >= width and tall >= height, tall >= height)
        width, height = min(width, wide), min(height, tall)
        a, b, c, d = (min(each * on, width / 2, height / 2) for each, on in zip(radii, reached, strict=True))
        radii = a, b, c, d
    tiled = tiles and style.background_repeat == "repeat"
    return sprite_pictures(texture, (x, y, across, down), borders, tiled, texel, width, height, style, radii)


def sprite_pictures(
    texture: TextureData,
    region: Region,
    borders: Insets,
    tiled: bool,
    texel: float,
    width: int,
    height: int,
    style: Style,
    radii: Radii,
) -> list[Picture]:
    """`texel` is how many pixels one texel of a border or tile takes."""
    top, right, bottom, left = borders
    tint = premultiplied(style.tint)
    texel = _even(texel, style)
    pictures = [
        Picture(
            x, y, across, down, texture, (u, v, texels_across, texels_down), tint, style.pixelated,
            (max(1, round(texels_across * texel)), max(1, round(texels_down * texel))) if tiled else None,
            SQUARE if any(borders) else radii,
        )
        for v, texels_down, y, down in _bands(region[1], region[3], top, bottom, height, texel)
        for u, texels_across, x, across in _bands(region[0], region[2], left, right, width, texel)
    ]  # fmt: skip
    return [*map(sharpened, pictures)]
