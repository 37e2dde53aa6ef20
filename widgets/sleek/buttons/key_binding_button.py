"""Rebinding a control."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, TypeAlias, Unpack

import glazier
from glazier import IGlazier, Property, Signal, SleekButton, SleekWrapper, checks, events
from glazier.types import Timer

Device: TypeAlias = Literal["keyboard", "mouse", "pad"]

_DEVICES: dict[type, Device] = {
    events.KeyDown: "keyboard",
    events.PointerDown: "mouse",
    events.PadDown: "pad",
}
_BUTTONS = {"mouse": checks.one_of(events.PointerButton), "pad": checks.one_of(events.PadButton)}
_CAPTIONS = {"pad_confirm": "Pad A", "pad_cancel": "Pad B"}


class KeyBindingButtonProps(glazier.props.ButtonProps, total=False):
    """The keywords of `KeyBindingButton`."""

    devices: Iterable[Device]
    prompt: str
    placeholder: str
    timeout: float
    on_value_changed: Callable[["KeyBindingButton", str | None], object]


def binding_of(event: events.Event) -> str | None:
    """The name under which a press is bound: "w", "left_shift", "mouse_right", "pad_x". Else `None`."""
    if isinstance(event, events.KeyDown):
        return event.key
    if isinstance(event, events.PointerDown | events.PadDown):
        return f"{_DEVICES[type(event)]}_{event.button}"
    return None


def _check_binding(value: Any) -> str:
    name = "_".join(checks.text(value).lower().split())
    if not name:
        raise ValueError(f'expected a name such as "w", "space" or "mouse_left", or None, not {value!r}')
    device, _, button = name.partition("_")
    if device in _BUTTONS:
        _BUTTONS[device](button)
    return name


def _check_devices(value: Any) -> frozenset[Device]:
    devices = frozenset(map(checks.one_of(Device), [value] if isinstance(value, str) else value))
    if not devices:
        raise ValueError("expected at least one of 'keyboard', 'mouse' and 'pad'")
    return devices


class KeyBindingButton(SleekWrapper, SleekButton):
    """Press it, then press what to bind. Escape gives up; Delete, Backspace or the pad's Y unbinds."""

    value = Property[str | None](None, check=checks.optional(_check_binding), changed="_refresh")
    """What is bound, as `binding_of` names it, or `None`."""
    devices = Property[Iterable[Device]](frozenset(_DEVICES.values()), check=_check_devices)
    """Whose presses can be bound. A press on another gives up."""
    prompt = Property("Press a key…", changed="_refresh")
    """The caption while it listens, when it also matches `:checked`."""
    placeholder = Property("Unbound", changed="_refresh")
    """The caption while nothing is bound."""
    timeout = Property(5.0, check=checks.positive)
    """How many seconds it listens, since a pad has no Escape."""
    on_value_changed = Signal[str | None]()
    """The player bound something else, or unbound it."""

    def __init__(
        self, ui: IGlazier, value: str | None = None, **props: Unpack[KeyBindingButtonProps]
    ) -> None:
        super().__init__(ui, **props)
        self._wait: Timer | None = None
        self.value = value
        self._refresh()

    @property
    def listening(self) -> bool:
        """Whether the next press is bound."""
        return self._wait is not None

    def activate(self) -> None:
        if self.ui.focused is not self:
            self.focus()
        if not self.destroyed:
            self._listen(True)
            super().activate()

    def handle_captured(self, event: events.Event) -> None:
        self._listen(False)
        if (
            type(event) in _DEVICES
            and _DEVICES[type(event)] in self.devices
            and binding_of(event) != "escape"
        ):
            self._bind(binding_of(event))

    def handle_key(self, event: events.KeyDown) -> bool:
        return self._bind(None) if event.key in ("delete", "backspace") else super().handle_key(event)

    def handle_pad(self, event: events.PadDown) -> bool:
        return self._bind(None) if event.button == "y" else super().handle_pad(event)

    def handle_focus(self, focused: bool) -> None:
        self._listen(False)

    def teardown(self) -> None:
        self._listen(False)

    def _bind(self, binding: str | None) -> bool:
        before, self.value = self.value, binding
        if self.value != before:
            self.on_value_changed.emit(self.value)
        return True

    def _listen(self, listening: bool) -> None:
        if self._wait is not None:
            self._wait.cancel()
        self._wait = self.ui.call_later(self.timeout, lambda: self._listen(False)) if listening else None
        self.captures_input = listening
        self.set_state("checked", listening)
        self._refresh()

    def _refresh(self) -> None:
        name = self.value
        self.classes.toggle("unbound", name is None)
        if self.listening:
            self.text = self.prompt
        elif name is None:
            self.text = self.placeholder
        else:
            self.text = _CAPTIONS.get(name) or name.replace("_", " ").title().strip() or name
        self.accessible_value = self.text
