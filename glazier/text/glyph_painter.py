"""Turns lines of glyphs into primitives."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from math import floor
from typing import TYPE_CHECKING

from glazier.core.style import Style
from glazier.geometry.color import Color, premultiplied
from glazier.scene.primitives import GlyphRun, Primitive, Shape
from glazier.text.icons import paint_icon
from glazier.text.itemize import TAB
from glazier.text.markup import PLAIN, Span

if TYPE_CHECKING:
    from glazier.text.paragraph import Paragraph
    from glazier.text.raster import GlyphCache

_MAX_OUTLINE_PIXELS = 6
_new = tuple.__new__  # a NamedTuple's own constructor takes three times as long


def paint_line(
    out: list[Primitive],
    paragraph: Paragraph,
    start: int,
    end: int,
    x: float,
    middle: float,
    style: Style,
    density: float,
    columns: tuple[float, float] | None = None,
) -> None:
    """Paint glyphs from `x`, with their capitals centred on `middle`. `columns` is what can be seen."""
    tallest = paragraph.tallest(start, end)
    cache = tallest.glyph_cache
    pixelated = style.pixelated
    font = tallest.font
    strike = cache.strikes.get((font, density, pixelated)) or cache.add_strike(font, density, pixelated)
    baseline = floor(middle * density + strike.cap_height / 2 + 0.5)
    left = floor(x * density + 0.5)
    whole = paragraph.run_ends is None and not start and end == len(paragraph.glyphs) and columns is None
    if whole and paragraph.strike is strike:  # only the colour or the place is new
        out.append(_new(GlyphRun, (left, baseline, paragraph.placed, premultiplied(style.text_color))))
        return
    glyphs, edges, offsets = paragraph.glyphs, paragraph.edges, paragraph.offsets
    quarters = 4 * density
    pen = 0.0
    for run, first, last in paragraph.pieces(start, end):
        begin = pen
        pen += edges[last] - edges[first]
        if run.font is not font:
            font = run.font
            strike = cache.strikes.get((font, density, pixelated)) or cache.add_strike(
                font, density, pixelated
            )
        # A glyph's place is origin + edge * step, from its far edge where the run reads right to left.
        backwards = run.level & 1
        origin, step = (pen + edges[first], -quarters) if backwards else (begin - edges[first], quarters)
        if columns is not None:
            low, high = columns[0] - x - 2 * font.size, columns[1] - x + 2 * font.size
            low, high = (origin - high, origin - low) if backwards else (low - origin, high - origin)
            first, last = bisect_left(edges, low, first, last), bisect_right(edges, high, first, last)
            if first >= last:
                continue
        origin = origin * quarters + strike.rounding
        span = run.span
        color = premultiplied(style.text_color if span is PLAIN else _color_of(span, style))
        if span.icon is not None:
            centre = baseline - strike.cap_height / 2
            for index in range(first, last):
                place = left + (floor(origin + edges[index + backwards] * step) >> 2)
                out.append(paint_icon(span.icon, font.size, place, centre, color, density, cache))
        elif run.script != TAB:
            bitmaps, mask = strike.bitmaps, strike.phase_mask
            placed = []
            for index in range(first, last):
                place, y = floor(origin + edges[index + backwards] * step), 0
                if offsets and index in offsets:
                    dx, dy = offsets[index]
                    place, y = place + round(dx * quarters), round(dy * density)
                key = glyphs[index] * 4 + (place & mask)
                try:
                    bitmap = bitmaps[key]
                except KeyError:
                    bitmap = strike.rasterize(key)
                if bitmap is not None:
                    placed.append((bitmap[0], (place >> 2) + bitmap[1], bitmap[2] + y if y else bitmap[2]))
            if placed:
                laid = tuple(placed)
                out.append(_new(GlyphRun, (left, baseline, laid, color)))
                if whole:
                    paragraph.strike, paragraph.placed = strike, laid
        if span is not PLAIN and (span.underline or span.strike or span.link):
            size = tallest.font.size * density
            thickness = max(1, round(size / 16))
            rule_x = left + round(begin * density)
            width = left + round(pen * density) - rule_x
            if width > 0 and (span.underline or span.link):
                out.append(Shape(rule_x, baseline + max(1, round(size / 10)), width, thickness, color))
            if width > 0 and span.strike:
                y = baseline - round(font.size * density * 0.28 + thickness / 2)
                out.append(Shape(rule_x, y, width, thickness, color))


def with_effect(
    primitives: list[Primitive], style: Style, density: float, cache: GlyphCache
) -> list[Primitive]:
    """The primitives, after the shadow or outline that the style puts behind them."""
    assert style.text_effect is not None
    kind, (red, green, blue, alpha) = style.text_effect
    reach = min(max(1, round(density * max(style.font_size, 16) / 20)), _MAX_OUTLINE_PIXELS)
    behind: list[Primitive] = []
    for item in primitives:
        if isinstance(item, GlyphRun):
            # Faint text has a faint outline, or it would show as a dark shape.
            color = premultiplied(Color(red, green, blue, alpha * item.color[3] // 255))
            if kind == "outline":
                grown = [(cache.outline(glyph, reach), x, y) for glyph, x, y in item.glyphs]
                behind.append(GlyphRun(item.x - reach, item.y - reach, grown, color))
            elif plain := [placed for placed in item.glyphs if not placed[0].is_color]:
                behind.append(GlyphRun(item.x, item.y + reach, plain, color))
        elif isinstance(item, Shape) and isinstance(item.fill[3], int):
            color = premultiplied(Color(red, green, blue, alpha * item.fill[3] // 255))
            x, y, width, height = item[:4]
            if kind == "outline":
                behind.append(Shape(x - reach, y - reach, width + 2 * reach, height + 2 * reach, color))
            else:
                behind.append(Shape(x, y + reach, width, height, color))
    return behind + primitives


def _color_of(span: Span, style: Style) -> Color:
    own = span.color or (style.link_color if span.link else None)
    return style.text_color if own is None else own._replace(a=(own.a * style.text_color.a + 127) // 255)
