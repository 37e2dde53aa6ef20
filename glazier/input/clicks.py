"""Counts double and triple clicks, and keeps a second click from what the first brought under the pointer."""

from __future__ import annotations

import re
from itertools import islice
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
_MOST_COMPARED = 12


class _Place(NamedTuple):
    """Where a click landed."""

    screen: int
    """The serial of the screen, modal or popup."""
    is_menu: bool
    is_modal: bool
    look: object


class _Click(NamedTuple):
    event: PointerDown
    at: float
    number: int
    target: ref[Node] | None
    place: _Place


class Clicks:
    def __init__(self, router: Router) -> None:
        self._router = router
        self._last: _Click | None = None
        self._is_aimed = False

    def count(self, event: PointerDown, target: Node | None) -> int | None:
        """Which click of a series this is, from 1. `None` is for one that must be ignored.

        With no target, it is on the game or beside a modal.
        """
        now, last, number, place = self._router.tree.clock.now, self._last, 1, self._place_of(target)
        is_aimed, self._is_aimed = self._is_aimed, False
        if last is not None and last.event.button == event.button and now - last.at <= MULTI_CLICK_SECONDS:
            slack = MULTI_TAP_DISTANCE if event.touch else MULTI_CLICK_DISTANCE
            if dist((last.event.x, last.event.y), (event.x, event.y)) <= slack:
                if place.is_menu and last.target is not None and not last.place.is_menu:
                    return None
                if not is_aimed and now - last.at < _TOO_SOON_TO_READ and _is_another(place, last.place):
                    return None
                number = last.number + 1
        self._last = _Click(event, now, number if target else 0, ref(target) if target else None, place)
        return number

    def take_next_as_aimed(self) -> None:
        """For a test that names what it clicks, and so has seen it."""
        self._is_aimed = True

    def cancel_within(self, top: Node) -> None:
        """The next click is on something else, and so no double click."""
        last = self._last
        if last is not None and last.target and (target := last.target()) and target.is_within(top):
            self._last = last._replace(number=0)

    def pass_on(self, old: Node, heir: Node) -> None:
        if (last := self._last) is not None and last.place.screen == old.serial:
            self._last = last._replace(place=last.place._replace(screen=heir.serial))

    def _place_of(self, target: Node | None) -> _Place:
        router = self._router
        menu, modal = router.popups.top_menu(), router.modals.active
        for node in (target or modal or router.window).lineage():
            outer = node.parent
            is_on_top = outer is None or outer.parent is None or outer.kind.holds_screens
            if is_on_top or node.values.modal or router.popups.is_open(node):
                break
        is_menu = target is not None and menu is not None and target.is_within(menu)
        return _Place(node.serial, is_menu, modal is not None, target and _look_of(target))


def _is_another(place: _Place, before: _Place) -> bool:
    """Clicks that go from one "Next" to another are meant for both, but no question is answered unread."""
    return place.screen != before.screen and (place.look != before.look or place.is_modal > before.is_modal)


def _look_of(target: Node) -> object:
    """The words and pictures of the control that holds it. Figures are left out, as in "Next (2/9)"."""
    nodes = [next(filter(blocks_pointer, target.lineage()), target)]
    for node in nodes:
        nodes += islice(node.children, _MOST_COMPARED - len(nodes))
    return [
        (re.sub(r"\d", "", repr(node.element)), id(getattr(node.element, "texture", None))) for node in nodes
    ]
