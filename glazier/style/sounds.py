"""Tells `ui.on_sound` the names that `sound` and `exit-sound` declarations give."""

from __future__ import annotations

from glazier.core.node import Node
from glazier.core.signals import Handlers, Offer
from glazier.core.tree import Tree
from glazier.errors import for_all
from glazier.style.cues import Sound


class Sounds:
    """Gathers names during the style pass, which may call no handler, and gives each once after it."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self.handlers: Handlers[str] = Handlers(Offer("on_sound", ("name",)))
        self.due: list[tuple[str, Node | None]] = []
        """Each name, and for an exit's the node that must not have come back."""

    def follow(self, before: tuple[Sound, ...], now: tuple[Sound, ...], appeared: bool) -> None:
        """Take the strongest declaration that has started to apply, unless a stronger one says `none`.

        The state in which an element appears is no event: a toggle that is made checked has not changed.
        """
        for sound in reversed(now):
            if not sound.name:
                return
            if sound not in before and not (appeared and sound.follows_state):
                self.add(sound.name)
                return

    def add(self, name: str, leaving: Node | None = None) -> None:
        self.due.append((name, leaving))
        self._tree.queues.input = True

    def announce(self) -> None:
        due, self.due = self.due, []
        names = {name: None for name, node in due if node is None or not self._tree.is_on_screen(node)}
        for_all(self.handlers.call, names)
