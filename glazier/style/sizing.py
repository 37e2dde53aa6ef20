"""Scales the lengths in widgets' default sheets, so that a denser theme fits widgets that it never saw."""

from __future__ import annotations

from collections.abc import Mapping
from math import copysign, floor, isfinite
from typing import Any, Final

from glazier.style.properties import Side
from glazier.style.readers import Themed
from glazier.style.tokens import Mistake, Tokens, Variable
from glazier.style.values import number, only


def _factor(tokens: Tokens) -> float:
    return number(only(tokens), 0, 100)


SPACING: Final = Themed("--spacing-scale", _factor, 1.0)
PARTS: Final = Themed("--part-scale", _factor, 1.0)

_FACTORS: Final = {
    **dict.fromkeys(("padding", "gap"), SPACING),
    **dict.fromkeys(("width", "height", "min_width", "min_height", "max_width", "max_height"), PARTS),
    **dict.fromkeys(("border_radius", "translate", "outline_width", "outline_offset"), PARTS),
}


def is_resized(variables: Mapping[str, Variable]) -> bool:
    return SPACING.variable in variables or PARTS.variable in variables


def part_scale(variables: Mapping[str, Variable]) -> float:
    """A wrong value is reported by the declarations that it would have scaled."""
    try:
        return _factor(variables[PARTS.variable].tokens)
    except Mistake:
        return 1.0


def resized(values: dict[str, Any], variables: Mapping[str, Variable]) -> dict[str, Any]:
    """A default declaration's fields, at the scales in force."""
    found = dict(values)
    for field in values.keys() & _FACTORS:
        if variable := variables.get(_FACTORS[field].variable):
            found[field] = _scaled(values[field], _factor(variable.tokens))
    return found


def _scaled(value: Any, factor: float) -> Any:
    """To whole points, so that edges stay sharp. A line never rounds away."""
    if type(value) is Side:
        return value._replace(value=_scaled(value.value, factor))
    if type(value) is tuple:
        return tuple(_scaled(each, factor) for each in value)
    if not value or not isfinite(value):
        return value
    return copysign(max(floor(abs(value) * factor + 0.5), 1), value) if factor else 0.0
