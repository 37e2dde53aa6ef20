"""Text that is shown a grapheme or a page at a time."""

from __future__ import annotations

from bisect import bisect_right
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from glazier import checks
from glazier.core.dirty import INPUT, PAINT
from glazier.core.properties import Property
from glazier.core.signals import Signal
from glazier.elements.live_painter import WHOLE, Portion
from glazier.elements.text_element import SleekTextElement
from glazier.text.shaped import Page

if TYPE_CHECKING:
    from glazier.style.animation import Animation


def _place(value: Any) -> int:
    if (number := checks.integer(value)) < 0:
        raise ValueError(f"expected 0 or more, not {value!r}")
    return number


def _between(start: int | None, end: int | None, share: float) -> int | None:
    return end if start is None or end is None else max(round(start + (end - start) * share), 0)


class RevealedText(SleekTextElement):
    """All of it is shaped and wrapped first, so that words never jump and joined letters stay joined."""

    visible_characters = Property[int | None](
        None,
        check=checks.optional(_place),
        invalidates=PAINT | INPUT,
        changed="_portion_changed",
        mix=_between,
    )
    """How many graphemes are shown, spaces included. `None` shows all. Assigning ends a `reveal`."""
    page_lines = Property[int | None](
        None, check=checks.optional(checks.count), resizes=True, changed="_portion_changed"
    )
    """If set, it is this many lines tall, and shows those from `page_start` on."""
    page_start = Property(0, check=_place, invalidates=PAINT | INPUT, changed="_portion_changed")
    """A grapheme on the first line that is shown, if it has `page_lines`."""
    on_revealed = Signal[int, str]()
    """`reveal` showed a grapheme. Handlers get its index and its text."""

    _reading: Animation | None = None
    _announced = 0
    _shown_at: dict[int, float] | None = None

    @property
    def character_count(self) -> int:
        """How many graphemes there are, as `visible_characters` counts them."""
        node = self.__node__
        node.tree.refresh_style(node)
        return len(self._shaped(node).script.graphemes)

    @property
    def page_end(self) -> int:
        """The first grapheme past the lines that are shown. Assign it to `page_start` to turn the page."""
        return self._page_range()[1]

    def reveal(self, per_second: float = 40) -> Animation:
        """Show the graphemes of the text or its page one by one, going on from any that are shown already.

        At the end, or when the text changes, `visible_characters` becomes `None`.
        """
        checks.named(type(self).__name__, "reveal", checks.positive, per_second)
        if self.is_bound("text"):  # the game may have changed its line in this very frame
            with suppress(Exception):  # the next frame meets it again, and reports it
                self.set_keeping_binding("text", self.read_source("text"))
        first, end = self._page_range()
        shown = self.visible_characters
        start = shown if shown is not None and first < shown < end else first
        *times, duration = self._shaped(self.__node__).script.times(start, end, per_second)

        def progress(share: float) -> float:
            return bisect_right(times, share * duration + 1e-9) / len(times) if times else 1.0

        self._end_reading()
        self._shown_at = self._shown_at if start > first and self._shown_at else {}
        self.visible_characters = self._announced = start
        reading = self._reading = self.animate(duration=duration, easing=progress, visible_characters=end)
        reading.on_finished.connect(self._show_all)
        self.watch("text", self._text_replaced)
        self._portion_changed()
        return reading

    def _page_range(self) -> tuple[int, int]:
        node = self.__node__
        if self._portion.page is None:
            return 0, self.character_count
        self.__engine__.lay_out(node)
        shaped = self._shaped(node)
        return shaped.page_range(self._text_box(node, shaped)[2], node.style, self._portion.page)

    def _portion_changed(self) -> None:
        page = None if self.page_lines is None else Page(self.page_start, self.page_lines)
        portion = Portion(page, self.visible_characters, {} if self._shown_at is None else self._shown_at)
        self._portion = WHOLE if self._shown_at is None and portion == WHOLE else portion
        reading, now = self._reading, self.__engine__.clock.now
        # A handler may skip to the end, start again or destroy the label.
        while reading is self._reading and reading is not None and reading.running and not self.destroyed:
            index, graphemes = self._announced, self._shaped(self.__node__).script.graphemes
            if index >= min(self.visible_characters or 0, len(graphemes)) or self._shown_at is None:
                return
            self._announced, self._shown_at[index] = index + 1, now
            self.on_revealed.emit(index, graphemes[index])

    def _end_reading(self) -> None:
        reading, self._reading = self._reading, None
        if reading is not None:
            reading.cancel()
            self.unwatch("text", self._text_replaced)

    def _show_all(self, _: object) -> None:
        self.visible_characters = None

    def _text_replaced(self, *_: object) -> None:
        left_by_reading = self.visible_characters == self._announced
        self._end_reading()
        self._shown_at = None
        if left_by_reading:
            self.visible_characters = None
        self._portion_changed()
