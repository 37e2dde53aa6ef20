"""Colours as code gives them: literals, and roles that follow the theme."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from numbers import Real
from typing import TYPE_CHECKING, Any, TypeAlias, Union

from glazier.errors import did_you_mean
from glazier.geometry.color import Color
from glazier.style.tokens import Mistake, tokenize
from glazier.style.values import color_names, literal_color, only

if TYPE_CHECKING:
    from glazier.style.theme import Theme

ColorLike: TypeAlias = Union["SleekColor", str, Sequence[float]]
"""A `SleekColor`, a CSS colour, the name of a theme role, or three or four channels from 0 to 255."""

ROLES = {
    "backdrop", "background", "foreground", "font", "muted", "control", "field", "track", "border",
    "edge", "knob", "shadow", "accent", "on_accent", "link", "bad", "good", "warning", "danger", "hover",
    "press", "tooltip", "on_tooltip",
}  # fmt: skip
"""Every role that some theme has. A theme with roles of its own adds them."""


class SleekColor:
    """An immutable colour: a literal, or a theme role that changes with the theme.

    `SleekColor("#ff8800")`, `SleekColor((255, 136, 0))`, `SleekColor("accent", alpha=0.5)`. `alpha`, from
    0 to 1, multiplies the colour's own. Where a CSS colour and a role share a name, write "var(--name)".
    """

    __slots__ = ("_alpha", "_literal", "_role")

    def __init__(self, color: ColorLike, alpha: float = 1.0) -> None:
        if isinstance(alpha, bool) or not isinstance(alpha, int | float | Real) or not 0 <= alpha <= 1:
            raise ValueError(f"A colour's alpha is a number from 0 to 1, not {alpha!r}.")
        self._literal: Color | None = None
        self._role: str | None = None
        self._alpha = float(alpha)
        if isinstance(color, SleekColor):
            self._literal, self._role, self._alpha = color._literal, color._role, color._alpha * self._alpha
        elif not isinstance(color, str):
            self._literal = _from_channels(color)
        elif (role := _role_name(color)) is not None:
            self._role = role
        else:
            self._literal = _from_text(color)
        if self._literal is not None and self._alpha != 1:
            self._literal, self._alpha = faded(self._literal, self._alpha), 1.0

    @property
    def role(self) -> str | None:
        """The theme role, or `None` for a literal."""
        return self._role

    @property
    def rgba(self) -> Color | None:
        """Red, green, blue and alpha from 0 to 255, or `None` for a role."""
        return self._literal

    @property
    def alpha(self) -> float:
        """From 0 to 1: a literal's alpha, or what multiplies a role's."""
        return self._alpha if self._literal is None else self._literal.a / 255

    def resolve(self, theme: Theme) -> Color:
        """The channels that this colour has under a theme."""
        if self._literal is not None:
            return self._literal
        return faded(theme.palette[self._role or ""], self._alpha)

    def __eq__(self, other: Any) -> bool:
        if not isinstance(other, SleekColor):
            try:
                other = SleekColor(other)
            except (TypeError, ValueError):
                return NotImplemented
        return (self._literal, self._role, self._alpha) == (other._literal, other._role, other._alpha)

    def __hash__(self) -> int:
        return hash(self._literal or (self._role, self._alpha))

    def __repr__(self) -> str:
        if self._literal is not None:
            return f"SleekColor({to_hex(self._literal)!r})"
        return f"SleekColor({self._role!r}{'' if self._alpha == 1 else f', alpha={self._alpha:g}'})"


def faded(color: Color, alpha: float) -> Color:
    return Color(color.r, color.g, color.b, round(color.a * alpha))


def to_hex(color: Color) -> str:
    return "#" + bytes(color[:3] if color.a == 255 else color).hex()


def _role_name(text: str) -> str | None:
    name = text.strip().lower().replace("-", "_")
    if name.startswith("var(__") and name.endswith(")"):
        name = name[6:-1].strip()
        if name not in ROLES:
            raise ValueError(f"No theme has the role {name!r}.{did_you_mean(name, ROLES)}")
        return name
    return name if name in ROLES and name not in color_names() else None


@lru_cache(maxsize=256)
def _from_text(text: str) -> Color:
    try:
        return literal_color(only(tokenize(text)))
    except Mistake:
        hint = did_you_mean(text.strip(), [*ROLES, *color_names()])
        hint = hint or " Use '#rrggbb', '#rrggbbaa', a CSS colour or a theme role such as 'accent'."
        raise ValueError(f"{text[:80]!r} is not a colour.{hint}") from None


def _from_channels(color: Any) -> Color:
    if type(color) is Color and min(color) >= 0 and max(color) <= 255:
        return color
    try:
        channels = [float(channel + 0) for channel in color]
    except TypeError:
        raise TypeError(
            f"A colour is a string, a SleekColor, or 3 or 4 numbers from 0 to 255, not {color!r}."
        ) from None
    if len(channels) not in (3, 4) or not all(0 <= channel <= 255 for channel in channels):
        raise ValueError(f"A colour has 3 or 4 channels from 0 to 255, not {color!r}.")
    # (1.0, 0.5, 0.0) and (255, 0, 0, 0.5) would otherwise come out black and invisible.
    if (0 < max(channels[:3]) <= 1 and any(isinstance(channel, float) for channel in color)) or (
        len(channels) == 4 and 0 < channels[3] <= 1 and isinstance(color[3], float)
    ):
        raise ValueError(f"Channels run from 0 to 255, but {color!r} seems to use 0 to 1. Multiply by 255.")
    return Color(*map(round, channels))
