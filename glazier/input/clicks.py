"""Counts double and triple clicks, and keeps a second click from what the first brought under the pointer."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from math import dist
from time import perf_counter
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
    modal: int | None
    look: object


class _Click(NamedTuple):
    event: PointerDown
    at: float
    """By the UI's clock."""
    number: int
    target: ref[Node] | None
    place: _Place


class Clicks:
    def __init__(self, router: Router) -> None:
        self._router = router
        self._last: _Click | None = None
        self._is_aimed = False
        self.real_time = perf_counter
        """The UI's clock may stand still while a game sleeps, and leap after a handler that loads a level."""
        self._handled_at = self._stalled = self._frame_began = 0.0

    def count(self, event: PointerDown, target: Node | None) -> int | None:
        """Which click of a series this is, from 1. `None` is for one that must be ignored.

        With no target, it is on the game or beside a modal.
        """
        now, last, number, place = self._router.tree.clock.now, self._last, 1, self._place_of(target)
        is_aimed, self._is_aimed = self._is_aimed, False
        if last is not None and _is_same_spot(event, last.event):
            shown_for = max(now - last.at - self._stalled, self.real_time() - self._handled_at)
            if not is_aimed and shown_for < _TOO_SOON_TO_READ and _is_another(place, last.place):
                return None
            if now - last.at <= MULTI_CLICK_SECONDS:
                if place.is_menu and last.target is not None and not last.place.is_menu:
                    return None
                number = last.number + 1
        self._handled_at = self.real_time()
        self._stalled = max(self._handled_at - self._frame_began, 0.0) if self._frame_began else 0.0
        self._last = _Click(event, now, number if target else 0, ref(target) if target else None, place)
        return number

    def note_frame(self) -> None:
        """The time from now to a click is part of the next frame's, though it passed before the click."""
        self._frame_began = self.real_time()

    @contextmanager
    def handling(self) -> Iterator[None]:
        """Around a click's handlers. While they run, the player sees nothing new."""
        began = self.real_time()
        try:
            yield
        finally:
            self._handled_at = self.real_time()
            self._stalled += self._handled_at - began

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
            modal = heir.serial if last.place.modal == old.serial else last.place.modal
            self._last = last._replace(place=last.place._replace(screen=heir.serial, modal=modal))

    def _place_of(self, target: Node | None) -> _Place:
        router = self._router
        menu, modal = router.popups.top_menu(), router.modals.active
        for node in (target or modal or router.window).lineage():
            outer = node.parent
            is_on_top = outer is None or outer.parent is None or outer.kind.holds_screens
            if is_on_top or node.values.modal or router.popups.is_open(node):
                break
        is_menu = target is not None and menu is not None and target.is_within(menu)
        return _Place(node.serial, is_menu, modal.serial if modal else None, target and _look_of(target))


def _is_another(place: _Place, before: _Place) -> bool:
    """Clicks that go from one "Next" to another are meant for both, but no question is answered unread."""
    is_new_question = place.modal not in (None, before.modal)
    return place.screen != before.screen and (is_new_question or place.look != before.look)


def _is_same_spot(event: PointerDown, before: PointerDown) -> bool:
    slack = MULTI_TAP_DISTANCE if event.touch else MULTI_CLICK_DISTANCE
    return event.button == before.button and dist((before.x, before.y), (event.x, event.y)) <= slack


def _look_of(target: Node) -> object:
    """The words and pictures of the control that holds it. Figures are left out, as in "Next (2/9)"."""
    nodes = [next(filter(blocks_pointer, target.lineage()), target)]
    for node in nodes:
        nodes += islice(node.children, _MOST_COMPARED - len(nodes))
    return [
        (re.sub(r"\d", "", repr(node.element)), id(getattr(node.element, "texture", None))) for node in nodes
    ]
