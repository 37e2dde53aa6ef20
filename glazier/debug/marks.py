"""The outlines that the inspector lays over the UI."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from glazier.elements.planes import SleekLayer
from glazier.elements.text_element import SleekTextElement
from glazier.geometry.rect import Rect

if TYPE_CHECKING:
    from glazier.elements.interface import IGlazier

_TAG_HEIGHT = 18


class Mark(NamedTuple):
    rect: Rect
    color: str
    tag: str = ""


class InspectorMarks(SleekLayer, ghost=True):
    """Keeps its elements for the next marks."""

    def __init__(self, ui: IGlazier) -> None:
        super().__init__(ui)
        self._marks: list[tuple[SleekTextElement, SleekTextElement]] = []
        self._shown: Sequence[Mark] = ()

    def show(self, marks: Sequence[Mark]) -> None:
        if marks == self._shown:
            return
        self._shown = marks
        while len(self._marks) < len(marks):
            outline = self.add(SleekTextElement(self.ui).configure(border_width=1))
            tag = SleekTextElement(self.ui).configure(
                size=(None, _TAG_HEIGHT), padding=(0, 6), text_color="black"
            )
            self._marks.append((outline, outline.add(tag.configure(text_overflow="visible"))))
        for (outline, tag), (rect, color, text) in zip(self._marks, marks, strict=False):
            outline.configure(position=rect[:2], size=rect[2:], visible=True)
            outline.configure(border_color=color, background_color=color + "26")
            tag.configure(text=text, visible=bool(text), background_color=color)
            tag.position = (0, -_TAG_HEIGHT if rect.y >= _TAG_HEIGHT else -min(rect.y, 0))
        for outline, _ in self._marks[len(marks) :]:
            outline.visible = False
