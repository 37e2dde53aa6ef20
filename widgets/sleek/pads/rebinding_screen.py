"""The options page on which a player changes an `InputMap`."""

from collections.abc import Iterable
from typing import Unpack

import glazier
from glazier import Column, IGlazier, Row, SleekElement, checks
from sleek.buttons.confirm_button import ConfirmButton
from sleek.buttons.key_binding_button import KeyBindingButton
from sleek.captions import unbroken
from sleek.pads.input_map import InputMap
from sleek.pads.inputs import Device, device_of
from sleek.widget import Widget

_PAD: tuple[Device, ...] = ("pad",)
_KEYS: tuple[Device, ...] = ("keyboard", "mouse")


class RebindingScreen(Widget):
    """A row for each action, with buttons for keys and for the pad. An input that is taken is swapped.

    It has `keys` and `pads` columns of each kind, and more if an action has more inputs.
    """

    def __init__(
        self,
        ui: IGlazier,
        controls: InputMap,
        *,
        keys: int = 1,
        pads: int = 1,
        **props: Unpack[glazier.props.ElementProps],
    ) -> None:
        super().__init__(ui, **props)
        if not isinstance(controls, InputMap):
            raise TypeError(f"RebindingScreen takes an InputMap, not {controls!r}.")
        self._controls = controls
        self._cells: list[tuple[KeyBindingButton, str, bool, int]] = []
        """Each button with its action, whether it is for the pad, and which of those inputs it shows."""
        columns = self._columns(False, keys) + self._columns(True, pads)
        self.configure(layout=Column(), accessible_role="group")
        headings = [
            ui.create_label("" if index else ui.tr("Pad") if on_pad else ui.tr("Keyboard"), classes="cell")
            for on_pad, index in columns
        ]
        self.add(self._line(ui.create_frame(grow=1), headings, "headings"))
        view = self.add(ui.create_scroll_view(layout=Column(), axes="vertical", grow=1))
        for group in dict.fromkeys(map(controls.group, controls.actions)):
            if group is not None:
                heading = ui.tr(group) if isinstance(group, str) else group
                view.add(ui.create_label(heading, classes="group", accessible_role="heading"))
            view.extend(
                self._row(each, columns) for each in controls.actions if controls.group(each) == group
            )
        self._notice = ui.create_label(classes="notice", accessible_role="status", grow=1, min_size=(0, None))
        reset = ConfirmButton(ui, ui.tr("Reset all"), on_clicked=lambda _: controls.reset())
        self.add(self._line(self._notice, [reset], "footer"))
        controls.on_changed.connect(self._refresh)
        self._refresh()

    def teardown(self) -> None:
        self._controls.on_changed.disconnect(self._refresh)

    def _columns(self, on_pad: bool, least: int) -> list[tuple[bool, int]]:
        if checks.named("RebindingScreen", "pads" if on_pad else "keys", checks.integer, least) <= 0:
            return []
        most = max((len(self._inputs(action, on_pad)) for action in self._controls.actions), default=0)
        return [(on_pad, index) for index in range(max(least, most))]

    def _inputs(self, action: str, on_pad: bool) -> list[str]:
        return [each for each in self._controls.bindings(action) if (device_of(each) == "pad") == on_pad]

    def _line(self, first: SleekElement, cells: Iterable[SleekElement], classes: str) -> SleekElement:
        return self.ui.create_frame(first, *cells, layout=Row(align="center"), classes=classes)

    def _row(self, action: str, columns: list[tuple[bool, int]]) -> SleekElement:
        caption, buttons = self._controls.caption(action), []
        for on_pad, index in columns:
            button = KeyBindingButton(self.ui, devices=_PAD if on_pad else _KEYS, shows_glyph=True)
            button.configure(
                classes="cell", placeholder="–", prompt=self.ui.tr("Press…"), accessible_name=caption
            )
            button.name = f"{action}-{'pad' if on_pad else 'key'}{index + 1}"
            button.on_value_changed.connect(self._rebind)
            self._cells.append((button, action, on_pad, index))
            buttons.append(button)
        return self._line(self.ui.create_label(caption, grow=1, classes="action"), buttons, "row")

    def _rebind(self, button: KeyBindingButton, binding: str | None) -> None:
        controls = self._controls
        _, action, on_pad, index = next(cell for cell in self._cells if cell[0] is button)
        old = next(iter(self._inputs(action, on_pad)[index:]), None)
        rivals = controls.rebind(action, old, binding)
        if self.destroyed:
            return
        self._refresh()
        if rivals:
            rival, tr = unbroken(controls.caption(rivals[0])), self.ui.tr
            self._notice.text = (
                tr("Taken from {action}.", action=rival)
                if old is None
                else tr("{action} is now {input}.", action=rival, input=self.ui.input_prompts.caption(old))
            )

    def _refresh(self) -> None:
        conflicts = self._controls.conflicts()
        for button, action, on_pad, index in self._cells:
            button.value = binding = next(iter(self._inputs(action, on_pad)[index:]), None)
            button.set_state("invalid", action in conflicts.get(binding or "", ()))
        self._notice.text = self.ui.tr("Some inputs do two things.") if conflicts else ""
