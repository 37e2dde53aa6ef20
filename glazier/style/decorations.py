"""Readers of the values that have several parts: gradients, shadows and filters."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from glazier.core.style import NEUTRAL_AMOUNTS, BoxShadow, CssFilter, Gradient
from glazier.errors import did_you_mean
from glazier.geometry.color import Color
from glazier.limits import MAX_IMAGE_SIDE
from glazier.style.tokens import Image, Mistake, Token, Tokens, show, split_commas
from glazier.style.values import (
    degrees,
    fraction,
    function_name,
    is_numeric,
    length,
    literal_color,
    only,
    percentage,
    word,
)

if TYPE_CHECKING:
    from glazier.images.texture import Texture

MAX_STOPS: Final = 32
MAX_SHADOWS: Final = 8
MAX_SHADOW_REACH: Final = 1024.0

_GRADIENTS: Final = ("linear-gradient", "radial-gradient")
_DIRECTIONS: Final = {
    "top": 0.0, "right top": 45.0, "right": 90.0, "bottom right": 135.0,
    "bottom": 180.0, "bottom left": 225.0, "left": 270.0, "left top": 315.0,
}  # fmt: skip


def is_image(token: Token) -> bool:
    return isinstance(token, Image) or "grad" in function_name(token) or word(token) == "none"


def image(token: Token) -> Gradient | Texture | None:
    if isinstance(token, Image):
        return token.texture
    if word(token) == "none":
        return None
    name = function_name(token)
    if name not in _GRADIENTS:
        hint = did_you_mean(name, _GRADIENTS)
        raise Mistake(
            f"Expected url(), a linear or radial gradient, or none, not {show(token)}.{hint}", token
        )
    groups = split_commas(token.arguments)
    radial, angle, to_corner = name == "radial-gradient", 180.0, False
    first = groups[0][0]
    if radial and word(first) in ("circle", "ellipse", "at"):
        if [word(part) for part in groups.pop(0)] not in (["ellipse"], ["ellipse", "at", "center"]):
            raise Mistake("A radial gradient is always an ellipse from the centre: give only stops.", first)
    elif not radial and word(first) == "to":
        direction = " ".join(sorted(word(side) for side in groups.pop(0)[1:]))
        if direction not in _DIRECTIONS:
            raise Mistake("Expected a side or a corner after 'to', as in 'to bottom right'.", first)
        angle, to_corner = _DIRECTIONS[direction], " " in direction
    elif not radial and is_numeric(first):
        angle = degrees(only(groups.pop(0)))
    if not 2 <= len(groups) <= MAX_STOPS:
        raise Mistake(f"A gradient has from 2 to {MAX_STOPS} colours.", token)
    return Gradient(radial, angle, _stops(groups), to_corner)


def region(tokens: Tokens) -> tuple[float, ...] | None:
    if len(tokens) == 1 and word(tokens[0]) == "none":
        return None
    if len(tokens) != 4:
        raise Mistake("A region is none, or: x y width height, in texels.", tokens[0])
    return tuple(length(token, 0 if index < 2 else 1, MAX_IMAGE_SIDE) for index, token in enumerate(tokens))


def _stops(groups: list[Tokens]) -> tuple[tuple[float, Color], ...]:
    colors: list[Color] = []
    given: dict[int, float] = {}
    for color, *positions in groups:
        if len(positions) > 2:
            raise Mistake("A stop is a colour and at most two percentages.", positions[2])
        for position in positions or [None]:
            if position is not None:
                given[len(colors)] = max([percentage(position), *given.values()])
            colors.append(literal_color(color))
    known = sorted({0: 0.0, len(colors) - 1: 1.0, **given}.items())
    stops = [(known[0][1], colors[0])]
    for (first, start), (last, end) in zip(known, known[1:], strict=False):  # noqa: RUF007
        for index in range(first + 1, last + 1):
            stops.append((start + (end - start) * (index - first) / (last - first), colors[index]))
    return tuple(stops)


def shadows(tokens: Tokens) -> tuple[BoxShadow, ...]:
    if len(tokens) == 1 and word(tokens[0]) == "none":
        return ()
    groups = split_commas(tokens)
    if len(groups) > MAX_SHADOWS:
        raise Mistake(f"An element has at most {MAX_SHADOWS} shadows.", groups[MAX_SHADOWS][0])
    return tuple(map(_shadow, groups))


def _shadow(tokens: Tokens) -> BoxShadow:
    numbers = [token for token in tokens if is_numeric(token)]
    colors = [literal_color(token) for token in tokens if not is_numeric(token) and word(token) != "inset"]
    if not 2 <= len(numbers) <= 4 or len(colors) != 1:
        raise Mistake("A shadow is: x y [blur [spread]] colour [inset].", tokens[0])
    lengths = [
        length(token, 0 if index == 2 else -MAX_SHADOW_REACH, MAX_SHADOW_REACH)
        for index, token in enumerate(numbers)
    ]
    x, y, blur, spread = [*lengths, 0.0, 0.0][:4]
    return BoxShadow(x, y, blur, spread, colors[0], any(word(token) == "inset" for token in tokens))


MAX_FILTERS: Final = 8
MAX_FILTER_BLUR: Final = 100.0


def css_filters(tokens: Tokens) -> tuple[CssFilter, ...]:
    if len(tokens) == 1 and word(tokens[0]) == "none":
        return ()
    if len(tokens) > MAX_FILTERS:
        raise Mistake(f"An element has at most {MAX_FILTERS} filters.", tokens[MAX_FILTERS])
    return tuple(map(_filter, tokens))


def _filter(token: Token) -> CssFilter:
    name = function_name(token)
    if name not in NEUTRAL_AMOUNTS:
        hint = (
            did_you_mean(name or word(token), NEUTRAL_AMOUNTS) or f" There are {', '.join(NEUTRAL_AMOUNTS)}."
        )
        raise Mistake(f"Expected a filter such as blur(2px), not {show(token)}.{hint}", token)
    if name == "drop-shadow":
        if not 3 <= len(token.arguments) <= 4 or sum(not is_numeric(each) for each in token.arguments) != 1:
            raise Mistake("A drop shadow is: drop-shadow(x y [blur] colour).", token)
        x, y, sigma, _, color, _ = _shadow(token.arguments)
        if sigma > MAX_FILTER_BLUR:
            raise Mistake(f"A drop shadow's blur cannot be more than {MAX_FILTER_BLUR:g}.", token)
        return CssFilter(name, sigma, x, y, color)
    if not token.arguments:
        return CssFilter(name, 0.0 if name in ("blur", "hue-rotate") else 1.0)
    amount = only(token.arguments)
    if name == "blur":
        return CssFilter(name, length(amount, 0, MAX_FILTER_BLUR))
    if name == "hue-rotate":
        return CssFilter(name, degrees(amount))
    factor = fraction(amount, 0, 1000)
    return CssFilter(name, factor if NEUTRAL_AMOUNTS[name] else min(factor, 1.0))
