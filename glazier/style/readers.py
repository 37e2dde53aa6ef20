"""Reads the tokens of one property's value, for those that are more than a number or a word."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final, NamedTuple

from glazier.core.style import (
    Gradient,
    TextEffect,
)
from glazier.errors import did_you_mean, logger
from glazier.geometry.color import TRANSPARENT
from glazier.scene.glass.material import GlassProperty
from glazier.style.decorations import image, is_image
from glazier.style.fields import RANGES
from glazier.style.tokens import Image, Mistake, Token, Tokens, show, split_commas
from glazier.style.values import (
    degrees,
    extent,
    fraction,
    function_name,
    is_numeric,
    keyword,
    length,
    literal_color,
    number,
    only,
    word,
)

CURRENT_COLOR: Final = "currentcolor"
INHERIT: Final = object()
FONT_TIERS: Final = {
    "tiny": 10.0,
    "small": 12.0,
    "default": 14.0,
    "medium": 16.0,
    "large": 20.0,
    "title": 28.0,
}


class Themed(NamedTuple):
    """A value that a custom property decides, where the element has it."""

    variable: str
    read: Callable[[Tokens], Any]
    default: Any


def read_color(token: Token) -> Any:
    return CURRENT_COLOR if word(token) == CURRENT_COLOR else literal_color(token)


def read_text_color(token: Token) -> Any:
    return INHERIT if word(token) == CURRENT_COLOR else literal_color(token)


def read_four(read: Callable[[Token], float], tokens: Tokens) -> tuple[float, ...]:
    if len(tokens) > 4:
        raise Mistake("Expected at most four values.", tokens[4])
    if "," in tokens:
        raise Mistake("Values are set apart by spaces, and decimals take a point.", tokens[tokens.index(",")])
    found = [read(token) for token in tokens]
    return (*found, found[1]) if len(found) == 3 else tuple(found * (4 // len(found)))


def read_radius(token: Token) -> float:
    if token.type != "percentage":
        return extent(token)
    if token.value < 50:
        raise Mistake("A radius is a length in px, or 50% for a circle or a capsule.", token)
    return 9999.0


def read_min_width(tokens: Tokens) -> tuple[float | None, bool]:
    token = only(tokens)
    if function_name(token) != "min":
        return read_size("auto", 0.0, token), False
    given = [only(group) for group in split_commas(token.arguments)]
    lengths = [each for each in given if each.type != "percentage" or each.value != 100]
    if (len(given), len(lengths)) != (2, 1):
        raise Mistake("min() takes a length and 100%, as in min(140px, 100%).", token)
    return extent(lengths[0]), True


def read_size(unset: str, meaning: float | None, token: Token) -> float | None:
    if token.type == "percentage":
        raise Mistake("A size in a sheet is in px. For a share of the parent, set size_scale.", token)
    if token.type == "ident":
        keyword(token, (unset,))
        return meaning
    return extent(token)


def read_background(tokens: Tokens) -> tuple[Any, ...]:
    images = [token for token in tokens if is_image(token)]
    colors = [token for token in tokens if not is_image(token)]
    return read_color(only(colors)) if colors else TRANSPARENT, image(only(images)) if images else None


def read_line(tokens: Tokens) -> tuple[Any, ...]:
    widths = [token for token in tokens if is_numeric(token)]
    colors = [token for token in tokens if not is_numeric(token) and word(token) not in ("solid", "none")]
    for token in colors:
        if word(token) in ("dashed", "dotted", "double", "groove", "ridge", "inset", "outset"):
            raise Mistake(f"Lines are always solid, not {word(token)}.", token)
    width = extent(only(widths)) if widths else 1.0
    color = read_color(only(colors)) if colors else CURRENT_COLOR
    return (0.0, TRANSPARENT) if any(word(token) == "none" for token in tokens) else (width, color)


def read_line_style(tokens: Tokens) -> tuple[Any, ...]:
    return (0.0,) if keyword(only(tokens), ("solid", "none")) == "none" else ()


def read_translate(tokens: Tokens) -> tuple[float, float]:
    if word(tokens[0]) == "none" and len(tokens) == 1:
        return 0.0, 0.0
    return length(tokens[0]), length(only(tokens[1:])) if len(tokens) > 1 else 0.0


def read_scale(tokens: Tokens) -> tuple[float, float]:
    if word(tokens[0]) == "none" and len(tokens) == 1:
        return 1.0, 1.0
    across = fraction(tokens[0], *RANGES["scale"])
    if tokens[1:2] == [","]:
        only(tokens)
    return across, fraction(only(tokens[1:]), *RANGES["scale"]) if len(tokens) > 1 else across


_ORIGINS: Final = {"left": 0.0, "top": 0.0, "center": 0.5, "right": 1.0, "bottom": 1.0}


def read_origin(tokens: Tokens) -> tuple[float, float]:
    """Fractions of the box, from keywords in either order, percentages or plain numbers."""
    if len(tokens) > 2:
        raise Mistake("Expected at most two values, such as '50% 100%' or 'top left'.", tokens[2])
    names = [*map(word, tokens), "center"][:2]
    values = [_ORIGINS[keyword(t, _ORIGINS)] if word(t) else fraction(t, -1000, 1000) for t in tokens]
    first, second = [*values, 0.5][:2]
    if {*names} <= {"left", "right"} or {*names} <= {"top", "bottom"}:
        raise Mistake("Expected one side across and one down, such as 'top left'.", tokens[1])
    return (
        (second, first) if names[0] in ("top", "bottom") or names[1] in ("left", "right") else (first, second)
    )


def read_angle(token: Token) -> float:
    if token.type == "number":  # as code gives it
        return number(token)
    return 0.0 if word(token) == "none" else degrees(token)


def read_font_family(tokens: Tokens) -> tuple[str, ...]:
    for token in tokens:
        if token.type not in ("ident", "string") and token != ",":
            raise Mistake(f"Expected the name of a font, not {show(token)}. Put it in quotes.", token)
    return tuple(" ".join(token.value for token in group) for group in split_commas(tokens))


def read_points(tokens: Tokens) -> float:
    return length(only(tokens), *RANGES["font_size"])


def font_tier(tier: str) -> Themed:
    return Themed(f"--font-size-{tier}", read_points, FONT_TIERS[tier])


def read_font_size(tokens: Tokens) -> Any:
    return font_tier(keyword(only(tokens), FONT_TIERS)) if word(tokens[0]) else read_points(tokens)


def read_font_weight(token: Token) -> int:
    if word(token):
        return 700 if keyword(token, ("normal", "bold")) == "bold" else 400
    return round(number(token, 1, 1000))


def read_text_effect(tokens: Tokens) -> TextEffect | None:
    kind = keyword(tokens[0], ("none", "shadow", "outline"))
    if kind == "none":
        only(tokens)
        return None
    if len(tokens) == 1:
        raise Mistake(f"A colour must follow {kind!r}.", tokens[0])
    return TextEffect("shadow" if kind == "shadow" else "outline", literal_color(only(tokens[1:])))


def read_text_gradient(token: Token) -> Any:
    if not isinstance(gradient := image(token), Gradient | None):
        raise Mistake("Text takes a gradient, not a picture.", token)
    return gradient


def read_text_outline(tokens: Tokens) -> tuple[Any, ...]:
    for token in filter(is_numeric, tokens):
        length(token, *RANGES["text_outline_width"])
    return read_line(tokens)


def text_contrast(context: str) -> tuple[str, Themed]:
    return context, Themed(f"--text-contrast-{context}", read_text_effect, None)


def read_glass(glass: GlassProperty, tokens: Tokens) -> tuple[Any, ...]:
    token = only(tokens)
    if glass.kind == "color":
        return (read_color(token),)
    if glass.kind == "image":
        if not isinstance(token, Image) and word(token) != "none":
            raise Mistake(f"Expected url() or none, not {show(token)}.", token)
        return (image(token),)
    if glass.kind == "keyword":
        name = token.value.lower() if token.type in ("ident", "string") else keyword(token, glass.keywords)
        if name in glass.keywords:
            return (name,)
        hint = did_you_mean(name, glass.keywords)
        logger().warning("%s: %r is unknown, and ignored.%s", glass.name, name, hint)
        return ()
    if glass.field == "light_angle" and token.type == "dimension":
        return (min(max(degrees(token), glass.minimum), glass.maximum),)
    return ((length if glass.kind == "length" else fraction)(token, glass.minimum, glass.maximum),)
