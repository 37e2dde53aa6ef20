"""Values between two others."""

from __future__ import annotations

from itertools import zip_longest
from math import isfinite
from typing import Any

from glazier.core.style import NEUTRAL_AMOUNTS, BoxShadow, CssFilter, Gradient, TextEffect
from glazier.geometry.color import TRANSPARENT, Color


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
    kind = type(start)
    if kind is Color:
        return mix_colors(start, end, amount)
    if kind is int or isinstance(start, float):
        return start + (end - start) * amount
    if kind is TextEffect:
        return TextEffect(end.kind, mix_colors(start.color, end.color, amount))
    if kind is Gradient or kind is BoxShadow or kind is CssFilter:
        amount = min(max(amount, 0.0), 1.0)
        return kind(*(mix(first, second, amount) for first, second in zip(start, end, strict=True)))
    if kind is not tuple:
        return end
    if len(start) == 2 and type(start[0]) in (float, int) and type(start[1]) in (float, int):
        return start[0] + (end[0] - start[0]) * amount, start[1] + (end[1] - start[1]) * amount
    if _are_all(BoxShadow, start, end) or _are_all(CssFilter, start, end):
        pairs = zip_longest(start, end)
        return tuple(
            mix(first or _unseen(second), second or _unseen(first), amount) for first, second in pairs
        )
    return tuple([mix(first, second, amount) for first, second in zip(start, end, strict=True)])


def _are_all(kind: type, start: tuple[Any, ...], end: tuple[Any, ...]) -> bool:
    either = start or end
    return bool(either) and type(either[0]) is kind


def _unseen(like: BoxShadow | CssFilter) -> BoxShadow | CssFilter:
    """What the shorter list is padded with."""
    if isinstance(like, CssFilter):
        return CssFilter(like.name, NEUTRAL_AMOUNTS[like.name])
    return BoxShadow(0.0, 0.0, 0.0, 0.0, TRANSPARENT, like.inset)
