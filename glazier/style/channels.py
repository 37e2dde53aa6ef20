"""How an animation reads and writes one property."""

from __future__ import annotations

from contextlib import suppress
from numbers import Real
from typing import TYPE_CHECKING, Any, TypeAlias

from glazier import checks
from glazier.core.edits import Edit
from glazier.core.node import Node
from glazier.core.properties import ComputedProperty, unknown_name
from glazier.geometry.color import Color
from glazier.geometry.rect import Pair
from glazier.style.attributes import PoseProperty, StyleProperty
from glazier.style.color import SleekColor
from glazier.style.fields import EASED, GLASS_FIELDS, clamp, value_of
from glazier.style.inline import declare_css, sheet_name, store_inline
from glazier.style.mixing import can_mix, mix
from glazier.style.poses import as_shown, uncovered
from glazier.style.properties import PROPERTIES, is_custom
from glazier.style.sheet import Declaration

if TYPE_CHECKING:
    from glazier.core.element import Element
    from glazier.style.styler import Styler
    from glazier.style.theme import Theme

Weights: TypeAlias = tuple[float, float]
"""The share of the way covered, and the seconds' worth of the starting speed to add."""


class Channel:
    """One property of an animation, going from `start` to `end`. It lands by assigning `final`."""

    __slots__ = ("end", "final", "name", "row_field", "speed", "start", "stops")

    final: Any

    def __init__(self, name: str, start: Any, end: Any) -> None:
        self.name = name
        self.start = start
        self.end = end
        self.speed: tuple[float, ...] | None = None
        """What a spring took over from the animation that it interrupted."""
        self.stops: list[tuple[Any, Any]] = []
        """If it has keyframes, each as an `end` and a `final`."""
        self.row_field = ""
        """Set if `PoseRows` moves it, to its field of the pose."""

    @property
    def legs(self) -> int:
        return len(self.stops) - 1 if self.stops else 1

    def can_follow(self, earlier: Channel) -> bool:
        return can_mix(earlier.end, self.end)

    def aim(self, leg: int) -> None:
        """Go between two of its keyframes."""
        if self.stops:
            self.start, self.end = self.stops[leg][0], self.stops[leg + 1][0]

    def aim_at_end(self, backwards: bool) -> Weights | None:
        """The weights with which `step` lands."""
        if self.stops:
            self.final = self.stops[0 if backwards else -1][1]
        return (0.0, 0.0) if backwards and not self.stops else None

    def values(self) -> list[Any]:
        """Those that it passes through, from the first to the last."""
        return [end for end, _ in self.stops] or [self.start, self.end]

    def mixes_plainly(self) -> bool:
        """Whether its values are what `mix` gives."""
        return self.speed is None

    def take_hold(self, element: Element) -> None:
        """Called as it begins."""

    def become_row(self, node: Node) -> bool:
        """Set `row_field` if nothing but the node's pose has to change."""
        return False

    def step(self, element: Element, styler: Styler, weights: Weights | None) -> bool:
        """Assign the value for these weights, or the target for none. False if code has assigned another."""
        if weights is None:
            return self.land(element, styler)
        return self.show(element, styler, self.value(weights), weights[0])

    def show(self, element: Element, styler: Styler, value: Any, share: float) -> bool:
        raise NotImplementedError

    def land(self, element: Element, styler: Styler) -> bool:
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

    __slots__ = ("field",)

    def __init__(self, element: Element, final: Declaration, label: str) -> None:
        node = element.__node__
        fields = tuple(final.values or PROPERTIES[final.name].fields)
        if len(fields) != 1 or fields[0] not in EASED:
            raise TypeError(f"{label} cannot be animated: only single numbers, pairs and colours can.")
        self.field, self.final = fields[0], final
        match = node.styling.match
        landed = match.context.cascade.with_inline(
            match, {**(node.styling.inline or {}), final.name: final}, True
        )
        start, end = value_of(node.style, self.field), value_of(landed.style, self.field)
        if start is None and self.field == "--glass-reflection-blur":
            start = value_of(node.style, "--glass-blur")
        elif start is None and self.field in ("width", "height"):
            start = _shown_size(node)[self.field == "height"]
        if not can_mix(start, end):
            raise ValueError(f"Nothing lies between {label}'s present value and {final.given!r}.")
        super().__init__(final.name, start, end)

    def show(self, element: Element, styler: Styler, value: Any, share: float) -> bool:
        field, value = self.field, clamp(self.field, value)
        styler.show_passing(element.__node__, Declaration(self.name, {field: value}, value), field, value)
        return True

    def land(self, element: Element, styler: Styler) -> bool:
        store_inline(element.__node__, self.final)
        styler.skip_transition(element.__node__, self.field)
        return True


class PoseChannel(Channel):
    """Moves a field of the pose, which needs no cascade."""

    __slots__ = ("declared",)

    def __init__(self, element: Element, declared: PoseProperty[Any, Any], target: Any) -> None:
        self.declared, field = declared, declared.name
        self.final = checks.named(type(element).__name__, field, declared.check, target)
        start = uncovered(element.__node__, field)
        super().__init__(declared.driven_as, start, as_shown(field, self.final))

    def become_row(self, node: Node) -> bool:
        if not (node.styling.pose_tracks or self.name in (node.styling.inline or ())):
            self.row_field = self.declared.name
        return bool(self.row_field)

    def show(self, element: Element, styler: Styler, value: Any, share: float) -> bool:
        value = clamp(self.declared.name, value)
        is_even = self.declared.name == "scale" and value[0] == value[1]
        return self._assign(element, styler, value[0] if is_even else value)

    def land(self, element: Element, styler: Styler) -> bool:
        return self._assign(element, styler, self.final)

    def _assign(self, element: Element, styler: Styler, value: Any) -> bool:
        if self.declared.name in element.__node__.styling.match.timings:
            styler.skip_transition(element.__node__, self.declared.name)
        self.declared.write(element, value, by_driver=True)
        return True


def _shown_size(node: Node) -> Pair:
    node.reposition()
    node.tree.sync()
    return max(node.box.width, 0.0), max(node.box.height, 0.0)


class PropertyChannel(Channel):
    """Goes through the element's own setter, so it works on any widget's numbers and colours."""

    __slots__ = ("declared", "last", "whole")

    def __init__(self, element: Element, name: str, target: Any, theme: Theme) -> None:
        self.final = target
        start = self.last = getattr(element, name)
        self.declared, self.whole = element.__properties__[name], False
        check = self.declared.check
        if check is checks.anything and isinstance(target, Real) and not isinstance(target, bool):
            check = checks.number
        end: Any = checks.named(type(element).__name__, name, check, target)
        if self.declared.mix is not None:
            super().__init__(name, start, end)
            return
        if isinstance(start, SleekColor | Color):
            start, end = SleekColor(start).resolve(theme), SleekColor(end).resolve(theme)
        elif self.declared.key in ("size", "min_size", "max_size"):
            shown = (0, 0) if name == "min_size" else _shown_size(element.__node__)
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
        super().__init__(name, start, end)

    def take_hold(self, element: Element) -> None:
        """A value that was only worked out from others would change with them, as if code had assigned it."""
        if isinstance(self.declared, ComputedProperty):
            self.declared.write(element, self.last, by_driver=True)

    def can_follow(self, earlier: Channel) -> bool:
        return self.declared.mix is not None or super().can_follow(earlier)

    def value(self, weights: Weights) -> Any:
        own = self.declared.mix
        return super().value(weights) if own is None else own(self.start, self.end, weights[0])

    def mixes_plainly(self) -> bool:
        return self.declared.mix is None and super().mixes_plainly()

    def show(self, element: Element, styler: Styler, value: Any, share: float) -> bool:
        node = element.__node__
        if self._was_taken(element):
            return False
        try:
            self._assign(element, value)
        except (TypeError, ValueError):
            # The setter wants whole numbers, or the curve has overshot its range.
            self.speed = None
            self.whole = type(self.start) is type(self.end) is int
            self._assign(element, self.value((min(max(share, 0.0), 1.0), 0.0)))
        if node.alive:
            self.last = getattr(element, self.name)
        return True

    def land(self, element: Element, styler: Styler) -> bool:
        node = element.__node__
        if self._was_taken(element):
            return False
        self.declared.write(element, self.final, by_driver=True)
        if node.alive:
            self.last = getattr(element, self.name)
        return True

    def _was_taken(self, element: Element) -> bool:
        """Whether code has assigned it, or the player has begun to type it."""
        node = element.__node__
        typed_in = node.tree.edits.typed_in if self.name in element.__edited__ else ()
        return any(Edit.of(node).owns(each) for each in typed_in) or getattr(element, self.name) != self.last

    def _assign(self, element: Element, value: Any) -> None:
        value = SleekColor(value) if type(value) is Color else round(value) if self.whole else value
        self.declared.write(element, value, by_driver=True)


def open_keyframes(element: Element, name: str, target: Any, theme: Theme) -> Channel:
    """A list is keyframes, unless the property takes it as one value, as `position` does [10, 20]."""
    if type(target) is not list:
        return open_channel(element, name, target, theme)
    if name != "scale":
        with suppress(TypeError, ValueError):
            return open_channel(element, name, target, theme)
    if not target:
        raise ValueError(f"The list of keyframes for {name} is empty.")
    channels = []
    for number, keyframe in enumerate(target, 1):
        try:
            channels.append(open_channel(element, name, keyframe, theme))
        except (TypeError, ValueError) as error:
            error.args = (f"Keyframe {number} of {name}: {error}",)
            raise
        if number > 1 and not channels[-1].can_follow(channels[-2]):
            raise ValueError(f"Nothing lies between keyframes {number - 1} and {number} of {name}.")
    if len(channels) > 1:
        channels[-1].stops = [(each.end, each.final) for each in channels]
    return channels[-1]


def open_channel(element: Element, name: str, target: Any, theme: Theme) -> Channel:
    declared = element.__properties__.get("rotation" if name == "rotate" else name)
    if isinstance(declared, PoseProperty):
        return PoseChannel(element, declared, target)
    if isinstance(declared, StyleProperty):
        checked = checks.named(type(element).__name__, name, declared.check, target)
        return StyleChannel(element, declared.declaration(checked), name)
    if declared is not None:
        return PropertyChannel(element, name, target, theme)
    css = sheet_name(name)
    if "--" + css in GLASS_FIELDS:
        css = "--" + css
    if is_custom(css):
        raise TypeError(f"{name} has no type, so it cannot be animated. Animate the property that uses it.")
    if css in PROPERTIES or css.startswith("--"):
        return StyleChannel(element, declare_css(css, target), name)
    raise TypeError(unknown_name(element, name))
