"""Menus that are made of commands."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeAlias, Unpack

import glazier
from glazier import IGlazier, Pressable, Row, SleekElement, SleekWrapper, checks, events
from sleek.ancestry import is_showing
from sleek.captions import Caption, check_caption, name_of
from sleek.commands.command import Command
from sleek.containers.context_menu import ContextMenu, MenuItem, Separator
from sleek.lists.collation import fold
from sleek.shortcuts import add_shortcuts
from sleek.widget import Widget

MenuEntry: TypeAlias = "Command | Mapping[Any, MenuEntries] | None"
"""`None` is a separator, and a mapping gives titles and their submenus."""
MenuEntries: TypeAlias = "Sequence[MenuEntry] | Callable[[], Iterable[MenuEntry]]"
"""A function is called each time that the menu opens, as for recent files."""


def _checked_entries(entries: MenuEntries) -> list[MenuEntry]:
    given = entries() if callable(entries) else entries
    if isinstance(given, str | Mapping) or not isinstance(given, Iterable):
        raise TypeError(f"A menu is a list of commands, not {given!r}.")
    listed = list(given)
    for entry in listed:
        if not isinstance(entry, Command | Mapping | None):
            raise TypeError(f'A menu holds commands, None for a line, and {{"Title": [...]}}, not {entry!r}.')
    return listed


def _fixed_commands(entries: MenuEntries) -> Iterator[Command]:
    for entry in () if callable(entries) else _checked_entries(entries):
        if isinstance(entry, Command):
            yield entry
        for inner in entry.values() if isinstance(entry, Mapping) else ():
            yield from _fixed_commands(inner)


class CommandMenu(ContextMenu):
    """A `ContextMenu` of commands, which shows them as they are each time that it opens."""

    def __init__(self, ui: IGlazier, entries: MenuEntries, **props: Unpack[glazier.props.BoxProps]) -> None:
        super().__init__(ui, **props)
        self._entries = entries
        self._commands_inside = list(_fixed_commands(entries))

    def _fill(self) -> None:
        entries = _checked_entries(self._entries)
        self.destroy_children()
        for entry in entries:
            self.extend(self._rows_for(entry))
        if not entries:
            self.add(MenuItem(self.ui, self.ui.tr("Empty"), enabled=False))

    def _rows_for(self, entry: MenuEntry) -> list[SleekElement]:
        ui = self.ui
        if entry is None:
            return [Separator(ui)]
        if not isinstance(entry, Command):
            return [MenuItem(ui, title, submenu=CommandMenu(ui, inner)) for title, inner in entry.items()]
        item = MenuItem(ui, entry.title, icon=entry.icon, shortcut=entry.shortcut, enabled=entry.enabled)
        return [item.configure(checked=entry.checked, on_clicked=lambda _: entry.run())]


class _BarMenu(CommandMenu):
    def __init__(self, title: MenuTitle, entries: MenuEntries) -> None:
        super().__init__(title.ui, entries)
        self._title = title

    def handle_direction(self, direction: events.Direction) -> bool:
        if direction not in ("left", "right"):
            return super().handle_direction(direction)
        titles = self._title.bar._titles
        titles[(titles.index(self._title) + (1 if direction == "right" else -1)) % len(titles)].activate()
        return True


class MenuTitle(SleekWrapper, Pressable):
    """Opens one menu of a `MenuBar`."""

    def __init__(self, bar: MenuBar, title: Caption, entries: MenuEntries) -> None:
        super().__init__(bar.ui, layout=Row(align="center"), accessible_role="menuitem")
        self.bar, self.title = bar, checks.named("MenuBar", "title", check_caption, title)
        self.add(bar.ui.create_label(title, single_line=True))
        self.menu = _BarMenu(self, entries)
        self.menu._areas.add(self)
        for command in self.menu._commands_inside:
            command.menu = command.menu or title
        self.menu.watch("is_open", lambda _, is_open: self._mark(is_open))
        self.on_hover_changed.connect(self._hovered)
        self._mark(False)

    def activate(self) -> None:
        if not self.menu.is_open:
            for other in self.bar._titles:
                other.menu.close()
            _ = self.ui.focused  # so that focus goes back to where it was before this menu notes that place
            if not self.destroyed:
                self.menu.open(self)

    def handle_direction(self, direction: events.Direction) -> bool:
        if direction == "down":
            self.activate()
        return direction == "down"

    def teardown(self) -> None:
        self.menu.destroy()

    def _mark(self, is_open: bool) -> None:
        self.accessible_expanded = is_open
        self.classes.toggle("open", is_open)

    def _hovered(self, _: SleekElement, over: bool) -> None:
        if over and any(other.menu.is_open for other in self.bar._titles):
            self.activate()


class MenuBar(Widget, solid=True):
    """A row of menus. F10 opens the first, and Alt with a title's first letter opens that one."""

    def __init__(
        self, ui: IGlazier, menus: Mapping[Any, MenuEntries], **props: Unpack[glazier.props.ElementProps]
    ) -> None:
        super().__init__(ui, **props)
        if not isinstance(menus, Mapping):
            raise TypeError(
                f'MenuBar takes titles and their commands, as in {{"File": [save]}}, not {menus!r}.'
            )
        self.layout, self.accessible_role = Row(wrap=True), "menubar"
        self._titles = [self.add(MenuTitle(self, title, entries)) for title, entries in menus.items()]
        add_shortcuts(self, self._open_by_key, first=False)

    def open(self, title: Caption) -> None:
        """Open the menu with this title."""
        title, titles = name_of(title), {name_of(each.title): each for each in self._titles}
        if title not in titles:
            raise ValueError(f"There is no menu {title!r}.{glazier.did_you_mean(title, titles)}")
        titles[title].activate()

    def _open_by_key(self, event: events.KeyDown) -> bool:
        # Option and a letter types a character on macOS.
        by_letter = event.modifiers == {"alt"} and sys.platform != "darwin"
        titles = self._titles if is_showing(self) and self.enabled else []
        shown = [(fold(str(each.title))[:1], each) for each in titles]
        # Keys are named in Latin letters, so a title in another script answers to its untranslated one.
        written = [(fold(name_of(each.title))[:1], each) for letter, each in shown if not letter.isascii()]
        for letter, each in shown + written:
            if event == events.KeyDown("f10") or (by_letter and letter == fold(event.key)):
                each.activate()
                return True
        return False
