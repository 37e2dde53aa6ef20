"""Text that is revealed or moves. Its glyphs are placed once; each frame only picks and shifts them."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterable
from math import floor
from typing import TYPE_CHECKING, Any, NamedTuple

from glazier import checks
from glazier.geometry.color import Color, Rgba, premultiplied
from glazier.scene.primitives import Glyph, GlyphRun, Picture, Primitive, Ramp, Shape
from glazier.style.color import SleekColor
from glazier.text.effects import TextGlyph
from glazier.text.glyph_painter import Roles, Source, paint_line
from glazier.text.paragraph import JOINED_SCRIPTS

if TYPE_CHECKING:
    from glazier.core.style import Style
    from glazier.text.font_set import Run
    from glazier.text.paragraph import Bitmaps
    from glazier.text.script import Script
    from glazier.text.shaped import Line

_OPACITY_STEPS = 32
"""Few, because a backend may keep a bitmap for each colour of each glyph."""
_new = tuple.__new__


class _Piece(NamedTuple):
    primitive: Primitive
    run: Run
    numbers: list[int]
    """The grapheme of each of a run's glyphs, ascending. Any other primitive has one."""
    movers: list[int]
    """The grapheme that each moves with."""
    plain: Bitmaps
    """Its glyphs with no gradient, for an effect to colour."""


class LiveText:
    """Some lines of one text, in one box, style and display scale."""

    def __init__(
        self, lines: Iterable[Line], script: Script, style: Style, density: float, roles: Roles
    ) -> None:
        self._density = density
        self._pieces: list[_Piece] = []
        for line in lines:
            painted: list[Primitive] = []
            sources: list[Source] = []
            paint_line(painted, *line[:3], line.x, line.middle, style, density, None, roles, sources)
            origin = script.paragraph_starts[line.owner]
            for primitive, (run, glyphs, plain) in zip(painted, sources, strict=True):
                numbers = [script.number_at(origin + line.paragraph.clusters[glyph]) for glyph in glyphs]
                joins = run.span.effects and run.script in JOINED_SCRIPTS
                movers = [_word_start(script, number) for number in numbers] if joins else numbers
                self._pieces.append(_Piece(primitive, run, numbers, movers, plain))

    def paint(
        self,
        visible: int | None,
        glyph: TextGlyph | None,
        resolve: Callable[[SleekColor], Color],
        still: bool,
    ) -> tuple[list[Primitive], bool]:
        """The first `visible` graphemes, and whether any has an effect. `still` keeps them in place."""
        out: list[Primitive] = []
        moves = False
        for piece in self._pieces:
            primitive, run, numbers, _, _ = piece
            count = len(numbers) if visible is None else bisect_left(numbers, visible)
            if not count:
                continue
            if glyph is not None and run.span.effects:
                moves = True
                self._add_moved(out, piece, run, count, glyph, resolve, 0 if still else self._density)
            elif count < len(numbers) and isinstance(primitive, GlyphRun):
                out.append(primitive._replace(glyphs=primitive.glyphs[:count]))
            else:
                out.append(primitive)
        return out, moves

    def _add_moved(
        self,
        out: list[Primitive],
        piece: _Piece,
        run: Run,
        count: int,
        glyph: TextGlyph,
        resolve: Callable[[SleekColor], Color],
        pixels: float,
    ) -> None:
        primitive, effects = piece.primitive, run.span.effects
        is_text = isinstance(primitive, GlyphRun) and run.span.icon is None
        items: Any = primitive.glyphs if is_text else ((None, 0, 0),)  # type: ignore[union-attr]
        own = _color_of(primitive)
        glyph.font_size, texel = run.font.size, run.font.texel
        placed: list[tuple[Glyph, int, int]] = []
        color, shade, opacity, latest, dx, dy = own, None, 1.0, -1, 0, 0
        for mover, (bitmap, x, y), plain in zip(
            piece.movers[:count], items, piece.plain or items, strict=False
        ):
            if mover != latest:
                glyph.index = latest = mover
                glyph.x = glyph.y = 0.0
                glyph.opacity, glyph.color = 1.0, None
                for _, effect, glyph.amount in effects:
                    effect(glyph)
                if not (type(glyph.x) is type(glyph.y) is type(glyph.opacity) is float):
                    _check_numbers(glyph, effects)
                if texel:  # pixel art stays on its own grid
                    glyph.x, glyph.y = round(glyph.x / texel) * texel, round(glyph.y / texel) * texel
                dx, dy = floor(glyph.x * pixels + 0.5), floor(glyph.y * pixels + 0.5)
                if glyph.color is not shade or glyph.opacity != opacity:
                    shade, opacity = glyph.color, glyph.opacity
                    if (following := self._shaded(own, shade, opacity, resolve)) != color:
                        if placed:
                            out.append(_new(GlyphRun, (primitive.x, primitive.y, placed, color)))
                        placed, color = [], following
            if color[3] and is_text:
                placed.append((bitmap if shade is None else plain[0], x + dx, y + dy))
        if placed:
            out.append(_new(GlyphRun, (primitive.x, primitive.y, placed, color)))
        elif color[3] and not is_text:
            out.append(_shifted(primitive, dx, dy, color))

    def _shaded(self, own: Rgba, shade: Any, opacity: float, resolve: Callable[[SleekColor], Color]) -> Rgba:
        share = round(min(max(opacity, 0.0), 1.0) * _OPACITY_STEPS) / _OPACITY_STEPS
        if shade is None:
            return _faded(own, share)
        color = shade if type(shade) is Color else resolve(SleekColor(shade))
        return _faded(premultiplied(color), share * own[3] / 255)


def _check_numbers(glyph: TextGlyph, effects: Iterable[tuple[str, Any, float]]) -> None:
    owner = f"The effect {''.join(f'<{name}>' for name, _, _ in effects)}: glyph"
    for name in ("x", "y", "opacity"):
        setattr(glyph, name, checks.named(owner, name, checks.number, getattr(glyph, name)))


def _faded(color: Rgba, share: float) -> Rgba:
    red, green, blue, alpha = color
    return (
        color
        if share == 1
        else (round(red * share), round(green * share), round(blue * share), round(alpha * share))
    )


def _color_of(primitive: Primitive) -> Rgba:
    if isinstance(primitive, Shape) and not isinstance(primitive.fill, Ramp):
        return primitive.fill
    return primitive.color if isinstance(primitive, GlyphRun) else (255, 255, 255, 255)


def _shifted(primitive: Primitive, dx: int, dy: int, color: Rgba) -> Primitive:
    """A part of an inline icon or of an underline."""
    moved = primitive._replace(x=primitive.x + dx, y=primitive.y + dy)
    if isinstance(moved, Picture):
        return moved._replace(tint=_faded(moved.tint, color[3] / 255))
    if isinstance(moved, Shape):
        return moved._replace(fill=color)
    return moved._replace(color=color) if isinstance(moved, GlyphRun) else moved


def _word_start(script: Script, number: int) -> int:
    """Letters that join move as a word, or the stroke between them would tear."""
    least = max(number - 64, 0)
    while number > least and not script.graphemes[number - 1].isspace():
        number -= 1
    return number
