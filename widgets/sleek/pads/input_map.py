"""A game's actions, and the inputs that the player has bound to them."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import glazier
from glazier import AssetError, IGlazier, checks, events
from glazier.types import Bindable, Handlers, Timer
from sleek.captions import Caption
from sleek.pads.held import HeldInputs
from sleek.pads.inputs import binding_of, check_binding

_VERSION = 1
_OTHER_NAMES = re.compile(r".|(pad|mouse|wheel)_.+|(f|key_)\d+|(num|scroll)_lock")
MAX_SAVED_LENGTH = 1_000_000


class InputMap:
    """Named actions with default bindings. It hears what the UI leaves to the game, so menus fire none.

    `captions` are what a rebinding screen calls the actions. `groups` gives it headings, and actions in
    different groups, such as walking and driving, may share an input.
    """

    def __init__(
        self,
        ui: IGlazier,
        defaults: Mapping[str, str | Iterable[str]],
        *,
        captions: Mapping[str, Bindable[str]] | None = None,
        groups: Mapping[Any, Iterable[str]] | None = None,
    ) -> None:
        self.on_pressed: Handlers[str] = Handlers(None)
        """Handlers get an action when it goes down."""
        self.on_released: Handlers[str] = Handlers(None)
        """Handlers get an action when the last of its inputs is let go."""
        self.on_changed: Handlers[()] = Handlers(None)
        """Called after any change of the bindings, which is when to save."""
        self._ui = ui
        self._defaults = {checks.text(action): _default(action, each) for action, each in defaults.items()}
        self._bindings = dict(self._defaults)
        self._unknown: dict[str, object] = {}
        """Saved actions that this game does not have, such as a mod's. They are saved again as they were."""
        self._captions = {self._known(action): each for action, each in (captions or {}).items()}
        self._groups = {
            self._known(each): name for name, actions in (groups or {}).items() for each in actions
        }
        self._held = HeldInputs()
        self._down: set[str] = set()
        self._wheel_timers: dict[str, Timer] = {}
        ui.on_unused_input.connect(self._hear)
        self._publish()

    @property
    def actions(self) -> tuple[str, ...]:
        """Their names, in the order of the defaults."""
        return tuple(self._defaults)

    def is_down(self, action: str) -> bool:
        """Whether any of its inputs is held. A step of the wheel counts as held for a frame."""
        return self._known(action) in self._down

    def strength(self, action: str) -> float:
        """From 0 to 1: how far its trigger or stick is pushed, and 1 for a key or a button."""
        return self._held.strength(self.bindings(action))

    def axis(self, negative: str, positive: str) -> float:
        """From -1 to 1, between two opposite actions."""
        return self.strength(positive) - self.strength(negative)

    def bindings(self, action: str) -> tuple[str, ...]:
        """Its inputs, as `binding_of` names them."""
        return self._bindings[self._known(action)]

    def actions_for(self, event: object) -> tuple[str, ...]:
        """The actions that are bound to an input's name, or to what a neutral or pygame event presses."""
        binding = check_binding(event) if isinstance(event, str) else binding_of(event)
        return tuple(action for action, bindings in self._bindings.items() if binding in bindings)

    def caption(self, action: str) -> Bindable[str]:
        """What the player is told that it is called."""
        return self._captions.get(self._known(action)) or self._ui.tr(action.replace("_", " ").capitalize())

    def group(self, action: str) -> Caption | None:
        """The heading that it is under."""
        return self._groups.get(self._known(action))

    def bind(self, action: str, bindings: str | Iterable[str]) -> None:
        """Replace all of an action's inputs. Other actions keep theirs, even where that is a conflict."""
        self._change({self._known(action): _checked(action, bindings)})

    def rebind(self, action: str, old: str | None, new: str | None) -> tuple[str, ...]:
        """Put one input in place of another, as a player does. `None` for `old` adds, and for `new` unbinds.

        Actions that would conflict get the old input in exchange, and are returned.
        """
        old, new = (None if each is None else check_binding(each) for each in (old, new))
        rivals = () if new in (None, old) else self._rivals(self._known(action), str(new))
        changed = {rival: _swapped(self._bindings[rival], new, old) for rival in rivals}
        self._change(changed | {action: _swapped(self.bindings(action), old, new)})
        return rivals

    def conflicts(self) -> dict[str, tuple[str, ...]]:
        """Each input that fires several actions, with them. Sharing that is in the defaults is none."""
        found: dict[str, tuple[str, ...]] = {}
        for action, bindings in self._bindings.items():
            for binding in bindings:
                if self._rivals(action, binding):
                    found[binding] = (*found.get(binding, ()), action)
        return found

    def reset(self, action: str | None = None) -> None:
        """Give one action its defaults back, or all of them."""
        self._change(self._defaults if action is None else {action: self._defaults[self._known(action)]})

    def to_json(self) -> str:
        """The bindings, with the version of their format."""
        return json.dumps({"version": _VERSION, "bindings": self._unknown | self._bindings}, indent=2) + "\n"

    def load_json(self, text: str | bytes, source: str = "The input map") -> None:
        """Take what `to_json` gave. Missing actions get their defaults. An `AssetError` changes nothing."""
        if len(text) > MAX_SAVED_LENGTH:
            raise glazier.LimitError(f"{source} is longer than {MAX_SAVED_LENGTH:,} characters.")
        try:
            saved = _read(json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text))
            names = {action.strip().casefold(): action for action in self._defaults}
            saved = {
                key if key in self._defaults else names.get(key.strip().casefold(), key): each
                for key, each in saved.items()
            }
            known = {action: _checked(action, saved[action]) for action in self._defaults if action in saved}
        except (TypeError, ValueError, RecursionError) as error:
            raise AssetError(f"{source} cannot be read: {error}") from error
        self._unknown = {action: each for action, each in saved.items() if action not in known}
        self._change(self._defaults | known)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a file, and any folders on the way. A failure leaves the old file whole."""
        file = Path(path).resolve()
        file.parent.mkdir(parents=True, exist_ok=True)
        unfinished = file.with_name(f"{file.name}.{os.getpid()}.tmp")
        try:
            unfinished.write_text(self.to_json(), "utf-8")
            unfinished.replace(file)
        finally:
            unfinished.unlink(missing_ok=True)

    def load(self, path: str | os.PathLike[str]) -> bool:
        """Read a file, and return whether there was one, as there is not on a game's first run."""
        try:
            with Path(path).open("rb") as file:
                data = file.read(MAX_SAVED_LENGTH + 1)
        except FileNotFoundError:
            return False
        self.load_json(data, os.fspath(path))
        return True

    def close(self) -> None:
        """Stop listening, release what is down, and take its actions away from `<input=...>`."""
        self._ui.on_unused_input.disconnect(self._hear)
        for action in self._defaults:
            self._ui.input_prompts.set_action(action, None)
        self._hear(events.FocusLost())

    def _known(self, action: str) -> str:
        if action not in self._defaults:
            raise LookupError(
                f"There is no action {action!r}.{glazier.did_you_mean(str(action), self._defaults)}"
            )
        return action

    def _rivals(self, action: str, binding: str) -> tuple[str, ...]:
        def is_rival(other: str) -> bool:
            groups = {self._groups.get(action), self._groups.get(other)} - {None}
            by_design = binding in self._defaults[action] and binding in self._defaults[other]
            return other != action and len(groups) < 2 and not by_design

        return tuple(filter(is_rival, self.actions_for(binding)))

    def _change(self, changed: Mapping[str, tuple[str, ...]]) -> None:
        if any(self._bindings[action] != bindings for action, bindings in changed.items()):
            self._bindings.update(changed)
            self._publish()
            self._tell()
            self.on_changed.call()

    def _publish(self) -> None:
        for action, bindings in self._bindings.items():
            self._ui.input_prompts.set_action(action, bindings)

    def _hear(self, event: events.Event) -> None:
        if isinstance(event, events.PointerMove):
            return
        if isinstance(event, events.Wheel) and (step := binding_of(event)):
            self._end_wheel_step(step)  # so that each of several steps in one frame is a press
            # Two updates, since a game may poll either before or after it updates the UI.
            self._wheel_timers[step] = self._ui.call_later(0, partial(self._end_wheel_step, step, later=True))
        self._held.follow(event)
        self._tell()

    def _end_wheel_step(self, step: str, later: bool = False) -> None:
        if step in self._wheel_timers:
            self._wheel_timers.pop(step).cancel()
        if later:
            self._wheel_timers[step] = self._ui.call_later(0, partial(self._end_wheel_step, step))
        else:
            self._held.set(step, 0.0)
            self._tell()

    def _tell(self) -> None:
        held, before = self._held.down, self._down
        now = self._down = {action for action, each in self._bindings.items() if not held.isdisjoint(each)}
        if now != before:
            for handlers, actions in ((self.on_released, before - now), (self.on_pressed, now - before)):
                for action in filter(actions.__contains__, self._defaults):
                    handlers.call(action)


def _checked(action: str, bindings: object) -> tuple[str, ...]:
    names = [bindings] if isinstance(bindings, str) else bindings
    if not isinstance(names, Iterable) or isinstance(names, Mapping):
        raise TypeError(f'{action!r}: expected inputs such as ["space", "pad_confirm"], not {bindings!r}')
    return tuple(dict.fromkeys(checks.named("InputMap", action, check_binding, each) for each in names))


def _default(action: str, bindings: object) -> tuple[str, ...]:
    """A player may bind a key of any name, but in the program's own list an unknown one is a slip."""
    names = _checked(action, bindings)
    for name in names:
        if name not in events.NAMED_KEYS and not _OTHER_NAMES.fullmatch(name):
            hint = glazier.did_you_mean(name, events.NAMED_KEYS)
            raise ValueError(f"InputMap.{action}: there is no key {name!r}.{hint}")
    return names


def _swapped(bindings: tuple[str, ...], old: str | None, new: str | None) -> tuple[str, ...]:
    if old in bindings:  # if it has both already, they change places
        names = [new if each == old else old if each == new else each for each in bindings]
    else:
        names = [*bindings, new]
    return tuple(dict.fromkeys(each for each in names if each is not None))


def _read(saved: object) -> dict[str, object]:
    if not (isinstance(saved, dict) and isinstance(saved.get("bindings"), dict) and "version" in saved):
        raise ValueError('expected an object with "version" and "bindings"')
    if saved["version"] not in (_VERSION, str(_VERSION)):
        raise ValueError(f"its version is {saved['version']!r}, and this Glazier reads version {_VERSION}")
    return dict(saved["bindings"])
