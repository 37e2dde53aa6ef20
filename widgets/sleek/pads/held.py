"""How far each input is pressed, from the events that the UI left to the game."""

from glazier import events
from sleek.pads.inputs import binding_of


class HeldInputs:
    def __init__(self) -> None:
        self._strengths: dict[tuple[str, int], float] = {}
        """By binding and pad. Only those above zero are kept."""
        self._down: set[tuple[str, int]] = set()

    @property
    def down(self) -> set[str]:
        return {binding for binding, _ in self._down}

    def strength(self, bindings: tuple[str, ...]) -> float:
        return max((each for (name, _), each in self._strengths.items() if name in bindings), default=0.0)

    def follow(self, event: events.Event) -> None:
        match event:
            case events.KeyDown() | events.PointerDown() | events.Wheel():
                self.set(binding_of(event), 1.0)
            case events.KeyUp():
                self.set(event.key, 0.0)
            case events.PointerUp():
                self.set(f"mouse_{event.button}", 0.0)
            case events.PadDown() | events.PadUp():
                self.set(f"pad_{event.button}", float(isinstance(event, events.PadDown)), event.pad)
            case events.Trigger():
                self.set(f"pad_{event.button}", min(max(event.value, 0.0), 1.0), event.pad)
            case events.Stick():
                # The dead zone is round, and strength starts from zero at its edge.
                live = max(0.0, event.reach - events.DEAD_ZONE) / (1 - events.DEAD_ZONE)
                share = live / (abs(complex(event.x, event.y)) or 1)
                for name, along in (
                    ("left", -event.x),
                    ("right", event.x),
                    ("up", -event.y),
                    ("down", event.y),
                ):
                    self.set(f"pad_{event.side}_stick_{name}", max(0.0, along) * share, event.pad, along)
            case events.PadRemoved():
                for name, pad in list(self._strengths):
                    if pad == event.pad and name.startswith("pad_"):
                        self.set(name, 0.0, pad)
            case events.FocusLost():
                self._strengths.clear()
                self._down.clear()

    def set(self, binding: str | None, strength: float, pad: int = 0, travel: float | None = None) -> None:
        """`travel` is how far it has really moved, where that is not its strength."""
        if binding is None:
            return
        key, travel = (binding, pad), strength if travel is None else travel
        if strength:
            self._strengths[key] = strength
        else:
            self._strengths.pop(key, None)
        if travel >= events.PRESS_ZONE:
            self._down.add(key)
        elif travel < events.DEAD_ZONE or not strength:
            self._down.discard(key)
