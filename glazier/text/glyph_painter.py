"""Turns lines of glyphs into primitives."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from math import floor
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from glazier.core.style import Style
from glazier.geometry.color import Color, Rgba, premultiplied
from glazier.scene.primitives import GlyphRun, Primitive, Shape
from glazier.style.color import SleekColor
from glazier.text.decoration import with_gradient
from glazier.text.font_set import TAB, Run
from glazier.text.icons import paint_icon
from glazier.text.markup import PLAIN, Span

if TYPE_CHECKING:
    from glazier.text.paragraph import Bitmaps, Paragraph
    from glazier.text.raster import Strike

Roles: TypeAlias = Mapping[SleekColor, Color]
"""The colours that the theme roles in some tags have for one element."""


class Source(NamedTuple):
    """What a primitive shows."""

    run: Run
    glyphs: list[int]
    """The index of each that is in it."""
    plain: Bitmaps = ()
    """Their bitmaps before any gradient."""


_MOST_KEPT_LINES = 6
_SHORT_RUN = 8
"""Counters and captions of up to this many glyphs keep putting the same ones in the same places."""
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
    roles: Roles | None = None,
    sources: list[Source] | None = None,
) -> None:
    """Paint glyphs from `x`, with their capitals centred on `middle`. `columns` is what can be seen.

    `sources`, which is as long as `out`, gains an entry for each primitive.
    """
    is_plain = paragraph.run_ends is None
    tallest = paragraph.font_set if is_plain else paragraph.tallest(start, end)
    cache = tallest.glyph_cache
    pixelated = style.pixelated
    font = tallest.font
    strike = cache.strikes.get((font, density, pixelated)) or cache.add_strike(font, density, pixelated)
    baseline = floor(middle * density + strike.cap_height / 2 + 0.5)
    left = floor(x * density + 0.5)
    gradient, edges, quarters = style.text_gradient, paragraph.edges, 4 * density
    if is_plain and columns is None and gradient is None and sources is None:
        # A caption is often painted again when only its colour or place is new.
        if paragraph.strike is not strike:
            paragraph.strike, paragraph.placed, paragraph.placed_lines = strike, None, None
        whole, lines = not start and end == len(edges) - 1, paragraph.placed_lines
        placed = paragraph.placed if whole else lines.get((start, end)) if lines else None
        if placed is None:
            placed = _place(
                paragraph, strike, start, end, strike.rounding - edges[start] * quarters, density, 0
            )
            if whole:
                paragraph.placed = placed
            elif lines and len(lines) < _MOST_KEPT_LINES:
                lines[start, end] = placed
            else:
                paragraph.placed_lines = {(start, end): placed}
        if placed:
            out.append(_new(GlyphRun, (left, baseline, placed, premultiplied(style.text_color))))
        return
    pen, capitals = 0.0, max(1, round(strike.cap_height))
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
        color = premultiplied(style.text_color if span is PLAIN else _color_of(span, style, roles))
        if span.icon is not None:
            centre = baseline - strike.cap_height / 2
            for index in range(first, last):
                place = left + (floor(origin + edges[index + backwards] * step) >> 2)
                out += paint_icon(span.icon, font.size, place, centre, color, density, pixelated, cache)
                if sources is not None:
                    sources += [Source(run, [index])] * (len(out) - len(sources))
        elif run.script != TAB:
            inked: list[int] | None = None if sources is None else []
            if placed := _place(paragraph, strike, first, last, origin, density, backwards, inked):
                if sources is not None and inked:
                    sources.append(Source(run, inked, placed))
                if gradient is not None and span.color is None and span.link is None:
                    length = max(1, round((edges[end] - edges[start]) * density))
                    placed = tuple(with_gradient(placed, gradient, length, capitals, cache))
                out.append(_new(GlyphRun, (left, baseline, placed, color)))
        if span is not PLAIN and (span.underline or span.strike or span.link):
            sizes = baseline, tallest.font.size * density, font.size * density
            if sources is None:
                out += _rules(span, left + round(begin * density), left + round(pen * density), *sizes, color)
                continue
            for index in range(first, last):  # a piece for each glyph, to be revealed and moved with it
                near = left + round((origin - strike.rounding + edges[index] * step) / 4)
                far = left + round((origin - strike.rounding + edges[index + 1] * step) / 4)
                out += _rules(span, min(near, far), max(near, far), *sizes, color)
                sources += [Source(run, [index])] * (len(out) - len(sources))


def _place(
    paragraph: Paragraph,
    strike: Strike,
    first: int,
    last: int,
    origin: float,
    density: float,
    backwards: int,
    inked: list[int] | None = None,
) -> Bitmaps:
    """Bitmaps and their places, from an origin in quarters of a pixel. `inked` gains their indices."""
    glyphs, edges, offsets = paragraph.glyphs, paragraph.edges, paragraph.offsets
    step, placed = -4 * density if backwards else 4 * density, []
    if last <= _SHORT_RUN and not offsets and inked is None:
        spots = strike.spots
        for index in range(first, last):
            key = floor(origin + edges[index + backwards] * step) << 16 | glyphs[index]
            if spot := spots.get(key) or strike.find_spot(key):
                placed.append(spot)
        return tuple(placed)
    bitmaps, mask = strike.bitmaps, strike.phase_mask
    if not offsets and inked is None:  # running text, which is most of the work
        for glyph, edge in zip(glyphs[first:last], edges[first + backwards : last + backwards], strict=True):
            place = floor(origin + edge * step)
            try:
                bitmap = bitmaps[glyph * 4 + (place & mask)]
            except KeyError:
                bitmap = strike.rasterize(glyph * 4 + (place & mask))
            if bitmap is not None:
                image, x, y = bitmap
                placed.append((image, x + (place >> 2), y))
        return tuple(placed)
    for index in range(first, last):
        place, y = floor(origin + edges[index + backwards] * step), 0
        if offsets and (offset := offsets[index]):
            place, y = place + round(offset[0] * 4 * density), round(offset[1] * density)
        if spot := strike.placed_at(glyphs[index], place, y):
            placed.append(spot)
            if inked is not None:
                inked.append(index)
    return tuple(placed)


def _color_of(span: Span, style: Style, roles: Roles | None) -> Color:
    own = (roles or {}).get(span.color) if isinstance(span.color, SleekColor) else span.color
    own = own or (style.link_color if span.link else None)
    return style.text_color if own is None else own._replace(a=(own.a * style.text_color.a + 127) // 255)


def _rules(
    span: Span, left: int, right: int, baseline: int, size: float, own_size: float, color: Rgba
) -> list[Shape]:
    """The underline and the strike. `size` is the line's font size and `own_size` the span's, in pixels."""
    thickness = max(1, round(size / 16))
    rows = [baseline + max(1, round(size / 10))] if span.underline or span.link else []
    if span.strike:
        rows.append(baseline - round(own_size * 0.28 + thickness / 2))
    return [Shape(left, y, right - left, thickness, color) for y in rows if right > left]
