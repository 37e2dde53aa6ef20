"""The inspector's elements. They have types and colours of their own, so no theme or sheet reaches them."""

from __future__ import annotations

from collections.abc import Callable
from math import ceil
from typing import TYPE_CHECKING, NamedTuple, cast

from glazier.core.input_hooks import Press
from glazier.elements.element import SleekElement
from glazier.elements.pressable import Pressable
from glazier.elements.scroll_view import SleekScrollView
from glazier.elements.text_element import SleekTextElement
from glazier.layout.flow import Row
from glazier.text.markup import escape

if TYPE_CHECKING:
    from glazier.elements.interface import IGlazier

PANEL, RAISED, LINE = "#14161b", "#1d2027", "#2d313b"
TEXT, MUTED, BLUE, GREEN, AMBER, VIOLET = "#e6e8ee", "#8b92a3", "#7ab8ff", "#8fd6a4", "#f2c078", "#c9a6ff"
CHOSEN, HOVERED, CLEAR = "#28497d", "#ffffff12", "#00000000"
ROW_HEIGHT = 20
MARGIN = 12


def colored(color: str, text: str) -> str:
    """Markup for one line of any text."""
    return f"<color={color}>{escape(' '.join(text.splitlines()))}</color>" if text else ""


class InspectorText(SleekTextElement):
    pass


class InspectorChip(Pressable, InspectorText):
    """A button that may stay lit."""

    _lit = False

    def __init__(self, ui: IGlazier, text: str, action: Callable[[], object]) -> None:
        super().__init__(ui)
        self._action = action
        self.configure(text=text, focusable=False, padding=(3, 9), border_radius=5, cursor="pointer")
        self.on_hover_changed.connect(lambda *_: self.light(self._lit))
        self.light(False)

    def light(self, lit: bool) -> None:
        self._lit = lit
        self.background_color = CHOSEN if lit else LINE if self.hovered else RAISED

    def activate(self) -> None:
        self._action()


class Line(NamedTuple):
    """What one row of an `InspectorList` shows."""

    markup: str
    aside: str = ""
    indent: float = 0
    background: str = CLEAR


class InspectorList(SleekScrollView):
    """Any number of lines, with elements for only those in view."""

    def __init__(self, ui: IGlazier) -> None:
        super().__init__(ui)
        self._rows: list[tuple[InspectorText, InspectorText, InspectorText]] = []
        self._count = 0
        self._line_at: Callable[[int], Line] = lambda index: Line("")
        self.configure(axes="vertical", focusable=False)
        for node in self.__node__.subtree():
            part = cast(SleekElement, node.element)
            if node.part == "scrollbar":
                part.style["width"], part.padding = 10, 2
            elif node.part == "thumb":
                part.configure(background_color="#ffffff47", border_radius=3)
                part.style["background-image"] = "none"

    def show(self, count: int, line_at: Callable[[int], Line]) -> None:
        self._count, self._line_at = count, line_at
        self.content_size = (0, count * ROW_HEIGHT + MARGIN / 2)
        self.handle_scroll()

    def index_at(self, y: float) -> int | None:
        index = int((y + self.__node__.box.scroll[1]) // ROW_HEIGHT)
        return index if 0 <= index < self._count else None

    def reveal(self, index: int) -> None:
        top, height = index * ROW_HEIGHT, self.rect.height
        self.scroll_offset = (0, min(max(self.scroll_offset[1], top + 2 * ROW_HEIGHT - height), top))

    def handle_press(self, press: Press) -> bool:
        return press.button == "left"

    def handle_scroll(self) -> None:
        node, rows = self.__node__, self._rows
        while len(rows) <= ceil(node.box.height / ROW_HEIGHT):
            rows.append(self._add_row())
        first = int(node.box.scroll[1] // ROW_HEIGHT)
        for index in range(first, first + len(rows)):
            row, main, aside = rows[index % len(rows)]
            row.visible = index < self._count
            if row.visible:
                line = self._line_at(index)
                row.configure(position=(0, index * ROW_HEIGHT), background_color=line.background)
                row.padding = (0, MARGIN + 2, 0, MARGIN + line.indent)
                main.text, aside.text = line.markup, line.aside

    def _add_row(self) -> tuple[InspectorText, InspectorText, InspectorText]:
        row, main, aside = (InspectorText(self.ui) for _ in range(3))
        main.configure(allow_rich_text=True, grow=1, size=(0, None), text_overflow="ellipsis")
        aside.configure(text_color=MUTED, text_overflow="visible")
        row.configure(size=(0, ROW_HEIGHT), size_scale=(1, 0), layout=Row(gap=8, align="center"))
        row.extend((main, aside))
        return self.add(row), main, aside
