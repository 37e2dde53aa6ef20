"""`ui.input_prompts`: what `<input=name>` stands for on the device in the player's hands."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, get_args

from glazier import checks
from glazier.errors import did_you_mean
from glazier.events import NAMED_KEYS, Direction, PadButton, PointerButton
from glazier.input.faces import UNBOUND, caption_of, face_of
from glazier.input.glyphs import Face, InputArt
from glazier.input.spellings import KEY_SPELLINGS, MODIFIER_SPELLINGS
from glazier.localisation.marked import Marked

if TYPE_CHECKING:
    from glazier.core.style import Style
    from glazier.input.router import Router
    from glazier.localisation.locale import Locale
    from glazier.text.typesetter import Typesetter

_PAD_INPUTS = (
    *get_args(PadButton),
    *(f"{side}_stick_{direction}" for side in ("left", "right") for direction in get_args(Direction)),
)
_BUTTONS = frozenset((
    *(f"pad_{name}" for name in _PAD_INPUTS),
    *(f"mouse_{name}" for name in get_args(PointerButton)),
    *(f"wheel_{name}" for name in get_args(Direction)),
))  # fmt: skip
_BUILT_IN = {
    "confirm": ("enter", "pad_confirm"),
    "cancel": ("escape", "pad_cancel"),
    "navigate": ("arrows", "pad_directions"),
}


def check_binding(value: Any) -> str:
    """The name under which an input is bound, whatever its case and spaces: "w", "pad_right_trigger"."""
    name = "_".join(checks.text(value).lower().split())
    name = KEY_SPELLINGS.get(name, name)
    if not name:
        raise ValueError(f'expected a name such as "w", "space" or "mouse_left", not {value!r}')
    if name.partition("+")[0].strip("_") in MODIFIER_SPELLINGS:
        raise ValueError(f"a binding is one input, not a chord such as {value!r}")
    if name in _PAD_INPUTS and len(name) > 1 and name not in NAMED_KEYS:
        return f"pad_{name}"
    if name.startswith(("pad_", "mouse_", "wheel_")) and name not in _BUTTONS:
        raise ValueError(f"there is no input {name!r}.{did_you_mean(name, _BUTTONS)}")
    return name


class InputPrompts:
    """The actions that `<input=name>` knows, and the names of inputs in words. An `InputMap` adds its own."""

    check_binding = staticmethod(check_binding)

    def __init__(self, router: Router, typesetter: Typesetter, locale: Locale) -> None:
        self._router, self._typesetter, self._locale = router, typesetter, locale
        self._actions: dict[str, tuple[str, ...]] = dict(_BUILT_IN)
        self._shown_for = self._manner()
        typesetter.input_art = self._art
        router.devices.before_change = self._follow_device

    def set_action(self, name: str, bindings: Iterable[str] | None) -> None:
        """Have `<input=name>` show the first of these that is on the active device. `None` undoes it."""
        key = checks.named("input_prompts", "name", checks.text, name).strip().lower()
        if bindings is not None:
            self._actions[key] = tuple(
                map(check_binding, [bindings] if isinstance(bindings, str) else bindings)
            )
        elif key in _BUILT_IN:
            self._actions[key] = _BUILT_IN[key]
        else:
            self._actions.pop(key, None)
        self._router.keyboard.game_binds_tab = any("tab" in each for each in self._actions.values())
        self._typesetter.inputs_changed()

    def knows(self, name: str) -> bool:
        """Whether `<input=name>` is a glyph, and not left as text."""
        return self._art(name) is not None

    def caption(self, binding: str) -> str:
        """An input in words, in the player's language: "Left Shift", "Pad A", "Pad Cross"."""
        return caption_of(binding, self._router.devices.pad_kind, self._translate)

    def _art(self, name: str) -> InputArt | None:
        name = name.strip().lower()
        if name in self._actions:
            bindings, on_pad = self._actions[name], self._manner()[0]
            ranked = sorted(bindings, key=lambda each: each.startswith("pad_") != on_pad)
            if not ranked:
                return self._drawn(self._translate(UNBOUND), Face("disc", "?"))
            binding = ranked[0]
        else:
            try:
                binding = check_binding(name.removeprefix("key:"))
            except ValueError:
                return None
            if not (len(binding) == 1 or binding in NAMED_KEYS | _BUTTONS or name.startswith("key:")):
                return None
        face = face_of(binding, self._router.devices.pad_kind, self._translate)
        return self._drawn(self.caption(binding), face)

    def _drawn(self, spoken: str, face: Face) -> InputArt:
        return InputArt(spoken, face, self._typesetter, self._screen_style)

    def _screen_style(self) -> Style:
        return self._router.window.style

    def _translate(self, message: str, **fields: str) -> str:
        return Marked(self._locale, message, None, "key", fields)()

    def _manner(self) -> tuple[bool, str]:
        devices = self._router.devices
        return devices.active == "pad", devices.pad_kind

    def _follow_device(self) -> None:
        """Going between keys and mouse, as a player does all the time, changes no glyph."""
        if self._manner() != self._shown_for:
            self._shown_for = self._manner()
            self._typesetter.inputs_changed()
