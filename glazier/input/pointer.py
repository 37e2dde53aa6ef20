"""Hover, presses and the wheel."""

from __future__ import annotations

from math import dist
from typing import TYPE_CHECKING

from glazier.core.input_hooks import Press
from glazier.core.node import Node, shift_state
from glazier.core.states import ACTIVE, DENIED, DISABLED, HOVER
from glazier.errors import for_all
from glazier.events import CursorShape, PointerDown, PointerUp, Wheel
from glazier.geometry.rect import ZERO, Pair
from glazier.input.aim import Aim
from glazier.input.clicks import Clicks
from glazier.input.gesture import Gesture
from glazier.input.hit import blocks_pointer, hit_test
from glazier.input.ownership import Ownership
from glazier.input.popups import is_in_tool
from glazier.layout.coordinates import to_local

if TYPE_CHECKING:
    from glazier.input.router import Router

DRAG_THRESHOLD = 8.0


def passes_press(node: Node) -> bool:
    """Whether another of its class can go on with a press that it began. A subclass may keep more."""
    hooks = ("handle_press", "handle_drag", "handle_press_cancelled")
    nearest = next(each for each in map(vars, type(node.element).__mro__) if any(map(each.get, hooks)))
    return "__passes_press__" in nearest


def _tell_hover(change: tuple[Node, bool]) -> None:
    node, over = change
    if node.alive and "on_hover_changed" in node.element.__dict__:
        node.element.on_hover_changed.emit(over)


class Pointer:
    """The mouse or a finger: what it is over, and the press that it is making."""

    def __init__(self, router: Router) -> None:
        self._router = router
        self._tree = router.tree
        self.position: Pair | None = None
        self.moved = False
        """Whether hover must be brought up to date, which is done once a frame."""
        self.buttons = Ownership()
        self.hover_focuses = False
        self._denied: list[Node] = []
        self.hovered: list[Node] = []
        """The node under the pointer, then its ancestors."""
        self._gesture: Gesture | None = None
        self.clicks = Clicks(router)
        self._tested: tuple[Pair, int] | None = None
        self._found: Node | None = None
        self.cursor: CursorShape | None = None
        """The shape that the element under it asks for at this spot."""
        self._told: tuple[Pair | None, Node | None] = (None, None)

    @property
    def holder(self) -> Node | None:
        return None if self._gesture is None else self._gesture.holder

    @property
    def pressed(self) -> Node | None:
        """Who has the press, or is waiting to be told of it."""
        gesture = self._gesture
        return gesture.target if gesture is not None and gesture.held_back else self.holder

    @property
    def about_to_drag(self) -> Node | None:
        """The drag source that a press is on, while it has not yet moved far enough to pick that up."""
        gesture = self._gesture
        if gesture is None or gesture.moving or gesture.holder is not None:
            return None
        receivers = self._router.receivers(gesture.target)
        return next((node for node in receivers if node.values.drag_payload is not None), None)

    def target(self) -> Node | None:
        """What the pointer is over, unless the game has it or a modal is in the way."""
        tree, position = self._tree, self.position
        if position is None or self.game_has_it:
            self._found = self._tested = None
            return None
        if self._tested != (position, tree.version):
            self._tested = (position, tree.version)
            tree.stats.hit_tests += 1
            self._found = hit_test(tree.stage, *position) if self._is_on_stage(*position) else None
        found = self._found
        return found if found is not None and found.alive and self._router.modals.allows(found) else None

    def _is_on_stage(self, x: float, y: float) -> bool:
        box = self._tree.stage.box
        return 0 <= x < box.width and 0 <= y < box.height

    @property
    def game_has_it(self) -> bool:
        return self.buttons.game_holds or self._router.host.pointer_captured()

    @property
    def over_ui(self) -> bool:
        if self.buttons.ui_holds:
            return True
        if self.game_has_it:
            return False
        target = self.target()
        blocked = target is not None and any(map(blocks_pointer, target.lineage()))
        return blocked or self._router.modals.active is not None

    def move(self, position: Pair | None) -> bool:
        if position is None and self._gesture is not None:
            return False  # a drag goes on outside the window
        self.position = position
        self.moved = True
        gesture = self._gesture
        if gesture is not None and position is not None:
            gesture.follow_scale()
            if not gesture.moving and dist(position, (gesture.down.x, gesture.down.y)) >= DRAG_THRESHOLD:
                gesture.moving, gesture.rests = True, False
                self._start_moving(gesture, position)
            gesture.aim.note_move(position)
            if self._gesture is gesture and (gesture.is_adjusting or not gesture.has_slipped):
                self._drag_holder(gesture)
            return True
        # A button that the game got may be the very one that holds a wheel open.
        menu = self._router.popups.top_menu()
        if position is not None and menu and not self._router.host.pointer_captured():
            menu.element.handle_pointer_move(*to_local(menu, *position))
        # Only a moving mouse takes focus: one left lying must not, when a pad scrolls the page under it.
        if self.hover_focuses and self._router.devices.active == "mouse" and not self.buttons.held:
            self._router.focus.follow_hover(self.target())
        return position is not None and not self._tree.closed and self.over_ui

    def _drag_holder(self, gesture: Gesture) -> None:
        holder, version = gesture.holder, self._tree.version
        if holder is None or not holder.alive:
            return
        element, press = holder.element, self._press(gesture, holder)
        gesture.dragged = press.moved
        with gesture.steadying(holder, press):
            element.handle_drag(press)
        gesture.is_adjusting |= element.drags_within and self._tree.version != version

    def down(self, event: PointerDown) -> bool:
        router, buttons = self._router, self.buttons
        if event.button in buttons.held:  # its release was lost
            buttons.suspend()
            self.cancel()
        self.position = (event.x, event.y)
        self.moved = True
        if buttons.held or self.game_has_it:
            by_ui = buttons.ui_holds
            buttons.press(event.button, by_ui)
            return by_ui
        target, over_ui = self.target(), self.over_ui
        # Owned before any handler runs, so that one which raises cannot unbalance it.
        buttons.press(event.button, True)
        router.tooltips.dismiss()
        # Working the inspector leaves menus open and focus where it is, so that both can be inspected.
        on_tool = target is not None and is_in_tool(target)
        if (not on_tool and router.offer_capture(event)) or router.popups.dismiss_outside(target):
            return True
        router.drag.cancel()
        if target is not None and not target.alive:
            return True
        linked = target is not None and target.element.cursor_at(*to_local(target, event.x, event.y))
        if (clicks := self.clicks.count(event, target if over_ui or linked else None)) is None:
            return True
        if not (over_ui or linked):
            router.focus.follow_pointer(None)
            buttons.press(event.button, False)
            return False
        modal = router.modals.active
        if target is not None and not target.state & DISABLED:
            self._begin(event, target, clicks)
        elif target is not None:
            self._deny([node for node in target.lineage() if node.state & DISABLED])
        elif modal and router.is_usable(modal) and self._is_on_stage(event.x, event.y):
            modal.element.handle_press_outside(event)
        return True

    def _deny(self, nodes: list[Node]) -> None:
        """Have the disabled elements that a press is held on match `:denied`."""
        shift_state(DENIED, self._denied, nodes)
        self._denied = nodes

    def up(self, event: PointerUp) -> bool:
        self.position = (event.x, event.y)
        self.moved = True
        by_ui = self.buttons.release(event.button)
        self._deny([])
        gesture = self._gesture
        try:
            if gesture is not None and gesture.down.button == event.button and gesture.held_back:
                self._deliver(gesture)  # it was a tap
        finally:
            self._release(event)
        return by_ui

    def _release(self, event: PointerUp) -> None:
        gesture = self._gesture
        try:
            if gesture is not None and gesture.down.button == event.button:
                holder = gesture.holder
                press = None if holder is None else self._press(gesture, holder)
                self._end(gesture)
                if self._router.drag.by_pointer:
                    self._router.drag.drop()
                elif holder is not None and holder.alive and press is not None:
                    with self.clicks.handling():
                        holder.element.handle_release(press)
        finally:
            if event.touch:
                self.position = None

    def wheel(self, event: Wheel) -> bool:
        if event.position is None:
            event = Wheel(event.dx, event.dy, event.modifiers, self.position)
        elif event.position != self.position:
            self.move(event.position)
        if self._router.capturing:
            return not (event.dx or event.dy) or self._router.offer_capture(event)
        used = self.over_ui
        if self._gesture is not None:
            self._gesture.rests = False
        self._router.tooltips.dismiss()
        target = self.target()
        # What is behind an open menu holds still, or the menu would be left pointing at nothing.
        if not self.game_has_it and self._router.popups.is_behind_menu(target):
            return True
        return any(node.element.handle_wheel(event) for node in self._router.receivers(target)) or used

    def cancel(self) -> None:
        """End the press with no release. Its button stays the UI's."""
        self._deny([])
        gesture = self._gesture
        if gesture is not None:
            self._end(gesture)
            try:
                self._take_from_holder(gesture)
            finally:
                if self._router.drag.by_pointer:
                    self._router.drag.cancel()

    def cancel_within(self, top: Node) -> None:
        """End a press on a subtree. A finger that rests there may still scroll the view around it."""
        gesture = self._gesture
        self.clicks.cancel_within(top)
        if gesture is None:
            return
        aimed_here = gesture.target.is_within(top)
        if aimed_here:
            gesture.target, gesture.held_back = top.parent or self._tree.stage, None
        holder = gesture.holder
        if (aimed_here and not gesture.moving) or (holder is not None and holder.is_within(top)):
            self._take_from_holder(gesture)

    def pass_on(self, old: Node, heir: Node) -> None:
        gesture = self._gesture
        self.clicks.pass_on(old, heir)
        if gesture is None:
            return
        if gesture.target is old:
            gesture.target = heir
        if gesture.aim.node is old:
            gesture.aim.node = heir
        if gesture.holder is old and passes_press(heir):
            gesture.holder = gesture.active = heir
            old.set_state(ACTIVE, False)
            heir.set_state(ACTIVE, True)

    def revalidate(self) -> None:
        self.moved = True
        if self._gesture is not None:
            self._gesture.follow_layout()
        if self.pressed is not None and not self._router.is_usable(self.pressed):
            self.cancel()

    def update_hover(self) -> None:
        self.moved = False
        target = self.target()
        try:
            self._router.drag.follow(target)
        finally:
            self._hover(target)

    def _hover(self, target: Node | None) -> None:
        gesture = self._gesture
        if gesture is not None and gesture.holder is not None:
            holder = gesture.holder
            is_active = holder.element.keeps_drag or self._is_over(gesture, holder)
            holder.set_state(ACTIVE, is_active)
            if target is None or not target.is_within(holder):
                target = holder if is_active else None
        old, new = self.hovered, [] if target is None else list(target.lineage())
        if old != new:
            self.hovered = new
            for_all(_tell_hover, shift_state(HOVER, old, new))
        if self._told != (self.position, target):
            self._told, self.cursor = (self.position, target), None
            if target is not None and target.alive and self.position is not None:
                spot = to_local(target, *self.position)
                self.cursor = target.element.cursor_at(*spot)
                target.element.handle_hover(*spot)

    def _begin(self, event: PointerDown, target: Node, clicks: int) -> None:
        point = (event.x, event.y)
        aim, host = Aim(target, point, point), self._router.host
        gesture = self._gesture = Gesture(event, clicks, target, aim, host, host.pixels_per_point)
        stopped = [node.element.stop_for_press() for node in self._router.receivers(target)]
        if any(stopped):
            return
        if event.touch and any(node.overflow for node in target.lineage()):
            axes = (node.element.swipe_axis() for node in self._router.receivers(target))
            gesture.held_back = next(filter(None, axes), None)
        if gesture.held_back is None:
            self._deliver(gesture)

    def _deliver(self, gesture: Gesture) -> None:
        router, gesture.held_back = self._router, None
        if gesture.target.element.drags_within:  # it acts at once, so it cannot be replaced later
            router.caught_up(gesture.target)
        target = gesture.target
        router.focus.follow_pointer(target)
        self._tree.sync()  # leaving a field commits it, which may sort the rows anew
        point = (gesture.down.x, gesture.down.y)
        seen_at = gesture.aim.follow(point)
        for node in router.receivers(target):
            press = self._press(gesture, node, point)
            with gesture.steadying(node, press):
                if node.element.handle_press(press):
                    gesture.holder = node
                    break
        self._tree.sync()  # what the press itself moves must not carry the aim along
        if gesture.holder is not None and gesture.holder.alive and not gesture.is_adjusting:
            gesture.aim = Aim(gesture.holder, seen_at, point)
        if self._gesture is not gesture:  # a handler ended it
            self._take_from_holder(gesture)
        else:
            styled = (node for node in router.receivers(target) if node.styling.state_mask & ACTIVE)
            gesture.active = gesture.holder or next(styled, None)
            if gesture.active is not None:
                gesture.active.set_state(ACTIVE, True)

    def _start_moving(self, gesture: Gesture, position: Pair) -> None:
        axis = gesture.held_back
        if axis is not None:
            x, y = to_local(gesture.target, *position)
            start_x, start_y = to_local(gesture.target, gesture.down.x, gesture.down.y)
            across = abs(x - start_x) >= abs(y - start_y)
            if across != (axis == "horizontal"):
                self._offer_drag(gesture)
            gesture.held_back = None
            if gesture.holder is not None or self._router.drag.by_pointer or self._gesture is not gesture:
                return
            self._deliver(gesture)
        self._offer_drag(gesture)

    def _offer_drag(self, gesture: Gesture) -> None:
        holder = gesture.holder
        if gesture.down.button != "left" or (holder is not None and holder.element.keeps_drag):
            return
        for node in self._router.receivers(gesture.target):
            if not self._router.is_usable(node):
                return
            carries = node.values.drag_payload is not None
            if carries or node.element.handle_drag_start(self._press(gesture, node)):
                self._take_from_holder(gesture)
                if self._gesture is not gesture or not node.alive:
                    return
                if carries:
                    self._router.drag.pick_up(node, (gesture.down.x, gesture.down.y))
                else:
                    gesture.holder = gesture.active = node
                    gesture.dragged = ZERO
                return

    def _take_from_holder(self, gesture: Gesture) -> None:
        holder, gesture.holder = gesture.holder, None
        if gesture.active is not None:
            gesture.active.set_state(ACTIVE, False)
        if holder is not None and holder.alive:
            holder.element.handle_press_cancelled()

    def _end(self, gesture: Gesture) -> None:
        self._gesture = None
        self.moved = True
        if gesture.active is not None:
            gesture.active.set_state(ACTIVE, False)

    def _is_over(self, gesture: Gesture, node: Node) -> bool:
        target = self.target()
        if target is not None and target.is_within(node):
            return True
        aimed = self.position and gesture.aimed_at(self.position)
        if aimed is None or aimed == self.position or not self._is_on_stage(*aimed):
            return False
        target = hit_test(self._tree.stage, *aimed)
        return target is not None and target.is_within(node)

    def _press(self, gesture: Gesture, node: Node, at: Pair | None = None) -> Press:
        down = gesture.down
        x, y = position = at or self.position or (down.x, down.y)
        moved = (x - down.x, y - down.y)
        return Press(
            *gesture.spot_in(node, position),
            position,
            moved,
            down.button,
            down.modifiers,
            gesture.clicks,
            self._is_over(gesture, node),
            down.touch,
            (moved[0] - gesture.dragged[0], moved[1] - gesture.dragged[1]),
        )
