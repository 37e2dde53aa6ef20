"""A window inside the window."""

from collections.abc import Callable
from itertools import product
from math import dist
from typing import Unpack

import glazier
from glazier import (
    Column,
    IGlazier,
    Press,
    Property,
    Rect,
    Row,
    Signal,
    SleekBox,
    SleekElement,
)
from glazier.types import Bindable, Pair
from sleek import icons
from sleek.buttons.icon_button import IconButton
from sleek.containers.grip import Grip
from sleek.containers.panel_geometry import Pose, shifted, stretched
from sleek.widget import Widget

_NUDGE = 16
_UNNOTICED = 1e-6
_EDGE, _CORNER = 6, 16
_SMALLEST = (120.0, 80.0)


class PanelProps(glazier.props.BoxProps, total=False):
    """The keywords of `Panel`."""

    movable: Bindable[bool]
    resizable: Bindable[bool]
    closable: Bindable[bool]
    on_moved: Callable[["Panel", tuple[float, float]], object]
    on_stretched: Callable[["Panel"], object]
    on_closed: Callable[["Panel"], object]


class PanelGrip(Grip):
    """Drags some of a panel's sides: -1 is the start or top, 1 the end or bottom. (0, 0) drags them all."""

    def __init__(self, panel: "Panel", sides: tuple[int, int]) -> None:
        super().__init__(panel.ui)
        self._panel, self._sides = panel, sides
        self._start = Rect(0, 0, 0, 0)

    def nudge(self, across: int, down: int) -> None:
        self._panel._drag(self._panel._place(), self._sides_on_screen(), (across * _NUDGE, down * _NUDGE))

    def handle_press(self, press: Press) -> bool:
        self._start = self._panel._place()
        self._panel.bring_to_front()
        return super().handle_press(press)

    def handle_drag(self, press: Press) -> None:
        # A move is in the parent's points and a resize in the panel's, and either may be scaled or turned.
        panel = self._panel
        space = panel if any(self._sides) else panel.parent or panel
        panel._drag(self._start, self._sides_on_screen(), press.moved_in(space))

    def handle_layout(self) -> None:
        x, y = self._sides_on_screen()
        if x and y:
            self.cursor = "nwse-resize" if x == y else "nesw-resize"
        elif x or y:
            self.cursor = "ew-resize" if x else "ns-resize"

    def _sides_on_screen(self) -> tuple[int, int]:
        return -self._sides[0] if self.is_right_to_left else self._sides[0], self._sides[1]


class Panel(Widget, SleekBox):
    """A titled box that the player moves and resizes, within its parent. What does not fit in it scrolls."""

    title = Property("", changed="_refresh")
    """What the bar says."""
    movable = Property(True, changed="_refresh")
    """Whether dragging the bar moves it."""
    resizable = Property(True, changed="_refresh")
    """Whether dragging an edge resizes it, between `min_size` and `max_size`."""
    closable = Property(False, changed="_refresh")
    """Whether it has a close button, which hides it."""
    on_moved = Signal[tuple[float, float]]()
    """The player gave it this `position`."""
    on_stretched = Signal[()]()
    """The player gave it another `size`."""
    on_closed = Signal[()]()
    """The player closed it. Set `visible` to bring it back."""

    edited_by = {"position": "on_moved", "size": "on_stretched", "visible": "on_closed"}  # noqa: RUF012

    def __init__(
        self, ui: IGlazier, title: Bindable[str], *children: SleekElement, **props: Unpack[PanelProps]
    ) -> None:
        super().__init__(ui, **props)
        self.configure(layout=Column(), classes="raised", ignore_layout=True, min_size=_SMALLEST)
        self.accessible_role = "group"
        self._bar = PanelGrip(self, (0, 0)).configure(classes="bar", layout=Row(align="center"))
        self._heading = self._bar.add(
            ui.create_label(classes="title", grow=1, min_size=(0, None), single_line=True)
        )
        self._closer = IconButton(ui, icons.CLOSE, classes="ghost small", accessible_name=ui.tr("Close"))
        self._closer.on_clicked.connect(self._close)
        self._bar.grow, self._bar.min_size = 1, (0, None)
        self.add(ui.create_frame(self._bar, self._closer, classes="header", layout=Row(align="center")))
        body = self.add(ui.create_scroll_view(*children, classes="body", layout=Column(), grow=1))
        self._edges = [self.add(self._edge(*sides)) for sides in product((0, -1, 1), repeat=2) if any(sides)]
        self.content = body
        self._lifted = False
        self._watched: SleekElement | None = None
        self.on_resized.connect(self._resized)
        self.title = title
        self._refresh()

    def handle_press(self, press: Press) -> bool:
        self.bring_to_front()
        return False

    def handle_drag_start(self, press: Press) -> bool:
        return True  # a drag that began on a panel must not scroll what is behind it

    def handle_focus_within(self, inside: bool) -> None:
        # Reordering changes where Tab leads, so keys and pads only lift it for as long as they are in it.
        lifted = inside and not self.hovered
        self.depth += lifted - self._lifted
        self._lifted = lifted
        if inside and not lifted:
            self.bring_to_front()

    def teardown(self) -> None:
        self._watch(None)

    def _edge(self, x: int, y: int) -> PanelGrip:
        edge, anchor = PanelGrip(self, (x, y)), ((x + 1) / 2, (y + 1) / 2)
        thickness = _CORNER if (x, y) == (1, 1) else _EDGE * 1.5 if x and y else _EDGE
        edge.configure(
            classes="corner" if (x, y) == (1, 1) else "edge",
            size=(thickness if x else -2 * _EDGE, thickness if y else -2 * _EDGE),
            size_scale=(1 - abs(x), 1 - abs(y)),
            position_scale=anchor,
            pivot=anchor,
            ignore_layout=True,
            focusable=(x, y) == (1, 1),
            follows_direction=True,
        )
        if (x, y) == (1, 1):
            edge.accessible_name = self.ui.tr("Resize")
            edge.add(self.ui.create_image(icons.RESIZE, size=(14, 14), follows_direction=True))
        return edge

    def _place(self) -> Rect:
        """Where it is in its parent, however it was placed."""
        x, y, width, height = self.rect
        (left, top), (outer_x, outer_y) = self._scrolled(), (self.parent or self).rect[:2]
        return Rect(x - outer_x + left, y - outer_y + top, width, height)

    def _scrolled(self) -> tuple[float, float]:
        return getattr(self.parent, "scroll_offset", (0.0, 0.0))

    def _drag(self, start: Rect, sides: tuple[int, int], moved: Pair) -> None:
        if self.parent is None or not (any(sides) or self.movable):
            return
        before, room = self._place(), self._room(self.parent)
        limits = self.min_size, self.max_size
        pose = self._pose(self.parent)
        after = (
            stretched(start, sides, moved, pose, room, limits)
            if any(sides)
            else shifted(start, moved, pose, room)
        )
        # A binding of either stays, and a ref is told by the event.
        self.set_keeping_binding("position", after[:2])
        self.configure(position_scale=(0, 0), pivot=(0, 0))
        if any(sides):
            self.set_keeping_binding("size", after[2:])
            self.size_scale = (0, 0)
        if dist(after[:2], before[:2]) > _UNNOTICED:
            self.on_moved.emit(self.position)
        if dist(after[2:], before[2:]) > _UNNOTICED and not self.destroyed:
            self.on_stretched.emit()

    def _room(self, parent: SleekElement) -> Rect:
        return Rect(*self._scrolled(), *parent.rect[2:])

    def _pose(self, parent: SleekElement) -> Pose:
        start, across, down = (parent.to_local(self.to_window(each)) for each in ((0, 0), (1, 0), (0, 1)))
        axes = [(round(x - start[0], 9), round(y - start[1], 9)) for x, y in (across, down)]
        return Pose(axes[0], axes[1], self.transform_origin, self.translate)

    def _resized(self, _: SleekElement) -> None:
        """It may have grown past the window's edge, or been restored from a larger window."""
        self._watch(parent := self.parent)
        is_led = self.is_bound("position") and not self.is_bound("position", both_ways=True)
        if parent in (self.ui.root, self.ui.root.overlay) and not (is_led or any(self.translate)):
            self._stay_inside(parent)

    def _watch(self, parent: SleekElement | None) -> None:
        if self._watched is not None and not self._watched.destroyed:
            self._watched.on_resized.disconnect(self._stay_inside)
        self._watched = parent
        if parent is not None:
            parent.on_resized.connect(self._stay_inside)

    def _stay_inside(self, parent: SleekElement) -> None:
        """A window that shrinks must not leave the panel out of reach."""
        if parent is self.parent and self.movable:
            place, pose = self._place(), self._pose(parent)
            (x, y, width, height), (left, top, across, down) = pose.bounds(place), self._room(parent)
            over_x, over_y = (
                max(0, min(x + width - left - across, x)),
                max(0, min(y + height - top - down, y)),
            )
            if over_x or over_y:
                self.set_keeping_binding("position", (self.position[0] - over_x, self.position[1] - over_y))

    def _close(self, _: SleekElement) -> None:
        self.visible = False
        self.on_closed.emit()

    def _refresh(self) -> None:
        self._heading.text = self.accessible_name = self.title
        self._bar.focusable = self.movable
        self._bar.cursor = "move" if self.movable else "default"
        self._closer.visible = self.closable
        for edge in self._edges:
            edge.visible = self.resizable
