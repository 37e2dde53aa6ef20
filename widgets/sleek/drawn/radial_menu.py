"""A wheel of commands, picked by direction."""

from collections.abc import Callable
from math import asin, atan2, cos, degrees, dist, hypot, nan, pi, sin, tau
from typing import Self, Unpack

import glazier
from glazier import Column, IGlazier, Pen, Press, Property, Signal, SleekElement, checks, events
from glazier.types import Bindable, Pair, PairLike, PictureSource
from sleek.ancestry import holds_focus
from sleek.bound.each import Each
from sleek.captions import one_line
from sleek.steps import in_turn, read_bindings_now
from sleek.widget import Widget

_HOLE = 0.42
"""The share of the radius that is left for the caption."""
_GAP = 3.0
_STICK_REACH = 0.5
"""A stick that springs back wobbles, so the last of its way points at nothing new."""
_LEAST_MOVE = 8.0
"""A mouse that moves less may only have been knocked."""
_LEAST_ARC = 64.0
"""The points of the ring that each item needs."""


class RadialItemProps(glazier.props.ElementProps, total=False):
    """The keywords of `RadialItem`."""

    icon: Bindable[PictureSource | None]
    on_clicked: Callable[["RadialItem"], object]


class RadialMenuProps(glazier.props.ElementProps, total=False):
    """The keywords of `RadialMenu`."""

    text: Bindable[str]
    on_picked: Callable[["RadialMenu", "RadialItem"], object]
    on_highlighted: Callable[["RadialMenu", "RadialItem | None"], object]


class RadialItem(Widget, takes_focus=True):
    """A slice of a `RadialMenu`."""

    text = Property("", changed="_refresh")
    """Its name, which shows in the menu's middle while it is highlighted."""
    icon = Property[PictureSource | None](None, changed="_refresh")
    """What its slice shows in place of its name."""
    on_clicked = Signal[()]()
    """The player picked it. The menu has closed by then."""

    def __init__(self, ui: IGlazier, text: Bindable[str], **props: Unpack[RadialItemProps]) -> None:
        super().__init__(ui, **props)
        self.configure(layout=Column(align="center"), pivot=(0.5, 0.5))
        self.accessible_role, self.blocks_pointer = "menuitem", False
        self._picture = self.add(ui.create_image(fit="contain", classes="icon", visible=False))
        self._label = self.add(ui.create_label())
        self.watch("enabled", RadialItem._tell_menu)
        self.watch("visible", RadialItem._tell_menu)
        self.text = text

    @property
    def _menu(self) -> "RadialMenu | None":
        holder = self.parent.parent if isinstance(self.parent, Each) else self.parent
        return holder if isinstance(holder, RadialMenu) else None

    def teardown(self) -> None:
        if (menu := self._menu) is not None:
            menu._rearrange()

    def take_input_from(self, old: Self) -> None:
        if (menu := self._menu) is not None:
            menu._replace_item(old, self)
        super().take_input_from(old)

    def activate(self) -> None:
        if (menu := self._menu) is not None:
            menu._highlight(self)
            if not menu.destroyed:
                menu.pick()

    def handle_focus(self, focused: bool) -> None:
        if focused and (menu := self._menu) is not None:
            menu._highlight(self)

    def _refresh(self) -> None:
        self._picture.configure(texture=self.icon, visible=self.icon is not None)
        self._label.configure(text=one_line(self.text), visible=self.icon is None)
        self.accessible_name = self.text
        self._tell_menu()

    def _tell_menu(self, _: object = None) -> None:
        if (menu := self._menu) is not None:
            menu._show()
            menu._rearrange()


class RadialMenu(Widget, solid=True, takes_focus=True, parts=("ring", "highlight", "caption")):
    """`RadialItem`s clockwise from the top. Call `open`, as often as you like."""

    text = Property("", changed="_show")
    """What the middle says while no item is highlighted."""
    on_picked = Signal[RadialItem]()
    """The player picked an item, whose own `on_clicked` has fired."""
    on_highlighted = Signal[RadialItem | None]()
    """The player pointed at another item, or at none."""

    keeps_drag = True

    def __init__(self, ui: IGlazier, *items: RadialItem, **props: Unpack[RadialMenuProps]) -> None:
        super().__init__(ui, **props)
        self.accessible_role, self.pivot = "menu", (0.5, 0.5)
        self._current: RadialItem | None = None
        self._opener: SleekElement | None = None
        self._rested_at: Pair | None = None
        """Where in the window the pointer lay when it opened, or last came to by a real move."""
        self._pointed_at: float | None = nan
        """The pointer's angle, while the highlight is its doing."""
        self._items_at_press: list[RadialItem] | None = None
        self._ring, self._wedge = (
            self.add_part(name, ui.create_canvas(draw, size=(0, 0), size_scale=(1, 1)))
            for name, draw in (("ring", self._draw_ring), ("highlight", self._draw_highlight))
        )
        caption = ui.create_label(size=(-8, -8), size_scale=(_HOLE, _HOLE), position_scale=(0.5, 0.5))
        self._caption = self.add_part("caption", caption.configure(pivot=(0.5, 0.5)))
        self.extend(items)

    @property
    def items(self) -> list[RadialItem]:
        """What has a slice: the visible `RadialItem`s among its children, and in an `Each` there."""
        shown = (child for child in self.children if child.visible)
        found = (each for child in shown for each in (child.children if isinstance(child, Each) else [child]))
        return [each for each in found if isinstance(each, RadialItem) and each.visible]

    @property
    def highlighted(self) -> RadialItem | None:
        """The item that `pick` would pick."""
        item = self._current
        return item if item is not None and item in self.items and item.enabled else None

    @property
    def is_open(self) -> bool:
        """Whether it is showing."""
        return self.parent is not None

    def open(self, owner: SleekElement, *, at: PairLike | None = None) -> None:
        """Show it about a window point, or about `owner`. It closes if `owner` is hidden or destroyed."""
        center = owner.to_window([side / 2 for side in owner.rect[2:]]) if at is None else at
        point = checks.named("RadialMenu.open", "at", checks.pair, center)
        if not self.is_open:
            self._current, self._rested_at, self._pointed_at = None, None, nan
            for item in self.items:
                item.classes.discard("picked")
        read_bindings_now(self)
        self.handle_layout()
        self._opener = owner
        owner.on_destroyed.connect(_close_wheels_of)
        owner.open_popup(self, at=point, match_scale=False)

    def close(self) -> None:
        """Hide it, and pick nothing."""
        self.remove()

    def aim(self, angle: float | None) -> None:
        """Highlight the item that lies so many degrees clockwise from the top, or none."""
        angle, items = checks.named("RadialMenu", "aim", checks.optional(checks.number), angle), self.items
        found = None if angle is None or not items else items[round(angle / 360 * len(items)) % len(items)]
        self._highlight(found if found is not None and found.enabled else None)

    def pick(self) -> None:
        """Close it, and fire the highlighted item if there is one. Call it when a held key is let go."""
        item = self.highlighted if self.is_open else None
        if item is not None:
            item.classes.add("picked")
        self.close()
        if item is not None and not item.destroyed:
            in_turn(item, item.on_clicked.emit, lambda: None if self.destroyed else self.on_picked.emit(item))

    def activate(self) -> None:
        if self.highlighted is not None:
            self.pick()

    def handle_layout(self) -> None:
        for child in self.children:
            if isinstance(child, Each) and child.layout is not None:
                child.configure(layout=None, size=(0, 0), size_scale=(1, 1)).watch("items", self._rearrange)
        items, middle = self.items, (1 + _HOLE) / 4
        self.min_size = (min(len(items) * _LEAST_ARC * self.part_scale / tau / middle, *self.ui.size),) * 2
        for index, item in enumerate(items):
            turn = tau * index / len(items)
            item.position_scale = (0.5 + middle * sin(turn), 0.5 - middle * cos(turn))
            item.accessible_position = (index, len(items))
        self._ring.repaint()
        self._show()

    def handle_hover(self, x: float, y: float) -> None:
        # A mouse that was left lying where the menu opens points at nothing.
        self._rested_at = self._rested_at or self.to_window((x, y))
        if self.ui.active_device in ("mouse", "touch"):
            self._point_at(x, y)

    def handle_pointer_move(self, x: float, y: float) -> None:
        """A flick may cross the ring between two frames, and then gives it no hover."""
        at = self.to_window((x, y))
        rested = self._rested_at = self._rested_at or at
        is_knock = dist(rested, at) < _LEAST_MOVE
        if not is_knock:
            self._rested_at = at
        if not is_knock or (self._current is not None and self.ui.active_device in ("mouse", "touch")):
            self._point_at(x, y)

    def handle_press(self, press: Press) -> bool:
        self._items_at_press = self.items
        self.handle_drag(press)
        if not self.destroyed and self._angle_of(press.x, press.y) is not None:
            self.classes.toggle("denied", self.highlighted is None)
        return True

    def handle_drag(self, press: Press) -> None:
        self._point_at(press.x, press.y)

    def handle_release(self, press: Press) -> None:
        self.handle_press_cancelled()
        self._pointed_at = nan
        if press.button == "left" and self._angle_of(press.x, press.y) is not None:
            self.activate()
            return
        self.close()
        if not self.destroyed:
            self.on_dismissed.emit()

    def handle_press_cancelled(self) -> None:
        self._items_at_press = None
        self.classes.discard("denied")

    def handle_stick(self, event: events.Stick) -> bool:
        if event.reach >= _STICK_REACH:
            self.aim(event.angle)
        return True

    def handle_direction(self, direction: events.Direction) -> bool:
        usable, current = [item for item in self.items if item.enabled], self.highlighted
        if current is None:
            self.aim({"up": 0, "right": 90, "down": 180, "left": 270}[direction])
            if usable and not self.destroyed and self.highlighted is None:
                self._highlight(usable[0])
        else:
            step = 1 if direction in ("right", "down") else -1
            self._highlight(usable[(usable.index(current) + step) % len(usable)])
        return True

    def handle_key(self, event: events.KeyDown) -> bool:
        if event.modifiers - {"shift"}:
            return False
        item = dict(zip("1234567890", self.items, strict=False)).get(event.key.removeprefix("keypad_"))
        if item is not None and item.enabled:
            item.activate()
        return item is not None

    def _rearrange(self, *_: object) -> None:
        self.repaint(resize=True)

    def _point_at(self, x: float, y: float) -> None:
        """If the slices change under a press or a resting pointer, it stays with the item that it had."""
        angle = self._angle_of(x, y)
        if self._items_at_press in (None, self.items) and angle != self._pointed_at:
            self.aim(angle)
            self._pointed_at = nan if self._current is None else angle

    def _replace_item(self, old: RadialItem, new: RadialItem) -> None:
        if self._current is old:
            self._current = new
        if self._items_at_press is not None:
            self._items_at_press = [new if each is old else each for each in self._items_at_press]

    def _angle_of(self, x: float, y: float) -> float | None:
        _, _, width, height = self.rect
        x, y = x - width / 2, y - height / 2
        return degrees(atan2(x, -y)) if hypot(x, y) > min(width, height) / 2 * _HOLE else None

    def _highlight(self, item: RadialItem | None) -> None:
        if item is self._current:
            return
        self._current, self._pointed_at = item, nan
        self._show()
        # Asking about focus lets a held stick aim again, and it then has the last word.
        if holds_focus(self):
            (self._current or self).focus()
        if not self.destroyed and item is self._current:
            self.on_highlighted.emit(item)

    def _show(self) -> None:
        current = self.highlighted
        for item in self.items:
            item.classes.toggle("highlighted", item is current)
        self._caption.text = self.text if current is None else one_line(current.text)
        self._wedge.repaint()

    def _draw_ring(self, pen: Pen) -> None:
        for index in range(count := len(self.items)):
            pen.polygon(_slice(pen.size, index, count), fill=pen.color(None), stroke="border")

    def _draw_highlight(self, pen: Pen) -> None:
        if (item := self.highlighted) is not None:
            pen.polygon(_slice(pen.size, self.items.index(item), len(self.items)))


def _close_wheels_of(owner: SleekElement) -> None:
    """An open popup is destroyed with its owner, but a wheel is opened again and again."""
    for wheel in owner.ui.root.overlay.children:
        if isinstance(wheel, RadialMenu) and wheel._opener is owner:
            wheel.close()


def _slice(size: Pair, index: int, count: int) -> list[Pair]:
    """The corners of one, with gaps of even width between it and its neighbours."""
    corners, outer, steps = [], min(size) / 2 - 1, 2 + 120 // count
    for radius, way in ((outer, 1), (outer * _HOLE, -1)):
        reach = pi / count - (asin(_GAP / 2 / max(radius, _GAP)) if count > 1 else 0)
        for step in range(steps + 1):
            turn = tau * index / count + way * reach * (2 * step / steps - 1)
            corners.append((size[0] / 2 + radius * sin(turn), size[1] / 2 - radius * cos(turn)))
    return corners
