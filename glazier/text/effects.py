"""Effects that move and colour single glyphs. The built-in ones are written as users write theirs."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from colorsys import hsv_to_rgb
from math import cos, inf, sin
from random import Random
from typing import TYPE_CHECKING, TypeAlias

from glazier.geometry.color import Color

if TYPE_CHECKING:
    from glazier.style.color import ColorLike


class TextGlyph:
    """What an effect is given: one grapheme, or a whole word in a script whose letters join.

    Add to `x` and `y`, multiply `opacity`, or set `color`. The object is reused, so do not keep it.
    """

    __slots__ = (
        "_graphemes",
        "_shown_at",
        "amount",
        "color",
        "font_size",
        "index",
        "opacity",
        "time",
        "x",
        "y",
    )

    def __init__(self, graphemes: Sequence[str], shown_at: Mapping[int, float], time: float) -> None:
        self._graphemes, self._shown_at = graphemes, shown_at
        self.time = time
        """Seconds on the UI's clock."""
        self.index = 0
        """Which grapheme of the text it is, as `visible_characters` counts."""
        self.amount = 1.0
        """The number in the tag, as in `<wave=2>`, or 1."""
        self.font_size = 0.0
        self.x = 0.0
        """Points to the right of its place."""
        self.y = 0.0
        """Points below its place."""
        self.opacity = 1.0
        self.color: ColorLike | None = None
        """In place of its own."""

    @property
    def text(self) -> str:
        """The grapheme at `index`."""
        return self._graphemes[self.index]

    @property
    def age(self) -> float:
        """Seconds since `reveal` showed it. Infinite if it was shown any other way."""
        return self.time - self._shown_at.get(self.index, -inf)


GlyphEffect: TypeAlias = Callable[[TextGlyph], object]

_SHAKES_PER_SECOND = 24
_JITTER = [Random(seed).uniform(-1, 1) for seed in range(61)]
# A few fixed colours, because a backend may keep a bitmap for each colour of each glyph.
_HUES = [Color(*(round(255 * part) for part in hsv_to_rgb(step / 24, 0.68, 0.96))) for step in range(24)]


def wave(glyph: TextGlyph) -> None:
    glyph.y += sin(glyph.time * 6 - glyph.index * 0.55) * glyph.font_size * 0.15 * glyph.amount


def shake(glyph: TextGlyph) -> None:
    turn = int(glyph.time * _SHAKES_PER_SECOND) * 13 + glyph.index * 7
    reach = max(glyph.font_size * 0.09, 1.0) * glyph.amount
    glyph.x += _JITTER[turn % 61] * reach
    glyph.y += _JITTER[turn * 5 % 59] * reach


def pulse(glyph: TextGlyph) -> None:
    glyph.opacity *= 1 - (1 - cos(glyph.time * 5)) * 0.3 * glyph.amount


def rainbow(glyph: TextGlyph) -> None:
    glyph.color = _HUES[int(glyph.index * 1.5 - glyph.time * 10 * glyph.amount) % len(_HUES)]


BUILT_IN_EFFECTS: dict[str, GlyphEffect] = {"wave": wave, "shake": shake, "pulse": pulse, "rainbow": rainbow}
