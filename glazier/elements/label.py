"""Text."""

from __future__ import annotations

from typing import TYPE_CHECKING, Unpack

from glazier.elements.construction import with_argument
from glazier.elements.focusable_links import FocusableLinks
from glazier.elements.revealed_text import RevealedText
from glazier.geometry.rect import Pair

if TYPE_CHECKING:
    from glazier.core.sources import Bindable
    from glazier.elements.interface import IGlazier
    from glazier.elements.props import RevealProps


class SleekLabel(FocusableLinks, RevealedText):
    """Text with nothing behind it. The pointer passes through."""

    def __init__(self, ui: IGlazier, text: Bindable[str] | None = None, **props: Unpack[RevealProps]) -> None:
        super().__init__(ui, **with_argument(props, "text", text))

    def measure(self, width: float | None) -> Pair:
        """An empty label keeps its line, so that a status message does not shift what is below it."""
        node = self.__node__
        shaped, page = self._shaped(node), self._portion.page
        size = shaped.measure(width, node.style)
        return (
            size if page is None else (size[0], shaped.page_height(width or size[0], node.style, page.lines))
        )


class SleekTooltip(SleekLabel, ghost=True, plane=1):
    """The pointer never finds it, so covering its owner cannot make it flicker."""
