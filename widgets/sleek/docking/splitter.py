"""Panes side by side, with dividers that the user drags."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Unpack

import glazier
from glazier import (
    Column,
    IGlazier,
    Layout,
    Press,
    Property,
    Signal,
    SleekElement,
    SleekWrapper,
    checks,
    events,
)
from glazier.types import Bindable, Cell, LayoutChildren, Orientation
from sleek.containers.grip import Grip
from sleek.widget import Widget

_SMALLEST = 40.0
"""Of a pane with no `min_size`."""
_GRIP = 8.0
_STEP = 16.0


class SplitterProps(glazier.props.ElementProps, total=False):
    """The keywords of `Splitter`."""

    orientation: Bindable[Orientation]
    shares: Bindable[Sequence[float]]
    on_shares_changed: Callable[[Splitter, list[float]], object]


def _least(pane: SleekElement, axis: int) -> float:
    least = pane.min_size[axis]
    return _SMALLEST if least is None else least


def _lengths(panes: Iterable[SleekElement], room: float, axis: int) -> list[float]:
    """Share the room by `grow`. Panes that this would leave too small get their least, and the rest share."""
    limits = [(pane.grow or 1.0, _least(pane, axis)) for pane in panes]
    needed = sum(least for _, least in limits)
    if needed >= room:
        return [max(room, 0) * least / (needed or 1) for _, least in limits]
    spare, weight = room, sum(share for share, _ in limits)
    for share, least in sorted(limits, key=lambda limit: -limit[1] / limit[0]):
        if share * spare < least * weight:
            spare, weight = spare - least, weight - share
    return [max(least, share * spare / weight) for share, least in limits]


@dataclass(frozen=True)
class Split(Layout):
    """Each child's `grow` is its share of the whole length, whatever it holds."""

    axis: int

    def measure(self, children: LayoutChildren, width: float | None) -> tuple[float, float]:
        least = [(_least(pane, 0), _least(pane, 1)) for pane in children]
        along = sum(size[self.axis] for size in least) + children.gap[self.axis] * max(0, len(least) - 1)
        across = max((size[1 - self.axis] for size in least), default=0.0)
        return (across, along) if self.axis else (along, across)

    def arrange(self, children: LayoutChildren, width: float, height: float) -> Iterator[Cell]:
        gap, start = children.gap[self.axis], 0.0
        room = (width, height)[self.axis] - gap * (len(children) - 1)
        for length in _lengths(children, room, self.axis):
            edge, size = round(start), round(start + length) - round(start)
            yield (0, edge, width, size) if self.axis else (edge, 0, size, height)
            start += length + gap


class SplitterGrip(Grip):
    """The divider after one pane. Arrow keys move it at once, and a pad takes hold of it first."""

    def __init__(self, splitter: Splitter, index: int) -> None:
        super().__init__(splitter.ui, accessible_role="separator", pivot=(0.5, 0.5))
        self._splitter, self._index = splitter, index
        self._grabbed_at = 0.0
        self.line = self.add(
            self.ui.create_frame(classes="line", position_scale=(0.5, 0.5), pivot=(0.5, 0.5))
        )

    def nudge(self, across: int, down: int) -> None:
        self._splitter._shift(self._index, (across, down)[self._splitter._axis] * _STEP)

    def handle_key(self, event: events.KeyDown) -> bool:
        keys = ("up", "down") if self._splitter._axis else ("left", "right")
        step = {keys[0]: -_STEP, keys[1]: _STEP, "home": -1e9, "end": 1e9}.get(event.key)
        if step is not None:
            self._splitter._shift(self._index, step)
        return step is not None

    def handle_press(self, press: Press) -> bool:
        self._grabbed_at = (press.x, press.y)[self._splitter._axis]
        return super().handle_press(press)

    def handle_drag(self, press: Press) -> None:
        self._splitter._shift(self._index, (press.x, press.y)[self._splitter._axis] - self._grabbed_at)

    def handle_set_value(self, value: str | float) -> None:
        if not isinstance(value, str):
            whole = self._splitter.rect[2 + self._splitter._axis]
            self._splitter._shift(self._index, value * whole - self.position[self._splitter._axis])


class _Panes(SleekWrapper):
    def __init__(self, splitter: Splitter) -> None:
        super().__init__(splitter.ui, classes="panes", grow=1)
        self._splitter = splitter

    def handle_layout(self) -> None:
        self._splitter._place_grips()


class Splitter(Widget):
    """Its children share its length in proportion to their `grow`, and keep to their `min_size`."""

    orientation = Property[Orientation]("horizontal", check=checks.one_of(Orientation), changed="_orient")
    """Whether the panes lie side by side, or one above another."""
    on_shares_changed = Signal[list[float]]()
    """The player moved a divider. The value is `shares`."""

    edited_by = {"shares": "on_shares_changed"}  # noqa: RUF012

    def __init__(self, ui: IGlazier, *panes: SleekElement, **props: Unpack[SplitterProps]) -> None:
        super().__init__(ui, **props)
        self.layout = Column()
        self._panes = self.add(_Panes(self))
        self._grips = self.add(ui.create_frame(ignore_layout=True, size=(0, 0), size_scale=(1, 1)))
        self.content = self._panes
        self._orient()
        self.extend(panes)

    @property
    def shares(self) -> list[float]:
        """Each child's part of the length. They add up to 1; those that you assign need not."""
        weights = [pane.grow or 1.0 for pane in self.children]
        return [weight / sum(weights) for weight in weights]

    @shares.setter
    def shares(self, shares: Bindable[Sequence[float]]) -> None:
        if not isinstance(shares, Iterable):
            raise TypeError(f"Splitter.shares: expected a number for each pane, not {shares!r}")
        weights = [checks.named("Splitter", "shares", checks.positive, share) for share in shares]
        if len(weights) != len(self.children):
            raise ValueError(f"Splitter.shares: expected {len(self.children)} numbers, not {len(weights)}")
        for pane, weight in zip(self.children, weights, strict=True):
            pane.grow = weight * len(weights) / sum(weights)  # so that a pane added later gets a fair part

    @property
    def _axis(self) -> int:
        return int(self.orientation == "vertical")

    def _shown(self) -> list[SleekElement]:
        return [pane for pane in self.children if pane.visible and not pane.ignore_layout]

    def _orient(self) -> None:
        self.layout = Split(self._axis)

    def _place_grips(self) -> None:
        axis, rects, whole = self._axis, [pane.rect for pane in self._shown()], self.rect
        if self.destroyed:
            return
        for spare in self._grips.children[max(0, len(rects) - 1) :]:
            spare.destroy()
        for index in range(len(self._grips.children), len(rects) - 1):
            self._grips.add(SplitterGrip(self, index))
        order = -1 if axis else 1
        for grip, *pair in zip(self._grips.children, rects, rects[1:], strict=False):
            assert isinstance(grip, SplitterGrip)
            before, after = sorted(pair, key=lambda rect: rect[axis])
            middle = (before[axis] + before[axis + 2] + after[axis]) / 2 - whole[axis]
            grip.configure(position=(middle, 0)[::order], position_scale=(0, 0.5)[::order])
            grip.configure(size=(_GRIP, 0)[::order], size_scale=(0, 1)[::order])
            grip.line.configure(size=(2, 0)[::order], size_scale=(0, 1)[::order])
            grip.cursor = "ns-resize" if axis else "ew-resize"
            grip.accessible_value = middle / (whole[axis + 2] or 1)
        names = [_name_of(pane) or self.ui.tr("pane {n}", n=n) for n, pane in enumerate(self._shown(), 1)]
        for grip, first, second in zip(self._grips.children, names, names[1:], strict=False):
            grip.accessible_name = self.ui.tr("Resize {first} and {second}", first=first, second=second)

    def _shift(self, index: int, distance: float) -> None:
        axis, panes = self._axis, self._shown()
        lengths = [pane.rect[axis + 2] for pane in panes]
        if index + 1 >= len(panes) or not all(lengths):
            return
        if panes[index].rect[axis] > panes[index + 1].rect[axis]:  # right to left
            distance = -distance
        distance = min(distance, max(0.0, lengths[index + 1] - max(1.0, _least(panes[index + 1], axis))))
        distance = max(distance, min(0.0, max(1.0, _least(panes[index], axis)) - lengths[index]))
        if distance:
            lengths[index] += distance
            lengths[index + 1] -= distance
            weight = sum(pane.grow or 1.0 for pane in panes) / sum(lengths)
            for pane, length in zip(panes, lengths, strict=True):
                pane.grow = length * weight
            self.on_shares_changed.emit(self.shares)


def _name_of(pane: SleekElement) -> str:
    """A splitter with no name of its own goes by those of its panes."""
    if pane.accessible_name or not isinstance(pane, Splitter):
        return str(pane.accessible_name or "")
    return ", ".join(filter(None, map(_name_of, pane._shown())))
