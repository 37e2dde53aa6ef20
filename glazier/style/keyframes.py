"""`@keyframes`, and the values that they give at a moment."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from tinycss2 import parse_rule_list

from glazier.style.cues import KEYWORDS, read_name
from glazier.style.easing import Easing, ease_all
from glazier.style.fields import DEFAULTS, EASED, POSE_FIELDS, clamp
from glazier.style.mixing import Leg, can_mix, mix
from glazier.style.properties import PROPERTIES, is_custom
from glazier.style.readers import CURRENT_COLOR, INHERIT
from glazier.style.tokens import ImageSources, Mistake, Token, clean, split_commas
from glazier.style.values import keyword, only, percentage, word

if TYPE_CHECKING:
    from glazier.core.style import Style
    from glazier.style.sheet import Declaration

_EASING: Final = "animation_timing_function"
BENEATH: Final = object()
"""Stands for the value that the element would have without the animation."""


class Keyframes:
    """One `@keyframes` rule."""

    __slots__ = ("frames", "name")

    def __init__(self, rule: Token, read_block: Callable[[Token], list[Declaration]]) -> None:
        prelude = clean(rule.prelude, ImageSources())
        if len(prelude) != 1 or rule.content is None:
            raise Mistake(
                "Expected a name and a block, as in '@keyframes pop { from { opacity: 0; } }'.", rule
            )
        self.name = read_name(prelude[0]).lower()
        if not self.name or self.name in KEYWORDS:
            raise Mistake(
                f"{prelude[0].value!r} is a keyword of 'animation'. Choose another name.", prelude[0]
            )
        self.frames: dict[float, list[Declaration]] = {}
        """By their offset, from 0 to 1."""
        for block in parse_rule_list(rule.content, skip_whitespace=True):
            if block.type != "qualified-rule" or not (offsets := clean(block.prelude, ImageSources())):
                raise Mistake(
                    "Expected a keyframe: from, to or a percentage, then declarations in { }.", block
                )
            declarations = read_block(block)
            for declaration in declarations:
                _check_animates(declaration)
            for group in split_commas(offsets):
                self.frames.setdefault(_offset(only(group)), []).extend(declarations)


def _offset(token: Token) -> float:
    if token.type == "number":
        raise Mistake(f"A keyframe's place is a percentage. Write {token.representation}%.", token)
    return float(keyword(token, ("from", "to")) == "to") if word(token) else percentage(token)


def _check_animates(declaration: Declaration) -> None:
    name = declaration.name
    if is_custom(name):
        raise Mistake(
            f"{name} has no type, so it cannot be animated. Use the property itself.", declaration.origin
        )
    fields = PROPERTIES[name].fields
    if fields != (_EASING,) and not all(field in DEFAULTS for field in fields):
        raise Mistake(f"{name} cannot stand in a keyframe.", declaration.origin)


def value_over(field: str, leg: Leg, beneath: Any) -> Any:
    """A field's value between two keyframes. As in CSS, values with nothing between them change half way."""
    start, end, share = leg
    start, end = beneath if start is BENEATH else start, beneath if end is BENEATH else end
    if share in (0, 1) or not (field in POSE_FIELDS or (field in EASED and can_mix(start, end))):
        return start if share < 0.5 else end
    return clamp(field, mix(start, end, share))


class Route(NamedTuple):
    """One field's way through the keyframes, from offset 0 to 1."""

    offsets: tuple[float, ...]
    values: tuple[Any, ...]
    easings: tuple[Easing | None, ...]


class Routes:
    """Keyframes with their variables filled in, as a route for each field."""

    __slots__ = ("by_field", "is_built_in", "poses", "styled")

    def __init__(self, frames: Mapping[float, dict[str, Any]], style: Style, is_built_in: bool) -> None:
        self.is_built_in = is_built_in
        self.by_field: dict[str, Route] = {}
        for field in {field: None for values in frames.values() for field in values if field != _EASING}:
            stops = {0.0: BENEATH, 1.0: BENEATH}
            for offset, values in frames.items():
                value = values.get(field, INHERIT)
                if value is not INHERIT:
                    stops[offset] = style.text_color if value is CURRENT_COLOR else value
            offsets = tuple(sorted(stops))
            easings = tuple(frames.get(offset, {}).get(_EASING, (None,))[0] for offset in offsets)
            self.by_field[field] = Route(offsets, tuple(map(stops.__getitem__, offsets)), easings)
        self.poses = frozenset(self.by_field).intersection(POSE_FIELDS)
        self.styled = frozenset(self.by_field) - self.poses


def legs_at(places: Iterable[tuple[Route, float, Easing]]) -> list[Leg]:
    """Where each route stands at its progress. As in CSS, the easing runs from each keyframe to the next."""
    starts, ends, easings, shares = [], [], [], []
    for (offsets, values, own_easings), progress, easing in places:
        index = bisect_right(offsets, progress, 0, len(offsets) - 1) - 1
        share = (progress - offsets[index]) / (offsets[index + 1] - offsets[index])
        starts.append(values[index])
        ends.append(values[index + 1])
        easings.append(own_easings[index] or easing)
        shares.append(share if share < 1 else 1.0)
    return list(zip(starts, ends, ease_all(easings, shares), strict=True))
