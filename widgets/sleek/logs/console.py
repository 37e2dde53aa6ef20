"""A log on screen."""

from __future__ import annotations

import logging
import re
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from threading import RLock
from typing import Any, Unpack

import glazier
from glazier import Column, IGlazier, Property, Row, SleekColor, SleekElement, checks, events
from glazier.types import Bindable, ColorLike
from sleek import icons
from sleek.buttons.icon_button import IconButton
from sleek.choices.dropdown import Dropdown
from sleek.chords import Chord
from sleek.lists.collation import fold
from sleek.lists.recycler import ListRow
from sleek.lists.virtual_list import VirtualList
from sleek.widget import Widget

MAX_LINES = 1_000_000
_ROOM_FOR_TIMES = 220
_LONGEST_LINE = 1000
"""A longer one is continued on the next."""
_COPY = Chord("c", frozenset({"ctrl"}))
_TERMINAL_CODES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_LEVELS = {
    logging.NOTSET: glazier.translatable("Everything"),
    logging.INFO: glazier.translatable("Information"),
    logging.WARNING: glazier.translatable("Warnings"),
    logging.ERROR: glazier.translatable("Errors"),
}


@dataclass(frozen=True, eq=False, slots=True)
class ConsoleLine:
    """One line of a `Console`."""

    text: str
    level: int
    color: SleekColor | None
    time: float | None
    """When it was logged, or `None` for a line that continues a message."""


class ConsoleProps(glazier.props.ElementProps, total=False):
    """The keywords of `Console`."""

    max_lines: Bindable[int]
    search: Bindable[str]
    shown_level: Bindable[int]
    has_toolbar: Bindable[bool]


def _check_length(value: Any) -> int:
    if checks.count(value) > MAX_LINES:
        raise glazier.LimitError(f"{value:,} lines is past the limit of {MAX_LINES:,}")
    return int(value)


class Console(Widget, logging.Handler):  # type: ignore[misc]  # both have a `name`
    """Lines that can be searched, selected and copied. It follows its tail while the reader is there.

    It is a `logging.Handler` and a file for `print`. Any thread may log to it, `write` and `add_line`.
    """

    max_lines = Property(10_000, check=_check_length, changed="_set_limit")
    """Older lines are dropped."""
    search = Property("", changed="_sift")
    """Only lines that hold this, whatever their letter case and accents, are shown."""
    shown_level = Property(logging.NOTSET, changed="_sift")
    """Lines below this level of `logging` are hidden, and kept."""
    has_toolbar = Property(True, changed="_sift")
    """Whether the player can change `search` and `shown_level`, and clear it."""

    def __init__(self, ui: IGlazier, **props: Unpack[ConsoleProps]) -> None:
        super().__init__(ui, **props)
        logging.Handler.__init__(self)
        self._call_soon: Callable[[Callable[[], object]], None] | None = ui.call_soon
        self._guard = RLock()
        self._arriving: deque[ConsoleLine] = deque(maxlen=self.max_lines)
        self._unfinished = ""
        self._kept: deque[ConsoleLine] = deque()
        self._shown: list[ConsoleLine] = []
        self.layout = Column()
        self._query = ui.create_string_field(
            placeholder=ui.tr("Filter"), grow=1, size=(64, None), min_size=(40, None)
        )
        self._query.on_text_changed.connect(lambda _, text: self.configure(search=text))
        self._levels = Dropdown(ui, list(_LEVELS), caption=lambda level: ui.tr(_LEVELS[level]))
        self._levels.accessible_name = ui.tr("Level")
        self._levels.on_value_changed.connect(lambda _, level: self.configure(shown_level=level))
        clearer = IconButton(ui, icons.TRASH, classes="ghost small", tooltip=ui.tr("Clear"))
        clearer.on_clicked.connect(lambda _: self.clear())
        self._bar = ui.create_frame(
            self._query, self._levels, clearer, classes="bar", layout=Row(align="center", wrap=True)
        )
        self._list = VirtualList(ui, self._shown, build_row=self._build_row, selection_mode="multiple")
        self._list.configure(row_height=None, follow_bottom=True, grow=1, accessible_name=ui.tr("Log"))
        self.extend((self._bar, self._list))
        self.on_resized.connect(lambda _: self.classes.toggle("cramped", self.rect.width < _ROOM_FOR_TIMES))

    @property
    def lines(self) -> list[ConsoleLine]:
        """A copy of those that are shown, oldest first."""
        self._take_in()
        return list(self._shown)

    @property
    def selected_text(self) -> str:
        """The selected lines, which Ctrl+C copies."""
        return "\n".join(line.text for line in self._list.selected_items)

    def add_line(self, text: object, level: int = logging.INFO, *, color: ColorLike | None = None) -> None:
        """Add a message, which is shown literally. Its colour follows its level unless given."""
        level = checks.named("Console", "add_line", checks.integer, level)
        ink = None if color is None else SleekColor(color)
        pieces = [
            line[start : start + _LONGEST_LINE]
            for line in _TERMINAL_CODES.sub("", str(text)).expandtabs(4).splitlines() or [""]
            for start in range(0, len(line) or 1, _LONGEST_LINE)
        ]
        now = time.time()
        with self._guard:
            if self._call_soon is None:
                return
            if not self._arriving:
                self._call_soon(self._take_in)
            self._arriving += (
                ConsoleLine(piece, level, ink, None if at else now) for at, piece in enumerate(pieces)
            )

    def write(self, text: str) -> int:
        """Take text as a file does. A line shows once it is ended."""
        with self._guard:
            ended, newline, self._unfinished = (self._unfinished + text).rpartition("\n")
            if newline:
                self.add_line(ended + newline)
            if len(self._unfinished) >= _LONGEST_LINE:
                self.add_line(self._unfinished)
                self._unfinished = ""
        return len(text)

    def isatty(self) -> bool:
        """False. Libraries ask this of `sys.stdout` before they write in colour."""
        return False

    def emit(self, record: logging.LogRecord) -> None:
        """Show a record of `logging`."""
        try:
            self.add_line(self.format(record), record.levelno)
        except Exception:
            self.handleError(record)

    def get_name(self) -> str:
        """Its `name`, for `logging`."""
        return "" if self.destroyed else self.name

    def set_name(self, name: str) -> None:
        """Set its `name`, for `logging`."""
        self.name = name

    def clear(self) -> None:
        """Drop every line."""
        self._take_in()
        self._kept.clear()
        self._sift()

    def handle_key(self, event: events.KeyDown) -> bool:
        copies = _COPY.matches(event) and bool(self._list.selected_indices)
        if copies:
            self.ui.host.set_clipboard(self.selected_text)
        return copies

    def teardown(self) -> None:
        with self._guard:
            self._call_soon = None
            self._arriving.clear()
        for logger in (logging.root, *logging.root.manager.loggerDict.values()):
            if isinstance(logger, logging.Logger):
                logger.removeHandler(self)
        self.close()

    def _take_in(self) -> None:
        with self._guard:
            arrived = list(self._arriving)
            self._arriving.clear()
        if arrived:
            self._kept += arrived
            self._shown += filter(self._test(), arrived)
            self._trim()

    def _trim(self) -> None:
        kept, shown, gone = self._kept, self._shown, 0
        for _ in range(len(kept) - self.max_lines):
            oldest = kept.popleft()
            gone += gone < len(shown) and shown[gone] is oldest
        del shown[:gone]
        self._list.items = shown

    def _set_limit(self) -> None:
        with self._guard:
            self._arriving = deque(self._arriving, self.max_lines)
        self._trim()

    def _test(self) -> Callable[[ConsoleLine], bool]:
        wanted, least = fold(self.search.strip()), self.shown_level
        return lambda line: line.level >= least and (not wanted or wanted in fold(line.text))

    def _sift(self) -> None:
        self._bar.visible, self._query.text = self.has_toolbar, self.search
        self._levels.value = self.shown_level if self.shown_level in _LEVELS else None
        self._list.items = self._shown = list(filter(self._test(), self._kept))

    def _build_row(self, row: ListRow[ConsoleLine]) -> Callable[[ConsoleLine], None]:
        clock: SleekElement = row.add(self.ui.create_label(classes="time", align_self="start"))
        label = row.add(self.ui.create_label(grow=1, size=(0, None)))

        def show(line: ConsoleLine) -> None:
            # A continued line has no time, so that a message cannot pass for two.
            clock.configure(text=time.strftime("%H:%M:%S", time.localtime(line.time or 0)))
            clock.classes.toggle("continued", line.time is None)
            grade = (
                (line.level >= logging.INFO) + (line.level >= logging.WARNING) + (line.level >= logging.ERROR)
            )
            label.text, label.classes = line.text, ("debug", "info", "warning", "error")[grade]
            if line.color is None:
                del label.text_color
            else:
                label.text_color = line.color

        return show
