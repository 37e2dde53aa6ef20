"""Elements whose job is to hold others."""

from __future__ import annotations

from typing import TYPE_CHECKING, Unpack

from glazier import checks
from glazier.core.properties import Property
from glazier.elements.element import SleekElement
from glazier.elements.focusable_links import FocusableLinks
from glazier.geometry.rect import Pair

if TYPE_CHECKING:
    from glazier.elements.interface import IGlazier
    from glazier.elements.props import BoxProps, ConstraintFrameProps, ElementProps


class SleekFrame(SleekElement):
    """An invisible container. The pointer passes through."""

    def __init__(self, ui: IGlazier, *children: SleekElement, **props: Unpack[ElementProps]) -> None:
        super().__init__(ui, *children, **props)


class SleekBox(FocusableLinks, solid=True):
    """A panel with a background and an optional caption. It blocks the pointer."""

    def __init__(self, ui: IGlazier, *children: SleekElement, **props: Unpack[BoxProps]) -> None:
        super().__init__(ui, *children, **props)


class SleekConstraintFrame(SleekElement):
    """Gives its children the largest centred rectangle of `aspect_ratio`."""

    aspect_ratio = Property(1.0, check=checks.positive, resizes=True)
    """Width over height."""

    def __init__(self, ui: IGlazier, *children: SleekElement, **props: Unpack[ConstraintFrameProps]) -> None:
        super().__init__(ui, *children, **props)
        inner = SleekFrame(ui, position_scale=(0.5, 0.5), pivot=(0.5, 0.5), size=(0, 0))
        self._inner = self.add_part("content", inner)
        self.__node__.content = inner.__node__

    def measure(self, width: float | None) -> Pair:
        node = self.__node__
        if not width:
            if node.box.fixed_height and not node.values.size_scale[1]:
                width = node.box.fixed_height * self.aspect_ratio
            else:
                across, down = self.__engine__.layouter.measure.content_size(self._inner.__node__)
                width = max(across, down * self.aspect_ratio)
        return width, width / self.aspect_ratio

    def handle_layout(self) -> None:
        node = self.__node__
        width = min(node.box.width, node.box.height * self.aspect_ratio)
        self._inner.size = (width, width / self.aspect_ratio)
