"""Outlines, shadows and gradients: bitmaps that are made from glyphs' own."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import ceil, cos, hypot, radians, sin, sqrt
from typing import TYPE_CHECKING, NamedTuple, cast

from glazier.geometry.color import Color, Rgba, luminance, premultiplied
from glazier.scene.primitives import Glyph, GlyphRun, Primitive, Shape
from glazier.text.joining import joined, solid

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from glazier.core.style import Gradient, Style
    from glazier.text.font_set import FontSet
    from glazier.text.raster import GlyphCache, Placed

_MOST_THEME_PIXELS = 6
_MOST_GROWTH_PIXELS = 32
_LEAST_CONTRAST = 2.5
"""Between text and what the theme draws behind it, as WCAG measures contrast."""


class _Backing(NamedTuple):
    """A copy of the text behind it. Lengths are pixels."""

    color: Color
    x: int = 0
    y: int = 0
    growth: int = 0
    blur: int = 0
    from_theme: bool = False
    overlaps: bool = False
    """Whether it has a sharp edge, and is thick enough to reach that of the next glyph."""


def with_backing(
    primitives: list[Primitive], style: Style, density: float, fonts: FontSet
) -> list[Primitive]:
    """The primitives, after the shadows and outline that the style puts behind them."""
    if style.text_effect is None and not style.text_shadow and not style.text_outline_width:
        return primitives
    behind: list[Primitive] = []
    cache, hard = fonts.glyph_cache, style.pixelated or fonts.font.texel is not None
    for backing in _backings(style, density, fonts.font.texel, hard):
        reach = backing.growth + 2 * backing.blur
        dx, dy, recipe = backing.x - reach, backing.y - reach, (backing.growth, backing.blur, hard)
        made, first = cache.backings.setdefault(recipe, {}), len(behind)
        for item in primitives:
            if isinstance(item, GlyphRun):
                glyphs = [
                    (made.get(glyph) or _backing_of(glyph, recipe, cache), x, y)
                    for glyph, x, y in item.glyphs
                ]
                behind.append(GlyphRun(item.x + dx, item.y + dy, glyphs, _color_behind(item.color, backing)))
            elif isinstance(item, Shape) and isinstance(item.fill[3], int) and not any(item.radii):
                growth, color = backing.growth, _color_behind(item.fill, backing)
                x, y = item.x + backing.x - growth, item.y + backing.y - growth
                behind.append(Shape(x, y, item.width + 2 * growth, item.height + 2 * growth, color))
        if backing.overlaps:
            behind[first:] = _without_overlaps(behind[first:])
    return behind + primitives


def _without_overlaps(backing: list[Primitive]) -> list[Primitive]:
    """A translucent outline would be darker where it lies on its neighbour's."""
    out: list[Primitive] = []
    translucent: dict[Rgba, list[Placed]] = {}
    for item in backing:
        if isinstance(item, GlyphRun) and item.color[3] < 255:
            placed = translucent.setdefault(item.color, [])
            placed += [(glyph, item.x + x, item.y + y) for glyph, x, y in item.glyphs]
        elif isinstance(item, Shape) and (color := cast(Rgba, item.fill))[3] < 255:
            translucent.setdefault(color, []).append((solid(item.width, item.height), item.x, item.y))
        else:
            out.append(item)
    return [GlyphRun(0, 0, joined(placed), color) for color, placed in translucent.items() if color[3]] + out


def _backings(style: Style, density: float, texel: float | None, hard: bool) -> list[_Backing]:
    """Back to front. An outline or shadow of the style's own takes the place of the theme's."""

    def pixels(points: float) -> int:
        return min(max(round(points * density), 1), _MOST_GROWTH_PIXELS) if points > 0 else 0

    growth = pixels(style.text_outline_width)
    backings = [
        _Backing(
            shadow.color, round(shadow.x * density), round(shadow.y * density),
            min(growth + pixels(shadow.spread), _MOST_GROWTH_PIXELS), 0 if hard else pixels(shadow.blur / 2),
            overlaps=(growth > 0 or shadow.spread > 0) and (hard or not shadow.blur),
        )
        for shadow in reversed(style.text_shadow)
    ]  # fmt: skip
    if growth:
        backings.append(_Backing(style.text_outline_color, growth=growth, overlaps=True))
    if backings or style.text_effect is None:
        return backings
    kind, color = style.text_effect
    reach = pixels(texel) if texel else min(pixels(max(style.font_size, 16) / 20), _MOST_THEME_PIXELS)
    down, growth = (0, reach) if kind == "outline" else (reach, 0)
    return [_Backing(color, 0, down, growth, from_theme=style.text_contrast != "panel")]


@lru_cache(maxsize=512)
def _color_behind(text: Rgba, backing: _Backing) -> Rgba:
    red, green, blue, alpha = backing.color
    if backing.from_theme and text[3]:
        own = luminance(*(channel * 255 / text[3] for channel in text[:3]))
        darker, lighter = sorted((own, luminance(red, green, blue)))
        if (lighter + 0.05) / (darker + 0.05) < _LEAST_CONTRAST:  # black in a black outline is a blot
            red = green = blue = 255 if own < 0.18 else 0
    # Faint text has a faint outline, or it would show as a dark shape.
    return premultiplied(Color(red, green, blue, alpha * text[3] // 255))


def _backing_of(glyph: Glyph, recipe: tuple[int, int, bool], cache: GlyphCache) -> Glyph:
    """The glyph's silhouette, grown and then blurred, with room for both on every side."""
    growth, blur, hard = recipe
    made = glyph
    if growth or blur or hard or glyph.is_color:
        import numpy as np

        mask = _coverage(glyph).astype(np.uint16)
        if hard:
            mask = (mask >= 96).astype(np.uint16) * 255
        if growth:
            mask = _grown(mask, growth, hard)
        pixels = np.pad(mask.astype(np.uint8), 2 * blur)
        if blur:
            from PIL import Image, ImageFilter

            pixels = np.asarray(Image.fromarray(pixels).filter(ImageFilter.GaussianBlur(blur)))
        made = Glyph(pixels.shape[1], pixels.shape[0], pixels.tobytes())
    cache.count(made, is_new=made is not glyph)
    cache.backings.setdefault(recipe, {})[glyph] = made
    return made


def _coverage(glyph: Glyph) -> NDArray[np.uint8]:
    import numpy as np

    return np.frombuffer(glyph.pixels, np.uint8).reshape(glyph.height, glyph.width, -1)[..., -1]


def _grown(mask: NDArray[np.uint16], radius: int, square: bool) -> NDArray[np.uint16]:
    import numpy as np

    height, width = mask.shape
    # Stems thinner than a pixel never reach full coverage, but their outline should.
    source = np.minimum(mask * 3 // 2, 255)
    grown = np.zeros((height + 2 * radius, width + 2 * radius), np.uint16)
    for strength, offsets in _brush(radius, square).items():
        weakened = source * strength >> 8
        for x, y in offsets:
            window = grown[y : y + height, x : x + width]
            np.maximum(window, weakened, out=window)
    return grown


@lru_cache(maxsize=16)
def _brush(radius: int, square: bool) -> dict[int, list[tuple[int, int]]]:
    """The pixels of a disc or a square, by how many 256ths of each it covers."""
    pixels: dict[int, list[tuple[int, int]]] = {}
    for x, y in product(range(2 * radius + 1), repeat=2):
        strength = 1.0 if square else min(radius + 1.2 - hypot(x - radius, y - radius), 1.0)
        if strength > 0:
            pixels.setdefault(round(strength * 256), []).append((x, y))
    return pixels


def with_gradient(
    placed: Sequence[tuple[Glyph, int, int]], gradient: Gradient, width: int, height: int, cache: GlyphCache
) -> list[tuple[Glyph, int, int]]:
    """Glyphs coloured by a gradient over their line, from the top of its capitals to its baseline."""
    upright = not gradient.radial and gradient.angle % 180 == 0  # then one bitmap serves all along the line
    filled = []
    for glyph, x, y in placed:
        if not glyph.is_color:
            box = (0, y + height, 1, height) if upright else (x, y + height, width, height)
            glyph = cache.derived((glyph, gradient, box), _filled)
        filled.append((glyph, x, y))
    return filled


def _filled(glyph: Glyph, gradient: Gradient, box: tuple[int, int, int, int]) -> Glyph:
    import numpy as np

    left, top, width, height = box
    x = (np.arange(glyph.width) + left + 0.5 - width / 2)[None, :]
    y = (np.arange(glyph.height) + top + 0.5 - height / 2)[:, None]
    if gradient.radial:
        along = np.hypot(x / width, y / height) * sqrt(2)
    else:
        across, down = sin(radians(gradient.angle)), -cos(radians(gradient.angle))
        along = (x * across + y * down) / ceil(abs(width * across) + abs(height * down)) + 0.5
    positions = [position for position, _ in gradient.stops]
    channels = zip(*(premultiplied(color) for _, color in gradient.stops), strict=True)
    colors = np.dstack([np.interp(along, positions, channel) for channel in channels])
    pixels = (colors * _coverage(glyph)[..., None] / 255 + 0.5).astype(np.uint8)
    return Glyph(glyph.width, glyph.height, pixels.tobytes(), is_color=True)
