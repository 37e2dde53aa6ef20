"""Readers of single CSS values. Each takes cleaned tokens, and raises `Mistake` at the one that is wrong."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from math import pi
from typing import Final

from tinycss2 import color4

from glazier.core.style import LARGEST
from glazier.errors import did_you_mean
from glazier.geometry.color import Color
from glazier.style.mixing import mix_colors
from glazier.style.tokens import Mistake, Token, Tokens, show, split_commas

_LENGTHS: Final = {"": 1.0, "px": 1.0, "pt": 1.0}
_TIMES: Final = {"s": 1.0, "ms": 0.001}
_ANGLES: Final = {"deg": 1.0, "turn": 360.0, "rad": 180 / pi, "grad": 0.9}
_FRACTIONS: Final = {"": 1.0, "%": 0.01}
_FULL_HEX: Final = re.compile("(?:[0-9a-fA-F]{2}){3,4}")


def only(tokens: Tokens) -> Token:
    if not tokens:
        raise Mistake("A value is missing.")
    if len(tokens) > 1:
        hint = " Decimals are written with a point." if tokens[1] == "," and is_numeric(tokens[0]) else ""
        raise Mistake(f"Expected one value, but {show(tokens[1])} follows it.{hint}", tokens[1])
    return tokens[0]


def word(token: Token) -> str:
    """An identifier in lower case, or "" for any other token."""
    return token.lower_value if token.type == "ident" else ""


def function_name(token: Token) -> str:
    return token.lower_name if token.type == "function" else ""


def keyword(token: Token, choices: Collection[str]) -> str:
    if word(token) in choices:
        return word(token)
    hint = did_you_mean(word(token), choices)
    raise Mistake(f"Expected one of {', '.join(choices)}, not {show(token)}.{hint}", token)


def is_numeric(token: Token) -> bool:
    return token.type in ("number", "dimension", "percentage") or function_name(token) == "calc"


def length(token: Token, least: float = -LARGEST, most: float = LARGEST) -> float:
    return _quantity(token, _LENGTHS, "a length in px", least, most)


def extent(token: Token) -> float:
    """A length that cannot be negative."""
    return length(token, 0)


def number(token: Token, least: float = -LARGEST, most: float = LARGEST) -> float:
    return _quantity(token, {"": 1.0}, "a number", least, most)


def fraction(token: Token, least: float = 0, most: float = 1) -> float:
    return _quantity(token, _FRACTIONS, "a number or a percentage", least, most)


def percentage(token: Token) -> float:
    return _quantity(token, {"%": 0.01}, "a percentage", 0, 1)


def seconds(token: Token, least: float = 0) -> float:
    return _quantity(token, _TIMES, "a time in s or ms", least, LARGEST)


def degrees(token: Token) -> float:
    return _quantity(token, _ANGLES, "an angle in deg", -LARGEST, LARGEST)


def _quantity(token: Token, units: Mapping[str, float], expected: str, least: float, most: float) -> float:
    if function_name(token) == "calc":
        value = _calculate(token, {**units, "": 1.0}, expected)
    elif is_numeric(token):
        unit = token.lower_unit if token.type == "dimension" else "%" if token.type == "percentage" else ""
        if unit not in units and (unit or token.value):
            fault = f"has the wrong unit, {unit!r}" if unit else "has no unit"
            hint = did_you_mean(unit, filter(None, units))
            raise Mistake(f"{show(token)} {fault}. Expected {expected}.{hint}", token)
        value = token.value * units.get(unit, 1.0)
    else:
        raise Mistake(f"Expected {expected}, not {show(token)}.", token)
    if not least <= value <= most:
        side, limit = ("more", most) if value > most else ("less", least)
        bound = (
            f"{side} than {limit / units['%']:g}%"
            if token.type == "percentage" and "%" in units
            else f"{side} than {limit:g}"
        )
        raise Mistake(f"{show(token)} is out of range: it cannot be {bound}.", token)
    return value


def _calculate(call: Token, units: Mapping[str, float], expected: str) -> float:
    operands, operators = call.arguments[::2], call.arguments[1::2]
    if len(operands) != len(operators) + 1 or any(sign not in ("+", "-", "*", "/") for sign in operators):
        raise Mistake("calc() takes values joined by + - * or /, with spaces around + and -.", call)
    first, *rest = (_quantity(operand, units, expected, -LARGEST, LARGEST) for operand in operands)
    terms = [first]
    for sign, value in zip(operators, rest, strict=True):
        if sign == "*":
            terms[-1] *= value
        elif sign != "/":
            terms.append(value if sign == "+" else -value)
        elif value:
            terms[-1] /= value
        else:
            raise Mistake("calc() divides by zero.", sign)
    return sum(terms)


def color_names() -> Collection[str]:
    names: Collection[str] = color4._COLOR_KEYWORDS
    return names


def literal_color(token: Token) -> Color:
    if token.type == "hash" and _FULL_HEX.fullmatch(token.value):  # palettes are spelled so
        return Color(*bytes.fromhex(token.value))
    name = function_name(token)
    if name == "color-mix":
        return _color_mix(token)
    if name not in ("", "rgb", "rgba", "hsl", "hsla", "hwb"):
        known = ("rgb", "rgba", "hsl", "hsla", "hwb", "color-mix")
        hint = did_you_mean(name, known) or " Use hex, rgb(), hsl(), hwb() or color-mix()."
        raise Mistake(f"{name}() is not a supported colour.{hint}", token)
    in_range = not name or all(abs(part.value) <= LARGEST for part in token.arguments if _is_number(part))
    parsed = color4.parse_color(token) if in_range else None
    if not isinstance(parsed, color4.Color):
        raise Mistake(f"{show(token)} is not a colour.{_color_hint(token)}", token)
    return Color(*(round(min(max(channel or 0, 0), 1) * 255) for channel in parsed.to("srgb")))


def _is_number(token: Token) -> bool:
    return is_numeric(token) and token.type != "function"


def _color_hint(token: Token) -> str:
    from glazier.style.color import ROLES

    if token.type == "hash":
        return " A hex colour has 3, 4, 6 or 8 digits."
    if word(token).replace("-", "_") in ROLES:
        return f" Did you mean 'var(--{word(token).replace('_', '-')})'?"
    return did_you_mean(word(token), [*color_names(), "transparent"])


def _color_mix(token: Token) -> Color:
    groups = split_commas(token.arguments)
    if word(groups[0][0]) == "in" and [word(part) for part in groups.pop(0)] != ["in", "srgb"]:
        raise Mistake("color-mix() mixes only 'in srgb'.", token)
    if len(groups) != 2:
        raise Mistake("color-mix() takes two colours, as in color-mix(in srgb, red 20%, white).", token)
    colors = [literal_color(only([p for p in group if not is_numeric(p)] or group[:1])) for group in groups]
    shares = [[part for part in group if is_numeric(part)] for group in groups]
    first, second = (percentage(only(share)) if share else None for share in shares)
    if first is None:
        first = 0.5 if second is None else 1 - second
    if second is None:
        second = 1 - first
    if not first + second:
        raise Mistake("The shares in color-mix() cannot both be zero.", token)
    mixed = mix_colors(colors[0], colors[1], second / (first + second))
    return mixed._replace(a=round(mixed.a * min(first + second, 1)))
