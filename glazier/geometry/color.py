"""Colours."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple, TypeAlias

Rgba: TypeAlias = tuple[int, int, int, int]
"""Premultiplied red, green, blue and alpha, from 0 to 255."""


class Color(NamedTuple):
    """Red, green, blue and alpha, from 0 to 255."""

    r: int
    g: int
    b: int
    a: int = 255


TRANSPARENT = Color(0, 0, 0, 0)
LUMA = (0.2126, 0.7152, 0.0722)
"""How much red, green and blue each add to brightness."""


@lru_cache(maxsize=512)
def premultiplied(color: Color) -> Rgba:
    r, g, b, a = color
    return ((r * a + 127) // 255, (g * a + 127) // 255, (b * a + 127) // 255, a)


def luminance(red: float, green: float, blue: float) -> float:
    """Relative luminance as WCAG has it, from channels out of 255."""
    shares = (channel / 255 for channel in (red, green, blue))
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in shares
    )
    return float(LUMA[0] * red + LUMA[1] * green + LUMA[2] * blue)


def over(top: Color, bottom: Color) -> Color:
    """The colour that one seen through the other makes."""
    r, g, b, above = top
    below = bottom.a * (255 - above) / 255
    alpha = above + below
    if not alpha:
        return TRANSPARENT
    return Color(
        round((r * above + bottom[0] * below) / alpha),
        round((g * above + bottom[1] * below) / alpha),
        round((b * above + bottom[2] * below) / alpha),
        round(alpha),
    )
