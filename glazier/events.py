"""Neutral input events. Hosts translate into these, and `ui.handle` takes them from any other source.

Positions are in points, from the top left, y down.

A key's name is the lower-case character that it types unshifted ("a", "1", "/") or one of `NAMED_KEYS`.
Any other non-empty name is passed along too, so that every key can be bound.
"""

from dataclasses import dataclass
from typing import Literal, TypeAlias

PointerButton: TypeAlias = Literal["left", "middle", "right", "back", "forward"]
Modifier: TypeAlias = Literal["shift", "ctrl", "alt", "meta"]
Modifiers: TypeAlias = frozenset[Modifier]
Direction: TypeAlias = Literal["up", "down", "left", "right"]
PadButton: TypeAlias = Literal[
    "up", "down", "left", "right", "confirm", "cancel", "x", "y", "start", "back", "guide",
    "left_shoulder", "right_shoulder", "left_stick", "right_stick",
]  # fmt: skip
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


class Event:
    """The base of all neutral events."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class PointerMove(Event):
    """The mouse or the first finger moved."""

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


@dataclass(frozen=True, slots=True)
class KeyDown(Event):
    """A key went down. The UI repeats held keys itself, and ignores a host's repeats."""

    key: str
    modifiers: Modifiers = frozenset()
    sent_text: str = ""
    """Only for a host whose `TextInput` comes before its key: that text, so that its repeats are known."""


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
    """A controller button went down. "confirm" is the bottom face button and "cancel" the right one."""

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


@dataclass(frozen=True, slots=True)
class PadRemoved(Event):
    """A controller was unplugged, which ends whatever it held."""

    pad: int = 0


@dataclass(frozen=True, slots=True)
class FocusLost(Event):
    """The window lost keyboard focus, which ends presses and drags."""


@dataclass(frozen=True, slots=True)
class Resize(Event):
    """The target's new size in pixels, for hosts that cannot ask a window for it."""

    width: int
    height: int
