"""Owns the debug layer, and makes each tool in it only when it is first wanted."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from glazier.debug.validation import validate_new, validate_tree
from glazier.elements.layers import SleekLayer

if TYPE_CHECKING:
    from glazier.debug.overlay import DebugOverlay
    from glazier.elements.element import SleekElement
    from glazier.engine import Engine
    from glazier.events import Event


class SleekDebugLayer(SleekLayer):
    """In front of the root, so that the tools outlast a change of screen and work under a modal."""

    _layer = 1
    _above_modals = True


class DebugTools:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        if engine.settings.debug:
            engine.observers.append(lambda frame: validate_tree(engine) if frame.changed else None)

    @cached_property
    def layer(self) -> SleekDebugLayer:
        layer = SleekDebugLayer(self._engine.ui)
        self._engine.structure.attach(self._engine.stage, layer._node)
        return layer

    @cached_property
    def overlay(self) -> DebugOverlay:
        from glazier.debug.overlay import DebugOverlay

        return self.layer.add(DebugOverlay(self._engine.ui))

    def validate_new(self, element: SleekElement) -> None:
        validate_new(element._node)

    def handle(self, event: Event) -> bool:
        """Whether a tool used the event, before the UI is offered it."""
        return False
