"""A drawing that needs no class of its own."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeAlias, Unpack

from glazier import checks
from glazier.compose.pen import Pen
from glazier.compose.sight import SPILL
from glazier.core.properties import Property, PropertyOwner
from glazier.core.sources import Source, is_function
from glazier.elements.construction import with_argument
from glazier.elements.element import SleekElement

if TYPE_CHECKING:
    from glazier.elements.interface import IGlazier
    from glazier.elements.props import CanvasProps

Draws: TypeAlias = Callable[[Pen], object]


class _Subject(Property[Any]):
    """It can hold anything, yet a function is always a binding."""

    def binds_to(self, element: PropertyOwner, value: Any) -> bool:
        return isinstance(value, Source) or is_function(value)


class SleekCanvas(SleekElement):
    """Shows what a function draws with a `Pen`, cut off at its edges unless `clip` is false."""

    draw = Property[Draws | None](None, check=checks.optional(checks.function), repaints=True)
    """Called when it is first shown, and after its size, its style or `redraw_on` changes, or `repaint`."""
    redraw_on = _Subject(None, repaints=True)
    """Give it a function that returns whatever the drawing depends on. That is read once a frame."""

    def __init__(self, ui: IGlazier, draw: Draws | None = None, **props: Unpack[CanvasProps]) -> None:
        super().__init__(ui, **with_argument(props, "draw", draw))
        self.clip = True
        self.watch("clip", _repaint)

    def overhang(self, width: float, height: float) -> float:
        return 0.0 if self.clip else SPILL

    def paint(self, pen: Pen) -> None:
        if self.draw is not None and self.clip:
            with pen.clip((0, 0, *(side / pen.density for side in pen.pixel_size))):
                self.draw(pen)
        elif self.draw is not None:
            self.draw(pen)


def _repaint(canvas: SleekCanvas, _: object) -> None:
    canvas.repaint()
