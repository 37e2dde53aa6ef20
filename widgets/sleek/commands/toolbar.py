"""A row of buttons for commands."""

from typing import Unpack

import glazier
from glazier import IGlazier, Row, SleekButton, SleekElement, SleekWrapper
from sleek.commands.command import Command
from sleek.widget import Widget


class ToolButton(SleekWrapper, SleekButton):
    """Shows a command as it is now: its icon, or else its title."""

    def __init__(self, command: Command) -> None:
        super().__init__(command.ui, on_clicked=lambda _: command.run())
        self._command, self.single_line = command, True
        self._shown: object = None
        self.enabled = self._follow

    def _follow(self) -> bool:
        """One binding keeps all of it up to date."""
        command = self._command
        state = command.title, command.checked, command._chords, id(command.icon)
        if state != self._shown:
            self._shown = state
            self._refresh()
        return command.enabled

    def _refresh(self) -> None:
        command = self._command
        title, checked, has_icon = command.title, command.checked, command.icon is not None
        self.configure(icon=command.icon, text="" if has_icon else title)
        self.tooltip = f"{title} ({command.shortcut})" if command.shortcut else title * has_icon
        self.accessible_name, self.accessible_role = title, None if checked is None else "checkbox"
        for name, has in (("picture", has_icon), ("primary", checked), ("ghost", not checked)):
            self.classes.toggle(name, bool(has))
        self.set_state("checked", bool(checked))


class Toolbar(Widget, solid=True):
    """A button for each command, which follows its state. `None` is a line, and elements go in too."""

    def __init__(
        self,
        ui: IGlazier,
        *entries: Command | SleekElement | None,
        **props: Unpack[glazier.props.ElementProps],
    ) -> None:
        super().__init__(ui, **props)
        self.layout, self.accessible_role = Row(align="center", wrap=True), "toolbar"
        for entry in entries:
            if entry is None:
                self.add(ui.create_frame(classes="line"))
            else:
                self.add(ToolButton(entry) if isinstance(entry, Command) else entry)
