"""Fits the UI to its target: a design size, a part of a split screen, and the input that belongs to it."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from glazier import events
from glazier.app.options import delegated
from glazier.backend.settings import LEAST_SCALE
from glazier.geometry.rect import Pair, Rect

if TYPE_CHECKING:
    from glazier.elements.window import SleekWindow
    from glazier.engine import Engine

_POINTER_EVENTS = (events.PointerMove, events.PointerDown, events.PointerUp)
_KEY_EVENTS = (events.KeyDown, events.KeyUp, events.TextInput, events.Composition)
_NO_MARGINS = (0.0, 0.0, 0.0, 0.0)


class Screen:
    """The UI's points start at the top left of its `area`, so nothing inside it knows of the rest."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self.scale = engine.settings.pixels_per_point
        """What the program asked for in place of the display's."""
        self.design_size: Pair | None = None
        self.whole_scale = self.letterbox = self.low_resolution = False
        self.safe_area = _NO_MARGINS
        self.viewport: Rect | None = None
        self.pads: frozenset[int] | None = None
        self.keyboard = True
        self.area = Rect(0, 0, 0, 0)
        self.is_shared = False
        """Whether some input may be another's, or has to be moved into the area."""
        self._fitted: object = None
        self._root: SleekWindow | None = None
        self._has_inset = False
        self._pointer_inside = False
        self._held: set[events.PointerButton] = set()

    def assign(self, name: str, value: Any) -> None:
        if value == getattr(self, name):
            return
        if name == "pads":
            self._engine.input.pad.suspend()
        elif name == "keyboard":
            self._engine.input.keyboard.suspend()
        setattr(self, name, value)
        self._fitted = None
        self.follow()

    def set_scale(self, scale: float | None) -> None:
        """A number takes the place of a design size."""
        self.scale = scale
        self.assign("design_size", None if scale else self.design_size)
        self.follow()

    def follow(self) -> None:
        """Follow the target's size and the display's scale. This runs for every frame and event."""
        engine = self._engine
        if not engine.tree.closed:
            host = engine.host
            target = host.size(), self.scale or host.display_scale()
            if target != self._fitted:
                self._fitted = target
                self._fit(*target)

    def keep_safe(self, root: SleekWindow) -> None:
        """Inset the root by the safe area. Its overlay still covers everything, as a dialog's scrim must."""
        self._root = root
        self._has_inset |= self.safe_area != _NO_MARGINS
        if self._has_inset:
            box = self._engine.tree.stage.box
            top, right, bottom, left = (
                round(share * side)
                for share, side in zip(self.safe_area, (box.height, box.width) * 2, strict=True)
            )
            root.configure(position=(left, top), size=(-left - right, -top - bottom))
            root.overlay.configure(position=(-left, -top), size=(left + right, top + bottom))

    def from_target(self, event: events.Event) -> events.Event:
        """A host's event, with its position measured from the area's corner."""
        if not isinstance(event, _POINTER_EVENTS):
            return event
        scale = self._engine.frame.pixels_per_point
        return replace(event, x=event.x - self.area.x / scale, y=event.y - self.area.y / scale)

    def admits(self, event: events.Event) -> bool:
        """Whether an event is this UI's. A press that began inside stays so wherever it goes."""
        if isinstance(event, _POINTER_EVENTS):
            return self._admits_pointer(event)
        if isinstance(event, events.Wheel):
            return self._pointer_inside or self.area[2:] == self._engine.frame.size
        if isinstance(event, _KEY_EVENTS):
            return self.keyboard
        if isinstance(event, events.FocusLost):
            self._held.clear()
        if self.pads is None or isinstance(event, events.PadAdded | events.PadRemoved):
            return True
        return not hasattr(event, "pad") or event.pad in self.pads

    def _admits_pointer(self, event: events.PointerMove | events.PointerDown | events.PointerUp) -> bool:
        box = self._engine.tree.stage.box
        was_inside, self._pointer_inside = (
            self._pointer_inside,
            0 <= event.x < box.width and 0 <= event.y < box.height,
        )
        admitted = self._pointer_inside or bool(self._held)
        if isinstance(event, events.PointerUp):
            self._held.discard(event.button)
            return True  # the input pass gives each release to whoever had the press
        if admitted and isinstance(event, events.PointerDown):
            self._held.add(event.button)
        elif not admitted and (was_inside or self._engine.input.pointer.position is not None):
            self._engine.input.handle(events.PointerLeave())
        return admitted

    def _fit(self, size: tuple[int, int], scale: float) -> None:
        engine = self._engine
        whole = Rect(0, 0, *size)
        x, y, width, height = area = self.viewport or whole
        if self.design_size is not None and min(width, height) <= 0:
            scale = engine.frame.pixels_per_point  # a minimised window keeps its layout
        elif self.design_size is not None:
            wide, high = self.design_size
            scale = max(min(width / wide, height / high), LEAST_SCALE)
            if self.whole_scale and scale > 1:
                scale = float(int(scale))
            if self.letterbox:
                wide, high = round(wide * scale), round(high * scale)
                area = Rect(x + (width - wide) // 2, y + (height - high) // 2, wide, high)
        self.area = area
        self.is_shared = area != whole or self.pads is not None or not self.keyboard
        engine.set_viewport(
            size, scale, area, self.design_size if self.letterbox else None, self.low_resolution
        )
        if self._root is not None:
            self.keep_safe(self._root)


class ScreenProperties:
    """`IScreen`'s, for a glazier that has a `_fit`."""

    design_size = delegated("_fit", "design_size")
    whole_scale = delegated("_fit", "whole_scale")
    letterbox = delegated("_fit", "letterbox")
    low_resolution = delegated("_fit", "low_resolution")
    safe_area = delegated("_fit", "safe_area")
    viewport = delegated("_fit", "viewport")
    pads = delegated("_fit", "pads")
    keyboard = delegated("_fit", "keyboard")
