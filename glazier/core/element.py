"""What the passes may ask of an element, beside `measure` and `paint`, which they find in its `Kind`."""

from __future__ import annotations

from typing import Any

from glazier.core.input_hooks import InputHooks
from glazier.core.properties import PropertyOwner
from glazier.core.signals import Signal


class Element(PropertyOwner, InputHooks):
    """The signals that the engine emits, and the hooks that it calls. `SleekElement` builds on this."""

    on_hover_changed = Signal[bool]()
    """The pointer came over it or one of its children, or left."""
    on_focus_changed = Signal[bool]()
    """It gained or lost focus."""
    on_resized = Signal[()]()
    """Layout gave it a new size."""
    on_cancelled = Signal[()]()
    """Escape or the pad's cancel was pressed inside it. Having a handler uses the press up."""
    on_dismissed = Signal[()]()
    """As a popup, it was closed by Escape, a press outside, or its owner going off screen."""
    on_destroyed = Signal[()]()
    """It is about to be destroyed. It and its children still work."""
    on_dropped = Signal[Any]()
    """A payload that it accepts was dropped on it."""
    on_drag_ended = Signal[bool]()
    """A drag from it ended, and was accepted or not."""

    def handle_layout(self) -> None:
        """Layout has placed it and its children. Override this to place parts that depend on its size."""

    def remove(self) -> None:
        """Take it out of its parent."""
        raise NotImplementedError

    def destroy(self) -> None:
        """End it and everything in it."""
        raise NotImplementedError

    def scroll_into_view(self) -> None:
        """Scroll every view around it as little as it takes to show it."""
        node = self.__node__
        for outer in list(node.lineage())[1:]:
            if outer.overflow and outer.alive and node.alive:
                outer.element.handle_reveal(self)

    def handle_reveal(self, inner: Any) -> None:
        """An element inside it should be scrolled into view, if this is something that scrolls."""
