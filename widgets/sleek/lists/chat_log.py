"""A chat box."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from string import Formatter
from typing import Any, Unpack
from unicodedata import bidirectional

import glazier
from glazier import IGlazier, Property, Signal, SleekBox, SleekColor, checks, events
from glazier.types import Bindable, ColorLike, Marked
from sleek import icons
from sleek.captions import Caption, recorded
from sleek.lists.recycler import MAX_ITEMS, ListRow, Recycler
from sleek.widget import Widget

_INSET = 8.0
_NOT_OWN_WORDS = re.compile(r"<[^<>]*>|&#?\w+;|\u2068[^\u2069]*\u2069")
"""Tags, entities, and what `escape` gave."""
_PLAYERS_TEXT = re.compile(r"<[^<>]*>|\u2068[^\u2069]*\u2069")
"""What `escape` gave. Tags are matched too, so that a link's target is passed over."""
_BLANK = r"(?:[\s\u115f\u1160\u200b-\u200f\u2060\u2800\u3164\ufeff\uffa0]|&#\d+;)"
_LONG_BLANK = re.compile(rf"{_BLANK}{{9,}}+(\u2069?)")
"""One at the end of a field is kept, since it may be the padding of a column."""


@dataclass(frozen=True, eq=False, slots=True)
class ChatLine:
    """One entry of a `ChatLog`."""

    source: Bindable[str]
    """Its markup, or a function that gives that in the present locale."""
    color: SleekColor | None

    @property
    def markup(self) -> str:
        """What it says now."""
        return self.source if isinstance(self.source, str) else str(self.source())


def _spoken(ink: str | None, text: Caption, name: Caption) -> str:
    markup = glazier.escape(str(text))
    if name == "":
        return markup
    speaker = f"<b>{glazier.escape(str(name))}:</b>"
    return f"{speaker} {markup}" if ink is None else f"<color=#{ink}>{speaker}</color> {markup}"


@lru_cache(maxsize=256)  # a translated line is read on every frame
def _as_shown(markup: str) -> str:
    return _directed(_PLAYERS_TEXT.sub(_without_long_blanks, markup))


def _without_long_blanks(found: re.Match[str]) -> str:
    """They could push what follows onto a line of its own, where it would pass for another's words."""
    return (
        found[0]
        if found[0].startswith("<")
        else _LONG_BLANK.sub(lambda run: run[0] if run[1] else " ", found[0])
    )


def _directed(markup: str) -> str:
    """A line with no words of its own would run as the player's name does, which could put that last."""
    if {"R", "AL"}.isdisjoint(map(bidirectional, markup)):
        return markup
    has_words = not {"L", "R", "AL"}.isdisjoint(map(bidirectional, _NOT_OWN_WORDS.sub("", markup)))
    # A right-to-left UI overrules this left-to-right mark, and at the end it moves nothing there.
    return markup if has_words else f"{markup}\u200e"


class _LiteralFields(Formatter):
    def get_value(self, key: int | str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        if key not in kwargs:
            raise ValueError(f"ChatLog.add_rich_line has no value for {{{key}}}. Pass it as a keyword.")
        return kwargs[str(key)]

    def format_field(self, value: Any, format_spec: str) -> str:
        return glazier.escape(format(value, format_spec))


def _check_length(value: Any) -> int:
    if checks.count(value) > MAX_ITEMS:
        raise glazier.LimitError(f"{value:,} lines is past the limit of {MAX_ITEMS:,}")
    return int(value)


class ChatLogProps(glazier.props.BoxProps, total=False):
    """The keywords of `ChatLog`."""

    max_lines: Bindable[int]
    has_input: Bindable[bool]
    on_text_submitted: Callable[[ChatLog, str], object]


class _History(Recycler[ChatLine]):
    def __init__(self, log: ChatLog) -> None:
        super().__init__(log.ui, build_row=log._fill_row, row_height=None, follow_bottom=True, gap=3)
        self.configure(classes="history", accessible_role="log", size_scale=(1, 1))
        self.at_bottom, self.has_unread = True, False
        self._chat = log

    def handle_scroll(self) -> None:
        super().handle_scroll()
        if not self.destroyed:
            self.at_bottom = self.scroll_offset[1] > self.max_scroll_offset[1] - 1
            self._chat._unread.visible = self.has_unread = self.has_unread and not self.at_bottom

    def _follow(self, moved: dict[int, int]) -> None:
        if self._count and not (moved or self.at_bottom):  # all that the reader was looking at is trimmed
            self.scroll_to_index(0)


class ChatLog(Widget, SleekBox):
    """Recent lines over an input line. It follows new lines only while the reader is at the bottom."""

    max_lines = Property(500, check=_check_length, changed="_trim")
    """Older lines are dropped."""
    has_input = Property(True, changed="_place_history")
    """Whether there is a field to type in."""
    on_text_submitted = Signal[str]()
    """The player entered a message, which is not blank. Nothing is added to the log until you add it."""

    def __init__(self, ui: IGlazier, **props: Unpack[ChatLogProps]) -> None:
        super().__init__(ui, **props)
        self._lines: deque[ChatLine] = deque(maxlen=self.max_lines)
        self.field = self.add(ui.create_string_field(placeholder=ui.tr("Say something"), max_length=500))
        """The input line. Set its `placeholder` or `max_length`."""
        self.field.configure(position=(_INSET, -_INSET), position_scale=(0, 1), pivot=(0, 1))
        self.field.configure(size=(-2 * _INSET, None), size_scale=(1, 0), on_text_submitted=self._submit)
        self.field.on_resized.connect(lambda _: self._place_history())
        self._history = self.add(_History(self))
        self.history: glazier.SleekScrollView = self._history
        """The scroll view that holds the lines."""
        self._unread = self.add(
            ui.create_button(ui.tr("New messages"), icon=icons.CHEVRON_DOWN, visible=False)
        )
        self._unread.configure(classes="unread primary", position_scale=(0.5, 1), pivot=(0.5, 1))
        self._unread.configure(ignore_layout=True, on_clicked=lambda _: self.history.scroll_to_bottom())

    @property
    def lines(self) -> list[ChatLine]:
        """A copy of the history, oldest first."""
        return list(self._history.items)

    def add_line(
        self,
        text: Caption,
        name: Caption = "",
        *,
        name_color: ColorLike | None = None,
        color: ColorLike | None = None,
    ) -> None:
        """Add a message, after its sender's `name` in bold. Both are shown literally, on one line."""
        text, name = (checks.named(type(self).__name__, "add_line", recorded, each) for each in (text, name))
        ink = None if name_color is None else bytes(SleekColor(name_color).resolve(self.ui.theme)).hex()
        self._append(partial(_spoken, ink, text, name), (text, name), color)

    def add_rich_line(self, markup: Caption, /, *, color: ColorLike | None = None, **values: object) -> None:
        """Add your own markup. Each `{field}` is replaced by that keyword's value, which stays literal."""
        markup = checks.named(type(self).__name__, "add_rich_line", recorded, markup)
        if isinstance(markup, Marked):
            if values:
                raise TypeError("ChatLog.add_rich_line: give a marked string's values to ui.tr.")
            self._append(partial(markup, as_markup=True), [markup], color)
            return
        values = {key: each.settled() if isinstance(each, Marked) else each for key, each in values.items()}
        fill = partial(_LiteralFields().vformat, markup, (), values) if values else lambda: markup
        self._append(fill, values.values(), color)

    def clear(self) -> None:
        """Drop every line."""
        self._lines.clear()
        self._history.items = self._lines

    def handle_key(self, event: events.KeyDown) -> bool:
        """Page Up and Page Down read back while the caret stays in the field."""
        return event.key in ("page_up", "page_down") and self._history.handle_key(event)

    def _append(self, markup: Callable[[], str], parts: Iterable[object], color: ColorLike | None) -> None:
        now = checks.text(markup())
        source = markup if any(isinstance(each, Marked) for each in parts) else now
        self._lines.append(ChatLine(source, None if color is None else SleekColor(color)))
        self._history.has_unread = True
        self._history.items = self._lines

    def _trim(self) -> None:
        self._history.items = self._lines = deque(self._lines, self.max_lines)

    def _place_history(self) -> None:
        self.field.visible = self.has_input
        below = self.field.rect.height + _INSET if self.has_input else 0.0
        if not self.destroyed:
            self._history.size = (0, -below)
            self._unread.position = (0, -below - _INSET)

    def _fill_row(self, row: ListRow) -> Callable[[ChatLine], None]:
        label = row.add(self.ui.create_label(allow_rich_text=True, size_scale=(1, 0)))
        label.on_link_clicked.connect(lambda _, target: self.on_link_clicked.emit(target))
        row.layout = None

        def show(line: ChatLine) -> None:
            label.text = (
                _as_shown(line.source) if isinstance(line.source, str) else lambda: _as_shown(line.markup)
            )
            if line.color is None:
                del label.text_color
            else:
                label.text_color = line.color

        return show

    def _submit(self, field: glazier.SleekStringField, text: str) -> None:
        field.text = ""
        if text.strip():
            self.history.scroll_to_bottom()
            self.on_text_submitted.emit(text)
