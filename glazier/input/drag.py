"""Drag and drop, by pointer or by moving focus."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from glazier.core.node import Node
from glazier.core.states import DRAGGING, DROP_TARGET
from glazier.geometry.rect import Pair
from glazier.layout.coordinates import drawn_rect, to_local

if TYPE_CHECKING:
    from glazier.core.clock import Timer
    from glazier.input.router import Router

EDGE = 32.0
"""Within this many points of a scroll view's edge, a drag scrolls it."""
_EDGE_SPEED = 12.0
_SCROLL_INTERVAL = 1 / 60
_FOCUS_OFFSET = 10.0


class Drag:
    def __init__(self, router: Router) -> None:
        self._router = router
        self.source: Node | None = None
        self.by_pointer = False
        self._home: Node | None = None
        """What must stay on screen for the drag to go on: the source, or the list that recycled it."""
        self._payload: Any = None
        self._needs_payload = False
        """Whether the drag ends when its source has no payload. A game may empty that as the drag starts."""
        self._target: Node | None = None
        self._over: Node | None = None
        self._carrier: Node | None = None
        self._timer: Timer | None = None

    def pick_up(self, source: Node, at: Pair | None) -> None:
        self.cancel()
        if not _has_payload(source):
            return
        rect, payload = drawn_rect(source), source.values.drag_payload
        carrier = self._carrier = self._router.overlays.show_drag_preview(source)
        if carrier is None:
            return
        self.source, self._payload, self.by_pointer = source, payload, at is not None
        self._home = source
        if at is not None:
            carrier.element.configure(
                pivot=((at[0] - rect.x) / (rect.width or 1), (at[1] - rect.y) / (rect.height or 1))
            )
        source.set_state(DRAGGING, True)
        self._router.tree.queues.input = True
        source.element.on_drag_started.emit()
        self._router.tree.sync()  # a list that the handler refreshed fills its rows
        self._needs_payload = self.source is not None and _has_payload(self.source)

    def follow(self, hovered: Node | None) -> None:
        """Move the preview, and mark what a drop would now land on."""
        if self.source is None:
            return
        router = self._router
        over = self._over = hovered if self.by_pointer else router.focus.node
        position = router.pointer.position
        if not self.by_pointer:
            rect = drawn_rect(over or self.source)
            position = (rect.x + _FOCUS_OFFSET, rect.y - _FOCUS_OFFSET)
        if position is not None and self._carrier is not None and self._carrier.alive:
            self._carrier.element.configure(position=to_local(router.overlays.plane, *position))
        target = None
        try:
            target = self._accepting(over)
        finally:
            self._mark(target if self.source is not None else None)
        if self.by_pointer and self._timer is None:
            self._timer = router.tree.clock.call_later(_SCROLL_INTERVAL, self._scroll_near_edge)

    def drop(self) -> None:
        if (source := self._payload_holder) is not None and not _has_payload(source):
            self.cancel()
            return
        try:
            self.follow(self._router.pointer.target())
        finally:
            self._finish(self._target)

    def cancel(self) -> None:
        self._finish(None)

    def revalidate(self) -> None:
        """A drag ends when what it came from is emptied or out of reach. One by focus needs a focus."""
        router, home, carrier = self._router, self._home, self._carrier
        if home is None or carrier is None:
            return
        in_reach = router.tree.is_attached(carrier) and router.is_usable(home)
        is_emptied = self._payload_holder is not None and home.values.drag_payload is None
        if is_emptied or not in_reach or (not self.by_pointer and router.focus.node is None):
            self.cancel()

    def cancel_within(self, top: Node, keep: bool) -> None:
        if self.source is None or self._home is None or not self._home.is_within(top):
            return
        if keep and top.parent is not None:
            self.source.set_state(DRAGGING, False)
            self._home = top.parent
        else:
            self.cancel()

    def pass_on(self, old: Node, heir: Node) -> None:
        if self._home is old is self.source and heir.values.drag_payload is not None:
            self.source = self._home = heir
            self._payload = heir.values.drag_payload
            old.set_state(DRAGGING, False)
            heir.set_state(DRAGGING, True)

    @property
    def _payload_holder(self) -> Node | None:
        """The source, if it must still have a payload. One that was recycled shows another item by now."""
        return self.source if self._needs_payload and self.source is self._home else None

    def _accepting(self, over: Node | None) -> Node | None:
        for node in self._router.receivers(over):
            accepts = node.values.accepts_drop
            if node is self.source is self._home:
                break
            if accepts is not None and accepts(self._payload):
                return node
        return None

    def _mark(self, target: Node | None) -> None:
        if self._target is not None and self._target is not target:
            self._target.set_state(DROP_TARGET, False)
        if target is not None:
            target.set_state(DROP_TARGET, True)
        self._target = target

    def _finish(self, target: Node | None) -> None:
        source, payload = self.source, self._payload
        if source is None:
            return
        self._mark(None)
        source.set_state(DRAGGING, False)
        if self._timer is not None:
            self._timer.cancel()
        carrier = self._carrier
        self.source = self._home = self._payload = self._carrier = self._timer = self._over = None
        self.by_pointer = self._needs_payload = False
        try:
            if carrier is not None:
                carrier.element.destroy()
            if target is not None and target.alive:
                target.element.on_dropped.emit(payload)
        finally:
            if source.alive:
                source.element.on_drag_ended.emit(target is not None)

    def _scroll_near_edge(self) -> None:
        """Each scroll disturbs hover, whose `follow` schedules the next."""
        self._timer = None
        position = self._router.pointer.position
        for node in self._router.receivers(self._over):
            if node.overflow and position is not None:
                x, y = to_local(node, *position)
                if node.element.handle_scroll_by(_push(x, node.box.width), _push(y, node.box.height)):
                    return


def _has_payload(source: Node) -> bool:
    """A binding is asked now, since the property follows it only on the next frame."""
    if source.alive and source.element.is_bound("drag_payload"):
        with suppress(Exception):  # the next frame meets it again, and reports it
            return source.element.read_source("drag_payload") is not None
    return source.alive and source.values.drag_payload is not None


def _push(along: float, length: float) -> float:
    edge = min(EDGE, length / 4)
    return (max(0.0, along - length + edge) - max(0.0, edge - along)) / (edge or 1) * _EDGE_SPEED
