"""Sliders."""

from __future__ import annotations

from collections.abc import Iterable
from math import ceil, copysign, floor
from typing import TYPE_CHECKING, Self, Unpack

from glazier import checks
from glazier.core.classes import Classes, class_names, set_classes
from glazier.core.dirty import CONTENT
from glazier.core.input_hooks import Orientation, Press
from glazier.core.node import Node
from glazier.core.properties import Property
from glazier.core.signals import Signal
from glazier.elements.construction import with_argument
from glazier.elements.containers import SleekFrame
from glazier.elements.element import SleekElement
from glazier.events import Direction, KeyDown
from glazier.geometry.rect import Pair
from glazier.layout.layouter import anchor_part

if TYPE_CHECKING:
    from glazier.core.sources import Bindable
    from glazier.elements.interface import IGlazier
    from glazier.elements.props import SliderProps


_ORIENTATIONS = frozenset(("horizontal", "vertical"))
_LENGTH, _SHORTEST, _THICKNESS = 160.0, 40.0, 20.0
_KEY_STEPS = 20
_PAGE_STEPS = 5


class SleekSlider(SleekElement, solid=True, takes_focus=True, parts=("track", "fill", "handle")):
    """A number that the player drags between two ends. A vertical one has its minimum at the bottom."""

    minimum = Property(0.0, changed="_range_changed")
    """The value at the left or bottom end."""
    maximum = Property(1.0, changed="_range_changed")
    """The value at the right or top end."""
    step = Property(0.0, check=checks.non_negative, changed="_range_changed")
    """Values are this far apart, counted from `minimum`. Zero allows any."""
    orientation = Property[Orientation](
        "horizontal", check=checks.one_of(Orientation), invalidates=CONTENT, changed="_orient"
    )
    """Which way it runs."""
    on_value_changed = Signal[float]()
    """The player moved it."""

    keeps_drag = drags_within = True
    __passes_press__ = True
    __applied_last__ = ("value",)
    _value = 0.0
    _asked: float | None = None
    """What was last assigned, so that widening the range afterwards does not lose it."""
    _grip = 0.0

    def __init__(
        self, ui: IGlazier, value: Bindable[float] | None = None, **props: Unpack[SliderProps]
    ) -> None:
        super().__init__(ui, **with_argument(props, "value", value))
        self._track = self._add_piece("track")
        self._fill = self._add_piece("fill")
        self._handle = self._add_piece("handle")
        self._orient()

    @property
    def value(self) -> float:
        """Always within the range and on a step."""
        _ = self.__node__
        return self._value

    @value.setter
    def value(self, value: Bindable[float]) -> None:
        self._asked = checks.named(type(self).__name__, "value", checks.number, value)
        self._range_changed()

    @property
    def classes(self) -> Classes:
        """Its style classes, which always include its orientation."""
        return Classes(self.__node__)

    @classes.setter
    def classes(self, names: Bindable[str | Iterable[str]]) -> None:
        set_classes(self.__node__, class_names(names) - _ORIENTATIONS | {self.orientation})

    def handle_press(self, press: Press) -> bool:
        if press.button != "left":
            return False
        along, start, size, _ = self._geometry(press)
        # Taking hold of the handle off centre must not make it jump.
        on_handle = start <= along <= start + size
        self._grip = along - start if on_handle else size / 2
        if not on_handle:
            self.handle_drag(press)
        return True

    def take_input_from(self, old: Self) -> None:
        if self.__engine__.input.pointer.holder is old.__node__:
            self._grip = old._grip
            self.set_keeping_binding("value", old.value)
        super().take_input_from(old)

    def swipe_axis(self) -> Orientation:
        return self.orientation

    def handle_drag(self, press: Press) -> None:
        along, _, _, travel = self._geometry(press)
        fraction = (along - self._grip) / max(travel, 1e-9)
        if self.orientation == "vertical" or self.is_right_to_left:
            fraction = 1 - fraction
        self._slide_to(self.minimum + fraction * (self.maximum - self.minimum))

    def step_axis(self) -> Orientation:
        return self.orientation

    def handle_direction(self, direction: Direction) -> bool:
        across = ("right", "left") if self.is_right_to_left else ("left", "right")
        less, more = ("down", "up") if self.orientation == "vertical" else across
        if direction not in (less, more):
            return False
        self._nudge(1 if direction == more else -1)
        return True

    def handle_key(self, event: KeyDown) -> bool:
        match event.key:
            case "home":
                self._slide_to(self.minimum)
            case "end":
                self._slide_to(self.maximum)
            case "page_up" | "page_down" if not event.page_turn:
                self._nudge(_PAGE_STEPS if event.key == "page_up" else -_PAGE_STEPS)
            case _:
                return False
        return True

    def _nudge(self, steps: int) -> None:
        span = self.maximum - self.minimum
        size = copysign(self.step, span) if self.step else span / _KEY_STEPS
        start = self._value
        if self.step:  # the maximum may lie between two steps, and going back must not skip the last
            start = self.minimum + ceil((start - self.minimum) / size - 1e-6) * size
        self._slide_to(_tidy(start + steps * size))

    def _slide_to(self, value: float) -> None:
        if (allowed := self._allowed(value)) != self._value:
            self.value = allowed
            if not self.destroyed:
                self.on_value_changed.emit(self._value)

    def _allowed(self, value: float) -> float:
        minimum, step = self.minimum, self.step
        low, high = sorted((minimum, self.maximum))
        if step and low < value < high:
            value = _tidy(minimum + floor((value - minimum) / step + 0.5) * step)
        return min(max(value, low), high)

    def _geometry(self, press: Press) -> tuple[float, float, float, float]:
        """Along the slider: the pointer, the handle's start and size, and how far it can go."""
        node, handle = self.__node__, self._handle
        if self.orientation == "vertical":
            return press.y, handle.box.y, handle.box.height, node.box.height - handle.box.height
        return press.x, handle.box.x, handle.box.width, node.box.width - handle.box.width

    def _range_changed(self) -> None:
        minimum = self.minimum
        value = self._value = minimum if self._asked is None else self._allowed(self._asked)
        fraction = 0.0 if value == minimum else (value - minimum) / (self.maximum - minimum)
        if self.orientation == "vertical":
            anchor_part(self._handle, (0.5, 1 - fraction))
            anchor_part(self._fill, (0.5, 1), (0, fraction))
        else:
            anchor_part(self._handle, (fraction, 0.5))
            anchor_part(self._fill, (0, 0.5), (fraction, 0))

    def _add_piece(self, name: str) -> Node:
        node = self.add_part(name, SleekFrame(self.__ui__)).__node__
        node.values.follows_direction = True
        return node

    def _orient(self) -> None:
        node, orientation = self.__node__, self.orientation
        set_classes(node, node.classes - _ORIENTATIONS | {orientation})
        vertical = orientation == "vertical"
        self._track.values.size = self._fill.values.size = (None, 0) if vertical else (0, None)
        anchor_part(self._track, *(((0.5, 1), (0, 1)) if vertical else ((0, 0.5), (1, 0))))
        self._range_changed()

    def measure(self, width: float | None) -> Pair:
        if self.orientation == "vertical":
            return _THICKNESS, _LENGTH
        return _SHORTEST if width == 0 else _LENGTH, _THICKNESS

    def handle_set_value(self, value: str | float) -> None:
        if not isinstance(value, str):
            self._slide_to(value)


def _tidy(value: float) -> float:
    """Three steps of 0.1 are 0.3, not 0.30000000000000004."""
    return value if isinstance(value, int) else round(float(f"{value:.14g}"), 13)
