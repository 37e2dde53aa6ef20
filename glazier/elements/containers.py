"""Elements whose job is to hold others."""

from __future__ import annotations

from typing import TYPE_CHECKING

from glazier.elements.element import SleekElement
from glazier.elements.text_element import SleekTextElement
from glazier.tree import checks
from glazier.tree.effects import CONTENT
from glazier.tree.properties import Property

if TYPE_CHECKING:
    from glazier.interface import IGlazier


class SleekFrame(SleekElement):
    """An invisible container. The pointer passes through."""


class SleekBox(SleekTextElement):
    """A panel with a background and an optional caption. It blocks the pointer."""

    _solid = True


class SleekConstraintFrame(SleekElement):
    """Gives its children the largest centred rectangle of `aspect_ratio`."""

    aspect_ratio = Property(1.0, check=checks.positive, invalidates=CONTENT)
    """Width over height."""

    def __init__(self, ui: IGlazier) -> None:
        super().__init__(ui)
        self._node.watches_layout = True
        inner = SleekFrame(ui).configure(position_scale=(0.5, 0.5), pivot=(0.5, 0.5), size=(0, 0))
        self._inner = self._container = self._add_part("content", inner)

    def _measure_width(self, least: bool) -> float:
        fixed_height = self._node.fixed_height
        if fixed_height and not self._node.size_scale[1]:
            return fixed_height * self.aspect_ratio
        width, height = self._engine.layouter.measure.content_size(self._inner._node)
        return max(width, height * self.aspect_ratio)

    def _measure_height(self, width: float) -> float:
        return width / self.aspect_ratio

    def _arranged(self) -> None:
        node = self._node
        width = min(node.width, node.height * self.aspect_ratio)
        self._inner.size = (width, width / self.aspect_ratio)
