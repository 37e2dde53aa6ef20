"""Scrolling."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from math import exp, hypot, inf
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, Literal, TypeAlias, Unpack, cast

from glazier import checks
from glazier.core.dirty import CONTENT
from glazier.core.input_hooks import Press
from glazier.core.node import Node
from glazier.core.properties import BaseProperty, Property
from glazier.core.records import ACROSS, DOWN
from glazier.core.signals import Signal
from glazier.elements.element import SleekElement
from glazier.elements.placement import PairLike, SizeLike
from glazier.elements.scrollbar import SleekScrollbar
from glazier.events import Direction, KeyDown, Wheel
from glazier.geometry.rect import UNSET, ZERO, OptionalPair, Pair, Rect
from glazier.input.commands import SCROLL_STEPS, WHEEL_STEP
from glazier.input.navigation import focusables
from glazier.input.reveal import rect_in
from glazier.layout.layouter import scroll_content
from glazier.layout.measure import padding_of

if TYPE_CHECKING:
    from glazier.core.clock import Timer
    from glazier.core.sources import Bindable
    from glazier.elements.interface import IGlazier
    from glazier.elements.props import ScrollViewProps

_SCROLLS = attrgetter("overflow")

Axes: TypeAlias = Literal["both", "horizontal", "vertical"]

_OVERFLOW = {"both": ACROSS | DOWN, "horizontal": ACROSS, "vertical": DOWN}
_MOST_NATURAL_SIZE = 320.0
"""What `content_size` adds to an unset size at most, or a list in a list would make all its rows."""
_REVEAL_MARGIN = 6.0
_FRICTION = 4.0
_SLOWEST_GLIDE = 20.0
_QUICKEST_TO_AIM_AT = 100.0
"""Points a second. A tap on content that glides faster is meant only to stop it."""
_GLIDE_WINDOW = 0.1


class _ContentSize(BaseProperty[OptionalPair, SizeLike]):
    def store(self, node: Node, value: Any) -> bool:
        """`resize_content` finds the new limit itself, and so needs no `handle_layout`."""
        changed = super().store(node, value)
        if changed and not cast(SleekScrollView, node.element)._holding_still:
            node.invalidate(CONTENT)
        elif changed and node.box.measures:
            node.tree.queues.content[node] = None
        return changed


class SleekScrollView(SleekElement, solid=True, parts=("scrollbar", "thumb")):
    """Shows part of its children, and scrolls by wheel, bars, keys, pad and dragging."""

    axes = Property[Axes]("both", check=checks.one_of(Axes), invalidates=CONTENT, changed="_axes_changed")
    """Which ways it may scroll. Along any other, the content is fitted to the view."""
    content_size = _ContentSize(UNSET, check=checks.optional_pair)
    """How large the content is, where that is not simply as far as the children reach."""
    follow_bottom = Property(False, invalidates=CONTENT)
    """Whether new content scrolls into view, which it does only while the reader is at the bottom."""
    on_scrolled = Signal[Pair]()
    """The player scrolled it."""

    __applied_last__ = ("scroll_offset",)
    edited_by: ClassVar[Mapping[str, str]] = {"scroll_offset": "on_scrolled"}
    _holding_still = False
    _is_mirrored = False
    """Whether its content runs out to the left, so that the node's scroll is negative."""
    _limit = ZERO
    _asked: Pair | None = None
    """An offset that was set while detached, when the size that limits it is not yet known."""
    _anchor = ZERO
    _velocity = ZERO
    _gliding: Timer | None = None
    _last_drag = (0.0, ZERO)

    def __init__(self, ui: IGlazier, *children: SleekElement, **props: Unpack[ScrollViewProps]) -> None:
        super().__init__(ui, *children, **props)
        self.clip = True
        self.__node__.overflow = ACROSS | DOWN
        self._bars = [
            self.add_part("scrollbar", SleekScrollbar(self, axis, partial(self._drag_bar, axis)))
            for axis in (0, 1)
        ]

    @property
    def scroll_offset(self) -> Pair:
        """How far the content is scrolled, in points, from zero at its start to `max_scroll_offset`."""
        box = self.__node__.box  # a layout handler may destroy the view
        self._refresh()
        return self._flipped(*box.scroll)

    @scroll_offset.setter
    def scroll_offset(self, offset: Bindable[PairLike]) -> None:
        x, y = checks.named(type(self).__name__, "scroll_offset", checks.pair, offset)
        if (x, y) != self._offset() or self._asked is not None or self._gliding is None:
            self._jump(x, y)  # writing it back must not stop a glide

    @property
    def max_scroll_offset(self) -> Pair:
        """By how much the content is larger than the view."""
        self._refresh()
        return self._limit

    def scroll_to(self, element: SleekElement) -> None:
        """Scroll as little as it takes to show an element that is inside."""
        if element is self or not element.__node__.is_within(self.__node__):
            raise ValueError(f"{element!r} is not inside {self!r}.")
        self.handle_reveal(element)

    def scroll_to_top(self) -> None:
        """Show the start of the content."""
        self._jump(self._offset()[0], 0.0)

    def scroll_to_bottom(self) -> None:
        """Show the end of the content."""
        self._jump(self._offset()[0], inf)

    def handle_scroll(self) -> None:
        """Override this to make only the rows in view. It runs during layout, after any scroll or resize."""

    def request_scroll(self) -> None:
        """Have `handle_scroll` run again before the next frame, however often this is called."""
        if type(self).handle_scroll is not SleekScrollView.handle_scroll:
            self.__engine__.request_layout_hook(self.__node__)

    def resize_content(self, size: SizeLike, offset: PairLike) -> None:
        """Set `content_size` and the offset at once, to hold the view still when rows above it change.

        It runs no layout and no `handle_scroll`, and a drag or glide carries on from the new offset.
        """
        owner, node = type(self).__name__, self.__node__
        x, y = checks.named(owner, "resize_content", checks.pair, offset)
        self._holding_still = True
        try:
            self.content_size = checks.named(owner, "resize_content", checks.optional_pair, size)
        finally:
            self._holding_still = False
        self._find_limit()
        if self._asked is not None and (x, y) != self._offset():  # the later wish wins
            self._asked = x, y
        shift_x, shift_y = self._flipped(x, y)
        self._anchor = (
            self._anchor[0] + shift_x - node.box.scroll[0],
            self._anchor[1] + shift_y - node.box.scroll[1],
        )
        self._move(x, y, is_laid_out_anew=True)

    def handle_wheel(self, event: Wheel) -> bool:
        dx, dy = event.dx, event.dy
        # A plain wheel moves a view that only goes sideways, unless one around it could use the step.
        around = any(map(_SCROLLS, self.__node__.lineage()[1:]))
        if not dx and ("shift" in event.modifiers or not (self._limit[1] or around)):
            dx, dy = self._flipped(dy, 0.0)
        # A trackpad always strays a little, which must not keep the main movement from an outer view.
        axis = abs(dy) >= abs(dx)
        offset, ahead = self._offset()[axis], self._flipped(dx, dy)[axis] > 0
        if around and (offset >= self._limit[axis] if ahead else offset <= 0):
            return False
        step = WHEEL_STEP * self.__engine__.scroll_view_sensitivity
        self._stop_glide()
        x, y = self._anchor
        self._anchor = (x + dx * step, y + dy * step)  # a drag goes on from here
        return self.handle_scroll_by(dx * step, dy * step)

    def handle_key(self, event: KeyDown) -> bool:
        if event.page_turn:
            return False
        page, limit = self.__node__.box.height * 0.9, self._limit[1]
        distance = {"page_up": -page, "page_down": page, "home": -limit, "end": limit}.get(event.key)
        return distance is not None and self.handle_scroll_by(0.0, distance)

    def handle_direction(self, direction: Direction) -> bool:
        return self.__engine__.input.focus.node is self.__node__ and self.handle_scroll_by(
            *SCROLL_STEPS[direction]
        )

    def stop_for_press(self) -> bool:
        was_quick = self._gliding is not None and hypot(*self._velocity) > _QUICKEST_TO_AIM_AT
        self._stop_glide()
        return was_quick

    def handle_drag_start(self, press: Press) -> bool:
        dx, dy = press.moved_in(self)
        self._anchor = self.__node__.box.scroll
        self._last_drag = (self.__engine__.clock.now, (dx, dy))
        self._stop_glide()
        return self._limit[abs(dy) >= abs(dx)] > 0

    def handle_drag(self, press: Press) -> None:
        (dx, dy), (x, y), now = press.moved_in(self), self.__node__.box.scroll, self.__engine__.clock.now
        then, (last_x, last_y) = self._last_drag
        if now > then:
            self._velocity = ((last_x - dx) / (now - then), (last_y - dy) / (now - then))
            self._last_drag = (now, (dx, dy))
        self.handle_scroll_by(self._anchor[0] - dx - x, self._anchor[1] - dy - y)

    def handle_release(self, press: Press) -> None:
        if press.touch and self.__engine__.clock.now - self._last_drag[0] < _GLIDE_WINDOW:
            self._glide(self.__engine__.clock.now)

    def _glide(self, since: float) -> None:
        """Carry on after a finger's flick."""
        if self.destroyed:
            return
        clock, (x, y) = self.__engine__.clock, self._velocity
        dt, now = clock.now - since, clock.now
        self._velocity = (x * exp(-_FRICTION * dt), y * exp(-_FRICTION * dt))
        if hypot(x, y) > _SLOWEST_GLIDE and (not dt or self.handle_scroll_by(x * dt, y * dt)):
            self._gliding = clock.call_later(1 / 120, lambda: self._glide(now))
        else:
            self._stop_glide()

    def _stop_glide(self) -> None:
        if self._gliding is not None:
            self._gliding.cancel()
        self._gliding, self._velocity = None, ZERO

    def _axes_changed(self) -> None:
        self.__node__.overflow = _OVERFLOW[self.axes]

    def _refresh(self) -> None:
        engine, node = self.__engine__, self.__node__
        engine.lay_out(node)
        # Inside a layout handler, the engine holds other handlers back.
        if node in engine.layouter.arranged:
            del engine.layouter.arranged[node]
            self.handle_layout()

    def _jump(self, x: float, y: float) -> None:
        self._refresh()
        if self.destroyed:
            return
        self._asked = None if self.__engine__.tree.is_attached(self.__node__) else (x, y)
        self._stop_glide()
        if self._move(x, y):
            self.request_scroll()

    def _flipped(self, x: float, y: float) -> Pair:
        """From the node's scroll to an offset from the content's start, or back."""
        return (0.0 - x, y) if self._is_mirrored else (x, y)

    def _offset(self) -> Pair:
        return self._flipped(*self.__node__.box.scroll)

    def _from_corner(self) -> Pair:
        x, y = self.__node__.box.scroll
        return x + self._limit[0] * self._is_mirrored, y

    def _move(self, x: float, y: float, is_laid_out_anew: bool = False) -> bool:
        node, limit = self.__node__, self._limit
        before = node.box.scroll
        scroll_content(node, *self._flipped(min(max(x, 0.0), limit[0]), min(max(y, 0.0), limit[1])))
        if is_laid_out_anew or node.box.scroll != before:
            offset = self._from_corner()
            for bar in self._bars:
                bar.follow(offset, limit)
        return node.box.scroll != before

    def handle_scroll_by(self, dx: float, dy: float) -> bool:
        node = self.__node__
        if not self._move(*self._flipped(node.box.scroll[0] + dx, node.box.scroll[1] + dy)):
            return False
        self._asked = None
        self.request_scroll()
        self.on_scrolled.emit(self._offset())
        return True

    def _drag_bar(self, axis: int, fraction: float) -> None:
        distance = fraction * self._limit[axis] - self._from_corner()[axis]
        self.handle_scroll_by(*((0.0, distance) if axis else (distance, 0.0)))

    def handle_reveal(self, inner: SleekElement, part: Rect | None = None) -> None:
        node, target = self.__node__, inner.__node__
        self._refresh()
        view, rect = (node.box.width, node.box.height), rect_in(node, target, part)
        offset = list(node.box.scroll)
        for axis in (0, 1):
            spare = view[axis] - rect[axis + 2]
            margin = min(_REVEAL_MARGIN, max(0.0, spare / 2))
            before = rect[axis] - margin
            after = before + 2 * margin - spare
            if (before < 0) != (after > 0):
                offset[axis] += before if before < 0 or spare < 0 else after
        if node.alive and tuple(offset) != node.box.scroll:
            self._jump(*self._flipped(*offset))

    def measure(self, width: float | None) -> Pair:
        across, down = self.content_size
        return min(max(across or 0.0, 0.0), _MOST_NATURAL_SIZE), min(
            max(down or 0.0, 0.0), _MOST_NATURAL_SIZE
        )

    def handle_layout(self) -> None:
        node = self.__node__
        x, y = self._asked or self._offset()
        if self.follow_bottom and y >= self._limit[1] - 1:
            y = inf
        if self._asked is not None and self.__engine__.tree.is_attached(node):
            self._asked = None
        self._find_limit()
        self._move(x, y, is_laid_out_anew=True)
        self.handle_scroll()

    def _find_limit(self) -> None:
        node = self.__node__
        width, height = self.content_size
        self._is_mirrored = self.is_right_to_left and (
            node.values.layout is not None
            or any(child.values.follows_direction for child in node.children if child.part is None)
        )
        if width is None or height is None:
            _, right, bottom, left = padding_of(node) if node.values.layout else (0, 0, 0, 0)
            content = [child for child in node.children if child.values.visible and child.part is None]
            if width is None and self._is_mirrored:
                width = max((node.box.width - child.box.x + left for child in content), default=0.0)
            elif width is None:
                width = max((child.box.x + child.box.width + right for child in content), default=0.0)
            if height is None:
                height = max((child.box.y + child.box.height + bottom for child in content), default=0.0)
        excess = (
            (width - node.box.width) * bool(node.overflow & ACROSS),
            (height - node.box.height) * bool(node.overflow & DOWN),
        )
        self._limit = (excess[0] if excess[0] > 0.01 else 0.0, excess[1] if excess[1] > 0.01 else 0.0)

    def needs_focus(self) -> bool:
        """Only when keys could not otherwise get at what is scrolled away."""
        return self._limit != ZERO and next(focusables(self.__node__), None) is None
