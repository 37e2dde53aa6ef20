"""How an animation reads and writes one property."""

from __future__ import annotations

from numbers import Real
from typing import TYPE_CHECKING, Any, TypeAlias

from glazier.style.color import SleekColor
from glazier.style.computed import Color
from glazier.style.fields import EASED, GLASS_FIELDS, clamp, value_of
from glazier.style.inline import ELEMENT_PROPERTIES, declare, declare_css, sheet_name, store
from glazier.style.mixing import can_mix, mix
from glazier.style.properties import PROPERTIES, is_custom
from glazier.style.sheet import Declaration
from glazier.tree import checks

if TYPE_CHECKING:
    from glazier.elements.element import SleekElement
    from glazier.style.styler import Styler

Weights: TypeAlias = tuple[float, float]
"""The share of the way covered, and the seconds' worth of the starting speed to add."""


class Channel:
    __slots__ = ("end", "name", "speed", "start")

    def __init__(self, name: str, start: Any, end: Any) -> None:
        self.name = name
        self.start = start
        self.end = end
        self.speed: tuple[float, ...] | None = None
        """What a spring took over from the animation that it interrupted."""

    def step(self, element: SleekElement, styler: Styler, weights: Weights | None) -> bool:
        """Assign the value for these weights, or the target for none. False if code has assigned another."""
        raise NotImplementedError

    def value(self, weights: Weights) -> Any:
        value = mix(self.start, self.end, weights[0])
        if self.speed is None:
            return value
        thrown = [part + speed * weights[1] for part, speed in zip(_numbers(value), self.speed, strict=True)]
        return tuple(thrown) if type(value) is tuple else thrown[0]

    def velocity(self, before: Weights, after: Weights, interval: float) -> tuple[float, ...]:
        pairs = zip(_numbers(self.value(before)), _numbers(self.value(after)), strict=True)
        return tuple((second - first) / interval for first, second in pairs)

    def throw(self, speed: tuple[float, ...] | None) -> None:
        if speed and len(speed) == len(_numbers(self.start)):
            self.speed = speed


def _numbers(value: Any) -> tuple[float, ...]:
    """Empty for what has no speed, such as a colour."""
    parts = value if type(value) is tuple else (value,)
    return parts if all(type(part) in (int, float) for part in parts) else ()


class StyleChannel(Channel):
    """Sets a value in code, as an assignment would, but past the sheet's transitions."""

    __slots__ = ("field", "final")

    def __init__(self, element: SleekElement, final: Declaration, label: str) -> None:
        node = element._node
        fields = tuple(final.values or PROPERTIES[final.name].fields)
        if len(fields) != 1 or fields[0] not in EASED:
            raise TypeError(f"{label} cannot be animated: only single numbers, pairs and colours can.")
        self.field, self.final = fields[0], final
        match = node.match
        landed = match.context.cascade.with_inline(match, {**(node.inline or {}), final.name: final}, True)
        start, end = value_of(node.style, self.field), value_of(landed.style, self.field)
        if start is None and self.field == "--glass-reflection-blur":
            start = value_of(node.style, "--glass-blur")
        elif start is None and self.field in ("width", "height"):
            start = element.rect[2 if self.field == "width" else 3]
        if not can_mix(start, end):
            raise ValueError(f"Nothing lies between {label}'s present value and {final.given!r}.")
        super().__init__(final.name, start, end)

    def step(self, element: SleekElement, styler: Styler, weights: Weights | None) -> bool:
        node = element._node
        if weights is None:
            store(node, self.final)
            styler.skip_transition(node, self.field)
        else:
            value = clamp(self.field, self.value(weights))
            styler.show_passing(node, Declaration(self.name, {self.field: value}, value), self.field, value)
        return True


class PropertyChannel(Channel):
    """Goes through the element's own setter, so it works on any widget's numbers and colours."""

    __slots__ = ("final", "last", "whole")

    def __init__(self, element: SleekElement, name: str, target: Any) -> None:
        self.final = target
        start = self.last = getattr(element, name)
        check = getattr(getattr(type(element), name), "check", None)
        if check is None:
            check = (
                checks.number
                if isinstance(target, Real) and not isinstance(target, bool)
                else checks.anything
            )
        end: Any = checks.named(type(element).__name__, name, check, target)
        if isinstance(start, SleekColor):
            theme = element._engine.styler.theme
            start, end = start.resolve(theme), SleekColor(end).resolve(theme)
        elif name in ("size", "min_size", "max_size"):
            shown = (0, 0) if name == "min_size" else element.rect[2:]
            start = tuple(
                None if goal is None else now if given is None else given
                for given, now, goal in zip(start, shown, end, strict=True)
            )
        elif isinstance(start, tuple) and isinstance(end, tuple | list):
            start, end = tuple(start), tuple(end)
        if isinstance(start, bool | str) or start is None or isinstance(end, bool) or not can_mix(start, end):
            raise TypeError(
                f"{type(element).__name__}.{name} cannot be animated from {self.last!r} to {target!r}: "
                "only numbers, pairs and colours can."
            )
        self.whole = False
        super().__init__(name, start, end)

    def step(self, element: SleekElement, styler: Styler, weights: Weights | None) -> bool:
        name, node = self.name, element._node
        if getattr(element, name) != self.last:
            return False
        if weights is None:
            element._setters[name](element, self.final)
        else:
            try:
                self._assign(element, self.value(weights))
            except (TypeError, ValueError):
                # The setter wants whole numbers, or the curve has overshot its range.
                self.speed = None
                self.whole = type(self.start) is type(self.end) is int
                self._assign(element, self.value((min(max(weights[0], 0.0), 1.0), 0.0)))
        if node.alive:
            self.last = getattr(element, name)
        return True

    def _assign(self, element: SleekElement, value: Any) -> None:
        value = SleekColor(value) if type(value) is Color else round(value) if self.whole else value
        element._setters[self.name](element, value)


def open_channel(element: SleekElement, name: str, target: Any) -> Channel:
    if name in element._setters:
        if name in ELEMENT_PROPERTIES:
            return StyleChannel(element, declare(element._node, name, target), name)
        return PropertyChannel(element, name, target)
    css = sheet_name(name)
    if "--" + css in GLASS_FIELDS:
        css = "--" + css
    if is_custom(css):
        raise TypeError(f"{name} has no type, so it cannot be animated. Animate the property that uses it.")
    if css in PROPERTIES or css.startswith("--"):
        return StyleChannel(element, declare_css(css, target), name)
    raise TypeError(element._unknown(name))
