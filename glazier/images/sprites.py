"""Cuts a sprite into the pictures that draw it."""

from glazier.core.style import Style
from glazier.geometry.color import premultiplied
from glazier.geometry.rect import Insets
from glazier.scene.primitives import SQUARE, Picture, Radii
from glazier.scene.texture_data import TextureData

Region = tuple[float, float, float, float]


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
    if style.pixelated and texel > 1:
        texel = round(texel)  # uneven texels would make pixel art wobble
    return [
        Picture(
            x, y, across, down, texture, (u, v, texels_across, texels_down), tint, style.pixelated,
            (max(1, round(texels_across * texel)), max(1, round(texels_down * texel))) if tiled else None,
            SQUARE if any(borders) else radii,
        )
        for v, texels_down, y, down in _bands(region[1], region[3], top, bottom, height, texel)
        for u, texels_across, x, across in _bands(region[0], region[2], left, right, width, texel)
    ]  # fmt: skip
