"""The elements that every glazier has, which fill the window."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from glazier.elements.element import SleekElement

if TYPE_CHECKING:
    from glazier.elements.interface import IGlazier


class SleekLayer(SleekElement):
    """Fills its parent, and lets the pointer through."""

    def __init__(self, ui: IGlazier, *children: SleekElement, **props: Any) -> None:
        super().__init__(ui, *children, **props)
        self.size_scale = (1, 1)


class SleekStage(SleekElement):
    """The top of the tree, which users never see. It holds the scene, the root and the debug layer."""

    def __init__(self, ui: IGlazier, retitle: Callable[[str], None]) -> None:
        super().__init__(ui, blocks_pointer=False)
        self._retitle = retitle

    @property
    def window_title(self) -> str:
        """`ui.title` is assigned through this, so that it can be bound as any element's text can."""
        return self.ui.title

    @window_title.setter
    def window_title(self, title: str) -> None:
        self._retitle(title)


class SleekScene(SleekLayer, plane=-1):
    """`ui.scene`: drawn under the UI, and what glass takes as the game's picture."""
