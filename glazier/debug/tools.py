"""Owns the debug layer, and makes each tool in it only when it is first wanted."""

from __future__ import annotations

from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Protocol

from glazier.debug.validation import TreeValidator
from glazier.elements.interface import IGlazier
from glazier.elements.planes import SleekLayer
from glazier.events import Event, FocusLost, KeyDown, KeyUp, PointerDown, PointerMove, PointerUp

if TYPE_CHECKING:
    from glazier.elements.debug_overlay import DebugOverlay


class SleekDebugLayer(SleekLayer, plane=1, above_modals=True):
    """In front of the root, so that the tools outlast a change of screen and work under a modal."""


class Inspector(Protocol):
    """It is made of `sleek`'s widgets, which the engine may not import, so `glazier_inspector` holds it."""

    def destroy(self) -> None: ...
    def intercept(self, event: Event) -> bool: ...
    def follow_pointer(self, x: float, y: float) -> None: ...


class DebugTools:
    def __init__(self, ui: IGlazier) -> None:
        self._ui = ui
        engine = self._engine = ui.engine
        self._inspector: Inspector | None = None
        self._taken: dict[object, bool] = {}
        """The keys and buttons whose press a tool took, and whose release it therefore takes."""
        if engine.settings.debug:
            engine.observers.append(TreeValidator(engine.tree.stage))

    @cached_property
    def layer(self) -> SleekDebugLayer:
        layer = SleekDebugLayer(self._ui)
        self._engine.tree.structure.attach(self._engine.tree.stage, layer.__node__)
        return layer

    @cached_property
    def overlay(self) -> DebugOverlay:
        from glazier.elements.debug_overlay import DebugOverlay

        return self.layer.add(DebugOverlay(self._ui))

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
            self._inspector = made = self.layer.add(import_module("glazier_inspector").Inspector(self._ui))
            made.on_destroyed.connect(lambda _: setattr(self, "_inspector", None))
        else:
            self._inspector.destroy()
