"""Counts double and triple clicks, and keeps a second click from what the first brought under the pointer."""

from __future__ import annotations

from math import dist
from typing import TYPE_CHECKING, NamedTuple
from weakref import ref

from glazier.core.node import Node
from glazier.events import PointerDown
from glazier.input.hit import blocks_pointer

if TYPE_CHECKING:
    from glazier.input.router import Router

MULTI_CLICK_SECONDS = 0.45
MULTI_CLICK_DISTANCE, MULTI_TAP_DISTANCE = 5.0, 20.0
_TOO_SOON_TO_READ = 0.3
"""Seconds. A second click within this time was begun before the player could see what the first did."""


class _Click(NamedTuple):
    event: PointerDown
    at: float
    number: int
    target: ref[Node]


class Clicks:
    def __init__(self, router: Router) -> None:
        self._router = router
        self._last: _Click | None = None
        self._was_in_menu = False
        self._screen: int | None = None
        """The serial of the screen, modal or popup that the last click was on."""
        self._look: object = None

    def count(self, event: PointerDown, target: Node) -> int | None:
        """Which click of a series this is, from 1. `None` is for one that must be ignored."""
        now, last, number = self._router.tree.clock.now, self._last, 1
        menu, screen, look = self._router.popups.top_menu(), self._screen_of(target), _look_of(target)
        is_in_menu = menu is not None and target.is_within(menu)
        if last is not None and last.event.button == event.button and now - last.at <= MULTI_CLICK_SECONDS:
            slack = MULTI_TAP_DISTANCE if event.touch else MULTI_CLICK_DISTANCE
            if dist((last.event.x, last.event.y), (event.x, event.y)) <= slack:
                is_another = self._screen not in (None, screen) and look != self._look
                if (is_in_menu and not self._was_in_menu) or (
                    is_another and now - last.at < _TOO_SOON_TO_READ
                ):
                    return None
                number = last.number + 1
        self._last = _Click(event, now, number, ref(target))
        self._was_in_menu, self._screen, self._look = is_in_menu, screen, look
        return number

    def take_next_as_aimed(self) -> None:
        """For a test that names what it clicks, and so has seen it."""
        self._screen = None

    def cancel_within(self, top: Node) -> None:
        """The next click is on something else, and so no double click."""
        target = self._last and self._last.target()
        if self._last is not None and target is not None and target.is_within(top):
            self._last = self._last._replace(number=0)

    def pass_on(self, old: Node, heir: Node) -> None:
        if self._screen == old.serial:
            self._screen = heir.serial

    def _screen_of(self, target: Node) -> int:
        for node in target.lineage():
            outer = node.parent
            is_on_top = outer is None or outer.parent is None or outer.kind.holds_screens
            if is_on_top or node.values.modal or self._router.popups.is_open(node):
                break
        return node.serial


def _look_of(target: Node) -> object:
    """Clicks that go from one "Next" to another are meant for both."""
    control = next(filter(blocks_pointer, target.lineage()), target).element
    return type(control), getattr(control, "text", None)
