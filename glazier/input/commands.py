"""What keys and pads both do: move focus, confirm and cancel."""

from __future__ import annotations

from collections.abc import Callable
from math import dist
from typing import TYPE_CHECKING

from glazier.compose.extent import meets
from glazier.core.node import Node
from glazier.core.states import ACTIVE, DISABLED
from glazier.events import Direction
from glazier.input.navigation import focusables, is_focusable, nearest_towards, next_in_order
from glazier.input.steering import destination, distance_past, is_behind, views_around, views_beside
from glazier.input.steps import marking_steps
from glazier.layout.coordinates import to_window

if TYPE_CHECKING:
    from glazier.core.element import Element
    from glazier.input.router import Router


WHEEL_STEP = 48.0
"""The points that one step of the wheel, or of an arrow key, scrolls."""
SCROLL_STEPS = {
    "left": (-WHEEL_STEP, 0),
    "right": (WHEEL_STEP, 0),
    "up": (0, -WHEEL_STEP),
    "down": (0, WHEEL_STEP),
}
_MOST_SKIPPED = 0.4
"""Of a view's length. Focus jumps to a control that is at most this far out of sight."""
_MOST_PADDING = 24.0


class Commands:
    def __init__(self, router: Router) -> None:
        self._router = router
        self._pressed: Node | None = None

    def trap(self) -> Node | None:
        """The menu or modal that focus may not leave."""
        return self._router.popups.top_menu() or self._router.modals.active

    def listener(self) -> Node | None:
        """Who hears keys and pads. `None` leaves them to the game."""
        focus, trap = self._router.focus, self.trap()
        if focus.node is not None and (focus.engaged or focus.typing or trap is not None):
            return focus.node
        return trap

    def offer(self, hook: Callable[[Element], bool]) -> bool:
        return any(hook(node.element) for node in self._router.receivers(self.listener()))

    def step(self, step: int) -> bool:
        """Tab, or Shift+Tab."""
        router = self._router
        # Tab leaves a list of choices, and goes round in a form.
        while (menu := router.popups.top_menu()) is not None and not _is_form(menu):
            router.popups.dismiss(menu)
            if router.popups.top_menu() is menu:  # its handler opened it again
                break
        found = next_in_order(self._scope(), router.focus.place, step)
        if found is not None:
            router.focus.navigating = True
            router.focus.move_to(found, back=step < 0)
        return found is not None

    def direction(self, direction: Direction, may_start: bool) -> bool:
        focus, scope = self._router.focus, self._scope()
        place = focus.place if focus.stranded else None
        if place is not None and place.is_within(scope) and any(focusables(scope)):
            has_heir = focus.heir is place and is_focusable(place)
            found = place if has_heir else nearest_towards(scope, place, direction)
            if found is not None:
                focus.move_to(found)
            return True
        if self.listener() is None and not may_start:
            return False
        current = focus.node
        if current is None or not current.is_within(scope):
            focus.navigating = True
            return (
                self.offer(lambda element: element.handle_direction(direction))
                or focus.enter(scope)
                or self.offer_scroll(lambda element: element.handle_scroll_by(*SCROLL_STEPS[direction]))
            )
        focus.navigate()
        with marking_steps(current):
            if self.offer(lambda element: element.handle_direction(direction)) or focus.node is not current:
                return True
        if not (current.alive and current.is_within(scope)):
            return True
        self._steer(scope, current, direction)
        return True

    def _steer(self, scope: Node, current: Node, direction: Direction) -> None:
        focus = self._router.focus
        goal = destination(scope, current, direction, focus.on_detour)
        offsets = {view: view.box.scroll for view in views_around(scope, current)}
        reads = (goal.node is None or not goal.is_direct) and self._read_on(
            scope, current, goal.node, direction
        )
        focus.reading |= reads
        view = next((each for each in offsets if each.box.scroll != offsets[each]), None)
        if view is not None and _ahead_in(view, goal.node, current, direction) is None:
            # A list makes its rows as they come into sight, so there may be a control ahead now.
            self._router.tree.sync()
            if focus.node is not current or not current.is_within(scope):
                return
            fresh = destination(scope, current, direction, focus.on_detour)
            distance = _ahead_in(view, fresh.node, current, direction)
            if distance is not None and distance <= _MOST_SKIPPED:
                goal, reads = fresh, False
        if reads:
            return
        if goal.node is None:
            self.offer_scroll(lambda element: element.handle_scroll_by(*SCROLL_STEPS[direction]))
        else:
            focus.move_to(goal.node, back=direction in ("up", "left"))
            focus.on_detour = goal.is_detour and focus.node is goal.node

    def offer_scroll(self, hook: Callable[[Element], bool]) -> bool:
        """Offer it around focus and then beside it, so that a dialog's text scrolls from its buttons."""
        listener = self.listener()
        return self.offer(hook) or (listener is not None and self.offer_beside(listener, hook))

    def offer_beside(self, node: Node, hook: Callable[[Element], bool]) -> bool:
        views = views_beside(self._scope(), node)
        return any(hook(view.element) for view in views if self._router.is_usable(view))

    def _read_on(self, scope: Node, current: Node, found: Node | None, direction: Direction) -> bool:
        """Scroll one step in place of moving focus, where the move would skip what has not been seen."""
        step = SCROLL_STEPS[direction]
        for view in views_around(scope, current):
            if distance_past(view, current, direction) >= 0 and not self._router.focus.reading:
                return False  # the wheel scrolled away from focus, and this brings it back
            if (distance := _ahead_in(view, found, current, direction)) is not None:
                return distance > _MOST_SKIPPED and view.element.handle_scroll_by(*step)
            before = view.box.scroll
            # A view's padding is not worth a press of its own.
            if view.element.handle_scroll_by(*step) and (
                found is None or dist(before, view.box.scroll) > _MOST_PADDING
            ):
                return True
        return False

    def confirm(self) -> bool:
        router, node = self._router, self.listener()
        if node is None or node is not router.focus.node:
            return False
        router.focus.navigate()
        if router.drag.source is not None:
            router.drag.drop()
        elif node.values.drag_payload is not None:
            router.drag.pick_up(node, None)
        else:
            self.release()
            self._pressed = node
            node.set_state(ACTIVE, True)
            node.element.activate()
        return True

    def release(self) -> None:
        if self._pressed is not None:
            self._pressed.set_state(ACTIVE, False)
            self._pressed = None

    def cancel_within(self, top: Node) -> None:
        if self._pressed is not None and self._pressed.is_within(top):
            self.release()

    def cancel(self) -> bool:
        router = self._router
        router.tooltips.dismiss()
        if router.drag.source is not None:
            router.end_gestures()
            return True
        menu = router.popups.top_menu()
        focused = router.focus.node
        start = self.listener() if menu is None or (focused is not None and focused.is_within(menu)) else menu
        # What was around a control that has gone hears one cancel, so that a screen can still be left.
        around = router.focus.lost_within
        if menu is None and router.focus.heard_cancel not in around:
            start = next((each for each in around if router.is_usable(each) and _is_in_sight(each)), start)
        # A screen's cancel handler also hears Escape after a click on it.
        modal = router.modals.active
        for node in router.popups.lineage(start or focused or router.focus.pressed or router.window):
            hears = node.alive and not node.state & DISABLED
            router.focus.heard_cancel = node
            if hears and (node.element.handle_cancel() or _emit_cancelled(node)):
                return True
            if node is menu:
                router.popups.dismiss(node)
                return True
            if node is modal:
                return True
        typing = router.focus.typing
        router.focus.move_to(None)
        return typing

    def _scope(self) -> Node:
        return self.trap() or self._router.tree.stage


def _ahead_in(view: Node, node: Node | None, current: Node, direction: Direction) -> float | None:
    """How many of the view's lengths a node is out of sight, if it is in the view and ahead of `current`."""
    if node is None or node is view or not node.is_within(view) or is_behind(view, node, current, direction):
        return None
    return distance_past(view, node, direction)


def _is_in_sight(node: Node) -> bool:
    """A panel that has faded or slid out of the window is closed, as far as the player can tell."""
    seen, stage = to_window(node).bounds((0, 0, node.box.width, node.box.height)), node.tree.stage.box
    return node.drawing.shown and meets(seen, (0, 0, stage.width, stage.height))


def _is_form(menu: Node) -> bool:
    return menu.values.modal or any(node.element.takes_text for node in focusables(menu))


def _emit_cancelled(node: Node) -> bool:
    if not (node.alive and node.element.on_cancelled):
        return False
    node.element.on_cancelled.emit()
    return True
