"""Rebinding a control."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Self, Unpack, get_args

import glazier
from glazier import IGlazier, Property, Signal, SleekButton, checks, events
from glazier.types import Bindable
from sleek.pads.input_glyph import glyph_tag
from sleek.pads.inputs import Device, binding_of, check_binding, device_of
from sleek.widget import Widget


class KeyBindingButtonProps(glazier.props.ButtonProps, total=False):
    """The keywords of `KeyBindingButton`."""

    devices: Iterable[Device]
    prompt: Bindable[str]
    placeholder: Bindable[str]
    timeout: Bindable[float]
    shows_glyph: Bindable[bool]
    on_value_changed: Callable[["KeyBindingButton", str | None], object]


def _check_devices(value: Any) -> frozenset[Device]:
    devices = frozenset(map(checks.one_of(Device), [value] if isinstance(value, str) else value))
    if not devices:
        raise ValueError("expected at least one of 'keyboard', 'mouse' and 'pad'")
    return devices


class _Wait:
    """Its time runs on when another button takes it over."""

    def __init__(self, listener: "KeyBindingButton") -> None:
        self.listener = listener
        self.timer = listener.ui.call_later(listener.timeout, self._end)

    def _end(self) -> None:
        if not self.listener.destroyed:
            self.listener._listen(False)


class KeyBindingButton(Widget, SleekButton):
    """Press it, then press what to bind. Escape gives up; Delete, Backspace or the pad's Y unbinds."""

    value = Property[str | None](None, check=checks.optional(check_binding), changed="_refresh")
    """What is bound, as `binding_of` names it, or `None`."""
    devices = Property[Iterable[Device]](frozenset(get_args(Device)), check=_check_devices)
    """Whose presses can be bound. A press on another gives up."""
    prompt = Property("Press a key…", changed="_refresh")
    """The caption while it listens, when it also matches `:checked`."""
    placeholder = Property("Unbound", changed="_refresh")
    """The caption while nothing is bound."""
    shows_glyph = Property(False, changed="_refresh")
    """Whether it shows the picture of what is bound, in place of its name."""
    timeout = Property(5.0, check=checks.positive)
    """How many seconds it listens, since a pad has no Escape."""
    on_value_changed = Signal[str | None]()
    """The player bound something else, or unbound it."""

    def __init__(
        self, ui: IGlazier, value: Bindable[str | None] = None, **props: Unpack[KeyBindingButtonProps]
    ) -> None:
        super().__init__(ui, **props)
        self._wait: _Wait | None = None
        self.single_line = True
        self.prompt, self.placeholder = ui.tr("Press a key…"), ui.tr("Unbound")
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

    def take_input_from(self, old: Self) -> None:
        wait, old._wait = old._wait, None
        super().take_input_from(old)
        if wait is not None and not self.destroyed:
            self._wait, wait.listener = wait, self
            self._show_listening()

    def handle_captured(self, event: events.Event) -> None:
        self._listen(False)
        binding = binding_of(event)
        if binding is not None and binding != "escape" and device_of(binding) in self.devices:
            self._bind(binding)

    def handle_key(self, event: events.KeyDown) -> bool:
        return self._bind(None) if event.key in ("delete", "backspace") else super().handle_key(event)

    def handle_pad(self, event: events.PadDown) -> bool:
        return self._bind(None) if event.button == "y" else super().handle_pad(event)

    def handle_focus(self, focused: bool) -> None:
        self._listen(False)

    def handle_input_cancelled(self) -> None:
        self._listen(False)

    def teardown(self) -> None:
        self._listen(False)

    def _bind(self, binding: str | None) -> bool:
        if binding != self.value:
            self.value = binding
            self.on_value_changed.emit(self.value)
        return True

    def _listen(self, listening: bool) -> None:
        if self._wait is not None:
            self._wait.timer.cancel()
        self._wait = _Wait(self) if listening else None
        self._show_listening()

    def _show_listening(self) -> None:
        self.captures_input = self.listening
        self.set_state("checked", self.listening)
        self._refresh()

    def _refresh(self) -> None:
        name = self.value
        self.classes.toggle("unbound", name is None)
        self.allow_rich_text = self.shows_glyph and name is not None and not self.listening
        if name is None or self.listening:
            self.text = self.accessible_value = self.prompt if self.listening else self.placeholder
        else:  # a function, since the name follows the language and the make of pad
            caption = self.accessible_value = partial(self.ui.input_prompts.caption, name)
            self.text = glyph_tag(f"key:{name}") if self.shows_glyph else caption
