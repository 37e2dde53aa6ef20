"""Neutral input events. Hosts translate into these, and `ui.handle` takes them from any other source.

Positions are in points, from the top left, y down.

A key's name is the lower-case character that it types unshifted ("a", "1", "/") or one of `NAMED_KEYS`.
The top row's keys are named by their digits in every layout.
Any other non-empty name is passed along too, so that every key can be bound.
"""

from dataclasses import dataclass, field
from math import atan2, degrees, hypot
from typing import Literal, TypeAlias

PointerButton: TypeAlias = Literal["left", "middle", "right", "back", "forward"]
Modifier: TypeAlias = Literal["shift", "ctrl", "alt", "meta"]
Modifiers: TypeAlias = frozenset[Modifier]
Direction: TypeAlias = Literal["up", "down", "left", "right"]
PadButton: TypeAlias = Literal[
    "up", "down", "left", "right", "confirm", "cancel", "x", "y", "start", "back", "guide",
    "left_shoulder", "right_shoulder", "left_stick", "right_stick", "left_trigger", "right_trigger",
]  # fmt: skip
PadKind: TypeAlias = Literal["xbox", "playstation", "nintendo"]
InputDevice: TypeAlias = Literal["keyboard", "mouse", "touch", "pad"]
CursorShape: TypeAlias = Literal[
    "default", "pointer", "text", "move", "grab", "crosshair", "wait", "not-allowed",
    "ew-resize", "ns-resize", "nwse-resize", "nesw-resize", "none",
]  # fmt: skip


NAMED_KEYS = frozenset({
    "enter", "escape", "space", "tab", "backspace", "delete", "insert", "home", "end", "page_up", "page_down",
    "up", "down", "left", "right", "caps_lock", "menu", "pause", "print_screen",
    *(f"{side}_{key}" for side in ("left", "right") for key in ("shift", "ctrl", "alt", "meta")),
    *(f"f{number}" for number in range(1, 13)),
    *(f"keypad_{key}" for key in (*range(10), "enter", "period", "plus", "minus", "multiply", "divide")),
})  # fmt: skip
CONFIRM_KEYS = ("enter", "keypad_enter", "space")

DEAD_ZONE = 0.3
PRESS_ZONE = 0.55
"""A stick or trigger is pressed past this and at rest inside `DEAD_ZONE`. Trembling between does nothing."""


class Event:
    """The base of all neutral events."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class PointerMove(Event):
    """The mouse, or the finger that is the pointer, moved."""

    x: float
    y: float


@dataclass(frozen=True, slots=True)
class PointerDown(Event):
    """A mouse button went down, or a finger touched (as "left", with `touch` set)."""

    x: float
    y: float
    button: PointerButton = "left"
    modifiers: Modifiers = frozenset()
    touch: bool = False


@dataclass(frozen=True, slots=True)
class PointerUp(Event):
    """A mouse button or a finger was lifted."""

    x: float
    y: float
    button: PointerButton = "left"
    touch: bool = False


@dataclass(frozen=True, slots=True)
class PointerLeave(Event):
    """The pointer left the window."""


@dataclass(frozen=True, slots=True)
class Wheel(Event):
    """Scrolling at the pointer, in wheel steps (fractions on a trackpad). Positive is down and right."""

    dx: float = 0.0
    dy: float = 0.0
    modifiers: Modifiers = frozenset()
    position: tuple[float, float] | None = field(default=None, compare=False)
    """Where the pointer is. The UI fills it in for a host that does not; a stick's scrolling has none."""


@dataclass(frozen=True, slots=True)
class KeyDown(Event):
    """A key went down. The UI repeats held keys itself, and ignores a host's repeats."""

    key: str
    modifiers: Modifiers = frozenset()
    sent_text: str = ""
    """Only for a host whose `TextInput` comes before its key: that text, so that its repeats are known."""
    repeat: bool = field(default=False, compare=False)
    """Set by the UI on the repeats of a held key."""

    @property
    def page_turn(self) -> int | None:
        """1 if it is a chord that goes to the next tab or page, -1 to the one before, or else `None`."""
        if "ctrl" not in self.modifiers:
            return None
        return {"tab": -1 if "shift" in self.modifiers else 1, "page_up": -1, "page_down": 1}.get(self.key)


@dataclass(frozen=True, slots=True)
class KeyUp(Event):
    """A key was released."""

    key: str


@dataclass(frozen=True, slots=True)
class TextInput(Event):
    """Typed or IME-committed text, without control characters. It follows its `KeyDown`, and repeats."""

    text: str


@dataclass(frozen=True, slots=True)
class Composition(Event):
    """The IME's unfinished text, with its caret. Empty text ends the composition."""

    text: str
    caret: int = 0


@dataclass(frozen=True, slots=True)
class PadDown(Event):
    """A controller button went down. "confirm" is the bottom face button and "cancel" the right one.

    On a Nintendo pad the face buttons go by their labels: "confirm" is A, "cancel" is B, "x" is X.
    """

    button: PadButton
    pad: int = 0


@dataclass(frozen=True, slots=True)
class PadUp(Event):
    """A controller button was released."""

    button: PadButton
    pad: int = 0


@dataclass(frozen=True, slots=True)
class Stick(Event):
    """Where a stick now is, each axis from -1 to 1, y down. The left navigates and the right scrolls."""

    x: float
    y: float
    side: Literal["left", "right"] = "left"
    pad: int = 0

    @property
    def reach(self) -> float:
        """How far it is pushed, from 0 to 1."""
        return min(hypot(self.x, self.y), 1.0)

    @property
    def angle(self) -> float | None:
        """Where it points, in degrees clockwise from the top, or `None` at rest."""
        return None if self.reach < DEAD_ZONE else degrees(atan2(self.x, -self.y)) % 360

    @property
    def direction(self) -> Direction | None:
        """The nearest of the four, if it is pushed far enough to count as a press."""
        if self.reach < PRESS_ZONE:
            return None
        if abs(self.x) > abs(self.y):
            return "right" if self.x > 0 else "left"
        return "down" if self.y > 0 else "up"


@dataclass(frozen=True, slots=True)
class Trigger(Event):
    """How far a trigger is now pulled, from 0 to 1. Widgets get it as the `PadDown` of its `button`."""

    value: float
    side: Literal["left", "right"] = "right"
    pad: int = 0

    @property
    def button(self) -> PadButton:
        """Its name as a button."""
        return "left_trigger" if self.side == "left" else "right_trigger"


@dataclass(frozen=True, slots=True)
class PadAdded(Event):
    """A controller was found, before any of its other events. One that is not announced counts as Xbox."""

    pad: int = 0
    kind: PadKind = "xbox"
    """Whose symbols its buttons carry."""


@dataclass(frozen=True, slots=True)
class PadRemoved(Event):
    """A controller was unplugged, which ends whatever it held."""

    pad: int = 0


@dataclass(frozen=True, slots=True)
class FocusLost(Event):
    """The window lost keyboard focus, which ends presses and drags."""


@dataclass(frozen=True, slots=True)
class CloseRequested(Event):
    """The user asked to close the window."""


@dataclass(frozen=True, slots=True)
class FilesDropped(Event):
    """Files were dropped on the window together."""

    paths: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Resize(Event):
    """The target's new size in pixels, for hosts that cannot ask a window for it."""

    width: int
    height: int
