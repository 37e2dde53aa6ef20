"""Finding a command by typing a part of its name."""

from collections.abc import Callable, Iterable
from typing import Self, Unpack

import glazier
from glazier import Column, IGlazier, SleekBox, events
from sleek import icons
from sleek.commands.command import Command, Registry
from sleek.lists.collation import fold
from sleek.lists.recycler import ListRow
from sleek.lists.row_gauge import RowGauge
from sleek.lists.virtual_list import VirtualList
from sleek.widget import Widget

_WIDTH, _MARGIN = 520.0, 12.0
_MOST_ROWS = 10
_STEPS = {"up": -1, "down": 1, "page_up": -_MOST_ROWS, "page_down": _MOST_ROWS}


def _distance(word: str, text: str) -> int | None:
    """How poorly a word fits: the start, the start of a word, initials, any part, or letters in order."""
    words, letters = text.split(), iter(text)
    fits = (
        text.startswith(word),
        any(each.startswith(word) for each in words),
        word in "".join(each[0] for each in words),
        word in text,
        all(letter in letters for letter in word),
    )
    return fits.index(True) if any(fits) else None


def matching(commands: Iterable[Command], query: str) -> list[Command]:
    """Those that fit every word, best first, and otherwise in the order given."""
    words, ranked = fold(query).split(), {}
    for command in commands:
        text = fold(f"{command.title} {command.menu}")
        distances = [_distance(word, text) for word in words]
        if None not in distances:
            ranked[command] = sum(filter(None, distances))
    return sorted(ranked, key=ranked.__getitem__)


class CommandPalette(Widget, SleekBox):
    """A search over the enabled commands: those given, or all. It is destroyed when it closes."""

    def __init__(
        self, ui: IGlazier, commands: Iterable[Command] | None = None, **props: Unpack[glazier.props.BoxProps]
    ) -> None:
        super().__init__(ui, **props)
        self.configure(layout=Column(), classes="raised", modal=True, accessible_name=ui.tr("Commands"))
        self._registry = Registry.of(ui)
        recency = {command: place for place, command in enumerate(self._registry.recent, 1)}
        offered = self._registry.commands if commands is None else commands
        self._commands = sorted((each for each in offered if each.enabled), key=lambda c: -recency.get(c, 0))
        self._query = self.add(ui.create_string_field(placeholder=ui.tr("Type a command"), max_length=200))
        self._query.on_text_changed.connect(lambda *_: self._search())
        self._query.on_text_submitted.connect(lambda *_: self._list.activate())
        self._list: VirtualList[Command] = self.add(VirtualList(ui, build_row=self._build_row))
        self._list.on_activated.connect(lambda _, command: self._run(command))
        self._list.watch("row_height", lambda *_: self._fit())
        self._nothing = self.add(
            ui.create_label(ui.tr("No command matches"), classes="muted", accessible_role="status")
        )
        # Focus stays in the field, so a screen reader has to be told which command Enter would run.
        self._announcer = self.add(ui.create_frame(accessible_role="status", ignore_layout=True))
        self.add(RowGauge(self._list))
        self._list.selection_mode = "none"
        self.on_dismissed.connect(lambda _: self.destroy())
        self._search()

    def show(self) -> Self:
        """Open it near the top of the window, and return it."""
        across, down = self.ui.size
        width = max(0.0, min(_WIDTH, across - 2 * _MARGIN))
        self.size = (width, None)
        return self.ui.root.open_popup(self, at=((across - width) / 2, down / 10))

    def handle_key(self, event: events.KeyDown) -> bool:
        step, count = _STEPS.get(event.key), len(self._list.items)
        if step is None or not count or self.ui.focused is not self._query:
            return False
        index = (self._list.current_index or 0) + step
        self._go_to(index % count if abs(step) == 1 else min(max(index, 0), count - 1))
        return True

    def _go_to(self, index: int) -> None:
        self._list.current_index = index
        self._list.scroll_to_index(index)
        self._announcer.accessible_name = self._list.items[index].title

    def _search(self) -> None:
        found = self._list.items = matching(self._commands, self._query.text)
        self._list.visible, self._nothing.visible = bool(found), not found
        self._announcer.visible = bool(found)
        self._fit()
        if found:
            self._go_to(0)

    def _fit(self) -> None:
        height = self._list.row_height or 1
        rows = min(len(self._list.items), _MOST_ROWS, max(1, int(self.ui.size[1] * 0.6 / height)))
        self._list.size = (None, rows * height)

    def _build_row(self, row: ListRow[Command]) -> Callable[[Command], None]:
        picture = row.add(self.ui.create_image(fit="contain", classes="icon"))
        title = row.add(self.ui.create_label(min_size=(0, None)))
        menu = row.add(self.ui.create_label(classes="aside", grow=1, size=(0, None)))
        keys = row.add(self.ui.create_label(classes="aside", text_overflow="visible"))

        def show(command: Command) -> None:
            picture.texture = icons.CHECK if command.checked else command.icon
            title.text, menu.text, keys.text = lambda: command.title, command.menu, command.shortcut

        return show

    def _run(self, command: Command) -> None:
        ui, recent = self.ui, self._registry.recent
        recent[command] = recent.pop(command, None)
        self.destroy()
        _ = ui.focused  # focus goes back first, for the command to act on
        command.run()
