"""A window on a plane of elements that the player pans and zooms."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar, Unpack

import glazier
from glazier import IGlazier, Press, Property, Rect, Signal, SleekElement, checks, events
from glazier.types import Bindable, Pair, PairLike
from sleek.ancestry import holds_focus, is_showing
from sleek.drawn.navigation import ARROWS, PAN_STEP, RESET_KEYS, zoom_factor
from sleek.widget import Widget

_MARGIN = 24.0
"""Left around what is fitted or revealed."""
_check_button = checks.one_of(events.PointerButton)


class ZoomViewProps(glazier.props.ElementProps, total=False):
    """The keywords of `ZoomView`."""

    zoom: Bindable[float]
    center: Bindable[PairLike]
    min_zoom: Bindable[float]
    max_zoom: Bindable[float]
    bounds: Bindable[Sequence[float] | None]
    pan_buttons: Bindable[Sequence[events.PointerButton]]
    on_view_changed: Callable[["ZoomView"], object]


def _buttons(value: Any) -> Sequence[events.PointerButton]:
    return tuple(map(_check_button, [value] if isinstance(value, str) else value))


class _Plane(glazier.SleekFrame, endless=True):
    """Holds the children, and squeezes none of them."""


class ZoomView(Widget, solid=True, takes_focus=True, pans=True):
    """Pans and zooms ordinary children, which stay sharp and take input as usual. It follows focus."""

    zoom = Property(1.0, check=checks.positive, changed="_place")
    """How many times larger the children are seen."""
    min_zoom = Property(0.125, check=checks.positive)
    """How far out the player and `fit` may go."""
    max_zoom = Property(4.0, check=checks.positive)
    """How far in the player and `fit` may go."""
    bounds = Property[Sequence[float] | None](None, check=checks.optional(checks.rectangle))
    """(x, y, width, height) that the player cannot take `center` out of."""
    pan_buttons = Property[Sequence[events.PointerButton]](("left", "middle"), check=_buttons)
    """The buttons that pan, when no child takes their press."""
    on_view_changed = Signal[()]()
    """The player panned or zoomed, or focus moved the view."""

    edited_by: ClassVar = {"center": "on_view_changed", "zoom": "on_view_changed"}

    def __init__(self, ui: IGlazier, *children: SleekElement, **props: Unpack[ZoomViewProps]) -> None:
        super().__init__(ui, **props)
        self.clip = True
        self._center: Pair | None = None
        self._grabbed = (0.0, 0.0)
        """The children's point that a drag keeps under the pointer."""
        self._is_held = False
        self._early_fit: tuple[Sequence[float] | None, tuple[Pair, float]] | None = None
        """What `fit` was asked for before the view had its place on screen, and what came of that."""
        self._plane = self.add_part("content", _Plane(ui, size=(0, 0), transform_origin=(0, 0)))
        self.content = self._plane
        self.watch("layout", ZoomView._follow_layout)
        self.extend(children)

    @property
    def center(self) -> Pair:
        """The children's point that is in the middle. Until it is moved, their (0, 0) is at the top left."""
        if self._center is not None:
            return self._center
        _, _, width, height = self.rect
        return width / 2 / self.zoom, height / 2 / self.zoom

    @center.setter
    def center(self, point: Bindable[PairLike]) -> None:
        self._center = checks.named("ZoomView", "center", checks.pair, point)
        self._early_fit = None
        self._place()

    @property
    def visible_rect(self) -> Rect:
        """The part of the children's plane that is in view."""
        (x, y), (width, height) = self.center, (side / self.zoom for side in self.rect[2:])
        return Rect(x - width / 2, y - height / 2, width, height)

    def to_content(self, point: PairLike) -> Pair:
        """A point of the window in the points that the children are placed in."""
        return self._plane.to_local(point)

    def fit(self, rect: Sequence[float] | None = None) -> None:
        """Show all of (x, y, width, height), or all the children, as large as they fit."""
        self.center, self.zoom = view = self._fitting(rect)
        self._early_fit = None if is_showing(self) else (rect, view)

    def handle_layout(self) -> None:
        if self._early_fit is not None and self._early_fit[1] == (self.center, self.zoom):
            self.fit(self._early_fit[0])

    def handle_press(self, press: Press) -> bool:
        self._grabbed, self._is_held = (
            self.to_content(press.window_position),
            press.button in self.pan_buttons,
        )
        return self._is_held

    def handle_drag_start(self, press: Press) -> bool:
        # Its own drag is not for a view around it. A finger pans from a button too, as in a list.
        return self._is_held or (press.touch and self.handle_press(press))

    def handle_drag(self, press: Press) -> None:
        self._is_held = True
        self._hold_at(self._grabbed, (press.x, press.y), self.zoom)

    def handle_release(self, press: Press) -> None:
        self._is_held = False

    def handle_press_cancelled(self) -> None:
        self._is_held = False

    def handle_wheel(self, event: events.Wheel) -> bool:
        if (at := event.position) is None or abs(event.dx) > abs(event.dy):
            self._pan(event.dx * PAN_STEP, event.dy * PAN_STEP)
        elif factor := zoom_factor(event):
            self._hold_at(self.to_content(at), self.to_local(at), self._allowed(self.zoom * factor))
        return True

    def handle_key(self, event: events.KeyDown) -> bool:
        focused = self.ui.focused
        if event.key in ARROWS and focused is self and event.modifiers <= {"shift"}:
            self._pan(*(way * PAN_STEP for way in ARROWS[event.key]))
        elif focused is not None and focused.takes_text:
            return False
        elif event.key in RESET_KEYS and not event.modifiers:
            self._go(*self._fitting(None))
        else:
            return self._zoom_by(zoom_factor(event))
        return True

    def handle_pad(self, event: events.PadDown) -> bool:
        return self._zoom_by(zoom_factor(event))

    def handle_scroll_by(self, dx: float, dy: float) -> bool:
        # The plane has no end, so an arrow that finds nothing more must not push the focused child away.
        if holds_focus(self) and self.ui.focused is not self and self.ui.active_device in ("keyboard", "pad"):
            return False
        return self._pan(dx, dy)

    def handle_reveal(self, inner: SleekElement, part: Rect | None = None) -> None:
        rect, view, shift = self._around([(inner, part)]), self.visible_rect, [0.0, 0.0]
        for axis in (0, 1):
            spare = view[axis + 2] - rect[axis + 2]
            margin = min(_MARGIN / self.zoom, max(spare / 2, 0))
            before = rect[axis] - view[axis]
            if (before < 0) != (before > spare):
                shift[axis] = before - margin if before < 0 or spare < 0 else before - spare + margin
        if any(shift) and not self._is_held:
            x, y = view.center
            self.center = (x + shift[0], y + shift[1])
            self.on_view_changed.emit()

    def _place(self) -> None:
        zoom, (x, y) = self.zoom, self._center or (0, 0)
        anchor = (0, 0) if self._center is None else (0.5, 0.5)
        self._plane.configure(position_scale=anchor, scale=zoom, translate=(-x * zoom, -y * zoom))

    def _follow_layout(self, layout: object) -> None:
        """A plane that fitted its children would be measured again whenever one of them moved."""
        self._plane.size = (0, 0) if layout is None else None

    def _around(self, parts: Iterable[tuple[SleekElement, Rect | None]]) -> Rect:
        corners: list[Pair] = []
        for element, part in parts:
            x, y, width, height = part or (0, 0, *element.rect[2:])
            corners += (element.to_window((p, q)) for p in (x, x + width) for q in (y, y + height))
        xs, ys = zip(*[*map(self.to_content, corners)] or [(0.0, 0.0)], strict=True)
        return Rect.of((min(xs), min(ys), max(xs), max(ys)))

    def _fitting(self, rect: Sequence[float] | None) -> tuple[Pair, float]:
        if rect is None:
            rect = self._around((child, None) for child in self.children if child.visible)
        area = Rect(*checks.named("ZoomView", "fit", checks.rectangle, rect))
        rooms = (max(side - 2 * _MARGIN, side / 2) for side in self.rect[2:])
        ratios = [room / needed for room, needed in zip(rooms, area[2:], strict=True) if needed > 0]
        return area.center, self._allowed(min(ratios, default=1.0))

    def _allowed(self, zoom: float) -> float:
        return max(min(zoom, self.max_zoom), self.min_zoom)

    def _hold_at(self, point: Pair, local: Pair, zoom: float) -> None:
        """Put one of the children's points at one of the view's own."""
        _, _, width, height = self.rect
        self._go((point[0] + (width / 2 - local[0]) / zoom, point[1] + (height / 2 - local[1]) / zoom), zoom)

    def _pan(self, dx: float, dy: float) -> bool:
        x, y = self.center
        return self._go((x + dx / self.zoom, y + dy / self.zoom), self.zoom)

    def _zoom_by(self, factor: float | None) -> bool:
        if factor is None:
            return False
        self._go(self.center, self._allowed(self.zoom * factor))
        focused = self.ui.focused
        if focused is not None and focused is not self and holds_focus(self):
            self.handle_reveal(focused)
        return True

    def _go(self, center: Pair, zoom: float) -> bool:
        """Do what the player asked, and return whether that changed anything."""
        if self.bounds is not None:
            left, top, width, height = self.bounds
            center = min(max(center[0], left), left + width), min(max(center[1], top), top + height)
        if (center, zoom) == (self.center, self.zoom):
            return False
        self.center, self.zoom = center, zoom
        self.on_view_changed.emit()
        return True
