"""Owns the debug layer, and makes each tool in it only when it is first wanted."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from glazier.debug.validation import TreeValidator, validate_new
from glazier.elements.layers import SleekLayer
from glazier.events import Event, FocusLost, KeyDown, KeyUp, PointerDown, PointerMove, PointerUp

if TYPE_CHECKING:
    from glazier.debug.inspector import Inspector
    from glazier.debug.overlay import DebugOverlay
    from glazier.elements.element import SleekElement
    from glazier.engine import Engine


class SleekDebugLayer(SleekLayer):
    """In front of the root, so that the tools outlast a change of screen and work under a modal."""

    _layer = 1
    _above_modals = True


class DebugTools:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._inspector: Inspector | None = None
        self._taken: dict[object, bool] = {}
        """The keys and buttons whose press a tool took, and whose release it therefore takes."""
        if engine.settings.debug:
            engine.observers.append(TreeValidator(engine.stage))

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
        if not self._engine.settings.debug:
            return False
        if isinstance(event, KeyUp | PointerUp):
            held = event.key if isinstance(event, KeyUp) else ("pointer", event.button)
            return self._taken.pop(held, False)
        if isinstance(event, KeyDown) and event.key in self._engine.input.keyboard.keys.held:
            return False  # whoever got the press gets its repeats and release
        inspector = self._inspector
        if isinstance(event, KeyDown) and event.key == "f12":
            if event.key not in self._taken:
                self._toggle_inspector()
        elif inspector is None or not inspector.intercept(event):
            if isinstance(event, FocusLost):
                self._taken.clear()
            elif isinstance(event, PointerMove) and inspector is not None:
                inspector.follow_pointer(event.x, event.y)
            return False
        assert isinstance(event, KeyDown | PointerDown)
        self._taken[event.key if isinstance(event, KeyDown) else ("pointer", event.button)] = True
        return True

    def _toggle_inspector(self) -> None:
        if self._inspector is None:
            from glazier.debug.inspector import Inspector

            self._inspector = self.layer.add(Inspector(self._engine.ui))
        self._inspector.toggle()
