"""Controller buttons and sticks."""

from __future__ import annotations

from math import hypot
from typing import TYPE_CHECKING, cast

from glazier.events import Direction, PadDown, PadUp, Stick, Wheel
from glazier.input.ownership import Ownership
from glazier.input.repeat import Repeater

if TYPE_CHECKING:
    from glazier.core.clock import Timer
    from glazier.input.router import Router

DEAD_ZONE = 0.3
STEP_ZONE = 0.55
"""A stick steps past this and rests inside `DEAD_ZONE`, so that trembling between them does nothing."""
_SCROLL_INTERVAL = 1 / 60
_SCROLL_STEPS = 0.35
_TURN = 1.4
"""A push changes axis when the other is this many times larger, so that a diagonal does not flutter."""


class Pad:
    def __init__(self, router: Router) -> None:
        self._router = router
        self.starts_navigation = router.owns_target
        self.buttons = Ownership()
        self._sticks = Ownership()
        self._repeater = Repeater(router.tree.clock, 0.1)
        self._pushed: dict[int, Direction] = {}
        self._scrolling: Timer | None = None
        self._scrolls: dict[int, tuple[float, float]] = {}
        """Where each pad's right stick is, while it is pushed."""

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

    def stick(self, event: Stick) -> bool:
        """A push belongs to whoever got its start, until the stick is back at rest."""
        name, reach = (event.pad, event.side), hypot(event.x, event.y)
        if reach < DEAD_ZONE:
            self._rest(event.pad, event.side)
            self._sticks.release(name)
            # The game may have seen the small movements before a push, so it sees those after it too.
            return False
        if name not in self._sticks.held:
            starts = (self.starts_navigation or self._router.focus.stranded) and event.side == "left"
            self._sticks.press(name, self._router.commands.listener() is not None or starts)
        if not self._sticks.held[name]:
            return False
        if event.side == "right":
            self._scrolls[event.pad] = (event.x, event.y)
            if self._scrolling is None:
                self._scroll_once()
        elif reach >= STEP_ZONE:
            across: Direction = "right" if event.x > 0 else "left"
            down: Direction = "down" if event.y > 0 else "up"
            pushed = self._pushed.get(event.pad)
            bias = _TURN if pushed == across else 1 / _TURN if pushed == down else 1
            direction = across if abs(event.x) * bias > abs(event.y) else down
            if pushed != direction:
                self._pushed[event.pad] = direction
                self._hold(name, direction)
        return True

    def remove(self, pad: int) -> None:
        for book in (self.buttons, self._sticks):
            for name in [name for name in book.held if cast(tuple[int, str], name)[0] == pad]:
                self._repeater.stop(name)
                book.release(name)
        self._rest(pad, "left")
        self._rest(pad, "right")
        self._router.commands.release()

    def suspend(self) -> None:
        self._repeater.stop()
        for pad in list(self._scrolls):
            self._rest(pad, "right")
        self._pushed.clear()
        self.buttons.suspend()

    def _rest(self, pad: int, side: str) -> None:
        if side == "left":
            self._pushed.pop(pad, None)
            self._repeater.stop((pad, side))
        elif self._scrolls.pop(pad, None) and not self._scrolls and self._scrolling is not None:
            self._scrolling.cancel()
            self._scrolling = None

    def _dispatch(self, event: PadDown) -> bool:
        commands = self._router.commands
        if commands.offer(lambda element: element.handle_pad(event)):
            return True
        match event.button:
            case "up" | "down" | "left" | "right" as direction:
                return self._hold((event.pad, direction), direction)
            case "confirm":
                return commands.confirm()
            case "cancel":
                return commands.cancel()
        return False

    def _hold(self, name: tuple[int, str], direction: Direction) -> bool:
        def step() -> bool:
            router.tree.sync()
            return not router.capturing and router.commands.direction(direction, self.starts_navigation)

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
        self._router.commands.offer(lambda element: element.handle_wheel(wheel))
