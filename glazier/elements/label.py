"""Text."""

from __future__ import annotations

from typing import TYPE_CHECKING, Unpack

from glazier.elements.construction import with_argument
from glazier.elements.text_element import SleekTextElement
from glazier.geometry.rect import Pair

if TYPE_CHECKING:
    from glazier.core.sources import Bindable
    from glazier.elements.interface import IGlazier
    from glazier.elements.props import LabelProps


class SleekLabel(SleekTextElement):
    """Text with nothing behind it. The pointer passes through."""

    def __init__(self, ui: IGlazier, text: Bindable[str] | None = None, **props: Unpack[LabelProps]) -> None:
        super().__init__(ui, **with_argument(props, "text", text))

    def measure(self, width: float | None) -> Pair:
        """An empty label keeps its line, so that a status message does not shift what is below it."""
        node = self.__node__
        return self._shaped(node).measure(width, node.style)


class SleekTooltip(SleekLabel, ghost=True, plane=1):
    """The pointer never finds it, so covering its owner cannot make it flicker."""
