"""Controller buttons, triggers and sticks."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast
from weakref import ref

from glazier.events import DEAD_ZONE, PRESS_ZONE, Direction, PadDown, PadUp, Stick, Trigger, Wheel
from glazier.input.navigation import focusables
from glazier.input.ownership import Ownership
from glazier.input.repeat import Repeater

if TYPE_CHECKING:
    from glazier.core.clock import Timer
    from glazier.core.node import Node
    from glazier.input.router import Router

_DIRECTIONS = ("up", "down", "left", "right")
_SCROLL_INTERVAL = 1 / 60
_SCROLL_STEPS = 0.35
_TURN = 1.4
"""A push changes axis when the other is this many times larger, so that a diagonal does not flutter."""


class Pad:
    def __init__(self, router: Router) -> None:
        self._router = router
        self.starts_navigation = router.owns_target
        self.buttons = Ownership()
        self.sticks = Ownership()
        self._repeater = Repeater(router.tree.clock, 0.1)
        self._adjusted: ref[Node] | None = None
        """The control that used the last direction, if that left focus where it was."""
        self._pushed: dict[int, Direction] = {}
        self._scrolling: Timer | None = None
        self._scrolls: dict[int, tuple[float, float]] = {}
        """Where each pad's right stick is, while it is pushed."""
        self._leaning: dict[tuple[int, str], Stick] = {}
        """The last event of each stick that is not at rest."""
        self._captured: set[tuple[int, str]] = set()
        """Sticks whose push was bound to something, and so must not go on to navigate."""
        self._told: Node | None = None
        self.keyboard: Node | None = None
        """The on-screen keyboard, which has the pad while its field keeps focus."""

    def down(self, event: PadDown) -> bool:
        router, name = self._router, (event.pad, event.button)
        if name in self.buttons.held:
            return self.buttons.held[name]
        self.buttons.press(name, True)
        guarded = router.modals.active is not None
        used = router.offer_capture(event) or self._dispatch(event) or guarded
        self.buttons.hand_over(name, used)
        return used

    def up(self, event: PadUp) -> bool:
        self._repeater.stop((event.pad, event.button))
        if event.button == "confirm":
            self._router.commands.release()
        return self.buttons.release((event.pad, event.button))

    def trigger(self, event: Trigger) -> bool:
        name = (event.pad, event.button)
        if event.value >= PRESS_ZONE:
            return self.down(PadDown(event.button, event.pad))
        if event.value < DEAD_ZONE:
            self.buttons.release(name)
        # The game may have seen the small movements before a pull, so it sees those after it too.
        is_guarded = event.value >= DEAD_ZONE and self._router.modals.active is not None
        return self.buttons.held.get(name, is_guarded)

    def stick(self, event: Stick) -> bool:
        """A push belongs to whoever got its start, until the stick is at rest or its menu has gone."""
        router, name = self._router, (event.pad, event.side)
        before = self._leaning.pop(name, None)
        if event.angle is None:
            self._rest(event.pad, event.side)
            self.sticks.release(name)
            self._captured.discard(name)
            if before is not None:
                self._offer_stick(event)
            return False  # as for a trigger
        self._leaning[name] = event
        if self.sticks.held.get(name, True) and name not in self._captured:
            starts = event.side == "left" and self._may_start()
            self.sticks.press(name, router.commands.listener() is not None or router.capturing or starts)
            if not self.sticks.held[name]:
                self._rest(event.pad, event.side)
        ours = self.sticks.held[name]
        if name in self._captured:
            return ours
        if router.capturing:
            if ours and event.direction is not None and (before is None or before.direction is None):
                self._captured.add(name)
                router.offer_capture(event)
        elif self._offer_stick(event):
            self._rest(event.pad, event.side)
        elif ours and event.side == "right":
            self._scrolls[event.pad] = (event.x, event.y)
            if self._scrolling is None:
                self._scroll_once()
        elif ours and event.direction is not None:
            self._steer(event)
        return ours

    def revalidate(self) -> None:
        """A stick that is held still sends nothing, so what takes focus is told where it already is."""
        if self.keyboard is not None and not self._router.tree.is_on_screen(self.keyboard):
            self.keyboard.element.destroy()
        listener = self._router.commands.listener() if self._leaning else None
        if listener is not self._told:
            self._told = listener
            for event in list(self._leaning.values()):
                if self._offer_stick(event):
                    self._rest(event.pad, event.side)

    def _may_start(self) -> bool:
        """A screen with no controls, such as a game's HUD, leaves the stick to the game."""
        router = self._router
        return (self.starts_navigation or router.focus.stranded) and any(focusables(router.tree.stage))

    def _offer_stick(self, event: Stick) -> bool:
        commands = self._router.commands
        self._told = commands.listener()
        return commands.offer(lambda element: element.handle_stick(event))

    def _steer(self, event: Stick) -> None:
        across: Direction = "right" if event.x > 0 else "left"
        down: Direction = "down" if event.y > 0 else "up"
        pushed = self._pushed.get(event.pad)
        bias = _TURN if pushed == across else 1 / _TURN if pushed == down else 1
        direction = across if abs(event.x) * bias > abs(event.y) else down
        if pushed != direction:
            self._pushed[event.pad] = direction
            self._hold((event.pad, event.side), direction)

    def remove(self, pad: int) -> None:
        for book in (self.buttons, self.sticks):
            for name in [name for name in book.held if cast(tuple[int, str], name)[0] == pad]:
                self._repeater.stop(name)
                book.release(name)
        self._router.commands.release()
        self.stick(Stick(0, 0, "left", pad))
        self.stick(Stick(0, 0, "right", pad))

    def suspend(self) -> None:
        self._repeater.stop()
        for pad in list(self._scrolls):
            self._rest(pad, "right")
        self._pushed.clear()
        self._leaning.clear()
        self.buttons.suspend()

    def _rest(self, pad: int, side: str) -> None:
        if side == "left":
            self._pushed.pop(pad, None)
            self._repeater.stop((pad, side))
        elif self._scrolls.pop(pad, None) and not self._scrolls and self._scrolling is not None:
            self._scrolling.cancel()
            self._scrolling = None

    def _dispatch(self, event: PadDown) -> bool:
        router, commands = self._router, self._router.commands
        if self.keyboard is not None and event.button not in _DIRECTIONS:
            return self._type(self.keyboard, event)
        if self.keyboard is None and commands.offer(lambda element: element.handle_pad(event)):
            return True
        field = router.focus.node if event.button == "confirm" and router.focus.typing else None
        if field is not None and router.overlays.offer_keyboard(field):
            return True
        match event.button:
            case "up" | "down" | "left" | "right" as direction:
                return self._hold((event.pad, direction), direction)
            case "confirm":
                return commands.confirm()
            case "cancel":
                return commands.cancel()
        return False

    def cancel_within(self, top: Node) -> None:
        """A held direction must not go on to adjust what is shown there next."""
        adjusted = None if self._adjusted is None else self._adjusted()
        if adjusted is not None and adjusted.is_within(top):
            self._repeater.stop()

    def _type(self, keyboard: Node, event: PadDown) -> bool:
        def press() -> bool:
            return self.keyboard is keyboard and keyboard.element.handle_pad(event)

        if keyboard.element.repeats_key(event.button):
            self._repeater.start((event.pad, event.button), press)
        press()
        return True

    def _hold(self, name: tuple[int, str], direction: Direction) -> bool:
        def step() -> bool:
            router.catch_up()
            if self.keyboard is not None:
                return self.keyboard.element.handle_direction(direction)
            before = router.focus.node
            used = not router.capturing and router.commands.direction(direction, self.starts_navigation)
            self._adjusted = ref(before) if before is not None and router.focus.node is before else None
            return used

        router = self._router
        used = step()
        if used and (name in self.buttons.held or name[0] in self._pushed):
            self._repeater.start(name, step)
        return used

    def _scroll_once(self) -> None:
        self._scrolling = self._router.tree.clock.call_later(_SCROLL_INTERVAL, self._scroll_once)
        x, y = map(sum, zip(*self._scrolls.values(), strict=True))
        wheel = Wheel(x * _SCROLL_STEPS, y * _SCROLL_STEPS)
        self._router.tree.sync()
        self._router.commands.offer_scroll(lambda element: element.handle_wheel(wheel))
