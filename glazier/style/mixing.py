"""Values between two others."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import repeat, zip_longest
from math import isfinite
from typing import Any, Final, TypeAlias

from glazier.core.style import NEUTRAL_AMOUNTS, BoxShadow, CssFilter, Gradient, TextEffect
from glazier.geometry.color import TRANSPARENT, Color

Leg: TypeAlias = tuple[Any, Any, float]
"""Two values, and the share of the way from the first to the second."""
_NUMBERS: Final = (float, int)


def mix_colors(start: Color, end: Color, amount: float) -> Color:
    """Mix premultiplied, so that a colour fades to transparent without passing through grey."""
    amount = 0.0 if amount < 0 else 1.0 if amount > 1 else amount
    r, g, b, a = start
    alpha = a + (end[3] - a) * amount
    if not alpha:
        return end
    share = end[3] * amount / alpha
    return Color(
        round(r + (end[0] - r) * share),
        round(g + (end[1] - g) * share),
        round(b + (end[2] - b) * share),
        round(alpha),
    )


def can_mix(start: Any, end: Any) -> bool:
    """Whether anything lies between the values. `auto` and a width have nothing between them."""
    if isinstance(start, bool | str) or start is None:
        return start is end or (isinstance(start, str) and start == end)
    if isinstance(start, int | float):
        return isinstance(end, int | float) and isfinite(start) and isfinite(end)
    if not isinstance(start, tuple) or type(start) is not type(end):
        return False
    if isinstance(start, Color):
        return True
    if _are_all(CssFilter, start, end):
        return all(first.name == second.name for first, second in zip(start, end, strict=False))
    if _are_all(BoxShadow, start, end):
        return all(first.inset == second.inset for first, second in zip(start, end, strict=False))
    return len(start) == len(end) and all(map(can_mix, start, end))


def mix(start: Any, end: Any, amount: float) -> Any:
    """For values that `can_mix`. Numbers overshoot with the amount; colours do not."""
    return mix_all(((start, end, amount),))[0]


def mix_all(legs: Iterable[Leg]) -> list[Any]:
    """`mix` for many at once. Numbers and pairs need no further call."""
    values: list[Any] = []
    for start, end, amount in legs:
        kind = type(start)
        if kind is tuple and len(start) == 2 and type(start[0]) in _NUMBERS and type(start[1]) in _NUMBERS:
            values.append((start[0] + (end[0] - start[0]) * amount, start[1] + (end[1] - start[1]) * amount))
        elif kind is int or isinstance(start, float):
            values.append(start + (end - start) * amount)
        else:
            values.append(mix_colors(start, end, amount) if kind is Color else _mix_parts(start, end, amount))
    return values


def _mix_parts(start: Any, end: Any, amount: float) -> Any:
    kind = type(start)
    if kind is TextEffect:
        return TextEffect(end.kind, mix_colors(start.color, end.color, amount))
    if kind is Gradient or kind is BoxShadow or kind is CssFilter:
        return kind(*mix_all(zip(start, end, repeat(min(max(amount, 0.0), 1.0)))))
    if kind is not tuple:
        return end
    if _are_all(BoxShadow, start, end) or _are_all(CssFilter, start, end):
        pairs = zip_longest(start, end)
        return tuple(
            mix(first or _unseen(second), second or _unseen(first), amount) for first, second in pairs
        )
    return tuple(mix_all(zip(start, end, repeat(amount))))


def _are_all(kind: type, start: tuple[Any, ...], end: tuple[Any, ...]) -> bool:
    either = start or end
    return bool(either) and type(either[0]) is kind


def _unseen(like: BoxShadow | CssFilter) -> BoxShadow | CssFilter:
    """What the shorter list is padded with."""
    if isinstance(like, CssFilter):
        return CssFilter(like.name, NEUTRAL_AMOUNTS[like.name])
    return BoxShadow(0.0, 0.0, 0.0, 0.0, TRANSPARENT, like.inset)
