"""Which device the player is using."""

from collections.abc import Callable
from math import dist

from glazier import events
from glazier.core.signals import Handlers, Offer
from glazier.events import InputDevice, PadKind
from glazier.geometry.rect import Pair

_NUDGE = 8.0
"""Points that a mouse must travel to take over, so that a knock on the desk does not change every prompt."""


class Devices:
    def __init__(self) -> None:
        self.active: InputDevice = "mouse"
        self.pad_kind: PadKind = "xbox"
        """Of the pad that was used last, or until then of the one that was plugged in last."""
        self.on_changed: Handlers[InputDevice] = Handlers(Offer("on_active_device_changed", ("device",)))
        self.before_change: Callable[[], None] = lambda: None
        """Called ahead of users' handlers, and out of their reach."""
        self._kinds: dict[int, PadKind] = {}
        self._mouse_left_at: Pair | None = None

    def note(self, event: events.Event) -> None:
        """Follow an event, before it is routed, so that its handlers see the device that sent it."""
        match event:
            case events.PointerMove() if self.active in ("keyboard", "pad"):
                self._mouse_left_at = self._mouse_left_at or (event.x, event.y)
                if dist(self._mouse_left_at, (event.x, event.y)) >= _NUDGE:
                    self._use("mouse")
            case events.PointerDown():
                self._use("touch" if event.touch else "mouse")
            case events.Wheel() if event.dx or event.dy:
                self._use("mouse")
            case events.KeyDown():
                self._use("keyboard")
            case events.PadDown():
                self._use("pad", event.pad)
            case events.Stick() if event.direction is not None:
                self._use("pad", event.pad)
            case events.Trigger() if event.value >= events.PRESS_ZONE:
                self._use("pad", event.pad)
            case events.PadAdded():
                self._kinds[event.pad] = event.kind
                if self.active != "pad":
                    self._use(self.active, event.pad)
            case events.PadRemoved():
                self._kinds.pop(event.pad, None)

    def _use(self, device: InputDevice, pad: int | None = None) -> None:
        kind = self.pad_kind if pad is None else self._kinds.get(pad, "xbox")
        self._mouse_left_at = None
        if (device, kind) != (self.active, self.pad_kind):
            self.active, self.pad_kind = device, kind
            self.before_change()
            self.on_changed.call(device)
