"""A stand-in for the player."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from typing import TYPE_CHECKING, Literal, TypeAlias, cast, get_args

from glazier import checks, events
from glazier.elements.element import SleekElement, side_label
from glazier.errors import did_you_mean
from glazier.input.navigation import wants_focus
from glazier.input.repeat import DELAY
from glazier.input.spellings import KEY_SPELLINGS, MODIFIER_SPELLINGS
from glazier.layout.coordinates import drawn_rect
from glazier.testing.aiming import aim_at
from glazier.text.languages import SOFT_HYPHEN

if TYPE_CHECKING:
    from glazier.elements.interface import IGlazier

Target: TypeAlias = str | SleekElement | Sequence[float]
"""A caption, an element or a point."""

FRAME = 1 / 60
_DRAG_STEPS = 4
_MOST_LISTED = 20
_TYPED_KEYS = {" ": "space", "\n": "enter", "\t": "tab"}


class Pilot:
    """Sends input through real hit-testing and routing, on a manual clock.

    Each method brings style and layout up to date without moving time, and returns whether the UI used the
    input. Only `advance` draws.
    """

    def __init__(self, ui: IGlazier) -> None:
        self.ui = ui
        self._engine = ui.engine
        self._engine.tree.bindings.raises = True
        self._engine.input.pointer.clicks.real_time = lambda: 0.0
        self._position = (0.0, 0.0)
        self._pad = 0
        self._held: set[events.Modifier] = set()
        self._repeating: tuple[str, str, float] | None = None

    def advance(self, seconds: float = 0.0) -> None:
        """Run frames, sixty a second and at least one, until this much time has passed."""
        frames = max(1, ceil(checks.non_negative(seconds) / FRAME - 1e-9))
        self._engine.sync()
        for _ in range(frames):
            # The system, not the UI, repeats the text of a held key.
            if self._repeating is not None and self._engine.clock.now >= self._repeating[2]:
                key, text, due = self._repeating
                self._repeating = (key, text, due + 2 * FRAME)
                self.ui.handle(events.TextInput(text))
            if self.ui.closed:
                return
            self.ui.update(seconds / frames)
            self.ui.draw()

    def find(self, caption: str) -> SleekElement:
        """The element on screen with this text, placeholder or name. Controls and popups come first."""
        engine = self._engine
        engine.tree.bindings.read()
        engine.sync()
        showing = [
            each
            for each in cast(SleekElement, engine.tree.stage.element).walk()
            if engine.tree.is_on_screen(each.__node__)
        ]
        typed = caption.replace(SOFT_HYPHEN, "")
        matches = [each for each in showing if typed in _captions(each)]
        if not matches:
            known = {text: None for each in showing for text in _captions(each) if text}
            hint = did_you_mean(caption, known) or f" It shows {list(known)[:_MOST_LISTED]}."
            raise LookupError(f"Nothing on screen says {caption!r}.{hint}")
        trap = engine.input.commands.trap()

        def rank(element: SleekElement) -> tuple[bool, ...]:
            node = element.__node__
            control = any(wants_focus(each) and not each.overflow for each in node.lineage())
            users = not any(each.kind.above_modals for each in node.lineage())
            return users, trap is not None and node.is_within(trap), control, node.drawing.shown

        return max(matches, key=rank)

    def move(self, target: Target) -> bool:
        """Put the pointer on the middle of a target, or on a point."""
        self._position = self._point(target)
        return self.send(events.PointerMove(*self._position))

    def leave(self) -> bool:
        """Take the pointer out of the window."""
        return self.send(events.PointerLeave())

    def pointer_down(self, target: Target | None = None, button: events.PointerButton = "left") -> bool:
        """Press a button on a target, or where the pointer is."""
        if target is not None:
            self.move(target)
        return self.send(events.PointerDown(*self._position, button, frozenset(self._held)))

    def pointer_up(self, button: events.PointerButton = "left") -> bool:
        """Release a button where the pointer is."""
        return self.send(events.PointerUp(*self._position, button))

    def click(self, target: Target | None = None, button: events.PointerButton = "left") -> bool:
        """Press and release. Clicks on one spot with no time between them are double and triple clicks."""
        used = self.pointer_down(target, button)
        self.pointer_up(button)
        return used

    def drag(self, source: Target, destination: Target) -> bool:
        """Press on one target, move to the other in a few steps, and release."""
        used = self.pointer_down(source)
        self._travel(destination)
        self.pointer_up()
        return used

    def touch(self, target: Target, destination: Target | None = None) -> bool:
        """Tap with a finger, or with a destination swipe there."""
        self._position = self._point(target)
        used = self.send(events.PointerDown(*self._position, touch=True))
        if destination is not None:
            self._travel(destination)
        self.send(events.PointerUp(*self._position, touch=True))
        return used

    def wheel(self, target: Target | None = None, dy: float = 0.0, dx: float = 0.0) -> bool:
        """Turn the wheel by some steps. Positive scrolls down and right."""
        if target is not None:
            self.move(target)
        return self.send(events.Wheel(dx, dy, frozenset(self._held)))

    def key(self, chord: str) -> bool:
        """Press and release a key, with any modifiers, as in "ctrl+a"."""
        used = self.key_down(chord)
        self.key_up(chord)
        return used

    def key_down(self, chord: str) -> bool:
        """Press a key and hold it. One that types a character does so, and repeats as time passes."""
        key, modifiers = _parse(chord)
        self._held |= _modifier_of(key)
        modifiers |= self._held
        used = self.send(events.KeyDown(key, modifiers))
        text = " " if key == "space" else key.upper() if "shift" in modifiers else key
        if len(text) == 1 and modifiers <= {"shift"}:
            self._repeating = (key, text, self._engine.clock.now + DELAY)
            self.send(events.TextInput(text))
        return used

    def key_up(self, chord: str) -> bool:
        """Release a key."""
        key, _ = _parse(chord)
        self._held -= _modifier_of(key)
        if self._repeating is not None and self._repeating[0] == key:
            self._repeating = None
        return self.send(events.KeyUp(key))

    def type(self, text: str) -> bool:
        """Type text, a key at a time. A newline is Enter and a tab is Tab."""
        used = False
        for character in text:
            key = _TYPED_KEYS.get(character, character.lower())
            has_key = character.isascii() and key not in self._engine.input.keyboard.keys.held
            if has_key:
                used |= self.send(events.KeyDown(key, frozenset({"shift"} if character.isupper() else ())))
            if character not in "\n\t":
                used |= self.send(events.TextInput(character))
            if has_key:
                self.send(events.KeyUp(key))
        return used

    def compose(self, text: str) -> bool:
        """Show an IME's unfinished text. `type` commits, and an empty string abandons it."""
        return self.send(events.Composition(text, len(text)))

    def pad(self, button: events.PadButton) -> bool:
        """Press and release a pad button: a direction, "confirm", "cancel" and so on."""
        used = self.pad_down(button)
        self.pad_up(button)
        return used

    def pad_down(self, button: events.PadButton) -> bool:
        """Press a pad button and hold it. A trigger is pulled all the way."""
        return self._press_pad(button, True)

    def pad_up(self, button: events.PadButton) -> bool:
        """Release a pad button."""
        return self._press_pad(button, False)

    def trigger(self, value: float, side: Literal["left", "right"] = "right") -> bool:
        """Hold a trigger this far in, from 0 to 1, until the next call."""
        return self.send(events.Trigger(value, side, self._pad))

    def plug_in(self, kind: events.PadKind = "xbox", pad: int = 0) -> None:
        """Announce a pad, and use it from now on."""
        checks.named("Pilot", "plug_in", checks.one_of(events.PadKind), kind)
        self._pad = pad
        self.send(events.PadAdded(pad, kind))

    def stick(self, x: float, y: float, side: Literal["left", "right"] = "left") -> bool:
        """Hold a stick here, y down, until the next call."""
        return self.send(events.Stick(x, y, side, self._pad))

    def send(self, event: events.Event) -> bool:
        """Send any neutral event."""
        self._engine.tree.bindings.read()
        used = self.ui.handle(event)
        self._engine.input.settle()
        return used

    def _travel(self, destination: Target) -> None:
        (x, y), (far_x, far_y) = self._position, self._point(destination)
        for step in range(1, _DRAG_STEPS + 1):
            self.move((x + (far_x - x) * step / _DRAG_STEPS, y + (far_y - y) * step / _DRAG_STEPS))

    def _press_pad(self, button: events.PadButton, down: bool) -> bool:
        checks.named("Pilot", "pad", checks.one_of(events.PadButton), button)
        if button.endswith("_trigger"):
            return self.trigger(float(down), "left" if button == "left_trigger" else "right")
        return self.send((events.PadDown if down else events.PadUp)(button, self._pad))

    def _point(self, target: Target) -> tuple[float, float]:
        if isinstance(target, str | SleekElement):
            self._engine.input.pointer.clicks.take_next_as_aimed()
        if isinstance(target, str):
            return aim_at(self.find(target).__node__, target)
        if isinstance(target, SleekElement):
            # Its row may be due to be built again, and the player would aim at what takes its place.
            node = self._engine.input.caught_up(target.__node__)
            self._engine.tree.bindings.read()
            if not node.alive:
                raise LookupError(f"{target!r} was destroyed when bindings were read. Find it again.")
            self._engine.lay_out(node)
            return drawn_rect(node).center
        return checks.pair(target)


def _captions(element: SleekElement) -> tuple[str, ...]:
    text = "" if getattr(element, "is_password", False) else getattr(element, "text", "")
    label = side_label(element.__node__)
    beside = "" if label is None else getattr(label.element, "text", "")
    captions = text, getattr(element, "placeholder", ""), element.name, element.accessible_name, beside
    return tuple(each.replace(SOFT_HYPHEN, "") for each in captions if isinstance(each, str))


def _modifier_of(key: str) -> set[events.Modifier]:
    return {
        modifier for modifier in get_args(events.Modifier) if key in (f"left_{modifier}", f"right_{modifier}")
    }


def _parse(chord: str) -> tuple[str, events.Modifiers]:
    *names, key = (
        chord.lower().split("+") if not chord.endswith("+") else [*chord.lower().split("+")[:-2], "+"]
    )
    key = KEY_SPELLINGS.get(key, key)
    if len(key) != 1 and key not in events.NAMED_KEYS:
        raise ValueError(f"There is no key {key!r}.{did_you_mean(key, events.NAMED_KEYS)}")
    for name in names:
        if name not in MODIFIER_SPELLINGS:
            raise ValueError(f"There is no modifier {name!r}.{did_you_mean(name, MODIFIER_SPELLINGS)}")
    return key, cast(events.Modifiers, frozenset(MODIFIER_SPELLINGS[name] for name in names))
