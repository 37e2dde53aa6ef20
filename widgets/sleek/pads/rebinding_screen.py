"""The options page on which a player changes an `InputMap`."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import floor
from typing import Unpack

import glazier
from glazier import Column, IGlazier, Row, SleekElement, SleekLabel, checks
from glazier.types import Cell, LayoutChildren
from sleek.buttons.confirm_button import ConfirmButton
from sleek.buttons.key_binding_button import KeyBindingButton
from sleek.captions import unbroken
from sleek.pads.input_map import InputMap
from sleek.pads.inputs import Device, device_of
from sleek.widget import Widget

_PAD: tuple[Device, ...] = ("pad",)
_KEYS: tuple[Device, ...] = ("keyboard", "mouse")
_NARROWEST_CELL = 0.55
"""As a share of its own width."""


@dataclass(frozen=True, kw_only=True, eq=False)
class _NameFirst(Row):
    """Where the longest name would be cut short, the cells of every line give it some of their width."""

    names: list[SleekLabel]

    def arrange(self, children: LayoutChildren, width: float, height: float) -> Iterable[Cell]:
        first, *cells = super().arrange(children, width, height)
        longest = max(self.names, key=lambda name: len(name.text), default=None)
        if longest is None or not cells:
            return first, *cells
        gap, across = children.gap[0], cells[0][2]
        room = (width - children.size_of(longest)[0]) / len(cells) - gap
        across = floor(min(max(room, across * _NARROWEST_CELL), across))
        start = max(width - len(cells) * (across + gap), 0.0)
        placed = [
            (start + gap + at * (across + gap), y, across, down) for at, (_, y, _, down) in enumerate(cells)
        ]
        return (0.0, first[1], start, first[3]), *placed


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
        self._layout = _NameFirst(names=[], align="center")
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
        self.add(ui.create_frame(self._notice, reset, layout=Row(align="center"), classes="footer"))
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
        return self.ui.create_frame(first, *cells, layout=self._layout, classes=classes)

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
        self._layout.names.append(name := self.ui.create_label(caption, grow=1, classes="action"))
        return self._line(name, buttons, "row")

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
