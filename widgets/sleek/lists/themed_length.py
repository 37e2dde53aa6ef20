"""Default lengths that shrink and grow with the theme."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from glazier import SleekElement


class ThemedLength(float):
    """A length that nobody chose, and so follows the theme's `--part-scale`, in whole points."""

    usual: float

    def __new__(cls, usual: float, scale: float = 1.0) -> ThemedLength:
        length = super().__new__(cls, max(round(usual * scale), 1))
        length.usual = usual
        return length


def or_themed(check: Callable[[Any], float]) -> Callable[[Any], float]:
    """A property's check that lets a `ThemedLength` stay one."""
    return lambda value: value if isinstance(value, ThemedLength) else check(value)


def follow_theme(element: SleekElement, *names: str) -> None:
    """Scale those of these properties that are still at their defaults. Call it from `handle_layout`."""
    for name in names:
        length = getattr(element, name)
        if (
            isinstance(length, ThemedLength)
            and (scaled := ThemedLength(length.usual, element.part_scale)) != length
        ):
            setattr(element, name, scaled)
