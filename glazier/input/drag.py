"""Drag and drop, by pointer or by moving focus."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from glazier.elements.containers import SleekFrame
from glazier.elements.element import SleekElement
from glazier.elements.image import SleekImage
from glazier.layout.geometry import drawn_rect
from glazier.tree.effects import DRAGGING, DROP_TARGET
from glazier.tree.node import Node, Pair

if TYPE_CHECKING:
    from glazier.input.router import Router
    from glazier.timers import Timer

EDGE = 32.0
"""Within this many points of a scroll view's edge, a drag scrolls it."""
_EDGE_SPEED = 12.0
_SCROLL_INTERVAL = 1 / 60
_FOCUS_OFFSET = 10.0


class _Carrier(SleekFrame):
    _ghost = True
    _layer = 1


def _likeness(source: SleekElement) -> SleekElement:
    """The preview of a source that makes none of its own."""
    size = drawn_rect(source._node)[2:]
    if isinstance(source, SleekImage):
        return source.ui.create_image(source.texture, size=size, fit=source.fit, pixelated=source.pixelated)
    text, is_rich = getattr(source, "_text", ""), getattr(source, "_allow_rich_text", False)
    return source.ui.create_box(text=text, allow_rich_text=is_rich, size=size)


class Drag:
    def __init__(self, router: Router) -> None:
        self._router = router
        self.source: Node | None = None
        self.by_pointer = False
        self._payload: Any = None
        self._target: Node | None = None
        self._over: Node | None = None
        self._carrier: _Carrier | None = None
        self._grip: Pair = (0.0, 0.0)
        self._timer: Timer | None = None

    def pick_up(self, source: Node, at: Pair | None) -> None:
        self.cancel()
        if not source.alive:
            return
        engine, element, rect = self._router.engine, source.element, drawn_rect(source)
        payload, preview = element._drag_payload, (element._drag_preview or _likeness)(element)
        if engine.closed:
            return
        if not isinstance(preview, SleekElement) or preview is element:
            raise TypeError(f"drag_preview must return a new element, not {preview!r}.")
        preview.classes.add("drag-preview")
        self._carrier = self._router.overlay().add(_Carrier(engine.ui))
        self._carrier.add(preview)
        self.source, self._payload, self.by_pointer = source, payload, at is not None
        if at is not None:
            self._grip = ((at[0] - rect.x) / (rect.width or 1), (at[1] - rect.y) / (rect.height or 1))
            self._carrier.pivot = self._grip
        source.set_state(DRAGGING, True)
        engine.disturbed = True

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
        if position is not None and self._carrier is not None and not self._carrier.destroyed:
            self._carrier.position = position
        target = None
        try:
            target = self._accepting(over)
        finally:
            self._mark(target if self.source is not None else None)
        if self.by_pointer and self._timer is None:
            self._timer = router.engine.clock.call_later(_SCROLL_INTERVAL, self._scroll_near_edge)

    def drop(self) -> None:
        try:
            self.follow(self._router.pointer.target())
        finally:
            self._finish(self._target)

    def cancel(self) -> None:
        self._finish(None)

    def revalidate(self) -> None:
        """A pointer's drag outlives its source, which a list may recycle. One by focus needs a focus."""
        router, source, carrier = self._router, self.source, self._carrier
        if source is None or carrier is None:
            return
        left_behind = carrier.destroyed or not router.engine.is_attached(carrier._node)
        covered = source.alive and router.engine.is_attached(source) and not router.modals.allows(source)
        if left_behind or covered or (not self.by_pointer and router.focus.node is None):
            self.cancel()

    def _accepting(self, over: Node | None) -> Node | None:
        for node in self._router.receivers(over):
            accepts = node.element._accepts_drop
            if node is self.source:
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
        self.source = self._payload = self._carrier = self._timer = self._over = None
        self.by_pointer = False
        try:
            if carrier is not None:
                carrier.destroy()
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
                x, y, width, height = drawn_rect(node)
                if node.element._scroll_by(_push(position[0] - x, width), _push(position[1] - y, height)):
                    return


def _push(along: float, length: float) -> float:
    edge = min(EDGE, length / 4)
    return (max(0.0, along - length + edge) - max(0.0, edge - along)) / (edge or 1) * _EDGE_SPEED
