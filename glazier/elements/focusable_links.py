"""Links that keys and pads can reach."""

from __future__ import annotations

from collections.abc import Sequence

from glazier.compose.pen import Pen
from glazier.core.states import FOCUS, FOCUS_VISIBLE
from glazier.elements.text_element import SleekTextElement
from glazier.events import CONFIRM_KEYS, Direction, KeyDown, PadDown
from glazier.geometry.rect import Rect

_MARGIN = 2


class FocusableLinks(SleekTextElement):
    """Text with links, and a handler for them, takes focus. Tab and directions then go from link to link."""

    __link: int | None = None
    """The number of the link that has focus, or `None` while the element does not."""

    @property
    def focused_link(self) -> str | None:
        """The target of the link that Enter would follow."""
        number = self.__current()
        return None if number is None else self._shaped(self.__node__).script.links[number].target

    def needs_focus(self) -> bool:
        return self.allow_rich_text and bool(self._link_boxes())

    def handle_focus(self, focused: bool) -> None:
        numbers = self.__link_numbers() if focused else None
        if numbers or self.__link is not None:
            self.__link = numbers[-1 if self.__engine__.input.focus.went_back else 0] if numbers else None
            self.repaint()

    def handle_key(self, event: KeyDown) -> bool:
        if event.key in CONFIRM_KEYS and not event.modifiers:
            return self.__follow()
        return event.key == "tab" and event.modifiers <= {"shift"} and self.__step(not event.modifiers)

    def handle_pad(self, event: PadDown) -> bool:
        return event.button == "confirm" and self.__follow()

    def handle_direction(self, direction: Direction) -> bool:
        if self.__link is None:
            return False
        rtl = self._shaped(self.__node__).paragraphs[0].rtl
        return self.__step(direction in ("down", "left" if rtl else "right"))

    def scroll_into_view(self, rect: Sequence[float] | None = None) -> None:
        super().scroll_into_view(next(iter(self.__focused_boxes()), None) if rect is None else rect)

    def paint(self, pen: Pen) -> None:
        if self.__link is not None and self.__node__.state & FOCUS_VISIBLE:
            style = self.__node__.style
            for x, y, width, height in self.__focused_boxes():
                box, radius = (x - _MARGIN, y, width + 2 * _MARGIN, height), 0 if style.pixelated else 3
                pen.rect(box, fill=style.selection_color, stroke=style.link_color, radius=radius)
        SleekTextElement.paint(self, pen)

    def __follow(self) -> bool:
        """Not `activate`: a screen reader presses on a label that has none, as it must for a list's row."""
        if (target := self.focused_link) is not None:
            self.on_link_clicked.emit(target)
        return target is not None

    def __link_numbers(self) -> list[int]:
        return sorted({number for number, _ in self._link_boxes()})

    def __current(self) -> int | None:
        numbers = self.__link_numbers() if self.__node__.state & FOCUS else []
        return self.__link if self.__link in numbers else next(iter(numbers), None)

    def __focused_boxes(self) -> list[Rect]:
        """The link's pieces, with those that touch made one."""
        current, boxes = self.__current(), list[Rect]()
        for box in (
            (box for number, box in self._link_boxes() if number == current) if current is not None else ()
        ):
            if boxes and boxes[-1].y == box.y and abs(boxes[-1].x + boxes[-1].width - box.x) < 0.01:
                box = boxes[-1]._replace(width=boxes.pop().width + box.width)
            boxes.append(box)
        return boxes

    def __step(self, forward: bool) -> bool:
        if (current := self.__current()) is None:
            return False
        self.repaint()
        numbers = self.__link_numbers()
        place = numbers.index(current) + (1 if forward else -1)
        if not 0 <= place < len(numbers):
            return False
        self.__link = numbers[place]
        self.__engine__.input.focus.navigate()
        self.scroll_into_view()
        return True
