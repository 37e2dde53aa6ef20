"""The bars of a scroll view."""

from __future__ import annotations

from collections.abc import Callable

from glazier.core.input_hooks import Press
from glazier.elements.containers import SleekFrame
from glazier.elements.element import SleekElement
from glazier.geometry.rect import Pair
from glazier.layout.layouter import move_part, set_part_visible

_SHORTEST_THUMB = 24.0
_END_GAP = 3.0


class SleekScrollbar(SleekElement, solid=True, plane=1):
    """Lies over one edge of its view. Pressing it anywhere brings the thumb under the pointer."""

    keeps_drag = True
    _grip = 0.0

    def __init__(self, view: SleekElement, axis: int, drag_to: Callable[[float], object]) -> None:
        """`drag_to` gets how far along the thumb was dragged: 0 to 1, or beyond when past an end."""
        super().__init__(view.ui, classes="vertical" if axis else "horizontal")
        self._view, self._axis, self._drag_to = view, axis, drag_to
        edge = self._pair(0.0, 1.0)
        self.configure(size_scale=self._pair(1.0, 0.0), position_scale=edge, pivot=edge, visible=False)
        self.follows_direction = True
        middle = self._pair(0.0, 0.5)
        self._thumb = self.add_part("thumb", SleekFrame(view.ui, position_scale=middle, pivot=middle))
        self._start = self._length = self._travel = 0.0

    def follow(self, offset: Pair, limit: Pair) -> None:
        """Show how far the view is from its left and top. Unless a size changed, this runs no layout."""
        node, view, axis = self.__node__, self._view.__node__, self._axis
        set_part_visible(node, limit[axis] > 0)
        if limit[axis] > 0:
            extent = (view.box.width, view.box.height)[axis]
            room = max(0.0, extent - 2 * max(_END_GAP, max(view.style.border_radius) / 2))
            self._length = min(room, max(_SHORTEST_THUMB, round(room * extent / (extent + limit[axis]))))
            self._travel = room - self._length
            self._start = (extent - room) / 2 + self._travel * offset[axis] / limit[axis]
            top, right, bottom, left = node.style.padding
            self._thumb.size = self._pair(
                self._length, node.box.width - left - right if axis else node.box.height - top - bottom
            )
            move_part(self._thumb.__node__, *self._pair(self._start, 0.0))
            x, y = view.box.scroll
            move_part(node, -x if self._view.is_right_to_left else x, y)

    def handle_press(self, press: Press) -> bool:
        if press.button != "left":
            return False
        grip = (press.x, press.y)[self._axis] - self._start
        on_thumb = 0 <= grip <= self._length
        self._grip = grip if on_thumb else self._length / 2
        if not on_thumb:
            self.handle_drag(press)
        return True

    def handle_drag(self, press: Press) -> None:
        view, axis = self._view, self._axis
        start = ((view.__node__.box.width, view.__node__.box.height)[axis] - self._travel - self._length) / 2
        self._drag_to(((press.x, press.y)[axis] - self._grip - start) / max(self._travel, 1e-9))

    def _pair(self, along: float, across: float) -> Pair:
        return (across, along) if self._axis else (along, across)
