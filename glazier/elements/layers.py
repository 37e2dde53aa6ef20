"""The layers that every glazier has."""

from __future__ import annotations

from typing import TYPE_CHECKING

from glazier.elements.element import SleekElement

if TYPE_CHECKING:
    from glazier.interface import IGlazier


class SleekLayer(SleekElement):
    """Fills its parent, and lets the pointer through."""

    def __init__(self, ui: IGlazier) -> None:
        super().__init__(ui)
        self.size_scale = (1, 1)


class SleekStage(SleekElement):
    """The top of the tree, which users never see. It holds the scene, the root and the debug layer."""

    _blocks_pointer = False


class SleekScene(SleekLayer):
    """`ui.scene`: drawn under the UI, and what glass takes as the game's picture."""

    _layer = -1
